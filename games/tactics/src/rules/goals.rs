//! The further ways in which a lesson ends. A rout ends it as it does any match.

use warren_engine::Seat;

use super::{Step, finish};
use crate::state::enemy;
use crate::{Goal, Lesson, Position, Verdict};

fn has_goal(step: &Step, seat: Seat, goal: Goal) -> bool {
    seat == Lesson::LEARNER && step.lesson.as_ref().is_some_and(|lesson| lesson.goal == goal)
}

pub(super) fn after_move(step: &mut Step, seat: Seat, at: Position) {
    if has_goal(step, seat, Goal::Reach { at }) {
        finish(step, Some(seat), Verdict::GoalMet);
    }
}

pub(super) fn after_loss(step: &mut Step, seat: Seat) {
    if has_goal(step, seat, Goal::RoutWithoutLoss) {
        miss(step);
    }
}

pub(super) fn miss(step: &mut Step) {
    finish(step, Some(enemy(Lesson::LEARNER)), Verdict::GoalMissed);
}
