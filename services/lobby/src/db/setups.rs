//! A table's uploads and its set-up.

use diesel::prelude::*;
use serde_json::value::RawValue;
use warren_protocol::{Json, TableId};
use warren_store::{Conn, column};

use super::{lobby_luggage as setups, lobby_tables as tables};
use crate::launch::Content;

pub(super) fn insert(conn: &mut Conn, table: &TableId, content: &Content, setup: Option<&RawValue>) -> QueryResult<()> {
    let row = (
        setups::table_id.eq(table.as_str()),
        setups::content.eq(column::json(content)?),
        setups::setup.eq(setup.map(RawValue::get)),
    );
    diesel::insert_into(setups::table).values(row).execute(conn).map(drop)
}

pub(super) fn set_setup(conn: &mut Conn, table: &TableId, setup: Option<&RawValue>) -> QueryResult<()> {
    let setup = setups::setup.eq(setup.map(RawValue::get));
    diesel::update(setups::table.find(table.as_str())).set(setup).execute(conn).map(drop)
}

pub fn content(conn: &mut Conn, table: &TableId) -> QueryResult<Content> {
    column::from_json(&setups::table.find(table.as_str()).select(setups::content).first::<String>(conn)?)
}

/// The set-up of a starting table, unless the table is no longer at this version.
pub fn setup(conn: &mut Conn, table: &TableId, version: i64) -> QueryResult<Option<Json>> {
    let current = setups::table.find(table.as_str()).inner_join(tables::table).filter(tables::version.eq(version));
    let setup: Option<String> = current.select(setups::setup.assume_not_null()).first(conn).optional()?;
    setup.as_deref().map(column::from_json).transpose()
}
