//! Scoring's answers once it has counted many results, each sent to it as combat would.

use std::fmt;

use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Serialize;
use serde_json::{from_value, json};
use warren_bus::Bus;
use warren_engine::{Dice, Ending, Seed, Standings};
use warren_protocol::combat::Ended;
use warren_protocol::scoring::{GetHistory, GetLeaderboard, GetPlayerStats};
use warren_protocol::{MatchId, Millis, UserId};
use warren_runtime::Runtime;

use crate::server::{scratch, sqlite};
use crate::tactics::AT_ONCE;
use crate::timings::{percentile_ms, progress, timed};

/// Each player has played about twice this many, so that a page of history is full.
const RESULTS_PER_PLAYER: u64 = 50;

/// Medians, in milliseconds.
#[derive(Serialize)]
pub struct Answers {
    results: u64,
    leaderboard_ms: f64,
    /// A player's statistics and the first page of their history.
    profile_ms: f64,
}

impl fmt::Display for Answers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Answers { results, leaderboard_ms, profile_ms } = self;
        write!(f, "with {results} results: the leaderboard in {leaderboard_ms:.1} ms, a profile in {profile_ms:.1} ms")
    }
}

pub async fn measure(results: u64) -> anyhow::Result<Answers> {
    let (folder, runtime) = (scratch()?, Runtime::new(Bus::in_process()));
    warren_scoring::start(&runtime, sqlite(&folder)?).await?;
    let users: Vec<UserId> = (0..results / RESULTS_PER_PLAYER + 2).map(|_| UserId::random()).collect();
    let (mut dice, bar) = (Dice::new(Seed::from_number(0), 0), progress("results", results));
    let endings = stream::iter(0..results).map(|number| {
        let winner = dice.index(users.len());
        let loser = (winner + 1 + dice.index(users.len() - 1)) % users.len();
        ending([&users[winner], &users[loser]], number as Millis)
    });
    let counting = endings.try_for_each_concurrent(AT_ONCE, async |ended| {
        runtime.call(&ended).await?;
        bar.inc(1);
        Ok(())
    });
    counting.await?;

    let (mut boards, mut profiles) = (Vec::new(), Vec::new());
    for (user, by) in users.iter().take(200).zip(["points", "rating"].into_iter().cycle()) {
        let board: GetLeaderboard = from_value(json!({"game": "tactics", "by": by}))?;
        boards.push(timed(async { Ok(runtime.call(&board).await?) }).await?);
        let profile = async {
            runtime.call(&GetPlayerStats { user: user.clone() }).await?;
            Ok(runtime.call(&GetHistory { user: user.clone(), before: None }).await?)
        };
        profiles.push(timed(profile).await?);
    }
    runtime.stop().await;
    Ok(Answers { results, leaderboard_ms: percentile_ms(&boards, 50), profile_ms: percentile_ms(&profiles, 50) })
}

fn ending(users: [&UserId; 2], at: Millis) -> anyhow::Result<Ended> {
    let about = json!({
        "match": MatchId::random("tactics"), "game": "tactics", "visibility": "public", "rated": true, "started_at": at,
        "players": users.map(|user| json!({"user": user, "name": format!("{user:.12}")})),
    });
    Ok(Ended { about: from_value(about)?, ended_at: at, result: Standings::ranked(Ending::Goal, [1, 0]), void: false })
}
