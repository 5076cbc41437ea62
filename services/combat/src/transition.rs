//! What an input does to a match's clocks.

use std::collections::BTreeMap;

use warren_engine::{Alarm, Command, Match, Notice, Prompt, Seat};
use warren_protocol::Millis;
use warren_protocol::matches::{MatchInfo, Pace};

use crate::agenda::{Agenda, COUNTDOWN_MS, DAY_MS, OpenPrompt};
use crate::clock::Time;
use crate::timer::Timer;

/// The least that a clock has left when a pause ends.
const RESUME_MS: Millis = 2_000;
/// What each player of a match by the day may go over their turns' time, in all.
const BANK_MS: u32 = 2 * DAY_MS;

impl Agenda {
    /// The agenda after `input`. A clock runs on for as long as its prompt stands, and stands still in a pause or a wait.
    pub fn next(&self, about: &MatchInfo, played: &Match, input: &Command, time: Time) -> Agenda {
        let (status, conditions, now) = (played.status(), played.conditions(), time.now);
        let waits = !conditions.waiting_for.is_empty();
        let resumes = self.is_stopped() && !conditions.paused && !waits;
        let transition = Transition { old: self, about, input, time, resumes, percent: conditions.clock_percent };

        let banks = transition.banks(status.prompts());
        let prompts = status.prompts().iter().map(|&prompt| transition.prompt(prompt, &banks)).collect();
        let mut alarm = status.alarm().map(|alarm| (alarm.id, transition.alarm(alarm)));
        let mut starts_at = self.starts_at.filter(|_| !matches!(input, Command::Alarm { .. }));
        let is_real_time = status.prompts().iter().all(|prompt| !prompt.awaited);
        if let Some((_, timer)) = alarm.as_mut().filter(|_| resumes && is_real_time && !self.waiting_for.is_empty()) {
            timer.from = now + COUNTDOWN_MS;
            starts_at = Some(timer.from);
        }
        let arrived = if let Command::Notice(Notice::Returned { seat }) = *input { Some(seat) } else { None };
        Agenda {
            at: now,
            prompts,
            alarm,
            paused: conditions.paused,
            waiting_for: conditions.waiting_for.iter().copied().collect(),
            came: self.came.iter().copied().chain(arrived).filter(|_| waits).collect(),
            waiting_since: waits.then(|| self.waiting_since.unwrap_or(now)),
            starts_at,
            unpaused_at: if resumes { Some(now) } else { self.unpaused_at },
            clock_percent: conditions.clock_percent,
            stand_ins: conditions.stand_ins.iter().copied().collect(),
            missed: conditions.missed.clone(),
            banks,
            result: status.standings().cloned(),
            void: false,
        }
    }
}

/// One input's effect on the clocks.
struct Transition<'a> {
    old: &'a Agenda,
    about: &'a MatchInfo,
    input: &'a Command,
    time: Time,
    /// Whether it ends a pause or a wait.
    resumes: bool,
    percent: u32,
}

impl Transition<'_> {
    fn restarts(&self) -> bool {
        matches!(self.input, Command::Notice(Notice::ClocksRestarted))
    }

    /// A timer of the old agenda, with the time that it has stood still given back.
    fn carried(&self, timer: Timer) -> Timer {
        Timer { from: timer.from + if self.old.is_stopped() { self.time.now - self.old.at } else { 0 }, ..timer }
    }

    /// A turn that ends leaves its player's bank with no more than its clock had left.
    fn banks(&self, prompts: &[Prompt]) -> BTreeMap<Seat, u32> {
        let goes_on =
            |old: &OpenPrompt| prompts.iter().any(|new| (new.seat, new.id, new.awaited) == (old.seat, old.id, true));
        let drawn = self.old.prompts.iter().filter(|old| !goes_on(old)).filter_map(|old| {
            let (bank, left) = (old.bank?, self.carried(old.timer_at(self.time)?).left(self.time));
            (left < bank).then_some((old.seat, left))
        });
        self.old.banks.clone().into_iter().chain(drawn).collect()
    }

    fn prompt(&self, Prompt { seat, id, awaited, clock_ms, .. }: Prompt, banks: &BTreeMap<Seat, u32>) -> OpenPrompt {
        let (old, now) = (self.old.prompt(seat).filter(|old| old.id == id && old.awaited), self.time.now);
        let is_a_persons = self.about.players.get(seat.index()).is_some_and(|player| player.bot.is_none());
        let (length, bank) = match self.about.pace {
            Pace::Live => (clock_ms.map(u64::from), None),
            // No bot loses by its service being down.
            Pace::Daily { .. } if !is_a_persons => (None, None),
            Pace::Daily { days } => {
                (Some(u64::from(days) * u64::from(DAY_MS)), Some(banks.get(&seat).copied().unwrap_or(BANK_MS)))
            }
        };
        let ms = length.map(|ms| ms * u64::from(self.percent) / 100).filter(|&ms| ms > 0 && awaited);
        let timer =
            ms.map(|ms| self.clock(seat, old, (ms + u64::from(bank.unwrap_or(0))).try_into().unwrap_or(u32::MAX)));

        let is_waited_for = awaited && is_a_persons && (self.about.pace.is_daily() || self.about.has_company());
        let is_own_doing = matches!(*self.input, Command::Act { seat: actor, .. } if actor == seat);
        let since = is_waited_for.then(|| old.and_then(|old| old.since).unwrap_or(now));
        let follows_on = is_waited_for && old.map_or(is_own_doing, |old| old.follows_on);
        OpenPrompt { seat, id, awaited, timer, bank: timer.and(bank), since, follows_on }
    }

    fn clock(&self, seat: Seat, old: Option<OpenPrompt>, ms: u32) -> Timer {
        let now = self.time.now;
        // Whoever takes their seat back from a bot has had no time to think.
        let takes_over =
            self.old.stand_ins.contains(&seat) && *self.input == Command::Notice(Notice::Returned { seat });
        let kept = old.and_then(|old| old.timer_at(self.time)).filter(|_| !self.restarts() && !takes_over);
        // Credit that was given during a pause must not fill a clock beyond its length.
        let kept = kept.map(|old| Timer { from: self.carried(old).from.min(old.from.max(now)), ..old });
        let timer = kept.map_or(Timer { from: now, ms }, |kept| kept.scaled(ms, now));
        let timer = if self.resumes { timer.with_at_least(RESUME_MS, now) } else { timer };
        Timer { from: timer.from - self.time.credit, ..timer }
    }

    fn alarm(&self, Alarm { id, after_ms }: Alarm) -> Timer {
        let (time, now) = (self.time, self.time.now);
        let from = match self.old.alarm.filter(|_| !self.restarts()).map(|(id, old)| (id, self.carried(old))) {
            Some((old_id, old)) if old_id == id => old.from,
            // Ticks keep their beat, but one that is badly late is never made up for with a burst.
            Some((_, old)) if (0..Millis::from(after_ms / 2)).contains(&(now - old.due(time))) => old.due(time),
            _ => now,
        };
        Timer { from, ms: after_ms }
    }
}
