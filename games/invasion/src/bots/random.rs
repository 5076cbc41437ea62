//! The bot that does anything legal.

use warren_engine::{Dice, Seat};

use crate::combat::{MAX_ATTACK, MAX_DEFENCE};
use crate::position::Position;
use crate::{Action, Battle, Phase, Set};

pub(super) fn one_of<T: Copy>(things: impl Iterator<Item = T>, dice: &mut Dice) -> Option<T> {
    dice.pick(&things.collect::<Vec<_>>()).copied()
}

pub(super) fn action(
    position: Position<'_>,
    phase: Phase,
    battle: Option<Battle>,
    seat: Seat,
    reserve: u32,
    dice: &mut Dice,
) -> Option<Action> {
    match phase {
        Phase::Placement | Phase::Reinforce if dice.chance(5) => Some(Action::Spread),
        Phase::Placement | Phase::Reinforce => {
            Some(Action::Place { territory: one_of(position.held_by(seat), dice)?, armies: dice.roll(reserve) })
        }
        Phase::Attack => {
            let action = if dice.chance(75) { attack(position, seat, dice) } else { None };
            action.or_else(|| fortify(position, seat, dice)).or(Some(Action::EndTurn))
        }
        Phase::Defend => Some(Action::Defend { dice: dice.roll(MAX_DEFENCE) }),
        Phase::MoveIn => Some(Action::MoveIn { armies: dice.roll(position.armies(battle?.from)) - 1 }),
        Phase::Colours | Phase::Over => None,
    }
}

pub(super) fn trade(sets: &[Set], must: bool, dice: &mut Dice) -> Option<Action> {
    let wants = !sets.is_empty() && (must || dice.chance(30));
    wants.then(|| dice.pick(sets)).flatten().map(|&cards| Action::Trade { cards })
}

fn attack(position: Position<'_>, seat: Seat, dice: &mut Dice) -> Option<Action> {
    let (from, to) = one_of(position.attacks(seat), dice)?;
    let spare = position.spare(from);
    Some(match dice.chance(50) {
        true => Action::Attack { from, to, armies: dice.roll(spare.min(MAX_ATTACK)) },
        false => Action::Assault { from, to, keep: dice.roll(spare) },
    })
}

fn fortify(position: Position<'_>, seat: Seat, dice: &mut Dice) -> Option<Action> {
    let from = one_of(position.held_by(seat), dice).filter(|&from| position.spare(from) > 0)?;
    let to = one_of(position.routes(from).ends(), dice)?;
    Some(Action::Fortify { from, to, armies: dice.roll(position.spare(from)) })
}
