//! Ending a turn, and the limits that end a match with it.

use std::cmp::Ordering;

use warren_engine::Seat;

use super::{Step, finish, goals};
use crate::state::enemy;
use crate::{Event, Verdict};

pub(super) fn end(step: &mut Step) {
    let seat = enemy(step.turn.seat);
    let round = step.turn.round.saturating_add(u32::from(seat == step.first));
    if step.limits.max_rounds.is_some_and(|most| round > most) {
        judge(step, Verdict::RoundLimit);
    } else if step.limits.quiet_rounds.is_some_and(|most| step.quiet_rounds(step.turn.number) >= most) {
        judge(step, Verdict::Quiet);
    } else {
        step.emit(Event::TurnStarted { seat, round });
    }
}

fn judge(step: &mut Step, verdict: Verdict) {
    if step.lesson.is_some() {
        return goals::miss(step);
    }
    let winner = match step.total_life(Seat(0)).cmp(&step.total_life(Seat(1))) {
        Ordering::Greater => Some(Seat(0)),
        Ordering::Less => Some(Seat(1)),
        Ordering::Equal => None,
    };
    finish(step, winner, verdict);
}
