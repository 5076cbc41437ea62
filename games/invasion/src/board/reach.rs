//! Where one-way borders let armies go.

use std::cmp::Reverse;

use super::{Board, TerritoryId};

/// Marks the `starts` and all that they lead to, without going through what is marked already.
fn flood<'a>(
    marked: &mut [bool],
    starts: impl IntoIterator<Item = TerritoryId>,
    next: impl Fn(TerritoryId) -> &'a [TerritoryId],
) {
    let mut pending: Vec<TerritoryId> = starts.into_iter().collect();
    while let Some(id) = pending.pop() {
        if let Some(mark) = marked.get_mut(id.index()).filter(|mark| !**mark) {
            *mark = true;
            pending.extend(next(id));
        }
    }
}

impl Board {
    /// The `starts`, and every territory that borders lead to from them.
    pub(crate) fn reached_from(&self, starts: impl IntoIterator<Item = TerritoryId>) -> Vec<TerritoryId> {
        let mut marked = vec![false; self.territories.len()];
        flood(&mut marked, starts, |id| self.neighbours(id));
        self.ids().filter(|id| marked[id.index()]).collect()
    }

    /// One territory of each part that no border leads into, those that reach the most first. With more than one,
    /// players who start in different ones could never put each other out.
    pub(crate) fn sources(&self) -> Vec<TerritoryId> {
        // Whatever the first pass keeps is out of reach of those before it, and the second of those after it.
        let mut sources: Vec<TerritoryId> = self.ids().collect();
        for _ in 0..2 {
            let mut marked = vec![false; self.territories.len()];
            sources.retain(|&id| {
                let fresh = !marked[id.index()];
                flood(&mut marked, [id], |id| self.neighbours(id));
                fresh
            });
            sources.reverse();
        }
        sources.sort_by_cached_key(|&id| Reverse(self.reached_from([id]).len()));
        sources
    }

    /// The territories from which the whole board can be reached, and the others. The board has been checked.
    pub(crate) fn divide(&self) -> (Vec<TerritoryId>, Vec<TerritoryId>) {
        let mut incoming = vec![Vec::new(); self.territories.len()];
        for from in self.ids() {
            self.neighbours(from).iter().for_each(|to| incoming[to.index()].push(from));
        }
        let mut marked = vec![false; self.territories.len()];
        flood(&mut marked, self.sources(), |id| &incoming[id.index()]);
        self.ids().partition(|id| marked[id.index()])
    }

    /// Whether armies can go somewhere that they cannot come back from.
    pub(crate) fn has_dead_end(&self) -> bool {
        !self.divide().1.is_empty()
    }
}
