//! Telling scoring and the lobby that a match has ended, until each has heard.

use std::sync::Arc;

use warren_protocol::combat::Ended;
use warren_protocol::{Channel, MatchId, Route};
use warren_runtime::{Failure, Outbox, Outcome};

use crate::live::Live;
use crate::{Combat, db};

/// Each has an outbox of its own, so that one being down does not hold the other up.
pub const LISTENERS: [Route; 2] = [Route::Scoring, Route::Lobby];

impl Combat {
    pub async fn record_ending(&self, live: &Live) -> Outcome<()> {
        let (id, at) = (live.about.id.clone(), live.agenda.at);
        let listeners = LISTENERS.map(|route| route.queue());
        self.db.transaction(move |conn| db::upkeep::record_ending(conn, &id, at, &listeners)).await?;
        self.ending_bells.iter().for_each(|bell| bell.ring());
        self.runtime.changed(Channel::tables()).await;
        Ok(())
    }
}

pub fn relay(combat: &Arc<Combat>) {
    for (listener, bell) in LISTENERS.into_iter().zip(&combat.ending_bells) {
        combat.runtime.relay("endings", bell.clone(), Endings { combat: combat.clone(), listener });
    }
}

struct Endings {
    combat: Arc<Combat>,
    listener: Route,
}

impl Outbox for Endings {
    type Letter = MatchId;

    async fn waiting(&self) -> Outcome<Vec<MatchId>> {
        let listener = self.listener.queue();
        Ok(self.combat.db.read(move |conn| db::upkeep::unheard(conn, &listener)).await?)
    }

    async fn deliver(&self, id: MatchId) -> Outcome<()> {
        let head = self.combat.heads(vec![id.clone()]).await?.pop();
        let ended = head.and_then(|head| {
            Some(Ended { about: head.summary.about, ended_at: head.at, result: head.summary.progress.result? })
        });
        let ended = ended.ok_or_else(|| Failure::bug(format!("{id} is in the outbox but has no result")))?;
        self.combat.runtime.call_at(self.listener.clone(), &ended).await?;
        let listener = self.listener.queue();
        Ok(self.combat.db.write(move |conn| db::upkeep::heard(conn, &listener, &id)).await?)
    }
}
