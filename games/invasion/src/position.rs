//! Who holds what, and what follows from that alone. The rules, the queries and the bots all ask here.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use warren_engine::Seat;

use crate::board::Walk;
use crate::{Board, TerritoryId};

/// What stands on one territory.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Holding {
    /// Whose armies they are.
    pub owner: Seat,
    /// At least 1.
    pub armies: u32,
}

/// The holding of each territory, by its id. Empty until the territories are dealt.
#[derive(Clone, Debug, Default, PartialEq, JsonSchema)]
pub struct Holdings(#[schemars(with = "BTreeMap<String, Holding>")] pub Vec<Holding>);

// A map on the wire, so that a patch can change one holding.
impl Serialize for Holdings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().enumerate())
    }
}

impl<'de> Deserialize<'de> for Holdings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Holdings(BTreeMap::<u16, Holding>::deserialize(deserializer)?.into_values().collect()))
    }
}

/// Holdings on their board.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub board: &'a Board,
    pub holdings: &'a [Holding],
}

/// One player's share of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Strength {
    pub territories: u32,
    pub armies: u32,
}

impl Strength {
    /// The reinforcements for territories, before bonuses.
    pub fn levy(self) -> u32 {
        self.territories.div_ceil(3)
    }
}

impl<'a> Position<'a> {
    pub fn owner(self, id: TerritoryId) -> Option<Seat> {
        self.holdings.get(id.index()).map(|holding| holding.owner)
    }

    pub fn armies(self, id: TerritoryId) -> u32 {
        self.holdings.get(id.index()).map_or(0, |holding| holding.armies)
    }

    /// The armies that may leave: all but one.
    pub fn spare(self, id: TerritoryId) -> u32 {
        self.armies(id).saturating_sub(1)
    }

    pub fn held_by(self, seat: Seat) -> impl Iterator<Item = TerritoryId> + Clone + use<'a> {
        self.board.ids().filter(move |&id| self.owner(id) == Some(seat))
    }

    /// The neighbours that another player holds.
    pub fn enemies(self, id: TerritoryId) -> impl Iterator<Item = TerritoryId> + Clone + use<'a> {
        self.board.neighbours(id).iter().copied().filter(move |&other| self.owner(other) != self.owner(id))
    }

    /// The neighbours that the same player holds.
    pub fn friends(self, id: TerritoryId) -> impl Iterator<Item = TerritoryId> + use<'a> {
        self.board.neighbours(id).iter().copied().filter(move |&other| self.owner(other) == self.owner(id))
    }

    pub fn is_front(self, id: TerritoryId) -> bool {
        self.enemies(id).next().is_some()
    }

    pub fn has_front(self, seat: Seat) -> bool {
        self.held_by(seat).any(|id| self.is_front(id))
    }

    /// Whether no border leads from another player's territory into one of this player's.
    pub fn is_unassailable(self, seat: Seat) -> bool {
        self.board.ids().all(|from| self.enemies(from).all(|to| self.owner(to) != Some(seat)))
    }

    /// Every border that a player could attack across.
    pub fn attacks(self, seat: Seat) -> impl Iterator<Item = (TerritoryId, TerritoryId)> + use<'a> {
        let armed = self.held_by(seat).filter(move |&from| self.spare(from) > 0);
        armed.flat_map(move |from| self.enemies(from).map(move |to| (from, to)))
    }

    /// The ways from a territory through its owner's others.
    pub fn routes(self, from: TerritoryId) -> Walk {
        Walk::new(self.board.territories.len(), from, |id| self.friends(id))
    }

    pub fn strength(self, seat: Seat) -> Strength {
        self.holdings.iter().filter(|holding| holding.owner == seat).fold(Strength::default(), |sum, holding| {
            Strength { territories: sum.territories + 1, armies: sum.armies.saturating_add(holding.armies) }
        })
    }

    /// For each region, the player who holds all of it.
    pub fn rulers(self) -> Vec<Option<Seat>> {
        let mut rulers: Vec<Option<Option<Seat>>> = vec![None; self.board.regions.len()];
        for (territory, holding) in self.board.territories.iter().zip(self.holdings) {
            if let Some(ruler) = rulers.get_mut(territory.region) {
                *ruler = Some(ruler.unwrap_or(Some(holding.owner)).filter(|&seat| seat == holding.owner));
            }
        }
        rulers.into_iter().map(Option::flatten).collect()
    }

    /// What a player's regions pay, given the [`rulers`](Self::rulers).
    pub fn bonus(self, rulers: &[Option<Seat>], seat: Seat) -> u32 {
        self.board.regions.iter().zip(rulers).filter(|(_, ruler)| **ruler == Some(seat)).map(|(r, _)| r.bonus).sum()
    }
}
