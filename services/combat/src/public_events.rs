//! Telling followers the public events, many matches to a message.

use std::collections::BTreeMap;
use std::time::Duration;

use tokio::sync::mpsc;
use warren_protocol::combat::{EventBatch, PublicCommit};
use warren_runtime::Runtime;

const MAX_COMMITS: usize = 512;
/// Nobody waits for a follower's copy, since a query pulls what is missing. So commits may gather for this long.
const GATHERING: Duration = Duration::from_millis(20);

pub struct PublicEvents(mpsc::Sender<PublicCommit>);

impl PublicEvents {
    pub fn start(runtime: &Runtime) -> PublicEvents {
        let (sender, mut waiting) = mpsc::channel::<PublicCommit>(16 * MAX_COMMITS);
        let publisher = runtime.clone();
        runtime.background(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, MAX_COMMITS).await > 0 {
                let (full, mut by_game) = (batch.len() == MAX_COMMITS, BTreeMap::<_, Vec<_>>::new());
                for commit in batch.drain(..) {
                    by_game.entry(commit.id.game().to_owned()).or_default().push(commit);
                }
                for (game, commits) in by_game {
                    publisher.publish(EventBatch::topic(&game), &EventBatch { commits }).await;
                }
                if !full {
                    tokio::time::sleep(GATHERING).await;
                }
            }
        });
        PublicEvents(sender)
    }

    pub fn add(&self, commit: PublicCommit) {
        let _pulled_if_missed = self.0.try_send(commit);
    }
}
