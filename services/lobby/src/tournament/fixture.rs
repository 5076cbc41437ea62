//! One table of a tournament, from the call of its players to its winner.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use warren_engine::{Ending, Seat, Standings};
use warren_protocol::tournaments::{Decision, FixtureSlot, FixtureState, PairingSystem, Showing};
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
    pub(super) ties: usize,
    /// How much longer than usual its call lasts.
    #[serde(default)]
    pub(super) extra_ms: Millis,
    /// Where rounds have days: when each entrant last said that they were ready, on the uptime clock.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) came: BTreeMap<usize, Millis>,
    /// Those who are absent because they had been withdrawn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) withdrawn: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Pending,
    /// Since this reading of the uptime clock.
    Called(Millis),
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
        Fixture {
            round,
            slots,
            phase: Phase::Pending,
            matches: Vec::new(),
            ties: 0,
            extra_ms: 0,
            came: BTreeMap::new(),
            withdrawn: Vec::new(),
        }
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

    pub fn is_called(&self) -> bool {
        matches!(self.phase, Phase::Called(_))
    }

    /// Whether its players are there, and need a table.
    pub fn is_due(&self) -> bool {
        self.is_called() && self.slots.iter().all(|slot| slot.showing != Showing::Expected)
    }

    pub fn decided_by(&self) -> Option<Decision> {
        if let Phase::Decided { by, .. } = self.phase { Some(by) } else { None }
    }

    /// The match that is being played.
    pub fn current_match(&self) -> Option<&MatchId> {
        if let Phase::Playing { started, .. } = &self.phase { started.as_ref() } else { None }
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

    /// Ends the call if fewer than two are left. Someone with no opponent wins without having to come.
    pub fn close_call(&mut self) {
        match self.contenders()[..] {
            [] => self.phase = Phase::Decided { winner: None, by: Decision::Walkover },
            [winner] => {
                let by = if self.entrants().count() == 1 { Decision::Bye } else { Decision::Walkover };
                self.mark(winner, Showing::Placed { place: 1 });
                self.phase = Phase::Decided { winner: Some(winner), by };
            }
            _ => {}
        }
    }

    /// Those who are expected or ready.
    pub fn contenders(&self) -> Vec<usize> {
        [self.those(Showing::Expected), self.those(Showing::Ready)].concat()
    }

    /// Settles it among several who came, but never at the same time. They tie, and in a knockout the best seed goes on.
    pub fn share(&mut self, system: PairingSystem) {
        let came = self.contenders();
        came.iter().for_each(|&entrant| self.mark(entrant, Showing::Placed { place: 1 }));
        let winner = came.into_iter().min().filter(|_| system == PairingSystem::Knockout);
        self.phase = Phase::Decided { winner, by: Decision::Walkover };
    }

    /// Takes back a call, and any decision that came of it. Whoever lost an earlier match at this table stays out.
    pub fn reopen(&mut self) {
        for slot in &mut self.slots {
            if !matches!(slot.showing, Showing::Placed { place: 2.. }) {
                slot.showing = Showing::Expected;
            }
        }
        self.phase = Phase::Pending;
        self.came.clear();
        self.withdrawn.clear();
    }

    /// Applies the result of its table, if it has one. A table that is gone has none to go by.
    pub fn follow(&mut self, table: Option<&Table>, system: PairingSystem, has_left: impl Fn(usize) -> bool) {
        let Phase::Playing { started, .. } = &mut self.phase else { return };
        let stage = table.map_or(Stage::Closed, |table| table.stage);
        if started.is_none() && stage != Stage::Starting {
            *started = table.and_then(|table| table.match_id.clone());
            self.matches.extend(started.clone());
        }
        if !matches!(stage, Stage::Starting | Stage::Playing) {
            let forfeited: Vec<_> = table.into_iter().flat_map(|table| table.forfeited.iter().copied()).collect();
            self.finish(table.and_then(|table| table.result.as_ref()), &forfeited, system, has_left);
        }
    }

    /// Applies the end of its match. With no result to go by, it is a tie among those who have not `forfeited`. Whoever
    /// has left the tournament comes last.
    pub fn finish(
        &mut self,
        result: Option<&Standings>,
        forfeited: &[Seat],
        system: PairingSystem,
        has_left: impl Fn(usize) -> bool,
    ) {
        let result = result.filter(|it| it.ending != Ending::Closed);
        let rank = |seat: Seat| match result.and_then(|result| result.seats.get(seat.index())) {
            Some(standing) => standing.place,
            None => forfeited.contains(&seat).into(),
        };
        let seats = (0..).map(Seat).zip(self.seating());
        self.conclude(&seats.map(|(seat, it)| (it, (has_left(it), rank(seat)))).collect::<Vec<_>>(), system);
    }

    /// Places the players by their ranks, lowest first. In a knockout, those who share first place are called again.
    fn conclude(&mut self, ranks: &[(usize, impl Ord)], system: PairingSystem) {
        for (entrant, rank) in ranks {
            self.mark(*entrant, Showing::Placed { place: 1 + ranks.iter().filter(|(_, it)| it < rank).count() });
        }
        let first = self.those(Showing::Placed { place: 1 });
        self.phase = match first[..] {
            [winner] => Phase::Decided { winner: Some(winner), by: Decision::Play },
            _ if system != PairingSystem::Knockout => Phase::Decided { winner: None, by: Decision::Play },
            _ if self.ties + 1 == MAX_TIES => Phase::Decided { winner: first.into_iter().min(), by: Decision::Seed },
            _ => {
                self.ties += 1;
                self.came.clear();
                first.into_iter().for_each(|entrant| self.mark(entrant, Showing::Expected));
                Phase::Pending
            }
        };
    }

    pub fn state(&self) -> FixtureState {
        match self.phase {
            Phase::Pending => FixtureState::Pending,
            Phase::Called(_) | Phase::Playing { started: None, .. } => FixtureState::Called,
            Phase::Playing { .. } => FixtureState::Playing,
            Phase::Decided { winner, by } => FixtureState::Decided { winner, by },
        }
    }
}
