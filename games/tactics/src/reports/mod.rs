//! Drawings of the three structures, made by following their links.
//!
//! Every node is pinned: Graphviz would bend a grid, and take minutes over a large one.

mod change;
mod functional;
mod language;
mod logical;
mod ring;
mod style;
#[cfg(test)]
mod tests;
mod tree;
mod window;
mod words;

pub use change::Change;
pub use language::Language;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use style::Context;
pub use style::{MARK, colour};
use warren_engine::{Dot, Game, Refusal, ReportRequest, Seat};
pub use window::Window;

use crate::{Armies, Board, Extent, Position, Tactics, TroopId, refusal};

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
    pub language: Language,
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
    pub language: Language,
}

/// The fields of the report `layers`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LayersReport {
    pub language: Language,
}

/// Draws any report of a match. Given the last event that was applied, it names that event and marks what it changed.
pub fn draw(game: &Tactics, request: &ReportRequest, change: Option<&Change>) -> Result<Dot, Refusal> {
    if OF_ARMIES.contains(&request.report.as_str()) {
        armies(game.armies(), request, change)
    } else {
        board(game.board(), request, change)
    }
}

/// Draws `matrix` or `layers`.
pub fn board(board: &Board, request: &ReportRequest, change: Option<&Change>) -> Result<Dot, Refusal> {
    let context = |language| Context { language, readings: board.readings(), change };
    match request.report.as_str() {
        "matrix" => request.params().and_then(|report: MatrixReport| matrix(board, report, context(report.language))),
        "layers" => request.params().map(|LayersReport { language }| ring::draw(board, context(language))),
        other => Err(Tactics::INFO.no_such_report(other)),
    }
}

/// Draws `army`.
pub fn armies(armies: &Armies, request: &ReportRequest, change: Option<&Change>) -> Result<Dot, Refusal> {
    if request.report != "army" {
        return Err(Tactics::INFO.no_such_report(&request.report));
    }
    let report: ArmyReport = request.params()?;
    let seat = Seat(report.player.wrapping_sub(1));
    let context = Context { language: report.language, readings: armies.readings(), change };
    tree::draw(armies.tree(seat).ok_or(refusal::NO_SUCH_PLAYER)?, seat, report, context)
}

fn matrix(board: &Board, report: MatrixReport, context: Context) -> Result<Dot, Refusal> {
    let MatrixReport { view, layer, window, language } = report;
    let merged;
    let (matrix, mut subject) = match layer {
        None => {
            merged = board.merged();
            (&merged, language.pick("all layers merged", "todas las capas unidas").to_owned())
        }
        Some(number) => (board.require_layer(number)?, format!("{} {number}", language.pick("layer", "capa"))),
    };
    let frame = window.map_or(Ok(board.extent()), |window| window.within(board.extent()))?;
    if frame != board.extent() {
        let Extent { min, max } = frame;
        subject += &language.pick(format!(", from {min} to {max}"), format!(", de {min} a {max}"));
    }
    let counters = context.change.map_or(&[][..], |change| change.counters(context.readings));
    let drawn = matrix.iter().map(|node| node.at());
    let marked: Vec<Position> = drawn.filter(|at| counters.contains(at) && frame.contains(*at)).collect();
    let mut graph = match view {
        MatrixView::Functional => functional::draw(matrix, frame, &subject, &marked, context),
        MatrixView::Logical => logical::draw(matrix, frame, &subject, &marked, context)?,
    };
    if !marked.is_empty() {
        context.mark_legend(&mut graph);
    }
    Ok(context.finish(graph))
}
