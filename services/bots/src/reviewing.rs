//! Reviews of finished matches. Each is computed from the match's export, which combat gives only to those who may have it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use warren_engine::review::Review;
use warren_engine::{Record, to_json};
use warren_protocol::matches::Export;
use warren_protocol::review::GetReview;
use warren_runtime::{Call, FairPool, Outcome, Share, SizedCache, blocking};

use crate::Bots;

/// The time for the quick pass over a match's choices. One that would take longer has only some of them judged.
const JUDGING: Duration = Duration::from_secs(12);
/// Added to each share of that time, so that a slow start skips nothing. It is also what is left for the careful pass.
const SLACK: Duration = Duration::from_secs(6);
const CACHE_BYTES: usize = 8 << 20;

pub struct Reviews {
    /// Apart from the pool in which bots think, so that no move waits for a review.
    pool: FairPool,
    /// By the export's digest, since a database that goes back in time may give a match another end.
    recent: Mutex<SizedCache<String, Review>>,
}

impl Reviews {
    pub fn new() -> Reviews {
        Reviews { pool: FairPool::new("reviews", 1), recent: Mutex::new(SizedCache::new(CACHE_BYTES)) }
    }
}

pub async fn review(bots: Arc<Bots>, call: Call, GetReview { id }: GetReview) -> Outcome<Review> {
    let rules = bots.catalog.get(id.game())?;
    let _permit = bots.reviews.pool.enter(Share::of(&call)).await?;
    let export = bots.runtime.call_for(&call, &Export { id }).await?;
    blocking(move || -> Outcome<Review> {
        let Record { origin, entries, digest, .. } = serde_json::from_str(export.get())?;
        if let Some(known) = bots.reviews.recent.lock().get(&digest) {
            return Ok(known.clone());
        }
        let began = Instant::now();
        let review = rules.review(&origin, &entries, &|share| began.elapsed() < JUDGING.mul_f32(share) + SLACK)?;
        bots.reviews.recent.lock().put(digest, review.clone(), to_json(&review).get().len());
        Ok(review)
    })
    .await
}
