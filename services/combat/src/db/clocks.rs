//! Each game's clock.

use diesel::prelude::*;
use warren_protocol::Millis;
use warren_store::{Conn, both};

use super::combat_clocks as clocks;

/// A clock as it is stored. Of two readings, the later is the greater.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Queryable, Insertable, AsChangeset)]
#[diesel(table_name = clocks)]
pub struct Reading {
    pub setbacks: i64,
    pub pulsed: Millis,
    pub resumed: Millis,
    pub credit: Millis,
    pub credited_to: Millis,
}

/// Gives a game a clock that starts at `now`, unless it has one. Says whether it is new.
pub fn create(conn: &mut Conn, game: &str, now: Millis) -> QueryResult<bool> {
    let row = (clocks::game.eq(game), Reading { setbacks: 0, pulsed: now, resumed: 0, credit: 0, credited_to: 0 });
    Ok(both!(conn, |c| diesel::insert_into(clocks::table).values(row).on_conflict_do_nothing().execute(c))? == 1)
}

pub fn read(conn: &mut Conn, game: &str) -> QueryResult<Option<Reading>> {
    let reading = (clocks::setbacks, clocks::pulsed, clocks::resumed, clocks::credit, clocks::credited_to);
    clocks::table.find(game).select(reading).first(conn).optional()
}

/// Says false, and changes nothing, if the clock no longer reads `old`.
pub fn replace(conn: &mut Conn, game: &str, old: Reading, new: Reading) -> QueryResult<bool> {
    let unchanged =
        clocks::setbacks.eq(old.setbacks).and(clocks::pulsed.eq(old.pulsed)).and(clocks::credit.eq(old.credit));
    Ok(diesel::update(clocks::table.find(game).filter(unchanged)).set(new).execute(conn)? == 1)
}

/// Commits a write that changes nothing. Like a move, it waits for the disk and for a synchronous standby.
pub fn touch(conn: &mut Conn, game: &str) -> QueryResult<()> {
    diesel::update(clocks::table.find(game)).set(clocks::pulsed.eq(clocks::pulsed)).execute(conn).map(drop)
}
