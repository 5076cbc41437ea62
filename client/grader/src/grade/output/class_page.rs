//! The class's page: what needs a person first, then what the class gets wrong, then everyone's marks.

use maud::{Markup, html};
use warren_tactics::Readings;
use warren_tactics::reports::Language;

use super::sheet::{compared, figures};
use super::widgets::{self, outcome_name, outcome_tone};
use super::{has_marks, mistakes, statuses, students};
use crate::grade::marking::{ByHand, Item, Outcome, points};
use crate::grade::result::Grade;
use crate::output::html::lines;
use crate::output::html::table;
use crate::output::verdict::readings_sentence;

pub const FILE: &str = "index.html";
/// How many of a student's details are shown unfolded.
const SHOWN_DETAILS: usize = 1;
const SHOWN_DOUBTS: usize = 3;
/// Their own page has all.
const MAX_DETAILS: usize = 20;
const OUTCOMES: [Outcome; 5] =
    [Outcome::Right, Outcome::Incomplete, Outcome::Wrong, Outcome::Missing, Outcome::Unclear];

/// How the class was graded.
pub struct About {
    pub language: Language,
    pub readings: Readings,
    pub layout: Option<&'static str>,
    pub standard: String,
    pub rubric: String,
    /// The platform's file.
    pub import: Option<&'static str>,
    pub warnings: Vec<String>,
    pub has_own_exams: bool,
}

pub fn render(grades: &[Grade], about: &About) -> String {
    let (language, has_marks) = (about.language, has_marks(grades));
    let queue: Vec<&Grade> = grades.iter().filter(|grade| grade.marks.provisional && has_marks).collect();
    let body = html! {
        p.aside {
            @if let Some(layout) = about.layout { (layout) " " }
            (about.standard)
            @if has_marks { " " (say!(language, "Rubric: {}.", "Rúbrica: {}.", about.rubric)) }
        }
        @if grades.iter().any(|grade| grade.own_match.is_some()) { p.aside { (readings_sentence(about.readings, language)) } }
        nav {
            @if has_marks { a href="#students" { (language.pick("Students", "Estudiantes")) } }
            @for file in about.import.iter().chain(&["grades.csv"]) { a href=(file) { (file) } }
        }
        (tiles(grades, queue.len(), language))
        @if !about.warnings.is_empty() {
            section.notice.odd { h2 { (language.pick("Warnings", "Avisos")) } (lines(&about.warnings, SHOWN_DOUBTS, language)) }
        }
        @if !queue.is_empty() { (queued(&queue, about)) }
        (commonest(grades, language))
        h2 #students { (language.pick("Students", "Estudiantes")) }
        @if has_marks {
            p.legend {
                @for outcome in OUTCOMES { span { (square(outcome, "")) " " (outcome_name(outcome, language)) } }
            }
        }
        .sheet { @if has_marks { (marked(grades, language)) } @else { (played(grades, language)) } }
    };
    widgets::page(language.pick("Tactics grades", "Notas de Tactics"), language, body)
}

fn link(grade: &Grade) -> Markup {
    html! { a href={ (grade.reports) "/index.html" } { (grade.student) } }
}

fn tiles(grades: &[Grade], queued: usize, language: Language) -> Markup {
    let mut finals: Vec<f64> = grades.iter().filter(|it| !it.marks.provisional).map(|it| it.marks.mark).collect();
    finals.sort_by(f64::total_cmp);
    let mean = (!finals.is_empty()).then(|| points(finals.iter().sum::<f64>() / finals.len() as f64));
    html! {
        .tiles {
            .sheet.wide {
                b { (students(grades.len(), language)) }
                p.legend {
                    @for (status, count) in statuses(grades) { span { (widgets::status(status, language)) " " (count) } }
                }
            }
            @if let Some((mean, grade)) = mean.zip(grades.first()) {
                .sheet {
                    b { (mean) } " / " (grade.marks.out_of)
                    p.aside { (say!(language, "mean of the final marks ({})", "promedio de las notas finales ({})", finals.len())) }
                }
            }
            @if has_marks(grades) {
                .sheet { b { (queued) } p.aside { (language.pick("waiting for you", "por revisar")) } }
            }
        }
    }
}

fn queued(queue: &[&Grade], about: &About) -> Markup {
    let language = about.language;
    let row = |grade: &&Grade| {
        let settle = html! {
            details { summary { (language.pick("lines to paste", "líneas para pegar")) } pre { (to_paste(grade, about)) } }
        };
        [
            link(grade),
            html! { span.name { (widgets::mark(&grade.marks)) } },
            lines(&grade.marks.queue, SHOWN_DOUBTS, language),
            settle,
        ]
    };
    let headings =
        language.pick(["student", "mark", "what is unclear", ""], ["estudiante", "nota", "qué es dudoso", ""]);
    html! {
        h2 { (language.pick("Queue", "Por revisar")) }
        p.aside {
            (language.pick(
                "These marks are provisional, and are left out of the platform's file. Look at each page, paste its lines into ",
                "Estas notas son provisionales, y no van en el archivo de la plataforma. Revise cada página, pegue sus líneas en ",
            ))
            a href=(ByHand::FILE) { (ByHand::FILE) }
            (language.pick(", fill them in, and grade again.", ", complételas y califique de nuevo."))
        }
        .sheet.queue { (table(headings, queue.iter().map(row))) }
    }
}

/// The values are left blank, so that lines pasted and forgotten are a fault, and not a zero.
fn to_paste(grade: &Grade, about: &About) -> String {
    let (key, items) = (&grade.reports, &grade.marks.items);
    let waiting: Vec<&Item> = items.iter().filter(|item| item.points.is_none()).collect();
    if about.has_own_exams && grade.exam.is_none() {
        format!("[\"{key}\"]\nexam = \"\"\n")
    } else if waiting.len() == items.len() || waiting.is_empty() {
        format!("[\"{key}\"]\nmark =\n")
    } else {
        waiting.iter().map(|item| format!("[\"{key}\".reports.{:?}]\npercent =\n", item.name)).collect()
    }
}

fn commonest(grades: &[Grade], language: Language) -> Markup {
    let kinds = mistakes::commonest(grades);
    let row = |(kind, those): &(mistakes::Kind, Vec<&Grade>)| {
        [
            html! { details { summary { (kind.say(language)) } p.legend { @for grade in those { (link(grade)) } } } },
            html! { (those.len()) },
            html! { .bar { div style={ "width: " (100 * those.len() / grades.len()) "%" } {} } },
        ]
    };
    html! {
        @if !kinds.is_empty() {
            h2 { (language.pick("Commonest mistakes", "Errores más comunes")) }
            .sheet.mistakes { (table(language.pick(["mistake", "students", ""], ["error", "estudiantes", ""]), kinds.iter().map(row))) }
        }
    }
}

/// It has a sign as well as a colour.
fn square(outcome: Outcome, title: &str) -> Markup {
    let sign = match outcome {
        Outcome::Right => "✓",
        Outcome::Incomplete => "~",
        Outcome::Wrong => "✕",
        Outcome::Missing => "–",
        Outcome::Unclear => "?",
    };
    html! { span.square.(outcome_tone(outcome)) title=(title) { (sign) } }
}

fn details(grade: &Grade, language: Language) -> Markup {
    lines(&grade.details[..grade.details.len().min(MAX_DETAILS)], SHOWN_DETAILS, language)
}

fn marked(grades: &[Grade], language: Language) -> Markup {
    let row = |grade: &Grade| {
        [
            html! { (link(grade)) @if grade.late { " " span.badge.plain { (language.pick("late", "tarde")) } } },
            html! {
                b.name { (widgets::mark(&grade.marks)) }
                @if grade.marks.provisional { div.aside { "provisional" } }
                @else if grade.marks.by_hand { div.aside { (language.pick("by hand", "a mano")) } }
            },
            widgets::status(grade.status, language),
            html! { .squares { @for item in &grade.marks.items { (square(item.outcome, &item.name)) } } },
            details(grade, language),
        ]
    };
    let headings = language.pick(
        ["student", "mark", "status", "reports", "details"],
        ["estudiante", "nota", "estado", "reportes", "detalles"],
    );
    html! { .marked { (table(headings, grades.iter().map(row))) } }
}

/// Of a class whose files were only played.
fn played(grades: &[Grade], language: Language) -> Markup {
    let row = |grade: &Grade| {
        let ([winner, first, second], played) = (figures(grade), grade.result.is_some());
        [
            link(grade),
            widgets::status(grade.status, language),
            html! { (winner) },
            html! { @if played { (first) "\u{a0}:\u{a0}" (second) } },
            html! { @if played { (grade.warnings.len()) } },
            html! { (compared(grade).as_deref().unwrap_or(language.pick("nothing", "nada"))) },
            details(grade, language),
        ]
    };
    let headings = language.pick(
        ["student", "status", "winner", "troops", "warnings", "compared", "details"],
        ["estudiante", "estado", "ganador", "tropas", "avisos", "comparado", "detalles"],
    );
    table(headings, grades.iter().map(row))
}
