//! Each quota, when many requests race for its last free slot.

use futures_util::future::join_all;
use warren_protocol::quick::{GetSearch, Search, StartSearch};
use warren_protocol::tournaments::{JoinTournament, PairingSystem, SetBots, StartTournament};

use super::tournaments::cup;
use super::*;

on_both_databases!(
    tables_hosted,
    tables_waited_at_and_invitations,
    hosts_who_invite_each_other_do_not_deadlock,
    matches_by_every_route,
    a_table_that_fills_while_its_host_is_at_the_limit_waits,
    a_search_ends_when_its_user_reaches_the_limit,
    tournaments_hosted_entered_and_full,
    copies_of_one_request_all_get_the_last_place,
    chat,
    matches_with_only_bots,
);

/// How many of these were accepted. The rest must have been refused for this reason.
async fn accepted<T>(
    requests: impl IntoIterator<Item = impl Future<Output = Result<T, Refusal>>>,
    code: &str,
) -> usize {
    let outcomes = join_all(requests).await;
    outcomes.iter().filter(|it| it.as_ref().inspect_err(|refusal| assert_eq!(refusal.code, code)).is_ok()).count()
}

async fn with_matches(db: Db, matches_per_user: u32) -> World {
    World::with(db, Settings { matches_per_user, ..Settings::default() }).await
}

async fn tables_hosted(db: Db) {
    let world = World::new(db).await;
    for host in &world.users(["Ana"; 4]) {
        assert_eq!(accepted((0..30).map(|_| world.ask(host, hunch([ME, OPEN]))), "too-many-tables").await, 10);
    }
}

async fn tables_waited_at_and_invitations(db: Db) {
    let world = World::new(db).await;
    let [popular, pestered, hosts @ ..] = &world.users(["Ana"; 62]);
    let pestering = (0..9).map(|_| world.ask(&hosts[59], hunch([ME, invite(pestered)])));
    assert_eq!(accepted(pestering, "player-busy").await, 3);
    let inviting = hosts.iter().map(|host| world.ask(host, hunch([ME, invite(popular)])));
    assert_eq!(accepted(inviting, "player-busy").await, 10, "strangers leave room for friends");
    let friends = &world.users(["Ben"; 5]);
    for friend in friends {
        world.play(&[friend, popular], hunch([])).await;
    }
    let inviting = friends.iter().cycle().take(40).map(|host| world.ask(host, hunch([ME, invite(popular)])));
    assert_eq!(accepted(inviting, "player-busy").await, 20);

    let tables = join_all(hosts.iter().map(|host| world.open(host, hunch([ME, OPEN, OPEN])))).await;
    let seating = SetSeat { table: tables[0].id.clone(), seat: Seat(1), plan: invite(popular) };
    assert_eq!(code(world.ask(&hosts[0], seating).await), "player-busy");
    assert_eq!(accepted(tables.iter().map(|table| world.join(popular, table)), "too-many-tables").await, 20);
    assert_eq!(code(world.ask(popular, hunch([ME, OPEN])).await), "too-many-tables");
    assert_eq!(world.ask(popular, ListTables {}).await.unwrap().mine.len(), 50);
}

async fn hosts_who_invite_each_other_do_not_deadlock(db: Db) {
    let world = World::new(db).await;
    let [ana, ben] = &world.users(["Ana", "Ben"]);
    world.play(&[ana, ben], hunch([])).await;
    let began = Instant::now();
    let inviting = [(ana, ben), (ben, ana)].repeat(10).into_iter();
    let inviting = inviting.map(|(host, guest)| world.ask(host, hunch([ME, invite(guest)])));
    assert_eq!(accepted(inviting, "").await, 20);
    assert_eq!(began.elapsed(), Duration::ZERO, "virtual time passes only if a request has to be sent again");
}

async fn matches_by_every_route(db: Db) {
    let world = with_matches(db, 3).await;
    let [creator, starter, repeater] = &world.users(["Ana", "Ben", "Cai"]);
    assert_eq!(accepted((0..20).map(|_| world.ask(creator, hunch([ME, BOT]))), "too-many-matches").await, 3);

    let tables = join_all((0..10).map(|_| world.open(starter, hunch([ME, BOT, OPEN])))).await;
    let starting = tables.into_iter().map(|table| world.ask(starter, StartTable { table: table.id }));
    assert_eq!(accepted(starting, "too-many-matches").await, 3);

    let mut played = Vec::new();
    for _ in 0..10 {
        let id = world.play(&[repeater], hunch([BOT])).await;
        world.tell(&world.end(&id)).await;
        played.push(Rematch { id });
    }
    assert_eq!(accepted(played.into_iter().map(|again| world.ask(repeater, again)), "too-many-matches").await, 3);
    assert_eq!(world.live_matches().await, 9);

    let tournament = world.ask(creator, cup("hunch", PairingSystem::Knockout)).await.unwrap().about.id;
    world.ask(creator, SetBots { tournament: tournament.clone(), level: Level::Casual, count: 2 }).await.unwrap();
    assert_eq!(code(world.ask(creator, StartTournament { tournament }).await), "too-many-matches");
}

async fn a_table_that_fills_while_its_host_is_at_the_limit_waits(db: Db) {
    let world = with_matches(db, 3).await;
    let [host, guests @ ..] = &world.users(["Ana"; 11]);
    let tables = join_all(guests.iter().map(|_| world.open(host, hunch([ME, OPEN])))).await;
    let joined = join_all(guests.iter().zip(&tables).map(|(guest, table)| world.join(guest, table))).await;
    let (started, waiting): (Vec<_>, Vec<_>) =
        joined.into_iter().map(Result::unwrap).partition(|it| it.started.is_some());
    assert_eq!(started.len(), 3);
    assert!(
        waiting.iter().all(|it| it.problem.as_ref().unwrap().code == "too-many-matches" && seating(it) == "Ana Ana")
    );

    world.tell(&world.end(started[0].started.as_ref().unwrap())).await;
    assert!(world.ask(host, StartTable { table: waiting[0].id.clone() }).await.unwrap().started.is_some());
}

async fn a_search_ends_when_its_user_reaches_the_limit(db: Db) {
    let world = with_matches(db, 1).await;
    let [ana, ben] = &world.users(["Ana", "Ben"]);
    let search = StartSearch { game: "hunch".to_owned(), pick: None };
    // Neither is paired while they have no connection.
    for user in [ana, ben] {
        world.ask(user, search.clone()).await.unwrap();
        world.play(&[user], hunch([BOT])).await;
    }
    world.pass(10, &[ana, ben]).await;
    let searches = join_all([ana, ben].map(|user| world.ask(user, GetSearch {}))).await;
    assert!(searches.contains(&Ok(Search::Idle)), "{searches:?}");
    assert_eq!(world.match_count(), 2);
    assert_eq!(code(world.ask(ana, search).await), "too-many-matches");
}

async fn tournaments_hosted_entered_and_full(db: Db) {
    let world = World::new(db).await;
    let [keen, hosts @ ..] = &world.users(["Ana"; 25]);
    let request = cup("hunch", PairingSystem::RoundRobin);
    assert_eq!(accepted((0..20).map(|_| world.ask(keen, request.clone())), "too-many-hosted").await, 3);

    let opened = join_all(hosts.iter().map(|host| world.ask(host, request.clone()))).await;
    let entries: Vec<_> =
        opened.into_iter().map(|it| JoinTournament { tournament: it.unwrap().about.id, pick: None }).collect();
    assert_eq!(accepted(entries[1..].iter().map(|entry| world.ask(keen, entry.clone())), "too-many-entered").await, 10);
    assert_eq!(accepted(hosts.iter().map(|user| world.ask(user, entries[0].clone())), "tournament-full").await, 16);
}

async fn copies_of_one_request_all_get_the_last_place(db: Db) {
    let world = with_matches(db, 1).await;
    let [ana, ben] = &world.users(["Ana", "Ben"]);
    let (call, creating) = (world.call(ana), hunch([ME, BOT]));
    assert_eq!(accepted((0..8).map(|_| world.runtime.call_for(&call, &creating)), "").await, 8);
    let (call, starting) = (world.call(ben), StartTable { table: world.open(ben, hunch([ME, BOT, OPEN])).await.id });
    assert_eq!(accepted((0..8).map(|_| world.runtime.call_for(&call, &starting)), "").await, 8);
    assert_eq!(world.match_count(), 2);
}

async fn chat(db: Db) {
    let world = World::new(db).await;
    let line = Say { room: None, tournament: None, text: "Hello".to_owned() };
    for user in &world.users(["Ana"; 4]) {
        assert_eq!(accepted((0..30).map(|_| world.ask(user, line.clone())), "too-fast").await, 10);
    }
}

async fn matches_with_only_bots(db: Db) {
    let world = World::new(db).await;
    let [ana] = &world.users(["Ana"]);
    assert_eq!(accepted((0..20).map(|_| world.ask(ana, hunch([BOT, BOT]))), "too-many-bot-matches").await, 5);
    world.play(&[ana], hunch([BOT])).await;

    let table = world.open(ana, hunch([BOT, OPEN])).await.id;
    let filled = world.ask(ana, SetSeat { table: table.clone(), seat: Seat(1), plan: BOT }).await.unwrap();
    assert_eq!(filled.problem.unwrap().code, "too-many-bot-matches");
    let first = world.mocks.lock().starts[0].id.clone();
    world.tell(&world.end(&first)).await;
    assert!(world.ask(ana, StartTable { table }).await.unwrap().started.is_some());
}
