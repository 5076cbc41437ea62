//! Questions about the board of a match, and drawings of it.

use std::sync::Arc;

use warren_engine::{Dot, Json, strict, to_json};
use warren_protocol::content::BoardQuery;
use warren_protocol::reports::Draw;
use warren_runtime::{Call, Follower, Outcome, Projection};
use warren_tactics::reports::{self, Change};
use warren_tactics::{Board, Event, Setup};

pub(crate) struct Followed {
    board: Board,
    seq: u64,
    /// Event `seq`, unless that is a notice.
    last: Option<Change>,
}

impl Projection for Followed {
    type Setup = Setup;
    type Event = Event;

    fn memory(&self) -> usize {
        self.board.memory()
    }

    fn new(setup: Setup) -> Followed {
        Followed { board: Board::new(&setup), seq: 0, last: None }
    }

    fn apply(&mut self, event: &Event) {
        self.seq += 1;
        self.last = Some(Change { number: self.seq, event: event.clone(), deletion: None });
        self.board.apply(event);
    }

    fn skip(&mut self) {
        (self.seq, self.last) = (self.seq + 1, None);
    }
}

pub(crate) async fn query(boards: Arc<Follower<Followed>>, call: Call, request: BoardQuery) -> Outcome<Json> {
    let BoardQuery { id, query, at } = request;
    boards.read(&call, &id, at, move |it| Ok(to_json(&it.board.answer(strict::read(&query)?)?))).await
}

/// Tactics has no secrets, so every viewer gets the same drawing. One that is as of an event explains it.
pub(crate) async fn draw(boards: Arc<Follower<Followed>>, call: Call, draw: Draw) -> Outcome<Dot> {
    let Draw { id, at, request, .. } = draw;
    boards.read(&call, &id, at, move |it| reports::board(&it.board, &request, at.and(it.last.as_ref()))).await
}
