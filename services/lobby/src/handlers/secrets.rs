//! Which picks of a finished match are still secret, because a tournament goes on with them.

use std::sync::Arc;

use diesel::QueryResult;
use warren_protocol::tournaments::{GetPicksInUse, PicksInUse};
use warren_protocol::{MatchId, Seat, UserId};
use warren_runtime::{Call, Outcome};
use warren_store::Conn;

use crate::Lobby;
use crate::db::{tables, tournaments};
use crate::table::{Purpose, Table};

/// How many rematches in a row are traced back to a tournament.
const MAX_REMATCHES: usize = 64;

pub async fn picks_in_use(lobby: Arc<Lobby>, _: Call, request: GetPicksInUse) -> Outcome<PicksInUse> {
    let GetPicksInUse { id, players } = request;
    let found = lobby.db.read(move |conn| {
        let table = tables::by_match(conn, &id)?;
        let picks = table.as_ref().map(Table::picks);
        let (first, purpose) = first_match(conn, id, table)?;
        let mut seats = Vec::new();
        for (seat, user) in (0..).map(Seat).zip(players).filter_map(|(seat, player)| Some((seat, player.user?))) {
            // With the table forgotten, there is no telling who brought nothing.
            let brought = picks.as_ref().is_none_or(|picks| picks.contains_key(&seat));
            if brought && plays_on(conn, &user, &first, purpose.as_ref())? {
                seats.push(seat);
            }
        }
        Ok(PicksInUse { seats })
    });
    Ok(found.await?)
}

/// A rematch has the picks of the match before it. This is the match that they were first brought to.
fn first_match(conn: &mut Conn, mut id: MatchId, mut table: Option<Table>) -> QueryResult<(MatchId, Option<Purpose>)> {
    for _ in 0..MAX_REMATCHES {
        let Some(earlier) = table.as_ref().and_then(|table| table.rematch_of.clone()) else { break };
        table = tables::by_match(conn, &earlier)?;
        id = earlier;
    }
    Ok((id, table.and_then(|table| table.purpose)))
}

/// Whether a match is of a tournament in which a user is playing, or may yet.
fn plays_on(conn: &mut Conn, user: &UserId, id: &MatchId, purpose: Option<&Purpose>) -> QueryResult<bool> {
    let entered = tournaments::running(conn, user)?;
    let Some(purpose @ Purpose::Tournament(tournament)) = purpose else {
        // A tournament remembers its matches, even one whose table is forgotten.
        return Ok(entered.iter().flat_map(|it| &it.fixtures).any(|fixture| fixture.matches.contains(id)));
    };
    // A match goes on when its tournament is called off, and the host may be the opponent in it.
    Ok(entered.iter().any(|it| it.id == *tournament)
        || tables::played_by(conn, user)?.iter().any(|table| table.purpose.as_ref() == Some(purpose)))
}
