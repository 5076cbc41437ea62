//! The style that the Tactics drawings share.

use warren_engine::Dot;
use warren_engine::dot::Graph;

use crate::{BonusOf, Directions, Heir, Reach, Readings, Rounding, Terrain, Visits};

pub(super) fn colour(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Water => "#7db9e8",
        Terrain::Grass => "#b5dd8b",
        Terrain::Forest => "#357a4b",
        Terrain::Road => "#b4b9bf",
        Terrain::Mountain => "#8c6543",
    }
}

/// Adds each terrain's colour and attack bonus to the legend.
pub(super) fn terrain_legend(graph: &mut Graph) {
    for terrain in Terrain::ALL {
        let meaning = match terrain.bonus() {
            0 => terrain.to_string(),
            bonus => format!("{terrain} {bonus:+}%").replace('-', "−"),
        };
        graph.legend(colour(terrain), meaning);
    }
}

/// Prints the readings in force at the foot.
pub(super) fn finish(mut graph: Graph, readings: Readings) -> Dot {
    let [bonus, rounding, directions, visits, deletion, range] = describe(readings);
    graph.note(format!("Readings: {bonus}, {rounding}, {directions},")).note(format!("{visits}, {deletion}, {range}."));
    graph.finish()
}

/// Each reading in a few words.
pub fn describe(Readings { bonus, rounding, directions, visits, deletion, range }: Readings) -> [&'static str; 6] {
    [
        match bonus {
            BonusOf::Striker => "bonus of the striker's cell",
            BonusOf::Target => "bonus of the target's cell",
        },
        match rounding {
            Rounding::Down => "damage rounded down",
            Rounding::Nearest => "damage rounded to nearest",
            Rounding::Up => "damage rounded up",
            Rounding::Exact => "fractional life",
        },
        match directions {
            Directions::Four => "four directions",
            Directions::Eight => "eight directions",
        },
        match visits {
            Visits::Stopping => "visits counted on stopping",
            Visits::Passing => "visits counted on passing through",
        },
        match deletion {
            Heir::Successor => "deletion by successor",
            Heir::Predecessor => "deletion by predecessor",
        },
        match range {
            Reach::Around => "range all around",
            Reach::Straight => "range along a row or column",
        },
    ]
}
