//! Two drawings side by side.

use warren_engine::dot::palette::{self, INK, LINE, MUTED, PANEL};
use warren_engine::dot::{Edge, Graph, Node, Shape};
use warren_tactics::reports::{Language, MARK};

/// The colour of what is wrong in the student's drawing, of the same in the truth, and of a doubt.
const WRONG: &str = "#d1242f";
const RIGHT: &str = MARK;
const DOUBT: &str = "#bf8700";
const GAP: f64 = 70.0;
const LEAST_WIDTH: f64 = 200.0;

pub type Point = (f64, f64);

/// One of the two.
#[derive(Default)]
pub struct Panel {
    pub tiles: Vec<Tile>,
    pub lines: Vec<Line>,
}

pub struct Tile {
    pub label: String,
    pub at: Point,
    pub size: Point,
    pub fill: String,
    pub shape: Shape,
    pub font_size: f64,
    pub mark: Mark,
}

/// An arrow between tiles, by their indices.
pub struct Line {
    pub from: usize,
    pub to: usize,
    pub mark: Mark,
    /// Whether it keeps to its own side, to leave room for an arrow the other way.
    pub keeps_side: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    None,
    Differs,
    Doubt,
    /// It should be there, and is not.
    Absent,
}

impl Mark {
    pub fn when(differs: bool) -> Mark {
        if differs { Mark::Differs } else { Mark::None }
    }
}

impl Tile {
    /// With its text set small enough to fit.
    pub fn new(label: String, at: Point, size: Point, mark: Mark) -> Tile {
        let longest = label.lines().map(|line| line.chars().count()).max().unwrap_or(0).max(1) as f64;
        let font_size = (1.7 * size.0 / longest).min(0.72 * size.1 / label.lines().count().max(1) as f64).min(11.0);
        Tile {
            label,
            at,
            size,
            fill: PANEL.to_owned(),
            shape: Shape::Rounded,
            font_size: font_size.floor().max(4.0),
            mark,
        }
    }

    /// Where a line from `inside` in the direction `way` leaves it.
    fn exit(&self, inside: Point, way: Point) -> Point {
        let reach = |centre: f64, half: f64, from: f64, way: f64| (centre + half * way.signum() - from) / way;
        let across = reach(self.at.0, self.size.0 / 2.0, inside.0, way.0).abs();
        let length = across.min(reach(self.at.1, self.size.1 / 2.0, inside.1, way.1).abs());
        (inside.0 + way.0 * length, inside.1 + way.1 * length)
    }
}

impl Panel {
    /// Its left, top and right edges.
    fn bounds(&self) -> (f64, f64, f64) {
        let least = |edge: fn(&Tile) -> f64| self.tiles.iter().map(edge).reduce(f64::min).unwrap_or(0.0);
        (
            least(|it| it.at.0 - it.size.0 / 2.0),
            least(|it| it.at.1 - it.size.1 / 2.0),
            -least(|it| -it.at.0 - it.size.0 / 2.0),
        )
    }

    /// Draws it from `start` rightwards, and returns where it ends.
    fn draw(mut self, graph: &mut Graph, (name, heading): (&str, &str), start: f64, colour: &str) -> f64 {
        let (left, top, right) = self.bounds();
        let width = (right - left).max(LEAST_WIDTH);
        let shift = start + (width - (right - left)) / 2.0 - left;
        let heading = Node::new(name).label(heading).shape(Shape::Text).font_size(13.0).text_colour(MUTED);
        graph.node(heading.size(width, 20.0).at(start + width / 2.0, -22.0));
        self.tiles.iter_mut().for_each(|tile| tile.at = (tile.at.0 + shift, tile.at.1 - top));

        let ink = |mark, plain| match mark {
            Mark::None => plain,
            Mark::Doubt => DOUBT,
            Mark::Differs | Mark::Absent => colour,
        };
        let mut tiles: Vec<_> = self.tiles.iter().enumerate().collect();
        // Marked outlines are painted last, so that no neighbour covers them.
        tiles.sort_by_key(|(_, tile)| tile.mark != Mark::None);
        for (index, tile) in tiles {
            let node = Node::new(format!("{name}{index}")).label(&tile.label).shape(tile.shape).fill(&tile.fill);
            let node = node.size(tile.size.0, tile.size.1).at(tile.at.0, tile.at.1).font_size(tile.font_size);
            let node = node.outline(ink(tile.mark, palette::FAINT), if tile.mark == Mark::None { 1.0 } else { 3.0 });
            graph.node(if tile.mark == Mark::Absent { node.attr("style", "dashed").text_colour(INK) } else { node });
        }
        for Line { from, to, mark, keeps_side } in self.lines {
            let edge = Edge::new(format!("{name}{from}"), format!("{name}{to}")).colour(ink(mark, LINE));
            let edge = edge.width(if mark == Mark::None { 1.0 } else { 2.2 }).attr("arrowsize", "0.55");
            let edge = if mark == Mark::Absent { edge.dashed() } else { edge };
            graph.edge(route(edge, &self.tiles[from], &self.tiles[to], if keeps_side { 5.0 } else { 0.0 }));
        }
        start + width
    }
}

/// A straight line, `aside` to the left of the one between the tiles' centres.
fn route(edge: Edge, from: &Tile, to: &Tile, aside: f64) -> Edge {
    let length = (to.at.0 - from.at.0).hypot(to.at.1 - from.at.1);
    if length < 1.0 {
        return edge;
    }
    let way = ((to.at.0 - from.at.0) / length, (to.at.1 - from.at.1) / length);
    let beside = |tile: &Tile| (tile.at.0 + way.1 * aside, tile.at.1 - way.0 * aside);
    let (start, tip) = (from.exit(beside(from), way), to.exit(beside(to), (-way.0, -way.1)));
    let end = (tip.0 - way.0 * 6.0, tip.1 - way.1 * 6.0);
    edge.route(&[start, start, end, end], Some(tip))
}

pub fn side_by_side(graph: &mut Graph, [drawn, truth]: [Panel; 2], language: Language) {
    let has = |mark| drawn.tiles.iter().any(|tile| tile.mark == mark);
    let is_marked = |panel: &Panel| {
        let marks = panel.tiles.iter().map(|tile| tile.mark).chain(panel.lines.iter().map(|line| line.mark));
        marks.into_iter().any(|mark| matches!(mark, Mark::Differs | Mark::Absent))
    };
    let keys = [
        (is_marked(&drawn), WRONG, language.pick("wrong or missing", "incorrecto o ausente")),
        (is_marked(&truth), RIGHT, language.pick("as it should be", "como debería ser")),
        (has(Mark::Doubt), DOUBT, language.pick("not understood", "no interpretado")),
    ];
    let end =
        drawn.draw(graph, ("drawn", language.pick("The drawing, as read", "El dibujo, tal como se leyó")), 0.0, WRONG);
    truth.draw(graph, ("truth", language.pick("The truth", "Lo esperado")), end + GAP, RIGHT);
    for (_, colour, meaning) in keys.into_iter().filter(|(is_used, ..)| *is_used) {
        graph.legend(colour, meaning);
    }
}
