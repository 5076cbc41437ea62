//! Three bots. None knows any move by name, so they play every generation.

mod evaluation;
mod guess;
mod policy;
mod simulation;
mod strong;

use warren_engine::{Dice, Level, Seat};

pub use self::evaluation::chance;
#[cfg(test)]
pub use self::policy::stages_raised;
pub use self::simulation::Simulations;
use crate::battle::Choice;
use crate::phase::Phase;
use crate::view::{MoveView, SideView, View};

/// How often, in percent, the casual bot uses any move rather than its hardest.
const ANY_MOVE_PERCENT: u32 = 25;

pub fn choose(level: Level, view: &View, seat: Seat, dice: &mut Dice) -> Option<Choice> {
    let side = view.sides.get(&seat)?;
    let considered = match level {
        Level::Random => None,
        Level::Casual if view.phase != Phase::Turn => None,
        Level::Casual => casual(side, dice),
        Level::Strong => strong::choose(view, seat, dice),
    };
    considered.or_else(|| dice.pick(&side.choices).copied())
}

/// Reads the hints on the screen and no further. It switches only when it can do no harm at all.
fn casual(side: &SideView, dice: &mut Dice) -> Option<Choice> {
    let works = |it: &MoveView| it.pp > 0 && it.forecast.is_some_and(|forecast| forecast.effectiveness > 0);
    let harm = |MoveView { card, forecast, .. }: &MoveView| {
        let damage = forecast.map_or(0, |hit| if card.hits.is_some() { hit.min.midpoint(hit.max) } else { hit.max });
        u32::from(damage) * u32::from(card.accuracy.unwrap_or(100)) / (1 + u32::from(card.charges))
    };
    let offered = |slot: u8| side.choices.contains(&Choice::Move { slot });
    let known = side.team.get(&side.active)?.moves.iter();
    let moves: Vec<_> = known.filter(|(slot, it)| offered(**slot) && works(it)).collect();
    let Some(hardest) = moves.iter().filter(|(_, it)| harm(it) > 0).max_by_key(|(_, it)| harm(it)) else {
        return side.choices.iter().copied().find(|choice| matches!(choice, Choice::Switch { .. }));
    };
    let (slot, _) = if dice.chance(ANY_MOVE_PERCENT) { dice.pick(&moves)? } else { hardest };
    Some(Choice::Move { slot: **slot })
}
