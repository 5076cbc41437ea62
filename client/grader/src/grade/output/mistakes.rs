//! A class's commonest mistakes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use warren_judge::{Bug, Field, Mistake, Verdict};
use warren_tactics::reports::Language;

use crate::grade::examine::Checked;
use crate::grade::result::Grade;
use crate::output::verdict::not_shown;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A known way of deleting wrongly.
    Bug(Bug),
    Mistake(Mistake),
    NotShown(Field),
}

impl Kind {
    pub fn say(self, language: Language) -> String {
        match self {
            Kind::Bug(bug) => bug.say(language).to_string(),
            Kind::Mistake(mistake) => mistake.say(language).to_string(),
            Kind::NotShown(field) => not_shown(&[field], language).unwrap_or_default(),
        }
    }

    /// A bug stands for the differences that follow from it.
    fn all_in(Checked { summary, bug, .. }: &Checked) -> Vec<Kind> {
        let mistakes = summary.mistakes.iter().filter(|it| summary.verdict == Verdict::Wrong && **it != Mistake::Doubt);
        let mut kinds = bug.map_or_else(|| mistakes.copied().map(Kind::Mistake).collect(), |bug| vec![Kind::Bug(bug)]);
        kinds.extend(
            summary.not_shown.iter().filter(|_| summary.verdict != Verdict::Unclear).copied().map(Kind::NotShown),
        );
        kinds
    }
}

/// Each kind with the students who make it, the commonest first.
pub fn commonest(grades: &[Grade]) -> Vec<(Kind, Vec<&Grade>)> {
    let mut by_kind = BTreeMap::<Kind, Vec<&Grade>>::new();
    for grade in grades {
        for kind in grade.drawings.iter().flat_map(Kind::all_in).collect::<BTreeSet<_>>() {
            by_kind.entry(kind).or_default().push(grade);
        }
    }
    let mut kinds = Vec::from_iter(by_kind);
    kinds.sort_by_key(|(_, students)| Reverse(students.len()));
    kinds
}
