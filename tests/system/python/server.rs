//! Bots of the package on a server: tables, invitations, tournaments, limits and mistakes.

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use warren_protocol::lobby::{CreateTable, GetTable, SeatPlan};
use warren_protocol::matches::Pace;
use warren_protocol::tournaments::{GetTournament, StartTournament, TournamentStage};
use warren_protocol::{Level, MatchId, TableId};
use warren_sdk::Client;
use warren_testkit::{eventually, free_port, soon};

use super::{PROBE, Running, SHORT_MATCHES, finished_matches, make_bot, set_up, starter_path};
use crate::harness::{Finished, bot, me, play_out, start_match, table};
use crate::tournaments::among_bots;

#[tokio::test]
async fn every_game_is_played_to_its_end() {
    let (server, package, _, rex) = set_up("").await;
    let ran = Finished::from(package.starter("tactics", &server, &rex).args(["--option", "max_rounds=3"])).await;
    assert!(finished_matches(&ran).len() == 1 && ran.stderr.is_empty(), "{ran:?}");
    for (game, option) in SHORT_MATCHES {
        let mut probe = package.program(PROBE, &server.url(), &rex);
        probe.env("GAME", game).args(["--option", option]);
        match game {
            "castles" => probe.args(["--option", "tick_ms=100"]),
            "invasion" => probe.args(["--against", "casual,casual"]),
            _ => &mut probe,
        };
        let ran = Finished::from(&mut probe).await;
        assert!(finished_matches(&ran).len() == 1 && ran.stdout.contains("thinking"), "{ran:?}");
        assert_eq!(ran.stderr, "");
    }
}

#[tokio::test]
async fn more_matches_than_a_connection_may_watch_are_taken_up_and_played() {
    let (server, package, _, rex) = set_up("").await;
    let client = Client::resume(&server.url(), &rex.token).await.unwrap();
    let mut left = Vec::new();
    for _ in 0..70 {
        let waiting = table("tactics", [me(), bot(Level::Random)], json!({"max_rounds": 1}));
        left.push(start_match(&client, &waiting).await.to_string());
    }
    let program = package.write("import warren\nwarren.run('tactics', lambda view: {'type': 'end'})");
    let mut command = package.program(&program, &server.url(), &rex);
    let ran = Finished::from(command.args(["--matches", "3", "--option", "max_rounds=1"])).await;
    let finished = finished_matches(&ran);
    assert!(finished.len() == 73 && left.iter().all(|id| finished.contains(&id.as_str())), "{ran:?}");
}

#[tokio::test]
async fn a_bot_slows_down_for_a_strict_server() {
    let (server, package, _, rex) = set_up("--set gateway.commands_per_second=10").await;
    let mut command = package.starter("tactics", &server, &rex);
    let ran = Finished::from(command.args(["--matches", "2", "--option", "max_rounds=1"])).await;
    assert!(finished_matches(&ran).len() == 2 && ran.stderr.is_empty(), "{ran:?}");
}

#[tokio::test]
async fn a_bot_that_stays_accepts_invitations_live_and_by_the_day() {
    let (server, package, ana, rex) = set_up("").await;
    let mut running = Running::start(package.starter("tactics", &server, &rex).arg("--stay"));
    let seats = || [SeatPlan::Invite { user: rex.bot.id.clone() }, me()];
    let other_game = ana.call(&table("dice421", seats(), json!({}))).await.unwrap().id;
    for pace in [Pace::Live, Pace::Daily { days: 1 }] {
        let invitation = CreateTable { pace, ..table("tactics", seats(), json!({"max_rounds": 1})) };
        let id = started(&ana, ana.call(&invitation).await.unwrap().id).await;
        play_out(&mut ana.watch(&id, None).await.unwrap(), Level::Casual).await;
        if pace == Pace::Live {
            assert_eq!(running.says("Place ").await, id.as_str());
        }
    }
    assert!(ana.call(&GetTable { table: other_game }).await.unwrap().started.is_none());
}

async fn started(host: &Client, table: TableId) -> MatchId {
    let look = async || host.call(&GetTable { table: table.clone() }).await.unwrap().started;
    eventually("the invitation to be accepted", || async { look().await.is_some() }).await;
    look().await.unwrap()
}

#[tokio::test]
async fn two_bots_answer_a_round_robin_and_a_league_to_the_end() {
    let (server, package, ana, rex) = set_up("").await;
    let pup = make_bot(&ana, "Pup").await;
    for round_days in [None, Some(1)] {
        let terms = json!({"name": "Cup", "game": "tactics", "system": "round-robin", "round_days": round_days,
            "options": {"max_rounds": 1}});
        let tournament = among_bots(&ana, terms, 1).await;
        let link = format!("{}/#/tournament/{tournament}", server.url());
        let mut entrants = [&rex, &pup]
            .map(|bot| Running::start(package.starter("tactics", &server, bot).args(["--tournament", &link])));
        for entrant in &mut entrants {
            entrant.says("In tournament ").await;
        }
        ana.call(&StartTournament { tournament: tournament.clone() }).await.unwrap();
        for mut entrant in entrants {
            assert_ne!(entrant.says("Place ").await, entrant.says("Place ").await);
            entrant.succeeds().await;
        }
        let over = ana.call(&GetTournament { tournament }).await.unwrap();
        assert!(over.about.stage == TournamentStage::Over && over.scores.iter().all(|score| score.played == 2));
    }
}

#[tokio::test]
async fn a_mistake_in_a_bot_is_told_once_and_its_match_waits_for_the_next_start() {
    let (server, package, _, rex) = set_up("").await;
    let mistakes = [
        ("view['nothing']", "KeyError: 'nothing'"),
        ("{'type': 'take-back'}", r#"The action {"type": "take-back"} was refused: "#),
        ("{'type': {'end'}}", "not JSON serializable"),
        ("None", "gave no action"),
    ];
    for (index, (choice, says)) in mistakes.into_iter().enumerate() {
        let program = package.write(&format!("import warren\nwarren.run('tactics', lambda view: {choice})"));
        let mut command = package.program(&program, &server.url(), &rex);
        command.args(["--matches", if index == 0 { "5" } else { "0" }, "--parallel", "1", "--option", "max_rounds=1"]);
        let ran = Finished::from(&mut command).await;
        assert!(ran.status == 1 && ran.stderr.matches(says).count() == 1, "{ran:?}");
    }
    let mended = Finished::from(package.starter("tactics", &server, &rex).args(["--matches", "0"])).await;
    assert_eq!(finished_matches(&mended).len(), 1);
}

#[tokio::test]
async fn a_wrong_command_line_gets_one_sentence() {
    let (server, package, ana, rex) = set_up("").await;
    let tactics = ana.call(&table("tactics", [me(), SeatPlan::Open], json!({}))).await.unwrap().id;
    let (nobody, token) = (format!("127.0.0.1:{}", free_port()), rex.token.as_str());
    for (token, flags, status, says) in [
        ("", ["--matches", "1"], 2, "set WARREN_TOKEN"),
        ("stale", ["--matches", "1"], 1, "not a valid token"),
        (token, ["--server", &nobody], 1, "No Warren server answers"),
        (token, ["--server", "amqp://localhost"], 2, "give an address such as"),
        (token, ["--against", "clever"], 2, "random, casual, strong or open"),
        (token, ["--option", "colour=red"], 1, "colour"),
        (token, ["--join", tactics.as_str()], 1, "that table is for tactics"),
    ] {
        let mut command = package.program(&starter_path("dice421"), &server.url(), &rex);
        let ran = Finished::from(command.env("WARREN_TOKEN", token).args(flags)).await;
        assert!(ran.status == status && ran.stderr.contains(says) && !ran.stderr.contains("Traceback"), "{ran:?}");
    }
}

#[tokio::test]
async fn no_table_waits_for_a_bot_that_has_gone() {
    let (server, package, ana, rex) = set_up("").await;
    let host = async || {
        let mut running = Running::start(package.starter("dice421", &server, &rex).args(["--against", "open"]));
        let table: TableId = running.says("At table ").await.parse().unwrap();
        (running, table)
    };
    let is_there = async |table: &TableId| ana.call(&GetTable { table: table.clone() }).await.is_ok();
    let (mut killed, first) = host().await;
    killed.child.kill().await.unwrap();
    assert!(is_there(&first).await);
    let (mut stopped, second) = host().await;
    assert!(!is_there(&first).await && is_there(&second).await);
    kill_process(Pid::from_raw(stopped.child.id().unwrap() as i32).unwrap(), Signal::TERM).unwrap();
    assert_eq!(soon("the bot's end", stopped.child.wait()).await.unwrap().code(), Some(130));
    assert!(!is_there(&second).await);
}

#[tokio::test]
async fn a_bot_that_comes_back_to_a_tournament_keeps_its_team() {
    let (server, package, ana, rex) = set_up("").await;
    let terms = json!({"name": "Cup", "game": "creatures", "system": "knockout", "options": {"brisk": true}});
    let tournament = among_bots(&ana, terms, 1).await;
    let program = package.write(
        "import warren\n\
        def choose(view, match):\n    \
            print('Team', *(it['name'] for it in view['sides'][str(match.seat)]['team'].values()), flush=True)\n    \
            return match.query({'type': 'choices'})['choices'][0]\n\
        warren.run('creatures', choose)",
    );
    std::fs::write(package.0.path().join("team.json"), r#"{"members": [{"species": "Pikachu"}]}"#).unwrap();
    let enter = async |flags: &[&str]| {
        let mut command = package.program(&program, &server.url(), &rex);
        let mut running = Running::start(command.args(["--tournament", tournament.as_str()]).args(flags));
        running.says("In tournament ").await;
        running
    };
    enter(&["--pick", "team.json"]).await.child.kill().await.unwrap();
    let mut again = enter(&[]).await;
    ana.call(&StartTournament { tournament: tournament.clone() }).await.unwrap();
    assert_eq!(again.line().await.unwrap(), "Team Pikachu");
}

#[tokio::test]
async fn an_address_without_a_scheme_is_encrypted_unless_it_is_this_machine() {
    let code = "from warren._command import socket_url as url; print(url('games.example'), url('localhost:80'))";
    let python = super::Package::install().await;
    let ran = Finished::from(python.offer_to(tokio::process::Command::new("python3")).args(["-c", code])).await;
    assert_eq!(ran.stdout.trim(), "wss://games.example/ws ws://localhost:80/ws", "{ran:?}");
}

#[tokio::test]
async fn a_bot_ends_though_frames_are_still_coming() {
    let (server, package, _, rex) = set_up("").await;
    let code = "
import asyncio, os, sys
from warren._command import socket_url
from warren._connection import Connection

async def end_amid_answers(steps):
    connection = Connection(socket_url(sys.argv[-1]), os.environ['WARREN_TOKEN'], lambda frame: None)
    tasks = [asyncio.create_task(it) for it in (connection.keep_open(), *map(connection.call, ['ping'] * 10))]
    await tasks[1]
    for _ in range(steps):
        await asyncio.sleep(0)

for steps in range(8):
    asyncio.run(end_amid_answers(steps))
print('ended')";
    let ran = Finished::from(&mut package.program(&package.write(code), &server.url(), &rex)).await;
    assert_eq!((ran.status, ran.stdout.trim()), (0, "ended"), "{ran:?}");
}
