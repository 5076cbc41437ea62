//! Calling bots to their seats, and calling again until they have acted.

use std::sync::Arc;

use warren_engine::{Level, Seat};
use warren_protocol::combat::{CallBotAgain, PlayBot};
use warren_protocol::{Done, Millis};
use warren_runtime::{Call, Outcome};

use crate::Combat;
use crate::agenda::{Agenda, Ask};
use crate::live::Live;

/// How long an awaited bot may do nothing before it is called again.
const RECALL_MS: Millis = 3_000;
/// How well a bot plays for someone who is away.
const STAND_IN: Level = Level::Casual;

impl Live {
    /// The bot that plays a seat now, if one does.
    pub fn bot(&self, seat: Seat) -> Option<Level> {
        self.about.players.get(seat.index())?.bot.or(self.agenda.stand_ins.contains(&seat).then_some(STAND_IN))
    }

    pub fn bots_due(&self) -> Option<Millis> {
        let awaited = self.agenda.asks.iter().any(|ask| ask.awaited && self.bot(ask.seat).is_some());
        (awaited && !self.agenda.paused).then_some(self.agenda.at + RECALL_MS)
    }
}

pub async fn nudge(combat: Arc<Combat>, _: Call, CallBotAgain { id, seat, prompt }: CallBotAgain) -> Outcome<Done> {
    let mut turn = combat.turn(&id).await;
    combat.call_bots(turn.current().await?, |ask| ask.awaited && (ask.seat, ask.id) == (seat, prompt)).await;
    Ok(Done {})
}

impl Combat {
    /// Calls the bots that have a new question. One that is part-way through a plan is left to go on with it.
    pub async fn call_new_bots(&self, live: &mut Live, before: &Agenda) {
        let ticked = live.agenda.alarm.map(|(id, _)| id) != before.alarm.map(|(id, _)| id);
        let real_time = self.catalog.get(&live.about.game).is_ok_and(|rules| rules.info().real_time);
        let reseated = before.paused || before.stand_ins != live.agenda.stand_ins;
        let is_new = |ask: Ask| before.ask(ask.seat).is_none_or(|old| old.id != ask.id || !old.awaited);
        self.call_bots(live, |ask| if ask.awaited { reseated || is_new(ask) } else { real_time && ticked }).await;
    }

    pub async fn recall_bots(&self, live: &mut Live) {
        if self.runtime.now() >= live.called_at.max(live.agenda.at) + RECALL_MS {
            self.call_bots(live, |ask| ask.awaited).await;
        }
    }

    async fn call_bots(&self, live: &mut Live, wanted: impl Fn(Ask) -> bool) {
        for ask in live.agenda.asks.iter().filter(|ask| !live.agenda.paused && wanted(**ask)) {
            let Some(level) = live.bot(ask.seat) else { continue };
            let (seat, seq) = (ask.seat, live.played.seq(ask.seat.into()));
            let seed = live.seed.derive("bot", seat.0.into()).derive("at", seq).into();
            let view = live.played.view_for_bot(seat);
            let id = live.about.id.clone();
            Box::pin(self.runtime.tell(&PlayBot { id, seat, level, prompt: ask.id, seq, seed, view })).await;
            live.called_at = self.runtime.now();
        }
    }
}
