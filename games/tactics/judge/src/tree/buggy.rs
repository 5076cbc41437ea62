//! A search tree that deletes as students' programs do, with one of their usual bugs or with none.

use std::collections::{BTreeSet, HashSet};

use warren_tactics::{Heir, TroopId};

use super::blame::Bug;

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// Each troop that can be reached, with each parent that points to it.
pub type Links = BTreeSet<(TroopId, Option<TroopId>)>;

#[derive(Clone, Default)]
pub struct Tree {
    nodes: Vec<Node>,
    root: Option<usize>,
}

#[derive(Clone, Copy)]
struct Node {
    id: TroopId,
    children: [Option<usize>; 2],
}

/// A pointer to a node: the root's, or one of a parent's two.
type Pointer = Option<(usize, usize)>;

impl Tree {
    pub fn new(ids: impl Iterator<Item = TroopId>) -> Tree {
        let mut tree = Tree::default();
        for id in ids {
            let pointer = tree.search(id);
            tree.nodes.push(Node { id, children: [None; 2] });
            tree.set(pointer, Some(tree.nodes.len() - 1));
        }
        tree
    }

    fn get(&self, pointer: Pointer) -> Option<usize> {
        pointer.map_or(self.root, |(parent, side)| self.nodes[parent].children[side])
    }

    fn set(&mut self, pointer: Pointer, node: Option<usize>) {
        *pointer.map_or(&mut self.root, |(parent, side)| &mut self.nodes[parent].children[side]) = node;
    }

    /// The pointer to the troop's node, or to where that would be.
    fn search(&self, id: TroopId) -> Pointer {
        let mut pointer = None;
        while let Some(node) = self.get(pointer).filter(|&node| self.nodes[node].id != id) {
            pointer = Some((node, usize::from(id > self.nodes[node].id)));
        }
        pointer
    }

    /// Deletes a troop, and says whether the bug had a part in that.
    pub fn delete(&mut self, id: TroopId, heir: Heir, bug: Option<Bug>) -> bool {
        let pointer = self.search(id);
        let Some(doomed) = self.get(pointer) else { return false };
        let [left, right] = self.nodes[doomed].children;
        match (bug, pointer, left.is_some(), right.is_some()) {
            (Some(Bug::NeverDeletes), ..)
            | (Some(Bug::RootStays), None, ..)
            | (Some(Bug::TwoChildrenStay), _, true, true)
            | (Some(Bug::LeafStays), _, false, false) => {}
            (Some(Bug::OverwritesSibling), Some((parent, LEFT)), true, false) => self.set(Some((parent, RIGHT)), left),
            (Some(Bug::SubtreeLost), _, true, _) | (Some(Bug::SubtreeLost), _, _, true) => self.set(pointer, None),
            (Some(Bug::OnlyChildLost), _, true, false) | (Some(Bug::OnlyChildLost), _, false, true) => {
                self.set(pointer, None)
            }
            (_, _, true, true) => return self.promote(doomed, heir, bug),
            _ => {
                self.set(pointer, left.or(right));
                return false;
            }
        }
        true
    }

    fn promote(&mut self, doomed: usize, heir: Heir, bug: Option<Bug>) -> bool {
        let (far, near) = if heir == Heir::Successor { (RIGHT, LEFT) } else { (LEFT, RIGHT) };
        let mut pointer = Some((doomed, far));
        while let Some(node) = self.get(pointer).filter(|&node| self.nodes[node].children[near].is_some()) {
            pointer = Some((node, near));
        }
        let Some(Node { id, children }) = self.get(pointer).map(|heir| self.nodes[heir]) else { return false };
        self.nodes[doomed].id = id;
        match bug {
            Some(Bug::HeirStays) => return true,
            Some(Bug::HeirsChildLost) => self.set(pointer, None),
            _ => self.set(pointer, children[far]),
        }
        bug == Some(Bug::HeirsChildLost) && children[far].is_some()
    }

    pub fn links(&self) -> Links {
        let (mut links, mut seen) = (Links::new(), HashSet::new());
        let mut pending = Vec::from_iter(self.root.map(|root| (root, None)));
        while let Some((index, parent)) = pending.pop() {
            let Node { id, children } = self.nodes[index];
            links.insert((id, parent));
            if seen.insert(index) {
                pending.extend(children.into_iter().flatten().map(|child| (child, Some(id))));
            }
        }
        links
    }
}
