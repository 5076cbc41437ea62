//! Making sure that a synchronous standby has all that can be seen on the primary.
//!
//! A commit is hidden until the standby has it, unless its wait is cut short: by a restart of the primary, or by an
//! administrator who cancels it, in which case PostgreSQL even reports success. A failover could take such a commit back,
//! so nothing may be answered from it.

use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::{Bool, Text};

use crate::session::Session;
use crate::{Conn, Error};

const IS_NAMED: &str = "current_setting('synchronous_standby_names') <> ''";

/// A commit waits for the standby only if it has logged something. This logs a few bytes and touches no table.
const BARRIER: &str = "pg_logical_emit_message(true, 'warren', '')::text";

/// Returns once the standby has everything that was committed before, and at once if none is named.
pub(crate) fn confirm(session: &mut Session) -> Result<(), Error> {
    if !session.statements(|conn| Ok(diesel::select(sql::<Bool>(IS_NAMED)).get_result::<bool>(conn)?))? {
        return Ok(());
    }
    // With no standby at all, each barrier would hold one of the server's connections until there was one.
    session.statements(|conn| require_at(conn, "0/0"))?;
    let position: String = session.statements(|conn| Ok(diesel::select(sql::<Text>(BARRIER)).get_result(conn)?))?;
    // The barrier's own wait may have been cancelled.
    session.statements(|conn| require_at(conn, &position))
}

/// A user without `pg_read_all_stats` sees only that a standby is connected, with nulls for the rest.
fn require_at(conn: &mut Conn, position: &str) -> Result<(), Error> {
    let has_it = format!(
        "NOT {IS_NAMED} OR EXISTS (SELECT FROM pg_stat_replication
         WHERE sync_state IS NULL OR sync_state IN ('sync', 'quorum') AND flush_lsn >= "
    );
    let has_it = sql::<Bool>(&has_it).bind::<Text, _>(position).sql("::pg_lsn)");
    let Conn::Postgres(conn) = conn else { return Ok(()) };
    if diesel::select(has_it).get_result(conn)? { Ok(()) } else { Err(Error::NoStandby) }
}
