//! The order in which one client's commands reach the services.
//!
//! Commands to one work queue go one at a time. But what only reads a match has lanes of its own, so no slow request holds
//! up a move. It still waits for the moves that were sent before it.

use std::collections::HashMap;

use futures_util::FutureExt;
use futures_util::future::Shared;
use tokio::sync::oneshot;
use warren_protocol::matches::{GetAbsences, Query};
use warren_protocol::{Pace, Request, Route, Spec};

/// Completes when its command has been answered.
type Answered = Shared<oneshot::Receiver<()>>;

#[derive(PartialEq, Eq, Hash)]
enum Lane {
    Commands(String),
    /// Slow reads of all matches share one, and quick ones another.
    MatchReads {
        slow: bool,
    },
}

/// The last command in each lane.
#[derive(Default)]
pub struct Lanes(HashMap<Lane, Answered>);

/// A command's place in its lane. Dropping it lets the next go.
pub struct Ticket {
    ahead: [Option<Answered>; 2],
    _answered: oneshot::Sender<()>,
}

impl Lanes {
    pub fn join(&mut self, spec: &Spec, route: &Route) -> Ticket {
        let ((answered, last), commands) = (oneshot::channel(), Lane::Commands(route.queue()));
        let (lane, moves) = match route {
            Route::Match(_) if spec.pace == Pace::Slow || [Query::NAME, GetAbsences::NAME].contains(&spec.name) => {
                (Lane::MatchReads { slow: spec.pace == Pace::Slow }, self.0.get(&commands).cloned())
            }
            _ => (commands, None),
        };
        Ticket { ahead: [self.0.insert(lane, last.shared()), moves], _answered: answered }
    }
}

impl Ticket {
    pub async fn reached(&mut self) {
        for earlier in self.ahead.iter_mut().filter_map(Option::take) {
            let _ended_by_being_dropped = earlier.await;
        }
    }
}
