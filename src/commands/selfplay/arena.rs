//! Playing the matches of a schedule, on one thread or several.

use anyhow::Context;
use warren_cli::bad_input;
use warren_engine::selfplay::{Player, Terms};
use warren_engine::{Dice, Draft, Level, Rules, Seat, Seed};

use super::Args;
use super::entrant::{Entrant, Kind};
use super::process::{Launcher, Process};
use super::program::{ExecBot, Start};
use super::results::Tally;
use super::schedule::Schedule;
use crate::commands::table_flags::Table;

/// What all the threads share.
pub struct Arena<'a> {
    pub args: &'a Args,
    pub rules: &'static dyn Rules,
    pub entrants: &'a [Entrant],
    pub schedule: Schedule,
    pub table: Table,
    pub launcher: Launcher,
}

/// One thread, with its own process for each program.
pub struct Worker<'a> {
    arena: &'a Arena<'a>,
    /// One for each entrant.
    players: Vec<Instance<'a>>,
    tally: Tally,
}

enum Instance<'a> {
    Bot(Level),
    Program(Box<ExecBot<'a>>),
}

impl Arena<'_> {
    /// Has the game set up the first match, to tell what is wrong or odd before anyone plays.
    pub fn check(&self) -> anyhow::Result<()> {
        let (picks, entrants) = (self.table.picks.len(), self.entrants.len());
        if picks > 1 && picks != entrants {
            return Err(bad_input(format!(
                "there are {picks} teams for {entrants} bots: give one for each, or one for all"
            )));
        }
        let prepared = self.rules.prepare(self.draft(&self.schedule.seating(0)), &mut Dice::new(self.seed(0), 0))?;
        prepared.warnings.iter().for_each(|warning| eprintln!("{}\n", warning.as_warning()));
        Ok(())
    }

    pub fn worker(&self) -> Worker<'_> {
        let players = self.entrants.iter().zip(1..).map(|(Entrant { kind, .. }, number)| match kind {
            Kind::Bot(level) => Instance::Bot(*level),
            Kind::Program(command) => Instance::Program(Box::new(ExecBot::new(
                number,
                command,
                self.rules,
                &self.launcher,
                self.args.timeout,
            ))),
        });
        Worker { arena: self, players: players.collect(), tally: Tally::new(self.entrants.len(), self.schedule.seats) }
    }

    fn seed(&self, index: u64) -> Seed {
        Seed::from_number(self.args.seed).derive("match", index)
    }

    /// Files stay with their seats, and a pick goes with its entrant.
    fn draft(&self, seating: &[usize]) -> Draft<serde_json::Value> {
        let Table { options, content, picks } = &self.table;
        let pick = |(seat, &entrant): (u8, &usize)| Some((Seat(seat), picks.get(entrant).or(picks.first())?.clone()));
        let picks = (0..).zip(seating).filter_map(pick).collect();
        Draft { content: content.clone(), picks, ..Draft::new(options.clone(), seating.len() as u8) }
    }
}

impl Worker<'_> {
    /// Plays the match that has this index in the schedule.
    pub fn play(&mut self, index: u64) -> anyhow::Result<()> {
        let Arena { args, rules, schedule, .. } = self.arena;
        let (number, seating, seed) = (index + 1, schedule.seating(index), self.arena.seed(index));
        let mut bench: Vec<Option<&mut Instance<'_>>> = self.players.iter_mut().map(Some).collect();
        let mut players = Vec::new();
        for (seat, instance) in (0..).zip(seating.iter().filter_map(|&entrant| bench[entrant].take())) {
            players.push(match instance {
                Instance::Bot(level) => Player::Bot(*level),
                Instance::Program(program) => {
                    let seed = Dice::new(seed.derive("programs", seat.into()), 0).roll(u32::MAX);
                    program.begin(Start { game: rules.info().name, number, seat, seats: seating.len(), seed })?;
                    Player::Program(program.as_mut())
                }
            });
        }
        let terms = Terms { seed, record: args.export.is_some(), max_actions: args.max_actions.get() };
        let playout = rules.play(self.arena.draft(&seating), &mut players, terms)?;
        for &entrant in &seating {
            if let Instance::Program(program) = &mut self.players[entrant] {
                program.end(&playout.standings);
            }
        }
        if let Some((folder, record)) = args.export.as_ref().zip(playout.record.as_ref()) {
            let path = folder.join(format!("{}-{number:04}.json", rules.info().name));
            let written = std::fs::write(&path, serde_json::to_vec(record)?);
            written.with_context(|| format!("cannot write {}", path.display()))?;
        }
        self.tally.add(number, &seating, playout);
        Ok(())
    }

    /// Its results, and the programs that are still running.
    pub fn finish(self) -> (Tally, Vec<Process>) {
        let process = |instance| if let Instance::Program(program) = instance { program.into_process() } else { None };
        (self.tally, self.players.into_iter().filter_map(process).collect())
    }
}
