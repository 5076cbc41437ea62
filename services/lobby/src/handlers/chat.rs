//! Chat in the lobby, and in each match for those who may see it.

use std::sync::Arc;

use warren_engine::text::one_line;
use warren_protocol::accounts::GetProfile;
use warren_protocol::admin::{ListMuted, Mute, Restrictions};
use warren_protocol::chat::{Chat, ListChat, Say};
use warren_protocol::reasons::{MUTED, NOTHING_SAID, TEXT_TOO_LONG, TOO_FAST};
use warren_protocol::{Channel, Done, MatchId, Millis};
use warren_runtime::{Call, Outcome, Router};

use crate::db::{chat, mutes};
use crate::{Lobby, SECOND};

const MAX_CHARS: usize = 500;
const BURST_LINES: i64 = 10;
const BURST: Millis = 10 * SECOND;

pub fn routes(router: Router<Lobby>) -> Router<Lobby> {
    router.on(say).on(list).on(mute).on(muted)
}

pub async fn say(lobby: Arc<Lobby>, call: Call, Say { room, text }: Say) -> Outcome<Done> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(TEXT_TOO_LONG.with("limit", MAX_CHARS).into());
    }
    let text = one_line(&text);
    NOTHING_SAID.unless(!text.is_empty())?;
    let room = enter(&lobby, &call, room).await?;
    let (id, user, now, channel) = (call.key(), call.user()?.clone(), lobby.runtime.now(), room.clone());
    let said = lobby.db.transaction(move |conn| {
        // The user's lines are counted, and the room's are numbered.
        conn.lock_names([format!("chat.user.{}", user.id), format!("chat.room.{}", room.as_str())])?;
        // Nobody who is muted can speak through a bot of theirs.
        for answerable in [&user.id].into_iter().chain(&user.owner) {
            if mutes::has(conn, answerable)? {
                return Ok(Err(MUTED));
            }
        }
        let allowed = chat::count_between(conn, &user.id, &id, now - BURST, now + BURST)? < BURST_LINES;
        allowed.then(|| chat::add(conn, &id, &room, &user, &text, now)).transpose().map(|said| said.ok_or(TOO_FAST))
    });
    said.await??;
    lobby.runtime.changed(channel);
    Ok(Done {})
}

pub async fn list(lobby: Arc<Lobby>, call: Call, ListChat { room }: ListChat) -> Outcome<Chat> {
    let room = enter(&lobby, &call, room).await?;
    Ok(Chat { lines: lobby.db.read(move |conn| chat::lines(conn, &room)).await? })
}

pub async fn mute(lobby: Arc<Lobby>, call: Call, Mute { user, muted }: Mute) -> Outcome<Done> {
    if muted {
        let user = lobby.runtime.call_for(&call, &GetProfile { user: Some(user), name: None }).await?.user;
        let now = lobby.runtime.now();
        lobby.db.write(move |conn| mutes::add(conn, &user, now)).await?;
    } else {
        lobby.db.write(move |conn| mutes::remove(conn, &user)).await?;
    }
    Ok(Done {})
}

pub async fn muted(lobby: Arc<Lobby>, _: Call, _: ListMuted) -> Outcome<Restrictions> {
    Ok(Restrictions { users: lobby.db.read(mutes::list).await? })
}

async fn enter(lobby: &Lobby, call: &Call, room: Option<MatchId>) -> Outcome<Channel> {
    if let Some(id) = &room {
        lobby.head(&call.actor, id).await?;
    } else {
        call.user()?;
    }
    Ok(Channel::chat(room.as_ref()))
}
