//! Runs tournaments: reads what has become of their tables, and opens the next ones.
//!
//! Each step works from what is stored, and stores the tournament and its new tables together or not at all. So any
//! replica may take any step, any number of times.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use diesel::QueryResult;
use futures_util::{FutureExt, StreamExt, stream};
use serde_json::Value;
use warren_protocol::combat::GetHeads;
use warren_protocol::lobby::TableSeat;
use warren_protocol::reasons::{NO_SUCH_TOURNAMENT, UNAVAILABLE};
use warren_protocol::tournaments::TournamentStage;
use warren_protocol::{Channel, Json, Millis, Refusal, TableId, TournamentId, UserId};
use warren_runtime::{Failure, Outcome};
use warren_store::Conn;

use crate::db::{NOTICES, quotas, tables, tournaments, uptime};
use crate::launch::{Content, TRIES};
use crate::table::{Purpose, SeatState, Stage, Table};
use crate::tournament::fixture::Phase;
use crate::tournament::{Tournament, Who};
use crate::{Lobby, SECOND};

/// How long other replicas leave a tournament to the one that has taken it.
const RETRY_AFTER: Millis = 3 * SECOND;
const REVIEWS_AT_ONCE: usize = 4;
/// Set-ups can be large, and a league may begin with all its matches. The rest are left to the next step.
const TABLES_AT_ONCE: usize = 8;

/// The tables to store with a step, each with its set-up, and the uploads that they share.
#[derive(Default)]
struct Opened {
    tables: Vec<(Table, Json)>,
    content: Content,
}

/// Starts those whose time has come, and finds the players who have not, and whatever a replica that died left undone.
pub async fn review_due(lobby: Arc<Lobby>) -> Outcome<()> {
    let (now, uptime) = (lobby.runtime.now(), lobby.uptime().await?);
    let due = lobby.db.write(move |conn| {
        let starting = tournaments::take_gathering(conn, now, now + RETRY_AFTER)?;
        Ok((starting, tournaments::take_playing(conn, uptime, uptime + RETRY_AFTER)?))
    });
    let (starting, playing) = due.await?;
    let starts = starting.into_iter().map(|id| lobby.start_on_time(id, now).boxed());
    let reviews: Vec<_> =
        starts.chain(playing.into_iter().map(|id| lobby.review(id, uptime + RETRY_AFTER).boxed())).collect();
    let outcomes: Vec<_> = stream::iter(reviews).buffer_unordered(REVIEWS_AT_ONCE).collect().await;
    outcomes.into_iter().collect()
}

impl Lobby {
    /// Starts a tournament that was taken `now`. If its host would have been refused, it is left to them.
    async fn start_on_time(&self, id: TournamentId, now: Millis) -> Outcome<()> {
        let started = self.edit_tournament(&id, |tournament| match tournament.start_time() {
            Some(time) if time <= now => tournament.start(self.min_seats(&tournament.terms.game)?),
            _ => Ok(()),
        });
        let tournament = match started.await {
            Err(Failure::Refused(problem)) if !problem.is(UNAVAILABLE) => {
                let missed = self.edit_tournament(&id, |tournament| {
                    tournament.miss_start();
                    Ok(())
                });
                missed.await?
            }
            started => started?,
        };
        let next = tournament.start_time();
        Ok(self.db.write(move |conn| tournaments::put_off(conn, &id, now + RETRY_AFTER, next)).await?)
    }

    /// Brings a tournament that was `taken_until` then up to date, and puts it off until its next deadline.
    async fn review(&self, id: TournamentId, taken_until: Millis) -> Outcome<()> {
        let next = self.edit_tournament(&id, |_| Ok(())).await?.next_deadline().map(|due| due.max(taken_until));
        Ok(self.db.write(move |conn| tournaments::put_off(conn, &id, taken_until, next)).await?)
    }

    /// The uptime clock's reading.
    pub(crate) async fn uptime(&self) -> Outcome<Millis> {
        Ok(self.db.read(uptime::read).await?.heard(self.runtime.now()).total)
    }

    pub(crate) async fn tournament(&self, id: &TournamentId) -> Outcome<Tournament> {
        let id = id.clone();
        Ok(self.db.read(move |conn| tournaments::by_id(conn, &id)).await?.ok_or(NO_SUCH_TOURNAMENT)?)
    }

    pub(crate) async fn content_of(&self, tournament: &Tournament) -> Outcome<Content> {
        if tournament.terms.content.is_empty() {
            return Ok(Content::new());
        }
        let id = tournament.id.clone();
        Ok(self.db.read(move |conn| tournaments::content(conn, &id)).await?)
    }

    /// The title of a tournament's game, or its name if this server no longer has the game.
    pub(crate) fn title_of(&self, tournament: &Tournament) -> String {
        let game = &tournament.terms.game;
        self.catalog.get(game).map_or_else(|_| game.clone(), |rules| rules.info().title.to_owned())
    }

    /// Edits a tournament, and starts the matches and forfeits that follow from that.
    pub(crate) async fn edit_tournament(
        &self,
        id: &TournamentId,
        edit: impl Fn(&mut Tournament) -> Result<(), Refusal>,
    ) -> Outcome<Tournament> {
        let (mut tournament, mut opened) = self.step(id, edit).await?;
        while !opened.is_empty() {
            self.launch_arranged(opened).await;
            (tournament, opened) = self.step(id, |_| Ok(())).await?;
        }
        for (table, seat) in tournament.withdrawn_seats() {
            let table = self.table(table).await?;
            if let Some(id) = &table.match_id
                && table.stage == Stage::Playing
                && !table.forfeited.contains(&seat)
            {
                self.forfeit(&table, id, seat).await?;
            }
        }
        Ok(tournament)
    }

    /// Stores an edit and what it leads to, again if another change came first. Returns the tables that it opened.
    async fn step(
        &self,
        id: &TournamentId,
        edit: impl Fn(&mut Tournament) -> Result<(), Refusal>,
    ) -> Outcome<(Tournament, Vec<Table>)> {
        for _ in 0..TRIES {
            let old = self.tournament(id).await?;
            let mut new = old.clone();
            edit(&mut new)?;
            let Opened { tables: opened, content } = self.advance_tournament(&mut new).await?;
            if new == old {
                return Ok((old, Vec::new()));
            }
            new.version += 1;
            let (now, before, max_matches) = (self.runtime.now(), old.clone(), self.settings.matches_per_user);
            let title = self.title_of(&new);
            let stored = self.db.transaction(move |conn| {
                // One that was over, and goes on after all, counts as a new one of its host's.
                let resumed = before.stage == TournamentStage::Over && new.stage != TournamentStage::Over;
                if let Err(refusal) = quotas::check_tournament(conn, (!resumed).then_some(&before), &new, max_matches)?
                {
                    // A copy of the same request may be what reached the quota.
                    let is_current =
                        tournaments::by_id(conn, &before.id)?.is_some_and(|it| it.version == before.version);
                    return Ok(if is_current { Err(refusal) } else { Ok(None) });
                }
                if !tournaments::update(conn, &before, &new, now)? {
                    return Ok(Ok(None));
                }
                for (table, setup) in &opened {
                    tables::insert(conn, table.id.as_str(), table, (&content, Some(&**setup)), now)?;
                }
                post_notices(conn, &before, &new, &title, now)?;
                Ok(Ok(Some((new, opened.into_iter().map(|(table, _)| table).collect()))))
            });
            if let Some((new, opened)) = stored.await?? {
                self.announce_tournament(Some(&old), &new);
                return Ok((new, opened));
            }
        }
        Err(UNAVAILABLE.with("service", "lobby").into())
    }

    /// Brings a tournament up to date with its tables and the time.
    async fn advance_tournament(&self, tournament: &mut Tournament) -> Outcome<Opened> {
        let ids = tournament.tables();
        let (tables, uptime) = self.db.read(move |conn| Ok((tables::by_ids(conn, &ids)?, uptime::read(conn)?))).await?;
        // After a long outage, a table may be forgotten before its result has been read. Combat still has that.
        let matches = tournament.matches_without(&tables);
        if !matches.is_empty() {
            self.runtime.call(&GetHeads { matches }).await?.heads.iter().for_each(|head| tournament.finish(head));
        }
        (0..tournament.fixtures.len()).for_each(|fixture| tournament.follow(fixture, &tables));

        let now = self.runtime.now();
        let steady = self.settings.respite(uptime.steady_for(now)) <= 0;
        let mut opened = Opened::default();
        while let Some(fixture) = tournament.advance(uptime.heard(now).total, steady)
            && opened.tables.len() < TABLES_AT_ONCE
        {
            if opened.content.is_empty() {
                opened.content = self.content_of(tournament).await?;
            }
            match self.table_for(tournament, fixture, opened.content.clone()).await {
                Ok((table, setup)) => {
                    tournament.fixtures[fixture].phase = Phase::Playing { table: table.id.clone(), started: None };
                    opened.tables.push((table, setup));
                }
                // It would be refused every time, so it is treated as a table that is gone, and delays nobody.
                Err(Failure::Refused(problem)) if !problem.is(UNAVAILABLE) => {
                    tracing::warn!(id = %tournament.id, %problem, "a tournament's match cannot be set up");
                    tournament.fixtures[fixture].phase = Phase::Playing { table: TableId::random(), started: None };
                    tournament.follow(fixture, &[]);
                }
                Err(failure) => return Err(failure),
            }
        }
        Ok(opened)
    }

    /// Seats a fixture's players, and bots beside them if they are too few for the game.
    async fn table_for(&self, tournament: &Tournament, fixture: usize, content: Content) -> Outcome<(Table, Json)> {
        let seated: Vec<_> =
            tournament.fixtures[fixture].seating().into_iter().map(|it| &tournament.entrants[it]).collect();
        let (id, people): (_, Vec<_>) =
            (tournament.id.clone(), seated.iter().filter_map(|it| Some(it.user()?.id.clone())).collect());
        let picks: BTreeMap<UserId, Value> = self.db.read(move |conn| tournaments::picks(conn, &id, &people)).await?;
        let seat_for = |who: &Who| match who {
            Who::Person { user, .. } => {
                SeatState::new(TableSeat::Taken { user: user.clone() }, picks.get(&user.id).cloned())
            }
            Who::Bot(level) => SeatState::new(TableSeat::Bot { level: *level }, None),
            Who::Deleted => SeatState::filler(),
        };
        let mut seats: Vec<_> = seated.iter().map(|entrant| seat_for(&entrant.who)).collect();
        let min = self.min_seats(&tournament.terms.game)?;
        seats.resize(seats.len().max(min.into()), SeatState::filler());
        let terms = (tournament.table_terms(), content);
        self.arrange_with(Purpose::Tournament(tournament.id.clone()), &tournament.host, terms, seats).await
    }

    /// Notifies the channels that a change to a tournament affects.
    pub(crate) fn announce_tournament(&self, old: Option<&Tournament>, new: &Tournament) {
        let headline = |it: &Tournament| (it.stage, it.cancelled, it.entrants.len(), it.start_time());
        let headline_changed = old.map(headline) != Some(headline(new));
        let (before, after) = (old.map(Tournament::members).unwrap_or_default(), new.members());
        let users =
            before.keys().chain(after.keys()).filter(|user| headline_changed || before.get(user) != after.get(user));
        let mut channels: BTreeSet<_> = users.map(Channel::calls).collect();
        channels.insert(Channel::tournament(&new.id));
        channels.extend((headline_changed && !new.terms.unlisted).then(Channel::tournaments));
        for channel in channels {
            self.runtime.changed(channel);
        }
    }
}

/// Tells the entrants of the rounds that a change begins for them, and takes back what it ends.
fn post_notices(conn: &mut Conn, old: &Tournament, new: &Tournament, title: &str, now: Millis) -> QueryResult<()> {
    let muted = !tournaments::muted(conn, std::slice::from_ref(&new.host))?.is_empty();
    let name = if new.is_silenced(muted) { title } else { &new.terms.name };
    let uptime = uptime::read(conn)?.heard(now).total;
    new.notices_since(old, name, now, uptime).iter().try_for_each(|posting| NOTICES.add(conn, posting))
}
