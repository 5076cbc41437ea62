//! How a rating has moved, and how two players have done against each other. Each reads the top of an index.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use diesel::prelude::*;
use warren_protocol::UserId;
use warren_protocol::combat::Ended;
use warren_protocol::matches::Visibility;
use warren_protocol::scoring::{MatchResult, RatingStep, Tally};
use warren_store::Conn;

use super::{ratings, results, scoring_rated_history as rated, scoring_shared_history as shared};
use crate::totals::{finishers, is_decided};

const LATEST: i64 = 100;

/// Notes that a match has moved a user's rating.
pub fn add_rated(conn: &mut Conn, user: &UserId, ended: &Ended) -> QueryResult<()> {
    let whose = (rated::user_id.eq(user.as_str()), rated::game.eq(&ended.about.game));
    let which = (rated::ended_at.eq(ended.ended_at), rated::match_id.eq(ended.about.id.as_str()));
    diesel::insert_into(rated::table).values((whose, which)).execute(conn).map(drop)
}

/// Notes that a user has played a match with each of its other `users`.
pub fn add_shared(conn: &mut Conn, user: &UserId, users: &[&UserId], ended: &Ended) -> QueryResult<()> {
    for opponent in users.iter().filter(|it| **it != user) {
        let whose = (shared::user_id.eq(user.as_str()), shared::opponent.eq(opponent.as_str()));
        let which = (shared::ended_at.eq(ended.ended_at), shared::match_id.eq(ended.about.id.as_str()));
        diesel::insert_into(shared::table).values((whose, which)).execute(conn)?;
    }
    Ok(())
}

/// Works back from today's rating, through the change that each result holds.
pub fn graph(conn: &mut Conn, user: &UserId, game: &str, listed_only: bool) -> QueryResult<Vec<RatingStep>> {
    let Some(record) = ratings::of(conn, user, game)? else { return Ok(Vec::new()) };
    let theirs = rated::table.filter(rated::user_id.eq(user.as_str()).and(rated::game.eq(game)));
    let ids = theirs.order(rated::ended_at.desc()).limit(LATEST).select(rated::match_id).load(conn)?;
    let (mut rating, mut steps) = (record.rating(), Vec::new());
    for MatchResult { ended, rating_changes, .. } in results::load(conn, ids)? {
        let mut seats = ended.about.players.iter().zip(rating_changes);
        let Some((_, change)) = seats.find(|(player, _)| player.user.as_ref() == Some(user)) else { continue };
        if !listed_only || ended.about.visibility == Visibility::Public {
            steps.push(RatingStep { at: ended.ended_at, rating, change });
        }
        rating -= change;
    }
    steps.reverse();
    Ok(steps)
}

pub fn head_to_head(conn: &mut Conn, user: &UserId, opponent: &UserId) -> QueryResult<Vec<Tally>> {
    let theirs = shared::table.filter(shared::user_id.eq(user.as_str()).and(shared::opponent.eq(opponent.as_str())));
    let ids = theirs.order(shared::ended_at.desc()).limit(LATEST).select(shared::match_id).load(conn)?;
    let mut games = BTreeMap::new();
    for MatchResult { ended, .. } in results::load(conn, ids)? {
        let Some(order) = compare(&ended, user, opponent) else { continue };
        let game = ended.about.game;
        let tally = games.entry(game.clone()).or_insert(Tally { game, ..Tally::default() });
        match order {
            Ordering::Less => tally.wins += 1,
            Ordering::Equal => tally.draws += 1,
            Ordering::Greater => tally.losses += 1,
        }
    }
    Ok(games.into_values().collect())
}

/// Compares two users' best places. An undecided match says nothing of them, nor does one where a stand-in is ahead.
fn compare(ended: &Ended, user: &UserId, opponent: &UserId) -> Option<Ordering> {
    let finishers = finishers(ended);
    let best = |user| {
        let held = finishers.iter().filter(|it| it.player.user.as_ref() == Some(user));
        held.map(|it| it.standing).min_by_key(|standing| standing.place)
    };
    let (own, other) = (best(user)?, best(opponent)?);
    let order = own.place.cmp(&other.place);
    let is_stand_ins = order.is_lt() && own.stand_in || order.is_gt() && other.stand_in;
    (is_decided(ended) && !is_stand_ins).then_some(order)
}
