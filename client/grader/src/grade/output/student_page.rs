//! The page that a student is given. It links to nothing outside their own folder.

use maud::{Markup, html};
use warren_judge::Verdict;
use warren_tactics::reports::Language;

use super::widgets::{self, status_tone};
use crate::grade::examine::Checked;
use crate::grade::marking::{FileNote, Item, Outcome, points};
use crate::grade::replay::MATCH_PAGE;
use crate::grade::result::Grade;
use crate::output::html::{lines, notice, table};
use crate::output::verdict::{self, readings_sentence};
use warren_tactics::files::paths::file_name;

const SHOWN_DOUBTS: usize = 6;
/// More ignored files than this are folded away.
const SHOWN_IGNORED: usize = 8;

pub fn render(grade: &Grade, language: Language) -> String {
    let marks = &grade.marks;
    let notable = (0..).zip(&grade.drawings).filter(|(_, drawing)| is_notable(drawing));
    let body = html! {
        (heading(grade, language))
        @if let Some(comment) = &marks.comment {
            section.notice.plain { h2 { (language.pick("Comment", "Comentario")) } p.comment { (comment) } }
        }
        @if marks.provisional && grade.is_marked {
            section.notice.odd {
                h2 { (language.pick("This mark is provisional: a person has yet to look", "Esta nota es provisional: falta que alguien la revise")) }
                (lines(&marks.queue, SHOWN_DOUBTS, language))
            }
        }
        (own_match(grade, language))
        @if !marks.items.is_empty() {
            h2 { (language.pick("Reports", "Reportes")) }
            .sheet.reports { (reports(grade, language)) }
        }
        @if let Some(readings) = grade.readings { p.aside.readings { (readings_sentence(readings, language)) } }
        @for (place, drawing) in notable { (section(grade, place, drawing, language)) }
        (files(&grade.files, language))
    };
    widgets::page(&grade.student, language, body)
}

fn is_notable(Checked { summary, picture, .. }: &Checked) -> bool {
    summary.verdict != Verdict::Right || picture.is_some()
}

fn heading(grade: &Grade, language: Language) -> Markup {
    html! {
        p.score {
            @if grade.is_marked { span { b { (widgets::mark(&grade.marks)) } " / " (grade.marks.out_of) } }
            (widgets::status(grade.status, language))
            @if grade.marks.by_hand { span.aside { (language.pick("set by hand", "puesta a mano")) } }
            @if grade.late { span.badge.plain { (language.pick("late", "entrega tardía")) } }
            @if let Some(exam) = &grade.exam { span.aside { (say!(language, "exam of {exam}", "examen de {exam}")) } }
        }
    }
}

fn own_match(grade: &Grade, language: Language) -> Markup {
    let Some((status, why)) = &grade.own_match else { return html! {} };
    if grade.result.is_none() {
        return notice("bad", language.pick("The match was not played", "La partida no se jugó"), why);
    }
    html! {
        section.notice.(status_tone(*status)) {
            h2 { (language.pick("The match of these files: ", "La partida de estos archivos: ")) (status.say(language)) }
            @if !why.is_empty() { pre { (why) } }
            @if let Some(comparison) = &grade.comparison { p { (comparison) } }
            p { a href=(MATCH_PAGE) { (language.pick("See it as Warren plays and draws it", "Verla como Warren la juega y la dibuja")) } }
        }
    }
}

fn reports(grade: &Grade, language: Language) -> Markup {
    let row = |item: &Item| {
        let section = item.drawings.iter().find(|&&place| is_notable(&grade.drawings[place]));
        [
            html! {
                @if let Some(place) = section { a.name href={ "#d" (place) } { (item.name) } }
                @else { span.name { (item.name) } }
            },
            html! { span.subject { (item.subject.say(language)) } },
            widgets::outcome(item.outcome, language),
            html! {
                span.name { (item.points.map_or("?".to_owned(), |it| points(it).to_string())) " / " (points(item.out_of)) }
                @if item.by_hand { div.aside { (language.pick("by hand", "a mano")) } }
            },
            html! {
                @if let Some(comment) = &item.comment { div.comment { b { (comment) } } }
                @if let Some(cause) = item.doubt.clone().or_else(|| grade.cause(item, language)) { (cause) }
            },
        ]
    };
    let headings = language.pick(
        ["report", "shows", "verdict", "points", "why"],
        ["reporte", "muestra", "veredicto", "puntos", "por qué"],
    );
    table(headings, grade.marks.items.iter().map(row))
}

fn section(
    grade: &Grade,
    place: usize,
    Checked { summary, picture, source, .. }: &Checked,
    language: Language,
) -> Markup {
    let outcome = match summary.verdict {
        Verdict::Right => Outcome::Right,
        Verdict::Wrong => Outcome::Wrong,
        Verdict::Unclear => Outcome::Unclear,
    };
    let item = grade.marks.items.iter().find(|item| item.drawings.contains(&place) && item.doubt.is_none());
    html! {
        h2 id={ "d" (place) } { (item.map_or(file_name(&summary.file), |item| &item.name)) " " (widgets::outcome(outcome, language)) }
        (verdict::figure(summary, source.as_deref(), picture.as_deref(), language))
    }
}

fn files(notes: &[FileNote], language: Language) -> Markup {
    let (used, ignored): (Vec<&FileNote>, Vec<&FileNote>) = notes.iter().partition(|note| note.used);
    let list = |headings, notes: &[&FileNote]| table(headings, notes.iter().map(|note| [&note.file, &note.note]));
    html! {
        h2 { (language.pick("Files", "Archivos")) }
        .sheet.files {
            @if used.is_empty() { p { (language.pick("No file could be used.", "No se pudo usar ningún archivo.")) } }
            @else { (list(language.pick(["used", "as"], ["usado", "como"]), &used)) }
            @if !ignored.is_empty() {
                details open[ignored.len() <= SHOWN_IGNORED || used.is_empty()] {
                    summary { (language.pick("Ignored files", "Archivos ignorados")) }
                    (list(language.pick(["ignored", "why"], ["ignorado", "por qué"]), &ignored))
                }
            }
        }
    }
}
