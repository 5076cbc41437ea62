//! A drawing before it is known what it shows: its nodes with what they say, and its arrows.

mod key;
mod label;
mod legend;
mod tokens;

use std::collections::{BTreeSet, HashMap, HashSet};

pub use key::Key;
pub use label::{Label, Slot};
pub use tokens::Value;
use warren_engine::dot::read::{self, Budget, Edge, Graph};
use warren_engine::text::{fold, one_line};
use warren_tactics::{Terrain, TroopId};

const NULLS: [&str; 9] = ["null", "nullptr", "nil", "nulo", "none", "vacio", "empty", "∅", "/"];
const MAX_EXCERPT_CHARS: usize = 40;

pub struct Sketch<'a> {
    pub graph: Graph,
    /// One for each of the graph's.
    pub nodes: Vec<Node>,
    /// The visible edges between nodes that are [`Part::Shown`].
    pub arrows: Vec<Arrow>,
    /// The terrain of each colour, if there is a legend.
    pub legend: HashMap<String, Terrain>,
    pub title: Label,
    file: Label,
    pub word_ids: &'a HashSet<TroopId>,
}

pub struct Node {
    pub part: Part,
    pub name: Label,
    pub label: Label,
    pub fill: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Shown,
    /// A null pointer, or a helper that only steers the layout.
    Blank,
    Legend,
}

/// One direction of an edge.
#[derive(Clone, Copy, Debug)]
pub struct Arrow {
    pub from: usize,
    pub to: usize,
    /// False for a bare line, which is given in both directions.
    pub has_head: bool,
}

impl<'a> Sketch<'a> {
    pub fn read(
        file: &str,
        text: &str,
        word_ids: &'a HashSet<TroopId>,
        budget: &mut Budget,
    ) -> Result<Sketch<'a>, read::Error> {
        let graph = read::read_within(text, budget)?;
        let node = |node: &read::Node| {
            let (text, fill) = (node.text(), node.fill());
            let is_bare = text.is_empty() && fill.is_none() && node.cells.iter().all(|cell| cell.image.is_none());
            let is_null = node.attributes.get("shape") == "point" || NULLS.contains(&fold(&text).as_str());
            let part = if is_bare || is_null || node.attributes.is_invisible() { Part::Blank } else { Part::Shown };
            Node { part, name: Label::read(&node.name, word_ids), label: Label::read(&text, word_ids), fill }
        };
        let mut nodes: Vec<Node> = graph.nodes.iter().map(node).collect();
        let legend = legend::extract(&graph, &mut nodes);
        let titles = graph.clusters.iter().map(|cluster| cluster.title.lines().last().unwrap_or_default()).take(4);
        let title = Label::read(&titles.chain([graph.title.as_str()]).collect::<Vec<_>>().join("\n"), word_ids);
        let file = Label::read(file.rsplit(['/', '\\']).next().unwrap_or_default(), word_ids);
        let mut sketch = Sketch { graph, nodes, arrows: Vec::new(), legend, title, file, word_ids };
        sketch.arrows = sketch.graph.edges.iter().flat_map(|edge| sketch.arrows_of(edge)).collect();
        Ok(sketch)
    }

    fn arrows_of(&self, edge: &Edge) -> impl Iterator<Item = Arrow> + use<> {
        let (to_head, to_tail) = self.graph.arrows(edge);
        let (has_head, is_seen) = (to_head || to_tail, self.is_seen(edge));
        let both = [(edge.tail, edge.head, to_head), (edge.head, edge.tail, to_tail)];
        let drawn = both.into_iter().filter(move |&(_, _, points)| is_seen && (points || !has_head));
        drawn.map(move |(from, to, _)| Arrow { from, to, has_head })
    }

    /// Whether ranks run across the page, and the nodes of a rank down it.
    pub fn is_sideways(&self) -> bool {
        self.runs("LR") || self.runs("RL")
    }

    /// Whether this is its `rankdir`.
    pub fn runs(&self, way: &str) -> bool {
        self.graph.attributes.get("rankdir").eq_ignore_ascii_case(way)
    }

    /// Whether an edge is visible, and joins two nodes that are.
    pub fn is_seen(&self, edge: &Edge) -> bool {
        let is_hidden =
            edge.attributes.is_invisible() || matches!(edge.attributes.get("color"), "transparent" | "white");
        !is_hidden && [edge.tail, edge.head].iter().all(|&end| self.nodes[end].part == Part::Shown)
    }

    pub fn shown(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&index| self.nodes[index].part == Part::Shown)
    }

    /// For each node, those that an arrow joins it to in either direction.
    pub fn neighbours(&self) -> Vec<BTreeSet<usize>> {
        let mut neighbours = vec![BTreeSet::new(); self.nodes.len()];
        for &Arrow { from, to, .. } in self.arrows.iter().filter(|arrow| arrow.from != arrow.to) {
            neighbours[from].insert(to);
            neighbours[to].insert(from);
        }
        neighbours
    }

    /// The number of the player or layer that the title, or else the file's name, suggests. It only breaks ties.
    pub fn hint(&self, key: Key) -> Option<i32> {
        let in_words = |label: &Label| (1..).zip(["uno one", "dos two"]).find(|it| label.says(it.1)).map(|it| it.0);
        let last = self.file.values.last().and_then(|(_, value)| value.whole());
        self.title.whole(key).or(self.file.whole(key)).or(in_words(&self.file)).or(last)
    }

    pub fn is_named_as_a_map(&self) -> bool {
        [&self.title, &self.file]
            .iter()
            .any(|name| name.says("capa capas layer layers matriz matrix mapa map lista ring"))
    }

    pub fn is_named_as_a_tree(&self) -> bool {
        // "Árbol" is a terrain too.
        self.file.says("abb bst jugador player army ejercito") || self.file.terrain == Some(Terrain::Forest)
    }

    /// Enough of a node's text to find it by.
    pub fn excerpt(&self, node: usize) -> String {
        let node = &self.graph.nodes[node];
        let text = Some(node.text()).filter(|text| !text.is_empty()).unwrap_or_else(|| node.name.clone());
        let mut excerpt = one_line(&text.chars().take(MAX_EXCERPT_CHARS).collect::<String>());
        excerpt.extend(text.chars().nth(MAX_EXCERPT_CHARS).map(|_| '…'));
        excerpt
    }
}
