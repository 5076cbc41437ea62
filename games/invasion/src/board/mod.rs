//! What stays the same for a whole match: territories, borders and regions.

mod chart;
mod halcyra;
mod kesmere;
pub(crate) mod layout;
mod ombrava;
mod reach;
mod shipped;

use std::collections::{BTreeSet, VecDeque};

pub use chart::Chart;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use shipped::ShippedBoard;

pub(crate) const MAX_TERRITORIES: usize = 1_000;
/// Counted in each direction.
pub(crate) const MAX_LINKS: usize = 20_000;
pub(crate) const MAX_BONUS: u32 = 1_000;
pub(crate) const MAX_NAME_CHARS: usize = 80;
pub(crate) const MAX_COORDINATE: i32 = 1_000_000;

/// A territory's index in its board's list, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct TerritoryId(pub u16);

impl TerritoryId {
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A place in a drawing; y grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Point {
    /// From the left.
    pub x: i32,
    /// From the top.
    pub y: i32,
}

/// A board on which some territory can reach every other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Board {
    /// Its title.
    pub name: String,
    /// Its regions, none of them empty.
    pub regions: Vec<Region>,
    /// Its territories, at most 1,000.
    pub territories: Vec<Territory>,
    /// The territories' shapes, if the board has any.
    pub chart: Option<Chart>,
}

/// A group of territories that pays a bonus to a player who holds it whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Region {
    /// What it is called.
    pub name: String,
    /// The armies that it adds to each turn's reinforcements.
    pub bonus: u32,
}

/// One place that armies stand on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Territory {
    /// What it is called.
    pub name: String,
    /// The index of its region.
    pub region: usize,
    /// Where its armies are drawn. A box of 92 by 58 around it is clear of the others' boxes.
    pub at: Point,
    /// Where armies can go from here. A border may be one-way.
    pub neighbours: Vec<TerritoryId>,
}

impl Board {
    pub(crate) fn ids(&self) -> impl Iterator<Item = TerritoryId> + Clone + use<> {
        (0..self.territories.len().min(MAX_TERRITORIES) as u16).map(TerritoryId)
    }

    pub(crate) fn territory(&self, id: TerritoryId) -> Option<&Territory> {
        self.territories.get(id.index())
    }

    pub(crate) fn neighbours(&self, id: TerritoryId) -> &[TerritoryId] {
        self.territory(id).map_or(&[], |territory| &territory.neighbours)
    }

    pub(crate) fn name_of(&self, id: TerritoryId) -> &str {
        self.territory(id).map_or("", |territory| &territory.name)
    }

    /// Each pair of territories that is linked either way, the lower id first.
    pub(crate) fn borders(&self) -> BTreeSet<(TerritoryId, TerritoryId)> {
        self.ids().flat_map(|a| self.neighbours(a).iter().map(move |&b| (a.min(b), a.max(b)))).collect()
    }

    /// Checks a board that did not come straight from the file reader, and gives the first thing wrong with it.
    pub(crate) fn check(&self) -> Result<(), &'static str> {
        let require = |holds: bool, cause| if holds { Ok(()) } else { Err(cause) };
        let (territories, count) = (&self.territories, self.territories.len());
        let names = territories.iter().map(|territory| &territory.name).chain(self.regions.iter().map(|r| &r.name));
        let links: usize = territories.iter().map(|territory| territory.neighbours.len()).sum();
        let used: BTreeSet<usize> = territories.iter().map(|territory| territory.region).collect();
        let near = |value: i32| (-MAX_COORDINATE..=MAX_COORDINATE).contains(&value);
        require(count <= MAX_TERRITORIES && links <= MAX_LINKS, "it is too large")?;
        require(names.chain([&self.name]).all(|name| name.chars().count() <= MAX_NAME_CHARS), "a name is too long")?;
        require(used.into_iter().eq(0..self.regions.len()), "a region is empty or missing")?;
        require(self.regions.iter().all(|region| region.bonus <= MAX_BONUS), "a bonus is too large")?;
        require(territories.iter().all(|t| near(t.at.x) && near(t.at.y)), "a territory lies too far out")?;
        require(
            self.ids().all(|id| self.neighbours(id).iter().all(|&to| to != id && to.index() < count)),
            "a border leads nowhere",
        )?;
        require(self.chart.as_ref().is_none_or(|chart| chart.fits(self)), "its chart does not fit it")?;
        require(self.sources().len() <= 1, "no territory can reach all the others")
    }
}

/// The shortest ways out of one territory.
pub(crate) struct Walk {
    /// For each territory reached, the one before it; none for the start.
    previous: Vec<Option<TerritoryId>>,
}

impl Walk {
    /// Walks breadth first. `next` gives only ids below `count`.
    pub fn new<I>(count: usize, start: TerritoryId, next: impl Fn(TerritoryId) -> I) -> Walk
    where
        I: Iterator<Item = TerritoryId>,
    {
        let mut previous = vec![None; count];
        let mut queue = VecDeque::from([start]);
        while let Some(here) = queue.pop_front() {
            for there in next(here) {
                if there != start && previous[there.index()].is_none() {
                    previous[there.index()] = Some(here);
                    queue.push_back(there);
                }
            }
        }
        Walk { previous }
    }

    /// The territory before `id` on the way to it.
    pub fn previous(&self, id: TerritoryId) -> Option<TerritoryId> {
        self.previous.get(id.index()).copied().flatten()
    }

    pub fn reaches(&self, id: TerritoryId) -> bool {
        self.previous(id).is_some()
    }

    /// Everywhere that it leads, without the start.
    pub fn ends(&self) -> impl Iterator<Item = TerritoryId> {
        (0..self.previous.len() as u16).map(TerritoryId).filter(|&id| self.reaches(id))
    }

    /// The way to `end`, with both its ends.
    pub fn path(&self, end: TerritoryId) -> Option<Vec<TerritoryId>> {
        let mut path: Vec<_> = std::iter::successors(Some(end), |&id| self.previous(id)).collect();
        path.reverse();
        self.reaches(end).then_some(path)
    }
}
