//! Questions about the board of a match, and drawings of it.

use std::sync::Arc;

use warren_engine::{Dot, Json, strict, to_json};
use warren_protocol::content::BoardQuery;
use warren_protocol::reports::Draw;
use warren_runtime::{Call, Follower, Outcome, Projection};
use warren_tactics::{Board, Event, Setup, reports};

pub(crate) struct Followed(Board);

impl Projection for Followed {
    type Setup = Setup;
    type Event = Event;

    fn memory(&self) -> usize {
        self.0.memory()
    }

    fn new(setup: Setup) -> Followed {
        Followed(Board::new(&setup))
    }

    fn apply(&mut self, event: &Event) {
        self.0.apply(event);
    }
}

pub(crate) async fn query(boards: Arc<Follower<Followed>>, call: Call, request: BoardQuery) -> Outcome<Json> {
    let BoardQuery { id, query, at } = request;
    boards.read(&call, &id, at, move |Followed(board)| Ok(to_json(&board.answer(strict::read(&query)?)?))).await
}

/// Tactics has no secrets, so every viewer gets the same drawing.
pub(crate) async fn draw(boards: Arc<Follower<Followed>>, call: Call, draw: Draw) -> Outcome<Dot> {
    boards.read(&call, &draw.id, draw.at, move |Followed(board)| reports::board(board, &draw.request)).await
}
