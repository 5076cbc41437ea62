//! Time as an input: what is done in a match when a deadline has passed.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio_util::task::AbortOnDropHandle;
use warren_engine::refusal::{MATCH_OVER, PAUSED, STALE_PROMPT};
use warren_engine::{Command, Notice};
use warren_protocol::reasons::{DAMAGED_MATCH, NEWER_RULES, NO_SUCH_MATCH, UNAVAILABLE};
use warren_protocol::{MatchId, Millis, UserId};
use warren_runtime::{Outcome, Share};

use crate::agenda::Agenda;
use crate::clock::Time;
use crate::db::deadlines::Look;
use crate::loaded_match::LoadedMatch;
use crate::match_lock::MatchLock;
use crate::{Combat, notices};

/// A deadline that has passed by more than this may have been put off by the sweep.
const OVERDUE_MS: Millis = 1_000;

impl LoadedMatch {
    /// When the match must be looked at after `input`, unless what is stored for the agenda `before` will do.
    pub fn earlier_deadline(&self, before: &Agenda, input: &Command, time: Time) -> Option<Look> {
        // These bear on absence, whose deadlines only the sweep works out.
        if matches!(input, Command::Notice(_) | Command::Leave { .. } | Command::Forfeit { .. }) {
            return Some(Look::at(time.now));
        }
        let stored = before.next_deadline(&self.about.players, time).filter(|&due| due > time.now - OVERDUE_MS);
        let next = self.agenda.next_deadline(&self.about.players, time);
        let earlier = next.filter(|&due| stored.is_none_or(|stored| due < stored));
        let for_notices = notices::look_after(&self.about, before, &self.agenda, time);
        earlier.map(|due| Look::at(for_notices.map_or(due, |look| look.due.min(due)))).or(for_notices)
    }

    /// The input that time has brought, if any. Clocks go by what has `passed`, but ticks cannot wait for a pulse.
    fn timed_input(&self, time: Time, passed: Millis) -> Option<Command> {
        let is_alarm = |input: &Command| matches!(input, Command::Alarm { .. });
        let due =
            self.agenda.timers(time).filter(|(due, input)| *due <= if is_alarm(input) { time.now } else { passed });
        let (due, input) = due.min_by_key(|(due, _)| *due)?;
        // A move that was made in time may be among those lost.
        if self.rewound {
            return Some(Command::Notice(Notice::ClocksRestarted));
        }
        // Nobody wins by being as late as all the others.
        let as_late = self.agenda.timers(time).filter(|(other, _)| *other == due).count();
        let still_in = usize::from(self.played.seats()) - self.played.conditions().forfeits.len();
        if matches!(input, Command::Forfeit { .. }) && as_late == still_in {
            return Some(Command::Notice(Notice::Closed));
        }
        let kind = if is_alarm(&input) { "alarm" } else { "clock" };
        metrics::histogram!("warren_timer_lateness_seconds", "kind" => kind).record((time.now - due) as f64 / 1000.0);
        Some(input)
    }
}

impl Combat {
    /// What follows a commit. If this replica dies first, the match's stored deadline brings a sweep here.
    pub async fn follow_up(self: &Arc<Self>, loaded: &mut LoadedMatch, before: &Agenda) {
        self.call_new_bots(loaded, before).await;
        self.set_alarm(loaded);
        if loaded.is_over()
            && let Err(failure) = Box::pin(self.record_ending(loaded)).await
        {
            tracing::warn!(?failure, "the end of a match is left to the sweep");
        }
    }

    /// Only alarms need a timer of their own, and only while their clock runs. All else waits for the sweep.
    fn set_alarm(self: &Arc<Self>, loaded: &mut LoadedMatch) {
        loaded.timer = loaded.agenda.alarm.filter(|_| !loaded.agenda.is_stopped()).and_then(|(_, timer)| {
            let time = Some(self.clock(&loaded.about.game).ok()?.last_known()).filter(|time| time.is_running())?;
            let wait = Duration::from_millis((timer.due(time) - time.now).max(0) as u64 + 1);
            let (combat, id) = (Arc::downgrade(self), loaded.about.id.clone());
            Some(AbortOnDropHandle::new(tokio::spawn(async move {
                tokio::time::sleep(wait).await;
                // A task of its own, since the commit that it makes drops this one.
                if let Some(combat) = combat.upgrade() {
                    combat.runtime.background(combat.clone().ring_alarm(id));
                }
            })))
        });
    }

    fn ring_alarm(self: Arc<Self>, id: MatchId) -> BoxFuture<'static, ()> {
        Box::pin(async move { log_failure(&id, self.fire_timers(&mut self.lock(&id).await).await) })
    }

    /// Attends to a match that is overdue, in the background. One user's matches cannot hold up another's.
    pub fn attend_in_turn(self: &Arc<Self>, id: MatchId, sponsor: Option<&UserId>) {
        if !self.overdue.lock().insert(id.clone()) {
            return;
        }
        let (combat, share) = (self.clone(), Share::for_user(sponsor));
        self.runtime.background(async move {
            // If there is no room, the sweep comes back to it.
            let permit = combat.pools.deadlines.enter_with(share, 0).await;
            combat.overdue.lock().remove(&id);
            if permit.is_ok() {
                log_failure(&id, combat.attend(&id).await);
            }
        });
    }

    async fn attend(self: &Arc<Self>, id: &MatchId) -> Outcome<()> {
        let mut locked = self.lock(id).await;
        if locked.current().await?.is_over() {
            return self.record_ending(locked.current().await?).await;
        }
        self.fire_timers(&mut locked).await?;
        self.act_on_absence(&mut locked, id).await?;
        self.recall_bots(locked.current().await?).await
    }

    pub async fn fire_timers(self: &Arc<Self>, locked: &mut MatchLock<'_>) -> Outcome<()> {
        // The moment moves only back, with the clock, so that a timer which this very loop starts is never found due.
        let clock = self.clock(locked.id.game())?;
        let began = clock.time().await?;
        let moment = || {
            let time = clock.last_known();
            Time { now: time.now.min(began.now), pulsed: time.pulsed.min(began.pulsed), ..time }
        };
        let due_input = |loaded: &LoadedMatch, time| loaded.timed_input(time, self.passed(&clock.game, time));
        let has_none_due = |loaded: &LoadedMatch, time: Time| loaded.agenda.timers(time).all(|(due, _)| due > time.now);
        loop {
            match locked.submit(|loaded| Ok(due_input(loaded, moment()).ok_or(STALE_PROMPT)?.into())).await {
                Ok(_) if locked.cached().is_some_and(|loaded| has_none_due(loaded, moment())) => return Ok(()),
                Ok(_) => {}
                Err(failure) if [STALE_PROMPT, PAUSED, MATCH_OVER].into_iter().any(|gone| failure.is(gone)) => break,
                Err(failure) => return Err(failure),
            }
        }
        // The clock may have been set back since the alarm was set.
        self.set_alarm(locked.current().await?);
        Ok(())
    }

    async fn act_on_absence(&self, locked: &mut MatchLock<'_>, id: &MatchId) -> Outcome<()> {
        // Each seat may be waited for, get a stand-in and then leave, and the match may then be closed.
        for _ in 0..=3 * locked.current().await?.played.seats() {
            let (schedule, time) = self.schedule(id).await?;
            let next = schedule.attendance().and_then(|attendance| attendance.next_input());
            let Some((_, input)) = next.filter(|(due, _)| *due <= self.passed(id.game(), time)) else { break };
            tracing::info!(%id, ?input, "a player stayed away");
            locked.impose(input).await?;
        }
        Ok(())
    }
}

fn log_failure(id: &MatchId, outcome: Outcome<()>) {
    match outcome {
        Err(failure)
            if ![UNAVAILABLE, DAMAGED_MATCH, NEWER_RULES, NO_SUCH_MATCH].into_iter().any(|it| failure.is(it)) =>
        {
            tracing::error!(%id, ?failure, "a match needs attention");
        }
        _ => {}
    }
}
