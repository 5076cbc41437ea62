//! The rounds of a tournament that has started: when each fixture begins, and what its deadline settles.
//!
//! Every `now` here is a reading of the uptime clock.

use warren_protocol::combat::Head;
use warren_protocol::tournaments::{PairingSystem, Showing, TournamentStage};
use warren_protocol::{MatchId, Millis, Seat, TableId};

use super::fixture::{Fixture, Phase};
use super::{CALLS_TO_MISS, Tournament, Who};
use crate::table::Table;
use crate::{DAY, MINUTE};

impl Tournament {
    /// The tables whose matches it waits for.
    pub fn tables(&self) -> Vec<TableId> {
        self.fixtures.iter().filter_map(Fixture::table).cloned().collect()
    }

    /// The matches that it waits for, and whose tables are not among these.
    pub fn matches_without(&self, tables: &[Table]) -> Vec<MatchId> {
        let is_lost = |fixture: &&Fixture| tables.iter().all(|table| Some(&table.id) != fixture.table());
        self.fixtures.iter().filter(is_lost).filter_map(Fixture::current_match).cloned().collect()
    }

    /// Applies the result of the fixture's table, if it has one.
    pub fn follow(&mut self, fixture: usize, tables: &[Table]) {
        let fixture = &mut self.fixtures[fixture];
        let table = tables.iter().find(|table| Some(&table.id) == fixture.table());
        fixture.follow(table, self.terms.system, |seed| self.entrants[seed].has_left());
    }

    /// Applies the result of a match as combat has it.
    pub fn finish(&mut self, Head { summary, forfeited, .. }: &Head) {
        if let Some(fixture) = self.fixtures.iter_mut().find(|it| it.current_match() == Some(&summary.about.id)) {
            let has_left = |seed: usize| self.entrants[seed].has_left();
            fixture.finish(summary.progress.result.as_ref(), forfeited, self.terms.system, has_left);
        }
    }

    /// Calls the fixtures that can be played, and settles those that need no match. Returns one that needs a table, if
    /// any does. Nobody is found absent unless the server has been `steady`.
    pub fn advance(&mut self, now: Millis, steady: bool) -> Option<usize> {
        if self.stage != TournamentStage::Playing || self.cancelled {
            return None;
        }
        loop {
            self.set_deadlines(now);
            for index in 0..self.fixtures.len() {
                if self.fixtures[index].phase == Phase::Pending && self.fill(index) && self.may_begin(index, now) {
                    self.call(index, now);
                }
                if let Some(deadline) = self.deadline_of(&self.fixtures[index]) {
                    self.settle_call(index, now, steady && deadline <= now);
                }
            }
            if !self.is_time_to_pair(now) {
                break;
            }
            self.pair_round();
        }
        if self.fixtures.iter().all(Fixture::is_decided) {
            self.stage = TournamentStage::Over;
        }
        self.fixtures.iter().position(Fixture::is_due)
    }

    /// How many rounds have their fixtures.
    pub(super) fn rounds_drawn(&self) -> usize {
        self.fixtures.last().map_or(0, |last| last.round + 1)
    }

    /// Gives the rounds that have just been drawn their days, one after the other.
    fn set_deadlines(&mut self, now: Millis) {
        if let Some(days) = self.terms.round_days {
            let new = self.rounds_drawn().saturating_sub(self.deadlines.len());
            self.deadlines.extend((1..).take(new).map(|nth: Millis| now + nth * Millis::from(days) * DAY));
        }
    }

    /// The next round of a Swiss waits for the results so far, but not past the deadline.
    fn is_time_to_pair(&self, now: Millis) -> bool {
        let is_overdue = |fixture| self.deadline_of(fixture).is_some_and(|deadline| deadline <= now);
        let time_is_up = self.deadlines.last().is_some_and(|&deadline| deadline <= now);
        let mut latest = self.fixtures.iter().filter(|fixture| fixture.round + 1 == self.rounds_drawn());
        self.has_rounds_to_pair()
            && (latest.all(Fixture::is_decided) || time_is_up && !self.fixtures.iter().any(is_overdue))
    }

    /// Brings a fixture the winners that it waits for, and says whether its players are all known.
    fn fill(&mut self, index: usize) -> bool {
        let (earlier, rest) = self.fixtures.split_at_mut(index);
        let mut known = true;
        for slot in &mut rest[0].slots {
            if let Some(feeder) = slot.from.and_then(|from| earlier.get(from)) {
                slot.entrant = feeder.winner();
                known &= feeder.is_decided();
            }
        }
        known
    }

    fn may_begin(&self, index: usize, now: Millis) -> bool {
        let fixture = &self.fixtures[index];
        let comes_first = |&(at, other): &(usize, &Fixture)| {
            !other.is_decided()
                && (at < index || other.phase != Phase::Pending)
                && fixture.entrants().any(|seed| other.has(seed))
        };
        let mut in_the_way = self.fixtures.iter().enumerate().filter(comes_first).map(|(_, other)| other);
        if !self.is_league() {
            in_the_way.next().is_none()
        } else if self.is_among_bots(fixture) {
            // They cost the server all of their moves, so each bot plays one such match at a time.
            !in_the_way.any(|other| self.is_among_bots(other))
        } else {
            self.latest_start(fixture).is_none_or(|time| time <= now || in_the_way.next().is_none())
        }
    }

    /// When a fixture of a league begins although its players are busy, unless that is at once. Only matches by the day
    /// are spread out, since nobody can choose when to play those.
    fn latest_start(&self, fixture: &Fixture) -> Option<Millis> {
        let is_spread = self.terms.pace.is_daily() && self.terms.system == PairingSystem::RoundRobin;
        self.deadlines.get(fixture.round.checked_sub(1)?).copied().filter(|_| is_spread && !self.is_among_bots(fixture))
    }

    fn is_among_bots(&self, fixture: &Fixture) -> bool {
        fixture.entrants().all(|seed| self.entrants[seed].is_bot())
    }

    /// Whether it is played over days, with a player's fixtures side by side.
    pub(super) fn is_league(&self) -> bool {
        self.terms.pace.is_daily() || self.terms.round_days.is_some()
    }

    fn call(&mut self, index: usize, now: Millis) {
        let usual_end = now + self.call_length();
        let fixture = &mut self.fixtures[index];
        fixture.extra_ms = self.deadlines.get(fixture.round).map_or(0, |deadline| (deadline - usual_end).max(0));
        fixture.phase = Phase::Called(now);
    }

    fn call_length(&self) -> Millis {
        let minutes = Millis::from(self.terms.wait_minutes) * MINUTE;
        self.terms.round_days.map_or(minutes, |days| Millis::from(days) * DAY)
    }

    /// When a fixture's call runs out, if it is called.
    pub(super) fn deadline_of(&self, fixture: &Fixture) -> Option<Millis> {
        if let Phase::Called(since) = fixture.phase {
            Some(since + self.call_length() + fixture.extra_ms)
        } else {
            None
        }
    }

    /// When someone who waits for the others is no longer taken to be ready, where rounds have days.
    pub(super) fn ready_until(&self, fixture: &Fixture, seed: usize) -> Option<Millis> {
        let waits = fixture.is_called() && !fixture.is_due() && fixture.showing(seed) == Some(Showing::Ready);
        fixture.came.get(&seed).filter(|_| waits).map(|since| since + Millis::from(self.terms.wait_minutes) * MINUTE)
    }

    fn settle_call(&mut self, index: usize, now: Millis, time_is_up: bool) {
        for seed in self.fixtures[index].contenders() {
            let has_lapsed = self.ready_until(&self.fixtures[index], seed).is_some_and(|until| until <= now);
            let (entrant, fixture) = (&mut self.entrants[seed], &mut self.fixtures[index]);
            if entrant.withdrawn || entrant.who == Who::Deleted {
                fixture.mark(seed, Showing::Absent);
                fixture.withdrawn.push(seed);
            } else if entrant.is_bot() || self.terms.pace.is_daily() {
                fixture.mark(seed, Showing::Ready);
            } else if has_lapsed {
                fixture.mark(seed, Showing::Expected);
            } else if time_is_up
                && fixture.showing(seed) == Some(Showing::Expected)
                && !fixture.came.contains_key(&seed)
            {
                fixture.mark(seed, Showing::Absent);
                entrant.missed += 1;
                entrant.withdrawn = entrant.missed >= CALLS_TO_MISS;
            }
        }
        let fixture = &mut self.fixtures[index];
        fixture.close_call();
        // Whoever is still expected then has come at some time, but is not there now.
        if time_is_up && fixture.is_called() && !fixture.is_due() {
            match fixture.those(Showing::Ready).len() {
                0 | 1 => fixture.share(self.terms.system),
                _ => fixture.those(Showing::Expected).into_iter().for_each(|seed| fixture.mark(seed, Showing::Absent)),
            }
        }
    }

    /// The seats of those who have left in the middle of a match.
    pub fn withdrawn_seats(&self) -> Vec<(&TableId, Seat)> {
        let playing = self.fixtures.iter().filter_map(|fixture| Some((fixture.table()?, fixture.seating())));
        let seats = playing.flat_map(|(table, seating)| (0..).zip(seating).map(move |(seat, it)| (table, seat, it)));
        seats.filter(|&(.., seed)| self.entrants[seed].has_left()).map(|(table, seat, _)| (table, Seat(seat))).collect()
    }

    /// When something next happens in it without a player or a result, on the uptime clock.
    pub fn next_deadline(&self) -> Option<Millis> {
        let next_of = |fixture: &Fixture| match fixture.phase {
            Phase::Pending => self.latest_start(fixture),
            _ => {
                fixture.entrants().filter_map(|it| self.ready_until(fixture, it)).chain(self.deadline_of(fixture)).min()
            }
        };
        let pairing = self.deadlines.last().copied().filter(|_| self.has_rounds_to_pair());
        self.fixtures.iter().filter_map(next_of).chain(pairing).min()
    }
}
