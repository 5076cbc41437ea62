//! The student's search tree, drawn as records with a port for each child.

use warren_tactics::Heir;

use super::map::Cell;
use super::{Bug, fields, graph};

const LEFT: usize = 0;
const RIGHT: usize = 1;

#[derive(Clone, Copy)]
pub struct Troop {
    pub id: i32,
    pub at: Cell,
    pub life: f64,
    pub full_life: f64,
    pub movement: i32,
    pub attack: f64,
    pub range: i32,
}

impl Troop {
    pub fn read(line: &str) -> Troop {
        let [x, y, id, kind] = fields(line)[..] else { panic!("{line} is no troop") };
        let (movement, life, attack, range) = match kind {
            "infanteria" => (3, 50.0, 30.0, 1),
            "infanteriam" => (2, 50.0, 50.0, 3),
            "reconocimiento" => (6, 100.0, 50.0, 2),
            "tanque" => (4, 150.0, 80.0, 2),
            "mtanque" => (3, 200.0, 100.0, 2),
            "artilleria" => (3, 50.0, 150.0, 6),
            _ => panic!("{kind} is no kind of troop"),
        };
        let [x, y, id] = [x, y, id].map(|number| number.parse().unwrap());
        Troop { id, at: (x, y), life, full_life: life, movement, attack, range }
    }
}

/// Links are indexes, so that a bug can make two of them lead to one node.
struct Node {
    troop: Troop,
    children: [Option<usize>; 2],
}

/// A link: a node and one of its sides, or else the root.
type Link = Option<(usize, usize)>;

pub struct Tree {
    nodes: Vec<Node>,
    root: Option<usize>,
    heir: Heir,
    bug: Option<Bug>,
}

impl Tree {
    pub fn new(heir: Heir, bug: Option<Bug>) -> Tree {
        Tree { nodes: Vec::new(), root: None, heir, bug }
    }

    fn follow(&mut self, link: Link) -> &mut Option<usize> {
        match link {
            Some((node, side)) => &mut self.nodes[node].children[side],
            None => &mut self.root,
        }
    }

    /// The link that leads to this id, or would.
    fn search(&mut self, id: i32) -> Link {
        let mut link = None;
        while let Some(node) = self.follow(link).to_owned().filter(|&node| self.nodes[node].troop.id != id) {
            let key = self.nodes[node].troop.id;
            let smaller = if self.bug == Some(Bug::IdsAsText) { id.to_string() < key.to_string() } else { id < key };
            link = Some((node, if smaller { LEFT } else { RIGHT }));
        }
        link
    }

    pub fn insert(&mut self, troop: Troop) {
        let link = self.search(troop.id);
        *self.follow(link) = Some(self.nodes.len());
        self.nodes.push(Node { troop, children: [None; 2] });
    }

    pub fn find(&mut self, id: i32) -> Option<&mut Troop> {
        let link = self.search(id);
        let node = (*self.follow(link))?;
        Some(&mut self.nodes[node].troop)
    }

    pub fn remove(&mut self, id: i32) {
        let link = self.search(id);
        let Some(node) = *self.follow(link) else { return };
        match (self.bug, link, self.nodes[node].children) {
            (Some(Bug::RootStays), None, _)
            | (Some(Bug::LastNodeStays), None, [None, None])
            | (Some(Bug::LeafStays), Some(_), [None, None])
            | (Some(Bug::TwoChildrenStay), _, [Some(_), Some(_)]) => {}
            (Some(Bug::OverwritesSibling), Some((parent, LEFT)), [child @ Some(_), None]) => {
                self.nodes[parent].children[RIGHT] = child;
            }
            (Some(Bug::RightChildLost), _, [None, Some(_)]) => *self.follow(link) = None,
            (_, _, [Some(_), Some(_)]) => self.inherit(node),
            (_, _, [left, right]) => *self.follow(link) = left.or(right),
        }
    }

    fn inherit(&mut self, node: usize) {
        let (far, near) = if self.heir == Heir::Successor { (RIGHT, LEFT) } else { (LEFT, RIGHT) };
        let (mut link, mut heir) = ((node, far), self.nodes[node].children[far].unwrap());
        while let Some(next) = self.nodes[heir].children[near] {
            (link, heir) = ((heir, near), next);
        }
        let Node { troop, children } = self.nodes[heir];
        if self.bug == Some(Bug::OnlyIdCopied) {
            self.nodes[node].troop.id = troop.id;
        } else {
            self.nodes[node].troop = troop;
        }
        *self.follow(Some(link)) = children[far].filter(|_| self.bug != Some(Bug::HeirsChildLost));
    }

    pub fn draw(&self) -> String {
        let mut lines = vec!["node [shape=record];".to_owned()];
        let mut pending = Vec::from_iter(self.root);
        while let Some(node) = pending.pop() {
            let Node { troop: Troop { id, at: (x, y), life, movement, attack, range, .. }, children } =
                self.nodes[node];
            let facts = format!(
                "Id: {id}\\nPos: ({x}, {y})\\nVida: {life:?}\\n\
                 Movimiento: {movement}\\nAtaque: {attack}\\nAlcance: {range}"
            );
            lines.push(format!("tropa{id} [label=\"<izq>|{facts}|<der>\"];"));
            for (port, child) in ["izq", "der"].into_iter().zip(children) {
                lines.extend(child.map(|child| format!("tropa{id}:{port} -> tropa{};", self.nodes[child].troop.id)));
                pending.extend(child);
            }
        }
        graph(lines)
    }
}
