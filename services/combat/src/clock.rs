//! A game's clock, on which all deadlines of its matches are set. It runs only while moves can be made, so an outage is
//! given back to every match at once, and no match is touched for it.
//!
//! Gateways send a pulse every second along the way that moves take, and each pulse that gets through stores the clock's
//! reading. In between, a replica counts on from there by its monotonic clock. The wall clock plays no part.
//!
//! While only some players are held up, as by a frozen gateway, it runs on for the sake of ticks and bots. Turn clocks
//! alone stand still then: they are behind it by a credit, which the pulses raise.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Mutex as AsyncMutex;
use tokio::time::Instant;
use warren_protocol::combat::Pulse;
use warren_protocol::{Done, Millis};
use warren_runtime::{Call, Outcome, Trigger};
use warren_store::{Db, Error};

use crate::Combat;
use crate::db::clocks::{self, Reading};

/// A longer silence of the pulses is an outage.
const MAX_SILENCE_MS: Millis = 3_000;
/// A commit that takes longer has stalled, and its time is given back.
const STALL: Duration = Duration::from_millis(500);
/// The most that one stall sets the clock back from its last pulse.
const MAX_SETBACK_MS: Millis = 15_000;
/// For how long a connection that is found broken may have held up a move.
const HUNG_CALL: Duration = Duration::from_secs(5);
/// A replica that has not read the clock for this long may have been frozen, and reads it before using it.
const TRUSTED_FOR: Duration = Duration::from_secs(2);

/// A moment on a game's clock.
#[derive(Clone, Copy, Debug)]
pub struct Time {
    pub now: Millis,
    /// Up to here a move could have been made, as a pulse has shown.
    pub pulsed: Millis,
    /// When the last outage ended.
    pub resumed: Millis,
    /// How far turn clocks are behind.
    pub credit: Millis,
}

impl Time {
    /// For a match that no clock runs in.
    pub fn at(now: Millis) -> Time {
        Time { now, pulsed: now, resumed: 0, credit: 0 }
    }

    pub fn is_running(self) -> bool {
        self.now < self.pulsed + MAX_SILENCE_MS
    }
}

impl From<Reading> for Time {
    fn from(Reading { pulsed, resumed, credit, .. }: Reading) -> Time {
        Time { now: pulsed, pulsed, resumed, credit }
    }
}

/// One replica's view of a game's clock.
pub struct GameClock {
    pub game: String,
    /// Fired by each pulse, since deadlines pass only with one.
    pub pulsed: Trigger,
    db: Db,
    state: Mutex<State>,
    /// Held over each read and write, so that an old reading is never taken for a new one.
    stored: AsyncMutex<()>,
    /// Held by the pulse in hand. Those that pile up behind a stall prove nothing.
    pulsing: AsyncMutex<()>,
}

struct State {
    stored: Reading,
    read_at: Instant,
    /// A reading and its moment, to count on from.
    origin: (Millis, Instant),
    /// Until it has seen a pulse stored, a new replica cannot tell how old the stored reading is.
    starting: bool,
    /// A commit has failed, or the database has gone back in time.
    failed: bool,
    /// When a commit began that then stalled.
    stalled_at: Option<Millis>,
}

impl State {
    fn counted(&self) -> Millis {
        self.origin.0 + self.origin.1.elapsed().as_millis() as Millis
    }

    fn time(&self) -> Time {
        Time { now: self.counted().min(self.stored.pulsed + MAX_SILENCE_MS), ..self.stored.into() }
    }

    /// Replicas agree by each taking the latest reading that any has stored.
    fn adopt(&mut self, stored: Reading) {
        let is_rewound = stored < self.stored;
        if is_rewound || stored.setbacks != self.stored.setbacks || stored.pulsed > self.counted() {
            self.origin = (stored.pulsed, Instant::now());
        }
        self.failed |= is_rewound;
        self.starting &= stored == self.stored;
        (self.stored, self.read_at) = (stored, Instant::now());
    }

    /// What a pulse is to store, and whether that ends an outage.
    fn after_pulse(&self) -> (Reading, bool) {
        let Reading { setbacks, pulsed, .. } = self.stored;
        let (counted, stalled_at) = (self.counted(), self.stalled_at.map(|at| at.max(pulsed - MAX_SETBACK_MS)));
        if self.starting || self.failed || counted > pulsed + MAX_SILENCE_MS {
            let pulsed = stalled_at.map_or(pulsed, |at| at.min(pulsed));
            return (Reading { setbacks: setbacks + 1, pulsed, resumed: pulsed, ..self.stored }, true);
        }
        let setbacks = setbacks + i64::from(stalled_at.is_some());
        (Reading { setbacks, pulsed: stalled_at.map_or(counted, |at| at.min(counted)), ..self.stored }, false)
    }
}

impl Reading {
    /// Gives turn clocks as much of the latest `delay` as they have not been given yet.
    fn credited(self, delay: Duration) -> Reading {
        let credited_to = self.credited_to.min(self.pulsed);
        let from = (self.pulsed - delay.as_millis() as Millis).max(credited_to).max(self.resumed);
        match self.pulsed - from {
            ..=0 => Reading { credited_to, ..self },
            owed => Reading { credit: self.credit + owed, credited_to: self.pulsed, ..self },
        }
    }
}

impl GameClock {
    /// A game's first clock starts at `now`.
    pub async fn open(db: &Db, game: &str, now: Millis) -> Result<GameClock, Error> {
        let key = game.to_owned();
        let opened = db.write(move |conn| Ok((clocks::create(conn, &key, now)?, clocks::read(conn, &key)?)));
        let (is_new, stored) = opened.await?;
        let (stored, read_at) = (stored.ok_or_else(gone)?, Instant::now());
        let origin = (stored.pulsed, read_at);
        let state = Mutex::new(State { stored, read_at, origin, starting: !is_new, failed: false, stalled_at: None });
        let (pulsed, stored, pulsing) = Default::default();
        Ok(GameClock { game: game.to_owned(), pulsed, db: db.clone(), state, stored, pulsing })
    }

    /// The time as far as this replica knows. That will do for showing, but not for setting a deadline.
    pub fn last_known(&self) -> Time {
        self.state.lock().time()
    }

    pub async fn time(&self) -> Result<Time, Error> {
        let is_trusted = self.state.lock().read_at.elapsed() < TRUSTED_FOR;
        if is_trusted { Ok(self.last_known()) } else { Box::pin(self.read()).await }
    }

    /// Learns what other replicas have stored.
    pub async fn read(&self) -> Result<Time, Error> {
        let (asked_at, _stored) = (Instant::now(), self.stored.lock().await);
        if self.state.lock().read_at <= asked_at {
            self.fetch().await?;
        }
        Ok(self.last_known())
    }

    async fn fetch(&self) -> Result<(), Error> {
        let game = self.game.clone();
        let stored = self.db.read(move |conn| clocks::read(conn, &game)).await?.ok_or_else(gone)?;
        self.state.lock().adopt(stored);
        Ok(())
    }

    /// Runs a commit, and notes for the next pulse whether it stalled or failed.
    pub async fn watch<T>(&self, commit: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
        let (began, at) = (Instant::now(), self.last_known().now);
        let outcome = commit.await;
        if outcome.is_err() || began.elapsed() > STALL {
            let mut state = self.state.lock();
            state.failed |= outcome.is_err();
            state.stalled_at = Some(state.stalled_at.map_or(at, |earlier| earlier.min(at)));
        }
        outcome
    }

    /// Has the next pulse count as the end of an outage.
    pub fn note_failure(&self) {
        self.state.lock().failed = true;
    }

    /// Stores a pulse, and says whether it ended an outage.
    async fn advance(&self, delay: Duration) -> Result<bool, Error> {
        let _stored = self.stored.lock().await;
        for _ in 0..2 {
            let (old, (new, was_outage)) = {
                let state = self.state.lock();
                (state.stored, state.after_pulse())
            };
            let (game, new) = (self.game.clone(), new.credited(delay));
            if self.db.write(move |conn| clocks::replace(conn, &game, old, new)).await? {
                let mut state = self.state.lock();
                state.adopt(new);
                if new.setbacks != old.setbacks {
                    state.stalled_at = None;
                    state.failed &= !was_outage;
                }
                return Ok(was_outage);
            }
            self.fetch().await?;
        }
        Ok(false)
    }
}

fn gone() -> Error {
    Error::Unavailable("it has gone back to before this game had a clock; restart combat".to_owned())
}

/// Notes that a move could have been made just now. A full disk may still take that note, but would not take the move.
pub async fn pulse(combat: Arc<Combat>, _: Call, Pulse { game }: Pulse) -> Outcome<Done> {
    let clock = combat.clock(&game)?;
    let Some(_alone) = clock.pulsing.try_lock().ok().filter(|_| !combat.db.is_full()) else { return Ok(Done {}) };
    clock.watch(combat.log.probe()).await?;
    let interruptions = combat.db.interruptions();
    if combat.db_interruptions.load(Ordering::Relaxed) != interruptions {
        combat.delays.note(HUNG_CALL);
    }
    let was_outage = clock.advance(combat.delays.length()).await?;
    metrics::counter!("warren_outages_total").increment(was_outage.into());
    // A database that is back between two pulses shows no outage, and may still have lost commits.
    if combat.db_interruptions.fetch_max(interruptions, Ordering::Relaxed) < interruptions || was_outage {
        combat.runtime.everything_changed();
    }
    clock.pulsed.fire();
    Ok(Done {})
}
