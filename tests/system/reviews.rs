//! Reviews, as a client asks for them.

use serde_json::json;
use warren_catalog::RULES;
use warren_engine::refusal::NO_REVIEW;
use warren_engine::{Level, Seed, Viewer};
use warren_protocol::MatchId;
use warren_protocol::matches::Replay;
use warren_protocol::reasons::STILL_SECRET;
use warren_protocol::review::GetReview;
use warren_sdk::Client;

use crate::harness::*;
use crate::replays::import;
use crate::secret_teams::FirstRound;

pub const REVIEWED: [&str; 4] = ["tactics", "invasion", "creatures", "dice421"];

/// Imports a match whose first seat plays at random.
pub async fn badly_played(client: &Client, game: &str) -> MatchId {
    let rules = RULES.get(game).unwrap();
    let mut bots = vec![Level::Casual; rules.info().min_seats.into()];
    bots[0] = Level::Random;
    let record = rules.playout(&bots, Seed::from_number(1), true).unwrap().record.unwrap();
    client.call(&import(&record)).await.unwrap().id
}

#[tokio::test]
async fn a_review_names_moments_that_the_replays_have() {
    let server = Server::embedded().await;
    let (client, _) = guest(&server.url()).await;
    for game in REVIEWED {
        let id = badly_played(&client, game).await;
        let review = client.call(&GetReview { id: id.clone() }).await.unwrap();
        assert!(review.graph.len() > 5 && review.judged > 0 && !review.mistakes.is_empty(), "{game}: {review:?}");
        assert!(review.graph.iter().all(|point| (point.seats.iter().sum::<f32>() - 1.0).abs() < 0.01), "{game}");
        for mistake in &review.mistakes {
            for (viewer, from) in [(Viewer::Hindsight, mistake.at), (mistake.seat.into(), mistake.seat_at)] {
                let reel = client.call(&Replay { id: id.clone(), viewer: Some(viewer), from }).await.unwrap();
                assert_eq!(reel.seq, from, "{game}: a step of {viewer:?} ends there");
            }
        }
        assert_eq!(json!(client.call(&GetReview { id }).await.unwrap()), json!(review), "{game}");
    }
}

#[tokio::test]
async fn a_game_without_reviews_says_so() {
    let server = Server::embedded().await;
    let (client, _) = guest(&server.url()).await;
    let id = start_match(&client, &table("castles", [me(), me()], json!({}))).await;
    give_up(&[&client, &client], &id).await;
    assert!(client.call(&GetReview { id }).await.unwrap_err().is(NO_REVIEW));
}

#[tokio::test]
async fn a_review_keeps_a_tournaments_teams_secret() {
    let server = Server::embedded().await;
    let round = FirstRound::play(&server).await;
    let (client, _) = guest(&server.url()).await;
    assert!(client.call(&GetReview { id: round.id }).await.unwrap_err().is(STILL_SECRET));
}
