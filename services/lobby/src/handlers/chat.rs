//! Chat in the lobby, and in each match and tournament for those who may see it.

mod moderation;

use std::sync::Arc;

use warren_engine::refusal::MALFORMED;
use warren_engine::text::one_line;
use warren_protocol::accounts::ListBlocks;
use warren_protocol::chat::{Chat, ListChat, Say};
use warren_protocol::reasons::{MUTED, NOTHING_SAID, TEXT_TOO_LONG, TOO_FAST};
use warren_protocol::{Channel, Done, MatchId, Millis, Route, TournamentId, UserId};
use warren_runtime::{Call, Outcome, Router};

use crate::db::chat::{self, Room, Side};
use crate::db::mutes;
use crate::{Lobby, SECOND};

const MAX_CHARS: usize = 500;
const BURST_LINES: i64 = 10;
const BURST: Millis = 10 * SECOND;

pub fn routes(router: Router<Lobby>) -> Router<Lobby> {
    moderation::routes(router).on(say).on(list)
}

/// The name to lock while a user's lines are counted or renamed.
pub fn user_lock(user: &UserId) -> String {
    format!("chat.user.{user}")
}

pub async fn say(lobby: Arc<Lobby>, call: Call, Say { room, tournament, text }: Say) -> Outcome<Done> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(TEXT_TOO_LONG.with("limit", MAX_CHARS).into());
    }
    let text = one_line(&text);
    NOTHING_SAID.unless(!text.is_empty())?;
    let room = enter(&lobby, &call, room, tournament).await?;
    let (id, user, now, channel) = (call.key(), call.user()?.clone(), lobby.runtime.now(), room.channel.clone());
    let said = lobby.db.transaction(move |conn| {
        // The user's lines are counted, and the room's are numbered.
        conn.lock_names([user_lock(&user.id), format!("chat.room.{}", room.channel)])?;
        // Nobody who is muted can speak through a bot of theirs.
        if !mutes::among(conn, &[user.id.as_str(), user.answerable().as_str()])?.is_empty() {
            return Ok(Err(MUTED));
        }
        let allowed = chat::count_between(conn, &user.id, &id, now - BURST, now + BURST)? < BURST_LINES;
        allowed.then(|| chat::add(conn, &id, &room, &user, &text, now)).transpose().map(|said| said.ok_or(TOO_FAST))
    });
    said.await??;
    lobby.runtime.changed(channel);
    Ok(Done {})
}

pub async fn list(lobby: Arc<Lobby>, call: Call, ListChat { room, tournament }: ListChat) -> Outcome<Chat> {
    let room = enter(&lobby, &call, room, tournament).await?;
    let reader = call.actor.user().map(|user| user.id.clone());
    let blocked = blocked_by(&lobby, &call).await?;
    Ok(Chat { lines: lobby.db.read(move |conn| chat::lines(conn, &room, reader.as_ref(), &blocked)).await? })
}

/// While accounts is down, chat goes without blocks, so that it holds up nobody who is playing on.
async fn blocked_by(lobby: &Lobby, call: &Call) -> Outcome<Vec<UserId>> {
    if call.actor.user().is_none() || lobby.runtime.backlog(&Route::Accounts).consumers == 0 {
        return Ok(Vec::new());
    }
    Ok(lobby.runtime.call_for(call, &ListBlocks {}).await?.users.into_iter().map(|user| user.id).collect())
}

async fn enter(lobby: &Lobby, call: &Call, id: Option<MatchId>, tournament: Option<TournamentId>) -> Outcome<Room> {
    match (id, tournament) {
        (Some(_), Some(_)) => Err(MALFORMED.with("cause", "give `match` or `tournament`, but not both").into()),
        (Some(id), None) => {
            let summary = lobby.head(&call.actor, &id).await?.summary;
            let side = match summary.progress.result {
                Some(_) => Side::Neither,
                None if summary.about.seats_of(&call.actor).is_empty() => Side::Spectator,
                None => Side::Player,
            };
            Ok(Room { channel: Channel::chat(Some(&id)), side })
        }
        (None, Some(id)) => {
            lobby.tournament(&id).await?.require_standing()?;
            Ok(Room { channel: Channel::tournament(&id), side: Side::Neither })
        }
        (None, None) => Ok(call.user().map(|_| Room { channel: Channel::chat(None), side: Side::Neither })?),
    }
}
