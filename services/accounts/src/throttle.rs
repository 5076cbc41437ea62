//! Limits on guessing passwords and on making users. The counts are in the database, so replicas share them.

use std::net::IpAddr;

use warren_protocol::Millis;
use warren_protocol::reasons::THROTTLED;
use warren_runtime::{Call, Outcome, subscriber};

use crate::db::attempts::{self, Allowance};
use crate::secrets::{Password, digest};
use crate::{Accounts, MINUTE};

const WINDOW: Millis = 10 * MINUTE;
/// Wrong passwords for one name from one address. It is low, and shuts out nobody at another address.
const BY_NAME_AND_ADDRESS: i64 = 10;
const BY_NAME: i64 = 50;
/// Five slips for each of a class of sixty.
const BY_ADDRESS: i64 = 300;

impl Accounts {
    /// Checks a password against the hash of the user with this name, if there is one. Only wrong ones are counted.
    pub(crate) async fn check_password(
        &self,
        call: &Call,
        name_key: &str,
        password: Password,
        hash: Option<&str>,
    ) -> Outcome<bool> {
        let (name, address) = (name_subject(name_key), address(call));
        let place = address.map(|address| address.to_string()).unwrap_or_default();
        let mut allowances = vec![
            Allowance { subject: format!("{name} at {place}"), limit: BY_NAME_AND_ADDRESS },
            Allowance { subject: name, limit: BY_NAME },
        ];
        allowances.extend(address.map(|_| Allowance { subject: format!("address {place}"), limit: BY_ADDRESS }));

        // Spent first, or many guesses at once would all get in under the limit.
        self.spend(allowances.clone()).await?;
        let right = match hash {
            Some(hash) => self.hasher.verify(password, hash).await?,
            None => false,
        };
        if right {
            self.db.transaction(move |conn| attempts::refund(conn, &allowances)).await?;
        }
        Ok(right)
    }

    /// Counts a new guest or account against its address.
    pub(crate) async fn admit_newcomer(&self, call: &Call) -> Outcome<()> {
        let Some(address) = address(call).filter(|address| !address.is_loopback()) else { return Ok(()) };
        let limit = self.settings.newcomers_per_address.into();
        self.spend(vec![Allowance { subject: format!("newcomers {address}"), limit }]).await
    }

    async fn spend(&self, allowances: Vec<Allowance>) -> Outcome<()> {
        let now = self.runtime.now();
        match self.db.transaction(move |conn| attempts::spend(conn, &allowances, now, now + WINDOW)).await? {
            Some(until) => Err(THROTTLED.with("minutes", (until - now + MINUTE - 1) / MINUTE).into()),
            None => Ok(()),
        }
    }
}

/// What every count of attempts on a name begins with.
pub fn name_subject(name_key: &str) -> String {
    format!("name {}", digest(name_key))
}

fn address(call: &Call) -> Option<IpAddr> {
    call.peer.as_deref().and_then(subscriber)
}
