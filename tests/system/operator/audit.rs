//! The audit log, roles, the announcement and held names, through the protocol and the shell.

use std::collections::BTreeSet;

use warren_protocol::{Access, UserId, commands};

use super::*;
use crate::gallery::publish_battlefield;
use crate::harness::{Lines, PASSWORD, warren};

/// The admins' commands that change nothing and give nobody's data away. Each of the others needs a row in [`ACTS`].
const READS: &[&str] =
    &["account.banned", "account.search", "audit.list", "chat.muted", "complaint.list", "score.server", "signup.list"];

/// A command, its fields, and the act, user and detail of its entry. Names after a `$` are Ben's things.
#[rustfmt::skip]
const ACTS: &[(&str, &str, [&str; 3])] = &[
    ("complaint.dismiss", r#""complaint": $LINE"#, ["dismiss-complaint", "Ben", "rude words"]),
    ("chat.remove", r#""line": $LINE"#, ["remove-line", "Ben", "rude words"]),
    ("gallery.remove", r#""entry": $ENTRY"#, ["remove-entry", "Ben", "Field"]),
    ("tournament.cancel", r#""tournament": $CUP"#, ["delete-tournament", "Ben", "Cup"]),
    ("match.close", r#""match": $MATCH"#, ["close-match", "", "dice421-"]),
    ("chat.mute", r#""user": $BEN, "muted": true"#, ["mute", "Ben", ""]),
    ("chat.mute", r#""user": $BEN, "muted": false"#, ["unmute", "Ben", ""]),
    ("account.role", r#""user": $BEN, "role": "grader""#, ["set-role", "Ben", "grader"]),
    ("account.link", r#""user": $BEN"#, ["reset-link", "Ben", ""]),
    ("announcement.set", r#""text": "Back at six""#, ["announce", "", "Back at six"]),
    ("announcement.clear", "", ["clear-announcement", "", "Back at six"]),
    ("account.ban", r#""user": $BEN, "banned": true"#, ["ban", "Ben", ""]),
    ("account.ban", r#""user": $BEN, "banned": false"#, ["unban", "Ben", ""]),
    ("signup.create", r#""label": "Class""#, ["create-signup", "", ""]),
    ("signup.revoke", r#""signup": $SIGNUP"#, ["revoke-signup", "", ""]),
    ("roster.enrol", r#""name": "a.csv", "file": "TmFtZSxFbWFpbApDYWksY2FpQGV4YW1wbGUub3JnCg==", "site": "https://example.org""#, ["enrol", "Cai", "a.csv"]),
    ("account.guests", r#""open": false"#, ["set-guests", "", "closed"]),
    ("account.registration", r#""open": false"#, ["set-registration", "", "closed"]),
    ("account.rename", r#""user": $BEN"#, ["replace-name", "Ben", "Player #"]),
    ("account.erase", r#""user": $BEN"#, ["erase", "", ""]),
];

async fn register(server: &Server, name: &str) -> (Lines, Value) {
    let mut lines = Lines::connect(server.gateway()).await;
    let login = lines.ok(json!({"type": "account.register", "name": name, "password": PASSWORD})).await;
    (lines, login)
}

/// Ana's token.
async fn appoint_ana(server: &Server) -> Value {
    let token = register(server, "Ana").await.1["token"].take();
    operate(server, &["user", "Ana", "--role", "admin"]).await.json();
    token
}

/// A connection that numbers its commands from 1, as every other with this `sender` does.
async fn resume(server: &Server, token: &Value, sender: &str) -> Lines {
    let mut lines = Lines::connect(server.gateway()).await;
    lines.ok(json!({"type": "hello", "token": token, "sender": format!("{sender:-<8}")})).await;
    lines
}

async fn entries(server: &Server, filters: &[&str]) -> Vec<Value> {
    operate(server, &[&["audit"], filters].concat()).await.json()["entries"].as_array().unwrap().clone()
}

#[test]
fn every_command_of_an_admins_is_tried_here_or_changes_nothing() {
    let known: BTreeSet<&str> = ACTS.iter().map(|row| row.0).chain(READS.iter().copied()).collect();
    let admins = commands().filter(|spec| spec.access == Access::Admin).map(|spec| spec.name);
    let missing: Vec<_> = admins.filter(|name| !known.contains(name)).collect();
    assert!(missing.is_empty(), "{missing:?} must each write an audit entry, and have a row in ACTS");
}

#[tokio::test]
async fn each_act_is_logged_once_with_who_whom_and_why() {
    let server = Server::embedded().await;
    let (token, (mut ben, bens)) = (appoint_ana(&server).await, register(&server, "Ben").await);
    let mut ana = resume(&server, &token, "reader").await;
    ben.ok(json!({"type": "chat.say", "text": "rude words"})).await;
    let line = ben.ok(json!({"type": "chat.list"})).await["lines"][0]["id"].take();
    ana.ok(json!({"type": "complaint.line", "line": line})).await;
    let cup = json!({"type": "tournament.create", "name": "Cup", "game": "dice421", "system": "knockout"});
    let table = json!({"type": "table.create", "game": "dice421", "seats": [{"type": "me"}, {"type": "me"}]});
    let things = [
        ("$BEN", bens["user"]["id"].clone()),
        ("$LINE", line),
        ("$SIGNUP", operate(&server, &["signup-code", "create", "Other"]).await.json()["signup"]["id"].take()),
        ("$ENTRY", publish_battlefield(&mut ben, "Field").await["id"].take()),
        ("$CUP", ben.ok(cup.clone()).await["about"]["tournament"].take()),
        ("$MATCH", ben.ok(table).await["match"].take()),
    ];
    let own = ana.ok(cup).await["about"]["tournament"].take();
    ana.ok(json!({"type": "tournament.cancel", "tournament": own})).await;
    for refused in [
        json!({"type": "chat.mute", "user": bens["user"]["id"], "muted": true, "reason": "x".repeat(501)}),
        json!({"type": "match.close", "match": MatchId::random("dice421")}),
        json!({"type": "account.ban", "user": UserId::random(), "banned": true}),
    ] {
        assert_eq!(ana.call(refused).await["type"], "refused");
    }
    assert!(entries(&server, &["--by", "Ana"]).await.is_empty(), "neither a refusal nor a host's own act is logged");

    for (number, (name, fields, [act, whom, detail])) in ACTS.iter().enumerate() {
        let fill = |text: String, (name, value): &(&str, Value)| text.replace(name, &value.to_string());
        let mut command: Value = things.iter().fold(format!("{{{fields}}}"), fill).parse().unwrap();
        (command["type"], command["reason"]) = (json!(name), json!(format!("reason {number}")));
        for _copy in 0..2 {
            resume(&server, &token, &format!("act-{number}")).await.ok(command.clone()).await;
        }
        let log = ana.ok(json!({"type": "audit.list", "by": "Ana"})).await["entries"].take();
        let entry = log.as_array().unwrap().iter().find(|entry| entry["reason"] == command["reason"]);
        let entry = entry.unwrap_or_else(|| panic!("{name} is not in {log}"));
        assert_eq!(log.as_array().unwrap().len(), number + 1, "{name}: {log}");
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        assert_eq!([&entry["by"]["name"], &entry["act"], &entry["whom"]["name"]].map(text), ["Ana", act, whom]);
        assert!(text(&entry["detail"]).starts_with(detail) && entry["unconfirmed"] == false, "{entry}");
    }
}

#[tokio::test]
async fn nothing_is_done_while_it_cannot_be_logged() {
    let mut server = Server::cluster(&["gateway lobby combat scoring", "accounts"]).await;
    let token = appoint_ana(&server).await;
    let mut ana = resume(&server, &token, "ana").await;
    ana.ok(json!({"type": "chat.say", "text": "oops"})).await;
    let list = json!({"type": "chat.list"});
    let remove = json!({"type": "chat.remove", "line": ana.ok(list.clone()).await["lines"][0]["id"]});

    server.processes[1].kill().await;
    assert_eq!(ana.call(remove.clone()).await["error"]["code"], "unavailable");
    assert_eq!(ana.ok(list.clone()).await["lines"][0]["text"], "oops");
    assert!(entries(&server, &["--by", "Ana"]).await.is_empty());

    server.processes[1].respawn().await;
    server.processes[1].ready().await;
    ana.ok(remove).await;
    assert_eq!(ana.ok(list).await["lines"], json!([]));
    assert!(entries(&server, &["--act", "remove-line"]).await.iter().any(|entry| entry["unconfirmed"] == false));
}

#[tokio::test]
async fn a_role_holds_at_once_on_an_open_connection() {
    let server = Server::embedded().await;
    let (token, (mut ben, bens)) = (appoint_ana(&server).await, register(&server, "Ben").await);
    let (mut ana, id) = (resume(&server, &token, "ana").await, bens["user"]["id"].as_str().unwrap());
    ben.ok(json!({"type": "subscribe", "channel": format!("role.{id}")})).await;
    for (role, answer) in [("admin", "reply"), ("player", "refused")] {
        ana.ok(json!({"type": "account.role", "user": id, "role": role})).await;
        while ben.next().await["type"].as_str().unwrap() != "changed" {}
        assert_eq!(ben.call(json!({"type": "audit.list"})).await["type"], answer);
    }
}

#[tokio::test]
async fn the_shell_acts_with_or_without_a_server_and_says_who_and_why() {
    let mut server = Server::embedded().await;
    let (mut ben, _) = register(&server, "Ben").await;
    appoint_ana(&server).await;
    ben.ok(json!({"type": "account.delete", "password": PASSWORD})).await;
    let again = json!({"type": "account.register", "name": "Ben", "password": PASSWORD});
    assert_eq!(ben.call(again.clone()).await["error"]["code"], "name-alike");

    ben.ok(json!({"type": "subscribe", "channel": "announcement"})).await;
    operate(&server, &["announce", "Back at \x1b[2Jsix", "--minutes", "90"]).await.json();
    while ben.next().await["channel"] != "announcement" {}
    server.processes[0].terminate().await;

    let mut reset = warren(["user", "Ana", "--reset-password", "--reason", "lost\x1b]0;it\x07", "--json", "--data"]);
    let password = Finished::from(reset.arg(server.data()).env("SUDO_USER", "kim")).await.json()["password"].take();
    operate(&server, &["user", "Ben", "--release-name", "--reason", "he asked"]).await.json();
    for refused in [&["user", "Ben", "--release-name"][..], &["user", "Ana", "--reason", "why"], &["announce", " "]] {
        assert_ne!(operate(&server, refused).await.status, 0, "{refused:?}");
    }
    let demotion = operate(&server, &["user", "Ana", "--role", "player"]).await;
    assert!(demotion.status == 0 && demotion.stderr.contains("no admin"), "{demotion:?}");

    let acts = Vec::from_iter(entries(&server, &["--by", "operator"]).await.iter().map(|it| it["act"].clone()));
    assert_eq!(acts, ["set-role", "release-name", "reset-password", "announce", "set-role"]);
    assert_eq!(entries(&server, &["--user", "ana", "--days", "1", "--limit", "2"]).await.len(), 2);
    let text = server.operate(&["audit"]).await.stdout;
    assert!(text.contains("operator (kim): reset-password  Ana\n    why   lost"), "{text}");
    assert!(!text.contains(['\x1b', '\x07']) && !text.contains(password.as_str().unwrap()), "{text}");

    server.processes[0].respawn().await;
    server.processes[0].ready().await;
    let (mut visitor, get) = (Lines::connect(server.gateway()).await, json!({"type": "announcement.get"}));
    assert_eq!(visitor.ok(get.clone()).await["announcement"]["text"], "Back at \u{fffd}[2Jsix");
    operate(&server, &["announce", "--clear"]).await.json();
    assert!(visitor.ok(get).await["announcement"].is_null());
    visitor.ok(again).await;
}
