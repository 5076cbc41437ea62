//! The student's sheet of steps. It says what to do, and never what should come of it.

use maud::{Markup, html};
use warren_engine::Seat;
use warren_judge::Subject;
use warren_tactics::reports::{Language, MatrixView};
use warren_tactics::{Event, Piece};

use super::files::{ARMIES, MAPS};
use super::paper::Paper;
use super::replay::{Order, Step};

pub fn file_name(language: Language) -> &'static str {
    language.pick("steps.html", "pasos.html")
}

pub fn render(paper: &Paper, steps: &[Step]) -> String {
    let language = paper.language;
    let say = |english, spanish| language.pick(english, spanish);
    let count = steps.len();
    let body = html! {
        style { "main { max-width: 52rem }" }
        h2 { (say("Before you start", "Antes de empezar")) }
        ul {
            li {
                (say("Start a new match in your own program. ", "Inicie una partida nueva en su propio programa. "))
                (say("Load ", "Cargue "))
                code { (MAPS[0]) } (say(" as layer 0, ", " como capa 0, ")) code { (MAPS[1]) }
                (say(" as layer 1, and so on to ", " como capa 1, y así hasta ")) code { (MAPS[4]) }
                (say("; then ", "; luego ")) code { (ARMIES[0]) } (say(" for player 1 and ", " para el jugador 1 y "))
                code { (ARMIES[1]) } (say(" for player 2.", " para el jugador 2."))
            }
            li { (say(
                "A cell is written x,y: its column from the left, then its row from the top, both counted from 1.",
                "Una casilla se escribe x,y: su columna desde la izquierda y su fila desde arriba, contadas desde 1.",
            )) }
            li { (say(
                "Give these orders and no others. A troop that is not told to move attacks from where it stands.",
                "Dé estas órdenes y ninguna otra. Si no se indica mover una tropa, esta ataca desde donde está.",
            )) }
            li { (say(
                "To save a report, generate it, and copy the Graphviz text that your program wrote (not the picture) \
                 to a file of the name given, before the next report overwrites it.",
                "Para guardar un reporte, genérelo y copie el texto de Graphviz que escribió su programa (no la \
                 imagen) a un archivo con el nombre indicado, antes de que el siguiente reporte lo sobrescriba.",
            )) }
            li { (say(
                "If your program cannot do something, skip it and go on: each report counts by itself.",
                "Si su programa no puede hacer algo, sáltelo y continúe: cada reporte cuenta por separado.",
            )) }
        }
        h2 { (say("Steps", "Pasos")) }
        table.steps {
            @for step in steps {
                tbody {
                    @for order in &step.orders { (order_row(order, language)) }
                    tr.save {
                        td.tick {}
                        td {}
                        td colspan="2" {
                            (say("Save ", "Guarde ")) (report(step.save.subject, language)) (say(" as ", " como "))
                            code { (step.save.name) ".dot" }
                        }
                    }
                }
            }
        }
        p { b { (language.pick(
            format!("Hand in the {count} files, with their names unchanged."),
            format!("Entregue los {count} archivos, sin cambiarles el nombre."),
        )) }
            // The id may be all that ties a submission to its exam.
            @if let Some(id) = paper.student {
                (say(" Put them in a folder named ", " Póngalos en una carpeta llamada ")) code { (id) } "."
            }
        }
    };
    paper.page(say("Tactics exam", "Examen de Tactics"), "sheet", body)
}

/// A report as the course's specification calls it.
pub fn report(subject: Subject, language: Language) -> String {
    match subject {
        Subject::Army { player } => {
            language.pick(format!("player {player}'s tree"), format!("el árbol del jugador {player}"))
        }
        Subject::Layers => language.pick("the circular list of layers", "la lista circular de capas").to_owned(),
        Subject::Matrix { view, layer } => {
            let view = match view {
                MatrixView::Functional => language.pick("the functional view of", "la vista funcional de"),
                MatrixView::Logical => language.pick("the logical view of", "la vista lógica de"),
            };
            match layer {
                Some(layer) => {
                    language.pick(format!("{view} layer {layer} alone"), format!("{view} la capa {layer} sola"))
                }
                None => format!("{view} {}", language.pick("all layers merged", "todas las capas unidas")),
            }
        }
    }
}

/// An order's first event has its troops where the student finds them.
fn order_row(order: &Order, language: Language) -> Markup {
    let say = |english, spanish| language.pick(english, spanish);
    let troop = |piece: &Piece| {
        html! {
            (say("troop ", "tropa ")) b { (piece.id) } " (" (piece.kind.say(language)) ") "
            (say("at ", "en ")) b { (piece.at) }
        }
    };
    let (seat, deed) = match order.changes.first().map(|change| &change.event) {
        Some(Event::Moved(march)) => (
            march.troop.seat,
            html! { (troop(&march.troop)) " → " (say("moves to ", "se mueve a ")) b { (march.end()) } },
        ),
        Some(Event::Struck { striker, target, .. }) => {
            (striker.seat, html! { (troop(striker)) " → " (say("attacks ", "ataca a la ")) (troop(target)) })
        }
        Some(Event::Waited { troop: piece }) => {
            (piece.seat, html! { (troop(piece)) " → " (say("waits, without attacking", "espera, sin atacar")) })
        }
        Some(Event::TurnStarted { seat, .. }) => {
            (Seat(1 - seat.0), html! { (say("ends the turn", "termina el turno")) })
        }
        _ => return html! {},
    };
    html! {
        tr {
            td.tick {}
            td.number { (order.number) }
            td.player.{ "seat" (seat.number()) } { (say("Player ", "Jugador ")) (seat.number()) }
            td { (deed) }
        }
    }
}
