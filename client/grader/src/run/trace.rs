//! What happened, in words, with each damage calculation.

use warren_engine::Refusal;
use warren_tactics::reports::{Change, Language};
use warren_tactics::{Action, Armies, Setup, Tactics};

/// One event of a script.
#[derive(Clone, Debug)]
pub struct Step {
    /// The script's line that brought it about.
    pub line: usize,
    pub change: Change,
}

impl Step {
    /// Plays orders in memory, as a script with one on each line.
    pub fn all(setup: &Setup, orders: &[Action]) -> Result<Vec<Step>, Refusal> {
        let (mut game, opening) = Tactics::start(setup);
        let (mut armies, mut steps) = (Armies::new(setup), Vec::new());
        for (line, &order) in (1..).zip(orders) {
            for event in game.order(order)? {
                let change = Change::new((opening.len() + steps.len() + 1) as u64, event, &armies);
                armies.apply(&change.event);
                steps.push(Step { line, change });
            }
        }
        Ok(steps)
    }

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
