//! A plain, unbalanced binary search tree.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::hash::Hash;
use std::iter::{from_fn, successors};

use slotmap::{SlotMap, new_key_type};

use crate::Heir;

new_key_type! {
    /// Names a node until it is removed, however the tree changes around it.
    pub struct NodeKey;
}

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// Values by key. Its shape follows from the order of insertion alone, so inserting its pre-order rebuilds it.
#[derive(Clone, Debug)]
pub struct SearchTree<K, V> {
    nodes: SlotMap<NodeKey, Node<K, V>>,
    root: Option<NodeKey>,
    /// Ids in rising order make the tree a list, so look-ups do not descend it.
    index: HashMap<K, NodeKey>,
}

#[derive(Clone, Debug)]
struct Node<K, V> {
    key: K,
    value: V,
    parent: Option<NodeKey>,
    children: [Option<NodeKey>; 2],
}

impl<K, V> Default for SearchTree<K, V> {
    fn default() -> Self {
        SearchTree::with_capacity(0)
    }
}

impl<K, V> SearchTree<K, V> {
    pub fn with_capacity(nodes: usize) -> Self {
        SearchTree { nodes: SlotMap::with_capacity_and_key(nodes), root: None, index: HashMap::with_capacity(nodes) }
    }
}

impl<K: Copy + Ord + Hash, V> SearchTree<K, V> {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// Adds a leaf. If the key is taken, nothing changes and there is no new node.
    pub fn insert(&mut self, key: K, value: V) -> Option<NodeKey> {
        let (mut parent, mut side, mut next) = (None, LEFT, self.root);
        while let Some(at) = next {
            let node = &self.nodes[at];
            side = match key.cmp(&node.key) {
                Ordering::Less => LEFT,
                Ordering::Equal => return None,
                Ordering::Greater => RIGHT,
            };
            (parent, next) = (Some(at), node.children[side]);
        }
        let leaf = self.nodes.insert(Node { key, value, parent: None, children: [None; 2] });
        self.attach(parent, side, Some(leaf));
        self.index.insert(key, leaf);
        Some(leaf)
    }

    /// Deletes a node. If it has two children, `heir` takes its place.
    pub fn remove(&mut self, key: K, heir: Heir) -> Option<V> {
        let doomed = self.index.remove(&key)?;
        match self.nodes[doomed].children {
            [only, None] | [None, only] => self.transplant(doomed, only),
            children => {
                let (far, near) = if heir == Heir::Successor { (RIGHT, LEFT) } else { (LEFT, RIGHT) };
                let heir = successors(children[far], |&at| self.nodes[at].children[near]).last()?;
                self.transplant(heir, self.nodes[heir].children[far]);
                self.transplant(doomed, Some(heir));
                for side in [LEFT, RIGHT] {
                    self.attach(Some(heir), side, self.nodes[doomed].children[side]);
                }
            }
        }
        self.nodes.remove(doomed).map(|node| node.value)
    }

    /// Hangs `new` where `old` hangs.
    fn transplant(&mut self, old: NodeKey, new: Option<NodeKey>) {
        let parent = self.nodes[old].parent;
        let on_left = parent.is_some_and(|parent| self.nodes[parent].children[LEFT] == Some(old));
        self.attach(parent, if on_left { LEFT } else { RIGHT }, new);
    }

    fn attach(&mut self, parent: Option<NodeKey>, side: usize, child: Option<NodeKey>) {
        match parent {
            Some(parent) => self.nodes[parent].children[side] = child,
            None => self.root = child,
        }
        if let Some(child) = child {
            self.nodes[child].parent = parent;
        }
    }

    pub fn find(&self, key: K) -> Option<NodeKey> {
        self.index.get(&key).copied()
    }

    pub fn get(&self, node: NodeKey) -> Option<&V> {
        self.nodes.get(node).map(|node| &node.value)
    }

    pub fn get_mut(&mut self, node: NodeKey) -> Option<&mut V> {
        self.nodes.get_mut(node).map(|node| &mut node.value)
    }

    /// The node with this key.
    pub fn node(&self, key: K) -> Option<Cursor<'_, K, V>> {
        self.cursor(self.find(key))
    }

    pub fn root(&self) -> Option<Cursor<'_, K, V>> {
        self.cursor(self.root)
    }

    /// Each node, then its left subtree, then its right.
    pub fn pre_order(&self) -> impl Iterator<Item = Cursor<'_, K, V>> {
        let mut pending = Vec::from_iter(self.root());
        from_fn(move || {
            let node = pending.pop()?;
            pending.extend(node.right().into_iter().chain(node.left()));
            Some(node)
        })
    }

    /// In rising order of key.
    pub fn in_order(&self) -> impl Iterator<Item = Cursor<'_, K, V>> {
        let mut pending: Vec<_> = successors(self.root(), Cursor::left).collect();
        from_fn(move || {
            let node = pending.pop()?;
            pending.extend(successors(node.right(), Cursor::left));
            Some(node)
        })
    }

    /// In no order that can be relied on, but without walking.
    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.nodes.values().map(|node| &node.value)
    }
}

impl<K, V> SearchTree<K, V> {
    fn cursor(&self, node: Option<NodeKey>) -> Option<Cursor<'_, K, V>> {
        Some(Cursor { tree: self, node: self.nodes.get(node?)? })
    }
}

/// A node of the tree.
pub struct Cursor<'a, K, V> {
    tree: &'a SearchTree<K, V>,
    node: &'a Node<K, V>,
}

impl<'a, K, V> Cursor<'a, K, V> {
    pub fn key(&self) -> &'a K {
        &self.node.key
    }

    pub fn value(&self) -> &'a V {
        &self.node.value
    }

    pub fn parent(&self) -> Option<Self> {
        self.tree.cursor(self.node.parent)
    }

    pub fn left(&self) -> Option<Self> {
        self.tree.cursor(self.node.children[LEFT])
    }

    pub fn right(&self) -> Option<Self> {
        self.tree.cursor(self.node.children[RIGHT])
    }
}
