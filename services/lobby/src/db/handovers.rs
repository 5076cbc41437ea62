//! The live matches of a database of release 0.1.0, whose absences combat has yet to be told.

use std::collections::BTreeMap;

use diesel::prelude::*;
use warren_protocol::{Millis, TableId, UserId};
use warren_store::{Conn, column};

use super::{lobby_absences as absences, lobby_handovers as handovers};

const PAGE: i64 = 50;

pub fn page(conn: &mut Conn) -> QueryResult<Vec<TableId>> {
    let first = handovers::table.order(handovers::table_id).limit(PAGE).select(handovers::table_id);
    first.load(conn)?.into_iter().map(column::parse).collect()
}

/// For how long each of a table's absent players had been away.
pub fn absences(conn: &mut Conn, table: &TableId) -> QueryResult<BTreeMap<UserId, Millis>> {
    let there = absences::table.filter(absences::table_id.eq(table.as_str()));
    let rows: Vec<(String, Millis)> = there.select((absences::user_id, absences::away_ms)).load(conn)?;
    rows.into_iter().map(|(user, ms)| Ok((column::parse(user)?, ms.max(0)))).collect()
}

pub fn remove(conn: &mut Conn, tables: &[TableId]) -> QueryResult<()> {
    let ids = || tables.iter().map(TableId::as_str);
    diesel::delete(absences::table.filter(absences::table_id.eq_any(ids()))).execute(conn)?;
    diesel::delete(handovers::table.filter(handovers::table_id.eq_any(ids()))).execute(conn).map(drop)
}
