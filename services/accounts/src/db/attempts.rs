//! Counts of attempts, each over a window that opens with its first.

use diesel::prelude::*;
use warren_protocol::Millis;
use warren_store::{Conn, both};

use super::accounts_attempts as counts;

/// How many attempts a name or an address has in one window.
#[derive(Clone)]
pub struct Allowance {
    pub subject: String,
    pub limit: i64,
}

/// Spends one attempt of each allowance. If any is used up it spends none, and says until when.
pub fn spend(conn: &mut Conn, allowances: &[Allowance], now: Millis, ends_at: Millis) -> QueryResult<Option<Millis>> {
    let mut refused_until = None;
    for Allowance { subject, limit } in allowances {
        diesel::delete(counts::table.find(subject).filter(counts::ends_at.le(now))).execute(conn)?;
        let first = (counts::subject.eq(subject), counts::attempts.eq(1), counts::ends_at.eq(ends_at));
        let (attempts, until): (i64, Millis) = both!(conn, |c| {
            let upsert = diesel::insert_into(counts::table).values(first).on_conflict(counts::subject).do_update();
            let counted = upsert.set(counts::attempts.eq(counts::attempts + 1));
            counted.returning((counts::attempts, counts::ends_at)).get_result(c)
        })?;
        refused_until = refused_until.max((attempts > *limit).then_some(until));
    }
    if refused_until.is_some() {
        refund(conn, allowances)?;
    }
    Ok(refused_until)
}

pub fn refund(conn: &mut Conn, allowances: &[Allowance]) -> QueryResult<()> {
    for Allowance { subject, .. } in allowances {
        diesel::update(counts::table.find(subject)).set(counts::attempts.eq(counts::attempts - 1)).execute(conn)?;
        diesel::delete(counts::table.find(subject).filter(counts::attempts.le(0))).execute(conn)?;
    }
    Ok(())
}

pub fn forget_expired(conn: &mut Conn, now: Millis) -> QueryResult<()> {
    diesel::delete(counts::table.filter(counts::ends_at.le(now))).execute(conn).map(drop)
}

/// Resets the counts for a name, wherever they were made from.
pub fn reset(conn: &mut Conn, subject_prefix: &str) -> QueryResult<()> {
    diesel::delete(counts::table.filter(counts::subject.like(format!("{subject_prefix}%")))).execute(conn).map(drop)
}
