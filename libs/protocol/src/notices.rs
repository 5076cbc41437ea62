//! Each user's inbox, and its delivery.

use crate::matches::{Pace, Player};
use crate::request::{messages, table};
use crate::{Done, MatchId, Millis, Route, TableId, TournamentId, UserId};

table! {
    "notice.post": Post => Done, Internal, Quick, |_| Route::Notices;
}

messages! {
    /// Another service hands over what waited in its outbox. Any item may come twice, and in any order.
    pub struct Post {
        pub items: Vec<Posting>,
    }

    /// A notice for one user, or word that it no longer holds.
    #[derive(PartialEq)]
    pub struct Posting {
        pub user: UserId,
        /// Names what it tells of, such as one turn. A user gets one notice for a key.
        pub key: String,
        /// On the wall clock.
        pub at: Millis,
        /// Absent if the notice with this key is withdrawn: the turn is played, or the invitation is gone.
        pub news: Option<News>,
    }

    /// What a notice tells.
    #[derive(PartialEq)]
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum News {
        YourTurn {
            #[serde(rename = "match")]
            id: MatchId,
            opponents: Vec<Player>,
            /// When the clock runs out, if there is one.
            deadline: Option<Millis>,
        },
        /// A turn by the day has little time left, its bank included.
        TimeLow {
            #[serde(rename = "match")]
            id: MatchId,
            opponents: Vec<Player>,
            deadline: Millis,
        },
        Invitation { table: TableId, game: String, host: Player, pace: Pace, rematch: bool },
        /// A match has ended while the user was away, or was played by the day.
        Result {
            #[serde(rename = "match")]
            id: MatchId,
            opponents: Vec<Player>,
            verdict: Verdict,
        },
        /// A round of a tournament has begun for the user.
        Round {
            tournament: TournamentId,
            name: String,
            /// From 1.
            round: usize,
            /// By when they must have played, or answered the call.
            deadline: Option<Millis>,
        },
    }

    /// How a match ended for one of its players.
    #[derive(Copy, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Verdict {
        Won,
        Lost,
        Drawn,
        /// It was closed, or is void.
        Undecided,
    }
}
