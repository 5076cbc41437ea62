//! When each match must next be looked at. The migration explains the table.

use std::collections::BTreeSet;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Nullable, Text};
use warren_protocol::{MatchId, Millis, UserId};
use warren_store::{Conn, both};

use super::{combat_deadlines as deadlines, parse};

/// Few enough to be read and put off within a deadline, even if the database is far away.
const PAGE: i64 = 32;

/// One of a match's rows.
pub struct Reminder {
    id: i64,
    pub arrived: Option<UserId>,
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
        "INSERT INTO combat_deadlines (id, arrived, match_id, game, due)
         SELECT $1, $2, match_id, game, (SELECT pulsed FROM combat_clocks WHERE game = combat_attendance.game)
         FROM combat_attendance
         WHERE user_id = $3 AND EXISTS (SELECT 1 FROM combat_clocks WHERE game = combat_attendance.game)",
    )
    .bind::<BigInt, _>(rand::random::<i64>())
    .bind::<Nullable<Text>, _>(arrived.then_some(user.as_str()))
    .bind::<Text, _>(user.as_str())
    .execute(conn)
    .map(drop)
}

/// A page of the matches of a game that are due by `moment`, those that have waited longest.
pub fn due(conn: &mut Conn, game: &str, moment: Millis) -> QueryResult<Vec<MatchId>> {
    let due = deadlines::table.filter(deadlines::game.eq(game).and(deadlines::due.le(moment)));
    let ids = due.order(deadlines::due).limit(PAGE).select(deadlines::match_id).load::<String>(conn)?;
    BTreeSet::from_iter(ids).iter().map(|id| parse(id)).collect()
}

pub fn of(conn: &mut Conn, id: &MatchId) -> QueryResult<Vec<Reminder>> {
    let own = deadlines::table.filter(deadlines::match_id.eq(id.as_str())).order(deadlines::id);
    let rows: Vec<(i64, Option<String>)> = own.select((deadlines::id, deadlines::arrived)).load(conn)?;
    rows.into_iter().map(|(id, user)| Ok(Reminder { id, arrived: user.as_deref().map(parse).transpose()? })).collect()
}

/// Deletes rows that were read. Says false if another replica has had them all, or is busy with them.
pub fn take(conn: &mut Conn, id: &MatchId, read: &[Reminder]) -> QueryResult<bool> {
    let mut taken = 0;
    for reminder in read {
        let row = deadlines::table.find((id.as_str(), reminder.id));
        let is_free = match conn {
            Conn::Postgres(c) => row.select(deadlines::id).for_update().skip_locked().execute(c)? == 1,
            Conn::Sqlite(_) => true,
        };
        taken += if is_free { both!(conn, |c| diesel::delete(row).execute(c))? } else { 0 };
    }
    Ok(taken > 0)
}

pub fn clear(conn: &mut Conn, id: &str) -> QueryResult<()> {
    diesel::delete(deadlines::table.filter(deadlines::match_id.eq(id))).execute(conn).map(drop)
}
