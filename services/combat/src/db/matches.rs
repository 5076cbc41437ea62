//! Matches, their origins and their seats.

use std::collections::HashMap;

use diesel::prelude::*;
use warren_engine::Seed;
use warren_protocol::matches::{MatchInfo, Player, Visibility};
use warren_protocol::{MatchId, Millis, UserId};
use warren_store::{Conn, both};

use super::combat_imports as imports;
use super::log::{self, Row};
use super::{combat_matches as matches, combat_origins as origins, combat_seats as seats, combat_snapshots, parse};

const PAGE: i64 = 50;
const VISIBILITIES: [(Visibility, &str); 3] =
    [(Visibility::Public, "public"), (Visibility::Unlisted, "unlisted"), (Visibility::Private, "private")];

/// Stores a new match with its first row. Says false, and stores nothing, if it exists.
pub fn create(conn: &mut Conn, about: &MatchInfo, seed: Seed, origin: &str, first: Row) -> QueryResult<bool> {
    let id = about.id.as_str();
    let visibility = VISIBILITIES.iter().find(|(it, _)| *it == about.visibility).map_or("private", |(_, name)| name);
    let values = (
        matches::id.eq(id),
        matches::game.eq(&about.game),
        matches::visibility.eq(visibility),
        matches::rated.eq(about.rated),
        matches::strict.eq(about.strict),
        matches::started_at.eq(about.started_at),
    );
    if both!(conn, |c| diesel::insert_into(matches::table).values(values).on_conflict_do_nothing().execute(c))? == 0 {
        return Ok(false);
    }
    diesel::insert_into(origins::table)
        .values((origins::match_id.eq(id), origins::seed.eq(String::from(seed)), origins::origin.eq(origin)))
        .execute(conn)?;
    for (seat, player) in (0_i64..).zip(&about.players) {
        let values = (
            seats::match_id.eq(id),
            seats::seat.eq(seat),
            seats::user_id.eq(player.user.as_ref().map(UserId::as_str)),
            seats::name.eq(&player.name),
            seats::bot.eq(player.bot.map(|level| level.to_string())),
        );
        diesel::insert_into(seats::table).values(values).execute(conn)?;
    }
    log::extend(conn, &[first])?;
    Ok(true)
}

type Heading = (String, String, String, (bool, bool, bool), Millis);

/// Those of the matches that exist, newest first.
pub fn about(conn: &mut Conn, ids: &[MatchId]) -> QueryResult<Vec<MatchInfo>> {
    let ids = || ids.iter().map(MatchId::as_str);
    let marks = (matches::rated, matches::strict, imports::match_id.nullable().is_not_null());
    // Read before the seats, which are then sure to be there.
    let rows: Vec<Heading> = matches::table
        .left_join(imports::table.on(imports::match_id.eq(matches::id)))
        .filter(matches::id.eq_any(ids()))
        .order(matches::started_at.desc())
        .select((matches::id, matches::game, matches::visibility, marks, matches::started_at))
        .load(conn)?;
    let mut players: HashMap<String, Vec<Player>> = HashMap::new();
    for (id, user, name, bot) in seats::table
        .filter(seats::match_id.eq_any(ids()))
        .order(seats::seat)
        .select((seats::match_id, seats::user_id, seats::name, seats::bot))
        .load::<(String, Option<String>, Option<String>, Option<String>)>(conn)?
    {
        let (user, bot) = (user.as_deref().map(parse).transpose()?, bot.as_deref().map(parse).transpose()?);
        players.entry(id).or_default().push(Player { user, name, bot });
    }
    let info = |(id, game, visibility, (rated, strict, imported), started_at): Heading| {
        let visibility =
            VISIBILITIES.iter().find(|(_, name)| *name == visibility).map_or(Visibility::Private, |it| it.0);
        let players = players.remove(&id).unwrap_or_default();
        Ok(MatchInfo { id: parse(&id)?, game, players, visibility, rated, strict, imported, started_at })
    };
    rows.into_iter().map(info).collect()
}

/// Who plays a match, and its snapshot if there is one.
pub fn opening(conn: &mut Conn, id: &MatchId) -> QueryResult<Option<(MatchInfo, Option<String>)>> {
    let Some(about) = about(conn, std::slice::from_ref(id))?.pop() else { return Ok(None) };
    let snapshot = combat_snapshots::table.find(id.as_str()).select(combat_snapshots::state).first(conn).optional()?;
    Ok(Some((about, snapshot)))
}

pub fn origin(conn: &mut Conn, id: &MatchId) -> QueryResult<Option<String>> {
    origins::table.find(id.as_str()).select(origins::origin).first(conn).optional()
}

pub enum Filter {
    Of(UserId),
    ImportedBy(UserId),
    Public,
    All,
}

pub fn list(conn: &mut Conn, filter: &Filter, over: Option<bool>, before: Option<Millis>) -> QueryResult<Vec<MatchId>> {
    let older = matches::table.filter(matches::started_at.lt(before.unwrap_or(Millis::MAX)));
    let mut query = older.order(matches::started_at.desc()).limit(PAGE).select(matches::id).into_boxed();
    let imported = imports::table.select(imports::match_id);
    query = match filter {
        Filter::Of(user) => query
            .filter(matches::id.eq_any(seats::table.filter(seats::user_id.eq(user.as_str())).select(seats::match_id))),
        Filter::Public => query.filter(matches::visibility.eq("public")),
        Filter::ImportedBy(user) => {
            query.filter(matches::id.eq_any(imported.filter(imports::user_id.eq(user.as_str()))))
        }
        Filter::All => query.filter(matches::id.ne_all(imported)),
    };
    query = match over {
        Some(true) => query.filter(matches::ended_at.is_not_null()),
        Some(false) => query.filter(matches::ended_at.is_null()),
        None => query,
    };
    query.load::<String>(conn)?.iter().map(|id| parse(id)).collect()
}

pub fn count_live(conn: &mut Conn) -> QueryResult<i64> {
    matches::table.filter(matches::ended_at.is_null()).count().get_result(conn)
}

/// With no name, the user's seats become nobody's.
pub fn rename(conn: &mut Conn, user: &UserId, name: Option<&str>) -> QueryResult<usize> {
    diesel::update(seats::table.filter(seats::user_id.eq(user.as_str())))
        .set((seats::name.eq(name), seats::user_id.eq(name.map(|_| user.as_str()))))
        .execute(conn)
}
