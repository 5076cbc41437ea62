//! The rules of a battle. They know triggers and primitive actions, and name no move, ability, status or weather.

mod actions;
mod context;
mod damage;
mod effects;
mod entries;
mod hits;
mod hooks;
mod moves;
mod observer;
mod switches;
mod turn;

pub use context::Context;
pub use damage::{Forecast, LEAST_LUCK};
pub use observer::{Die, Observer, Purpose};
pub use turn::{IDLE_TURNS, MAX_TURNS};
use warren_engine::{Dice, Seat};

use crate::battle::{Battle, Place};
use crate::event::Event;
use crate::generation::{EffectId, Generation, Text};
use crate::ratio::Ratio;

/// Rules and actions that one turn may run; the rest are passed over.
pub const MAX_STEPS: u32 = 500;
/// How far triggers may set off triggers.
pub const MAX_DEPTH: u8 = 3;

/// Works turns out on its own copy of a battle: the real one for the referee, a guessed one for a bot.
pub struct Resolver<'a> {
    generation: &'a Generation,
    dice: &'a mut Dice,
    observer: Option<&'a dyn Observer>,
    pub battle: Battle,
    /// What has happened so far.
    pub events: Vec<Event>,
    /// The event that names the ability or item at work. It is emitted just before the first thing that it does.
    announcement: Option<Event>,
    /// Effects for which the present turn does not count.
    fresh: Vec<(Place, EffectId)>,
    /// The move that has just taken its target's last HP.
    fatal: Option<context::MoveUse>,
    /// Who leaves the field once the move in play is over.
    departure: Option<switches::Departure>,
    /// Whether the turn's actions are over.
    closing: bool,
    steps: u32,
    depth: u8,
}

impl<'a> Resolver<'a> {
    pub fn new(generation: &'a Generation, battle: Battle, dice: &'a mut Dice) -> Resolver<'a> {
        let (events, fresh) = (Vec::with_capacity(16), Vec::new());
        Resolver {
            generation,
            dice,
            observer: None,
            battle,
            events,
            announcement: None,
            departure: None,
            fresh,
            fatal: None,
            closing: false,
            steps: 0,
            depth: 0,
        }
    }

    #[must_use]
    pub fn observed_by(self, observer: &'a dyn Observer) -> Resolver<'a> {
        Resolver { observer: Some(observer), ..self }
    }

    pub fn context(&self, seat: Seat) -> Context<'_> {
        Context { observer: self.observer, ..Context::new(self.generation, &self.battle, seat) }
    }

    fn emit(&mut self, event: Event) {
        self.announce_origin();
        self.record(event);
    }

    fn announce_origin(&mut self) {
        if let Some(announcement) = self.announcement.take() {
            self.record(announcement);
        }
    }

    fn record(&mut self, event: Event) {
        self.battle.apply(self.generation, &event);
        if let Some(observer) = self.observer {
            observer.event(&event);
        }
        self.events.push(event);
    }

    fn name(&self, seat: Seat) -> Text {
        self.member_name(seat, self.battle.side(seat).active)
    }

    fn member_name(&self, seat: Seat, member: u8) -> Text {
        let creature = self.battle.side(seat).team.get(usize::from(member));
        creature.map(|creature| self.generation[creature.species].name.clone()).unwrap_or_default()
    }

    /// Every die of a battle is rolled here. One of a single side is not.
    fn roll(&mut self, purpose: Purpose, seat: Seat, sides: u32) -> u32 {
        let Some(observer) = self.observer.filter(|_| sides > 1) else { return self.dice.roll(sides) };
        let die = Die { purpose, seat, sides };
        let face = observer.face(die).map_or_else(|| self.dice.roll(sides), |face| face.clamp(1, sides));
        observer.rolled(die, face);
        face
    }

    fn roll_chance(&mut self, purpose: fn(Ratio) -> Purpose, seat: Seat, chance: Ratio) -> bool {
        let (faces, sides) = chance.odds();
        faces >= sides.into() || (faces > 0 && u64::from(self.roll(purpose(chance), seat, sides)) <= faces)
    }

    fn roll_between(&mut self, purpose: Purpose, seat: Seat, least: u8, most: u8) -> u8 {
        least + (self.roll(purpose, seat, u32::from(most - least) + 1) - 1) as u8
    }

    fn pick<'t, T>(&mut self, seat: Seat, things: &'t [T]) -> Option<&'t T> {
        things.get(self.roll(Purpose::Pick, seat, things.len() as u32) as usize - 1)
    }

    fn is_over(&self) -> bool {
        self.battle.outcome.is_some()
    }

    fn is_able(&self, seat: Seat) -> bool {
        self.battle.active(seat).hp > 0
    }
}
