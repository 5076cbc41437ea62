//! Bots of the package in `warren selfplay`.

use serde_json::json;

use super::{PROBE, Package, SHORT_MATCHES, starter_path};
use crate::harness::{Finished, warren};

/// Plays a program, as the first bot, against `others`.
async fn series(package: &Package, game: &str, program: &str, others: &str, flags: &[&str]) -> Finished {
    let bots = format!("exec:python3 '{program}',{others}");
    let mut command = package.offer_to(warren(["selfplay", game, "--bots", &bots, "--seed", "1", "--json"]));
    Finished::from(command.args(["--timeout", "100"]).args(flags).env("GAME", game)).await
}

#[tokio::test]
async fn each_starter_clearly_beats_the_random_bot() {
    let package = Package::install().await;
    for game in ["tactics", "dice421"] {
        let result = series(&package, game, &starter_path(game), "random", &["--matches", "40"]).await.json();
        assert!(result["forfeits"] == json!([]) && result["wins"][0].as_u64() >= Some(30), "{game}: {result}");
    }
}

#[tokio::test]
async fn a_bot_that_prints_and_asks_plays_the_other_games() {
    let package = Package::install().await;
    for (game, option) in SHORT_MATCHES {
        let others = if game == "invasion" { "casual,casual" } else { "casual" };
        let ran = series(&package, game, PROBE, others, &["--matches", "2", "--option", option]).await;
        assert_eq!(ran.json()["forfeits"], json!([]), "{game}: {}", ran.stderr);
        assert!(["loading", "thinking", "below Python"].iter().all(|it| ran.stderr.contains(it)), "{}", ran.stderr);
    }
}

#[tokio::test]
async fn the_seed_fixes_a_bots_random_numbers_in_each_match() {
    let package = Package::install().await;
    let draws = async || {
        let flags = ["--matches", "2", "--jobs", "1", "--option", "team_size=1"];
        let ran = series(&package, "creatures", PROBE, "casual", &flags).await;
        ran.stderr.lines().filter(|line| line.starts_with("drew ")).map(str::to_owned).collect::<Vec<_>>()
    };
    let (first, second) = (draws().await, draws().await);
    assert!(first == second && first.len() == 2 && first[0] != first[1], "{first:?} {second:?}");
}

#[tokio::test]
async fn a_mistake_in_a_bot_is_named_and_loses_each_match() {
    let package = Package::install().await;
    for (call, says) in [
        ("run('dice421', lambda view: view['nothing'])", "KeyError: 'nothing'"),
        ("run('dice421', lambda view: 'roll')", "It returned 'roll'"),
        ("run('dice421', lambda view: None)", "gave no action"),
        ("Match", "warren.run was never called"),
        ("run('tactics', print)", "This bot plays tactics, not dice421."),
    ] {
        let program = package.write(&format!("import warren\nwarren.{call}"));
        let ran = series(&package, "dice421", &program, "random", &["--matches", "2"]).await;
        assert_eq!(ran.json()["wins"], json!([0, 2]));
        assert!(ran.stderr.contains(says) || ran.stdout.contains(says), "{ran:?}");
    }
}

#[tokio::test]
async fn the_arena_loads_no_network_code() {
    let package = Package::install().await;
    let code = "import sys, warren\nwarren.run('tactics', lambda view: {'type': 'end'})\n\
        print('loaded', {'asyncio', 'websockets', 'pika'} & set(sys.modules))";
    let ran = series(&package, "tactics", &package.write(code), "casual", &["--matches", "1"]).await;
    assert!(ran.stderr.contains("loaded set()"), "{ran:?}");
}
