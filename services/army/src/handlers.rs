//! Questions about the troops of a match, and drawings of their trees.

use std::sync::Arc;

use warren_engine::{Dot, Json, strict, to_json};
use warren_protocol::content::ArmyQuery;
use warren_protocol::reports::Draw;
use warren_runtime::{Call, Follower, Outcome, Projection};
use warren_tactics::{Armies, Event, Setup, reports};

pub(crate) struct Followed(Armies);

impl Projection for Followed {
    type Setup = Setup;
    type Event = Event;

    fn memory(&self) -> usize {
        self.0.memory()
    }

    fn new(setup: Setup) -> Followed {
        Followed(Armies::new(&setup))
    }

    fn apply(&mut self, event: &Event) {
        self.0.apply(event);
    }
}

pub(crate) async fn query(matches: Arc<Follower<Followed>>, call: Call, request: ArmyQuery) -> Outcome<Json> {
    let ArmyQuery { id, query, at } = request;
    matches.read(&call, &id, at, move |Followed(armies)| Ok(to_json(&armies.answer(strict::read(&query)?)?))).await
}

/// Tactics has no secrets, so every viewer gets the same drawing.
pub(crate) async fn draw(matches: Arc<Follower<Followed>>, call: Call, draw: Draw) -> Outcome<Dot> {
    matches.read(&call, &draw.id, draw.at, move |Followed(armies)| reports::armies(armies, &draw.request)).await
}
