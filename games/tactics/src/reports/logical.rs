//! The logical view: a sparse matrix's root, headers, nodes and links.

use std::collections::BTreeMap;

use warren_engine::Refusal;
use warren_engine::dot::palette::{ACCENT, INK, LINE, MUTED, PAPER};
use warren_engine::dot::{Edge, Graph, Node, Shape};

use super::style::{self, Context, MARK, MARK_WIDTH};
use super::window;
use crate::structures::SparseMatrix;
use crate::structures::matrix::{Cursor, HeaderCursor};
use crate::{Extent, Position, Square, Terrain};

/// The SVG of this many nodes, with their links, still fits in one message.
const MAX_NODES: usize = 10_000;
const NODE: (f64, f64) = (60.0, 34.0);
const PITCH: (f64, f64) = (86.0, 60.0);

type Header<'a> = HeaderCursor<'a, Square>;
type Link<'a> = Cursor<'a, Square>;

pub(super) fn draw(
    matrix: &SparseMatrix<Square>,
    frame: Extent,
    subject: &str,
    marked: &[Position],
    context: Context,
) -> Result<Graph, Refusal> {
    window::check_size(matrix, frame, MAX_NODES)?;
    let language = context.language;
    let mut graph = context.start(format!("{}: {subject}", language.pick("Logical view", "Vista lógica")));
    let rows = Headers::new(Axis::Rows, matrix, frame);
    let columns = Headers::new(Axis::Columns, matrix, frame);

    graph.node_defaults(Node::default().size(NODE.0, NODE.1).font_size(10.0).fill(INK).outline(INK, 1.0));
    graph.node(Node::new("root").label(language.pick("root", "raíz")).at(0.0, 0.0).fill(ACCENT));
    rows.draw(&mut graph);
    columns.draw(&mut graph);

    graph.node_defaults(Node::default().shape(Shape::Box).outline(LINE, 1.0));
    for terrain in Terrain::ALL {
        let name = terrain.say(language);
        graph.node_defaults(Node::default().fill(style::colour(terrain)).label(format!("{name}\n0")));
        for node in matrix.iter().filter(|node| node.value().terrain == terrain && frame.contains(node.at())) {
            let (x, y) = (columns.place(node.at().x) * PITCH.0, rows.place(node.at().y) * PITCH.1);
            let drawn = Node::new(node.at().to_string()).at(x, y);
            let drawn = match node.value().visits {
                0 => drawn,
                visits => drawn.label(format!("{name}\n{visits}")).outline(INK, 2.5),
            };
            graph.node(if marked.contains(&node.at()) { drawn.outline(MARK, MARK_WIDTH) } else { drawn });
        }
    }

    graph.node_defaults(Node::default().shape(Shape::Text).label("…").size(20.0, 16.0).fill(PAPER).text_colour(MUTED));
    graph.edge_defaults(Edge::default().two_way().attr("arrowsize", "0.6"));
    rows.link(&mut graph, columns.shown.len());
    columns.link(&mut graph, rows.shown.len());

    context.terrain_legend(&mut graph);
    graph.note(language.pick(
        "Each node shows its terrain and its visit counter.",
        "Cada nodo muestra su terreno y su contador de visitas.",
    ));
    if matrix.iter().any(|node| !frame.contains(node.at())) {
        graph.note(language.pick(
            "A dashed link goes through, or to, nodes outside the window.",
            "Un enlace discontinuo pasa por nodos fuera de la ventana, o llega a ellos.",
        ));
    }
    Ok(graph)
}

#[derive(Clone, Copy)]
enum Axis {
    Rows,
    Columns,
}

impl Axis {
    fn name(self, index: i32) -> String {
        match self {
            Axis::Rows => format!("y {index}"),
            Axis::Columns => format!("x {index}"),
        }
    }

    /// The point that is `along` places into the list of the header at `place`.
    fn point(self, place: f64, along: f64) -> (f64, f64) {
        match self {
            Axis::Rows => (along * PITCH.0, place * PITCH.1),
            Axis::Columns => (place * PITCH.0, along * PITCH.1),
        }
    }

    fn back(self, node: &Link) -> Option<Position> {
        match self {
            Axis::Rows => node.left(),
            Axis::Columns => node.up(),
        }
        .map(|node| node.at())
    }

    fn forward(self, node: &Link) -> Option<Position> {
        match self {
            Axis::Rows => node.right(),
            Axis::Columns => node.down(),
        }
        .map(|node| node.at())
    }
}

/// The headers of one axis that have a node in the frame. Missing rows and columns take no room, as in the structure.
struct Headers<'a> {
    axis: Axis,
    frame: Extent,
    /// By index, each with its place from the root.
    shown: BTreeMap<i32, (f64, Header<'a>)>,
}

impl<'a> Headers<'a> {
    fn new(axis: Axis, matrix: &'a SparseMatrix<Square>, frame: Extent) -> Headers<'a> {
        let all: Vec<Header> = match axis {
            Axis::Rows => matrix.rows().collect(),
            Axis::Columns => matrix.columns().collect(),
        };
        let shown = all.into_iter().filter(|header| header.nodes().any(|node| frame.contains(node.at())));
        let shown = shown.zip(1..).map(|(header, place)| (header.index(), (f64::from(place), header)));
        Headers { axis, frame, shown: shown.collect() }
    }

    fn place(&self, index: i32) -> f64 {
        self.shown.get(&index).map_or(0.0, |(place, _)| *place)
    }

    fn draw(&self, graph: &mut Graph) {
        for (index, (place, _)) in &self.shown {
            let (x, y) = self.axis.point(*place, 0.0);
            let name = self.axis.name(*index);
            let long = name.len() > 8;
            let header = Node::new(name).at(x, y);
            graph.node(if long { header.font_size(6.0) } else { header });
        }
    }

    /// Draws the links from header to header, and down each header's list, which is `length` places long.
    fn link(&self, graph: &mut Graph, length: usize) {
        let mut before = None;
        for (place, header) in self.shown.values() {
            let name = self.axis.name(header.index());
            let direct = header.previous().map(|previous| previous.index()) == before;
            let from = before.map_or("root".to_owned(), |index| self.axis.name(index));
            graph.edge(edge(from, name.clone(), before.is_some(), direct));
            before = Some(header.index());

            let mut last: Option<Link> = None;
            for node in header.nodes().filter(|node| self.frame.contains(node.at())) {
                let from = last.as_ref().map(Link::at);
                let direct = self.axis.back(&node) == from;
                let tail = from.map_or_else(|| name.clone(), |at| at.to_string());
                graph.edge(edge(tail, node.at().to_string(), from.is_some(), direct));
                last = Some(node);
            }
            if let Some(last) = last.filter(|last| self.axis.forward(last).is_some()) {
                let (x, y) = self.axis.point(*place, length as f64 + 0.85);
                let beyond = format!("beyond {name}");
                graph.node(Node::new(&beyond).at(x, y)).edge(edge(last.at().to_string(), beyond, true, false));
            }
        }
    }
}

/// The first of a list has no link back to what owns the list.
fn edge(from: String, to: String, linked_back: bool, direct: bool) -> Edge {
    let edge = Edge::new(from, to);
    let edge = if linked_back { edge } else { edge.attr("dir", "forward") };
    if direct { edge } else { edge.dashed() }
}
