//! What happened, in words, with each damage calculation.

use warren_tactics::reports::{Change, Language};

/// One event of a script.
#[derive(Clone, Debug)]
pub struct Step {
    /// The script's line that brought it about.
    pub line: usize,
    pub change: Change,
}

impl Step {
    /// What happened, and after a troop's death, how its tree changed.
    pub fn text(&self, language: Language) -> String {
        let event = self.change.event.say(language);
        match self.change.deletion {
            Some(deletion) => format!("{event}. {}", deletion.say(language)),
            None => event,
        }
    }

    /// A line of `--trace`.
    pub fn trace(&self, language: Language) -> String {
        let [event, line] = language.pick(["event", "line"], ["evento", "línea"]);
        format!("{event} {:<5} {line} {:<5} {}", self.change.number, self.line, self.text(language))
    }
}
