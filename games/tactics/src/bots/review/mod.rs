//! How a finished match is reviewed. A choice is a whole turn, and the advice changes as little of it as it can.

mod outlook;
#[cfg(test)]
mod tests;
mod turn;

use warren_engine::Dice;
use warren_engine::review::{Advice, Choice, Effort, Reviewer};

use self::outlook::{foreseen, outlook};
use self::turn::Turn;
use super::reach::ReachCache;
use super::simulation::{OWN, Simulation, best};
use super::strong;
use crate::state::enemy;
use crate::{Action, Tactics, View};

pub(crate) const REVIEWER: Reviewer<Tactics> = Reviewer { chances, ends_choice: |_| false, judge };

/// With more troops than this on the map, no turn is judged.
const MAX_TROOPS: usize = 400;
/// With more troops or cells than these, only the next reply is looked at, and the advice is the strong bot's turn.
const SMALL_TROOPS: usize = 40;
const SMALL_CELLS: usize = 50 * 50;
/// How many troops may get other orders, before the advice is a new turn altogether.
const MAX_CHANGES: usize = 3;
/// The chance of winning that another order must add.
const MIN_GAIN: f32 = 0.01;
/// Advice with fewer changes is given if it gains this share of what the best does.
const NEARLY: f32 = 0.75;

fn chances(game: &Tactics) -> Vec<f32> {
    let view = game.whole_view();
    let (cache, waiting) = (ReachCache::new(&view), enemy(view.turn));
    let position = Simulation::new(&cache, &view, waiting);
    let chance = if is_small(&view) { outlook(&position) } else { outlook::standing(&position) };
    if waiting.0 == 0 { vec![chance, 1.0 - chance] } else { vec![1.0 - chance, chance] }
}

fn judge(Choice { seat, view, actions }: &Choice<Tactics>, effort: Effort, dice: &mut Dice) -> Option<Advice<Action>> {
    // A lesson has its own goal. In the last round it is life that counts, and there may be no reply.
    let has_other_goal = view.lesson.is_some() || view.limits.max_rounds == Some(view.round);
    if has_other_goal || view.troops.len() > MAX_TROOPS {
        return None;
    }
    let cache = ReachCache::new(view);
    let start = Simulation::new(&cache, view, *seat);
    let played = Turn::new(&start, turn::standing_orders(actions)?);
    let orders = strong::plan(&start, 0, dice);
    let bots = Turn::new(&start, orders.into_iter().flat_map(|order| start.actions(order)));
    if !is_small(view) {
        return Some(bots.advice(outlook(&bots.after) - outlook(&played.after)));
    }

    // Each has one more change than the last.
    let mut candidates: Vec<Turn> = Vec::new();
    while effort == Effort::Careful
        && candidates.len() < MAX_CHANGES
        && let Some(next) = improved(&start, candidates.last().unwrap_or(&played))
    {
        candidates.push(next);
    }
    candidates.push(bots);

    // A turn that was picked for its outlook may only have found a flaw in that, so its gain is measured further on.
    let seed = dice.roll(u32::MAX).into();
    let value = |turn: &Turn| foreseen(&turn.after, effort, seed);
    let before = value(&played);
    let gains: Vec<f32> = candidates.iter().map(|turn| value(turn) - before).collect();
    let most = gains.iter().copied().fold(0.0, f32::max);
    candidates.iter().zip(gains).find(|&(_, gain)| gain > NEARLY * most).map(|(turn, gain)| turn.advice(gain))
}

fn is_small(view: &View) -> bool {
    view.troops.len() <= SMALL_TROOPS && view.ground.rows.iter().map(String::len).sum::<usize>() <= SMALL_CELLS
}

/// The turn with other orders for the one troop that gains most by them.
fn improved<'a>(start: &Simulation<'a>, turn: &Turn<'a>) -> Option<Turn<'a>> {
    let variations = start.unspent(OWN).into_iter().flat_map(|unit| turn.variations(start, unit));
    let (better, chance) = best(variations.map(|turn| {
        let chance = outlook(&turn.after);
        (turn, chance)
    }))?;
    (chance >= outlook(&turn.after) + MIN_GAIN).then_some(better)
}
