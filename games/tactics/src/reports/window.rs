//! The part of a large map that is drawn.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::Refusal;

use crate::refusal::{EMPTY_WINDOW, MATRIX_TOO_LARGE};
use crate::structures::SparseMatrix;
use crate::{Extent, Position, Square};

/// The side of a window that is comfortable to read.
const ADVISED_SIDE: u32 = 40;

/// A box of cells, written `X,Y,WIDTHxHEIGHT` from its top left corner: `1,1,40x30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct Window(Extent);

impl Window {
    fn new(min: Position, width: u32, height: u32) -> Option<Window> {
        let last = |first: i32, length: u32| Some(first.saturating_add_unsigned(length.checked_sub(1)?));
        Some(Window(Extent { min, max: Position::new(last(min.x, width)?, last(min.y, height)?) }))
    }

    /// The part of the window that is on the map.
    pub(super) fn within(self, map: Extent) -> Result<Extent, Refusal> {
        let Extent { min, max } = self.0;
        let min = Position::new(min.x.max(map.min.x), min.y.max(map.min.y));
        let max = Position::new(max.x.min(map.max.x), max.y.min(map.max.y));
        if min.x > max.x || min.y > max.y {
            return Err(EMPTY_WINDOW.with("window", self).with("min", map.min).with("max", map.max));
        }
        Ok(Extent { min, max })
    }
}

/// Refuses to draw more than `limit` nodes, and advises a window that can be drawn.
pub(super) fn check_size(matrix: &SparseMatrix<Square>, frame: Extent, limit: usize) -> Result<(), Refusal> {
    let count = matrix.iter().filter(|node| frame.contains(node.at())).count();
    match Window::new(frame.min, ADVISED_SIDE, ADVISED_SIDE).filter(|_| count > limit) {
        Some(advice) => Err(MATRIX_TOO_LARGE.with("count", count).with("limit", limit).with("window", advice)),
        None => Ok(()),
    }
}

impl FromStr for Window {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Window, Self::Err> {
        let read = || {
            let mut numbers = text.split([',', 'x', 'X', '×']).map(str::trim);
            let corner = Position::new(numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?);
            let window = Window::new(corner, numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?);
            window.filter(|_| numbers.next().is_none())
        };
        read().ok_or("a window is written X,Y,WIDTHxHEIGHT, such as 1,1,40x30")
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}x{}", self.0.min, self.0.width(), self.0.height())
    }
}

impl TryFrom<String> for Window {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Window, Self::Error> {
        text.parse()
    }
}

impl From<Window> for String {
    fn from(window: Window) -> String {
        window.to_string()
    }
}
