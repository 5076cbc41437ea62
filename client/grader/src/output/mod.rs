//! What the commands write: a folder of pages and pictures.

mod folder;
pub mod html;
mod pictures;
pub mod verdict;

pub use self::folder::Folder;
pub use self::pictures::extension;

const MAX_LISTED: usize = 5;

/// The first few names, for a sentence.
pub fn list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let shown = names.take(MAX_LISTED + 1).enumerate().map(|(place, name)| if place < MAX_LISTED { name } else { "…" });
    shown.collect::<Vec<_>>().join(", ")
}
