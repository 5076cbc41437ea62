//! A match in memory, as of some row of its log.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};
use tokio_util::task::AbortOnDropHandle;
use warren_engine::{Command, Entry, Json, Match, Refusal, Rules, Seat, Seed, ViewTracker, Viewer, to_json};
use warren_protocol::Millis;
use warren_protocol::combat::{Change, Commit, Position, PublicCommit};
use warren_protocol::matches::MatchInfo;
use warren_runtime::{Call, Failure, Outcome, encode};

use crate::agenda::Agenda;
use crate::db::log::Row;

/// The senders whose latest command is kept in memory. Each tab or program of each player is one.
const MAX_SENDERS: usize = 64;
/// A snapshot is taken after this many inputs, if the log has also grown by half the last snapshot's size.
const SNAPSHOT_EVERY: u64 = 200;

/// Another replica may have written more since.
pub struct Live {
    pub about: MatchInfo,
    pub seed: Seed,
    pub played: Match,
    pub agenda: Agenda,
    /// That of the last row taken in.
    stamp: i64,
    /// The log goes on, but not from here.
    pub damaged: bool,
    /// When this replica found that the log had lost inputs of this match.
    pub rewound_at: Millis,
    /// When this replica last called a bot.
    pub called_at: Millis,
    pub timer: Option<AbortOnDropHandle<()>>,
    /// Made when first needed, and dropped when the match moves without them.
    trackers: Vec<ViewTracker>,
    senders: VecDeque<(String, u64)>,
    /// How many actions each seat has logged.
    pub actions: BTreeMap<Seat, u64>,
    /// For how many more turns the head is read first. While another replica writes here too, that is cheaper than
    /// losing the race.
    pub wary: u8,
    unsaved_inputs: u64,
    unsaved_bytes: usize,
    snapshot_bytes: usize,
}

#[derive(Serialize, Deserialize)]
struct Snapshot {
    played: Json,
    stamp: i64,
    agenda: Agenda,
    senders: VecDeque<(String, u64)>,
    actions: BTreeMap<Seat, u64>,
}

/// An input to commit.
pub struct Proposal<'a> {
    pub command: Command,
    /// The player's call and seat, if a repeat of the call must get the first acceptance.
    pub from: Option<(&'a Call, Seat)>,
}

impl From<Command> for Proposal<'_> {
    fn from(command: Command) -> Self {
        Proposal { command, from: None }
    }
}

impl Live {
    pub fn new(about: MatchInfo, seed: Seed, played: Match) -> Live {
        Live {
            about,
            seed,
            played,
            agenda: Agenda::default(),
            stamp: 0,
            damaged: false,
            rewound_at: 0,
            called_at: 0,
            timer: None,
            trackers: Vec::new(),
            senders: VecDeque::new(),
            actions: BTreeMap::new(),
            wary: 0,
            unsaved_inputs: 0,
            unsaved_bytes: 0,
            snapshot_bytes: 0,
        }
    }

    /// Gives nothing if this version cannot read the snapshot; the log still leads to the same state.
    pub fn restore(rules: &dyn Rules, about: MatchInfo, seed: Seed, snapshot: &str) -> Option<Live> {
        let Snapshot { played, stamp, agenda, senders, actions } = serde_json::from_str(snapshot).ok()?;
        let live = Live::new(about, seed, Match::restore(rules, seed, played.get()).ok()?);
        Some(Live { stamp, agenda, senders, actions, snapshot_bytes: snapshot.len(), ..live })
    }

    /// The match after an input that was not published, and so was not seen by its view trackers.
    pub fn unwatched(self) -> Live {
        Live { trackers: Vec::new(), ..self }
    }

    pub fn position(&self) -> Position {
        Position { number: self.played.inputs(), stamp: self.stamp }
    }

    pub fn is_over(&self) -> bool {
        self.agenda.result.is_some()
    }

    /// Decides an input. The match is then ahead of its log, and must be dropped unless the row is committed.
    pub fn decide(&mut self, proposal: &Proposal<'_>, now: Millis) -> Result<(Entry, Row), Refusal> {
        if self.trackers.is_empty() {
            let viewers = Viewer::live(self.played.seats()).filter(|&viewer| self.needs_lens(viewer));
            self.trackers = viewers.map(|viewer| ViewTracker::new(&self.played, viewer)).collect();
        }
        let entry = self.played.decide(proposal.command.clone())?;
        self.agenda = self.agenda.next(&self.played, &entry.input, now);
        let row = Row {
            match_id: self.about.id.to_string(),
            number: self.played.inputs() as i64,
            entry: text(&entry),
            sender: proposal.from.map(|(call, _)| call.sender.clone()),
            command: proposal.from.map(|(call, _)| call.id as i64),
            seq: proposal.from.map(|(_, seat)| self.played.seq(seat.into()) as i64),
            agenda: text(&self.agenda),
            at: now,
            due: self.due(),
            stamp: rand::random(),
        };
        self.note(&row, &entry.input);
        Ok((entry, row))
    }

    /// With no secrets, the spectator's serves everyone. And nobody may look through a bot's eyes before the end.
    fn needs_lens(&self, viewer: Viewer) -> bool {
        let is_a_bots = |seat: Seat| self.about.players.get(seat.index()).is_some_and(|player| player.user.is_none());
        viewer.seat().is_none_or(|seat| !self.played.is_open() && !is_a_bots(seat))
    }

    /// Takes in a row that is already in the log.
    pub fn apply(&mut self, row: &Row) -> Outcome<()> {
        let entry: Entry = serde_json::from_str(&row.entry)?;
        self.played.apply(&entry).map_err(Failure::bug)?;
        self.agenda = serde_json::from_str(&row.agenda)?;
        self.trackers.clear();
        self.note(row, &entry.input);
        Ok(())
    }

    fn note(&mut self, row: &Row, input: &Command) {
        self.stamp = row.stamp;
        if let Command::Act { seat, .. } = input {
            *self.actions.entry(*seat).or_default() += 1;
        }
        self.unsaved_inputs += 1;
        self.unsaved_bytes += row.entry.len();
        if let Some((sender, id)) = row.sender.as_ref().zip(row.command) {
            self.senders.retain(|(known, _)| known != sender);
            self.senders.push_front((sender.clone(), id as u64));
            self.senders.truncate(MAX_SENDERS);
        }
    }

    /// Whether a call's sender has got this far already, or nothing if only the log can tell.
    pub fn has_passed(&self, call: &Call) -> Option<bool> {
        match self.senders.iter().find(|(sender, _)| *sender == call.sender) {
            Some((_, last)) => Some(call.id <= *last),
            None => (self.senders.len() < MAX_SENDERS).then_some(false),
        }
    }

    pub fn commit_message(&mut self, parent: Position, entry: &Entry) -> Commit {
        let (played, position) = (&self.played, self.position());
        let changes = self.trackers.iter_mut().filter_map(|tracker| tracker.advance(played, entry)).map(|change| {
            let viewer = (!played.is_open()).then_some(change.viewer);
            Change { viewer, seq: change.seq, events: change.events, patch: to_json(&change.patch) }
        });
        let progress = self.agenda.progress(self.agenda.at);
        Commit { id: self.about.id.clone(), position, parent, progress, changes: changes.collect() }
    }

    pub fn news(&self, parent: Position, entry: &Entry) -> PublicCommit {
        let events = entry.seen_by(Viewer::Spectator).cloned().collect();
        PublicCommit { id: self.about.id.clone(), position: self.position(), parent, events }
    }

    pub fn snapshot_if_due(&mut self) -> Option<String> {
        if self.unsaved_inputs < SNAPSHOT_EVERY || self.unsaved_bytes < self.snapshot_bytes / 2 {
            return None;
        }
        let (agenda, senders, actions) = (self.agenda.clone(), self.senders.clone(), self.actions.clone());
        let snapshot =
            text(&Snapshot { played: self.played.checkpoint(), stamp: self.stamp, agenda, senders, actions });
        (self.unsaved_inputs, self.unsaved_bytes, self.snapshot_bytes) = (0, 0, snapshot.len());
        Some(snapshot)
    }
}

pub fn text(value: &impl Serialize) -> String {
    String::from_utf8(encode(value)).unwrap_or_default()
}
