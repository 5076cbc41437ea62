//! A cache that is bounded in bytes.

use std::hash::Hash;

use lru::LruCache;

/// What an entry costs besides its value.
const ENTRY_BYTES: usize = 512;
/// A value above this size is a large one.
const LARGE_BYTES: usize = 1 << 20;

/// Drops the least recently used. Large values and small ones are each sure of half the room, so that one user's few
/// large ones do not push out everyone else's.
pub struct SizedCache<K, V> {
    /// The small values, then the large ones.
    classes: [Class<K, V>; 2],
    max_bytes: usize,
}

struct Class<K, V> {
    entries: LruCache<K, (V, usize)>,
    bytes: usize,
}

impl<K: Hash + Eq, V> SizedCache<K, V> {
    pub fn new(max_bytes: usize) -> Self {
        SizedCache { classes: [(); 2].map(|()| Class { entries: LruCache::unbounded(), bytes: 0 }), max_bytes }
    }

    /// Counts as a use.
    pub fn get(&mut self, key: &K) -> Option<&V> {
        self.classes.iter_mut().find_map(|class| class.entries.get(key)).map(|(value, _)| value)
    }

    pub fn peek(&self, key: &K) -> Option<&V> {
        self.classes.iter().find_map(|class| class.entries.peek(key)).map(|(value, _)| value)
    }

    /// The new value stays, even if it is larger than all the room.
    pub fn put(&mut self, key: K, value: V, bytes: usize) {
        self.remove(&key);
        let bytes = bytes + ENTRY_BYTES;
        while self.bytes() + bytes > self.max_bytes {
            let [small, large] = &mut self.classes;
            let fuller = if large.bytes > small.bytes { large } else { small };
            let Some((_, (_, dropped))) = fuller.entries.pop_lru() else { break };
            fuller.bytes -= dropped;
        }
        let class = &mut self.classes[usize::from(bytes > LARGE_BYTES)];
        class.entries.put(key, (value, bytes));
        class.bytes += bytes;
    }

    pub fn remove(&mut self, key: &K) {
        for class in &mut self.classes {
            class.bytes -= class.entries.pop(key).map_or(0, |(_, bytes)| bytes);
        }
    }

    pub fn count(&self) -> usize {
        self.classes.iter().map(|class| class.entries.len()).sum()
    }

    pub fn bytes(&self) -> usize {
        self.classes.iter().map(|class| class.bytes).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_values_push_out_each_other_and_not_the_small_ones() {
        let mut cache = SizedCache::new(100 << 20);
        (0..1_000).for_each(|key| cache.put(key, (), 10 << 10));
        (1_000..1_100).for_each(|key| cache.put(key, (), 40 << 20));
        assert!((0..1_000).all(|key| cache.peek(&key).is_some()));
        assert_eq!((cache.count(), cache.peek(&1_099)), (1_002, Some(&())));

        cache.get(&0);
        (2_000..10_000).for_each(|key| cache.put(key, (), 10 << 10));
        assert!(cache.bytes() <= 100 << 20 && cache.peek(&1).is_none() && cache.peek(&1_099).is_some());
    }
}
