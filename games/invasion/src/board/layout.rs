//! Laying a board out with room for every name. A board file's coordinates were made for a picture with no labels, so
//! they are scaled, and crowded territories are eased apart and away from other territories' borders.

use std::collections::BTreeSet;

use super::{Board, Point};

/// The box that a territory's armies and name are drawn in.
pub(crate) const BOX: (f64, f64) = (92.0, 58.0);
/// The area of the drawing for each territory, in boxes.
const ROOM: f64 = 2.5;
/// What easing aims for: more than a box, so that it need not settle exactly, and borders show between the names.
const ROOMY: Spot = [BOX.0 + 8.0, BOX.1 + 14.0];
/// What will do, allowing for rounding.
const ENOUGH: Spot = [BOX.0 + 1.5, BOX.1 + 1.5];
/// The shape of the frame that a board is shown in, and how far a board may be stretched towards it.
const FRAME: f64 = 1.5;
const MAX_STRETCH: f64 = 1.3;
/// How far a border should pass from the middle of a territory that it does not join.
const CLEARANCE: f64 = 30.0;
const ROUNDS: usize = 300;
/// Clearing borders compares each with every territory, so it is left out above this many pairs.
const MAX_PAIRS: usize = 60_000;

type Spot = [f64; 2];

/// Whether the coordinates tell the territories apart. Files written without a picture often have 0,0 throughout.
pub(crate) fn has_coordinates(board: &Board) -> bool {
    let places: BTreeSet<Point> = board.territories.iter().map(|territory| territory.at).collect();
    places.len() * 2 > board.territories.len()
}

/// Moves the territories so that no two boxes overlap.
pub(crate) fn spread(board: &mut Board) {
    let mut spots = match has_coordinates(board) {
        true => board.territories.iter().map(|territory| [territory.at.x, territory.at.y].map(f64::from)).collect(),
        false => by_region(board),
    };
    scale(&mut spots);
    let mut borders: Vec<_> = board.borders().into_iter().map(|(a, b)| (a.index(), b.index())).collect();
    if borders.len() * spots.len() > MAX_PAIRS {
        borders.clear();
    }
    for round in 0..ROUNDS {
        let clearing = round < ROUNDS / 3 && clear_borders(&mut spots, &borders);
        if !ease(&mut spots, ROOMY) && !clearing {
            break;
        }
    }
    if ease(&mut spots.clone(), ENOUGH) {
        snap(&mut spots);
    }
    let [left, top] = [0, 1].map(|axis| extent(&spots, axis).0);
    for (territory, [x, y]) in board.territories.iter_mut().zip(spots) {
        territory.at = Point { x: (x - left).round() as i32, y: (y - top).round() as i32 };
    }
}

/// Each region as a ring of its own, in rows.
fn by_region(board: &Board) -> Vec<Spot> {
    let columns = (board.regions.len() as f64).sqrt().ceil().max(1.0) as usize;
    let mut sizes = vec![0.0; board.regions.len()];
    board.territories.iter().for_each(|territory| sizes[territory.region] += 1.0);
    let mut placed = vec![0.0; board.regions.len()];
    let place = |region: usize| {
        placed[region] += 1.0;
        let (sin, cos) = f64::sin_cos(std::f64::consts::TAU * placed[region] / sizes[region]);
        [((region % columns) as f64 * 3.0 + cos) * BOX.0, ((region / columns) as f64 * 3.0 + sin) * BOX.1]
    };
    board.territories.iter().map(|territory| territory.region).map(place).collect()
}

/// The least value on an axis, and how far the others reach beyond it.
fn extent(spots: &[Spot], axis: usize) -> (f64, f64) {
    let least = spots.iter().map(|spot| spot[axis]).fold(f64::INFINITY, f64::min);
    (least, spots.iter().map(|spot| spot[axis] - least).fold(0.0, f64::max))
}

fn scale(spots: &mut [Spot]) {
    let [width, height] = [0, 1].map(|axis| extent(spots, axis).1.max(1.0));
    let count = spots.len() as f64;
    let by_area = (count * ROOM * BOX.0 * BOX.1 / (width * height)).sqrt();
    // Territories in one line have no area to go by.
    let factor = by_area.min(count * 1.5 * BOX.0 / width.max(height));
    let stretch = (FRAME * height / width).clamp(1.0 / MAX_STRETCH, MAX_STRETCH).sqrt();
    spots.iter_mut().for_each(|spot| *spot = [spot[0] * factor * stretch, spot[1] * factor / stretch]);
}

/// Pushes apart each pair nearer than `wanted`, the shorter way. Tells whether there was one.
fn ease(spots: &mut [Spot], wanted: Spot) -> bool {
    let mut order: Vec<usize> = (0..spots.len()).collect();
    order.sort_by(|&a, &b| spots[a][0].total_cmp(&spots[b][0]));
    let mut crowded = false;
    for (rank, &a) in order.iter().enumerate() {
        for &b in &order[rank + 1..] {
            let apart = [spots[b][0] - spots[a][0], spots[b][1] - spots[a][1]];
            if apart[0] >= wanted[0] {
                break;
            }
            let lack = [wanted[0] - apart[0].abs(), wanted[1] - apart[1].abs()];
            if lack[0] > 0.0 && lack[1] > 0.0 {
                let axis = usize::from(lack[1] / wanted[1] < lack[0] / wanted[0]);
                let push = (lack[axis] / 2.0 + 0.5).copysign(apart[axis]);
                spots[a][axis] -= push;
                spots[b][axis] += push;
                crowded = true;
            }
        }
    }
    crowded
}

/// Nudges territories off borders that would seem to join them. Tells whether there was one.
fn clear_borders(spots: &mut [Spot], borders: &[(usize, usize)]) -> bool {
    let mut nudged = false;
    for &(a, b) in borders {
        let along = [spots[b][0] - spots[a][0], spots[b][1] - spots[a][1]];
        let length = along[0].hypot(along[1]).max(1.0);
        let [ux, uy] = along.map(|value| value / length);
        for other in (0..spots.len()).filter(|&other| other != a && other != b) {
            let [dx, dy] = [spots[other][0] - spots[a][0], spots[other][1] - spots[a][1]];
            let (ahead, aside) = (dx * ux + dy * uy, dy * ux - dx * uy);
            if ahead > 0.0 && ahead < length && aside.abs() < CLEARANCE {
                let push = 1.5_f64.copysign(aside);
                spots[other] = [spots[other][0] - uy * push, spots[other][1] + ux * push];
                nudged = true;
            }
        }
    }
    nudged
}

/// The last resort, which cannot fail: each territory takes the nearest free cell of a grid.
fn snap(spots: &mut [Spot]) {
    let mut taken = BTreeSet::new();
    for spot in spots {
        let [column, row] = [0, 1].map(|axis| (spot[axis] / ROOMY[axis]).round() as i64);
        let ring = |r: i64| (-r..=r).flat_map(move |step| [(step, -r), (step, r), (-r, step), (r, step)]);
        if let Some((x, y)) = (0..).flat_map(ring).map(|(x, y)| (column + x, row + y)).find(|&at| taken.insert(at)) {
            *spot = [x as f64 * ROOMY[0], y as f64 * ROOMY[1]];
        }
    }
}
