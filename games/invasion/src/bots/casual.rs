//! The bot that attacks where it has the numbers, and gives regions no thought.

use warren_engine::{Dice, Seat};

use super::random::one_of;
use crate::position::Position;
use crate::{Action, Battle};

pub(super) fn reinforce(position: Position<'_>, seat: Seat, reserve: u32, dice: &mut Dice) -> Action {
    let front = one_of(position.held_by(seat).filter(|&id| position.is_front(id)), dice);
    front.map_or(Action::Spread, |territory| Action::Place { territory, armies: reserve })
}

pub(super) fn attack(position: Position<'_>, seat: Seat, dice: &mut Dice) -> Action {
    let promising = position.attacks(seat).filter(|&(from, to)| position.spare(from) > position.armies(to));
    match one_of(promising, dice) {
        Some((from, to)) => Action::Assault { from, to, keep: 1 },
        None => fortify(position, seat, dice).unwrap_or(Action::EndTurn),
    }
}

/// Follows a conquest with everything, unless it leads nowhere.
pub(super) fn move_in(position: Position<'_>, Battle { from, to, .. }: Battle) -> Action {
    Action::MoveIn { armies: if position.is_front(to) { position.spare(from) } else { 0 } }
}

/// Brings the largest idle army to some front.
fn fortify(position: Position<'_>, seat: Seat, dice: &mut Dice) -> Option<Action> {
    let idle = position.held_by(seat).filter(|&id| position.spare(id) > 0 && !position.is_front(id));
    let from = idle.max_by_key(|&id| position.spare(id))?;
    let to = one_of(position.routes(from).ends().filter(|&id| position.is_front(id)), dice)?;
    Some(Action::Fortify { from, to, armies: position.spare(from) })
}
