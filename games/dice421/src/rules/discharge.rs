//! The discharge: up to three throws each, and the best gives to the worst.

use warren_engine::{Ending, Seat};

use super::{Step, begin_game, ties};
use crate::options::MAX_DISCHARGE_ROUNDS;
use crate::{Cause, Event, Payment, Phase, Purpose, Verdict};

pub fn begin(step: &mut Step) {
    step.emit(Event::RoundBegan { phase: Phase::Discharge, round: 1 });
    let everyone = step.present().collect();
    let seat = ties::toss(step, Purpose::Start, everyone);
    step.emit(Event::TurnBegan { seat, throws: None });
}

pub fn settle(step: &mut Step) {
    let mut hands = ties::hands(step);
    let best = ties::best(step, &hands);
    let Some(combination) = step.round.hand(best).map(|hand| hand.combination) else { return };
    hands.retain(|hand| hand.seat != best);
    let worst = ties::worst(step, &hands);
    step.emit(Event::Judged(Verdict { best, worst, combination }));
    let tokens = combination.tokens.min(step.tokens(best));
    if tokens > 0 {
        step.emit(Event::Paid(Payment { from: Some(best), to: worst, tokens, cause: Cause::Lost }));
    }

    let winners: Vec<Seat> = step.present().filter(|&seat| step.tokens(seat) == 0).collect();
    if !winners.is_empty() {
        win(step, winners);
    } else if step.round.number >= MAX_DISCHARGE_ROUNDS {
        step.emit(Event::Ended { ending: Ending::Limit });
    } else {
        step.emit(Event::RoundBegan { phase: Phase::Discharge, round: step.round.number + 1 });
        step.emit(Event::TurnBegan { seat: worst, throws: None });
    }
}

fn win(step: &mut Step, seats: Vec<Seat>) {
    step.emit(Event::GameWon { seats });
    if step.players.iter().any(|player| player.wins >= step.options.wins) {
        step.emit(Event::Ended { ending: Ending::Goal });
    } else {
        begin_game(step);
    }
}
