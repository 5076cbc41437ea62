//! The map, painted a cell at a time wherever the battle needs one.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use warren_engine::Dice;
use warren_tactics::{Cell, Directions, Extent, Kind, Map, Piece, Position, Sheet, Terrain};

/// Not square, so that a drawing with x and y exchanged shows at a glance.
const EXTENT: Extent = Extent { min: Position::new(1, 1), max: Position::new(8, 7) };
/// The other positions are holes.
const CELLS: usize = 36;
/// How often a cell has another layer under it. Mountains always do.
const OVERLAP_PERCENT: u32 = 25;

/// The positions that are decided so far: the terrain that shows, or a hole.
#[derive(Default)]
pub struct Ground(BTreeMap<Position, Option<Terrain>>);

/// A terrain that this kind may enter.
pub fn terrain_for(kind: Kind, dice: &mut Dice) -> Option<Terrain> {
    let allowed: Vec<Terrain> = Terrain::ALL.into_iter().filter(|&terrain| kind.enters(terrain)).collect();
    dice.pick(&allowed).copied()
}

impl Ground {
    /// Paints any free position.
    pub fn anywhere(&mut self, terrain: Terrain, dice: &mut Dice) -> Option<Position> {
        self.one_of(EXTENT.positions(), terrain, dice)
    }

    /// Paints a free position in the row or column of `from`, where all readings of distance agree.
    pub fn in_line(
        &mut self,
        from: Position,
        distances: RangeInclusive<u32>,
        terrain: Terrain,
        dice: &mut Dice,
    ) -> Option<Position> {
        let line = EXTENT.positions().filter(|at| at.x == from.x || at.y == from.y);
        self.one_of(line.filter(|&at| distances.contains(&Directions::Four.distance(from, at))), terrain, dice)
    }

    /// Paints a way of two steps to `end`, and returns its start. There are holes on both sides of it, so that no
    /// other way is as short, even with diagonal steps.
    pub fn bridge(&mut self, end: Position, kind: Kind, dice: &mut Dice) -> Option<Position> {
        let middle = self.in_line(end, 1..=1, terrain_for(kind, dice)?, dice)?;
        let (dx, dy) = (middle.x - end.x, middle.y - end.y);
        for side in [middle.offset(dy, dx)?, middle.offset(-dy, -dx)?] {
            if self.0.entry(side).or_default().is_some() {
                return None;
            }
        }
        self.one_of(middle.offset(dx, dy).into_iter(), terrain_for(kind, dice)?, dice)
    }

    /// Sees to it that the troop has a cell beside it that it may enter. Loading would otherwise warn of it.
    pub fn make_way(&mut self, troop: Piece, dice: &mut Dice) -> Option<()> {
        let mut beside =
            Directions::Four.steps().iter().filter_map(|&(dx, dy)| *self.0.get(&troop.at.offset(dx, dy)?)?);
        if !beside.any(|terrain| troop.kind.enters(terrain)) {
            self.in_line(troop.at, 1..=1, terrain_for(troop.kind, dice)?, dice)?;
        }
        Some(())
    }

    fn one_of(&mut self, among: impl Iterator<Item = Position>, terrain: Terrain, dice: &mut Dice) -> Option<Position> {
        let free: Vec<Position> = among.filter(|at| EXTENT.contains(*at) && !self.0.contains_key(at)).collect();
        let at = *dice.pick(&free)?;
        self.0.insert(at, Some(terrain));
        Some(at)
    }

    /// Adds cells that no troop uses, and lower layers. Nothing if there are too many cells already, if the map is
    /// symmetric, or if a row or a column is empty, since a drawing without coordinates could not show which.
    pub fn into_map(mut self, dice: &mut Dice) -> Option<Map> {
        for _ in 0..CELLS.checked_sub(self.0.values().flatten().count())? {
            self.anywhere(*dice.pick(&Terrain::ALL)?, dice)?;
        }
        let mut cells = Vec::new();
        for (at, top) in self.0.into_iter().filter_map(|(at, terrain)| Some((at, terrain?))) {
            let overlaps = top == Terrain::Mountain || dice.chance(OVERLAP_PERCENT);
            let under = dice.pick(&Terrain::ALL[..top.level() as usize]).copied().filter(|_| overlaps);
            cells.extend(under.into_iter().chain([top]).map(|terrain| Cell { at, terrain, layer: terrain.level() }));
        }
        let (columns, rows): (BTreeSet<i32>, BTreeSet<i32>) = cells.iter().map(|cell| (cell.at.x, cell.at.y)).unzip();
        if (columns.len(), rows.len()) != (EXTENT.width() as usize, EXTENT.height() as usize) {
            return None;
        }
        Map::new("capa0 … capa4", cells).ok().filter(|map| !is_symmetric(&map.merged()))
    }
}

/// The layer that is best drawn alone: the one with most cells that the merged map hides, unless it is symmetric.
pub fn telling_layer(map: &Map) -> Option<u32> {
    let hidden = |sheet: &Sheet| sheet.cells().filter(|&(at, terrain)| map.terrain(at) != Some(terrain)).count();
    let (layer, sheet) = map.layers().iter().max_by_key(|(_, sheet)| hidden(sheet))?;
    (!is_symmetric(sheet)).then_some(*layer)
}

/// Whether it would look the same after some turn or reflection.
fn is_symmetric(sheet: &Sheet) -> bool {
    let Extent { min, max } = sheet.extent;
    let seen = |way: u8| -> BTreeSet<(i32, i32, Terrain)> {
        let place = |(at, terrain): (Position, Terrain)| {
            let x = if way & 1 == 0 { at.x - min.x } else { max.x - at.x };
            let y = if way & 2 == 0 { at.y - min.y } else { max.y - at.y };
            if way & 4 == 0 { (x, y, terrain) } else { (y, x, terrain) }
        };
        sheet.cells().map(place).collect()
    };
    let upright = seen(0);
    (1..8).any(|way| seen(way) == upright)
}
