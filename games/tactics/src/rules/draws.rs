//! Offering and answering a draw.

use warren_engine::{Refusal, Seat};

use super::{Step, finish};
use crate::refusal::{ALREADY_OFFERED, NO_OFFER};
use crate::state::enemy;
use crate::{Event, Tactics, Verdict};

impl Tactics {
    /// One offer in each turn, so that nobody can be pestered.
    pub(crate) fn may_offer_draw(&self, seat: Seat) -> bool {
        self.outcome.is_none() && self.draw_offer != Some(seat) && !self.turn.has_offered(seat)
    }
}

/// Offers that cross are an agreement.
pub(super) fn offer(step: &mut Step, seat: Seat) -> Result<(), Refusal> {
    ALREADY_OFFERED.unless(step.may_offer_draw(seat))?;
    if step.draw_offer.is_some() {
        return accept(step, seat);
    }
    step.emit(Event::DrawOffered { seat });
    Ok(())
}

pub(super) fn accept(step: &mut Step, seat: Seat) -> Result<(), Refusal> {
    NO_OFFER.unless(step.draw_offer == Some(enemy(seat)))?;
    finish(step, None, Verdict::Agreement);
    Ok(())
}

pub(super) fn decline(step: &mut Step, seat: Seat) -> Result<(), Refusal> {
    NO_OFFER.unless(step.draw_offer == Some(enemy(seat)))?;
    step.emit(Event::DrawDeclined { seat });
    Ok(())
}
