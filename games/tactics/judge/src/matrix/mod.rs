//! A drawing read as a sparse matrix: one layer or all merged, as a picture or with its links.

mod functional;
mod layout;
mod logical;
mod numbers;
mod ranks;
mod roles;
mod shortlist;
mod squares;
mod target;
mod terrain;

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

pub use logical::{Links, forward_links};
pub use squares::Shown;
pub use target::Target;
use warren_tactics::Position;
use warren_tactics::reports::MatrixView;

use self::numbers::{Cell, Expectation, Spare};
use self::shortlist::Shortlist;
use self::squares::{Looks, Square};
use crate::finding::{Finding, Spot};
use crate::interpretation::Fit;
use crate::sketch::{Part, Sketch};
use crate::truth::{State, Truth};
use crate::{Field, Subject};

/// Squares, each with the position that it is taken to have.
pub struct Placement {
    pub view: MatrixView,
    pub squares: Rc<[Square]>,
    pub positions: Vec<Position>,
}

/// A placement on a target, with all checked that the match cannot change.
pub struct Drawn<'a> {
    pub target: &'a Target,
    pub placement: Placement,
    /// For each square, what it shows and where it is on the page.
    pub shown: Vec<Shown>,
    pub seen: Vec<Position>,
    /// The nodes and links of a logical view.
    pub spots: BTreeSet<Spot>,
    pub links: Links,
    findings: Vec<Finding>,
    not_shown: Vec<Field>,
    /// The squares that the target has too.
    common: Vec<usize>,
    spare: Spare,
    explained: f64,
    size: usize,
}

pub fn read<'a>(sketch: &'a Sketch, truth: &'a Truth) -> Vec<Drawn<'a>> {
    logical::read(sketch, truth).into_iter().chain(functional::read(sketch, truth)).collect()
}

/// The best of some readings of one drawing. Of equals the first wins.
pub fn fit<'a, 'b>(candidates: &'a [Drawn<'b>], state: &State) -> Option<(Fit, &'a Drawn<'b>)> {
    let fits = candidates.iter().map(|drawn| (drawn.fit(state), drawn));
    fits.min_by_key(|(fit, _)| (fit.explained < 0.5, fit.cost()))
}

impl<'a> Drawn<'a> {
    fn new(
        sketch: &Sketch,
        truth: &Truth,
        target: &'a Target,
        placement: Placement,
        all: &[Looks],
    ) -> Option<Drawn<'a>> {
        let (Placement { view, squares, positions }, sheet) = (&placement, &target.sheet);
        let looks = all.first()?;
        let agreement = looks.agreement(positions.iter().copied(), sheet);
        let shown: Vec<Shown> = (0..squares.len()).map(|square| looks.shown(&agreement, square)).collect();
        let (mut findings, mut filled, mut common) = (Vec::new(), HashSet::new(), Vec::new());
        for (square, &at) in positions.iter().enumerate().filter(|(square, _)| shown[*square] != Shown::Hole) {
            match sheet.terrain(at) {
                _ if !filled.insert(at) => findings.push(Finding::Twice(Spot::Cell(at))),
                None => findings.push(Finding::ExtraCell(at)),
                Some(_) => common.push(square),
            }
        }
        findings.extend(
            sheet.cells().filter(|(at, _)| !filled.contains(at)).map(|(at, _)| Finding::Missing(Spot::Cell(at))),
        );

        let tells_terrain = terrain::is_told(&placement, looks, &agreement, sheet, &mut findings);
        if tells_terrain {
            let merged = truth.targets.first().filter(|_| target.lowest_on_top).unwrap_or(target);
            terrain::check(&placement, &common, all, target, &merged.sheet, &mut findings);
        }

        let cells: Vec<Cell> = common.iter().map(|&square| (&squares[square].label, positions[square])).collect();
        let is_announced = sketch.nodes.iter().any(|it| it.part == Part::Legend && it.label.says("counter contador"));
        let expectation = match view {
            _ if is_announced => Expectation::Announced,
            MatrixView::Logical => Expectation::Required,
            MatrixView::Functional => Expectation::Optional,
        };
        let spare = numbers::check_fixed(&cells, target, &truth.setup.map, expectation, &mut findings);
        let size = target.size.max(agreement.drawn);
        let mut explained = if tells_terrain { agreement.right } else { agreement.present } as f64 / size as f64;
        if looks.are_named() && agreement.present == size {
            // Every cell is there and says what it is, so what differs is wrong and not misread.
            explained = explained.max(0.6);
        }
        let not_shown = Vec::from_iter((!tells_terrain && !spare.shows_level).then_some(Field::Terrain));
        let shown = if tells_terrain { shown } else { vec![Shown::Odd; squares.len()] };
        let (seen, spots, links) = (positions.clone(), BTreeSet::new(), Links::new());
        Some(Drawn {
            target,
            placement,
            shown,
            seen,
            spots,
            links,
            findings,
            not_shown,
            common,
            spare,
            explained,
            size,
        })
    }

    /// Whether it is a matrix, even if not this map's.
    pub fn is_evident(&self) -> bool {
        self.placement.squares.len() >= 8 && !self.not_shown.contains(&Field::Headers)
    }

    pub fn shows_counters(&self, state: &State) -> bool {
        self.check_counters(state, &mut Vec::new())
    }

    fn check_counters(&self, state: &State, findings: &mut Vec<Finding>) -> bool {
        let Placement { squares, positions, .. } = &self.placement;
        let cells: Vec<Cell> = self.common.iter().map(|&square| (&squares[square].label, positions[square])).collect();
        self.spare.check_counters(&cells, &state.visits, findings)
    }

    fn fit(&self, state: &State) -> Fit {
        let (view, mut findings, mut not_shown) = (self.placement.view, self.findings.clone(), self.not_shown.clone());
        if !self.check_counters(state, &mut findings) && view == MatrixView::Logical {
            not_shown.insert(0, Field::Counter);
        }
        let subject = Subject::Matrix { view, layer: self.target.layer };
        // A tree whose troops stand on the map's cells is no matrix, however well its positions agree.
        let explained = self.explained * if not_shown.contains(&Field::Headers) { 0.85 } else { 0.99 };
        Fit { subject, findings, not_shown, explained, size: self.size }
    }
}
