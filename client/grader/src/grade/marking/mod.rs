//! From a student's files to their marks: what each file is, what it is held against, and what it earns.

mod answers;
mod by_hand;
mod files;
mod marks;
mod matching;
mod own_match;
mod rubric;
mod standard;
mod toml_file;

pub use self::by_hand::{ByHand, Override};
pub use self::files::{FileNote, Files};
pub use self::marks::{Item, Marks, Outcome, no_drawings, points};
pub use self::matching::{Judged, Matched};
pub use self::own_match::{Common, own_match};
pub use self::rubric::{Rubric, Visibility};
pub use self::standard::{Key, Standard};
