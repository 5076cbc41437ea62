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
use crate::matches::{CheckReason, Head};
use crate::subscribers::Subscribed;

const MAX_MATCHES: usize = 64;
/// The most commits kept while a look is under way. Losing more only leads to another look.
const MAX_BACKLOG: usize = 64;

/// A match that the session watches.
pub struct Watched {
    cursors: HashMap<Viewer, Cursor>,
    looks: u32,
    backlog: Vec<Arc<Commit>>,
    _subscribed: Subscribed,
}

/// How far one viewer has been brought.
struct Cursor {
    position: Position,
    /// When it got there.
    moved_at: Instant,
    seq: u64,
    looking: bool,
}

impl Cursor {
    fn at(position: Position, seq: u64) -> Cursor {
        Cursor { position, moved_at: Instant::now(), seq, looking: false }
    }
}

impl Session {
    pub(super) fn watch(&mut self, call: Call, Watch { id, viewer, since, mark }: Watch) -> Result<(), Refusal> {
        self.gateway.catalog.get(id.game()).map_err(|_| NO_SUCH_MATCH)?;
        if self.matches.len() >= MAX_MATCHES && !self.matches.contains_key(&id) {
            return Err(TOO_MANY.with("limit", format!("{MAX_MATCHES} matches watched at once")));
        }
        let runtime = self.gateway.runtime.clone();
        let watched = self.matches.entry(id.clone()).or_insert_with(|| Watched {
            cursors: HashMap::new(),
            looks: 0,
            backlog: Vec::new(),
            _subscribed: self.gateway.matches.subscribe(&id, &self.subscriber),
        });
        watched.looks += 1;
        let cursors = watched.cursors.iter().filter(|(seen, _)| viewer.is_none_or(|viewer| viewer == **seen));
        let known = cursors.map(|(_, cursor)| cursor.position).max_by_key(|position| position.number);
        let (look, asker) = (GetSnapshot { id: id.clone(), viewer, since, mark, known }, call.clone());
        let looking = async move { runtime.call_for(&asker, &look).await };
        self.defer_blocking(looking, move |session, snapshot_at: Result<SnapshotAt, Refusal>| {
            let reply = snapshot_at.as_ref().map_err(Refusal::clone).map(|SnapshotAt { snapshot, .. }| {
                to_json(&Watching { viewer: snapshot.viewer, seats: snapshot.about.seats_of(&call.actor) })
            });
            let viewer = snapshot_at.ok().map(|snapshot_at| session.show(snapshot_at));
            session.answer(call.id, reply);
            session.end_look(&id, viewer);
        });
        Ok(())
    }

    pub(super) fn heartbeat(&self) -> Heartbeat {
        let sent = self.matches.iter().flat_map(|(id, watched)| {
            watched.cursors.iter().map(|(&viewer, cursor)| Sent { id: id.clone(), viewer, seq: cursor.seq })
        });
        Heartbeat { watching: sent.collect() }
    }

    pub(super) fn pass_on(&mut self, commit: &Arc<Commit>) {
        let Some(watched) = self.matches.get_mut(&commit.id) else { return };
        if watched.backlog.len() >= MAX_BACKLOG {
            self.gateway.matches.doubt(&commit.id, CheckReason::Unknown);
        } else if watched.looks > 0 {
            watched.backlog.push(commit.clone());
        }
        self.feed(commit);
    }

    fn feed(&mut self, commit: &Commit) {
        let Some(watched) = self.matches.get_mut(&commit.id) else { return };
        let is_behind = |cursor: &Cursor| cursor.position.number < commit.position.number;
        let mut missed = false;
        for (viewer, cursor) in watched.cursors.iter_mut().filter(|(_, cursor)| !cursor.looking && is_behind(cursor)) {
            if cursor.position != commit.parent {
                missed = true;
                continue;
            }
            let update = commit.update_for(*viewer);
            *cursor = Cursor::at(commit.position, update.as_ref().map_or(cursor.seq, |(seq, _)| *seq));
            if let Some((_, frame)) = update {
                self.outgoing.send_text(frame);
            }
        }
        if missed {
            self.catch_up(&commit.id, false, is_behind);
        }
    }

    /// A head may just be older than what a viewer has. But if the viewer had that before the head was asked for, the
    /// log has lost it.
    pub(super) fn compare(&mut self, &Head { ref id, position: head, asked_at, clock_moved }: &Head) {
        // A look that is under way may end before the head.
        if self.matches.get(id).is_some_and(|watched| watched.looks > 0) {
            return self.gateway.matches.doubt(id, CheckReason::unknown(clock_moved));
        }
        self.catch_up(id, clock_moved, |cursor| {
            clock_moved
                || head.is_some_and(|head| head.number > cursor.position.number)
                || head != Some(cursor.position) && cursor.moved_at < asked_at
        });
    }

    /// Looks again for each viewer that `needs` it. With `clock_moved`, it is shown even if it has missed no event.
    fn catch_up(&mut self, id: &MatchId, clock_moved: bool, needs: impl Fn(&Cursor) -> bool) {
        let Some(watched) = self.matches.get_mut(id) else { return };
        let mut looks = Vec::new();
        for (&viewer, cursor) in watched.cursors.iter_mut().filter(|(_, cursor)| !cursor.looking && needs(cursor)) {
            cursor.looking = true;
            watched.looks += 1;
            let (since, known) = (Some(cursor.seq), Some(cursor.position));
            looks.push((viewer, GetSnapshot { id: id.clone(), viewer: Some(viewer), since, mark: None, known }));
        }
        for (viewer, look) in looks {
            metrics::counter!("warren_gaps_total").increment(1);
            let (runtime, call, id) = (self.gateway.runtime.clone(), self.call(0), id.clone());
            let looking = async move { runtime.call_for(&call, &look).await };
            self.defer(looking, move |session, snapshot_at| session.caught_up(&id, viewer, clock_moved, snapshot_at));
        }
    }

    fn caught_up(&mut self, id: &MatchId, viewer: Viewer, clock_moved: bool, snapshot_at: Result<SnapshotAt, Refusal>) {
        let Some(watched) = self.matches.get_mut(id) else { return };
        let mut seen = None;
        if let Some(cursor) = watched.cursors.get_mut(&viewer).filter(|cursor| cursor.looking) {
            cursor.looking = false;
            seen = snapshot_at.is_ok().then_some(viewer);
            match snapshot_at {
                // Only secrets were missed, and a snapshot would give that away.
                Ok(snapshot_at)
                    if snapshot_at.snapshot.seq == cursor.seq && !snapshot_at.snapshot.rewound && !clock_moved =>
                {
                    *cursor = Cursor::at(snapshot_at.position, cursor.seq);
                }
                Ok(snapshot_at) => _ = self.show(snapshot_at),
                // A viewer of hindsight, for one, is refused in a match that has gone back to before its end.
                Err(refusal) if [NO_SUCH_MATCH, STILL_PLAYING, NOT_YOUR_SEAT].into_iter().any(|it| refusal.is(it)) => {
                    watched.cursors.clear();
                    self.outgoing.send(&Frame::Gone(Gone { id: id.clone() }));
                }
                Err(_) => self.gateway.matches.doubt(id, CheckReason::unknown(clock_moved)),
            }
        }
        self.end_look(id, seen);
    }

    fn show(&mut self, SnapshotAt { position, snapshot }: SnapshotAt) -> Viewer {
        let viewer = snapshot.viewer;
        if let Some(watched) = self.matches.get_mut(&snapshot.id) {
            watched.cursors.insert(viewer, Cursor::at(position, snapshot.seq));
            self.outgoing.send(&Frame::Snapshot(snapshot));
        }
        viewer
    }

    /// If a viewer was `seen`, gives it the commits that came during the look.
    fn end_look(&mut self, id: &MatchId, seen: Option<Viewer>) {
        let Some(watched) = self.matches.get_mut(id) else { return };
        watched.looks = watched.looks.saturating_sub(1);
        let mut backlog =
            if watched.looks == 0 { std::mem::take(&mut watched.backlog) } else { watched.backlog.clone() };
        if watched.looks == 0 && watched.cursors.is_empty() {
            self.matches.remove(id);
        } else if seen.is_some() {
            backlog.sort_by_key(|commit| commit.position.number);
            backlog.iter().for_each(|commit| self.feed(commit));
        }
    }
}
