//! Creatures: battles between two trainers, whose creatures, moves and effects are all written in a small language.
//!
//! `language` compiles a file into a `generation`; `rules` play turns on a `battle` by reading it; what happens is an
//! [`Event`]. The shipped generations are in the folder `generations`, beside `src`.

pub mod balance;
mod battle;
mod bots;
mod calculator;
mod dex;
mod event;
mod examples;
mod files;
mod generation;
mod language;
mod phase;
mod preview;
mod ratio;
pub mod refusals;
mod reports;
mod review;
mod rules;
mod setup;
mod showdown;
mod team;
mod team_file;
mod terminal;
#[cfg(test)]
mod tests;
mod trace;
mod view;

use battle::{Battle, SEATS, Side, foe};
pub use battle::{Choice, Outcome, Place};
pub use dex::{AbilityCard, Dex, Facts, ItemCard, MoveCard, SpeciesCard, TypeTag};
pub use event::{Event, Failure};
pub use generation::{Aim, Category, Edition, EffectKind, Gender, Hits, Stat};
pub use phase::Phase;
use refusals::{CANNOT_SWITCH, LOCKED_IN, NO_SUCH_MOVE, SEND_IN_FIRST, TRAPPED};
pub use rules::Forecast;
use rules::Resolver;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use setup::{Options, Setup, Variants};
pub use team::{Member, Team};
pub use view::{CreatureView, EffectView, MoveView, SideView, View};
use warren_engine::refusal::STALE_PROMPT;
use warren_engine::review::Reviewer;
use warren_engine::{
    Audience, Dice, Dot, Draft, Ending, Game, Info, Input, Level, Prepared, Prompt, Refusal, ReportRequest, Seat,
    Standings, Status, Step, Viewer,
};
use warren_kit::{Package, web_files};

/// The game's entry in a catalog.
pub static PACKAGE: Package = Package::new::<Creatures>().with_web(web_files!()).with_terminal(terminal::TERMINAL);

/// One battle, and the generation that it began with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Creatures {
    generation: Edition,
    clock_ms: Option<u32>,
    battle: Battle,
}

/// A question about a match.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Query {
    /// The catalogue of the generation being played.
    Dex,
    /// What the asker may choose now: nothing if they are not asked, or have no seat.
    Choices,
}

/// The answer to the query of the same name.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Answer {
    /// Each is an action.
    Choices { choices: Vec<Choice> },
    /// It has no `type`.
    #[serde(untagged)]
    Dex(Dex),
}

impl Creatures {
    fn choices(&self, seat: Seat) -> Vec<Choice> {
        self.battle.choices(&self.generation, seat)
    }

    /// Why a choice is not among a seat's choices.
    fn refusal(&self, seat: Seat, choice: Choice) -> Refusal {
        let (side, generation) = (self.battle.side(seat), &*self.generation);
        let name = &generation[side.active().species].name;
        let locked = self.battle.locked_move(generation, seat).and_then(|slot| side.active().slot(slot));
        match (choice, locked) {
            (Choice::Move { .. }, _) if self.battle.phase != Phase::Turn => SEND_IN_FIRST.into(),
            (Choice::Move { slot }, Some(only)) if side.active().slot(slot).is_some() => {
                LOCKED_IN.with("creature", name).with("move", &generation[only.id].name)
            }
            (Choice::Move { .. }, _) => NO_SUCH_MOVE.with("creature", name),
            (Choice::Switch { member }, _) if side.bench().any(|able| able == member) => TRAPPED.with("creature", name),
            (Choice::Switch { .. }, _) => CANNOT_SWITCH.into(),
        }
    }

    fn choose(step: &mut Step<'_, Self>, seat: Seat, choice: Choice) -> Result<(), Refusal> {
        if !step.choices(seat).contains(&choice) {
            return Err(step.refusal(seat, choice));
        }
        let first_time = !step.battle.side(seat).ready;
        step.emit(Event::Chose { seat, choice });
        if first_time {
            step.emit(Event::Ready { seat });
        }
        if step.battle.asked().all(|seat| step.battle.side(seat).ready) {
            Creatures::resolve(step, |resolver| resolver.resolve());
        }
        Ok(())
    }

    fn resolve(step: &mut Step<'_, Self>, work: impl FnOnce(&mut Resolver<'_>)) {
        let (game, dice) = step.parts();
        let mut resolver = Resolver::new(&game.generation, game.battle.clone(), dice);
        work(&mut resolver);
        resolver.events.into_iter().for_each(|event| step.emit(event));
    }

    fn standings(&self, outcome: Outcome) -> Standings {
        let each = |figure: fn(&Side) -> u32| self.battle.sides.each_ref().map(figure);
        let [first, second] = each(Side::knocked_out);
        Standings::ranked(outcome.ending, SEATS.map(|seat| outcome.winner == Some(seat)))
            .with_stat("turns", self.battle.turn)
            .with_seat_stat("knock-outs", [second, first])
            .with_seat_stat("damage-dealt", each(|side| side.tally.damage))
            .with_seat_stat("biggest-hit", each(|side| side.tally.biggest_hit.into()))
            .with_seat_stat("super-effective-hits", each(|side| side.tally.super_effective))
            .with_seat_stat("switches", each(|side| side.tally.switches))
    }
}

impl Game for Creatures {
    const INFO: Info = Info {
        name: "creatures",
        title: "Creatures",
        rules_version: 3,
        min_seats: 2,
        max_seats: 2,
        real_time: false,
        reasons: refusals::ALL,
        reports: reports::REPORTS,
        formats: files::FORMATS,
        calculator: Some(calculator::CALCULATOR),
    };

    const SLOTS: &'static [&'static str] = &[setup::GENERATION_SLOT];
    const PICKS: bool = true;
    const REVIEWER: Option<Reviewer<Self>> = Some(review::REVIEWER);

    type Options = Options;
    type Facts = Facts;
    type Setup = Setup;
    type Action = Choice;
    type Event = Event;
    type View = View;
    type Query = Query;
    type Answer = Answer;

    fn facts() -> Facts {
        let generations = Edition::shipped().unwrap_or_default().iter().map(|edition| Dex::new(edition)).collect();
        let [_, tutorial, ..] = generation::SHIPPED;
        Facts { generations, example: tutorial.to_owned() }
    }

    fn untimed_options() -> Options {
        Options { turn_seconds: 0, ..Options::default() }
    }

    fn prepare(draft: Draft<Options>, dice: &mut Dice) -> Result<Prepared<Setup>, Refusal> {
        let setup = Setup::prepare(&draft, dice)?;
        let changed = [
            ("turn_seconds", !draft.by_the_day && setup.turn_seconds != draft.options.turn_seconds),
            ("unique_species", draft.rated && !draft.options.unique_species),
        ];
        Ok(Prepared::from(setup).overriding(changed))
    }

    fn new(setup: Setup, seats: u8) -> Result<Self, Refusal> {
        Self::INFO.check_seats(seats.into())?;
        let battle = setup.battle()?;
        let clock_ms = (setup.turn_seconds > 0).then(|| setup.turn_seconds * 1000);
        Ok(Creatures { generation: setup.generation, clock_ms, battle })
    }

    fn decide(step: &mut Step<'_, Self>, input: Input<Choice>) -> Result<(), Refusal> {
        match input {
            Input::Start => Creatures::resolve(step, |resolver| resolver.open()),
            Input::Act(seat, choice) => Creatures::choose(step, seat, choice)?,
            Input::TimeUp(seat) => Creatures::choose(step, seat, step.battle.default_choice(&step.generation, seat))?,
            Input::Leave(seat) => step.emit(Event::Ended { ending: Ending::Resignation, winner: Some(foe(seat)) }),
            Input::Alarm => return Err(STALE_PROMPT.into()),
        }
        Ok(())
    }

    fn audience(&self, event: &Event) -> Audience {
        event.audience()
    }

    fn apply(&mut self, event: &Event) {
        self.battle.apply(&self.generation, event);
    }

    fn status(&self) -> Status {
        let prompt = |seat| match self.battle.side(seat).ready {
            true => Prompt::optional(seat, self.battle.prompt_id()),
            false => Prompt::awaited(seat, self.battle.prompt_id(), self.clock_ms),
        };
        match self.battle.outcome {
            Some(outcome) => Status::Over(self.standings(outcome)),
            None => Status::asking(self.battle.asked().map(prompt)),
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
    }

    fn query(&self, viewer: Viewer, query: Query) -> Result<Answer, Refusal> {
        Ok(match query {
            Query::Dex => Answer::Dex(Dex::new(&self.generation)),
            Query::Choices => {
                Answer::Choices { choices: viewer.seat().map_or_else(Vec::new, |seat| self.choices(seat)) }
            }
        })
    }

    fn report(&self, viewer: Viewer, request: &ReportRequest) -> Result<Dot, Refusal> {
        reports::draw(self, viewer, request)
    }

    fn plan(level: Level, view: &View, seat: Seat, dice: &mut Dice) -> Vec<Choice> {
        bots::choose(level, view, seat, dice).into_iter().collect()
    }

    fn sample(&self, seat: Seat, dice: &mut Dice) -> Option<Choice> {
        dice.pick(&self.choices(seat)).copied()
    }
}
