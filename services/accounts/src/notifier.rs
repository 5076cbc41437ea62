//! Telling the rest of the server that a user has changed.

use warren_protocol::accounts::UserChanged;
use warren_protocol::{Channel, Route};
use warren_runtime::{Outbox, Outcome, Runtime, Trigger};
use warren_store::Db;

use crate::db::outbox::{self, PendingChange};

/// Those who check a user's tokens again when a name, a role or a token has changed.
pub const GATEWAYS: &[Route] = &[Route::Gateway];
/// The gateways, and every service that keeps users' names or data.
pub const EVERYONE: &[Route] =
    &[Route::Gateway, Route::Lobby, Route::Combat, Route::Scoring, Route::MapStore, Route::Army];

/// One relay for each recipient, so that one that is down holds up no other.
pub struct Notifier(Vec<Trigger>);

impl Notifier {
    pub fn start(runtime: &Runtime, db: &Db) -> Notifier {
        let relay = |to: &Route| {
            let trigger = Trigger::default();
            let outbox = RecipientOutbox { runtime: runtime.clone(), db: db.clone(), to: to.clone() };
            runtime.relay("user-changed", trigger.clone(), outbox);
            trigger
        };
        Notifier(EVERYONE.iter().map(relay).collect())
    }

    /// Sends now what has just been put in the outbox.
    pub fn send(&self) {
        self.0.iter().for_each(Trigger::fire);
    }
}

struct RecipientOutbox {
    runtime: Runtime,
    db: Db,
    to: Route,
}

impl Outbox for RecipientOutbox {
    type Item = PendingChange;

    async fn waiting(&self) -> Outcome<Vec<PendingChange>> {
        let to = self.to.clone();
        Ok(self.db.read(move |conn| outbox::waiting(conn, &to)).await?)
    }

    async fn deliver(&self, PendingChange { id, user, name }: PendingChange) -> Outcome<()> {
        let to = self.to.clone();
        match to {
            Route::Gateway => self.runtime.changed(Channel::login(&user)),
            _ => _ = self.runtime.call_at(to.clone(), &UserChanged { user, name, guest: false, banned: false }).await?,
        }
        Ok(self.db.write(move |conn| outbox::remove(conn, &to, &id)).await?)
    }
}
