//! Putting armies from the reserve on the board, at the start and as reinforcements.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use warren_engine::{Refusal, Seat};

use super::{Step, trading, turn};
use crate::position::Position;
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

pub(super) fn spread(step: &mut Step<'_>, seat: Seat) {
    step.emit(Event::Spread { seat, placements: step.position().spread(seat, step.reserve(seat)) });
    go_on(step, seat);
}

/// The reserve is lost. The armies for a trade that had to be made are spread, since the player never had them to place.
pub(super) fn run_out_of_time(step: &mut Step<'_>, seat: Seat) {
    let lost = step.reserve(seat);
    trading::trade_while_full(step, seat);
    let paid = step.reserve(seat) - lost;
    if paid > 0 {
        step.emit(Event::Spread { seat, placements: step.position().spread(seat, paid) });
    }
    step.emit(Event::Reinforced { seat, lost });
}

impl Position<'_> {
    /// Puts each army on the weakest territory that faces an enemy. In a dead end none may, and then any will do.
    pub(crate) fn spread(self, seat: Seat, armies: u32) -> Vec<Placement> {
        let has_front = self.has_front(seat);
        let fronts = self.held_by(seat).filter(|&id| self.is_front(id) || !has_front);
        let mut weakest: BinaryHeap<_> = fronts.map(|id| Reverse((self.armies(id), id))).collect();
        let mut added: BTreeMap<TerritoryId, u32> = BTreeMap::new();
        for _ in 0..armies {
            if let Some(mut top) = weakest.peek_mut() {
                let Reverse((armies, id)) = &mut *top;
                *armies = armies.saturating_add(1);
                *added.entry(*id).or_default() += 1;
            }
        }
        added.into_iter().map(|(territory, armies)| Placement { territory, armies }).collect()
    }
}

fn go_on(step: &mut Step<'_>, seat: Seat) {
    match step.phase {
        Phase::Placement if step.players.iter().all(|player| player.reserve == 0) => turn::begin_first(step),
        Phase::Reinforce if step.reserve(seat) == 0 => step.emit(Event::Reinforced { seat, lost: 0 }),
        _ => {}
    }
}
