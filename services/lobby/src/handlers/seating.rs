//! Finding, joining and leaving tables.

use std::sync::Arc;

use diesel::QueryResult;
use serde::Serialize;
use warren_protocol::accounts::GetBlockedWith;
use warren_protocol::lobby::{self, GetTable, JoinTable, LeaveTable, ListTables};
use warren_protocol::reasons::{CANNOT_MEET, NO_SUCH_TABLE};
use warren_protocol::{Actor, Channel, Done, Json, Refusal, TableId, User, UserId, to_json};
use warren_runtime::{Call, Outcome};
use warren_store::Conn;

use crate::Lobby;
use crate::db::{lists, tables};
use crate::table::{Stage, Table};

pub async fn get(lobby: Arc<Lobby>, call: Call, GetTable { table }: GetTable) -> Outcome<lobby::Table> {
    Ok(lobby.table(&table).await?.shown_to(&call.actor)?)
}

pub async fn list(lobby: Arc<Lobby>, call: Call, _: ListTables) -> Outcome<Json> {
    /// Encodes as [`lobby::Tables`] does.
    #[derive(Serialize)]
    struct Tables {
        open: Json,
        mine: Vec<lobby::Table>,
    }
    fn open(conn: &mut Conn) -> QueryResult<Json> {
        let listed = tables::listed(conn)?;
        Ok(to_json(&Vec::from_iter(listed.iter().flat_map(|table| table.shown_to(&Actor::Anonymous)))))
    }
    let user = call.actor.user().map(|user| user.id.clone());
    let found = lobby.db.read(move |conn| {
        Ok((lists::version(conn, &Channel::tables())?, user.map(|user| tables::awaited_by(conn, &user)).transpose()?))
    });
    let (version, mine) = found.await?;
    let mine = mine.iter().flatten().map(|table| table.shown_to(&call.actor)).collect::<Result<_, _>>()?;
    Ok(to_json(&Tables { open: lobby.open_tables.get(&lobby.db, version, open).await?, mine }))
}

pub async fn join(lobby: Arc<Lobby>, call: Call, request: JoinTable) -> Outcome<lobby::Table> {
    let user = call.user()?;
    let blocked = lobby.blocked_with(user).await?;
    let table = lobby.edit_once(&call, &request.table, |table| {
        if table.stage == Stage::Gathering && table.host.id != user.id {
            blocked.check(table.seated().chain([&table.host]))?;
        }
        lobby.check_pick(&table.terms.game, request.pick.as_ref())?;
        table.join(user, request.seat, request.pick.clone())
    });
    Ok(lobby.launch(&call, table.await?).await?.shown_to(&call.actor)?)
}

pub async fn leave(lobby: Arc<Lobby>, call: Call, LeaveTable { table }: LeaveTable) -> Outcome<Done> {
    let user = call.user()?;
    match lobby.edit_once(&call, &table, |table| table.leave(&user.id)).await {
        Err(gone) if gone.is(NO_SUCH_TABLE) => {}
        left => {
            // A decline may be the last answer. The match that it starts is no concern of the one who declined.
            let (table, worker) = (left?, lobby.clone());
            lobby.runtime.background(async move { _ = worker.launch(&call, table).await });
        }
    }
    Ok(Done {})
}

/// Those whom a user has blocked, and those who have blocked them.
pub(super) struct Blocked(Vec<UserId>);

impl Blocked {
    pub(super) fn check<'a>(&self, others: impl IntoIterator<Item = &'a User>) -> Result<(), Refusal> {
        let is_blocked = |other: &&User| [&other.id].into_iter().chain(&other.owner).any(|id| self.0.contains(id));
        others.into_iter().find(is_blocked).map_or(Ok(()), |other| Err(CANNOT_MEET.with("name", &other.name)))
    }
}

impl Lobby {
    pub(super) async fn blocked_with(&self, user: &User) -> Outcome<Blocked> {
        Ok(Blocked(Vec::from_iter(self.runtime.call(&GetBlockedWith { user: user.id.clone() }).await?.users)))
    }

    /// Edits a table for a request, unless an earlier copy of it has. A late copy thus undoes nothing.
    pub(super) async fn edit_once(
        &self,
        call: &Call,
        id: &TableId,
        edit: impl Fn(&mut Table) -> Result<(), Refusal>,
    ) -> Outcome<Table> {
        let request = call.key();
        let edited = self.edit(id, |table| {
            if !table.has_seen(&request) {
                let before = table.clone();
                edit(table)?;
                // Only changes are noted, or anyone could push the players' requests out of the table's memory.
                if *table != before {
                    table.note(&request);
                }
            }
            Ok(())
        });
        edited.await
    }
}
