//! How balanced a generation is, from many battles between bots with random teams. `docs/balance.md` has the method.
//!
//! A [`Study`] plays numbered battles into [`Tally`]s, in any order and on any thread, and makes one [`Report`] of them.

mod coverage;
mod lengths;
mod play;
mod rates;
mod roster;
mod statistics;
mod strengths;
mod sums;
mod teams;
#[cfg(test)]
mod tests;
mod unfired;

pub use lengths::Lengths;
pub use play::Tally;
pub use rates::{Verdict, WinRate};
pub use roster::Kind;
use roster::Roster;
use serde::Serialize;
use serde_json::Value;
pub use unfired::{Reason, UnfiredRule};
use warren_engine::text::Source;
use warren_engine::{Dice, Draft, Level, Refusal, Seed};

use crate::generation::{Edition, Text};
use crate::setup::{Options, Setup, Variants};
use crate::{PACKAGE, files};

/// One generation, and how its battles are to be played.
pub struct Study {
    generation: Edition,
    /// What to call each of the generation's sources.
    file_names: Vec<String>,
    /// The sources from this one on are the author's, and those before it are what they extend.
    first_own_file: usize,
    roster: Roster,
    team_size: usize,
    unique_species: bool,
    variants: Variants,
    bot: Level,
    seed: u64,
}

/// What the battles showed.
#[derive(Debug, PartialEq, Serialize)]
pub struct Report {
    pub generation: u32,
    pub title: Text,
    pub matches: u32,
    pub draws: u32,
    pub seed: u64,
    pub bot: Level,
    pub team_size: usize,
    /// The optional rules in force.
    pub variants: Variants,
    /// By kind, and then from the best to the worst.
    pub win_rates: Vec<WinRate>,
    pub lengths: Lengths,
    /// How many rules the generation has.
    pub rules: usize,
    /// The author's own first, and then as they are written.
    pub never_fired: Vec<UnfiredRule>,
}

impl Study {
    /// `options` are those of a table, as far as they were chosen. With no `files`, they name a shipped generation.
    pub fn new(files: &[Source], options: &Value, bot: Level, seed: u64) -> Result<Study, Refusal> {
        let chosen: Options = serde_json::from_value(PACKAGE.rules.options(options)?)?;
        let table = Setup::prepare(&Draft::new(chosen.clone(), 2), &mut Dice::new(Seed::from_number(seed), 0))?;
        let generation = if files.is_empty() { table.generation } else { files::compile(&Vec::from_iter(files))? };

        let name = |text: &Text| match files.iter().find(|file| file.text == **text) {
            Some(file) => file.name.clone(),
            None => Edition::shipped_source(text).name,
        };
        // A generation that extends nothing is all its author's, and marking all of it would say nothing.
        let first_own_file = match generation.sources.len().saturating_sub(files.len().max(1)) {
            0 => generation.sources.len(),
            extended => extended,
        };
        // Creatures can be compared only if some stay at home.
        let most = match options.get("team_size") {
            None => generation.species.len().div_ceil(2),
            Some(_) if chosen.unique_species => generation.species.len(),
            Some(_) => usize::MAX,
        };
        Ok(Study {
            file_names: generation.sources.iter().map(name).collect(),
            first_own_file,
            roster: Roster::new(&generation, first_own_file),
            team_size: most.min(chosen.team_size.into()),
            unique_species: chosen.unique_species,
            variants: table.variants,
            generation,
            bot,
            seed,
        })
    }

    /// It does not matter which battles are in which tally.
    pub fn report(&self, tallies: impl IntoIterator<Item = Tally>) -> Report {
        let Tally { mut battles, coverage } = tallies.into_iter().fold(Tally::default(), Tally::merged);
        battles.sort_by_key(|battle| battle.number);
        let (rules, never_fired) = self.unfired_rules(&coverage);
        Report {
            generation: self.generation.number,
            title: self.generation.title.clone(),
            matches: battles.len() as u32,
            draws: battles.iter().filter(|battle| battle.outcome.winner.is_none()).count() as u32,
            seed: self.seed,
            bot: self.bot,
            team_size: self.team_size,
            variants: self.variants,
            win_rates: self.win_rates(&battles, &coverage),
            lengths: Lengths::of(&battles),
            rules,
            never_fired,
        }
    }

    fn dice(&self, purpose: &str, battle: u32) -> Dice {
        Dice::new(Seed::from_number(self.seed).derive(purpose, battle.into()), 0)
    }
}
