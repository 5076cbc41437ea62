//! `warren selfplay` and `warren verify`, which need no server.

mod failures;
mod programs;
mod tables;

use serde_json::{Value, json};
use tokio::process::Command;
use warren_catalog::RULES;
use warren_engine::selfplay::series;
use warren_engine::{Level, Record};

use crate::grader::Workspace;
use crate::harness::*;
use crate::replays::forged;

/// A folder with the programs of `bots.py`, and a Tactics match's files.
fn folder() -> Workspace {
    let folder = Workspace::new();
    folder.put("bots.py", include_str!("bots.py"));
    folder
}

fn command(folder: &Workspace, game: &str, bots: &str, flags: &str) -> Command {
    let mut command = warren(["selfplay", game, "--bots", bots].into_iter().chain(flags.split_whitespace()));
    command.current_dir(folder.path(""));
    command
}

/// The JSON of a series, without the time that it took.
async fn selfplay(folder: &Workspace, game: &str, bots: &str, flags: &str) -> Value {
    let mut result = Finished::from(command(folder, game, bots, flags).arg("--json")).await.json();
    result["seconds"].take();
    result
}

fn exported(folder: &Workspace, name: &str) -> Record {
    Record::read(folder.read(name).as_bytes()).unwrap()
}

#[tokio::test]
async fn the_tutorial_leads_from_an_empty_folder_to_a_league() {
    let printed = Tutorial::new().follow(&Tutorial::section("docs/arena.md", "## Tutorial")).await;
    assert_eq!(printed.len(), 2);
}

#[tokio::test]
async fn a_series_gives_the_same_on_any_number_of_cores() {
    let (folder, rules) = (folder(), RULES.get("dice421").unwrap());
    let bots = [Level::Casual, Level::Random, Level::Strong];
    let in_turn = series(&bots, 30, 4, |seated, seed| rules.playout(seated, seed, false)).unwrap();
    let on = async |jobs| {
        selfplay(&folder, "dice421", "casual,random,strong", &format!("--matches 30 --seed 4 --jobs {jobs}")).await
    };
    let result = on(1).await;
    assert_eq!((&result["wins"], &result["actions"]), (&json!(in_turn.wins), &json!(in_turn.actions)));
    assert_eq!(on(5).await, result);
}

#[tokio::test]
async fn more_bots_than_seats_play_a_league_and_are_rated() {
    let (folder, bots) = (folder(), "exec:python3 bots.py idle,casual,random");
    let league = selfplay(&folder, "tactics", bots, "--matches 12 --option map=millbrook").await;
    let figures = |name| Vec::from_iter((0..3).map(|bot| league["bots"][bot][name].as_i64().unwrap()));
    assert_eq!(figures("played"), [8, 8, 8]);
    assert_eq!(league["bots"][1]["against"], json!([4.0, 0.0, 4.0]));
    let (ratings, margins) = (figures("rating"), figures("margin"));
    assert!(ratings[1] > ratings[2] && ratings[2] > ratings[0], "{ratings:?}");
    assert!(margins.iter().all(|margin| (100..600).contains(margin)), "{margins:?}");

    let pairs = selfplay(&folder, "dice421", "random,casual,strong", "--seats 2").await;
    assert_eq!((&pairs["matches"], &pairs["bots"][2]["played"]), (&json!(102), &json!(68)));
}

#[tokio::test]
async fn ratings_go_by_wins_and_not_by_who_is_left_for_last() {
    let result = selfplay(&folder(), "invasion", "strong,casual,random", "--matches 60 --seed 1").await;
    let rating = |bot: usize| result["bots"][bot]["rating"].as_i64().unwrap();
    assert!(rating(0) > rating(1) && rating(1) > rating(2), "{result}");
}

#[tokio::test]
async fn the_same_seed_gives_the_same_result() {
    let play = async |seed| {
        let arguments = ["selfplay", "dice421", "--bots", "casual,random", "--matches", "20", "--seed", seed, "--json"];
        let mut result = Finished::from(&mut warren(arguments)).await.json();
        result["seconds"].take();
        result
    };
    assert_eq!(play("1").await, play("1").await);
    assert_ne!(play("1").await, play("2").await);
}

#[tokio::test]
async fn an_exported_match_of_each_game_verifies_until_it_is_altered() {
    for info in RULES.iter().map(|rules| rules.info()) {
        let folder = tempfile::tempdir().unwrap();
        let bots = vec!["casual"; info.min_seats.into()].join(",");
        let mut export = warren(["selfplay", info.name, "--bots", &bots, "--matches", "1", "--json", "--export"]);
        Finished::from(export.arg(folder.path())).await.json();
        let file = folder.path().join(format!("{}-0001.json", info.name));
        let verify = async || Finished::from(warren(["verify", "--json"]).arg(&file)).await;
        assert_eq!(verify().await.json()["verified"], true);

        let record = Record::read(&std::fs::read(&file).unwrap()).unwrap();
        let mut cut_short = record.clone();
        cut_short.entries.pop();
        for altered in [forged(&record), cut_short] {
            std::fs::write(&file, serde_json::to_vec(&altered).unwrap()).unwrap();
            assert_eq!(verify().await.status, 2, "{}", info.name);
        }
    }
}
