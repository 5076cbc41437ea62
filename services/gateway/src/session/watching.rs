//! Giving a client each of its viewers' events once, in order, with no gap.
//!
//! Commits carry the log's own numbers. One that follows on is passed along; anything else leads to a new look.

use std::collections::HashMap;
use std::sync::Arc;

use warren_protocol::combat::{Look, Sight};
use warren_protocol::frame::{Frame, Heartbeat, Sent};
use warren_protocol::reasons::{NO_SUCH_MATCH, TOO_MANY};
use warren_protocol::session::{Watch, Watching};
use warren_protocol::{MatchId, Refusal, Viewer, to_json};
use warren_runtime::Call;

use super::Session;
use crate::commit::Commit;
use crate::hub::Listening;

const MAX_MATCHES: usize = 64;
/// The most commits kept while a look is under way. Losing more only leads to another look.
const MAX_BACKLOG: usize = 64;

/// A match that the session watches.
pub struct Followed {
    eyes: HashMap<Viewer, Eye>,
    looks: u32,
    backlog: Vec<Arc<Commit>>,
    _listening: Listening<MatchId>,
}

/// How far one viewer has been brought.
struct Eye {
    number: u64,
    seq: u64,
    looking: bool,
}

impl Session {
    pub(super) fn watch(&mut self, call: Call, Watch { id, viewer, since }: Watch) -> Result<(), Refusal> {
        self.gateway.catalog.get(id.game()).map_err(|_| NO_SUCH_MATCH)?;
        if self.matches.len() >= MAX_MATCHES && !self.matches.contains_key(&id) {
            return Err(TOO_MANY.with("limit", format!("{MAX_MATCHES} matches watched at once")));
        }
        let (topics, runtime) = (self.gateway.hub.matches.clone(), self.gateway.runtime.clone());
        let followed = self.matches.entry(id.clone()).or_insert_with(|| Followed {
            eyes: HashMap::new(),
            looks: 0,
            backlog: Vec::new(),
            _listening: topics.listen(id.clone(), &self.ear),
        });
        followed.looks += 1;
        let (look, asker) = (Look { id: id.clone(), viewer, since }, call.clone());
        let looking = async move {
            // Bound first, so that no commit falls between the look and the listening.
            topics.bind(look.id.clone()).await;
            runtime.call_for(&asker, &look).await
        };
        self.barring_errand(looking, move |session, sight: Result<Sight, Refusal>| {
            let reply = sight.as_ref().map_err(Refusal::clone).map(|Sight { snapshot, .. }| {
                to_json(&Watching { viewer: snapshot.viewer, seats: snapshot.about.seats_of(&call.actor) })
            });
            let viewer = sight.ok().map(|sight| session.show(sight));
            session.answer(call.id, reply);
            session.end_look(&id, viewer);
        });
        Ok(())
    }

    pub(super) fn heartbeat(&self) -> Heartbeat {
        let sent = self.matches.iter().flat_map(|(id, followed)| {
            followed.eyes.iter().map(|(&viewer, eye)| Sent { id: id.clone(), viewer, seq: eye.seq })
        });
        Heartbeat { watching: sent.collect() }
    }

    pub(super) fn pass_on(&mut self, commit: &Arc<Commit>) {
        let Some(followed) = self.matches.get_mut(&commit.id) else { return };
        if followed.looks > 0 && followed.backlog.len() < MAX_BACKLOG {
            followed.backlog.push(commit.clone());
        }
        self.feed(commit);
    }

    fn feed(&mut self, commit: &Commit) {
        let Some(followed) = self.matches.get_mut(&commit.id) else { return };
        let mut behind = false;
        for (viewer, eye) in followed.eyes.iter_mut().filter(|(_, eye)| !eye.looking && eye.number < commit.number) {
            if eye.number + 1 < commit.number {
                behind = true;
                continue;
            }
            eye.number = commit.number;
            if let Some(update) = commit.update_for(*viewer) {
                eye.seq = update.seq;
                self.outlet.send(&update);
            }
        }
        if behind {
            self.catch_up(&commit.id, commit.number);
        }
    }

    /// Looks again for each viewer that has not been brought as far as `number`.
    pub(super) fn catch_up(&mut self, id: &MatchId, number: u64) {
        let Some(followed) = self.matches.get_mut(id) else { return };
        let mut looks = Vec::new();
        for (&viewer, eye) in followed.eyes.iter_mut().filter(|(_, eye)| !eye.looking && eye.number < number) {
            eye.looking = true;
            followed.looks += 1;
            looks.push((viewer, Look { id: id.clone(), viewer: Some(viewer), since: Some(eye.seq) }));
        }
        for (viewer, look) in looks {
            metrics::counter!("warren_gaps_total").increment(1);
            let (runtime, call, id) = (self.gateway.runtime.clone(), self.call(0), id.clone());
            let looking = async move { runtime.call_for(&call, &look).await };
            self.errand(looking, move |session, sight| session.caught_up(&id, viewer, sight.ok()));
        }
    }

    /// After a failed look the viewer is still behind, so the next head brings another.
    fn caught_up(&mut self, id: &MatchId, viewer: Viewer, sight: Option<Sight>) {
        let eye = self.matches.get_mut(id).and_then(|followed| followed.eyes.get_mut(&viewer));
        let mut seen = None;
        if let Some(eye) = eye.filter(|eye| eye.looking) {
            eye.looking = false;
            seen = sight.as_ref().map(|_| viewer);
            match sight {
                // Only secrets were missed, and a snapshot would give that away.
                Some(sight) if sight.snapshot.seq == eye.seq => eye.number = sight.number,
                Some(sight) => _ = self.show(sight),
                None => {}
            }
        }
        self.end_look(id, seen);
    }

    fn show(&mut self, Sight { number, snapshot }: Sight) -> Viewer {
        let viewer = snapshot.viewer;
        if let Some(followed) = self.matches.get_mut(&snapshot.id) {
            followed.eyes.insert(viewer, Eye { number, seq: snapshot.seq, looking: false });
            self.outlet.send(&Frame::Snapshot(snapshot));
        }
        viewer
    }

    /// If a viewer was `seen`, gives it the commits that came during the look.
    fn end_look(&mut self, id: &MatchId, seen: Option<Viewer>) {
        let Some(followed) = self.matches.get_mut(id) else { return };
        followed.looks = followed.looks.saturating_sub(1);
        let mut backlog =
            if followed.looks == 0 { std::mem::take(&mut followed.backlog) } else { followed.backlog.clone() };
        if followed.looks == 0 && followed.eyes.is_empty() {
            self.matches.remove(id);
        } else if seen.is_some() {
            backlog.sort_by_key(|commit| commit.number);
            backlog.iter().for_each(|commit| self.feed(commit));
        }
    }
}
