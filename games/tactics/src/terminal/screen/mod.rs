//! Tactics by cursor. Where a troop can go, and what it would do there, is the server's answer.

mod board;
mod panel;

use std::cmp::Reverse;

use crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::{Buffer, Layout, Rect};
use serde_json::{from_value, to_value};
use warren_protocol::Seat;
use warren_tactics::{Action, Answer, Forecast, Position, Query, Run, Stage, Stand, Troop, TroopId};

use super::frame::Hint;
use super::paint;
use super::ui::{Log, Response};
use crate::Outcome;
use crate::app::{App, Sitting};
use crate::words::View;
use crate::words::tactics::{army, stage};

type TacticsView = warren_tactics::View;

const PANEL_WIDTH: u16 = 31;
/// The least that the map leaves for the log.
const LOG_HEIGHT: u16 = 6;

#[derive(Default)]
pub struct Field {
    cursor: Option<Position>,
    /// The cell at the top left of a map that is too large to show whole.
    corner: Option<Position>,
    /// The troop in hand.
    held: Option<Held>,
    /// Where the enemy that was asked about could strike.
    threat: Vec<Run>,
    /// The event and the seat that all this is true for.
    known: (u64, Seat),
}

struct Held {
    id: TroopId,
    stands: Vec<Stand>,
}

impl Held {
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

fn playing(app: &App) -> Option<(&Sitting, &TacticsView)> {
    let sitting = app.sitting().ok()?;
    let View::Tactics(view) = sitting.view() else { return None };
    Some((sitting, view))
}

fn occupant(view: &TacticsView, at: Position) -> Option<&Troop> {
    view.troops.values().find(|troop| troop.at == at)
}

impl Field {
    /// Asks again about the troop in hand when the match has moved on, and lets go of it once it is spent.
    pub async fn catch_up(&mut self, app: &App) {
        let Some((sitting, view)) = playing(app) else { return };
        let seat = sitting.seat();
        let before = std::mem::replace(&mut self.known, (sitting.sight(seat).seq, seat));
        if self.cursor.is_none() || before.1 != seat {
            self.cursor = Some(army(view, seat).first().map_or(view.ground.extent.min, |troop| troop.at));
        }
        if before != self.known {
            self.threat.clear();
            if let Some(held) = self.held.take().filter(|_| sitting.turn() == Some(before.1)) {
                let _it_may_have_fallen = self.take_up(app, seat, held.id).await;
            }
        }
    }

    async fn take_up(&mut self, app: &App, seat: Seat, id: TroopId) -> Outcome {
        if let Answer::Reach { stands } = from_value(app.ask(to_value(Query::Reach { seat, id })?).await?)? {
            self.held = (!stands.is_empty()).then_some(Held { id, stands });
        }
        Ok(())
    }

    pub async fn press(&mut self, app: &mut App, code: KeyCode) -> Outcome<Response> {
        let (Some((sitting, view)), Some(cursor)) = (playing(app), self.cursor) else { return Ok(Response::Ignored) };
        let step = |dx, dy| cursor.offset(dx, dy).filter(|at| view.ground.extent.contains(*at)).or(Some(cursor));
        match code {
            KeyCode::Left => self.cursor = step(-1, 0),
            KeyCode::Right => self.cursor = step(1, 0),
            KeyCode::Up => self.cursor = step(0, -1),
            KeyCode::Down => self.cursor = step(0, 1),
            KeyCode::Tab | KeyCode::BackTab => {
                let mut stops = self.stops(view, sitting.seat());
                if code == KeyCode::BackTab {
                    stops.reverse();
                }
                let after = stops.iter().skip_while(|at| **at != cursor).nth(1);
                self.cursor = Some(after.or(stops.first()).copied().unwrap_or(cursor));
            }
            KeyCode::Esc => (self.held, self.threat) = Default::default(),
            KeyCode::Enter | KeyCode::Char(' ') => self.choose(app, cursor).await?,
            _ => return Ok(Response::Ignored),
        }
        Ok(Response::Done)
    }

    /// Where Tab goes: to the targets of the troop in hand, or else to the troops that can still act.
    fn stops(&self, view: &TacticsView, seat: Seat) -> Vec<Position> {
        let targets = view.troops.values().filter(|troop| self.is_target(troop)).map(|troop| troop.at);
        let able = army(view, seat).into_iter().filter(|troop| stage(view, troop) != Some(Stage::Spent));
        let targets: Vec<Position> = targets.collect();
        if targets.is_empty() { able.map(|troop| troop.at).collect() } else { targets }
    }

    fn is_target(&self, troop: &Troop) -> bool {
        troop.seat != self.known.1 && self.held.as_ref().is_some_and(|held| held.attack(troop.id).is_some())
    }

    async fn choose(&mut self, app: &mut App, at: Position) -> Outcome {
        let Some((sitting, view)) = playing(app) else { return Ok(()) };
        let (seat, there) = (sitting.seat(), occupant(view, at).copied());
        self.threat.clear();
        let actions = match (&self.held, there) {
            (Some(held), Some(own)) if (own.seat, own.id) == (seat, held.id) => vec![Action::Wait { troop: held.id }],
            (_, Some(own)) if sitting.turn() == Some(own.seat) => {
                self.take_up(app, seat, own.id).await?;
                return if self.held.is_some() { Ok(()) } else { Err("That troop is spent for this turn.".into()) };
            }
            (Some(held), Some(enemy)) => {
                let way = held.attack(enemy.id).filter(|(stand, _)| !stand.path.is_empty());
                let approach = way.map(|(stand, _)| Action::Move { troop: held.id, to: stand.at });
                approach.into_iter().chain([Action::Attack { troop: held.id, target: enemy.id }]).collect()
            }
            (Some(held), None) => vec![Action::Move { troop: held.id, to: at }],
            (None, Some(other)) => {
                let query = to_value(Query::Threat { seat: other.seat, id: Some(other.id) })?;
                if let Answer::Threat { runs } = from_value(app.ask(query).await?)? {
                    self.threat = runs;
                }
                Vec::new()
            }
            (None, None) => Vec::new(),
        };
        for action in actions {
            app.act(seat, to_value(action)?).await?;
        }
        Ok(())
    }

    pub fn draw(
        &mut self,
        sitting: &Sitting,
        view: &TacticsView,
        log: &mut Log,
        area: Rect,
        buffer: &mut Buffer,
    ) -> &'static [Hint] {
        let [left, side] = Layout::horizontal([Fill(1), Length(PANEL_WIDTH)]).areas(area);
        let used = self.draw_board(view, Rect { height: left.height - LOG_HEIGHT, ..left }, buffer);
        let [_, below] = Layout::vertical([Length(used + 1), Fill(1)]).areas(left);
        self.draw_panel(sitting, view, side, buffer);
        paint::log(log, below, buffer);
        match self.held {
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
