//! The logs and their checkpoints.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use diesel::prelude::*;
use diesel::sql_types::{Array, BigInt, Bool, Nullable, Text};
use warren_protocol::combat::Position;
use warren_protocol::{MatchId, Millis};
use warren_store::{Conn, both};

use super::{
    combat_deadlines as deadlines, combat_log as log, combat_matches as matches, combat_snapshots as snapshots,
};

/// One input of one match.
#[derive(Clone, Debug, Default, Queryable, Insertable)]
#[diesel(table_name = super::combat_log, treat_none_as_default_value = false)]
pub struct Row {
    pub match_id: String,
    pub number: i64,
    pub entry: String,
    pub sender: Option<String>,
    pub command: Option<i64>,
    pub seq: Option<i64>,
    pub agenda: String,
    /// On the wall clock.
    pub at: i64,
    pub stamp: i64,
}

impl Row {
    pub fn position(&self) -> Position {
        Position { number: self.number as u64, stamp: self.stamp }
    }
}

/// A row for the end of a log, and the stamp of the one that it was decided on.
#[derive(Default)]
pub struct Append {
    pub row: Row,
    pub parent: i64,
    /// Present if the input brings the match's next deadline forward.
    pub deadline: Option<Millis>,
}

/// Commits a batch, and says of each row whether it went in: its parent was there, and its number free.
///
/// Any other is skipped, so that it spoils no other match's row. Rows go in sorted by match, one for each, so that two
/// replicas' batches cannot deadlock; a match's second row in a batch is skipped too.
pub fn append(conn: &mut Conn, batch: &[Arc<Append>]) -> QueryResult<Vec<bool>> {
    let mut firsts: Vec<&Append> = batch.iter().map(Arc::as_ref).collect();
    firsts.sort_by_key(|it| &it.row.match_id);
    firsts.dedup_by_key(|it| &it.row.match_id);
    let mut inserted = match conn {
        Conn::Postgres(c) => append_at_once(c, &firsts),
        Conn::Sqlite(c) => c.immediate_transaction(|c| append_in_turn(c, &firsts)),
    }?;
    Ok(batch.iter().map(|it| inserted.remove(&it.row.match_id)).collect())
}

fn append_at_once(conn: &mut PgConnection, batch: &[&Append]) -> QueryResult<HashSet<String>> {
    #[derive(QueryableByName)]
    #[diesel(table_name = super::combat_log)]
    struct Inserted {
        match_id: String,
    }
    fn column<'a, T>(batch: &[&'a Append], field: fn(&'a Append) -> T) -> Vec<T> {
        batch.iter().copied().map(field).collect()
    }
    // A deadline whose input is turned away costs one needless look.
    const DEADLINES: &str = "WITH deadlines AS (
        INSERT INTO combat_deadlines (match_id, due, id, game)
        SELECT *, split_part(match_id, '-', 1) FROM unnest($1, $9, $10) AS new (match_id, due, id) WHERE due IS NOT NULL
    )";
    let deadlines = if batch.iter().any(|it| it.deadline.is_some()) { DEADLINES } else { "" };
    let inserted: Vec<Inserted> = diesel::sql_query(format!(
        r#"{deadlines}INSERT INTO "combat_log" (match_id, number, entry, sender, command, seq, agenda, at, stamp)
           SELECT match_id, number, entry, sender, command, seq, agenda, at, stamp
           FROM unnest($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
               AS new (match_id, number, entry, sender, command, seq, agenda, at, due, stamp, parent)
           WHERE parent = (SELECT stamp FROM combat_log WHERE match_id = new.match_id AND number = new.number - 1)
           ON CONFLICT DO NOTHING RETURNING match_id"#,
    ))
    .bind::<Array<Text>, _>(column(batch, |it| it.row.match_id.as_str()))
    .bind::<Array<BigInt>, _>(column(batch, |it| it.row.number))
    .bind::<Array<Text>, _>(column(batch, |it| it.row.entry.as_str()))
    .bind::<Array<Nullable<Text>>, _>(column(batch, |it| it.row.sender.as_deref()))
    .bind::<Array<Nullable<BigInt>>, _>(column(batch, |it| it.row.command))
    .bind::<Array<Nullable<BigInt>>, _>(column(batch, |it| it.row.seq))
    .bind::<Array<Text>, _>(column(batch, |it| it.row.agenda.as_str()))
    .bind::<Array<BigInt>, _>(column(batch, |it| it.row.at))
    .bind::<Array<Nullable<BigInt>>, _>(column(batch, |it| it.deadline))
    .bind::<Array<BigInt>, _>(column(batch, |it| it.row.stamp))
    .bind::<Array<BigInt>, _>(column(batch, |it| it.parent))
    .load(conn)?;
    Ok(inserted.into_iter().map(|it| it.match_id).collect())
}

/// Two cached statements a row are cheaper on SQLite than one that reads the table it writes.
fn append_in_turn(conn: &mut SqliteConnection, batch: &[&Append]) -> QueryResult<HashSet<String>> {
    let mut inserted = HashSet::new();
    for Append { row, parent, deadline } in batch {
        let stamp = log::table.find((&row.match_id, row.number - 1)).select(log::stamp).get_result(conn).optional()?;
        if stamp == Some(*parent) && diesel::insert_or_ignore_into(log::table).values(row).execute(conn)? == 1 {
            inserted.insert(row.match_id.clone());
            if let Some((due, (game, _))) = deadline.zip(row.match_id.split_once('-')) {
                let key = (deadlines::match_id.eq(&row.match_id), deadlines::id.eq(row.stamp));
                let values = (key, deadlines::game.eq(game), deadlines::due.eq(due));
                diesel::insert_into(deadlines::table).values(values).execute(conn)?;
            }
        }
    }
    Ok(inserted)
}

/// The position of the input with this number, if the log has one.
pub fn position(conn: &mut Conn, id: &MatchId, number: u64) -> QueryResult<Option<Position>> {
    if number == 0 {
        return Ok(Some(Position::default()));
    }
    let stamp = log::table.find((id.as_str(), number as i64)).select(log::stamp).get_result(conn).optional()?;
    Ok(stamp.map(|stamp| Position { number, stamp }))
}

/// Whether the history up to a position is the log's.
pub fn has(conn: &mut Conn, id: &MatchId, wanted: Position) -> QueryResult<bool> {
    Ok(position(conn, id, wanted.number)? == Some(wanted))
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

/// The same after a position, or nothing if that is not in the log.
pub fn page_after(conn: &mut Conn, id: &MatchId, after: Position, size: usize) -> QueryResult<Option<Vec<Row>>> {
    // In this order, so that a restore between the two cannot join the rows of one history to another.
    let rows = page(conn, id, after.number, size)?;
    Ok(has(conn, id, after)?.then_some(rows))
}

/// A log's last row, without its input.
pub struct Last {
    pub position: Position,
    /// On the wall clock.
    pub at: Millis,
    pub agenda: String,
}

pub fn last(conn: &mut Conn, id: &MatchId) -> QueryResult<Option<Last>> {
    Ok(last_of_each(conn, std::slice::from_ref(id))?.into_values().next())
}

pub fn last_of_each(conn: &mut Conn, ids: &[MatchId]) -> QueryResult<HashMap<String, Last>> {
    // Both databases find this row by the key, without a scan.
    let is_last = diesel::dsl::sql::<Bool>(
        "combat_log.number = (SELECT MAX(number) FROM combat_log AS later WHERE later.match_id = combat_matches.id)",
    );
    let rows: Vec<(String, i64, i64, Millis, String)> = matches::table
        .inner_join(log::table.on(log::match_id.eq(matches::id).and(is_last)))
        .filter(matches::id.eq_any(ids.iter().map(MatchId::as_str)))
        .select((log::match_id, log::number, log::stamp, log::at, log::agenda))
        .load(conn)?;
    let last = |number, stamp, at, agenda| Last { position: Position { number: number as u64, stamp }, at, agenda };
    Ok(rows.into_iter().map(|(id, number, stamp, at, agenda)| (id, last(number, stamp, at, agenda))).collect())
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

/// An older checkpoint may overwrite a newer one, or be of a lost history; that only makes the next opening read more.
/// They go in sorted, for the same reason as rows of the log.
pub fn save_checkpoints(conn: &mut Conn, batch: &[(MatchId, String)]) -> QueryResult<Vec<()>> {
    let mut sorted: Vec<_> = batch.iter().collect();
    sorted.sort_by_key(|(id, _)| id);
    conn.transaction(|conn| sorted.into_iter().map(|(id, state)| save_checkpoint(conn, id, state)).collect())
}

fn save_checkpoint(conn: &mut Conn, id: &MatchId, state: &str) -> QueryResult<()> {
    both!(conn, |c| diesel::insert_into(snapshots::table)
        .values((snapshots::match_id.eq(id.as_str()), snapshots::state.eq(state)))
        .on_conflict(snapshots::match_id)
        .do_update()
        .set(snapshots::state.eq(diesel::upsert::excluded(snapshots::state)))
        .execute(c))
    .map(drop)
}
