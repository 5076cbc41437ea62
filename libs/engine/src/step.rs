//! One input being decided.

use std::ops::Deref;

use crate::refusal::{BROKEN_RULES, MATCH_OVER, NOT_YOUR_TURN};
use crate::{Audience, Dice, Game, Input, Refusal};

/// Lends the rules the state, to read, and the dice. It dereferences to the game.
pub struct Step<'a, G: Game> {
    game: &'a mut G,
    pub dice: &'a mut Dice,
    emitted: Emitted<G>,
}

/// Events in order, each beside its audience.
pub(crate) struct Emitted<G: Game> {
    pub events: Vec<G::Event>,
    pub audiences: Vec<Audience>,
}

impl<G: Game> Step<'_, G> {
    /// Applies an event and records it for its audience.
    pub fn emit(&mut self, event: G::Event) {
        self.emitted.audiences.push(self.game.audience(&event));
        self.game.apply(&event);
        self.emitted.events.push(event);
    }

    /// The state and the dice at once, for rules that roll while they read.
    pub fn parts(&mut self) -> (&G, &mut Dice) {
        (self.game, self.dice)
    }
}

impl<G: Game> Deref for Step<'_, G> {
    type Target = G;

    fn deref(&self) -> &G {
        self.game
    }
}

/// Runs an input through the rules of a game that is played in memory, with no log, and returns its events.
pub fn play<G: Game>(game: &mut G, input: Input<G::Action>, dice: &mut Dice) -> Result<Vec<G::Event>, Refusal> {
    decide(game, input, dice).map(|emitted| emitted.events)
}

/// Runs an input through the rules. After [`BROKEN_RULES`], and only then, the state is corrupt and must be dropped.
pub(crate) fn decide<G: Game>(game: &mut G, input: Input<G::Action>, dice: &mut Dice) -> Result<Emitted<G>, Refusal> {
    if !matches!(input, Input::Start) {
        let status = game.status();
        MATCH_OVER.unless(status.standings().is_none())?;
        if let Input::Act(seat, action) = &input {
            NOT_YOUR_TURN.unless(G::any_time(action) || status.prompt(*seat).is_some())?;
        }
    }
    let mut step = Step { game, dice, emitted: Emitted { events: Vec::new(), audiences: Vec::new() } };
    match (G::decide(&mut step, input), step.emitted.events.is_empty()) {
        (Ok(()), false) => Ok(step.emitted),
        (Err(refusal), true) => Err(refusal),
        (Ok(()), true) => Err(BROKEN_RULES.with("cause", "an input was accepted with no event")),
        (Err(refusal), false) => Err(BROKEN_RULES.with("cause", format!("refused after an event: {refusal}"))),
    }
}
