//! One function for each request.

mod admin;
mod bots;
mod logins;
mod membership;
mod profiles;

use std::sync::Arc;

use warren_protocol::reasons::BAD_TOKEN;
use warren_runtime::{Call, Outcome, Router};

use crate::Accounts;
use crate::db::users::{self, Account};

pub fn router(accounts: Arc<Accounts>) -> Router<Accounts> {
    Router::new(accounts)
        .on(membership::policy)
        .on(membership::guest)
        .on(membership::register)
        .on(membership::delete)
        .on(membership::count)
        .on(logins::log_in)
        .on(logins::log_out)
        .on(logins::change_password)
        .on(logins::verify)
        .on(profiles::get)
        .on(profiles::set)
        .on(profiles::list)
        .on(bots::create)
        .on(bots::list)
        .on(bots::renew)
        .on(bots::revoke)
        .on(bots::delete)
        .on(admin::ban)
        .on(admin::banned)
        .on(admin::set_registration)
}

impl Accounts {
    /// The caller as stored, which may be newer than what their gateway knows.
    async fn caller(&self, call: &Call) -> Outcome<Account> {
        let id = call.user()?.id.clone();
        Ok(self.db.read(move |conn| users::by_id(conn, &id)).await?.ok_or(BAD_TOKEN)?)
    }

    async fn named(&self, name_key: &str) -> Outcome<Option<Account>> {
        let name_key = name_key.to_owned();
        Ok(self.db.read(move |conn| users::by_name(conn, &name_key)).await?)
    }
}

/// Names a request, so that a repeat is never taken for one of another kind.
fn request_key(call: &Call, kind: &str) -> String {
    format!("{kind} {}", call.key())
}
