//! What each listed host is, for an operator.

use std::time::Duration;

use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::{Bool, Nullable, Text};
use futures_util::future::join_all;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

pub use super::hosts::Timeline;
use super::url::Choice;
use crate::session::Connected;
use crate::{Db, Error};

/// Longer than it takes to give up on connecting to a host of a list, which says more of why.
const TIMEOUT: Duration = Duration::from_secs(5);

/// A server that has answered.
#[derive(Debug)]
pub struct Server {
    /// As the server itself sees it.
    pub address: String,
    /// Whether a pooler such as PgBouncer stands in front of it.
    pub is_pooled: bool,
    pub role: Role,
}

#[derive(Debug)]
pub enum Role {
    Primary(Replication),
    Standby,
    /// No standby, but set to take no writes.
    ReadOnly,
}

/// A primary's standbys.
#[derive(Debug)]
pub struct Replication {
    pub timeline: Timeline,
    /// When the server started, which tells it from any other.
    pub started: String,
    /// The setting `synchronous_standby_names`.
    pub named: String,
    pub connected: Vec<Standby>,
}

#[derive(Debug, QueryableByName)]
pub struct Standby {
    #[diesel(sql_type = Text)]
    pub name: String,
    /// Whether commits wait for it, or would in another's place. Only a member of `pg_read_all_stats` is told.
    #[diesel(sql_type = Nullable<Bool>)]
    pub is_synchronous: Option<bool>,
}

#[derive(QueryableByName)]
struct About {
    #[diesel(sql_type = Text)]
    address: String,
    #[diesel(sql_type = Bool)]
    is_standby: bool,
    #[diesel(sql_type = Text)]
    started: String,
    #[diesel(sql_type = Text)]
    named: String,
}

const ABOUT: &str = "SELECT coalesce(host(inet_server_addr()), 'a socket') || ', port ' || current_setting('port')
    AS address, pg_is_in_recovery() AS is_standby, current_setting('synchronous_standby_names') AS named,
    pg_postmaster_start_time()::text AS started";

/// A backup in progress is listed beside the standbys.
const STANDBYS: &str = "SELECT application_name AS name,
        sync_state <> 'async' AND state = 'streaming' AS is_synchronous
    FROM pg_stat_replication WHERE application_name NOT IN ('pg_basebackup', 'pg_receivewal') ORDER BY 1";

impl Db {
    /// Asks every host, in the order of the list, and changes nothing. SQLite has none.
    pub async fn survey(&self) -> Vec<Result<Server, Error>> {
        let Some(hosts) = self.writers.target.hosts() else { return Vec::new() };
        let mut listed: Vec<_> = hosts.url.hosts().unwrap_or_default().into_iter().map(Some).collect();
        if listed.is_empty() {
            listed.push(None);
        }
        let asking = listed.into_iter().map(|host| {
            let hosts = hosts.clone();
            let connect = move || match host {
                Some(host) => hosts.url.connect(Choice::Only(host)),
                None => hosts.url.connect(Choice::FirstWritable).or_else(|_| hosts.url.connect(Choice::First)),
            };
            timeout(TIMEOUT, spawn_blocking(move || describe(Connected::postgres(connect()?)?)))
        });
        let answer = |ended: Result<Result<_, tokio::task::JoinError>, _>| match ended {
            Ok(outcome) => outcome.map_err(|panic| Error::Failed(panic.to_string()))?,
            Err(_) => Err(Error::Unavailable("it does not answer".to_owned())),
        };
        join_all(asking).await.into_iter().map(answer).collect()
    }
}

fn describe(mut connected: Connected) -> Result<Server, Error> {
    let (is_pooled, mut session) = (connected.is_pooled, connected.session());
    let About { address, is_standby, started, named } =
        session.statements(|conn| Ok(sql_query(ABOUT).get_result(conn)?))?;
    let role = match Timeline::read(session.conn) {
        Ok(timeline) => {
            let connected = session.statements(|conn| Ok(sql_query(STANDBYS).load(conn)?))?;
            Role::Primary(Replication { timeline, started, named, connected })
        }
        Err(Error::ReadOnly(_)) if is_standby => Role::Standby,
        Err(Error::ReadOnly(_)) => Role::ReadOnly,
        Err(error) => return Err(error),
    };
    Ok(Server { address, is_pooled, role })
}
