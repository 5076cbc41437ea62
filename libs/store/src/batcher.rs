//! Group commit: many callers' rows in one statement.

use std::sync::Arc;

use diesel::QueryResult;
use tokio::sync::{mpsc, oneshot};

use crate::{Conn, Db, Error};

/// The most rows that wait for a batch.
pub(crate) const MAX_WAITING: usize = 16_384;

type Answer<Outcome> = oneshot::Sender<Result<Outcome, Error>>;

/// Writes rows in batches. A batch starts as soon as the one before has ended, with whatever has gathered meanwhile, so
/// a single row waits for nothing and many rows share one flush to disk.
pub struct Batcher<Row, Outcome> {
    waiting: mpsc::Sender<(Row, Answer<Outcome>)>,
}

impl<Row, Outcome> Clone for Batcher<Row, Outcome> {
    fn clone(&self) -> Self {
        Batcher { waiting: self.waiting.clone() }
    }
}

impl<Row: Send + 'static, Outcome: Send + 'static> Batcher<Row, Outcome> {
    /// Starts a batcher on the current Tokio runtime. `write` runs as in [`Db::write`], gets up to `max_rows` rows in
    /// the order they were submitted, and returns one outcome for each, in that order.
    pub fn new(
        db: Db,
        max_rows: usize,
        write: impl Fn(&mut Conn, &[Row]) -> QueryResult<Vec<Outcome>> + Send + Sync + 'static,
    ) -> Self {
        let (waiting, mut queue) = mpsc::channel(MAX_WAITING);
        let write = Arc::new(write);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, max_rows.max(1)).await > 0 {
                let (rows, answers): (Vec<Row>, Vec<_>) = batch.drain(..).unzip();
                let write = write.clone();
                answer(answers, db.write(move |conn| write(conn, &rows)).await);
            }
        });
        Batcher { waiting }
    }

    /// Returns once the row's batch is committed, or has failed as a whole. A row that was queued is written even if
    /// its caller stops waiting.
    pub async fn submit(&self, row: Row) -> Result<Outcome, Error> {
        let (answer, outcome) = oneshot::channel();
        self.waiting
            .try_send((row, answer))
            .map_err(|_| Error::Unavailable("too many writes are waiting".to_owned()))?;
        outcome.await.map_err(|_| Error::Unavailable("the program is stopping".to_owned()))?
    }
}

fn answer<Outcome>(answers: Vec<Answer<Outcome>>, written: Result<Vec<Outcome>, Error>) {
    let error = match written {
        Ok(outcomes) if outcomes.len() == answers.len() => {
            for (answer, outcome) in answers.into_iter().zip(outcomes) {
                let _nobody_waits = answer.send(Ok(outcome));
            }
            return;
        }
        Ok(outcomes) => Error::Failed(format!("a batch of {} rows gave {} outcomes", answers.len(), outcomes.len())),
        Err(error) => error,
    };
    for answer in answers {
        let _nobody_waits = answer.send(Err(error.clone()));
    }
}
