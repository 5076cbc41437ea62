//! The promises, checked on plain JSON with none of the services' code.

use serde_json::{Value, json};
use warren_catalog::RULES;
use warren_engine::{Record, Viewer};
use warren_protocol::MatchId;
use warren_protocol::content::{ArmyQuery, BoardQuery};
use warren_protocol::matches::Export;
use warren_protocol::scoring::{GetPlayerStats, GetResult};
use warren_testkit::eventually;

use super::players::{Series, Transcript, value};

/// All that is known of one finished match.
#[derive(Clone)]
pub struct Evidence {
    pub id: MatchId,
    pub seats: [Transcript; 2],
    pub log: Vec<Value>,
    pub times_scored: i64,
    /// What map-store and army say, each beside what a replay of the log says.
    pub followers: Vec<(Value, Value)>,
}

pub async fn collect(all: Vec<Series>) -> Vec<Evidence> {
    let mut evidence = Vec::new();
    for Series { host: (client, user), matches, .. } in all {
        for (id, _) in &matches {
            eventually("a match to be scored", || async { client.call(&GetResult { id: id.clone() }).await.is_ok() })
                .await;
        }
        // Each has been counted at least once, so any surplus in the host's total is a second count.
        let counted: i64 =
            client.call(&GetPlayerStats { user }).await.unwrap().games.iter().map(|game| game.matches).sum();
        let times_scored = 1 + counted - matches.len() as i64;
        for (id, seats) in matches {
            let export = client.call(&Export { id: id.clone() }).await.unwrap();
            let replayed = serde_json::from_str::<Record>(export.get()).unwrap().verify(*RULES).unwrap().played;
            let mut followers = Vec::new();
            if id.game() == "tactics" {
                let (visits, troops) = (json!({"type": "visits"}), json!({"type": "troops"}));
                let board = client.call(&BoardQuery { id: id.clone(), query: visits.clone(), at: None }).await;
                let armies = client.call(&ArmyQuery { id: id.clone(), query: troops.clone(), at: None }).await;
                for (said, query) in [(board, visits), (armies, troops)] {
                    followers.push((value(&said.unwrap()), value(&replayed.query(Viewer::Spectator, &query).unwrap())));
                }
            }
            let log = value(&export)["entries"].as_array().unwrap().clone();
            evidence.push(Evidence { id, seats, log, times_scored, followers });
        }
    }
    evidence
}

pub fn violations(Evidence { id, seats, log, times_scored, followers }: &Evidence) -> Vec<String> {
    let mut found = Vec::new();
    for (seat, transcript) in seats.iter().enumerate() {
        let (mut told, mut acted) = (Vec::new(), Vec::new());
        for entry in log {
            let events = entry["events"].as_array().unwrap().iter();
            told.extend(events.filter(|it| it["to"].as_u64().unwrap() >> seat & 1 == 1).map(|it| it["event"].clone()));
            let input = &entry["input"];
            if input["act"]["seat"] == seat {
                acted.push((input["act"]["action"].clone(), told.len() as u64));
            }
            if input["time-up"]["seat"] == seat || input["leave"]["seat"] == seat && !transcript.resigned {
                found.push(format!("{id}: seat {seat} was timed out: {input}"));
            }
        }
        if acted != transcript.accepted {
            let (logged, accepted) = (acted.len(), transcript.accepted.len());
            found.push(format!("{id}: the {logged} logged moves of seat {seat} are not the {accepted} acknowledged"));
        }
        let due = told.get(transcript.joined_at as usize..);
        if due != Some(&transcript.events) {
            let (due, got) = (due.unwrap_or_default(), transcript.events.len());
            let agreeing = due.iter().zip(&transcript.events).take_while(|(due, got)| due == got).count();
            found.push(format!(
                "{id}: seat {seat} was told {got} events of {}, the first {agreeing} rightly",
                due.len()
            ));
        }
    }
    if *times_scored != 1 {
        found.push(format!("{id}: scored {times_scored} times"));
    }
    if followers.iter().any(|(said, replayed)| said != replayed) {
        found.push(format!("{id}: map-store or army differs from a replay"));
    }
    found
}
