//! Results, ratings and statistics.

use std::collections::BTreeMap;

use crate::combat::Ended;
use crate::request::{messages, table};
use crate::{MatchId, Millis, Route, UserId};

table! {
    "score.leaderboard": GetLeaderboard => Leaderboard, Anyone, Quick, |_| Route::Scoring;
    "score.player": GetPlayerStats => PlayerStats, Anyone, Quick, |_| Route::Scoring;
    "score.history": GetHistory => History, Anyone, Quick, |_| Route::Scoring;
    "score.match": GetResult => MatchResult, Anyone, Quick, |_| Route::Scoring;
    "score.server": GetServerStats => ServerStats, Admin, Quick, |_| Route::Scoring;
}

messages! {
    /// Asks for the best 100 players of a game, from rated matches.
    #[serde(deny_unknown_fields)]
    pub struct GetLeaderboard {
        pub game: String,
        #[serde(default)]
        pub by: Ranking,
        /// The board of bot accounts, in place of that of people.
        #[serde(default)]
        pub bots: bool,
    }

    /// What a leaderboard is ordered by.
    #[derive(Copy, PartialEq, Default)]
    #[serde(rename_all = "kebab-case")]
    pub enum Ranking {
        #[default]
        Points,
        Rating,
    }

    /// The best players, best first.
    pub struct Leaderboard {
        pub leaders: Vec<Leader>,
    }

    /// A line of a leaderboard.
    pub struct Leader {
        pub user: UserId,
        pub name: String,
        pub points: i64,
        pub rating: i64,
        pub matches: i64,
        pub wins: i64,
    }

    /// Asks for a user's figures.
    #[serde(deny_unknown_fields)]
    pub struct GetPlayerStats {
        pub user: UserId,
    }

    /// A user's figures in each game that they have played.
    pub struct PlayerStats {
        pub games: Vec<GameStats>,
    }

    /// A user's figures in one game, from rated and unrated matches.
    pub struct GameStats {
        pub game: String,
        pub matches: i64,
        pub wins: i64,
        pub points: i64,
        /// Absent before their first rated match.
        pub rating: Option<i64>,
        /// The mean of each of the game's figures for a seat, such as `tokens-after-charge`.
        pub averages: BTreeMap<String, f64>,
    }

    /// Lists those of a user's finished matches that you may know of, newest first, 50 at a time.
    #[serde(deny_unknown_fields)]
    pub struct GetHistory {
        pub user: UserId,
        /// Only those that ended before this moment.
        pub before: Option<Millis>,
    }

    /// A page of finished matches.
    pub struct History {
        pub results: Vec<MatchResult>,
    }

    /// Asks for the result of a finished match.
    #[serde(deny_unknown_fields)]
    pub struct GetResult {
        #[serde(rename = "match")]
        pub id: MatchId,
    }

    /// A finished match, as it was counted.
    pub struct MatchResult {
        pub ended: Ended,
        /// What it did to each seat's rating; empty if it was not rated.
        pub rating_changes: Vec<i64>,
    }

    /// Asks how the server is used.
    #[serde(deny_unknown_fields)]
    pub struct GetServerStats {}

    /// How the server is used.
    pub struct ServerStats {
        pub registered: i64,
        pub guests: i64,
        pub online: i64,
        pub live_matches: i64,
        pub games: Vec<GameUsage>,
        /// Matches finished on each of the last 30 days, oldest first.
        pub daily: Vec<i64>,
    }

    /// The finished matches of one game.
    pub struct GameUsage {
        pub game: String,
        pub matches: i64,
        pub rated: i64,
        pub played_ms: Millis,
        /// The share of their matches won by `people`, by `bot-accounts`, by each level of bot, and by each seat (`seat-1`…).
        pub win_rates: BTreeMap<String, f64>,
    }
}
