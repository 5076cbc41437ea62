//! Players who stay away.

use diesel::prelude::*;
use warren_engine::Notice;
use warren_protocol::combat::Order;

use super::*;
use crate::DAY;
use crate::db::{self, lobby_absences, lobby_uptime};

on_both_databases!(
    three_deadlines_missed_while_away_bring_a_bot_or_a_loss,
    real_time_games_drop_a_player_after_a_minute,
    our_own_outage_costs_nobody_anything,
    with_no_clock_the_player_who_stays_may_claim,
    nobody_claims_after_a_pause_or_a_night_away,
    matches_that_everyone_has_left_are_closed,
    deleting_an_account_gives_its_matches_up,
);

impl World {
    /// What combat has been ordered to do in a match.
    fn orders(&self, id: &MatchId) -> String {
        let word = |order: &Order| match order {
            Order::Forfeit(seat) => format!("forfeit {}", seat.0),
            Order::Notice(Notice::StandIn { seat }) => format!("bot {}", seat.0),
            Order::Notice(notice) => format!("{notice:?}").to_lowercase(),
        };
        let mocks = self.mocks.lock();
        mocks.orders.iter().filter(|(of, _)| of == id).map(|(_, order)| word(order)).collect::<Vec<_>>().join(", ")
    }

    fn stop_clocks(&self, id: &MatchId) {
        self.alter(id, |head| head.summary.progress.prompts.iter_mut().for_each(|prompt| prompt.clock_ms = None));
    }

    fn pause(&self, id: &MatchId, paused: bool) {
        self.alter(id, |head| head.summary.progress.paused = paused);
    }

    async fn claim(&self, user: &User, id: &MatchId, seat: u8, remedy: Remedy) -> Result<(), Refusal> {
        self.ask(user, Claim { id: id.clone(), seat: Seat(seat), remedy }).await.map(drop)
    }

    /// As if a gateway had been up for days with nobody on it, without going through every renewal.
    async fn skip_days(&self, days: i64) {
        let total = lobby_uptime::total.eq(lobby_uptime::total + days * DAY);
        self.db.write(move |conn| diesel::update(lobby_uptime::table).set(total).execute(conn)).await.unwrap();
        tokio::time::advance(Duration::from_millis((days * DAY) as u64)).await;
        self.pass(75, &[]).await;
    }
}

fn rated(request: CreateTable) -> CreateTable {
    CreateTable { rated: true, ..request }
}

/// A world whose gateway has been up for long enough, with two users on it.
async fn settled(db: Db) -> (World, User, User) {
    let world = World::with(db, Settings { close_minutes: 2, ..Settings::default() }).await;
    let [ana, ben] = world.users(["Ana", "Ben"]);
    world.pass(65, &[&ana, &ben]).await;
    (world, ana, ben)
}

async fn three_deadlines_missed_while_away_bring_a_bot_or_a_loss(db: Db) {
    let (world, ana, ben) = settled(db).await;
    let matches = [world.play(&[&ana, &ben], hunch([])).await, world.play(&[&ana, &ben], rated(hunch([]))).await];
    let miss = |bens| {
        matches.each_ref().map(|id| world.alter(id, |head| head.missed = [(Seat(0), 5), (Seat(1), bens)].into()))
    };
    let orders = || matches.each_ref().map(|id| world.orders(id));
    miss(2);
    world.hang_up(&ben).await;
    world.pass(30, &[&ana]).await;
    assert_eq!(orders(), ["", ""], "Ana is here, and Ben has missed too few");
    assert_eq!(code(world.claim(&ana, &matches[0], 1, Remedy::Win).await), "no-claim");
    miss(3);
    world.pass(20, &[&ana]).await;
    assert_eq!(orders(), ["bot 1", "forfeit 1"]);
}

async fn real_time_games_drop_a_player_after_a_minute(db: Db) {
    let (world, ana, ben) = settled(db).await;
    let strict = world.play(&[&ana, &ben], table("dash", [])).await;
    let lenient = world.play(&[&ana, &ben], CreateTable { stand_ins: true, ..table("dash", []) }).await;
    let orders = || [world.orders(&strict), world.orders(&lenient)];
    world.hang_up(&ben).await;
    world.pass(50, &[&ana]).await;
    let glimpse = User { name: "Ben's reload".to_owned(), ..ben };
    world.renew(&[&glimpse]).await;
    world.hang_up(&glimpse).await;
    world.pass(60, &[&ana]).await;
    assert_eq!(orders(), ["", ""]);
    world.pass(15, &[&ana]).await;
    assert_eq!(orders(), ["forfeit 1", "bot 1"]);
}

async fn our_own_outage_costs_nobody_anything(db: Db) {
    let (mut world, ana, ben) = settled(db).await;
    let id = world.play(&[&ana, &ben], rated(table("dash", []))).await;
    world.hang_up(&ben).await;
    world.pass(55, &[&ana]).await;

    // First no gateway is heard from, then the lobby itself is down.
    tokio::time::sleep(Duration::from_secs(150)).await;
    world.pass(55, &[]).await;
    world.lobby.stop().await;
    tokio::time::advance(Duration::from_secs(3600)).await;
    world.restart().await;
    world.pass(55, &[]).await;
    assert_eq!(world.orders(&id), "", "after each outage everyone has a full minute");

    world.pass(75, &[&ana]).await;
    assert_eq!(world.orders(&id), "forfeit 1");
}

async fn with_no_clock_the_player_who_stays_may_claim(db: Db) {
    let (world, ana, ben) = settled(db).await;
    let [cai, onlooker] = world.users(["Cai", "Dev"]);
    let id = world.play(&[&ana, &ben, &cai], hunch([])).await;
    world.stop_clocks(&id);
    world.pass(30, &[&ana, &ben]).await;
    let absences = world.ask(&ana, GetAbsences { id: id.clone() }).await.unwrap().absences;
    let [Absence { seat: Seat(2), away_ms: away @ 20_000..=30_000, claim_in_ms: Some(wait) }] = absences[..] else {
        panic!("{absences:?}")
    };
    assert_eq!(away + wait, 120_000);
    assert_eq!(code(world.claim(&ana, &id, 2, Remedy::Win).await), "claim-too-soon");
    assert_eq!(code(world.claim(&ana, &id, 1, Remedy::Win).await), "not-absent");

    world.hang_up(&ben).await;
    world.pass(130, &[&ana]).await;
    assert_eq!(code(world.claim(&onlooker, &id, 1, Remedy::Win).await), "not-a-player");
    for _repeat in 0..2 {
        world.claim(&ana, &id, 1, Remedy::Bot).await.unwrap();
        world.claim(&ana, &id, 2, Remedy::Win).await.unwrap();
    }
    assert_eq!(world.orders(&id), "bot 1, forfeit 2");
}

async fn nobody_claims_after_a_pause_or_a_night_away(db: Db) {
    let (world, ana, ben) = settled(db).await;
    let (paused, real_time) =
        (world.play(&[&ana, &ben], hunch([])).await, world.play(&[&ana, &ben], table("dash", [])).await);
    world.stop_clocks(&paused);
    let [cai, dev] = world.users(["Cai", "Dev"]);
    let overnight = world.play(&[&cai, &dev], hunch([])).await;
    world.stop_clocks(&overnight);
    world.pause(&paused, true);
    world.pause(&real_time, true);
    world.hang_up(&ben).await;
    world.pass(140, &[&ana]).await;
    assert_eq!(code(world.claim(&ana, &paused, 1, Remedy::Win).await), "no-claim");

    world.pause(&paused, false);
    world.pause(&real_time, false);
    world.pass(20, &[&ana, &cai]).await;
    assert_eq!(code(world.claim(&ana, &paused, 1, Remedy::Win).await), "claim-too-soon");
    assert_eq!(code(world.claim(&cai, &overnight, 1, Remedy::Win).await), "claim-too-soon");
    assert_eq!(world.orders(&real_time), "");
}

async fn matches_that_everyone_has_left_are_closed(db: Db) {
    let (world, ana, ben) = settled(db).await;
    let mut matches = Vec::new();
    for request in [hunch([]), rated(hunch([])), hunch([]), hunch([])] {
        matches.push(world.play(&[&ana, &ben], request).await);
    }
    world.pause(&matches[2], true);
    world.stop_clocks(&matches[3]);
    // As a script leaves its match: no bot may move a troop before the reports are drawn.
    matches.push(world.play(&[&ben, &ben], hunch([])).await);
    world.alter(&matches[4], |head| head.missed = [(Seat(0), 9)].into());
    matches.push(world.open(&ana, hunch([BOT, BOT])).await.started.unwrap());
    matches.push(world.play(&[&ana, &ben], rated(hunch([]))).await);
    world.alter(&matches[6], |head| head.summary.progress.prompts[0].clock_ms = Some(DAY as u32));
    let orders = || matches.iter().map(|id| world.orders(id)).collect::<Vec<_>>();

    world.hang_up(&ben).await;
    world.pass(10, &[&ana]).await;
    world.hang_up(&ana).await;
    world.pass(105, &[]).await;
    assert_eq!(orders(), [""; 7]);
    world.pass(30, &[]).await;
    assert_eq!(orders(), ["closed", "forfeit 1, forfeit 0, closed", "", "", "closed", "closed", ""]);
    world.skip_days(13).await;
    assert_eq!(world.live_matches().await, 2);
    world.skip_days(1).await;
    assert_eq!(orders()[2..4], ["closed", "closed"]);
}

async fn deleting_an_account_gives_its_matches_up(db: Db) {
    let (world, ana, ben) = settled(db).await;
    let id = world.play(&[&ana, &ben], hunch([])).await;
    world.pause(&id, true);
    world.rename(&ben, None).await;
    world.pass(10, &[&ana, &ben]).await;
    assert_eq!(world.orders(&id), "forfeit 1");
    world.end(&id);
    assert_eq!(seating(&world.ask(&ana, Rematch { id }).await.unwrap()), "Ana -");
}

#[tokio::test(start_paused = true)]
async fn a_return_does_not_deadlock_with_the_end_of_its_match() {
    const BLOCKING: &str = "EXISTS (SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid)))";
    let (world, ana, ben) = settled(Db::postgres(&warren_testkit::postgres_url().await).unwrap()).await;
    let id = world.play(&[&ana, &ben], hunch([])).await;
    world.pass(40, &[&ana]).await;
    world.lobby.stop().await;
    assert_eq!(world.db.read(|conn| lobby_absences::table.count().get_result::<i64>(conn)).await.unwrap(), 1);

    let (locked, is_locked) = tokio::sync::oneshot::channel();
    let ending = world.db.transaction(move |conn| {
        let table = db::tables::by_match(conn, &id)?.unwrap();
        db::tables::postpone(conn, &table.id, 0)?;
        locked.send(()).unwrap();
        while !diesel::select(diesel::dsl::sql::<diesel::sql_types::Bool>(BLOCKING)).get_result::<bool>(conn)? {}
        diesel::delete(lobby_absences::table).execute(conn)
    });
    let returning = async {
        is_locked.await.unwrap();
        world.db.transaction(move |conn| db::absences::welcome(conn, &[ben.id], 0)).await
    };
    let (ended, returned) = tokio::join!(ending, returning);
    assert_eq!((ended.unwrap(), returned.unwrap().len()), (1, 0));
}
