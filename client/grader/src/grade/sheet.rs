//! A class's results, as a spreadsheet and as a page.

use std::fmt;

use maud::html;
use serde::Serialize;
use warren_engine::text::Fault;
use warren_tactics::Readings;
use warren_tactics::reports::Language;

use crate::run::html::{page, table};
use crate::run::{Comparison, Outcome, Played};

/// How many of a student's details the class's page shows; their own page has all.
const SHOWN_DETAILS: usize = 3;
/// A spreadsheet's cell holds 32,767 characters.
const MAX_CELL_CHARS: usize = 30_000;
const OWN_FILE: &str = "the student's own expected.json is no pass: it must be complete, and orders must be played";

/// How one student's run went.
#[derive(Serialize)]
pub struct Grade {
    pub student: String,
    pub status: Status,
    /// The faults, the illegal order or the differences.
    pub details: Vec<String>,
    pub warnings: Vec<String>,
    /// The student's folder among the reports.
    pub reports: String,
    /// Absent if the match was not played.
    pub result: Option<Outcome>,
    /// Absent if nothing was compared.
    pub comparison: Option<Comparison>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// By the grader's file, or by a complete one of the student's.
    AsExpected,
    /// To the end of the script, with no such file to compare.
    Played,
    Differs,
    IllegalOrder,
    Faults,
    /// The server or the disk failed.
    NotGraded,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Status::AsExpected => "as expected",
            Status::Played => "played",
            Status::Differs => "differs",
            Status::IllegalOrder => "illegal order",
            Status::Faults => "faults",
            Status::NotGraded => "not graded",
        })
    }
}

impl Grade {
    pub fn of(student: String, reports: String, played: &Played, remarks: Vec<String>) -> Grade {
        let (status, details) = match (&played.illegal, &played.comparison) {
            (Some(fault), _) => (Status::IllegalOrder, vec![fault.summary()]),
            (None, None) => (Status::Played, Vec::new()),
            (None, Some(it)) if !it.differences.is_empty() => (Status::Differs, it.differences.clone()),
            (None, Some(it)) if !it.can_pass() => (Status::Played, vec![OWN_FILE.to_owned()]),
            (None, Some(_)) => (Status::AsExpected, Vec::new()),
        };
        let warnings = played.warnings.iter().map(Fault::summary).chain(remarks).collect();
        let (result, comparison) = (Some(played.outcome.clone()), played.comparison.clone());
        Grade { student, status, details, warnings, reports, result, comparison }
    }

    fn compared(&self) -> String {
        self.comparison.as_ref().map_or_else(|| "nothing".to_owned(), |comparison| comparison.compared.join(", "))
    }

    /// The winner, and how many troops each player has left.
    fn figures(&self) -> [String; 3] {
        let Some(Outcome { winner, armies: [first, second], .. }) = &self.result else { return Default::default() };
        [winner.map(|player| player.to_string()).unwrap_or_default(), first.len().to_string(), second.len().to_string()]
    }
}

/// Such as "30 students (as expected: 27, faults: 3)".
pub fn tally(grades: &[Grade]) -> String {
    let mut statuses: Vec<Status> = grades.iter().map(|grade| grade.status).collect();
    statuses.sort();
    let count = |same: &[Status]| Some(format!("{}: {}", same.first()?, same.len()));
    let counts: Vec<String> = statuses.chunk_by(PartialEq::eq).filter_map(count).collect();
    format!("{} student{} ({})", grades.len(), if grades.len() == 1 { "" } else { "s" }, counts.join(", "))
}

/// What the class was held to.
pub fn standard(grades: &[Grade], has_expect: bool) -> String {
    match grades.iter().filter_map(|grade| grade.comparison.as_ref()).find(|comparison| !comparison.own) {
        Some(comparison) => comparison.to_string(),
        None if has_expect => "No match got as far as being compared with the --expect file.".to_owned(),
        None => "No --expect file was given, so a pass needs a complete expected.json of the student's own.".to_owned(),
    }
}

/// With a byte order mark, without which Excel garbles accents.
pub fn csv(grades: &[Grade]) -> anyhow::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    writer.write_record([
        "student", "status", "winner", "troops 1", "troops 2", "details", "warnings", "reports", "match", "compared",
    ])?;
    for grade in grades {
        let [winner, first, second] = grade.figures();
        let (details, warnings) = (grade.details.join(" | "), grade.warnings.len().to_string());
        let id = grade.result.as_ref().map(|result| result.id.to_string()).unwrap_or_default();
        let (status, page) = (grade.status.to_string(), format!("{}/index.html", grade.reports));
        let compared = grade.compared();
        let cells = [&grade.student, &status, &winner, &first, &second, &details, &warnings, &page, &id, &compared];
        writer.write_record(cells.map(|cell| as_text(cell)))?;
    }
    Ok(writer.into_inner()?)
}

/// Puts an apostrophe before what a spreadsheet would run as a formula, or turn into another number or a date.
fn as_text(cell: &str) -> String {
    let cell: String = cell.chars().take(MAX_CELL_CHARS).collect();
    let formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    let numeric =
        cell.contains(|c: char| c.is_ascii_digit()) && cell.chars().all(|c| !c.is_alphabetic() || "eE".contains(c));
    let stays_itself = cell.len() <= 11 && cell.parse::<u64>().is_ok_and(|number| number.to_string() == cell);
    if formula || (numeric && !stays_itself) { format!("'{cell}") } else { cell }
}

pub fn index(grades: &[Grade], has_expect: bool, readings: Readings) -> String {
    let row = |grade: &Grade| {
        let tone = match grade.status {
            Status::AsExpected => "good",
            Status::Played => "plain",
            Status::Differs | Status::NotGraded => "odd",
            Status::IllegalOrder | Status::Faults => "bad",
        };
        let [winner, first, second] = grade.figures();
        let (played, more) = (grade.result.is_some(), grade.details.len().saturating_sub(SHOWN_DETAILS));
        [
            html! { a href={ (grade.reports) "/index.html" } { (grade.student) } },
            html! { span.badge.(tone) { (grade.status) } },
            html! { (winner) },
            html! { @if played { (first) "\u{a0}:\u{a0}" (second) } },
            html! { @if played { (grade.warnings.len()) } },
            html! { (grade.compared()) },
            html! {
                @for detail in grade.details.iter().take(SHOWN_DETAILS) { div { (detail) } }
                @if more > 0 { "… and " (more) " more" }
            },
        ]
    };
    let headings = ["student", "status", "winner", "troops", "warnings", "compared", "details"];
    let body = html! {
        p { (tally(grades)) " · " a href="grades.csv" { "grades.csv" } }
        p { (standard(grades, has_expect)) }
        p.aside { "Readings: " (readings.say(Language::En).join(", ")) "." }
        h2 { "Students" }
        .sheet { (table(headings, grades.iter().map(row))) }
    };
    page("Tactics grades", body)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spreadsheet_is_kept_from_reading_a_cell_as_anything_but_text() {
        for cell in ["=SUM(A1)", " @x", "-1+2", "+a", "00123", "2014-03", "1e5", "201403541201403541"] {
            assert_eq!(as_text(cell), format!("'{cell}"));
        }
        for cell in ["", "2", "201403541", "Núñez 2", "a.map:3: unknown terrain"] {
            assert_eq!(as_text(cell), cell);
        }
    }
}
