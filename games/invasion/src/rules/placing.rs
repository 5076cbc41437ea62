//! Putting armies from the reserve on the board, at the start and as reinforcements.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use warren_engine::{Refusal, Seat};

use super::{Step, turn};
use crate::reasons::PLACE_COUNT;
use crate::{Event, Phase, Placement, TerritoryId};

pub(super) fn place(step: &mut Step<'_>, seat: Seat, territory: TerritoryId, armies: u32) -> Result<(), Refusal> {
    step.owned(seat, territory)?;
    let reserve = step.reserve(seat);
    if !(1..=reserve).contains(&armies) {
        return Err(PLACE_COUNT.with("max", reserve));
    }
    step.emit(Event::Placed { seat, territory, armies });
    go_on(step, seat);
    Ok(())
}

/// Places a whole reserve, each army on the weakest territory that faces an enemy. In a dead end none may, and
/// then any will do.
pub(super) fn spread(step: &mut Step<'_>, seat: Seat) {
    let position = step.position();
    let has_front = position.has_front(seat);
    let fronts = position.held_by(seat).filter(|&id| position.is_front(id) || !has_front);
    let mut weakest: BinaryHeap<_> = fronts.map(|id| Reverse((position.armies(id), id))).collect();
    let mut added: BTreeMap<TerritoryId, u32> = BTreeMap::new();
    for _ in 0..step.reserve(seat) {
        if let Some(mut top) = weakest.peek_mut() {
            let Reverse((armies, id)) = &mut *top;
            *armies = armies.saturating_add(1);
            *added.entry(*id).or_default() += 1;
        }
    }
    let placements = added.into_iter().map(|(territory, armies)| Placement { territory, armies }).collect();
    step.emit(Event::Spread { seat, placements });
    go_on(step, seat);
}

fn go_on(step: &mut Step<'_>, seat: Seat) {
    match step.phase {
        Phase::Placement if step.players.iter().all(|player| player.reserve == 0) => turn::begin_first(step),
        Phase::Reinforce if step.reserve(seat) == 0 => step.emit(Event::Reinforced { seat, lost: 0 }),
        _ => {}
    }
}
