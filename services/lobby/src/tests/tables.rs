use futures_util::future::join_all;
use warren_protocol::ContentId;
use warren_testkit::eventually;

use diesel::prelude::{ExpressionMethods, QueryDsl, RunQueryDsl};

use super::*;
use crate::db::{lobby_online, lobby_tables};

on_both_databases!(
    an_unreadable_row_spoils_no_page,
    a_match_starts_with_those_who_accept_in_the_order_chosen,
    a_table_with_too_few_waits_for_its_host,
    of_many_who_want_the_last_seat_one_gets_it,
    whoever_is_removed_stays_out_unless_invited,
    a_late_copy_undoes_nothing,
    only_public_tables_with_their_host_online_are_listed,
    a_rated_table_takes_only_a_fair_match,
    a_rematch_is_one_table_whoever_asks,
    a_user_has_only_so_many_tables_and_matches,
    tables_follow_registration_and_deletion,
    uploads_that_tables_share_are_kept_once_and_go_with_the_last,
    a_deleted_players_seat_is_open_in_a_rematch,
);

async fn a_match_starts_with_those_who_accept_in_the_order_chosen(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai, dev] = world.users(["Ana", "Ben", "Cai", "Dev"]);
    let mut bens_screen = world.changes().await;
    let table = world.open(&ana, hunch([invite(&cai), invite(&dev), ME, invite(&ben)])).await;
    told(&mut bens_screen, Channel::user(&ben.id)).await;
    assert_eq!(seating(&world.ask(&ben, ListTables {}).await.unwrap().mine[0]), "Cai? Dev? Ana Ben?");

    world.join(&ben, &table).await.unwrap();
    assert!(world.join(&cai, &table).await.unwrap().started.is_none());
    world.leave(&dev, &table).await;
    eventually("the match starts", async || world.look(&ana, &table).await.unwrap().started.is_some()).await;
    let names: Vec<_> = world.mocks.lock().starts[0].players.iter().flat_map(|player| player.name.clone()).collect();
    assert_eq!(names, ["Cai", "Ana", "Ben"]);
    assert_eq!(code(world.join(&dev, &table).await), "table-started");
    assert_eq!(code(world.ask(&ben, LeaveTable { table: table.id }).await), "table-started");
    assert!(world.ask(&ben, ListTables {}).await.unwrap().mine.is_empty());

    for seats in [vec![ME, invite(&ana)], vec![ME, invite(&ben), invite(&ben)]] {
        assert_eq!(code(world.ask(&ana, hunch(seats)).await), "already-seated");
    }
    assert_eq!(code(world.ask(&ana, hunch([ME, SeatPlan::Invite { user: UserId::random() }])).await), "no-such-user");
}

async fn a_table_with_too_few_waits_for_its_host(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai] = world.users(["Ana", "Ben", "Cai"]);
    let table = world.open(&ana, hunch([ME, invite(&ben)])).await;
    world.leave(&ben, &table).await;
    let waiting = world.look(&ana, &table).await.unwrap();
    assert_eq!((seating(&waiting).as_str(), &*waiting.problem.unwrap().code), ("Ana Ben!", "too-few"));
    assert_eq!(code(world.join(&cai, &table).await), "table-full");
    let started = world.ask(&ana, SetSeat { table: table.id, seat: Seat(1), plan: BOT }).await.unwrap();
    assert!(started.started.is_some() && started.problem.is_none());

    let table = world.open(&ana, hunch([OPEN, ME, OPEN, invite(&cai)])).await;
    let start = StartTable { table: table.id.clone() };
    assert_eq!(code(world.ask(&ana, start.clone()).await), "too-few");
    world.join(&ben, &table).await.unwrap();
    assert_eq!(code(world.ask(&ben, start.clone()).await), "not-the-host");
    let started = world.ask(&ana, start.clone()).await.unwrap();
    assert_eq!(seating(&started), "Ben Ana");
    assert_eq!(world.ask(&ana, start).await.unwrap().started, started.started);
}

async fn of_many_who_want_the_last_seat_one_gets_it(db: Db) {
    let world = World::new(db).await;
    let [ana, crowd @ ..] = world.users(["Ana", "B", "C", "D", "E", "F", "G"]);
    let table = world.open(&ana, hunch([ME, OPEN, OPEN])).await;
    let outcomes = join_all(crowd.iter().map(|user| world.join(user, &table))).await;
    assert_eq!(outcomes.iter().flatten().count(), 2);
    assert_eq!(world.mocks.lock().heads.len(), 1);
}

async fn whoever_is_removed_stays_out_unless_invited(db: Db) {
    let world = World::new(db).await;
    let [ana, ben] = world.users(["Ana", "Ben"]);
    let table = world.open(&ana, hunch([ME, OPEN, OPEN, OPEN])).await;
    let sit = async |seat| world.ask(&ben, JoinTable { seat: Some(Seat(seat)), ..joining(&table) }).await;
    let set = async |by, seat, plan| world.ask(by, SetSeat { table: table.id.clone(), seat: Seat(seat), plan }).await;
    world.join(&ben, &table).await.unwrap();
    assert_eq!(seating(&world.join(&ben, &table).await.unwrap()), "Ana Ben - -");
    assert_eq!(seating(&sit(3).await.unwrap()), "Ana Ben - Ben");
    assert_eq!([code(sit(0).await), code(sit(200).await)], ["seat-taken", "no-such-seat"]);
    assert_eq!(code(set(&ben, 0, OPEN).await), "not-the-host");

    assert_eq!(seating(&set(&ana, 1, OPEN).await.unwrap()), "Ana - - -");
    assert_eq!(code(world.join(&ben, &table).await), "removed");
    set(&ana, 2, invite(&ben)).await.unwrap();
    assert_eq!(seating(&sit(1).await.unwrap()), "Ana Ben - -");
    world.leave(&ana, &table).await;
    assert_eq!(code(world.look(&ben, &table).await), "no-such-table");
    world.leave(&ben, &table).await;
}

async fn a_late_copy_undoes_nothing(db: Db) {
    let world = World::new(db).await;
    let [ana, ben] = world.users(["Ana", "Ben"]);
    let (creating, sitting, request) = (world.call(&ana), world.call(&ben), hunch([ME, OPEN, OPEN]));
    let table = world.runtime.call_for(&creating, &request).await.unwrap();
    world.runtime.call_for(&sitting, &joining(&table)).await.unwrap();
    world.leave(&ben, &table).await;
    assert_eq!(seating(&world.runtime.call_for(&sitting, &joining(&table)).await.unwrap()), "Ana - -");
    world.leave(&ana, &table).await;
    assert_eq!(code(world.runtime.call_for(&creating, &request).await), "no-such-table");
}

async fn only_public_tables_with_their_host_online_are_listed(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai] = world.users(["Ana", "Ben", "Cai"]);
    let public = world.open(&ana, hunch([ME, OPEN])).await;
    let private = world.open(&ana, CreateTable { visibility: Visibility::Private, ..hunch([ME, OPEN]) }).await;
    world.open(&ana, hunch([ME, invite(&cai)])).await;
    let listed = async || world.ask(&ben, ListTables {}).await.unwrap().open.into_iter().map(|table| table.id);
    assert_eq!(listed().await.count(), 0);
    world.renew(&[&ana]).await;
    assert!(listed().await.eq([public.id.clone()]));

    assert!(world.join(&ben, &private).await.unwrap().started.is_some(), "the link is enough");
    assert_eq!(code(world.look(&cai, &private).await), "no-such-table");

    tokio::time::advance(Duration::from_secs(25 * 3600)).await;
    eventually("idle tables close", async || world.ask(&ana, ListTables {}).await.unwrap().mine.is_empty()).await;
}

async fn a_rated_table_takes_only_a_fair_match(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, guest] = world.users(["Ana", "Ben", "Guest #1"]);
    let rated = |seats: &[SeatPlan]| CreateTable { rated: true, ..hunch(seats) };
    for (host, request) in [
        (&ana, rated(&[ME, ME])),
        (&ana, rated(&[ME, BOT])),
        (&ana, rated(&[ME, invite(&guest)])),
        (&ana, CreateTable { stand_ins: true, ..rated(&[ME, OPEN]) }),
        (&guest, rated(&[ME, OPEN])),
    ] {
        assert_eq!(code(world.ask(host, request).await), "rated-players");
    }
    let content = [("map".to_owned(), ContentId::random(warren_protocol::Shelf::Maps))].into();
    assert_eq!(
        code(world.ask(&ana, CreateTable { content, game: "dash".to_owned(), ..rated(&[ME, OPEN]) }).await),
        "rated-content"
    );

    let table = world.open(&ana, rated(&[ME, OPEN])).await;
    assert_eq!(code(world.join(&guest, &table).await), "rated-players");
    assert_eq!(code(world.ask(&ana, JoinTable { seat: Some(Seat(1)), ..joining(&table) }).await), "rated-players");
    world.join(&ben, &table).await.unwrap();
    assert!(world.mocks.lock().starts[0].rated);
}

async fn a_rematch_is_one_table_whoever_asks(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai] = world.users(["Ana", "Ben", "Cai"]);
    let id = world.play(&[&ana, &ben, &ben], hunch([BOT])).await;
    let again = async |user| world.ask(user, Rematch { id: id.clone() }).await;
    assert_eq!(code(again(&ana).await), "still-playing");
    world.end(&id);
    assert_eq!(code(again(&cai).await), "not-a-player");
    let withdrawn = again(&ana).await.unwrap();
    assert_eq!(seating(&withdrawn), "Ben? Ben? casual Ana");
    world.leave(&ana, &withdrawn).await;

    let (anas, bens) = tokio::join!(again(&ana), again(&ben));
    assert_eq!(anas.unwrap().id, bens.unwrap().id);
    let table = again(&ben).await.unwrap();
    assert_eq!(seating(&table), "Ben Ben casual Ana");
    assert!(table.started.is_some_and(|next| next != id));
    assert_eq!(world.mocks.lock().heads.len(), 2);
}

async fn a_user_has_only_so_many_tables_and_matches(db: Db) {
    let world = World::with(db, Settings { matches_per_user: 2, ..Settings::default() }).await;
    let [ana, ben, cai, dev, popular] = world.users(["Ana", "Ben", "Cai", "Dev", "Eve"]);
    for host in [&ana, &ben, &cai] {
        world.play(&[host, &popular], hunch([])).await;
        for _ in 0..10 {
            world.open(host, hunch([ME, invite(&popular)])).await;
        }
    }
    assert_eq!(code(world.ask(&ana, hunch([ME, OPEN])).await), "too-many-tables");
    assert_eq!(code(world.ask(&dev, hunch([ME, invite(&popular)])).await), "player-busy");
    world.join(&popular, &world.open(&dev, hunch([ME, OPEN])).await).await.unwrap();

    let id = world.play(&[&dev], hunch([BOT])).await;
    assert_eq!(code(world.ask(&dev, hunch([ME, BOT])).await), "too-many-matches");
    world.tell(&world.end(&id)).await;
    world.play(&[&dev], hunch([BOT])).await;
}

async fn tables_follow_registration_and_deletion(db: Db) {
    let world = World::new(db).await;
    let [ana, guest] = world.users(["Ana", "Guest #1"]);
    let (hers, theirs) =
        (world.open(&ana, hunch([ME, invite(&guest)])).await, world.open(&guest, hunch([ME, OPEN])).await);
    world.rename(&guest, Some("Ben")).await;
    assert_eq!(seating(&world.look(&ana, &hers).await.unwrap()), "Ana Ben?");
    assert!(!world.look(&ana, &theirs).await.unwrap().host.guest);
    world.rename(&guest, None).await;
    assert_eq!(seating(&world.look(&ana, &hers).await.unwrap()), "Ana -");
    assert_eq!(code(world.look(&ana, &theirs).await), "no-such-table");
}

async fn an_unreadable_row_spoils_no_page(db: Db) {
    let world = World::new(db).await;
    let [ana, ben] = world.users(["Ana", "Ben"]);
    world.renew(&[&ana, &ben]).await;
    let (sound, spoilt) = (world.open(&ana, hunch([ME, OPEN])).await, world.open(&ana, hunch([ME, OPEN])).await);
    let id = spoilt.id.to_string();
    let spoiling = world.db.write(move |conn| {
        diesel::update(lobby_tables::table.find(id)).set(lobby_tables::state.eq("{")).execute(conn)?;
        diesel::update(lobby_online::table.find(ben.id.as_str())).set(lobby_online::holder.eq("{")).execute(conn)
    });
    spoiling.await.unwrap();

    let Tables { open, mine } = world.ask(&ana, ListTables {}).await.unwrap();
    assert_eq!(open.iter().chain(&mine).map(|table| &table.id).collect::<Vec<_>>(), [&sound.id; 2]);
    assert_eq!(code(world.look(&ana, &spoilt).await), "internal");
    assert_eq!(world.ask(&ana, ListOnline {}).await.unwrap().users, [ana]);
}

async fn uploads_that_tables_share_are_kept_once_and_go_with_the_last(db: Db) {
    let world = World::new(db).await;
    let ([ana], map) = (world.users(["Ana"]), ContentId::random(warren_protocol::Shelf::Maps));
    world.mocks.lock().uploads.insert(map.clone(), "a large map".into());
    let request = CreateTable { content: [("map".to_owned(), map)].into(), ..table("dash", [ME, OPEN]) };
    let tables = [world.open(&ana, request.clone()).await, world.open(&ana, request).await];
    let count = || diesel::select(diesel::dsl::sql::<diesel::sql_types::BigInt>("COUNT(*) FROM lobby_contents"));
    for (table, left) in tables.iter().zip([1, 0]) {
        assert_eq!(world.db.read(move |conn| count().get_result(conn)).await, Ok(1_i64));
        world.leave(&ana, table).await;
        let forget = |conn: &mut _| crate::db::tables::forget(conn, crate::table::Stage::Closed, i64::MAX);
        assert!(world.db.transaction(forget).await.unwrap());
        assert_eq!(world.db.read(move |conn| count().get_result::<i64>(conn)).await, Ok(left));
    }
}

async fn a_deleted_players_seat_is_open_in_a_rematch(db: Db) {
    let world = World::new(db).await;
    let [ana, ben] = world.users(["Ana", "Ben"]);
    let id = world.play(&[&ana, &ben], hunch([])).await;
    world.rename(&ben, None).await;
    world.end(&id);
    assert_eq!(seating(&world.ask(&ana, Rematch { id }).await.unwrap()), "- Ana");
}
