//! Bot accounts: users with an owner, and no password. An owner's row is locked before their bots'.

use diesel::prelude::*;
use warren_protocol::bot_accounts::{Bot, BotToken};
use warren_protocol::{Millis, User, UserId};
use warren_store::Conn;

use super::users::{self, Account, Row};
use super::{accounts_tokens, accounts_users, tokens};

/// A user's bots, by name.
pub fn of(conn: &mut Conn, owner: &UserId) -> QueryResult<Vec<Account>> {
    let owned = accounts_users::table.filter(accounts_users::owner.eq(owner.as_str()));
    owned.order(accounts_users::name_key).load(conn)?.into_iter().map(Row::read).collect()
}

pub fn list(conn: &mut Conn, owner: &UserId) -> QueryResult<Vec<Bot>> {
    let owned = of(conn, owner)?;
    let shown = |Account { user, joined_at, .. }| {
        let held = accounts_tokens::table.filter(accounts_tokens::user_id.eq(user.id.as_str()));
        Ok(Bot { has_token: held.count().get_result::<i64>(conn)? > 0, user, joined_at })
    };
    owned.into_iter().map(shown).collect()
}

/// Locks a bot, if it is this user's.
pub fn lock(conn: &mut Conn, owner: &UserId, bot: &UserId) -> QueryResult<Option<User>> {
    if !of(conn, owner)?.iter().any(|account| account.user.id == *bot) {
        return Ok(None);
    }
    users::lock(conn, owner)?;
    Ok(users::lock(conn, bot)?.map(|account| account.user))
}

pub fn issue_token(conn: &mut Conn, bot: User) -> QueryResult<BotToken> {
    tokens::issue(conn, bot, Millis::MAX).map(|login| BotToken { token: login.token, bot: login.user })
}
