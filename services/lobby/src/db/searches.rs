//! Who is waiting for a quick match.

use diesel::dsl::{exists, not};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use warren_protocol::{Millis, TableId, User, UserId};
use warren_runtime::Call;
use warren_store::{Conn, both, column};

use super::{BATCH, lobby_online as online, lobby_searches as searches, one, readable};
use crate::{MINUTE, SECOND};

/// Long enough for a reload.
const GRACE: Millis = 10 * SECOND;
const LONGEST_WAIT: Millis = 30 * MINUTE;
const ENDED_FOR: Millis = 5 * MINUTE;

/// What a user searches with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seeker {
    pub user: User,
    pub rating: i64,
    pub pick: Option<Value>,
}

/// How a user's search stands.
#[derive(Queryable)]
pub struct SearchState {
    pub game: String,
    pub waiting: bool,
    pub changed_at: Millis,
    pub table: Option<String>,
}

#[diesel::dsl::auto_type(no_type_alias)]
fn connected() -> _ {
    exists(online::table.filter(online::user_id.eq(searches::user_id)))
}

/// Whether a request is later than the last that changed the search. Only those of one sender can be compared.
#[diesel::dsl::auto_type(no_type_alias)]
fn is_later(sender: String, number: i64) -> _ {
    searches::sender.ne(sender).or(searches::number.lt(number))
}

/// Starts a user's search, in place of any other.
pub fn begin(conn: &mut Conn, call: &Call, game: &str, seeker: &Seeker, now: Millis) -> QueryResult<()> {
    let (user, number) = (seeker.user.id.as_str(), call.id as i64);
    let older = searches::table.find(user).filter(is_later(call.sender.clone(), number));
    diesel::delete(older).execute(conn)?;
    let row = (
        (searches::user_id.eq(user), searches::sender.eq(&call.sender), searches::number.eq(number)),
        (
            searches::game.eq(game),
            searches::bot.eq(seeker.user.owner.is_some()),
            searches::seeker.eq(column::json(seeker)?),
        ),
        (searches::waiting.eq(true), searches::changed_at.eq(now)),
    );
    both!(conn, |c| diesel::insert_into(searches::table).values(row).on_conflict_do_nothing().execute(c)).map(drop)
}

pub fn end(conn: &mut Conn, call: &Call, user: &UserId, now: Millis) -> QueryResult<()> {
    let number = call.id as i64;
    let theirs = searches::table.find(user.as_str()).filter(is_later(call.sender.clone(), number));
    let request = (searches::sender.eq(&call.sender), searches::number.eq(number));
    let ended = (request, searches::waiting.eq(false), searches::changed_at.eq(now));
    diesel::update(theirs).set(ended).execute(conn).map(drop)
}

/// Ends a user's search unasked, if they are still waiting.
pub fn remove(conn: &mut Conn, user: &UserId) -> QueryResult<()> {
    diesel::delete(searches::table.find(user.as_str()).filter(searches::waiting)).execute(conn).map(drop)
}

pub fn of(conn: &mut Conn, user: &UserId) -> QueryResult<Option<SearchState>> {
    let standing = (searches::game, searches::waiting, searches::changed_at, searches::table_id);
    searches::table.find(user.as_str()).select(standing).first(conn).optional()
}

/// The people, or the bot accounts, who wait for a game and are connected, each with the moment that they began.
pub fn queue(conn: &mut Conn, game: &str, bots: bool) -> QueryResult<Vec<(Seeker, Millis)>> {
    let present = searches::table
        .filter(searches::waiting.and(searches::game.eq(game)).and(searches::bot.eq(bots)).and(connected()));
    let oldest = present.order(searches::changed_at).limit(BATCH as i64);
    let rows: Vec<(String, String, Millis)> =
        oldest.select((searches::user_id, searches::seeker, searches::changed_at)).load(conn)?;
    Ok(rows.into_iter().filter_map(|(user, seeker, since)| Some((readable(&user, &seeker)?, since))).collect())
}

pub fn count_waiting(conn: &mut Conn, game: &str, bots: bool) -> QueryResult<i64> {
    searches::table
        .filter(searches::waiting.and(searches::game.eq(game)).and(searches::bot.eq(bots)).and(connected()))
        .count()
        .get_result(conn)
}

/// The queues that anyone is in: each a game, and whether it is for bot accounts.
pub fn queues(conn: &mut Conn) -> QueryResult<Vec<(String, bool)>> {
    searches::table.filter(searches::waiting).select((searches::game, searches::bot)).distinct().load(conn)
}

/// Gives a table to all of these searches, as [`queue`] found them, or to none if any has changed. Needs a transaction.
pub fn seat(
    conn: &mut Conn,
    players: &[(UserId, Millis)],
    game: &str,
    table: &TableId,
    now: Millis,
) -> QueryResult<bool> {
    // Each row is locked by a write that changes nothing, in an order that keeps two replicas from a deadlock.
    let mut players = players.to_vec();
    players.sort();
    for (user, since) in &players {
        let same = searches::waiting.and(searches::game.eq(game)).and(searches::changed_at.eq(since));
        let search = searches::table.find(user.as_str()).filter(same);
        if diesel::update(search).set(searches::waiting.eq(true)).execute(conn)? == 0 {
            return Ok(false);
        }
    }
    let theirs = searches::table.filter(searches::user_id.eq_any(players.iter().map(|(user, _)| user.as_str())));
    let seated = (searches::waiting.eq(false), searches::changed_at.eq(now), searches::table_id.eq(table.as_str()));
    diesel::update(theirs).set(seated).execute(conn).map(|_| true)
}

/// Ends the searches of those who have gone or waited too long, and returns them.
pub fn expire(conn: &mut Conn, now: Millis) -> QueryResult<Vec<UserId>> {
    if !diesel::select(exists(searches::table.select(searches::user_id))).get_result(conn)? {
        return Ok(Vec::new());
    }
    let waiting = searches::table.filter(searches::waiting);
    // After the wall clock has stepped back, a wait starts again and does not stand still.
    let ahead = waiting.filter(searches::changed_at.gt(now + MINUTE));
    diesel::update(ahead).set((searches::changed_at.eq(now), searches::gone_at.eq(None::<Millis>))).execute(conn)?;
    let back = waiting.filter(searches::gone_at.is_not_null().and(connected()));
    diesel::update(back).set(searches::gone_at.eq(None::<Millis>)).execute(conn)?;
    let gone = waiting.filter(searches::gone_at.is_null().and(not(connected())));
    diesel::update(gone).set(searches::gone_at.eq(now)).execute(conn)?;
    let ended = searches::table.filter(searches::waiting.eq(false).and(searches::changed_at.le(now - ENDED_FOR)));
    diesel::delete(ended).execute(conn)?;
    let stale = waiting.filter(searches::gone_at.le(now - GRACE).or(searches::changed_at.le(now - LONGEST_WAIT)));
    diesel::delete(stale).returning(searches::user_id).load(conn)?.into_iter().map(column::parse).collect()
}

/// Follows a change of name, or the deletion of an account.
pub fn rename(conn: &mut Conn, user: &UserId, name: Option<&str>, guest: bool) -> QueryResult<()> {
    let theirs = searches::table.find(user.as_str());
    let Some(name) = name else { return diesel::delete(theirs).execute(conn).map(drop) };
    let Some(mut seeker) = one::<Seeker>(theirs.select(searches::seeker).load(conn)?)? else { return Ok(()) };
    (seeker.user.name, seeker.user.guest) = (name.to_owned(), guest);
    diesel::update(theirs).set(searches::seeker.eq(column::json(&seeker)?)).execute(conn).map(drop)
}
