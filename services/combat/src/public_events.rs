//! Telling followers the public events, many matches to a message.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use warren_engine::{Entry, Viewer};
use warren_protocol::MatchId;
use warren_protocol::combat::{EventBatch, Position, PublicCommit};
use warren_runtime::Runtime;

const MATCHES_A_MESSAGE: usize = 64;
/// Nobody waits for a follower's copy, since a query pulls what is missing. So commits may gather for this long.
const GATHERING: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct PublicEvents {
    untold: Mutex<HashMap<MatchId, PublicCommit>>,
    added: Notify,
}

impl PublicEvents {
    pub fn start(runtime: &Runtime) -> Arc<PublicEvents> {
        let events = Arc::<PublicEvents>::default();
        runtime.background(events.clone().publish(runtime.clone()));
        events
    }

    /// A commit that does not follow on from the last one here takes its place, and followers pull the rest.
    pub fn add(&self, id: &MatchId, parent: Position, position: Position, entry: Entry) {
        let events = entry.events.into_iter().filter(|it| it.to.includes(Viewer::Spectator)).map(|it| it.event);
        let mut untold = self.untold.lock();
        match untold.get_mut(id).filter(|earlier| earlier.position == parent) {
            Some(earlier) => {
                earlier.position = position;
                earlier.events.extend(events);
            }
            None => {
                untold.insert(id.clone(), PublicCommit { id: id.clone(), position, parent, events: events.collect() });
                self.added.notify_one();
            }
        }
    }

    async fn publish(self: Arc<Self>, runtime: Runtime) {
        loop {
            self.added.notified().await;
            tokio::time::sleep(GATHERING).await;
            let mut untold = Vec::from_iter(std::mem::take(&mut *self.untold.lock()).into_values());
            untold.sort_by(|a, b| a.id.cmp(&b.id));
            while let Some(game) = untold.last().map(|commit| commit.id.game().to_owned()) {
                let first = untold.partition_point(|commit| commit.id.game() != game);
                let commits = untold.split_off(first.max(untold.len().saturating_sub(MATCHES_A_MESSAGE)));
                runtime.publish(EventBatch::topic(&game), &EventBatch { commits }).await;
            }
        }
    }
}
