//! Calling bots to their seats, and calling again until they have acted.

use std::sync::Arc;

use tokio::time::Instant;
use warren_engine::{Level, Seat};
use warren_protocol::combat::{CallBotAgain, PlayBot};
use warren_protocol::matches::Player;
use warren_protocol::{Done, Millis, UserId};
use warren_runtime::{Call, Outcome};

use crate::Combat;
use crate::agenda::{Agenda, OpenPrompt};
use crate::loaded_match::LoadedMatch;

/// How long an awaited bot may do nothing before it is called again.
const RECALL_MS: Millis = 3_000;
/// How well a bot plays for someone who is away.
const STAND_IN: Level = Level::Casual;

impl Agenda {
    /// The bot that plays a seat now, if one does.
    pub fn bot(&self, players: &[Player], seat: Seat) -> Option<Level> {
        players.get(seat.index())?.bot.or(self.stand_ins.contains(&seat).then_some(STAND_IN))
    }

    pub fn bots_due(&self, players: &[Player]) -> Option<Millis> {
        let awaited = self.prompts.iter().any(|open| open.awaited && self.bot(players, open.seat).is_some());
        (awaited && !self.paused).then_some(self.at + RECALL_MS)
    }
}

/// The person on whose share a match's work is done: its first, if it has any.
pub fn sponsor(players: &[Player]) -> Option<&UserId> {
    players.iter().find_map(|player| player.user.as_ref())
}

pub async fn call_again(
    combat: Arc<Combat>,
    _: Call,
    CallBotAgain { id, seat, prompt }: CallBotAgain,
) -> Outcome<Done> {
    let mut locked = combat.lock(&id).await;
    combat.call_bots(locked.current().await?, |open| open.awaited && (open.seat, open.id) == (seat, prompt)).await;
    Ok(Done {})
}

impl Combat {
    /// Calls the bots that have a new question. One that is part-way through a plan is left to go on with it.
    pub async fn call_new_bots(&self, loaded: &mut LoadedMatch, before: &Agenda) {
        let ticked = loaded.agenda.alarm.map(|(id, _)| id) != before.alarm.map(|(id, _)| id);
        let real_time = self.catalog.get(&loaded.about.game).is_ok_and(|rules| rules.info().real_time);
        let reseated = before.paused || before.stand_ins != loaded.agenda.stand_ins;
        let is_new = |open: OpenPrompt| before.prompt(open.seat).is_none_or(|old| old.id != open.id || !old.awaited);
        self.call_bots(loaded, |open| if open.awaited { reseated || is_new(open) } else { real_time && ticked }).await;
    }

    pub async fn recall_bots(&self, loaded: &mut LoadedMatch) -> Outcome<()> {
        let now = self.clock(&loaded.about.game)?.last_known().now;
        let was_just_called = loaded.called_at.is_some_and(|at| (at.elapsed().as_millis() as Millis) < RECALL_MS);
        if !was_just_called && loaded.agenda.bots_due(&loaded.about.players).is_some_and(|due| due <= now) {
            self.call_bots(loaded, |open| open.awaited).await;
        }
        Ok(())
    }

    async fn call_bots(&self, loaded: &mut LoadedMatch, wanted: impl Fn(OpenPrompt) -> bool) {
        for open in loaded.agenda.prompts.iter().filter(|open| !loaded.agenda.paused && wanted(**open)) {
            let Some(level) = loaded.agenda.bot(&loaded.about.players, open.seat) else { continue };
            let (seat, seq) = (open.seat, loaded.played.seq(open.seat.into()));
            let seed = loaded.played.seed().derive("bot", seat.0.into()).derive("at", seq).into();
            let view = loaded.aside_if_large(|| loaded.played.view_for_bot(seat));
            let (id, sponsor) = (loaded.about.id.clone(), sponsor(&loaded.about.players).cloned());
            Box::pin(self.runtime.tell(&PlayBot { id, seat, level, prompt: open.id, seq, seed, sponsor, view })).await;
            loaded.called_at = Some(Instant::now());
        }
    }
}
