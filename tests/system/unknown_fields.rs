//! Nothing in a command is accepted and then ignored, however deep it lies.

use serde_json::{Value, json};
use warren_catalog::RULES;
use warren_engine::{Dice, Level, Seat, Seed, to_json};
use warren_protocol::Blob;

use crate::harness::{Lines, Server};

async fn guest(server: &Server) -> Lines {
    let mut lines = Lines::connect(server.gateway()).await;
    lines.ok(json!({"type": "account.guest"})).await;
    lines
}

async fn assert_refused(lines: &mut Lines, command: Value, code: &str, naming: &str) {
    let answer = lines.call(command.clone()).await;
    assert_eq!(answer["error"]["code"], code, "{command} got {answer}");
    assert!(answer["error"]["message"].as_str().unwrap().contains(naming), "{command} got {answer}");
}

fn with_typo(mut value: Value) -> Value {
    value["typo"] = 1.into();
    value
}

#[tokio::test]
async fn a_table_refuses_what_it_has_no_use_for() {
    let server = Server::embedded().await;
    let mut lines = guest(&server).await;
    let table = |seat: &Value| json!({"type": "table.create", "game": "dice421", "seats": [seat, {"type": "open"}]});
    let opened = lines.ok(table(&json!({"type": "me"}))).await;
    let (id, bot) = (&opened["table"], json!({"type": "bot", "level": "casual"}));
    let invitation = json!({"type": "invite", "user": opened["host"]["id"]});
    for seat in [json!({"type": "me"}), json!({"type": "open"}), bot, invitation].map(with_typo) {
        assert_refused(&mut lines, table(&seat), "malformed", "typo").await;
        let reseat = json!({"type": "table.seat", "table": id, "seat": 1, "plan": seat});
        assert_refused(&mut lines, reseat, "malformed", "typo").await;
    }
    assert_refused(&mut lines, table(&json!({"type": "open", "pick": {}})), "malformed", "pick").await;

    let cup =
        lines.ok(json!({"type": "tournament.create", "name": "Cup", "game": "dice421", "system": "knockout"})).await;
    let cup = &cup["about"]["tournament"];
    for command in [
        table(&json!({"type": "me", "pick": {}})),
        table(&json!({"type": "bot", "level": "casual", "pick": {}})),
        json!({"type": "table.join", "table": id, "pick": {}}),
        json!({"type": "table.seat", "table": id, "seat": 1, "plan": {"type": "me", "pick": {}}}),
        json!({"type": "tournament.join", "tournament": cup, "pick": {}}),
        json!({"type": "quick.join", "game": "dice421", "pick": {}}),
    ] {
        assert_refused(&mut lines, command, "no-picks", "pick").await;
    }
    assert_refused(&mut lines, with_typo(json!({"type": "tournament.report", "tournament": cup})), "malformed", "typo")
        .await;

    let mut file = json!({"name": "a.army", "data": Blob("1,1,1;mech".into())});
    let upload = |file: &Value| json!({"type": "content.upload", "shelf": "armies", "kind": "army", "files": [file]});
    let army = lines.ok(upload(&file)).await["item"]["id"].take();
    file["layer"] = 2.into();
    let refused = lines.call(upload(&file)).await;
    assert!(refused["error"]["faults"].to_string().contains("can be given a layer"), "{refused}");
    for game in RULES.iter().map(|rules| rules.info()) {
        let seats = vec![json!({"type": "me"}); game.min_seats.into()];
        let mut command = json!({"type": "table.create", "game": game.name, "seats": seats, "content": {"typo": army}});
        assert_refused(&mut lines, command.clone(), "no-such-slot", "typo").await;
        (command["content"], command["options"]) = (json!({}), with_typo(json!({})));
        assert_refused(&mut lines, command, "malformed", "typo").await;
    }
}

#[tokio::test]
async fn a_bot_plays_with_the_team_that_its_host_gives_it() {
    let server = Server::embedded().await;
    let mut lines = guest(&server).await;
    let table = |species: &str| {
        let bot = json!({"type": "bot", "level": "strong", "pick": {"members": [{"species": species}]}});
        json!({"type": "table.create", "game": "creatures", "seats": [{"type": "me"}, bot]})
    };
    assert_refused(&mut lines, table("Laprass"), "bad-team", "Laprass").await;
    let id = lines.ok(table("Lapras")).await["match"].take();
    lines.ok(json!({"type": "match.watch", "match": id})).await;
    let side = &lines.passed[0]["view"]["sides"]["1"];
    assert_eq!((&side["size"], &side["team"]["0"]["name"]), (&json!(1), &json!("Lapras")));
}

#[tokio::test]
async fn every_game_refuses_an_unknown_field_in_an_action_a_query_and_a_report() {
    let server = Server::embedded().await;
    for rules in RULES.iter() {
        let (game, mut lines) = (rules.info(), guest(&server).await);
        let seats = vec![json!({"type": "me"}); game.min_seats.into()];
        let id = lines.ok(json!({"type": "table.create", "game": game.name, "seats": seats})).await["match"].take();
        lines.ok(json!({"type": "match.watch", "match": id})).await;
        let seat = lines.passed[0]["progress"]["prompts"][0]["seat"].clone();
        lines.ok(json!({"type": "match.watch", "match": id, "viewer": seat})).await;
        let view = to_json(&lines.passed.iter().rfind(|frame| frame["type"] == "snapshot").unwrap()["view"]);
        let (index, mut dice) = (Seat(seat.as_u64().unwrap() as u8), Dice::new(Seed::from_number(1), 0));
        // Castles' bots wait for the first tick. This order has known fields that the game does not write back.
        let march = || json!({"type": "move", "from": 0, "to": 1, "people": {"worker": 0}, "carry": {}});
        let action =
            rules.plan(Level::Casual, &view, index, &mut dice).unwrap().into_iter().next().unwrap_or_else(march);
        let act = |action| json!({"type": "match.act", "match": id, "seat": seat, "action": action});
        assert_refused(&mut lines, act(with_typo(action.clone())), "malformed", "typo").await;
        assert_ne!(lines.call(act(action)).await["error"]["code"], "malformed", "{}", game.name);

        let queries = match game.name {
            "tactics" => vec![("match", "visits"), ("board", "visits"), ("army", "troops")],
            "creatures" => vec![("match", "dex")],
            "dice421" => vec![("match", "history")],
            _ => Vec::new(),
        };
        for (service, query) in queries {
            let query = with_typo(json!({"type": query}));
            let command = json!({"type": format!("{service}.query"), "match": id, "query": query});
            assert_refused(&mut lines, command, "malformed", "typo").await;
        }
        for report in game.reports {
            let command = with_typo(json!({"type": "report.get", "match": id, "report": *report, "format": "dot"}));
            assert_refused(&mut lines, command, "malformed", "typo").await;
        }
    }
}
