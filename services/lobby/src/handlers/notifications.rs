//! Notifications from other services. Each is resent until the lobby has answered.

use std::sync::Arc;

use warren_protocol::Done;
use warren_protocol::accounts::UserChanged;
use warren_protocol::combat::Ended;
use warren_runtime::{Call, Outcome};

use crate::Lobby;
use crate::db::{chat, mutes, searches, tables, tournaments};

pub async fn ended(lobby: Arc<Lobby>, _: Call, ended: Ended) -> Outcome<Done> {
    let id = ended.about.id.clone();
    if let Some(table) = lobby.db.read(move |conn| tables::by_match(conn, &id)).await? {
        lobby.finish(&table, &ended).await?;
    }
    Ok(Done {})
}

pub async fn user_changed(
    lobby: Arc<Lobby>,
    _: Call,
    UserChanged { user, name, guest, .. }: UserChanged,
) -> Outcome<Done> {
    let (id, new_name) = (user.clone(), name.clone());
    let touched = lobby.db.transaction(move |conn| {
        mutes::rename(conn, &id, new_name.as_deref())?;
        searches::rename(conn, &id, new_name.as_deref())?;
        let rooms = chat::rename(conn, &id, new_name.as_deref())?;
        Ok((rooms, tables::mentioning(conn, &id)?, tournaments::mentioning(conn, &id)?))
    });
    let (rooms, tables, tournaments) = touched.await?;
    for room in rooms {
        lobby.runtime.changed(room);
    }
    for table in tables {
        let edited = lobby.edit(&table, |table| {
            match &name {
                Some(name) => table.rename(&user, name, guest),
                None => table.forget(&user),
            }
            Ok(())
        });
        edited.await?;
    }
    for tournament in tournaments {
        let edited = lobby.edit_tournament(&tournament, |tournament| {
            match &name {
                Some(name) => tournament.rename(&user, name, guest),
                None => tournament.forget(&user),
            }
            Ok(())
        });
        edited.await?;
    }
    Ok(Done {})
}
