//! A log up to some moment, for a new match to go on from with [`Command::PlayOn`].

use crate::refusal::SEAT_IS_OUT;
use crate::{Command, Entry, Match, Origin, Refusal, Rules, Seat, Viewer};

/// The whole inputs of a match up to one viewer's event. The start is always among them.
pub struct Past {
    pub played: Match,
    /// Without the notices, which were about other players and other clocks, and have no effect on the dice.
    pub entries: Vec<Entry>,
    /// The number that its last event has in the match that it is read from, in hindsight.
    pub at: u64,
    rules: &'static dyn Rules,
    viewer: Viewer,
    /// How many more events the viewer may be told.
    untold: u64,
}

impl Past {
    pub fn open(rules: &'static dyn Rules, origin: &Origin, viewer: Viewer, at: u64) -> Result<Past, Refusal> {
        Ok(Past { played: Match::open(rules, origin)?, entries: Vec::new(), at: 0, rules, viewer, untold: at })
    }

    /// Takes in the log's next entry, unless it goes beyond the moment. Says whether the one after it is wanted.
    pub fn read(&mut self, entry: Entry) -> Result<bool, Refusal> {
        let told = entry.seen_by(self.viewer).count() as u64;
        if told > self.untold && entry.input != Command::Start {
            return Ok(false);
        }
        self.untold = self.untold.saturating_sub(told);
        self.at += entry.events.len() as u64;
        if !matches!(entry.input, Command::Notice(_)) {
            self.played.apply(&entry)?;
            self.entries.push(entry);
        }
        Ok(self.untold > 0)
    }

    /// Refuses a seat that has nothing left to play for, which is one that the rules would not let resign.
    pub fn check_seat(&self, seat: Seat) -> Result<(), Refusal> {
        self.played.check_viewer(seat.into())?;
        let mut copy = Match::restore(self.rules, self.played.seed(), self.played.checkpoint().get())?;
        copy.decide(Command::Leave { seat }).map(drop).map_err(|_| SEAT_IS_OUT.with("player", seat.number()))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::example::{Hunch, Options};
    use crate::refusal::{ALTERED, BROKEN_LOG, NO_SUCH_SEAT, WRONG_SEED};
    use crate::{Catalog, Conditions, Notice, Record, Seed, rules, selfplay, to_json};

    const CATALOG: Catalog = Catalog(&[rules::<Hunch>()]);

    fn origin() -> Origin {
        selfplay::origin::<Hunch>(&Options::default(), 3, Seed::from_number(1))
    }

    fn guess(seat: u8) -> Command {
        Command::Act { seat: Seat(seat), prompt: None, action: json!({"type": "guess", "sum": 7}) }
    }

    fn stir(number: &str) -> Command {
        Command::Stir { seat: Seat(0), number: number.to_owned() }
    }

    fn play_on(seed: u64) -> Command {
        Command::PlayOn { seed: Seed::from_number(seed) }
    }

    fn log(commands: impl IntoIterator<Item = Command>) -> Vec<Entry> {
        let mut played = Match::open(rules::<Hunch>(), &origin()).unwrap();
        [Command::Start].into_iter().chain(commands).map(|command| played.decide(command).unwrap()).collect()
    }

    fn past(log: &[Entry], viewer: Viewer, at: u64) -> Past {
        let mut past = Past::open(rules::<Hunch>(), &origin(), viewer, at).unwrap();
        log.iter().all(|entry| past.read(entry.clone()).unwrap());
        past
    }

    fn whole(log: &[Entry]) -> Past {
        past(log, Viewer::Hindsight, u64::MAX)
    }

    /// Gives these commands, and then guesses for everyone until the end.
    fn finish(Past { mut played, mut entries, .. }: Past, commands: impl IntoIterator<Item = Command>) -> Record {
        entries.extend(commands.into_iter().map(|command| played.decide(command).unwrap()));
        while let Some(prompt) = played.status().prompts().iter().copied().find(|prompt| prompt.awaited) {
            entries.push(played.decide(guess(prompt.seat.0)).unwrap());
        }
        Record::new(Vec::new(), origin(), entries).unwrap()
    }

    /// The events after the last [`Command::PlayOn`].
    fn future(record: &Record) -> String {
        let since = record.entries.rsplit(|entry| matches!(entry.input, Command::PlayOn { .. })).next().unwrap();
        to_json(&since.iter().flat_map(|entry| &entry.events).collect::<Vec<_>>()).to_string()
    }

    #[test]
    fn a_moment_inside_an_input_is_the_one_before_it_and_none_is_before_the_start() {
        // The start has four events and a guess two, of which a spectator is told one.
        let log = log([guess(0), guess(1)]);
        let cut = |viewer, at| (past(&log, viewer, at).entries.len(), past(&log, viewer, at).at);
        assert_eq!([0, 4, 5, 6].map(|at| cut(Viewer::Hindsight, at)), [(1, 4), (1, 4), (1, 4), (2, 6)]);
        assert_eq!([1, 2, 3].map(|at| cut(Viewer::Spectator, at)), [(1, 4), (2, 6), (3, 8)]);
    }

    #[test]
    fn the_new_seed_alone_decides_the_new_dice() {
        let (plain, stirred) = (log([guess(0)]), log([stir("1"), guess(0)]));
        let futures = [(&plain, 2), (&stirred, 2), (&plain, 3)];
        let [first, second, third] = futures.map(|(log, seed)| future(&finish(whole(log), [play_on(seed)])));
        assert!(first == second && first != third);

        let mut restored = whole(&log([guess(0), play_on(2)]));
        restored.played = Match::restore(rules::<Hunch>(), origin().seed, restored.played.checkpoint().get()).unwrap();
        assert_eq!(restored.played.seed(), Seed::from_number(2));
        assert_eq!(future(&finish(restored, [])), first);
    }

    #[test]
    fn how_the_earlier_match_was_run_is_forgotten() {
        let notices = [Notice::Waiting { seat: Seat(1) }, Notice::Clocks { percent: 200 }, Notice::Paused];
        let troubles = [Command::Notice(Notice::StandIn { seat: Seat(0) }), guess(0)];
        let log = log(troubles.into_iter().chain(notices.map(Command::Notice)));
        let mut past = whole(&log);
        assert_eq!(past.entries.len(), 2, "the notices are left out");
        // An imported file may still have them.
        past.played = Match::open(rules::<Hunch>(), &origin()).unwrap();
        log.iter().for_each(|entry| past.played.apply(entry).unwrap());
        assert_eq!(past.check_seat(Seat(0)), Ok(()));
        assert!(past.check_seat(Seat(3)).unwrap_err().is(NO_SUCH_SEAT));

        past.entries.push(past.played.decide(play_on(2)).unwrap());
        assert_eq!(*past.played.conditions(), Conditions { clock_percent: 0, ..Conditions::default() });
        let result = finish(past, []).verify(CATALOG).unwrap().result().unwrap();
        assert!(result.seats.iter().all(|seat| !seat.stand_in), "{result:?}");
    }

    #[test]
    fn a_record_proves_its_latest_seed_and_says_what_it_inherited() {
        let once = log([stir("1"), guess(0), play_on(2), guess(1)]);
        let record = finish(whole(&once), [play_on(3), stir("2")]);
        let proof = record.verify(CATALOG).unwrap().proof;
        assert_eq!((record.format, proof.seed, proof.inherited), (2, Seed::from_number(3), Some(5)));
        assert_eq!((&record.seed_hash, proof.rolls), (&proof.seed_hash, 6));
        assert_eq!(json!(proof.stirs), json!([{"seat": 0, "number": "2", "rolls_before": 0}]));
        assert_eq!(finish(whole(&log([])), []).format, 1);

        let is_refused = |record: Record, reason| record.verify(CATALOG).is_err_and(|refusal| refusal.is(reason));
        assert!(is_refused(Record { format: 1, ..record.clone() }, ALTERED));
        assert!(is_refused(Record { seed_hash: origin().seed.hash(), ..record.clone() }, WRONG_SEED));
        let elsewhere = Origin { seed: Seed::from_number(9), ..origin() };
        assert!(is_refused(Record::new(Vec::new(), elsewhere, record.entries).unwrap(), BROKEN_LOG));
    }
}
