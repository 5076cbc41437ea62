//! An arena for nodes that are never removed. Its keys are half the size of a slot map's, and a matrix is mostly keys.

use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

/// Counts from 1, so that an absent key takes no more room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(NonZeroU32);

impl Key {
    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Debug)]
pub struct Arena<T>(Vec<T>);

impl<T> Arena<T> {
    pub fn with_capacity(nodes: usize) -> Self {
        Arena(Vec::with_capacity(nodes))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn insert(&mut self, node: T) -> Key {
        self.insert_with_key(|_| node)
    }

    pub fn insert_with_key(&mut self, node: impl FnOnce(Key) -> T) -> Key {
        let key = Key(NonZeroU32::MIN.saturating_add(self.0.len() as u32));
        self.0.push(node(key));
        key
    }

    pub fn get(&self, key: Key) -> Option<&T> {
        self.0.get(key.index())
    }

    pub fn get_mut(&mut self, key: Key) -> Option<&mut T> {
        self.0.get_mut(key.index())
    }
}

impl<T> Index<Key> for Arena<T> {
    type Output = T;

    fn index(&self, key: Key) -> &T {
        &self.0[key.index()]
    }
}

impl<T> IndexMut<Key> for Arena<T> {
    fn index_mut(&mut self, key: Key) -> &mut T {
        &mut self.0[key.index()]
    }
}
