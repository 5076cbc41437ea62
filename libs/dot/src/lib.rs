//! Graphviz drawings with one look, and one place where text is escaped.
//!
//! Any string may be given as an id, a label or a value: it is always drawn as written, and never read as markup.

mod element;
mod escape;
mod graph;
pub mod palette;
pub mod read;

pub use element::{Edge, Node, Shape};
pub use graph::Graph;
pub use read::is_dot;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A finished drawing in the DOT language. The text names its own layout engine, so plain `dot` draws it too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Dot {
    /// The DOT text.
    pub source: String,
    /// How it is laid out.
    pub layout: Layout,
}

/// Who places the nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// Graphviz does, in ranks (`dot`).
    Ranked,
    /// Every node has its position already (`neato -n2`), which keeps grids straight and is far faster.
    Pinned,
}
