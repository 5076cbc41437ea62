//! Choosing what is delivered, when and where.

use std::sync::Arc;

use diesel::QueryResult;
use ring::digest::{SHA256, digest};
use url::Url;
use warren_protocol::notices::{
    Delivery, GetDelivery, Prefer, RemoveTarget, SendTest, SetWebhook, SubscribePush, Target, UnsubscribePush,
};
use warren_protocol::reasons::{
    LOGIN_NEEDED, NO_TARGETS, PRIVATE_ADDRESS, PUSH_SUBSCRIPTION, TEST_TOO_SOON, TOO_LARGE, WEBHOOK_URL,
};
use warren_protocol::{Channel, Done, Millis, Reason, Refusal, UserId};
use warren_runtime::{Call, Outcome};
use warren_store::Conn;

use crate::db::queue;
use crate::db::targets::{self, Address, NewTarget};
use crate::db::users::{self, UserRow};
use crate::delivery::push::{self, Vapid};
use crate::delivery::webhook;
use crate::{Notices, quiet};

const MAX_URL_BYTES: usize = 2048;
const MAX_LABEL_CHARS: usize = 60;
/// A user may send a few tests at once, and then one in each period.
const TEST_BURST: Millis = 3;
const TEST_PERIOD: Millis = 60_000;

pub async fn get(notices: Arc<Notices>, call: Call, _: GetDelivery) -> Outcome<Delivery> {
    let user = call.user()?.id.clone();
    let push_key = Vapid::load(&notices.db).await?.public_key();
    let reading = notices.db.read(move |conn| {
        let preferences = users::find(conn, &user)?.map(|row| row.preferences()).transpose()?.unwrap_or_default();
        Ok(Delivery { preferences, targets: targets::list(conn, &user)?, push_key })
    });
    Ok(reading.await?)
}

pub async fn prefer(notices: Arc<Notices>, call: Call, Prefer { preferences }: Prefer) -> Outcome<Done> {
    preferences.quiet.iter().try_for_each(quiet::check)?;
    let now = notices.runtime.now();
    change(&notices, &call, move |conn, user, row| {
        if row.preferences()?.quiet != preferences.quiet {
            queue::hurry(conn, user, now)?;
        }
        users::set_preferences(conn, user, &preferences).map(|()| Done {})
    })
    .await
}

pub async fn set_webhook(notices: Arc<Notices>, call: Call, SetWebhook { url, format }: SetWebhook) -> Outcome<Target> {
    let url = checked_url(&notices, &url, WEBHOOK_URL)?;
    let format = format.unwrap_or_else(|| webhook::format_of(&url));
    // Several users may share a club's channel.
    let id = id_of(&format!("{} {url}", call.user()?.id));
    let label = url.host_str().unwrap_or_default().to_owned();
    add(&notices, &call, NewTarget { id, address: Address::Webhook { url: url.into(), format }, label }).await
}

pub async fn subscribe(notices: Arc<Notices>, call: Call, subscription: SubscribePush) -> Outcome<Target> {
    let SubscribePush { endpoint, keys, label } = subscription;
    let url = checked_url(&notices, &endpoint, PUSH_SUBSCRIPTION)?;
    PUSH_SUBSCRIPTION.unless(push::encrypt(&keys, b"").is_ok())?;
    let label = Some(label.trim()).filter(|label| !label.is_empty()).or(url.host_str()).unwrap_or_default();
    let label = label.chars().filter(|c| !c.is_control()).take(MAX_LABEL_CHARS).collect();
    let address = Address::Push { url: url.into(), keys };
    add(&notices, &call, NewTarget { id: id_of(&endpoint), address, label }).await
}

pub async fn unsubscribe(notices: Arc<Notices>, _: Call, ended: UnsubscribePush) -> Outcome<Done> {
    let id = id_of(&ended.endpoint);
    let wanted = id.clone();
    if let Some(user) = notices.db.read(move |conn| targets::owner(conn, &wanted)).await? {
        let channel = Channel::notices(&user);
        notices.db.write(move |conn| targets::remove(conn, &user, &id)).await?;
        notices.runtime.changed(channel);
    }
    Ok(Done {})
}

pub async fn remove(notices: Arc<Notices>, call: Call, RemoveTarget { target }: RemoveTarget) -> Outcome<Done> {
    // No other text is an id, and PostgreSQL would fail on some.
    if !target.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Ok(Done {});
    }
    change(&notices, &call, move |conn, user, _| targets::remove(conn, user, &target).map(|()| Done {})).await
}

pub async fn test(notices: Arc<Notices>, call: Call, _: SendTest) -> Outcome<Done> {
    let (request, now) = (call.key(), notices.runtime.now());
    let asking = change(&notices, &call, move |conn, user, row| {
        if row.last_test.as_ref() == Some(&request) {
            return Ok(Ok(()));
        }
        let rested_at = row.tests_rested_at.max(now) + TEST_PERIOD;
        if let wait @ 1.. = rested_at - now - TEST_BURST * TEST_PERIOD {
            return Ok(Err(TEST_TOO_SOON.with("seconds", (wait + 999) / 1000)));
        }
        if queue::ask_for_test(conn, user)? == 0 {
            return Ok(Err(NO_TARGETS.into()));
        }
        users::note_test(conn, user, &request, rested_at)?;
        queue::hurry(conn, user, now).map(Ok)
    });
    asking.await??;
    notices.due.fire();
    Ok(Done {})
}

async fn add(notices: &Notices, call: &Call, new: NewTarget) -> Outcome<Target> {
    let now = notices.runtime.now();
    change(notices, call, move |conn, user, row| targets::add(conn, user, &new, row.last_number, now)).await
}

/// Does some work with the caller locked, and tells their clients.
async fn change<T: Send + 'static>(
    notices: &Notices,
    call: &Call,
    work: impl FnOnce(&mut Conn, &UserId, UserRow) -> QueryResult<T> + Send + 'static,
) -> Outcome<T> {
    let user = call.user()?.id.clone();
    let channel = Channel::notices(&user);
    let working = move |conn: &mut Conn| users::lock(conn, &user)?.map(|row| work(conn, &user, row)).transpose();
    let done = notices.db.transaction(working).await?.ok_or(LOGIN_NEEDED)?;
    notices.runtime.changed(channel);
    Ok(done)
}

/// Refuses what is plainly wrong at once. Where a name leads is checked at each delivery, since that can change.
fn checked_url(notices: &Notices, text: &str, malformed: Reason) -> Result<Url, Refusal> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https")).ok_or(malformed)?;
    if url.as_str().len().max(text.len()) > MAX_URL_BYTES {
        return Err(TOO_LARGE.with("limit", "2 KiB"));
    }
    PRIVATE_ADDRESS.unless(notices.settings.allowed_networks.may_permit(&url))?;
    Ok(url)
}

fn id_of(address: &str) -> String {
    hex::encode(&digest(&SHA256, address.as_bytes()).as_ref()[..16])
}
