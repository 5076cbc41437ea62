//! A match as it is known at this keyboard, which may hold several of its seats, or none.

use std::collections::HashSet;
use std::time::Instant;

use serde_json::Value;
use warren_protocol::matches::{MatchInfo, Progress, PromptState};
use warren_protocol::{Json, Seat, Viewer};
use warren_sdk::Watcher;

use super::{Answer, Tone};
use crate::Outcome;
use crate::words::{Names, View, frame};

const REWOUND: &str = "The server has lost the latest moves of this match. It goes on from the last one that it has.";

/// What a watcher has just learnt.
pub struct Moment {
    viewer: Viewer,
    seq: u64,
    rewinds: u32,
    events: Vec<Json>,
    view: Value,
    progress: Progress,
}

impl Moment {
    pub fn of(watcher: &Watcher, events: Vec<Json>) -> Moment {
        let Watcher { viewer, seq, rewinds, view, progress, .. } = watcher;
        Moment { viewer: *viewer, seq: *seq, rewinds: *rewinds, events, view: view.clone(), progress: progress.clone() }
    }
}

/// The match through one viewer's eyes.
pub struct Sight {
    pub viewer: Viewer,
    pub seq: u64,
    pub rewinds: u32,
    pub view: View,
    progress: Progress,
    taken: Instant,
}

impl Sight {
    fn new(game: &str, Moment { viewer, seq, rewinds, view, progress, .. }: Moment) -> Outcome<Sight> {
        Ok(Sight { viewer, seq, rewinds, view: View::read(game, view)?, progress, taken: Instant::now() })
    }
}

pub struct Sitting {
    pub about: MatchInfo,
    pub names: Names,
    /// Those held here.
    pub seats: Vec<Seat>,
    /// The first seat's, or a spectator's. The match is told as this viewer hears of it.
    first: Sight,
    others: Vec<Sight>,
    /// The ids of the chat lines that have been shown.
    pub(super) chat: HashSet<String>,
}

impl Sitting {
    pub(super) fn new(first: &Watcher, others: &[Watcher]) -> Outcome<Sitting> {
        let about = first.about.clone();
        let sight = |watcher| Sight::new(&about.game, Moment::of(watcher, Vec::new()));
        let seats = [first].into_iter().chain(others).filter_map(|watcher| watcher.viewer.seat()).collect();
        let (first, others) = (sight(first)?, others.iter().map(sight).collect::<Outcome<_>>()?);
        let names = Names::new(&about.players, |seat| match &first.view {
            View::Creatures(view) => Some(view.sides.get(&seat)?.trainer.as_deref()?.to_owned()),
            _ => None,
        });
        Ok(Sitting { about, names, seats, first, others, chat: HashSet::new() })
    }

    pub(super) fn take_in(&mut self, mut moment: Moment, said: &mut Vec<(Tone, String)>) -> Outcome {
        let events = std::mem::take(&mut moment.events);
        let sight = Sight::new(&self.about.game, moment)?;
        if let Some(other) = self.others.iter_mut().find(|other| other.viewer == sight.viewer) {
            *other = sight;
            return Ok(());
        }
        let was_over = self.is_over();
        said.extend((sight.rewinds > self.first.rewinds).then(|| (Tone::Notice, REWOUND.to_owned())));
        self.first = sight;
        said.extend(self.tell(&events));
        said.extend(self.result().filter(|_| !was_over));
        Ok(())
    }

    pub(super) fn tell(&self, events: &[Json]) -> Vec<(Tone, String)> {
        let told = events.iter().filter_map(|event| match frame::notice(event, &self.names) {
            Some(notice) => Some((Tone::Notice, notice)),
            None => Some((Tone::Event, self.first.view.words().tell(event, &self.names)?)),
        });
        told.collect()
    }

    pub fn sight(&self, seat: Seat) -> &Sight {
        self.others.iter().find(|sight| sight.viewer == Viewer::Seat(seat)).unwrap_or(&self.first)
    }

    pub fn progress(&self) -> &Progress {
        &self.first.progress
    }

    pub(super) fn prompt(&self, seat: Seat) -> Option<PromptState> {
        self.sight(seat).progress.prompt(seat)
    }

    /// Whether every seat here has heard of the same moment.
    pub(super) fn is_settled(&self) -> bool {
        let asked =
            |sight: &Sight| Vec::from_iter(sight.progress.prompts.iter().map(|it| (it.seat, it.id, it.awaited)));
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

    pub fn view(&self) -> &View {
        &self.sight(self.seat()).view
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
        let left = u64::from(left).saturating_sub(self.first.taken.elapsed().as_millis() as u64);
        (!self.progress().paused).then_some(left.div_ceil(1000))
    }

    pub fn verdict(&self) -> Option<String> {
        self.progress().result.as_ref().map(|standings| frame::verdict(standings, &self.names))
    }

    pub(super) fn result(&self) -> impl Iterator<Item = (Tone, String)> {
        let lines = self.progress().result.iter().flat_map(|it| frame::result(it, self.about.rated, &self.names));
        lines.map(|line| (Tone::Notice, line))
    }

    pub(super) fn cue(&self) -> Answer {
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
            self.view().words().cue(seat, &self.names)
        } else {
            Answer::from_iter((!people.is_empty()).then(|| format!("Waiting for {}.", self.names.of(people))))
        }
    }

    /// Names the question that this keyboard is being asked, so that a face can tell when it is a new one.
    pub fn question(&self) -> Option<(Seat, u64)> {
        self.turn().and_then(|seat| Some((seat, self.prompt(seat)?.id)))
    }
}
