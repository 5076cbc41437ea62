//! The pieces that the class's page and the students' have in common.

use maud::{Markup, PreEscaped, html};
use warren_tactics::reports::Language;

use crate::grade::marking::{Marks, Outcome, points};
use crate::grade::result::Status;
use crate::output::html;

pub fn page(title: &str, language: Language, body: Markup) -> String {
    html::page(language, title, html! { style { (PreEscaped(include_str!("page.css"))) } (body) })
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
