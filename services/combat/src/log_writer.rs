//! Appending to the logs, many matches to a commit.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;
use warren_protocol::MatchId;
use warren_store::{Batcher, Db, Error};

use crate::db::append::{Append, append};

/// The most inputs that share one commit.
const MAX_BATCH: usize = 256;
/// For how long a row is sent again while commits time out.
const MAX_STALL: Duration = Duration::from_secs(30);
/// More failures than this are not down to one hung connection.
const MAX_FAILED: usize = 16 * MAX_BATCH;

pub struct LogWriter {
    usual: Batcher<Arc<Append>, bool>,
    /// A connection that hangs in a commit keeps its rows' keys locked. So the matches whose last commit failed have
    /// batches of their own, where they hold up no others.
    after_failure: Batcher<Arc<Append>, bool>,
    failed: Mutex<HashSet<MatchId>>,
}

impl LogWriter {
    pub fn start(db: &Db) -> LogWriter {
        let [usual, after_failure] = [(); 2].map(|()| Batcher::new(db.clone(), MAX_BATCH, append));
        LogWriter { usual, after_failure, failed: Mutex::default() }
    }

    /// Says whether the row went in. After a time-out it may say no of a row that an earlier try has put there.
    ///
    /// A move that came in time waits out a stall, even if its sender does not.
    pub async fn append(&self, id: &MatchId, row: Append) -> Result<bool, Error> {
        let (began, row) = (Instant::now(), Arc::new(row));
        loop {
            match self.try_append(id, row.clone()).await {
                Err(Error::TimedOut) if began.elapsed() < MAX_STALL => {}
                outcome => return outcome,
            }
        }
    }

    async fn try_append(&self, id: &MatchId, row: Arc<Append>) -> Result<bool, Error> {
        let has_failed = self.failed.lock().contains(id);
        let outcome = if has_failed { &self.after_failure } else { &self.usual }.submit(row).await;
        if outcome.is_err() {
            let mut failed = self.failed.lock();
            if failed.len() >= MAX_FAILED {
                failed.clear();
            }
            failed.insert(id.clone());
        } else if has_failed {
            self.failed.lock().remove(id);
        }
        outcome
    }

    /// Sends a row that has no parent, and so is never stored. It waits for the same writer and locks as a move.
    pub async fn probe(&self) -> Result<(), Error> {
        self.usual.submit(Arc::default()).await.map(drop)
    }
}
