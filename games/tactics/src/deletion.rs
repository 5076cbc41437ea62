//! Which case of deletion a troop's death is.

use crate::structures::SearchTree;
use crate::structures::tree::Cursor;
use crate::{Heir, TroopId};

/// How a node leaves its tree. Its `place` and `children` make twelve cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deletion {
    pub troop: TroopId,
    pub place: NodePlace,
    pub children: Children,
    /// Nothing for the root.
    pub parent: Option<TroopId>,
    /// Who takes its place: its only child, or its successor or predecessor. Nothing for a leaf.
    pub heir: Option<TroopId>,
    /// The parent that the heir leaves, if that is not the deleted node.
    pub heir_parent: Option<TroopId>,
    /// The child that the heir leaves to that parent.
    pub heir_child: Option<TroopId>,
}

/// Where a node hangs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum NodePlace {
    Root,
    Left,
    Right,
}

/// Which children a node has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Children {
    None,
    Left,
    Right,
    Both,
}

impl NodePlace {
    pub const ALL: [NodePlace; 3] = [NodePlace::Root, NodePlace::Left, NodePlace::Right];
}

impl Children {
    pub const ALL: [Children; 4] = [Children::None, Children::Left, Children::Right, Children::Both];
}

impl Deletion {
    /// What removing `troop` would do to a tree that still has it.
    pub fn of<V>(tree: &SearchTree<TroopId, V>, troop: TroopId, rule: Heir) -> Option<Deletion> {
        let id = |node: Cursor<TroopId, V>| *node.key();
        let node = tree.node(troop)?;
        let parent = node.parent().map(id);
        let place = parent.map_or(NodePlace::Root, |it| if troop < it { NodePlace::Left } else { NodePlace::Right });
        let (children, heir) = match (node.left(), node.right()) {
            (None, None) => (Children::None, None),
            (Some(left), None) => (Children::Left, Some(left)),
            (None, Some(right)) => (Children::Right, Some(right)),
            (left, right) => match rule {
                Heir::Successor => (Children::Both, std::iter::successors(right, Cursor::left).last()),
                Heir::Predecessor => (Children::Both, std::iter::successors(left, Cursor::right).last()),
            },
        };
        let heir_parent = heir.as_ref().and_then(Cursor::parent).map(id).filter(|it| *it != troop);
        let deep_heir = heir.as_ref().filter(|_| heir_parent.is_some());
        let heir_child = deep_heir.and_then(|heir| heir.left().or_else(|| heir.right())).map(id);
        Some(Deletion { troop, place, children, parent, heir: heir.map(id), heir_parent, heir_child })
    }

    /// Whether a link of the tree afterwards is a new one.
    pub fn makes_link(&self, parent: TroopId, child: TroopId) -> bool {
        let link = (Some(parent), Some(child));
        let adopted = match self.heir_parent {
            Some(_) => true,
            // An heir that was the node's own child keeps the subtree on its far side.
            None => self.children == Children::Both && (child < parent) == (self.troop < parent),
        };
        link == (self.parent, self.heir)
            || link == (self.heir_parent, self.heir_child)
            || (self.heir == Some(parent) && adopted)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;

    fn links(tree: &SearchTree<TroopId, ()>) -> BTreeSet<(TroopId, TroopId)> {
        tree.pre_order().filter_map(|node| Some((*node.parent()?.key(), *node.key()))).collect()
    }

    proptest! {
        #[test]
        fn it_foretells_what_the_tree_does(
            ids in prop::collection::vec(0_u32..30, 1..20),
            victim: prop::sample::Index,
            rule in prop::sample::select(&[Heir::Successor, Heir::Predecessor][..]),
        ) {
            let mut tree = SearchTree::default();
            ids.iter().for_each(|&id| _ = tree.insert(TroopId::from(id), ()));
            let troop = TroopId::from(*victim.get(&ids));
            let (deletion, before) = (Deletion::of(&tree, troop, rule).unwrap(), links(&tree));
            tree.remove(troop, rule);

            let in_its_place = match (deletion.place, deletion.parent.and_then(|id| tree.node(id))) {
                (NodePlace::Left, Some(parent)) => parent.left(),
                (NodePlace::Right, Some(parent)) => parent.right(),
                _ => tree.root(),
            };
            prop_assert_eq!(in_its_place.map(|node| *node.key()), deletion.heir);
            for link in links(&tree) {
                prop_assert_eq!(deletion.makes_link(link.0, link.1), !before.contains(&link), "{:?}", link);
            }
        }
    }
}
