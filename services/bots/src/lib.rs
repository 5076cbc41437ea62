//! Plays computer seats, and reviews finished matches. It stores nothing.

mod playing;
mod reviewing;

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde::Deserialize;
use warren_engine::Catalog;
use warren_protocol::Route;
use warren_runtime::{FairPool, Router, Runtime, half_the_cores};

/// The `[bots]` settings.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The pause before each action, so that people can follow.
    pub pace_ms: u32,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { pace_ms: 350 }
    }
}

struct Bots {
    runtime: Runtime,
    catalog: Catalog,
    pace: Duration,
    playing: Mutex<playing::Seats>,
    thinking: FairPool,
    reviews: reviewing::Reviews,
}

/// Starts playing the bots of every game in the catalog, and reviewing its matches.
pub fn start(runtime: &Runtime, catalog: Catalog, settings: &Settings) {
    let bots = Bots {
        runtime: runtime.clone(),
        catalog,
        pace: Duration::from_millis(settings.pace_ms.into()),
        playing: Mutex::default(),
        thinking: FairPool::new("bots", half_the_cores()),
        reviews: reviewing::Reviews::new(),
    };
    Router::new(Arc::new(bots)).on(playing::called).on(reviewing::review).serve(runtime, [Route::Bots]);
}
