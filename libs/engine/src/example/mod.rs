//! Hunch: the smallest game that has dice, secrets, simultaneous choices and a clock.
//!
//! Each round everyone rolls a die in secret, and guesses the sum of all the dice. The nearest guesses score.

#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Audience, Dice, Draft, Ending, Game, Info, Input, Level, Prepared, Prompt, Refusal, Seat, Standings, Status, Step,
    Viewer, reasons,
};

reasons! {
    IMPOSSIBLE_SUM = "impossible-sum": "The dice add up to between {min} and {max}.";
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hunch {
    options: Options,
    round: u8,
    players: Vec<Player>,
    ending: Option<Ending>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub rounds: u8,
    pub clock_ms: u32,
}

impl Default for Options {
    fn default() -> Self {
        Options { rounds: 3, clock_ms: 10_000 }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Player {
    pub die: Option<u32>,
    pub guess: Option<u32>,
    pub ready: bool,
    pub score: i32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// May be changed until everyone is ready.
    Guess { sum: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    RoundBegan,
    Rolled { seat: Seat, die: u32 },
    Guessed { seat: Seat, sum: u32 },
    Ready { seat: Seat },
    Scored { sum: u32, nearest: Vec<Seat> },
    Left { seat: Seat },
    Ended { ending: Ending },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct View {
    pub round: u8,
    pub players: Vec<Player>,
}

impl Hunch {
    fn seats(&self) -> impl Iterator<Item = (Seat, &Player)> {
        (0..).map(Seat).zip(&self.players)
    }

    fn begin_round(step: &mut Step<'_, Self>) {
        step.emit(Event::RoundBegan);
        for seat in Seat::all(step.players.len() as u8) {
            let die = step.dice.roll(6);
            step.emit(Event::Rolled { seat, die });
        }
    }

    fn get_ready(step: &mut Step<'_, Self>, seat: Seat) {
        if !step.players[seat.index()].ready {
            step.emit(Event::Ready { seat });
        }
        if !step.players.iter().all(|player| player.ready) {
            return;
        }
        let sum: u32 = step.players.iter().filter_map(|player| player.die).sum();
        let miss = |player: &Player| player.guess.map(|guess| guess.abs_diff(sum));
        let least = step.players.iter().filter_map(miss).min();
        let nearest = step.seats().filter(|(_, player)| least.is_some() && miss(player) == least);
        step.emit(Event::Scored { sum, nearest: nearest.map(|(seat, _)| seat).collect() });
        if step.round < step.options.rounds {
            Hunch::begin_round(step);
        } else {
            step.emit(Event::Ended { ending: Ending::Goal });
        }
    }
}

impl Game for Hunch {
    const INFO: Info = Info {
        name: "hunch",
        title: "Hunch",
        rules_version: 1,
        min_seats: 2,
        max_seats: 4,
        real_time: false,
        reasons: ALL,
        reports: &[],
        formats: &[],
        calculator: None,
    };

    type Options = Options;
    type Facts = ();
    type Setup = Options;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Query = ();
    type Answer = ();

    fn facts() {}

    fn prepare(draft: Draft<Options>, _: &mut Dice) -> Result<Prepared<Options>, Refusal> {
        Ok(draft.options.into())
    }

    fn new(options: Options, seats: u8) -> Result<Self, Refusal> {
        Ok(Hunch { options, round: 0, players: vec![Player::default(); seats.into()], ending: None })
    }

    fn decide(step: &mut Step<'_, Self>, input: Input<Action>) -> Result<(), Refusal> {
        match input {
            Input::Start => Hunch::begin_round(step),
            Input::Act(seat, Action::Guess { sum }) => {
                let dice = step.players.len() as u32;
                if !(dice..=6 * dice).contains(&sum) {
                    return Err(IMPOSSIBLE_SUM.with("min", dice).with("max", 6 * dice));
                }
                step.emit(Event::Guessed { seat, sum });
                Hunch::get_ready(step, seat);
            }
            Input::TimeUp(seat) => Hunch::get_ready(step, seat),
            Input::Leave(seat) => {
                step.emit(Event::Left { seat });
                step.emit(Event::Ended { ending: Ending::Resignation });
            }
            Input::Alarm => return Err(crate::refusal::STALE_PROMPT.into()),
        }
        Ok(())
    }

    fn audience(&self, event: &Event) -> Audience {
        match event {
            Event::Rolled { seat, .. } | Event::Guessed { seat, .. } => Audience::only(*seat),
            Event::RoundBegan | Event::Ready { .. } | Event::Scored { .. } => Audience::EVERYONE,
            Event::Left { .. } | Event::Ended { .. } => Audience::EVERYONE,
        }
    }

    fn apply(&mut self, event: &Event) {
        match event {
            Event::RoundBegan => {
                self.round += 1;
                self.players
                    .iter_mut()
                    .for_each(|player| *player = Player { score: player.score, ..Player::default() });
            }
            Event::Rolled { seat, die } => self.players[seat.index()].die = Some(*die),
            Event::Guessed { seat, sum } => self.players[seat.index()].guess = Some(*sum),
            Event::Ready { seat } => self.players[seat.index()].ready = true,
            Event::Scored { nearest, .. } => nearest.iter().for_each(|seat| self.players[seat.index()].score += 1),
            Event::Left { seat } => self.players[seat.index()].score = -1,
            Event::Ended { ending } => self.ending = Some(*ending),
        }
    }

    fn status(&self) -> Status {
        match self.ending {
            Some(ending) => Status::Over(Standings::ranked(ending, self.players.iter().map(|player| player.score))),
            None => Status::asking(self.seats().map(|(seat, player)| match player.ready {
                true => Prompt::optional(seat, self.round.into()),
                false => Prompt::awaited(seat, self.round.into(), Some(self.options.clock_ms)),
            })),
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        let seen = |(seat, player): (Seat, &Player)| Player {
            die: player.die.filter(|_| viewer.knows(seat)),
            guess: player.guess.filter(|_| viewer.knows(seat)),
            ready: player.ready,
            score: player.score,
        };
        View { round: self.round, players: self.seats().map(seen).collect() }
    }

    fn query(&self, _: Viewer, (): ()) -> Result<(), Refusal> {
        Ok(())
    }

    fn plan(level: Level, view: &View, seat: Seat, dice: &mut Dice) -> Vec<Action> {
        let others = view.players.len() as u32 - 1;
        let own = view.players[seat.index()].die.unwrap_or(1);
        let sum = match level {
            Level::Random => (0..=others).map(|_| dice.roll(6)).sum(),
            Level::Casual => own + (0..others).map(|_| dice.roll(6)).sum::<u32>(),
            Level::Strong => own + 7 * others / 2,
        };
        vec![Action::Guess { sum }]
    }
}
