//! The result of a run, as `--json` prints it and `--expect` reads it.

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
    pub fn verdict(&self, language: Language) -> String {
        match (self.winner, self.over) {
            (Some(player), _) => language.pick(format!("Player {player} wins"), format!("Gana el jugador {player}")),
            (None, true) => language.pick("A draw", "Empate").to_owned(),
            (None, false) => language.pick("No winner yet", "Aún no hay ganador").to_owned(),
        }
    }

    /// The readings in force, as a sentence.
    pub fn readings(&self, language: Language) -> String {
        format!("{}: {}.", language.pick("Readings", "Lecturas"), self.readings.say(language).join(", "))
    }

    /// The whole result, for a terminal.
    pub fn say(&self, language: Language) -> String {
        let (verdict, Outcome { events, id, .. }) = (self.verdict(language), self);
        let heading = language.pick(
            format!("{verdict}, after event {events} of match {id}."),
            format!("{verdict}, tras el evento {events} de la partida {id}."),
        );
        let [first, second] = [0, 1].map(|seat| army(seat + 1, &self.armies[seat], language));
        let mut visits = vec![language.pick("Visits (x,y: count):", "Visitas (x,y: contador):").to_owned()];
        for row in self.visits.chunks(8) {
            let cells = row.iter().map(|visit| format!("{:>10}", format!("{},{}: {}", visit.x, visit.y, visit.count)));
            visits.push(cells.collect::<Vec<_>>().join(" "));
        }
        [heading, first, second, visits.join("\n"), self.readings(language)].join("\n\n")
    }
}

fn army(player: usize, troops: &[Survivor], language: Language) -> String {
    if troops.is_empty() {
        return language
            .pick(format!("Player {player} has no troops left."), format!("Al jugador {player} no le quedan tropas."));
    }
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(Survivor::headings(language));
    table.add_rows(troops.iter().map(|troop| troop.cells(language)));
    table.column_iter_mut().skip(2).for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    let heading = language.pick(
        format!("Player {player}, in the tree's pre-order"),
        format!("Jugador {player}, en el preorden del árbol"),
    );
    format!("{heading}:\n{}", table.trim_fmt())
}

impl Survivor {
    pub fn headings(language: Language) -> [&'static str; 5] {
        language.pick(["id", "kind", "x", "y", "life"], ["id", "tipo", "x", "y", "vida"])
    }

    pub fn cells(&self, language: Language) -> [String; 5] {
        let life = format!("{} / {}", self.life, self.kind.stats().full_life);
        [self.id.to_string(), self.kind.say(language).to_owned(), self.x.to_string(), self.y.to_string(), life]
    }
}
