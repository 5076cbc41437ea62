//! Long work in numbered pieces, on several cores, with a progress bar.

use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};

/// How many threads to use: as many as were asked for, or else one for each core.
pub fn jobs(asked: Option<NonZero<usize>>) -> usize {
    asked.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get)
}

/// Does pieces `0..count` on `jobs` threads, and gives each thread's state, which `start` makes and `work` adds to.
/// Which thread gets which piece is left to chance. The first error stops them all.
///
/// The bar is drawn on stderr, if that is a terminal.
pub fn fold<State: Send>(
    count: u64,
    jobs: usize,
    start: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, u64) -> anyhow::Result<()> + Sync,
) -> anyhow::Result<Vec<State>> {
    let bar = ProgressBar::new(count).with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")?);
    let next = AtomicU64::new(0);
    let take = || next.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |piece| (piece < count).then(|| piece + 1));
    let worker = || {
        let mut state = start();
        while let Ok(piece) = take() {
            work(&mut state, piece).inspect_err(|_| next.store(count, Ordering::Relaxed))?;
            bar.inc(1);
        }
        Ok(state)
    };
    let states = thread::scope(|scope| {
        let threads = (0..count.min(jobs as u64)).map(|_| thread::Builder::new().spawn_scoped(scope, worker));
        let threads = threads.collect::<Result<Vec<_>, _>>()?;
        threads.into_iter().map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    });
    bar.finish_and_clear();
    states
}
