//! Players who play one match of 421 after another through the proxy, and remember every event that they were told.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use serde_json::{Value, json, value::to_raw_value};
use tokio::task::JoinHandle;
use warren_catalog::RULES;
use warren_engine::{Dice, Level, Seed};
use warren_protocol::matches::{Replay, SetClocks};
use warren_protocol::scoring::GetResult;
use warren_protocol::{Json, MatchId};
use warren_sdk::Client;
use warren_testkit::soon;

use crate::play::{bot, guest, me, start_match, table};
use crate::stack::until;

const PLAYERS: usize = 6;
/// Between a player's moves. It bounds the load.
const THINKING: Duration = Duration::from_millis(200);

/// A match as its player knew it: the number of the event that they came in at, and each event after.
struct Told {
    token: String,
    id: MatchId,
    from: u64,
    events: Vec<Json>,
}

pub struct Load {
    url: String,
    stop: Arc<AtomicBool>,
    players: Vec<(Arc<AtomicU64>, JoinHandle<Vec<Told>>)>,
}

impl Load {
    pub async fn start(url: &str) -> Load {
        until("the proxy to find a gateway", || async { Client::connect(url).await.is_ok() }).await;
        let stop = Arc::new(AtomicBool::new(false));
        let player = |_| {
            let moves = Arc::new(AtomicU64::new(0));
            (moves.clone(), tokio::spawn(play(url.to_owned(), moves, stop.clone())))
        };
        Load { url: url.to_owned(), players: (0..PLAYERS).map(player).collect(), stop }
    }

    /// Waits until every player has had five more moves accepted.
    pub async fn goes_on(&self) {
        let goals: Vec<u64> = self.players.iter().map(|(moves, _)| moves.load(Relaxed) + 5).collect();
        for ((moves, task), goal) in self.players.iter().zip(goals) {
            assert!(!task.is_finished(), "a player has failed");
            until("play to go on", || async { moves.load(Relaxed) >= goal }).await;
        }
    }

    /// Lets the matches end, checks each against its log and its score, and returns one of them.
    pub async fn finish(self) -> MatchId {
        self.stop.store(true, Relaxed);
        let mut matches = Vec::new();
        for (_, task) in self.players {
            matches.extend(task.await.unwrap());
        }
        for Told { token, id, from, events } in &matches {
            let client = Client::resume(&self.url, token).await.unwrap();
            let (mut stored, mut from) = (Vec::new(), *from);
            loop {
                let reel = client.call(&Replay { id: id.clone(), viewer: None, from }).await.unwrap();
                from = reel.steps.last().map_or(reel.last, |step| step.seq);
                stored.extend(reel.steps.into_iter().flat_map(|step| step.events));
                if from >= reel.last {
                    break;
                }
            }
            assert_eq!(values(events), values(&stored), "in {id}");
            let result = GetResult { id: id.clone() };
            until("the match to be scored", || async { client.call(&result).await.is_ok() }).await;
        }
        let events: usize = matches.iter().map(|told| told.events.len()).sum();
        eprintln!("compose test: {events} events of {} matches agree with their logs", matches.len());
        matches.remove(0).id
    }
}

fn values(events: &[Json]) -> Vec<Value> {
    events.iter().map(|event| serde_json::from_str(event.get()).unwrap()).collect()
}

/// Each match has a connection of its own, so that new gateways get a share.
async fn play(url: String, moves: Arc<AtomicU64>, stop: Arc<AtomicBool>) -> Vec<Told> {
    let (rules, mut dice) = (RULES.get("dice421").unwrap(), Dice::new(Seed::from_number(1), 0));
    let mut matches = Vec::new();
    while !stop.load(Relaxed) {
        let (client, login) = guest(&url).await;
        let id = start_match(&client, &table("dice421", [me(), bot(Level::Casual)], json!({}))).await;
        client.call(&SetClocks { id: id.clone(), percent: 0 }).await.unwrap();
        let mut watcher = client.watch(&id, None).await.unwrap();
        let (seat, mut told) =
            (watcher.viewer.seat().unwrap(), Told { token: login.token, id, from: watcher.seq, events: Vec::new() });
        while !watcher.is_over() {
            let events = if watcher.prompt().is_some_and(|prompt| prompt.awaited) {
                tokio::time::sleep(THINKING).await;
                let plan = rules.plan(Level::Casual, &to_raw_value(&watcher.view).unwrap(), seat, &mut dice).unwrap();
                soon("a move", watcher.act(&plan[0])).await.inspect(|_| _ = moves.fetch_add(1, Relaxed))
            } else {
                soon("the bot's move", watcher.next()).await
            };
            told.events.extend(events.unwrap());
        }
        matches.push(told);
    }
    matches
}
