//! Time as an input: arming deadlines, firing them, and holding them back while players cannot reach us.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use tokio_util::task::AbortOnDropHandle;
use warren_engine::refusal::{MATCH_OVER, PAUSED, STALE_PROMPT};
use warren_engine::{Command, Notice};
use warren_protocol::combat::Pulse;
use warren_protocol::reasons::{DAMAGED_MATCH, NEWER_RULES, UNAVAILABLE};
use warren_protocol::{Done, MatchId, Millis, Route};
use warren_runtime::{Call, Outcome};

use crate::agenda::Agenda;
use crate::live::Live;
use crate::{Combat, db};

/// Gateways send a pulse every second. A silence longer than this is an outage.
const GAP_MS: Millis = 3_000;
/// A sweep leaves a deadline this long to the replica that armed it.
const SWEEP_AFTER_MS: Millis = 250;

/// The latest pulse of a game.
#[derive(Clone, Copy, Default)]
pub struct Beat {
    pub at: Millis,
    /// When pulses resumed after the last outage.
    pub since: Millis,
}

/// Each game's beat as last read. It can only be older than the stored one, which errs towards not firing.
#[derive(Default)]
pub struct Pulses(Mutex<HashMap<String, Beat>>);

impl Pulses {
    fn get(&self, game: &str) -> Beat {
        self.0.lock().get(game).copied().unwrap_or_default()
    }
}

/// Notes that a move could have been made just now. A full disk may still take that note, but would not take the move.
pub async fn pulse(combat: Arc<Combat>, _: Call, Pulse { game }: Pulse) -> Outcome<Done> {
    if combat.db.is_full() {
        return Ok(Done {});
    }
    let (now, key) = (combat.runtime.now(), game.clone());
    let beat = combat.db.write(move |conn| db::upkeep::beat(conn, &key, now, GAP_MS)).await?;
    combat.pulses.0.lock().insert(game, beat);
    Ok(Done {})
}

/// Attends to whatever is overdue, whichever replica left it.
pub async fn sweep(combat: Arc<Combat>) -> Outcome<()> {
    let now = combat.runtime.now();
    combat.cache.forget_idle(now);
    let games = combat.games.clone();
    let (beats, overdue) = combat.db.read(move |conn| db::upkeep::overdue(conn, &games, now - SWEEP_AFTER_MS)).await?;
    combat.pulses.0.lock().extend(beats);
    stream::iter(overdue).for_each_concurrent(16, |id| combat.clone().attend_or_log(id)).await;
    Ok(())
}

impl Live {
    /// When the match next needs attention if nobody acts.
    pub fn due(&self) -> Option<Millis> {
        let timers = self.agenda.timers().map(|(timer, _)| timer.due());
        timers.chain(self.bots_due()).chain(self.is_over().then_some(self.agenda.at)).min()
    }

    /// The input that time has brought, if any. A pulse may have overtaken a move by as much as `detour`.
    fn timed_input(&self, beat: Beat, failover_delay: Millis, now: Millis) -> Option<Command> {
        if now - beat.at > GAP_MS {
            return None;
        }
        // A move that was made in time may be among those lost, however short the outage was.
        if self.agenda.timers().any(|(timer, _)| timer.from < beat.since.max(self.rewound_at)) {
            return Some(Command::Notice(Notice::ClocksRestarted));
        }
        // A player loses only to a deadline that a later pulse proves they could have met. Ticks cannot wait for one.
        let passed =
            |input: &Command| if matches!(input, Command::Alarm { .. }) { now } else { beat.at - failover_delay };
        let due = self.agenda.timers().filter(|(timer, input)| timer.due() <= passed(input));
        let (timer, input) = due.min_by_key(|(timer, _)| timer.due())?;
        let kind = if matches!(input, Command::Alarm { .. }) { "alarm" } else { "clock" };
        metrics::histogram!("warren_timer_lateness_seconds", "kind" => kind)
            .record((now - timer.due()) as f64 / 1000.0);
        Some(input)
    }
}

impl Combat {
    /// What follows a commit. If this replica dies first, the row's `due` brings a sweep here.
    pub async fn follow_up(self: &Arc<Self>, live: &mut Live, before: &Agenda) {
        self.call_new_bots(live, before).await;
        self.arm(live);
        if live.is_over()
            && let Err(failure) = Box::pin(self.record_ending(live)).await
        {
            tracing::warn!(?failure, "the end of a match is left to the sweep");
        }
    }

    /// Only alarms need a timer of their own. Clocks wait for a pulse, and so for the sweep.
    fn arm(self: &Arc<Self>, live: &mut Live) {
        live.timer = live.agenda.alarm.map(|(_, timer)| {
            let wait = Duration::from_millis((timer.due() - self.runtime.now()).max(0) as u64 + 1);
            let (combat, id) = (Arc::downgrade(self), live.about.id.clone());
            AbortOnDropHandle::new(tokio::spawn(async move {
                tokio::time::sleep(wait).await;
                // A task of its own, since the commit that it makes drops this one.
                if let Some(combat) = combat.upgrade() {
                    combat.runtime.background(combat.clone().attend_or_log(id));
                }
            }))
        });
    }

    fn attend_or_log(self: Arc<Self>, id: MatchId) -> futures_util::future::BoxFuture<'static, ()> {
        Box::pin(async move {
            match self.attend(&id).await {
                Err(failure) if [UNAVAILABLE, DAMAGED_MATCH, NEWER_RULES].into_iter().any(|it| failure.is(it)) => {}
                Err(failure) => tracing::error!(%id, ?failure, "a match needs attention"),
                Ok(()) => {}
            }
        })
    }

    async fn attend(self: &Arc<Self>, id: &MatchId) -> Outcome<()> {
        let mut turn = self.turn(id).await;
        // The moment is fixed, so that a clock which this very loop starts is never found to have run out.
        let (beat, now) = (self.pulses.get(id.game()), self.runtime.now());
        let failover_delay = self.runtime.failover_delay(&Route::referee(id)).as_millis() as Millis;
        loop {
            let fired =
                turn.submit(|live| Ok(live.timed_input(beat, failover_delay, now).ok_or(STALE_PROMPT)?.into())).await;
            match fired {
                Ok(_) if turn.cached().is_some_and(|live| live.agenda.timers().all(|(t, _)| t.due() > now)) => {
                    return Ok(());
                }
                Ok(_) => {}
                Err(failure) if [STALE_PROMPT, PAUSED, MATCH_OVER].into_iter().any(|gone| failure.is(gone)) => break,
                Err(failure) => return Err(failure),
            }
        }
        let live = turn.current().await?;
        self.recall_bots(live).await;
        if live.is_over() { self.record_ending(live).await } else { Ok(()) }
    }
}
