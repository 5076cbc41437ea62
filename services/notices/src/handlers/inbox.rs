//! Reading one's inbox.

use std::sync::Arc;

use warren_protocol::notices::{self, ListNotices, Mark};
use warren_protocol::reasons::TOO_MANY;
use warren_protocol::{Channel, Done};
use warren_runtime::{Call, Outcome};

use crate::Notices;
use crate::db::inbox::{self, MAX_NOTICES};
use crate::db::users;

pub async fn list(service: Arc<Notices>, call: Call, _: ListNotices) -> Outcome<notices::Notices> {
    let user = call.user()?.id.clone();
    let all = service.db.read(move |conn| inbox::list(conn, &user, 0)).await?;
    Ok(notices::Notices { notices: all.into_iter().rev().map(|it| it.notice).collect() })
}

pub async fn mark(service: Arc<Notices>, call: Call, Mark { numbers, state }: Mark) -> Outcome<Done> {
    if numbers.len() > MAX_NOTICES {
        return Err(TOO_MANY.with("limit", MAX_NOTICES).into());
    }
    let user = call.user()?.id.clone();
    let channel = Channel::notices(&user);
    let marking = service.db.transaction(move |conn| {
        users::lock(conn, &user)?;
        inbox::mark(conn, &user, &numbers, state)
    });
    marking.await?;
    service.runtime.changed(channel);
    Ok(Done {})
}
