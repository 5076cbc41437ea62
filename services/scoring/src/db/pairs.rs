//! What each player's rated matches against each opponent have used up.

use diesel::prelude::*;
use warren_protocol::{Millis, UserId};
use warren_store::{Conn, both};

use super::scoring_pairs as pairs;
use crate::allowance::Allowance;
use crate::rating::Pair;

/// A player's pair with the holder of each seat.
pub fn of(conn: &mut Conn, user: &UserId, game: &str, holders: &[Option<&UserId>]) -> QueryResult<Vec<Pair>> {
    let mut with = |opponent: &UserId| {
        let row = pairs::table.find((user.as_str(), game, opponent.as_str())).select((pairs::full_at, pairs::met));
        let (full_at, met): (Millis, bool) = row.first(conn).optional()?.unwrap_or_default();
        Ok(Pair { matches: Allowance { full_at }, met })
    };
    holders.iter().map(|holder| holder.filter(|it| *it != user).map_or(Ok(Pair::default()), &mut with)).collect()
}

/// Stores them, for a player who is locked.
pub fn set(conn: &mut Conn, user: &UserId, game: &str, holders: &[Option<&UserId>], all: &[Pair]) -> QueryResult<()> {
    for (holder, pair) in holders.iter().zip(all) {
        let Some(opponent) = holder.filter(|it| *it != user) else { continue };
        let key = (pairs::user_id.eq(user.as_str()), pairs::game.eq(game), pairs::opponent.eq(opponent.as_str()));
        let state = (pairs::full_at.eq(pair.matches.full_at), pairs::met.eq(pair.met));
        both!(conn, |c| {
            let insert = diesel::insert_into(pairs::table).values((key, state));
            insert.on_conflict((pairs::user_id, pairs::game, pairs::opponent)).do_update().set(state).execute(c)
        })?;
    }
    Ok(())
}
