//! What the lobby has to do with a match once it has started.

use warren_engine::Ending;
use warren_protocol::combat::{Ended, Forfeit, GetHeads, Head};
use warren_protocol::reasons::{NEWER_RULES, NO_SUCH_MATCH};
use warren_protocol::{Actor, MatchId, Seat};
use warren_runtime::Outcome;

use crate::Lobby;
use crate::table::{Purpose, Stage, Table};

impl Lobby {
    /// Where a match stands, if the actor may know of it.
    pub(crate) async fn head(&self, actor: &Actor, id: &MatchId) -> Outcome<Head> {
        let head =
            self.runtime.call(&GetHeads { matches: vec![id.clone()] }).await?.heads.pop().ok_or(NO_SUCH_MATCH)?;
        head.summary.about.admit(actor)?;
        Ok(head)
    }

    /// Makes the seat of someone who has withdrawn from a tournament leave its match.
    pub(crate) async fn forfeit(&self, table: &Table, id: &MatchId, seat: Seat) -> Outcome<()> {
        match self.runtime.call(&Forfeit { id: id.clone(), seat }).await {
            Err(refusal) if refusal.is(NEWER_RULES) || refusal.is(NO_SUCH_MATCH) => return Ok(()),
            answer => answer?,
        };
        let noted = self.edit(&table.id, |table| {
            table.forfeited.insert(seat);
            Ok(())
        });
        noted.await.map(drop)
    }

    pub(crate) async fn finish(&self, table: &Table, Ended { about, result, .. }: &Ended) -> Outcome<()> {
        let is_tournaments = matches!(table.purpose, Some(Purpose::Tournament(_)));
        // A match that is closed is a tie among those still in it.
        let forfeited = match is_tournaments && result.ending == Ending::Closed {
            true => self.head(&Actor::Service, &about.id).await?.forfeited,
            false => Vec::new(),
        };
        let finished = self.edit(&table.id, |table| {
            if table.stage != Stage::Over && is_tournaments {
                table.result = Some(result.clone());
                table.forfeited.extend(&forfeited);
            }
            table.stage = Stage::Over;
            Ok(())
        });
        if let Some(Purpose::Tournament(id)) = finished.await?.purpose {
            // Storing the result has made the tournament due, so its review finds it too, and reports whatever went wrong
            // here.
            _ = self.edit_tournament(&id, |_| Ok(())).await;
        }
        Ok(())
    }
}
