//! Open connections, and the clock that their renewals drive.

use std::collections::{BTreeMap, HashMap};

use diesel::prelude::*;
use warren_protocol::lobby::Presence;
use warren_protocol::{Millis, User, UserId};
use warren_store::{Conn, both, column};

use super::{BATCH, all, lobby_leases as leases, lobby_uptime as clock};
use crate::uptime::{LEASE, Uptime};
use crate::{MINUTE, SECOND};

/// Longer than a renewal can be on its way.
const CLOSED_FOR: Millis = MINUTE;

pub fn uptime(conn: &mut Conn) -> QueryResult<Uptime> {
    clock::table.select((clock::heard_at, clock::total, clock::unbroken)).first(conn)
}

/// Notes that a gateway has been heard from, at most once a second. Of two replicas at once, one is enough.
pub fn advance_uptime(conn: &mut Conn, now: Millis) -> QueryResult<()> {
    let old = uptime(conn)?;
    let new = old.heard(now);
    if (new.heard_at - old.heard_at).abs() >= SECOND {
        let reading = (clock::heard_at.eq(new.heard_at), clock::total.eq(new.total), clock::unbroken.eq(new.unbroken));
        diesel::update(clock::table.filter(clock::heard_at.eq(old.heard_at))).set(reading).execute(conn)?;
    }
    Ok(())
}

/// Renews leases, and returns the users of those that are new or whose user has changed.
pub fn renew(conn: &mut Conn, connections: &[Presence], now: Millis) -> QueryResult<Vec<UserId>> {
    let mut arrivals = Vec::new();
    for batch in connections.chunks(BATCH) {
        let these = leases::table.filter(leases::connection.eq_any(batch.iter().map(|open| &open.connection)));
        let renewed = diesel::update(these).set(leases::renewed_at.eq(now));
        let known: HashMap<String, Option<String>> =
            renewed.returning((leases::connection, leases::holder)).load(conn)?.into_iter().collect();
        for Presence { connection, user } in batch {
            let holder = column::json(user)?;
            let written = match known.get(connection) {
                Some(Some(old)) if *old != holder => {
                    let open = leases::table.find(connection).filter(leases::holder.is_not_null());
                    diesel::update(open).set(leases::holder.eq(holder)).execute(conn)?
                }
                Some(_) => 0,
                None => {
                    let who = (leases::user_id.eq(user.id.as_str()), leases::holder.eq(holder));
                    let row = (leases::connection.eq(connection), who, leases::renewed_at.eq(now));
                    both!(conn, |c| diesel::insert_into(leases::table).values(row).on_conflict_do_nothing().execute(c))?
                }
            };
            arrivals.extend((written > 0).then(|| user.id.clone()));
        }
    }
    Ok(arrivals)
}

/// Ends a lease for good, even one that has not been heard of yet. Says whether it was open.
pub fn end(conn: &mut Conn, connection: &str, now: Millis) -> QueryResult<bool> {
    let row = (leases::connection.eq(connection), leases::renewed_at.eq(now));
    both!(conn, |c| diesel::insert_into(leases::table).values(row).on_conflict_do_nothing().execute(c))?;
    let open = leases::table.find(connection).filter(leases::holder.is_not_null());
    Ok(diesel::update(open).set(nobody()).execute(conn)? > 0)
}

pub fn end_all_of(conn: &mut Conn, user: &UserId) -> QueryResult<()> {
    diesel::update(leases::table.filter(leases::user_id.eq(user.as_str()))).set(nobody()).execute(conn).map(drop)
}

#[diesel::dsl::auto_type(no_type_alias)]
fn nobody() -> _ {
    let none: Option<&'static str> = None;
    (leases::user_id.eq(none), leases::holder.eq(none))
}

/// Drops the leases that nobody has renewed, and says whether any was open.
pub fn expire(conn: &mut Conn, now: Millis) -> QueryResult<bool> {
    let closed = leases::holder.is_null().and(leases::renewed_at.lt(now - CLOSED_FOR));
    diesel::delete(leases::table.filter(closed)).execute(conn)?;
    let lapsed = leases::holder.is_not_null().and(leases::renewed_at.lt(now - LEASE));
    Ok(diesel::delete(leases::table.filter(lapsed)).execute(conn)? > 0)
}

/// Everyone who has a connection, once each.
pub fn online(conn: &mut Conn, now: Millis) -> QueryResult<Vec<User>> {
    let open = leases::table.filter(leases::holder.is_not_null().and(leases::renewed_at.ge(now - LEASE)));
    let holders = open.order(leases::renewed_at).select((leases::connection, leases::holder.assume_not_null()));
    let users: BTreeMap<_, _> =
        all::<User>(holders.load(conn)?).into_iter().map(|user| (user.id.clone(), user)).collect();
    Ok(users.into_values().collect())
}
