//! Moderation. Admins also have `match.list`, `match.close` and `score.server`.

use crate::accounts::Policy;
use crate::request::{messages, table};
use crate::{Done, Millis, Route, User, UserId};

table! {
    "account.ban": Ban => Done, Admin, Quick, |_| Route::Accounts;
    "account.banned": ListBanned => Restrictions, Admin, Quick, |_| Route::Accounts;
    "account.registration": SetRegistration => Policy, Admin, Quick, |_| Route::Accounts;
    "account.rename": ReplaceName => User, Admin, Quick, |_| Route::Accounts;
    "account.link": CreateRecoveryLink => RecoveryLink, Admin, Quick, |_| Route::Accounts;
    "chat.mute": Mute => Done, Admin, Quick, |_| Route::Lobby;
    "chat.muted": ListMuted => Restrictions, Admin, Quick, |_| Route::Lobby;
    "chat.find-muted": FindMuted => Muted, Internal, Quick, |_| Route::Lobby;
    "chat.remove": RemoveLine => Done, Admin, Quick, |_| Route::Lobby;
    "complaint.list": ListComplaints => Complaints, Admin, Quick, |_| Route::Lobby;
    "complaint.dismiss": DismissComplaint => Done, Admin, Quick, |_| Route::Lobby;
}

/// The most users in a list of [`Restrictions`].
pub const MAX_LISTED: i64 = 1000;

messages! {
    /// Takes a user and their bots out of play and off every list, or lets them back in. An admin cannot be banned.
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

    /// Replaces an offensive name by a numbered one. Its user still logs in with the old one, and may choose another.
    #[serde(deny_unknown_fields)]
    pub struct ReplaceName {
        pub user: UserId,
    }

    /// Makes a way back for a player who has forgotten their password, in place of any earlier link. Not for an admin.
    #[serde(deny_unknown_fields)]
    pub struct CreateRecoveryLink {
        pub user: UserId,
    }

    /// What `account.recover` takes, once. The web client takes it at `#/recover?name=NAME&code=CODE`.
    pub struct RecoveryLink {
        pub name: String,
        pub code: String,
        pub expires_at: Millis,
    }

    /// Hides what a user and their bots have written for others and refuses more, or lets them speak again.
    #[serde(deny_unknown_fields)]
    pub struct Mute {
        pub user: UserId,
        pub muted: bool,
    }

    /// Asks who is muted.
    #[serde(deny_unknown_fields)]
    pub struct ListMuted {}

    /// Asks which of these users are muted.
    pub struct FindMuted {
        pub users: Vec<UserId>,
    }

    /// Those of the users asked about who are muted.
    pub struct Muted {
        pub users: Vec<UserId>,
    }

    /// Takes a line out of its chat.
    #[serde(deny_unknown_fields)]
    pub struct RemoveLine {
        pub line: String,
    }

    /// Asks what players have complained of.
    #[serde(deny_unknown_fields)]
    pub struct ListComplaints {}

    /// The oldest 100 that are open.
    pub struct Complaints {
        pub complaints: Vec<Complaint>,
    }

    /// A line or a name, with everyone's complaints of it taken together.
    pub struct Complaint {
        pub id: String,
        /// When the first was made.
        pub at: Millis,
        /// Whose line or name it is.
        pub user: UserId,
        /// Their name at the time.
        pub name: String,
        /// Present if the user is a bot.
        pub owner: Option<UserId>,
        /// Absent if the complaint is of the name.
        pub line: Option<QuotedLine>,
        /// How many have complained.
        pub count: i64,
        /// The name of the first of them; absent if that account is deleted.
        pub by: Option<String>,
    }

    /// A copy of a line, which outlasts the line.
    pub struct QuotedLine {
        pub id: String,
        pub text: String,
    }

    /// Closes a complaint.
    #[serde(deny_unknown_fields)]
    pub struct DismissComplaint {
        pub complaint: String,
    }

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
