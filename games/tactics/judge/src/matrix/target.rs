//! The matrices that a drawing may be of.

use warren_tactics::{Cell, Map, Position, Sheet};

pub struct Target {
    /// Absent for all layers merged.
    pub layer: Option<u32>,
    /// Whether this is the layers merged the wrong way round. That is a usual bug, and would otherwise leave too little
    /// right to learn the colours from.
    pub lowest_on_top: bool,
    pub sheet: Sheet,
    pub size: usize,
    /// The greatest number that divides every distance between its columns, and the same for its rows.
    pub stride: (i32, i32),
}

impl Target {
    /// The merged map first.
    pub fn all(map: &Map) -> Vec<Target> {
        let merged = map.merged();
        let turned_over = map.layers().iter().flat_map(|(number, sheet)| {
            sheet.cells().map(move |(at, terrain)| Cell { at, terrain, layer: u32::MAX - number })
        });
        let reversed = Map::new("", turned_over).map(|map| map.merged()).ok().filter(|sheet| *sheet != merged);
        let layers = map.layers().iter().map(|(number, sheet)| Target::new(Some(*number), sheet.clone()));
        let reversed = reversed.map(|sheet| Target { lowest_on_top: true, ..Target::new(None, sheet) });
        [Target::new(None, merged)].into_iter().chain(layers).chain(reversed).collect()
    }

    fn new(layer: Option<u32>, sheet: Sheet) -> Target {
        let Position { x, y } = sheet.extent.min;
        let (across, down) = sheet.cells().fold((0, 0), |(a, b), (at, _)| (gcd(a, at.x - x), gcd(b, at.y - y)));
        Target { layer, lowest_on_top: false, size: sheet.cells().count(), stride: (across.max(1), down.max(1)), sheet }
    }
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
