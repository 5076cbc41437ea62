//! The strong bot tries each choice in simulated battles, and takes the one that leaves it furthest ahead.

use warren_engine::{Dice, Seat};

use super::guess::guess_battle;
use super::{Simulations, policy};
use crate::battle::Choice;
use crate::phase::Phase;
use crate::rules::IDLE_TURNS;
use crate::view::View;

/// The trials of each round: about 170 simulations for nine choices.
const ROUNDS: &[u64] = &[6, 12, 18];

/// The cost of any move but the one that the rules of thumb give, which so wins where only luck tells them apart. A
/// creature's full HP is 1.
const UNUSUAL_MOVE: f32 = 0.05;

pub fn choose(view: &View, seat: Seat, dice: &mut Dice) -> Option<Choice> {
    let battle = guess_battle(view, seat, dice)?;
    let usual = policy::moves(&view.generation, &battle, [true; 2])[seat.index()];
    let idle = f32::from(IDLE_TURNS.saturating_sub(view.turns_left));
    let cost = |choice| match choice {
        _ if view.phase != Phase::Turn || choice == usual => 0.0,
        Choice::Move { .. } => UNUSUAL_MOVE,
        // It wants a clear gain, and more for each turn since HP last changed, so that two bots do not dodge for ever.
        Choice::Switch { .. } => 2.0 * Simulations::handicap(view, choice) * (1.0 + idle),
    };
    Simulations::new(view, seat, dice).best(&battle.choices(&view.generation, seat), ROUNDS, cost)
}
