//! Tactics in a terminal.

mod lesson;
mod screen;
mod words;

use warren_kit::terminal::Terminal;

use self::screen::MapScreen;
use crate::{ARMY_SLOTS, View};

pub const TERMINAL: Terminal = Terminal {
    tagline: Some("Two armies on a layered map"),
    lobby_example: Some("tactics strong map=millbrook"),
    shell_example: Some(("tactics strong", "Tactics against the strong bot")),
    slot_formats: &[(ARMY_SLOTS[0], "army"), (ARMY_SLOTS[1], "army")],
    screen: Some(|| Box::new(MapScreen::default())),
    ..Terminal::new::<View>()
};
