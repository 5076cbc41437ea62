//! The pieces that the class's page and the students' have in common.

use maud::{Markup, PreEscaped, html};
use warren_tactics::Readings;
use warren_tactics::reports::Language;

use crate::grade::marking::{Marks, Outcome, points};
use crate::grade::result::Status;
use crate::run::html;

pub fn page(title: &str, language: Language, body: Markup) -> String {
    html::page_in(language, title, html! { style { (PreEscaped(include_str!("page.css"))) } (body) })
}

pub fn status_tone(status: Status) -> &'static str {
    match status {
        Status::Right | Status::AsExpected => "good",
        Status::Incomplete => "partial",
        Status::Played | Status::ByHand => "plain",
        Status::Unclear | Status::Differs | Status::NotGraded => "odd",
        Status::Wrong | Status::IllegalOrder | Status::Faults => "bad",
    }
}

pub fn status(status: Status, language: Language) -> Markup {
    html! { span.badge.(status_tone(status)) { (status.say(language)) } }
}

pub fn outcome_name(outcome: Outcome, language: Language) -> &'static str {
    match outcome {
        Outcome::Right => language.pick("right", "correcto"),
        Outcome::Incomplete => language.pick("incomplete", "incompleto"),
        Outcome::Wrong => language.pick("wrong", "incorrecto"),
        Outcome::Missing => language.pick("missing", "falta"),
        Outcome::Unclear => language.pick("unclear", "dudoso"),
    }
}

pub fn outcome_tone(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Right => "good",
        Outcome::Incomplete => "partial",
        Outcome::Wrong => "bad",
        Outcome::Missing => "plain",
        Outcome::Unclear => "odd",
    }
}

pub fn outcome(outcome: Outcome, language: Language) -> Markup {
    html! { span.badge.(outcome_tone(outcome)) { (outcome_name(outcome, language)) } }
}

/// A provisional mark is the range in which it will fall.
pub fn mark(marks: &Marks) -> String {
    let (least, most) = (points(marks.mark), points(marks.mark + marks.pending));
    if marks.provisional { format!("{least}–{most}") } else { least.to_string() }
}

pub fn mark_sentence(marks: &Marks, language: Language) -> String {
    let (mark, out_of) = (mark(marks), marks.out_of);
    match marks.provisional {
        false => say!(language, "Mark: {mark} of {out_of}.", "Nota: {mark} de {out_of}."),
        true => say!(
            language,
            "PROVISIONAL: {mark} of {out_of}. A person has yet to look.",
            "PROVISIONAL: {mark} de {out_of}. Falta que alguien lo revise."
        ),
    }
}

pub fn readings_sentence(readings: Readings, language: Language) -> String {
    let readings = readings.say(language).join(", ");
    say!(language, "Readings of the specification: {readings}.", "Lecturas del enunciado: {readings}.")
}

/// The first `shown` lines, with the rest folded away.
pub fn lines(lines: &[String], shown: usize, language: Language) -> Markup {
    // A fold for one line would take as much room as the line.
    let (first, rest) = lines.split_at(if lines.len() <= shown + 1 { lines.len() } else { shown });
    let items = |lines: &[String]| html! { @if !lines.is_empty() { ul { @for line in lines { li { (line) } } } } };
    html! {
        (items(first))
        @if !rest.is_empty() { details { summary { (say!(language, "{} more", "{} más", rest.len())) } (items(rest)) } }
    }
}
