//! The promises, checked on plain JSON with none of the services' code.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use warren_catalog::RULES;
use warren_engine::{Record, Seat, Viewer};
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
    /// Each seat's last view, by a replay of the log.
    pub views: [Value; 2],
    /// What the database has taken back by going back in time. Only whoever made it do so can fill this in.
    pub lost: Vec<LostHistory>,
}

/// A match's log as it was before a rewind, which left the first `kept` entries.
#[derive(Clone)]
pub struct LostHistory {
    pub log: Vec<Value>,
    pub kept: usize,
}

/// An action, and the number of its seat's last event after it.
type Move = (Value, u64);

pub async fn collect(all: Vec<Series>) -> Vec<Evidence> {
    let mut evidence = Vec::new();
    for Series { host: (client, user), matches, unplayed, .. } in all {
        for (id, _) in &matches {
            eventually("a match to be scored", || async { client.call(&GetResult { id: id.clone() }).await.is_ok() })
                .await;
        }
        // Each has been counted at least once, so any surplus in the host's total is a second count.
        let counted: i64 =
            client.call(&GetPlayerStats { user }).await.unwrap().games.iter().map(|game| game.matches).sum();
        let times_scored = 1 + counted - (matches.len() + unplayed) as i64;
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
            let views = [0, 1].map(|seat| replayed.view(Seat(seat).into()));
            evidence.push(Evidence { id, seats, log, times_scored, followers, views, lost: Vec::new() });
        }
    }
    evidence
}

pub fn violations(Evidence { id, seats, log, times_scored, followers, views, lost }: &Evidence) -> Vec<String> {
    let mut found = Vec::new();
    for (seat, transcript) in seats.iter().enumerate() {
        // A rewind takes back refusals too, and a copy that was still on its way is then judged afresh.
        let has_resigned = transcript.resigned || transcript.resigned_before_a_rewind && !lost.is_empty();
        for input in log.iter().map(|entry| &entry["input"]) {
            if input["time-up"]["seat"] == seat || input["leave"]["seat"] == seat && !has_resigned {
                found.push(format!("{id}: seat {seat} was timed out: {input}"));
            }
        }
        let taken_back =
            lost.iter().flat_map(|it| moves(&it.log, seat).split_off(moves(&it.log[..it.kept], seat).len()));
        let acted = moves(log, seat);
        if !are_the_acknowledged(&acted, &transcript.accepted, taken_back.collect()) {
            let (logged, accepted) = (acted.len(), transcript.accepted.len());
            found.push(format!("{id}: the {logged} logged moves of seat {seat} are not the {accepted} acknowledged"));
        }
        let told = events(log, seat);
        let due = told.get(transcript.joined_at as usize..);
        if due != Some(&transcript.events) {
            let (due, got) = (due.unwrap_or_default(), transcript.events.len());
            let agreeing = due.iter().zip(&transcript.events).take_while(|(due, got)| due == got).count();
            found.push(format!(
                "{id}: seat {seat} was told {got} events of {}, the first {agreeing} rightly",
                due.len()
            ));
        }
        for (after, withdrawn) in &transcript.withdrawn {
            let has_them = |log| events(log, seat).get(*after as usize..).is_some_and(|it| it.starts_with(withdrawn));
            if lost.is_empty() || !lost.iter().any(|it| has_them(&it.log)) && !has_them(log) {
                found.push(format!("{id}: seat {seat} was told to forget a history that was never lost"));
            }
        }
        if transcript.last_view != views[seat] {
            found.push(format!("{id}: the last view of seat {seat} differs from a replay"));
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

/// What a log has for a seat to be told.
pub fn events(log: &[Value], seat: usize) -> Vec<Value> {
    let all = log.iter().flat_map(|entry| entry["events"].as_array().unwrap());
    all.filter(|it| it["to"].as_u64().unwrap() >> seat & 1 == 1).map(|it| it["event"].clone()).collect()
}

fn moves(log: &[Value], seat: usize) -> Vec<Move> {
    let (mut moves, mut seq) = (Vec::new(), 0);
    for entry in log {
        seq += events(std::slice::from_ref(entry), seat).len() as u64;
        if entry["input"]["act"]["seat"] == seat {
            moves.push((entry["input"]["act"]["action"].clone(), seq));
        }
    }
    moves
}

/// Whether the log has the acknowledged moves, in order, and no others. One that was taken back may be missing, or a copy
/// that was still on its way may have made it again, at another number.
fn are_the_acknowledged(logged: &[Move], acknowledged: &[Move], mut taken_back: Vec<Move>) -> bool {
    // Each number of logged moves that those acknowledged so far can account for.
    let mut counts = BTreeSet::from([0]);
    for made in acknowledged {
        let is_lost = taken_back.iter().position(|it| it == made).map(|at| taken_back.remove(at)).is_some();
        let is_at = |at: usize| logged.get(at).is_some_and(|it| it == made || is_lost && it.0 == made.0);
        let next = |&count: &usize| [is_lost.then_some(count), is_at(count).then_some(count + 1)];
        counts = counts.iter().flat_map(next).flatten().collect();
    }
    counts.contains(&logged.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Moves of seat 0, each with one event that only it is told.
    fn log(actions: &str) -> Vec<Value> {
        let entry = |it| json!({"input": {"act": {"seat": 0, "action": it}}, "events": [{"to": 1, "event": it}]});
        actions.chars().map(entry).collect()
    }

    /// Seat 0 made the moves a, b and c. It was told that the match had gone back to a, and made the move d.
    fn after_a_rewind(logged: &str, kept: usize) -> Vec<String> {
        let log_now = log(logged);
        let player = Transcript {
            joined_at: logged.len() as u64,
            withdrawn: vec![(0, events(&log("abc"), 0))],
            accepted: [("a", 1), ("b", 2), ("c", 3), ("d", logged.len() as u64)]
                .map(|(it, seq)| (json!(it), seq))
                .into(),
            ..Transcript::default()
        };
        violations(&Evidence {
            id: MatchId::random("any"),
            seats: [player, Transcript::default()],
            log: log_now,
            times_scored: 1,
            followers: Vec::new(),
            views: Default::default(),
            lost: vec![LostHistory { log: log("abc"), kept }],
        })
    }

    #[test]
    fn a_refused_resignation_may_apply_only_after_a_rewind() {
        for (resigned_before_a_rewind, was_rewound) in [(true, true), (true, false), (false, true)] {
            let found = violations(&Evidence {
                id: MatchId::random("any"),
                seats: [Transcript { resigned_before_a_rewind, ..Transcript::default() }, Transcript::default()],
                log: vec![json!({"input": {"leave": {"seat": 0}}, "events": []})],
                times_scored: 1,
                followers: Vec::new(),
                views: Default::default(),
                lost: Vec::from_iter(was_rewound.then(|| LostHistory { log: log("a"), kept: 0 })),
            });
            assert_eq!(found.is_empty(), resigned_before_a_rewind && was_rewound, "{found:?}");
        }
    }

    #[test]
    fn a_rewind_excuses_exactly_the_moves_that_it_took_back() {
        for (logged, kept) in [("ad", 1), ("acd", 1), ("abd", 2)] {
            assert_eq!(after_a_rewind(logged, kept), [""; 0], "{logged}");
        }
        for (logged, kept) in [("ad", 2), ("d", 1), ("accd", 1), ("acbd", 1), ("axd", 1)] {
            assert!(after_a_rewind(logged, kept).iter().any(|it| it.contains("acknowledged")), "{logged}");
        }
    }
}
