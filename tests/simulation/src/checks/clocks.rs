//! Nobody loses time to an outage. One player sits out the whole run on a long clock, whose balance is held against
//! the time in which a move could have been made.

use std::cell::Cell;
use std::time::Duration;

use serde_json::json;
use warren_protocol::MatchId;
use warren_sdk::Client;

use super::{is_away, is_database_away};
use crate::harness::{me, start_match, table};
use crate::process::Service;
use crate::world::{Ms, NOW, seconds, violate};

/// Pulses come a second apart, so no outage can be placed more exactly, nor a clock be read on another replica.
const PRECISION: Ms = 1_200;
/// A shorter silence of the pulses is not taken for an outage.
const SHORTEST_OUTAGE: Ms = 3_200;

thread_local! {
    static DOWN_SINCE: Cell<Option<Ms>> = const { Cell::new(None) };
    /// All that the outages so far must have given back.
    pub static OWED: Cell<Ms> = const { Cell::new(0) };
}

pub fn note_faults(layout: &[Vec<Service>]) {
    let is_down = is_database_away() || is_away(layout, Service::Gateway) || is_away(layout, Service::Combat);
    let since = DOWN_SINCE.replace(is_down.then(|| DOWN_SINCE.get().unwrap_or(NOW.get())));
    if let Some(length) = since.map(|since| NOW.get() - since).filter(|&length| !is_down && length > SHORTEST_OUTAGE) {
        OWED.set(OWED.get() + length - PRECISION);
    }
}

#[derive(Clone)]
pub struct Thinker {
    client: Client,
    id: MatchId,
}

pub struct Balance {
    at: Ms,
    left: Ms,
    owed: Ms,
}

impl Thinker {
    pub async fn sit_down(client: Client) -> Thinker {
        let id = start_match(&client, &table("tactics", [me(), me()], json!({"turn_seconds": 86_400}))).await;
        Thinker { client, id }
    }

    pub async fn balance(self) -> Balance {
        let prompts = self.client.watch(&self.id, None).await.unwrap().progress.prompts;
        Balance { at: NOW.get(), left: prompts[0].left_ms.unwrap().into(), owed: OWED.get() }
    }

    pub async fn until_its_clock_runs(self) {
        loop {
            let before = self.clone().balance().await;
            tokio::time::sleep(Duration::from_secs(3)).await;
            let after = self.clone().balance().await;
            if before.left.saturating_sub(after.left).abs_diff(after.at - before.at) < PRECISION {
                return;
            }
        }
    }
}

impl Balance {
    pub fn check_outages_were_given_back(&self, before: &Balance) {
        let (charged, usable) =
            (before.left.saturating_sub(self.left), self.at - before.at - (self.owed - before.owed));
        if charged > usable + PRECISION {
            violate(format!("a clock lost {}, but moves could be made for only {}", seconds(charged), seconds(usable)));
        }
    }
}
