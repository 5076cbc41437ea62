//! Giving a client each of its viewers' events once, in order, with no gap.
//!
//! Commits carry their positions in the log. One that follows on is passed along; anything else leads to a new look.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::time::Instant;
use warren_protocol::combat::{GetSnapshot, Position, SnapshotAt};
use warren_protocol::frame::{Frame, Gone, Heartbeat, Sent};
use warren_protocol::reasons::{NO_SUCH_MATCH, NOT_YOUR_SEAT, STILL_PLAYING, TOO_MANY};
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
    position: Position,
    /// When it got there.
    moved_at: Instant,
    seq: u64,
    looking: bool,
}

impl Eye {
    fn at(position: Position, seq: u64) -> Eye {
        Eye { position, moved_at: Instant::now(), seq, looking: false }
    }
}

impl Session {
    pub(super) fn watch(&mut self, call: Call, Watch { id, viewer, since, mark }: Watch) -> Result<(), Refusal> {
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
        let eyes = followed.eyes.iter().filter(|(seen, _)| viewer.is_none_or(|viewer| viewer == **seen));
        let known = eyes.map(|(_, eye)| eye.position).max_by_key(|position| position.number);
        let (look, asker) = (GetSnapshot { id: id.clone(), viewer, since, mark, known }, call.clone());
        let looking = async move {
            // Bound first, so that no commit falls between the look and the listening.
            topics.bind(look.id.clone()).await;
            runtime.call_for(&asker, &look).await
        };
        self.barring_errand(looking, move |session, sight: Result<SnapshotAt, Refusal>| {
            let reply = sight.as_ref().map_err(Refusal::clone).map(|SnapshotAt { snapshot, .. }| {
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
        let is_behind = |eye: &Eye| eye.position.number < commit.position.number;
        let mut missed = false;
        for (viewer, eye) in followed.eyes.iter_mut().filter(|(_, eye)| !eye.looking && is_behind(eye)) {
            if eye.position != commit.parent {
                missed = true;
                continue;
            }
            let update = commit.update_for(*viewer);
            *eye = Eye::at(commit.position, update.as_ref().map_or(eye.seq, |update| update.seq));
            if let Some(update) = update {
                self.outlet.send(&update);
            }
        }
        if missed {
            self.catch_up(&commit.id, is_behind);
        }
    }

    /// A head may just be older than what a viewer has. But if the viewer had that before the head was asked for, the
    /// log has lost it.
    pub(super) fn compare(&mut self, id: &MatchId, head: Option<Position>, asked_at: Instant) {
        self.catch_up(id, |eye| {
            head.is_some_and(|head| head.number > eye.position.number)
                || head != Some(eye.position) && eye.moved_at < asked_at
        });
    }

    /// Looks again for each viewer that `needs` it.
    fn catch_up(&mut self, id: &MatchId, needs: impl Fn(&Eye) -> bool) {
        let Some(followed) = self.matches.get_mut(id) else { return };
        let mut looks = Vec::new();
        for (&viewer, eye) in followed.eyes.iter_mut().filter(|(_, eye)| !eye.looking && needs(eye)) {
            eye.looking = true;
            followed.looks += 1;
            let (since, known) = (Some(eye.seq), Some(eye.position));
            looks.push((viewer, GetSnapshot { id: id.clone(), viewer: Some(viewer), since, mark: None, known }));
        }
        for (viewer, look) in looks {
            metrics::counter!("warren_gaps_total").increment(1);
            let (runtime, call, id) = (self.gateway.runtime.clone(), self.call(0), id.clone());
            let looking = async move { runtime.call_for(&call, &look).await };
            self.errand(looking, move |session, sight| session.caught_up(&id, viewer, sight));
        }
    }

    /// After a failed look the viewer is still behind, so the next head brings another.
    fn caught_up(&mut self, id: &MatchId, viewer: Viewer, sight: Result<SnapshotAt, Refusal>) {
        let Some(followed) = self.matches.get_mut(id) else { return };
        let mut seen = None;
        if let Some(eye) = followed.eyes.get_mut(&viewer).filter(|eye| eye.looking) {
            eye.looking = false;
            seen = sight.is_ok().then_some(viewer);
            match sight {
                // Only secrets were missed, and a snapshot would give that away.
                Ok(sight) if sight.snapshot.seq == eye.seq && !sight.snapshot.rewound => {
                    *eye = Eye::at(sight.position, eye.seq);
                }
                Ok(sight) => _ = self.show(sight),
                // A viewer of hindsight, for one, is refused in a match that has gone back to before its end.
                Err(refusal) if [NO_SUCH_MATCH, STILL_PLAYING, NOT_YOUR_SEAT].into_iter().any(|it| refusal.is(it)) => {
                    followed.eyes.clear();
                    self.outlet.send(&Frame::Gone(Gone { id: id.clone() }));
                }
                Err(_) => {}
            }
        }
        self.end_look(id, seen);
    }

    fn show(&mut self, SnapshotAt { position, snapshot }: SnapshotAt) -> Viewer {
        let viewer = snapshot.viewer;
        if let Some(followed) = self.matches.get_mut(&snapshot.id) {
            followed.eyes.insert(viewer, Eye::at(position, snapshot.seq));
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
            backlog.sort_by_key(|commit| commit.position.number);
            backlog.iter().for_each(|commit| self.feed(commit));
        }
    }
}
