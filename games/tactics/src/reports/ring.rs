//! The layer ring: the layers in a row, with the links that close the circle going over and under it.

use warren_engine::Dot;
use warren_engine::dot::palette::{self, INK, LINE};
use warren_engine::dot::{Edge, Node, Shape};

use super::Language;
use super::style::{self, Context};
use crate::structures::SparseMatrix;
use crate::{Board, Square, Terrain};

const NODE: (f64, f64) = (128.0, 88.0);
const PITCH: f64 = 186.0;
const ARROW: f64 = 8.0;
/// How far from the row's middle a link leaves its node, and how far from it the closing links run.
const PORT: f64 = 14.0;
const LOOP: f64 = 68.0;

pub(super) fn draw(board: &Board, context: Context) -> Dot {
    let language = context.language;
    let mut graph =
        context.start(language.pick(
            "Layer ring: a circular doubly linked list",
            "Anillo de capas: una lista circular doblemente enlazada",
        ));
    let links: Vec<_> = board.layers().iter().collect();
    let name = |number: u32| format!("layer {number}");
    let centre = |number: u32| links.iter().position(|link| link.number() == number).unwrap_or(0) as f64 * PITCH;

    graph.node_defaults(Node::default().size(NODE.0, NODE.1));
    for (place, link) in links.iter().enumerate() {
        let head = if place == 0 { language.pick(" (head)", " (cabeza)") } else { "" };
        let title = format!("{} {}{head}", language.pick("Layer", "Capa"), link.number());
        let (contents, commonest) = contents(link.value(), language);
        let node = Node::new(name(link.number())).label(format!("{title}\n{contents}")).fill(style::colour(commonest));
        let outlined = if place == 0 { node.outline(INK, 2.5) } else { node.outline(LINE, 1.0) };
        graph.node(outlined.at(centre(link.number()), 0.0));
    }
    // Keeps the legend under the lower closing link.
    graph.node(Node::new("foot").shape(Shape::Text).label("").size(1.0, 1.0).at(0.0, LOOP));

    let (next, previous) = (palette::seat(1), palette::seat(0));
    for link in &links {
        for (to, heading, colour) in [(link.next(), 1.0, next), (link.previous(), -1.0, previous)] {
            let edge = Edge::new(name(link.number()), name(to.number())).colour(colour).width(1.5);
            graph.edge(route(edge, centre(link.number()), centre(to.number()), heading));
        }
    }
    graph.legend(next, language.pick("next", "siguiente")).legend(previous, language.pick("previous", "anterior"));
    graph.note(language.pick(
        "Each link holds one sparse matrix. Where layers overlap, the highest shows.",
        "Cada nodo guarda una matriz dispersa. Donde las capas se superponen, se ve la más alta.",
    ));
    context.finish(graph)
}

/// A few lines on a layer, and its commonest terrain.
fn contents(matrix: &SparseMatrix<Square>, language: Language) -> (String, Terrain) {
    let tally =
        Terrain::ALL.map(|terrain| (matrix.iter().filter(|node| node.value().terrain == terrain).count(), terrain));
    let (most, commonest) = tally.into_iter().max().unwrap_or((0, Terrain::Water));
    let others = if most < matrix.len() { language.pick(" and more", " y más") } else { "" };
    let (nodes, rows, columns) = (matrix.len(), matrix.rows().count(), matrix.columns().count());
    let counts = language.pick(
        format!("nodes: {nodes}\nrows: {rows}\ncolumns: {columns}"),
        format!("nodos: {nodes}\nfilas: {rows}\ncolumnas: {columns}"),
    );
    (format!("{}{others}\n{counts}", commonest.say(language)), commonest)
}

/// A link heading right (1) runs in the upper half, and one heading left (-1) in the lower.
fn route(edge: Edge, from: f64, to: f64, heading: f64) -> Edge {
    let (y, around) = (-heading * PORT, -heading * LOOP);
    let (start, tip) = (from + heading * NODE.0 / 2.0, to - heading * NODE.0 / 2.0);
    let end = tip - heading * ARROW;
    let swing = heading * 40.0;
    let course: &[(f64, f64)] = if (to - from) * heading > 0.0 {
        &[(start, y), (start, y), (end, y), (end, y)]
    } else {
        &[
            [(start, y)].as_slice(),
            &[(start + swing, y), (start + swing, around), (start, around)],
            &[(start, around), (end, around), (end, around)],
            &[(end - swing, around), (end - swing, y), (end, y)],
        ]
        .concat()
    };
    edge.route(course, Some((tip, y)))
}
