//! Who is connected, as gateways tell it to the lobby and to combat.

use crate::request::{messages, table};
use crate::{Route, User, UserId};

table! {
    "presence.report": ReportPresence => LeaseState, Internal, Quick, |_| Route::Lobby;
}

/// The longest that a gateway goes without a report.
pub const RENEWAL_MS: u64 = 5_000;

messages! {
    /// Renews a gateway's lease, and says who has come and gone since its last report.
    pub struct ReportPresence {
        /// Random. A gateway that has lost its lease takes a new one, and reports everyone as having arrived.
        pub lease: String,
        /// From 1, without gaps.
        pub number: i64,
        /// Also those whose name or role has changed.
        pub arrived: Vec<User>,
        /// Those whose last connection to this gateway has closed. Someone in both lists came first.
        pub left: Vec<UserId>,
    }

    /// What came of a report.
    #[derive(Copy, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum LeaseState {
        Held,
        /// It has lapsed, or the database has lost an earlier report.
        Lost,
    }
}
