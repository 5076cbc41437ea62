//! Each rule with scripted dice, then the game as a whole.

mod by_the_day;
mod charge;
mod discharge;
mod figures;
mod review;
mod whole;

use warren_engine::testing::Table;
use warren_engine::{Game, Input, Seat};

use crate::*;

type Match = Table<Dice421>;

fn charging(seats: u8) -> Match {
    Table::start(Setup { options: Options::default(), by_the_day: false }, seats, [])
}

/// The first discharge round, with these holdings, for seat 0 to start.
fn discharging(options: Options, tokens: &[u8]) -> Match {
    let mut table: Match = Table::start(Setup { options, by_the_day: false }, tokens.len() as u8, []);
    for (to, &tokens) in table.seats().zip(tokens) {
        table.game.apply(&Event::Paid(Payment { from: None, to, tokens, cause: Cause::Lost }));
    }
    table.game.apply(&Event::RoundBegan { phase: Phase::Discharge, round: 1 });
    table.game.apply(&Event::TurnBegan { seat: Seat(0), throws: None });
    table
}

fn active(table: &Match) -> u8 {
    table.status().prompts()[0].seat.0
}

/// The active player rolls. Each digit is a die; those after the third go to tie-breaks.
fn roll(table: &mut Match, digits: &str) -> Vec<Event> {
    let seat = active(table);
    table.rolling(digits.chars().filter_map(|digit| digit.to_digit(10))).act(seat, Action::Roll)
}

/// A round of one throw each; a starter who could go on stands.
fn round(table: &mut Match, rolls: &[&str]) -> Vec<Event> {
    let mut events = Vec::new();
    for digits in rolls {
        events.extend(roll(table, digits));
        if let Some(turn) = TurnView::of(table).filter(|turn| turn.may_stand) {
            events.extend(table.put(Input::Act(turn.seat, Action::Stand)));
        }
    }
    events
}

fn holdings(table: &Match) -> Vec<u8> {
    table.players.iter().map(|player| player.tokens).collect()
}

fn places(table: &Match) -> Vec<u8> {
    table.standings().seats.iter().map(|seat| seat.place).collect()
}

/// What each tie-break was for, and who rolled in it.
fn tie_breaks(events: &[Event]) -> Vec<(Purpose, Vec<u8>)> {
    let summary = |event: &Event| match event {
        Event::TieBroken(tie) => Some((tie.purpose, tie.tosses.iter().map(|toss| toss.seat.0).collect())),
        _ => None,
    };
    events.iter().filter_map(summary).collect()
}
