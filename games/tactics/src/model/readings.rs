//! The gaps in the course's specification, and the ways of reading each.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Position;

/// How a match reads what the specification leaves open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Readings {
    pub bonus: BonusOf,
    pub rounding: Rounding,
    pub directions: Directions,
    pub visits: Visits,
    pub deletion: Heir,
    /// Left out when it is `around`.
    #[serde(skip_serializing_if = "Reach::is_around")]
    pub range: Reach,
}

/// Whose cell gives a strike its bonus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum BonusOf {
    #[default]
    Striker,
    Target,
}

/// How damage becomes a whole number, which is at least 1. To the nearest, a half goes up. `exact` keeps six decimals
/// instead, so that life has fractions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Rounding {
    #[default]
    Down,
    Nearest,
    Up,
    Exact,
}

/// Which cells are one step apart, for moving and for range alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Directions {
    #[default]
    Four,
    Eight,
}

/// Which cells a move counts a visit to: the one where it stops, or also those that it passes through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Visits {
    #[default]
    Stopping,
    Passing,
}

/// Which node takes the place of a deleted one that has two children.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Heir {
    #[default]
    Successor,
    Predecessor,
}

/// Which cells within its range a troop can strike: all around it, or only those in its own row or column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    #[default]
    Around,
    Straight,
}

impl Readings {
    /// Whether a troop with this range can strike from one cell at another.
    pub fn in_range(self, from: Position, to: Position, range: u32) -> bool {
        self.directions.distance(from, to) <= range && self.range.allows(from, to)
    }

    /// The cells in range of `centre`, itself included, by y, then x.
    pub(crate) fn within(self, centre: Position, range: u32) -> impl Iterator<Item = Position> {
        self.directions.within(centre, range).filter(move |&at| self.range.allows(centre, at))
    }
}

impl Reach {
    fn is_around(&self) -> bool {
        *self == Reach::Around
    }

    fn allows(self, from: Position, to: Position) -> bool {
        self.is_around() || from.x == to.x || from.y == to.y
    }
}

impl BonusOf {
    pub(crate) fn pick<T>(self, strikers: T, targets: T) -> T {
        if self == BonusOf::Striker { strikers } else { targets }
    }
}

impl Directions {
    /// The steps, in the order that paths prefer them.
    pub fn steps(self) -> &'static [(i32, i32)] {
        match self {
            Directions::Four => &[(1, 0), (-1, 0), (0, 1), (0, -1)],
            Directions::Eight => &[(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)],
        }
    }

    /// Steps between two cells as the crow flies.
    pub fn distance(self, a: Position, b: Position) -> u32 {
        let (dx, dy) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
        match self {
            Directions::Four => dx.saturating_add(dy),
            Directions::Eight => dx.max(dy),
        }
    }

    /// The cells at most `range` from `centre`, itself included, by y, then x.
    fn within(self, centre: Position, range: u32) -> impl Iterator<Item = Position> {
        let range = range as i32;
        (-range..=range).flat_map(move |dy| {
            let span = if self == Directions::Four { range - dy.abs() } else { range };
            (-span..=span).filter_map(move |dx| centre.offset(dx, dy))
        })
    }
}
