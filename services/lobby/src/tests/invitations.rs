//! Who may invite whom, what an invitation tells the inbox, and tables that wait for days.

use warren_protocol::matches::Pace;
use warren_protocol::notices::{News, Posting};

use super::*;

on_both_databases!(
    declined_invitations_stop_until_a_week_has_passed_or_the_other_asks,
    invitations_that_are_taken_back_stop_too,
    an_invitation_is_a_notice_until_it_is_answered,
    a_block_keeps_two_players_from_one_table_by_every_way,
    a_table_by_the_day_is_listed_without_its_host_and_waits_two_weeks,
    rematches_change_who_begins,
);

const DAY: Duration = Duration::from_secs(24 * 3_600);

impl World {
    async fn invite(&self, host: &User, guest: &User) -> Result<Table, Refusal> {
        self.ask(host, hunch([ME, invite(guest)])).await
    }

    /// Lets time pass with the lobby stopped, which is quicker than running its jobs.
    async fn skip(&mut self, time: Duration) {
        self.lobby.stop().await;
        tokio::time::advance(time).await;
        self.restart().await;
        tokio::time::sleep(Duration::from_secs(5)).await;
    }

    async fn outbox(&self) -> Vec<Posting> {
        use diesel::prelude::*;
        let rows = diesel::dsl::sql::<diesel::sql_types::Text>("posting FROM lobby_notices");
        let rows: Vec<String> = self.db.read(move |conn| diesel::select(rows.clone()).load(conn)).await.unwrap();
        rows.iter().map(|row| serde_json::from_str(row).unwrap()).collect()
    }
}

async fn declined_invitations_stop_until_a_week_has_passed_or_the_other_asks(db: Db) {
    let mut world = World::new(db).await;
    let [eager, tired, other] = &world.users(["Eager", "Tired", "Other"]);
    for _ in 0..3 {
        world.leave(tired, &world.invite(eager, tired).await.unwrap()).await;
    }
    assert_eq!(code(world.invite(eager, tired).await), "invited-enough");
    let table = world.open(eager, hunch([ME, OPEN])).await.id;
    assert_eq!(code(world.ask(eager, SetSeat { table, seat: Seat(1), plan: invite(tired) }).await), "invited-enough");
    world.invite(other, tired).await.unwrap();

    world.skip(7 * DAY).await;
    let once_more = world.invite(eager, tired).await.unwrap();
    assert_eq!(code(world.invite(eager, tired).await), "invited-enough");
    world.leave(tired, &once_more).await;
    assert_eq!(code(world.invite(eager, tired).await), "invited-enough");
    world.invite(tired, eager).await.unwrap();
    world.invite(eager, tired).await.unwrap();
}

async fn invitations_that_are_taken_back_stop_too(db: Db) {
    let world = World::new(db).await;
    let [eager, tired] = &world.users(["Eager", "Tired"]);
    for _ in 0..5 {
        world.leave(eager, &world.invite(eager, tired).await.unwrap()).await;
    }
    assert_eq!(code(world.invite(eager, tired).await), "invited-enough");
}

async fn an_invitation_is_a_notice_until_it_is_answered(db: Db) {
    let world = World::new(db).await;
    let [ana, ben] = &world.users(["Ana", "Ben"]);
    let table = world.invite(ana, ben).await.unwrap();
    let [told] = &world.outbox().await[..] else { panic!() };
    let Some(News::Invitation { table: named, host, .. }) = &told.news else { panic!("{told:?}") };
    assert_eq!((&told.user, named, host.name.as_deref()), (&ben.id, &table.id, Some("Ana")));

    world.join(ben, &table).await.unwrap();
    let later: Vec<_> = world.outbox().await.into_iter().filter(|it| it != told).map(|it| (it.key, it.news)).collect();
    assert_eq!(later, [(told.key.clone(), None)]);

    let table = world.invite(ana, ben).await.unwrap();
    world.leave(ben, &table).await;
    for _ in 0..2 {
        world.ask(ana, SetSeat { table: table.id.clone(), seat: Seat(1), plan: invite(ben) }).await.unwrap();
    }
    let keys: Vec<_> = world.outbox().await.into_iter().filter(|it| it.news.is_some()).map(|it| it.key).collect();
    let distinct = std::collections::BTreeSet::from_iter(&keys);
    assert_eq!((keys.len(), distinct.len()), (3, 3), "to be asked again after declining is news, once");
}

async fn a_block_keeps_two_players_from_one_table_by_every_way(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai] = &world.users(["Ana", "Ben", "Cai"]);
    let id = world.play(&[ana, ben], hunch([])).await;
    world.end(&id);
    world.mocks.lock().blocks.push((ana.id.clone(), ben.id.clone()));
    for (one, other) in [(ana, ben), (ben, ana)] {
        let (own, a_thirds) =
            (world.open(one, hunch([ME, OPEN])).await, world.open(cai, hunch([ME, OPEN, OPEN])).await);
        world.join(one, &a_thirds).await.unwrap();
        let outcomes = [
            world.invite(one, other).await,
            world.ask(one, SetSeat { table: own.id.clone(), seat: Seat(1), plan: invite(other) }).await,
            world.ask(one, Rematch { id: id.clone() }).await,
            world.join(other, &own).await,
            world.join(other, &a_thirds).await,
        ];
        assert_eq!(outcomes.map(code), ["cannot-meet"; 5]);
    }
}

async fn a_table_by_the_day_is_listed_without_its_host_and_waits_two_weeks(db: Db) {
    let mut world = World::new(db).await;
    let [ana, ben] = &world.users(["Ana", "Ben"]);
    let daily = |days| CreateTable { pace: Pace::Daily { days }, ..hunch([ME, OPEN]) };
    assert_eq!(code(world.ask(ana, daily(2)).await), "days-a-turn");
    let (live, first, second) =
        (world.open(ana, hunch([ME, OPEN])).await, world.open(ana, daily(3)).await, world.open(ana, daily(7)).await);
    assert_eq!(world.ask(ben, ListTables {}).await.unwrap().open.len(), 2);

    world.skip(13 * DAY).await;
    assert_eq!(code(world.look(ben, &live).await), "no-such-table");
    world.join(ben, &first).await.unwrap();
    assert_eq!(world.mocks.lock().starts[0].pace, Pace::Daily { days: 3 });
    world.skip(DAY).await;
    assert_eq!(code(world.look(ben, &second).await), "no-such-table");
}

async fn rematches_change_who_begins(db: Db) {
    let world = World::new(db).await;
    let [ana, ben] = &world.users(["Ana", "Ben"]);
    let mut id = world.play(&[ana, ben], hunch([BOT])).await;
    for first in ["Ben", "casual", "Ana"] {
        world.tell(&world.end(&id)).await;
        world.ask(ana, Rematch { id: id.clone() }).await.unwrap();
        id = world.ask(ben, Rematch { id }).await.unwrap().started.unwrap();
        assert_eq!(world.cast(&id)[0], first);
    }
}
