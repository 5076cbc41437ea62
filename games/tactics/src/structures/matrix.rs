//! A sparse matrix: a root, linked row and column headers, and nodes linked four ways.

use std::iter::successors;

use super::arena::{Arena, Key};
use crate::Position;

/// Names a node for as long as its matrix lives.
pub type NodeKey = Key;
type HeaderKey = Key;

/// Values at some positions of an unbounded plane.
#[derive(Clone, Debug)]
pub struct SparseMatrix<T> {
    nodes: Arena<Node<T>>,
    headers: Arena<Header>,
    /// The root's links to the headers of each axis.
    root: [Ends; 2],
}

#[derive(Clone, Copy, Debug)]
enum Axis {
    Row,
    Column,
}

#[derive(Clone, Debug)]
struct Node<T> {
    at: Position,
    value: T,
    /// Along its row, then along its column.
    links: [Links; 2],
}

#[derive(Clone, Debug)]
struct Header {
    index: i32,
    links: Links,
    nodes: Ends,
}

#[derive(Clone, Copy, Debug, Default)]
struct Links {
    previous: Option<Key>,
    next: Option<Key>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Ends {
    first: Option<Key>,
    last: Option<Key>,
}

impl<T> Default for SparseMatrix<T> {
    fn default() -> Self {
        SparseMatrix::with_capacity(0)
    }
}

impl<T> SparseMatrix<T> {
    pub fn with_capacity(nodes: usize) -> Self {
        SparseMatrix { nodes: Arena::with_capacity(nodes), headers: Arena::with_capacity(0), root: Default::default() }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Sets the value at a position. Lists are searched from their ends, so reading order is the quickest to insert in.
    pub fn insert(&mut self, at: Position, value: T) -> NodeKey {
        let row = self.header(Axis::Row, at.y);
        let left = self.last_node(row, Axis::Row, at);
        if let Some(key) = left.filter(|&key| self.nodes[key].at == at) {
            self.nodes[key].value = value;
            return key;
        }
        let column = self.header(Axis::Column, at.x);
        let above = self.last_node(column, Axis::Column, at);
        let key = self.nodes.insert(Node { at, value, links: Default::default() });
        for (axis, header, previous) in [(Axis::Row, row, left), (Axis::Column, column, above)] {
            let ends = &mut self.headers[header].nodes;
            splice(&mut self.nodes, ends, previous, key, |node| &mut node.links[axis as usize]);
        }
        key
    }

    /// The header of a row or column, made if it is missing.
    fn header(&mut self, axis: Axis, index: i32) -> HeaderKey {
        let ends = &mut self.root[axis as usize];
        let previous = successors(ends.last, |&key| self.headers[key].links.previous)
            .find(|&key| self.headers[key].index <= index);
        if let Some(key) = previous.filter(|&key| self.headers[key].index == index) {
            return key;
        }
        let key = self.headers.insert(Header { index, links: Links::default(), nodes: Ends::default() });
        splice(&mut self.headers, ends, previous, key, |header| &mut header.links);
        key
    }

    /// The last node under a header that is not beyond `at`.
    fn last_node(&self, header: HeaderKey, axis: Axis, at: Position) -> Option<NodeKey> {
        successors(self.headers[header].nodes.last, |&key| self.nodes[key].links[axis as usize].previous)
            .find(|&key| self.nodes[key].at <= at)
    }

    pub fn get(&self, key: NodeKey) -> Option<&T> {
        self.nodes.get(key).map(|node| &node.value)
    }

    pub fn get_mut(&mut self, key: NodeKey) -> Option<&mut T> {
        self.nodes.get_mut(key).map(|node| &mut node.value)
    }

    /// Walks from the root to the row's header, and along the row.
    pub fn find(&self, at: Position) -> Option<Cursor<'_, T>> {
        self.rows().find(|row| row.index() == at.y)?.nodes().find(|node| node.at() == at)
    }

    /// The row headers, following their links down from the root.
    pub fn rows(&self) -> impl Iterator<Item = HeaderCursor<'_, T>> {
        successors(self.header_cursor(Axis::Row, self.root[Axis::Row as usize].first), HeaderCursor::next)
    }

    /// The column headers, following their links right from the root.
    pub fn columns(&self) -> impl Iterator<Item = HeaderCursor<'_, T>> {
        successors(self.header_cursor(Axis::Column, self.root[Axis::Column as usize].first), HeaderCursor::next)
    }

    /// Every node, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Cursor<'_, T>> {
        self.rows().flat_map(|row| row.nodes())
    }

    fn cursor(&self, key: Option<NodeKey>) -> Option<Cursor<'_, T>> {
        Some(Cursor { matrix: self, key: key?, node: self.nodes.get(key?)? })
    }

    fn header_cursor(&self, axis: Axis, key: Option<HeaderKey>) -> Option<HeaderCursor<'_, T>> {
        Some(HeaderCursor { matrix: self, axis, header: self.headers.get(key?)? })
    }
}

impl<T> FromIterator<(Position, T)> for SparseMatrix<T> {
    fn from_iter<I: IntoIterator<Item = (Position, T)>>(cells: I) -> Self {
        let cells: Vec<_> = cells.into_iter().collect();
        let mut matrix = SparseMatrix::with_capacity(cells.len());
        for (at, value) in cells {
            matrix.insert(at, value);
        }
        matrix
    }
}

/// Links `key` into a doubly linked list after `previous`, or at its front.
fn splice<V>(
    arena: &mut Arena<V>,
    ends: &mut Ends,
    previous: Option<Key>,
    key: Key,
    links: impl Fn(&mut V) -> &mut Links,
) {
    let next = match previous {
        Some(previous) => links(&mut arena[previous]).next.replace(key),
        None => ends.first.replace(key),
    };
    match next {
        Some(next) => links(&mut arena[next]).previous = Some(key),
        None => ends.last = Some(key),
    }
    *links(&mut arena[key]) = Links { previous, next };
}

/// A row's or a column's header.
pub struct HeaderCursor<'a, T> {
    matrix: &'a SparseMatrix<T>,
    axis: Axis,
    header: &'a Header,
}

impl<'a, T> HeaderCursor<'a, T> {
    /// A row's y, or a column's x.
    pub fn index(&self) -> i32 {
        self.header.index
    }

    pub fn previous(&self) -> Option<Self> {
        self.matrix.header_cursor(self.axis, self.header.links.previous)
    }

    pub fn next(&self) -> Option<Self> {
        self.matrix.header_cursor(self.axis, self.header.links.next)
    }

    /// The node that this header links to.
    pub fn first(&self) -> Option<Cursor<'a, T>> {
        self.matrix.cursor(self.header.nodes.first)
    }

    /// Its nodes, following their links away from the header.
    pub fn nodes(&self) -> impl Iterator<Item = Cursor<'a, T>> + use<'a, T> {
        let (matrix, axis) = (self.matrix, self.axis);
        successors(self.first(), move |cursor| matrix.cursor(cursor.node.links[axis as usize].next))
    }
}

/// A node. The first of a row has no left, and the first of a column no up: its header is there.
pub struct Cursor<'a, T> {
    matrix: &'a SparseMatrix<T>,
    key: NodeKey,
    node: &'a Node<T>,
}

impl<'a, T> Cursor<'a, T> {
    pub fn key(&self) -> NodeKey {
        self.key
    }

    pub fn at(&self) -> Position {
        self.node.at
    }

    pub fn value(&self) -> &'a T {
        &self.node.value
    }

    pub fn left(&self) -> Option<Self> {
        self.matrix.cursor(self.node.links[Axis::Row as usize].previous)
    }

    pub fn right(&self) -> Option<Self> {
        self.matrix.cursor(self.node.links[Axis::Row as usize].next)
    }

    pub fn up(&self) -> Option<Self> {
        self.matrix.cursor(self.node.links[Axis::Column as usize].previous)
    }

    pub fn down(&self) -> Option<Self> {
        self.matrix.cursor(self.node.links[Axis::Column as usize].next)
    }
}
