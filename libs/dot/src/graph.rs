//! A whole drawing: its title, its nodes and edges, and under them a legend and notes.

use graphviz_rust::dot_structures::{self as ast, Attribute, GraphAttributes, Stmt, Subgraph};
use graphviz_rust::printer::{DotPrinter, PrinterContext};

use crate::escape::{attributes, id, set};
use crate::palette::{INK, LINE, MUTED, PANEL, PAPER};
use crate::{Dot, Edge, Layout, Node, Shape};

const FONT: &str = "Helvetica";
/// Graphviz's own size for a node.
const NODE_SIZE: (f64, f64) = (54.0, 36.0);
/// The least width that a legend is wrapped to.
const LEGEND_WIDTH: f64 = 520.0;
const CHIP_HEIGHT: f64 = 22.0;
const CHIP_GAP: f64 = 6.0;
const NOTE_HEIGHT: f64 = 14.0;

/// A drawing being made. Nodes are painted in the order in which they are added, over the edges.
#[derive(Clone, Debug)]
pub struct Graph {
    layout: Layout,
    attributes: Vec<Attribute>,
    body: Vec<Stmt>,
    legend: Vec<(String, String)>,
    notes: Vec<String>,
    node_size: (f64, f64),
    bounds: Option<Bounds>,
}

/// The box around the pinned nodes.
#[derive(Clone, Copy, Debug, Default)]
struct Bounds {
    left: f64,
    right: f64,
    bottom: f64,
}

impl Graph {
    /// A drawing that Graphviz lays out in ranks.
    pub fn ranked(title: impl AsRef<str>) -> Graph {
        Graph::new(Layout::Ranked, title.as_ref())
    }

    /// A drawing in which every node is placed with [`Node::at`].
    pub fn pinned(title: impl AsRef<str>) -> Graph {
        Graph::new(Layout::Pinned, title.as_ref())
    }

    fn new(layout: Layout, title: &str) -> Graph {
        let engine = match layout {
            Layout::Ranked => "dot",
            Layout::Pinned => "nop2",
        };
        let attributes = attributes(&[
            ("layout", engine),
            ("label", &format!("{title}\n ")),
            ("labelloc", "t"),
            ("fontname", FONT),
            ("fontsize", "16"),
            ("fontcolor", INK),
            ("bgcolor", PAPER),
            ("pad", "0.3"),
            ("outputorder", "edgesfirst"),
        ]);
        let (body, legend, notes) = Default::default();
        Graph { layout, attributes, body, legend, notes, node_size: NODE_SIZE, bounds: None }
    }

    /// Any other Graphviz attribute of the graph, such as `rankdir`.
    pub fn attr(&mut self, name: &'static str, value: impl AsRef<str>) -> &mut Graph {
        set(&mut self.attributes, name, value.as_ref());
        self
    }

    /// Gives the nodes added from now on the looks of `model`, which keeps the text of a large drawing short.
    pub fn node_defaults(&mut self, model: Node) -> &mut Graph {
        self.node_size = model.size.unwrap_or(self.node_size);
        self.body.push(GraphAttributes::Node(model.attributes).into());
        self
    }

    /// Gives the edges added from now on the looks of `model`.
    pub fn edge_defaults(&mut self, model: Edge) -> &mut Graph {
        self.body.push(GraphAttributes::Edge(model.attributes).into());
        self
    }

    /// Adds a node.
    pub fn node(&mut self, node: Node) -> &mut Graph {
        if let Some((x, y)) = node.centre {
            let (width, height) = node.size.unwrap_or(self.node_size);
            let new = Bounds { left: x - width / 2.0, right: x + width / 2.0, bottom: y + height / 2.0 };
            let old = self.bounds.unwrap_or(new);
            let bottom = old.bottom.max(new.bottom);
            self.bounds = Some(Bounds { left: old.left.min(new.left), right: old.right.max(new.right), bottom });
        }
        self.body.push(node.statement());
        self
    }

    /// Adds an edge. In a pinned graph, add its nodes first.
    pub fn edge(&mut self, edge: Edge) -> &mut Graph {
        self.body.push(edge.statement());
        self
    }

    /// In a ranked graph, adds nodes inside a titled frame.
    pub fn cluster(&mut self, title: &str, colour: &str, nodes: impl IntoIterator<Item = Node>) -> &mut Graph {
        let looks =
            [("label", title), ("labelloc", "t"), ("color", colour), ("style", "rounded"), ("peripheries", "1")];
        let name = format!("cluster_{}", self.body.len());
        self.body.push(subgraph(&name, &looks, nodes.into_iter().map(Node::statement)));
        self
    }

    /// Adds an entry to the legend.
    pub fn legend(&mut self, colour: &str, meaning: impl Into<String>) -> &mut Graph {
        self.legend.push((colour.to_owned(), meaning.into()));
        self
    }

    /// Adds a line of small print at the foot.
    pub fn note(&mut self, text: impl Into<String>) -> &mut Graph {
        self.notes.push(text.into());
        self
    }

    /// The DOT text.
    pub fn finish(mut self) -> Dot {
        let font = [("fontname", FONT), ("fontsize", "11"), ("fontcolor", INK), ("color", LINE)];
        let node = [("shape", "box"), ("style", "filled,rounded"), ("fillcolor", PANEL)];
        let mut stmts: Vec<Stmt> = vec![
            GraphAttributes::Graph(std::mem::take(&mut self.attributes)).into(),
            GraphAttributes::Node(attributes(&[&font[..], &node].concat())).into(),
            GraphAttributes::Edge(attributes(&[&font[..], &[("arrowsize", "0.7")]].concat())).into(),
        ];
        // The foot comes before the body, out of reach of the body's defaults.
        match self.layout {
            Layout::Pinned => stmts.extend(self.pinned_foot().into_iter().map(Node::statement).chain(self.body)),
            Layout::Ranked => {
                let chips = self.chips().map(|(chip, _)| chip.statement());
                let legend = subgraph("cluster_legend", &[("label", "")], chips);
                let notes = self.notes.join("\n");
                let looks = [
                    ("label", notes.as_str()),
                    ("labelloc", "b"),
                    ("fontsize", "10"),
                    ("fontcolor", MUTED),
                    ("peripheries", "0"),
                ];
                stmts.push(subgraph("cluster_body", &looks, std::iter::once(legend).chain(self.body)));
            }
        }
        let graph = ast::Graph::DiGraph { id: id("warren"), strict: false, stmts };
        Dot { source: graph.print(&mut PrinterContext::default()) + "\n", layout: self.layout }
    }

    /// The legend's entries, each with its width.
    fn chips(&self) -> impl Iterator<Item = (Node, f64)> {
        self.legend.iter().enumerate().map(|(index, (colour, meaning))| {
            let width = 20.0 + 6.5 * meaning.chars().count() as f64;
            let chip = Node::new(format!("legend_{index}")).label(meaning).font_size(10.0).size(width, CHIP_HEIGHT);
            (chip.fill(colour).outline(colour, 1.0), width)
        })
    }

    /// The legend in centred rows under the drawing, and the notes under that.
    fn pinned_foot(&self) -> Vec<Node> {
        let Bounds { left, right, bottom } = self.bounds.unwrap_or_default();
        let (middle, room) = (left.midpoint(right), LEGEND_WIDTH.max(right - left));
        let mut foot = Vec::new();
        let mut y = bottom + 20.0;
        let mut chips = self.chips().peekable();
        while let Some(first) = chips.next() {
            let mut used = first.1;
            let mut row = vec![first];
            while let Some(chip) = chips.next_if(|(_, width)| used + CHIP_GAP + width <= room) {
                used += CHIP_GAP + chip.1;
                row.push(chip);
            }
            let mut x = middle - used / 2.0;
            for (chip, width) in row {
                foot.push(chip.at(x + width / 2.0, y + CHIP_HEIGHT / 2.0));
                x += width + CHIP_GAP;
            }
            y += CHIP_HEIGHT + CHIP_GAP;
        }
        if !self.notes.is_empty() {
            let text = self.notes.join("\n");
            let y = y + CHIP_GAP + NOTE_HEIGHT * text.lines().count() as f64 / 2.0;
            let notes = Node::new("legend_notes").shape(Shape::Text).label(text).font_size(10.0).text_colour(MUTED);
            foot.push(notes.at(middle, y));
        }
        foot
    }
}

fn subgraph(name: &str, looks: &[(&'static str, &str)], body: impl Iterator<Item = Stmt>) -> Stmt {
    let looks = GraphAttributes::Graph(attributes(looks)).into();
    Stmt::Subgraph(Subgraph { id: id(name), stmts: std::iter::once(looks).chain(body).collect() })
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::process::{Command, Stdio};

    use super::*;

    /// What plain `dot` makes of the drawing; it must have nothing to complain of.
    fn draw(graph: Graph, format: &str) -> String {
        let mut command = Command::new("dot");
        command.arg(format).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut dot = command.spawn().expect("Graphviz is installed");
        dot.stdin.take().unwrap().write_all(graph.finish().source.as_bytes()).unwrap();
        let output = dot.wait_with_output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        String::from_utf8(output.stdout).unwrap()
    }

    #[test]
    fn any_text_is_drawn_as_written() {
        let text = "<b>\\N &lt; \"]\u{1b}\\";
        for mut graph in [Graph::ranked(text), Graph::pinned(text)] {
            graph.node(Node::new(text).label(text).at(0.0, 0.0)).node(Node::new("node").at(200.0, 0.0));
            graph.edge(Edge::new(text, "node")).legend(PANEL, text).note(text);
            let svg = draw(graph, "-Tsvg");
            assert_eq!(svg.matches(">&lt;b&gt;\\N &amp;lt; &quot;]\\</text>").count(), 4, "{svg}");
        }
    }

    #[test]
    fn plain_dot_keeps_pinned_positions_with_y_downwards() {
        let mut graph = Graph::pinned("");
        graph.node(Node::new("a").at(0.0, 0.0)).node(Node::new("b").at(144.0, 72.0)).edge(Edge::new("b", "a"));
        let plain = draw(graph, "-Tplain");
        let centre = |name: &str| -> Vec<f64> {
            let line = plain.lines().find_map(|line| line.strip_prefix(&format!("node {name} "))).unwrap();
            line.split(' ').take(2).map(|inches| inches.parse().unwrap()).collect()
        };
        let (a, b) = (centre("a"), centre("b"));
        assert!((b[0] - a[0] - 2.0).abs() < 0.01 && (a[1] - b[1] - 1.0).abs() < 0.01, "{plain}");
    }
}
