//! Presence and chat.

mod moderation;

use warren_protocol::TournamentId;
use warren_protocol::tournaments::PairingSystem;

use super::tournaments::{Cup, cup};
use super::*;

on_both_databases!(
    a_killed_gateway_leaves_no_ghosts,
    a_connection_ends_alone_and_for_good,
    a_report_counts_once_and_only_in_its_turn,
    chat_keeps_the_latest_lines_once_each,
    a_private_match_has_a_private_chat,
    spectators_talk_apart_until_the_end,
    a_tournament_has_a_room_of_its_own,
);

impl World {
    async fn online(&self) -> Vec<String> {
        self.runtime.call(&ListOnline {}).await.unwrap().users.into_iter().map(|user| user.name).collect()
    }

    async fn say(&self, user: &User, room: Option<&MatchId>, text: &str) -> Result<(), Refusal> {
        self.ask(user, Say { room: room.cloned(), tournament: None, text: text.to_owned() }).await.map(drop)
    }

    async fn read(&self, user: &User, room: Option<&MatchId>) -> Result<Vec<String>, Refusal> {
        let lines = self.ask(user, ListChat { room: room.cloned(), tournament: None }).await?.lines;
        Ok(lines.into_iter().map(|line| format!("{}: {}", line.name.unwrap_or_default(), line.text)).collect())
    }
}

async fn a_killed_gateway_leaves_no_ghosts(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai] = world.users(["ana", "Ben", "Çai"]);
    world.renew(&[&cai, &ben]).await;
    world.renew(&[&ana]).await;
    assert_eq!(world.online().await, ["ana", "Ben", "Çai"]);

    world.pass(10, &[&ana]).await;
    assert_eq!(world.online().await.len(), 3, "one lost renewal is forgiven");
    let mut screen = world.changes().await;
    world.pass(10, &[]).await;
    told(&mut screen, Channel::online()).await;
    assert_eq!(world.online().await, ["ana"]);
}

async fn a_connection_ends_alone_and_for_good(db: Db) {
    let world = World::new(db).await;
    let [guest, ben] = world.users(["Guest #1", "Ben"]);
    world.renew(&[&guest]).await;
    world.report("another", &[&guest], &[]).await;
    assert_eq!(world.online().await, ["Guest #1"]);
    world.hang_up(&guest).await;
    assert_eq!(world.online().await, ["Guest #1"]);
    world.report("another", &[&User { name: "Ana".to_owned(), ..guest.clone() }], &[]).await;
    assert_eq!(world.online().await, ["Ana"]);
    world.report("another", &[&ben], &[&guest, &ben]).await;
    assert!(world.online().await.is_empty());
}

async fn a_report_counts_once_and_only_in_its_turn(db: Db) {
    let world = World::new(db).await;
    let [ana] = world.users(["Ana"]);
    let report = async |number, arrives: bool| {
        let (arrived, left) = if arrives { (vec![ana.clone()], vec![]) } else { (vec![], vec![ana.id.clone()]) };
        world.runtime.call(&ReportPresence { lease: "one".to_owned(), number, arrived, left }).await.unwrap()
    };
    assert_eq!([report(1, true).await, report(2, false).await, report(1, true).await], [LeaseState::Held; 3]);
    assert_eq!(report(4, true).await, LeaseState::Lost);
    assert!(world.online().await.is_empty(), "neither a late copy nor a report after a gap brings anyone back");
    tokio::time::sleep(Duration::from_secs(20)).await;
    assert_eq!(report(3, true).await, LeaseState::Lost, "it has lapsed");
}

async fn chat_keeps_the_latest_lines_once_each(db: Db) {
    let world = World::new(db).await;
    let [ana, guest] = world.users(["Ana", "Guest #1"]);
    let (call, line) = (world.call(&guest), Say { room: None, tournament: None, text: " <b>hi</b>\n\0 ".to_owned() });
    let (first, second) = tokio::join!(world.runtime.call_for(&call, &line), world.runtime.call_for(&call, &line));
    assert!(first.is_ok() && second.is_ok());
    world.rename(&guest, Some("Ben")).await;
    assert_eq!(world.read(&ana, None).await.unwrap(), ["Ben: <b>hi</b> \u{fffd}"]);
    world.rename(&guest, None).await;
    assert_eq!(world.read(&ana, None).await.unwrap(), [": <b>hi</b> \u{fffd}"]);

    assert_eq!(code(world.say(&ana, None, " \n").await), "nothing-said");
    assert_eq!(code(world.say(&ana, None, &"é".repeat(501)).await), "text-too-long");
    for burst in 0..11 {
        for line in 0..10 {
            world.say(&ana, None, &format!("{burst}.{line}")).await.unwrap();
        }
        assert_eq!(code(world.say(&ana, None, "one more").await), "too-fast");
        tokio::time::advance(Duration::from_secs(10)).await;
    }
    let lines = world.read(&ana, None).await.unwrap();
    assert_eq!((lines.len(), lines[0].as_str(), lines[99].as_str()), (100, "Ana: 1.0", "Ana: 10.9"));
}

async fn a_private_match_has_a_private_chat(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai] = world.users(["Ana", "Ben", "Cai"]);
    let id = world.play(&[&ana, &ben], CreateTable { visibility: Visibility::Private, ..hunch([]) }).await;
    world.say(&ana, Some(&id), "good luck").await.unwrap();
    assert_eq!(world.read(&ben, Some(&id)).await.unwrap(), ["Ana: good luck"]);
    assert!(world.read(&ben, None).await.unwrap().is_empty());
    for room in [id, MatchId::random("hunch")] {
        assert_eq!(code(world.read(&cai, Some(&room)).await), "no-such-match");
        assert_eq!(code(world.say(&cai, Some(&room), "psst").await), "no-such-match");
    }
}

async fn spectators_talk_apart_until_the_end(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai] = world.users(["Ana", "Ben", "Cai"]);
    let id = world.play(&[&ana, &ben], hunch([])).await;
    world.say(&ana, Some(&id), "good luck").await.unwrap();
    world.say(&cai, Some(&id), "guess 3").await.unwrap();
    assert_eq!(world.read(&cai, Some(&id)).await.unwrap(), ["Ana: good luck", "Cai: guess 3"]);
    for _ in 0..100 {
        tokio::time::advance(Duration::from_secs(2)).await;
        world.say(&cai, Some(&id), "I said 3").await.unwrap();
    }
    assert_eq!(world.read(&ben, Some(&id)).await.unwrap(), ["Ana: good luck"]);

    let mut screen = world.changes().await;
    world.tell(&world.end(&id)).await;
    told(&mut screen, Channel::chat(Some(&id))).await;
    world.say(&cai, Some(&id), "well played").await.unwrap();
    let lines = world.ask(&ben, ListChat { room: Some(id), tournament: None }).await.unwrap().lines;
    let last: Vec<_> = lines[98..].iter().map(|line| (line.text.as_str(), line.spectator)).collect();
    assert_eq!(last, [("I said 3", true), ("well played", false)]);
}

async fn a_tournament_has_a_room_of_its_own(db: Db) {
    let world = World::new(db).await;
    let [ana, ben] = world.users(["Ana", "Ben"]);
    let id = Cup::open(&world, &ana, cup("hunch", PairingSystem::Knockout)).await.id;
    let say = |room, id: &TournamentId| Say { room, tournament: Some(id.clone()), text: "When?".to_owned() };
    let mut screen = world.changes().await;
    world.ask(&ben, say(None, &id)).await.unwrap();
    told(&mut screen, Channel::tournament(&id)).await;
    let (stranger, list) =
        (world.runtime.own_call(Actor::Anonymous), ListChat { room: None, tournament: Some(id.clone()) });
    assert_eq!(world.runtime.call_for(&stranger, &list).await.unwrap().lines[0].text, "When?");
    assert!(world.read(&ana, None).await.unwrap().is_empty());
    assert_eq!(code(world.ask(&ben, say(None, &TournamentId::random())).await), "no-such-tournament");
    assert_eq!(code(world.ask(&ben, say(Some(MatchId::random("hunch")), &id)).await), "malformed");
}
