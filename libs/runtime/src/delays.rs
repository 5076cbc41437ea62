//! Knowing when our own trouble may keep some players from moving, though others can.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, timeout};
use warren_protocol::delays::GatewayReport;

use crate::{Runtime, decode};

/// A gateway that has not reported for this long has missed a report.
const MAX_SILENCE: Duration = Duration::from_millis(1_500);
/// Clients give up on a silent connection after 30 s, and then need a moment to make another.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(40);
/// After the last sign of trouble, what was lost must still be sent again.
const AFTERMATH: Duration = Duration::from_secs(3);
/// A call that takes this long has had to be resent.
const SLOW_CALL: Duration = Duration::from_secs(1);

/// One process's knowledge of delays. Only signs that no player can bring about belong here, since clocks stand still
/// for them.
#[derive(Default)]
pub struct Delays(Mutex<State>);

#[derive(Default)]
struct State {
    /// When the latest delay began, and its last sign.
    latest: Option<(Instant, Instant)>,
    /// When each gateway last reported.
    gateways: HashMap<String, Instant>,
}

impl State {
    fn note(&mut self, length: Duration) {
        let now = Instant::now();
        let began = now.checked_sub(length).unwrap_or(now);
        self.latest = Some((self.began().map_or(began, |earlier| earlier.min(began)), now));
    }

    fn began(&self) -> Option<Instant> {
        self.latest.filter(|(_, seen)| seen.elapsed() < AFTERMATH).map(|(began, _)| began)
    }
}

impl Delays {
    /// Takes every gateway's silence for a delay. With `believes_reports` so are those that they tell of, which gateways
    /// themselves must not pass round for ever.
    pub fn start(runtime: &Runtime, believes_reports: bool) -> Arc<Delays> {
        let (delays, mut inbox) = (Arc::<Delays>::default(), runtime.bus().inbox());
        let listener = delays.clone();
        runtime.background(async move {
            inbox.handle().bind(GatewayReport::TOPIC).await;
            while let Some(message) = inbox.recv().await {
                let Ok(GatewayReport { gateway, delay_ms, last }) = decode(&message.body) else { continue };
                if believes_reports && delay_ms > 0 {
                    listener.note(Duration::from_millis(delay_ms));
                }
                let mut state = listener.0.lock();
                if let Some(silence) = state.gateways.remove(&gateway).map(|heard| heard.elapsed())
                    && silence > MAX_SILENCE
                {
                    state.note(silence);
                }
                state.gateways.extend((!last).then(|| (gateway, Instant::now())));
            }
        });
        delays
    }

    /// Notes a sign of a delay that has lasted this long.
    pub fn note(&self, length: Duration) {
        self.0.lock().note(length);
    }

    /// Runs a call, which is a delay for as long as it is slow.
    pub async fn watch<T>(&self, call: impl Future<Output = T>) -> T {
        let (began, mut call) = (Instant::now(), pin!(call));
        loop {
            match timeout(SLOW_CALL, &mut call).await {
                Ok(outcome) => return outcome,
                Err(_) => self.note(began.elapsed()),
            }
        }
    }

    /// How long the present delay has lasted, or zero if there is none.
    pub fn length(&self) -> Duration {
        let mut state = self.0.lock();
        state.gateways.retain(|_, heard| heard.elapsed() < FORGOTTEN_AFTER);
        let silent = state.gateways.values().copied().filter(|heard| heard.elapsed() > MAX_SILENCE);
        silent.chain(state.began()).min().map_or(Duration::ZERO, |began| began.elapsed())
    }
}
