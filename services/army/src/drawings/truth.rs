//! What drawings are held against: a match's log, or a student's own maps, armies and orders.

use warren_engine::text::{Fault, Faults, Source};
use warren_engine::{Refusal, Upload};
use warren_judge::{IllegalOrder, Truth};
use warren_protocol::drawings::FileUse;
use warren_runtime::Projection;
use warren_tactics::files::{check_setup, read_army, read_map};
use warren_tactics::{Event, Setup, script};

use super::limits::{self, MAX_EVENTS, MAX_ORDERS};
use super::uses::{ARMIES, File, ORDERS};

/// A match that is within the limits.
pub(super) struct Played {
    pub truth: Truth,
    pub moments_allowed: usize,
    pub warnings: Vec<Fault>,
}

/// A match from its start. Of one that is too long to judge, only enough is kept to tell that.
pub(super) struct History {
    setup: Setup,
    events: Vec<Event>,
}

impl Projection for History {
    type Setup = Setup;
    type Event = Event;

    fn memory(&self) -> usize {
        size_of_val(&self.events[..])
    }

    fn new(setup: Setup) -> History {
        History { setup, events: Vec::new() }
    }

    fn apply(&mut self, event: &Event) {
        if self.events.len() <= MAX_EVENTS {
            self.events.push(event.clone());
        }
    }
}

impl History {
    pub fn played(self) -> Result<Played, Refusal> {
        let moments_allowed = limits::moments_allowed(&self.setup)?;
        limits::at_most(self.events.len(), MAX_EVENTS, "events")?;
        Ok(Played { truth: Truth::of_events(self.setup, &self.events), moments_allowed, warnings: Vec::new() })
    }
}

/// The match that the files make. Every fault of every file comes at once.
pub(super) fn of_files(files: &[File]) -> Result<Played, Refusal> {
    let maps = files.iter().filter_map(|file| match (file.used, &file.source) {
        (FileUse::Map { layer }, Ok(source)) => Some(Upload { source: source.clone(), layer }),
        _ => None,
    });
    let none = Source::new("", "");
    let text_of = |used| files.iter().find(|file| file.used == used)?.source.as_ref().ok();
    let [first, second, script] = [ARMIES[0], ARMIES[1], ORDERS].map(|used| text_of(used).unwrap_or(&none));

    let read = (read_map(&maps.collect::<Vec<_>>()), read_army(first), read_army(second), script::parse(script));
    let (setup, mut warnings, orders) = match read {
        (Ok(map), Ok(first), Ok(second), Ok(orders)) => {
            (Setup::new(map.0, [first.0, second.0]), [map.1, first.1, second.1].concat(), orders)
        }
        (map, first, second, orders) => {
            let mut faults = Faults::new();
            [map.err(), first.err(), second.err(), orders.err()].into_iter().flatten().for_each(|it| faults.append(it));
            return Err(faults.into());
        }
    };
    let moments_allowed = limits::moments_allowed(&setup)?;
    limits::at_most(orders.len(), MAX_ORDERS, "orders")?;
    warnings.extend(check_setup(&setup)?);
    let blame = |IllegalOrder { index, refusal }| {
        Faults::from(script.fault(orders.get(index).map_or(0, |order| order.line), refusal.message))
    };
    let truth = Truth::new(setup, orders.iter().map(|order| order.action).collect()).map_err(blame)?;
    Ok(Played { truth, moments_allowed, warnings })
}
