//! What the page's script is told: the match at the start, and what each event changed. It knows no rules.

use std::collections::BTreeMap;

use serde::Serialize;
use warren_engine::Seat;
use warren_tactics::reports::{Change, Language};
use warren_tactics::{Armies, Board, Event, Points, Position, Setup, Sheet, Troop, TroopId, View};

use crate::run::Step;

#[derive(Serialize)]
pub struct Frames {
    ground: Sheet,
    /// The first has the whole state, and each of the others one event.
    frames: Vec<Frame>,
}

#[derive(Default, Serialize)]
struct Frame {
    event: u64,
    heading: String,
    sentence: String,
    deletion: Option<String>,
    /// By `seat:id`, and null for one that is gone.
    troops: BTreeMap<String, Option<Node>>,
    /// By `x,y`.
    visits: BTreeMap<String, u32>,
    /// Each tree's root.
    roots: [Option<String>; 2],
    /// The troop to look at.
    mark: Option<String>,
    /// The cells that the event is about: a move's course, or a strike's two ends.
    course: Vec<Position>,
    strike: bool,
}

#[derive(Serialize)]
struct Node {
    seat: Seat,
    id: TroopId,
    kind: &'static str,
    at: Position,
    life: Points,
    left: Option<String>,
    right: Option<String>,
}

impl Frames {
    /// The first frame is the state after the steps that are `skipped`.
    pub fn new(setup: &Setup, skipped: &[Step], shown: &[Step], language: Language) -> Frames {
        let mut state = State { board: Board::new(setup), armies: Armies::new(setup), language };
        skipped.iter().for_each(|step| state.apply(&step.change.event));
        let mut frames = vec![state.whole(skipped.last())];
        for step in shown {
            state.apply(&step.change.event);
            frames.push(state.after(step));
        }
        Frames { ground: state.board.sheet(), frames }
    }
}

struct State {
    board: Board,
    armies: Armies,
    language: Language,
}

impl State {
    fn apply(&mut self, event: &Event) {
        self.board.apply(event);
        self.armies.apply(event);
    }

    fn whole(&self, last: Option<&Step>) -> Frame {
        let troops = Seat::all(2).flat_map(|seat| self.armies.troops(seat));
        let visits = self.board.visits().into_iter();
        let start = || Frame {
            event: 1,
            heading: self.language.pick("The start", "El inicio").to_owned(),
            sentence: self.language.pick("No order has been played.", "No se ha jugado ninguna orden.").to_owned(),
            roots: self.roots(),
            ..Frame::default()
        };
        Frame {
            troops: troops.map(|troop| self.entry(troop.seat, troop.id)).collect(),
            visits: visits.map(|visit| (Position::new(visit.x, visit.y).to_string(), visit.count)).collect(),
            ..last.map_or_else(start, |step| self.after(step))
        }
    }

    fn after(&self, Step { line, change }: &Step) -> Frame {
        let (language, Change { number, event, deletion }) = (self.language, change);
        let counters = change.counters(self.board.readings());
        let course = match event {
            Event::Moved(march) => [&[march.troop.at], &march.path[..]].concat(),
            Event::TakenBack(march) => march.path.iter().rev().copied().chain([march.troop.at]).collect(),
            Event::Struck { striker, target, .. } => vec![striker.at, target.at],
            Event::Waited { troop } | Event::Destroyed { troop } => vec![troop.at],
            _ => Vec::new(),
        };
        Frame {
            event: *number,
            heading: language.pick(format!("Event {number} · line {line}"), format!("Evento {number} · línea {line}")),
            sentence: event.say(language) + ".",
            deletion: deletion.map(|deletion| deletion.say(language)),
            troops: touched(change).into_iter().map(|(seat, id)| self.entry(seat, id)).collect(),
            visits: counters.iter().map(|&at| (at.to_string(), self.board.visits_at(at))).collect(),
            roots: self.roots(),
            mark: change.troop().map(|(seat, id)| View::key(seat, id)),
            course,
            strike: matches!(event, Event::Struck { .. }),
        }
    }

    fn roots(&self) -> [Option<String>; 2] {
        [Seat(0), Seat(1)].map(|seat| Some(View::key(seat, *self.armies.tree(seat)?.root()?.key())))
    }

    fn entry(&self, seat: Seat, id: TroopId) -> (String, Option<Node>) {
        let node = self.armies.tree(seat).and_then(|tree| tree.node(id)).map(|node| {
            let Troop { kind, at, life, .. } = *node.value();
            let [left, right] = [node.left(), node.right()].map(|child| Some(View::key(seat, *child?.key())));
            Node { seat, id, kind: kind.say(self.language), at, life: life.rounded(2), left, right }
        });
        (View::key(seat, id), node)
    }
}

/// The nodes whose contents or links an event may have changed.
fn touched(change: &Change) -> Vec<(Seat, TroopId)> {
    match (&change.event, change.deletion) {
        (Event::Destroyed { troop }, Some(deletion)) => {
            let ids = [Some(troop.id), deletion.parent, deletion.heir, deletion.heir_parent];
            ids.into_iter().flatten().map(|id| (troop.seat, id)).collect()
        }
        _ => Vec::from_iter(change.troop()),
    }
}
