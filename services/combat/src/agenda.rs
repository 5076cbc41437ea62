//! A match's status on the wall clock: which deadlines run, and since when.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use warren_engine::{Command, Match, Notice, Seat, Standings};
use warren_protocol::Millis;
use warren_protocol::matches::{Progress, PromptState};

/// Logged with each input, so that any replica knows the deadlines without replaying the match.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Agenda {
    /// When the input was committed.
    pub at: Millis,
    pub asks: Vec<Ask>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alarm: Option<(u64, Timer)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    pub clock_percent: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stand_ins: Vec<Seat>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub missed: BTreeMap<Seat, u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Standings>,
}

/// A prompt with its running clock.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ask {
    pub seat: Seat,
    pub id: u64,
    pub awaited: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timer: Option<Timer>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Timer {
    pub from: Millis,
    pub ms: u32,
}

impl Timer {
    pub fn due(self) -> Millis {
        self.from + Millis::from(self.ms)
    }

    fn left(self, now: Millis) -> u32 {
        (self.due() - now).clamp(0, self.ms.into()) as u32
    }
}

impl Agenda {
    /// The agenda after `input`. A clock runs on for as long as its prompt stands.
    pub fn next(&self, played: &Match, input: &Command, now: Millis) -> Agenda {
        let (status, conditions) = (played.status(), played.conditions());
        let running = !conditions.paused;
        let restart = matches!(input, Command::Notice(Notice::ClocksRestarted));
        let fresh_clocks = restart || matches!(input, Command::Notice(Notice::Clocks { .. } | Notice::Returned { .. }));

        let asks = status.prompts().iter().map(|prompt| {
            let kept =
                self.ask(prompt.seat).filter(|old| old.id == prompt.id && !fresh_clocks).and_then(|old| old.timer);
            let ms = prompt.clock_ms.map(|ms| u64::from(ms) * u64::from(conditions.clock_percent) / 100);
            let ms = ms.filter(|&ms| ms > 0 && running && prompt.awaited).map(|ms| ms.try_into().unwrap_or(u32::MAX));
            let timer = ms.map(|ms| kept.unwrap_or(Timer { from: now, ms }));
            Ask { seat: prompt.seat, id: prompt.id, awaited: prompt.awaited, timer }
        });
        let alarm = status.alarm().filter(|_| running).map(|alarm| {
            let from = match self.alarm.filter(|_| !restart) {
                Some((id, old)) if id == alarm.id => old.from,
                // Ticks keep their beat, but one that is badly late is never made up for with a burst.
                Some((_, old)) if (0..Millis::from(alarm.after_ms / 2)).contains(&(now - old.due())) => old.due(),
                _ => now,
            };
            (alarm.id, Timer { from, ms: alarm.after_ms })
        });
        Agenda {
            at: now,
            asks: asks.collect(),
            alarm,
            paused: conditions.paused,
            clock_percent: conditions.clock_percent,
            stand_ins: conditions.stand_ins.iter().copied().collect(),
            missed: conditions.missed.clone(),
            result: status.standings().cloned(),
        }
    }

    pub fn ask(&self, seat: Seat) -> Option<Ask> {
        self.asks.iter().copied().find(|ask| ask.seat == seat)
    }

    /// Each running timer, with the input that it leads to.
    pub fn timers(&self) -> impl Iterator<Item = (Timer, Command)> {
        let clocks =
            self.asks.iter().filter_map(|ask| Some((ask.timer?, Command::TimeUp { seat: ask.seat, prompt: ask.id })));
        clocks.chain(self.alarm.map(|(id, timer)| (timer, Command::Alarm { id })))
    }

    pub fn progress(&self, now: Millis) -> Progress {
        let prompt = |ask: &Ask| PromptState {
            seat: ask.seat,
            id: ask.id,
            awaited: ask.awaited,
            clock_ms: ask.timer.map(|timer| timer.ms),
            left_ms: ask.timer.map(|timer| timer.left(now)),
        };
        Progress {
            prompts: self.asks.iter().map(prompt).collect(),
            alarm_left_ms: self.alarm.map(|(_, timer)| timer.left(now)),
            paused: self.paused,
            clock_percent: self.clock_percent,
            stand_ins: self.stand_ins.clone(),
            result: self.result.clone(),
        }
    }
}
