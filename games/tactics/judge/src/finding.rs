//! Each thing that can be found wrong with a drawing, or left in doubt.

use warren_engine::dot::read;
use warren_tactics::{Kind, Position, Terrain, TroopId};

use crate::sketch::Value;
use crate::{Field, Mistake};

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    // Of a tree.
    OtherArmy,
    NotDeleted {
        troop: TroopId,
        order: usize,
    },
    MissingTroop(TroopId),
    ExtraTroop {
        node: usize,
        text: String,
    },
    TroopTwice(TroopId),
    Misplaced {
        troop: TroopId,
        parent: Option<TroopId>,
    },
    SecondParent {
        troop: TroopId,
        parent: TroopId,
    },
    SecondLink {
        troop: TroopId,
        parent: TroopId,
    },
    WrongField {
        troop: TroopId,
        field: Field,
        shown: Option<Value>,
        truth: Value,
    },
    WrongFullLife {
        troop: TroopId,
        shown: Value,
        truth: u32,
    },
    WrongKind {
        troop: TroopId,
        shown: Kind,
        truth: Kind,
    },
    // Of a tree or a matrix.
    AxesExchanged,
    // Of a matrix.
    Turned(Turn),
    LowestOnTop,
    Missing(Spot),
    Twice(Spot),
    ExtraCell(Position),
    /// A colour that is no terrain's shows none.
    WrongTerrain {
        at: Position,
        shown: Option<Terrain>,
        truth: Terrain,
    },
    WrongLevel {
        at: Position,
        shown: Value,
        truth: u32,
    },
    WrongCounter {
        at: Position,
        shown: Value,
        truth: u32,
    },
    Mislabelled(Position),
    // Of a matrix or the ring.
    MissingLink(Spot, Spot),
    NoLinkBack(Spot, Spot),
    ExtraLink(Spot, Spot),
    // Of the ring.
    ExtraLayer(i32),
    LayerLacks {
        layer: i32,
        terrain: Terrain,
    },
    RingOpen {
        last: i32,
        first: i32,
    },
    OneWay,
    Doubt(Doubt),
}

/// Something that could not be told.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    Unreadable(read::Error),
    Empty,
    Unrecognised,
    OtherMap,
    BothArmies,
    OnlyAPart,
    Stray { node: usize, text: String },
    UnknownNumber(Value),
    UnknownColours,
    Side { troop: TroopId, parent: TroopId },
    EmptyHeader(Spot),
    Shifted,
    Packed,
    NoArrows,
}

/// A node of a matrix or of the ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spot {
    Root,
    Column(i32),
    Row(i32),
    Cell(Position),
    Layer(i32),
}

/// What was done to the true picture to give the one that was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    UpsideDown,
    Mirrored,
    Clockwise,
    Anticlockwise,
    Half,
    Diagonal,
    OtherDiagonal,
}

impl Finding {
    pub fn mistake(&self) -> Mistake {
        match self {
            Finding::NotDeleted { .. } => Mistake::NotDeleted,
            Finding::MissingTroop(_) => Mistake::MissingTroop,
            Finding::OtherArmy | Finding::ExtraTroop { .. } | Finding::TroopTwice(_) => Mistake::ExtraTroop,
            Finding::Misplaced { .. } | Finding::SecondParent { .. } | Finding::SecondLink { .. } => {
                Mistake::MisplacedTroop
            }
            Finding::WrongField { field: Field::Life, .. } | Finding::WrongFullLife { .. } => Mistake::WrongLife,
            Finding::WrongField { field: Field::X | Field::Y, .. } | Finding::Mislabelled(_) => Mistake::WrongPosition,
            Finding::WrongField { .. } | Finding::WrongKind { .. } => Mistake::WrongFigures,
            Finding::AxesExchanged | Finding::Turned(_) => Mistake::Turned,
            Finding::Missing(Spot::Cell(_)) => Mistake::MissingNode,
            Finding::Twice(Spot::Cell(_)) | Finding::ExtraCell(_) => Mistake::ExtraNode,
            Finding::Missing(Spot::Layer(_)) | Finding::Twice(Spot::Layer(_)) => Mistake::WrongLayers,
            Finding::ExtraLayer(_) | Finding::LayerLacks { .. } => Mistake::WrongLayers,
            Finding::Missing(_) | Finding::Twice(_) => Mistake::WrongHeader,
            Finding::LowestOnTop | Finding::WrongTerrain { .. } | Finding::WrongLevel { .. } => Mistake::WrongTerrain,
            Finding::WrongCounter { .. } => Mistake::WrongCounter,
            Finding::MissingLink(..) => Mistake::MissingLink,
            Finding::NoLinkBack(..) | Finding::OneWay => Mistake::NoLinkBack,
            Finding::ExtraLink(..) => Mistake::ExtraLink,
            Finding::RingOpen { .. } => Mistake::RingOpen,
            Finding::Doubt(_) => Mistake::Doubt,
        }
    }

    /// How much of a structure of `size` nodes it spoils, in nodes.
    pub fn weight(&self, size: usize) -> f64 {
        match self {
            Finding::OtherArmy | Finding::LowestOnTop | Finding::Doubt(_) => 0.0,
            Finding::WrongField { .. } | Finding::WrongFullLife { .. } | Finding::WrongKind { .. } => 0.25,
            Finding::Misplaced { .. } | Finding::SecondParent { .. } | Finding::SecondLink { .. } => 0.5,
            Finding::MissingLink(..) | Finding::NoLinkBack(..) | Finding::ExtraLink(..) => 0.5,
            Finding::AxesExchanged | Finding::Turned(_) | Finding::OneWay | Finding::RingOpen { .. } => {
                size as f64 * 0.4
            }
            _ => 1.0,
        }
    }
}

impl From<Doubt> for Finding {
    fn from(doubt: Doubt) -> Finding {
        Finding::Doubt(doubt)
    }
}
