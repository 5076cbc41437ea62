//! Gathering the requests for one replica into batches.
//!
//! Two rounds of them under way keep everyone busy: one is decided while the other is committed. A third would only
//! wait at the replica, so it waits here, and grows. A replica that has none is never kept waiting.

use std::io::Write;
use std::time::Duration;

use tokio::time::Instant;
use warren_bus::Message;

/// Some 80 moves. One core decides a batch, so a crowd's moves must make several.
const BATCH_BYTES: usize = 32 << 10;
/// A batch with no answer by now may be lost, or slow for reasons of its own, and holds up no other.
pub const MAX_HOLD: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct Batches {
    /// Each lacks its closing bracket.
    unsent: Vec<Vec<u8>>,
    expires: Duration,
    /// That of the unsent batches, which will leave together.
    round: u64,
    /// The rounds that have had no answer, and when each left.
    under_way: Vec<(u64, Instant)>,
}

impl Batches {
    /// Returns the request's round.
    pub fn add(&mut self, call: u64, envelope: &[u8], expires: Duration) -> u64 {
        if self.unsent.last().is_none_or(|batch| batch.len() + envelope.len() > BATCH_BYTES) {
            self.unsent.push(Vec::new());
        }
        if let Some(batch) = self.unsent.last_mut() {
            let _cannot_fail = write!(batch, "{}[{call},", if batch.is_empty() { '[' } else { ',' });
            batch.extend_from_slice(envelope);
            batch.push(b']');
        }
        self.expires = self.expires.max(expires);
        self.round
    }

    pub fn note_answer(&mut self, round: u64) {
        self.under_way.retain(|(other, _)| *other != round);
    }

    pub fn has_unsent(&self) -> bool {
        !self.unsent.is_empty()
    }

    /// Counts the rounds that still hold others up.
    pub fn under_way(&mut self) -> usize {
        self.under_way.retain(|(_, left_at)| left_at.elapsed() < MAX_HOLD);
        self.under_way.len()
    }

    /// The [`Batch`](warren_protocol::Batch)es that may leave now, with so many rounds under way to all replicas.
    pub fn take(&mut self, under_way: usize) -> Vec<Message> {
        if self.unsent.is_empty() || under_way >= 2 && !self.under_way.is_empty() {
            return Vec::new();
        }
        self.under_way.push((self.round, Instant::now()));
        self.round += 1;
        let expires = Some(std::mem::take(&mut self.expires));
        let close = |mut batch: Vec<u8>| {
            batch.push(b']');
            Message { expires, ..Message::json(batch) }
        };
        self.unsent.drain(..).map(close).collect()
    }
}
