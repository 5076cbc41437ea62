//! An army's search tree. A node's column is its place in key order, so every child hangs on its own side.

use warren_engine::dot::palette::{self, MUTED, PAPER};
use warren_engine::dot::{Edge, Node, Shape};
use warren_engine::{Dot, Refusal, Seat};

use super::style::{Context, MARK, MARK_WIDTH};
use super::{ArmyReport, Change, Language};
use crate::refusal::{NO_SUCH_ROOT, TREE_TOO_LARGE};
use crate::structures::SearchTree;
use crate::structures::tree::Cursor;
use crate::{Troop, TroopId};

/// Ids in rising order make a tree as deep as it is wide, and this many nodes then fill an enormous page.
const MAX_NODES: usize = 300;
const WIDTH: f64 = 128.0;
const SPANISH_WIDTH: f64 = 144.0;
const HEIGHT: f64 = 82.0;
const GAP: f64 = 16.0;
/// From one level to the next.
const LEVEL: f64 = 122.0;
const ARROW: f64 = 8.0;

type Link<'a> = Cursor<'a, TroopId, Troop>;

/// A node, and where it is drawn.
struct Placed<'a> {
    link: Link<'a>,
    level: usize,
}

pub(super) fn draw(
    tree: &SearchTree<TroopId, Troop>,
    seat: Seat,
    report: ArmyReport,
    context: Context,
) -> Result<Dot, Refusal> {
    let ArmyReport { player, root, depth, language } = report;
    let top = match root {
        None => tree.root(),
        Some(id) => Some(tree.node(id).ok_or_else(|| NO_SUCH_ROOT.with("player", player).with("root", id))?),
    };
    let nodes = in_order(top, depth.map_or(usize::MAX, usize::from));
    if nodes.len() > MAX_NODES {
        let mut levels: Vec<usize> = nodes.iter().map(|node| node.level).collect();
        let advice = levels.select_nth_unstable(MAX_NODES / 5).1;
        return Err(TREE_TOO_LARGE.with("count", nodes.len()).with("limit", MAX_NODES).with("depth", advice));
    }

    let mut graph = context.start(title(player, nodes.len(), tree.len(), language));
    let (colour, width) = (palette::seat(seat.index()), language.pick(WIDTH, SPANISH_WIDTH));
    graph.node_defaults(Node::default().size(width, HEIGHT).fill(&palette::tint(colour)).outline(colour, 1.5));
    if nodes.is_empty() {
        let label = language.pick("No troops are left:\nthe tree is empty.", "No quedan tropas:\nel árbol está vacío.");
        graph.node(Node::new("empty").label(label).at(0.0, 0.0));
    }
    let change = context.change.filter(|change| change.troop().is_some_and(|(owner, _)| owner == seat));
    let marked = change.and_then(Change::troop).map(|(_, id)| id);
    let deletion = change.and_then(|change| change.deletion);

    // Two nodes of a level have an ancestor's column between them, so a column is a little over half a node wide.
    let centre = |column: usize, level: usize| (column as f64 * (width + GAP) / 2.0, level as f64 * LEVEL);
    for (column, node) in nodes.iter().enumerate() {
        let (x, y) = centre(column, node.level);
        let drawn = troop(node.link.value(), width, language).at(x, y);
        if marked == Some(*node.link.key()) {
            context.mark_legend(graph.node(drawn.outline(MARK, MARK_WIDTH)));
        } else {
            graph.node(drawn);
        }
    }
    for (column, node) in nodes.iter().enumerate() {
        let (x, y) = centre(column, node.level);
        for (child, side) in [(node.link.left(), -1.0), (node.link.right(), 1.0)] {
            let Some(child) = child else { continue };
            let mut edge = Edge::new(name(*node.link.key()), name(*child.key()));
            if deletion.is_some_and(|deletion| deletion.makes_link(*node.link.key(), *child.key())) {
                edge = edge.colour(MARK).width(2.0);
            }
            let start = (x + side * width / 4.0, y + HEIGHT / 2.0);
            let (child_x, child_y) = match nodes.binary_search_by_key(child.key(), |node| *node.link.key()) {
                Ok(column) => centre(column, node.level + 1),
                Err(_) => {
                    let at = (start.0, y + LEVEL);
                    graph.node(left_out(child, language).at(at.0, at.1 - HEIGHT / 2.0 + 16.0));
                    at
                }
            };
            graph.edge(curve(edge, start, (child_x, child_y - HEIGHT / 2.0)));
        }
    }
    graph.note(language.pick(
        "Keyed by id: smaller ids hang left, larger ones right.",
        "Ordenado por id: los menores cuelgan a la izquierda, y los mayores a la derecha.",
    ));
    Ok(context.finish(graph))
}

fn title(player: u8, shown: usize, all: usize, language: Language) -> String {
    let part = if shown < all { format!("{shown} {} ", language.pick("of", "de")) } else { String::new() };
    let plural = if all == 1 { "" } else { "s" };
    language.pick(
        format!("Army tree of player {player}: {part}{all} troop{plural}"),
        format!("Árbol del ejército del jugador {player}: {part}{all} tropa{plural}"),
    )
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

fn troop(troop: &Troop, width: f64, language: Language) -> Node {
    let Troop { id, kind, at, life, .. } = *troop;
    let stats = kind.stats();
    let [life_key, movement, attack, range] =
        language.pick(["life", "movement", "attack", "range"], ["vida", "movimiento", "ataque", "alcance"]);
    let lines = [
        format!("id {id} · {}", kind.say(language)),
        format!("x {}   y {}", at.x, at.y),
        format!("{life_key} {life} / {}", stats.full_life),
        format!("{movement} {}", stats.movement),
        format!("{attack} {}   {range} {}", stats.attack, stats.range),
    ];
    // A long id or far coordinates are set smaller, to stay inside the box.
    let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(1);
    let size = (1.72 * width / longest as f64).floor().min(11.0);
    Node::new(name(id)).label(lines.join("\n")).font_size(size)
}

/// Stands for a subtree below the window.
fn left_out(top: Link, language: Language) -> Node {
    let node = Node::new(name(*top.key())).shape(Shape::Rounded).size(58.0, 32.0).fill(PAPER).outline(MUTED, 1.0);
    let id = top.key().to_string();
    let size = (100 / (id.chars().count() + 3)).clamp(3, 9) as f64;
    let count = in_order(Some(top), usize::MAX).len();
    node.label(format!("id {id}\n{count} {}", language.pick("hidden", "sin ver"))).font_size(size).text_colour(MUTED)
}

/// From the foot of a parent to the top of its child, keeping to the gap between their levels.
fn curve(edge: Edge, start: (f64, f64), tip: (f64, f64)) -> Edge {
    let end = (tip.0, tip.1 - ARROW);
    let bend = (end.1 - start.1) * 0.8;
    edge.route(&[start, (start.0, start.1 + bend), (end.0, end.1 - bend), end], Some(tip))
}
