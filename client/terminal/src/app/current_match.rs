//! A match as it is known at this keyboard, which may hold several of its seats, or none.

use std::collections::HashSet;
use std::rc::Rc;
use std::time::Instant;

use serde_json::Value;
use warren_kit::terminal::{Context, Names, Words, read_event};
use warren_protocol::matches::{MatchInfo, NoticeEvent, Progress, PromptState};
use warren_protocol::{Json, Seat, Viewer};
use warren_sdk::Watcher;

use super::{Answer, MessageKind};
use crate::game::{KnownGame, ViewReader};
use crate::{Result, narration};

const REWOUND: &str = "The server has lost the latest moves of this match. It goes on from the last one that it has.";

/// A watcher's new events, and its state after them.
pub struct Update {
    viewer: Viewer,
    seq: u64,
    rewinds: u32,
    events: Vec<Json>,
    view: Value,
    progress: Progress,
}

impl Update {
    pub fn of(watcher: &Watcher, events: Vec<Json>) -> Update {
        let Watcher { viewer, seq, rewinds, view, progress, .. } = watcher;
        Update { viewer: *viewer, seq: *seq, rewinds: *rewinds, events, view: view.clone(), progress: progress.clone() }
    }
}

/// The match as one viewer knows it.
pub struct ViewerState {
    pub viewer: Viewer,
    pub seq: u64,
    pub rewinds: u32,
    pub view: Rc<dyn Words>,
    progress: Progress,
    received: Instant,
}

impl ViewerState {
    fn new(reader: &ViewReader, Update { viewer, seq, rewinds, view, progress, .. }: Update) -> Result<ViewerState> {
        Ok(ViewerState { viewer, seq, rewinds, view: reader.read(view)?, progress, received: Instant::now() })
    }
}

pub struct CurrentMatch {
    pub about: MatchInfo,
    pub names: Names,
    /// The seats that are played here.
    pub seats: Vec<Seat>,
    /// The first seat's, or a spectator's. Only this viewer's events are shown.
    first: ViewerState,
    others: Vec<ViewerState>,
    reader: ViewReader,
    /// The ids of the chat lines that have been shown.
    pub(super) chat: HashSet<String>,
}

impl CurrentMatch {
    pub(super) fn new(game: KnownGame, first: &Watcher, others: &[Watcher]) -> Result<CurrentMatch> {
        let (about, reader) = (first.about.clone(), game.view_reader());
        let state = |watcher| ViewerState::new(&reader, Update::of(watcher, Vec::new()));
        let seats = [first].into_iter().chain(others).filter_map(|watcher| watcher.viewer.seat()).collect();
        let (first, others) = (state(first)?, others.iter().map(state).collect::<Result<_>>()?);
        let names = narration::names(&about.players, |seat| first.view.seat_name(seat));
        Ok(CurrentMatch { about, names, seats, first, others, reader, chat: HashSet::new() })
    }

    pub(super) fn apply(&mut self, mut update: Update, messages: &mut Vec<(MessageKind, String)>) -> Result {
        let events = std::mem::take(&mut update.events);
        let state = ViewerState::new(&self.reader, update)?;
        if let Some(other) = self.others.iter_mut().find(|other| other.viewer == state.viewer) {
            *other = state;
            return Ok(());
        }
        let was_over = self.is_over();
        messages.extend((state.rewinds > self.first.rewinds).then(|| (MessageKind::Notice, REWOUND.to_owned())));
        self.first = state;
        messages.extend(self.describe_events(&events));
        messages.extend(self.result().filter(|_| !was_over));
        Ok(())
    }

    pub(super) fn describe_events(&self, events: &[Json]) -> Vec<(MessageKind, String)> {
        let message = |event: &Json| match read_event(event) {
            Some(NoticeEvent::Notice(notice)) => Some((MessageKind::Notice, narration::notice(notice, &self.names)?)),
            None => Some((MessageKind::Event, self.first.view.describe_event(event, &self.names)?)),
        };
        events.iter().filter_map(message).collect()
    }

    /// The match as a game's screen sees it.
    pub fn context(&self) -> Context<'_> {
        Context {
            names: &self.names,
            own_seats: &self.seats,
            seat: self.seat(),
            turn: self.turn(),
            is_over: self.is_over(),
            seq: self.seq(),
            views: Seat::all(self.about.players.len() as u8).map(|seat| &*self.state_of(seat).view).collect(),
        }
    }

    pub fn is_generic(&self) -> bool {
        matches!(self.reader, ViewReader::Generic(_))
    }

    pub fn state_of(&self, seat: Seat) -> &ViewerState {
        self.others.iter().find(|state| state.viewer == Viewer::Seat(seat)).unwrap_or(&self.first)
    }

    pub fn progress(&self) -> &Progress {
        &self.first.progress
    }

    pub(super) fn prompt(&self, seat: Seat) -> Option<PromptState> {
        self.state_of(seat).progress.prompt(seat)
    }

    /// Whether every seat here has been updated to the same point.
    pub(super) fn is_settled(&self) -> bool {
        let asked =
            |state: &ViewerState| Vec::from_iter(state.progress.prompts.iter().map(|it| (it.seat, it.id, it.awaited)));
        self.others.iter().all(|other| asked(other) == asked(&self.first))
    }

    pub fn awaited(&self) -> impl Iterator<Item = Seat> {
        self.progress().prompts.iter().filter(|prompt| prompt.awaited).map(|prompt| prompt.seat)
    }

    /// The seat here that the match is waiting for.
    pub fn turn(&self) -> Option<Seat> {
        self.awaited().find(|seat| self.seats.contains(seat)).filter(|_| !self.progress().paused)
    }

    /// The seat that a typed order is for.
    pub fn seat(&self) -> Seat {
        self.awaited().find(|seat| self.seats.contains(seat)).or(self.seats.first().copied()).unwrap_or_default()
    }

    pub fn view(&self) -> &dyn Words {
        &*self.state_of(self.seat()).view
    }

    /// The number of the last event in that view.
    pub fn seq(&self) -> u64 {
        self.state_of(self.seat()).seq
    }

    pub fn is_over(&self) -> bool {
        self.progress().result.is_some()
    }

    /// Whether it is someone else's turn.
    pub(super) fn is_waiting(&self) -> bool {
        !self.seats.is_empty() && self.awaited().next().is_some() && self.turn().is_none()
    }

    /// What is left of the clock of the seat whose turn it is, here or elsewhere.
    pub fn seconds_left(&self) -> Option<u64> {
        let left = self.progress().prompt(self.turn().or(self.awaited().next())?)?.left_ms?;
        let left = u64::from(left).saturating_sub(self.first.received.elapsed().as_millis() as u64);
        (!self.progress().paused).then_some(left.div_ceil(1000))
    }

    pub fn verdict(&self) -> Option<String> {
        self.progress().result.as_ref().map(|standings| narration::verdict(standings, &self.names))
    }

    pub(super) fn result(&self) -> impl Iterator<Item = (MessageKind, String)> {
        let lines =
            self.progress().result.iter().flat_map(|it| narration::result(it, self.progress().void, &self.names));
        lines.map(|line| (MessageKind::Notice, line))
    }

    pub(super) fn instructions(&self) -> Answer {
        let seat = self.seat();
        let is_person = |seat: &Seat| self.about.players.get(seat.index()).is_some_and(|player| player.bot.is_none());
        let people: Vec<Seat> = self.awaited().filter(is_person).collect();
        if self.is_over() {
            vec![format!("Type {}leave, or quit.", if self.seats.is_empty() { "" } else { "rematch, " })]
        } else if self.progress().paused {
            vec!["Type unpause to go on.".to_owned()]
        } else if !self.is_settled() {
            Answer::new()
        } else if self.seats.contains(&seat) && self.prompt(seat).is_some() && !self.is_waiting() {
            self.view().instructions(seat, &self.names)
        } else {
            Answer::from_iter((!people.is_empty()).then(|| format!("Waiting for {}.", self.names.of(people))))
        }
    }

    /// The seat and the prompt that this keyboard must answer. It changes with each new question.
    pub fn question(&self) -> Option<(Seat, u64)> {
        self.turn().and_then(|seat| Some((seat, self.prompt(seat)?.id)))
    }
}
