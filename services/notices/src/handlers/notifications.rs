//! Notifications from other services. Each is resent until this one has answered.

use std::sync::Arc;

use warren_protocol::accounts::UserChanged;
use warren_protocol::notices::Post;
use warren_protocol::{Channel, Done};
use warren_runtime::{Call, Outcome};

use crate::db::{inbox, users};
use crate::{KEPT_FOR, Notices};

pub async fn post(notices: Arc<Notices>, _: Call, Post { mut items }: Post) -> Outcome<Done> {
    let (now, delay) = (notices.runtime.now(), notices.delay());
    // Their keys are swept, so they could not be told from repeats.
    items.retain(|posting| posting.at >= now - KEPT_FOR);
    // For a repeat too: the replica that stored it may have died before it could tell anyone.
    for user in notices.db.transaction(move |conn| inbox::post(conn, items, now, now + delay)).await? {
        notices.runtime.changed(Channel::notices(&user));
    }
    Ok(Done {})
}

pub async fn user_changed(notices: Arc<Notices>, _: Call, change: UserChanged) -> Outcome<Done> {
    let (now, channel) = (notices.runtime.now(), Channel::notices(&change.user));
    notices.db.transaction(move |conn| users::follow(conn, &change, now)).await?;
    notices.runtime.changed(channel);
    Ok(Done {})
}
