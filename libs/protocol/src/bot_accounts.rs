//! Accounts for programs. A bot gives its token to `hello`, and then plays as any user does.

use crate::request::{messages, table};
use crate::{Done, Millis, Route, User, UserId};

table! {
    "bot.create": CreateBot => BotToken, User, Quick, |_| Route::Accounts;
    "bot.list": ListBots => Bots, User, Quick, |_| Route::Accounts;
    "bot.renew": RenewBot => BotToken, User, Quick, |_| Route::Accounts;
    "bot.revoke": RevokeBot => Done, User, Quick, |_| Route::Accounts;
    "bot.delete": DeleteBot => Done, User, Quick, |_| Route::Accounts;
}

/// How every bot account's name ends, and no person's can. So a bot is marked wherever its name goes.
pub const MARK: &str = " [bot]";

messages! {
    /// Makes a bot account that you own. You must be a registered person.
    #[serde(deny_unknown_fields)]
    pub struct CreateBot {
        /// A nickname, to which ` [bot]` is added.
        pub name: String,
    }

    /// A bot's token, which cannot be shown again and does not run out. The connection stays yours.
    pub struct BotToken {
        pub token: String,
        pub bot: User,
    }

    /// Lists your bots.
    #[serde(deny_unknown_fields)]
    pub struct ListBots {}

    /// Your bots, by name.
    pub struct Bots {
        pub bots: Vec<Bot>,
        /// How many you may own.
        pub limit: u16,
    }

    /// A bot, as its owner sees it.
    pub struct Bot {
        pub user: User,
        pub joined_at: Millis,
        /// False once its token is revoked.
        pub has_token: bool,
    }

    /// Gives a bot of yours a new token, and revokes the old one.
    #[serde(deny_unknown_fields)]
    pub struct RenewBot {
        pub bot: UserId,
    }

    /// Revokes the token of a bot of yours, and closes its connections. It keeps its name and ratings.
    #[serde(deny_unknown_fields)]
    pub struct RevokeBot {
        pub bot: UserId,
    }

    /// Deletes a bot of yours. Its matches stay, without its name.
    #[serde(deny_unknown_fields)]
    pub struct DeleteBot {
        pub bot: UserId,
    }
}
