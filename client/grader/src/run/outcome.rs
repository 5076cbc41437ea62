//! The result of a run, as `--json` prints it and `--expect` reads it.

use std::fmt;

use comfy_table::{CellAlignment, Table, presets};
use serde::{Deserialize, Serialize};
use warren_protocol::MatchId;
use warren_tactics::reports::Language;
use warren_tactics::{Kind, Points, Readings, TroopId, Visit};

/// Where a scripted match stands when its script ends.
#[derive(Clone, Debug, Serialize)]
pub struct Outcome {
    #[serde(rename = "match")]
    pub id: MatchId,
    /// 1 or 2.
    pub winner: Option<u16>,
    /// Whether the match has ended. With no winner, it is a draw.
    pub over: bool,
    /// Each player's tree in pre-order.
    pub armies: [Vec<Survivor>; 2],
    /// The counters above 0, by y, then x.
    pub visits: Vec<Visit>,
    /// How many events there have been, which is the most that `--at` can be.
    pub events: u64,
    pub readings: Readings,
}

/// A living troop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survivor {
    pub id: TroopId,
    pub kind: Kind,
    pub x: i32,
    pub y: i32,
    pub life: Points,
}

impl Outcome {
    pub fn verdict(&self) -> String {
        match (self.winner, self.over) {
            (Some(player), _) => format!("Player {player} wins"),
            (None, true) => "A draw".to_owned(),
            (None, false) => "No winner yet".to_owned(),
        }
    }

    pub fn readings(&self) -> String {
        self.readings.say(Language::En).join(", ")
    }
}

impl Survivor {
    pub const HEADINGS: [&str; 5] = ["id", "kind", "x", "y", "life"];

    pub fn cells(&self) -> [String; 5] {
        let life = format!("{} / {}", self.life, self.kind.stats().full_life);
        [self.id.to_string(), self.kind.to_string(), self.x.to_string(), self.y.to_string(), life]
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}, after event {} of match {}.", self.verdict(), self.events, self.id)?;
        for (player, army) in (1..).zip(&self.armies) {
            if army.is_empty() {
                writeln!(f, "\nPlayer {player} has no troops left.")?;
                continue;
            }
            let mut table = Table::new();
            table
                .load_style(presets::NOTHING)
                .set_header(Survivor::HEADINGS)
                .add_rows(army.iter().map(Survivor::cells));
            table.column_iter_mut().skip(2).for_each(|column| column.set_cell_alignment(CellAlignment::Right));
            writeln!(f, "\nPlayer {player}, in the tree's pre-order:\n{}", table.trim_fmt())?;
        }
        writeln!(f, "\nVisits (x,y: count):")?;
        for row in self.visits.chunks(8) {
            let cells = row.iter().map(|visit| format!("{:>10}", format!("{},{}: {}", visit.x, visit.y, visit.count)));
            writeln!(f, "{}", cells.collect::<Vec<_>>().join(" "))?;
        }
        write!(f, "\nReadings: {}.", self.readings())
    }
}
