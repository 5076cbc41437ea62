//! Who may invite whom, and the notices that invitations bring.

use std::collections::BTreeMap;

use diesel::prelude::*;
use diesel::upsert::excluded;
use warren_protocol::lobby::TableSeat;
use warren_protocol::matches::Player;
use warren_protocol::notices::{News, Posting};
use warren_protocol::reasons::{INVITED_ENOUGH, PLAYER_BUSY};
use warren_protocol::{Millis, Refusal, User, UserId};
use warren_store::{Conn, both};

use self::lobby_contacts as contacts;
use super::{NOTICES, tables};
use crate::DAY;
use crate::table::{Stage, Table};

diesel::table! {
    lobby_contacts (user_id, other_id) {
        user_id -> Text,
        other_id -> Text,
        known -> Bool,
        strikes -> BigInt,
        changed_at -> BigInt,
    }
}

/// Three invitations that are declined reach this, or five that are taken back or never answered.
const MAX_STRIKES: i64 = 5;
const STRIKES_FOR_A_DECLINE: i64 = 2;
/// From then on, a host may try once in this long.
const COOLING_OFF: Millis = 7 * DAY;
/// Of the invitations that a user has yet to answer, how many may be from one stranger, and from all.
const MAX_FROM_A_STRANGER: usize = 3;
const MAX_FROM_STRANGERS: usize = 10;

/// What a change to a table says of how one user takes to another.
#[derive(Clone, Copy)]
enum Sign {
    Welcome,
    Strikes(i64),
}

/// Those whom `new` invites and `old` does not.
fn invited_only_in<'a>(new: Option<&'a Table>, old: Option<&Table>) -> Vec<&'a User> {
    let was_invited = |user: &User| old.is_some_and(|old| old.invited().any(|it| it.id == user.id));
    let by_id: BTreeMap<_, _> = new.iter().flat_map(|new| new.invited()).map(|user| (&user.id, user)).collect();
    by_id.into_values().filter(|user| !was_invited(user)).collect()
}

/// Whether a table's new invitations may go out. Their users must be locked, as the quotas do.
pub fn check(conn: &mut Conn, old: Option<&Table>, new: &Table, now: Millis) -> QueryResult<Result<(), Refusal>> {
    for user in invited_only_in(Some(new), old) {
        let theirs = || contacts::table.filter(contacts::user_id.eq(user.id.as_str()));
        let waiting = tables::awaited_by(conn, &user.id)?;
        let inviting = waiting.iter().filter(|table| table.invited().any(|it| it.id == user.id));
        let (hosts, host) = (Vec::from_iter(inviting.map(|table| table.host.id.as_str())), new.host.id.as_str());

        let struck = contacts::strikes.ge(MAX_STRIKES).and(contacts::other_id.eq(host));
        let struck_at: Option<Millis> = theirs().filter(struck).select(contacts::changed_at).first(conn).optional()?;
        if struck_at.is_some_and(|at| now < at + COOLING_OFF || hosts.contains(&host)) {
            return Ok(Err(INVITED_ENOUGH.with("name", &user.name)));
        }

        let among = contacts::other_id.eq_any(hosts.iter().chain([&host]));
        let known: Vec<String> = theirs().filter(contacts::known.and(among)).select(contacts::other_id).load(conn)?;
        // A bot is there to be asked.
        let is_a_stranger = |host: &str| !user.is_bot() && !known.iter().any(|it| it == host);
        let is_crowded = hosts.iter().filter(|it| is_a_stranger(it)).count() >= MAX_FROM_STRANGERS
            || hosts.iter().filter(|&&it| it == host).count() >= MAX_FROM_A_STRANGER;
        if is_a_stranger(host) && is_crowded {
            return Ok(Err(PLAYER_BUSY.with("name", &user.name)));
        }
    }
    Ok(Ok(()))
}

/// Takes note of a change to a table, in the transaction that stores it.
pub fn record(conn: &mut Conn, old: Option<&Table>, new: &Table, now: Millis) -> QueryResult<()> {
    let posting = |table: &Table, user: &User, news| {
        let invited_at = table.seats.iter().find(|state| state.is_for(&user.id)).map_or(0, |state| state.invited_at);
        Posting { user: user.id.clone(), key: format!("invitation.{}.{invited_at}", table.id), at: now, news }
    };
    // In order, so that two changes cannot deadlock.
    let (host, mut signs) = (&new.host.id, BTreeMap::new());
    for user in invited_only_in(Some(new), old) {
        NOTICES.add(conn, &posting(new, user, Some(invitation(new))))?;
        signs.insert((host, &user.id), Sign::Welcome);
    }
    for user in invited_only_in(old, Some(new)) {
        NOTICES.add(conn, &posting(old.unwrap_or(new), user, None))?;
        let sign = match new.seats.iter().find(|state| state.is_for(&user.id)).map(|state| &state.seat) {
            Some(TableSeat::Taken { .. }) => Sign::Welcome,
            _ if user.is_bot() => continue,
            Some(TableSeat::Declined { .. }) => Sign::Strikes(STRIKES_FOR_A_DECLINE),
            _ => Sign::Strikes(1),
        };
        signs.insert((&user.id, host), sign);
    }
    if new.stage == Stage::Starting && new.purpose.is_none() && old.is_none_or(|old| old.stage == Stage::Gathering) {
        let players = || new.seats.iter().filter_map(|state| Some(&state.user()?.id));
        let pairs = players().flat_map(|user| players().map(move |other| (user, other)));
        signs.extend(pairs.filter(|(user, other)| user != other).map(|pair| (pair, Sign::Welcome)));
    }
    signs.into_iter().try_for_each(|((user, other), sign)| note(conn, user, other, sign, now))
}

fn invitation(table: &Table) -> News {
    let host = Player { user: Some(table.host.id.clone()), name: Some(table.host.name.clone()), bot: None };
    let (game, pace, rematch) = (table.terms.game.clone(), table.terms.pace, table.rematch_of.is_some());
    News::Invitation { table: table.id.clone(), game, host, pace, rematch }
}

fn note(conn: &mut Conn, user: &UserId, other: &UserId, sign: Sign, now: Millis) -> QueryResult<()> {
    let (known, strikes, carried) = match sign {
        Sign::Welcome => (true, 0, 0),
        Sign::Strikes(strikes) => (false, strikes, 1),
    };
    let key = (contacts::user_id.eq(user.as_str()), contacts::other_id.eq(other.as_str()));
    let row = (key, contacts::known.eq(known), contacts::strikes.eq(strikes), contacts::changed_at.eq(now));
    both!(conn, |c| diesel::insert_into(contacts::table)
        .values(row)
        .on_conflict((contacts::user_id, contacts::other_id))
        .do_update()
        .set((
            contacts::known.eq(contacts::known.or(excluded(contacts::known))),
            contacts::strikes.eq(contacts::strikes * carried + strikes),
            contacts::changed_at.eq(now),
        ))
        .execute(c))
    .map(drop)
}

pub fn forget(conn: &mut Conn, moment: Millis) -> QueryResult<()> {
    diesel::delete(contacts::table.filter(contacts::changed_at.le(moment))).execute(conn).map(drop)
}
