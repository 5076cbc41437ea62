//! What a change to a tournament tells its entrants, wherever they are.

use std::collections::BTreeMap;

use warren_protocol::notices::{News, Posting};
use warren_protocol::tournaments::Duty;
use warren_protocol::{Millis, UserId};

use super::Tournament;

/// A fixture that has begun for an entrant.
struct Begun {
    /// It changes with a replay and with a new deadline, which are news too.
    key: String,
    round: usize,
    /// On the uptime clock.
    deadline: Option<Millis>,
}

impl Tournament {
    /// The notices for what has begun since `old`, and the withdrawals of those that no longer hold. Of several
    /// fixtures that begin at once, a user is told of the first. `now` is what the uptime clock reads `at` this time.
    pub fn notices_since(&self, old: &Tournament, name: &str, at: Millis, now: Millis) -> Vec<Posting> {
        let (mut before, mut postings) = (old.begun(), Vec::new());
        for (user, after) in self.begun() {
            let before = before.remove(&user).unwrap_or_default();
            let is_in = |list: &[Begun], it: &Begun| list.iter().any(|other| other.key == it.key);
            let posting = |it: &Begun, news| Posting { user: user.clone(), key: it.key.clone(), at, news };
            postings.extend(before.iter().filter(|it| !is_in(&after, it)).map(|it| posting(it, None)));
            // A live league tells of one round at a time.
            let at_once = if self.terms.pace.is_daily() { usize::MAX } else { 1 };
            let told = &before[..at_once.min(before.len())];
            postings.extend(after.iter().take(at_once).find(|it| !is_in(told, it)).map(|it| {
                let (tournament, deadline) = (self.id.clone(), it.deadline.map(|deadline| at + deadline - now));
                posting(it, Some(News::Round { tournament, name: name.to_owned(), round: it.round + 1, deadline }))
            }));
        }
        postings
    }

    fn begun(&self) -> BTreeMap<UserId, Vec<Begun>> {
        let entrants = self.entrants.iter().enumerate();
        entrants.filter_map(|(seed, entrant)| Some((entrant.user()?.id.clone(), self.begun_for(seed)))).collect()
    }

    /// By the day these are an entrant's matches, and live their calls, the most pressing first.
    fn begun_for(&self, seed: usize) -> Vec<Begun> {
        let is_daily = self.terms.pace.is_daily();
        let begun = self.duties(seed, 0).filter(|(_, duty)| *duty != Duty::Wait).filter_map(|(index, _)| {
            let fixture = &self.fixtures[index];
            let deadline = if is_daily { None } else { Some(self.deadline_of(fixture)?) };
            let key = format!("round.{}.{index}.{}.{}", self.id, fixture.ties, deadline.unwrap_or(0));
            Some(Begun { key, round: fixture.round, deadline })
        });
        let mut begun: Vec<_> = begun.collect();
        begun.sort_by_key(|it| it.deadline);
        begun
    }
}
