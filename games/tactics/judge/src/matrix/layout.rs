//! Where a picture's squares are on the page: by a table, by `pos`, or by the ranks that Graphviz would give them.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use warren_engine::dot::read::Cell;
use warren_tactics::Position;

use super::ranks;
use super::squares::Square;
use crate::finding::Doubt;
use crate::sketch::{Label, Node, Sketch};

/// A picture that spans more is no map.
const MAX_SPAN: f64 = 1024.0;
const POINTS_PER_INCH: f64 = 72.0;
/// A table with more coloured cells than this is no legend.
const LEGEND_CELLS: usize = 10;

/// Squares on a grid, as they are seen.
#[derive(Clone)]
pub struct Layout {
    pub squares: Vec<Square>,
    /// Each square's column and row.
    pub places: Vec<Position>,
    /// How many squares a step across and a step down may be, since the nearest of sparse squares need not touch.
    /// Empty for a table, whose cells do.
    pub strides: Vec<(i32, i32)>,
    /// The numbers written above or below some columns, and those beside some rows.
    pub rulers: [Vec<(i32, i32)>; 2],
    pub doubts: Vec<Doubt>,
}

/// A square and its centre, with y growing downwards.
pub type Placed = (Square, [f64; 2]);

pub fn all(sketch: &Sketch) -> Vec<Layout> {
    let arrows = sketch.arrows.iter().filter(|arrow| arrow.has_head).count();
    if arrows > 0 && 2 * arrows >= sketch.shown().count() {
        return Vec::new();
    }
    let side = usual_width(sketch);
    let pinned = pinned(sketch, side);
    let is_unpinned = |&node: &usize| {
        let Node { fill, label, .. } = &sketch.nodes[node];
        !pinned.is_empty() && fill.is_some() && label.words.is_empty() && sketch.graph.nodes[node].centre().is_none()
    };
    let stray = sketch.shown().find(is_unpinned).map(|node| Doubt::Stray { node, text: sketch.excerpt(node) });
    let loose = if pinned.is_empty() { ranks::layouts(sketch) } else { vec![pinned] };
    let loose = loose.into_iter().filter_map(|placed| Layout::new(placed, &[side, side * POINTS_PER_INCH]));
    let loose = loose.map(|layout| Layout { doubts: stray.iter().cloned().collect(), ..layout });
    table(sketch)
        .into_iter()
        .chain(loose)
        .flat_map(|layout| {
            let plain = layout.without_colour();
            [layout].into_iter().chain(plain)
        })
        .collect()
}

fn table(sketch: &Sketch) -> Option<Layout> {
    let squares = |node: usize| -> Vec<Placed> {
        let square = |cell: &Cell| {
            let ((column, row), label) = (cell.place?, Label::read(&cell.text, sketch.word_ids));
            let is_record = sketch.graph.nodes[node].attributes.get("shape").ends_with("record");
            let (column, row) = if is_record && sketch.is_sideways() { (row, column) } else { (column, row) };
            Some((Square::new(sketch, label, cell.fill.clone(), cell.image.as_deref()), [column as f64, row as f64]))
        };
        sketch.graph.nodes[node].cells.iter().filter_map(square).collect()
    };
    let coloured = |squares: &[Placed]| squares.iter().filter(|(square, _)| square.is_coloured()).count();
    let mut tables: Vec<_> = sketch.shown().map(|node| (node, squares(node))).filter(|it| !it.1.is_empty()).collect();
    tables.sort_by_key(|(_, squares)| (coloured(squares), squares.len()));
    let mut layout = Layout::new(tables.pop()?.1, &[])?;
    let rival = tables.last().filter(|(_, squares)| coloured(squares) > LEGEND_CELLS);
    layout.doubts.extend(rival.map(|&(node, _)| Doubt::Stray { node, text: sketch.excerpt(node) }));
    Some(layout)
}

/// In inches.
fn width(sketch: &Sketch, node: usize) -> f64 {
    sketch.graph.nodes[node].attributes.get("width").parse().unwrap_or(0.75)
}

fn usual_width(sketch: &Sketch) -> f64 {
    let filled = sketch.shown().filter(|&node| sketch.nodes[node].fill.is_some());
    let mut widths: Vec<f64> = filled.map(|node| width(sketch, node)).collect();
    widths.sort_by(f64::total_cmp);
    widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or(f64::MAX)
}

fn pinned(sketch: &Sketch, side: f64) -> Vec<Placed> {
    let is_backdrop = |&node: &usize| {
        let Node { fill, name, .. } = &sketch.nodes[node];
        fill.is_some() && (width(sketch, node) > 1.5 * side || name.says("ground fondo"))
    };
    let placed = |node: usize| Some((Square::of_node(sketch, node), sketch.graph.nodes[node].centre()?.into()));
    sketch.shown().filter(|node| !is_backdrop(node)).filter_map(placed).collect()
}

fn number(square: &Square) -> Option<i32> {
    let [(_, value)] = square.label.values.as_slice() else { return None };
    value.whole().filter(|_| square.label.terrain.is_none())
}

impl Layout {
    /// Numbered squares that are all of one colour may be a layer with its counters, or a map told by its numbers.
    fn without_colour(&self) -> Option<Layout> {
        let first = self.squares.first().filter(|square| square.is_coloured())?;
        let is_alike = |square: &Square| square.fill == first.fill && number(square).is_some();
        let plain = |square: &Square| Square { fill: None, label: square.label.clone() };
        self.squares
            .iter()
            .all(is_alike)
            .then(|| Layout { squares: self.squares.iter().map(plain).collect(), ..self.clone() })
    }

    /// `sides` are what a square's side may be, in the centres' unit.
    fn new(placed: Vec<Placed>, sides: &[f64]) -> Option<Layout> {
        let (margins, is_loose) = (margins(&placed), !sides.is_empty());
        let has_colours = placed.iter().any(|(square, _)| square.is_coloured());
        // What has text and no colour is a caption, and need not be on the grid.
        let is_caption = |square: &Square| {
            has_colours
                && square.fill.is_none()
                && !square.is_coloured()
                && (number(square).is_some() || !square.label.words.is_empty())
        };
        let is_square = |(index, (square, _)): &(usize, Placed)| !margins.contains(index) && !is_caption(square);
        let (inside, outside): (Vec<_>, Vec<_>) = placed.into_iter().enumerate().partition(is_square);
        let [across, down] = [0, 1].map(|axis| steps(inside.iter().map(|(_, (_, centre))| centre[axis]).collect()));
        let ((across, wide), (down, tall)) = (across?, down?);
        let stride = |pitch: f64, side: f64| match pitch / side {
            _ if pitch == f64::MAX => Some(1),
            ratio => {
                ((ratio - ratio.round()).abs() < 0.02 && (0.5..256.0).contains(&ratio)).then_some(ratio.round() as i32)
            }
        };
        let sides = sides.iter().map(|side| side * 1000.0).chain(is_loose.then_some(wide.min(tall)));
        let strides = sides
            .filter_map(|side| stride(wide, side).zip(stride(tall, side)))
            .chain(is_loose.then_some((1, 1)))
            .collect();

        let step = |steps: &BTreeMap<i64, i32>, value: f64| steps.get(&thousandths(value)).copied();
        let mut rulers = [Vec::new(), Vec::new()];
        for (_, (square, [x, y])) in &outside {
            match (step(&across, *x), step(&down, *y), number(square)) {
                (Some(column), None, Some(number)) => rulers[0].push((column, number)),
                (None, Some(row), Some(number)) => rulers[1].push((row, number)),
                _ => {}
            }
        }
        let on_grid =
            |(_, (square, [x, y])): (usize, Placed)| Some((square, Position::new(step(&across, x)?, step(&down, y)?)));
        let (squares, places) = inside.into_iter().filter_map(on_grid).unzip();
        Some(Layout { squares, places, strides, rulers, doubts: Vec::new() })
    }
}

/// The squares of a first row and a first column that only count the others, and have a colour of their own or none.
fn margins(placed: &[Placed]) -> HashSet<usize> {
    let mut margins = HashSet::new();
    for axis in [0, 1] {
        let edge = placed.iter().map(|(_, centre)| centre[axis]).fold(f64::MAX, f64::min);
        let mut line: Vec<usize> = (0..placed.len()).filter(|&index| placed[index].1[axis] == edge).collect();
        line.sort_by(|&a, &b| placed[a].1[1 - axis].total_cmp(&placed[b].1[1 - axis]));
        // The corner may say anything.
        let numbers: Option<Vec<i32>> = line.iter().skip(1).map(|&index| number(&placed[index].0)).collect();
        if numbers.is_some_and(|it| it.len() >= 2 && it.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1])))
        {
            margins.extend(line);
        }
    }
    let fills = |in_margin: bool| -> HashSet<_> {
        let chosen =
            placed.iter().enumerate().filter(|(index, it)| margins.contains(index) == in_margin && it.0.is_coloured());
        chosen.map(|(_, (square, _))| &square.fill).collect()
    };
    if fills(true).is_disjoint(&fills(false)) { margins } else { HashSet::new() }
}

fn thousandths(value: f64) -> i64 {
    (value * 1000.0).round() as i64
}

/// How many steps each value is from the least, if all are whole steps apart, and a step's length. All in thousandths.
fn steps(values: Vec<f64>) -> Option<(BTreeMap<i64, i32>, f64)> {
    let values: Vec<i64> = values.into_iter().map(thousandths).collect::<BTreeSet<_>>().into_iter().collect();
    let gaps: Vec<f64> = values.windows(2).map(|pair| (pair[1] - pair[0]) as f64).collect();
    let (least, span) = (gaps.iter().copied().fold(f64::MAX, f64::min), gaps.iter().sum::<f64>());
    let divides = |pitch: f64, slack: f64| gaps.iter().all(|gap| (gap / pitch - (gap / pitch).round()).abs() <= slack);
    let pitches = |parts: u32| (1..=parts).map(|parts| least / f64::from(parts));
    // Positions that were rounded when they were written divide only roughly.
    let exact = pitches(256).take_while(|pitch| span / pitch < 300.0).find(|&pitch| divides(pitch, 1e-6));
    let pitch =
        exact.or_else(|| pitches(4).find(|&pitch| divides(pitch, 0.06))).filter(|pitch| span / pitch < MAX_SPAN)?;
    let mut total = 0;
    let after = gaps.iter().map(|gap| {
        total += (gap / pitch).round() as i32;
        total
    });
    Some((values.iter().copied().zip([0].into_iter().chain(after)).collect(), pitch)).filter(|_| !values.is_empty())
}

/// The places that two squares have.
pub fn repeated(places: impl Iterator<Item = Position>) -> Vec<usize> {
    let mut first = HashMap::new();
    places
        .enumerate()
        .filter(|&(index, at)| *first.entry(at).or_insert(index) != index)
        .map(|(index, _)| index)
        .collect()
}
