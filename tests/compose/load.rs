//! Players who play one match of 421 after another through the proxy, on the clock, and remember all that they were told.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Value, json, value::to_raw_value};
use tokio::task::JoinHandle;
use warren_catalog::RULES;
use warren_engine::{Dice, Level, Seat, Seed};
use warren_protocol::matches::{Export, Replay, Resign};
use warren_protocol::scoring::GetResult;
use warren_protocol::{Json, MatchId};
use warren_sdk::{Client, Watcher};
use warren_testkit::soon;

use crate::play::{bot, guest, me, start_match, table};
use crate::stack::{step, until};

/// A match as its player knew it.
struct Told {
    token: String,
    id: MatchId,
    seat: Seat,
    /// The number of the event that they came in at.
    from: u64,
    events: Vec<Json>,
    accepted: Vec<Value>,
}

/// When each of a player's moves was sent, and when it was accepted.
type Moves = Arc<Mutex<Vec<Range<Instant>>>>;

pub struct Load {
    url: String,
    stop: Arc<AtomicBool>,
    players: Vec<(Moves, JoinHandle<Vec<Told>>)>,
}

impl Load {
    /// Each player waits for `thinking` before a move, which bounds the load.
    pub async fn start(url: &str, players: usize, thinking: Duration) -> Load {
        until("the proxy to find a gateway", || async { Client::connect(url).await.is_ok() }).await;
        let stop = Arc::new(AtomicBool::new(false));
        let starting = Arc::new(tokio::sync::Mutex::new(()));
        let player = |_| {
            let moves = Moves::default();
            (moves.clone(), tokio::spawn(play(url.to_owned(), thinking, starting.clone(), moves, stop.clone())))
        };
        Load { url: url.to_owned(), players: (0..players).map(player).collect(), stop }
    }

    /// Waits until every player has had five more moves accepted.
    pub async fn goes_on(&self) {
        self.has_moves_since(Instant::now(), 5).await;
    }

    /// Waits until every player has had a move accepted that they sent after `since`. Returns the last moment at which
    /// a move was accepted that had been held up for over a second, if any was.
    pub async fn resumes(&self, since: Instant) -> Option<Instant> {
        self.has_moves_since(since, 1).await;
        let was_held_up = |it: &&Range<Instant>| it.end > since && it.end - it.start > Duration::from_secs(1);
        let last = |moves: &Moves| moves.lock().unwrap().iter().rfind(was_held_up).map(|it| it.end);
        self.players.iter().filter_map(|(moves, _)| last(moves)).max()
    }

    async fn has_moves_since(&self, since: Instant, count: usize) {
        for (moves, task) in &self.players {
            until("play to go on", || async {
                assert!(!task.is_finished(), "a player has failed");
                moves.lock().unwrap().iter().filter(|it| it.start > since).count() >= count
            })
            .await;
        }
    }

    /// Ends the matches, checks each against its log and its score, and returns one of them.
    pub async fn finish(self) -> MatchId {
        self.stop.store(true, Relaxed);
        let mut matches = Vec::new();
        for (_, task) in self.players {
            matches.extend(task.await.unwrap());
        }
        for Told { token, id, seat, from, events, accepted } in &matches {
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

            let record: Value =
                serde_json::from_str(client.call(&Export { id: id.clone() }).await.unwrap().get()).unwrap();
            let inputs: Vec<&Value> = record["entries"].as_array().unwrap().iter().map(|it| &it["input"]).collect();
            let logged = inputs.iter().map(|input| &input["act"]).filter(|act| act["seat"] == seat.0);
            assert!(logged.map(|act| &act["action"]).eq(accepted), "the moves of {id} are not those acknowledged");
            assert_eq!(inputs.iter().find(|input| input.get("time-up").is_some()), None, "in {id}");

            let result = GetResult { id: id.clone() };
            until("the match to be scored", || async { client.call(&result).await.is_ok() }).await;
        }
        let events: usize = matches.iter().map(|told| told.events.len()).sum();
        step(&format!("{events} events of {} matches agree with their logs", matches.len()));
        matches.remove(0).id
    }
}

fn values(events: &[Json]) -> Vec<Value> {
    events.iter().map(|event| serde_json::from_str(event.get()).unwrap()).collect()
}

/// Each match has a connection of its own, so that new gateways get a share. Matches start one at a time.
async fn play(
    url: String,
    thinking: Duration,
    starting: Arc<tokio::sync::Mutex<()>>,
    moves: Moves,
    stop: Arc<AtomicBool>,
) -> Vec<Told> {
    let (rules, mut dice) = (RULES.get("dice421").unwrap(), Dice::new(Seed::from_number(1), 0));
    let mut matches = Vec::new();
    while !stop.load(Relaxed) {
        let turn = starting.lock().await;
        let (client, login) = guest(&url).await;
        let id = start_match(&client, &table("dice421", [me(), bot(Level::Casual)], json!({}))).await;
        let mut watcher = client.watch(&id, None).await.unwrap();
        drop(turn);
        let (seat, from) = (watcher.viewer.seat().unwrap(), watcher.seq);
        let mut told = Told { token: login.token, id, seat, from, events: Vec::new(), accepted: Vec::new() };
        while !watcher.is_over() {
            let events = if !watcher.prompt().is_some_and(|prompt| prompt.awaited) {
                soon("the bot's move", watcher.next()).await
            } else if stop.load(Relaxed) {
                client.call(&Resign { id: told.id.clone(), seat: Some(seat) }).await.unwrap();
                soon("the end", watcher.until(Watcher::is_over)).await
            } else {
                tokio::time::sleep(thinking).await;
                let plan = rules.plan(Level::Casual, &to_raw_value(&watcher.view).unwrap(), seat, &mut dice).unwrap();
                let sent = Instant::now();
                let events = soon("a move", watcher.act(&plan[0])).await;
                moves.lock().unwrap().push(sent..Instant::now());
                told.accepted.push(serde_json::to_value(&plan[0]).unwrap());
                events
            };
            told.events.extend(events.unwrap());
            assert_eq!(watcher.rewinds, 0, "{} went back", told.id);
        }
        matches.push(told);
    }
    matches
}
