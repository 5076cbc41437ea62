//! One table of a tournament, from the call of its players to its winner.

use serde::{Deserialize, Serialize};
use warren_engine::{Ending, Seat};
use warren_protocol::tournaments::{self, Decision, FixtureSlot, FixtureState, PairingSystem, Showing};
use warren_protocol::{MatchId, Millis, TableId};

use crate::table::{Stage, Table};

/// How many tied matches it takes before a knockout goes by seed.
const MAX_TIES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fixture {
    pub round: usize,
    pub slots: Vec<FixtureSlot>,
    pub phase: Phase,
    pub matches: Vec<MatchId>,
    ties: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Pending,
    /// Since this reading of the uptime clock.
    Called(Millis),
    /// Its players are there, and need a table. Never stored.
    Due,
    Playing {
        table: TableId,
        /// Present once combat has the match.
        started: Option<MatchId>,
    },
    Decided {
        winner: Option<usize>,
        by: Decision,
    },
}

impl Fixture {
    pub fn between(round: usize, entrants: impl IntoIterator<Item = usize>) -> Fixture {
        Fixture::new(round, entrants.into_iter().map(|entrant| (Some(entrant), None)))
    }

    /// Between the winners of earlier fixtures.
    pub fn after(round: usize, fixtures: impl IntoIterator<Item = usize>) -> Fixture {
        Fixture::new(round, fixtures.into_iter().map(|fixture| (None, Some(fixture))))
    }

    fn new(round: usize, slots: impl Iterator<Item = (Option<usize>, Option<usize>)>) -> Fixture {
        let slots = slots.map(|(entrant, from)| FixtureSlot { entrant, from, showing: Showing::Expected }).collect();
        Fixture { round, slots, phase: Phase::Pending, matches: Vec::new(), ties: 0 }
    }

    pub fn entrants(&self) -> impl Iterator<Item = usize> {
        self.slots.iter().filter_map(|slot| slot.entrant)
    }

    pub fn has(&self, entrant: usize) -> bool {
        self.showing(entrant).is_some()
    }

    pub fn showing(&self, entrant: usize) -> Option<Showing> {
        self.slots.iter().find(|slot| slot.entrant == Some(entrant)).map(|slot| slot.showing)
    }

    pub fn those(&self, showing: Showing) -> Vec<usize> {
        self.slots.iter().filter(|slot| slot.showing == showing).filter_map(|slot| slot.entrant).collect()
    }

    pub fn mark(&mut self, entrant: usize, showing: Showing) {
        self.slots.iter_mut().filter(|slot| slot.entrant == Some(entrant)).for_each(|slot| slot.showing = showing);
    }

    pub fn is_decided(&self) -> bool {
        matches!(self.phase, Phase::Decided { .. })
    }

    pub fn winner(&self) -> Option<usize> {
        if let Phase::Decided { winner, .. } = self.phase { winner } else { None }
    }

    pub fn table(&self) -> Option<&TableId> {
        if let Phase::Playing { table, .. } = &self.phase { Some(table) } else { None }
    }

    /// Those who play its match, in seat order, which turns with each tie.
    pub fn seating(&self) -> Vec<usize> {
        let mut seating = self.those(Showing::Ready);
        let turns = self.ties % seating.len().max(1);
        seating.rotate_left(turns);
        seating
    }

    /// Ends the call if nobody is left to wait for. Someone with no opponent wins without having to come.
    pub fn close_call(&mut self) {
        let expected = self.those(Showing::Expected);
        match [expected.as_slice(), &self.those(Showing::Ready)].concat()[..] {
            [] => self.phase = Phase::Decided { winner: None, by: Decision::Walkover },
            [winner] => {
                let by = if self.entrants().count() == 1 { Decision::Bye } else { Decision::Walkover };
                self.mark(winner, Showing::Placed { place: 1 });
                self.phase = Phase::Decided { winner: Some(winner), by };
            }
            _ if expected.is_empty() => self.phase = Phase::Due,
            _ => {}
        }
    }

    /// Applies the result of its table. One that is gone, or has no result to go by, counts as a tie among those who
    /// stayed. Whoever has `withdrawn` from the tournament comes last.
    pub fn follow(&mut self, table: Option<&Table>, system: PairingSystem, withdrawn: impl Fn(usize) -> bool) {
        let Phase::Playing { started, .. } = &mut self.phase else { return };
        let stage = table.map_or(Stage::Closed, |table| table.stage);
        if started.is_none() && stage != Stage::Starting {
            *started = table.and_then(|table| table.match_id.clone());
            self.matches.extend(started.clone());
        }
        if !matches!(stage, Stage::Starting | Stage::Playing) {
            let result = table.and_then(|table| table.result.as_ref()).filter(|it| it.ending != Ending::Closed);
            let rank = |seat: Seat| match result.and_then(|result| result.seats.get(seat.index())) {
                Some(standing) => standing.place,
                None => table.is_some_and(|table| table.forfeited.contains(&seat)).into(),
            };
            let seats = (0..).map(Seat).zip(self.seating());
            self.conclude(&seats.map(|(seat, it)| (it, (withdrawn(it), rank(seat)))).collect::<Vec<_>>(), system);
        }
    }

    /// Places the players by their ranks, lowest first. In a knockout, those who share first place are called again.
    fn conclude(&mut self, ranks: &[(usize, impl Ord)], system: PairingSystem) {
        for (entrant, rank) in ranks {
            self.mark(*entrant, Showing::Placed { place: 1 + ranks.iter().filter(|(_, it)| it < rank).count() });
        }
        let first = self.those(Showing::Placed { place: 1 });
        self.phase = match first[..] {
            [winner] => Phase::Decided { winner: Some(winner), by: Decision::Play },
            _ if system == PairingSystem::RoundRobin => Phase::Decided { winner: None, by: Decision::Play },
            _ if self.ties + 1 == MAX_TIES => Phase::Decided { winner: first.into_iter().min(), by: Decision::Seed },
            _ => {
                self.ties += 1;
                first.into_iter().for_each(|entrant| self.mark(entrant, Showing::Expected));
                Phase::Pending
            }
        };
    }

    pub fn shown(&self) -> tournaments::Fixture {
        let state = match self.phase {
            Phase::Pending => FixtureState::Pending,
            Phase::Called(_) | Phase::Due | Phase::Playing { started: None, .. } => FixtureState::Called,
            Phase::Playing { .. } => FixtureState::Playing,
            Phase::Decided { winner, by } => FixtureState::Decided { winner, by },
        };
        tournaments::Fixture { round: self.round, slots: self.slots.clone(), state, matches: self.matches.clone() }
    }
}
