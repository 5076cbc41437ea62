//! The functional view: the map as a picture.

use warren_engine::dot::palette::{FAINT, MUTED, PANEL, PAPER};
use warren_engine::dot::{Graph, Node, Shape};

use super::style::{self, Context, MARK, MARK_WIDTH};
use crate::structures::SparseMatrix;
use crate::{Extent, Position, Square, Terrain};

const SIDE: f64 = 30.0;

pub(super) fn draw(
    matrix: &SparseMatrix<Square>,
    frame: Extent,
    subject: &str,
    marked: &[Position],
    context: Context,
) -> Graph {
    let language = context.language;
    let mut graph = context.start(format!("{}: {subject}", language.pick("Functional view", "Vista funcional")));
    let across = |x: i32| f64::from(x.abs_diff(frame.min.x)) * SIDE;
    let down = |y: i32| f64::from(y.abs_diff(frame.min.y)) * SIDE;

    let (width, height) = (across(frame.max.x), down(frame.max.y));
    let ground = Node::new("ground").label("").shape(Shape::Box).fill(PANEL).outline(FAINT, 1.0);
    graph.node(ground.size(width + SIDE + 2.0, height + SIDE + 2.0).at(width / 2.0, height / 2.0));

    // Long numbers would run into each other, so they label only every few columns.
    let digits = frame.min.x.to_string().len().max(frame.max.x.to_string().len());
    graph.node_defaults(Node::default().shape(Shape::Text).font_size(10.0).text_colour(MUTED).attr("margin", "0"));
    for x in (frame.min.x..=frame.max.x).step_by(digits.div_ceil(4)) {
        graph.node(Node::new(format!("x{x}")).label(x.to_string()).at(across(x), -SIDE * 0.85));
    }
    for y in frame.min.y..=frame.max.y {
        let label = y.to_string();
        graph.node(Node::new(format!("y{y}")).at(-SIDE * 0.7 - 3.0 * label.len() as f64, down(y)).label(label));
    }

    graph.node_defaults(
        Node::default().shape(Shape::Box).size(SIDE, SIDE).outline(PAPER, 1.0).font_size(12.0).label(""),
    );
    for terrain in Terrain::ALL {
        graph.node_defaults(Node::default().fill(style::colour(terrain)));
        for node in matrix.iter().filter(|node| node.value().terrain == terrain && frame.contains(node.at())) {
            let mut square = Node::new(node.at().to_string()).at(across(node.at().x), down(node.at().y));
            if marked.contains(&node.at()) {
                // Smaller, so that its neighbours do not paint over the outline.
                square = square.size(SIDE - MARK_WIDTH, SIDE - MARK_WIDTH).outline(MARK, MARK_WIDTH);
            }
            graph.node(match node.value().visits {
                0 => square,
                visits => square.label(visits.to_string()),
            });
        }
    }
    context.terrain_legend(&mut graph);
    graph.legend(PANEL, language.pick("no node", "sin nodo"));
    graph.note(
        language.pick(
            "The number in a square is its visit counter.",
            "El número de una casilla es su contador de visitas.",
        ),
    );
    graph
}
