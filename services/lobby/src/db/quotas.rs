//! How much one user may have.
//!
//! Each check belongs first in the transaction that writes what it counts. It locks the users whose counts would grow,
//! so of two requests that race for the last free slot, on whichever replicas, the second counts what the first wrote.

use diesel::QueryResult;
use warren_protocol::lobby::TableSeat;
use warren_protocol::reasons::{
    PLAYER_BUSY, TOO_MANY_BOT_MATCHES, TOO_MANY_ENTERED, TOO_MANY_HOSTED, TOO_MANY_MATCHES, TOO_MANY_TABLES,
};
use warren_protocol::tournaments::TournamentStage;
use warren_protocol::{Refusal, UserId};
use warren_store::Conn;

use super::{tables, tournaments};
use crate::table::{Stage, Table};
use crate::tournament::Tournament;

const MAX_TABLES_HOSTED: i64 = 10;
const MAX_TABLES_AWAITED: i64 = 50;
/// Fewer than a user may wait at, so that invitations never keep them from a table of their own choosing.
const MAX_INVITATIONS: i64 = 30;
/// Such a match costs the server all of its moves, and its host nothing.
const MAX_BOT_MATCHES: i64 = 5;
const MAX_TOURNAMENTS_HOSTED: i64 = 3;
const MAX_TOURNAMENTS_ENTERED: i64 = 10;

/// The database's failure, or else whether there is room.
type Checked = QueryResult<Result<(), Refusal>>;

/// Something that a user is about to have one more of.
enum Quota<'a> {
    TablesHosted,
    TablesAwaited,
    /// With the user's name, since it is the host who is refused.
    Invitations(&'a str),
    Matches(u32),
    BotMatches,
    TournamentsHosted,
    TournamentsEntered,
}

/// Whether a table may be stored, as a new one or in place of `old`. A host may have `max_matches` unfinished.
pub fn check_table(conn: &mut Conn, old: Option<&Table>, new: &Table, max_matches: u32) -> Checked {
    let (mut wanted, gathering) = (Vec::new(), new.stage == Stage::Gathering);
    if old.is_none() && gathering {
        wanted.push((new.host.id.clone(), Quota::TablesHosted));
    }
    if old.is_none_or(|old| old.stage == Stage::Gathering && new.stage == Stage::Starting) {
        wanted.push((new.host.id.clone(), Quota::Matches(max_matches)));
        wanted.extend(new.is_bots_only().then(|| (new.host.id.clone(), Quota::BotMatches)));
    }
    let before = old.map(Table::members).unwrap_or_default();
    for (id, waiting) in new.members() {
        if gathering && waiting && before.get(&id) != Some(&true) {
            let invited = new.seats.iter().find_map(|state| match &state.seat {
                TableSeat::Invited { user } if user.id == id => Some(Quota::Invitations(&user.name)),
                _ => None,
            });
            wanted.push((id, invited.unwrap_or(Quota::TablesAwaited)));
        }
    }
    check(conn, &wanted)
}

/// The same for a tournament. Once it has started, no quota holds its matches up: their players would lose by it.
pub fn check_tournament(conn: &mut Conn, old: Option<&Tournament>, new: &Tournament, max_matches: u32) -> Checked {
    let Some(old) = old else { return check(conn, &[(new.host.id.clone(), Quota::TournamentsHosted)]) };
    let entering = new.entrants.iter().filter_map(|it| it.user()).filter(|user| old.seed_of(&user.id).is_none());
    let mut wanted: Vec<_> = entering.map(|user| (user.id.clone(), Quota::TournamentsEntered)).collect();
    // Bots play on in a tournament that is called off, and their matches count as its host's.
    if old.stage == TournamentStage::Gathering && new.stage != TournamentStage::Gathering {
        wanted.push((new.host.id.clone(), Quota::Matches(max_matches)));
    }
    check(conn, &wanted)
}

/// Whether a user may host one more match.
pub fn check_matches(conn: &mut Conn, host: &UserId, max_matches: u32) -> Checked {
    check(conn, &[(host.clone(), Quota::Matches(max_matches))])
}

fn check(conn: &mut Conn, wanted: &[(UserId, Quota<'_>)]) -> Checked {
    conn.lock_names(wanted.iter().map(|(user, _)| format!("lobby.{user}")))?;
    for (user, quota) in wanted {
        let (count, limit, reason) = match *quota {
            Quota::TablesHosted => {
                (tables::count_hosted(conn, user, &[Stage::Gathering])?, MAX_TABLES_HOSTED, TOO_MANY_TABLES)
            }
            Quota::TablesAwaited => (tables::count_awaited_by(conn, user)?, MAX_TABLES_AWAITED, TOO_MANY_TABLES),
            Quota::Invitations(_) => (tables::count_awaited_by(conn, user)?, MAX_INVITATIONS, PLAYER_BUSY),
            Quota::Matches(limit) => {
                (tables::count_hosted(conn, user, &[Stage::Starting, Stage::Playing])?, limit.into(), TOO_MANY_MATCHES)
            }
            Quota::BotMatches => (tables::count_bots_only(conn, user)?, MAX_BOT_MATCHES, TOO_MANY_BOT_MATCHES),
            Quota::TournamentsHosted => {
                (tournaments::count_hosted(conn, user)?, MAX_TOURNAMENTS_HOSTED, TOO_MANY_HOSTED)
            }
            Quota::TournamentsEntered => {
                (tournaments::count_entered(conn, user)?, MAX_TOURNAMENTS_ENTERED, TOO_MANY_ENTERED)
            }
        };
        if count >= limit {
            return Ok(Err(match quota {
                Quota::Invitations(name) => reason.with("name", name),
                _ => reason.with("limit", limit),
            }));
        }
    }
    Ok(Ok(()))
}
