//! Blocking. Accounts keeps the blocks, and the lobby applies them.

use std::sync::Arc;

use warren_protocol::accounts::{BlockedWith, Blocks, GetBlockedWith, ListBlocks, SetBlock};
use warren_protocol::reasons::{BAD_TOKEN, NO_SUCH_USER, NOT_FOR_BOTS, NOT_YOURSELF, TOO_MANY_BLOCKS};
use warren_protocol::{Channel, Done, Refusal};
use warren_runtime::{Call, Outcome};

use super::request_key;
use crate::Accounts;
use crate::db::{blocks, requests, users};

pub async fn set(accounts: Arc<Accounts>, call: Call, SetBlock { user: other, blocked }: SetBlock) -> Outcome<Done> {
    NOT_FOR_BOTS.unless(!call.user()?.is_bot())?;
    let other = accounts.db.read(move |conn| users::by_id(conn, &other)).await?.ok_or(NO_SUCH_USER)?;
    let (user, other) = (call.user()?.id.clone(), other.user.answerable().clone());
    NOT_YOURSELF.unless(user != other)?;
    let (request, now, channel) = (request_key(&call, "block"), accounts.runtime.now(), Channel::user(&user));
    let stored = accounts.db.transaction(move |conn| {
        // Both are locked, so that neither is deleted meanwhile, and in one order, so that two blocks cannot deadlock.
        for id in [(&user).min(&other), (&user).max(&other)] {
            if users::lock(conn, id)?.is_none() {
                return Ok(Err(Refusal::from(if *id == user { BAD_TOKEN } else { NO_SUCH_USER })));
            }
        }
        // A late copy must not undo a later change.
        if requests::find(conn, &request, now)?.is_some() {
            return Ok(Ok(()));
        }
        if !blocked {
            blocks::remove(conn, &user, &other)?;
        } else if !blocks::add(conn, &user, &other)? {
            return Ok(Err(TOO_MANY_BLOCKS.with("limit", blocks::LIMIT)));
        }
        requests::record(conn, &request, &user, now).map(Ok)
    });
    stored.await??;
    accounts.runtime.changed(channel);
    Ok(Done {})
}

pub async fn list(accounts: Arc<Accounts>, call: Call, _: ListBlocks) -> Outcome<Blocks> {
    let user = call.user()?.id.clone();
    Ok(Blocks { users: accounts.db.read(move |conn| blocks::of(conn, &user)).await? })
}

pub async fn with(accounts: Arc<Accounts>, _: Call, GetBlockedWith { user }: GetBlockedWith) -> Outcome<BlockedWith> {
    let found = accounts.db.read(move |conn| match users::by_id(conn, &user)? {
        Some(account) => blocks::with(conn, account.user.answerable()),
        None => Ok(Vec::new()),
    });
    Ok(BlockedWith { users: found.await? })
}
