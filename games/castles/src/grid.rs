//! The shape of the board.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A zone, numbered from 0 along each row in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct ZoneId(pub u8);

impl ZoneId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The size of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Grid {
    /// Zones from west to east.
    pub columns: u8,
    /// Zones from north to south.
    pub rows: u8,
}

impl Grid {
    /// The longest side, which lets a set of zones fit in a `u128`.
    pub const MAX_SIDE: u8 = 10;

    pub fn size(self) -> u8 {
        self.columns.saturating_mul(self.rows)
    }

    pub fn zones(self) -> impl Iterator<Item = ZoneId> + Clone {
        (0..self.size()).map(ZoneId)
    }

    /// A zone's column and row, from 0.
    pub fn place(self, zone: ZoneId) -> (u8, u8) {
        (zone.0 % self.columns.max(1), zone.0 / self.columns.max(1))
    }

    /// What people call a zone: A1 is in the north-west, and B1 east of it.
    pub fn name(self, zone: ZoneId) -> String {
        let (column, row) = self.place(zone);
        format!("{}{}", char::from(b'A' + column % 26), u16::from(row) + 1)
    }

    /// How many moves lie between two zones.
    pub fn distance(self, one: ZoneId, other: ZoneId) -> u32 {
        let (one, other) = (self.place(one), self.place(other));
        u32::from(one.0.abs_diff(other.0)) + u32::from(one.1.abs_diff(other.1))
    }

    pub fn neighbours(self, zone: ZoneId) -> impl Iterator<Item = ZoneId> + Clone {
        let (column, _) = self.place(zone);
        let north = zone.0.checked_sub(self.columns);
        let west = zone.0.checked_sub(1).filter(|_| column > 0);
        let east = zone.0.checked_add(1).filter(|_| column + 1 < self.columns);
        let south = zone.0.checked_add(self.columns);
        [north, west, east, south].into_iter().flatten().filter(move |&next| next < self.size()).map(ZoneId)
    }
}
