//! A match played by hand, with dice that a test dictates.

use std::ops::Deref;

use crate::refusal::BROKEN_RULES;
use crate::{Audience, Dice, Game, Input, Refusal, Seat, Standings, Viewer, patch, step};

/// A match under test. It dereferences to the game.
pub struct Table<G: Game> {
    /// Open, so that a test can arrange a position.
    pub game: G,
    script: Vec<u32>,
    latest: Vec<(G::Event, Audience)>,
}

impl<G: Game> Table<G> {
    /// A table around any state, started or not.
    pub fn at(game: G) -> Table<G> {
        Table { game, script: Vec::new(), latest: Vec::new() }
    }

    /// Sets a match up and starts it with these dice.
    #[track_caller]
    pub fn start(setup: G::Setup, seats: u8, faces: impl IntoIterator<Item = u32>) -> Table<G> {
        let mut table = Table::at(G::new(setup, seats).expect("the set-up is refused"));
        table.rolling(faces).put(Input::Start);
        table
    }

    /// The faces that the next input must roll: all of them, and no more. Otherwise it must roll nothing.
    pub fn rolling(&mut self, faces: impl IntoIterator<Item = u32>) -> &mut Self {
        self.script = faces.into_iter().collect();
        self
    }

    /// Puts an input that must be accepted, and returns its events.
    #[track_caller]
    pub fn put(&mut self, input: Input<G::Action>) -> Vec<G::Event> {
        let mut dice = Dice::scripted(std::mem::take(&mut self.script));
        let told = match step::decide(&mut self.game, input.clone(), &mut dice) {
            Ok(told) => told,
            Err(refusal) => panic!("{input:?} is refused: {refusal}"),
        };
        if let Some(script_error) = dice.script_error() {
            panic!("{input:?}: {script_error}; the events were {:#?}", told.events);
        }
        self.latest = told.events.iter().cloned().zip(told.audiences).collect();
        told.events
    }

    #[track_caller]
    pub fn act(&mut self, seat: u8, action: G::Action) -> Vec<G::Event> {
        self.put(Input::Act(Seat(seat), action))
    }

    /// Tries an action that must be refused and change nothing.
    #[track_caller]
    pub fn refuse(&mut self, seat: u8, action: G::Action) -> Refusal {
        let before = patch::plain(&self.game);
        match step::decide(&mut self.game, Input::Act(Seat(seat), action.clone()), &mut Dice::scripted([])) {
            Ok(told) => panic!("{action:?} is accepted: {:#?}", told.events),
            Err(refusal) => {
                assert!(!refusal.is(BROKEN_RULES) && patch::plain(&self.game) == before, "{refusal} changed the state");
                refusal
            }
        }
    }

    /// The events of the last input that this viewer was told.
    pub fn told(&self, viewer: impl Into<Viewer>) -> Vec<G::Event> {
        let viewer = viewer.into();
        self.latest.iter().filter(|(_, to)| to.includes(viewer)).map(|(event, _)| event.clone()).collect()
    }

    #[track_caller]
    pub fn standings(&self) -> Standings {
        self.game.status().standings().expect("the match is not over").clone()
    }
}

impl<G: Game> Deref for Table<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}
