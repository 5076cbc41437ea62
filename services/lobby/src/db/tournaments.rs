//! Tournaments, and who has entered which.

use std::collections::{BTreeMap, BTreeSet};

use diesel::prelude::*;
use serde_json::Value;
use warren_protocol::tournaments::TournamentStage;
use warren_protocol::{Millis, TournamentId, User, UserId};
use warren_store::{Conn, both, column};

use self::lobby_tournament_uploads as uploads;
use super::mutes::lobby_mutes as mutes;
use super::{BATCH, all, lobby_entries as entries, lobby_online as online, lobby_tournaments as tournaments, one};
use crate::launch::Content;
use crate::tournament::Tournament;
use crate::{DAY, MINUTE};

const PAGE: i64 = 50;
/// Earlier than any reading of the uptime clock.
const AT_ONCE: Millis = -1;
const NEVER: Millis = Millis::MAX;
const GATHERING: &str = "gathering";
const PLAYING: &str = "playing";
const OVER: &str = "over";
const CANCELLED: &str = "cancelled";
/// How long one is kept at each stage after its last change.
const KEPT: [(&str, Millis); 3] = [(GATHERING, 30 * DAY), (OVER, 90 * DAY), (CANCELLED, 10 * MINUTE)];

diesel::table! {
    lobby_tournament_uploads (tournament_id) {
        tournament_id -> Text,
        content -> Text,
    }
}

#[derive(Insertable, AsChangeset)]
#[diesel(table_name = tournaments, treat_none_as_default_value = false)]
struct Row<'a> {
    id: &'a str,
    version: i64,
    stage: &'static str,
    host: &'a str,
    listed: bool,
    state: String,
    created_at: Millis,
    changed_at: Millis,
    /// On the wall clock until it has started, and then on the uptime clock.
    due_at: Millis,
}

impl Row<'_> {
    fn of(tournament: &Tournament, now: Millis) -> QueryResult<Row<'_>> {
        Ok(Row {
            id: tournament.id.as_str(),
            version: tournament.version,
            stage: match tournament.stage {
                _ if tournament.cancelled => CANCELLED,
                TournamentStage::Gathering => GATHERING,
                TournamentStage::Playing => PLAYING,
                TournamentStage::Over => OVER,
            },
            host: tournament.host.id.as_str(),
            listed: !tournament.terms.unlisted,
            state: column::json(tournament)?,
            created_at: tournament.created_at,
            changed_at: now,
            due_at: match tournament.stage {
                TournamentStage::Gathering => tournament.start_time().unwrap_or(NEVER),
                _ => AT_ONCE,
            },
        })
    }
}

/// Adds a tournament, unless its request has already made one.
pub fn insert(
    conn: &mut Conn,
    origin: &str,
    tournament: &Tournament,
    content: &Content,
    now: Millis,
) -> QueryResult<()> {
    let row = (Row::of(tournament, now)?, tournaments::origin.eq(origin));
    if both!(conn, |c| diesel::insert_into(tournaments::table).values(row).on_conflict_do_nothing().execute(c))? > 0 {
        index_members(conn, None, tournament)?;
        if !content.is_empty() {
            let row = (uploads::tournament_id.eq(tournament.id.as_str()), uploads::content.eq(column::json(content)?));
            diesel::insert_into(uploads::table).values(row).execute(conn)?;
        }
    }
    Ok(())
}

/// The copies of its uploads, for a tournament that has some.
pub fn content(conn: &mut Conn, id: &TournamentId) -> QueryResult<Content> {
    column::from_json(&uploads::table.find(id.as_str()).select(uploads::content).first::<String>(conn)?)
}

/// Those of these hosts who are muted, or are bots of someone who is.
pub fn muted(conn: &mut Conn, hosts: &[User]) -> QueryResult<BTreeSet<UserId>> {
    let answerable = |host: &User| [host.id.clone()].into_iter().chain(host.owner.clone());
    let ids: Vec<_> = hosts.iter().flat_map(answerable).map(|id| id.to_string()).collect();
    let muted: Vec<String> = mutes::table.filter(mutes::user_id.eq_any(ids)).select(mutes::user_id).load(conn)?;
    let is_muted = |host: &&User| answerable(host).any(|id| muted.iter().any(|it| it == id.as_str()));
    Ok(hosts.iter().filter(is_muted).map(|host| host.id.clone()).collect())
}

/// Those whom a tournament names, and who have a connection.
pub fn online(conn: &mut Conn, id: &TournamentId) -> QueryResult<BTreeSet<UserId>> {
    let named = entries::table.filter(entries::tournament_id.eq(id.as_str())).select(entries::user_id);
    let connected = online::table.filter(online::user_id.eq_any(named));
    connected.select(online::user_id).load(conn)?.into_iter().map(column::parse).collect()
}

/// Replaces a tournament, unless it has changed since `old` was read.
pub fn update(conn: &mut Conn, old: &Tournament, new: &Tournament, now: Millis) -> QueryResult<bool> {
    let unchanged = tournaments::table.find(old.id.as_str()).filter(tournaments::version.eq(old.version));
    if diesel::update(unchanged).set(Row::of(new, now)?).execute(conn)? == 0 {
        return Ok(false);
    }
    index_members(conn, Some(old), new)?;
    if let Some((user, pick)) = &new.joiners_pick {
        set_pick(conn, &new.id, user, pick.as_ref())?;
    }
    Ok(true)
}

fn index_members(conn: &mut Conn, old: Option<&Tournament>, new: &Tournament) -> QueryResult<()> {
    let (id, mut before) = (new.id.as_str(), old.map(Tournament::members).unwrap_or_default());
    for (user, duty) in new.members() {
        let running = entries::running.eq(duty.is_some());
        match before.remove(&user) {
            Some(old) if old.is_some() == duty.is_some() => continue,
            Some(_) => diesel::update(entries::table.find((user.as_str(), id))).set(running).execute(conn)?,
            None => {
                let row = (entries::tournament_id.eq(id), entries::user_id.eq(user.as_str()), running);
                diesel::insert_into(entries::table).values(row).execute(conn)?
            }
        };
    }
    before.keys().try_for_each(|gone| diesel::delete(entries::table.find((gone.as_str(), id))).execute(conn).map(drop))
}

fn set_pick(conn: &mut Conn, id: &TournamentId, user: &UserId, pick: Option<&Value>) -> QueryResult<()> {
    let pick = entries::pick.eq(pick.map(column::json).transpose()?);
    diesel::update(entries::table.find((user.as_str(), id.as_str()))).set(pick).execute(conn).map(drop)
}

pub fn picks(conn: &mut Conn, id: &TournamentId, users: &[UserId]) -> QueryResult<BTreeMap<UserId, Value>> {
    let theirs = entries::tournament_id.eq(id.as_str()).and(entries::user_id.eq_any(users.iter().map(UserId::as_str)));
    let brought = entries::table.filter(theirs.and(entries::pick.is_not_null()));
    let rows: Vec<(String, String)> = brought.select((entries::user_id, entries::pick.assume_not_null())).load(conn)?;
    rows.into_iter().map(|(user, pick)| Ok((column::parse(user)?, column::from_json(&pick)?))).collect()
}

pub fn by_id(conn: &mut Conn, id: &TournamentId) -> QueryResult<Option<Tournament>> {
    one(tournaments::table.find(id.as_str()).select(tournaments::state).load(conn)?)
}

pub fn by_origin(conn: &mut Conn, origin: &str) -> QueryResult<Option<Tournament>> {
    one(tournaments::table.filter(tournaments::origin.eq(origin)).select(tournaments::state).load(conn)?)
}

/// A page of the listed tournaments, the unfinished ones first.
pub fn listed(conn: &mut Conn) -> QueryResult<Vec<Tournament>> {
    let mut newest = |stage: &str| -> QueryResult<Vec<Tournament>> {
        let shown = tournaments::table.filter(tournaments::listed.and(tournaments::stage.eq(stage)));
        let page = shown.order(tournaments::created_at.desc()).limit(PAGE);
        page.select((tournaments::id, tournaments::state)).load(conn).map(all)
    };
    let mut listed = [newest(GATHERING)?, newest(PLAYING)?].concat();
    listed.sort_by_key(|tournament| -tournament.created_at);
    listed.extend(newest(OVER)?);
    listed.truncate(PAGE as usize);
    Ok(listed)
}

/// The same of those that name a user. Those that they are still in come before all others.
pub fn of(conn: &mut Conn, user: &UserId) -> QueryResult<Vec<Tournament>> {
    let theirs = entries::user_id.eq(user.as_str()).and(tournaments::stage.ne(CANCELLED));
    let order = (entries::running.desc(), tournaments::stage.eq(OVER), tournaments::created_at.desc());
    let sorted = entries::table.inner_join(tournaments::table).filter(theirs).order(order);
    sorted.limit(PAGE).select((tournaments::id, tournaments::state)).load(conn).map(all)
}

/// Those that a user may still have a match in. One that cannot be read is a failure, and not passed over.
pub fn running(conn: &mut Conn, user: &UserId) -> QueryResult<Vec<Tournament>> {
    let theirs = entries::table.filter(entries::user_id.eq(user.as_str()).and(entries::running));
    let states: Vec<String> = theirs.inner_join(tournaments::table).select(tournaments::state).load(conn)?;
    states.iter().map(|state| column::from_json(state)).collect()
}

pub fn mentioning(conn: &mut Conn, user: &UserId) -> QueryResult<Vec<TournamentId>> {
    let theirs = entries::table.filter(entries::user_id.eq(user.as_str()));
    theirs.select(entries::tournament_id).load(conn)?.into_iter().map(column::parse).collect()
}

/// How many unfinished tournaments a user hosts.
pub fn count_hosted(conn: &mut Conn, host: &UserId) -> QueryResult<i64> {
    let unfinished = tournaments::stage.eq_any([GATHERING, PLAYING]);
    tournaments::table.filter(tournaments::host.eq(host.as_str()).and(unfinished)).count().get_result(conn)
}

/// How many tournaments a user may still have a match in.
pub fn count_entered(conn: &mut Conn, user: &UserId) -> QueryResult<i64> {
    entries::table.filter(entries::user_id.eq(user.as_str()).and(entries::running)).count().get_result(conn)
}

/// A page of the tournaments under way that are due, which other replicas then leave alone until `next`.
pub fn take_playing(conn: &mut Conn, now: Millis, next: Millis) -> QueryResult<Vec<TournamentId>> {
    take(conn, PLAYING, now, next)
}

/// The same of those whose start time has come, on the wall clock.
pub fn take_gathering(conn: &mut Conn, now: Millis, next: Millis) -> QueryResult<Vec<TournamentId>> {
    take(conn, GATHERING, now, next)
}

fn take(conn: &mut Conn, stage: &str, now: Millis, next: Millis) -> QueryResult<Vec<TournamentId>> {
    let due = tournaments::table.filter(tournaments::stage.eq(stage).and(tournaments::due_at.le(now)));
    let ids: Vec<String> = due.order(tournaments::due_at).limit(BATCH as i64).select(tournaments::id).load(conn)?;
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let taken = diesel::update(due.filter(tournaments::id.eq_any(ids))).set(tournaments::due_at.eq(next));
    taken.returning(tournaments::id).load(conn)?.into_iter().map(column::parse).collect()
}

/// Has a tournament reviewed at `next`, if ever, unless it has changed since it was `taken_until` then.
pub fn put_off(conn: &mut Conn, id: &TournamentId, taken_until: Millis, next: Option<Millis>) -> QueryResult<()> {
    let untouched = tournaments::table.find(id.as_str()).filter(tournaments::due_at.eq(taken_until));
    diesel::update(untouched).set(tournaments::due_at.eq(next.unwrap_or(NEVER))).execute(conn).map(drop)
}

/// For when one of its tables has changed.
pub fn make_due(conn: &mut Conn, id: &TournamentId) -> QueryResult<()> {
    diesel::update(tournaments::table.find(id.as_str())).set(tournaments::due_at.eq(AT_ONCE)).execute(conn).map(drop)
}

/// Deletes those that have been kept for long enough, but none that waits for its start time.
pub fn forget(conn: &mut Conn, now: Millis) -> QueryResult<()> {
    KEPT.into_iter().try_for_each(|(stage, kept)| {
        let old = tournaments::table.filter(tournaments::stage.eq(stage).and(tournaments::changed_at.le(now - kept)));
        let waits = tournaments::stage.eq(GATHERING).and(tournaments::due_at.ne(NEVER));
        diesel::delete(old.filter(diesel::dsl::not(waits))).execute(conn).map(drop)
    })
}
