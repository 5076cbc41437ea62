//! Limiting a server to a class, as its operator would.

use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};
use warren_protocol::{Access, commands};

use crate::harness::{Finished, Lines, PASSWORD, Server, warren};

pub const MEMBERS_ONLY: &str = "--set accounts.members_only=true";
const SITE: [&str; 2] = ["--public-url", "https://games.example/class/"];

/// The operator makes a sign-up code.
pub async fn signup_code(server: &Server, uses: &str) -> Value {
    server
        .operate(&["signup-code", "create", "Class", "--uses", uses, "--public-url", &server.url(), "--json"])
        .await
        .json()
}

/// Registers with a new code, and returns the connection and the login.
pub async fn member(server: &Server, name: &str) -> (Lines, Value) {
    let (code, mut lines) = (signup_code(server, "1").await["code"].take(), Lines::connect(server.gateway()).await);
    let login = lines.ok(json!({"type": "account.register", "name": name, "password": PASSWORD, "code": code})).await;
    (lines, login)
}

#[tokio::test]
async fn the_operator_brings_the_first_admin_into_an_empty_closed_server() {
    let server = Server::embedded_with("--set accounts.registration=false").await;
    let made = server
        .operate(&[&["signup-code", "create", "Staff", "--uses", "2", "--json"], &SITE[..]].concat())
        .await
        .json();
    let (code, id) = (made["code"].as_str().unwrap(), made["signup"]["id"].as_str().unwrap());
    assert_eq!(made["link"], format!("https://games.example/class/#/signup?code={code}"));

    let register = |name| json!({"type": "account.register", "name": name, "password": PASSWORD, "code": code});
    Lines::connect(server.gateway()).await.ok(register("Ana")).await;
    server.operate(&["user", "Ana", "--role", "admin", "--json"]).await.json();
    let list = server.operate(&["signup-code", "list"]).await.stdout;
    assert!(list.contains("1 of 2") && list.contains("valid for 14 days") && !list.contains(code), "{list}");

    assert!(server.operate(&["signup-code", "revoke", id, "--reason", "done"]).await.stdout.contains("revoked"));
    let refused = Lines::connect(server.gateway()).await.call(register("Ben")).await;
    assert_eq!(refused["error"]["code"], "signup-revoked");
    assert_eq!(server.operate(&["signup-code", "revoke", "nonsense"]).await.status, 2);

    let files = ["warren.db", "warren.db-wal"].map(|name| std::fs::read(server.data().join(name)).unwrap());
    let kept = format!("{}{}", String::from_utf8_lossy(&files.concat()), server.gateway().log()).to_uppercase();
    assert!(!kept.contains(code) && !kept.contains(&code.replace('-', "")));
}

#[tokio::test]
async fn a_server_for_members_leaves_strangers_only_the_ways_in() {
    let server = Server::embedded_with(MEMBERS_ONLY).await;
    let mut stranger = Lines::connect(server.gateway()).await;
    let mut open = Vec::new();
    for spec in commands() {
        if stranger.call(json!({"type": spec.name})).await["error"]["code"] != "login-needed" {
            assert_eq!(spec.access, Access::Anyone);
            open.push(spec.name);
        }
    }
    open.sort_unstable();
    let expected = "account.guest account.login account.policy account.recover account.register game.facts hello \
                    match.unwatch notice.unsubscribe ping signup.check unsubscribe";
    assert_eq!(open.join(" "), expected);
    assert_eq!(stranger.ok(json!({"type": "hello"})).await["members_only"], true);
    assert_eq!(stranger.call(json!({"type": "account.guest"})).await["error"]["code"], "guests-off");

    let (mut ana, _) = member(&server, "Ana").await;
    let profile = json!({"type": "profile.get", "name": "Ana"});
    ana.ok(profile.clone()).await;
    ana.ok(json!({"type": "account.logout"})).await;
    assert_eq!(ana.call(profile).await["error"]["code"], "login-needed");
}

#[tokio::test]
async fn a_guest_who_is_connected_is_turned_away() {
    let server = Server::embedded().await;
    let (mut admin, login) = member(&server, "Ana").await;
    server.operate(&["user", "Ana", "--role", "admin", "--json"]).await.json();
    admin.ok(json!({"type": "hello", "token": login["token"]})).await;
    let mut guest = Lines::connect(server.gateway()).await;
    guest.ok(json!({"type": "account.guest"})).await;

    admin.ok(json!({"type": "account.guests", "open": false})).await;
    assert_eq!(guest.next().await["error"]["code"], "bad-token");
}

#[tokio::test]
async fn a_roster_of_two_thousand_gives_a_private_sheet_and_overwrites_none() {
    let (server, folder) = (Server::embedded_with(MEMBERS_ONLY).await, tempfile::tempdir().unwrap());
    let class = |size| (0..size).map(|n| format!("Pupil,No{n},p{n}@uni.example\n")).collect::<String>();
    let put =
        |size| std::fs::write(folder.path().join("class.csv"), format!("First name,Surname,Email\n{}", class(size)));
    let roster = async |words: &[&str]| {
        let mut command = warren([&["roster"], words, &SITE].concat());
        let input = std::fs::File::open(folder.path().join("class.csv")).unwrap();
        Finished::from(command.envs(server.variables.clone()).current_dir(&folder).stdin(input)).await
    };
    let links = folder.path().join("links.csv");

    put(2).unwrap();
    assert!(roster(&["class.csv", "--dry-run"]).await.stdout.contains("2 new") && !links.exists());
    put(2000).unwrap();
    assert!(roster(&["class.csv"]).await.stdout.contains("2000 new"));
    let sheet = std::fs::read_to_string(&links).unwrap();
    assert_eq!((sheet.lines().count(), links.metadata().unwrap().permissions().mode() & 0o777), (2001, 0o600));

    put(2001).unwrap();
    assert_eq!(roster(&["class.csv", "--out", "links.csv"]).await.status, 2);
    let piped = roster(&["-"]).await;
    assert!(piped.stdout.lines().count() == 2 && piped.stderr.contains("1 new, 2000 waiting"), "{piped:?}");
    put(5001).unwrap();
    let refused = roster(&["class.csv"]).await;
    assert!(refused.status == 2 && refused.stderr.contains("at most 5000"), "{refused:?}");
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 2);

    let start = "Pupil No0,,p0@uni.example,Pupil No0,https://games.example/class/#/welcome?name=Pupil+No0&code=";
    let code = sheet.lines().nth(1).unwrap().strip_prefix(start).unwrap();
    let recover = json!({"type": "account.recover", "name": "Pupil No0", "code": code, "password": PASSWORD});
    assert_eq!(Lines::connect(server.gateway()).await.ok(recover).await["user"]["guest"], false);
}
