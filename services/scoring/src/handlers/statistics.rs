//! Leaderboards, histories and statistics.

use std::sync::Arc;

use warren_engine::refusal::MALFORMED;
use warren_protocol::accounts::CountUsers;
use warren_protocol::combat::CountLive;
use warren_protocol::lobby::ListOnline;
use warren_protocol::reasons::{LOGIN_NEEDED, NO_RESULT};
use warren_protocol::scoring::{
    GetHeadToHead, GetHistory, GetLeaderboard, GetPlayerStats, GetRatingGraph, GetRatings, GetResult, GetServerStats,
    HeadToHead, History, Leaderboard, MAX_RATINGS, MatchResult, PlayerStats, RatingGraph, Ratings, ServerStats,
};
use warren_protocol::{Millis, Role, UserId};
use warren_runtime::{Call, Outcome};

use crate::Scoring;
use crate::db::{players, ratings, results, trends, usage};

/// Nobody has played a game that cannot exist, and PostgreSQL would fail on some such names.
fn can_exist(game: &str) -> bool {
    game.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Others see only a user's public matches: the id of an unlisted one is what lets people in.
fn sees_only_listed(call: &Call, user: &UserId) -> bool {
    !call.actor.has_role(Role::Grader) && call.actor.user().is_none_or(|caller| caller.id != *user)
}

pub async fn leaderboard(scoring: Arc<Scoring>, _: Call, wanted: GetLeaderboard) -> Outcome<Leaderboard> {
    if !can_exist(&wanted.game) {
        return Ok(Leaderboard { leaders: Vec::new() });
    }
    Ok(scoring.db.read(move |conn| ratings::leaderboard(conn, &wanted.game, wanted.by, wanted.bots)).await?)
}

pub async fn player(scoring: Arc<Scoring>, _: Call, GetPlayerStats { user }: GetPlayerStats) -> Outcome<PlayerStats> {
    Ok(PlayerStats { games: scoring.db.read(move |conn| players::stats(conn, &user)).await? })
}

pub async fn ratings(scoring: Arc<Scoring>, _: Call, GetRatings { game, users }: GetRatings) -> Outcome<Ratings> {
    if users.len() > MAX_RATINGS {
        return Err(MALFORMED.with("cause", format!("`users` holds at most {MAX_RATINGS} ids")).into());
    }
    if !can_exist(&game) {
        return Ok(Ratings { ratings: Vec::new() });
    }
    Ok(Ratings { ratings: scoring.db.read(move |conn| ratings::of_many(conn, &users, &game)).await? })
}

pub async fn graph(scoring: Arc<Scoring>, call: Call, wanted: GetRatingGraph) -> Outcome<RatingGraph> {
    let (listed_only, GetRatingGraph { user, game }) = (sees_only_listed(&call, &wanted.user), wanted);
    if !can_exist(&game) {
        return Ok(RatingGraph { steps: Vec::new() });
    }
    Ok(RatingGraph { steps: scoring.db.read(move |conn| trends::graph(conn, &user, &game, listed_only)).await? })
}

/// Only ever of the caller's own matches, so private ones can count.
pub async fn head_to_head(scoring: Arc<Scoring>, call: Call, wanted: GetHeadToHead) -> Outcome<HeadToHead> {
    let caller = call.actor.user().ok_or(LOGIN_NEEDED)?.id.clone();
    Ok(HeadToHead { games: scoring.db.read(move |conn| trends::head_to_head(conn, &caller, &wanted.user)).await? })
}

pub async fn history(scoring: Arc<Scoring>, call: Call, GetHistory { user, before }: GetHistory) -> Outcome<History> {
    let (listed_only, before) = (sees_only_listed(&call, &user), before.unwrap_or(Millis::MAX));
    Ok(History { results: scoring.db.read(move |conn| results::history(conn, &user, before, listed_only)).await? })
}

pub async fn result(scoring: Arc<Scoring>, call: Call, GetResult { id }: GetResult) -> Outcome<MatchResult> {
    let result = scoring.db.read(move |conn| results::by_match(conn, &id)).await?;
    Ok(result.filter(|result| result.ended.about.admit(&call.actor).is_ok()).ok_or(NO_RESULT)?)
}

pub async fn server(scoring: Arc<Scoring>, call: Call, _: GetServerStats) -> Outcome<ServerStats> {
    let (runtime, now) = (&scoring.runtime, scoring.runtime.now());
    let (users, online, live) = tokio::try_join!(
        runtime.call_for(&call, &CountUsers {}),
        runtime.call_for(&call, &ListOnline {}),
        runtime.call_for(&call, &CountLive {}),
    )?;
    let (games, daily) = scoring.db.read(move |conn| Ok((usage::games(conn)?, usage::daily(conn, now)?))).await?;
    let (registered, guests, online) = (users.registered, users.guests, online.total as i64);
    Ok(ServerStats { registered, guests, online, live_matches: live.matches, games, daily })
}
