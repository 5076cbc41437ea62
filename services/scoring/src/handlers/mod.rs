//! One function for each request.

mod figures;
mod news;

use std::sync::Arc;

use warren_runtime::Router;

use crate::Scoring;

pub fn router(scoring: Arc<Scoring>) -> Router<Scoring> {
    Router::new(scoring)
        .on(news::ended)
        .on(news::user_changed)
        .on(figures::leaderboard)
        .on(figures::player)
        .on(figures::history)
        .on(figures::result)
        .on(figures::server)
}
