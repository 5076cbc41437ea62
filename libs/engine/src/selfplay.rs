//! Bots against bots, on virtual time.

use serde::{Deserialize, Serialize};

use crate::refusal::BROKEN_RULES;
use crate::{
    Command, Dice, Draft, Ending, Game, Input, Level, Match, Origin, Prompt, Record, RecordedPlayer, Refusal, Seed,
    Standings, Status, rules, step, to_json,
};

/// No game comes near this many inputs, so a match that reaches it would never end.
const MAX_INPUTS: u64 = 2_000_000;

/// The result of one match between bots.
pub struct Playout {
    pub standings: Standings,
    pub actions: u64,
    pub record: Option<Record>,
}

/// The totals of a series of matches.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Score {
    pub matches: u64,
    /// Matches that ended by the game's own goal.
    pub finished: u64,
    /// In the order of the bots, wherever they sat.
    pub wins: Vec<u64>,
    pub actions: u64,
}

/// Plays `matches` matches through `play`, and rotates the bots by one seat after each.
pub fn series<E>(
    bots: &[Level],
    matches: u64,
    seed: u64,
    mut play: impl FnMut(&[Level], Seed) -> Result<Playout, E>,
) -> Result<Score, E> {
    let mut score = Score { matches, wins: vec![0; bots.len()], ..Score::default() };
    let mut order: Vec<usize> = (0..bots.len()).collect();
    for number in 0..matches {
        let seated: Vec<Level> = order.iter().map(|&bot| bots[bot]).collect();
        let playout = play(&seated, Seed::from_number(seed).derive("match", number))?;
        for seat in playout.standings.winners() {
            score.wins[order[seat.index()]] += 1;
        }
        score.finished += u64::from(playout.standings.ending == Ending::Goal);
        score.actions += playout.actions;
        order.rotate_right(1);
    }
    Ok(score)
}

/// Plays one match. A bot that plans an illegal action, or none when it is awaited, is an error.
pub fn playout<G: Game>(options: G::Options, bots: &[Level], seed: Seed, record: bool) -> Result<Playout, Refusal> {
    let seats = G::INFO.check_seats(bots.len())?;
    let setup = G::prepare(Draft::new(options, seats), &mut Dice::new(seed, 0))?.setup;
    let origin = record.then(|| origin::<G>(&setup, seats, seed));
    let mut table = Table {
        game: G::new(setup, seats)?,
        seed,
        bot_dice: Dice::new(seed.derive("bots", 0), 0),
        inputs: 0,
        actions: 0,
        commands: record.then(Vec::new),
    };
    table.put(Input::Start, || Command::Start)?;
    let standings = loop {
        let (prompts, alarm) = match table.game.status() {
            Status::Over(standings) => break standings,
            Status::Playing { prompts, alarm } => (prompts, alarm),
        };
        if let Some(prompt) = prompts.iter().find(|prompt| prompt.awaited) {
            if table.run_bot(bots[prompt.seat.index()], *prompt)? == 0 {
                return Err(BROKEN_RULES.with("cause", "an awaited bot had no plan"));
            }
            continue;
        }
        let alarm = alarm.ok_or_else(|| BROKEN_RULES.with("cause", "the match waits for nothing"))?;
        for prompt in prompts {
            table.run_bot(bots[prompt.seat.index()], prompt)?;
        }
        if table.game.status().alarm() == Some(alarm) {
            table.put(Input::Alarm, || Command::Alarm { id: alarm.id })?;
        }
    };
    let record = origin.zip(table.commands).map(|(origin, commands)| write::<G>(bots, origin, commands)).transpose()?;
    Ok(Playout { standings, actions: table.actions, record })
}

/// Runs a finished match's inputs through its rules again, and counts them. For benchmarks.
pub type Rerun = Box<dyn Fn() -> Result<u64, Refusal>>;

pub(crate) fn rerun<G: Game>(seed: Seed) -> Result<Rerun, Refusal> {
    let bots = vec![Level::Random; G::INFO.min_seats.into()];
    let Record { origin, entries, .. } =
        playout::<G>(G::Options::default(), &bots, seed, true)?.record.ok_or(BROKEN_RULES)?;
    let start = G::new(serde_json::from_str(origin.setup.get())?, origin.seats)?;
    let mut inputs = Vec::new();
    for entry in entries {
        inputs.push(match entry.input {
            Command::Start => Input::Start,
            Command::Act { seat, action, .. } => Input::Act(seat, G::Action::deserialize(action)?),
            Command::Alarm { .. } => Input::Alarm,
            other => return Err(BROKEN_RULES.with("cause", format!("bots do not give {other:?}"))),
        });
    }
    Ok(Box::new(move || {
        let mut game = start.clone();
        for (number, input) in (1..).zip(&inputs) {
            step::decide(&mut game, input.clone(), &mut Dice::new(seed, number))?;
        }
        Ok(inputs.len() as u64)
    }))
}

pub(crate) fn origin<G: Game>(setup: &G::Setup, seats: u8, seed: Seed) -> Origin {
    Origin { game: G::INFO.name.to_owned(), rules_version: G::INFO.rules_version, seats, setup: to_json(setup), seed }
}

fn write<G: Game>(bots: &[Level], origin: Origin, commands: Vec<Command>) -> Result<Record, Refusal> {
    let mut played = Match::open(rules::<G>(), &origin)?;
    let entries = commands.into_iter().map(|command| played.decide(command)).collect::<Result<_, _>>()?;
    Record::new(bots.iter().map(|&level| RecordedPlayer { name: None, bot: Some(level) }).collect(), origin, entries)
}

struct Table<G> {
    game: G,
    seed: Seed,
    /// The bots' own dice, apart from the match's.
    bot_dice: Dice,
    inputs: u64,
    actions: u64,
    commands: Option<Vec<Command>>,
}

impl<G: Game> Table<G> {
    /// Carries out a bot's plan while its prompt stands, and counts the actions taken.
    fn run_bot(&mut self, level: Level, prompt: Prompt) -> Result<u64, Refusal> {
        let Prompt { seat, id, .. } = prompt;
        let before = self.actions;
        for action in G::plan(level, &self.game.view(seat.into()), seat, &mut self.bot_dice) {
            if self.game.status().prompt(seat).is_none_or(|now| now.id != id) {
                break;
            }
            let logged = || Command::Act { seat, prompt: Some(id), action: crate::patch::plain(&action) };
            self.put(Input::Act(seat, action.clone()), logged).map_err(|refusal| {
                BROKEN_RULES.with("cause", format!("the {level} bot tried {action:?}: {refusal}"))
            })?;
            self.actions += 1;
        }
        Ok(self.actions - before)
    }

    fn put(&mut self, input: Input<G::Action>, logged: impl FnOnce() -> Command) -> Result<(), Refusal> {
        self.inputs += 1;
        if self.inputs > MAX_INPUTS {
            return Err(BROKEN_RULES.with("cause", "the match does not end"));
        }
        step::decide(&mut self.game, input, &mut Dice::new(self.seed, self.inputs))?;
        if let Some(commands) = &mut self.commands {
            commands.push(logged());
        }
        Ok(())
    }
}
