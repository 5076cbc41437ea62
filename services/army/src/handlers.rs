//! Questions about the troops of a match, and drawings of their trees.

use std::sync::Arc;

use warren_engine::{Dot, Json, strict, to_json};
use warren_protocol::content::ArmyQuery;
use warren_protocol::reports::Draw;
use warren_runtime::{Call, Follower, Outcome, Projection};
use warren_tactics::reports::{self, Change};
use warren_tactics::{Armies, Event, Setup};

pub(crate) struct Followed {
    armies: Armies,
    seq: u64,
    /// Event `seq`, unless that is a notice.
    last: Option<Change>,
}

impl Projection for Followed {
    type Setup = Setup;
    type Event = Event;

    fn memory(&self) -> usize {
        self.armies.memory()
    }

    fn new(setup: Setup) -> Followed {
        Followed { armies: Armies::new(&setup), seq: 0, last: None }
    }

    fn apply(&mut self, event: &Event) {
        self.seq += 1;
        self.last = Some(Change::new(self.seq, event.clone(), &self.armies));
        self.armies.apply(event);
    }

    fn skip(&mut self) {
        (self.seq, self.last) = (self.seq + 1, None);
    }
}

pub(crate) async fn query(matches: Arc<Follower<Followed>>, call: Call, request: ArmyQuery) -> Outcome<Json> {
    let ArmyQuery { id, query, at } = request;
    matches.read(&call, &id, at, move |it| Ok(to_json(&it.armies.answer(strict::read(&query)?)?))).await
}

/// Tactics has no secrets, so every viewer gets the same drawing. One that is as of an event explains it.
pub(crate) async fn draw(matches: Arc<Follower<Followed>>, call: Call, draw: Draw) -> Outcome<Dot> {
    let Draw { id, at, request, .. } = draw;
    matches.read(&call, &id, at, move |it| reports::armies(&it.armies, &request, at.and(it.last.as_ref()))).await
}
