//! Tournaments that take weeks: deadlines, matches side by side, and Swiss pairing.

use std::collections::BTreeSet;

use diesel::prelude::*;
use diesel::sql_types::Text;
use warren_protocol::Millis;
use warren_protocol::matches::Pace;
use warren_protocol::notices::{News, Posting};
use warren_protocol::tournaments::PairingSystem::Swiss;

use super::*;
use crate::db::{lobby_tournaments, lobby_uptime};
use crate::{DAY, MINUTE};

on_both_databases!(
    a_swiss_league_of_nine_repeats_no_pairing,
    players_meet_when_both_are_ready_and_never_on_a_stale_answer,
    a_deadline_rewards_whoever_came_and_ignores_our_downtime,
    a_match_under_way_outlasts_its_deadline_and_its_players_withdrawal,
    by_the_day_a_round_robin_plays_all_its_rounds_at_once,
    by_the_day_a_slow_table_holds_its_players_up_only_until_the_deadline,
    each_bot_plays_one_other_at_a_time,
    a_result_outlives_its_table,
);

/// Live, with a week for each round.
pub fn league(system: PairingSystem) -> CreateTournament {
    CreateTournament { round_days: Some(7), wait_minutes: None, ..cup("hunch", system) }
}

fn by_the_day(system: PairingSystem, round_days: Option<u32>) -> CreateTournament {
    CreateTournament { pace: Pace::Daily { days: 1 }, round_days, ..league(system) }
}

impl World {
    /// Jumps over a time in which the server is down.
    pub(super) async fn be_down(&self, time: Millis) {
        tokio::time::advance(Duration::from_millis(time as u64)).await;
    }

    /// Jumps over a time in which the server is up, and lets it act on what has come due.
    pub(super) async fn be_up(&self, time: Millis) {
        self.be_down(time).await;
        let reading = (
            lobby_uptime::heard_at.eq(self.runtime.now()),
            lobby_uptime::total.eq(lobby_uptime::total + time),
            lobby_uptime::unbroken.eq(time),
        );
        self.db.write(move |conn| diesel::update(lobby_uptime::table).set(reading).execute(conn)).await.unwrap();
        self.pass(10, &[]).await;
    }

    /// The rounds that a user has been told of, and whose notices still hold, with the days to their deadlines.
    pub(super) async fn rounds_told(&self, user: &User) -> Vec<(usize, Option<Millis>)> {
        #[derive(QueryableByName)]
        struct Row {
            #[diesel(sql_type = Text)]
            posting: String,
        }
        let rows = self.db.read(|conn| diesel::sql_query("SELECT posting FROM lobby_notices").load::<Row>(conn));
        let postings =
            rows.await.unwrap().into_iter().map(|row| serde_json::from_str::<Posting>(&row.posting).unwrap());
        let (posted, withdrawn): (Vec<_>, Vec<_>) =
            postings.filter(|it| it.user == user.id).partition(|it| it.news.is_some());
        assert_eq!(BTreeSet::from_iter(posted.iter().map(|it| &it.key)).len(), posted.len(), "a notice came twice");
        let standing = posted.into_iter().filter(|it| withdrawn.iter().all(|gone| gone.key != it.key));
        let round = |posting: Posting| match posting.news {
            Some(News::Round { round, deadline, .. }) => (round, deadline.map(|it| days(it - self.runtime.now()))),
            other => panic!("{other:?}"),
        };
        standing.map(round).collect()
    }
}

fn days(time: Millis) -> Millis {
    (time + DAY / 2) / DAY
}

impl Cup<'_> {
    /// Says that a user, who is online, is ready for a fixture.
    pub(super) async fn come(&self, user: &User, fixture: usize) -> Result<Tournament, Refusal> {
        self.world.renew(&[user]).await;
        self.world.ask(user, CheckIn { tournament: self.id.clone(), fixture: Some(fixture) }).await
    }

    /// Ends a fixture's match with these scores, in seat order.
    pub(super) async fn end(&self, fixture: usize, scores: [u8; 2]) {
        let id = self.look(self.host).await.fixtures[fixture].matches.last().unwrap().clone();
        self.world.tell(&self.world.end_with(&id, scores)).await;
    }

    /// The days to each round's deadline.
    pub(super) async fn deadlines(&self) -> Vec<Option<Millis>> {
        self.look(self.host).await.rounds.iter().map(|round| round.left_ms.map(days)).collect()
    }

    async fn playing(&self) -> Vec<usize> {
        let fixtures = self.look(self.host).await.fixtures;
        (0..fixtures.len()).filter(|&it| fixtures[it].state == FixtureState::Playing).collect()
    }
}

async fn a_swiss_league_of_nine_repeats_no_pairing(db: Db) {
    let mut world = World::new(db).await;
    let players = world.users(["Ana", "Ben", "Cai", "Dev", "Eva", "Fay", "Gus", "Hal", "Ida"]);
    let request = CreateTournament { rounds: Some(9), starts_at: Some(world.runtime.now() + DAY), ..league(Swiss) };
    let id = Cup::open(&world, &players[0], request).await.id;
    for player in &players {
        world.ask(player, JoinTournament { tournament: id.clone(), pick: None }).await.unwrap();
    }
    world.be_up(DAY).await;

    for round in 0..9 {
        world.restart().await;
        let cup = Cup { world: &world, host: &players[0], id: id.clone() };
        let fixtures = cup.look(cup.host).await.fixtures;
        assert_eq!(fixtures.len(), 5 * (round + 1));
        world.be_up(2 * DAY).await;
        for (index, fixture) in fixtures.iter().enumerate().skip(5 * round).take(4) {
            let [first, second] = [0, 1].map(|slot| fixture.slots[slot].entrant.unwrap());
            cup.come(&players[first.min(second)], index).await.unwrap();
            // The better seed always wins: in every third round, one of them by a walkover.
            if index % 15 != 0 {
                cup.come(&players[first.max(second)], index).await.unwrap();
                cup.end(index, [(first < second).into(), (second < first).into()]).await;
            }
        }
        if round % 3 == 0 {
            assert_eq!(cup.deadlines().await[round], Some(5));
            world.be_up(5 * DAY).await;
        }
    }

    let cup = Cup { world: &world, host: &players[0], id };
    let shown = cup.look(cup.host).await;
    let tables = shown.fixtures.iter().map(|it| BTreeSet::from_iter(it.slots.iter().map(|slot| slot.entrant)));
    assert_eq!((BTreeSet::from_iter(tables).len(), world.match_count()), (36 + 9, 33), "all pairs and byes differ");
    assert_eq!(cup.scores().await, "Ana 18, Ben 16, Cai 14, Dev 12, Eva 10, Fay 8, Gus 6, Hal 4, Ida 2");
    assert_eq!((shown.scores[0].buchholz, cup.champion().await.unwrap().as_str()), (Some(72), "Ana"));
    let drawing = world.runtime.call(&DrawBracket { tournament: cup.id.clone() }).await.unwrap().source;
    assert!(["Swiss", "Round 9", "Buchholz", "bye: 2", "#1: 0"].iter().all(|text| drawing.contains(text)), "{drawing}");
}

async fn players_meet_when_both_are_ready_and_never_on_a_stale_answer(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai, dev] = world.users(["Ana", "Ben", "Cai", "Dev"]);
    let cup = Cup::start(&world, &[&ana, &ben, &cai, &dev], 0, league(RoundRobin)).await;
    assert_eq!(cup.board().await, "Ana? Dev?, Cai? Ben?, Dev? Ben?, Ana? Cai?, Cai? Dev?, Ben? Ana?");
    assert_eq!(cup.deadlines().await, [Some(7), Some(14), Some(21)]);
    assert_eq!(world.rounds_told(&ana).await, [(1, Some(7))]);
    let is_awaited = async |user| matches!(cup.look(user).await.about.duty, Some(Duty::Called { awaited: true, .. }));

    assert_eq!(cup.come(&ana, 0).await.unwrap().about.duty, Some(Duty::Ready { left_ms: 15 * MINUTE }));
    assert!(is_awaited(&dev).await);
    world.be_up(15 * MINUTE).await;
    assert!(!is_awaited(&dev).await, "her answer has lapsed");
    cup.come(&dev, 0).await.unwrap();
    world.hang_up(&dev).await;
    cup.come(&ana, 0).await.unwrap();
    assert_eq!(world.match_count(), 0, "he has gone");

    cup.come(&ana, 5).await.unwrap();
    assert_eq!([is_awaited(&dev).await, is_awaited(&ben).await], [false, true], "she is ready for one at a time");
    world.ask(&ana, CheckOut { tournament: cup.id.clone() }).await.unwrap();
    assert!(!is_awaited(&ben).await);
    assert_eq!(code(cup.come(&ana, 1).await), "not-called");
    cup.come(&ana, 5).await.unwrap();
    cup.ready(&ben).await.unwrap();
    assert_eq!(cup.playing().await, [5], "a later round can be played early");

    cup.come(&cai, 1).await.unwrap();
    cup.come(&ben, 1).await.unwrap();
    assert_eq!(world.rounds_told(&cai).await, [(2, Some(14))]);
}

async fn a_deadline_rewards_whoever_came_and_ignores_our_downtime(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai, dev] = world.users(["Ana", "Ben", "Cai", "Dev"]);
    let cup = Cup::start(&world, &[&ana, &ben, &cai, &dev], 0, league(RoundRobin)).await;
    for (user, fixture) in [(&dev, 0), (&cai, 1), (&ben, 1)] {
        cup.come(user, fixture).await.unwrap();
        world.be_up(DAY).await;
    }
    let due = lobby_tournaments::table.select(lobby_tournaments::due_at);
    assert_eq!(days(world.db.read(move |conn| due.first(conn)).await.unwrap()), 7, "nothing looks at it until then");

    world.be_down(200 * DAY).await;
    world.pass(70, &[]).await;
    assert_eq!(cup.deadlines().await, [Some(4), Some(11), Some(18)]);
    world.be_up(4 * DAY).await;
    assert!(cup.board().await.starts_with("Ana! Dev* (Walkover), Cai Ben (Walkover), Dev? Ben?"));
    assert_eq!((cup.scores().await.as_str(), world.match_count()), ("Dev 2, Ben 1, Cai 1, Ana 0", 0));
}

async fn a_match_under_way_outlasts_its_deadline_and_its_players_withdrawal(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai, dev] = world.users(["Ana", "Ben", "Cai", "Dev"]);
    let cup = Cup::start(&world, &[&ana, &ben, &cai, &dev], 0, league(RoundRobin)).await;
    for user in [&ana, &ben] {
        cup.come(user, 5).await.unwrap();
    }
    world.be_up(30 * DAY).await;
    assert!(cup.look(&ana).await.entrants.iter().all(|it| it.withdrawn));
    assert_eq!((cup.playing().await, world.mocks.lock().forfeits.len()), (vec![5], 0));
    cup.end(5, [0, 1]).await;
    assert!(cup.board().await.ends_with("Ben Ana*"));
}

async fn by_the_day_a_round_robin_plays_all_its_rounds_at_once(db: Db) {
    let world = World::new(db).await;
    let players = world.users(["Ana", "Ben", "Cai", "Dev", "Eva", "Fay"]);
    let cup = Cup::start(&world, &players.each_ref(), 0, by_the_day(RoundRobin, None)).await;
    assert_eq!(cup.playing().await, Vec::from_iter(0..15));
    assert!(world.mocks.lock().starts.iter().all(|it| it.pace == Pace::Daily { days: 1 } && it.rated));
    assert_eq!((cup.deadlines().await, world.rounds_told(&players[0]).await), (vec![None; 5], vec![(1, None)]));

    world.ask(&players[5], LeaveTournament { tournament: cup.id.clone() }).await.unwrap();
    assert_eq!(world.mocks.lock().forfeits.len(), 5);
    world.be_up(120 * DAY).await;
    for fixture in (0..15).rev() {
        cup.end(fixture, [1, 0]).await;
    }
    assert!(cup.champion().await.is_some());
}

async fn by_the_day_a_slow_table_holds_its_players_up_only_until_the_deadline(db: Db) {
    let world = World::new(db).await;
    let players = world.users(["Ana", "Ben", "Cai", "Dev", "Eva", "Fay"]);
    let cup = Cup::start(&world, &players.each_ref(), 0, by_the_day(RoundRobin, Some(7))).await;
    cup.end(1, [1, 0]).await;
    cup.end(2, [1, 0]).await;
    assert_eq!(cup.playing().await, [0, 5], "two of those who are free have gone on");
    world.be_up(7 * DAY).await;
    assert_eq!(cup.playing().await, [0, 3, 4, 5]);

    let swiss = Cup::start(&world, &players.each_ref(), 0, by_the_day(Swiss, Some(7))).await;
    swiss.end(0, [1, 0]).await;
    swiss.end(1, [1, 0]).await;
    assert_eq!((swiss.playing().await, swiss.deadlines().await), (vec![2], vec![Some(7), None, None]));
    assert_eq!(swiss.look(&players[0]).await.about.duty, Some(Duty::Wait));
    world.be_up(7 * DAY).await;
    assert_eq!(swiss.playing().await, [2, 3, 4, 5]);
}

async fn each_bot_plays_one_other_at_a_time(db: Db) {
    let world = World::new(db).await;
    let [ana] = world.users(["Ana"]);
    let cup = Cup::start(&world, &[&ana], 3, by_the_day(RoundRobin, None)).await;
    assert_eq!(cup.playing().await, [0, 1, 3, 5], "all of Ana's, and one among bots");
    cup.end(1, [1, 0]).await;
    assert_eq!(cup.playing().await, [0, 2, 3, 5]);
}

async fn a_result_outlives_its_table(db: Db) {
    let world = World::new(db).await;
    let [ana, ben] = world.users(["Ana", "Ben"]);
    let cup = Cup::start(&world, &[&ana, &ben], 0, by_the_day(Knockout, None)).await;
    world.end_with(&cup.look(&ana).await.fixtures[0].matches[0], [0, 1]);
    let id = cup.id.clone();
    let forgetting = world.db.transaction(move |conn| {
        diesel::delete(crate::db::lobby_tables::table).execute(conn)?;
        crate::db::tournaments::make_due(conn, &id)
    });
    forgetting.await.unwrap();
    world.pass(10, &[]).await;
    assert_eq!(cup.champion().await.unwrap(), "Ben");
}
