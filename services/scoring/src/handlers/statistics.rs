//! Leaderboards, histories and statistics.

use std::sync::Arc;

use warren_protocol::accounts::CountUsers;
use warren_protocol::combat::CountLive;
use warren_protocol::lobby::ListOnline;
use warren_protocol::reasons::NO_RESULT;
use warren_protocol::scoring::{
    GetHistory, GetLeaderboard, GetPlayerStats, GetResult, GetServerStats, History, Leaderboard, MatchResult,
    PlayerStats, ServerStats,
};
use warren_protocol::{Millis, Role};
use warren_runtime::{Call, Outcome};

use crate::Scoring;
use crate::db::{players, ratings, results, usage};

pub async fn leaderboard(scoring: Arc<Scoring>, _: Call, wanted: GetLeaderboard) -> Outcome<Leaderboard> {
    // Nobody has played a game that cannot exist, and PostgreSQL would fail on some such names.
    if !wanted.game.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Ok(Leaderboard { leaders: Vec::new() });
    }
    Ok(scoring.db.read(move |conn| ratings::leaderboard(conn, &wanted.game, wanted.by, wanted.bots)).await?)
}

pub async fn player(scoring: Arc<Scoring>, _: Call, GetPlayerStats { user }: GetPlayerStats) -> Outcome<PlayerStats> {
    Ok(PlayerStats { games: scoring.db.read(move |conn| players::stats(conn, &user)).await? })
}

/// Others see only the public matches: the id of an unlisted one is what lets people in.
pub async fn history(scoring: Arc<Scoring>, call: Call, GetHistory { user, before }: GetHistory) -> Outcome<History> {
    let sees_all = call.actor.has_role(Role::Grader) || call.actor.user().is_some_and(|caller| caller.id == user);
    let before = before.unwrap_or(Millis::MAX);
    Ok(History { results: scoring.db.read(move |conn| results::history(conn, &user, before, !sees_all)).await? })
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
