//! Creatures in a terminal.

mod battle;
mod builder;
mod builder_screen;
mod events;
mod items;
mod team_text;
mod words;

use warren_kit::terminal::Terminal;
use warren_kit::terminal::paint::{INK, fit};
use warren_kit::terminal::tui::{Color, Span, Stylize};

use self::battle::BattleScreen;
use self::builder_screen::BuilderScreen;
use crate::{TypeTag, View};

pub const TERMINAL: Terminal = Terminal {
    tagline: Some("Battle with a team of six"),
    lobby_example: Some("creatures me me"),
    shell_example: Some(("creatures me me", "two players on one keyboard")),
    screen: Some(|| Box::new(BattleScreen)),
    builder: Some(|setup| Ok(Box::new(BuilderScreen::new(setup)?))),
    ..Terminal::new::<View>()
};

/// A type's name on its colour, in so many cells.
fn badge(tag: &TypeTag, cells: usize) -> Span<'static> {
    let text = fit(&tag.name, cells);
    let Ok(Color::Rgb(red, green, blue)) = tag.colour.parse() else { return text.into() };
    // Not every terminal has true colour, so take the nearest of the 6×6×6 that all have.
    let level = |value: u8| if value < 48 { 0 } else { (value.saturating_sub(35) / 40).max(1) };
    let light = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) > 1200;
    text.bg(Color::Indexed(16 + 36 * level(red) + 6 * level(green) + level(blue))).fg(if light {
        INK
    } else {
        Color::Indexed(231)
    })
}
