//! Complaints, and what admins do about what is said.

use std::sync::Arc;

use warren_protocol::accounts::GetProfile;
use warren_protocol::admin::{
    Complaints, DismissComplaint, FindMuted, ListComplaints, ListMuted, Mute, Muted, RemoveLine, ReplaceName,
    Restrictions,
};
use warren_protocol::chat::{ComplainOfLine, ComplainOfName};
use warren_protocol::reasons::{NO_SUCH_LINE, NOT_FOR_BOTS, NOT_YOURSELF, TOO_MANY_COMPLAINTS};
use warren_protocol::{Done, UserId};
use warren_runtime::{Call, Outcome, Router};

use crate::Lobby;
use crate::db::chat::complaints::{self, Subject};
use crate::db::chat::{self, Line};
use crate::db::mutes;

pub fn routes(router: Router<Lobby>) -> Router<Lobby> {
    router.on(mute).on(muted).on(find_muted).on(remove).on(complain_of_line).on(complain_of_name).on(list).on(dismiss)
}

async fn mute(lobby: Arc<Lobby>, call: Call, Mute { user: id, muted }: Mute) -> Outcome<Done> {
    let theirs = id.clone();
    if muted {
        let user = lobby.runtime.call_for(&call, &GetProfile { user: Some(id.clone()), name: None }).await?.user;
        let (now, guest) = (lobby.runtime.now(), user.guest);
        lobby.db.write(move |conn| mutes::add(conn, &user, now)).await?;
        // A guest's display name is something that they wrote.
        if guest {
            lobby.runtime.call_for(&call, &ReplaceName { user: id }).await?;
        }
    } else {
        lobby.db.write(move |conn| mutes::remove(conn, &id)).await?;
    }
    let rooms = lobby.db.read(move |conn| chat::rooms_of(conn, &theirs)).await?;
    rooms.into_iter().for_each(|room| lobby.runtime.changed(room));
    Ok(Done {})
}

async fn muted(lobby: Arc<Lobby>, _: Call, _: ListMuted) -> Outcome<Restrictions> {
    Ok(Restrictions { users: lobby.db.read(mutes::list).await? })
}

async fn find_muted(lobby: Arc<Lobby>, _: Call, FindMuted { users }: FindMuted) -> Outcome<Muted> {
    let found = lobby.db.read(move |conn| mutes::among(conn, &users.iter().map(UserId::as_str).collect::<Vec<_>>()));
    Ok(Muted { users: found.await? })
}

/// Removing what is gone counts as done.
async fn remove(lobby: Arc<Lobby>, _: Call, RemoveLine { line }: RemoveLine) -> Outcome<Done> {
    NO_SUCH_LINE.unless(is_id(&line))?;
    if let Some(room) = lobby.db.write(move |conn| chat::remove(conn, &line)).await? {
        lobby.runtime.changed(room);
    }
    Ok(Done {})
}

/// A line's id cannot be guessed, so whoever has it has been shown the line.
async fn complain_of_line(lobby: Arc<Lobby>, call: Call, ComplainOfLine { line }: ComplainOfLine) -> Outcome<Done> {
    NO_SUCH_LINE.unless(is_id(&line))?;
    let line = lobby.db.read(move |conn| chat::line(conn, &line)).await?;
    let Some(Line { id, user_id: Some(user_id), name: Some(name), said, owner, .. }) = line else {
        return Err(NO_SUCH_LINE.into());
    };
    complain(&lobby, &call, Subject { topic: id, user_id, name, owner, said: Some(said) }).await
}

async fn complain_of_name(lobby: Arc<Lobby>, call: Call, ComplainOfName { user }: ComplainOfName) -> Outcome<Done> {
    let user = lobby.runtime.call_for(&call, &GetProfile { user: Some(user), name: None }).await?.user;
    let topic = format!("{} {}", user.id, user.name);
    let (user_id, owner) = (user.id.to_string(), user.owner.map(|owner| owner.to_string()));
    complain(&lobby, &call, Subject { topic, user_id, name: user.name, owner, said: None }).await
}

async fn complain(lobby: &Lobby, call: &Call, subject: Subject) -> Outcome<Done> {
    let (author, now) = (call.user()?.clone(), lobby.runtime.now());
    NOT_FOR_BOTS.unless(!author.is_bot())?;
    NOT_YOURSELF.unless(subject.owner.as_ref().unwrap_or(&subject.user_id) != author.id.as_str())?;
    TOO_MANY_COMPLAINTS
        .unless(lobby.db.transaction(move |conn| complaints::add(conn, &author, subject, now)).await?)?;
    Ok(Done {})
}

async fn list(lobby: Arc<Lobby>, _: Call, _: ListComplaints) -> Outcome<Complaints> {
    Ok(Complaints { complaints: lobby.db.read(complaints::oldest).await? })
}

async fn dismiss(lobby: Arc<Lobby>, _: Call, DismissComplaint { complaint }: DismissComplaint) -> Outcome<Done> {
    if is_id(&complaint) {
        lobby.db.write(move |conn| complaints::dismiss(conn, &complaint)).await?;
    }
    Ok(Done {})
}

/// PostgreSQL would fail on a NUL, which no id has.
fn is_id(text: &str) -> bool {
    !text.contains('\0')
}
