//! Notifications from other services. Each is resent until the lobby has answered.

use std::sync::Arc;

use warren_protocol::accounts::UserChanged;
use warren_protocol::combat::Ended;
use warren_protocol::{Channel, Done};
use warren_runtime::{Call, Outcome};

use super::chat::user_lock;
use crate::Lobby;
use crate::db::chat::{self, complaints, users};
use crate::db::{mutes, searches, tables, tournaments};

pub async fn ended(lobby: Arc<Lobby>, _: Call, ended: Ended) -> Outcome<Done> {
    let id = ended.about.id.clone();
    if let Some(table) = lobby.db.read(move |conn| tables::by_match(conn, &id)).await? {
        lobby.finish(&table, &ended).await?;
    }
    // The players can now read what the spectators said.
    lobby.runtime.changed(Channel::chat(Some(&ended.about.id)));
    Ok(Done {})
}

pub async fn user_changed(lobby: Arc<Lobby>, call: Call, mut change: UserChanged) -> Outcome<Done> {
    let user = change.user.clone();
    // The mute goes with the account, so what it hid is first hidden for good.
    if change.name.is_none() && lobby.db.read(move |conn| mutes::has(conn, &user)).await? {
        follow(&lobby, &UserChanged { banned: true, ..change.clone() }).await?;
    }
    let told = change.clone();
    let recorded = lobby.db.transaction(move |conn| {
        let (user, name) = (&told.user, told.name.as_deref());
        conn.lock_names([user_lock(user)])?;
        let rooms = chat::rooms_of(conn, user)?;
        if name.is_none() {
            chat::delete_if_silenced(conn, user)?;
        }
        if !users::record(conn, &call, &told)? {
            return Ok(None);
        }
        mutes::rename(conn, user, name)?;
        searches::rename(conn, user, name.filter(|_| !told.banned), told.guest)?;
        complaints::rename(conn, user, name)?;
        chat::rename(conn, user, name).map(|()| Some(rooms))
    });
    let Some(rooms) = recorded.await? else { return Ok(Done {}) };
    rooms.into_iter().for_each(|room| lobby.runtime.changed(room));
    loop {
        follow(&lobby, &change).await?;
        // Tables are edited one by one, so another replica may have been ahead of this one with a newer name.
        let user = change.user.clone();
        match lobby.db.read(move |conn| users::get(conn, &user)).await? {
            Some(newest) if change.name.is_some() && newest.name != change.name => change = newest,
            _ => return Ok(Done {}),
        }
    }
}

/// Brings a user's tables and tournaments up to date.
async fn follow(lobby: &Lobby, UserChanged { user, name, guest, banned, .. }: &UserChanged) -> Outcome<()> {
    let id = user.clone();
    let mentions = lobby.db.read(move |conn| Ok((tables::mentioning(conn, &id)?, tournaments::mentioning(conn, &id)?)));
    let (tables, tournaments) = mentions.await?;
    for table in tables {
        let edited = lobby.edit(&table, |table| {
            match name {
                // Once there is a match, it is combat that gives up a banned player's seat.
                Some(name) if !banned || table.match_id.is_some() => table.rename(user, name, *guest),
                _ => table.forget(user),
            }
            Ok(())
        });
        edited.await?;
    }
    for tournament in tournaments {
        let edited = lobby.edit_tournament(&tournament, |tournament| {
            match name {
                Some(name) => tournament.rename(user, name, *guest),
                None => tournament.forget(user),
            }
            if *banned {
                tournament.ban(user);
            }
            Ok(())
        });
        edited.await?;
    }
    Ok(())
}
