//! Who hangs from whom in a drawn tree, and on which side.

use std::collections::{HashMap, HashSet};

use warren_engine::dot::read::{Cell, Edge};

use crate::sketch::{Label, Part, Sketch};

const LEFT: &str = "izq izqda izquierda izquierdo iz left l i hi menor sw w";
const RIGHT: &str = "der dcha derecha derecho right r d hd mayor se e";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// From a parent to a child, as nodes of the sketch.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    pub parent: usize,
    pub child: usize,
    /// The side that a word, a port or a position gives it.
    pub side: Option<Side>,
    /// The side that it takes among its siblings, null ones included: by the order of the edges, and by the order in
    /// which the nodes are declared. Graphviz goes by the second, unless it is told `ordering=out`. A label
    /// of 0 or 1 gives the order too.
    pub by_order: [Option<Side>; 2],
}

/// Those that leave the nodes that are `troops`.
pub fn branches(sketch: &Sketch, troops: &HashSet<usize>) -> Vec<Branch> {
    let is_backwards = |edge: &Edge| sketch.graph.arrows(edge) == (false, true);
    let ends = |edge: &Edge| if is_backwards(edge) { (edge.head, edge.tail) } else { (edge.tail, edge.head) };
    let wanted = |edge: &&Edge| sketch.is_seen(edge) || sketch.nodes[ends(edge).1].part == Part::Blank;
    let mut edges: Vec<&Edge> = sketch.graph.edges.iter().filter(wanted).collect();
    edges.retain(|edge| troops.contains(&ends(edge).0) && !words(sketch, edge).says("padre parent"));
    let mut written = HashSet::new();
    edges.retain(|&edge| {
        written.insert((ends(edge), &edge.port, edge.attributes.get("label"))) || !sketch.is_seen(edge)
    });
    let pairs: HashSet<(usize, usize)> = edges.iter().map(|edge| ends(edge)).collect();

    // If every link has a twin, the twins are pointers to parents: those that are drawn weaker, or else the later.
    let has_twin = |edge: &&Edge| pairs.contains(&(ends(edge).1, ends(edge).0));
    if edges.iter().filter(|edge| sketch.is_seen(edge)).all(has_twin) {
        let is_weak =
            |edge: &Edge| edge.attributes.get("constraint") == "false" || !edge.attributes.get("style").is_empty();
        edges.sort_by_key(|edge| sketch.is_seen(edge) && is_weak(edge));
        let mut kept = HashSet::new();
        edges.retain(|edge| {
            let (parent, child) = ends(edge);
            !sketch.is_seen(edge) || kept.insert((parent.min(child), parent.max(child)))
        });
    }

    let mut siblings: HashMap<usize, Vec<usize>> = HashMap::new();
    edges.iter().map(|edge| ends(edge)).for_each(|(parent, child)| siblings.entry(parent).or_default().push(child));
    let branch = |edge: &&Edge| {
        let (parent, child) = ends(edge);
        let all = siblings.get(&parent).filter(|all| (2..=3).contains(&all.len())).map_or(&[][..], Vec::as_slice);
        let among = |first: Option<&usize>, last: Option<&usize>| side(first == Some(&child), last == Some(&child));
        let by_order = match edge.attributes.get("label") {
            number @ ("0" | "1") => [side(number == "0", number == "1"); 2],
            _ => [among(all.first(), all.last()), among(all.iter().min(), all.iter().max())],
        };
        let is_ordered = [&sketch.graph.attributes, &sketch.graph.nodes[parent].attributes]
            .iter()
            .any(|attributes| attributes.get("ordering") == "out");
        let side = worded(&words(sketch, edge))
            .or_else(|| by_port(sketch, edge).filter(|_| !is_backwards(edge)))
            .or_else(|| by_position(sketch, parent, child))
            .or(by_order[0].filter(|_| is_ordered));
        Branch { parent, child, side, by_order }
    };
    edges.iter().filter(|edge| sketch.is_seen(edge)).map(branch).collect()
}

fn side(is_left: bool, is_right: bool) -> Option<Side> {
    (is_left != is_right).then_some(if is_left { Side::Left } else { Side::Right })
}

fn words(sketch: &Sketch, edge: &Edge) -> Label {
    let texts = ["label", "xlabel", "taillabel", "headlabel"].map(|name| edge.attributes.text(name));
    Label::read(&texts.join("\n").replace('<', " left ").replace('>', " right "), sketch.word_ids)
}

fn worded(label: &Label) -> Option<Side> {
    side(label.says(LEFT), label.says(RIGHT))
}

/// A record has a field on each side for its pointers. The one with the troop's own figures says nothing.
fn by_port(sketch: &Sketch, edge: &Edge) -> Option<Side> {
    let port = edge.port.as_deref()?;
    let (field, compass) = port.split_once(':').unwrap_or((port, ""));
    let cells = &sketch.graph.nodes[edge.tail].cells;
    let cells = cells.get(..64).unwrap_or(cells);
    let has_figures = |cell: &Cell| cell.text.chars().take(200).any(|c| c.is_ascii_digit());
    let own = cells.iter().find(|cell| cell.port.as_deref() == Some(field));
    let ports = |wanted: &dyn Fn(&Cell) -> bool| -> Vec<&str> {
        cells.iter().filter(|cell| wanted(cell)).filter_map(|cell| cell.port.as_deref()).collect()
    };
    let said = |text: &str| worded(&Label::read(text, sketch.word_ids));
    let by_place =
        || match (ports(&|cell| cell.text.is_empty()).as_slice(), ports(&|cell| !has_figures(cell)).as_slice()) {
            ([left, right], _) | (_, [left, .., right]) => side(*left == field, *right == field),
            _ => None,
        };
    let by_name = || said(field).filter(|_| field.len() > 1 || !own.is_some_and(has_figures));
    by_name().or_else(by_place).or_else(|| said(compass))
}

fn by_position(sketch: &Sketch, parent: usize, child: usize) -> Option<Side> {
    let (parent, child) = (sketch.graph.nodes[parent].centre()?, sketch.graph.nodes[child].centre()?);
    side(child.0 < parent.0, child.0 > parent.0).filter(|_| child.1 > parent.1)
}
