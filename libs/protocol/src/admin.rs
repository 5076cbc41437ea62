//! Moderation. Admins also have `match.list`, `match.close` and `score.server`.

use crate::accounts::Policy;
use crate::request::{messages, table};
use crate::{Done, Route, UserId};

table! {
    "account.ban": Ban => Done, Admin, Quick, |_| Route::Accounts;
    "account.banned": ListBanned => Restrictions, Admin, Quick, |_| Route::Accounts;
    "account.registration": SetRegistration => Policy, Admin, Quick, |_| Route::Accounts;
    "chat.mute": Mute => Done, Admin, Quick, |_| Route::Lobby;
    "chat.muted": ListMuted => Restrictions, Admin, Quick, |_| Route::Lobby;
}

/// The most users in a list of [`Restrictions`].
pub const MAX_LISTED: i64 = 1000;

messages! {
    /// Ends a user's logins and refuses new ones, or lets them back in. An admin cannot be banned.
    #[serde(deny_unknown_fields)]
    pub struct Ban {
        pub user: UserId,
        pub banned: bool,
    }

    /// Asks who is banned.
    #[serde(deny_unknown_fields)]
    pub struct ListBanned {}

    /// Closes or reopens registration. It stays closed if the server's settings say so.
    #[serde(deny_unknown_fields)]
    pub struct SetRegistration {
        pub open: bool,
    }

    /// Keeps a user out of every chat, or lets them speak again.
    #[serde(deny_unknown_fields)]
    pub struct Mute {
        pub user: UserId,
        pub muted: bool,
    }

    /// Asks who is muted.
    #[serde(deny_unknown_fields)]
    pub struct ListMuted {}

    /// The 1,000 who were most lately banned, or muted.
    pub struct Restrictions {
        pub users: Vec<Restricted>,
    }

    /// A user who is banned, or muted.
    pub struct Restricted {
        pub id: UserId,
        pub name: String,
    }
}
