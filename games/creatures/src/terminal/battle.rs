//! A battle, for one player or for two at one keyboard.

use warren_engine::Seat;
use warren_kit::terminal::paint::{ACCENT, fit, key, meter, rows, seat_colour, section, width, wrap};
use warren_kit::terminal::tui::*;
use warren_kit::terminal::{Context, Hint, Key, Request, Result, Screen};

use super::badge;
use super::words::{KEYS, Keys, active, aim, category, damage, effect, gender, heading, item, restriction};
use crate::{Choice, MoveView, Phase, SideView, Stat, View};

/// From this width on, a side has room for whole words.
const WIDE: u16 = 54;

pub struct BattleScreen;

impl Screen for BattleScreen {
    fn press(&mut self, context: &Context, key: Key) -> Result<Option<Request<'_>>> {
        let Key::Char(pressed) = key else { return Ok(None) };
        let mut players = context.own_seats.iter().zip(&KEYS).filter(|_| !context.is_over);
        players.find_map(|(&seat, keys)| Some(Request::act(seat, keys.choice(pressed)?))).transpose()
    }

    fn uses_letters(&self) -> bool {
        true
    }

    fn draw(&mut self, context: &Context, area: Rect, buffer: &mut Buffer) -> Rect {
        let Some(view) = context.view::<View>(context.seat) else { return area };
        let gap = u16::from(area.height >= 28);
        let mut line = Line::from(heading(view).bold());
        line.extend(view.field.iter().map(|it| format!(" · {}", effect(it)).fg(ACCENT)));
        line.extend(view.field.is_empty().then(|| " · no weather, terrain or room".dim()));
        let field_rows = if line.width() > area.width.into() { 2 } else { 1 + gap };

        let left = context.own_seats.first().copied().unwrap_or_default();
        let halves = [left, Seat(u8::from(left.0 == 0))].into_iter().zip(&KEYS).filter_map(|(seat, keys)| {
            // Each side is drawn as its own trainer knows it, if they are here.
            let side = context.view::<View>(seat)?.sides.get(&seat)?;
            // Of two at one screen, neither may see what the other has chosen.
            let chosen = side.choice.filter(|_| context.own_seats.len() == 1);
            Some((
                seat,
                Half {
                    side,
                    keys,
                    chosen,
                    in_field: view.phase != Phase::Leads,
                    cells: (area.width / 2).saturating_sub(2),
                    gap,
                },
            ))
        });
        let halves: Vec<_> = halves.collect();
        // The log gives way to a long list of effects.
        let portrait_rows = halves.iter().map(|(_, half)| half.portrait().len() as u16).fold(4 + gap, u16::max).min(8);
        let [field, sides, log] =
            Layout::vertical([Length(field_rows), Length(portrait_rows + 9 + 2 * gap), Fill(1)]).areas(area);
        Paragraph::new(line).centered().wrap(Wrap { trim: true }).render(field, buffer);

        for ((seat, half), area) in halves.into_iter().zip(Layout::horizontal([Fill(1); 2]).areas::<2>(sides)) {
            let state = match half.side.ready {
                _ if context.is_over || !half.side.asked => "".into(),
                true => " ready".green().bold(),
                false => " choosing".dim(),
            };
            let area =
                section(Line::from_iter([context.names[seat].fg(seat_colour(seat)).bold(), state]), area, buffer);
            half.draw(portrait_rows, area, buffer);
        }
        log
    }

    fn hints(&self, context: &Context) -> &'static [Hint] {
        match context.own_seats.len() {
            0 => &[(":", "command"), ("?", "help")],
            1 => &[("1-4", "move"), ("QWEASD", "switch"), ("PgUp", "earlier"), (":", "command"), ("?", "help")],
            _ => &[("1-4 QWEASD", "left player"), ("7-0 UIOJKL", "right player"), (":", "command"), ("?", "help")],
        }
    }
}

/// One trainer's half of the screen.
struct Half<'a> {
    side: &'a SideView,
    keys: &'a Keys,
    chosen: Option<Choice>,
    /// False while the leads are chosen.
    in_field: bool,
    cells: u16,
    /// Blank rows between the parts.
    gap: u16,
}

impl Half<'_> {
    fn draw(&self, portrait_rows: u16, area: Rect, buffer: &mut Buffer) {
        let Some(creature) = active(self.side).filter(|_| self.in_field) else {
            return rows((0..self.side.size).map(|member| self.lead_line(member)), area, buffer);
        };
        let [top, moves, bench] = Layout::vertical([Length(portrait_rows), Length(5 + self.gap), Fill(1)]).areas(area);
        rows(self.portrait(), top, buffer);

        let [name, kind, class] = self.columns();
        let heading = format!("  {} {} {}  Acc PP   Dmg", fit("Move", name), fit("Type", kind), fit("Kind", class));
        let known = creature.moves.iter().map(|(&slot, known)| self.move_line(slot, known));
        let none = creature.moves.is_empty().then(|| Line::from("  none seen yet").dim());
        rows([Line::from(heading).dim()].into_iter().chain(known).chain(none), moves, buffer);

        let columns = Layout::horizontal([Fill(1); 2]).spacing(1).areas::<2>(bench);
        for (first, column) in [0, 3].into_iter().zip(columns) {
            rows(
                (first..self.side.size.min(first + 3)).map(|member| self.member_line(member, column.width)),
                column,
                buffer,
            );
        }
    }

    fn portrait(&self) -> Vec<Line<'static>> {
        let Some(creature) = active(self.side).filter(|_| self.in_field) else { return Vec::new() };
        let mut name = Line::from(format!("{}{}", creature.name, creature.gender.map_or("", gender)).bold());
        name.extend(creature.types.iter().flat_map(|tag| [" ".into(), badge(tag, width(&tag.name))]));
        let mut health = Line::from_iter(meter(
            creature.hp.into(),
            creature.max_hp.into(),
            usize::from(self.cells).saturating_sub(11).min(40),
        ));
        health.push_span(format!(" {}/{} HP", creature.hp, creature.max_hp));
        let ability = creature.ability.iter().map(|ability| ability.name.to_string());
        let stages = self.side.stages.iter().map(|(&stat, stage)| format!("{}{stage:+}", short(stat)));
        let details = ability
            .chain(item(creature))
            .chain(creature.effects.iter().map(effect))
            .chain(stages)
            .chain(aim(self.side))
            .chain(self.side.conditions.iter().map(effect));
        let details = wrap(&details.collect::<Vec<_>>().join(" · "), self.cells);
        // On a short screen the stats give way to the log.
        let stats = self.side.stats.iter().map(|(&stat, value)| format!("{} {value}", short(stat)));
        let stats = (self.gap > 0).then(|| Line::from(stats.collect::<Vec<_>>().join(" ")).dim());
        let restriction = restriction(self.side).into_iter().flat_map(|why| wrap(&why, self.cells));
        let restriction = restriction.map(|line| Line::from(line).fg(ACCENT));
        [name, health].into_iter().chain(restriction).chain(details.into_iter().map(Line::from)).chain(stats).collect()
    }

    /// The widths of a move's name, type and category.
    fn columns(&self) -> [usize; 3] {
        if self.cells >= WIDE { [16, 8, 8] } else { [usize::from(self.cells).saturating_sub(26).min(16), 4, 4] }
    }

    fn option(&self, choice: Choice, name: String) -> [Span<'static>; 2] {
        let offered = self.side.choices.contains(&choice);
        let shortcut = if offered { self.keys.key(choice).to_ascii_uppercase() } else { ' ' };
        [key(format!("{shortcut} ")), if self.chosen == Some(choice) { name.reversed() } else { name.into() }]
    }

    fn move_line(&self, slot: u8, known: &MoveView) -> Line<'static> {
        let ([name, kind, class], card) = (self.columns(), &known.card);
        let accuracy = card.accuracy.map_or("sure".to_owned(), |percent| format!("{percent}%"));
        let damage = format!("{:>6}", damage(known).unwrap_or_default());
        let mut line = Line::from_iter(self.option(Choice::Move { slot }, fit(&card.name, name)));
        line.extend([
            " ".into(),
            badge(&card.move_type, kind),
            format!(" {} {accuracy:>4}", fit(category(card.category), class)).into(),
            if known.pp == 0 { "  0".red().bold() } else { format!("{:3}", known.pp).into() },
            match known.forecast.map_or(100, |forecast| forecast.effectiveness) {
                101.. => damage.green().bold(),
                100 => damage.into(),
                _ => damage.dim(),
            },
        ]);
        line
    }

    fn lead_line(&self, member: u8) -> Line<'static> {
        let Some(creature) = self.side.team.get(&member) else { return Line::default() };
        let mut line = Line::from_iter(self.option(Choice::Switch { member }, fit(&creature.name, 12)));
        line.extend(creature.types.iter().flat_map(|tag| [" ".into(), badge(tag, width(&tag.name))]));
        line
    }

    fn member_line(&self, member: u8, cells: u16) -> Line<'static> {
        let Some(creature) = self.side.team.get(&member) else { return Line::from("  not seen").dim() };
        let name = fit(&creature.name, usize::from(cells).saturating_sub(8).min(12));
        let mut line = Line::from_iter(self.option(Choice::Switch { member }, name));
        if member == self.side.active {
            line.spans[0] = "› ".into();
        }
        if creature.hp == 0 {
            line.push_span(" out");
            return line.dim();
        }
        line.push_span(" ");
        line.extend(meter(creature.hp.into(), creature.max_hp.into(), 4));
        line.extend(
            creature
                .effects
                .first()
                .map(|it| if cells > 24 { format!(" {}", it.name) } else { "!".to_owned() }.fg(ACCENT)),
        );
        line
    }
}

fn short(stat: Stat) -> &'static str {
    match stat {
        Stat::Attack => "Atk",
        Stat::Defence => "Def",
        Stat::SpecialAttack => "SpA",
        Stat::SpecialDefence => "SpD",
        Stat::Speed => "Speed",
    }
}
