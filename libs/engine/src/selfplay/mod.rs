//! Matches with no server, on virtual time, between the games' own bots and outside programs.

mod table;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::table::Table;
use crate::refusal::BROKEN_RULES;
use crate::{
    Command, Dice, Draft, Ending, Game, Input, Json, Level, Origin, Record, Refusal, Seat, Seed, Standings, step,
    to_json,
};

/// Who plays a seat.
pub enum Player<'a> {
    Bot(Level),
    Program(&'a mut dyn Program),
}

/// A player from outside the game, who is not trusted to answer or to keep the rules.
pub trait Program {
    /// What an exported match calls it.
    fn name(&self) -> String;

    /// Its actions, which are taken in order for as long as its prompt stands. The error says why it has none, and
    /// loses it the match.
    fn act(&mut self, turn: &Turn<'_>) -> Result<Vec<Value>, String>;
}

/// All that a [`Program`] may know when it is asked.
pub struct Turn<'a> {
    pub seat: Seat,
    /// If not, the game runs in real time: the program is asked once before each tick, and need not act.
    pub awaited: bool,
    pub view: Value,
    /// Answers one of the game's queries, as asked by this seat.
    pub query: &'a dyn Fn(&Value) -> Result<Json, Refusal>,
}

/// How one match is run.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub seed: Seed,
    /// Whether to keep the match's [`Record`].
    pub record: bool,
    /// Once a program has taken this many actions, it forfeits if it has been stalling, and otherwise the match is
    /// closed with no winner.
    pub max_actions: u64,
}

impl Terms {
    /// For the games' own bots, which always finish.
    pub fn for_bots(seed: Seed, record: bool) -> Terms {
        Terms { seed, record, max_actions: u64::MAX }
    }
}

/// The result of one match.
pub struct Playout {
    pub standings: Standings,
    pub actions: u64,
    /// The programs that were put out, each with the reason.
    pub forfeits: Vec<(Seat, String)>,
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

/// Plays one match between bots, with shipped content.
pub fn playout<G: Game>(options: G::Options, bots: &[Level], seed: Seed, record: bool) -> Result<Playout, Refusal> {
    let draft = Draft::new(options, G::INFO.check_seats(bots.len())?);
    play::<G>(draft, &mut Vec::from_iter(bots.iter().copied().map(Player::Bot)), Terms::for_bots(seed, record))
}

/// Plays one match. A program that fails resigns, but a bot that plans an illegal action, or none, is an error.
pub fn play<G: Game>(draft: Draft<G::Options>, players: &mut [Player<'_>], terms: Terms) -> Result<Playout, Refusal> {
    let seats = G::INFO.check_seats(players.len())?;
    let setup = G::prepare(Draft { seats, ..draft }, &mut Dice::new(terms.seed, 0))?.setup;
    Table::<G>::new(setup, seats, terms)?.play(players)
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
