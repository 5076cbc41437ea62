//! A match's status on its game's clock: which deadlines run, and since when.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use warren_engine::{Command, ForfeitCause, Seat, Standings};
use warren_protocol::Millis;
use warren_protocol::matches::{Player, Progress, PromptState};

use crate::clock::Time;
use crate::timer::Timer;

/// From when the players of a real-time match are all there, until it runs.
pub const COUNTDOWN_MS: Millis = 3_000;
pub const DAY_MS: u32 = 24 * 3_600_000;

/// Logged with each input that changes it, so that any replica knows the deadlines without replaying the match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Agenda {
    /// When its input was decided, or 0 if [that does not matter](Agenda::timeless).
    #[serde(skip_serializing_if = "is_zero")]
    pub at: Millis,
    #[serde(rename = "asks")]
    pub prompts: Vec<OpenPrompt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alarm: Option<(u64, Timer)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub waiting_for: Vec<Seat>,
    /// The seats whose players have come during this wait, even if they have gone again.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub came: BTreeSet<Seat>,
    /// Since when the match has waited for anyone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waiting_since: Option<Millis>,
    /// When the countdown ends. It stays until the next tick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starts_at: Option<Millis>,
    /// When the last pause or wait ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unpaused_at: Option<Millis>,
    #[serde(default = "usual_percent", skip_serializing_if = "is_usual")]
    pub clock_percent: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stand_ins: Vec<Seat>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub missed: BTreeMap<Seat, u32>,
    /// What is left of each bank that has been drawn on.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub banks: BTreeMap<Seat, u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Standings>,
    /// See [`Progress::void`].
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub void: bool,
}

/// A prompt with its clock. In a match that is stopped, that stands as it did at [`Agenda::at`].
///
/// Its timer is behind the game's clock by [`Time::credit`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenPrompt {
    pub seat: Seat,
    pub id: u64,
    #[serde(default = "yes", skip_serializing_if = "Clone::clone")]
    pub awaited: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timer: Option<Timer>,
    /// By the day, how much of the timer is its player's bank.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bank: Option<u32>,
    /// Since when it has been awaited, if a person holds it whom others, or a clock by the day, wait for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub since: Option<Millis>,
    /// It came of its own seat's action, so it is no news to its player.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub follows_on: bool,
}

fn is_zero(at: &Millis) -> bool {
    *at == 0
}

fn yes() -> bool {
    true
}

fn usual_percent() -> u32 {
    100
}

fn is_usual(percent: &u32) -> bool {
    *percent == usual_percent()
}

impl OpenPrompt {
    /// On the game's clock.
    pub fn timer_at(self, time: Time) -> Option<Timer> {
        self.timer.map(|timer| Timer { from: timer.from + time.credit, ..timer })
    }
}

impl Agenda {
    /// Whether it is paused, or waits for a player to be there.
    pub fn is_stopped(&self) -> bool {
        self.paused || !self.waiting_for.is_empty()
    }

    /// Without its time unless something is timed from that, so that most inputs leave it as it was.
    pub fn timeless(self, players: &[Player]) -> Agenda {
        let needs_time = self.is_stopped() || self.result.is_some() || self.bots_due(players).is_some();
        Agenda { at: if needs_time { self.at } else { 0 }, ..self }
    }

    pub fn prompt(&self, seat: Seat) -> Option<OpenPrompt> {
        self.prompts.iter().copied().find(|open| open.seat == seat)
    }

    /// When each running timer is due, and the input that it leads to.
    pub fn timers(&self, time: Time) -> impl Iterator<Item = (Millis, Command)> {
        let clocks = self.prompts.iter().filter_map(move |&open @ OpenPrompt { seat, id, bank, .. }| {
            let input = match bank {
                Some(_) => Command::Forfeit { seat, cause: ForfeitCause::Time },
                None => Command::TimeUp { seat, prompt: id },
            };
            Some((open.timer_at(time)?, input))
        });
        let all = clocks.chain(self.alarm.map(|(id, timer)| (timer, Command::Alarm { id })));
        all.filter(|_| !self.is_stopped()).map(move |(timer, input)| (timer.due(time), input))
    }

    /// The earliest of the timers, the next call to a bot, and the recording of the end.
    pub fn next_deadline(&self, players: &[Player], time: Time) -> Option<Millis> {
        let timers = self.timers(time).map(|(due, _)| due);
        timers.chain(self.bots_due(players)).chain(self.result.as_ref().map(|_| self.at)).min()
    }

    pub fn progress(&self, time: Time) -> Progress {
        let running = |timer: Option<Timer>| timer.filter(|_| !self.is_stopped());
        let prompt = |open: &OpenPrompt| PromptState {
            seat: open.seat,
            id: open.id,
            awaited: open.awaited,
            clock_ms: running(open.timer).map(|timer| timer.ms),
            left_ms: running(open.timer_at(time)).map(|timer| timer.left(time)),
            bank_ms: running(open.timer).and(open.bank),
        };
        let is_on = self.result.is_none();
        let countdown = self.starts_at.map(|at| (at - time.now).min(COUNTDOWN_MS)).filter(|&left| left > 0);
        Progress {
            prompts: self.prompts.iter().map(prompt).collect(),
            alarm_left_ms: running(self.alarm.map(|(_, timer)| timer)).map(|timer| timer.left(time)),
            paused: self.paused,
            clock_percent: self.clock_percent,
            stand_ins: self.stand_ins.clone(),
            waiting_for: self.waiting_for.iter().copied().filter(|_| is_on).collect(),
            countdown_ms: countdown.filter(|_| is_on && !self.is_stopped()).map(|left| left as u32),
            result: self.result.clone(),
            void: self.void,
        }
    }
}
