//! Chat, and complaints to the admins.

use crate::request::{messages, table};
use crate::{Done, MatchId, Millis, Route, TournamentId, UserId};

table! {
    "chat.say": Say => Done, User, Quick, |_| Route::Lobby;
    "chat.list": ListChat => Chat, Anyone, Quick, |_| Route::Lobby;
    "complaint.line": ComplainOfLine => Done, User, Quick, |_| Route::Lobby;
    "complaint.name": ComplainOfName => Done, User, Quick, |_| Route::Lobby;
}

messages! {
    /// Says something in a match, in a tournament, or in the lobby.
    #[serde(deny_unknown_fields)]
    pub struct Say {
        #[serde(rename = "match")]
        pub room: Option<MatchId>,
        /// In place of `match`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub tournament: Option<TournamentId>,
        /// Up to 500 characters.
        pub text: String,
    }

    /// Reads the chat of a match, of a tournament, or of the lobby. The lobby's needs a login.
    #[serde(deny_unknown_fields)]
    pub struct ListChat {
        #[serde(rename = "match")]
        pub room: Option<MatchId>,
        /// In place of `match`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub tournament: Option<TournamentId>,
    }

    /// The latest 100 lines, oldest first, without those of players who are muted, banned or blocked by you. A match's
    /// players get its spectators' lines only once it is over.
    pub struct Chat {
        pub lines: Vec<ChatLine>,
    }

    /// Something said.
    pub struct ChatLine {
        /// Unique, so that a client can tell which lines are new.
        pub id: String,
        pub at: Millis,
        /// Absent if the account is deleted.
        pub name: Option<String>,
        pub text: String,
        /// Who said it; absent if the account is deleted.
        #[serde(default)]
        pub user: Option<UserId>,
        /// It was said by a spectator while the match was being played.
        #[serde(default)]
        pub spectator: bool,
    }

    /// Tells the admins of a line. They get a copy of it, and its author is not told.
    #[serde(deny_unknown_fields)]
    pub struct ComplainOfLine {
        /// The line's `id`.
        pub line: String,
    }

    /// Tells the admins of a user's name. The user is not told.
    #[serde(deny_unknown_fields)]
    pub struct ComplainOfName {
        pub user: UserId,
    }
}
