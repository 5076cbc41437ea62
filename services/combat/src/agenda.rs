//! A match's status on its game's clock: which deadlines run, and since when.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use warren_engine::{Command, Match, Notice, Seat, Standings};
use warren_protocol::Millis;
use warren_protocol::matches::{Player, Progress, PromptState};

use crate::clock::Time;

/// For how long after an outage no clock runs, so that players can reconnect.
const RECONNECT_MS: Millis = 3_000;
/// The least that a clock has left when a pause ends.
const RESUME_MS: Millis = 2_000;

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
    /// When the last pause ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unpaused_at: Option<Millis>,
    #[serde(default = "usual_percent", skip_serializing_if = "is_usual")]
    pub clock_percent: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stand_ins: Vec<Seat>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub missed: BTreeMap<Seat, u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Standings>,
}

/// A prompt with its clock. In a paused match, that stands as it did at [`Agenda::at`].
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
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timer {
    pub from: Millis,
    pub ms: u32,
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
    fn timer_at(self, time: Time) -> Option<Timer> {
        self.timer.map(|timer| Timer { from: timer.from + time.credit, ..timer })
    }
}

impl Timer {
    /// When it runs out. That never comes earlier as time goes on.
    pub fn due(self, time: Time) -> Millis {
        let held = (time.resumed + RECONNECT_MS - self.from).clamp(0, RECONNECT_MS);
        (self.from + Millis::from(self.ms)).max(time.resumed) + held
    }

    fn left(self, time: Time) -> u32 {
        (self.due(time) - time.now).clamp(0, self.ms.into()) as u32
    }

    /// With another length, of which the same share is used.
    fn scaled(self, ms: u32, now: Millis) -> Timer {
        if ms == self.ms {
            return self;
        }
        let used = u64::try_from(now - self.from).unwrap_or(0).min(self.ms.into());
        Timer { from: now - (used * u64::from(ms) / u64::from(self.ms.max(1))) as Millis, ms }
    }

    fn with_at_least(self, left: Millis, now: Millis) -> Timer {
        Timer { from: self.from.max(now.min(now + left - Millis::from(self.ms))), ..self }
    }
}

impl Agenda {
    /// The agenda after `input`. A clock runs on for as long as its prompt stands, and stands still in a pause.
    pub fn next(&self, played: &Match, input: &Command, time: Time) -> Agenda {
        let (status, conditions, now) = (played.status(), played.conditions(), time.now);
        let restart = matches!(input, Command::Notice(Notice::ClocksRestarted));
        let is_unpaused = self.paused && !conditions.paused;
        let carried = |timer: Timer| Timer { from: timer.from + if self.paused { now - self.at } else { 0 }, ..timer };

        let prompts = status.prompts().iter().map(|prompt| {
            // Whoever takes their seat back from a bot has had no time to think.
            let is_fresh = restart || *input == Command::Notice(Notice::Returned { seat: prompt.seat });
            let kept = self.prompt(prompt.seat).filter(|old| old.id == prompt.id && !is_fresh);
            // Credit that was given during a pause must not fill a clock beyond its length.
            let kept = kept
                .and_then(|old| old.timer_at(time))
                .map(|old| Timer { from: carried(old).from.min(old.from.max(now)), ..old });
            let ms = prompt.clock_ms.map(|ms| u64::from(ms) * u64::from(conditions.clock_percent) / 100);
            let ms = ms.filter(|&ms| ms > 0 && prompt.awaited).map(|ms| ms.try_into().unwrap_or(u32::MAX));
            let timer = ms.map(|ms| kept.map_or(Timer { from: now, ms }, |kept| kept.scaled(ms, now)));
            let timer = timer.map(|timer| if is_unpaused { timer.with_at_least(RESUME_MS, now) } else { timer });
            let timer = timer.map(|timer| Timer { from: timer.from - time.credit, ..timer });
            OpenPrompt { seat: prompt.seat, id: prompt.id, awaited: prompt.awaited, timer }
        });
        let alarm = status.alarm().map(|alarm| {
            let from = match self.alarm.filter(|_| !restart).map(|(id, old)| (id, carried(old))) {
                Some((id, old)) if id == alarm.id => old.from,
                // Ticks keep their beat, but one that is badly late is never made up for with a burst.
                Some((_, old)) if (0..Millis::from(alarm.after_ms / 2)).contains(&(now - old.due(time))) => {
                    old.due(time)
                }
                _ => now,
            };
            (alarm.id, Timer { from, ms: alarm.after_ms })
        });
        Agenda {
            at: now,
            prompts: prompts.collect(),
            alarm,
            paused: conditions.paused,
            unpaused_at: if is_unpaused { Some(now) } else { self.unpaused_at },
            clock_percent: conditions.clock_percent,
            stand_ins: conditions.stand_ins.iter().copied().collect(),
            missed: conditions.missed.clone(),
            result: status.standings().cloned(),
        }
    }

    /// Without its time unless something is timed from that, so that most inputs leave it as it was.
    pub fn timeless(self, players: &[Player]) -> Agenda {
        let needs_time = self.paused || self.result.is_some() || self.bots_due(players).is_some();
        Agenda { at: if needs_time { self.at } else { 0 }, ..self }
    }

    pub fn prompt(&self, seat: Seat) -> Option<OpenPrompt> {
        self.prompts.iter().copied().find(|open| open.seat == seat)
    }

    /// When each running timer is due, and the input that it leads to.
    pub fn timers(&self, time: Time) -> impl Iterator<Item = (Millis, Command)> {
        let clocks = self
            .prompts
            .iter()
            .filter_map(move |open| Some((open.timer_at(time)?, Command::TimeUp { seat: open.seat, prompt: open.id })));
        let all = clocks.chain(self.alarm.map(|(id, timer)| (timer, Command::Alarm { id })));
        all.filter(|_| !self.paused).map(move |(timer, input)| (timer.due(time), input))
    }

    /// The earliest of the timers, the next call to a bot, and the recording of the end.
    pub fn next_deadline(&self, players: &[Player], time: Time) -> Option<Millis> {
        let timers = self.timers(time).map(|(due, _)| due);
        timers.chain(self.bots_due(players)).chain(self.result.as_ref().map(|_| self.at)).min()
    }

    pub fn progress(&self, time: Time) -> Progress {
        let running = |timer: Option<Timer>| timer.filter(|_| !self.paused);
        let prompt = |open: &OpenPrompt| PromptState {
            seat: open.seat,
            id: open.id,
            awaited: open.awaited,
            clock_ms: running(open.timer).map(|timer| timer.ms),
            left_ms: running(open.timer_at(time)).map(|timer| timer.left(time)),
            bank_ms: None,
        };
        Progress {
            prompts: self.prompts.iter().map(prompt).collect(),
            alarm_left_ms: running(self.alarm.map(|(_, timer)| timer)).map(|timer| timer.left(time)),
            paused: self.paused,
            clock_percent: self.clock_percent,
            stand_ins: self.stand_ins.clone(),
            result: self.result.clone(),
            ..Progress::default()
        }
    }
}
