//! The one way in which a match changes: decide, commit, publish.
//!
//! Every move's future is copied whole as it starts, so the futures of what few moves need are boxed.

use std::sync::Arc;

use warren_engine::refusal::BROKEN_RULES;
use warren_engine::{Command, Refusal};
use warren_protocol::MatchId;
use warren_protocol::combat::Position;
use warren_protocol::matches::Accepted;
use warren_protocol::reasons::{DAMAGED_MATCH, NO_SUCH_MATCH, SUPERSEDED, TOO_MANY, UNAVAILABLE};
use warren_runtime::{Call, Failure, Outcome};

use crate::cache::Held;
use crate::db::log::Append;
use crate::live::{Live, Proposal};
use crate::{Combat, db};

/// For each seat, so that no player can use up what another needs.
const MAX_ACTIONS: u64 = 500_000;
/// Losing this many races in a row is reported as an unknown outcome, which the sender resends.
const MAX_TRIES: u32 = 8;
/// A replica trusts its cache again after finding it right this many times in a row.
const WARY_TURNS: u8 = 8;

/// One command's exclusive hold on a match.
pub struct Turn<'a> {
    combat: &'a Arc<Combat>,
    id: &'a MatchId,
    held: Held,
    /// Whether the head has been read during this turn.
    fresh: bool,
}

impl Combat {
    pub async fn turn<'a>(self: &'a Arc<Self>, id: &'a MatchId) -> Turn<'a> {
        let held = self.cache.lock(id, self.runtime.now()).await;
        Turn { combat: self, id, held, fresh: false }
    }
}

impl Turn<'_> {
    /// The match as this replica last saw it.
    pub fn cached(&self) -> Option<&Live> {
        self.held.as_deref()
    }

    /// The match as the log has it now.
    pub async fn current(&mut self) -> Outcome<&mut Live> {
        // Taken out while it changes, so that a failure or a panic leaves nothing half done in the cache.
        let cached = match self.held.take() {
            Some(live) if self.fresh => return Ok(self.held.insert(live)),
            cached => cached,
        };
        let known = cached.as_ref().map(|live| live.played.inputs());
        let mut live = self.combat.bring_up_to_date(self.id, cached).await?;
        let overtaken = known.is_some_and(|known| live.played.inputs() > known);
        live.wary = if overtaken { WARY_TURNS } else { live.wary.saturating_sub(1) };
        self.fresh = true;
        Ok(self.held.insert(live))
    }

    /// Commits what `propose` makes of the match, deciding again if it turns out to have moved on.
    ///
    /// The first try trusts the cache, since a stale acceptance cannot be inserted. A refusal is given only on the head.
    pub async fn submit<'c>(&mut self, propose: impl Fn(&Live) -> Result<Proposal<'c>, Refusal>) -> Outcome<Accepted> {
        for _ in 0..MAX_TRIES {
            if self.held.as_ref().is_none_or(|live| live.wary > 0) {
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

    /// Gives nothing if the log has moved on, or gone back, from what the input was decided on.
    async fn attempt<'c>(
        &mut self,
        propose: &impl Fn(&Live) -> Result<Proposal<'c>, Refusal>,
    ) -> Outcome<Option<Accepted>> {
        let Some(live) = self.held.as_ref() else { return Ok(None) };
        let proposal = match propose(live) {
            // A private match is not there for strangers, whatever state it is in.
            Err(refusal) if refusal.is(NO_SUCH_MATCH) => Err(refusal),
            _ if live.damaged => Err(DAMAGED_MATCH.into()),
            proposal => proposal,
        }?;
        if let Some((call, _)) = proposal.from {
            if self.has_passed(live, call).await? {
                return Box::pin(self.first_acceptance(call)).await.map(Some);
            }
            let used = match &proposal.command {
                Command::Act { seat, .. } => live.actions.get(seat).copied().unwrap_or(0),
                Command::Notice(_) => live.played.inputs(),
                _ => 0,
            };
            if used >= MAX_ACTIONS {
                return Err(TOO_MANY.with("limit", "500,000 actions in one match").into());
            }
        }

        let Some(mut live) = self.held.take() else { return Ok(None) };
        let (before, parent) = (live.agenda.clone(), live.position());
        let (entry, row) = match live.decide(&proposal, self.combat.runtime.now()) {
            Ok(decided) => decided,
            Err(refusal) if refusal.is(BROKEN_RULES) => return Err(Failure::bug(refusal)),
            Err(refusal) => {
                *self.held = Some(live);
                return Err(refusal.into());
            }
        };
        let accepted = Accepted { seq: row.seq.unwrap_or_default() as u64 };
        if !self.combat.log.submit(Append { row, parent: parent.stamp }).await? {
            Box::pin(self.reload_if_rewound(parent)).await?;
            return Ok(None);
        }

        self.combat.runtime.publish(self.id.topic(), &live.commit_message(parent, &entry)).await;
        self.combat.bulletins.add(live.news(parent, &entry));
        metrics::counter!("warren_inputs_total").increment(1);
        self.save_snapshot(&mut live);
        self.combat.follow_up(&mut live, &before).await;
        *self.held = Some(live);
        Ok(Some(accepted))
    }

    /// After an input has been turned away, tells a race that was lost from a history that was.
    async fn reload_if_rewound(&mut self, parent: Position) -> Outcome<()> {
        let id = self.id.clone();
        if !self.combat.db.read(move |conn| db::log::has(conn, &id, parent)).await? {
            let rewound_at = self.combat.note_rewind(self.id, parent);
            self.current().await?.rewound_at = rewound_at;
        }
        Ok(())
    }

    async fn has_passed(&self, live: &Live, call: &Call) -> Outcome<bool> {
        if let Some(passed) = live.has_passed(call) {
            return Ok(passed);
        }
        let (id, sender) = (self.id.clone(), call.sender.clone());
        let last = Box::pin(self.combat.db.read(move |conn| db::log::last_command(conn, &id, &sender))).await?;
        Ok(last.is_some_and(|last| call.id <= last as u64))
    }

    async fn first_acceptance(&self, call: &Call) -> Outcome<Accepted> {
        let (id, sender, command) = (self.id.clone(), call.sender.clone(), call.id as i64);
        let seq = self.combat.db.read(move |conn| db::log::acceptance(conn, &id, &sender, command)).await?;
        Ok(Accepted { seq: seq.ok_or(SUPERSEDED)? as u64 })
    }

    fn save_snapshot(&self, live: &mut Live) {
        let Some(snapshot) = live.snapshot_if_due() else { return };
        let (snapshots, id) = (self.combat.snapshots.clone(), self.id.clone());
        self.combat.runtime.spawn(async move {
            if let Err(error) = snapshots.submit((id, snapshot)).await {
                tracing::warn!(%error, "a snapshot was not saved");
            }
        });
    }
}
