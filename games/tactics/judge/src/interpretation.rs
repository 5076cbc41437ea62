//! Which structure a drawing shows.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::finding::{Doubt, Finding};
use crate::sketch::{Key, Sketch};
use crate::truth::{State, Truth};
use crate::{Field, Subject, Verdict, matrix, ring, tree};

/// With less of a drawing explained, a person should look.
const ENOUGH: f64 = 0.5;

/// A drawing, read as one kind of structure.
pub enum Interpretation<'a> {
    Tree(tree::Drawn<'a>),
    /// Those that agree equally well with the terrain. Only the counters can tell them apart.
    Matrix(Vec<matrix::Drawn<'a>>),
    Ring(ring::Drawn),
}

/// How an interpretation stands against one state.
#[derive(Clone)]
pub struct Fit {
    pub subject: Subject,
    pub findings: Vec<Finding>,
    pub not_shown: Vec<Field>,
    /// How sure it is that the drawing is of this structure, from 0 to 1.
    pub explained: f64,
    /// How many nodes the structure or the drawing has, whichever is more.
    pub size: usize,
}

impl<'a> Interpretation<'a> {
    /// The one that explains the most at any of `states`.
    pub fn find(sketch: &'a Sketch, truth: &'a Truth, states: &[&State]) -> Result<Interpretation<'a>, Doubt> {
        let tree = tree::Drawn::read(sketch);
        let is_a_tree = tree.as_ref().is_some_and(tree::Drawn::is_unmistakable);
        let matrices = if is_a_tree { Vec::new() } else { matrix::read(sketch, truth) };
        let is_like_a_matrix = matrices.iter().any(matrix::Drawn::is_evident);
        let candidates = [
            ring::Drawn::read(sketch, &truth.setup.map).filter(|_| !is_a_tree).map(Interpretation::Ring),
            Some(Interpretation::Matrix(matrices)),
            tree.map(Interpretation::Tree),
        ];
        let rank = |fit: Fit| (Reverse(fit.findings.is_empty()), Reverse((fit.explained * 1000.0) as u32), fit.cost());
        let ranked = candidates.into_iter().flatten().filter_map(|candidate| {
            let fits = states.iter().filter_map(|state| candidate.fit(state)).filter(|fit| fit.explained >= ENOUGH);
            Some((fits.map(rank).min()?, candidate))
        });
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, best)| best).ok_or(match sketch.shown().next() {
            None => Doubt::Empty,
            Some(_) if is_like_a_matrix => Doubt::OtherMap,
            Some(_) => Doubt::Unrecognised,
        })
    }

    pub fn fit(&self, state: &State) -> Option<Fit> {
        match self {
            Interpretation::Tree(tree) => tree.fit(state).map(|(fit, _)| fit),
            Interpretation::Matrix(matrices) => matrix::fit(matrices, state).map(|(fit, _)| fit),
            Interpretation::Ring(ring) => Some(ring.fit.clone()),
        }
    }

    /// Whether other readings could take away some of a fit's findings.
    pub fn may_vary(&self, fit: &Fit) -> bool {
        let of_counters =
            |it: &Finding| matches!(it, Finding::WrongCounter { .. } | Finding::Doubt(Doubt::UnknownNumber(_)));
        match self {
            Interpretation::Tree(_) => !fit.findings.is_empty(),
            _ => fit.findings.iter().any(of_counters),
        }
    }

    /// The same for states that it fits alike.
    pub fn part_of(&self, state: &State) -> usize {
        match self {
            Interpretation::Tree(_) => Arc::as_ptr(&state.armies).addr(),
            Interpretation::Matrix(_) => Arc::as_ptr(&state.visits).addr(),
            Interpretation::Ring(_) => 0,
        }
    }
}

impl Fit {
    /// What is left unexplained. Most doubts count for more than a difference, since they may hide several.
    pub fn cost(&self) -> usize {
        let cost = |finding: &Finding| match finding {
            Finding::Doubt(Doubt::Packed) => 1,
            Finding::Doubt(_) => 5,
            // It only sums up others.
            Finding::LowestOnTop => 0,
            _ => 2,
        };
        self.findings.iter().map(cost).sum()
    }

    pub fn verdict(&self) -> Verdict {
        match self.findings.iter().filter(|finding| matches!(finding, Finding::Doubt(_))).count() {
            _ if self.findings.is_empty() => Verdict::Right,
            // What is not understood may be the cause of the differences too.
            doubts if doubts == self.findings.len() || self.findings.iter().any(clouds_the_rest) => Verdict::Unclear,
            _ => Verdict::Wrong,
        }
    }

    /// How a tree differs from another army's is of no use to anybody, and nor are differences that may not be there.
    pub fn worth_listing(&self) -> impl Iterator<Item = &Finding> {
        let (is_other, is_unclear) =
            (self.findings.first() == Some(&Finding::OtherArmy), self.verdict() == Verdict::Unclear);
        self.findings.iter().filter(move |finding| match finding {
            _ if is_unclear => matches!(finding, Finding::Doubt(_)),
            _ => !is_other || **finding == Finding::OtherArmy,
        })
    }

    pub fn credit(&self) -> f64 {
        let spoilt: f64 = self.findings.iter().map(|finding| finding.weight(self.size)).sum();
        (1.0 - spoilt / self.size.max(1) as f64).max(0.0)
    }

    /// A report of ours that was cut to a window says so in its title, and what it leaves out is no mistake.
    pub fn allow_for_window(&mut self, sketch: &Sketch) {
        let numbers = sketch.title.values.iter().filter(|(slot, _)| slot.key == Key::Unknown).count();
        let is_window = match self.subject {
            Subject::Army { .. } => numbers == 2 && sketch.title.says("troops tropas"),
            Subject::Matrix { .. } => numbers == 4 && sketch.title.says("view vista"),
            Subject::Layers => false,
        };
        if is_window && !self.findings.is_empty() {
            self.findings = vec![Doubt::OnlyAPart.into()];
        }
    }
}

fn clouds_the_rest(finding: &Finding) -> bool {
    matches!(finding, Finding::Doubt(Doubt::Stray { .. }))
}
