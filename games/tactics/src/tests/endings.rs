use warren_engine::refusal::{MATCH_OVER, NOT_YOUR_TURN};
use warren_engine::{Ending, Input};

use super::*;
use crate::Limits;
use crate::refusal::*;

fn duel(limits: Limits) -> Table<Tactics> {
    start(Setup { limits, ..setup("===", "1,1,1;tank", "3,1,1;tank") })
}

fn pass(table: &mut Table<Tactics>, turns: u32) {
    for _ in 0..turns {
        table.act(table.turn.seat.0, Action::End);
    }
}

fn result(table: &Table<Tactics>) -> (Ending, Vec<Seat>) {
    (table.standings().ending, table.standings().winners())
}

#[test]
fn a_player_with_no_troops_has_lost() {
    let mut table = start(setup("==", "1,1,1;tank", "2,1,1;mech"));
    table.act(0, hit(1, 1));
    assert_eq!(result(&table), (Ending::Goal, vec![Seat(0)]));
    let stats = &table.standings().seats[0].stats;
    assert_eq!((stats["damage-dealt"], stats["best-blow"], stats["troops-destroyed"]), (50, 80, 1));
    assert!(table.refuse(0, Action::End).is(MATCH_OVER));
}

#[test]
fn a_counter_attack_can_win() {
    let mut table = start(setup("==", "1,1,1;infantry", "2,1,1;megatank"));
    table.act(0, hit(1, 1));
    assert_eq!(result(&table), (Ending::Goal, vec![Seat(1)]));
}

#[test]
fn leaving_is_a_loss_in_anyones_turn() {
    let mut table = duel(Limits::default());
    table.put(Input::Leave(Seat(1)));
    assert_eq!(result(&table), (Ending::Resignation, vec![Seat(0)]));
}

#[test]
fn one_clock_runs_for_a_whole_turn_and_then_ends_it() {
    let mut table = duel(Limits { turn_seconds: Some(30), ..Limits::default() });
    let prompt = table.status().prompt(Seat(0));
    assert_eq!(prompt.unwrap().clock_ms, Some(30_000));
    table.act(0, go(1, 2, 1));
    assert_eq!(table.status().prompt(Seat(0)), prompt);
    table.put(Input::TimeUp(Seat(0)));
    assert!(table.refuse(0, wait(1)).is(NOT_YOUR_TURN));
}

#[test]
fn after_the_last_round_more_life_wins_whoever_began() {
    for first in [0, 1] {
        let limits = Limits { max_rounds: Some(2), ..Limits::default() };
        let mut table = start(Setup { limits, first: Seat(first), ..setup("===", "1,1,1;tank", "3,1,1;megatank") });
        pass(&mut table, 4);
        assert_eq!(result(&table), (Ending::Limit, vec![Seat(1)]));
    }
}

#[test]
fn quiet_rounds_are_counted_from_the_last_damage() {
    let limits = Limits { quiet_rounds: Some(30), ..Limits::default() };
    let mut table = duel(limits);
    pass(&mut table, 60);
    assert_eq!(result(&table), (Ending::Limit, vec![]));

    let mut table = duel(limits);
    pass(&mut table, 59);
    table.act(1, hit(1, 1));
    pass(&mut table, 61);
    assert_eq!(result(&table), (Ending::Limit, vec![Seat(1)]));

    let mut table = duel(Limits::default());
    pass(&mut table, 200);
    assert_eq!(table.turn.round, 101);
}

#[test]
fn a_draw_needs_both_players() {
    for answer in [Action::AcceptDraw, Action::OfferDraw] {
        let mut table = duel(Limits::default());
        assert!(table.refuse(0, Action::AcceptDraw).is(NO_OFFER));
        table.act(1, Action::OfferDraw);
        assert!(table.refuse(1, Action::AcceptDraw).is(NO_OFFER));
        table.act(0, answer);
        assert_eq!(result(&table), (Ending::Agreement, vec![]));
    }
}

#[test]
fn an_offer_is_made_once_a_turn_and_lapses_when_the_other_player_ends_one() {
    let mut table = duel(Limits::default());
    table.act(0, Action::OfferDraw);
    table.act(1, Action::DeclineDraw);
    assert!(table.refuse(0, Action::OfferDraw).is(ALREADY_OFFERED));
    pass(&mut table, 2);
    table.act(0, Action::OfferDraw);
    pass(&mut table, 1);
    assert_eq!(table.draw_offer, Some(Seat(0)));
    pass(&mut table, 1);
    assert!(table.refuse(1, Action::AcceptDraw).is(NO_OFFER));
}
