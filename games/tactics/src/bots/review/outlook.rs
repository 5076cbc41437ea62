//! The chance of winning for the side that has just ended its turn.

use warren_engine::review::Effort;
use warren_engine::{Dice, Seed};

use crate::bots::simulation::Simulation;
use crate::bots::strong;

/// The odds of winning are the ratio of the armies' worth to this power.
const STEEPNESS: i32 = 4;
/// How many turns the bots draft when they play a position on.
const DRAFTS: usize = 10;

/// By the armies' worth as it is.
pub(super) fn standing(position: &Simulation) -> f32 {
    chance(position.strengths(), 0.0)
}

/// After the attacks that pay in the enemy's reply, and in the answer to that.
pub(super) fn outlook(position: &Simulation) -> f32 {
    chance(position.strengths(), strong::exchange(&mut position.clone()))
}

/// Halfway between the outlook now and after the strong bot has played a turn for each side. Either alone is too easily
/// misled. One seed gives every position the same dice.
pub(super) fn foreseen(position: &Simulation, effort: Effort, seed: u64) -> f32 {
    let tries = if effort == Effort::Careful { 12 } else { 2 };
    let play_on = |number| {
        let (mut position, mut dice) = (position.clone(), Dice::new(Seed::from_number(seed), number));
        for _ in 0..2 {
            position.change_sides();
            strong::best_of(DRAFTS, &position, 0, &mut dice).into_iter().for_each(|order| position.play(order));
        }
        outlook(&position)
    };
    outlook(position).midpoint((0..tries).map(play_on).sum::<f32>() / tries as f32)
}

/// `gain` is what is about to be added to the lead, by one side's losses.
fn chance([own, theirs]: [f32; 2], gain: f32) -> f32 {
    let [own, theirs] = [own + gain.min(0.0), theirs - gain.max(0.0)].map(|worth| worth.max(0.0).powi(STEEPNESS));
    if own + theirs > 0.0 { own / (own + theirs) } else { 0.5 }
}
