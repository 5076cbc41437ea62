//! A drawing's verdict in words, and on a page.

use maud::{Markup, html};
use warren_judge::{Field, Summary};
use warren_tactics::Readings;
use warren_tactics::reports::Language;

use super::html::lines;

const SHOWN_DIFFERENCES: usize = 6;

pub fn not_shown(fields: &[Field], language: Language) -> Option<String> {
    let fields = fields.iter().map(|field| field.say(language)).collect::<Vec<_>>().join(", ");
    (!fields.is_empty()).then(|| say!(language, "it does not show: {fields}", "no muestra: {fields}"))
}

pub fn readings_sentence(readings: Readings, language: Language) -> String {
    let readings = readings.say(language).join(", ");
    say!(language, "Readings of the specification: {readings}.", "Lecturas del enunciado: {readings}.")
}

pub fn moment(after: usize, language: Language) -> String {
    match after {
        0 => say!(language, "before the first order", "antes de la primera orden"),
        _ => say!(language, "after order {after}", "después de la orden {after}"),
    }
}

/// The differences over the marked picture. `source` and `picture` are files beside the page.
pub fn figure(summary: &Summary, source: Option<&str>, picture: Option<&str>, language: Language) -> Markup {
    let caption = language.pick(
        "The drawing beside the truth, with the differences marked",
        "El dibujo junto al correcto, con las diferencias marcadas",
    );
    html! {
        figure.drawing {
            p.aside {
                @if let Some(source) = source { a href=(source) { (summary.file) } } @else { (summary.file) }
                @if let Some(subject) = summary.subject { " · " (subject.say(language)) " · " (moment(summary.after, language)) }
            }
            @if let Some(blame) = &summary.blame { p.blame { (blame) } }
            (lines(&summary.differences, SHOWN_DIFFERENCES, language))
            @if let Some(fields) = not_shown(&summary.not_shown, language) { ul { li { (fields) } } }
            @match picture {
                Some(file) if file.ends_with(".svg") || file.ends_with(".png") => a href=(file) { img src=(file) alt=(caption); },
                Some(file) => p { a href=(file) { (caption) } },
                None => {},
            }
        }
    }
}
