//! A bot is sent its seat's view, plans, and then acts through combat like any client.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use warren_engine::{Dice, Seat, Seed};
use warren_protocol::combat::{CallBotAgain, PlayBot};
use warren_protocol::matches::Act;
use warren_protocol::{Actor, Done, MatchId};
use warren_runtime::{Call, Failure, Outcome, Share, blocking};

use crate::Bots;

/// The most seats being played at once. Calls beyond it are dropped, and combat makes them again.
const MAX_SEATS: usize = 10_000;
/// A long plan is hurried so as to take no more than this many pauses.
const MAX_PAUSES: u32 = 24;

/// Each seat that is being played: the position that it was called about, and how to drop its plan.
pub type Seats = HashMap<(MatchId, Seat), (u64, CancellationToken)>;

pub async fn called(bots: Arc<Bots>, _: Call, request: PlayBot) -> Outcome<Done> {
    if let Some(overtaken) = bots.accept_call(&request) {
        bots.runtime.clone().background(async move {
            let key = (request.id.clone(), request.seat);
            let played = bots.play(request, &overtaken).await;
            bots.release(&key, &overtaken);
            match played {
                Ok(Some(again)) => bots.runtime.tell(&again).await,
                Ok(None) => {}
                Err(failure) => tracing::debug!(id = %key.0, ?failure, "a bot's plan was cut short"),
            }
        });
    }
    Ok(Done {})
}

impl Bots {
    /// Takes a call unless the seat is being played from that position or a later one. Its plan replaces the one under
    /// way, and the token tells when it is replaced in turn.
    fn accept_call(&self, request: &PlayBot) -> Option<CancellationToken> {
        let (key, mut playing) = ((request.id.clone(), request.seat), self.playing.lock());
        if playing.get(&key).map_or(playing.len() >= MAX_SEATS, |(seq, _)| request.seq <= *seq) {
            return None;
        }
        let overtaken = CancellationToken::new();
        playing.insert(key, (request.seq, overtaken.clone())).inspect(|(_, earlier)| earlier.cancel());
        Some(overtaken)
    }

    fn release(&self, key: &(MatchId, Seat), overtaken: &CancellationToken) {
        let mut playing = self.playing.lock();
        if !overtaken.is_cancelled() {
            playing.remove(key);
        }
    }

    /// Returns the request to be called again, if the prompt may still stand.
    async fn play(&self, request: PlayBot, overtaken: &CancellationToken) -> Outcome<Option<CallBotAgain>> {
        let PlayBot { id, seat, level, prompt, seq, seed, sponsor, view } = request;
        let (rules, seed) = (self.catalog.get(id.game())?, Seed::try_from(seed).map_err(Failure::bug)?);
        let turn = self.thinking.enter_with(Share::for_user(sponsor.as_ref()), view.get().len());
        let Some(permit) = overtaken.run_until_cancelled(turn).await.transpose()? else { return Ok(None) };
        let plan = blocking(move || rules.plan(level, &view, seat, &mut Dice::new(seed, 0))).await?;
        drop(permit);

        let real_time = rules.info().real_time;
        let pace = if real_time { Duration::ZERO } else { self.pace * MAX_PAUSES / MAX_PAUSES.max(plan.len() as u32) };
        let planned = !plan.is_empty();
        for (index, action) in (0..PlayBot::MAX_PLAN).zip(plan) {
            if !pace.is_zero() {
                tokio::time::sleep(pace).await;
            }
            if overtaken.is_cancelled() {
                return Ok(None);
            }
            let (sender, number) = (format!("bot.{}", seat.0), seq * PlayBot::MAX_PLAN + index);
            let call = Call { sender, id: number, ..self.runtime.own_call(Actor::Service) };
            self.runtime
                .call_for(&call, &Act { id: id.clone(), seat: Some(seat), prompt: Some(prompt), action })
                .await?;
        }
        Ok((planned && !real_time).then_some(CallBotAgain { id, seat, prompt }))
    }
}
