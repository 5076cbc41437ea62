//! All that is said of one student, as `--json` prints it.

use std::fmt;

use serde::Serialize;
use warren_judge::{Summary, Verdict};
use warren_tactics::Readings;
use warren_tactics::reports::Language;

use super::examine::{Checked, Examined};
use super::input::{Account, Student};
use super::marking::{FileNote, Item, Marks, Outcome};
use super::replay::Run;
use crate::output::list;
use crate::output::verdict::not_shown;
use crate::run::{self, Comparison};

#[derive(Serialize)]
pub struct Grade {
    pub student: String,
    #[serde(flatten)]
    pub account: Option<Account>,
    pub late: bool,
    pub status: Status,
    /// The faults, the illegal order, the differences of the result, and a line on each report that lost points.
    pub details: Vec<String>,
    pub warnings: Vec<String>,
    /// The student's folder among the reports.
    pub reports: String,
    /// Of their own match. Absent if it was not played.
    pub result: Option<run::Outcome>,
    /// Absent if that result was not compared.
    pub comparison: Option<Comparison>,
    #[serde(flatten)]
    pub marks: Marks,
    /// The id of their exam, if each has their own.
    pub exam: Option<String>,
    /// Those that explain their drawings.
    pub readings: Option<Readings>,
    pub drawings: Vec<Checked>,
    pub files: Vec<FileNote>,
    /// False where only their own files were played, with no drawing to mark.
    #[serde(skip)]
    pub is_marked: bool,
    /// How their own match went, with the lines that say why.
    #[serde(skip)]
    pub own_match: Option<(Status, String)>,
    /// What the grader should know of pictures that fell short.
    #[serde(skip)]
    pub remarks: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Every report is there, whole and right.
    Right,
    /// By the grader's file, or by a complete one of the student's.
    AsExpected,
    /// To the end of the script, with no such file to compare and no drawing to judge.
    Played,
    /// Nothing is wrong, but a report or a field is missing.
    Incomplete,
    Wrong,
    Unclear,
    /// All that was unclear has been settled by hand.
    ByHand,
    Differs,
    IllegalOrder,
    Faults,
    /// The server or the disk failed.
    NotGraded,
}

impl Status {
    pub fn say(self, language: Language) -> &'static str {
        let (english, spanish) = match self {
            Status::Right => ("right", "correcto"),
            Status::AsExpected => ("as expected", "como se esperaba"),
            Status::Played => ("played", "jugada"),
            Status::Incomplete => ("incomplete", "incompleto"),
            Status::Wrong => ("wrong", "con errores"),
            Status::Unclear => ("unclear", "dudoso"),
            Status::ByHand => ("by hand", "a mano"),
            Status::Differs => ("differs", "difiere"),
            Status::IllegalOrder => ("illegal order", "orden ilegal"),
            Status::Faults => ("faults", "archivos con fallos"),
            Status::NotGraded => ("not graded", "sin calificar"),
        };
        language.pick(english, spanish)
    }

    fn of_drawings(marks: &Marks, drawings: &[Checked]) -> Status {
        let any = |outcome| marks.items.iter().any(|item| item.outcome == outcome && item.out_of > 0.0);
        // One of several versions may be wrong, and yet not be the one that counts.
        let is_doubted = |place| marks.items.iter().any(|item| item.doubt.is_some() && item.drawings.contains(&place));
        if (0..).zip(drawings).any(|(place, it)| it.summary.verdict == Verdict::Wrong && !is_doubted(place)) {
            Status::Wrong
        } else if marks.provisional {
            Status::Unclear
        } else if any(Outcome::Unclear) || marks.items.is_empty() {
            Status::ByHand
        } else if any(Outcome::Missing) || any(Outcome::Incomplete) {
            Status::Incomplete
        } else {
            Status::Right
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.say(Language::En))
    }
}

impl Grade {
    pub fn new(student: &Student, examined: Examined, run: Option<Run>, language: Language) -> Grade {
        let Examined { marks, has_drawings, drawings, readings, exam, files, .. } = examined;
        let mut grade = Grade {
            student: student.name.clone(),
            account: student.account,
            late: student.late,
            status: Status::of_drawings(&marks, &drawings),
            details: Vec::new(),
            warnings: Vec::new(),
            reports: student.key.clone(),
            result: None,
            comparison: None,
            is_marked: run.is_none() || has_drawings || marks.by_hand,
            marks,
            exam,
            readings,
            drawings,
            files,
            own_match: None,
            remarks: Vec::new(),
        };
        if let Some(Run { status, details, failure, warnings, remarks, result, comparison }) = run {
            grade.status = match (status, grade.status) {
                (Status::AsExpected, Status::Right) => status,
                (Status::AsExpected | Status::Played, of_drawings) if grade.is_marked => of_drawings,
                _ => status,
            };
            let own_match = Some((status, failure.unwrap_or_else(|| details.join("\n"))));
            let warnings = [warnings, remarks.clone()].concat();
            grade = Grade { details, warnings, remarks, result, comparison, own_match, ..grade };
        }
        if grade.is_marked {
            grade.details.extend(grade.losses(language));
        }
        grade
    }

    /// A line on each report that lost points or waits for them, and on any other drawing that is not right.
    pub fn losses(&self, language: Language) -> Vec<String> {
        let items = || self.marks.items.iter().filter(|item| !item.by_hand);
        let loss = |item: &Item| Some(format!("{}: {}", item.name, self.cause(item, language)?));
        let missing = list(items().filter(|item| item.outcome == Outcome::Missing).map(|item| item.name.as_str()));
        let missing = (!missing.is_empty()).then(|| say!(language, "missing: {missing}", "falta: {missing}"));
        let is_spare = |place| !self.marks.items.iter().any(|item| item.drawings.contains(&place));
        let spare =
            (0..).zip(&self.drawings).filter(|(place, it)| it.summary.verdict != Verdict::Right && is_spare(*place));
        let spare = spare.filter_map(|(_, it)| Some(format!("{}: {}", it.summary.file, first_mistake(&it.summary)?)));
        items().filter_map(loss).chain(missing).chain(spare).chain(self.marks.queue.iter().cloned()).collect()
    }

    /// The first thing that is wrong with the drawing for a report, or else what it leaves out.
    pub fn cause(&self, item: &Item, language: Language) -> Option<String> {
        let drawing = &self.drawings.get(*item.drawings.first().filter(|_| item.doubt.is_none())?)?.summary;
        let mistake = first_mistake(drawing).filter(|_| item.outcome == Outcome::Wrong);
        mistake.cloned().or_else(|| not_shown(&drawing.not_shown, language))
    }
}

fn first_mistake(drawing: &Summary) -> Option<&String> {
    drawing.blame.as_ref().or(drawing.differences.first())
}
