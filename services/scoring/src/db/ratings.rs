//! Each player's record in rated matches, and the leaderboards.

use diesel::prelude::*;
use skillratings::weng_lin::WengLinRating;
use warren_protocol::UserId;
use warren_protocol::scoring::{Leader, Leaderboard, Ranking, Rating};
use warren_store::{Conn, both, column};

use super::{players, scoring_players, scoring_ratings as ratings};
use crate::allowance::Allowance;
use crate::rating::Record;

const LEADERS: i64 = 100;

#[derive(Queryable, Insertable, AsChangeset)]
#[diesel(table_name = ratings, primary_key(user_id, game), treat_none_as_default_value = false)]
struct Row {
    user_id: String,
    game: String,
    matches: i64,
    wins: i64,
    points: i64,
    skill: f64,
    uncertainty: f64,
    bot: bool,
    opponents_met: i64,
    newcomers_full_at: i64,
}

impl Row {
    fn record(&self) -> Record {
        let skill = WengLinRating { rating: self.skill, uncertainty: self.uncertainty };
        let Row { matches, wins, points, opponents_met, newcomers_full_at: full_at, .. } = *self;
        Record { matches, wins, points, skill, opponents_met, newcomers: Allowance { full_at } }
    }
}

pub fn of(conn: &mut Conn, user: &UserId, game: &str) -> QueryResult<Option<Record>> {
    Ok(ratings::table.find((user.as_str(), game)).first::<Row>(conn).optional()?.map(|row| row.record()))
}

/// The ratings of those of these users who have one.
pub fn of_many(conn: &mut Conn, users: &[UserId], game: &str) -> QueryResult<Vec<Rating>> {
    let theirs = ratings::table.filter(ratings::user_id.eq_any(users.iter().map(UserId::as_str)));
    let rows: Vec<Row> = theirs.filter(ratings::game.eq(game)).load(conn)?;
    let shown = |row: Row| {
        let record = row.record();
        Ok(Rating { user: column::parse(row.user_id)?, rating: record.rating(), provisional: record.is_provisional() })
    };
    rows.into_iter().filter(|row| row.record().is_rated()).map(shown).collect()
}

/// Stores the record of a player who is locked.
pub fn set(conn: &mut Conn, user: &UserId, game: &str, bot: bool, record: Record) -> QueryResult<()> {
    let Record { matches, wins, points, skill: WengLinRating { rating: skill, uncertainty }, opponents_met, newcomers } =
        record;
    let (user_id, game, newcomers_full_at) = (user.to_string(), game.to_owned(), newcomers.full_at);
    let row = Row { user_id, game, matches, wins, points, skill, uncertainty, bot, opponents_met, newcomers_full_at };
    both!(conn, |c| {
        let upsert = diesel::insert_into(ratings::table).values(&row).on_conflict((ratings::user_id, ratings::game));
        upsert.do_update().set(&row).execute(c).map(drop)
    })
}

/// Reads the top of an index, so the number of players and results makes no difference.
pub fn leaderboard(conn: &mut Conn, game: &str, by: Ranking, bots: bool) -> QueryResult<Leaderboard> {
    let banned = scoring_players::table.filter(scoring_players::banned).select(scoring_players::user_id);
    let rated = ratings::table.filter(ratings::game.eq(game).and(ratings::bot.eq(bots)).and(ratings::matches.gt(0)));
    let best = rated.filter(ratings::user_id.ne_all(banned)).limit(LEADERS);
    let (points, skill, tie) = (ratings::points.desc(), ratings::skill.desc(), ratings::user_id.desc());
    let rows: Vec<Row> = match by {
        Ranking::Points => best.order((points, skill, tie)).load(conn)?,
        Ranking::Rating => best.order((skill, points, tie)).load(conn)?,
    };
    let mut names = players::names(conn, rows.iter().map(|row| row.user_id.as_str()).collect())?;
    let mut leaders = Vec::new();
    for row in rows {
        let Some(name) = names.remove(&row.user_id) else { continue };
        let (record, Row { user_id, matches, wins, points, .. }) = (row.record(), row);
        let (rating, provisional) = (record.rating(), record.is_provisional());
        leaders.push(Leader { user: column::parse(user_id)?, name, points, rating, provisional, matches, wins });
    }
    Ok(Leaderboard { leaders })
}
