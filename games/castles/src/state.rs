//! The state of a match, and who may know what of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use warren_engine::{Audience, Ending, Seat};

use crate::recent_events::RecentEvents;
use crate::zone::{Camp, Zone};
use crate::{Event, Fate, Grid, Numbers, Setup, Sight, ZoneId};

/// A match of Castles.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Castles {
    pub(crate) tick_ms: u32,
    pub(crate) grid: Grid,
    pub(crate) numbers: Numbers,
    /// How many ticks have been played.
    pub(crate) tick: u32,
    pub(crate) zones: Vec<Zone>,
    pub(crate) players: Vec<Player>,
    #[serde(rename = "news")]
    pub(crate) recent: RecentEvents,
    pub(crate) ending: Option<Ending>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Player {
    pub out: Option<Out>,
    /// The zones that they have left, as they last saw them.
    pub memory: BTreeMap<ZoneId, Sight>,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Out {
    pub fate: Fate,
    /// How many were out before.
    pub after: u8,
}

/// A player's figures for the standings.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub built: u32,
    pub born: u32,
    pub trained: u32,
    pub mined: u32,
    pub dead: u32,
    pub battles_won: u32,
}

impl Castles {
    pub(crate) fn laid_out(setup: Setup) -> Castles {
        let Setup { tick_ms, grid, numbers, deposits, starts } = setup;
        let camp = |seat| Camp { seat, people: numbers.start_people, stores: numbers.start_goods, ..Camp::default() };
        let zones = grid.zones().zip(deposits).map(|(id, deposits)| {
            let starters = (0..).map(Seat).zip(&starts).filter(|&(_, &start)| start == id);
            Zone { deposits, camps: starters.map(|(seat, _)| camp(seat)).collect(), ..Zone::default() }
        });
        let (zones, players) = (zones.collect(), vec![Player::default(); starts.len()]);
        Castles { tick_ms, grid, numbers, tick: 0, zones, players, recent: RecentEvents::default(), ending: None }
    }

    /// A zone; one that is off the board is simply empty.
    pub(crate) fn zone(&self, id: ZoneId) -> &Zone {
        static NOWHERE: std::sync::LazyLock<Zone> = std::sync::LazyLock::new(Zone::default);
        self.zones.get(id.index()).unwrap_or_else(|| &NOWHERE)
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = (Seat, &Player)> + Clone {
        (0..).map(Seat).zip(&self.players)
    }

    /// The seats that are still in.
    pub(crate) fn playing(&self) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(|(_, player)| player.out.is_none()).map(|(seat, _)| seat)
    }

    pub(crate) fn camps_of(&self, seat: Seat) -> impl Iterator<Item = (ZoneId, &Zone, &Camp)> {
        self.grid.zones().zip(&self.zones).filter_map(move |(id, zone)| Some((id, zone, zone.camp(seat)?)))
    }

    /// The one table of who is told what.
    pub(crate) fn audience_of(&self, event: &Event) -> Audience {
        match *event {
            Event::Began | Event::Tick { .. } | Event::Out { .. } | Event::Ended { .. } => Audience::EVERYONE,
            Event::Ordered { seat, .. } | Event::TurnedBack { seat, .. } => Audience::only(seat),
            Event::Arrived { zone, seat, .. } => self.zone(zone).seats().chain([seat]).collect(),
            Event::Trained { zone, .. }
            | Event::Departed { zone, .. }
            | Event::Found { zone, .. }
            | Event::BuildingStarted { zone }
            | Event::BuildingProgressed { zone, .. }
            | Event::BuildingHalted { zone }
            | Event::CastleBuilt { zone }
            | Event::Mined { zone, .. }
            | Event::Exhausted { zone, .. }
            | Event::Born { zone, .. }
            | Event::BattleStarted { zone, .. }
            | Event::Fought { zone, .. }
            | Event::BattleLost { zone, .. }
            | Event::Looted { zone, .. }
            | Event::BattleWon { zone, .. }
            | Event::Vanished { zone, .. } => self.zone(zone).seats().collect(),
        }
    }
}
