//! Results, ratings and statistics.

use std::collections::BTreeMap;

use crate::combat::Ended;
use crate::request::{messages, table};
use crate::{MatchId, Millis, Route, UserId};

/// How many users one `score.ratings` may ask about.
pub const MAX_RATINGS: usize = 100;

table! {
    "score.leaderboard": GetLeaderboard => Leaderboard, Anyone, Quick, |_| Route::Scoring;
    "score.player": GetPlayerStats => PlayerStats, Anyone, Quick, |_| Route::Scoring;
    "score.history": GetHistory => History, Anyone, Quick, |_| Route::Scoring;
    "score.match": GetResult => MatchResult, Anyone, Quick, |_| Route::Scoring;
    "score.ratings": GetRatings => Ratings, Anyone, Quick, |_| Route::Scoring;
    "score.graph": GetRatingGraph => RatingGraph, Anyone, Quick, |_| Route::Scoring;
    "score.versus": GetHeadToHead => HeadToHead, User, Quick, |_| Route::Scoring;
    "score.server": GetServerStats => ServerStats, Admin, Quick, |_| Route::Scoring;
}

messages! {
    /// Asks for the best 100 players of a game, from rated matches. Banned players are left out.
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
        /// See [`Rating::provisional`].
        #[serde(default)]
        pub provisional: bool,
        pub matches: i64,
        pub wins: i64,
    }

    /// Asks for the ratings of up to 100 users in one game.
    #[serde(deny_unknown_fields)]
    pub struct GetRatings {
        pub game: String,
        pub users: Vec<UserId>,
    }

    /// The ratings of those who have one.
    pub struct Ratings {
        pub ratings: Vec<Rating>,
    }

    /// A user's rating in one game.
    pub struct Rating {
        pub user: UserId,
        pub rating: i64,
        /// Fewer than 5 matches have moved it.
        pub provisional: bool,
    }

    /// Asks how a user's rating in one game has moved.
    #[serde(deny_unknown_fields)]
    pub struct GetRatingGraph {
        pub user: UserId,
        pub game: String,
    }

    /// Of the last 100 matches that moved a rating, those that you may know of, oldest first.
    pub struct RatingGraph {
        pub steps: Vec<RatingStep>,
    }

    /// What one match did to a rating.
    pub struct RatingStep {
        pub at: Millis,
        /// The rating after it.
        pub rating: i64,
        pub change: i64,
    }

    /// Asks how you have done against another user, in your last 100 matches together, rated or not.
    #[serde(deny_unknown_fields)]
    pub struct GetHeadToHead {
        pub user: UserId,
    }

    /// Your record against one user, in each game that you have played together.
    pub struct HeadToHead {
        pub games: Vec<Tally>,
    }

    /// How often you finished ahead of one user in one game, level with them, and behind.
    #[derive(Default, PartialEq)]
    pub struct Tally {
        pub game: String,
        pub wins: i64,
        pub draws: i64,
        pub losses: i64,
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
        /// What it did to each seat's rating; empty if it was not rated, or is void.
        pub rating_changes: Vec<i64>,
        /// What each seat was paid, if the match counted for less than in full. If empty, a rated match that is not
        /// void paid the points of its standings.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub payouts: Vec<Payout>,
    }

    /// What one seat was paid.
    #[derive(Copy, PartialEq)]
    pub struct Payout {
        pub points: u32,
        /// Present if the result against one of its opponents, or more, was left out of its points and rating.
        pub reduced: Option<Reduction>,
    }

    /// Why the result between two players was left out.
    #[derive(Copy, PartialEq, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Reduction {
        /// They have played each other too often lately.
        Repeat,
        /// One is a newcomer, and the other has beaten too many newcomers lately.
        Newcomer,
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
