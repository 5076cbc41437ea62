//! How a handler fails.

use std::any::Any;

use futures_util::future::BoxFuture;
use tokio::runtime::{Handle, RuntimeFlavor};
use warren_protocol::reasons::{INTERNAL, UNAVAILABLE};
use warren_protocol::{Reason, Refusal};

/// What a handler returns.
pub type Outcome<T> = Result<T, Failure>;

/// Why a request was not carried out. `?` makes one from a refusal or a database error.
#[derive(Clone, Debug)]
pub enum Failure {
    /// The sender is told this. With the code `unavailable` it sends the request again.
    Refused(Refusal),
    /// Our own fault. The details go to the log, never to the sender.
    Bug(String),
}

impl Failure {
    pub fn bug(cause: impl std::fmt::Display) -> Failure {
        Failure::Bug(cause.to_string())
    }

    pub fn is(&self, reason: Reason) -> bool {
        matches!(self, Failure::Refused(refusal) if refusal.is(reason))
    }

    /// What the sender is told.
    pub fn into_refusal(self, trace: &str) -> Refusal {
        match self {
            Failure::Refused(refusal) => refusal,
            Failure::Bug(cause) => {
                tracing::error!(trace, cause, "a request failed");
                INTERNAL.with("trace", trace)
            }
        }
    }

    pub(crate) fn log(&self, job: &str) {
        match self {
            Failure::Refused(refusal) if refusal.is(UNAVAILABLE) => tracing::debug!(job, %refusal, "put off"),
            Failure::Refused(refusal) => tracing::warn!(job, %refusal, "refused"),
            Failure::Bug(cause) => tracing::error!(job, cause, "failed"),
        }
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Failure::Refused(refusal) => refusal.fmt(f),
            Failure::Bug(cause) => cause.fmt(f),
        }
    }
}

impl std::error::Error for Failure {}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        Failure::Refused(refusal)
    }
}

impl From<Reason> for Failure {
    fn from(reason: Reason) -> Failure {
        Failure::Refused(reason.into())
    }
}

impl From<warren_store::Error> for Failure {
    fn from(error: warren_store::Error) -> Failure {
        if !error.is_unavailable() {
            return Failure::bug(error);
        }
        tracing::warn!(%error);
        UNAVAILABLE.with("service", "database").into()
    }
}

/// JSON that we stored or sent ourselves cannot be read. For a client's JSON, convert the error to a [`Refusal`].
impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Failure {
        Failure::bug(error)
    }
}

/// Runs long work, such as parsing or hashing, off the async threads.
pub async fn blocking<T: Send + 'static, E: Into<Failure> + Send + 'static>(
    work: impl FnOnce() -> Result<T, E> + Send + 'static,
) -> Outcome<T> {
    let output = blocking_boxed(Box::new(|| Ok(Box::new(work().map_err(Into::into)?)))).await?;
    output.downcast().map(|value| *value).map_err(|_| Failure::bug("a result changed its type"))
}

/// Runs long work in place, for a caller who must lend it something. The thread's other tasks move to another meanwhile.
pub fn aside<T>(work: impl FnOnce() -> T) -> T {
    match Handle::current().runtime_flavor() {
        RuntimeFlavor::MultiThread => tokio::task::block_in_place(work),
        _ => work(),
    }
}

#[cfg(feature = "simulation")]
thread_local! {
    /// Keeps [`blocking`] work on this thread, since no seed decides when another would end it.
    pub static BLOCKS_INLINE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

type Output = Box<dyn Any + Send>;

/// Not generic, so that Tokio's task is compiled once and not for each caller.
fn blocking_boxed(work: Box<dyn FnOnce() -> Outcome<Output> + Send>) -> BoxFuture<'static, Outcome<Output>> {
    #[cfg(feature = "simulation")]
    if BLOCKS_INLINE.get() {
        return Box::pin(async { tokio::spawn(async { work() }).await.map_err(Failure::bug)? });
    }
    Box::pin(async { tokio::task::spawn_blocking(work).await.map_err(Failure::bug)? })
}
