//! Players who keep playing, and write down everything that they are told.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::task::JoinHandle;
use warren_catalog::RULES;
use warren_engine::{Dice, Level, Seed, to_json};
use warren_protocol::lobby::{JoinTable, SeatPlan};
use warren_protocol::matches::{Act, Resign, SetClocks};
use warren_protocol::{Json, MatchId, UserId};
use warren_sdk::{Client, Error, Watcher};
use warren_testkit::{eventually, soon};

use crate::harness::{bot, guest, me, table};

/// How long a player thinks. A larger crowd thinks longer, which keeps the load within a small machine's means.
fn think_time(pairs: usize) -> Duration {
    Duration::from_millis(100 + 6 * pairs as u64)
}

/// A player resigns after this many moves, so that matches start and end during the faults too.
const MAX_MOVES: usize = 60;

/// What one player knows of one match.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    /// The number of the last event before they began to watch.
    pub joined_at: u64,
    pub events: Vec<Value>,
    /// Each accepted action, with the number that its acceptance gave.
    pub accepted: Vec<(Value, u64)>,
    pub resigned: bool,
}

/// The matches that two players have played, one after another.
pub struct Series {
    number: usize,
    pub host: (Client, UserId),
    pub matches: Vec<(MatchId, [Transcript; 2])>,
}

pub struct Crowd {
    /// How often each pair's host has seen their match move on.
    progress: Vec<AtomicU64>,
    pub moves: AtomicU64,
    /// The longest that anyone has waited for a move of theirs to be answered and shown, in milliseconds.
    pub longest_wait: AtomicU64,
    leaving: AtomicBool,
    pairs: Mutex<Vec<JoinHandle<Series>>>,
}

impl Crowd {
    /// Starts `size` pairs playing, spread over the games and the URLs.
    pub async fn start(urls: Vec<String>, size: u64, seed: u64) -> Arc<Crowd> {
        let progress = (0..size).map(|_| 0.into()).collect();
        let (moves, longest_wait, leaving, pairs) = Default::default();
        let crowd = Arc::new(Crowd { progress, moves, longest_wait, leaving, pairs });
        let mut urls = urls.iter().cycle();
        for (number, rules) in (0..size).zip(RULES.iter().cycle()) {
            let ((host, login), (other, _)) = (guest(urls.next().unwrap()).await, guest(urls.next().unwrap()).await);
            let series = Series { number: number as usize, host: (host, login.user.id), matches: Vec::new() };
            let seed = Seed::from_number(seed).derive("pair", number);
            let playing = tokio::spawn(crowd.clone().play_series(rules.info().name, series, other, seed));
            crowd.pairs.lock().unwrap().push(playing);
        }
        crowd
    }

    /// Waits until every pair's match has moved on twice, since the first step may have been under way.
    pub async fn all_play_on(&self) {
        let before: Vec<u64> = self.progress.iter().map(|steps| steps.load(Relaxed)).collect();
        let moved_on = || self.progress.iter().zip(&before).all(|(steps, before)| steps.load(Relaxed) >= before + 2);
        eventually("every match to go on", || async { moved_on() }).await;
    }

    /// Ends every match.
    pub async fn finish(&self) -> Vec<Series> {
        self.leaving.store(true, Relaxed);
        let pairs = std::mem::take(&mut *self.pairs.lock().unwrap());
        soon("every match to end", futures_util::future::try_join_all(pairs)).await.unwrap()
    }

    async fn play_series(self: Arc<Self>, game: &'static str, mut series: Series, other: Client, seed: Seed) -> Series {
        let (host, info) = (&series.host.0, RULES.get(game).unwrap().info());
        while series.matches.is_empty() || !self.leaving.load(Relaxed) {
            let seats = [me(), SeatPlan::Open].into_iter().chain((2..info.min_seats).map(|_| bot(Level::Random)));
            let table = host.call(&table(game, seats, json!({}))).await.unwrap().id;
            let id = other.call(&JoinTable { table, seat: None, pick: None }).await.unwrap().started.unwrap();
            // A busy test machine must not be what times a player out. Faults still outlast the shortest clock.
            host.call(&SetClocks { id: id.clone(), percent: 300 }).await.unwrap();
            let seed = seed.derive("match", series.matches.len() as u64);
            let unwatched = AtomicU64::default();
            let transcripts = tokio::join!(
                self.play(host, &id, Dice::new(seed, 0), &self.progress[series.number]),
                self.play(&other, &id, Dice::new(seed, 1), &unwatched)
            );
            series.matches.push((id, transcripts.into()));
        }
        series
    }

    async fn play(&self, client: &Client, id: &MatchId, mut dice: Dice, progress: &AtomicU64) -> Transcript {
        let (mut watcher, rules) = (client.watch(id, None).await.unwrap(), RULES.get(id.game()).unwrap());
        let (seat, mut transcript) =
            (watcher.viewer.seat(), Transcript { joined_at: watcher.seq, ..Transcript::default() });
        let mut tired = false;
        while !watcher.is_over() {
            let prompt = watcher.prompt().filter(|prompt| !tired && (prompt.awaited || rules.info().real_time));
            let (mut wait_for, mut sent) = (watcher.seq + 1, None);
            if prompt.is_some()
                && !transcript.accepted.is_empty()
                && (transcript.accepted.len() >= MAX_MOVES || self.leaving.load(Relaxed))
            {
                tired = true;
                transcript.resigned = verdict(client.call(&Resign { id: id.clone(), seat }).await).is_some();
            } else if let Some(prompt) = prompt {
                tokio::time::sleep(think_time(self.progress.len())).await;
                let plan = rules.plan(Level::Random, &to_json(&watcher.view), prompt.seat, &mut dice).unwrap();
                if let Some(action) = plan.into_iter().next() {
                    let act = Act { id: id.clone(), seat, prompt: Some(prompt.id), action: action.clone() };
                    let sending = Instant::now();
                    if let Some(accepted) = verdict(client.call(&act).await) {
                        self.moves.fetch_add(1, Relaxed);
                        transcript.accepted.push((action, accepted.seq));
                        (wait_for, sent) = (accepted.seq, Some(sending));
                    }
                }
            }
            let events = watcher.until(|watcher: &Watcher| watcher.seq >= wait_for).await.unwrap();
            self.longest_wait.fetch_max(sent.map_or(0, |sent| sent.elapsed().as_millis() as u64), Relaxed);
            transcript.events.extend(events.iter().map(value));
            progress.fetch_add(1, Relaxed);
        }
        transcript
    }
}

/// A call is accepted or refused; it never stays unknown.
fn verdict<T>(outcome: Result<T, Error>) -> Option<T> {
    match outcome {
        Ok(reply) => Some(reply),
        Err(Error::Refused(refusal)) if refusal.code != "internal" => None,
        Err(error) => panic!("{error}"),
    }
}

pub fn value(json: &Json) -> Value {
    serde_json::from_str(json.get()).unwrap()
}
