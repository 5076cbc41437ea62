//! Filling a database with matches whose players have left, by copying the rows of one that was really played.

use anyhow::Context;
use diesel::connection::SimpleConnection;
use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::Text;
use indicatif::ProgressBar;
use warren_protocol::MatchId;
use warren_store::{Column, Db, Kind, Table};

const COPIES_AT_ONCE: u64 = 10_000;

/// Stores `copies` of a match with its table. Each has ids and players of its own, and started a millisecond earlier.
pub async fn copy(db: &Db, id: &MatchId, copies: u64, bar: &ProgressBar) -> anyhow::Result<()> {
    let select =
        async |query: String| db.read(move |conn| diesel::select(sql::<Text>(&query)).load::<String>(conn)).await;
    let table = select(format!("id FROM lobby_tables WHERE match_id = '{id}'")).await?.pop().context("no table")?;
    let mut ids = select(format!("user_id FROM combat_seats WHERE match_id = '{id}'")).await?;
    ids.extend(select(format!("origin FROM lobby_tables WHERE id = '{table}'")).await?);
    ids.extend([table.clone(), id.as_str().rsplit('-').take(1).collect()]);

    let statements: Vec<_> = db.tables().await?.iter().filter_map(|it| copy_rows(it, id, &table, &ids)).collect();
    for first in (1..=copies).step_by(COPIES_AT_ONCE as usize) {
        let last = (first + COPIES_AT_ONCE - 1).min(copies);
        let numbers = format!(
            "WITH RECURSIVE copies (n) AS (SELECT {first} UNION ALL SELECT n + 1 FROM copies WHERE n < {last})"
        );
        let batch: String = statements.iter().map(|statement| format!("{numbers} {statement};")).collect();
        db.transaction(move |conn| conn.batch_execute(&batch)).await?;
        bar.inc(last - first + 1);
    }
    Ok(())
}

/// The statement for one table of the database, if that has rows of matches or of their tables.
fn copy_rows(Table { name, columns }: &Table, id: &MatchId, table: &str, ids: &[String]) -> Option<String> {
    let has = |wanted: &str| columns.iter().any(|column| column.name == wanted);
    let original = match name.as_str() {
        "combat_matches" => format!("id = '{id}'"),
        "combat_log" => format!("log_id = (SELECT log_id FROM combat_matches WHERE id = '{id}')"),
        _ if has("match_id") => format!("match_id = '{id}'"),
        _ if has("table_id") => format!("table_id = '{table}'"),
        _ => return None,
    };
    let renamed =
        |text, id: &String| format!("REPLACE({text}, '{id}', '{id:.16}' || CAST(1000000000000000 + n AS TEXT))");
    let value = |column: &Column| match column.kind() {
        Ok(Kind::Text) => ids.iter().fold(column.name.clone(), renamed),
        _ if column.name == "started_at" => "started_at - n".to_owned(),
        _ if column.name == "log_id" => "log_id - n".to_owned(),
        _ => column.name.clone(),
    };
    let values = columns.iter().map(value).collect::<Vec<_>>().join(", ");
    Some(format!("INSERT INTO {name} SELECT {values} FROM copies, {name} WHERE {original}"))
}
