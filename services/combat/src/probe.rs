//! Finding out whether a move could be committed now, by going the way that a move goes.

use std::sync::Arc;
use std::time::Duration;

use warren_protocol::Request;
use warren_protocol::combat::{Probe, ProbeResult};
use warren_protocol::matches::Act;
use warren_runtime::{Call, Outcome};

use crate::{Combat, db};

/// Short enough for the answer to reach whoever asks before they give up.
const TIMEOUT: Duration = Duration::from_millis(2_500);

/// A running replica of combat, as its own process sees it.
pub struct Replica(pub(crate) Arc<Combat>);

impl Replica {
    /// What keeps it from committing a move, if anything.
    pub async fn obstacle(&self) -> Option<String> {
        let Combat { runtime, db, log, clocks, .. } = &*self.0;
        if !runtime.has_room_for(Act::NAME) {
            return Some("storage is full".to_owned());
        }
        let game = clocks.first().map(|clock| clock.game.clone()).unwrap_or_default();
        let commit = async {
            db.ping().await?;
            log.probe().await?;
            db.write(move |conn| db::clocks::touch(conn, &game)).await
        };
        match tokio::time::timeout(TIMEOUT, commit).await {
            Ok(outcome) => outcome.err().map(|error| error.to_string()),
            Err(_) => Some("the database is locked, stalled, or waiting for a standby".to_owned()),
        }
    }
}

pub async fn probe(combat: Arc<Combat>, _: Call, _: Probe) -> Outcome<ProbeResult> {
    Ok(ProbeResult { obstacle: Replica(combat).obstacle().await })
}
