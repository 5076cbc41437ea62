//! Vouching to the lobby for who is connected. Each connection has a lease, so a killed gateway leaves no ghosts.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use warren_protocol::lobby::{EndPresence, PRESENCE_RENEWAL_MS, Presence, RenewPresence};
use warren_protocol::{User, random_id};
use warren_runtime::Outcome;

use crate::Gateway;

pub const RENEWAL: Duration = Duration::from_millis(PRESENCE_RENEWAL_MS);

/// The users connected here, by connection.
#[derive(Default)]
pub struct Roll(Mutex<HashMap<String, User>>);

/// One connection's presence, until it is dropped.
pub struct Lease {
    gateway: Arc<Gateway>,
    connection: String,
}

impl Lease {
    pub fn take(gateway: &Arc<Gateway>, user: &User) -> Lease {
        let lease = Lease { gateway: gateway.clone(), connection: random_id() };
        lease.show_as(user);
        lease
    }

    pub fn show_as(&self, user: &User) {
        self.gateway.roll.0.lock().insert(self.connection.clone(), user.clone());
        let connections = vec![Presence { connection: self.connection.clone(), user: user.clone() }];
        let runtime = self.gateway.runtime.clone();
        self.gateway.runtime.spawn(async move { runtime.tell(&RenewPresence { connections }).await });
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.gateway.roll.0.lock().remove(&self.connection);
        let (runtime, connection) = (self.gateway.runtime.clone(), std::mem::take(&mut self.connection));
        self.gateway.runtime.spawn(async move { runtime.tell(&EndPresence { connection }).await });
    }
}

/// Sent even when nobody is connected: it is also how the lobby knows that players could be.
pub async fn renew(gateway: Arc<Gateway>) -> Outcome<()> {
    let presence =
        |(connection, user): (&String, &User)| Presence { connection: connection.clone(), user: user.clone() };
    let mut everyone: Vec<Presence> = gateway.roll.0.lock().iter().map(presence).collect();
    loop {
        let connections = everyone.split_off(everyone.len().saturating_sub(1_000));
        gateway.runtime.tell(&RenewPresence { connections }).await;
        if everyone.is_empty() {
            return Ok(());
        }
    }
}
