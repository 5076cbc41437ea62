//! Blocks, mutes, bans, names and recovery, across the services.

use serde_json::{Value, json};
use warren_testkit::eventually;

use crate::harness::{Lines, PASSWORD, Server};

/// A connection, and its login.
async fn enter(server: &Server, name: Option<&str>) -> (Lines, Value) {
    let mut lines = Lines::connect(server.gateway()).await;
    let registration = |name| json!({"type": "account.register", "name": name, "password": PASSWORD});
    let login = lines.ok(name.map_or(json!({"type": "account.guest"}), registration)).await;
    (lines, login)
}

async fn resume(server: &Server, login: &Value) -> (Lines, Value) {
    let mut lines = Lines::connect(server.gateway()).await;
    let user = lines.ok(json!({"type": "hello", "token": login["token"]})).await["user"].take();
    (lines, user)
}

async fn admin(server: &Server) -> Lines {
    let (_, login) = enter(server, Some("Keeper")).await;
    server.operate(&["user", "Keeper", "--role", "admin", "--json"]).await.json();
    resume(server, &login).await.0
}

/// Waits until the list in the reply to a user's command has these names.
async fn lists(server: &Server, login: &Value, command: &str, list: &str, expected: &[&str]) {
    eventually(&format!("{command} to give {expected:?}"), async || {
        let reply = resume(server, login).await.0.ok(json!({"type": command})).await;
        let name =
            |item: &Value| [&item["name"], &item["host"]["name"]].into_iter().find_map(Value::as_str).map(String::from);
        reply[list].as_array().unwrap().iter().filter_map(name).eq(expected.iter().copied())
    })
    .await;
}

#[tokio::test]
async fn a_ban_reaches_a_players_tables_lines_and_bots_until_it_is_lifted() {
    let server = Server::embedded().await;
    let (mut admin, (_, ana), (mut rude, login)) =
        (admin(&server).await, enter(&server, Some("Ana")).await, enter(&server, Some("Rude")).await);
    let (mut bot, _) = resume(&server, &rude.ok(json!({"type": "bot.create", "name": "Parrot"})).await).await;
    let (seats, pace) = (json!([{"type": "me"}, {"type": "open"}]), json!({"type": "daily", "days": 1}));
    for lines in [&mut rude, &mut bot] {
        lines.ok(json!({"type": "chat.say", "text": "rude"})).await;
    }
    rude.ok(json!({"type": "table.create", "game": "tactics", "seats": seats, "pace": pace})).await;
    lists(&server, &ana, "table.list", "open", &["Rude"]).await;

    admin.ok(json!({"type": "account.ban", "user": login["user"]["id"], "banned": true})).await;
    lists(&server, &ana, "table.list", "open", &[]).await;
    lists(&server, &ana, "chat.list", "lines", &[]).await;
    admin.ok(json!({"type": "account.ban", "user": login["user"]["id"], "banned": false})).await;
    lists(&server, &ana, "chat.list", "lines", &["Rude", "Parrot [bot]"]).await;
}

#[tokio::test]
async fn a_mute_takes_a_guests_name_and_keeps_their_uploads_from_tables() {
    let server = Server::embedded().await;
    let (mut admin, (_, ana), (mut guest, login)) =
        (admin(&server).await, enter(&server, Some("Ana")).await, enter(&server, None).await);
    guest.ok(json!({"type": "chat.say", "text": "hello"})).await;
    guest.ok(json!({"type": "account.name", "name": "Rude"})).await;
    lists(&server, &ana, "chat.list", "lines", &["Rude (guest)"]).await;

    admin.ok(json!({"type": "chat.mute", "user": login["user"]["id"], "muted": true})).await;
    lists(&server, &ana, "chat.list", "lines", &[]).await;
    assert!(resume(&server, &login).await.1["name"].as_str().unwrap().starts_with("Guest #"));
    let file = json!({"name": "rude.map", "data": warren_protocol::Blob(b"1,1;grama\n2,1;agua".to_vec())});
    let map = guest.ok(json!({"type": "content.upload", "shelf": "maps", "files": [file]})).await["item"]["id"].take();
    let seats = json!([{"type": "me"}, {"type": "open"}]);
    let table = json!({"type": "table.create", "game": "tactics", "seats": seats, "content": {"map": map}});
    for command in [json!({"type": "account.name", "name": "Rude"}), table] {
        assert_eq!(guest.call(command).await["error"]["code"], "muted");
    }
}

#[tokio::test]
async fn a_block_hides_a_players_lines_from_the_blocker_alone() {
    let server = Server::embedded().await;
    let ((mut ana, hers), (mut ben, his)) = (enter(&server, Some("Ana")).await, enter(&server, Some("Ben")).await);
    ana.ok(json!({"type": "block.set", "user": his["user"]["id"], "blocked": true})).await;
    for lines in [&mut ana, &mut ben] {
        lines.ok(json!({"type": "chat.say", "text": "hello"})).await;
    }
    lists(&server, &hers, "chat.list", "lines", &["Ana"]).await;
    lists(&server, &his, "chat.list", "lines", &["Ana", "Ben"]).await;
    lists(&server, &his, "block.list", "users", &[]).await;
}

#[tokio::test]
async fn recovery_logs_its_connection_in_and_every_other_out() {
    let server = Server::embedded().await;
    let (mut stolen, login) = enter(&server, Some("Ana")).await;
    let mut back = Lines::connect(server.gateway()).await;
    let code = &login["recovery_code"];
    back.ok(json!({"type": "account.recover", "name": "Ana", "code": code, "password": "a long password"})).await;
    assert_eq!(back.ok(json!({"type": "profile.get"})).await["user"], login["user"]);
    while !stolen.next().await.is_null() {}
    assert_eq!(resume(&server, &login).await.1, Value::Null);
}
