//! The service's tables.
//!
//! A player's row in `scoring_players` is the lock on all else that is theirs. Counting takes those locks in the order
//! of the ids, then the game's usage, then the day, so two matches that end together both count and never deadlock.

pub mod players;
pub mod ratings;
pub mod results;
pub mod usage;

use warren_store::{Db, EmbeddedMigrations, embed_migrations};

pub const MIGRATIONS: EmbeddedMigrations = embed_migrations!();

diesel::table! {
    scoring_players (user_id) {
        user_id -> Text,
        name -> Nullable<Text>,
        changed_at -> BigInt,
    }
}

diesel::table! {
    scoring_results (match_id) {
        match_id -> Text,
        ended -> Text,
        rating_changes -> Text,
    }
}

diesel::table! {
    scoring_history (user_id, ended_at, match_id) {
        user_id -> Text,
        ended_at -> BigInt,
        match_id -> Text,
        listed -> Bool,
    }
}

diesel::table! {
    scoring_totals (user_id, game) {
        user_id -> Text,
        game -> Text,
        totals -> Text,
    }
}

diesel::table! {
    scoring_ratings (user_id, game) {
        user_id -> Text,
        game -> Text,
        matches -> BigInt,
        wins -> BigInt,
        points -> BigInt,
        skill -> Double,
        uncertainty -> Double,
        bot -> Bool,
    }
}

diesel::table! {
    scoring_usage (game) {
        game -> Text,
        totals -> Text,
    }
}

diesel::table! {
    scoring_days (day) {
        day -> BigInt,
        matches -> BigInt,
    }
}

pub async fn migrate(db: &Db) -> Result<(), warren_store::Error> {
    db.migrate("scoring", MIGRATIONS).await
}
