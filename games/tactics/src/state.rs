//! A match, and how each event changes it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Ending, Prompt, Seat, Standings, Status};

use crate::{Armies, Board, Event, Lesson, Limits, March, Outcome, Piece, Points, Setup, TroopId, Verdict};

/// A match of Tactics.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tactics {
    pub(crate) board: Board,
    pub(crate) armies: Armies,
    pub(crate) limits: Limits,
    pub(crate) first: Seat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) lesson: Option<Lesson>,
    pub(crate) turn: Turn,
    /// The number of the last turn in which there was damage.
    pub(crate) last_blow: u64,
    /// Who has offered a draw that still stands.
    pub(crate) draw_offer: Option<Seat>,
    pub(crate) outcome: Option<Outcome>,
    tallies: [Tally; 2],
}

/// All that is forgotten when a turn ends, so that ending one touches no troop.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Turn {
    /// Counts both players' turns, from 1.
    pub number: u64,
    pub round: u32,
    pub seat: Seat,
    /// The troops that are no longer ready.
    pub acted: BTreeMap<TroopId, Stage>,
    /// The move that can still be taken back.
    pub last_move: Option<March>,
    /// Who has offered a draw in this turn, a bit for each seat.
    offers: u8,
}

/// How far a troop has got in its turn, once it is no longer ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// It may still attack or wait.
    Moved,
    /// It can do no more.
    Spent,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Tally {
    damage: Points,
    kills: u32,
    best_blow: Points,
}

/// The other of the two seats.
pub(crate) fn enemy(seat: Seat) -> Seat {
    Seat(u8::from(seat.0 == 0))
}

fn bit(seat: Seat) -> u8 {
    1 << enemy(seat).0
}

impl Turn {
    pub fn has_offered(&self, seat: Seat) -> bool {
        self.offers & bit(seat) != 0
    }
}

impl Tactics {
    pub(crate) fn set_up(setup: &Setup) -> Tactics {
        Tactics {
            board: Board::new(setup),
            armies: Armies::new(setup),
            limits: setup.limits,
            first: setup.first,
            lesson: setup.lesson.clone(),
            turn: Turn { seat: setup.first, ..Turn::default() },
            last_blow: 0,
            draw_offer: None,
            outcome: None,
            tallies: Default::default(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn armies(&self) -> &Armies {
        &self.armies
    }

    /// Nothing for a troop that is ready, or whose turn it is not.
    pub(crate) fn stage(&self, seat: Seat, id: TroopId) -> Option<Stage> {
        self.turn.acted.get(&id).copied().filter(|_| seat == self.turn.seat)
    }

    /// Whole rounds without damage, once `turns` turns have been played.
    pub(crate) fn quiet_rounds(&self, turns: u64) -> u32 {
        u32::try_from(turns.saturating_sub(self.last_blow) / 2).unwrap_or(u32::MAX)
    }

    pub(crate) fn total_life(&self, seat: Seat) -> Points {
        self.armies.troops(seat).map(|troop| troop.life).sum()
    }

    pub(crate) fn apply_event(&mut self, event: &Event) {
        match event {
            &Event::TurnStarted { seat, round } => {
                // An offer lapses when the player who could have taken it ends a turn.
                self.draw_offer.take_if(|offerer| *offerer == seat);
                self.turn = Turn { number: self.turn.number + 1, round, seat, ..Turn::default() };
            }
            Event::Moved(march) => {
                self.turn.acted.insert(march.troop.id, Stage::Moved);
                self.turn.last_move = (!self.limits.moves_stand).then(|| march.clone());
            }
            Event::TakenBack(march) => {
                self.turn.acted.remove(&march.troop.id);
                self.turn.last_move = None;
            }
            Event::Waited { troop } => self.spend(troop),
            Event::Struck { striker, target, counter, blow, life_left } => {
                if !counter {
                    self.spend(striker);
                }
                self.last_blow = self.turn.number;
                let life = self.armies.troop(target.seat, target.id).map_or(Points::ZERO, |troop| troop.life);
                if let Some(tally) = self.tallies.get_mut(striker.seat.index()) {
                    tally.damage = tally.damage.saturating_add(life.saturating_sub(*life_left));
                    tally.kills = tally.kills.saturating_add(u32::from(life_left.is_zero()));
                    tally.best_blow = tally.best_blow.max(blow.damage);
                }
            }
            Event::Destroyed { troop } if troop.seat == self.turn.seat => _ = self.turn.acted.remove(&troop.id),
            Event::Destroyed { .. } | Event::TimedOut { .. } => {}
            &Event::DrawOffered { seat } => {
                self.draw_offer = Some(seat);
                self.turn.offers |= bit(seat);
            }
            Event::DrawDeclined { .. } => self.draw_offer = None,
            &Event::Ended(outcome) => {
                (self.outcome, self.draw_offer, self.turn.last_move) = (Some(outcome), None, None);
            }
        }
        self.board.apply(event);
        self.armies.apply(event);
    }

    fn spend(&mut self, troop: &Piece) {
        self.turn.acted.insert(troop.id, Stage::Spent);
        self.turn.last_move = None;
    }

    pub(crate) fn standing(&self) -> Status {
        let Some(Outcome { winner, verdict }) = self.outcome else {
            let clock_ms = self.limits.turn_seconds.map(|seconds| seconds.saturating_mul(1000));
            return Status::asking([Prompt::awaited(self.turn.seat, self.turn.number, clock_ms)]);
        };
        let ending = match verdict {
            Verdict::Rout | Verdict::GoalMet | Verdict::GoalMissed => Ending::Goal,
            Verdict::RoundLimit | Verdict::Quiet => Ending::Limit,
            Verdict::Resignation => Ending::Resignation,
            Verdict::Agreement => Ending::Agreement,
        };
        let standings = Standings::ranked(ending, Seat::all(2).map(|seat| Some(seat) == winner))
            .with_stat("rounds", self.turn.round)
            .with_seat_stat("damage-dealt", self.tallies.map(|tally| tally.damage.ceil()))
            .with_seat_stat("troops-destroyed", self.tallies.map(|tally| tally.kills))
            .with_seat_stat("best-blow", self.tallies.map(|tally| tally.best_blow.ceil()))
            .with_seat_stat("life-left", Seat::all(2).map(|seat| self.total_life(seat).ceil()));
        Status::Over(Standings { practice: self.lesson.is_some(), ..standings })
    }
}
