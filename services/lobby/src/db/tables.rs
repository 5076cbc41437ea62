//! Tables, and the index of who is at which.

use diesel::dsl::{exists, not};
use diesel::prelude::*;
use serde_json::value::RawValue;
use warren_protocol::{Channel, MatchId, Millis, TableId, UserId};
use warren_store::{Conn, both, column};

use super::{all, invitations, lists, lobby_members as members, lobby_online as online};
use super::{lobby_entries as entries, lobby_tables as tables, lobby_tournaments as tournaments, one, setups};
use crate::launch::Content;
use crate::table::{Purpose, Stage, Table};
use crate::{MINUTE, SECOND};

const PAGE: i64 = 100;
/// Set-ups can be large, so few are sent at once.
const STARTS_AT_ONCE: i64 = 16;
/// The request that changed a table does the follow-up work. Background jobs take over only after this long.
const HEAD_START: Millis = 2 * SECOND;
const KEYED: (tables::id, tables::state) = (tables::id, tables::state);

#[derive(Insertable, AsChangeset)]
#[diesel(table_name = tables, treat_none_as_null = true, treat_none_as_default_value = false)]
struct Row<'a> {
    id: &'a str,
    version: i64,
    stage: &'static str,
    host: &'a str,
    listed: bool,
    match_id: Option<&'a str>,
    rematch_of: Option<&'a str>,
    state: String,
    changed_at: Millis,
    due_at: Millis,
    bots_only: bool,
    by_the_day: bool,
}

impl Row<'_> {
    fn of(table: &Table, now: Millis) -> QueryResult<Row<'_>> {
        Ok(Row {
            id: table.id.as_str(),
            version: table.version,
            stage: name(table.stage),
            host: table.host.id.as_str(),
            listed: table.is_listed(),
            match_id: table.match_id.as_ref().map(MatchId::as_str),
            rematch_of: table.rematch_of.as_ref().map(MatchId::as_str),
            state: column::json(table)?,
            changed_at: now,
            due_at: now + HEAD_START,
            bots_only: table.is_bots_only(),
            by_the_day: table.terms.pace.is_daily(),
        })
    }
}

fn name(stage: Stage) -> &'static str {
    match stage {
        Stage::Gathering => "gathering",
        Stage::Starting => "starting",
        Stage::Playing => "playing",
        Stage::Over => "over",
        Stage::Closed => "closed",
    }
}

/// Adds a table, unless its request, or another offer of the same rematch, has already made one.
pub fn insert(
    conn: &mut Conn,
    origin: &str,
    table: &Table,
    (content, setup): (&Content, Option<&RawValue>),
    now: Millis,
) -> QueryResult<bool> {
    let row = (Row::of(table, now)?, tables::origin.eq(origin));
    if both!(conn, |c| diesel::insert_into(tables::table).values(row).on_conflict_do_nothing().execute(c))? == 0 {
        return Ok(false);
    }
    setups::insert(conn, &table.id, content, setup)?;
    index_members(conn, table)?;
    invitations::record(conn, None, table, now)?;
    if table.is_listed() {
        lists::changed(conn, &Channel::tables())?;
    }
    Ok(true)
}

/// Adds a starting table that no request has opened.
pub fn insert_arranged(conn: &mut Conn, table: &Table, setup: &RawValue, now: Millis) -> QueryResult<()> {
    insert(conn, table.id.as_str(), table, (&Content::new(), Some(setup)), now).map(drop)
}

/// Replaces a table, unless it has changed since `old` was read.
pub fn update(conn: &mut Conn, old: &Table, new: &Table, setup: Option<&RawValue>, now: Millis) -> QueryResult<bool> {
    let unchanged = tables::table.find(old.id.as_str()).filter(tables::version.eq(old.version));
    if diesel::update(unchanged).set(Row::of(new, now)?).execute(conn)? == 0 {
        return Ok(false);
    }
    if (old.stage == Stage::Starting) != (new.stage == Stage::Starting) {
        setups::set_setup(conn, &new.id, setup)?;
    }
    if let Some(Purpose::Tournament(id)) = new.purpose.as_ref().filter(|_| old.stage != new.stage) {
        super::tournaments::make_due(conn, id)?;
    }
    if new.members() != old.members() {
        index_members(conn, new)?;
    }
    invitations::record(conn, Some(old), new, now)?;
    super::plays::record(conn, old, new, now)?;
    if old.is_listed() || new.is_listed() {
        lists::changed(conn, &Channel::tables())?;
    }
    Ok(true)
}

fn index_members(conn: &mut Conn, table: &Table) -> QueryResult<()> {
    let here = members::table_id.eq(table.id.as_str());
    diesel::delete(members::table.filter(here)).execute(conn)?;
    for (user, waiting) in table.members() {
        let row = (here, members::user_id.eq(user.as_str()), members::waiting.eq(waiting));
        diesel::insert_into(members::table).values(row).execute(conn)?;
    }
    Ok(())
}

pub fn by_id(conn: &mut Conn, id: &TableId) -> QueryResult<Option<Table>> {
    one(tables::table.find(id.as_str()).select(tables::state).load(conn)?)
}

/// Those of these tables that there are.
pub fn by_ids(conn: &mut Conn, ids: &[TableId]) -> QueryResult<Vec<Table>> {
    tables::table.filter(tables::id.eq_any(ids.iter().map(TableId::as_str))).select(KEYED).load(conn).map(all)
}

pub fn by_origin(conn: &mut Conn, origin: &str) -> QueryResult<Option<Table>> {
    one(tables::table.filter(tables::origin.eq(origin)).select(tables::state).load(conn)?)
}

pub fn by_match(conn: &mut Conn, id: &MatchId) -> QueryResult<Option<Table>> {
    one(tables::table.filter(tables::match_id.eq(id.as_str())).select(tables::state).load(conn)?)
}

pub fn rematch_of(conn: &mut Conn, id: &MatchId) -> QueryResult<Option<Table>> {
    one(tables::table.filter(tables::rematch_of.eq(id.as_str())).select(tables::state).load(conn)?)
}

/// The newest tables that anyone may join, and whose host is there to play or need not be.
pub fn listed(conn: &mut Conn) -> QueryResult<Vec<Table>> {
    let host_online = exists(online::table.filter(online::user_id.eq(tables::host)));
    let open = tables::table.filter(tables::listed.and(tables::by_the_day.or(host_online)));
    open.order(tables::changed_at.desc()).limit(PAGE).select(KEYED).load(conn).map(all)
}

pub fn has_listed(conn: &mut Conn, host: &UserId) -> QueryResult<bool> {
    let gathering = tables::table.filter(tables::host.eq(host.as_str()).and(tables::stage.eq(name(Stage::Gathering))));
    Ok(gathering.select(tables::listed).load(conn)?.contains(&true))
}

/// The tables that a user hosts, sits at or is invited to, and that have yet to start.
pub fn awaited_by(conn: &mut Conn, user: &UserId) -> QueryResult<Vec<Table>> {
    let theirs = members::table.filter(members::user_id.eq(user.as_str()).and(members::waiting));
    theirs.inner_join(tables::table).order(tables::changed_at.desc()).limit(PAGE).select(KEYED).load(conn).map(all)
}

/// How many gathering tables a user hosts, sits at or is invited to.
pub fn count_awaited_by(conn: &mut Conn, user: &UserId) -> QueryResult<i64> {
    let theirs = members::table.filter(members::user_id.eq(user.as_str()).and(members::waiting));
    theirs.inner_join(tables::table).filter(tables::stage.eq(name(Stage::Gathering))).count().get_result(conn)
}

/// The tables of a user's unfinished matches.
pub fn played_by(conn: &mut Conn, user: &UserId) -> QueryResult<Vec<Table>> {
    let theirs = members::table.filter(members::user_id.eq(user.as_str())).inner_join(tables::table);
    theirs.filter(tables::stage.eq_any([Stage::Starting, Stage::Playing].map(name))).select(KEYED).load(conn).map(all)
}

pub fn mentioning(conn: &mut Conn, user: &UserId) -> QueryResult<Vec<TableId>> {
    let theirs = members::table.filter(members::user_id.eq(user.as_str()));
    theirs.select(members::table_id).load(conn)?.into_iter().map(column::parse).collect()
}

pub fn count_hosted(conn: &mut Conn, host: &UserId, stages: &[Stage]) -> QueryResult<i64> {
    let at_stage = tables::stage.eq_any(stages.iter().copied().map(name));
    tables::table.filter(tables::host.eq(host.as_str()).and(at_stage)).count().get_result(conn)
}

/// The tables of a user's unfinished matches, which their quota bounds.
pub fn playing_hosted(conn: &mut Conn, host: &UserId) -> QueryResult<Vec<Table>> {
    let playing = tables::host.eq(host.as_str()).and(tables::stage.eq(name(Stage::Playing)));
    tables::table.filter(playing).select(KEYED).load(conn).map(all)
}

/// How many unfinished matches with only bots in them a user hosts.
pub fn count_bots_only(conn: &mut Conn, host: &UserId) -> QueryResult<i64> {
    let unfinished = tables::stage.eq_any([Stage::Starting, Stage::Playing].map(name));
    tables::table.filter(tables::host.eq(host.as_str()).and(unfinished).and(tables::bots_only)).count().get_result(conn)
}

pub fn count_playing(conn: &mut Conn) -> QueryResult<i64> {
    tables::table.filter(tables::stage.eq(name(Stage::Playing))).count().get_result(conn)
}

/// A page of the gathering tables of one pace that nobody has touched since this moment.
pub fn gathering_since(conn: &mut Conn, by_the_day: bool, moment: Millis) -> QueryResult<Vec<Table>> {
    let idle = tables::table.filter(tables::stage.eq(name(Stage::Gathering)).and(tables::changed_at.le(moment)));
    idle.filter(tables::by_the_day.eq(by_the_day)).limit(PAGE).select(KEYED).load(conn).map(all)
}

/// A page of the starting tables that are due, which other replicas then leave alone until `next`.
pub fn take_starting(conn: &mut Conn, now: Millis, next: Millis) -> QueryResult<Vec<Table>> {
    // One that is put off for much longer was so before the wall clock stepped back.
    let is_due = tables::due_at.le(now).or(tables::due_at.gt(now + MINUTE));
    let due = tables::table.filter(tables::stage.eq(name(Stage::Starting)).and(is_due));
    let ids: Vec<String> = due.order(tables::due_at).limit(STARTS_AT_ONCE).select(tables::id).load(conn)?;
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let still_due = tables::table.filter(tables::id.eq_any(ids).and(is_due));
    diesel::update(still_due).set(tables::due_at.eq(next)).returning(KEYED).load(conn).map(all)
}

/// Deletes a page of the tables that have been at a stage since before this moment, and says whether there were any.
/// Needs a transaction.
///
/// A rematch stays while one of its players is in a tournament that began before it, since nothing else says that
/// their pick may have come from there.
pub fn forget(conn: &mut Conn, stage: Stage, moment: Millis) -> QueryResult<bool> {
    let old = tables::table.filter(tables::stage.eq(name(stage)).and(tables::changed_at.le(moment)));
    let entered = entries::table.inner_join(tournaments::table).filter(entries::running);
    let since =
        entered.filter(entries::user_id.eq(members::user_id).and(tournaments::created_at.le(tables::changed_at)));
    let playing_on = exists(members::table.filter(members::table_id.eq(tables::id).and(exists(since))));
    let page = old.filter(tables::rematch_of.is_null().or(not(playing_on))).order(tables::changed_at).limit(PAGE);
    let ids: Vec<String> = page.select(tables::id).load(conn)?;
    setups::delete(conn, &ids)?;
    Ok(diesel::delete(tables::table.filter(tables::id.eq_any(ids))).execute(conn)? > 0)
}
