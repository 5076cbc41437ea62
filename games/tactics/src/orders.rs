//! Playing a script's orders in memory, with no server.

use warren_engine::{Dice, Input, Refusal, play};

use crate::{Action, Event, Setup, Tactics};

impl Tactics {
    /// The match at its first turn, and the events that opened it.
    pub fn start(setup: &Setup) -> (Tactics, Vec<Event>) {
        let mut game = Tactics::set_up(setup);
        let events = play(&mut game, Input::Start, &mut Dice::scripted([])).unwrap_or_default();
        (game, events)
    }

    /// Gives an order for the player whose turn it is.
    pub fn order(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let input = Input::Act(self.turn.seat, action);
        play(self, input, &mut Dice::scripted([]))
    }
}
