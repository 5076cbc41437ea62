//! The latest events, kept for players who ping instead of listening.

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Audience, Seat, Viewer};

use crate::Event;

/// Events are dropped by age and never by amount, or a player could tell how much is happening out of sight.
const KEPT_TICKS: u32 = 20;
const VIEWERS: usize = Seat::MAX as usize + 2;

/// An event, and the tick that it happened in or after.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Dispatch {
    /// When.
    pub tick: u32,
    /// What.
    pub event: Event,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct RecentEvents {
    latest: VecDeque<(Audience, Dispatch)>,
    /// For each of [`viewers`], how many of their dispatches are no longer kept.
    dropped: [u64; VIEWERS],
}

fn viewers() -> impl Iterator<Item = Viewer> {
    Viewer::live(Seat::MAX).chain([Viewer::Hindsight])
}

impl RecentEvents {
    pub fn record(&mut self, tick: u32, audience: Audience, event: &Event) {
        if !matches!(event, Event::Tick { .. }) {
            return self.latest.push_back((audience, Dispatch { tick, event: event.clone() }));
        }
        while let Some((told, _)) = self.latest.pop_front_if(|(_, old)| tick.saturating_sub(old.tick) >= KEPT_TICKS) {
            viewers().zip(&mut self.dropped).for_each(|(viewer, count)| *count += u64::from(told.includes(viewer)));
        }
    }

    /// How many of a viewer's dispatches have been dropped, and those that come after.
    pub fn read(&self, viewer: Viewer) -> (u64, impl Iterator<Item = &Dispatch> + Clone) {
        let dropped = viewers().zip(self.dropped).find(|&(other, _)| other == viewer).map_or(0, |(_, count)| count);
        (dropped, self.latest.iter().filter(move |(to, _)| to.includes(viewer)).map(|(_, dispatch)| dispatch))
    }
}
