//! Reviews the live matches that someone is away from, and gives combat the orders that absence calls for.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use futures_util::{StreamExt, stream};
use warren_engine::Standings;
use warren_protocol::combat::{GetHeads, GiveOrder, Head, Order};
use warren_protocol::reasons::{INTERNAL, NEWER_RULES, NO_SUCH_MATCH, UNAVAILABLE};
use warren_protocol::{Actor, Channel, MatchId, Millis, TableId, UserId};
use warren_runtime::Outcome;

use crate::absence::Attendance;
use crate::db::{absences, leases, tables};
use crate::table::{Purpose, Stage, Table};
use crate::{Lobby, MINUTE, SECOND};

const REVIEW_EVERY: Millis = 3 * SECOND;
/// For a dormant match. A return makes it due at once.
const REVIEW_DESERTED_EVERY: Millis = 10 * MINUTE;
const REVIEWS_AT_ONCE: usize = 16;

/// Who is away from some tables, and for how long the server itself has been reachable.
pub struct Absentees {
    away: HashMap<TableId, BTreeMap<UserId, Millis>>,
    steady_for: Millis,
}

pub async fn review_due(lobby: Arc<Lobby>) -> Outcome<()> {
    let now = lobby.runtime.now();
    for user in lobby.db.transaction(move |conn| absences::take_register(conn, now)).await? {
        lobby.runtime.changed(Channel::user(&user)).await;
    }
    loop {
        let next = lobby.runtime.now() + REVIEW_EVERY;
        let due = lobby.db.write(move |conn| tables::take_playing(conn, now, next)).await?;
        if due.is_empty() {
            return Ok(());
        }
        let matches = due.iter().filter_map(|table| table.match_id.clone()).collect();
        let heads = lobby.runtime.call(&GetHeads { matches }).await?.heads;
        // Loaded after the heads have come, so that nobody who came back meanwhile is taken for absent.
        let absentees = lobby.load_absentees(due.iter().map(|table| table.id.clone()).collect()).await?;
        let heads: HashMap<_, _> = heads.iter().map(|head| (Some(head.summary.about.id.clone()), head)).collect();
        let reviews: Vec<_> =
            due.iter().map(|table| lobby.review(table, heads.get(&table.match_id).copied(), &absentees)).collect();
        let outcomes: Vec<_> = stream::iter(reviews).buffer_unordered(REVIEWS_AT_ONCE).collect().await;
        outcomes.into_iter().collect::<Outcome<()>>()?;
    }
}

impl Lobby {
    /// Where a match stands, if the actor may know of it.
    pub(crate) async fn head(&self, actor: &Actor, id: &MatchId) -> Outcome<Head> {
        let head =
            self.runtime.call(&GetHeads { matches: vec![id.clone()] }).await?.heads.pop().ok_or(NO_SUCH_MATCH)?;
        head.summary.about.admit(actor)?;
        Ok(head)
    }

    pub(crate) async fn load_absentees(&self, tables: Vec<TableId>) -> Outcome<Absentees> {
        let (uptime, absent) =
            self.db.read(move |conn| Ok((leases::uptime(conn)?, absences::at(conn, &tables)?))).await?;
        let mut away: HashMap<_, BTreeMap<_, _>> = HashMap::new();
        for (table, user, since) in absent {
            away.entry(table).or_default().insert(user, (uptime.total - since).max(0));
        }
        Ok(Absentees { away, steady_for: uptime.steady_for(self.runtime.now()) })
    }

    pub(crate) fn attendance<'a>(
        &'a self,
        table: &'a Table,
        head: &'a Head,
        absentees: &'a Absentees,
    ) -> Outcome<Attendance<'a>> {
        static NOBODY: BTreeMap<UserId, Millis> = BTreeMap::new();
        let real_time = self.catalog.get(&table.terms.game)?.info().real_time;
        let away = absentees.away.get(&table.id).unwrap_or(&NOBODY);
        Ok(Attendance { settings: &self.settings, table, head, real_time, away, steady_for: absentees.steady_for })
    }

    /// Gives combat an order. One that the game refuses, as for a seat that is out already, is not given again.
    pub(crate) async fn give_order(&self, table: &Table, id: &MatchId, order: Order) -> Outcome<()> {
        match self.runtime.call(&GiveOrder { id: id.clone(), order }).await {
            Err(unknown) if unknown.is(UNAVAILABLE) || unknown.is(INTERNAL) => return Err(unknown.into()),
            Err(refusal) if refusal.is(NEWER_RULES) => return Ok(()),
            answer => tracing::info!(%id, ?order, refused = answer.is_err(), "a player stayed away"),
        }
        if let Order::Forfeit(seat) = order {
            self.edit(&table.id, |table| {
                table.forfeited.insert(seat);
                Ok(())
            })
            .await?;
        }
        Ok(())
    }

    pub(crate) async fn finish(&self, table: &TableId, result: Option<&Standings>) -> Outcome<()> {
        let finished = self.edit(table, |table| {
            if table.stage != Stage::Over && matches!(table.purpose, Some(Purpose::Tournament(_))) {
                table.result = result.cloned();
            }
            table.stage = Stage::Over;
            Ok(())
        });
        if let Some(Purpose::Tournament(id)) = finished.await?.purpose {
            // The result is stored, so the periodic review of tournaments finds it too, and reports whatever went wrong
            // here.
            _ = self.edit_tournament(&id, |_| Ok(())).await;
        }
        Ok(())
    }

    async fn review(&self, table: &Table, head: Option<&Head>, absentees: &Absentees) -> Outcome<()> {
        let Some(head) = head.filter(|head| head.summary.progress.result.is_none()) else {
            return self.finish(&table.id, head.and_then(|head| head.summary.progress.result.as_ref())).await;
        };
        let attendance = self.attendance(table, head, absentees)?;
        for order in attendance.orders() {
            self.give_order(table, &head.summary.about.id, order).await?;
        }
        let (id, now) = (table.id.clone(), self.runtime.now());
        match attendance.deserted_for() {
            Some(_) if attendance.is_dormant(now) => {
                self.db.write(move |conn| tables::postpone(conn, &id, now + REVIEW_DESERTED_EVERY)).await?;
            }
            // Nobody need be at a paused match, so absence from it counts only towards closing it.
            None if head.summary.progress.paused => {
                self.db.write(move |conn| absences::restart(conn, &id, now)).await?
            }
            _ => {}
        }
        Ok(())
    }
}
