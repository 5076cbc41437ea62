//! Tactics on the whole screen.

use serde_json::json;
use warren_engine::Level;
use warren_protocol::lobby::{GetTable, SeatPlan};
use warren_testkit::soon;

use super::tty::{CTRL_C, DOWN, ENTER, LEFT, RIGHT};
use super::{Home, Tty};
use crate::harness::{Server, guest, me, play_out, table};

#[tokio::test]
async fn a_match_is_played_to_its_end_by_cursor_and_by_typed_orders() {
    let home = Home::new();
    let mut tty = Tty::start(&home.play(&format!("tactics me me {}", home.skirmish())));
    tty.see("Player 1 to play").await;
    tty.enter("atack 7 1");
    tty.see("did you mean attack?").await;
    tty.enter("attack 7 2");
    tty.see("has a range of 2, and its target is 4 away").await;

    tty.press(&[ENTER, RIGHT, ENTER].concat());
    tty.see("tank 7 moves from 1,1 to 2,1").await;
    tty.enter("undo");
    tty.see("goes back to 1,1").await;
    tty.press("\t");
    tty.see("attack from 2,1").await;
    tty.see("deals 80: destroyed").await;
    tty.press(ENTER);
    tty.see("Player 2 · life 50").await;
    tty.enter("end");

    tty.see("Player 2 to play").await;
    tty.enter("move 2 3,1");
    tty.enter("attack 2 7");
    tty.see("tank 7, life 120 of 150").await;
    tty.see("The match is over: Player 1 wins.").await;
    tty.enter("rematch");
    tty.see("Player 1 to play").await;
    tty.enter("quit");
    tty.ends_cleanly().await;
}

#[tokio::test]
async fn a_match_against_the_computer_is_still_there_next_time() {
    let home = Home::new();
    let mut tty = Tty::start(&home.play(""));
    tty.see("against ‹ the casual bot ›").await;
    tty.press(&[LEFT, RIGHT, RIGHT, ENTER].concat());
    tty.see("Strong bot").await;
    tty.enter("end");
    tty.see("Round 2 ·").await;
    tty.press(CTRL_C);
    tty.ends_cleanly().await;

    let mut tty = Tty::start(&home.play(""));
    tty.see("Strong bot: your turn").await;
    tty.press(&(DOWN.repeat(5) + ENTER));
    tty.see("Round 2 ·").await;
    tty.see("Strong bot's").await;
    for (columns, rows, sign) in [(30, 8, "Make the window"), (60, 20, "Round 2 ·"), (1, 1, ""), (200, 60, "Round 2 ·")]
    {
        tty.resize(columns, rows);
        tty.see(sign).await;
    }
    tty.enter("resign");
    tty.see("Strong bot wins by resignation").await;
}

#[tokio::test]
async fn a_lesson_shows_its_goal_and_its_result() {
    let home = Home::new();
    let mut tty = Tty::start(&home.play("tactics lesson=moving"));
    tty.see("Goal: reach the flag at 8,5. Par is 3 turns.").await;
    for (round, to) in [(2, "3,3"), (3, "7,3")] {
        tty.enter(&format!("move 1 {to}"));
        tty.enter("end");
        tty.see(&format!("Round {round} of")).await;
    }
    tty.enter("move 1 8,5");
    tty.see("Lesson passed in 3 turns; par is 3.").await;
}

#[tokio::test]
async fn a_table_is_joined_and_played_over_amqp() {
    let (server, home) = (Server::cluster(&[""]).await, Home::new());
    let mut tty = Tty::start(&home.play(&server.amqp_url()));
    tty.see("not logged in · amqp://127.0.0.1").await;
    let (host, login) = guest(&server.url()).await;
    let table =
        host.call(&table("tactics", [SeatPlan::Open, me()], json!({"map": "millbrook", "max_rounds": 1}))).await;
    tty.see(&format!("Tactics at {}'s table: 1 open seat", login.user.name)).await;
    tty.enter("join 1");
    tty.see("Your turn").await;
    tty.enter("move 3 4,5");
    tty.enter("end");
    tty.see(&format!("Waiting for {}", login.user.name)).await;

    let started = host.call(&GetTable { table: table.unwrap().id }).await.unwrap().started;
    let mut watcher = soon("the match", host.watch(&started.unwrap(), None)).await.unwrap();
    assert_eq!(watcher.view["troops"]["0:3"]["at"], json!({"x": 4, "y": 5}));
    play_out(&mut watcher, Level::Casual).await;
    tty.see("The match is over").await;
}
