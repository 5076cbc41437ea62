//! Picks that outlast their match: a tournament's player brings the same team to the next one.
//!
//! The lobby is asked each time, and nothing is kept here, so there is no second record of who is still playing to go
//! stale. While it cannot answer, the secrets stay closed.

use warren_engine::{Seat, Viewer};
use warren_protocol::Actor;
use warren_protocol::matches::MatchInfo;
use warren_protocol::reasons::STILL_SECRET;
use warren_protocol::tournaments::GetPicksInUse;
use warren_runtime::Outcome;

use crate::Combat;

impl Combat {
    /// Refuses a viewer who would be shown someone else's pick that is still in use.
    ///
    /// It may wait for the lobby, so it is not for a caller who holds the match.
    pub async fn keep_secrets(&self, actor: &Actor, about: &MatchInfo, viewer: Viewer) -> Outcome<()> {
        let own = about.seats_of(actor);
        let is_shown = |seat: Seat| viewer.knows(seat) && !own.contains(&seat);
        let shows_a_persons = (0..).map(Seat).zip(&about.players).any(|(seat, it)| it.user.is_some() && is_shown(seat));
        if !shows_a_persons || !self.catalog.get(&about.game)?.has_picks() {
            return Ok(());
        }
        let in_use = self.runtime.call(&GetPicksInUse { id: about.id.clone(), players: about.players.clone() }).await?;
        Ok(STILL_SECRET.unless(!in_use.seats.into_iter().any(is_shown))?)
    }
}
