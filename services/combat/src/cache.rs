//! The matches in memory, each behind a lock that serves its commands in turn.

use std::sync::Arc;

use lru::LruCache;
use parking_lot::Mutex;
use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};
use warren_protocol::{MatchId, Millis};

use crate::live::Live;

const MAX_MATCHES: usize = 10_000;
const IDLE_MS: Millis = 5 * 60_000;
/// Beyond this many matches, an idle one leaves much sooner. It is opened again from its snapshot.
const CROWDED: usize = 1_000;
const CROWDED_IDLE_MS: Millis = 5_000;

/// Empty until the match is loaded, and while it holds anything uncommitted.
type Slot = Arc<AsyncMutex<Option<Box<Live>>>>;
pub type Held = OwnedMutexGuard<Option<Box<Live>>>;

/// Forgetting a match is always safe, even while it is in use: two copies are no worse than two replicas.
pub struct Cache(Mutex<LruCache<MatchId, (Slot, Millis)>>);

impl Default for Cache {
    fn default() -> Cache {
        Cache(Mutex::new(LruCache::unbounded()))
    }
}

impl Cache {
    pub async fn lock(&self, id: &MatchId, now: Millis) -> Held {
        let slot = {
            let mut slots = self.0.lock();
            let (slot, used) = slots.get_or_insert_mut_ref(id, Default::default);
            *used = now;
            let slot = slot.clone();
            if slots.len() > MAX_MATCHES {
                slots.pop_lru();
            }
            slot
        };
        slot.lock_owned().await
    }

    pub fn forget(&self, id: &MatchId) {
        self.0.lock().pop(id);
    }

    pub fn forget_idle(&self, now: Millis) {
        let mut slots = self.0.lock();
        let patience = |matches: usize| if matches > CROWDED { CROWDED_IDLE_MS } else { IDLE_MS };
        while slots.peek_lru().is_some_and(|(_, (_, used))| now - used > patience(slots.len())) {
            slots.pop_lru();
        }
        metrics::gauge!("warren_matches_in_memory").set(slots.len() as f64);
    }
}
