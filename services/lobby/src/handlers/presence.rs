//! Who is online: a lease for each connection, which its gateway renews.

use std::sync::Arc;

use warren_engine::text::fold;
use warren_protocol::lobby::{EndPresence, ListOnline, Online, RenewPresence};
use warren_protocol::{Channel, Done};
use warren_runtime::{Call, Outcome};

use crate::Lobby;
use crate::db::{absences, leases, tables};

const SHOWN: usize = 200;

pub async fn list(lobby: Arc<Lobby>, _: Call, _: ListOnline) -> Outcome<Online> {
    let now = lobby.runtime.now();
    let online = lobby.db.read(move |conn| {
        let mut users = leases::online(conn, now)?;
        let total = users.len() as u64;
        users.sort_by_cached_key(|user| fold(&user.name));
        users.truncate(SHOWN);
        Ok(Online { users, total })
    });
    Ok(online.await?)
}

pub async fn renew(lobby: Arc<Lobby>, _: Call, RenewPresence { connections }: RenewPresence) -> Outcome<Done> {
    let now = lobby.runtime.now();
    let renewed = lobby.db.transaction(move |conn| {
        let arrivals = leases::renew(conn, &connections, now)?;
        let concerned = absences::welcome(conn, &arrivals, now)?;
        leases::advance_uptime(conn, now)?;
        Ok((!arrivals.is_empty(), concerned))
    });
    let (arrived, concerned) = renewed.await?;
    for user in concerned {
        lobby.runtime.changed(Channel::user(&user)).await;
    }
    if arrived {
        lobby.presence_changed().await?;
    }
    Ok(Done {})
}

pub async fn end(lobby: Arc<Lobby>, _: Call, EndPresence { connection }: EndPresence) -> Outcome<Done> {
    let now = lobby.runtime.now();
    if lobby.db.transaction(move |conn| leases::end(conn, &connection, now)).await? {
        lobby.presence_changed().await?;
    }
    Ok(Done {})
}

/// Expires the connections of a gateway that has died.
pub async fn expire(lobby: Arc<Lobby>) -> Outcome<()> {
    let now = lobby.runtime.now();
    if lobby.db.write(move |conn| leases::expire(conn, now)).await? {
        lobby.presence_changed().await?;
    }
    Ok(())
}

impl Lobby {
    pub(super) async fn presence_changed(&self) -> Outcome<()> {
        self.runtime.changed(Channel::online()).await;
        // An open table is listed only while its host is online.
        if self.db.read(tables::is_any_listed).await? {
            self.runtime.changed(Channel::tables()).await;
        }
        Ok(())
    }
}
