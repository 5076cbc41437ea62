//! Exercises, such as a game's lessons. People start many and finish few, so each host has one at a time.

use warren_protocol::lobby::TableSeat;
use warren_protocol::matches::Resign;
use warren_protocol::reasons::UNAVAILABLE;
use warren_runtime::{Call, Outcome};

use crate::Lobby;
use crate::db::tables;
use crate::table::Table;

impl Lobby {
    pub(crate) fn is_practice(&self, table: &Table) -> bool {
        self.catalog.get(&table.terms.game).is_ok_and(|rules| rules.is_practice(&table.terms.options))
    }

    /// If `table` is an exercise, resigns those that its host began before it and in which nobody else plays.
    pub(crate) async fn resign_earlier_practice(&self, call: &Call, table: &Table) -> Outcome<()> {
        if !self.is_practice(table) {
            return Ok(());
        }
        let host = table.host.id.clone();
        let unfinished = self.db.read(move |conn| tables::playing_hosted(conn, &host)).await?;
        let is_alone = |it: &Table| {
            it.seats.iter().all(|state| state.is_for(&it.host.id) || matches!(state.seat, TableSeat::Bot { .. }))
        };
        let earlier = unfinished.into_iter().filter(|it| it.created_at < table.created_at);
        for old in earlier.filter(|it| self.is_practice(it) && is_alone(it)) {
            let (Some(id), Some(seat)) = (old.match_id.clone(), old.seats_of(&old.host.id).next()) else { continue };
            // A match that has just ended refuses this. One that cannot be reached is left for the next exercise.
            let resigned = self.runtime.call_for(call, &Resign { id, seat: Some(seat) }).await;
            if resigned.is_err_and(|refusal| refusal.is(UNAVAILABLE)) {
                break;
            }
        }
        Ok(())
    }
}
