//! The charge: one throw each, and the worst takes from the pot.

use warren_engine::Seat;

use super::{Step, discharge, ties, turn};
use crate::options::NENETTE_TOKENS;
use crate::{Cause, Event, Kind, Payment, Phase, Verdict};

pub fn begin_round(step: &mut Step, round: u16) {
    step.emit(Event::RoundBegan { phase: Phase::Charge, round });
    turn::pass(step, Seat(0), Some(1));
}

pub fn settle(step: &mut Step) {
    let hands = ties::hands(step);
    let worst = ties::worst(step, &hands);
    let others = hands.iter().filter(|hand| hand.seat != worst);
    let Some(best) = others.min_by_key(|hand| hand.combination.rank) else { return };
    step.emit(Event::Judged(Verdict { best: best.seat, worst, combination: best.combination }));
    for hand in hands.iter().filter(|hand| hand.combination.kind == Kind::Nenette) {
        take(step, hand.seat, NENETTE_TOKENS, Cause::Nenette);
    }
    take(step, worst, best.combination.tokens, Cause::Lost);
    if step.pot == 0 {
        discharge::begin(step);
    } else {
        begin_round(step, step.round.number + 1);
    }
}

fn take(step: &mut Step, to: Seat, due: u8, cause: Cause) {
    let tokens = due.min(step.pot);
    if tokens > 0 {
        step.emit(Event::Paid(Payment { from: None, to, tokens, cause }));
    }
}
