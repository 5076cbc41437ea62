//! Who is away from which live match, and since what reading of the uptime clock.

use std::collections::BTreeSet;

use diesel::dsl::{exists, not};
use diesel::prelude::*;
use warren_protocol::{Millis, TableId, UserId};
use warren_store::{Conn, both, column};

use super::tables::name;
use super::{
    BATCH, leases, lobby_absences as absences, lobby_leases, lobby_members as members, lobby_tables as tables,
};
use crate::MINUTE;
use crate::table::Stage;

/// Someone who was away for longer has not been kept waiting, so the others' absence starts again when they return.
const A_BREAK: Millis = MINUTE;

/// Brings the absences in line with the leases. Returns the users at the tables where that changed anything.
pub fn take_register(conn: &mut Conn, now: Millis) -> QueryResult<BTreeSet<UserId>> {
    let connected = exists(lobby_leases::table.filter(lobby_leases::user_id.eq(absences::user_id.nullable())));
    let back: Vec<String> = absences::table.filter(connected).select(absences::user_id).distinct().load(conn)?;
    let mut concerned = welcome(conn, &back.into_iter().map(column::parse).collect::<QueryResult<Vec<_>>>()?, now)?;

    let connected = exists(lobby_leases::table.filter(lobby_leases::user_id.eq(members::user_id.nullable())));
    let same_seat = absences::table_id.eq(members::table_id).and(absences::user_id.eq(members::user_id));
    let playing = tables::table.inner_join(members::table).filter(tables::stage.eq(name(Stage::Playing)));
    let gone = playing.filter(not(connected).and(not(exists(absences::table.filter(same_seat)))));
    let gone: Vec<(String, String)> = gone.select((members::table_id, members::user_id)).load(conn)?;
    let since = absences::since.eq(leases::uptime(conn)?.heard(now).total);
    for (table, user) in &gone {
        let row = (absences::table_id.eq(table), absences::user_id.eq(user), since);
        both!(conn, |c| diesel::insert_into(absences::table).values(row).on_conflict_do_nothing().execute(c))?;
        concerned.extend(members_of(conn, table)?);
    }
    Ok(concerned)
}

/// Ends these users' absences. Returns the users at the tables that they were away from.
pub fn welcome(conn: &mut Conn, users: &[UserId], now: Millis) -> QueryResult<BTreeSet<UserId>> {
    let mut concerned = BTreeSet::new();
    for batch in users.chunks(BATCH) {
        let theirs = absences::table.filter(absences::user_id.eq_any(batch.iter().map(UserId::as_str)));
        for table in
            theirs.clone().select(absences::table_id).distinct().order(absences::table_id).load::<String>(conn)?
        {
            // The table is locked before its absences, as when it is updated, or the two could deadlock.
            let id = column::parse(table.clone())?;
            super::tables::postpone(conn, &id, now)?;
            let here = theirs.clone().filter(absences::table_id.eq(&table));
            let ended: Vec<Millis> = diesel::delete(here).returning(absences::since).load(conn)?;
            let Some(since) = ended.into_iter().min() else { continue };
            concerned.extend(members_of(conn, &table)?);
            if leases::uptime(conn)?.total - since > A_BREAK {
                restart(conn, &id, now)?;
            }
        }
    }
    Ok(concerned)
}

/// Counts every absence from a table from now.
pub fn restart(conn: &mut Conn, table: &TableId, now: Millis) -> QueryResult<()> {
    let since = absences::since.eq(leases::uptime(conn)?.heard(now).total);
    diesel::update(absences::table.filter(absences::table_id.eq(table.as_str()))).set(since).execute(conn).map(drop)
}

pub fn at(conn: &mut Conn, tables: &[TableId]) -> QueryResult<Vec<(TableId, UserId, Millis)>> {
    let there = absences::table.filter(absences::table_id.eq_any(tables.iter().map(TableId::as_str)));
    let rows: Vec<(String, String, Millis)> = there.load(conn)?;
    rows.into_iter().map(|(table, user, since)| Ok((column::parse(table)?, column::parse(user)?, since))).collect()
}

fn members_of(conn: &mut Conn, table: &str) -> QueryResult<Vec<UserId>> {
    let users = members::table.filter(members::table_id.eq(table)).select(members::user_id).load(conn)?;
    users.into_iter().map(column::parse).collect()
}
