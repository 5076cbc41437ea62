//! Territories' shapes, as cells of a hexagonal grid.
//!
//! Hexagons never meet at a corner alone, so there is no doubt about which shapes touch.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Board, Point, TerritoryId};

const MAX_SIDE: usize = 200;

/// The shapes of a board's territories. Shapes that touch have a border; any other border is a sea lane.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Chart {
    /// One character for each territory, in order.
    pub marks: String,
    /// Rows of hexagons with a point at the top, each a territory's mark or `.` for sea. Odd rows are shifted right
    /// by half a cell.
    pub rows: Vec<String>,
    /// The width of a hexagon, in the units of the territories' positions.
    pub cell: u8,
    /// Where each region's name is written.
    pub captions: Vec<Point>,
}

impl Chart {
    pub(super) fn fits(&self, board: &Board) -> bool {
        self.marks.is_ascii()
            && self.marks.len() == board.territories.len()
            && self.captions.len() == board.regions.len()
            && self.rows.len() <= MAX_SIDE
            && self.rows.iter().all(|row| row.is_ascii() && row.len() <= MAX_SIDE)
    }

    pub(crate) fn marked(&self, mark: char) -> Option<TerritoryId> {
        self.marks.find(mark).map(|index| TerritoryId(index as u16))
    }

    /// The territory that a cell belongs to.
    pub(crate) fn at(&self, (column, row): (usize, usize)) -> Option<TerritoryId> {
        self.marked(char::from(*self.rows.get(row)?.as_bytes().get(column)?))
    }

    /// Every pair of cells that share a side, once.
    pub(crate) fn sides(&self) -> impl Iterator<Item = [(usize, usize); 2]> {
        self.rows.iter().enumerate().flat_map(|(row, cells)| {
            (0..cells.len()).flat_map(move |column| {
                let below = column + row % 2;
                let onward = [Some((column + 1, row)), Some((below, row + 1)), below.checked_sub(1).zip(Some(row + 1))];
                onward.into_iter().flatten().map(move |other| [(column, row), other])
            })
        })
    }

    /// The two territories at each side where different ones meet.
    pub(crate) fn contacts(&self) -> impl Iterator<Item = (TerritoryId, TerritoryId)> {
        self.sides().filter_map(|[a, b]| self.at(a).zip(self.at(b))).filter(|(a, b)| a != b)
    }
}
