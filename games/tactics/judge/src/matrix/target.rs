//! The matrices that a drawing may be of.

use std::collections::BTreeSet;

use warren_tactics::{Cell, Map, Position, Sheet};

pub struct Target {
    /// Absent for all layers merged.
    pub layer: Option<u32>,
    /// Whether this is the layers merged the wrong way round. That is a usual bug, and would otherwise leave too little
    /// right to learn the colours from.
    pub lowest_on_top: bool,
    pub sheet: Sheet,
    pub size: usize,
    /// The x of each column that has a cell, and the y of each row.
    pub columns: Vec<i32>,
    pub rows: Vec<i32>,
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
        let lines =
            |axis: fn(Position) -> i32| Vec::from_iter(sheet.cells().map(|(at, _)| axis(at)).collect::<BTreeSet<_>>());
        let (columns, rows) = (lines(|at| at.x), lines(|at| at.y));
        Target { layer, lowest_on_top: false, size: sheet.cells().count(), columns, rows, sheet }
    }

    /// The greatest number that divides every distance between its columns, and the same for its rows.
    pub fn stride(&self) -> (i32, i32) {
        let stride = |lines: &[i32]| lines.windows(2).fold(0, |so_far, pair| gcd(so_far, pair[1] - pair[0])).max(1);
        (stride(&self.columns), stride(&self.rows))
    }
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
