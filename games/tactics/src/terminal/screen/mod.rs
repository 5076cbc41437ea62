//! Tactics by cursor. Where a troop can go, and what it would do there, is the server's answer.

mod board;
mod panel;

use std::cmp::Reverse;

use serde_json::to_value;
use warren_engine::Seat;
use warren_kit::terminal::paint::ACCENT;
use warren_kit::terminal::tui::{Buffer, Fill, Layout, Length, Paragraph, Rect, Stylize, Widget, Wrap};
use warren_kit::terminal::{Context, Hint, Key, Request, Result, Screen};

use super::lesson;
use super::words::{army, stage};
use crate::{Action, Answer, Forecast, Position, Query, Run, Stage, Stand, Troop, TroopId, View};

const PANEL_WIDTH: u16 = 31;
/// The least that the map leaves for the log.
const LOG_HEIGHT: u16 = 6;

#[derive(Default)]
pub struct MapScreen {
    cursor: Option<Position>,
    /// The cell at the top left of a map that is too large to show whole.
    corner: Option<Position>,
    selected: Option<Selected>,
    /// Where the enemy that was asked about could strike.
    threat: Vec<Run>,
    /// The seat and the event that all this is true for.
    seat: Seat,
    seq: u64,
}

/// The selected troop, and the cells that it can reach.
struct Selected {
    id: TroopId,
    stands: Vec<Stand>,
}

impl Selected {
    /// How to attack an enemy: from where it stands if it can, and else from the cell where that pays best.
    fn attack(&self, enemy: TroopId) -> Option<(&Stand, &Forecast)> {
        let ways =
            self.stands.iter().filter_map(|stand| Some((stand, stand.targets.iter().find(|it| it.target == enemy)?)));
        ways.min_by_key(|(stand, it)| (!stand.path.is_empty(), it.target_life, Reverse(it.own_life), stand.path.len()))
    }

    fn stand(&self, at: Position) -> Option<&Stand> {
        self.stands.iter().find(|stand| stand.at == at)
    }
}

fn occupant(view: &View, at: Position) -> Option<&Troop> {
    view.troops.values().find(|troop| troop.at == at)
}

impl Screen for MapScreen {
    /// When the match has moved on, asks again about the selected troop, which is dropped if it is spent or destroyed.
    fn refresh(&mut self, context: &Context) -> Result<Request<'_>> {
        let Some(view) = context.view::<View>(context.seat) else { return Ok(Request::NOTHING) };
        let (new_seat, new_event) = (self.seat != context.seat, self.seq != context.seq);
        (self.seat, self.seq) = (context.seat, context.seq);
        if self.cursor.is_none() || new_seat {
            self.cursor = Some(army(view, self.seat).first().map_or(view.ground.extent.min, |troop| troop.at));
        }
        if !new_seat && !new_event {
            return Ok(Request::NOTHING);
        }
        self.threat.clear();
        match self.selected.take() {
            Some(selected) if !new_seat && context.turn.is_some() => self.select(selected.id),
            _ => Ok(Request::NOTHING),
        }
    }

    fn press(&mut self, context: &Context, key: Key) -> Result<Option<Request<'_>>> {
        let (Some(view), Some(cursor)) = (context.view::<View>(context.seat), self.cursor) else { return Ok(None) };
        let step = |dx, dy| cursor.offset(dx, dy).filter(|at| view.ground.extent.contains(*at)).or(Some(cursor));
        match key {
            Key::Left => self.cursor = step(-1, 0),
            Key::Right => self.cursor = step(1, 0),
            Key::Up => self.cursor = step(0, -1),
            Key::Down => self.cursor = step(0, 1),
            Key::Tab | Key::BackTab => {
                let mut stops = self.stops(view, context.seat);
                if key == Key::BackTab {
                    stops.reverse();
                }
                let after = stops.iter().skip_while(|at| **at != cursor).nth(1);
                self.cursor = Some(after.or(stops.first()).copied().unwrap_or(cursor));
            }
            Key::Esc => (self.selected, self.threat) = Default::default(),
            Key::Enter | Key::Char(' ') => return self.choose(context, view, cursor).map(Some),
            _ => return Ok(None),
        }
        Ok(Some(Request::NOTHING))
    }

    fn draw(&mut self, context: &Context, area: Rect, buffer: &mut Buffer) -> Rect {
        let Some(view) = context.view(context.seat) else { return area };
        let [left, side] = Layout::horizontal([Fill(1), Length(PANEL_WIDTH)]).areas(area);
        let used = self.draw_board(view, Rect { height: left.height - LOG_HEIGHT, ..left }, buffer);
        let [_, log] = Layout::vertical([Length(used + 1), Fill(1)]).areas(left);
        self.draw_panel(context, view, side, buffer);
        let Some(lesson) = &view.lesson else { return log };
        let [goal, log] = Layout::vertical([Length(2), Fill(1)]).areas(log);
        Paragraph::new(lesson::goal(lesson)).wrap(Wrap { trim: true }).fg(ACCENT).render(goal, buffer);
        log
    }

    fn hints(&self, _: &Context) -> &'static [Hint] {
        match self.selected {
            Some(_) => &[
                ("Arrows", "aim"),
                ("Tab", "next"),
                ("Enter", "order"),
                ("Esc", "let go"),
                ("undo", "takes back"),
                ("?", "help"),
            ],
            None => &[
                ("Arrows", "look"),
                ("Tab", "next troop"),
                ("Enter", "pick"),
                ("end", "ends the turn"),
                ("?", "all orders"),
            ],
        }
    }
}

impl MapScreen {
    /// Where Tab goes: to the targets of the selected troop, or else to the troops that can still act.
    fn stops(&self, view: &View, seat: Seat) -> Vec<Position> {
        let targets = view.troops.values().filter(|troop| self.is_target(troop)).map(|troop| troop.at);
        let able = army(view, seat).into_iter().filter(|troop| stage(view, troop) != Some(Stage::Spent));
        let targets: Vec<Position> = targets.collect();
        if targets.is_empty() { able.map(|troop| troop.at).collect() } else { targets }
    }

    fn is_target(&self, troop: &Troop) -> bool {
        troop.seat != self.seat && self.selected.as_ref().is_some_and(|selected| selected.attack(troop.id).is_some())
    }

    /// What Enter does on a cell.
    fn choose(&mut self, context: &Context, view: &View, at: Position) -> Result<Request<'_>> {
        self.threat.clear();
        let actions = match (&self.selected, occupant(view, at)) {
            (Some(selected), Some(own)) if (own.seat, own.id) == (self.seat, selected.id) => {
                vec![Action::Wait { troop: selected.id }]
            }
            (_, Some(own)) if context.turn == Some(own.seat) => return self.select(own.id),
            (Some(selected), Some(enemy)) => {
                let way = selected.attack(enemy.id).filter(|(stand, _)| !stand.path.is_empty());
                let approach = way.map(|(stand, _)| Action::Move { troop: selected.id, to: stand.at });
                approach.into_iter().chain([Action::Attack { troop: selected.id, target: enemy.id }]).collect()
            }
            (Some(selected), None) => vec![Action::Move { troop: selected.id, to: at }],
            (None, Some(other)) => return self.mark_threat(other),
            (None, None) => return Ok(Request::NOTHING),
        };
        Ok(Request::Act(self.seat, actions.iter().map(to_value).collect::<Result<_, _>>()?))
    }

    fn select(&mut self, id: TroopId) -> Result<Request<'_>> {
        Request::query(Query::Reach { seat: self.seat, id }, move |answer| {
            if let Answer::Reach { stands } = answer {
                self.selected = (!stands.is_empty()).then_some(Selected { id, stands });
            }
            if self.selected.is_some() { Ok(Vec::new()) } else { Err("That troop is spent for this turn.".into()) }
        })
    }

    fn mark_threat(&mut self, troop: &Troop) -> Result<Request<'_>> {
        Request::query(Query::Threat { seat: troop.seat, id: Some(troop.id) }, move |answer| {
            if let Answer::Threat { runs } = answer {
                self.threat = runs;
            }
            Ok(Vec::new())
        })
    }
}
