//! The page of one match: its result, its reports and its events.

use maud::{Markup, html};
use warren_engine::text::Fault;
use warren_tactics::reports::Language;

use super::gallery::{Figure, STEPS};
use super::outcome::Survivor;
use super::{Comparison, Options, Played, Step};
use crate::output::html::{notice, page, table};

pub fn render(title: &str, played: &Played, figures: &[Figure], options: &Options, has_steps: bool) -> String {
    let Played { outcome, warnings, steps, illegal, comparison, .. } = played;
    let language = options.language;
    let say = |english, spanish| language.pick(english, spanish);
    let mut sections: Vec<(&str, Markup)> = figures
        .chunk_by(|a, b| a.section == b.section)
        .filter_map(|group| Some((group.first()?.section, html! { .cards { @for it in group { (figure(it)) } } })))
        .collect();
    sections.push((say("Troops at the end", "Tropas al final"), armies(&outcome.armies, language)));
    if !steps.is_empty() {
        sections.push((say("Events", "Eventos"), events(steps, language)));
    }
    let warnings: Vec<String> = warnings.iter().map(Fault::summary).collect();
    let stopped = say("An illegal order stopped the script", "Una orden ilegal detuvo el guion");
    let body = html! {
        p {
            b { (outcome.verdict(language)) } (say(" after event ", " tras el evento ")) (outcome.events) "."
            @if let Some(at) = options.at {
                (say(" The drawings show the match as it was after event ", " Los dibujos muestran la partida tras el evento "))
                (at) "."
            }
        }
        p.aside { (outcome.readings(language)) }
        p.aside { (outcome.id) " · " a href="result.json" { "result.json" } }
        nav {
            @if has_steps { a href=(STEPS) { b { (say("Step through the match", "Ver la partida paso a paso")) } } }
            @for (place, (name, _)) in sections.iter().enumerate() { a href={ "#s" (place) } { (name) } }
        }
        @if let Some(fault) = illegal { (notice("bad", stopped, &fault.to_string())) }
        @if let Some(comparison) = comparison { (differences(comparison, language)) }
        @if !warnings.is_empty() { (notice("odd", say("Warnings", "Advertencias"), &warnings.join("\n"))) }
        @for (place, (name, content)) in sections.iter().enumerate() { h2 id={ "s" (place) } { (name) } (content) }
    };
    page(language, title, body)
}

fn differences(comparison: &Comparison, language: Language) -> Markup {
    let (tone, english, spanish) = match (comparison.differences.is_empty(), comparison.can_pass()) {
        (true, true) => ("good", "The result is as expected", "El resultado es el esperado"),
        (true, false) => (
            "plain",
            "The student's own file is no pass: it must be complete, and orders must be played",
            "El archivo del estudiante no basta: debe estar completo, y deben jugarse órdenes",
        ),
        (false, _) => ("bad", "The result is not the one expected", "El resultado no es el esperado"),
    };
    let lines = [comparison.to_string()].into_iter().chain(comparison.differences.iter().cloned());
    notice(tone, language.pick(english, spanish), &lines.collect::<Vec<_>>().join("\n"))
}

fn armies(armies: &[Vec<Survivor>], language: Language) -> Markup {
    html! {
        .cards { @for (player, army) in (1..).zip(armies) { .sheet {
            b { (language.pick(format!("Player {player}, in pre-order"), format!("Jugador {player}, en preorden"))) }
            @if army.is_empty() { p { (language.pick("No troops are left.", "No quedan tropas.")) } }
            @else { (table(Survivor::headings(language), army.iter().map(|troop| troop.cells(language)))) }
        } } }
    }
}

fn events(steps: &[Step], language: Language) -> Markup {
    let headings = language.pick(["event", "line", "what"], ["evento", "línea", "qué pasó"]);
    let rows = steps.iter().map(|step| [step.change.number.to_string(), step.line.to_string(), step.text(language)]);
    html! { .sheet { (table(headings, rows)) } }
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
