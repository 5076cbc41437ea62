//! The generic text form, for a game with no terminal words: its JSON as indented lines, and its actions as
//! `TYPE FIELD=VALUE…`. The game's schemas, if its rules are at hand, give the help and say which numbers are seats.

mod actions;
mod schema;
#[cfg(test)]
mod tests;
mod text;

use std::rc::Rc;

use serde_json::Value;
use warren_kit::terminal::phrases::list;
use warren_kit::terminal::{Names, Request, Result, Usage, Words, read_event};
use warren_protocol::{Json, Seat};

pub use self::schema::Schemas;

const ANY_ACTION: Usage = ("ACTION [FIELD=VALUE…]", "makes a move; the game's rules name its actions and fields");
const JSON: Usage = ("JSON", "sends an action as it is written");
/// The longest list of actions, with their fields, that the instructions spell out.
const MAX_LIST_BYTES: usize = 50;

pub struct GenericView {
    pub view: Value,
    pub schemas: Rc<Schemas>,
}

impl Words for GenericView {
    fn orders(&self) -> Vec<Usage<'_>> {
        let known = self.schemas.actions.iter().map(|action| (action.usage.as_str(), action.about.as_str()));
        known.chain(self.schemas.actions.is_empty().then_some(ANY_ACTION)).chain([JSON]).collect()
    }

    fn describe(&self, names: &Names) -> Vec<String> {
        text::view(&self.schemas.name_seats_in_view(self.view.clone(), names), names)
    }

    fn describe_event(&self, event: &Json, names: &Names) -> Option<String> {
        Some(text::event(self.schemas.name_seats_in_event(read_event(event)?, names)))
    }

    fn instructions(&self, seat: Seat, names: &Names) -> Vec<String> {
        let actions = &self.schemas.actions;
        let task = match list(actions.iter().map(|action| &action.usage), "or") {
            _ if actions.is_empty() => ANY_ACTION.0.to_owned(),
            usages if usages.len() <= MAX_LIST_BYTES => usages,
            _ => list(actions.iter().map(|action| &action.name), "or") + "; help gives their fields",
        };
        vec![format!("{}, type {task}.", &names[seat])]
    }

    fn parse<'a>(&'a self, line: &str, seat: Seat, names: &'a Names) -> Result<Request<'a>> {
        Ok(Request::Act(seat, vec![actions::parse(line, &self.schemas.actions, names)?]))
    }
}
