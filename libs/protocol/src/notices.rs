//! Each user's inbox, and its delivery.

use std::collections::BTreeSet;

use crate::matches::{Pace, Player};
use crate::request::{messages, table};
use crate::{Done, MatchId, Millis, Refusal, Route, TableId, TournamentId, UserId};

table! {
    "notice.list": ListNotices => Notices, User, Quick, |_| Route::Notices;
    "notice.mark": Mark => Done, User, Quick, |_| Route::Notices;
    "notice.settings": GetDelivery => Delivery, User, Quick, |_| Route::Notices;
    "notice.prefer": Prefer => Done, User, Quick, |_| Route::Notices;
    "notice.webhook": SetWebhook => Target, User, Quick, |_| Route::Notices;
    "notice.subscribe": SubscribePush => Target, User, Quick, |_| Route::Notices;
    "notice.unsubscribe": UnsubscribePush => Done, Anyone, Quick, |_| Route::Notices;
    "notice.remove": RemoveTarget => Done, User, Quick, |_| Route::Notices;
    "notice.test": SendTest => Done, User, Quick, |_| Route::Notices;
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

messages! {
    /// Your inbox. The channel `notices.USER` tells of its changes.
    #[serde(deny_unknown_fields)]
    pub struct ListNotices {}

    /// The latest 100 notices that still hold, newest first.
    pub struct Notices {
        pub notices: Vec<Notice>,
    }

    /// One item of an inbox.
    pub struct Notice {
        /// Rises with each of the user's notices.
        pub number: i64,
        pub at: Millis,
        pub news: News,
        pub state: NoticeState,
    }

    /// How far a notice has come to its user's attention. It never goes back.
    #[derive(Copy, PartialEq, Eq, PartialOrd, Ord)]
    #[serde(rename_all = "kebab-case")]
    pub enum NoticeState {
        /// It is delivered, if it is still so after a few seconds.
        New,
        /// It came while the user was looking.
        Seen,
        /// The user has opened or dismissed it.
        Read,
    }

    /// Moves up to 100 of your notices on to a state.
    #[serde(deny_unknown_fields)]
    pub struct Mark {
        pub numbers: Vec<i64>,
        pub state: NoticeState,
    }

    /// Asks how your notices are delivered.
    #[serde(deny_unknown_fields)]
    pub struct GetDelivery {}

    /// What is delivered, when and where.
    pub struct Delivery {
        pub preferences: Preferences,
        /// Oldest first.
        pub targets: Vec<Target>,
        /// The `applicationServerKey` to subscribe a browser with, as base64url.
        pub push_key: String,
    }

    /// Replaces your preferences.
    #[serde(deny_unknown_fields)]
    pub struct Prefer {
        pub preferences: Preferences,
    }

    /// They bear on delivery alone. The inbox gets everything, at once.
    #[derive(Default, PartialEq)]
    #[serde(default, deny_unknown_fields)]
    pub struct Preferences {
        /// The kinds that are not delivered.
        pub muted: BTreeSet<NewsKind>,
        pub language: Language,
        pub quiet: Option<QuietHours>,
    }

    /// The `type` of some [`News`].
    #[derive(Copy, PartialEq, Eq, PartialOrd, Ord)]
    #[serde(rename_all = "kebab-case")]
    pub enum NewsKind {
        YourTurn,
        TimeLow,
        Invitation,
        Result,
        Round,
    }

    /// A language that notices are delivered in.
    #[derive(Copy, Default, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Language {
        #[default]
        En,
        Es,
        Fr,
        It,
        Pl,
    }

    /// A part of each day in which nothing is delivered. What still holds at its end is sent as one message.
    #[derive(PartialEq)]
    #[serde(deny_unknown_fields)]
    pub struct QuietHours {
        /// In minutes after midnight, from 0 to 1439.
        pub from: u16,
        /// The same. If it is less than `from`, it is on the next day.
        pub to: u16,
        /// An IANA time zone, such as `Europe/Warsaw`.
        pub zone: String,
    }

    /// Sets your one webhook.
    #[serde(deny_unknown_fields)]
    pub struct SetWebhook {
        pub url: String,
        /// By default Discord's or Slack's for their own addresses, and otherwise ntfy's.
        pub format: Option<WebhookFormat>,
    }

    /// What a webhook is sent.
    #[derive(Copy, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum WebhookFormat {
        Discord,
        Slack,
        /// Plain text.
        Ntfy,
    }

    /// Adds a browser's push subscription, and takes it from any user who had it. The eleventh replaces the oldest.
    #[serde(deny_unknown_fields)]
    pub struct SubscribePush {
        pub endpoint: String,
        pub keys: PushKeys,
        /// What to call the device in your list, in up to 60 characters.
        #[serde(default)]
        pub label: String,
    }

    /// As `PushSubscription.toJSON()` gives them, in base64url.
    #[serde(deny_unknown_fields)]
    pub struct PushKeys {
        pub p256dh: String,
        pub auth: String,
    }

    /// Ends a push subscription. Knowing its endpoint is enough, so that a browser can do it after logging out.
    #[serde(deny_unknown_fields)]
    pub struct UnsubscribePush {
        pub endpoint: String,
    }

    /// Removes your webhook, or one of your devices.
    #[serde(deny_unknown_fields)]
    pub struct RemoveTarget {
        pub target: String,
    }

    /// Sends a test to each of your targets, even in quiet hours. Each one's `last` then tells how it went.
    #[serde(deny_unknown_fields)]
    pub struct SendTest {}

    /// A webhook or a device. Its address is a secret, and is never shown again.
    pub struct Target {
        pub id: String,
        /// Absent for a device.
        pub webhook: Option<WebhookFormat>,
        /// A device's label, or else the host of the address.
        pub label: String,
        pub added_at: Millis,
        pub last: Option<Attempt>,
    }

    /// How a delivery went.
    pub struct Attempt {
        pub at: Millis,
        /// Absent if it was accepted.
        pub error: Option<Refusal>,
    }
}

impl News {
    pub fn kind(&self) -> NewsKind {
        match self {
            News::YourTurn { .. } => NewsKind::YourTurn,
            News::TimeLow { .. } => NewsKind::TimeLow,
            News::Invitation { .. } => NewsKind::Invitation,
            News::Result { .. } => NewsKind::Result,
            News::Round { .. } => NewsKind::Round,
        }
    }
}
