//! The living troops: a search tree for each player.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use warren_engine::Seat;

use crate::structures::SearchTree;
use crate::structures::tree::NodeKey;
use crate::{Deletion, Event, Extent, Kind, MAX_EXTENT, MapError, Piece, Points, Position, Readings, Setup, TroopId};

/// A living troop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Troop {
    pub seat: Seat,
    pub id: TroopId,
    pub kind: Kind,
    pub at: Position,
    pub life: Points,
}

impl Troop {
    pub fn piece(&self) -> Piece {
        Piece { seat: self.seat, id: self.id, kind: self.kind, at: self.at }
    }
}

/// The half of a match that army follows.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Saved")]
pub struct Armies {
    readings: Readings,
    trees: [SearchTree<TroopId, Troop>; 2],
    extent: Extent,
    /// The node of the troop on each cell that has one.
    occupants: HashMap<Position, (Seat, NodeKey)>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    extent: Extent,
    readings: Readings,
    /// Each tree in pre-order, from which inserting rebuilds its shape.
    troops: Vec<Troop>,
}

impl Armies {
    pub fn new(setup: &Setup) -> Armies {
        let troops = Seat::all(2).zip(&setup.armies).flat_map(|(seat, army)| {
            army.troops.iter().map(move |recruit| {
                let life = recruit.kind.stats().full_life.into();
                Troop { seat, id: recruit.id, kind: recruit.kind, at: recruit.at(), life }
            })
        });
        Armies::from_troops(setup.map.extent(), setup.readings, troops.collect())
    }

    fn from_troops(extent: Extent, readings: Readings, troops: Vec<Troop>) -> Armies {
        let trees = [0, 1].map(|seat| SearchTree::with_capacity(troops.iter().filter(|it| it.seat.0 == seat).count()));
        let mut armies = Armies { readings, trees, extent, occupants: HashMap::new() };
        for troop in troops {
            if let Some(node) = armies.trees.get_mut(troop.seat.index()).and_then(|tree| tree.insert(troop.id, troop)) {
                armies.occupants.insert(troop.at, (troop.seat, node));
            }
        }
        armies
    }

    /// About how many bytes it takes: the nodes with their links, and the index.
    pub fn memory(&self) -> usize {
        256 * self.occupants.len()
    }

    /// An event that names no living troop changes nothing.
    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Moved(march) => self.relocate(&march.troop, march.end()),
            Event::TakenBack(march) => self.relocate(&march.troop, march.troop.at),
            Event::Struck { target, life_left, .. } => {
                if let Some((_, troop)) = self.find_mut(target) {
                    troop.life = troop.life.min(*life_left);
                }
            }
            Event::Destroyed { troop } => {
                let tree = self.trees.get_mut(troop.seat.index());
                if let Some(dead) = tree.and_then(|tree| tree.remove(troop.id, self.readings.deletion)) {
                    self.occupants.remove(&dead.at);
                }
            }
            _ => {}
        }
    }

    /// What an event that is yet to be applied will do to a tree, if it removes a node.
    pub fn deletion(&self, event: &Event) -> Option<Deletion> {
        let Event::Destroyed { troop } = event else { return None };
        Deletion::of(self.tree(troop.seat)?, troop.id, self.readings.deletion)
    }

    fn relocate(&mut self, piece: &Piece, to: Position) {
        if let Some((node, troop)) = self.find_mut(piece) {
            let from = std::mem::replace(&mut troop.at, to);
            self.occupants.remove(&from);
            self.occupants.insert(to, (piece.seat, node));
        }
    }

    fn find_mut(&mut self, piece: &Piece) -> Option<(NodeKey, &mut Troop)> {
        let tree = self.trees.get_mut(piece.seat.index())?;
        let node = tree.find(piece.id)?;
        Some((node, tree.get_mut(node)?))
    }

    pub fn tree(&self, seat: Seat) -> Option<&SearchTree<TroopId, Troop>> {
        self.trees.get(seat.index())
    }

    pub fn troop(&self, seat: Seat, id: TroopId) -> Option<&Troop> {
        let tree = self.tree(seat)?;
        tree.get(tree.find(id)?)
    }

    pub fn occupant(&self, at: Position) -> Option<&Troop> {
        let (seat, node) = *self.occupants.get(&at).filter(|_| self.extent.contains(at))?;
        self.tree(seat)?.get(node)
    }

    /// A seat's troops in pre-order.
    pub fn troops(&self, seat: Seat) -> impl Iterator<Item = &Troop> {
        self.tree(seat).into_iter().flat_map(SearchTree::pre_order).map(|node| node.value())
    }

    pub fn readings(&self) -> Readings {
        self.readings
    }
}

impl TryFrom<Saved> for Armies {
    type Error = MapError;

    fn try_from(Saved { extent, readings, troops }: Saved) -> Result<Armies, MapError> {
        match (extent.width(), extent.height()) {
            (width, height) if width.max(height) > MAX_EXTENT => Err(MapError::TooLarge { width, height }),
            _ => Ok(Armies::from_troops(extent, readings, troops)),
        }
    }
}

impl Serialize for Armies {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let troops = Seat::all(2).flat_map(|seat| self.troops(seat)).copied().collect();
        Saved { extent: self.extent, readings: self.readings, troops }.serialize(serializer)
    }
}
