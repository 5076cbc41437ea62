//! Maps and armies, as their files give them.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Extent, Kind, MAX_EXTENT, MAX_LAYERS, Position, Terrain, TroopId};

const HOLE: u8 = b'.';

/// One line of a map file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub at: Position,
    pub terrain: Terrain,
    pub layer: u32,
}

/// Why some cells do not form a valid map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    #[error("the map has no cells")]
    Empty,
    #[error("the map spans {width}×{height} cells, and the limit is {MAX_EXTENT}×{MAX_EXTENT}")]
    TooLarge { width: u32, height: u32 },
    #[error("the map has more than {MAX_LAYERS} layers")]
    TooManyLayers,
    #[error("the map's rows do not match its extent")]
    Malformed,
}

/// The terrain of a box of cells, written compactly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Sheet {
    /// The box that the rows cover.
    pub extent: Extent,
    /// From the top, a character for each cell: `0` water, `1` grass, `2` forest, `3` road, `4` mountain, `.` a hole.
    pub rows: Vec<String>,
}

impl Sheet {
    /// Later cells cover earlier ones. The extent is at most a map's.
    pub(crate) fn draw(extent: Extent, cells: impl IntoIterator<Item = (Position, Terrain)>) -> Sheet {
        let mut rows = vec![vec![HOLE; extent.width() as usize]; extent.height() as usize];
        for (at, terrain) in cells {
            if let Some((column, row)) = extent.locate(at) {
                rows[row][column] = b'0' + terrain as u8;
            }
        }
        Sheet { extent, rows: rows.into_iter().map(|row| String::from_utf8(row).unwrap_or_default()).collect() }
    }

    pub fn terrain(&self, at: Position) -> Option<Terrain> {
        let (column, row) = self.extent.locate(at)?;
        Terrain::from_level(self.rows.get(row)?.as_bytes().get(column)?.wrapping_sub(b'0').into())
    }

    /// All but the holes, by y, then x.
    pub fn cells(&self) -> impl Iterator<Item = (Position, Terrain)> {
        self.extent.positions().filter_map(|at| Some((at, self.terrain(at)?)))
    }

    pub(crate) fn check(&self) -> Result<(), MapError> {
        let (width, height) = check_size(self.extent)?;
        let sound = |row: &String| row.len() == width && row.bytes().all(|byte| matches!(byte, HOLE | b'0'..=b'4'));
        let whole = self.extent.contains(self.extent.min) && self.rows.len() == height && self.rows.iter().all(sound);
        if whole { Ok(()) } else { Err(MapError::Malformed) }
    }
}

fn check_size(extent: Extent) -> Result<(usize, usize), MapError> {
    match (extent.width(), extent.height()) {
        (width, height) if width.max(height) > MAX_EXTENT => Err(MapError::TooLarge { width, height }),
        (width, height) => Ok((width as usize, height as usize)),
    }
}

/// A map in layers. It has a cell and is within the limits, however it was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedMap")]
pub struct Map {
    pub name: String,
    /// Lowest first, each with its number.
    layers: Vec<(u32, Sheet)>,
    #[serde(skip)]
    extent: Extent,
}

#[derive(Deserialize)]
struct UncheckedMap {
    name: String,
    layers: Vec<(u32, Sheet)>,
}

impl TryFrom<UncheckedMap> for Map {
    type Error = MapError;

    fn try_from(UncheckedMap { name, layers }: UncheckedMap) -> Result<Map, MapError> {
        if layers.len() > MAX_LAYERS {
            return Err(MapError::TooManyLayers);
        }
        if !layers.is_sorted_by(|below, above| below.0 < above.0) {
            return Err(MapError::Malformed);
        }
        for (_, sheet) in &layers {
            sheet.check()?;
            sheet.cells().next().ok_or(MapError::Empty)?;
        }
        let corners = layers.iter().flat_map(|(_, sheet)| [sheet.extent.min, sheet.extent.max]);
        let extent = Extent::around(corners).ok_or(MapError::Empty)?;
        check_size(extent)?;
        Ok(Map { name, layers, extent })
    }
}

impl Map {
    /// Of two cells at one position of one layer, the later wins.
    pub fn new(name: impl Into<String>, cells: impl IntoIterator<Item = Cell>) -> Result<Map, MapError> {
        let mut by_layer: BTreeMap<u32, Vec<(Position, Terrain)>> = BTreeMap::new();
        for Cell { at, terrain, layer } in cells {
            by_layer.entry(layer).or_default().push((at, terrain));
        }
        if by_layer.len() > MAX_LAYERS {
            return Err(MapError::TooManyLayers);
        }
        let extent = Extent::around(by_layer.values().flatten().map(|cell| cell.0)).ok_or(MapError::Empty)?;
        check_size(extent)?;
        let layers = by_layer.into_iter().filter_map(|(number, cells)| {
            Some((number, Sheet::draw(Extent::around(cells.iter().map(|cell| cell.0))?, cells)))
        });
        Ok(Map { name: name.into(), layers: layers.collect(), extent })
    }

    /// The box around all layers.
    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// Each layer with its number, lowest first.
    pub fn layers(&self) -> &[(u32, Sheet)] {
        &self.layers
    }

    /// The terrain that shows at a position.
    pub fn terrain(&self, at: Position) -> Option<Terrain> {
        self.layers.iter().rev().find_map(|(_, sheet)| sheet.terrain(at))
    }

    /// What shows when the layers are laid on each other.
    pub fn merged(&self) -> Sheet {
        Sheet::draw(self.extent, self.layers.iter().flat_map(|(_, sheet)| sheet.cells()))
    }
}

/// An army before the match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Army {
    /// The name of its file.
    pub name: String,
    /// In file order.
    pub troops: Vec<Recruit>,
}

/// One line of an army file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Recruit {
    pub id: TroopId,
    pub kind: Kind,
    pub x: i32,
    pub y: i32,
    /// Where its file gives it, counted from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
}

impl Recruit {
    pub fn at(&self) -> Position {
        Position::new(self.x, self.y)
    }
}
