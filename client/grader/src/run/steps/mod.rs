//! The page that steps through a match. It is one file, and draws the board and the trees itself from what each event
//! changed, so it needs no network and no Graphviz.

mod frames;

use maud::{Markup, PreEscaped, html};
use warren_engine::dot::palette;
use warren_tactics::reports::{Language, MARK, colour};
use warren_tactics::{Event, Setup, Terrain};

use self::frames::Frames;
use super::Step;
use crate::output::html::{self, table};

/// Of a longer match, the page has this many of the last events.
const MAX_STEPS: usize = 5000;

/// The whole page. `steps` are all of a match's, from its first order.
pub fn page(title: &str, setup: &Setup, steps: &[Step], language: Language) -> anyhow::Result<String> {
    let (skipped, shown) = steps.split_at(steps.len().saturating_sub(MAX_STEPS));
    // With no `<` in it, nothing in the data can end its element.
    let data = serde_json::to_string(&Frames::new(setup, skipped, shown, language))?.replace('<', "\\u003c");
    let say = |english, spanish| language.pick(english, spanish);
    let body = html! {
        style { (PreEscaped(include_str!("steps.css"))) (PreEscaped(colours())) }
        p.aside { (say("Readings", "Lecturas")) ": " (setup.readings.say(language).join(", ")) "." }
        @if !skipped.is_empty() {
            p.aside { (language.pick(
                format!("Only the last {MAX_STEPS} events are here. For earlier ones, run again with --at."),
                format!("Aquí solo están los últimos {MAX_STEPS} eventos. Para ver los anteriores, usa --at."),
            )) }
        }
        noscript { p { (say("Stepping needs JavaScript.", "Para avanzar paso a paso se necesita JavaScript.")) } }
        (controls(shown, language))
        .stage {
            figure {
                figcaption { b { (say("Board", "Tablero")) } }
                svg #board role="img" aria-label=(say("Board", "Tablero")) {}
                (legend(language))
            }
            .trees { @for seat in 0..2 {
                @let caption = format!("{} {}", say("Tree of player", "Árbol del jugador"), seat + 1);
                figure {
                    figcaption { b { (caption) } span.aside { (say("id, then x,y · life", "id, y debajo x,y · vida")) } }
                    svg id={ "tree" (seat) } role="img" aria-label=(caption) {}
                    p.aside id={ "empty" (seat) } hidden { (say("The tree is empty.", "El árbol está vacío.")) }
                }
            } }
        }
        (deletions(shown, language))
        script #frames type="application/json" { (PreEscaped(data)) }
        script type="module" { (PreEscaped(include_str!("steps.js"))) }
    };
    Ok(html::page(language, title, body))
}

/// The reports' colours, as CSS.
fn colours() -> String {
    let terrains = Terrain::ALL.map(|terrain| format!(".terrain{} {{ --tone: {} }}", terrain.level(), colour(terrain)));
    let seats = [0, 1].map(|seat| format!(".seat{seat} {{ --tone: {} }}", palette::seat(seat)));
    format!(":root {{ --mark: {MARK} }} {} {}", terrains.join(" "), seats.join(" "))
}

fn controls(steps: &[Step], language: Language) -> Markup {
    let say = |english, spanish| language.pick(english, spanish);
    html! {
        .controls {
            .buttons {
                button #previous title="←" { "← " (say("Previous", "Anterior")) }
                button #next title="→" { (say("Next", "Siguiente")) " →" }
                input #slider type="range" min="0" max=(steps.len()) value="0" aria-label=(say("Event", "Evento"));
                button #deletion title="D" { (say("Next deletion", "Siguiente eliminación")) }
            }
            div aria-live="polite" { b #heading {} p #sentence {} p #case {} }
        }
    }
}

fn legend(language: Language) -> Markup {
    html! {
        p.legend {
            @for terrain in Terrain::ALL { span { i class={ "terrain" (terrain.level()) } {} (terrain.say(language)) } }
            span { i.changed {} (language.pick("changed", "cambió")) }
        }
        p.aside { (language.pick(
            "The number in a corner is the visit counter. Keys: ←, →, Home, End, and D for the next deletion.",
            "El número de la esquina es el contador de visitas. Teclas: ←, →, Inicio, Fin, y D para la siguiente \
             eliminación.",
        )) }
    }
}

fn deletions(steps: &[Step], language: Language) -> Markup {
    let row = |Step { line, change }: &Step| {
        let (Event::Destroyed { troop }, Some(deletion)) = (&change.event, change.deletion) else { return None };
        Some([
            html! { a href={ "#" (change.number) } { (change.number) } },
            html! { (line) },
            html! { (troop.seat.number()) },
            html! { (troop.id) },
            html! { (deletion.case(language)) },
            html! { @match deletion.heir { Some(heir) => (heir), None => "–" } },
        ])
    };
    let rows: Vec<_> = steps.iter().filter_map(row).collect();
    let headings = language.pick(
        ["event", "line", "player", "troop", "case", "heir"],
        ["evento", "línea", "jugador", "tropa", "caso", "heredero"],
    );
    html! {
        @if !rows.is_empty() {
            h2 { (language.pick("Deletions", "Eliminaciones")) }
            .sheet { (table(headings, rows.into_iter())) }
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use warren_engine::text::Source;
    use warren_tactics::files::{read_army, read_map};
    use warren_tactics::{Action, Position};

    use super::*;

    #[test]
    fn a_long_match_starts_from_the_state_before_its_last_events() {
        let army = |text| read_army(&Source::new("army", text)).unwrap().0;
        let map = read_map(&[Source::new("map", "1,1;grama\n2,1;grama\n3,1;grama").into()]).unwrap().0;
        let setup = Setup::new(map, [army("1,1,1;tanque"), army("3,1,1;tanque")]);
        let mut orders = vec![Action::Move { troop: 1.into(), to: Position::new(2, 1) }];
        orders.extend([Action::End; MAX_STEPS]);
        let page = page("<b>", &setup, &Step::all(&setup, &orders).unwrap(), Language::En).unwrap();
        assert!(page.contains("Only the last 5000 events") && page.contains("<h1>&lt;b&gt;</h1>"));

        let data = page.split("application/json\">").nth(1).unwrap().split('<').next().unwrap();
        let frames = serde_json::from_str::<Value>(data).unwrap()["frames"].take();
        assert_eq!(frames.as_array().unwrap().len(), MAX_STEPS + 1);
        assert_eq!((&frames[0]["event"], &frames[0]["troops"]["0:1"]["at"]), (&json!(2), &json!({"x": 2, "y": 1})));
        assert_eq!(frames[0]["visits"], json!({"1,1": 1, "2,1": 1, "3,1": 1}));
    }
}
