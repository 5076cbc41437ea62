//! The answer key: each save as Warren draws it, on a page that explains it.

use maud::{Markup, html};
use warren_engine::{Dot, Refusal, ReportRequest};
use warren_judge::Subject;
use warren_tactics::reports::{self, Language};
use warren_tactics::{Children, Deletion, Event, Heir, NodePlace, Readings};

use super::paper::Paper;
use super::replay::Step;
use super::sheet;

pub fn drawing(step: &Step, language: Language) -> Result<Dot, Refusal> {
    let request = match step.save.subject {
        Subject::Army { player } => ReportRequest::named("army").with("player", player),
        Subject::Matrix { view, layer } => {
            ReportRequest::named("matrix").with("view", serde_json::json!(view)).with("layer", layer)
        }
        Subject::Layers => ReportRequest::named("layers"),
    };
    reports::draw(&step.game, &request.with("language", serde_json::json!(language)), step.death())
}

/// The page stands beside each save's `.dot`, and with `pictures` its `.svg`.
pub fn render(paper: &Paper, steps: &[Step], pictures: bool) -> anyhow::Result<String> {
    let Paper { exam, language, .. } = *paper;
    let say = |english, spanish| language.pick(english, spanish);
    let by_predecessor = exam.replay(Readings { deletion: Heir::Predecessor, ..exam.setup.readings })?;
    let body = html! {
        section.notice.odd {
            h2 { (say("Keep this from the students", "No entregue esto a los estudiantes")) }
            p {
                (say("Seed: ", "Semilla: ")) code { (exam.seed) } ". "
                (say("Drawn with: ", "Dibujado con: ")) (exam.setup.readings.say(language).join(", ")) ". "
                (say(
                    "Other readings are as right. They change lives, counters and heirs, but never which troop is \
                     destroyed, or when.",
                    "Otras lecturas son igual de válidas. Cambian vidas, contadores y reemplazos, pero nunca \
                     qué tropa es destruida, ni cuándo.",
                ))
            }
        }
        p { a href="steps.html" { (say("Step through the match", "Recorrer la partida paso a paso")) } }
        h2 { (say("The twelve deletions", "Las doce eliminaciones")) }
        .sheet { (cases(steps, language)) }
        @for (step, other) in steps.iter().zip(&by_predecessor) {
            @let name = &step.save.name;
            h2 id=(name) { code { (name) } " " (sheet::report(step.save.subject, language)) }
            figure {
                (events(step, deletion(other), language))
                @if pictures { a href={ (name) ".svg" } { img src={ (name) ".svg" } alt=(name); } }
                p.aside { a href={ (name) ".dot" } { (name) ".dot" } }
            }
        }
    };
    Ok(paper.page(say("Answer key", "Clave de respuestas"), "key", body))
}

fn deletion(step: &Step) -> Option<Deletion> {
    step.death()?.deletion
}

/// Which save shows each case.
fn cases(steps: &[Step], language: Language) -> Markup {
    let showing = |place, children| {
        steps.iter().filter(move |step| deletion(step).is_some_and(|it| (it.place, it.children) == (place, children)))
    };
    html! {
        table {
            thead { tr { th {} @for children in Children::ALL { th { (children.say(language)) } } } }
            tbody { @for place in NodePlace::ALL { tr {
                th { (place.say(language)) }
                @for children in Children::ALL {
                    td { @for step in showing(place, children) {
                        a href={ "#" (step.save.name) } { (step.save.name) }
                    } }
                }
            } } }
        }
    }
}

/// What each order did. `other` is the step's deletion under the other rule.
fn events(step: &Step, other: Option<Deletion>, language: Language) -> Markup {
    let is_routine = |event: &Event| matches!(event, Event::TurnStarted { .. } | Event::Waited { .. });
    let changes = step.orders.iter().flat_map(|order| order.changes.iter().map(|change| (order.number, change)));
    html! {
        @if !step.orders.is_empty() {
            table.events { @for (order, change) in changes.filter(|(_, change)| !is_routine(&change.event)) { tr {
                td.number { (language.pick("order ", "orden ")) (order) }
                td {
                    p.event { (change.event.say(language)) "." }
                    @if let Some(deletion) = change.deletion {
                        p { b { (deletion.say(language)) } }
                        @if let Some(other) = other.filter(|other| other.children == Children::Both) {
                            p { (language.pick("Also right: ", "También es correcto: ")) (other.say(language)) }
                        }
                    }
                }
            } } }
        }
    }
}
