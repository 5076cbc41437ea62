//! Presence and chat.

use warren_protocol::Channel;
use warren_testkit::soon;

use super::*;

on_both_databases!(
    a_killed_gateway_leaves_no_ghosts,
    a_connection_ends_alone_and_for_good,
    chat_keeps_the_latest_lines_once_each,
    a_private_match_has_a_private_chat,
);

impl World {
    async fn online(&self) -> Vec<String> {
        self.runtime.call(&ListOnline {}).await.unwrap().users.into_iter().map(|user| user.name).collect()
    }

    async fn say(&self, user: &User, room: Option<&MatchId>, text: &str) -> Result<(), Refusal> {
        self.ask(user, Say { room: room.cloned(), text: text.to_owned() }).await.map(drop)
    }

    async fn read(&self, user: &User, room: Option<&MatchId>) -> Result<Vec<String>, Refusal> {
        let lines = self.ask(user, ListChat { room: room.cloned() }).await?.lines;
        Ok(lines.into_iter().map(|line| format!("{}: {}", line.name.unwrap_or_default(), line.text)).collect())
    }
}

async fn a_killed_gateway_leaves_no_ghosts(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai] = world.users(["ana", "Ben", "Çai"]);
    world.renew(&[&cai, &ben]).await;
    world.renew(&[&ana]).await;
    assert_eq!(world.online().await, ["ana", "Ben", "Çai"]);

    let mut screen = world.runtime.bus().inbox();
    screen.handle().bind(&Channel::online().topic()).await;
    world.pass(10, &[&ana]).await;
    assert_eq!(world.online().await.len(), 3, "one lost renewal is forgiven");
    world.pass(10, &[&ana]).await;
    soon("screens are told", screen.recv()).await.unwrap();
    assert_eq!(world.online().await, ["ana"]);
}

async fn a_connection_ends_alone_and_for_good(db: Db) {
    let world = World::new(db).await;
    let [guest, ben] = world.users(["Guest #1", "Ben"]);
    let second_tab = |user| RenewPresence { connections: vec![Presence { connection: "tab".to_owned(), user }] };
    world.renew(&[&guest]).await;
    world.tell(&second_tab(guest.clone())).await;
    assert_eq!(world.online().await, ["Guest #1"]);
    world.hang_up(&guest).await;
    world.tell(&second_tab(User { name: "Ana".to_owned(), ..guest.clone() })).await;
    assert_eq!(world.online().await, ["Ana"]);

    world.tell(&EndPresence { connection: "tab".to_owned() }).await;
    world.hang_up(&ben).await;
    world.renew(&[&guest, &ben]).await;
    assert!(world.online().await.is_empty(), "a renewal that was overtaken brings nobody back");
}

async fn chat_keeps_the_latest_lines_once_each(db: Db) {
    let world = World::new(db).await;
    let [ana, guest] = world.users(["Ana", "Guest #1"]);
    let (call, line) = (world.call(&guest), Say { room: None, text: " <b>hi</b>\n\0 ".to_owned() });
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
