//! Telling scoring and the lobby that a match has ended, until each has heard.

use std::sync::Arc;
use std::time::Duration;

use warren_protocol::combat::{Ended, Position};
use warren_protocol::reasons::UNAVAILABLE;
use warren_protocol::{Channel, MatchId, Route};
use warren_runtime::{Failure, Outbox, Outcome};

use crate::loaded_match::LoadedMatch;
use crate::{Combat, db};

/// Each has an outbox of its own, so that one being down does not hold the other up.
pub const LISTENERS: [Route; 2] = [Route::Scoring, Route::Lobby];

impl Combat {
    pub async fn record_ending(&self, loaded: &LoadedMatch) -> Outcome<()> {
        let (id, last, agenda) = (loaded.about.id.clone(), loaded.position(), loaded.agenda.clone());
        // Anyone can play on from a position that is won, so scoring never hears of such a match.
        let hears = |listener: &&Route| **listener != Route::Scoring || loaded.about.source.is_none();
        let listeners: Vec<_> = LISTENERS.iter().filter(hears).map(Route::queue).collect();
        self.db.transaction(move |conn| db::endings::record(conn, &id, last, &agenda, &listeners)).await?;
        self.ending_triggers.iter().for_each(|trigger| trigger.fire());
        self.runtime.changed(Channel::tables());
        Ok(())
    }
}

pub fn relay(combat: &Arc<Combat>) {
    for (listener, trigger) in LISTENERS.into_iter().zip(&combat.ending_triggers) {
        combat.runtime.relay("endings", trigger.clone(), Endings { combat: combat.clone(), listener });
    }
}

struct Endings {
    combat: Arc<Combat>,
    listener: Route,
}

impl Endings {
    /// Fails once the database is out of reach, or has lost a match's last input. A call is resent for many seconds, and
    /// could otherwise bring an ending to a database that has since gone back to before it.
    async fn until_in_doubt(&self, id: &MatchId, last: Position) -> Outcome<()> {
        loop {
            tokio::time::sleep(Duration::from_millis(400)).await;
            let id = id.clone();
            if !self.combat.db.read(move |conn| db::log::has(conn, &id, last)).await? {
                return Err(UNAVAILABLE.with("service", "database").into());
            }
        }
    }
}

impl Outbox for Endings {
    type Item = MatchId;

    async fn waiting(&self) -> Outcome<Vec<MatchId>> {
        let listener = self.listener.queue();
        Ok(self.combat.db.read(move |conn| db::endings::unheard(conn, &listener)).await?)
    }

    async fn deliver(&self, id: MatchId) -> Outcome<()> {
        let head = self.combat.heads(vec![id.clone()]).await?.pop();
        let ended = head.and_then(|head| {
            let result = head.summary.progress.result?;
            Some((
                Ended { about: head.summary.about, ended_at: head.at, result, void: head.summary.progress.void },
                head.position,
            ))
        });
        let (ended, last) = ended.ok_or_else(|| Failure::bug(format!("{id} is in the outbox but has no result")))?;
        tokio::select! {
            heard = self.combat.runtime.call_at(self.listener.clone(), &ended) => heard.map(drop)?,
            doubted = self.until_in_doubt(&id, last) => return doubted,
        }
        let listener = self.listener.queue();
        Ok(self.combat.db.write(move |conn| db::endings::heard(conn, &listener, &id)).await?)
    }
}
