//! Who may do what: every command and channel, tried over a real transport by every kind of user.

mod channels;
mod table;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use warren_protocol::{Access, commands, random_id, requests};
use warren_testkit::{eventually, soon};

use self::table::{TABLE, WHO};
use crate::gallery::publish_battlefield;
use crate::harness::{Lines, PASSWORD, Server};

#[test]
fn the_table_has_every_command() {
    let tried: BTreeSet<&str> = TABLE.iter().map(|(command, ..)| *command).collect();
    assert_eq!(tried, commands().map(|spec| spec.name).collect(), "say in table.rs who may send a new command");
}

#[tokio::test]
async fn each_kind_of_user_gets_what_the_table_says() {
    let mut fixture = Fixture::new().await;
    let mut logins = fixture.logins_by_kind().await;
    let before = fixture.anas_things().await;

    let mut surprises = Vec::new();
    for (command, fields, outcomes) in TABLE {
        // Ben's matches end with his account.
        if *command == "account.password" {
            assert_eq!(fixture.anas_things().await, before, "a command changed what was not the sender's");
        }
        for ((who, login), expected) in WHO.iter().zip(&mut logins).zip(outcomes) {
            let answer = fixture.attempt(login, command, fields).await;
            if answer["error"]["code"].as_str().unwrap_or("ok") != *expected || answer.is_null() {
                surprises.push(format!("{command} {{{fields}}} by {who}: expected {expected}, got {answer}"));
            }
            let is_outsider = WHO[..3].contains(who);
            if let Some(secret) = fixture.secrets().find(|secret| is_outsider && answer.to_string().contains(secret)) {
                surprises.push(format!("{command} {{{fields}}} told {who} of {secret}"));
            }
            if *who != "an admin" && answer.to_string().contains(r#""role":"admin""#) {
                surprises.push(format!("{command} {{{fields}}} told {who} who is an admin"));
            }
            if answer["ok"]["token"].is_string() && answer["ok"]["user"]["id"] == login["user"]["id"] {
                *login = answer["ok"].clone();
            }
        }
    }
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}

#[tokio::test]
async fn not_even_an_admin_can_send_what_services_send() {
    let server = Server::embedded().await;
    let login = register(&server, "Ana").await.1;
    server.operate(&["user", "Ana", "--role", "admin", "--json"]).await.json();
    let mut admin = resume(&server, &login).await;
    for spec in requests().filter(|spec| spec.access == Access::Internal) {
        assert_eq!(admin.call(json!({"type": spec.name})).await["error"]["code"], "unknown-command", "{}", spec.name);
    }
}

struct Fixture {
    server: Server,
    ana: Lines,
    ben: Lines,
    bens_login: Value,
    /// By their names in the table.
    props: BTreeMap<&'static str, Value>,
}

impl Fixture {
    async fn new() -> Fixture {
        let server = Server::embedded().await;
        let ((mut ana, anas), (ben, bens_login)) = (register(&server, "Ana").await, register(&server, "Ben").await);
        server.operate(&["user", "Ana", "--role", "admin", "--json"]).await.json();
        assert_eq!(ana.ok(json!({"type": "hello", "token": anas["token"]})).await["user"]["role"], "admin");
        ana.ok(json!({"type": "profile.set", "details": {"city": "Hidden Valley"}})).await;
        let file = json!({"name": "a.map", "data": "MSwxO3JvYWQ="});
        let upload = ana.ok(json!({"type": "content.upload", "shelf": "maps", "files": [file], "save": true})).await;
        let entry = publish_battlefield(&mut ana, "Field").await;
        let bot = ana.ok(json!({"type": "bot.create", "name": "Rex"})).await;
        let props = BTreeMap::from([
            ("$BOT", bot["bot"]["id"].clone()),
            ("$ANA", anas["user"]["id"].clone()),
            ("$BEN", bens_login["user"]["id"].clone()),
            ("$TOKEN", anas["token"].clone()),
            ("$UPLOAD", upload["item"]["id"].clone()),
            ("$ENTRY", entry["id"].clone()),
            ("$PASSWORD", json!(PASSWORD)),
        ]);
        let mut fixture = Fixture { server, ana, ben, bens_login, props };
        for (name, visibility) in
            [("$LIVE", "public"), ("$OVER", "public"), ("$SECRET", "private"), ("$SECRET_OVER", "private")]
        {
            let table = fixture.tactics(visibility).await;
            if name == "$SECRET" {
                fixture.props.insert("$SECRET_TABLE", table["table"].clone());
            } else if name.ends_with("OVER") {
                fixture.finish(&table["match"]).await;
            }
            fixture.props.insert(name, table["match"].clone());
        }
        fixture
    }

    /// The logins of [`WHO`]. A stranger's is null.
    async fn logins_by_kind(&self) -> [Value; 6] {
        let guest = Lines::connect(self.server.gateway()).await.ok(json!({"type": "account.guest"})).await;
        let [spectator, grader, admin] = ["Cai", "Dev", "Eve"].map(|name| register(&self.server, name));
        let (spectator, grader, admin) = tokio::join!(spectator, grader, admin);
        for (name, role) in [("Dev", "grader"), ("Eve", "admin")] {
            self.server.operate(&["user", name, "--role", role, "--json"]).await.json();
        }
        [Value::Null, guest, spectator.1, self.bens_login.clone(), grader.1, admin.1]
    }

    /// Sends one command on a new connection, and returns the frame that answers it.
    async fn attempt(&mut self, login: &Value, command: &str, fields: &str) -> Value {
        self.props.insert("$NEW_NAME", json!(format!("user {:.8}", random_id())));
        if fields.contains("$MATCH") {
            let id = self.tactics("public").await["match"].take();
            self.props.insert("$MATCH", id);
        }
        if fields.contains("$TABLE") {
            self.open_table().await;
        }
        if fields.contains("$CUP") {
            self.open_cup().await;
        }
        // Backwards, so that `$SECRET_OVER` is filled in before `$SECRET`.
        let fill = |text: String, (name, value): (&&str, &Value)| text.replace(name, &value.to_string());
        let mut body: Value = self.props.iter().rev().fold(format!("{{{fields}}}"), fill).parse().unwrap();
        body["type"] = command.into();

        let mut user = resume(&self.server, login).await;
        if login["user"]["name"] == "Cai" {
            user.ok(json!({"type": "match.watch", "match": self.props["$LIVE"]})).await;
        }
        let answer = user.call(body).await;
        if fields.contains("$TABLE") {
            let table = self.ana.ok(json!({"type": "table.get", "table": self.props["$TABLE"]})).await;
            assert_eq!(table["seats"][0]["user"]["name"], "Ana", "{command} unseated the host");
            self.ana.ok(json!({"type": "table.leave", "table": table["table"]})).await;
        }
        if fields.contains("$CUP") {
            self.ana.ok(json!({"type": "tournament.cancel", "tournament": self.props["$CUP"]})).await;
        }
        answer
    }

    async fn open_table(&mut self) {
        let id = self.table_with_ben(json!({"game": "dice421"}), 4).await["table"].take();
        self.props.insert("$TABLE", id);
    }

    async fn open_cup(&mut self) {
        let cup = json!({"type": "tournament.create", "name": "Cup", "game": "dice421", "system": "knockout"});
        let id = self.ana.ok(cup).await["about"]["tournament"].take();
        self.ben.ok(json!({"type": "tournament.join", "tournament": id})).await;
        self.props.insert("$CUP", id);
    }

    async fn tactics(&mut self, visibility: &str) -> Value {
        self.table_with_ben(json!({"game": "tactics", "visibility": visibility, "options": {"map": "millbrook"}}), 2)
            .await
    }

    async fn table_with_ben(&mut self, mut command: Value, seats: usize) -> Value {
        command["type"] = "table.create".into();
        command["seats"] = (0..seats).map(|seat| json!({"type": if seat == 0 { "me" } else { "open" }})).collect();
        let table = self.ana.ok(command).await;
        self.ben.ok(json!({"type": "table.join", "table": table["table"]})).await
    }

    async fn finish(&mut self, id: &Value) {
        self.ben.ok(json!({"type": "match.resign", "match": id})).await;
        eventually("the match is scored", || async {
            let mut ben = resume(&self.server, &self.bens_login).await;
            ben.call(json!({"type": "score.match", "match": id})).await["type"] == "reply"
        })
        .await;
    }

    /// What no reply to a stranger, a guest or a spectator may hold.
    fn secrets(&self) -> impl Iterator<Item = &str> {
        let names = ["$SECRET", "$SECRET_OVER", "$SECRET_TABLE", "$TOKEN"];
        names.into_iter().map(|name| self.props[name].as_str().unwrap()).chain(["Hidden Valley"])
    }

    /// Ana's matches, upload and profile, as she finds them with her token.
    async fn anas_things(&self) -> Vec<Value> {
        let mut ana = resume(&self.server, &json!({"token": self.props["$TOKEN"]})).await;
        for name in ["$LIVE", "$SECRET", "$OVER", "$SECRET_OVER"] {
            ana.ok(json!({"type": "match.watch", "match": self.props[name]})).await;
        }
        let profile = ana.ok(json!({"type": "profile.get"})).await;
        let uploads = ana.ok(json!({"type": "content.list", "shelf": "maps"})).await;
        ana.passed.into_iter().filter(|frame| frame["type"] == "snapshot").chain([profile, uploads]).collect()
    }
}

async fn register(server: &Server, name: &str) -> (Lines, Value) {
    let mut lines = Lines::connect(server.gateway()).await;
    let login = lines.ok(json!({"type": "account.register", "name": name, "password": PASSWORD})).await;
    (lines, login)
}

async fn resume(server: &Server, login: &Value) -> Lines {
    let mut lines = Lines::connect(server.gateway()).await;
    let welcome = lines.ok(json!({"type": "hello", "token": login["token"]})).await;
    assert_eq!(welcome["user"].is_null(), login.is_null(), "a login has ended");
    lines
}
