//! Plays computer seats. A bot is sent its seat's view, plans, and then acts through combat like any client.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use lru::LruCache;
use parking_lot::Mutex;
use serde::Deserialize;
use tokio::sync::Semaphore;
use warren_engine::{Catalog, Dice, Seat, Seed};
use warren_protocol::combat::{CallBotAgain, PlayBot};
use warren_protocol::matches::Act;
use warren_protocol::{Actor, Done, MatchId, Millis, Route};
use warren_runtime::{Call, Failure, Outcome, Router, Runtime, blocking};

/// The most seats being played at once. Calls beyond it are dropped, and combat makes them again.
const MAX_SEATS: usize = 10_000;
/// A call about the same position, or an earlier one, is taken for a duplicate if it comes this soon. Any later, the
/// match is really there: its database may have gone back in time.
const DUPLICATE_MS: Millis = 2_000;
/// A long plan is hurried so as to take no more than this many pauses.
const MAX_PAUSES: u32 = 24;

/// The `[bots]` settings.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The pause before each action, so that people can follow.
    pub pace_ms: u32,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { pace_ms: 350 }
    }
}

struct Bots {
    runtime: Runtime,
    catalog: Catalog,
    pace: Duration,
    /// The latest position that each seat was called about, and when.
    latest: Mutex<LruCache<(MatchId, Seat), (u64, Millis)>>,
    seats: Arc<Semaphore>,
    cores: Semaphore,
}

/// Starts playing the bots of every game in the catalog.
pub fn start(runtime: &Runtime, catalog: Catalog, settings: &Settings) {
    let bots = Bots {
        runtime: runtime.clone(),
        catalog,
        pace: Duration::from_millis(settings.pace_ms.into()),
        latest: Mutex::new(LruCache::new(NonZeroUsize::MIN.saturating_add(MAX_SEATS))),
        seats: Arc::new(Semaphore::new(MAX_SEATS)),
        cores: Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from)),
    };
    Router::new(Arc::new(bots)).on(called).serve(runtime, [Route::Bots]);
}

async fn called(bots: Arc<Bots>, _: Call, request: PlayBot) -> Outcome<Done> {
    if let Ok(permit) = bots.seats.clone().try_acquire_owned()
        && bots.accept_call(&request)
    {
        bots.runtime.clone().background(async move {
            if let Err(failure) = bots.play(&request).await {
                tracing::debug!(id = %request.id, ?failure, "a bot's plan was cut short");
            }
            drop(permit);
        });
    }
    Ok(Done {})
}

impl Bots {
    /// Whether a call is not a duplicate. If so, it replaces the plan under way.
    fn accept_call(&self, request: &PlayBot) -> bool {
        let (key, now) = ((request.id.clone(), request.seat), self.runtime.now());
        let mut latest = self.latest.lock();
        let accepted = latest.get(&key).is_none_or(|&(seq, at)| request.seq > seq || now - at > DUPLICATE_MS);
        if accepted {
            latest.put(key, (request.seq, now));
        }
        accepted
    }

    fn is_overtaken(&self, request: &PlayBot) -> bool {
        self.latest.lock().peek(&(request.id.clone(), request.seat)).is_some_and(|&(seq, _)| seq > request.seq)
    }

    async fn play(&self, request: &PlayBot) -> Outcome<()> {
        let &PlayBot { ref id, seat, level, prompt, seq, .. } = request;
        let rules = self.catalog.get(id.game())?;
        let (view, seed) = (request.view.clone(), Seed::try_from(request.seed.clone()).map_err(Failure::bug)?);
        let core = self.cores.acquire().await;
        if self.is_overtaken(request) {
            return Ok(());
        }
        let plan = blocking(move || rules.plan(level, &view, seat, &mut Dice::new(seed, 0))).await?;
        drop(core);

        let real_time = rules.info().real_time;
        let pace = if real_time { Duration::ZERO } else { self.pace * MAX_PAUSES / MAX_PAUSES.max(plan.len() as u32) };
        let planned = !plan.is_empty();
        for (index, action) in (0..PlayBot::MAX_PLAN).zip(plan) {
            if !pace.is_zero() {
                tokio::time::sleep(pace).await;
            }
            if self.is_overtaken(request) {
                return Ok(());
            }
            let (sender, number) = (format!("bot.{}", seat.0), seq * PlayBot::MAX_PLAN + index);
            let call = Call { sender, id: number, ..self.runtime.own_call(Actor::Service) };
            self.runtime
                .call_for(&call, &Act { id: id.clone(), seat: Some(seat), prompt: Some(prompt), action })
                .await?;
        }
        if planned && !real_time {
            self.runtime.tell(&CallBotAgain { id: id.clone(), seat, prompt }).await;
        }
        Ok(())
    }
}
