//! A start time, uploads, and the host's words.

use warren_protocol::matches::Pace;
use warren_protocol::tournaments::PairingSystem::Swiss;
use warren_protocol::{ContentId, Shelf};

use super::leagues::league;
use super::*;
use crate::DAY;
use crate::db::{mutes, tournaments};

on_both_databases!(
    a_leagues_terms_are_checked,
    it_starts_on_time_or_is_left_to_its_host,
    the_hosts_map_outlives_its_upload_and_serves_a_rematch,
    a_muted_hosts_words_are_kept_from_others,
    a_ban_withdraws_a_player_and_hides_a_hosts_words,
);

async fn a_leagues_terms_are_checked(db: Db) {
    let world = World::new(db).await;
    let [ana] = world.users(["Ana"]);
    let (usual, now) = (|| league(Swiss), world.runtime.now());
    let upload = |slot: &str| [(slot.to_owned(), ContentId::random(Shelf::Maps))].into();
    for (request, refusal) in [
        (CreateTournament { description: "x".repeat(1001), ..usual() }, "tournament-description"),
        (CreateTournament { description: "x\n".repeat(21), ..usual() }, "tournament-description"),
        (CreateTournament { starts_at: Some(now - 1), ..usual() }, "tournament-start"),
        (CreateTournament { starts_at: Some(i64::MAX), ..usual() }, "tournament-start"),
        (CreateTournament { round_days: Some(0), ..usual() }, "round-days"),
        (CreateTournament { wait_minutes: Some(61), ..usual() }, "tournament-wait"),
        (CreateTournament { rounds: Some(16), ..usual() }, "swiss-rounds"),
        (CreateTournament { rounds: Some(3), ..league(Knockout) }, "swiss-rounds"),
        (CreateTournament { seats: Some(3), ..usual() }, "swiss-pairs"),
        (CreateTournament { pace: Pace::Daily { days: 2 }, ..usual() }, "days-a-turn"),
        (CreateTournament { pace: Pace::Daily { days: 1 }, ..cup("dash", Swiss) }, "live-only"),
        (CreateTournament { content: upload("map"), ..cup("dash", Swiss) }, "rated-content"),
        (CreateTournament { content: upload("moon"), rated: false, ..cup("dash", Swiss) }, "no-such-slot"),
    ] {
        assert_eq!(code(world.ask(&ana, request).await), refusal);
    }
    let described = CreateTournament { description: " Thursdays\r\n\r\nat  eight\u{1b} \n".to_owned(), ..usual() };
    assert_eq!(world.ask(&ana, described).await.unwrap().about.terms.description, "Thursdays\n\nat eight\u{fffd}");
}

async fn it_starts_on_time_or_is_left_to_its_host(db: Db) {
    let world = World::new(db).await;
    let [ana, ben] = world.users(["Ana", "Ben"]);
    let later = CreateTournament { starts_at: Some(world.runtime.now() + 60 * DAY), ..league(Knockout) };
    let (full, empty) = (Cup::open(&world, &ana, later.clone()).await, Cup::open(&world, &ana, later).await);
    let forgotten = Cup::open(&world, &ana, league(Knockout)).await;
    for (cup, user) in [(&full, &ana), (&full, &ben), (&empty, &ana)] {
        cup.join(user, None).await.unwrap();
    }
    let state = async |cup: &Cup<'_>| {
        let about = cup.look(&ana).await.about;
        (about.stage, about.start_missed)
    };
    world.be_up(59 * DAY).await;
    assert_eq!(code(forgotten.join(&ana, None).await), "no-such-tournament");
    assert_eq!(state(&full).await, (TournamentStage::Gathering, false));
    world.be_up(DAY).await;
    assert_eq!((full.board().await.as_str(), full.deadlines().await), ("Ana? Ben?", vec![Some(7)]));

    empty.join(&ben, None).await.unwrap();
    world.pass(10, &[]).await;
    assert_eq!(state(&empty).await, (TournamentStage::Gathering, true));
    world.ask(&ana, StartTournament { tournament: empty.id.clone() }).await.unwrap();
    assert_eq!(empty.board().await, "Ana? Ben?");
}

async fn the_hosts_map_outlives_its_upload_and_serves_a_rematch(db: Db) {
    let world = World::new(db).await;
    let [ana, ben] = world.users(["Ana", "Ben"]);
    let map = ContentId::random(Shelf::Maps);
    world.mocks.lock().uploads.insert(map.clone(), json!("hills"));
    let request = CreateTournament { content: [("map".to_owned(), map)].into(), rated: false, ..cup("dash", Knockout) };
    let cup = Cup::open(&world, &ana, request).await;
    world.mocks.lock().uploads.clear();
    for user in [&ana, &ben] {
        cup.join(user, None).await.unwrap();
    }
    world.ask(&ana, StartTournament { tournament: cup.id.clone() }).await.unwrap();
    let again = Rematch { id: cup.play(&[(&ana, 1), (&ben, 0)]).await.about.id };
    let now = world.runtime.now();
    world.db.write(move |conn| tournaments::forget(conn, now + 91 * DAY)).await.unwrap();
    assert!(world.db.read(move |conn| tournaments::content(conn, &cup.id)).await.is_err(), "the copy goes with it");
    for user in [&ana, &ben] {
        world.ask(user, again.clone()).await.unwrap();
    }
    assert_eq!(world.match_count(), 2);
    assert!(world.mocks.lock().starts.iter().all(|start| start.setup.get().contains("hills")));
}

fn rude() -> CreateTournament {
    CreateTournament { name: "Rude".to_owned(), description: "Ruder".to_owned(), ..league(RoundRobin) }
}

/// Whether the page, the list and the drawing each show what the host wrote.
async fn shows_words(cup: &Cup<'_>, user: &User) -> [bool; 3] {
    let list = cup.world.ask(user, ListTournaments { mine: false }).await.unwrap();
    let drawing = cup.world.ask(user, DrawBracket { tournament: cup.id.clone() }).await.unwrap();
    [format!("{:?}", cup.look(user).await), format!("{list:?}"), drawing.source].map(|text| text.contains("Rude"))
}

async fn a_muted_hosts_words_are_kept_from_others(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, mut bot] = world.users(["Ana", "Ben", "Bot"]);
    bot.owner = Some(ana.id.clone());
    let (cup, bots) = (Cup::open(&world, &ana, rude()).await, Cup::open(&world, &bot, rude()).await);
    assert_eq!(shows_words(&cup, &ben).await, [true; 3]);
    let muted = ana.clone();
    world.db.write(move |conn| mutes::add(conn, &muted, 0)).await.unwrap();
    assert_eq!([shows_words(&cup, &ben).await, shows_words(&bots, &ben).await], [[false; 3]; 2]);
    assert_eq!(shows_words(&cup, &ana).await, [true; 3]);
    assert_eq!([code(world.ask(&ana, rude()).await), code(world.ask(&bot, rude()).await)], ["muted"; 2]);
}

async fn a_ban_withdraws_a_player_and_hides_a_hosts_words(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai] = world.users(["Ana", "Ben", "Cai"]);
    let (cup, unstarted) =
        (Cup::start(&world, &[&ana, &ben, &cai], 0, rude()).await, Cup::open(&world, &ana, rude()).await);
    for id in [cup.id.clone(), unstarted.id.clone()] {
        let host = ana.id.clone();
        let banning = world.db.transaction(move |conn| {
            let old = tournaments::by_id(conn, &id)?.unwrap();
            let mut new = old.clone();
            new.ban(&host);
            tournaments::update(conn, &old, &new, 0)
        });
        assert!(banning.await.unwrap());
    }
    world.pass(10, &[]).await;
    assert_eq!(code(unstarted.join(&ben, None).await), "no-such-tournament");
    assert_eq!((cup.scores().await.as_str(), shows_words(&cup, &ben).await), ("Ben 2, Cai 2, Ana 0", [false; 3]));
    world.rename(&ana, Some("Ana")).await;
    assert_eq!(shows_words(&cup, &ben).await, [true; 3], "the ban is lifted");

    let muted = ana.clone();
    world.db.write(move |conn| mutes::add(conn, &muted, 0)).await.unwrap();
    world.rename(&ana, None).await;
    assert_eq!(shows_words(&cup, &ben).await, [false; 3], "deleting the account lifts no mute");
}
