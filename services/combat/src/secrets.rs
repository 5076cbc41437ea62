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

use crate::{Combat, db};

/// Through how many matches, each played on from the last, a pick is traced.
const MAX_SOURCES: usize = 64;

impl Combat {
    /// Refuses a viewer who would be shown someone else's pick that is still in use.
    ///
    /// It may wait for the lobby, so it is not for a caller who holds the match.
    pub async fn keep_secrets(&self, actor: &Actor, about: &MatchInfo, viewer: Viewer) -> Outcome<()> {
        let is_own = viewer.seat().is_some_and(|seat| about.seats_of(actor).contains(&seat));
        if viewer == Viewer::Spectator || is_own || !self.catalog.get(&about.game)?.has_picks() {
            return Ok(());
        }
        // A match has the picks of the one that it was played on from, whoever now sits where.
        let mut about = about.clone();
        for _ in 0..MAX_SOURCES {
            self.keep_picks(actor, &about, viewer).await?;
            let Some(source) = about.source else { break };
            let Some(earlier) = self.db.read(move |conn| db::matches::about(conn, &source.id)).await? else { break };
            about = earlier;
        }
        Ok(())
    }

    async fn keep_picks(&self, actor: &Actor, about: &MatchInfo, viewer: Viewer) -> Outcome<()> {
        let own = about.seats_of(actor);
        let is_shown = |seat: Seat| viewer.knows(seat) && !own.contains(&seat);
        let shows_a_persons = (0..).map(Seat).zip(&about.players).any(|(seat, it)| it.user.is_some() && is_shown(seat));
        if !shows_a_persons {
            return Ok(());
        }
        let in_use = self.runtime.call(&GetPicksInUse { id: about.id.clone(), players: about.players.clone() }).await?;
        Ok(STILL_SECRET.unless(!in_use.seats.into_iter().any(is_shown))?)
    }
}
