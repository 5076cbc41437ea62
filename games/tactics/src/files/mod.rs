//! Map and army files, read as people save them.

mod army;
mod battlefield;
mod map;
mod names;
mod setup;
mod table;
#[cfg(test)]
mod tests;

pub use army::read_army;
pub use map::read_map;
pub use setup::check_setup;
use warren_engine::Format;
use warren_engine::text::Source;

/// The lines that are enough to tell what a file is.
const SAMPLED_LINES: usize = 200;

/// Maps, armies, and whole battlefields.
pub const FORMATS: &[Format] = &[map::FORMAT, army::FORMAT, battlefield::FORMAT];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Map,
    Army,
}

impl Content {
    /// What a line belongs to: by the name in it, or else by its shape.
    fn of(cells: &[table::Cell]) -> Option<Content> {
        let is_number = |cell: &&table::Cell| cell.whole_number().is_some();
        let mut words = cells.iter().filter(|cell| !is_number(cell));
        if cells.len() > 8 || cells.len() == words.clone().count() {
            return None;
        }
        let named = words.find_map(|cell| {
            let army = names::kind(cell.text).map(|_| Content::Army);
            army.or_else(|| names::terrain(cell.text).map(|_| Content::Map))
        });
        named.or(match (cells.iter().take_while(is_number).count(), cells.len()) {
            (2.., 3) => Some(Content::Map),
            (2.., 4) => Some(Content::Army),
            _ => None,
        })
    }

    /// From 0 to 100. The file's name counts only when its lines say nothing.
    fn likeness(self, source: &Source) -> u8 {
        let votes: Vec<_> = table::lines(source).take(SAMPLED_LINES).map(|cells| Content::of(&cells)).collect();
        let percent = (100 * votes.iter().filter(|vote| **vote == Some(self)).count()).div_ceil(votes.len().max(1));
        match percent {
            0 if source.name.to_lowercase().ends_with(".army") => 2 * u8::from(self == Content::Army),
            0 => u8::from(self == Content::Map),
            1..20 => 3 + percent as u8,
            _ => (40 + percent * 3 / 5) as u8,
        }
    }

    /// Whether a file is clearly of this kind, and so would give a useless fault a line if read as the other.
    fn is_plainly(self, source: &Source) -> bool {
        let other = if self == Content::Map { Content::Army } else { Content::Map };
        self.likeness(source) > other.likeness(source) + 40
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
