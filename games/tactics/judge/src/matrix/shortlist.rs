//! Choosing, of the many ways to place a drawing, the few that are worth checking in full.

use super::Target;
use crate::sketch::{Key, Sketch};

const LENGTH: usize = 12;
/// How many cells a title counts for.
const TITLE_WEIGHT: usize = 4;

/// The placements that leave the fewest cells unexplained, or one more.
pub struct Shortlist<'a, T> {
    /// The layer that the title names, or none for all merged, if it names either.
    titled: Option<Option<u32>>,
    hinted: Option<u32>,
    entries: Vec<(usize, &'a Target, T)>,
}

impl<'a, T> Shortlist<'a, T> {
    pub fn new(sketch: &Sketch) -> Self {
        let named = sketch.title.whole(Key::Layer).map(|layer| layer.try_into().ok());
        let titled = if sketch.title.says("merged unidas todas") { Some(None) } else { named };
        let hinted = sketch.hint(Key::Layer).and_then(|layer| layer.try_into().ok());
        Shortlist { titled, hinted: titled.unwrap_or(hinted), entries: Vec::new() }
    }

    /// A drawing that is nearly what its title says is that with a mistake, even if it is exactly something else.
    pub fn offer(&mut self, mismatches: usize, target: &'a Target, placement: T) {
        let against_title = if self.titled.is_some_and(|layer| layer != target.layer) { TITLE_WEIGHT } else { 0 };
        if !target.lowest_on_top || 10 * mismatches <= target.size {
            self.entries.push((mismatches + against_title + usize::from(target.lowest_on_top), target, placement));
        }
    }

    pub fn is_exact(&self) -> bool {
        self.entries.iter().any(|(mismatches, ..)| *mismatches == 0)
    }

    pub fn best(mut self) -> impl Iterator<Item = (&'a Target, T)> {
        self.entries.sort_by_key(|(mismatches, target, _)| (*mismatches, target.layer != self.hinted));
        let least = self.entries.first().map_or(0, |(mismatches, ..)| *mismatches);
        let close = self.entries.into_iter().take_while(move |(mismatches, ..)| *mismatches <= least + 1);
        close.map(|(_, target, placement)| (target, placement)).take(LENGTH)
    }
}
