//! Telling followers the public events, many matches to a message.

use std::collections::BTreeMap;
use std::time::Duration;

use tokio::sync::mpsc;
use warren_protocol::combat::{EventBatch, PublicCommit};
use warren_runtime::Runtime;

const MAX_NEWS: usize = 512;
/// Nobody waits for a follower's copy, since a query pulls what is missing. So news may gather for this long.
const GATHERING: Duration = Duration::from_millis(20);

pub struct Bulletins(mpsc::Sender<PublicCommit>);

impl Bulletins {
    pub fn start(runtime: &Runtime) -> Bulletins {
        let (sender, mut waiting) = mpsc::channel::<PublicCommit>(16 * MAX_NEWS);
        let publisher = runtime.clone();
        runtime.background(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, MAX_NEWS).await > 0 {
                let (full, mut by_game) = (batch.len() == MAX_NEWS, BTreeMap::<_, Vec<_>>::new());
                for news in batch.drain(..) {
                    by_game.entry(news.id.game().to_owned()).or_default().push(news);
                }
                for (game, news) in by_game {
                    publisher.publish(EventBatch::topic(&game), &EventBatch { commits: news }).await;
                }
                if !full {
                    tokio::time::sleep(GATHERING).await;
                }
            }
        });
        Bulletins(sender)
    }

    pub fn add(&self, news: PublicCommit) {
        let _pulled_if_missed = self.0.try_send(news);
    }
}
