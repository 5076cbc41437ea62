//! Whether a seat's result is its player's, or that of a bot that stood in for them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Seat, Status};

/// A prompt, and in real time the tick too. All that a seat does in one counts once, so changing a choice again and
/// again makes up for nothing.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turn {
    prompt: u64,
    alarm: Option<u64>,
}

impl Turn {
    pub fn of(seat: Seat, status: &Status) -> Option<Turn> {
        Some(Turn { prompt: status.prompt(seat)?.id, alarm: status.alarm().map(|alarm| alarm.id) })
    }
}

/// For each seat, the turns that a stand-in has played, less one for each that its player has played since. Beside
/// that is the last turn counted. A seat with none left has no entry.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct MissedTurns(BTreeMap<Seat, (u64, Turn)>);

impl MissedTurns {
    pub fn has(&self, seat: Seat) -> bool {
        self.0.contains_key(&seat)
    }

    pub fn count(&mut self, seat: Seat, turn: Turn, by_stand_in: bool) {
        let missed = match self.0.remove(&seat) {
            Some((missed, last)) if last == turn => missed,
            Some((missed, _)) if by_stand_in => missed + 1,
            Some((missed, _)) => missed.saturating_sub(1),
            None => by_stand_in.into(),
        };
        self.0.extend((missed > 0).then_some((seat, (missed, turn))));
    }
}
