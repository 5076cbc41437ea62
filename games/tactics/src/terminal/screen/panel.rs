//! Beside the map: what is under the cursor, what Enter would do, and both armies.

use warren_engine::Seat;
use warren_kit::terminal::Context;
use warren_kit::terminal::paint::{ACCENT, meter, rows, seat_colour, section};
use warren_kit::terminal::tui::{Buffer, Fill, Layout, Length, Line, Rect, Stylize};

use super::board::label;
use super::{MapScreen, occupant};
use crate::terminal::words::{army, brief, ground, stage, stage_name};
use crate::{Points, Position, Stats, Terrain, Troop, View};

impl MapScreen {
    pub(super) fn draw_panel(&self, context: &Context, view: &View, area: Rect, buffer: &mut Buffer) {
        let Some(at) = self.cursor else { return };
        let [top, first, second] = Layout::vertical([Length(6), Fill(1), Fill(1)]).areas(area);
        let terrain = view.ground.terrain(at);
        let bonus = format!(" {}, attack {:+}%", ground(terrain), terrain.map_or(0, Terrain::bonus));
        let there = occupant(view, at);
        let lines = there.into_iter().flat_map(|troop| {
            let Stats { movement, full_life, attack, range } = troop.kind.stats();
            let name = format!("{} {}", troop.kind, troop.id).fg(seat_colour(troop.seat)).bold();
            let life = format!(", life {} of {full_life}", brief(troop.life));
            [Line::from_iter([name, life.into()]), format!("move {movement}, attack {attack}, range {range}").into()]
        });
        let lines = lines.chain(self.preview(context, at, there).into_iter().map(|line| Line::from(line).fg(ACCENT)));
        rows(lines, section(Line::from_iter([at.to_string().bold(), bonus.into()]), top, buffer), buffer);

        for (seat, area) in Seat::all(2).zip([first, second]) {
            let troops = army(view, seat);
            let life = brief(troops.iter().map(|troop| troop.life).sum());
            let name = context.names[seat].fg(seat_colour(seat)).bold();
            let area = section(Line::from_iter([name, format!(" · life {life}").dim()]), area, buffer);
            // A list that is too long follows the cursor.
            let shown = troops.iter().position(|troop| troop.at == at).unwrap_or_default();
            let troops = troops.into_iter().skip((shown + 1).saturating_sub(area.height.into()));
            rows(troops.map(|troop| troop_line(view, troop, at)), area, buffer);
        }
    }

    /// What Enter would do, in up to three rows.
    fn preview(&self, context: &Context, at: Position, there: Option<&Troop>) -> Vec<String> {
        let only = |text: &str| vec![text.to_owned()];
        let left = |life: Points| if life.is_zero() { "destroyed".to_owned() } else { format!("{} left", brief(life)) };
        match (&self.selected, there) {
            _ if context.is_over => Vec::new(),
            (Some(selected), Some(own)) if (own.seat, own.id) == (self.seat, selected.id) => only("Enter: wait here"),
            (_, Some(own)) if context.turn == Some(own.seat) => only("Enter: pick it"),
            (Some(selected), Some(enemy)) => selected.attack(enemy.id).map_or(only("Out of reach"), |(stand, it)| {
                let answer = match it.counter {
                    Points::ZERO => "nothing comes back".to_owned(),
                    counter => format!("takes {}: {}", brief(counter), left(it.own_life)),
                };
                let from = if stand.path.is_empty() { String::new() } else { format!(" from {}", stand.at) };
                vec![
                    format!("Enter: attack{from}"),
                    format!("deals {}: {}", brief(it.damage), left(it.target_life)),
                    answer,
                ]
            }),
            (Some(selected), None) => selected.stand(at).map_or(only("Out of reach"), |stand| {
                let targets =
                    stand.targets.iter().map(|it| format!("then {} damage to enemy {}", brief(it.damage), it.target));
                only("Enter: move here").into_iter().chain(targets).collect()
            }),
            (None, Some(_)) => only("Enter: where it can strike"),
            (None, None) => Vec::new(),
        }
    }
}

fn troop_line(view: &View, troop: &Troop, cursor: Position) -> Line<'static> {
    let name = format!("{:3}", label(troop)).fg(seat_colour(troop.seat));
    let mut line = Line::from_iter([
        if troop.at == cursor { name.reversed() } else { name },
        format!(" {:10}", troop.kind).into(),
    ]);
    line.extend(meter(troop.life.ceil(), troop.kind.stats().full_life, 5));
    line.extend([format!("{:4} ", troop.life.ceil()).into(), stage(view, troop).map_or("", stage_name).dim()]);
    line
}
