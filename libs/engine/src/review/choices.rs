//! Gathering a log's actions into choices.

use std::collections::BTreeMap;

use super::{Choice, Placed};
use crate::{Command, Entry, Game, Origin, Refusal, Seat, Viewer, from_value};

/// A match being read from its log.
pub(super) struct Choices<G: Game> {
    pub game: G,
    /// The number of the last event, in hindsight.
    pub seq: u64,
    seat_seqs: BTreeMap<Seat, u64>,
    /// The choices that are being made, each with the id of its prompt. One that will not be judged is not kept.
    open: BTreeMap<Seat, (u64, Option<Placed<G>>)>,
    ends_choice: fn(&G::Action) -> bool,
}

impl<G: Game> Choices<G> {
    pub fn open(origin: &Origin, ends_choice: fn(&G::Action) -> bool) -> Result<Choices<G>, Refusal> {
        let game = G::new(serde_json::from_str(origin.setup.get())?, origin.seats)?;
        let seat_seqs = Seat::all(origin.seats).map(|seat| (seat, 0)).collect();
        Ok(Choices { game, seq: 0, seat_seqs, open: BTreeMap::new(), ends_choice })
    }

    /// Applies an entry, and gives the choices that it completes. One that it begins is kept only if `wanted`, since a
    /// view may be costly.
    pub fn apply(&mut self, entry: &Entry, wanted: bool) -> Result<Vec<Option<Placed<G>>>, Refusal> {
        let (mut is_play, mut done) = (matches!(entry.input, Command::TimeUp { .. } | Command::Alarm { .. }), None);
        if let Command::Act { seat, action, .. } = &entry.input {
            let action: G::Action = from_value(action)?;
            if !G::any_time(&action) {
                (is_play, done) = (true, (self.ends_choice)(&action).then_some(*seat));
                self.note(*seat, action, wanted);
            }
        }
        if matches!(entry.input, Command::PlayOn { .. }) {
            self.open.clear();
        }
        for logged in entry.game_events() {
            self.game.apply(&serde_json::from_str(logged.event.get())?);
        }
        self.seq += entry.seen_by(Viewer::Hindsight).count() as u64;
        for (&seat, seq) in &mut self.seat_seqs {
            *seq += entry.seen_by(seat.into()).count() as u64;
        }

        let status = self.game.status();
        let goes_on = |seat, prompt| done != Some(seat) && status.prompt(seat).is_some_and(|now| now.id == prompt);
        let ended = self.open.extract_if(.., |&seat, (prompt, _)| !goes_on(seat, *prompt));
        // A choice that a resignation or a draw cut short was never made.
        Ok(ended.filter(|_| is_play).map(|(_, (_, placed))| placed).collect())
    }

    fn note(&mut self, seat: Seat, action: G::Action, wanted: bool) {
        let Some(prompt) = self.game.status().prompt(seat) else { return };
        let begin = || {
            let choice = Choice { seat, view: self.game.view(seat.into()), actions: Vec::new() };
            Placed { choice, at: self.seq, seat_at: self.seat_seqs.get(&seat).copied().unwrap_or(0) }
        };
        if let (_, Some(placed)) = self.open.entry(seat).or_insert_with(|| (prompt.id, wanted.then(begin))) {
            placed.choice.actions.push(action);
        }
    }
}
