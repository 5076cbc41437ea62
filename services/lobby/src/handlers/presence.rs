//! Who is online, from the gateways' reports.

use std::sync::Arc;

use diesel::QueryResult;
use warren_protocol::lobby::{ListOnline, Online};
use warren_protocol::presence::{LeaseState, ReportPresence};
use warren_protocol::{Channel, Json, to_json};
use warren_runtime::{Call, Outcome};
use warren_store::Conn;

use crate::Lobby;
use crate::db::{lists, online, uptime};

pub async fn list(lobby: Arc<Lobby>, _: Call, _: ListOnline) -> Outcome<Json> {
    fn make(conn: &mut Conn) -> QueryResult<Json> {
        Ok(to_json(&Online { users: online::first(conn)?, total: online::count(conn)? as u64 }))
    }
    let version = lobby.db.read(|conn| lists::version(conn, &Channel::online())).await?;
    lobby.online.get(&lobby.db, version, make).await
}

pub async fn report(lobby: Arc<Lobby>, _: Call, report: ReportPresence) -> Outcome<LeaseState> {
    let (register, now) = (lobby.presence.clone(), lobby.runtime.now());
    let recorded = lobby.db.transaction(move |conn| {
        let mut channels = Vec::new();
        let lease = register.record(conn, &report, |conn| {
            for user in &report.arrived {
                channels.extend(online::arrive(conn, user)?);
            }
            for user in &report.left {
                channels.extend(online::leave(conn, user)?);
            }
            uptime::advance(conn, now)
        })?;
        Ok((lease, channels))
    });
    let (lease, channels) = recorded.await?;
    channels.into_iter().for_each(|channel| lobby.runtime.changed(channel));
    Ok(lease)
}

/// Takes the users of a gateway that has died off the list.
pub async fn expire(lobby: Arc<Lobby>) -> Outcome<()> {
    let announce = |channels: Vec<Channel>| channels.into_iter().for_each(|channel| lobby.runtime.changed(channel));
    Ok(lobby.presence.expire(&lobby.db, online::leave, announce).await?)
}
