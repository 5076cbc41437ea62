//! The event that a report explains, and what it changed.

use warren_engine::Seat;

use super::Language;
use crate::{Armies, Deletion, Event, Position, Readings, Setup, TroopId};

/// An event, with what is needed to explain it once it has happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The event's number, from 1, as a request's `at` gives it.
    pub number: u64,
    pub event: Event,
    /// For a troop that is destroyed, if its tree was known.
    pub deletion: Option<Deletion>,
}

impl Change {
    /// `before` are the armies that the event has not yet been applied to.
    pub fn new(number: u64, event: Event, before: &Armies) -> Change {
        Change { number, deletion: before.deletion(&event), event }
    }

    /// One for each event of a match, from its first.
    pub fn all(setup: &Setup, events: &[Event]) -> Vec<Change> {
        let mut armies = Armies::new(setup);
        let change = |(number, event): (u64, &Event)| {
            let change = Change::new(number, event.clone(), &armies);
            armies.apply(event);
            change
        };
        (1..).zip(events).map(change).collect()
    }

    /// The event in a sentence, and the deletion in another.
    pub fn say(&self, language: Language) -> Vec<String> {
        let event = format!("{} {}: {}.", language.pick("Event", "Evento"), self.number, self.event.say(language));
        [event].into_iter().chain(self.deletion.map(|deletion| deletion.say(language))).collect()
    }

    /// The cells whose counters it changed.
    pub fn counters(&self, readings: Readings) -> &[Position] {
        match &self.event {
            Event::Moved(march) | Event::TakenBack(march) => march.counted(readings.visits),
            _ => &[],
        }
    }

    /// The node to look at: the troop that moved or was hit, a deleted troop's heir, or else the parent that it left.
    pub fn troop(&self) -> Option<(Seat, TroopId)> {
        match &self.event {
            Event::Moved(march) | Event::TakenBack(march) if !march.path.is_empty() => {
                Some((march.troop.seat, march.troop.id))
            }
            Event::Struck { target, .. } => Some((target.seat, target.id)),
            Event::Destroyed { troop } => self.deletion.and_then(|it| it.heir.or(it.parent)).map(|id| (troop.seat, id)),
            _ => None,
        }
    }
}
