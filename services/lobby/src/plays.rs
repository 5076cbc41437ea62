//! Telling the gallery of matches that have started. It is done afterwards, so that no start waits for it.

use warren_protocol::gallery::CountPlay;
use warren_protocol::{Route, Shelf};
use warren_runtime::{Outbox, Outcome, Runtime, Trigger};
use warren_store::Db;

use crate::db::plays;

/// One relay for each shelf, so that one that is down does not hold up the other.
pub fn relay(runtime: &Runtime, db: &Db) {
    for to in [Shelf::Maps, Shelf::Armies].map(Shelf::route) {
        runtime.relay("lobby-plays", Trigger::default(), Plays { runtime: runtime.clone(), db: db.clone(), to });
    }
}

struct Plays {
    runtime: Runtime,
    db: Db,
    to: Route,
}

impl Outbox for Plays {
    type Item = CountPlay;

    async fn waiting(&self) -> Outcome<Vec<CountPlay>> {
        let to = self.to.clone();
        Ok(self.db.read(move |conn| plays::waiting(conn, &to)).await?)
    }

    async fn deliver(&self, play: CountPlay) -> Outcome<()> {
        self.runtime.call(&play).await?;
        Ok(self.db.write(move |conn| plays::remove(conn, &play)).await?)
    }
}
