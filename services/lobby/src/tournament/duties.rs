//! What a tournament asks of each entrant, and their answers.
//!
//! Every `now` here is a reading of the uptime clock.

use std::collections::{BTreeMap, BTreeSet};

use warren_protocol::reasons::NOT_CALLED;
use warren_protocol::tournaments::{Duty, PairingSystem, Showing, TournamentStage};
use warren_protocol::{Millis, Refusal, UserId};

use super::Tournament;
use super::fixture::Fixture;

impl Tournament {
    /// Answers the call to one of a user's fixtures, by default the most pressing. Where rounds have days, only those who
    /// are still `online` stay ready: a clock must not start against someone who has gone.
    pub fn check_in(
        &mut self,
        id: &UserId,
        fixture: Option<usize>,
        now: Millis,
        online: &BTreeSet<UserId>,
    ) -> Result<(), Refusal> {
        let seed = self.seed_of(id).ok_or(NOT_CALLED)?;
        let wanted = self.duties(seed, now).filter(|(index, _)| fixture.is_none_or(|wanted| wanted == *index));
        let (index, duty) = wanted.min_by_key(|(_, duty)| precedence(duty)).ok_or(NOT_CALLED)?;
        NOT_CALLED.unless(duty != Duty::Wait)?;
        if !self.fixtures[index].is_called() || self.fixtures[index].is_due() {
            return Ok(());
        }
        self.check_out(id);
        if self.terms.round_days.is_some() {
            for other in self.fixtures[index].those(Showing::Ready) {
                let fixture = &self.fixtures[index];
                let is_gone = self.entrants[other].user().is_some_and(|user| !online.contains(&user.id));
                if is_gone || self.ready_until(fixture, other).is_some_and(|until| until <= now) {
                    self.fixtures[index].mark(other, Showing::Expected);
                }
            }
            self.fixtures[index].came.insert(seed, now);
            self.entrants[seed].missed = 0;
        }
        self.fixtures[index].mark(seed, Showing::Ready);
        Ok(())
    }

    /// Takes back a user's answer, unless their match is starting.
    pub fn check_out(&mut self, id: &UserId) {
        let Some(seed) = self.seed_of(id) else { return };
        let waits = |it: &&mut Fixture| it.is_called() && !it.is_due() && it.showing(seed) == Some(Showing::Ready);
        self.fixtures.iter_mut().filter(waits).for_each(|fixture| fixture.mark(seed, Showing::Expected));
    }

    /// Whether an entrant may still have a match to play.
    pub fn is_running(&self, seed: usize) -> bool {
        self.duty(seed, 0).is_some()
    }

    /// Everyone whom it names, with what it asks of them, leaving the time aside.
    pub fn members(&self) -> BTreeMap<UserId, Option<Duty>> {
        let entrants = self.entrants.iter().enumerate();
        let people = entrants.filter_map(|(seed, entrant)| Some((entrant.user()?.id.clone(), self.duty(seed, 0))));
        [(self.host.id.clone(), None)].into_iter().chain(people).collect()
    }

    /// The most pressing of an entrant's duties.
    pub(super) fn duty(&self, seed: usize, now: Millis) -> Option<Duty> {
        let is_to_be_drawn = self.stage == TournamentStage::Gathering || self.has_rounds_to_pair();
        let waiting = (is_to_be_drawn && self.is_in(seed)).then_some(Duty::Wait);
        self.duties(seed, now).map(|(_, duty)| duty).min_by_key(precedence).or(waiting)
    }

    /// What each of an entrant's undecided fixtures asks of them.
    pub(super) fn duties(&self, seed: usize, now: Millis) -> impl Iterator<Item = (usize, Duty)> {
        let open = self.fixtures.iter().enumerate().filter(move |(_, it)| !it.is_decided() && self.is_in(seed));
        open.filter_map(move |(index, fixture)| Some((index, self.duty_at(fixture, seed, now)?)))
    }

    fn is_in(&self, seed: usize) -> bool {
        !self.cancelled && !self.entrants[seed].withdrawn
    }

    fn duty_at(&self, fixture: &Fixture, seed: usize, now: Millis) -> Option<Duty> {
        let left_ms = |until: Millis| (until - now).max(0);
        Some(match (fixture.showing(seed)?, self.deadline_of(fixture), fixture.current_match()) {
            (Showing::Absent | Showing::Placed { .. }, ..) if self.terms.system == PairingSystem::Knockout => {
                return None;
            }
            (Showing::Expected, Some(deadline), _) => {
                let awaited = fixture.those(Showing::Ready).into_iter().any(|other| !self.entrants[other].is_bot());
                Duty::Called { left_ms: left_ms(deadline), awaited }
            }
            (Showing::Ready, _, Some(id)) => Duty::Play { id: id.clone() },
            (Showing::Ready, deadline, None) => {
                let until = self.ready_until(fixture, seed).into_iter().chain(deadline).min();
                Duty::Ready { left_ms: until.filter(|_| !fixture.is_due()).map_or(0, left_ms) }
            }
            _ => Duty::Wait,
        })
    }
}

/// Lowest for the most pressing.
fn precedence(duty: &Duty) -> (u8, Millis) {
    match *duty {
        Duty::Play { .. } => (0, 0),
        Duty::Called { awaited: true, left_ms } => (1, left_ms),
        Duty::Ready { left_ms } => (2, left_ms),
        Duty::Called { awaited: false, left_ms } => (3, left_ms),
        Duty::Wait => (4, 0),
    }
}
