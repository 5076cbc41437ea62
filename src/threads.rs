//! The server's worker threads.
//!
//! A move touches much memory and computes little, so it is fastest when that memory stays in one core's cache. The
//! gateway and the other services therefore have a pool each, and only messages cross between the two.

use std::io;

use tokio::runtime::{Builder, EnterGuard, Runtime};

/// A pool with half of the cores. The rest are for the other pool, the database, bots' thinking and Graphviz.
pub fn half_the_cores() -> io::Result<Runtime> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Builder::new_multi_thread().worker_threads(cores.div_ceil(2)).enable_all().build()
}

/// A second pool, which may be dropped from within the first.
pub struct SidePool(Option<Runtime>);

impl SidePool {
    /// Unless it is `needed` there is none, and entering it changes nothing.
    pub fn new(needed: bool) -> io::Result<SidePool> {
        Ok(SidePool(needed.then(half_the_cores).transpose()?))
    }

    /// Tasks go to this pool for as long as the guard lives.
    pub fn enter(&self) -> Option<EnterGuard<'_>> {
        self.0.as_ref().map(Runtime::enter)
    }
}

impl Drop for SidePool {
    fn drop(&mut self) {
        if let Some(pool) = self.0.take() {
            pool.shutdown_background();
        }
    }
}
