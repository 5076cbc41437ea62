//! Judging a student's drawings, against a match or against the files that come with them. Nothing is kept.

mod exam;
mod limits;
mod submission;
#[cfg(test)]
mod tests;
mod truth;
mod uses;

use std::sync::Arc;

use warren_engine::refusal::MALFORMED;
use warren_engine::{Catalog, Dot, Game};
use warren_protocol::Refusal;
use warren_protocol::drawings::{Compare, Comparison, DrawMarked};
use warren_protocol::reasons::NO_SUCH_MATCH;
use warren_runtime::{Call, FairPool, Outcome, Router, Runtime, Share, blocking, half_the_cores, replay};
use warren_tactics::Tactics;

use self::submission::{Judged, judge};
use self::truth::History;

struct Judge {
    runtime: Runtime,
    catalog: Catalog,
    /// Entered before a match is read, so that only those being judged are in memory.
    judging: FairPool,
}

/// Adds the `drawing.*` requests to the service's own.
pub(crate) fn routes<S: Send + Sync + 'static>(router: Router<S>, runtime: &Runtime, catalog: Catalog) -> Router<S> {
    let judging = FairPool::new("comparisons", half_the_cores());
    let comparer = Arc::new(Judge { runtime: runtime.clone(), catalog, judging });
    let drawer = comparer.clone();
    router
        .on(move |_, call, request| compare(comparer.clone(), call, request))
        .on(move |_, call, request| draw(drawer.clone(), call, request))
}

async fn compare(judge: Arc<Judge>, call: Call, request: Compare) -> Outcome<Comparison> {
    judge.answer(&call, request, |judged| Ok(judged.comparison)).await
}

async fn draw(judge: Arc<Judge>, call: Call, request: DrawMarked) -> Outcome<Dot> {
    judge.answer(&call, request.compare, move |judged| judged.picture(request.drawing)).await
}

impl Judge {
    /// A match is read with the caller's rights.
    async fn answer<T: Send + 'static>(
        &self,
        call: &Call,
        request: Compare,
        look: impl FnOnce(Judged) -> Result<T, Refusal> + Send + 'static,
    ) -> Outcome<T> {
        let Compare { id, at, files, language } = request;
        limits::check_files(&files)?;
        let _permit = self.judging.enter(Share::of(call)).await?;
        let history = match id {
            Some(id) => {
                NO_SUCH_MATCH.unless(id.game() == Tactics::INFO.name)?;
                Some(replay::<History>(&self.runtime, call, &id, at).await?)
            }
            None if at.is_some() => return Err(MALFORMED.with("cause", "`at` needs a `match`").into()),
            None => None,
        };
        let catalog = self.catalog;
        blocking(move || look(judge(catalog, history, files, language)?)).await
    }
}
