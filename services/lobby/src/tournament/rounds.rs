//! The rounds of a tournament that has started, and what it asks of each entrant meanwhile.

use std::collections::BTreeMap;

use warren_protocol::reasons::NOT_CALLED;
use warren_protocol::tournaments::{self, Duty, PairingSystem, Showing, TournamentStage, TournamentSummary};
use warren_protocol::{Actor, Millis, Refusal, Seat, TableId, UserId};

use super::fixture::{Fixture, Phase};
use super::{Tournament, Who};
use crate::MINUTE;
use crate::table::Table;

/// Whoever misses this many calls is withdrawn, so that the rest of a round robin do not each wait for them.
const CALLS_TO_MISS: u32 = 2;

impl Tournament {
    /// Answers the call to a user's match.
    pub fn check_in(&mut self, id: &UserId) -> Result<(), Refusal> {
        let seed = self.seed_of(id).ok_or(NOT_CALLED)?;
        NOT_CALLED.unless(self.duty(seed, 0).is_some_and(|duty| duty != Duty::Wait))?;
        let called = self.fixtures.iter_mut().filter(|fixture| matches!(fixture.phase, Phase::Called(_)));
        called.for_each(|fixture| fixture.mark(seed, Showing::Ready));
        Ok(())
    }

    /// The tables whose matches it waits for.
    pub fn tables(&self) -> Vec<TableId> {
        self.fixtures.iter().filter_map(Fixture::table).cloned().collect()
    }

    /// Applies the result of the fixture's table, if it has one.
    pub fn follow(&mut self, fixture: usize, tables: &[Table]) {
        let fixture = &mut self.fixtures[fixture];
        let table = tables.iter().find(|table| Some(&table.id) == fixture.table());
        fixture.follow(table, self.terms.system, |seed| self.entrants[seed].withdrawn);
    }

    /// Calls the fixtures that can be played, and settles those that need no match. Returns one that is
    /// [`Phase::Due`], if any is.
    ///
    /// `now` is a reading of the uptime clock. Nobody is found absent unless the server has been `steady`.
    pub fn advance(&mut self, now: Millis, steady: bool) -> Option<usize> {
        if self.stage != TournamentStage::Playing || self.cancelled {
            return None;
        }
        for index in 0..self.fixtures.len() {
            let (earlier, rest) = self.fixtures.split_at_mut(index);
            if rest[0].phase == Phase::Pending && is_clear(&mut rest[0], earlier) {
                rest[0].phase = Phase::Called(now);
            }
            if let Phase::Called(since) = self.fixtures[index].phase {
                self.settle_call(index, steady && self.time_left(since, now) == 0);
            }
        }
        if self.fixtures.iter().all(Fixture::is_decided) {
            self.stage = TournamentStage::Over;
        }
        self.fixtures.iter().position(|fixture| fixture.phase == Phase::Due)
    }

    fn settle_call(&mut self, fixture: usize, time_is_up: bool) {
        let fixture = &mut self.fixtures[fixture];
        for seed in [fixture.those(Showing::Expected), fixture.those(Showing::Ready)].concat() {
            let entrant = &mut self.entrants[seed];
            if entrant.withdrawn {
                fixture.mark(seed, Showing::Absent);
            } else if matches!(entrant.who, Who::Bot(_)) {
                fixture.mark(seed, Showing::Ready);
            } else if time_is_up && fixture.showing(seed) == Some(Showing::Expected) {
                fixture.mark(seed, Showing::Absent);
                entrant.missed += 1;
                entrant.withdrawn = entrant.missed >= CALLS_TO_MISS;
            }
        }
        fixture.close_call();
    }

    /// The seats of those who have withdrawn in the middle of a match.
    pub fn withdrawn_seats(&self) -> Vec<(&TableId, Seat)> {
        let playing = self.fixtures.iter().filter_map(|fixture| Some((fixture.table()?, fixture.seating())));
        let seats = playing.flat_map(|(table, seating)| (0..).zip(seating).map(move |(seat, it)| (table, seat, it)));
        seats.filter(|&(.., seed)| self.entrants[seed].withdrawn).map(|(table, seat, _)| (table, Seat(seat))).collect()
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

    fn duty(&self, seed: usize, now: Millis) -> Option<Duty> {
        if self.cancelled || self.entrants[seed].withdrawn {
            return None;
        }
        if self.stage == TournamentStage::Gathering {
            return Some(Duty::Wait);
        }
        let fixture = self.fixtures.iter().find(|fixture| !fixture.is_decided() && fixture.has(seed))?;
        Some(match (&fixture.phase, fixture.showing(seed)?) {
            (_, Showing::Absent | Showing::Placed { .. }) if self.terms.system == PairingSystem::Knockout => {
                return None;
            }
            (Phase::Called(since), Showing::Expected) => Duty::Called { left_ms: self.time_left(*since, now) },
            (Phase::Called(since), Showing::Ready) => Duty::Ready { left_ms: self.time_left(*since, now) },
            (Phase::Playing { started: Some(id), .. }, Showing::Ready) => Duty::Play { id: id.clone() },
            (_, Showing::Ready) => Duty::Ready { left_ms: 0 },
            _ => Duty::Wait,
        })
    }

    fn time_left(&self, called_at: Millis, now: Millis) -> Millis {
        (called_at + Millis::from(self.terms.wait_minutes) * MINUTE - now).max(0)
    }

    /// When the first of its calls runs out, on the uptime clock.
    pub fn next_deadline(&self) -> Option<Millis> {
        let called_at = |fixture: &Fixture| if let Phase::Called(since) = fixture.phase { Some(since) } else { None };
        self.fixtures.iter().filter_map(called_at).min().map(|since| since + self.time_left(since, since))
    }

    pub fn champion(&self) -> Option<usize> {
        match self.terms.system {
            _ if self.stage != TournamentStage::Over => None,
            PairingSystem::Knockout => self.fixtures.last()?.winner(),
            PairingSystem::RoundRobin => {
                let best = self.scores().into_iter().next()?;
                (best.points > 0 && !self.entrants[best.entrant].withdrawn).then_some(best.entrant)
            }
        }
    }

    /// `now` is a reading of the uptime clock.
    pub fn summary_for(&self, actor: &Actor, now: Millis) -> TournamentSummary {
        TournamentSummary {
            id: self.id.clone(),
            host: self.host.clone(),
            terms: self.terms.clone(),
            stage: self.stage,
            created_at: self.created_at,
            entrants: self.entrants.len(),
            max_entrants: self.max_entrants(),
            champion: self.champion().map(|seed| self.entrants[seed].player()),
            duty: actor.user().and_then(|user| self.duty(self.seed_of(&user.id)?, now)),
        }
    }

    pub fn shown_to(&self, actor: &Actor, now: Millis) -> Result<tournaments::Tournament, Refusal> {
        self.require_standing()?;
        let entrants = self.entrants.iter();
        let scored = self.terms.system == PairingSystem::RoundRobin && self.stage != TournamentStage::Gathering;
        Ok(tournaments::Tournament {
            about: self.summary_for(actor, now),
            entrants: entrants
                .map(|it| tournaments::Entrant { player: it.player(), withdrawn: it.withdrawn })
                .collect(),
            fixtures: self.fixtures.iter().map(Fixture::shown).collect(),
            scores: if scored { self.scores() } else { Vec::new() },
        })
    }
}

/// Brings a fixture the winners that it waits for, and says whether its players are all known and free.
fn is_clear(fixture: &mut Fixture, earlier: &[Fixture]) -> bool {
    let mut known = true;
    for slot in &mut fixture.slots {
        if let Some(feeder) = slot.from.and_then(|from| earlier.get(from)) {
            slot.entrant = feeder.winner();
            known &= feeder.is_decided();
        }
    }
    known && earlier.iter().all(|other| other.is_decided() || !fixture.entrants().any(|seed| other.has(seed)))
}
