//! Quick match: the queue for each game, and the tables made from it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use futures_util::future::try_join_all;
use rand::seq::SliceRandom;
use serde_json::Value;
use warren_protocol::accounts::GetBlockedWith;
use warren_protocol::lobby::TableSeat;
use warren_protocol::matches::Visibility;
use warren_protocol::quick::{EndSearch, GetSearch, Search, StartSearch};
use warren_protocol::scoring::GetPlayerStats;
use warren_protocol::{Channel, Millis, Refusal, User, UserId};
use warren_runtime::{Call, Outcome};
use warren_store::column;

use crate::Lobby;
use crate::db::searches::{self, Seeker};
use crate::db::{quotas, tables};
use crate::matchmaking::{self, Candidate};
use crate::table::{Purpose, SeatState, Stage, Terms};

/// What someone with no rated match counts as: the rating that scoring starts them at.
const NEWCOMER: i64 = 1000;

pub async fn join(lobby: Arc<Lobby>, call: Call, StartSearch { game, pick }: StartSearch) -> Outcome<Search> {
    let user = call.user()?;
    lobby.check_pick(&game, pick.as_ref())?;
    lobby.check_arrangeable(user, lobby.quick_terms(&game)?, lobby.min_seats(&game)?, pick.clone()).await?;
    let seeker = Seeker { user: user.clone(), rating: lobby.rating(user, &game).await?, pick };
    let (request, wanted, now) = (call.clone(), game.clone(), lobby.runtime.now());
    let max_matches = lobby.settings.matches_per_user;
    let begun = lobby.db.transaction(move |conn| match quotas::check_matches(conn, &seeker.user.id, max_matches)? {
        Ok(()) => searches::begin(conn, &request, &wanted, &seeker, now).map(Ok),
        refused => Ok(refused),
    });
    begun.await??;
    lobby.runtime.changed(Channel::calls(&user.id));
    // The search is stored, so the periodic review pairs it too, and reports whatever went wrong here.
    _ = lobby.pair(&game, user.owner.is_some()).await;
    get(lobby, call, GetSearch {}).await
}

pub async fn get(lobby: Arc<Lobby>, call: Call, _: GetSearch) -> Outcome<Search> {
    let (user, bot) = (call.user()?.id.clone(), call.user()?.owner.is_some());
    let found = lobby.db.read(move |conn| {
        let Some(search) = searches::of(conn, &user)? else { return Ok(None) };
        let table = search.table.clone().map(|id| tables::by_id(conn, &column::parse(id)?)).transpose()?.flatten();
        Ok(Some((searches::count_waiting(conn, &search.game, bot)?, search, table)))
    });
    let Some((waiting, search, table)) = found.await? else { return Ok(Search::Idle) };
    Ok(match table.and_then(|table| Some((table.stage, table.match_id?))) {
        Some((Stage::Starting, _)) => Search::Starting { game: search.game },
        Some((Stage::Playing, id)) => Search::Found { id },
        _ if search.waiting => Search::Waiting {
            waited_ms: (lobby.runtime.now() - search.changed_at).max(0),
            missing: usize::from(lobby.min_seats(&search.game)?).saturating_sub(waiting.max(1) as usize),
            game: search.game,
        },
        _ => Search::Idle,
    })
}

pub async fn leave(lobby: Arc<Lobby>, call: Call, _: EndSearch) -> Outcome<Search> {
    let (request, user, now) = (call.clone(), call.user()?.id.clone(), lobby.runtime.now());
    lobby.db.write(move |conn| searches::end(conn, &request, &user, now)).await?;
    lobby.runtime.changed(Channel::calls(&call.user()?.id));
    get(lobby, call, GetSearch {}).await
}

/// Ends the searches of those who have gone, and pairs those whose windows have grown wide enough.
pub async fn review_queues(lobby: Arc<Lobby>) -> Outcome<()> {
    let now = lobby.runtime.now();
    let (lapsed, queues) =
        lobby.db.write(move |conn| Ok((searches::expire(conn, now)?, searches::queues(conn)?))).await?;
    for user in lapsed {
        lobby.runtime.changed(Channel::calls(&user));
    }
    let mut outcome = Ok(());
    for (game, bots) in queues {
        outcome = outcome.and(lobby.pair(&game, bots).await);
    }
    outcome
}

impl Lobby {
    pub(super) async fn rating(&self, user: &User, game: &str) -> Outcome<i64> {
        let stats = self.runtime.call(&GetPlayerStats { user: user.id.clone() }).await?;
        Ok(stats.games.iter().find(|it| it.game == game).and_then(|it| it.rating).unwrap_or(NEWCOMER))
    }

    fn quick_terms(&self, game: &str) -> Result<Terms, Refusal> {
        Ok(Terms {
            game: game.to_owned(),
            options: self.catalog.get(game)?.options(&Value::Null)?,
            content: Default::default(),
            visibility: Visibility::Public,
            pace: Default::default(),
            rated: true,
            stand_ins: false,
        })
    }

    async fn pair(&self, game: &str, bots: bool) -> Outcome<()> {
        let (wanted, now) = (game.to_owned(), self.runtime.now());
        let queue = self.db.read(move |conn| searches::queue(conn, &wanted, bots)).await?;
        let candidates: Vec<_> =
            queue.iter().map(|(seeker, since)| Candidate { rating: seeker.rating, waited: now - since }).collect();
        let users: Vec<_> = queue.iter().map(|(seeker, _)| &seeker.user.id).collect();
        let mut outcome = Ok(());
        for mut table in self.tables_without_blocks(&candidates, &users, self.min_seats(game)?.into()).await? {
            table.shuffle(&mut rand::rng());
            outcome = outcome.and(self.seat(game, table.into_iter().map(|index| queue[index].clone()).collect()).await);
        }
        outcome
    }

    /// Blocks are asked for only for those who would otherwise be seated, so waiting alone costs accounts nothing.
    async fn tables_without_blocks(
        &self,
        queue: &[Candidate],
        users: &[&UserId],
        seats: usize,
    ) -> Outcome<Vec<Vec<usize>>> {
        let mut blocks: BTreeMap<usize, BTreeSet<UserId>> = BTreeMap::new();
        loop {
            let blocked = |one: usize, other: usize| blocks.get(&one).is_some_and(|ids| ids.contains(users[other]));
            let tables = matchmaking::tables(queue, seats, |one, other| blocked(one, other) || blocked(other, one));
            let unknown: Vec<usize> = tables.iter().flatten().copied().filter(|it| !blocks.contains_key(it)).collect();
            if unknown.is_empty() {
                return Ok(tables);
            }
            let requests: Vec<_> = unknown.iter().map(|&it| GetBlockedWith { user: users[it].clone() }).collect();
            let replies = try_join_all(requests.iter().map(|request| self.runtime.call(request))).await?;
            blocks.extend(unknown.into_iter().zip(replies.into_iter().map(|reply| BTreeSet::from_iter(reply.users))));
        }
    }

    /// Starts a match of these players, unless one of them has left or been seated since they were read.
    async fn seat(&self, game: &str, players: Vec<(Seeker, Millis)>) -> Outcome<()> {
        let Some((Seeker { user: host, .. }, _)) = players.first() else { return Ok(()) };
        let seat_for = |it: &Seeker| SeatState::new(TableSeat::Taken { user: it.user.clone() }, it.pick.clone());
        let seats = players.iter().map(|(seeker, _)| seat_for(seeker)).collect();
        let (table, setup) = self.arrange(Purpose::QuickMatch, host, self.quick_terms(game)?, seats).await?;
        let searches: Vec<_> = players.into_iter().map(|(seeker, since)| (seeker.user.id, since)).collect();
        let (now, host, max_matches) = (self.runtime.now(), table.host.id.clone(), self.settings.matches_per_user);
        let stored = self.db.transaction(move |conn| {
            // Whoever has reached their limit while waiting stops waiting, so that the others can be paired.
            if quotas::check_table(conn, None, &table, max_matches)?.is_err() {
                return searches::remove(conn, &table.host.id).map(|()| None);
            }
            if !searches::seat(conn, &searches, &table.terms.game, &table.id, now)? {
                return Ok(Some(Vec::new()));
            }
            tables::insert_arranged(conn, &table, &setup, now).map(|()| Some(vec![table]))
        });
        match stored.await? {
            Some(tables) => self.launch_arranged(tables).await,
            None => self.runtime.changed(Channel::calls(&host)),
        }
        Ok(())
    }
}
