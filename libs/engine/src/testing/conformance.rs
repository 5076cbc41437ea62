//! The promises that every game makes, checked on random play.

use serde_json::{Value, json};

use crate::refusal::BROKEN_RULES;
use crate::selfplay::origin;
use crate::{
    Catalog, Command, Dice, Draft, Entry, Game, Input, Match, Origin, Record, ReportRequest, Seat, Seed, Status,
    ViewTracker, Viewer, patch, rules, step,
};

const MAX_INPUTS: u64 = 100_000;
/// The expensive checks run on each of the first inputs, and then on one in this many.
const PROBE_EVERY: u32 = 25;

/// What the suite needs from a game beyond its rules. Implemented in the game's tests.
pub trait Testable: Game {
    /// Any well-formed action, legal or not; a good share of each.
    fn arbitrary_action(&self, seat: Seat, dice: &mut Dice) -> Self::Action;

    /// Whether a client would offer this action, judging only by the seat's view, queries and prompt.
    fn is_offered(&self, seat: Seat, action: &Self::Action) -> bool;

    /// Questions that this viewer might ask now.
    fn queries(&self, viewer: Viewer, dice: &mut Dice) -> Vec<Self::Query>;

    /// Reports that can be asked for now.
    fn reports(&self) -> Vec<ReportRequest> {
        Self::INFO.reports.iter().copied().map(ReportRequest::named).collect()
    }

    /// Changes as much as possible of what this viewer must not know. A game with no secrets does nothing.
    fn scramble(&mut self, viewer: Viewer, dice: &mut Dice);
}

/// Plays one random match for each seed, and panics at the first broken promise:
///
/// - random play ends, with time-outs and, for odd seeds, a player leaving;
/// - a refusal changes nothing, and offered and accepted actions agree;
/// - the log replays to the same state, verifies, and survives a checkpoint;
/// - patches reproduce every viewer's view;
/// - hidden state changes no viewer's view, answers, reports or refusals, nor the status.
pub fn conform<G: Testable>(draft: &Draft<G::Options>, seeds: impl IntoIterator<Item = u64>) {
    for number in seeds {
        println!("{} for {} seats, seed {number}", G::INFO.name, draft.seats);
        let mut trial = Trial::<G>::new(draft.clone(), Seed::from_number(number));
        trial.put(Command::Start, Input::Start);
        let leaves_at = (number % 2 == 1).then(|| 1 + u64::from(trial.choices.roll(40)));
        while let Status::Playing { prompts, .. } = trial.game.status() {
            let inputs = trial.played.inputs();
            assert!(inputs < MAX_INPUTS, "random play does not end");
            if inputs < 10 || trial.choices.roll(PROBE_EVERY) == 1 {
                trial.probe();
            }
            match prompts.first().filter(|_| leaves_at == Some(inputs)) {
                Some(prompt) => trial.put(Command::Leave { seat: prompt.seat }, Input::Leave(prompt.seat)),
                None => trial.advance(),
            }
        }
        trial.probe();
        trial.finish();
    }
}

/// One match played twice over: on the game's own types, and as the services play it.
struct Trial<G> {
    game: G,
    played: Match,
    origin: Origin,
    entries: Vec<Entry>,
    /// Each viewer's view, as a client builds it from patches.
    clients: Vec<(Viewer, ViewTracker, Value)>,
    choices: Dice,
}

impl<G: Testable> Trial<G> {
    fn new(draft: Draft<G::Options>, seed: Seed) -> Self {
        let seats = draft.seats;
        rules::<G>().options(&json!({})).expect("empty options must mean the defaults");
        let setup = G::prepare(draft, &mut Dice::new(seed, 0)).expect("the draft is refused").setup;
        let origin = origin::<G>(&setup, seats, seed);
        let played = Match::open(rules::<G>(), &origin).expect("the set-up does not survive JSON");
        let clients = Viewer::live(seats)
            .chain([Viewer::Hindsight])
            .map(|viewer| (viewer, ViewTracker::new(&played, viewer), played.view(viewer)))
            .collect();
        let game = G::new(setup, seats).expect("the set-up is refused");
        Trial { game, played, origin, entries: Vec::new(), clients, choices: Dice::new(seed.derive("choices", 0), 0) }
    }

    /// Takes one random step: mostly an action, sometimes the passing of time.
    fn advance(&mut self) {
        let status = self.game.status();
        let waiting = status.prompts().iter().any(|prompt| prompt.awaited);
        assert!(waiting || status.alarm().is_some(), "the match waits for nothing");
        let prompt = self.choices.pick(status.prompts()).copied();
        let action = prompt.and_then(|prompt| self.game.sample(prompt.seat, &mut self.choices));
        let rings = if waiting { self.choices.roll(500) == 1 } else { action.is_none() || self.choices.chance(50) };
        if let Some(alarm) = status.alarm().filter(|_| rings) {
            self.put(Command::Alarm { id: alarm.id }, Input::Alarm);
            assert!(self.game.status().alarm().is_none_or(|next| next.id != alarm.id), "an alarm rings twice");
            return;
        }
        let prompt = prompt.expect("a match that waits has a prompt");
        let (seat, id) = (prompt.seat, prompt.id);
        if prompt.awaited && prompt.clock_ms.is_some() && self.choices.chance(4) {
            self.put(Command::TimeUp { seat, prompt: id }, Input::TimeUp(seat));
            let next = self.game.status().prompt(seat);
            assert!(next.is_none_or(|next| next.id != id || !next.awaited), "a prompt outlives its clock");
        } else if let Some(action) = action {
            assert!(self.game.is_offered(seat, &action), "{action:?} is sampled but not offered");
            self.put(Command::Act { seat, prompt: Some(id), action: patch::plain(&action) }, Input::Act(seat, action));
        } else {
            assert!(!prompt.awaited, "an awaited seat has nothing to do");
        }
    }

    fn put(&mut self, command: Command, input: Input<G::Action>) {
        let before = (command != Command::Start).then(|| self.game.status());
        let mut dice = Dice::new(self.origin.seed, self.played.inputs() + 1);
        let entry = self.played.decide(command.clone()).unwrap_or_else(|refusal| panic!("{command:?}: {refusal}"));
        let told = step::decide(&mut self.game, input, &mut dice).expect("the same input is decided differently");
        for event in &told.events {
            let event = patch::plain(event);
            assert!(event["type"].as_str().is_some_and(|tag| tag != "notice"), "{event} needs a type of its own");
        }
        let status_moved = before != Some(self.game.status());
        for (viewer, tracker, view) in &mut self.clients {
            match tracker.advance(&self.played, &entry) {
                Some(change) => patch::apply(view, &change.patch),
                None => assert!(!status_moved, "{command:?} changes the status and tells {viewer} nothing"),
            }
        }
        if G::OPEN {
            let (_, _, first) = &self.clients[0];
            let alike = |(viewer, _, view): &(Viewer, ViewTracker, Value)| {
                view == first && entry.seen_by(*viewer).count() == entry.events.len()
            };
            assert!(self.clients.iter().all(alike), "an open game keeps a secret after {command:?}");
        }
        self.entries.push(entry);
        // One viewer at a time keeps the suite quick; a wrong patch stays wrong until it is looked at.
        let (viewer, _, view) = self.choices.pick(&self.clients).expect("a match has viewers");
        assert_eq!(
            *view,
            patch::plain(&self.game.view(*viewer)),
            "patches miss the view of {viewer} after {command:?}"
        );
    }

    fn probe(&mut self) {
        let state = patch::plain(&self.game);
        let restored: G = serde_json::from_value(serde_json::to_value(&self.game).unwrap()).expect("unreadable state");
        assert_eq!(patch::plain(&restored), state, "the state does not survive JSON");
        let viewer = self.choices.pick(&self.clients).expect("a match has viewers").0;
        let view = patch::plain(&self.game.view(viewer));
        assert_eq!(patch::plain(&restored.view(viewer)), view, "a restored state looks different");
        serde_json::from_value::<G::View>(view).expect("a view without its nulls cannot be read");

        let mut scratch = restored;
        for _ in 0..6 {
            let seat = Seat(self.choices.index(self.origin.seats.into()) as u8);
            let action = self.game.arbitrary_action(seat, &mut self.choices);
            let outcome = attempt(&mut scratch, seat, &action);
            let playing = self.game.status().standings().is_none();
            let offered = playing && self.game.is_offered(seat, &action);
            assert_eq!(offered, outcome.is_ok(), "offer and rules disagree on {action:?} by {seat:?}: {outcome:?}");
            if outcome.is_ok() {
                scratch = self.game.clone();
            }
        }
        assert_eq!(patch::plain(&scratch), state, "a refusal changes the state");
        if viewer != Viewer::Hindsight && self.game.status().standings().is_none() {
            self.probe_secrets(viewer);
        }
    }

    fn probe_secrets(&mut self, viewer: Viewer) {
        let mut twin = self.game.clone();
        twin.scramble(viewer, &mut self.choices);
        let queries = self.game.queries(viewer, &mut self.choices);
        let report = self.choices.pick(&self.game.reports()).cloned();
        let tries: Vec<_> = viewer
            .seat()
            .iter()
            .flat_map(|&seat| [seat; 4])
            .map(|s| (s, self.game.arbitrary_action(s, &mut self.choices)))
            .collect();
        let bytes = |game: &G| {
            json!({
                "status": game.status(),
                "view": game.view(viewer),
                "answers": queries.iter().map(|query| game.query(viewer, query.clone())).collect::<Vec<_>>(),
                "report": report.as_ref().map(|request| game.report(viewer, request)),
                "refusals": tries.iter().map(|(s, action)| attempt(&mut game.clone(), *s, action)).collect::<Vec<_>>(),
            })
        };
        assert_eq!(bytes(&self.game), bytes(&twin), "hidden state shows to {viewer}");
    }

    fn finish(self) {
        let standings = self.game.status().standings().cloned().expect("the match is over");
        assert_eq!(standings.seats.len(), usize::from(self.origin.seats), "every seat needs a standing");
        for (viewer, _, view) in &self.clients {
            assert_eq!(*view, patch::plain(&self.game.view(*viewer)), "patches miss the last view of {viewer}");
        }
        let mut replayed = Match::open(rules::<G>(), &self.origin).unwrap();
        for (index, entry) in self.entries.iter().enumerate() {
            if index == self.entries.len() / 2 {
                replayed = Match::restore(rules::<G>(), self.origin.seed, replayed.checkpoint().get()).unwrap();
            }
            replayed.apply(entry).expect("an event does not survive JSON");
        }
        assert_eq!(replayed.checkpoint().get(), self.played.checkpoint().get(), "the log replays to another state");
        let record = Record::new(Vec::new(), self.origin, self.entries).unwrap();
        let record: Record = serde_json::from_str(&serde_json::to_string_pretty(&record).unwrap()).unwrap();
        record.verify(Catalog(const { &[rules::<G>()] })).expect("the record does not verify");
    }
}

/// Tries an action, and gives the refusal's words if there is one.
fn attempt<G: Game>(game: &mut G, seat: Seat, action: &G::Action) -> Result<(), String> {
    match step::decide(game, Input::Act(seat, action.clone()), &mut Dice::new(Seed([0; 32]), 0)) {
        Ok(_) => Ok(()),
        Err(refusal) => {
            assert!(!refusal.is(BROKEN_RULES), "{action:?}: {refusal}");
            let mut known = G::INFO.reasons.iter().chain(crate::refusal::ALL);
            assert!(known.any(|reason| refusal.is(*reason)), "{} is not among the game's reasons", refusal.code);
            assert!(!refusal.message.contains('{'), "a parameter is missing from: {refusal}");
            Err(refusal.message.into_owned())
        }
    }
}
