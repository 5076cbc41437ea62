//! Notifications from other services. Each is resent until scoring has answered.

use std::sync::Arc;

use warren_protocol::accounts::UserChanged;
use warren_protocol::combat::Ended;
use warren_protocol::{Channel, Done};
use warren_runtime::{Call, Outcome};

use crate::Scoring;
use crate::db::{counting, players};

pub async fn ended(scoring: Arc<Scoring>, _: Call, ended: Ended) -> Outcome<Done> {
    let users = ended.about.players.iter().filter_map(|player| player.user.as_ref());
    let channels: Vec<_> = users.map(Channel::user).chain(ended.about.rated.then(Channel::leaderboard)).collect();
    let now = scoring.runtime.now();
    scoring.db.transaction(move |conn| counting::count(conn, &ended, now)).await?;
    // For a repeat too: the replica that counted the match may have died before it could tell anyone.
    for channel in channels {
        scoring.runtime.changed(channel);
    }
    Ok(Done {})
}

pub async fn user_changed(scoring: Arc<Scoring>, call: Call, changed: UserChanged) -> Outcome<Done> {
    let now = scoring.runtime.now();
    scoring.db.transaction(move |conn| players::change(conn, &call, &changed, now)).await?;
    scoring.runtime.changed(Channel::leaderboard());
    Ok(Done {})
}
