//! Every game to its end, in plain lines.

use warren_testkit::soon;

use super::{Home, Pipe};
use crate::harness::{Finished, PASSWORD, Server};

const OVER: &str = "The match is over";

#[tokio::test]
async fn tactics_takes_a_script_and_holds_each_order_until_its_turn() {
    let home = Home::new();
    let mut pipe = Pipe::start(&mut home.play(&format!("tactics me me {}", home.skirmish())));
    pipe.ask("map", "y 1: road 1 to 5.").await;
    pipe.ask("reach 7", "From 2,1 or 3,1: enemy 1 takes 80, and is destroyed; nothing comes back.").await;
    pipe.ask("# a comment\nmove 7 3,1\nattack 7 1\nend\nend\nattack 7 2", "The match is over: Player 1 wins.").await;

    pipe.ask("tactics strong map=millbrook max_rounds=2\nend\nwait 3\nend", OVER).await;
    assert!(pipe.has_heard("tank 3 waits.") && !pipe.has_heard("not your turn"));
    pipe.end().await;
}

#[tokio::test]
async fn an_option_chooses_invasions_board() {
    let home = Home::new();
    let mut pipe = Pipe::start(&mut home.play("invasion casual casual board=kesmere"));
    pipe.hear("Kesmere is dealt").await;
    pipe.end().await;
}

#[tokio::test]
async fn a_creatures_team_is_searched_for_imported_and_exported() {
    let (home, folder) = (Home::new(), tempfile::tempdir().unwrap());
    let [pasted, exported] = ["in.txt", "out.txt"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&pasted, "Sparky (Pikachu) (F) @ Light Ball\r\n- Body Slam\r\n\r\nGengar\r\n").unwrap();
    let mut pipe = Pipe::start(&mut home.play("creatures random team_size=1"));
    pipe.ask("find waterf", "Waterfall: Gyarados (b)").await;
    pipe.ask("find wsterfall", "Did you mean Waterfall?").await;
    pipe.ask(&format!("import {pasted}"), "in.txt:1: items are left out").await;
    pipe.hear("Gengar is left out. A team has at most 1 creature here.").await;
    pipe.ask(&format!("export {exported}"), "Wrote ").await;
    assert_eq!(std::fs::read_to_string(&exported).unwrap(), "Pikachu (F)\nAbility: Static\n- Body Slam\n");
    pipe.ask(&format!("export {pasted}"), "exists").await;
    pipe.ask("done", "1: Body Slam").await;
    pipe.end().await;
}

#[tokio::test]
async fn creatures_is_played_with_keys_or_names() {
    let home = Home::new();
    let mut pipe = Pipe::start(&mut home.play("creatures random team_size=2"));
    pipe.hear("a: Pikachu, Electric").await;
    pipe.ask("team aa", "A creature may be in a team only once.").await;
    pipe.ask("trainer Ana\nteam ab", "1: Thunderbolt, Electric, special, accuracy 100%, 15 of 15 PP").await;
    pipe.ask("about static", "Static: ").await;
    pipe.ask("use thunderbelt", "Did you mean Thunderbolt?").await;
    pipe.ask("switch gya", "Ana switches to Gyarados.").await;
    while !pipe.has_heard(OVER) {
        if pipe.next().await == "Ana, choose:" {
            pipe.send("1").await;
        }
    }
    assert!(pipe.has_heard(" uses "));
    pipe.end().await;
}

#[tokio::test]
async fn dice_are_kept_by_their_faces() {
    let home = Home::new();
    let mut pipe = Pipe::start(&mut home.play("421"));
    pipe.ask("clocks off\nkeep 4", "Roll first.").await;
    let mut rolled = String::new();
    pipe.send("roll").await;
    let mut kept = None;
    while !pipe.has_heard(OVER) {
        let line = pipe.next().await;
        if let Some((_, dice)) = line.split_once(" rolls ").filter(|_| line.starts_with("Guest")) {
            rolled = dice[..5].to_owned();
            assert!(kept.take().is_none_or(|face| rolled.contains(face)), "{line}");
        } else if line.contains("keep FACES") {
            kept = rolled.chars().last();
            pipe.ask(&format!("odds {0}\nkeep {0}", &rolled[4..]), "% for 421").await;
        } else if line.contains("Type roll") {
            pipe.send("roll").await;
        }
    }
    assert!(pipe.has_heard(" from the pot"));
    pipe.end().await;
}

#[tokio::test]
async fn invasion_is_played_by_the_names_of_territories() {
    let home = Home::new();
    let mut pipe = Pipe::start(&mut home.play("invasion random random round_limit=1"));
    let colours = pipe.ask("clocks off", "type colour and one of").await;
    let colour = colours.trim_end_matches('.').rsplit(' ').next().unwrap();
    pipe.ask(&format!("colour {colour}"), "or spread").await;
    pipe.ask("place Atlantis 2", r#"There is no territory "Atlantis"."#).await;
    pipe.ask("spread", "Round 1: Guest").await;

    let front = pipe.ask("front", " faces ").await;
    let name = |text: &str| text.split(|c: char| c.is_ascii_digit()).next().unwrap().trim().to_owned();
    let (from, to) = front.split_once(" faces ").map(|(own, enemies)| (name(own), name(enemies))).unwrap();
    pipe.ask(&format!("place {from}\nmoves {from}"), "% to fall.").await;
    pipe.ask(&format!("attack {from} {to} 1"), &format!("{from} attacks {to}, ")).await;
    pipe.ask("end", OVER).await;
    pipe.end().await;
}

#[tokio::test]
async fn castles_takes_orders_while_time_runs() {
    let home = Home::new();
    // The truce keeps the bot from ending the match first, and two rows give every zone a neighbour by its number.
    let options = "tick_ms=50 columns=10 rows=2 numbers.truce_ticks=5000 numbers.tick_limit=5000 numbers.castle_work=5 numbers.castle_cost=1";
    let mut pipe = Pipe::start(&mut home.play(&format!("castles random {options}")));
    let zone = pipe.hear("in the ground").await[..2].to_owned();
    let next = format!("{}{}", &zone[..1], if zone.ends_with('1') { 2 } else { 1 });
    pipe.hear("the castle stands").await;
    pipe.hear("1 wood, 1 gold and 1 iron mined").await;
    pipe.ask(&format!("train {zone} worker"), "trains 1 worker.").await;
    pipe.ask(&format!("move {zone} {next} 2 dragons"), r#"There is no kind of person or resource "dragons"."#).await;
    pipe.ask(&format!("move {zone} to {next} attacker"), &format!("{zone}: 1 attacker will leave for {next}.")).await;

    pipe.ask("costs", "A worker costs ").await;
    pipe.ask("resign", "Random bot wins by resignation").await;
    pipe.ask("castles tick_ms=20 numbers.tick_limit=10", "at the limit").await;
    pipe.end().await;
}

#[tokio::test]
async fn two_players_register_meet_at_a_rated_table_and_reach_the_leaderboard() {
    let (server, homes) = (Server::embedded().await, [Home::new(), Home::new()]);
    let [mut ana, mut bo] = homes.each_ref().map(|home| Pipe::start(&mut home.play(&server.url())));
    ana.ask(&format!("register Ana Sol\n{PASSWORD}\nsomething else"), "The two passwords differ.").await;
    ana.ask(&format!("register Ana Sol\n{PASSWORD}\n{PASSWORD}"), "You are Ana Sol.").await;
    bo.ask(&format!("register Bo\n{PASSWORD}\n{PASSWORD}"), "You are Bo.").await;
    bo.ask("logout\nlogin Bo\nwrong", "The nickname or the password is wrong.").await;
    bo.ask(&format!("login Bo\n{PASSWORD}\n421 \"@Ana Sol\" rated"), "Waiting for Ana Sol.").await;
    ana.hear("Bo invites you to 421").await;
    ana.ask("tables", "1. 421 at Bo's table, rated: you are invited").await;
    ana.ask("join 1\nsay good luck", "Ana Sol says: good luck").await;
    bo.hear("Ana Sol says: good luck").await;
    assert!(!bo.has_heard(PASSWORD));
    // Otherwise the match would be void.
    ana.send("roll").await;
    bo.send("roll").await;
    while !(bo.has_heard("Bo rolls") && bo.has_heard("Ana Sol rolls")) {
        bo.next().await;
    }
    bo.end().await;

    let mut bo = Pipe::start(&mut homes[1].play(&format!("--server {} resume", server.url())));
    bo.ask("resign", "Ana Sol wins by resignation").await;
    ana.hear("1. Ana Sol: ").await;
    let counted = async { while ana.ask("leaderboard 421", "421:").await.contains("no rated match") {} };
    soon("the match to be counted", counted).await;
    ana.hear("1. Ana Sol: 8 points, rating 1105, won 1 of 1").await;
}

#[tokio::test]
async fn a_first_command_that_is_wrong_is_bad_input() {
    let home = Home::new();
    std::fs::write(home.path().join("bad.map"), "1,1;gras").unwrap();
    for (words, cause) in [
        ("tactis", "Did you mean tactics?"),
        ("tactics hard", r#""hard" is no seat"#),
        ("tactics open", "Nobody else can reach this private server"),
        ("tactics map=none.map", "none.map: "),
        ("tactics map=bad.map", "bad.map:1"),
        ("invasion rounds=3", "round_limit"),
        ("join 3", "Give a table's link"),
        ("--server ftp://127.0.0.1", "starts with http://"),
        ("--web --server http://127.0.0.1", "needs an amqp:// server"),
    ] {
        let ran = Finished::from(&mut home.play(words)).await;
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{words}: {ran:?}");
    }
}
