//! Requests about many matches, answered from the last row of each log.

use std::sync::Arc;

use warren_protocol::accounts::UserChanged;
use warren_protocol::combat::{CountLive, GetHeads, Head, Heads, LiveCount};
use warren_protocol::matches::{ListMatches, MatchSummary, Matches, Scope};
use warren_protocol::reasons::FORBIDDEN;
use warren_protocol::{Done, MatchId, Role};
use warren_runtime::{Call, Outcome};

use crate::agenda::Agenda;
use crate::db::matches::Filter;
use crate::{Combat, db};

pub async fn list(combat: Arc<Combat>, call: Call, request: ListMatches) -> Outcome<Matches> {
    let filter = match request.scope {
        Scope::Mine => Filter::Of(call.user()?.id.clone()),
        Scope::Imported => Filter::ImportedBy(call.user()?.id.clone()),
        Scope::Public => Filter::Public,
        Scope::All => FORBIDDEN.unless(call.actor.has_role(Role::Grader)).map(|()| Filter::All)?,
    };
    let ids = combat.db.read(move |conn| db::matches::list(conn, &filter, request.over, request.before)).await?;
    Ok(Matches { matches: combat.heads(ids).await?.into_iter().map(|head| head.summary).collect() })
}

pub async fn heads(combat: Arc<Combat>, _: Call, GetHeads { matches }: GetHeads) -> Outcome<Heads> {
    Ok(Heads { heads: combat.heads(matches).await? })
}

pub async fn count_live(combat: Arc<Combat>, _: Call, _: CountLive) -> Outcome<LiveCount> {
    Ok(LiveCount { matches: combat.db.read(db::matches::count_live).await? })
}

pub async fn rename(combat: Arc<Combat>, _: Call, UserChanged { user, name }: UserChanged) -> Outcome<Done> {
    if name.is_none() {
        combat.forget_imports_of(user.clone()).await?;
    }
    combat.db.write(move |conn| db::matches::rename(conn, &user, name.as_deref())).await?;
    Ok(Done {})
}

impl Combat {
    /// Newest match first.
    pub async fn heads(&self, ids: Vec<MatchId>) -> Outcome<Vec<Head>> {
        let (abouts, mut rows) =
            self.db.read(move |conn| Ok((db::matches::about(conn, &ids)?, db::log::heads(conn, &ids)?))).await?;
        let now = self.runtime.now();
        let mut heads = Vec::new();
        for about in abouts {
            let Some((position, agenda)) = rows.remove(about.id.as_str()) else { continue };
            let agenda: Agenda = serde_json::from_str(&agenda)?;
            let summary = MatchSummary { about, progress: agenda.progress(now) };
            heads.push(Head { position, at: agenda.at, summary, missed: agenda.missed });
        }
        Ok(heads)
    }
}
