//! One zone, and one player's people in it.

use serde::{Deserialize, Serialize};
use warren_engine::Seat;

use crate::{Goods, Kind, March, Numbers, People};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Zone {
    pub deposits: Goods,
    /// Resources with no owner.
    pub loose: Goods,
    pub castle: bool,
    pub site: Site,
    /// In order of arrival, so the first holds the zone.
    pub camps: Vec<Camp>,
}

/// An unfinished castle.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Site {
    pub work: u32,
    /// How much of each resource has gone in.
    pub used: u32,
    pub busy: bool,
}

/// All that one player has in a zone.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Camp {
    pub seat: Seat,
    /// Everyone, those resting and those about to march included.
    pub people: People,
    /// Everything, what is about to be carried off included.
    pub stores: Goods,
    pub wounds: u32,
    /// Worker-ticks towards the next resources.
    pub mining: u32,
    /// Person-ticks towards the next birth.
    pub births: u32,
    /// At most one to each neighbour, the latest ordered last.
    pub marches: Vec<March>,
    pub resting: Vec<Rest>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Rest {
    pub people: People,
    pub until: u32,
}

impl Zone {
    pub fn camp(&self, seat: Seat) -> Option<&Camp> {
        self.camps.iter().find(|camp| camp.seat == seat)
    }

    pub fn camp_mut(&mut self, seat: Seat) -> Option<&mut Camp> {
        self.camps.iter_mut().find(|camp| camp.seat == seat)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        self.camps.iter().map(|camp| camp.seat)
    }

    /// The camp of a player who has the zone to themselves.
    pub fn lone(&self) -> Option<&Camp> {
        self.camps.first().filter(|_| self.camps.len() == 1)
    }

    /// The worker-ticks that go into mining in a tick.
    pub fn miners(&self) -> u32 {
        self.lone().filter(|_| self.castle && !self.deposits.is_empty()).map_or(0, |camp| camp.people.worker)
    }

    /// The person-ticks that go towards births in a tick.
    pub fn parents(&self, numbers: &Numbers) -> u32 {
        self.lone().map(|camp| camp.people.total()).filter(|&all| self.castle && all < numbers.crowd).unwrap_or(0)
    }
}

impl Camp {
    /// Those with no orders.
    pub fn staying(&self) -> People {
        self.people - self.marches.iter().map(|march| march.people).sum()
    }

    /// Those who can be given a move.
    pub fn ready(&self) -> People {
        self.staying() - self.resting.iter().map(|rest| rest.people).sum()
    }

    /// The stores that no march has packed.
    pub fn spare(&self) -> Goods {
        self.stores - self.marches.iter().map(|march| march.carry).sum()
    }

    pub fn order(&mut self, mut march: March) {
        if let Some(index) = self.marches.iter().position(|earlier| earlier.to == march.to) {
            let earlier = self.marches.remove(index);
            march.people += earlier.people;
            march.carry += earlier.carry;
        }
        self.marches.push(march);
    }

    /// Those who are ready are trained first; the others go on resting in their new trade.
    pub fn train(&mut self, kind: Kind, count: u32) {
        let retrain = |people: &mut People, count| {
            *people = *people - People::only(Kind::Commoner, count) + People::only(kind, count);
        };
        let mut tired = count.saturating_sub(self.ready().commoner);
        for rest in &mut self.resting {
            let here = tired.min(rest.people.commoner);
            retrain(&mut rest.people, here);
            tired -= here;
        }
        retrain(&mut self.people, count);
    }

    /// Within each kind the idle die first, then the resting, and those about to march last.
    pub fn bury(&mut self, dead: People) {
        self.people -= dead;
        let mut living = self.people;
        let marching = self.marches.iter_mut().map(|march| &mut march.people);
        for group in marching.chain(self.resting.iter_mut().map(|rest| &mut rest.people)) {
            *group = group.min(living);
            living -= *group;
        }
        self.marches.retain(|march| !march.people.is_empty());
        self.resting.retain(|rest| !rest.people.is_empty());
    }
}
