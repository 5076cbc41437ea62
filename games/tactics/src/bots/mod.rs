//! The computer's players. Each plans a whole turn on a light copy of the match, made from the view.

mod lesson;
mod reach;
pub(crate) mod review;
mod simple;
mod simulation;
mod strong;

use warren_engine::{Dice, Level, Seat};

use self::reach::ReachCache;
use self::simulation::Simulation;
use crate::state::enemy;
use crate::{Action, Lesson, View};

/// A bot takes a draw when its army is worth less than this share of the enemy's.
const HOPELESS: f32 = 0.6;
/// Or when it is not ahead, and nothing has happened for this many rounds.
const STALEMATE_ROUNDS: u32 = 10;

pub(crate) fn plan(level: Level, view: &View, seat: Seat, dice: &mut Dice) -> Vec<Action> {
    if view.ground.check().is_err() {
        return vec![Action::End];
    }
    let cache = ReachCache::new(view);
    let simulation = Simulation::new(&cache, view, seat);
    let mut actions = Vec::new();
    if view.draw_offer == Some(enemy(seat)) {
        let share = if view.quiet_rounds >= STALEMATE_ROUNDS { 1.0 } else { HOPELESS };
        let [own, theirs] = simulation.strengths();
        if own <= share * theirs {
            return vec![Action::AcceptDraw];
        }
        actions.push(Action::DeclineDraw);
    }
    let orders = match (&view.lesson, level) {
        (Some(lesson), _) if seat != Lesson::LEARNER => lesson::plan(simulation.clone(), lesson.opponent),
        (_, Level::Random) => simple::random(simulation.clone(), dice),
        (_, Level::Casual) => simple::casual(simulation.clone(), dice),
        (_, Level::Strong) => strong::plan(&simulation, view.quiet_rounds, dice),
    };
    actions.extend(orders.into_iter().flat_map(|order| simulation.actions(order)));
    actions.push(Action::End);
    actions
}
