//! From a table to a match: prepare the set-up, store it with the match's id, and send it until combat has it.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures_util::future::join_all;
use serde_json::Value;
use warren_engine::{Dice, Draft, Prepared, Seed};
use warren_protocol::combat::{Start, StartFrom};
use warren_protocol::matches::Visibility;
use warren_protocol::reasons::{
    INTERNAL, NO_SUCH_TABLE, TOO_FEW, TOO_MANY, TOO_MANY_BOT_MATCHES, TOO_MANY_MATCHES, UNAVAILABLE,
};
use warren_protocol::{Actor, Channel, Json, MatchId, Refusal, TableId};
use warren_runtime::{Call, Failure, Outcome, Share, blocking};

use crate::db::{invitations, quotas, setups, tables};
use crate::table::{Purpose, Stage, Table, Terms};
use crate::{Lobby, SECOND};

/// A table's uploads, by slot.
pub type Content = BTreeMap<String, Value>;

/// Each lost race means that another change went through, and a table has few people to make them.
pub const TRIES: usize = 32;

impl Lobby {
    pub(crate) async fn table(&self, id: &TableId) -> Outcome<Table> {
        let id = id.clone();
        Ok(self.db.read(move |conn| tables::by_id(conn, &id)).await?.ok_or(NO_SUCH_TABLE)?)
    }

    pub(crate) fn min_seats(&self, game: &str) -> Result<u8, Refusal> {
        Ok(self.catalog.get(game)?.info().min_seats)
    }

    pub(crate) async fn content(&self, table: &Table) -> Outcome<Content> {
        if table.terms.content.is_empty() {
            return Ok(Content::new());
        }
        let id = table.id.clone();
        Ok(self.db.read(move |conn| setups::content(conn, &id)).await?)
    }

    /// Has the game set the table up as it stands. For a table that is not starting yet, this is only a check.
    pub(crate) async fn prepare(&self, table: &Table, content: Content) -> Outcome<Prepared<Json>> {
        if table.source.is_some() {
            return Ok(Prepared { setup: Json::default(), warnings: Vec::new() });
        }
        let rules = self.catalog.get(&table.terms.game)?;
        let seats = rules.info().check_seats(table.seats.len())?;
        let (options, rated) = (table.terms.options.clone(), table.is_strict());
        let draft =
            Draft { options, seats, rated, by_the_day: table.terms.pace.is_daily(), content, picks: table.picks() };
        let _permit = self.preparing.enter_with(Share::for_user(Some(&table.host.id)), 0).await?;
        blocking(move || rules.prepare(draft, &mut Dice::new(Seed(rand::random()), 0))).await
    }

    /// Moves a table on to [`Stage::Starting`] with those who are seated, and returns the set-up to store with it.
    pub(crate) async fn make_starting(&self, table: &mut Table, content: Content) -> Outcome<Json> {
        let mut ready = table.clone().with_those_seated();
        let min = self.min_seats(&ready.terms.game)?;
        if ready.seats.len() < min.into() {
            return Err(TOO_FEW.with("min", min).into());
        }
        let Prepared { setup, warnings } = self.prepare(&ready, content).await?;
        ready.match_id = Some(MatchId::random(&ready.terms.game));
        (ready.stage, ready.warnings, ready.problem) = (Stage::Starting, warnings, None);
        *table = ready;
        Ok(setup)
    }

    /// Edits a table, again if another change came first, and starts its match if that completes it.
    ///
    /// A new pick that the game refuses is refused to whoever brings it. If the table is complete and still cannot
    /// start, the edit stands, since a decline must always be possible, and the table says what the problem is.
    pub(crate) async fn edit(&self, id: &TableId, edit: impl Fn(&mut Table) -> Outcome<()>) -> Outcome<Table> {
        for _ in 0..TRIES {
            let old = self.table(id).await?;
            let (mut new, mut complete) = (old.clone(), false);
            edit(&mut new)?;
            if new == old {
                return Ok(old);
            }
            if new.stage == Stage::Gathering && new.seats != old.seats {
                let known = old.picks();
                if new.picks().iter().any(|(seat, pick)| known.get(seat) != Some(pick)) {
                    self.prepare(&new, self.content(&new).await?).await?;
                }
                complete = new.is_complete();
                new.problem = None;
            }
            let stored = if complete { self.complete(&old, new).await? } else { self.replace(&old, new, None).await? };
            if let Some(stored) = stored {
                return Ok(stored);
            }
        }
        Err(UNAVAILABLE.with("service", "lobby").into())
    }

    /// Stores a change that leaves nobody to wait for: as a table that starts, or else with the reason why it cannot.
    async fn complete(&self, old: &Table, mut new: Table) -> Outcome<Option<Table>> {
        let mut ready = new.clone();
        new.problem = Some(match self.make_starting(&mut ready, self.content(&new).await?).await {
            Err(Failure::Refused(problem)) => problem,
            setup => match self.replace(old, ready, Some(setup?)).await {
                Err(Failure::Refused(problem)) if problem.is(TOO_MANY_MATCHES) || problem.is(TOO_MANY_BOT_MATCHES) => {
                    problem
                }
                stored => return stored,
            },
        });
        self.replace(old, new, None).await
    }

    /// Stores a change that is within the quotas, and tells of it. `None` if the table has changed since `old` was read.
    pub(crate) async fn replace(&self, old: &Table, mut new: Table, setup: Option<Json>) -> Outcome<Option<Table>> {
        new.version = old.version + 1;
        let (now, before, max_matches) = (self.runtime.now(), old.clone(), self.settings.matches_per_user);
        let stored = self.db.transaction(move |conn| {
            let room = quotas::check_table(conn, Some(&before), &new, max_matches)?;
            if let Err(refusal) = room.and(invitations::check(conn, Some(&before), &new, now)?) {
                // A copy of the same request may be what reached the quota.
                let is_current = tables::by_id(conn, &before.id)?.is_some_and(|it| it.version == before.version);
                return Ok(if is_current { Err(refusal) } else { Ok(None) });
            }
            Ok(Ok(tables::update(conn, &before, &new, setup.as_deref(), now)?.then_some(new)))
        });
        let stored = stored.await??;
        if let Some(new) = &stored {
            self.announce(&[old, new]);
        }
        Ok(stored)
    }

    /// Notifies the channels that show a table in any of these states.
    pub(crate) fn announce(&self, states: &[&Table]) {
        let mut channels = Vec::new();
        for table in states {
            channels.push(Channel::table(&table.id));
            channels.extend(table.members().keys().map(Channel::user));
            if table.purpose == Some(Purpose::QuickMatch) {
                channels.extend(table.members().keys().map(Channel::calls));
            }
            channels.extend((table.terms.visibility == Visibility::Public).then(Channel::tables));
        }
        channels.sort();
        channels.dedup();
        for channel in channels {
            self.runtime.changed(channel);
        }
    }

    /// Hands a starting table's match to combat; any other table is returned as it is.
    ///
    /// While the outcome is unknown the table stays as it is, for [`resend`]. If combat refuses the match, which it
    /// would do every time, the table goes back to its host with the reason.
    pub(crate) async fn launch(&self, call: &Call, table: Table) -> Outcome<Table> {
        let Some(id) = table.match_id.clone().filter(|_| table.stage == Stage::Starting) else { return Ok(table) };
        let (table_id, version) = (table.id.clone(), table.version);
        let Some(setup) = self.db.read(move |conn| setups::setup(conn, &table_id, version)).await? else {
            return Box::pin(self.launch(call, self.table(&table.id).await?)).await;
        };
        let Terms { visibility, rated, pace, .. } = table.terms;
        let (players, strict) = (table.players(), table.is_strict());
        let rules_version = self.catalog.get(id.game())?.info().rules_version;
        let absence = self.settings.absence_rules(&table);
        let own_call = Call { actor: Actor::Service, ..call.clone() };
        let answer = if let Some(source) = table.source.clone() {
            self.runtime.call_for(&own_call, &StartFrom { id: id.clone(), source, players, absence }).await
        } else {
            let id = id.clone();
            let start = Start { id, setup, rules_version, players, visibility, rated, strict, pace, absence };
            self.runtime.call_for(&own_call, &start).await
        };
        let problem = match answer {
            Err(unknown) if [UNAVAILABLE, INTERNAL, TOO_MANY].into_iter().any(|it| unknown.is(it)) => {
                return Err(unknown.into());
            }
            answer => answer.err(),
        };
        let settled = self.edit(&table.id, |table| {
            if table.stage == Stage::Starting && table.match_id.as_ref() == Some(&id) {
                table.settle(problem.clone());
            }
            Ok(())
        });
        let settled = settled.await?;
        problem.map_or(Ok(settled), |problem| Err(problem.into()))
    }
}

/// Resends the starts that were never acknowledged, because combat was away or a replica died.
pub async fn resend(lobby: Arc<Lobby>) -> Outcome<()> {
    let now = lobby.runtime.now();
    let due = lobby.db.write(move |conn| tables::take_starting(conn, now, now + 10 * SECOND)).await?;
    let call = lobby.runtime.own_call(Actor::Service);
    join_all(due.into_iter().map(|table| lobby.launch(&call, table)))
        .await
        .into_iter()
        .try_for_each(|sent| sent.map(drop))
}
