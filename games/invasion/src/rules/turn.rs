//! How turns begin and end.

use warren_engine::{Ending, Refusal, Seat};

use super::{Step, trading};
use crate::reasons::{LAST_ARMY, MOVE_COUNT, NO_PATH};
use crate::state::Departure;
use crate::{Event, Invasion, TerritoryId};

impl Invasion {
    /// How many armies may leave a territory, which must be this player's and have some to spare.
    pub(super) fn marching_from(&self, seat: Seat, from: TerritoryId) -> Result<u32, Refusal> {
        let name = self.owned(seat, from)?;
        match self.position().spare(from) {
            0 => Err(LAST_ARMY.with("territory", name)),
            spare => Ok(spare),
        }
    }

    /// Whether no player who is still in could ever attack another. That takes dead ends, and a resignation: until
    /// then somebody holds a territory that reaches all the others.
    fn is_deadlocked(&self) -> bool {
        let position = self.position();
        let reaches_a_rival = |seat: Seat| {
            let reached = self.board.reached_from(position.held_by(seat));
            reached.into_iter().filter_map(|id| position.owner(id)).any(|owner| owner != seat && self.is_playing(owner))
        };
        self.players.iter().any(|player| matches!(player.out, Some((Departure::Resigned, _))))
            && !self.seats().any(|(seat, _)| self.is_playing(seat) && reaches_a_rival(seat))
    }
}

pub(super) fn begin_first(step: &mut Step<'_>) {
    begin_from(step, 0, 1);
}

fn begin_next(step: &mut Step<'_>) {
    trading::draw_if_earned(step, step.turn);
    let place = step.order.iter().position(|&seat| seat == step.turn).unwrap_or(0);
    begin_from(step, place + 1, step.round);
}

/// Begins the turn of the first player still in, looking from this place in the order of this round.
fn begin_from(step: &mut Step<'_>, place: usize, round: u32) {
    let this_round = step.order.iter().skip(place).map(|&seat| (seat, round));
    let next_round = step.order.iter().map(|&seat| (seat, round.saturating_add(1)));
    let limit = step.options.round_limit;
    let next = this_round.chain(next_round).find(|&(seat, _)| step.is_playing(seat));
    match next.filter(|&(_, round)| (limit == 0 || round <= limit) && !step.is_deadlocked()) {
        Some((seat, round)) => {
            let position = step.position();
            let (armies, bonus) = (position.strength(seat).levy(), position.bonus(&position.rulers(), seat));
            step.emit(Event::TurnBegan { seat, round, armies, bonus });
        }
        None => step.emit(Event::Ended { ending: Ending::Limit }),
    }
}

pub(super) fn fortify(
    step: &mut Step<'_>,
    seat: Seat,
    from: TerritoryId,
    to: TerritoryId,
    armies: u32,
) -> Result<(), Refusal> {
    let spare = step.marching_from(seat, from)?;
    let (start, end) = (step.board.name_of(from), step.owned(seat, to)?);
    let path = step.position().routes(from).path(to).ok_or_else(|| NO_PATH.with("from", start).with("to", end))?;
    if !(1..=spare).contains(&armies) {
        return Err(MOVE_COUNT.with("territory", start).with("max", spare));
    }
    step.emit(Event::Fortified { seat, path, armies });
    begin_next(step);
    Ok(())
}

pub(super) fn pass(step: &mut Step<'_>, timed_out: bool) {
    step.emit(Event::TurnPassed { seat: step.turn, timed_out });
    begin_next(step);
}

/// Ends the match if one player is left, and tells whether it did.
pub(super) fn end_if_won(step: &mut Step<'_>, ending: Ending) -> bool {
    let won = step.players.iter().filter(|player| player.out.is_none()).count() <= 1;
    if won {
        step.emit(Event::Ended { ending });
    }
    won
}
