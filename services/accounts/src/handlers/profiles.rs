//! What users say of themselves.

use std::sync::Arc;

use warren_protocol::accounts::{Details, GetProfile, ListProfiles, Profile, Profiles, SetProfile};
use warren_protocol::reasons::{AGE_RANGE, BAD_TOKEN, NO_SUCH_USER, NOT_REGISTERED, TEXT_TOO_LONG};
use warren_protocol::{Channel, Refusal, Role};
use warren_runtime::{Call, Outcome};

use super::request_key;
use crate::db::requests;
use crate::db::users::{self, Account};
use crate::{Accounts, nickname};

const MAX_AGE: u8 = 130;
const MAX_DETAIL_CHARS: usize = 60;

pub async fn get(accounts: Arc<Accounts>, call: Call, wanted: GetProfile) -> Outcome<Profile> {
    let account = match (wanted.user, wanted.name) {
        (Some(id), _) => accounts.db.read(move |conn| users::by_id(conn, &id)).await?,
        (None, Some(name)) => accounts.named(&nickname::key(&name)).await?,
        (None, None) => Some(accounts.caller(&call).await?),
    };
    Ok(as_seen_by(&call, account.ok_or(NO_SUCH_USER)?))
}

pub async fn list(accounts: Arc<Accounts>, call: Call, wanted: ListProfiles) -> Outcome<Profiles> {
    let [prefix, after] = [wanted.prefix, wanted.after].map(|name| nickname::key(&name.unwrap_or_default()));
    let page = accounts.db.read(move |conn| users::page(conn, &prefix, &after)).await?;
    Ok(Profiles { profiles: page.into_iter().map(|account| as_seen_by(&call, account)).collect() })
}

pub async fn set(accounts: Arc<Accounts>, call: Call, SetProfile { details }: SetProfile) -> Outcome<Profile> {
    let details = checked(details)?;
    let Account { user, .. } = accounts.caller(&call).await?;
    NOT_REGISTERED.unless(!user.guest)?;
    let (id, request, now) = (user.id.clone(), request_key(&call, "profile"), accounts.runtime.now());
    let account = accounts.db.transaction(move |conn| {
        // A late copy must not undo a later change.
        if users::lock(conn, &id)?.is_some() && requests::find(conn, &request, now)?.is_none() {
            users::set_details(conn, &id, &details)?;
            requests::record(conn, &request, &id, now)?;
        }
        users::by_id(conn, &id)
    });
    let account = account.await?.ok_or(BAD_TOKEN)?;
    accounts.runtime.changed(Channel::user(&user.id));
    Ok(as_seen_by(&call, account))
}

fn as_seen_by(call: &Call, Account { user, details, joined_at, .. }: Account) -> Profile {
    let own = call.actor.user().is_some_and(|caller| caller.id == user.id);
    let user = if own || call.actor.has_role(Role::Admin) { user } else { user.public() };
    Profile { user, joined_at, details: (own || details.shown).then_some(details) }
}

fn checked(Details { age, sex, city, shown }: Details) -> Result<Details, Refusal> {
    if age.is_some_and(|age| !(1..=MAX_AGE).contains(&age)) {
        return Err(AGE_RANGE.with("max", MAX_AGE));
    }
    let line = |typed: Option<String>| match typed {
        Some(typed) if typed.chars().count() > MAX_DETAIL_CHARS => Err(TEXT_TOO_LONG.with("limit", MAX_DETAIL_CHARS)),
        typed => Ok(typed.map(|typed| warren_text::one_line(&typed)).filter(|line| !line.is_empty())),
    };
    Ok(Details { age, sex: line(sex)?, city: line(city)?, shown })
}
