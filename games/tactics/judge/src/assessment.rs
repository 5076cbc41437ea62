//! Judging one student's drawings under the one set of readings that explains them best.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use warren_engine::dot::read::Budget;
use warren_tactics::Readings;

use crate::finding::Doubt;
use crate::interpretation::{Fit, Interpretation};
use crate::sketch::Sketch;
use crate::truth::{State, Truth};
use crate::{Assessment, Blame, Difference, Drawing, Judgement, Subject, Verdict, tree};

/// Other readings are tried only at this many of a drawing's moments: those that fit best under the preferred ones.
const LIKELY_MOMENTS: usize = 8;

type States = HashMap<usize, State>;

/// A drawing that was understood.
struct Case<'a> {
    sketch: &'a Sketch<'a>,
    interpretation: Interpretation<'a>,
    moments: Vec<usize>,
    /// By [`Interpretation::part_of`].
    fits: HashMap<usize, Option<Rc<Fit>>>,
}

impl Truth {
    /// Judges one student's drawings.
    pub fn judge(&self, drawings: &[Drawing]) -> Assessment {
        let moments: BTreeSet<usize> = drawings.iter().flat_map(|drawing| self.moments(drawing)).collect();
        let preferred = self.states(self.setup.readings, &moments);
        let budget = &mut Budget::for_text(drawings.iter().map(|drawing| drawing.text.len()).sum());
        let sketches: Vec<_> = drawings.iter().map(|drawing| self.sketch(drawing, budget)).collect();
        let mut cases = Vec::new();
        for (drawing, sketch) in drawings.iter().zip(&sketches) {
            let sketch = sketch.as_ref().map_err(Doubt::clone);
            cases.push(sketch.and_then(|sketch| Case::open(self, sketch, self.moments(drawing), &preferred)));
        }

        let readings = self.best_readings(&mut cases.iter_mut().flatten().collect::<Vec<_>>(), &preferred);
        let states = self.states(readings, &moments);
        let judge = |(drawing, case): (&Drawing, &mut Result<Case, Doubt>)| {
            let unclear = |doubt: Doubt| Judgement {
                file: drawing.file.clone(),
                subject: None,
                after: self.moments(drawing).last().copied().unwrap_or_default(),
                fits: Vec::new(),
                verdict: Verdict::Unclear,
                readings,
                differences: Difference::list(&[doubt.into()]),
                not_shown: Vec::new(),
                blame: None,
                credit: 0.0,
            };
            match case {
                Ok(case) => case.close(&states, unclear(Doubt::Unrecognised)),
                Err(doubt) => unclear(doubt.clone()),
            }
        };
        let mut judgements: Vec<Judgement> = drawings.iter().zip(&mut cases).map(judge).collect();
        self.blame(&cases, &mut judgements, &states);
        Assessment { readings, drawings: judgements }
    }

    /// Goes through each player's trees in the order of their moments. A tree that was right clears the deletions
    /// before it, and one whose shape was wrong already is not blamed on a later one.
    fn blame(&self, cases: &[Result<Case, Doubt>], judgements: &mut [Judgement], states: &States) {
        let mut trees: Vec<_> = cases.iter().zip(judgements).collect();
        trees.sort_by_key(|(_, judgement)| judgement.after);
        let mut histories: HashMap<Option<Subject>, (usize, Option<Option<Blame>>)> = HashMap::new();
        for (case, judgement) in trees {
            let Ok(Case { interpretation: Interpretation::Tree(drawn), .. }) = case else { continue };
            let (cleared, spoilt) = histories.entry(judgement.subject).or_default();
            match (judgement.fits.first(), states.get(&judgement.after)) {
                (Some(&moment), _) => (*cleared, *spoilt) = (moment, None),
                (None, Some(state)) if judgement.verdict == Verdict::Wrong => {
                    // Two drawings of one moment say nothing of each other.
                    let cleared = if *cleared < judgement.after { *cleared } else { 0 };
                    let own = tree::blame::find(drawn, &self.setup, state, judgement.readings.deletion, cleared);
                    let is_misshapen = own.is_some() || judgement.differences.iter().any(|it| it.mistake.is_of_shape());
                    let exact = own.filter(|blame| blame.bug.is_some());
                    judgement.blame = exact.or(spoilt.unwrap_or(own)).filter(|_| is_misshapen);
                    *spoilt = spoilt.or(is_misshapen.then_some(judgement.blame));
                }
                _ => {}
            }
        }
    }

    pub(crate) fn sketch(&self, drawing: &Drawing, budget: &mut Budget) -> Result<Sketch<'_>, Doubt> {
        Sketch::read(&drawing.file, &drawing.text, &self.word_ids, budget).map_err(Doubt::Unreadable)
    }

    fn moments(&self, drawing: &Drawing) -> Vec<usize> {
        let given = drawing.after.iter().map(|&after| after.min(self.orders()));
        given.chain(drawing.after.is_empty().then_some(self.orders())).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Readings are better if more drawings are right under them, or else if they leave fewer differences. Those that
    /// refuse an order must do the first: a tree's bug can look like an attack that never happened.
    fn best_readings(&self, cases: &mut [&mut Case], preferred: &States) -> Readings {
        let likely: Vec<Vec<usize>> = cases.iter_mut().map(|case| case.likely_moments(preferred)).collect();
        let moments = likely.iter().flatten().copied().collect();
        let can_change = |case: &&mut Case| case.fits.values().flatten().any(|fit| case.interpretation.may_vary(fit));
        let worth_trying = if cases.iter().any(can_change) { usize::MAX } else { 1 };
        let mut best = ((usize::MAX, 0), self.setup.readings);
        for readings in self.readings().into_iter().take(worth_trying) {
            let states = self.states(readings, &moments);
            let costs = cases.iter_mut().zip(&likely).map(|(case, moments)| {
                moments.iter().filter_map(|moment| case.fit(&states, *moment)).map(|fit| fit.cost()).min().unwrap_or(1)
            });
            let score = costs.fold((0, 0), |(wrong, sum), cost| (wrong + usize::from(cost > 0), sum + cost));
            if score < best.0 && (score.0 < best.0.0 || !states.values().any(|state| state.skipped)) {
                best = (score, readings);
            }
            if score == (0, 0) {
                break;
            }
        }
        best.1
    }
}

impl<'a> Case<'a> {
    fn open(truth: &'a Truth, sketch: &'a Sketch, moments: Vec<usize>, states: &States) -> Result<Case<'a>, Doubt> {
        let states: Vec<&State> = moments.iter().filter_map(|moment| states.get(moment)).collect();
        Ok(Case {
            sketch,
            interpretation: Interpretation::find(sketch, truth, &states)?,
            moments,
            fits: HashMap::new(),
        })
    }

    fn fit(&mut self, states: &States, moment: usize) -> Option<Rc<Fit>> {
        let state = states.get(&moment)?;
        let known = self.fits.entry(self.interpretation.part_of(state));
        known.or_insert_with(|| self.interpretation.fit(state).map(Rc::new)).clone()
    }

    /// The best first, and of equals the latest.
    fn ranked_moments(&mut self, states: &States) -> Vec<(usize, Rc<Fit>)> {
        let moments = self.moments.clone().into_iter().rev();
        let mut fits: Vec<_> = moments.filter_map(|moment| Some((moment, self.fit(states, moment)?))).collect();
        fits.sort_by_key(|(_, fit)| fit.cost());
        fits
    }

    fn likely_moments(&mut self, states: &States) -> Vec<usize> {
        self.ranked_moments(states).into_iter().map(|(moment, _)| moment).take(LIKELY_MOMENTS).collect()
    }

    fn close(&mut self, states: &States, unclear: Judgement) -> Judgement {
        let ranked = self.ranked_moments(states);
        let Some((after, mut fit)) = ranked.first().map(|(after, fit)| (*after, Fit::clone(fit))) else {
            return unclear;
        };
        fit.allow_for_window(self.sketch);
        Judgement {
            subject: Some(fit.subject),
            after,
            fits: ranked.iter().rev().filter(|(_, fit)| fit.findings.is_empty()).map(|(moment, _)| *moment).collect(),
            verdict: fit.verdict(),
            differences: Difference::list(fit.worth_listing()),
            credit: fit.credit(),
            not_shown: fit.not_shown,
            ..unclear
        }
    }
}
