//! Drawings of the three structures, made by following their links.
//!
//! Every node is pinned: Graphviz would bend a grid, and take minutes over a large one.

mod functional;
mod language;
mod logical;
mod ring;
mod style;
#[cfg(test)]
mod tests;
mod tree;
mod window;

pub use language::Language;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use style::describe;
use warren_engine::dot::Graph;
use warren_engine::{Dot, Game, Refusal, ReportRequest, Seat};
pub use window::Window;

use crate::{Armies, Board, Tactics, TroopId, refusal};

/// The reports that [`board`] draws.
pub const OF_BOARD: &[&str] = &["matrix", "layers"];
/// The reports that [`armies`] draws.
pub const OF_ARMIES: &[&str] = &["army"];

/// The fields of the report `matrix`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct MatrixReport {
    pub view: MatrixView,
    /// Absent for all layers merged.
    pub layer: Option<u32>,
    /// Absent for the whole map.
    pub window: Option<Window>,
}

/// The two ways of drawing a matrix.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum MatrixView {
    /// The picture: coloured squares at their positions.
    #[default]
    Functional,
    /// The links: a root, headers and nodes.
    Logical,
}

/// The fields of the report `army`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ArmyReport {
    /// 1 or 2.
    pub player: u8,
    /// Draw only the subtree of the troop with this id.
    pub root: Option<TroopId>,
    /// Draw only this many levels.
    pub depth: Option<std::num::NonZeroUsize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NoFields {}

/// Draws `matrix` or `layers`.
pub fn board(board: &Board, request: &ReportRequest) -> Result<Dot, Refusal> {
    let graph = match request.report.as_str() {
        "matrix" => matrix(board, request.params()?)?,
        "layers" => request.params().map(|NoFields {}| ring::draw(board))?,
        other => return Err(Tactics::INFO.no_such_report(other)),
    };
    Ok(style::finish(graph, board.readings()))
}

/// Draws `army`.
pub fn armies(armies: &Armies, request: &ReportRequest) -> Result<Dot, Refusal> {
    if request.report != "army" {
        return Err(Tactics::INFO.no_such_report(&request.report));
    }
    let report: ArmyReport = request.params()?;
    let seat = Seat(report.player.wrapping_sub(1));
    let graph = tree::draw(armies.tree(seat).ok_or(refusal::NO_SUCH_PLAYER)?, seat, report)?;
    Ok(style::finish(graph, armies.readings()))
}

fn matrix(board: &Board, MatrixReport { view, layer, window }: MatrixReport) -> Result<Graph, Refusal> {
    let merged;
    let (matrix, mut subject) = match layer {
        None => {
            merged = board.merged();
            (&merged, "all layers merged".to_owned())
        }
        Some(number) => (board.require_layer(number)?, format!("layer {number}")),
    };
    let frame = window.map_or(Ok(board.extent()), |window| window.within(board.extent()))?;
    if frame != board.extent() {
        subject = format!("{subject}, from {} to {}", frame.min, frame.max);
    }
    match view {
        MatrixView::Functional => Ok(functional::draw(matrix, frame, &subject)),
        MatrixView::Logical => logical::draw(matrix, frame, &subject),
    }
}
