//! Adding inputs to the ends of many logs, in one commit.

use std::collections::HashSet;
use std::sync::Arc;

use diesel::backend::Backend;
use diesel::dsl::{exists, not};
use diesel::pg::Pg;
use diesel::prelude::*;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};
use diesel::serialize::ToSql;
use diesel::sql_types::{Array, BigInt, HasSqlType, Nullable, Text};
use diesel::sqlite::Sqlite;
use warren_protocol::MatchId;
use warren_store::Conn;

use super::deadlines::Look;
use super::log::Row;
use super::{combat_attendance as attendance, combat_deadlines as deadlines, combat_presence as presence};

/// A row for the end of a log, and the stamp of the one that it was decided on.
#[derive(Default)]
pub struct Append {
    pub row: Row,
    pub parent: i64,
    /// Present if the input brings its match's next deadline forward.
    pub deadline: Option<(MatchId, Look)>,
}

/// Commits a batch, and says of each row whether it went in: its parent was there, and its number free.
///
/// Any other is skipped, so that it spoils no other match's row. Rows go in sorted by log, one for each, so that two
/// replicas' batches cannot deadlock; a log's second row in a batch is skipped too.
pub fn append(conn: &mut Conn, batch: &[Arc<Append>]) -> QueryResult<Vec<bool>> {
    let mut firsts: Vec<&Append> = batch.iter().map(Arc::as_ref).collect();
    firsts.sort_by_key(|it| it.row.log_id);
    firsts.dedup_by_key(|it| it.row.log_id);
    let mut inserted: HashSet<i64> = HashSet::from_iter(match conn {
        Conn::Postgres(c) => ArrayInsert::new(&firsts).load(c),
        Conn::Sqlite(c) => c.immediate_transaction(|c| in_turn(c, &firsts)),
    }?);
    Ok(batch.iter().map(|it| inserted.remove(&it.row.log_id)).collect())
}

fn in_turn(conn: &mut SqliteConnection, batch: &[&Append]) -> QueryResult<Vec<i64>> {
    let mut inserted = Vec::with_capacity(batch.len());
    for append @ Append { row, deadline, .. } in batch {
        let insert = OneRow { append, previous: row.number - 1 };
        if insert.execute(conn)? == 1 {
            inserted.push(row.log_id);
            if let Some((id, Look { due, only_for_absentees })) = deadline
                && (!only_for_absentees || has_absentee(conn, id)?)
            {
                let key = (deadlines::match_id.eq(id.as_str()), deadlines::id.eq(row.stamp));
                let values = (key, deadlines::game.eq(id.game()), deadlines::due.eq(due));
                diesel::insert_into(deadlines::table).values(values).execute(conn)?;
            }
        }
    }
    Ok(inserted)
}

fn has_absentee(conn: &mut SqliteConnection, id: &MatchId) -> QueryResult<bool> {
    let connected = exists(presence::table.filter(presence::user_id.eq(attendance::user_id)));
    let own = attendance::table.filter(attendance::match_id.eq(id.as_str()));
    diesel::select(exists(own.filter(attendance::told.ne("").or(not(connected))))).get_result(conn)
}

/// The statement for SQLite. Diesel would go through one of its own three times for each row.
struct OneRow<'a> {
    append: &'a Append,
    previous: i64,
}

impl QueryFragment<Sqlite> for OneRow<'_> {
    /// Without its parent, a row has no `log_id`, and so is ignored.
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Sqlite>) -> QueryResult<()> {
        let Append { row, parent, .. } = self.append;
        let numbers = [
            ("INSERT OR IGNORE INTO combat_log VALUES ((SELECT log_id FROM combat_log WHERE log_id = ", &row.log_id),
            (" AND number = ", &self.previous),
            (" AND stamp = ", parent),
            ("), ", &row.number),
            (", ", &row.stamp),
            (", ", &row.at),
        ];
        numbers.into_iter().try_for_each(|(sql, number)| push::<BigInt, _, _>(&mut out, sql, number))?;
        push::<Nullable<BigInt>, _, _>(&mut out, ", ", &row.command)?;
        push::<Nullable<BigInt>, _, _>(&mut out, ", ", &row.seq)?;
        push::<Nullable<Text>, _, _>(&mut out, ", ", &row.sender)?;
        push::<Text, _, _>(&mut out, ", ", &row.entry)?;
        push::<Nullable<Text>, _, _>(&mut out, ", ", &row.agenda)?;
        out.push_sql(")");
        Ok(())
    }
}

impl QueryId for OneRow<'_> {
    type QueryId = OneRow<'static>;
}

impl RunQueryDsl<SqliteConnection> for OneRow<'_> {}

/// The statement for PostgreSQL. It takes an array for each column, so it is prepared once for batches of any size.
struct ArrayInsert<'a> {
    numbers: [Vec<Option<i64>>; 9],
    texts: [Vec<Option<&'a str>>; 4],
    has_deadlines: bool,
}

impl<'a> ArrayInsert<'a> {
    fn new(batch: &[&'a Append]) -> ArrayInsert<'a> {
        let mut columns = ArrayInsert { numbers: Default::default(), texts: Default::default(), has_deadlines: false };
        for Append { row, parent, deadline } in batch {
            let (id, look) = deadline.as_ref().map(|(id, look)| (id.as_str(), *look)).unzip();
            let (due, for_absentees) = look.map(|look| (look.due, i64::from(look.only_for_absentees))).unzip();
            let Row { log_id, number, stamp, at, command, seq, ref sender, ref entry, ref agenda } = *row;
            let numbers =
                [Some(log_id), Some(number), Some(stamp), Some(at), command, seq, Some(*parent), due, for_absentees];
            columns.numbers.iter_mut().zip(numbers).for_each(|(column, value)| column.push(value));
            let texts = [sender.as_deref(), Some(entry.as_str()), agenda.as_deref(), id];
            columns.texts.iter_mut().zip(texts).for_each(|(column, value)| column.push(value));
            columns.has_deadlines |= due.is_some();
        }
        columns
    }

    /// In a subquery an array's length is hidden from the planner, which would otherwise plan each small batch afresh.
    fn push_batch<'b>(&'b self, out: &mut AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        for (index, column) in self.numbers.iter().enumerate() {
            push::<Array<Nullable<BigInt>>, _, _>(
                out,
                if index == 0 { "unnest((SELECT " } else { "), (SELECT " },
                column,
            )?;
        }
        self.texts.iter().try_for_each(|column| push::<Array<Nullable<Text>>, _, _>(out, "), (SELECT ", column))?;
        out.push_sql(
            ")) AS batch (log_id, number, stamp, at, command, seq, parent, due, for_absentees,
                          sender, entry, agenda, match_id)",
        );
        Ok(())
    }
}

impl QueryFragment<Pg> for ArrayInsert<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        // A deadline whose input is turned away costs one needless look.
        if self.has_deadlines {
            out.push_sql(
                "WITH deadlines AS (INSERT INTO combat_deadlines (match_id, id, game, due)
                 SELECT match_id, stamp, split_part(match_id, '-', 1), due FROM ",
            );
            self.push_batch(&mut out)?;
            // With an OFFSET, a subquery is asked for each row, and its whole table is never hashed.
            out.push_sql(
                " WHERE due IS NOT NULL AND (for_absentees = 0 OR EXISTS (
                    SELECT 1 FROM combat_attendance AS attendee WHERE attendee.match_id = batch.match_id AND (
                        told <> '' OR NOT EXISTS (SELECT 1 FROM combat_presence WHERE user_id = attendee.user_id OFFSET 0)
                    ) OFFSET 0))) ",
            );
        }
        out.push_sql(
            r#"INSERT INTO "combat_log" SELECT log_id, number, stamp, at, command, seq, sender, entry, agenda FROM "#,
        );
        self.push_batch(&mut out)?;
        out.push_sql(
            " WHERE parent = (SELECT stamp FROM combat_log WHERE log_id = batch.log_id AND number = batch.number - 1)
              ON CONFLICT DO NOTHING RETURNING log_id",
        );
        Ok(())
    }
}

impl QueryId for ArrayInsert<'_> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl Query for ArrayInsert<'_> {
    type SqlType = BigInt;
}

impl RunQueryDsl<PgConnection> for ArrayInsert<'_> {}

/// Adds some SQL, and a parameter after it.
fn push<'b, Type, Value: ToSql<Type, Db>, Db: Backend + HasSqlType<Type>>(
    out: &mut AstPass<'_, 'b, Db>,
    sql: &str,
    value: &'b Value,
) -> QueryResult<()> {
    out.push_sql(sql);
    out.push_bind_param::<Type, _>(value)
}
