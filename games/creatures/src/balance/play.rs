//! Playing one battle between two bots, each of which sees only its own view.

use std::cell::RefCell;

use warren_engine::{Dice, Seat, Viewer};

use super::Study;
use super::coverage::Coverage;
use crate::battle::{Battle, Outcome, Side};
use crate::event::Event;
use crate::rules::Resolver;
use crate::{Creatures, bots};

/// What is kept of some battles.
#[derive(Default)]
pub struct Tally {
    pub(super) battles: Vec<Played>,
    pub(super) coverage: Coverage,
}

pub struct Played {
    pub number: u32,
    pub turns: u16,
    pub outcome: Outcome,
}

impl Played {
    /// 1 for a win, ½ for a draw and 0 for a loss.
    pub fn score(&self, seat: Seat) -> f64 {
        self.outcome.winner.map_or(0.5, |winner| f64::from(winner == seat))
    }
}

impl Tally {
    pub(super) fn merged(mut self, other: Tally) -> Tally {
        self.battles.extend(other.battles);
        self.coverage.add(other.coverage);
        self
    }
}

impl Study {
    /// The same number always gives the same battle.
    pub fn play(&self, number: u32, tally: &mut Tally) {
        let sides = self.teams(number).map(|team| Side::new(None, team));
        let battle = Battle { variants: self.variants, ..Battle::new(sides) };
        let mut game = Creatures { generation: self.generation.clone(), clock_ms: None, battle };
        let (mut dice, coverage) = (self.dice("battle", number), RefCell::new(&mut tally.coverage));

        advance(&mut game, &mut dice, &coverage, |resolver| resolver.open());
        let outcome = loop {
            if let Some(outcome) = game.battle.outcome {
                break outcome;
            }
            for seat in Vec::from_iter(game.battle.asked()) {
                let choice = bots::choose(self.bot, &game.view_for(Viewer::Seat(seat)), seat, &mut dice);
                let choice = choice.unwrap_or_else(|| game.battle.default_choice(&game.generation, seat));
                game.battle.apply(&game.generation, &Event::Chose { seat, choice });
            }
            advance(&mut game, &mut dice, &coverage, |resolver| resolver.resolve());
        };
        tally.coverage.note_entrants(&game.battle);
        tally.battles.push(Played { number, turns: game.battle.turn, outcome });
    }
}

/// As in a match, the rules work on a copy, and only their events change the battle.
fn advance(game: &mut Creatures, dice: &mut Dice, coverage: &RefCell<&mut Coverage>, work: fn(&mut Resolver<'_>)) {
    let mut resolver = Resolver::new(&game.generation, game.battle.clone(), dice).observed_by(coverage);
    work(&mut resolver);
    resolver.events.iter().for_each(|event| game.battle.apply(&game.generation, event));
}
