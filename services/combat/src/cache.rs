//! The matches in memory, each behind a lock that serves its commands in turn.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};
use warren_protocol::MatchId;
use warren_runtime::SizedCache;

use crate::loaded_match::LoadedMatch;

/// Empty until the match is loaded, and while it holds anything uncommitted.
type Slot = Arc<AsyncMutex<Option<Box<LoadedMatch>>>>;
pub type Held = OwnedMutexGuard<Option<Box<LoadedMatch>>>;

/// A match stays for as long as there is room, however long its players think.
///
/// Forgetting one is always safe, even while it is in use: two copies are no worse than two replicas.
pub struct Cache(Mutex<SizedCache<MatchId, Slot>>);

impl Cache {
    pub fn new(max_bytes: usize) -> Cache {
        Cache(Mutex::new(SizedCache::new(max_bytes)))
    }

    pub async fn lock(&self, id: &MatchId) -> Held {
        let slot = {
            let mut slots = self.0.lock();
            slots.get(id).cloned().unwrap_or_else(|| {
                let slot = Slot::default();
                slots.put(id.clone(), slot.clone(), 0);
                slot
            })
        };
        slot.lock_owned().await
    }

    /// Makes room for a match that has just been loaded.
    pub fn make_room(&self, held: &Held, loaded: &LoadedMatch) {
        let mut slots = self.0.lock();
        slots.put(loaded.about.id.clone(), OwnedMutexGuard::mutex(held).clone(), loaded.memory);
        metrics::gauge!("warren_matches_in_memory").set(slots.count() as f64);
        metrics::gauge!("warren_match_cache_bytes").set(slots.bytes() as f64);
    }

    pub fn forget(&self, id: &MatchId) {
        self.0.lock().remove(id);
    }
}
