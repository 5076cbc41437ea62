//! The one way in which a match changes: decide, commit, publish.
//!
//! Every move's future is copied whole as it starts, so the futures of what few moves need are boxed.

use std::sync::Arc;

use warren_engine::refusal::{BROKEN_RULES, MATCH_OVER, NO_CHANGE};
use warren_engine::{Command, Refusal};
use warren_protocol::MatchId;
use warren_protocol::combat::Position;
use warren_protocol::matches::Accepted;
use warren_protocol::reasons::{DAMAGED_MATCH, NEWER_RULES, NO_SUCH_MATCH, SUPERSEDED, TOO_MANY, UNAVAILABLE};
use warren_runtime::{Call, Failure, Outcome};

use crate::cache::Held;
use crate::db::append::Append;
use crate::loaded_match::{LoadedMatch, Proposal};
use crate::{Combat, db, senders};

/// For each seat, so that no player can use up what another needs.
const MAX_ACTIONS: u64 = 500_000;
/// Losing this many races in a row is reported as an unknown outcome, which the sender resends.
const MAX_TRIES: u32 = 8;
/// A replica trusts its cache again after finding it right this many times in a row.
const READS_AFTER_A_RACE: u8 = 8;

/// One command's exclusive hold on a match.
pub struct MatchLock<'a> {
    combat: &'a Arc<Combat>,
    pub id: &'a MatchId,
    held: Held,
    /// Whether the head has been read during this turn.
    fresh: bool,
}

impl Combat {
    pub async fn lock<'a>(self: &'a Arc<Self>, id: &'a MatchId) -> MatchLock<'a> {
        MatchLock::new(self, id, self.cache.lock(id).await)
    }
}

impl<'a> MatchLock<'a> {
    pub fn new(combat: &'a Arc<Combat>, id: &'a MatchId, held: Held) -> MatchLock<'a> {
        MatchLock { combat, id, held, fresh: false }
    }

    /// The match as this replica last saw it.
    pub fn cached(&self) -> Option<&LoadedMatch> {
        self.held.as_deref()
    }

    /// The match as the log has it now.
    pub async fn current(&mut self) -> Outcome<&mut LoadedMatch> {
        // Taken out while it changes, so that a failure or a panic leaves nothing half done in the cache.
        let cached = match self.held.take() {
            Some(loaded) if self.fresh => return Ok(self.held.insert(loaded)),
            cached => cached,
        };
        let known = cached.as_ref().map(|loaded| loaded.played.inputs());
        let mut loaded = self.combat.bring_up_to_date(self.id, cached).await?;
        let overtaken = known.is_some_and(|known| loaded.played.inputs() > known);
        loaded.read_first = if overtaken { READS_AFTER_A_RACE } else { loaded.read_first.saturating_sub(1) };
        self.fresh = true;
        if known.is_none() {
            self.combat.cache.make_room(&self.held, &loaded);
        }
        Ok(self.held.insert(loaded))
    }

    /// Commits what `propose` makes of the match, deciding again if it turns out to have moved on.
    ///
    /// The first try trusts the cache, since a stale acceptance cannot be inserted. A refusal is given only on the head.
    pub async fn submit<'c>(
        &mut self,
        propose: impl Fn(&LoadedMatch) -> Result<Proposal<'c>, Refusal>,
    ) -> Outcome<Accepted> {
        for _ in 0..MAX_TRIES {
            if self.held.as_ref().is_none_or(|loaded| loaded.read_first > 0) {
                Box::pin(self.current()).await?;
            }
            match self.attempt(&propose).await {
                Ok(Some(accepted)) => return Ok(accepted),
                Ok(None) => metrics::counter!("warren_conflicts_total").increment(1),
                Err(Failure::Refused(refusal)) if !self.fresh && !refusal.is(UNAVAILABLE) => {
                    Box::pin(self.current()).await?;
                }
                Err(failure) => return Err(failure),
            }
        }
        Err(UNAVAILABLE.with("service", "combat").into())
    }

    /// Commits an input of the server's own. One that would change nothing, or comes after the end, does nothing.
    pub async fn impose(&mut self, input: Command) -> Outcome<()> {
        let is_ours = |failure: &Failure| {
            [NO_SUCH_MATCH, UNAVAILABLE, NEWER_RULES, TOO_MANY].into_iter().any(|it| failure.is(it))
        };
        match (self.submit(|_| Ok(input.clone().into())).await, input) {
            (Err(failure), _) if failure.is(NO_CHANGE) || failure.is(MATCH_OVER) => Ok(()),
            (Err(failure), _) if is_ours(&failure) => Err(failure),
            // Each game has its own words for a seat that is already out.
            (Ok(_) | Err(Failure::Refused(_)), Command::Leave { seat } | Command::Forfeit { seat, .. }) => {
                let (id, now) = (self.id.clone(), self.combat.clock(self.id.game())?.last_known().now);
                let noted = self.combat.db.transaction(move |conn| {
                    db::attendance::set_forfeited(conn, &id, seat)?;
                    // The sweep may have put the match off, for the longer the more overdue this was.
                    db::deadlines::add(conn, &id, now)
                });
                Ok(noted.await?)
            }
            (outcome, _) => outcome.map(drop),
        }
    }

    /// Gives nothing if the log has moved on, or gone back, from what the input was decided on.
    async fn attempt<'c>(
        &mut self,
        propose: &impl Fn(&LoadedMatch) -> Result<Proposal<'c>, Refusal>,
    ) -> Outcome<Option<Accepted>> {
        let Some(loaded) = self.held.as_ref() else { return Ok(None) };
        let proposal = match propose(loaded) {
            // A private match is not there for strangers, whatever state it is in.
            Err(refusal) if refusal.is(NO_SUCH_MATCH) => Err(refusal),
            _ if loaded.damaged => Err(DAMAGED_MATCH.into()),
            proposal => proposal,
        }?;
        if let Some((call, _)) = proposal.from {
            if self.has_passed(loaded, call).await? {
                return Box::pin(self.first_acceptance(call)).await.map(Some);
            }
            let used = match &proposal.command {
                Command::Act { seat, .. } => loaded.actions.get(seat).copied().unwrap_or(0),
                Command::Notice(_) => loaded.played.inputs(),
                _ => 0,
            };
            if used >= MAX_ACTIONS {
                return Err(TOO_MANY.with("limit", "500,000 actions in one match").into());
            }
        }

        let clock = self.combat.clock(self.id.game())?;
        let time = clock.time().await?;
        let Some(mut loaded) = self.held.take() else { return Ok(None) };
        let (before, parent) = (loaded.agenda.clone(), loaded.position());
        let (entry, row) = match loaded.decide(proposal, time, self.combat.runtime.now()) {
            Ok(decided) => decided,
            Err(refusal) if refusal.is(BROKEN_RULES) => return Err(Failure::bug(refusal)),
            Err(refusal) => {
                *self.held = Some(loaded);
                return Err(refusal.into());
            }
        };
        let accepted = Accepted { seq: row.seq.unwrap_or_default() as u64 };
        let deadline = loaded.earlier_deadline(&before, &entry.input, time).map(|look| (self.id.clone(), look));
        let append = Append { row, parent: parent.stamp, deadline };
        let inserted = clock.watch(self.combat.log.append(self.id, append)).await;
        if inserted != Ok(true) {
            // The log may now have an input that nobody has published.
            self.combat.runtime.doubt(self.id);
            inserted?;
            Box::pin(self.reload_if_rewound(parent)).await?;
            return Ok(None);
        }

        loaded.publish(&self.combat.runtime, parent, &entry, time);
        self.combat.turn_changes.add(&loaded, &before);
        self.combat.public_events.add(self.id, parent, loaded.position(), entry);
        metrics::counter!("warren_inputs_total").increment(1);
        self.save_checkpoint(&mut loaded);
        self.combat.follow_up(&mut loaded, &before).await;
        *self.held = Some(loaded);
        Ok(Some(accepted))
    }

    /// After an input has been turned away, tells a race that was lost from a history that was.
    async fn reload_if_rewound(&mut self, parent: Position) -> Outcome<()> {
        let id = self.id.clone();
        if !self.combat.db.read(move |conn| db::log::has(conn, &id, parent)).await? {
            self.combat.note_rewind(self.id, parent);
            self.current().await?.rewound = true;
        }
        Ok(())
    }

    async fn has_passed(&self, loaded: &LoadedMatch, call: &Call) -> Outcome<bool> {
        if let Some(passed) = loaded.senders.has_passed(&call.sender, call.id) {
            return Ok(passed);
        }
        let (id, sender) = (self.id.clone(), senders::forms(&call.sender));
        let last = Box::pin(self.combat.db.read(move |conn| db::log::last_command(conn, &id, &sender))).await?;
        Ok(last.is_some_and(|last| call.id <= last as u64))
    }

    async fn first_acceptance(&self, call: &Call) -> Outcome<Accepted> {
        let (id, sender, command) = (self.id.clone(), senders::forms(&call.sender), call.id as i64);
        // The first copy may have been committed by a call that had timed out, and so never published.
        self.combat.runtime.doubt(self.id);
        let seq = self.combat.db.read(move |conn| db::log::acceptance(conn, &id, &sender, command)).await?;
        Ok(Accepted { seq: seq.ok_or(SUPERSEDED)? as u64 })
    }

    fn save_checkpoint(&self, loaded: &mut LoadedMatch) {
        let Some(checkpoint) = loaded.checkpoint_if_due() else { return };
        let (checkpoints, id) = (self.combat.checkpoints.clone(), self.id.clone());
        self.combat.runtime.spawn(async move {
            if let Err(error) = checkpoints.submit((id, checkpoint)).await {
                tracing::warn!(%error, "a checkpoint was not saved");
            }
        });
    }
}
