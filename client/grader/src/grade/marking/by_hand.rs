//! Marks that a grader has set by hand.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;
use toml::Spanned;
use warren_engine::text::{Faults, Source, quote, suggest};

use super::toml_file::{check_range, parse};

/// By each student's key.
#[derive(Default)]
pub struct ByHand(BTreeMap<String, Override>);

/// What is set for one student.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Override {
    mark: Option<Spanned<f64>>,
    pub comment: Option<String>,
    exam: Option<Spanned<String>>,
    reports: BTreeMap<String, ReportOverride>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ReportOverride {
    percent: Spanned<f64>,
    comment: Option<String>,
}

impl ByHand {
    pub const FILE: &str = "by-hand.toml";
    pub const TEMPLATE: &str = include_str!("by-hand.toml");

    /// A name that is not known is a fault, since the mark that it was meant to replace would be handed in instead.
    /// `students` has each one's key, and whether one of `exams` was found to be theirs.
    pub fn parse(
        source: &Source,
        total: f64,
        students: &[(&str, bool)],
        reports: &[String],
        exams: &[&str],
    ) -> Result<ByHand, Faults> {
        let written: BTreeMap<Spanned<String>, Override> = parse(source)?;
        let has_exam: HashMap<&str, bool> = students.iter().copied().collect();
        let mut faults = Faults::new();
        for (student, set) in &written {
            let key = student.get_ref();
            if !has_exam.contains_key(key.as_str()) {
                let message =
                    format!("no student of this class is called {}; correct it, or comment it out", quote(key));
                faults.push_with(|| {
                    source
                        .fault_at(student.span(), message)
                        .suggesting(suggest(key, students.iter().map(|(key, _)| *key)))
                });
            }
            if let Some(exam) = set.exam.as_ref().filter(|exam| !exams.contains(&exam.get_ref().as_str())) {
                faults.push(source.fault_at(exam.span(), format!("--exam has no exam for {}", quote(exam.get_ref()))));
            }
            let is_unknown = !exams.is_empty() && has_exam.get(key.as_str()) == Some(&false) && set.exam.is_none();
            if let Some(report) = set.reports.values().next().filter(|_| is_unknown && set.mark.is_none()) {
                let message = format!(
                    "it is not known which exam this student took, so they have no report to mark; \
                     set exam = \"ID\" or mark = NUMBER under [{key:?}]"
                );
                faults.push(source.fault_at(report.percent.span(), message));
            }
            faults.extend(set.mark.as_ref().and_then(|mark| check_range(source, mark, total)));
            for (name, ReportOverride { percent, .. }) in &set.reports {
                faults.extend(check_range(source, percent, 100.0));
                if !reports.contains(name) {
                    let fault = source.fault_at(percent.span(), format!("no report is called {}", quote(name)));
                    faults.push(fault.suggesting(suggest(name, reports.iter().map(String::as_str))));
                }
            }
        }
        faults.or_ok(ByHand(written.into_iter().map(|(student, set)| (student.into_inner(), set)).collect()))
    }

    pub fn of(&self, student: &str) -> &Override {
        static NOTHING: Override = Override { mark: None, comment: None, exam: None, reports: BTreeMap::new() };
        self.0.get(student).unwrap_or(&NOTHING)
    }
}

impl Override {
    pub fn mark(&self) -> Option<f64> {
        self.mark.as_ref().map(|mark| *mark.get_ref())
    }

    pub fn exam(&self) -> Option<&str> {
        self.exam.as_ref().map(|exam| exam.get_ref().as_str())
    }

    pub fn has_reports(&self) -> bool {
        !self.reports.is_empty()
    }

    /// The share of a report's points, and the comment on it.
    pub fn report(&self, name: &str) -> Option<(f64, Option<String>)> {
        self.reports.get(name).map(|set| (set.percent.get_ref() / 100.0, set.comment.clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_hand(text: &str) -> Result<ByHand, String> {
        let (students, reports) = ([("student-a-71", false), ("student-b-72", true)], ["army1".to_owned()]);
        ByHand::parse(&Source::new("h.toml", text), 100.0, &students, &reports, &["201900001"])
            .map_err(|faults| faults.to_string())
    }

    #[test]
    fn the_template_s_example_works() {
        let example: String = ByHand::TEMPLATE.split_inclusive('\n').skip(2).map(|line| &line[1..]).collect();
        let set = by_hand(&example).unwrap();
        assert_eq!((set.of("student-a-71").mark(), set.of("student-a-71").exam()), (Some(85.0), Some("201900001")));
        assert_eq!(set.of("student-b-72").report("army1"), Some((0.5, Some("The left subtree is right".to_owned()))));
        assert_eq!(by_hand(ByHand::TEMPLATE).unwrap().of("student-a-71").mark(), None);
    }

    #[test]
    fn a_mark_that_would_not_be_applied_is_a_fault() {
        for (text, cause) in [
            ("[studnt-a-71]\nmark = 1", "did you mean student-a-71?"),
            ("[student-a-71]\nmrak = 1", "did you mean mark?"),
            ("[student-a-71]\nmark = 101", "from 0 to 100"),
            ("[student-a-71]\nexam = \"7\"", "no exam for \"7\""),
            ("[student-a-71.reports.army]\npercent = 1", "did you mean army1?"),
            ("[student-a-71.reports.army1]\ncomment = \"\"", "percent"),
            ("[student-a-71.reports.army1]\npercent = 1", "exam = \"ID\" or mark = NUMBER"),
            ("[student-a-71]\n[student-a-71]", "h.toml:2"),
        ] {
            let fault = by_hand(text).err().unwrap();
            assert!(fault.contains(cause), "{text}: {fault}");
        }
    }
}
