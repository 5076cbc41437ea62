//! A drawn matrix and the true one.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use warren_engine::dot::Shape;
use warren_engine::dot::palette::{INK, PANEL};
use warren_tactics::reports::{Language, MatrixView, colour};
use warren_tactics::{Extent, Position, Terrain};

use super::panel::{Line, Mark, Panel, Tile};
use crate::finding::{Doubt, Finding, Spot};
use crate::matrix::{Drawn, Links, Shown, forward_links};
use crate::truth::{State, Truth};

/// Of a larger map, a square with this side is drawn, around the first difference.
pub const WINDOW: i32 = 24;
const SQUARE: f64 = 26.0;
const NODE: (f64, f64) = (44.0, 30.0);
const PITCH: (f64, f64) = (66.0, 52.0);

/// What a cell shows.
type Content = (Option<Terrain>, String);

/// The spots that the findings name.
#[derive(Default)]
struct Marks {
    spots: HashSet<Spot>,
    doubts: HashSet<Spot>,
    missing_links: Links,
    extra_links: Links,
    counters: HashMap<Position, String>,
    first: Option<Position>,
}

impl Marks {
    fn of(findings: &[Finding]) -> Marks {
        let mut marks = Marks::default();
        for finding in findings {
            let spot = match *finding {
                Finding::Missing(spot) | Finding::Twice(spot) => spot,
                Finding::ExtraCell(at) | Finding::Mislabelled(at) => Spot::Cell(at),
                Finding::WrongTerrain { at, .. } | Finding::WrongLevel { at, .. } => Spot::Cell(at),
                Finding::WrongCounter { at, shown, .. } => {
                    marks.counters.insert(at, shown.to_string());
                    Spot::Cell(at)
                }
                Finding::MissingLink(from, to) | Finding::NoLinkBack(from, to) | Finding::ExtraLink(from, to) => {
                    let is_extra = matches!(finding, Finding::ExtraLink(..));
                    (if is_extra { &mut marks.extra_links } else { &mut marks.missing_links }).insert((from, to));
                    from
                }
                Finding::Doubt(Doubt::EmptyHeader(spot)) => {
                    marks.doubts.insert(spot);
                    continue;
                }
                _ => continue,
            };
            marks.spots.insert(spot);
            marks.first = marks.first.or(cell(spot));
        }
        marks
    }

    fn mark(&self, spot: Spot) -> Mark {
        if self.doubts.contains(&spot) { Mark::Doubt } else { Mark::when(self.spots.contains(&spot)) }
    }
}

fn cell(spot: Spot) -> Option<Position> {
    if let Spot::Cell(at) = spot { Some(at) } else { None }
}

/// The two panels, and whether they show only a window.
pub fn panels(
    drawn: &Drawn,
    truth: &Truth,
    state: &State,
    findings: &[Finding],
    language: Language,
) -> ([Panel; 2], bool) {
    let marks = Marks::of(findings);
    let target = truth.targets.iter().find(|target| target.layer == drawn.target.layer).unwrap_or(drawn.target);
    let window = window(target.sheet.extent, marks.first);
    let is_logical = drawn.placement.view == MatrixView::Logical;
    let has_counters = drawn.shows_counters(state);
    let counter = |at: Position| match state.visits.get(&at) {
        Some(count) if has_counters || is_logical => count.to_string(),
        None if is_logical => "0".to_owned(),
        _ => String::new(),
    };
    let cells = target.sheet.cells().filter(|(at, _)| window.contains(*at));
    let right: BTreeMap<Position, Content> = cells.map(|(at, terrain)| (at, (Some(terrain), counter(at)))).collect();
    let (mut left, mut seen) = (BTreeMap::new(), BTreeMap::new());
    for ((&at, &shown), &place) in drawn.placement.positions.iter().zip(&drawn.shown).zip(&drawn.seen) {
        if shown != Shown::Hole && window.contains(at) {
            let counter = marks
                .counters
                .get(&at)
                .cloned()
                .unwrap_or_else(|| if has_counters { counter(at) } else { String::new() });
            left.insert(at, (if let Shown::Terrain(terrain) = shown { Some(terrain) } else { None }, counter));
            seen.insert(at, place);
        }
    }
    let is_cut = right.len() < target.size;
    if is_logical {
        return (linked(drawn, &left, &right, &marks, language), is_cut);
    }
    // A picture is shown the way round that it was drawn.
    let is_turned = findings.iter().any(|finding| matches!(finding, Finding::Turned(_)));
    let mut left_panel = squares(&left, |at| if is_turned { seen[&at] } else { at }, &marks, !is_turned);
    let missing = right.keys().filter(|at| !left.contains_key(at) && !is_turned);
    left_panel.tiles.extend(missing.map(|&at| square(at, &(None, String::new()), Mark::Absent)));
    ([left_panel, squares(&right, |at| at, &marks, true)], is_cut)
}

/// All of a small map and what lies near it, or the part of a large one around a cell.
fn window(extent: Extent, around: Option<Position>) -> Extent {
    let span = |least: i32, most: i32, at: i32| {
        if most - least < WINDOW {
            return (least.saturating_sub(WINDOW / 2), most.saturating_add(WINDOW / 2));
        }
        let start = at.saturating_sub(WINDOW / 2).clamp(least, most - WINDOW + 1);
        (start, start + (WINDOW - 1))
    };
    let around = around.unwrap_or(extent.min);
    let (x, y) = (span(extent.min.x, extent.max.x, around.x), span(extent.min.y, extent.max.y, around.y));
    Extent { min: Position::new(x.0, y.0), max: Position::new(x.1, y.1) }
}

fn fill(terrain: Option<Terrain>) -> String {
    terrain.map_or(PANEL, colour).to_owned()
}

fn square(at: Position, (terrain, counter): &Content, mark: Mark) -> Tile {
    let tile = Tile::new(counter.clone(), (f64::from(at.x) * SQUARE, f64::from(at.y) * SQUARE), (SQUARE, SQUARE), mark);
    Tile { fill: fill(*terrain), shape: Shape::Box, ..tile }
}

fn squares(
    cells: &BTreeMap<Position, Content>,
    place: impl Fn(Position) -> Position,
    marks: &Marks,
    is_ruled: bool,
) -> Panel {
    let mut tiles: Vec<Tile> =
        cells.iter().map(|(&at, content)| square(place(at), content, marks.mark(Spot::Cell(at)))).collect();
    if let Some(Extent { min, max }) = Extent::around(cells.keys().map(|&at| place(at))) {
        let ruler = |x: f64, y: f64, number: i32| {
            let label = if is_ruled { number.to_string() } else { String::new() };
            let tile = Tile::new(label, (x * SQUARE, y * SQUARE), (SQUARE, 14.0), Mark::None);
            Tile { shape: Shape::Text, ..tile }
        };
        tiles.extend((min.x..=max.x).map(|x| ruler(x.into(), f64::from(min.y) - 0.85, x)));
        tiles.extend((min.y..=max.y).map(|y| ruler(f64::from(min.x) - 1.0, y.into(), y)));
    }
    Panel { tiles, lines: Vec::new() }
}

fn linked(
    drawn: &Drawn,
    left: &BTreeMap<Position, Content>,
    right: &BTreeMap<Position, Content>,
    marks: &Marks,
    language: Language,
) -> [Panel; 2] {
    let with_headers = |at: &Position| [Spot::Root, Spot::Column(at.x), Spot::Row(at.y), Spot::Cell(*at)];
    let true_spots: BTreeSet<Spot> = right.keys().flat_map(with_headers).collect();
    let all: BTreeSet<Spot> =
        left.keys().flat_map(with_headers).chain(true_spots.iter().chain(&marks.doubts).copied()).collect();
    let rank = |spot: Spot, first: Spot| all.range(first..=spot).count() as f64;
    let (column, row) =
        (|x| rank(Spot::Column(x), Spot::Column(i32::MIN)), |y| rank(Spot::Row(y), Spot::Row(i32::MIN)));
    let tile = |spot: Spot, cells: &BTreeMap<Position, Content>, mark: Mark| {
        let (label, x, y, paint) = match spot {
            Spot::Column(x) => (format!("x {x}"), column(x), 0.0, INK.to_owned()),
            Spot::Row(y) => (format!("y {y}"), 0.0, row(y), INK.to_owned()),
            Spot::Cell(at) => {
                let (terrain, counter) = cells.get(&at).cloned().unwrap_or_default();
                (format!("{at}\n{counter}").trim().to_owned(), column(at.x), row(at.y), fill(terrain))
            }
            _ => (language.pick("root", "raíz").to_owned(), 0.0, 0.0, INK.to_owned()),
        };
        Tile { fill: paint, ..Tile::new(label, (x * PITCH.0, y * PITCH.1), NODE, mark) }
    };
    let panel = |tiles: Vec<(Spot, Tile)>, links: Vec<((Spot, Spot), Mark)>| {
        let index: HashMap<Spot, usize> = tiles.iter().enumerate().map(|(index, (spot, _))| (*spot, index)).collect();
        let line =
            |((from, to), mark)| Some(Line { from: *index.get(&from)?, to: *index.get(&to)?, mark, keeps_side: true });
        Panel { lines: links.into_iter().filter_map(line).collect(), tiles: tiles.into_iter().map(|it| it.1).collect() }
    };

    let own = all.iter().filter_map(|&spot| match drawn.spots.contains(&spot) {
        true => Some((spot, tile(spot, left, marks.mark(spot)))),
        false => marks.spots.contains(&spot).then(|| (spot, tile(spot, left, Mark::Absent))),
    });
    let links = drawn.links.iter().map(|link| (*link, Mark::when(marks.extra_links.contains(link))));
    let links = links.chain(marks.missing_links.iter().map(|link| (*link, Mark::Absent)));
    // The truth links back where the student's does, or should.
    let cells_link_back = drawn.links.iter().any(|&(from, to)| cell(to).is_some() && from > to);
    let forward = forward_links(&true_spots);
    let back = forward.iter().map(|&(from, to)| (to, from)).filter(|link| {
        marks.missing_links.contains(link) || drawn.links.contains(link) || (cells_link_back && cell(link.1).is_some())
    });
    let true_links =
        forward.iter().copied().chain(back).map(|link| (link, Mark::when(marks.missing_links.contains(&link))));
    let true_tiles = true_spots.iter().map(|&spot| (spot, tile(spot, right, marks.mark(spot))));
    [panel(own.collect(), links.collect()), panel(true_tiles.collect(), true_links.collect())]
}
