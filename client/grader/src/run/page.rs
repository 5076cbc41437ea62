//! The page of one match: its result, its reports and its events.

use maud::{Markup, html};
use warren_engine::text::Fault;

use super::gallery::Figure;
use super::html::{notice, page, table};
use super::outcome::Survivor;
use super::{Comparison, Played};

pub fn render(title: &str, played: &Played, figures: &[Figure], at: Option<u64>) -> String {
    let Played { outcome, warnings, steps, illegal, comparison, .. } = played;
    let mut sections: Vec<(&str, Markup)> = figures
        .chunk_by(|a, b| a.section == b.section)
        .filter_map(|group| Some((group.first()?.section, html! { .cards { @for it in group { (figure(it)) } } })))
        .collect();
    sections.push(("Troops at the end", armies(&outcome.armies)));
    if !steps.is_empty() {
        let rows = steps
            .iter()
            .map(|step| [step.change.number.to_string(), step.line.to_string(), step.text(Default::default())]);
        sections.push(("Events", html! { .sheet { (table(["event", "line", "what"], rows)) } }));
    }
    let warnings: Vec<String> = warnings.iter().map(Fault::summary).collect();
    let body = html! {
        p {
            b { (outcome.verdict()) } " after event " (outcome.events) "."
            @if let Some(at) = at { " The drawings show the match as it was after event " (at) "." }
        }
        p.aside { "Readings: " (outcome.readings()) "." }
        p.aside { (outcome.id) " · " a href="result.json" { "result.json" } }
        nav { @for (place, (name, _)) in sections.iter().enumerate() { a href={ "#s" (place) } { (name) } } }
        @if let Some(fault) = illegal { (notice("bad", "An illegal order stopped the script", &fault.to_string())) }
        @if let Some(comparison) = comparison { (differences(comparison)) }
        @if !warnings.is_empty() { (notice("odd", "Warnings", &warnings.join("\n"))) }
        @for (place, (name, content)) in sections.iter().enumerate() { h2 id={ "s" (place) } { (name) } (content) }
    };
    page(title, body)
}

fn differences(comparison: &Comparison) -> Markup {
    let (tone, title) = match (comparison.differences.is_empty(), comparison.can_pass()) {
        (true, true) => ("good", "The result is as expected"),
        (true, false) => ("plain", "The student's own file is no pass: it must be complete, and orders must be played"),
        (false, _) => ("bad", "The result is not the one expected"),
    };
    let lines = [comparison.to_string()].into_iter().chain(comparison.differences.iter().cloned());
    notice(tone, title, &lines.collect::<Vec<_>>().join("\n"))
}

fn armies(armies: &[Vec<Survivor>]) -> Markup {
    html! {
        .cards { @for (player, army) in (1..).zip(armies) { .sheet {
            b { "Player " (player) ", in pre-order" }
            @if army.is_empty() { p { "No troops are left." } }
            @else { (table(Survivor::HEADINGS, army.iter().map(Survivor::cells))) }
        } } }
    }
}

fn figure(Figure { caption, source, picture, remark, .. }: &Figure) -> Markup {
    let extension = |file: &str| file.rsplit('.').next().unwrap_or_default().to_uppercase();
    html! {
        figure {
            figcaption {
                b { (caption) }
                @for file in picture.iter().chain(source) { a href=(file) { (extension(file)) } }
            }
            @if let Some(remark) = remark { p.aside { (remark) } }
            @match picture {
                Some(file) if file.ends_with(".pdf") => object data=(file) title=(caption) {},
                Some(file) => a href=(file) { img src=(file) alt=(caption); },
                None => {},
            }
        }
    }
}
