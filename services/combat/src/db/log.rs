//! The logs and their snapshots.

use std::collections::{HashMap, HashSet};

use diesel::prelude::*;
use warren_protocol::MatchId;
use warren_store::{Conn, both, insert_new};

use super::{combat_log as log, combat_matches as matches, combat_snapshots as snapshots};

/// One input of one match.
#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = super::combat_log, treat_none_as_default_value = false)]
pub struct Row {
    pub match_id: String,
    pub number: i64,
    pub entry: String,
    pub sender: Option<String>,
    pub command: Option<i64>,
    pub seq: Option<i64>,
    pub agenda: String,
    pub at: i64,
    pub due: Option<i64>,
}

/// Inserts a batch as one statement, and says of each row whether it was first with its number.
///
/// A conflict is skipped, so that it spoils no other match's row. Rows go in sorted by match, one for each, so that two
/// replicas' batches cannot deadlock; a match's second row in a batch is reported as a conflict.
pub fn append(conn: &mut Conn, rows: &[Row]) -> QueryResult<Vec<bool>> {
    let mut firsts: Vec<&Row> = rows.iter().collect();
    firsts.sort_by_key(|row| &row.match_id);
    firsts.dedup_by_key(|row| &row.match_id);
    let inserted: Vec<String> = insert_new!(conn, log, firsts, match_id)?;
    let mut inserted: HashSet<String> = inserted.into_iter().collect();
    Ok(rows.iter().map(|row| inserted.remove(&row.match_id)).collect())
}

/// Adds many rows to a log that nobody else is writing.
pub fn extend(conn: &mut Conn, rows: &[Row]) -> QueryResult<()> {
    both!(conn, |c| diesel::insert_into(log::table).values(rows).execute(c)).map(drop)
}

/// Up to `size` rows after number `after`, in order.
pub fn page(conn: &mut Conn, id: &MatchId, after: u64, size: usize) -> QueryResult<Vec<Row>> {
    let later = log::table.filter(log::match_id.eq(id.as_str())).filter(log::number.gt(after as i64));
    later.order(log::number).limit(size as i64).load(conn)
}

/// The number and the agenda of each match's last row.
pub fn heads(conn: &mut Conn, ids: &[MatchId]) -> QueryResult<HashMap<String, (i64, String)>> {
    let rows: Vec<(String, i64, String)> = matches::table
        .inner_join(log::table.on(log::match_id.eq(matches::id).and(is_head())))
        .filter(matches::id.eq_any(ids.iter().map(MatchId::as_str)))
        .select((log::match_id, log::number, log::agenda))
        .load(conn)?;
    Ok(rows.into_iter().map(|(id, number, agenda)| (id, (number, agenda))).collect())
}

/// For a join of matches and log: this row is its match's last. Both databases find it by the key, without a scan.
pub fn is_head() -> diesel::expression::SqlLiteral<diesel::sql_types::Bool> {
    diesel::dsl::sql(
        "combat_log.number = (SELECT MAX(number) FROM combat_log AS later WHERE later.match_id = combat_matches.id)",
    )
}

/// The reply that a command got, if it was accepted.
pub fn acceptance(conn: &mut Conn, id: &MatchId, sender: &str, command: i64) -> QueryResult<Option<i64>> {
    let sent = log::match_id.eq(id.as_str()).and(log::sender.eq(sender)).and(log::command.eq(command));
    let seq = log::table.filter(sent).order(log::number.desc()).select(log::seq).first::<Option<i64>>(conn);
    Ok(seq.optional()?.flatten())
}

/// The id of a sender's latest accepted command.
pub fn last_command(conn: &mut Conn, id: &MatchId, sender: &str) -> QueryResult<Option<i64>> {
    let sent = log::table.filter(log::match_id.eq(id.as_str()).and(log::sender.eq(sender)));
    Ok(sent.order(log::number.desc()).select(log::command).first::<Option<i64>>(conn).optional()?.flatten())
}

/// An older snapshot may overwrite a newer one; that only makes the next opening read more of the log.
/// They go in sorted, for the same reason as rows of the log.
pub fn save_snapshots(conn: &mut Conn, batch: &[(MatchId, String)]) -> QueryResult<Vec<()>> {
    let mut sorted: Vec<_> = batch.iter().collect();
    sorted.sort_by_key(|(id, _)| id);
    conn.transaction(|conn| sorted.into_iter().map(|(id, state)| save_snapshot(conn, id, state)).collect())
}

fn save_snapshot(conn: &mut Conn, id: &MatchId, state: &str) -> QueryResult<()> {
    both!(conn, |c| diesel::insert_into(snapshots::table)
        .values((snapshots::match_id.eq(id.as_str()), snapshots::state.eq(state)))
        .on_conflict(snapshots::match_id)
        .do_update()
        .set(snapshots::state.eq(diesel::upsert::excluded(snapshots::state)))
        .execute(c))
    .map(drop)
}
