//! The cells of a drawn matrix before they are placed, and which of their looks is which terrain.

use std::cmp::Reverse;
use std::collections::HashMap;

use warren_tactics::{Position, Sheet, Terrain};

use crate::sketch::{Label, Sketch};

/// Any further looks count as one.
const MAX_LOOKS: usize = 32;
const WHITES: [&str; 6] = ["white", "#ffffff", "#fff", "transparent", "none", "#ffffff00"];
/// The place of "no cell" among the terrains' levels.
const HOLE: usize = Terrain::ALL.len();

/// A node, or a cell of a table.
#[derive(Clone, Default)]
pub struct Square {
    pub label: Label,
    /// Its colour or its picture.
    pub fill: Option<String>,
}

/// One way in which a drawing's squares may tell terrains apart.
pub struct Looks {
    /// For each square, an index into `looks`.
    of: Vec<usize>,
    looks: Vec<Look>,
    /// Whether a colour may stand for a hole: a background can only if no place is left out or blank.
    may_have_background: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    /// Nothing is drawn.
    Blank,
    White,
    /// A word or a legend says what it is.
    Named(Terrain),
    Other,
}

/// What a square is taken to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Hole,
    Terrain(Terrain),
    /// A look that is no terrain's.
    Odd,
}

/// How squares agree with a sheet when each look is taken for what it most often covers.
pub struct Agreement {
    meanings: Vec<Shown>,
    /// The squares that are cells, those of them that the sheet has, and those that also have its terrain.
    pub drawn: usize,
    pub present: usize,
    pub right: usize,
    pub has_background: bool,
}

impl Square {
    pub fn of_node(sketch: &Sketch, node: usize) -> Square {
        let image = sketch.graph.nodes[node].cells.iter().find_map(|cell| cell.image.as_deref());
        Square::new(sketch, sketch.nodes[node].label.clone(), sketch.nodes[node].fill.clone(), image)
    }

    /// A picture's file may be named after its terrain. It is never opened.
    pub fn new(sketch: &Sketch, mut label: Label, fill: Option<String>, image: Option<&str>) -> Square {
        let name = image.and_then(|path| path.rsplit(['/', '\\']).next());
        label.terrain = label.terrain.or_else(|| Label::read(name?, sketch.word_ids).terrain);
        Square { label, fill: name.map(str::to_owned).or(fill) }
    }

    pub fn is_coloured(&self) -> bool {
        self.label.terrain.is_some() || self.fill.as_deref().is_some_and(|fill| !WHITES.contains(&fill))
    }
}

impl Looks {
    /// Each way in which the squares differ that may mean their terrain, the likeliest first: its name, a colour, or
    /// any other text. In a picture a blank square is a hole; among linked nodes there are none.
    pub fn all(squares: &[Square], sketch: &Sketch, has_holes: bool) -> Vec<Looks> {
        let count = |has: fn(&Square) -> bool| squares.iter().filter(|square| has(square)).count();
        let by_name = |square: &Square| match square.label.terrain {
            Some(terrain) => (terrain.to_string(), Look::Named(terrain)),
            None if has_holes && !square.is_coloured() => (String::new(), Look::Blank),
            None => ("?".to_owned(), Look::Other),
        };
        let by = |name: fn(&Square) -> String| {
            Looks::gather(squares.iter().map(name).map(|name| {
                let look = match sketch.legend.get(&name) {
                    Some(&terrain) => Look::Named(terrain),
                    None if has_holes && name.is_empty() => Look::Blank,
                    None if has_holes && WHITES.contains(&name.as_str()) => Look::White,
                    None => Look::Other,
                };
                (name, look)
            }))
        };
        let has_names = 2 * count(|square| square.label.terrain.is_some()) > count(Square::is_coloured);
        let (colours, texts) =
            (by(|square| square.fill.clone().unwrap_or_default()), by(|square| square.label.words.concat()));
        let is_plain = count(Square::is_coloured) == 0 && has_holes;
        let mut all = Vec::from_iter(has_names.then(|| Looks::gather(squares.iter().map(by_name))));
        match is_plain || (colours.count() == 1 && texts.count() > 1 && !colours.are_named()) {
            true if texts.count() > 1 || squares.iter().all(|square| square.label.values.is_empty()) => all.push(texts),
            // A picture with neither colours nor words has numbers for its terrains.
            true => all
                .push(by(|square| square.label.values.first().map(|(_, value)| value.to_string()).unwrap_or_default())),
            false => all.extend([colours, texts]),
        }
        all
    }

    fn gather(squares: impl Iterator<Item = (String, Look)>) -> Looks {
        let (mut index, mut looks) = (HashMap::new(), Vec::new());
        let number = |(name, look): (String, Look)| match index.get(&name) {
            Some(&known) => known,
            None if looks.len() == MAX_LOOKS => MAX_LOOKS - 1,
            None => {
                index.insert(name, looks.len());
                looks.push(look);
                looks.len() - 1
            }
        };
        Looks { of: squares.map(number).collect(), looks, may_have_background: false }
    }

    pub fn allow_background(&mut self) {
        self.may_have_background = !self.looks.iter().any(|look| matches!(look, Look::Blank | Look::White));
    }

    pub fn count(&self) -> usize {
        self.looks.len()
    }

    /// Whether words or a legend say what the looks are.
    pub fn are_named(&self) -> bool {
        self.looks.iter().any(|look| matches!(look, Look::Named(_)))
    }

    pub fn may_be_hole(&self, square: usize) -> bool {
        matches!(self.looks[self.of[square]], Look::Blank | Look::White)
    }

    /// No two looks are taken for the same terrain. `places` has each square's.
    pub fn agreement(&self, places: impl Iterator<Item = Position>, sheet: &Sheet) -> Agreement {
        let mut votes = vec![[0_usize; HOLE + 1]; self.looks.len()];
        for (&look, at) in self.of.iter().zip(places) {
            votes[look][sheet.terrain(at).map_or(HOLE, |terrain| terrain.level() as usize)] += 1;
        }
        let fixed = |look: &Look| match *look {
            Look::Blank => Shown::Hole,
            Look::Named(terrain) => Shown::Terrain(terrain),
            Look::White | Look::Other => Shown::Odd,
        };
        let mut meanings: Vec<Shown> = self.looks.iter().map(fixed).collect();
        let is_free = !self.are_named();
        let all =
            votes.iter().enumerate().flat_map(|(look, row)| (0..=HOLE).map(move |level| (row[level], look, level)));
        let mut options: Vec<_> = all.filter(|&(count, ..)| count > 0).collect();
        options.sort_by_key(|&(count, ..)| Reverse(count));
        let mut has_background = false;
        for (count, look, level) in options {
            let meaning = Terrain::ALL.get(level).map_or(Shown::Hole, |&terrain| Shown::Terrain(terrain));
            let is_background = meaning == Shown::Hole && self.looks[look] != Look::White;
            let is_allowed = match meaning {
                Shown::Hole => !is_background || (self.may_have_background && !has_background && count >= 3),
                _ => is_free && !meanings.contains(&meaning),
            };
            if is_allowed && meanings[look] == Shown::Odd {
                (meanings[look], has_background) = (meaning, has_background || is_background);
            }
        }
        for (meaning, look) in meanings.iter_mut().zip(&self.looks) {
            if (*meaning, *look) == (Shown::Odd, Look::White) {
                *meaning = Shown::Hole;
            }
        }

        let cells = || votes.iter().zip(&meanings).filter(|(_, meaning)| **meaning != Shown::Hole);
        let right = |(row, meaning): (&[usize; HOLE + 1], &Shown)| match meaning {
            Shown::Terrain(terrain) => row[terrain.level() as usize],
            _ => 0,
        };
        let drawn = cells().map(|(row, _)| row.iter().sum::<usize>()).sum();
        let present = drawn - cells().map(|(row, _)| row[HOLE]).sum::<usize>();
        let right = cells().map(right).sum();
        Agreement { meanings, drawn, present, right, has_background }
    }

    pub fn shown(&self, agreement: &Agreement, square: usize) -> Shown {
        agreement.meanings[self.of[square]]
    }
}

impl Agreement {
    /// How many cells are missing, too many, or of another terrain, if the sheet has `size`.
    pub fn mismatches(&self, size: usize) -> usize {
        size.saturating_sub(self.right) + (self.drawn - self.present)
    }
}
