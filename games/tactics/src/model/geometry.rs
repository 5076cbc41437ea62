//! Positions, boxes, and a value for each cell of a box.

use std::cmp::Ordering;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A cell, as its file numbers it. Positions are ordered by y, then x.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Position {
    /// Grows rightwards.
    pub x: i32,
    /// Grows downwards.
    pub y: i32,
}

impl Position {
    pub const fn new(x: i32, y: i32) -> Position {
        Position { x, y }
    }

    /// The cell this far away, unless the numbers run out first.
    pub fn offset(self, dx: i32, dy: i32) -> Option<Position> {
        Some(Position { x: self.x.checked_add(dx)?, y: self.y.checked_add(dy)? })
    }
}

impl Ord for Position {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Position {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A box of cells. Both corners are inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Extent {
    /// The top left corner.
    pub min: Position,
    /// The bottom right corner.
    pub max: Position,
}

impl Extent {
    /// The smallest box around some positions, if there are any.
    pub fn around(positions: impl IntoIterator<Item = Position>) -> Option<Extent> {
        let mut positions = positions.into_iter();
        let first = positions.next()?;
        Some(positions.fold(Extent { min: first, max: first }, Extent::including))
    }

    /// This box, grown to hold `at`.
    pub fn including(self, at: Position) -> Extent {
        Extent {
            min: Position::new(self.min.x.min(at.x), self.min.y.min(at.y)),
            max: Position::new(self.max.x.max(at.x), self.max.y.max(at.y)),
        }
    }

    pub fn width(self) -> u32 {
        self.max.x.abs_diff(self.min.x).saturating_add(1)
    }

    pub fn height(self) -> u32 {
        self.max.y.abs_diff(self.min.y).saturating_add(1)
    }

    pub fn contains(self, at: Position) -> bool {
        (self.min.x..=self.max.x).contains(&at.x) && (self.min.y..=self.max.y).contains(&at.y)
    }

    /// Every cell, by y, then x.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (self.min.y..=self.max.y).flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Position { x, y }))
    }

    /// The column and row of a cell, counted from the top left corner.
    pub(crate) fn locate(self, at: Position) -> Option<(usize, usize)> {
        self.contains(at).then(|| (at.x.abs_diff(self.min.x) as usize, at.y.abs_diff(self.min.y) as usize))
    }
}

/// A value for each cell of a box no larger than a map.
#[derive(Clone, Debug)]
pub(crate) struct Grid<T> {
    extent: Extent,
    width: usize,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn new(extent: Extent, value: T) -> Grid<T> {
        let width = extent.width() as usize;
        Grid { extent, width, values: vec![value; width * extent.height() as usize] }
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    pub fn memory(&self) -> usize {
        size_of_val(self.values.as_slice())
    }

    pub fn get(&self, at: Position) -> Option<&T> {
        let (column, row) = self.extent.locate(at)?;
        self.values.get(row * self.width + column)
    }

    pub fn get_mut(&mut self, at: Position) -> Option<&mut T> {
        let (column, row) = self.extent.locate(at)?;
        self.values.get_mut(row * self.width + column)
    }

    /// Does nothing outside the box.
    pub fn set(&mut self, at: Position, value: T) {
        if let Some(slot) = self.get_mut(at) {
            *slot = value;
        }
    }
}
