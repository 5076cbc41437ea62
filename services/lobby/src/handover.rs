//! Migrating a database of release 0.1.0, in which the lobby kept who was away. Services share only messages, so this part
//! cannot be done in SQL.

use std::sync::Arc;

use diesel::QueryResult;
use warren_protocol::TableId;
use warren_protocol::combat::{Adopt, Adoption};
use warren_runtime::Outcome;
use warren_store::Conn;

use crate::db::{handovers, tables};
use crate::{Lobby, Settings};

/// Hands combat every match that is still to be handed over, a page at a time.
pub async fn hand_over(lobby: Arc<Lobby>) -> Outcome<()> {
    loop {
        let ids = lobby.db.read(handovers::page).await?;
        if ids.is_empty() {
            return Ok(());
        }
        let (page, settings) = (ids.clone(), lobby.settings.clone());
        let matches = lobby.db.read(move |conn| adoptions(conn, &page, &settings)).await?;
        lobby.runtime.call(&Adopt { matches }).await?;
        lobby.db.transaction(move |conn| handovers::remove(conn, &ids)).await?;
    }
}

fn adoptions(conn: &mut Conn, ids: &[TableId], settings: &Settings) -> QueryResult<Vec<Adoption>> {
    let mut matches = Vec::new();
    for table in tables::by_ids(conn, ids)? {
        let (rules, away) = (settings.absence_rules(&table), handovers::absences(conn, &table.id)?);
        matches.extend(table.match_id.map(|id| Adoption {
            id,
            rules,
            away,
            forfeited: Vec::from_iter(table.forfeited),
        }));
    }
    Ok(matches)
}
