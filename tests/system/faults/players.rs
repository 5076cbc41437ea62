//! Players who keep playing, and write down everything that they are told.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::task::JoinHandle;
use tokio::time::Instant;
use warren_catalog::RULES;
use warren_engine::{Dice, Level, Seed, to_json};
use warren_protocol::lobby::{JoinTable, SeatPlan};
use warren_protocol::matches::{Act, Resign, SetClocks};
use warren_protocol::reasons::{NO_SUCH_MATCH, NO_SUCH_TABLE};
use warren_protocol::{Json, MatchId, UserId};
use warren_sdk::{Client, Error, Watcher};
use warren_testkit::{eventually, soon};

use crate::harness::{bot, guest, me, table};

/// How a crowd plays.
pub struct Habits {
    pub think_time: Duration,
    /// A player resigns after this many moves, so that matches start and end during the faults too.
    pub max_moves: usize,
    /// Whose orders are given in a real-time game, where the random bot has few.
    pub real_time_level: Level,
    pub clock_percent: u32,
    /// A table's options, by game.
    pub options: fn(&str) -> Value,
    /// Present if the database may go back in time.
    pub rewinds: Option<Box<dyn Rewinds>>,
}

/// What only whoever rewinds the database can know.
pub trait Rewinds: Send + Sync {
    /// How many there have been.
    fn count(&self) -> usize;

    /// Whether the next could take back what is in the database now.
    fn is_one_pending(&self) -> bool;

    /// Whether a seat that has seen its match end has seen an end that was taken back.
    fn has_undone(&self, id: &MatchId, seat: usize, transcript: &Transcript) -> bool;
}

/// What one player knows of one match.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    /// The number of the last event before they began to watch, or were last told that the match had gone back.
    pub joined_at: u64,
    pub events: Vec<Value>,
    /// `joined_at` and `events` as they were each time that the match went back.
    pub withdrawn: Vec<(u64, Vec<Value>)>,
    /// Each accepted action, with the number that its acceptance gave.
    pub accepted: Vec<(Value, u64)>,
    pub resigned: bool,
    /// A resignation of theirs was refused, and the database went back in time after it was sent.
    pub resigned_before_a_rewind: bool,
    pub last_view: Value,
}

/// The matches that two players have played, one after another.
pub struct Series {
    number: usize,
    pub host: (Client, UserId),
    pub other: Client,
    pub matches: Vec<(MatchId, [Transcript; 2])>,
    /// Those that they were told no longer exist.
    pub vanished: Vec<MatchId>,
    /// How many more the host has a result for. A start that was under way during a rewind leaves one.
    pub unplayed: usize,
}

pub struct Crowd {
    habits: Habits,
    /// How often each pair's host has seen their match move on.
    progress: Vec<AtomicU64>,
    pub moves: AtomicU64,
    /// The longest that anyone has waited for a move of theirs to be answered and shown, in milliseconds.
    pub longest_wait: AtomicU64,
    /// The most that one move has taken off a clock beyond its player's thinking, in milliseconds.
    pub most_time_lost: AtomicU64,
    leaving: AtomicBool,
    pairs: Mutex<Vec<JoinHandle<Series>>>,
}

impl Crowd {
    /// Starts `size` pairs playing, spread over the games and the URLs.
    pub async fn start(urls: Vec<String>, size: u64, seed: u64) -> Arc<Crowd> {
        let mut guests = Vec::new();
        for url in urls.iter().cycle().take(2 * size as usize) {
            let (client, login) = guest(url).await;
            guests.push((client, login.user.id));
        }
        let habits = Habits {
            // A larger crowd thinks longer, which keeps the load within a small machine's means.
            think_time: Duration::from_millis(100 + 6 * size),
            max_moves: 60,
            real_time_level: Level::Random,
            // A busy test machine must not be what times a player out. Faults still outlast the shortest clock.
            clock_percent: 300,
            options: |_| json!({}),
            rewinds: None,
        };
        Crowd::of(guests, habits, seed)
    }

    /// Starts these users playing, two by two.
    pub fn of(users: Vec<(Client, UserId)>, habits: Habits, seed: u64) -> Arc<Crowd> {
        let progress = (0..users.len() / 2).map(|_| 0.into()).collect();
        let (moves, longest_wait, most_time_lost, leaving, pairs) = Default::default();
        let crowd = Arc::new(Crowd { habits, progress, moves, longest_wait, most_time_lost, leaving, pairs });
        for (number, (pair, rules)) in users.chunks_exact(2).zip(RULES.iter().cycle()).enumerate() {
            let (host, other) = (pair[0].clone(), pair[1].0.clone());
            let series = Series { number, host, other, matches: Vec::new(), vanished: Vec::new(), unplayed: 0 };
            let seed = Seed::from_number(seed).derive("pair", number as u64);
            let playing = tokio::spawn(crowd.clone().play_series(rules.info().name, series, seed));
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

    async fn play_series(self: Arc<Self>, game: &'static str, mut series: Series, seed: Seed) -> Series {
        let (host, other, info) = (&series.host.0, &series.other, RULES.get(game).unwrap().info());
        while series.matches.is_empty() || !self.leaving.load(Relaxed) {
            let (seed, rewinds_before) = (seed.derive("match", series.matches.len() as u64), self.rewinds());
            let (unwatched, mut started) = (AtomicU64::default(), None);
            let playing = async {
                let seats = [me(), SeatPlan::Open].into_iter().chain((2..info.min_seats).map(|_| bot(Level::Random)));
                let table = host.call(&table(game, seats, (self.habits.options)(game))).await?.id;
                let id = other.call(&JoinTable { table, seat: None, pick: None }).await?.started.unwrap();
                started = Some(id.clone());
                if self.habits.clock_percent != 100 {
                    host.call(&SetClocks { id: id.clone(), percent: self.habits.clock_percent }).await?;
                }
                let transcripts = tokio::try_join!(
                    self.play(host, &id, Dice::new(seed, 0), &self.progress[series.number]),
                    self.play(other, &id, Dice::new(seed, 1), &unwatched)
                )?;
                Ok::<_, Error>((id, transcripts.into()))
            };
            match playing.await {
                Ok(played) => series.matches.push(played),
                Err(error)
                    if (error.is(NO_SUCH_TABLE) || error.is(NO_SUCH_MATCH)) && self.rewinds() != rewinds_before =>
                {
                    series.vanished.extend(started);
                }
                Err(error) => panic!("{game}: {error}"),
            }
        }
        series
    }

    async fn play(
        &self,
        client: &Client,
        id: &MatchId,
        mut dice: Dice,
        progress: &AtomicU64,
    ) -> Result<Transcript, Error> {
        let (mut watcher, rules) = (client.watch(id, None).await?, RULES.get(id.game()).unwrap());
        let (seat, mut transcript) =
            (watcher.viewer.seat(), Transcript { joined_at: watcher.seq, ..Transcript::default() });
        let (mut resigned_in, mut refused_in) = (None, None);
        while !watcher.is_over() || self.is_undone(&watcher, &transcript).await {
            let has_resigned = resigned_in == Some(watcher.rewinds);
            let prompt = watcher.prompt().filter(|prompt| !has_resigned && (prompt.awaited || rules.info().real_time));
            let (mut wait_for, mut sent) = (None, None);
            if prompt.is_some()
                && (!transcript.accepted.is_empty() || rules.info().real_time && transcript.events.len() > 10)
                && (transcript.accepted.len() >= self.habits.max_moves || self.leaving.load(Relaxed))
            {
                resigned_in = Some(watcher.rewinds);
                let rewinds = self.rewinds();
                wait_for = verdict(client.call(&Resign { id: id.clone(), seat }).await).map(|accepted| accepted.seq);
                transcript.resigned |= wait_for.is_some();
                refused_in = refused_in.or(wait_for.is_none().then_some(rewinds));
            } else if let Some(prompt) = prompt {
                tokio::time::sleep(self.habits.think_time).await;
                let level = if rules.info().real_time { self.habits.real_time_level } else { Level::Random };
                let plan = rules.plan(level, &to_json(&watcher.view), prompt.seat, &mut dice).unwrap();
                if let Some(action) = plan.into_iter().next() {
                    let act = Act { id: id.clone(), seat, prompt: Some(prompt.id), action: action.clone() };
                    let sending = Instant::now();
                    if let Some(accepted) = verdict(client.call(&act).await) {
                        self.moves.fetch_add(1, Relaxed);
                        transcript.accepted.push((action, accepted.seq));
                        (wait_for, sent) = (Some(accepted.seq), Some(sending));
                    }
                }
            }
            transcript.follow(&mut watcher, wait_for).await?;
            self.longest_wait.fetch_max(sent.map_or(0, |sent| sent.elapsed().as_millis() as u64), Relaxed);
            if let Some((before, after)) = prompt.zip(watcher.prompt()).filter(|(before, after)| before.id == after.id)
            {
                let charged =
                    before.left_ms.zip(after.left_ms).map_or(0, |(before, after)| before.saturating_sub(after));
                let lost = u64::from(charged).saturating_sub(self.habits.think_time.as_millis() as u64);
                self.most_time_lost.fetch_max(lost, Relaxed);
            }
            progress.fetch_add(1, Relaxed);
        }
        let resigned_before_a_rewind = refused_in.is_some_and(|rewinds| rewinds < self.rewinds());
        Ok(Transcript { last_view: watcher.view, resigned_before_a_rewind, ..transcript })
    }

    fn rewinds(&self) -> usize {
        self.habits.rewinds.as_ref().map_or(0, |rewinds| rewinds.count())
    }

    /// Keeps a player at a match whose end the database has lost. The news must still come from the server.
    async fn is_undone(&self, watcher: &Watcher, transcript: &Transcript) -> bool {
        let Some(rewinds) = &self.habits.rewinds else { return false };
        eventually("the end of a match to be safe", || async { !rewinds.is_one_pending() }).await;
        rewinds.has_undone(&watcher.about.id, watcher.viewer.seat().unwrap().index(), transcript)
    }
}

impl Transcript {
    /// Writes down the events up to an `accepted` move, or else the next ones, unless the match goes back on the way.
    async fn follow(&mut self, watcher: &mut Watcher, accepted: Option<u64>) -> Result<(), Error> {
        let rewinds = watcher.rewinds;
        let events = match accepted {
            Some(seq) => watcher.reach(seq).await?,
            None => watcher.next().await?,
        };
        self.events.extend(events.iter().map(value));
        if watcher.rewinds > rewinds {
            let joined_at = std::mem::replace(&mut self.joined_at, watcher.seq);
            self.withdrawn.push((joined_at, std::mem::take(&mut self.events)));
        }
        Ok(())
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
