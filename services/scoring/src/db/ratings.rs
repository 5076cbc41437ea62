//! Each player's record in rated matches, and the leaderboards.

use diesel::prelude::*;
use skillratings::weng_lin::WengLinRating;
use warren_protocol::UserId;
use warren_protocol::scoring::{Leader, Leaderboard, Ranking};
use warren_store::{Conn, both, column};

use super::{players, scoring_ratings as ratings};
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
}

impl Row {
    fn record(&self) -> Record {
        let skill = WengLinRating { rating: self.skill, uncertainty: self.uncertainty };
        Record { matches: self.matches, wins: self.wins, points: self.points, skill }
    }
}

pub fn of(conn: &mut Conn, user: &UserId, game: &str) -> QueryResult<Option<Record>> {
    Ok(ratings::table.find((user.as_str(), game)).first::<Row>(conn).optional()?.map(|row| row.record()))
}

/// Stores the record of a player who is locked.
pub fn set(conn: &mut Conn, user: &UserId, game: &str, bot: bool, record: Record) -> QueryResult<()> {
    let Record { matches, wins, points, skill: WengLinRating { rating: skill, uncertainty } } = record;
    let row = Row { user_id: user.to_string(), game: game.to_owned(), matches, wins, points, skill, uncertainty, bot };
    both!(conn, |c| {
        let upsert = diesel::insert_into(ratings::table).values(&row).on_conflict((ratings::user_id, ratings::game));
        upsert.do_update().set(&row).execute(c).map(drop)
    })
}

/// Reads the top of an index, so the number of players and results makes no difference.
pub fn leaderboard(conn: &mut Conn, game: &str, by: Ranking, bots: bool) -> QueryResult<Leaderboard> {
    let best = ratings::table.filter(ratings::game.eq(game).and(ratings::bot.eq(bots))).limit(LEADERS);
    let (points, skill, tie) = (ratings::points.desc(), ratings::skill.desc(), ratings::user_id.desc());
    let rows: Vec<Row> = match by {
        Ranking::Points => best.order((points, skill, tie)).load(conn)?,
        Ranking::Rating => best.order((skill, points, tie)).load(conn)?,
    };
    let mut names = players::names(conn, rows.iter().map(|row| row.user_id.as_str()).collect())?;
    let mut leaders = Vec::new();
    for row in rows {
        let Some(name) = names.remove(&row.user_id) else { continue };
        let (rating, Row { user_id, matches, wins, points, .. }) = (row.record().rating(), row);
        leaders.push(Leader { user: column::parse(user_id)?, name, points, rating, matches, wins });
    }
    Ok(Leaderboard { leaders })
}
