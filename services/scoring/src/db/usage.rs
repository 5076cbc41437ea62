//! How much each game is played, and on which days.

use diesel::prelude::*;
use warren_protocol::Millis;
use warren_protocol::combat::Ended;
use warren_protocol::scoring::GameUsage;
use warren_store::{Conn, both, column};

use super::{scoring_days as days, scoring_usage as usage};
use crate::DAY;
use crate::totals::Usage;

const DAYS_SHOWN: i64 = 30;

pub fn add(conn: &mut Conn, ended: &Ended) -> QueryResult<()> {
    let game = &ended.about.game;
    // An update that changes nothing, for its lock.
    let stored: String = both!(conn, |c| {
        let upsert = diesel::insert_into(usage::table).values((usage::game.eq(game), usage::totals.eq("{}")));
        let locked = upsert.on_conflict(usage::game).do_update().set(usage::totals.eq(usage::totals));
        locked.returning(usage::totals).get_result(c)
    })?;
    let mut totals: Usage = column::from_json(&stored)?;
    totals.add(ended);
    diesel::update(usage::table.find(game)).set(usage::totals.eq(column::json(&totals)?)).execute(conn)?;

    let first = (days::day.eq(ended.ended_at / DAY), days::matches.eq(1));
    both!(conn, |c| {
        let upsert = diesel::insert_into(days::table).values(first).on_conflict(days::day).do_update();
        upsert.set(days::matches.eq(days::matches + 1)).execute(c).map(drop)
    })
}

pub fn games(conn: &mut Conn) -> QueryResult<Vec<GameUsage>> {
    let rows: Vec<(String, String)> = usage::table.order(usage::game).load(conn)?;
    rows.into_iter().map(|(game, totals)| Ok(column::from_json::<Usage>(&totals)?.shown(game))).collect()
}

/// The matches finished on each of the last days, ending with today.
pub fn daily(conn: &mut Conn, now: Millis) -> QueryResult<Vec<i64>> {
    let shown = now / DAY - DAYS_SHOWN + 1..=now / DAY;
    let rows: Vec<(i64, i64)> = days::table.filter(days::day.ge(shown.start())).load(conn)?;
    Ok(shown.map(|day| rows.iter().find(|(stored, _)| *stored == day).map_or(0, |(_, matches)| *matches)).collect())
}
