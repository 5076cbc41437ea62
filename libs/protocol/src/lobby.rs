//! Tables, and who is online.

use std::collections::BTreeMap;

use serde_json::Value;
use warren_engine::text::Fault;

use crate::envelope::{all_public, public};
use crate::matches::{Pace, Visibility};
use crate::request::{messages, no_fields, table};
use crate::{ContentId, Done, Level, MatchId, Millis, Refusal, Route, Seat, TableId, User, UserId, Viewer};

table! {
    "table.create": CreateTable => Table, User, Slow, |_| Route::Lobby;
    "table.get": GetTable => Table, Anyone, Quick, |_| Route::Lobby;
    "table.list": ListTables => Tables, Anyone, Quick, |_| Route::Lobby;
    "table.join": JoinTable => Table, User, Slow, |_| Route::Lobby;
    "table.leave": LeaveTable => Done, User, Slow, |_| Route::Lobby;
    "table.seat": SetSeat => Table, User, Slow, |_| Route::Lobby;
    "table.start": StartTable => Table, User, Slow, |_| Route::Lobby;
    "table.rematch": Rematch => Table, User, Slow, |_| Route::Lobby;
    "table.play-on": PlayOn => Table, User, Slow, |_| Route::Lobby;
    "online.list": ListOnline => Online, User, Quick, |_| Route::Lobby;
}

messages! {
    /// Opens a table. Its match starts as soon as no seat is open or waiting for an answer, which may be at once.
    #[serde(deny_unknown_fields)]
    pub struct CreateTable {
        pub game: String,
        /// In the order of play.
        pub seats: Vec<SeatPlan>,
        /// The game's `Options`.
        #[serde(default)]
        pub options: Value,
        /// Uploads, by the game's name for each slot, such as `map`.
        #[serde(default)]
        pub content: BTreeMap<String, ContentId>,
        #[serde(default)]
        pub visibility: Visibility,
        #[serde(default)]
        pub pace: Pace,
        /// Needs a different registered user in every seat, and shipped content.
        #[serde(default)]
        pub rated: bool,
        /// In a real-time game, whether a bot stands in for a player who drops out.
        #[serde(default)]
        pub stand_ins: bool,
    }

    /// Who a host wants in a seat.
    #[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
    pub enum SeatPlan {
        /// The host, who may take several seats.
        Me {
            /// What the seat brings in secret, such as a team.
            pick: Option<Value>,
        },
        /// Whoever joins.
        #[serde(deserialize_with = "no_fields")]
        Open,
        /// This user, if they accept.
        Invite { user: UserId },
        Bot {
            level: Level,
            /// What the bot plays with, such as a team. By default the game chooses.
            #[serde(skip_serializing_if = "Option::is_none")]
            pick: Option<Value>,
        },
    }

    /// A table, before and after its match starts.
    pub struct Table {
        #[serde(rename = "table")]
        pub id: TableId,
        pub game: String,
        #[serde(serialize_with = "public")]
        pub host: User,
        pub seats: Vec<TableSeat>,
        /// The game's `Options`, with the defaults filled in. Null for a match that is played on from another.
        pub options: Value,
        pub content: BTreeMap<String, ContentId>,
        pub visibility: Visibility,
        pub pace: Pace,
        pub rated: bool,
        pub stand_ins: bool,
        pub created_at: Millis,
        /// What is odd about the set-up but allowed.
        pub warnings: Vec<Fault>,
        /// Why the match has not started although nobody is awaited, such as too few having accepted.
        pub problem: Option<Refusal>,
        /// Present once combat has started it.
        #[serde(rename = "match")]
        pub started: Option<MatchId>,
    }

    /// Who is in a seat.
    #[derive(PartialEq)]
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum TableSeat {
        Open,
        Invited { #[serde(serialize_with = "public")] user: User },
        Declined { #[serde(serialize_with = "public")] user: User },
        Taken { #[serde(serialize_with = "public")] user: User },
        Bot { level: Level },
    }

    /// Shows a table to whoever has its id.
    #[serde(deny_unknown_fields)]
    pub struct GetTable {
        pub table: TableId,
    }

    /// Lists the tables that have not started.
    #[serde(deny_unknown_fields)]
    pub struct ListTables {}

    /// Tables that have not started.
    pub struct Tables {
        /// Public ones with an open seat, whose host is online unless they are by the day.
        pub open: Vec<Table>,
        /// Those that you host, sit at or are invited to.
        pub mine: Vec<Table>,
    }

    /// Accepts an invitation, or takes an open seat.
    #[serde(deny_unknown_fields)]
    pub struct JoinTable {
        pub table: TableId,
        /// By default the one that you were invited to, or the first open one. Name one to take a second seat.
        pub seat: Option<Seat>,
        /// What the seat brings in secret, such as a team.
        pub pick: Option<Value>,
    }

    /// Declines an invitation, or gets up. When the host leaves, the table is gone.
    #[serde(deny_unknown_fields)]
    pub struct LeaveTable {
        pub table: TableId,
    }

    /// The host changes a seat. Whoever had it is removed, and cannot come back unless invited.
    #[serde(deny_unknown_fields)]
    pub struct SetSeat {
        pub table: TableId,
        pub seat: Seat,
        pub plan: SeatPlan,
    }

    /// The host starts with those who are seated, if they are enough.
    #[serde(deny_unknown_fields)]
    pub struct StartTable {
        pub table: TableId,
    }

    /// Offers the players of a finished match another like it, in which each moves up a seat, or accepts the offer if
    /// one of them has made it. A match that was played on from another starts again from the same moment.
    #[serde(deny_unknown_fields)]
    pub struct Rematch {
        #[serde(rename = "match")]
        pub id: MatchId,
    }

    /// Starts a match against bots from a moment of a finished one, with new dice and its clocks off. It is unlisted,
    /// and counts for nothing. It is for whoever may export the finished match.
    #[serde(deny_unknown_fields)]
    pub struct PlayOn {
        #[serde(rename = "match")]
        pub id: MatchId,
        /// Whose events `at` counts, as in `match.replay`.
        pub viewer: Option<Viewer>,
        /// The last event that stands. If its input has more, the match goes on from before that input.
        pub at: u64,
        /// Those that you play: at least one.
        pub seats: Vec<Seat>,
        /// That of the bots in the other seats.
        pub level: Level,
    }

    /// Asks who is online.
    #[serde(deny_unknown_fields)]
    pub struct ListOnline {}

    /// Who is online.
    pub struct Online {
        /// The first 200, by nickname.
        #[serde(serialize_with = "all_public")]
        pub users: Vec<User>,
        pub total: u64,
    }
}
