//! What each user has logged in with and from. It outlasts their logins, and a change of password.

use diesel::prelude::*;
use warren_protocol::{Millis, UserId};
use warren_store::Conn;

use super::{accounts_devices as devices, tokens};
use crate::DAY;
use crate::secrets::digest;

/// An address is personal, and soon someone else's.
const ADDRESS_KEPT_FOR: Millis = 90 * DAY;

/// What a client may be recognised by.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A device token.
    Device,
    /// The `sender` of its `hello`.
    Sender,
    /// The token of a login, even one that has ended.
    Login,
    /// The only one that is no secret, and that others may share.
    Address,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Kind::Device => "device",
            Kind::Sender => "sender",
            Kind::Login => "login",
            Kind::Address => "address",
        }
    }

    /// How many of a user's are remembered. Each has its own allowance of wrong passwords, so this bounds guessing too.
    pub fn limit(self) -> usize {
        if self == Kind::Device { 50 } else { 20 }
    }
}

/// The hash of one such thing.
#[derive(Clone)]
pub struct Identifier {
    pub kind: Kind,
    pub hash: String,
}

impl Identifier {
    pub fn new(kind: Kind, value: &str) -> Identifier {
        Identifier { kind, hash: digest(value) }
    }
}

/// Remembers one for a user whose row is locked, and forgets the longest unused beyond the limit.
pub fn remember(
    conn: &mut Conn,
    user: &UserId,
    Identifier { kind, hash }: &Identifier,
    now: Millis,
) -> QueryResult<()> {
    let own = || devices::table.filter(devices::user_id.eq(user.as_str()).and(devices::kind.eq(kind.name())));
    let others = own().filter(devices::hash.ne(hash)).select(devices::hash).order(devices::used_at.desc());
    let surplus = others.load::<String>(conn)?.into_iter().skip(kind.limit() - 1);
    let replaced: Vec<String> = surplus.chain([hash.clone()]).collect();
    diesel::delete(own().filter(devices::hash.eq_any(replaced))).execute(conn)?;
    let key = (devices::user_id.eq(user.as_str()), devices::kind.eq(kind.name()), devices::hash.eq(hash));
    diesel::insert_into(devices::table).values((key, devices::used_at.eq(now))).execute(conn).map(drop)
}

/// Those of `offered` that the user has logged in with or from, in the same order.
pub fn known(conn: &mut Conn, user: &UserId, offered: Vec<Identifier>, now: Millis) -> QueryResult<Vec<Identifier>> {
    let mut known = Vec::new();
    for identifier in offered {
        let Identifier { kind, hash } = &identifier;
        let remembered = devices::table.find((user.as_str(), kind.name(), hash)).count().get_result::<i64>(conn)? > 0;
        // A login that is still good counts however many have come and gone since.
        if remembered || *kind == Kind::Login && tokens::holder(conn, hash, now)?.is_some_and(|(it, _)| it.id == *user)
        {
            known.push(identifier);
        }
    }
    Ok(known)
}

pub fn forget_expired(conn: &mut Conn, now: Millis) -> QueryResult<()> {
    let addresses = devices::table.filter(devices::kind.eq(Kind::Address.name()));
    diesel::delete(addresses.filter(devices::used_at.le(now - ADDRESS_KEPT_FOR))).execute(conn).map(drop)
}
