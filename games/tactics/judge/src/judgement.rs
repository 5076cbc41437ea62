//! What is said of a drawing.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_tactics::Readings;
use warren_tactics::reports::{Language, MatrixView};

use crate::{Blame, Difference, Mistake};

/// A drawing to be judged.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    /// Its name, which may hint at what it shows.
    pub file: String,
    /// Its DOT.
    pub text: String,
    /// How many orders had been played. Of several, the one that fits best is taken; none means the end.
    pub after: Vec<usize>,
}

/// What is said of one student's drawings.
#[derive(Clone, Debug)]
pub struct Assessment {
    /// The readings that explain the most of them.
    pub readings: Readings,
    /// In the order in which they were given.
    pub drawings: Vec<Judgement>,
}

/// How a drawing stands against the truth.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub file: String,
    /// Absent if it could not be told.
    pub subject: Option<Subject>,
    /// How many orders had been played in the state that it was held against.
    pub after: usize,
    /// All the moments of [`Drawing::after`] at which it is right.
    pub fits: Vec<usize>,
    pub verdict: Verdict,
    pub readings: Readings,
    /// What is wrong, and what could not be told.
    pub differences: Vec<Difference>,
    /// What the specification asks for, and the drawing leaves out.
    pub not_shown: Vec<Field>,
    /// For a wrong tree, the first deletion that explains it.
    pub blame: Option<Blame>,
    /// The share of what it shows that is right, from 0 to 1.
    pub credit: f64,
}

/// The structure that a drawing shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "shows", rename_all = "kebab-case")]
pub enum Subject {
    /// The tree of player 1 or 2.
    Army { player: u8 },
    /// One layer, or all of them merged.
    Matrix {
        view: MatrixView,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        layer: Option<u32>,
    },
    /// The ring of layers.
    Layers,
}

/// Whether what a drawing shows is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "DrawingVerdict")]
pub enum Verdict {
    Right,
    Wrong,
    /// A person should look.
    Unclear,
}

/// Something that a drawing should show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Field {
    Id,
    X,
    Y,
    Life,
    Movement,
    Attack,
    Range,
    Counter,
    Terrain,
    Headers,
}

/// A judgement in words.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Summary {
    pub file: String,
    /// Absent if it could not be told.
    #[serde(flatten)]
    pub subject: Option<Subject>,
    /// How many orders had been played in the state that it was held against.
    pub after: usize,
    pub verdict: Verdict,
    /// Those that explain this student's drawings.
    pub readings: Readings,
    /// A sentence for each difference, or for each doubt.
    pub differences: Vec<String>,
    /// The kinds of the differences, each once.
    pub mistakes: Vec<Mistake>,
    /// What the specification asks for, and the drawing leaves out.
    pub not_shown: Vec<Field>,
    /// For a wrong tree, the first deletion that explains it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub blame: Option<String>,
    /// The share of what it shows that is right, from 0 to 1.
    pub credit: f64,
}

impl Judgement {
    pub fn summary(&self, language: Language) -> Summary {
        let mut mistakes: Vec<Mistake> = self.differences.iter().map(|difference| difference.mistake).collect();
        mistakes.sort();
        mistakes.dedup();
        Summary {
            file: self.file.clone(),
            subject: self.subject,
            after: self.after,
            verdict: self.verdict,
            readings: self.readings,
            differences: self.differences.iter().map(|difference| difference.say(language)).collect(),
            mistakes,
            not_shown: self.not_shown.clone(),
            blame: self.blame.map(|blame| blame.say(language)),
            credit: (self.credit * 1000.0).floor() / 1000.0,
        }
    }
}

impl Subject {
    pub fn say(self, language: Language) -> String {
        match self {
            Subject::Army { player } => say!(language, "player {player}'s tree", "árbol del jugador {player}"),
            Subject::Layers => say!(language, "the ring of layers", "lista circular de capas"),
            Subject::Matrix { view, layer } => {
                let view = match view {
                    MatrixView::Functional => language.pick("functional view", "vista funcional"),
                    MatrixView::Logical => language.pick("logical view", "vista lógica"),
                };
                match layer {
                    Some(layer) => say!(language, "layer {layer}, {view}", "capa {layer}, {view}"),
                    None => say!(language, "all layers merged, {view}", "todas las capas unidas, {view}"),
                }
            }
        }
    }
}

impl Verdict {
    pub fn say(self, language: Language) -> &'static str {
        match self {
            Verdict::Right => language.pick("right", "correcto"),
            Verdict::Wrong => language.pick("wrong", "incorrecto"),
            Verdict::Unclear => language.pick("unclear", "dudoso"),
        }
    }
}

impl Field {
    pub fn say(self, language: Language) -> &'static str {
        match self {
            Field::Id => "id",
            Field::X => "x",
            Field::Y => "y",
            Field::Life => language.pick("life", "vida"),
            Field::Movement => language.pick("movement", "movimiento"),
            Field::Attack => language.pick("attack", "ataque"),
            Field::Range => language.pick("range", "alcance"),
            Field::Counter => language.pick("counter", "contador"),
            Field::Terrain => language.pick("terrain", "terreno"),
            Field::Headers => language.pick("headers", "cabeceras"),
        }
    }
}
