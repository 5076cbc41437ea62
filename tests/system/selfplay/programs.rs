//! What a program is told, and what it may ask.

use serde_json::{Value, json};
use warren_catalog::RULES;
use warren_engine::{Command, Match, Record, Rules, Seat};

use super::{exported, folder, selfplay};
use crate::harness::*;
use crate::replays::import;

/// For each seat, its turns: the view that a server would give it, and what it then did.
fn scripts(rules: &dyn Rules, record: &Record) -> Vec<Vec<(Value, Vec<Value>)>> {
    let mut played = Match::open(rules, &record.origin).unwrap();
    let mut scripts = vec![Vec::new(); record.origin.seats.into()];
    let mut entries = record.entries.iter().peekable();
    played.apply(entries.next().unwrap()).unwrap();
    while entries.peek().is_some() {
        let status = played.status();
        let awaited = status.prompts().iter().find(|prompt| prompt.awaited).map(|prompt| vec![prompt.seat]);
        let asked = awaited.clone().unwrap_or_else(|| status.prompts().iter().map(|prompt| prompt.seat).collect());
        for seat in asked {
            let (view, mut actions) = (played.view(seat.into()), Vec::new());
            while let Some(entry @ Command::Act { action, .. }) = entries.peek().map(|entry| &entry.input)
                && matches!(entry, Command::Act { seat: actor, .. } if *actor == seat)
                && (awaited.is_none() || actions.is_empty())
            {
                actions.push(action.clone());
                played.apply(entries.next().unwrap()).unwrap();
            }
            scripts[seat.index()].push((view, actions));
        }
        if awaited.is_none() {
            played.apply(entries.next().unwrap()).unwrap();
        }
    }
    scripts
}

#[tokio::test]
async fn in_every_game_a_program_sees_its_own_view_and_plays_as_a_bot_would() {
    for rules in RULES.iter() {
        let (folder, game, seats) = (folder(), rules.info().name, usize::from(rules.info().min_seats));
        let short = match game {
            "castles" => "--option numbers.tick_limit=150",
            "invasion" => "--option round_limit=4",
            "creatures" => "--option team_size=2 --option brisk=true",
            _ => "",
        };
        let play = async |bot: &str, export: &str| {
            let flags = format!("--matches 1 --timeout 100 --export {export} {short}");
            let result = selfplay(&folder, game, &vec![bot; seats].join(","), &flags).await;
            assert_eq!(result["forfeits"], json!([]), "{game}");
            exported(&folder, &format!("{export}/{game}-0001.json"))
        };
        let by_bots = play("casual", "bots").await;
        for (seat, script) in Seat::all(seats as u8).zip(scripts(rules, &by_bots)) {
            folder.put(&format!("seat{}.json", seat.0), json!(script).to_string());
        }
        let by_programs = play("exec:python3 bots.py recite", "programs").await;
        assert_eq!(json!(by_programs.entries), json!(by_bots.entries), "{game}");
        by_programs.verify(*RULES).unwrap();
    }
}

#[tokio::test]
async fn a_program_asks_for_its_choices_and_its_seed_makes_it_repeatable() {
    let (folder, bots) = (folder(), "exec:python3 bots.py choose,random");
    let options = "--matches 4 --timeout 100 --option team_size=3 --option brisk=true --option choose_replacement=true";
    let play = async |jobs| selfplay(&folder, "creatures", bots, &format!("{options} --jobs {jobs}")).await;
    let result = play(1).await;
    assert_eq!((&result["forfeits"], &result["finished"]), (&json!([]), &json!(4)));
    assert_eq!(play(3).await, result);
}

#[tokio::test]
async fn a_program_can_ask_for_the_facts() {
    let folder = folder();
    selfplay(&folder, "tactics", "exec:python3 bots.py facts,casual", "--matches 1 --timeout 100").await;
    let facts: Value = serde_json::from_str(&folder.read("facts.json")).unwrap();
    assert_eq!(facts, RULES.get("tactics").unwrap().facts());
}

#[tokio::test]
async fn one_process_hears_each_result_and_has_time_to_save_them() {
    let folder = folder();
    selfplay(&folder, "tactics", "exec:python3 bots.py idle,casual", "--matches 3 --jobs 1 --timeout 100").await;
    assert_eq!(folder.read("places.json"), "[2, 2, 2]");
}

#[tokio::test]
async fn a_program_that_ends_with_its_match_is_started_again() {
    let result =
        selfplay(&folder(), "tactics", "exec:python3 bots.py once,casual", "--matches 4 --jobs 1 --timeout 100").await;
    assert_eq!((&result["forfeits"], &result["finished"]), (&json!([]), &json!(4)));
}

#[tokio::test]
async fn a_forfeited_match_and_a_closed_one_can_be_imported() {
    let (folder, server) = (folder(), Server::embedded().await);
    let (ada, _) = registered(&server.url(), "Ada").await;
    let flags = "--matches 1 --timeout 100 --export";
    let forfeited =
        selfplay(&folder, "invasion", "casual,exec:false,casual", &format!("{flags} a --option round_limit=3")).await;
    assert_eq!([&forfeited["forfeits"][0]["bot"], &forfeited["wins"][1]], [1, 0]);
    let idlers = "exec:python3 bots.py idle,exec:python3 bots.py idle";
    let closed = selfplay(&folder, "tactics", idlers, &format!("{flags} b --max-actions 5")).await;
    assert_eq!([&closed["closed"], &closed["drawn"], &closed["actions"]], [1, 1, 10]);

    for (file, name) in [("a/invasion-0001.json", "false (2)"), ("b/tactics-0001.json", "bots.py (2)")] {
        let record = exported(&folder, file);
        assert_eq!(record.players[1].name.as_deref(), Some(name));
        ada.call(&import(&record)).await.unwrap();
    }
}
