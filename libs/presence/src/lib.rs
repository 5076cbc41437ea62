//! Who is connected, as the lobby and combat each keep it from the gateways' reports.
//!
//! A gateway has one lease, whatever its number of connections, and tells only who has come and gone. A service has two
//! tables for this, whose names differ from service to service, so the SQL is written out:
//! `SERVICE_gateways (lease, number)` and `SERVICE_presence (user_id, lease)`.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};
use parking_lot::Mutex;
use warren_protocol::UserId;
use warren_protocol::presence::{LeaseState, RENEWAL_MS, ReportPresence};
use warren_store::{Conn, Db, column};

/// How often a service looks for leases that have lapsed.
pub const CHECK_EVERY: Duration = Duration::from_millis(RENEWAL_MS / 2);
/// Two lost renewals are forgiven. Checks are counted, and not seconds, so that neither the wall clock nor the service's
/// own outage makes a lease lapse.
const MAX_SILENT_CHECKS: u32 = 6;
/// The number of a lease that has lapsed, and whose users are being taken off.
const LAPSED: i64 = -1;
const PAGE: i64 = 200;

/// One service's record.
pub struct Register {
    service: &'static str,
    /// Each lease's number, and at how many checks in a row this replica has found it unchanged.
    silences: Mutex<HashMap<String, (i64, u32)>>,
}

#[derive(QueryableByName)]
struct Lease {
    #[diesel(sql_type = Text)]
    lease: String,
    #[diesel(sql_type = BigInt)]
    number: i64,
}

#[derive(QueryableByName)]
struct Connected {
    #[diesel(sql_type = Text)]
    user_id: String,
}

impl Register {
    pub fn new(service: &'static str) -> Register {
        Register { service, silences: Mutex::default() }
    }

    fn sql(&self, statement: &str) -> diesel::query_builder::SqlQuery {
        diesel::sql_query(statement.replace("SERVICE", self.service))
    }

    /// Takes a report in, if it is the next of its lease, and then has the service `follow_up` on it. Needs a transaction.
    pub fn record(
        &self,
        conn: &mut Conn,
        report: &ReportPresence,
        follow_up: impl FnOnce(&mut Conn) -> QueryResult<()>,
    ) -> QueryResult<LeaseState> {
        let ReportPresence { lease, number, arrived, left } = report;
        self.lock(conn)?;
        let renew = self.sql(match number {
            1 => "INSERT INTO SERVICE_gateways (number, lease) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            _ => "UPDATE SERVICE_gateways SET number = $1 WHERE lease = $2 AND number = $1 - 1",
        });
        if renew.bind::<BigInt, _>(number).bind::<Text, _>(lease).execute(conn)? == 0 {
            let is_repeat = self.leases(conn)?.iter().any(|it| it.lease == *lease && it.number >= *number);
            return Ok(if is_repeat { LeaseState::Held } else { LeaseState::Lost });
        }
        let insert = "INSERT INTO SERVICE_presence (user_id, lease) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        let delete = "DELETE FROM SERVICE_presence WHERE user_id = $1 AND lease = $2";
        let arrivals = arrived.iter().map(|user| (insert, &user.id));
        for (statement, user) in arrivals.chain(left.iter().map(|user| (delete, user))) {
            self.sql(statement).bind::<Text, _>(user.as_str()).bind::<Text, _>(lease).execute(conn)?;
        }
        follow_up(conn).map(|()| LeaseState::Held)
    }

    /// Makes one check, and takes off the users of each gateway that is taken for dead. `leave` follows up on each in
    /// the same transaction, and `committed` gets what that returned.
    pub async fn expire<T: Send + 'static>(
        self: &Arc<Self>,
        db: &Db,
        leave: fn(&mut Conn, &UserId) -> QueryResult<T>,
        committed: impl Fn(T),
    ) -> Result<(), warren_store::Error> {
        let register = self.clone();
        for lease in db.read(move |conn| register.lapsed(conn)).await? {
            loop {
                let (register, lease) = (self.clone(), lease.clone());
                let evict = move |conn: &mut Conn| -> QueryResult<Vec<T>> {
                    register.evict(conn, &lease)?.iter().map(|user| leave(conn, user)).collect()
                };
                let page = db.transaction(evict).await?;
                if page.is_empty() {
                    break;
                }
                page.into_iter().for_each(&committed);
            }
        }
        Ok(())
    }

    fn lapsed(&self, conn: &mut Conn) -> QueryResult<Vec<String>> {
        let leases = self.leases(conn)?;
        let mut silences = self.silences.lock();
        let count = |Lease { lease, number }| {
            let unchanged = silences.get(&lease).filter(|(known, _)| *known == number);
            (lease, (number, unchanged.map_or(0, |(_, checks)| checks + 1)))
        };
        *silences = leases.into_iter().map(count).collect();
        let dead = silences.iter().filter(|(_, (number, checks))| *number == LAPSED || *checks >= MAX_SILENT_CHECKS);
        Ok(dead.map(|(lease, _)| lease.clone()).collect())
    }

    /// Takes a page of users off a lease that has lapsed, and returns them. With none left, the lease goes too.
    fn evict(&self, conn: &mut Conn, lease: &str) -> QueryResult<Vec<UserId>> {
        self.lock(conn)?;
        let of_lease = |statement: &str| self.sql(statement).bind::<Text, _>(lease);
        of_lease(&format!("UPDATE SERVICE_gateways SET number = {LAPSED} WHERE lease = $1")).execute(conn)?;
        let gone: Vec<Connected> = of_lease(&format!(
            "DELETE FROM SERVICE_presence WHERE lease = $1
             AND user_id IN (SELECT user_id FROM SERVICE_presence WHERE lease = $1 LIMIT {PAGE}) RETURNING user_id"
        ))
        .load(conn)?;
        if gone.is_empty() {
            of_lease("DELETE FROM SERVICE_gateways WHERE lease = $1").execute(conn)?;
        }
        gone.into_iter().map(|it| column::parse(it.user_id)).collect()
    }

    /// Changes take turns, so that each sees whether a user is connected through another gateway.
    fn lock(&self, conn: &mut Conn) -> QueryResult<()> {
        conn.lock_names([format!("{}.presence", self.service)])
    }

    fn leases(&self, conn: &mut Conn) -> QueryResult<Vec<Lease>> {
        self.sql("SELECT lease, number FROM SERVICE_gateways").load(conn)
    }
}
