//! Reading DOT that others wrote, into the nodes and arrows that Graphviz would draw. Nothing that it names is opened.

mod label;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use label::Cell;

/// More than the squares of the largest map.
pub const MAX_NODES: usize = 100_000;
/// Four links for each node of the largest linked matrix, and as many again.
pub const MAX_EDGES: usize = 100_000;
/// Subgraphs inside each other.
pub const MAX_DEPTH: usize = 16;
/// Defaults and lists let a few bytes stand for much, so what is read may take only so many times the text's length,
/// beyond an allowance for small texts, and up to a limit.
const MAX_GROWTH: usize = 128;
const ALLOWANCE: usize = 4 << 20;
const MAX_BYTES: usize = 256 << 20;

/// How much memory some graphs may take together, in bytes, as roughly counted.
pub struct Budget(usize);

impl Budget {
    /// For texts of this length in all.
    pub fn for_text(bytes: usize) -> Budget {
        Budget(bytes.saturating_mul(MAX_GROWTH).saturating_add(ALLOWANCE).min(MAX_BYTES))
    }
}

/// A graph, with every default applied.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    pub directed: bool,
    pub attributes: Attributes,
    /// In the order in which they are first named.
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// The nodes of each `rank=same`.
    pub ranks: Vec<Vec<usize>>,
    /// Its name and its label, a line each.
    pub title: String,
    /// The subgraphs that have a name or a label.
    pub clusters: Vec<Cluster>,
}

#[derive(Clone, Debug)]
pub struct Cluster {
    /// Its name and its label, a line each.
    pub title: String,
    pub nodes: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub name: String,
    pub attributes: Attributes,
    /// What it shows: one cell, or the fields of a record, or the cells of a table.
    pub cells: Vec<Cell>,
}

/// An edge as it was written; its `dir` may turn the arrow round.
#[derive(Clone, Debug)]
pub struct Edge {
    pub tail: usize,
    pub head: usize,
    /// The field or compass point of the tail that it leaves from.
    pub port: Option<String>,
    pub attributes: Attributes,
}

/// The attributes that bear on what a drawing means. Those of mere looks are dropped.
#[derive(Clone, Debug, Default)]
pub struct Attributes(BTreeMap<&'static str, Value>);

#[derive(Clone, Debug, Default)]
struct Value {
    text: Arc<str>,
    is_html: bool,
}

/// Why a text cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// Graphviz would not draw it either.
    Syntax { line: usize },
    /// It is past one of the limits.
    TooLarge,
    /// Another graph follows the first.
    SeveralGraphs,
}

/// Reads a graph.
pub fn read(text: &str) -> Result<Graph, Error> {
    read_within(text, &mut Budget::for_text(text.len()))
}

/// Reads one of several graphs that are to be held at once.
pub fn read_within(text: &str, budget: &mut Budget) -> Result<Graph, Error> {
    let tokens::Simplified { text, terms } = tokens::simplify(text)?;
    let graph = graphviz_rust::parse(&text).map_err(|message| {
        // The parser's message begins ` --> LINE:COLUMN`.
        let line = message.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
        Error::Syntax { line: line.unwrap_or(1) }
    })?;
    let (graph, left) = statements::resolve(&graph, &terms, budget.0)?;
    budget.0 = left;
    Ok(graph)
}

impl Attributes {
    const KEPT: &str = "arrowhead arrowtail color constraint dir fillcolor headlabel image label ordering pos rank \
                        rankdir shape style taillabel tailport width xlabel";

    /// Empty if it is not set.
    pub fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", |value| &value.text)
    }

    /// The text that a label of a graph or an edge shows.
    pub fn text(&self, name: &str) -> String {
        self.0.get(name).map_or_else(String::new, |value| label::text(&label::cells(value, false, "")))
    }

    pub fn is_invisible(&self) -> bool {
        self.get("style").contains("invis")
    }

    fn set(&mut self, name: &str, value: &Value) {
        if let Some(name) = Attributes::KEPT.split(' ').find(|kept| *kept == name) {
            self.0.insert(name, Value { text: value.text.trim().into(), is_html: value.is_html });
        }
    }

    /// About what reading them takes. Text counts several times over, for the words and cells that it is split into.
    fn bytes(&self) -> usize {
        let cells = self.get("label").matches(['|', '<']).count();
        8 * self.0.values().map(|value| value.text.len()).sum::<usize>() + size_of::<Cell>() * cells
    }
}

impl Node {
    /// All that it shows, a line for each cell.
    pub fn text(&self) -> String {
        label::text(&self.cells)
    }

    /// The colour that it is filled with, in lower case.
    pub fn fill(&self) -> Option<String> {
        let colour = ["fillcolor", "color"].map(|name| self.attributes.get(name)).into_iter().find(|it| !it.is_empty());
        let own = self.attributes.get("style").contains("filled").then(|| colour.unwrap_or("lightgrey").to_lowercase());
        self.cells.iter().find_map(|cell| cell.fill.clone()).or(own)
    }

    /// Its `pos`, with y growing downwards.
    pub fn centre(&self) -> Option<(f64, f64)> {
        let number = |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.abs() < 1e12);
        let (x, y) = self.attributes.get("pos").trim_end_matches('!').split_once(',')?;
        Some((number(x)?, -number(y)?))
    }
}

impl Graph {
    /// Whether an edge has an arrow towards its head, and one towards its tail.
    pub fn arrows(&self, edge: &Edge) -> (bool, bool) {
        let (to_head, to_tail) = match edge.attributes.get("dir") {
            "forward" => (true, false),
            "back" => (false, true),
            "both" => (true, true),
            "none" => (false, false),
            _ => (self.directed, false),
        };
        let drawn = |end: &str| edge.attributes.get(end) != "none";
        (to_head && drawn("arrowhead"), to_tail && drawn("arrowtail"))
    }
}

/// Whether a text is meant as DOT. After any comments it has `[strict] (graph | digraph) [ID] {`
pub fn is_dot(text: &str) -> bool {
    let mut text = text.trim_start();
    let comments = [("//", "\n"), ("#", "\n"), ("/*", "*/")];
    while let Some((_, rest)) = comments.iter().find_map(|(start, end)| text.strip_prefix(start)?.split_once(end)) {
        text = rest.trim_start();
    }
    let Some((heading, _)) = text.split_once('{') else { return false };
    let mut words = heading.split_whitespace().skip_while(|word| word.eq_ignore_ascii_case("strict"));
    let is_keyword = |word: &str| word.eq_ignore_ascii_case("graph") || word.eq_ignore_ascii_case("digraph");
    words.next().is_some_and(is_keyword) && words.next().is_none_or(|id| id.starts_with('"') || words.next().is_none())
}
