//! What each report is worth, and how much of that a drawing earns.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::Spanned;
use warren_engine::text::{Faults, Source, quote, suggest};
use warren_judge::{Judgement, Subject, Verdict};
use warren_tactics::reports::MatrixView;

use super::toml_file::{check_range, parse};
use crate::exam::Save;

const MAX_NUMBER: f64 = 1_000_000.0;

/// The kinds of report that share the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Group {
    Trees,
    Logical,
    Functional,
    Layers,
    Ring,
}

impl Group {
    pub fn of(subject: Subject) -> Group {
        match subject {
            Subject::Army { .. } => Group::Trees,
            Subject::Matrix { layer: Some(_), .. } => Group::Layers,
            Subject::Matrix { view: MatrixView::Logical, .. } => Group::Logical,
            Subject::Matrix { view: MatrixView::Functional, .. } => Group::Functional,
            Subject::Layers => Group::Ring,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    Visible,
    AfterDueDate,
    #[default]
    AfterPublished,
    Hidden,
}

#[derive(Debug, Default, PartialEq)]
pub struct Rubric {
    pub total: f64,
    pub required: Vec<Group>,
    pub visibility: Visibility,
    weights: BTreeMap<Group, f64>,
    wrong: f64,
    not_shown: f64,
    reports: BTreeMap<String, f64>,
}

/// A rubric as it is written: whatever it changes.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    total: Option<Spanned<f64>>,
    required: Option<Vec<Group>>,
    weights: BTreeMap<Group, Spanned<f64>>,
    credit: Credit,
    reports: BTreeMap<String, Spanned<f64>>,
    gradescope: Gradescope,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Credit {
    wrong: Option<Spanned<f64>>,
    not_shown: Option<Spanned<f64>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Gradescope {
    visibility: Option<Visibility>,
}

impl Rubric {
    pub const FILE: &str = "rubric.toml";
    pub const DEFAULT: &str = include_str!("rubric.toml");

    /// The default rubric, with what `source` changes. `reports` are the names that it may weigh.
    pub fn parse(source: &Source, reports: &[String]) -> Result<Rubric, Faults> {
        let rubric =
            Rubric::default().amend(&Source::new(Rubric::FILE, Rubric::DEFAULT), &[])?.amend(source, reports)?;
        if rubric.total == 0.0 {
            return Err(source.fault_in_file("the total must be more than 0").into());
        }
        Ok(rubric)
    }

    fn amend(mut self, source: &Source, known: &[String]) -> Result<Rubric, Faults> {
        let Written { total, required, weights, credit, reports, gradescope } = parse(source)?;
        let mut faults = Faults::new();
        for (name, weight) in reports.iter().filter(|(name, _)| !known.contains(name)) {
            let fault = source.fault_at(weight.span(), format!("no report is called {}", quote(name)));
            faults.push(fault.suggesting(suggest(name, known.iter().map(String::as_str))));
        }
        let mut checked = |number: Spanned<f64>, most| {
            faults.extend(check_range(source, &number, most));
            number.into_inner()
        };
        self.total = total.map_or(self.total, |total| checked(total, MAX_NUMBER));
        self.wrong = credit.wrong.map_or(self.wrong, |share| checked(share, 1.0));
        self.not_shown = credit.not_shown.map_or(self.not_shown, |share| checked(share, 1.0));
        self.weights.extend(weights.into_iter().map(|(group, weight)| (group, checked(weight, MAX_NUMBER))));
        self.reports.extend(reports.into_iter().map(|(name, weight)| (name, checked(weight, MAX_NUMBER))));
        self.required = required.unwrap_or(self.required);
        self.visibility = gradescope.visibility.unwrap_or(self.visibility);
        faults.or_ok(self)
    }

    /// The points of each report. They add up to the total, unless none has any weight.
    pub fn worths(&self, asked: &[Save]) -> Vec<f64> {
        let weight = |save: &Save| self.reports.get(&save.name).copied().unwrap_or(1.0);
        let mut sums = BTreeMap::<Group, f64>::new();
        for save in asked.iter().filter(|save| weight(save) > 0.0) {
            *sums.entry(Group::of(save.subject)).or_default() += weight(save);
        }
        let part = |group: &Group| self.weights.get(group).copied().unwrap_or(0.0);
        let parts: f64 = sums.keys().map(part).sum();
        let worth = |save: &Save| match sums.get_key_value(&Group::of(save.subject)) {
            Some((group, sum)) if parts > 0.0 => self.total * part(group) / parts * weight(save) / sum,
            _ => 0.0,
        };
        asked.iter().map(worth).collect()
    }

    /// The share of its points that a drawing earns. Only a person can say that of an unclear one.
    pub fn share(&self, judgement: &Judgement) -> Option<f64> {
        let shown = (1.0 - self.not_shown * judgement.not_shown.len() as f64).max(0.0);
        match judgement.verdict {
            Verdict::Right => Some(shown),
            Verdict::Wrong => Some(shown * self.wrong * judgement.credit),
            Verdict::Unclear => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rubric(text: &str) -> Result<Rubric, String> {
        let reports = ["army1", "army2", "ring"].map(str::to_owned);
        Rubric::parse(&Source::new("r.toml", text), &reports).map_err(|faults| faults.to_string())
    }

    #[test]
    fn the_total_is_shared_among_what_is_asked_for() {
        let save = |name: &str, subject| Save { name: name.to_owned(), after: 0, subject };
        let [first, second] = [1, 2].map(|player| save(&format!("army{player}"), Subject::Army { player }));
        let asked = [first, second, save("ring", Subject::Layers)];
        let worths = |text| rubric(text).unwrap().worths(&asked);
        assert_eq!(worths("total = 11"), [5.0, 5.0, 1.0]);
        assert_eq!(worths("total = 8\n[weights]\nring = 50.0\n[reports]\narmy1 = 3"), [3.0, 1.0, 4.0]);
        assert_eq!(worths("[reports]\nring = 0"), [50.0, 50.0, 0.0]);
        assert_eq!(rubric(""), rubric(Rubric::DEFAULT));
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (text, cause) in [
            ("totl = 10", "did you mean total?"),
            ("\n[weights]\ntres = 1", "r.toml:3"),
            ("[weights]\ntres = 1", "did you mean trees?"),
            ("[credit]\nwrong = 60", "from 0 to 1"),
            ("[credit]\nwrong = 0,6", "r.toml:2"),
            ("[reports]\narmy = 2", "did you mean army1?"),
            ("required = [\"tree\"]", "did you mean trees?"),
            ("total = nan", "from 0 to"),
            ("total = 0", "more than 0"),
        ] {
            let fault = rubric(text).unwrap_err();
            assert!(fault.contains(cause), "{text}: {fault}");
        }
    }
}
