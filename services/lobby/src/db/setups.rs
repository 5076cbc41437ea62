//! A table's uploads and its set-up.

use std::collections::BTreeSet;

use diesel::prelude::*;
use serde_json::value::RawValue;
use warren_protocol::{Json, TableId};
use warren_store::{Conn, SharedTexts, column};

use super::{lobby_luggage as setups, lobby_tables as tables};
use crate::launch::Content;

const CONTENTS: SharedTexts = SharedTexts { table: "lobby_contents", users: "lobby_luggage" };

pub(super) fn insert(conn: &mut Conn, table: &TableId, content: &Content, setup: Option<&RawValue>) -> QueryResult<()> {
    let hash = (!content.is_empty()).then(|| CONTENTS.insert(conn, &column::json(content)?)).transpose()?;
    let row = (
        setups::table_id.eq(table.as_str()),
        setups::content.eq("{}"),
        setups::hash.eq(hash),
        setups::setup.eq(setup.map(RawValue::get)),
    );
    diesel::insert_into(setups::table).values(row).execute(conn).map(drop)
}

pub(super) fn set_setup(conn: &mut Conn, table: &TableId, setup: Option<&RawValue>) -> QueryResult<()> {
    let setup = setups::setup.eq(setup.map(RawValue::get));
    diesel::update(setups::table.find(table.as_str())).set(setup).execute(conn).map(drop)
}

pub fn content(conn: &mut Conn, table: &TableId) -> QueryResult<Content> {
    let row = setups::table.find(table.as_str()).select((setups::content, setups::hash));
    let (own, hash): (String, Option<String>) = row.first(conn)?;
    column::from_json(&hash.map_or(Ok(own), |hash| CONTENTS.get(conn, &hash))?)
}

pub(super) fn delete(conn: &mut Conn, tables: &[String]) -> QueryResult<()> {
    let theirs = setups::table.filter(setups::table_id.eq_any(tables));
    let hashes: Vec<Option<String>> = diesel::delete(theirs).returning(setups::hash).load(conn)?;
    BTreeSet::from_iter(hashes.into_iter().flatten()).iter().try_for_each(|hash| CONTENTS.release(conn, hash))
}

/// The set-up of a starting table, unless the table is no longer at this version.
pub fn setup(conn: &mut Conn, table: &TableId, version: i64) -> QueryResult<Option<Json>> {
    let current = setups::table.find(table.as_str()).inner_join(tables::table).filter(tables::version.eq(version));
    let setup: Option<String> = current.select(setups::setup.assume_not_null()).first(conn).optional()?;
    setup.as_deref().map(column::from_json).transpose()
}
