//! Gradescope's `results.json`: a test for each report.

use serde_json::{Value, json};
use warren_tactics::reports::Language;

use super::widgets::{mark_sentence, outcome_name};
use crate::grade::marking::{Item, Outcome, Visibility, points};
use crate::grade::result::Grade;
use crate::output::verdict::{not_shown, readings_sentence};

pub const FILE: &str = "results.json";
/// For each report.
const MAX_LINES: usize = 20;

/// Gradescope needs a score. A provisional one says that it is, and no student sees it until the grader publishes it.
pub fn results(grade: &Grade, visibility: Visibility, language: Language) -> serde_json::Result<Vec<u8>> {
    let marks = &grade.marks;
    let visibility =
        if marks.provisional && visibility != Visibility::Hidden { Visibility::AfterPublished } else { visibility };
    let lines = [mark_sentence(marks, language)].into_iter().chain(marks.queue.clone()).chain(marks.comment.clone());
    let lines = lines.chain(grade.readings.map(|readings| readings_sentence(readings, language)));
    let test = |item: &Item| {
        json!({
            "name": format!("{}: {}", item.name, item.subject.say(language)),
            "score": points(item.points.unwrap_or(0.0)),
            "max_score": points(item.out_of),
            "output": output(grade, item, language),
            "visibility": visibility,
        })
    };
    serde_json::to_vec_pretty(&json!({
        "score": points(marks.mark),
        "output": lines.collect::<Vec<_>>().join("\n"),
        "output_format": "text",
        "test_output_format": "text",
        "visibility": visibility,
        "extra_data": {"provisional": marks.provisional, "pending": points(marks.pending)},
        "tests": marks.items.iter().map(test).collect::<Value>(),
    }))
}

fn output(grade: &Grade, item: &Item, language: Language) -> String {
    let mut lines = vec![outcome_name(item.outcome, language).to_owned()];
    if item.points.is_none() {
        lines.push(say!(language, "These points wait for a person.", "Estos puntos esperan a que alguien los revise."));
    }
    lines.extend(item.doubt.iter().chain(&item.comment).cloned());
    for drawing in
        item.drawings.iter().filter(|_| item.outcome != Outcome::Unclear).map(|&it| &grade.drawings[it].summary)
    {
        lines.extend(drawing.blame.iter().cloned().chain(not_shown(&drawing.not_shown, language)));
        lines.extend(drawing.differences.iter().take(MAX_LINES).cloned());
    }
    lines.join("\n")
}
