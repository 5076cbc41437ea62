//! A match in memory, as of some row of its log.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;
use warren_engine::{Command, Ending, Entry, Json, Match, Refusal, Rules, Seat, Seed, ViewTracker, Viewer};
use warren_protocol::Millis;
use warren_protocol::changes::Play;
use warren_protocol::combat::{Change, Commit, Position, UpdateFields};
use warren_protocol::matches::MatchInfo;
use warren_runtime::{Call, Failure, Outcome, Runtime, aside, encode};

use crate::agenda::Agenda;
use crate::clock::Time;
use crate::db::log::Row;
use crate::senders::{Senders, shortened};

/// The agenda is stored at least this often, so that the latest is never far from a log's end.
const AGENDA_EVERY: u64 = 64;
/// A checkpoint is taken after this many inputs, if the log has also grown by half the last checkpoint's size.
const CHECKPOINT_EVERY: u64 = 200;
/// What a match takes in memory besides its game's state.
const BASE_BYTES: usize = 4 << 10;
/// Going through all of a match of this size takes long enough to delay others' moves.
const LARGE_BYTES: usize = 1 << 20;

/// Another replica may have written more since.
pub struct LoadedMatch {
    pub about: MatchInfo,
    log_id: i64,
    pub played: Match,
    pub agenda: Agenda,
    /// That of the last row taken in.
    stamp: i64,
    /// The log goes on, but not from here.
    pub damaged: bool,
    /// This replica has found that the log had lost inputs of this match, and none has come since.
    pub rewound: bool,
    /// About how many bytes it takes.
    pub memory: usize,
    setup_bytes: usize,
    /// When this replica last called a bot.
    pub called_at: Option<Instant>,
    pub timer: Option<AbortOnDropHandle<()>>,
    /// Made when first needed, and dropped when the match moves without them.
    trackers: Vec<ViewTracker>,
    pub senders: Senders,
    /// How many actions each seat has logged.
    pub actions: BTreeMap<Seat, u64>,
    /// For how many more turns the head is read first. While another replica writes here too, that is cheaper than
    /// losing the race.
    pub read_first: u8,
    unsaved_inputs: u64,
    unsaved_bytes: usize,
    checkpoint_bytes: usize,
}

#[derive(Serialize, Deserialize)]
struct Checkpoint {
    played: Json,
    stamp: i64,
    agenda: Agenda,
    senders: Senders,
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

impl LoadedMatch {
    pub fn new(about: MatchInfo, log_id: i64, played: Match, setup_bytes: usize) -> LoadedMatch {
        LoadedMatch {
            about,
            log_id,
            played,
            agenda: Agenda::default(),
            stamp: 0,
            damaged: false,
            rewound: false,
            memory: 0,
            setup_bytes,
            called_at: None,
            timer: None,
            trackers: Vec::new(),
            senders: Senders::default(),
            actions: BTreeMap::new(),
            read_first: 0,
            unsaved_inputs: 0,
            unsaved_bytes: 0,
            checkpoint_bytes: 0,
        }
    }

    /// Gives nothing if this version cannot read the checkpoint; the log still leads to the same state.
    pub fn restore(
        rules: &dyn Rules,
        seed: Seed,
        checkpoint: &str,
        new: impl Fn(Match) -> LoadedMatch,
    ) -> Option<LoadedMatch> {
        let Checkpoint { played, stamp, agenda, senders, actions } = serde_json::from_str(checkpoint).ok()?;
        let loaded = new(Match::restore(rules, seed, played.get()).ok()?);
        Some(LoadedMatch { stamp, agenda, senders, actions, checkpoint_bytes: checkpoint.len(), ..loaded })
    }

    /// The match after an input that was not published, and so was not seen by its view trackers.
    pub fn unwatched(self) -> LoadedMatch {
        LoadedMatch { trackers: Vec::new(), ..self }
    }

    pub fn measure(&mut self) {
        self.memory = BASE_BYTES + self.played.memory(self.setup_bytes);
    }

    pub fn is_large(&self) -> bool {
        self.memory > LARGE_BYTES
    }

    /// Runs work that goes through the whole match.
    pub fn aside_if_large<T>(&self, work: impl FnOnce() -> T) -> T {
        if self.is_large() { aside(work) } else { work() }
    }

    pub fn position(&self) -> Position {
        Position { number: self.played.inputs(), stamp: self.stamp }
    }

    pub fn is_over(&self) -> bool {
        self.agenda.result.is_some()
    }

    /// Decides an input. The match is then ahead of its log, and must be dropped unless the row is committed.
    pub fn decide(&mut self, proposal: Proposal<'_>, time: Time, wall_time: Millis) -> Result<(Entry, Row), Refusal> {
        if self.trackers.is_empty() {
            let viewers = Viewer::live(self.played.seats()).filter(|&viewer| self.needs_tracker(viewer));
            self.trackers = viewers.map(|viewer| ViewTracker::new(&self.played, viewer)).collect();
        }
        let entry = self.played.decide(proposal.command)?;
        let mut next = self.agenda.next(&self.about, &self.played, &entry.input, time).timeless(&self.about.players);
        let is_given_up = next.result.as_ref().is_some_and(|result| result.ending == Ending::Resignation);
        next.void = self.about.rated && is_given_up && self.actions.len() < 2;
        let is_new = self.played.inputs() % AGENDA_EVERY == 1 || next != self.agenda;
        self.agenda = next;
        let row = Row {
            log_id: self.log_id,
            number: self.played.inputs() as i64,
            entry: entry.compact(),
            sender: proposal.from.map(|(call, _)| shortened(&call.sender)),
            command: proposal.from.map(|(call, _)| call.id as i64),
            seq: proposal.from.map(|(_, seat)| self.played.seq(seat.into()) as i64),
            agenda: is_new.then(|| text(&self.agenda)),
            at: wall_time,
            stamp: rand::random(),
        };
        self.note(&row, &entry.input);
        Ok((entry, row))
    }

    /// With no secrets, the spectator's serves everyone. And nobody may look through a bot's eyes before the end.
    fn needs_tracker(&self, viewer: Viewer) -> bool {
        let is_a_bots = |seat: Seat| self.about.players.get(seat.index()).is_some_and(|player| player.user.is_none());
        viewer.seat().is_none_or(|seat| !self.played.is_open() && !is_a_bots(seat))
    }

    /// Takes in a row that is already in the log.
    pub fn apply(&mut self, row: &Row) -> Outcome<()> {
        let entry: Entry = serde_json::from_str(&row.entry)?;
        self.played.apply(&entry).map_err(Failure::bug)?;
        if let Some(agenda) = &row.agenda {
            self.agenda = serde_json::from_str(agenda)?;
        }
        self.trackers.clear();
        self.note(row, &entry.input);
        Ok(())
    }

    fn note(&mut self, row: &Row, input: &Command) {
        (self.stamp, self.rewound) = (row.stamp, false);
        if let Command::Act { seat, .. } = input {
            *self.actions.entry(*seat).or_default() += 1;
        }
        self.unsaved_inputs += 1;
        self.unsaved_bytes += row.entry.len();
        if let Some((sender, id)) = row.sender.as_ref().zip(row.command) {
            self.senders.note(sender, id as u64);
        }
    }

    /// Tells gateways of the input that was decided last.
    pub fn publish(&mut self, runtime: &Runtime, parent: Position, entry: &Entry, time: Time) {
        let (played, position) = (&self.played, self.position());
        let (mark, progress) = (&position.mark(), &self.agenda.progress(time));
        let changes = self.trackers.iter_mut().filter_map(|tracker| tracker.advance(played, entry)).map(|change| {
            let fields = UpdateFields { seq: change.seq, mark, events: change.events, patch: change.patch, progress };
            Change { viewer: (!played.is_open()).then_some(change.viewer), seq: change.seq, fields }
        });
        runtime.tell_gateways(&Play::Commit(Commit {
            id: self.about.id.clone(),
            position,
            parent,
            changes: changes.collect(),
        }));
    }

    pub fn checkpoint_if_due(&mut self) -> Option<String> {
        if self.unsaved_inputs < CHECKPOINT_EVERY || self.unsaved_bytes < self.checkpoint_bytes / 2 {
            return None;
        }
        let (agenda, senders, actions) = (self.agenda.clone(), self.senders.clone(), self.actions.clone());
        let played = self.aside_if_large(|| self.played.checkpoint());
        let checkpoint = text(&Checkpoint { played, stamp: self.stamp, agenda, senders, actions });
        (self.unsaved_inputs, self.unsaved_bytes, self.checkpoint_bytes) = (0, 0, checkpoint.len());
        Some(checkpoint)
    }
}

pub fn text(value: &impl Serialize) -> String {
    String::from_utf8(encode(value)).unwrap_or_default()
}
