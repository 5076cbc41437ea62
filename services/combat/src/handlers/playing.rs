//! Requests that add to a log.

use std::sync::Arc;

use warren_engine::refusal::{MATCH_OVER, NO_CHANGE, STALE_PROMPT};
use warren_engine::{Command, Notice, Refusal, Seat};
use warren_protocol::combat::{GiveOrder, Order, PlayBot};
use warren_protocol::matches::{Accepted, Act, Close, Pause, Resign, SetClocks, Stir};
use warren_protocol::reasons::{
    CLOCK_RANGE, DAMAGED_MATCH, NEWER_RULES, NO_SUCH_MATCH, NOT_YOUR_SEAT, STRICT_MATCH, UNAVAILABLE,
};
use warren_protocol::{Actor, Done, MatchId};
use warren_runtime::{Call, Failure, Outcome};

use crate::live::{Live, Proposal};
use crate::turn::Turn;
use crate::{Combat, db};

pub async fn act(combat: Arc<Combat>, call: Call, Act { id, seat, prompt, action }: Act) -> Outcome<Accepted> {
    let mut turn = combat.turn(&id).await;
    let accepted = turn
        .submit(|live| {
            let seat = seat_of(live, &call.actor, seat)?;
            // A plan made in a history that is lost would use up the command ids of the bot's plans to come.
            STALE_PROMPT
                .unless(call.actor != Actor::Service || call.id / PlayBot::MAX_PLAN <= live.played.seq(seat.into()))?;
            Ok(Proposal { command: Command::Act { seat, prompt, action: action.clone() }, from: Some((&call, seat)) })
        })
        .await?;
    // The move stands whatever becomes of this.
    let _retried_by_the_next = give_seats_back(&mut turn, &call.actor).await;
    Ok(accepted)
}

/// A damaged match is closed instead, since nobody can say how it stood.
pub async fn resign(combat: Arc<Combat>, call: Call, Resign { id, seat }: Resign) -> Outcome<Accepted> {
    let propose = |live: &Live| {
        let seat = seat_of(live, &call.actor, seat)?;
        Ok(Proposal { command: Command::Leave { seat }, from: Some((&call, seat)) })
    };
    let resigned = combat.turn(&id).await.submit(propose).await;
    if !resigned.as_ref().is_err_and(|failure| failure.is(DAMAGED_MATCH)) {
        return resigned;
    }
    let key = id.clone();
    let about = combat.db.read(move |conn| db::matches::about(conn, &[key])).await?.pop().ok_or(NO_SUCH_MATCH)?;
    about.admit(&call.actor)?;
    let own = about.seats_of(&call.actor).into_iter().find(|&own| seat.is_none_or(|named| named == own));
    let seat = own.ok_or(NOT_YOUR_SEAT)?;
    combat.salvage(&id).await?;
    Ok(Accepted { seq: combat.turn(&id).await.current().await?.played.seq(seat.into()) })
}

/// The number itself tells a repeat, so this takes no place in the order of its sender's moves.
pub async fn stir(combat: Arc<Combat>, call: Call, Stir { id, seat, number }: Stir) -> Outcome<Done> {
    let propose =
        |live: &Live| Ok(Command::Stir { seat: seat_of(live, &call.actor, seat)?, number: number.clone() }.into());
    match combat.turn(&id).await.submit(propose).await {
        Err(failure) if !failure.is(NO_CHANGE) => Err(failure),
        _ => Ok(Done {}),
    }
}

pub async fn pause(combat: Arc<Combat>, call: Call, Pause { id, paused }: Pause) -> Outcome<Accepted> {
    ease(&combat, &call, &id, if paused { Notice::Paused } else { Notice::Resumed }).await
}

pub async fn set_clocks(combat: Arc<Combat>, call: Call, SetClocks { id, percent }: SetClocks) -> Outcome<Accepted> {
    CLOCK_RANGE.unless(matches!(percent, 0 | 100..=1000))?;
    ease(&combat, &call, &id, Notice::Clocks { percent }).await
}

pub async fn close(combat: Arc<Combat>, call: Call, Close { id }: Close) -> Outcome<Done> {
    give_order(combat, call, GiveOrder { id, order: Order::Notice(Notice::Closed) }).await
}

pub async fn give_order(combat: Arc<Combat>, _: Call, GiveOrder { id, order }: GiveOrder) -> Outcome<Done> {
    if matches!(order, Order::Notice(Notice::Closed)) && combat.salvage(&id).await? {
        return Ok(Done {});
    }
    let command = match order {
        Order::Forfeit(seat) => Command::Leave { seat },
        Order::Notice(notice) => Command::Notice(notice),
    };
    match combat.turn(&id).await.submit(|_| Ok(command.clone().into())).await {
        Ok(_) => Ok(Done {}),
        Err(failure) if [NO_SUCH_MATCH, UNAVAILABLE, NEWER_RULES].into_iter().any(|it| failure.is(it)) => Err(failure),
        Err(failure) if failure.is(NO_CHANGE) || failure.is(MATCH_OVER) => Ok(Done {}),
        // Each game has its own words for a seat that is already out.
        Err(Failure::Refused(_)) if matches!(order, Order::Forfeit(_)) => Ok(Done {}),
        Err(failure) => Err(failure),
    }
}

/// Sends away the stand-ins of someone who has shown up.
pub async fn give_seats_back(turn: &mut Turn<'_>, actor: &Actor) -> Outcome<()> {
    let minded = turn
        .cached()
        .filter(|live| !live.agenda.stand_ins.is_empty() && !live.is_over() && !live.damaged)
        .map(|live| {
            live.about
                .seats_of(actor)
                .into_iter()
                .filter(|seat| live.agenda.stand_ins.contains(seat))
                .collect::<Vec<_>>()
        });
    for seat in minded.unwrap_or_default() {
        match Box::pin(turn.submit(|_| Ok(Command::Notice(Notice::Returned { seat }).into()))).await {
            Err(failure) if !failure.is(NO_CHANGE) && !failure.is(MATCH_OVER) => return Err(failure),
            _ => {}
        }
    }
    Ok(())
}

/// A player of a friendly match makes it easier on everyone.
async fn ease(combat: &Arc<Combat>, call: &Call, id: &MatchId, notice: Notice) -> Outcome<Accepted> {
    let propose = |live: &Live| {
        let seat = seat_of(live, &call.actor, None)?;
        STRICT_MATCH.unless(!live.about.strict)?;
        Ok(Proposal { command: Command::Notice(notice), from: Some((call, seat)) })
    };
    combat.turn(id).await.submit(propose).await
}

/// The seat that an actor acts for. The bots service may act only where a bot plays.
fn seat_of(live: &Live, actor: &Actor, named: Option<Seat>) -> Result<Seat, Refusal> {
    live.about.admit(actor)?;
    let own = live.about.seats_of(actor);
    let seat = match named {
        Some(seat) if *actor == Actor::Service => live.bot(seat).map(|_| seat),
        Some(seat) => own.contains(&seat).then_some(seat),
        None => own.iter().copied().min_by_key(|&seat| !live.agenda.ask(seat).is_some_and(|ask| ask.awaited)),
    };
    seat.ok_or_else(|| NOT_YOUR_SEAT.into())
}
