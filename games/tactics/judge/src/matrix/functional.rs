//! The functional view: laying a picture over the map, whichever way up it is.

use std::collections::BTreeSet;
use std::rc::Rc;

use warren_tactics::reports::MatrixView;
use warren_tactics::{Extent, Position};

use super::layout::{self, Layout};
use super::squares::{Looks, Shown, Square};
use super::{Drawn, Placement, Shortlist, Target};
use crate::finding::{Doubt, Finding, Turn};
use crate::sketch::Sketch;
use crate::truth::Truth;

/// Fewer squares with no colour may be any labels at all.
const FEWEST_PLAIN: usize = 6;
const TURNS: [Turn; 7] = [
    Turn::UpsideDown,
    Turn::Anticlockwise,
    Turn::Clockwise,
    Turn::Diagonal,
    Turn::Mirrored,
    Turn::Half,
    Turn::OtherDiagonal,
];

/// From a square's place on the page to its position on the map.
#[derive(Clone, Copy)]
struct Overlay<'a> {
    turn: Option<Turn>,
    stride: (i32, i32),
    shift: (i64, i64),
    /// If the picture has only the columns and rows in which this has a cell.
    packed: Option<&'a Target>,
}

impl Overlay<'_> {
    fn apply(self, Position { x, y }: Position) -> Position {
        if let Some(target) = self.packed {
            let line = |lines: &[i32], step: i32| lines.get(step as usize).copied().unwrap_or(i32::MIN);
            return Position::new(line(&target.columns, x), line(&target.rows, y));
        }
        let (x, y) = match self.turn {
            None => (x, y),
            Some(Turn::UpsideDown) => (x, -y),
            Some(Turn::Mirrored) => (-x, y),
            Some(Turn::Half) => (-x, -y),
            Some(Turn::Diagonal) => (y, x),
            Some(Turn::Anticlockwise) => (-y, x),
            Some(Turn::Clockwise) => (y, -x),
            Some(Turn::OtherDiagonal) => (-y, -x),
        };
        Position::new(
            (i64::from(x * self.stride.0) + self.shift.0) as i32,
            (i64::from(y * self.stride.1) + self.shift.1) as i32,
        )
    }

    fn extent(self, seen: Extent) -> Extent {
        let corner = self.apply(seen.min);
        Extent { min: corner, max: corner }.including(self.apply(seen.max))
    }
}

pub fn read<'a>(sketch: &'a Sketch, truth: &'a Truth) -> Vec<Drawn<'a>> {
    layout::all(sketch).into_iter().flat_map(|layout| lay(layout, sketch, truth).unwrap_or_default()).collect()
}

fn lay<'a>(layout: Layout, sketch: &'a Sketch, truth: &'a Truth) -> Option<Vec<Drawn<'a>>> {
    let Layout { mut squares, places, strides, rulers, doubts } = layout;
    let is_of_the_ring = matches!(squares.as_slice(), [only] if only.label.says("capa layer"));
    if is_of_the_ring || (squares.len() < FEWEST_PLAIN && !squares.iter().any(Square::is_coloured)) {
        return None;
    }
    let mut all = Looks::all(&squares, sketch, true);
    let looks = all.first_mut()?;
    if looks.count() <= 2 && squares.iter().all(|square| !square.is_coloured() && square.label.words.is_empty()) {
        // The number only says where there is a cell.
        squares.iter_mut().for_each(|square| square.label.values.clear());
    }
    let frame = Extent::around(places.iter().copied())?;
    if frame.width() as usize * frame.height() as usize == places.len() {
        looks.allow_background();
    }
    let solid = Extent::around(places.iter().enumerate().filter(|it| !looks.may_be_hole(it.0)).map(|it| *it.1))?;
    let map = truth.setup.map.extent();

    let mut shortlist = Shortlist::new(sketch);
    for turn in [None].into_iter().chain(TURNS.map(Some)) {
        for target in truth.targets.iter().filter(|target| 2 * squares.len() >= target.size) {
            for overlay in overlays(turn, target, &strides, [solid, frame, map]) {
                let agreement = looks.agreement(places.iter().map(|&at| overlay.apply(at)), &target.sheet);
                let oddities = usize::from(turn.is_some()) + usize::from(agreement.has_background);
                shortlist.offer(agreement.mismatches(target.size) + oddities, target, overlay);
            }
        }
        if shortlist.is_exact() {
            break;
        }
    }

    let squares: Rc<[_]> = squares.into();
    let drawn = |(target, overlay): (&'a Target, Overlay)| {
        let positions: Vec<Position> = places.iter().map(|&at| overlay.apply(at)).collect();
        let placement = Placement { view: MatrixView::Functional, squares: squares.clone(), positions };
        let mut drawn = Drawn::new(sketch, truth, target, placement, &all)?;
        drawn.findings.splice(..0, overlay.turn.map(Finding::Turned));
        drawn.findings.extend(doubts.iter().cloned().map(Finding::Doubt));
        // Only blank squares or numbers show where a picture begins.
        let corner = overlay.extent(frame).min;
        let is_start = |start: i32, firsts: [i32; 2]| firsts.contains(&start) || (0..=1).contains(&start);
        let (first, has_frame) = (target.sheet.extent.min, drawn.shown.contains(&Shown::Hole));
        let is_framed = is_start(corner.x, [map.min.x, first.x]) && is_start(corner.y, [map.min.y, first.y]);
        let at = |step: i32| overlay.apply(Position::new(step, step));
        let is_numbered =
            rulers[0].iter().all(|&(column, x)| at(column).x == x) && rulers[1].iter().all(|&(row, y)| at(row).y == y);
        if overlay.turn.is_none() && ((has_frame && !is_framed) || !is_numbered) {
            drawn.findings.push(Doubt::Shifted.into());
        }
        let has_gaps = (frame.width(), frame.height()) != (target.sheet.extent.width(), target.sheet.extent.height());
        if overlay.packed.is_some() && has_gaps && rulers.iter().any(Vec::is_empty) {
            drawn.findings.push(Doubt::Packed.into());
        }
        drawn.seen = places.clone();
        Some(drawn)
    };
    Some(shortlist.best().filter_map(drawn).collect())
}

/// The ways of laying a picture on a target so that their edges meet, or its frame meets the map's.
fn overlays<'a>(
    turn: Option<Turn>,
    target: &'a Target,
    strides: &[(i32, i32)],
    extents: [Extent; 3],
) -> Vec<Overlay<'a>> {
    let ([solid, frame, map], mut overlays) = (extents, Vec::new());
    let is_on_its_side =
        matches!(turn, Some(Turn::Clockwise | Turn::Anticlockwise | Turn::Diagonal | Turn::OtherDiagonal));
    let own = if strides.is_empty() { (1, 1) } else { target.stride() };
    let strides = strides.iter().map(|&(across, down)| if is_on_its_side { (down, across) } else { (across, down) });
    for stride in strides.chain([own]).collect::<BTreeSet<_>>() {
        let unshifted = Overlay { turn, stride, shift: (0, 0), packed: None };
        let (solid, frame, own) = (unshifted.extent(solid), unshifted.extent(frame), target.sheet.extent);
        let meetings = [(map.min, frame.min), (own.min, solid.min), (own.max, solid.max)];
        let shifts = |axis: fn(Position) -> i32| {
            let mut shifts =
                meetings.map(|(true_edge, edge)| i64::from(axis(true_edge)) - i64::from(axis(edge))).to_vec();
            shifts.dedup();
            shifts
        };
        for x in shifts(|at| at.x) {
            overlays.extend(shifts(|at| at.y).into_iter().map(|y| Overlay { shift: (x, y), ..unshifted }));
        }
    }
    if turn.is_none() && (frame.width() as usize, frame.height() as usize) == (target.columns.len(), target.rows.len())
    {
        overlays.push(Overlay { turn, stride: (1, 1), shift: (0, 0), packed: Some(target) });
    }
    overlays
}
