//! What happened. Tactics has no secrets: everyone is told every event.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::Seat;

use crate::{Kind, Points, Position, Terrain, TroopId, Visits};

/// Something that happened, with its outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    /// All of this seat's troops are ready. Rounds count from 1.
    TurnStarted { seat: Seat, round: u32 },
    /// A troop moved.
    Moved(March),
    /// This move was undone: the troop is ready again, where it stood.
    TakenBack(March),
    /// A troop was spent without attacking.
    Waited { troop: Piece },
    /// An attack, which spends the striker, or the counter-attack that answers one.
    Struck {
        striker: Piece,
        target: Piece,
        /// Whether this is a defender striking back.
        counter: bool,
        blow: Blow,
        /// The target's life afterwards.
        life_left: Points,
    },
    /// A troop left the map and its army's tree.
    Destroyed { troop: Piece },
    /// The turn's clock ran out.
    TimedOut { seat: Seat },
    /// This seat offers a draw.
    DrawOffered { seat: Seat },
    /// This seat turned the offer down.
    DrawDeclined { seat: Seat },
    /// The match is over.
    Ended(Outcome),
}

/// A troop, and where it stood when something began to happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Piece {
    pub seat: Seat,
    pub id: TroopId,
    pub kind: Kind,
    pub at: Position,
}

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct March {
    /// The troop, at the cell that it moves from.
    pub troop: Piece,
    /// Each cell stepped on, ending where it stops. Empty for a move of no steps.
    pub path: Vec<Position>,
}

impl March {
    /// Where the troop stops.
    pub fn end(&self) -> Position {
        self.path.last().copied().unwrap_or(self.troop.at)
    }

    /// The cells at which it counts as a visit.
    pub fn counted(&self, visits: Visits) -> &[Position] {
        match visits {
            Visits::Stopping => &self.path[self.path.len().saturating_sub(1)..],
            Visits::Passing => &self.path,
        }
    }
}

/// One damage calculation: `attack × life / full_life × (100 + bonus) / 100`, rounded as the readings say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Blow {
    /// The striker's attack.
    pub attack: u32,
    /// The striker's life as it strikes.
    pub life: Points,
    /// The striker's life at the start.
    pub full_life: u32,
    /// The terrain that gave the bonus; absent for a hole.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terrain: Option<Terrain>,
    /// In percent.
    pub bonus: i32,
    /// The result, which may be more than the target has left.
    pub damage: Points,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Outcome {
    /// Absent in a draw.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winner: Option<Seat>,
    pub verdict: Verdict,
}

/// What decided a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The loser has no troops.
    Rout,
    /// The last round was played, and total life decided.
    RoundLimit,
    /// Too many rounds passed without damage, and total life decided.
    Quiet,
    /// The loser left.
    Resignation,
    /// The players agreed a draw.
    Agreement,
    /// In a lesson, player 1 reached the flag.
    GoalMet,
    /// In a lesson, player 1 ran out of rounds, or lost a troop that had to be kept.
    GoalMissed,
}
