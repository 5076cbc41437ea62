//! A circular doubly linked list, kept in order of number.

use std::iter::successors;

use super::arena::{Arena, Key};

/// Names a link for as long as its ring lives.
pub type LinkKey = Key;

/// Numbered values in a circle. The head has the lowest number, and the link before it the highest.
#[derive(Clone, Debug)]
pub struct Ring<T> {
    links: Arena<Link<T>>,
    head: Option<LinkKey>,
}

#[derive(Clone, Debug)]
struct Link<T> {
    number: u32,
    value: T,
    previous: LinkKey,
    next: LinkKey,
}

impl<T> Default for Ring<T> {
    fn default() -> Self {
        Ring { links: Arena::with_capacity(1), head: None }
    }
}

impl<T> Ring<T> {
    pub fn len(&self) -> usize {
        self.links.len()
    }

    pub fn is_empty(&self) -> bool {
        self.head.is_none()
    }

    /// Sets the value that has this number.
    pub fn insert(&mut self, number: u32, value: T) -> LinkKey {
        let higher = self.iter().find(|link| link.number() >= number).map(|link| link.key);
        if let Some(key) = higher.filter(|&key| self.links[key].number == number) {
            self.links[key].value = value;
            return key;
        }
        let key = self.links.insert_with_key(|key| Link { number, value, previous: key, next: key });
        if let Some(next) = higher.or(self.head) {
            let previous = std::mem::replace(&mut self.links[next].previous, key);
            self.links[previous].next = key;
            self.links[key].previous = previous;
            self.links[key].next = next;
        }
        if higher == self.head {
            self.head = Some(key);
        }
        key
    }

    pub fn get(&self, key: LinkKey) -> Option<&T> {
        self.links.get(key).map(|link| &link.value)
    }

    pub fn get_mut(&mut self, key: LinkKey) -> Option<&mut T> {
        self.links.get_mut(key).map(|link| &mut link.value)
    }

    pub fn head(&self) -> Option<Cursor<'_, T>> {
        self.head.map(|key| Cursor { ring: self, key })
    }

    pub fn find(&self, number: u32) -> Option<Cursor<'_, T>> {
        self.iter().find(|link| link.number() == number)
    }

    /// Once round from the head, following the next links.
    pub fn iter(&self) -> impl Iterator<Item = Cursor<'_, T>> {
        successors(self.head(), |link| Some(link.next()).filter(|next| Some(next.key) != self.head))
    }
}

/// A link of the ring. A lone link is its own next and previous.
pub struct Cursor<'a, T> {
    ring: &'a Ring<T>,
    key: LinkKey,
}

impl<'a, T> Cursor<'a, T> {
    pub fn key(&self) -> LinkKey {
        self.key
    }

    pub fn number(&self) -> u32 {
        self.ring.links[self.key].number
    }

    pub fn value(&self) -> &'a T {
        &self.ring.links[self.key].value
    }

    pub fn next(&self) -> Self {
        Cursor { ring: self.ring, key: self.ring.links[self.key].next }
    }

    pub fn previous(&self) -> Self {
        Cursor { ring: self.ring, key: self.ring.links[self.key].previous }
    }
}
