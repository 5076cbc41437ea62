//! What an example expects, held against the battle and the events of the turn before.

use std::ops::RangeInclusive;

use warren_engine::Seat;

use crate::battle::{Battle, SEATS};
use crate::event::{Event, Failure};
use crate::generation::{Condition, EffectId, Generation, MoveId, SpeciesId, Staged, Text};
use crate::rules::Context;
use crate::trace::{Files, SIDES, tests, whose};

#[derive(Clone, Debug)]
pub enum Claim {
    Not(Box<Claim>),
    /// Any condition of the language.
    Holds(Condition),
    Figure(Seat, Measure, RangeInclusive<i32>),
    InField(Seat, SpeciesId),
    Did(Seat, Deed),
    /// With no seat, a draw.
    Won(Option<Seat>),
    /// A text of the generation's that contains this one was shown.
    Logged(Text),
}

#[derive(Clone, Copy, Debug)]
pub enum Measure {
    Hp,
    /// Of an effect that absorbs hits.
    HpOf(EffectId),
    Pp(MoveId),
    Stage(Staged),
    Lost,
    Regained,
    HitsTaken,
    CriticalHitsTaken,
}

#[derive(Clone, Copy, Debug)]
pub enum Deed {
    Used(MoveId),
    MovedFirst,
    /// In this way, or in any.
    Failed(Option<Failure>),
    KnockedOut,
    ForcedOut,
}

/// A battle after a step, and the events of that step.
pub struct Evidence<'a> {
    pub generation: &'a Generation,
    pub files: &'a Files,
    pub battle: &'a Battle,
    pub events: &'a [Event],
}

impl Evidence<'_> {
    /// Whether the claim is true, and in words what is.
    pub fn judge(&self, claim: &Claim) -> (bool, String) {
        match *claim {
            Claim::Not(ref claim) => {
                let (holds, actual) = self.judge(claim);
                (!holds, actual)
            }
            Claim::Holds(ref condition) => {
                let context = Context::new(self.generation, self.battle, SEATS[0]);
                let [own, foe] = SEATS.map(|seat| self.state(seat));
                (context.holds(condition), format!("{own}, and {foe} ({})", tests(self.files, context, condition)))
            }
            Claim::Figure(seat, measure, ref wanted) => {
                let (figure, actual) = self.measure(seat, measure);
                (figure.is_some_and(|figure| wanted.contains(&figure)), actual)
            }
            Claim::InField(seat, species) => {
                let actual = self.battle.active(seat).species;
                (actual == species, format!("{} is {}", SIDES[seat.index()], self.generation[actual].name))
            }
            Claim::Did(seat, deed) => self.did(seat, deed),
            Claim::Won(wanted) => match self.battle.outcome.map(|outcome| outcome.winner) {
                None => (false, "the battle goes on".to_owned()),
                Some(None) => (wanted.is_none(), "it is a draw".to_owned()),
                Some(Some(seat)) => (wanted == Some(seat), format!("{} won", SIDES[seat.index()])),
            },
            Claim::Logged(ref wanted) => {
                let texts: Vec<&str> = self.events.iter().filter_map(text).collect();
                let actual = if texts.is_empty() { "no text".to_owned() } else { format!("\"{}\"", texts.join(" ")) };
                (texts.iter().any(|text| text.contains(&**wanted)), format!("the log has {actual}"))
            }
        }
    }

    fn state(&self, seat: Seat) -> String {
        let effects = self.battle.touching(seat).map(|held| held.effect).chain(self.battle.active(seat).held_item());
        let effects = effects.map(|id| format!(", {}", self.generation[id].name));
        let (name, hp) = (whose(self.generation, self.battle, seat), self.battle.active(seat).hp);
        format!("{name} has {hp} HP{}", effects.collect::<String>())
    }

    fn measure(&self, seat: Seat, measure: Measure) -> (Option<i32>, String) {
        let (side, name) = (SIDES[seat.index()], whose(self.generation, self.battle, seat));
        let creature = self.battle.active(seat);
        let total = |count: &dyn Fn(&Event) -> Option<(Seat, u16)>| -> i32 {
            self.events.iter().filter_map(count).filter(|(of, _)| *of == seat).map(|(_, n)| i32::from(n)).sum()
        };
        let (figure, actual) = match measure {
            Measure::Hp => (creature.hp.into(), format!("{name} has {} of {} HP", creature.hp, creature.max_hp)),
            Measure::HpOf(id) => match self.battle.touching(seat).find(|held| held.effect == id).and_then(|it| it.hp) {
                Some(hp) => (hp.into(), format!("the {} of {name} has {hp} HP", self.generation[id].name)),
                None => return (None, format!("{name} has no {} with HP of its own", self.generation[id].name)),
            },
            Measure::Pp(id) => match creature.moves().find(|(_, slot)| slot.id == id) {
                Some((_, slot)) => (slot.pp.into(), format!("{name} has {} PP of it", slot.pp)),
                None => return (None, format!("{name} does not know {}", self.generation[id].name)),
            },
            Measure::Stage(stat) => {
                let stage = self.battle.side(seat).stage(stat);
                (stage.into(), format!("the stage of {name} is {stage:+}"))
            }
            Measure::Lost => {
                let lost = total(&|event| match *event {
                    Event::Hit { seat, amount, .. } | Event::Hurt { seat, amount, .. } => Some((seat, amount)),
                    _ => None,
                });
                (lost, format!("{side} lost {lost} HP"))
            }
            Measure::Regained => {
                let regained = total(&|event| match *event {
                    Event::Healed { seat, amount, .. } => Some((seat, amount)),
                    _ => None,
                });
                (regained, format!("{side} regained {regained} HP"))
            }
            Measure::HitsTaken | Measure::CriticalHitsTaken => {
                let counts = |critical| u16::from(critical || matches!(measure, Measure::HitsTaken));
                let hits = total(&|event| match *event {
                    Event::Hit { seat, critical, .. } | Event::Absorbed { seat, critical, .. } => {
                        Some((seat, counts(critical)))
                    }
                    _ => None,
                });
                (hits, format!("{side} took {hits}"))
            }
        };
        (Some(figure), actual)
    }

    fn did(&self, seat: Seat, deed: Deed) -> (bool, String) {
        let side = SIDES[seat.index()];
        let mut uses = self.events.iter().filter_map(|event| match event {
            Event::Used { seat, name, .. } => Some((*seat, &**name)),
            _ => None,
        });
        let used: Vec<&str> = uses.clone().filter(|(user, _)| *user == seat).map(|(_, name)| name).collect();
        let moves = format!("{side} used {}", if used.is_empty() { "no move".to_owned() } else { used.join(" and ") });
        match deed {
            Deed::Used(id) => (used.contains(&&*self.generation[id].name), moves),
            Deed::MovedFirst => match uses.next() {
                Some((first, _)) => (first == seat, format!("{} moved first", SIDES[first.index()])),
                None => (false, "no move was used".to_owned()),
            },
            Deed::Failed(wanted) => {
                let failure = self.events.iter().find_map(|event| match *event {
                    Event::Failed { seat: user, why } if user == seat => Some(why),
                    _ => None,
                });
                let outcome = match failure {
                    None if used.is_empty() => "",
                    None => ", which worked",
                    Some(Failure::Missed) => ", which missed",
                    Some(Failure::Blocked) => ", which was blocked",
                    Some(Failure::NoPp) => ", which had no PP",
                    Some(_) => ", which had no effect",
                };
                (failure.is_some_and(|why| wanted.is_none_or(|wanted| wanted == why)), moves + outcome)
            }
            Deed::ForcedOut => {
                let forced =
                    self.events.iter().any(|event| matches!(event, Event::ForcedOut { seat: of, .. } if *of == seat));
                (forced, format!("{side} was{} forced out", if forced { "" } else { " not" }))
            }
            Deed::KnockedOut => {
                let fallen = self.events.iter().find_map(|event| match event {
                    Event::KnockedOut { seat: of, creature } if *of == seat => Some(creature),
                    _ => None,
                });
                let actual = fallen.map(|creature| format!("{side}'s {creature} was knocked out"));
                (fallen.is_some(), actual.unwrap_or_else(|| self.state(seat)))
            }
        }
    }
}

fn text(event: &Event) -> Option<&str> {
    match event {
        Event::Began { text, .. } | Event::Lifted { text, .. } => text.as_deref(),
        Event::Blocked { text, .. } | Event::Said { text, .. } => Some(text),
        _ => None,
    }
}
