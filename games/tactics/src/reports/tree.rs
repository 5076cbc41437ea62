//! An army's search tree. A node's column is its place in key order, so every child hangs on its own side.

use warren_engine::dot::palette::{self, MUTED, PAPER};
use warren_engine::dot::{Edge, Graph, Node, Shape};
use warren_engine::{Refusal, Seat};

use super::ArmyReport;
use crate::refusal::{NO_SUCH_ROOT, TREE_TOO_LARGE};
use crate::structures::SearchTree;
use crate::structures::tree::Cursor;
use crate::{Troop, TroopId};

/// Ids in rising order make a tree as deep as it is wide, and this many nodes then fill an enormous page.
const MAX_NODES: usize = 300;
const NODE: (f64, f64) = (128.0, 82.0);
/// Two nodes of a level have an ancestor's column between them, so a column is a little over half a node wide.
const PITCH: (f64, f64) = (72.0, 122.0);
const ARROW: f64 = 8.0;

type Link<'a> = Cursor<'a, TroopId, Troop>;

/// A node, and where it is drawn.
struct Placed<'a> {
    link: Link<'a>,
    level: usize,
}

pub(super) fn draw(tree: &SearchTree<TroopId, Troop>, seat: Seat, report: ArmyReport) -> Result<Graph, Refusal> {
    let ArmyReport { player, root, depth } = report;
    let top = match root {
        None => tree.root(),
        Some(id) => {
            let found = tree.pre_order().find(|link| *link.key() == id);
            Some(found.ok_or_else(|| NO_SUCH_ROOT.with("player", player).with("root", id))?)
        }
    };
    let nodes = in_order(top, depth.map_or(usize::MAX, usize::from));
    if nodes.len() > MAX_NODES {
        let mut levels: Vec<usize> = nodes.iter().map(|node| node.level).collect();
        let advice = levels.select_nth_unstable(MAX_NODES / 5).1;
        return Err(TREE_TOO_LARGE.with("count", nodes.len()).with("limit", MAX_NODES).with("depth", advice));
    }

    let part = if nodes.len() < tree.len() { format!("{} of ", nodes.len()) } else { String::new() };
    let troops = if tree.len() == 1 { "troop" } else { "troops" };
    let mut graph = Graph::pinned(format!("Army tree of player {player}: {part}{} {troops}", tree.len()));
    let colour = palette::seat(seat.index());
    graph.node_defaults(Node::default().size(NODE.0, NODE.1).fill(&palette::tint(colour)).outline(colour, 1.5));
    if nodes.is_empty() {
        graph.node(Node::new("empty").label("No troops are left:\nthe tree is empty.").at(0.0, 0.0));
    }
    let centre = |column: usize, level: usize| (column as f64 * PITCH.0, level as f64 * PITCH.1);
    for (column, node) in nodes.iter().enumerate() {
        let (x, y) = centre(column, node.level);
        graph.node(troop(node.link.value()).at(x, y));
    }
    for (column, node) in nodes.iter().enumerate() {
        let (x, y) = centre(column, node.level);
        for (child, side) in [(node.link.left(), -1.0), (node.link.right(), 1.0)] {
            let Some(child) = child else { continue };
            let edge = Edge::new(name(*node.link.key()), name(*child.key()));
            let start = (x + side * NODE.0 / 4.0, y + NODE.1 / 2.0);
            let (child_x, child_y) = match nodes.binary_search_by_key(child.key(), |node| *node.link.key()) {
                Ok(column) => centre(column, node.level + 1),
                Err(_) => {
                    let at = (start.0, y + PITCH.1);
                    graph.node(left_out(child).at(at.0, at.1 - NODE.1 / 2.0 + 16.0));
                    at
                }
            };
            graph.edge(curve(edge, start, (child_x, child_y - NODE.1 / 2.0)));
        }
    }
    graph.note("Keyed by id: smaller ids hang left, larger ones right.");
    Ok(graph)
}

/// The first `depth` levels under `top`, in key order.
fn in_order(top: Option<Link>, depth: usize) -> Vec<Placed> {
    let (mut ordered, mut waiting) = (Vec::new(), Vec::new());
    let mut next = top.map(|link| Placed { link, level: 0 });
    let below = |child: Option<_>, level: usize| {
        child.filter(|_| level + 1 < depth).map(|link| Placed { link, level: level + 1 })
    };
    loop {
        while let Some(node) = next {
            next = below(node.link.left(), node.level);
            waiting.push(node);
        }
        let Some(node) = waiting.pop() else { return ordered };
        next = below(node.link.right(), node.level);
        ordered.push(node);
    }
}

fn name(id: TroopId) -> String {
    format!("id {id}")
}

fn troop(troop: &Troop) -> Node {
    let Troop { id, kind, at, life, .. } = *troop;
    let stats = kind.stats();
    let lines = [
        format!("id {id} · {kind}"),
        format!("x {}   y {}", at.x, at.y),
        format!("life {life} / {}", stats.full_life),
        format!("movement {}", stats.movement),
        format!("attack {}   range {}", stats.attack, stats.range),
    ];
    // A long id or far coordinates are set smaller, to stay inside the box.
    let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0).max(20);
    Node::new(name(id)).label(lines.join("\n")).font_size((220 / longest) as f64)
}

/// Stands for a subtree below the window.
fn left_out(top: Link) -> Node {
    let node = Node::new(name(*top.key())).shape(Shape::Rounded).size(58.0, 32.0).fill(PAPER).outline(MUTED, 1.0);
    let id = top.key().to_string();
    let size = (100 / (id.chars().count() + 3)).clamp(3, 9) as f64;
    node.label(format!("id {id}\n{} hidden", in_order(Some(top), usize::MAX).len())).font_size(size).text_colour(MUTED)
}

/// From the foot of a parent to the top of its child, keeping to the gap between their levels.
fn curve(edge: Edge, start: (f64, f64), tip: (f64, f64)) -> Edge {
    let end = (tip.0, tip.1 - ARROW);
    let bend = (end.1 - start.1) * 0.8;
    edge.route(&[start, (start.0, start.1 + bend), (end.0, end.1 - bend), end], Some(tip))
}
