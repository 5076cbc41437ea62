//! When each match must next be looked at. The migration explains the table.

use std::collections::BTreeSet;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Nullable, Text};
use warren_protocol::{MatchId, Millis, UserId};
use warren_store::{Conn, both, column};

use super::combat_deadlines as deadlines;

/// Few enough to be read and put off within a deadline, even if the database is far away.
const PAGE: i64 = 32;
/// Of one match, in one statement. Any more are left for the next look.
const ROWS_AT_ONCE: usize = 1_000;

/// One of a match's rows.
pub struct Reminder {
    id: i64,
    pub arrived: Option<UserId>,
}

/// A look that an input asks for.
#[derive(Clone, Copy)]
pub struct Look {
    pub due: Millis,
    /// It is needless, and not stored, if each attendee is connected and has no notice to be withdrawn.
    pub only_for_absentees: bool,
}

impl Look {
    pub fn at(due: Millis) -> Look {
        Look { due, only_for_absentees: false }
    }
}

/// Has a match looked at by `due`.
pub fn add(conn: &mut Conn, id: &MatchId, due: Millis) -> QueryResult<()> {
    let key = (deadlines::match_id.eq(id.as_str()), deadlines::id.eq(rand::random::<i64>()));
    let row = (key, deadlines::game.eq(id.game()), deadlines::due.eq(due));
    both!(conn, |c| diesel::insert_into(deadlines::table).values(row).execute(c)).map(drop)
}

/// Has every unfinished match of a user looked at now, because they have arrived, or else left.
pub fn add_for(conn: &mut Conn, user: &UserId, arrived: bool) -> QueryResult<()> {
    diesel::sql_query(
        "INSERT INTO combat_deadlines (id, arrived, for_presence, match_id, game, due)
         SELECT $1, $2, TRUE, match_id, game, (SELECT pulsed FROM combat_clocks WHERE game = combat_attendance.game)
         FROM combat_attendance
         WHERE user_id = $3 AND EXISTS (SELECT 1 FROM combat_clocks WHERE game = combat_attendance.game)",
    )
    .bind::<BigInt, _>(rand::random::<i64>())
    .bind::<Nullable<Text>, _>(arrived.then_some(user.as_str()))
    .bind::<Text, _>(user.as_str())
    .execute(conn)
    .map(drop)
}

/// A page of the matches of a game that are due by `moment`: in each queue, those that have waited longest.
pub fn due(conn: &mut Conn, game: &str, moment: Millis) -> QueryResult<Vec<MatchId>> {
    let mut ids = BTreeSet::new();
    for for_presence in [false, true] {
        let queue = deadlines::table.filter(deadlines::game.eq(game).and(deadlines::for_presence.eq(for_presence)));
        let due = queue.filter(deadlines::due.le(moment)).order(deadlines::due).limit(PAGE);
        ids.extend(due.select(deadlines::match_id).load::<String>(conn)?);
    }
    ids.into_iter().map(column::parse).collect()
}

pub fn of(conn: &mut Conn, id: &MatchId) -> QueryResult<Vec<Reminder>> {
    let own = deadlines::table.filter(deadlines::match_id.eq(id.as_str())).order(deadlines::id);
    let rows: Vec<(i64, Option<String>)> = own.select((deadlines::id, deadlines::arrived)).load(conn)?;
    rows.into_iter().map(|(id, user)| Ok(Reminder { id, arrived: user.map(column::parse).transpose()? })).collect()
}

/// Deletes rows that were read. Says false, and deletes none, if another replica has had any or is busy with it: what was
/// read with them may then be out of date. Needs a transaction.
pub fn take(conn: &mut Conn, id: &MatchId, read: &[Reminder]) -> QueryResult<bool> {
    let ids: Vec<_> = read.iter().take(ROWS_AT_ONCE).map(|reminder| reminder.id).collect();
    let rows = || deadlines::table.filter(deadlines::match_id.eq(id.as_str()).and(deadlines::id.eq_any(&ids)));
    let free: Vec<i64> = match conn {
        Conn::Postgres(c) => rows().select(deadlines::id).for_update().skip_locked().load(c)?,
        Conn::Sqlite(c) => rows().select(deadlines::id).load(c)?,
    };
    Ok(free.len() == ids.len() && both!(conn, |c| diesel::delete(rows()).execute(c))? > 0)
}

pub fn clear(conn: &mut Conn, id: &str) -> QueryResult<()> {
    diesel::delete(deadlines::table.filter(deadlines::match_id.eq(id))).execute(conn).map(drop)
}
