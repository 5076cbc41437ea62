//! The style that the Tactics drawings share.

use warren_engine::Dot;
use warren_engine::dot::Graph;

use super::{Change, Language};
use crate::{Readings, Terrain};

/// The colour of what an event changed. No seat or terrain has one like it.
pub const MARK: &str = "#b017c9";
pub(super) const MARK_WIDTH: f64 = 4.0;
/// The most characters in a line of the notes.
const NOTE_WIDTH: usize = 100;

/// A terrain's colour, as `#rrggbb`.
pub fn colour(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Water => "#7db9e8",
        Terrain::Grass => "#b5dd8b",
        Terrain::Forest => "#357a4b",
        Terrain::Road => "#b4b9bf",
        Terrain::Mountain => "#8c6543",
    }
}

/// What a drawing says beside its structure.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub language: Language,
    pub readings: Readings,
    /// The event to name and to mark.
    pub change: Option<&'a Change>,
}

impl Context<'_> {
    /// A drawing whose first note is the event.
    pub fn start(self, title: impl AsRef<str>) -> Graph {
        let mut graph = Graph::pinned(title);
        if let Some(change) = self.change {
            change.say(self.language).iter().for_each(|sentence| note(&mut graph, sentence.split(' ')));
            graph.note(" ");
        }
        graph
    }

    /// Adds each terrain's colour and attack bonus to the legend.
    pub fn terrain_legend(self, graph: &mut Graph) {
        for terrain in Terrain::ALL {
            let name = terrain.say(self.language);
            let meaning = match terrain.bonus() {
                0 => name.to_owned(),
                bonus => format!("{name} {bonus:+}%").replace('-', "−"),
            };
            graph.legend(colour(terrain), meaning);
        }
    }

    /// Adds the marks' colour to the legend.
    pub fn mark_legend(self, graph: &mut Graph) {
        if let Some(Change { number, .. }) = self.change {
            graph.legend(MARK, format!("{} {number}", self.language.pick("changed by event", "cambió en el evento")));
        }
    }

    /// Prints the readings in force at the foot.
    pub fn finish(self, mut graph: Graph) -> Dot {
        let heading = self.language.pick("Readings", "Lecturas");
        let readings = format!("{heading}: {}.", self.readings.say(self.language).join(",\n"));
        note(&mut graph, readings.lines());
        graph.finish()
    }
}

/// Adds a note in as many lines as it needs, breaking it only between its parts.
fn note<'a>(graph: &mut Graph, parts: impl Iterator<Item = &'a str>) {
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        match lines.last_mut().filter(|line| line.chars().count() + part.chars().count() < NOTE_WIDTH) {
            Some(line) => line.extend([" ", part]),
            None => lines.push(part.to_owned()),
        }
    }
    graph.note(lines.join("\n"));
}
