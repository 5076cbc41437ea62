//! One match in memory, from its first input to its result.

use serde_json::Value;

use super::{Player, Playout, Program, Terms, Turn, origin};
use crate::refusal::BROKEN_RULES;
use crate::{
    Command, Dice, Ending, Game, Input, Level, Match, Notice, Origin, Prompt, Record, RecordedPlayer, Refusal, Seat,
    Standings, Status, patch, rules, step, strict, to_json,
};

/// No game comes near this many inputs, so a match that reaches it would never end.
const MAX_INPUTS: u64 = 2_000_000;
/// A program that takes more actions than this in answer to one prompt is going round in circles.
const MAX_ACTIONS_A_TURN: u64 = 10_000;
/// One that has taken this many times the actions of any other player is to blame if the match does not end.
const STALLING_FACTOR: u64 = 10;

pub struct Table<G> {
    game: G,
    terms: Terms,
    /// The bots' own dice, apart from the match's.
    bot_dice: Dice,
    inputs: u64,
    /// By seat.
    actions: Vec<u64>,
    forfeits: Vec<(Seat, String)>,
    log: Option<(Origin, Vec<Command>)>,
}

/// Why a program's turn was cut short.
enum Stop {
    /// Its own fault.
    Forfeit(String),
    /// The game's.
    Broken(Refusal),
}

impl<G: Game> Table<G> {
    pub fn new(setup: G::Setup, seats: u8, terms: Terms) -> Result<Table<G>, Refusal> {
        Ok(Table {
            log: terms.record.then(|| (origin::<G>(&setup, seats, terms.seed), Vec::new())),
            game: G::new(setup, seats)?,
            terms,
            bot_dice: Dice::new(terms.seed.derive("bots", 0), 0),
            inputs: 0,
            actions: vec![0; seats.into()],
            forfeits: Vec::new(),
        })
    }

    pub fn play(mut self, players: &mut [Player<'_>]) -> Result<Playout, Refusal> {
        self.put(Input::Start, || Command::Start)?;
        let standings = loop {
            let (prompts, alarm) = match self.game.status() {
                Status::Over(standings) => break standings,
                Status::Playing { prompts, alarm } => (prompts, alarm),
            };
            if let Some(seat) = self.over_the_limit(players, &prompts) {
                let others = Seat::all(players.len() as u8).filter(|&other| other != seat);
                let (own, most) = (self.actions[seat.index()], others.map(|other| self.actions[other.index()]).max());
                if own > STALLING_FACTOR * most.unwrap_or(0) {
                    self.forfeit(seat, format!("it took {own} actions, far more than any other, and did not finish"))?;
                    continue;
                }
                self.note(|| Command::Notice(Notice::Closed));
                break Standings::ranked(Ending::Closed, players.iter().map(|_| ()));
            }
            if let Some(&prompt) = prompts.iter().find(|prompt| prompt.awaited) {
                self.ask(&mut players[prompt.seat.index()], prompt)?;
                continue;
            }
            let alarm = alarm.ok_or_else(|| BROKEN_RULES.with("cause", "the match waits for nothing"))?;
            for prompt in prompts {
                self.ask(&mut players[prompt.seat.index()], prompt)?;
            }
            if self.game.status().alarm() == Some(alarm) {
                self.put(Input::Alarm, || Command::Alarm { id: alarm.id })?;
            }
        };
        let record = self.log.map(|(origin, commands)| write::<G>(players, origin, commands)).transpose()?;
        Ok(Playout { standings, actions: self.actions.iter().sum(), forfeits: self.forfeits, record })
    }

    fn ask(&mut self, player: &mut Player<'_>, prompt: Prompt) -> Result<(), Refusal> {
        let (seat, outcome) = match player {
            Player::Bot(level) => return self.run_bot(*level, prompt),
            Player::Program(program) => (prompt.seat, self.run_program(*program, prompt)),
        };
        match outcome {
            Ok(()) => Ok(()),
            Err(Stop::Broken(refusal)) => Err(refusal),
            Err(Stop::Forfeit(reason)) => self.forfeit(seat, reason),
        }
    }

    fn forfeit(&mut self, seat: Seat, reason: String) -> Result<(), Refusal> {
        self.forfeits.push((seat, reason));
        self.put(Input::Leave(seat), || Command::Leave { seat })
    }

    /// A program that is due to act, and has used up [`Terms::max_actions`].
    fn over_the_limit(&self, players: &[Player<'_>], prompts: &[Prompt]) -> Option<Seat> {
        prompts.iter().map(|prompt| prompt.seat).find(|seat| {
            matches!(players[seat.index()], Player::Program(_)) && self.actions[seat.index()] >= self.terms.max_actions
        })
    }

    /// Carries out a bot's plan while its prompt stands.
    fn run_bot(&mut self, level: Level, prompt: Prompt) -> Result<(), Refusal> {
        let plan = G::plan(level, &self.game.view(prompt.seat.into()), prompt.seat, &mut self.bot_dice);
        if plan.is_empty() && prompt.awaited {
            return Err(BROKEN_RULES.with("cause", "an awaited bot had no plan"));
        }
        for action in plan {
            if self.standing(prompt).is_none() {
                break;
            }
            self.act(prompt, &action).map_err(|refusal| {
                BROKEN_RULES.with("cause", format!("the {level} bot tried {action:?}: {refusal}"))
            })?;
        }
        Ok(())
    }

    /// Asks a program until its prompt is answered; in real time, once.
    fn run_program(&mut self, program: &mut dyn Program, prompt: Prompt) -> Result<(), Stop> {
        let limit = self.actions[prompt.seat.index()] + MAX_ACTIONS_A_TURN;
        while self.standing(prompt).is_some_and(|now| now.awaited == prompt.awaited) {
            let (game, viewer) = (&self.game, prompt.seat.into());
            let query = |query: &Value| Ok(to_json(&game.query(viewer, strict::read(query)?)?));
            let view = patch::plain(&game.view(viewer));
            let turn = Turn { seat: prompt.seat, awaited: prompt.awaited, view, query: &query };
            let actions = program.act(&turn).map_err(Stop::Forfeit)?;
            if actions.is_empty() && prompt.awaited {
                return Err(Stop::Forfeit("it gave no action when the match was waiting for one".to_owned()));
            }
            for action in actions {
                if self.standing(prompt).is_none() {
                    break;
                }
                if self.actions[prompt.seat.index()] >= limit {
                    return Err(Stop::Forfeit(format!("it took {MAX_ACTIONS_A_TURN} actions in one turn")));
                }
                self.act_for_program(prompt, &action)?;
            }
            if !prompt.awaited {
                break;
            }
        }
        Ok(())
    }

    fn act_for_program(&mut self, prompt: Prompt, action: &Value) -> Result<(), Stop> {
        strict::read(action).and_then(|typed| self.act(prompt, &typed)).map_err(|refusal| {
            if refusal.is(BROKEN_RULES) {
                return Stop::Broken(refusal);
            }
            Stop::Forfeit(format!("its action {:.200} was refused: {refusal}", action.to_string()))
        })
    }

    /// The prompt as it is now, unless it has passed.
    fn standing(&self, prompt: Prompt) -> Option<Prompt> {
        self.game.status().prompt(prompt.seat).filter(|now| now.id == prompt.id)
    }

    fn act(&mut self, Prompt { seat, id, .. }: Prompt, action: &G::Action) -> Result<(), Refusal> {
        let logged = || Command::Act { seat, prompt: Some(id), action: patch::plain(action) };
        self.put(Input::Act(seat, action.clone()), logged)?;
        self.actions[seat.index()] += 1;
        Ok(())
    }

    /// A refused input is not counted, since the dice go by the count of those in the log.
    fn put(&mut self, input: Input<G::Action>, logged: impl FnOnce() -> Command) -> Result<(), Refusal> {
        if self.inputs >= MAX_INPUTS {
            return Err(BROKEN_RULES.with("cause", "the match does not end"));
        }
        step::decide(&mut self.game, input, &mut Dice::new(self.terms.seed, self.inputs + 1))?;
        self.inputs += 1;
        self.note(logged);
        Ok(())
    }

    fn note(&mut self, command: impl FnOnce() -> Command) {
        if let Some((_, commands)) = &mut self.log {
            commands.push(command());
        }
    }
}

fn write<G: Game>(players: &[Player<'_>], origin: Origin, commands: Vec<Command>) -> Result<Record, Refusal> {
    let mut played = Match::open(rules::<G>(), &origin)?;
    let entries = commands.into_iter().map(|command| played.decide(command)).collect::<Result<_, _>>()?;
    let players = players.iter().map(|player| match player {
        Player::Bot(level) => RecordedPlayer { name: None, bot: Some(*level) },
        Player::Program(program) => RecordedPlayer { name: Some(program.name()), bot: None },
    });
    Record::new(players.collect(), origin, entries)
}
