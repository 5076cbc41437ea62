//! Telling players' open pages that the turn has passed in one of their matches.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use warren_protocol::{Channel, UserId};
use warren_runtime::Outcome;

use crate::Combat;
use crate::agenda::Agenda;
use crate::loaded_match::LoadedMatch;

/// Each time, a page asks for its lists again, so a player is told once of all the turns of this long.
pub const PERIOD: Duration = Duration::from_secs(15);

/// Those who have yet to be told.
#[derive(Default)]
pub struct TurnChanges(Mutex<HashSet<UserId>>);

impl TurnChanges {
    pub fn add(&self, loaded: &LoadedMatch, before: &Agenda) {
        let is_awaited = |agenda: &Agenda, seat| !agenda.paused && agenda.prompt(seat).is_some_and(|open| open.awaited);
        for (seat, player) in (0..).map(warren_engine::Seat).zip(&loaded.about.players) {
            if let Some(user) =
                player.user.as_ref().filter(|_| is_awaited(before, seat) != is_awaited(&loaded.agenda, seat))
            {
                let mut users = self.0.lock();
                if !users.contains(user) {
                    users.insert(user.clone());
                }
            }
        }
    }
}

pub async fn send(combat: Arc<Combat>) -> Outcome<()> {
    let users = std::mem::take(&mut *combat.turn_changes.0.lock());
    users.iter().for_each(|user| combat.runtime.changed(Channel::user(user)));
    Ok(())
}
