//! What the operator reads straight from the database, whether or not a server is running.

use warren_protocol::Millis;
use warren_protocol::scoring::{GameUsage, Leaderboard, Ranking};
use warren_store::{Db, Error};

use crate::db::{self, ratings, usage};

/// The results in one database.
pub struct Scores(Db);

impl Scores {
    pub async fn open(db: Db) -> Result<Scores, Error> {
        db::migrate(&db).await?;
        Ok(Scores(db))
    }

    pub async fn leaderboard(&self, game: &'static str, by: Ranking, bots: bool) -> Result<Leaderboard, Error> {
        self.0.read(move |conn| ratings::leaderboard(conn, game, by, bots)).await
    }

    pub async fn games(&self) -> Result<Vec<GameUsage>, Error> {
        self.0.read(usage::games).await
    }

    /// The matches finished on each of the last 30 days, oldest first.
    pub async fn daily(&self, now: Millis) -> Result<Vec<i64>, Error> {
        self.0.read(move |conn| usage::daily(conn, now)).await
    }
}
