//! Each user's webhook and devices.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use warren_protocol::notices::{PushKeys, Target, WebhookFormat};
use warren_protocol::{Millis, UserId};
use warren_store::{Conn, both, column};

use super::notices_targets as targets;

pub const MAX_DEVICES: usize = 10;

/// Where a target's messages go, and in what form. It is a secret, so it has no `Debug`.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Address {
    Webhook { url: String, format: WebhookFormat },
    Push { url: String, keys: PushKeys },
}

impl Address {
    pub fn url(&self) -> &str {
        let (Address::Webhook { url, .. } | Address::Push { url, .. }) = self;
        url
    }

    fn format(&self) -> Option<WebhookFormat> {
        match self {
            Address::Webhook { format, .. } => Some(*format),
            Address::Push { .. } => None,
        }
    }
}

pub struct NewTarget {
    pub id: String,
    pub address: Address,
    pub label: String,
}

/// Oldest first.
pub fn list(conn: &mut Conn, user: &UserId) -> QueryResult<Vec<Target>> {
    let theirs = targets::table.filter(targets::user_id.eq(user.as_str())).order((targets::added_at, targets::id));
    let columns = (targets::id, targets::address, targets::label, targets::added_at, targets::last_attempt);
    let shown = |(id, address, label, added_at, last): (String, String, String, Millis, Option<String>)| {
        let webhook = column::from_json::<Address>(&address)?.format();
        Ok(Target { id, webhook, label, added_at, last: last.as_deref().map(column::from_json).transpose()? })
    };
    theirs.select(columns).load(conn)?.into_iter().map(shown).collect()
}

/// Gives a locked user a target for the notices after `last_number`. It replaces their webhook, or their oldest device
/// if they have too many. One that they have already keeps its place in the inbox.
pub fn add(conn: &mut Conn, user: &UserId, new: &NewTarget, last_number: i64, now: Millis) -> QueryResult<Target> {
    let is_webhook = new.address.format().is_some();
    let mut rivals = list(conn, user)?;
    rivals.retain(|it| it.id != new.id && it.webhook.is_some() == is_webhook);
    for old in rivals.iter().rev().skip(if is_webhook { 0 } else { MAX_DEVICES - 1 }) {
        remove(conn, user, &old.id)?;
    }
    diesel::delete(targets::table.find(&new.id).filter(targets::user_id.ne(user.as_str()))).execute(conn)?;

    let address = column::json(&new.address)?;
    let given = (targets::user_id.eq(user.as_str()), targets::address.eq(&address), targets::label.eq(&new.label));
    let fresh = (
        targets::id.eq(&new.id),
        targets::added_at.eq(now),
        targets::sent_through.eq(last_number),
        targets::wants_test.eq(false),
        targets::failures.eq(0),
        targets::failing.eq(false),
    );
    both!(conn, |c| {
        let upsert = diesel::insert_into(targets::table).values((given, fresh)).on_conflict(targets::id).do_update();
        upsert.set(given).execute(c)
    })?;
    list(conn, user)?.into_iter().find(|it| it.id == new.id).ok_or(diesel::NotFound)
}

pub fn remove(conn: &mut Conn, user: &UserId, id: &str) -> QueryResult<()> {
    diesel::delete(targets::table.find(id).filter(targets::user_id.eq(user.as_str()))).execute(conn).map(drop)
}

pub fn owner(conn: &mut Conn, id: &str) -> QueryResult<Option<UserId>> {
    targets::table.find(id).select(targets::user_id).first(conn).optional()?.map(column::parse).transpose()
}
