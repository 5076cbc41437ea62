//! What players ask for, and what happens.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Ending, Seat};

use crate::{Combination, Faces, Keep};

/// What the active player may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// The first throw of a turn, with all three dice.
    Roll,
    /// Throws again the dice that are not kept; at least one.
    Reroll {
        /// For each die, in the order in which they lie, whether it stays.
        keep: Keep,
    },
    /// Ends the turn with the dice as they lie.
    Stand,
}

/// The two halves of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// The pot is shared out.
    #[default]
    Charge,
    /// Players pass their tokens on.
    Discharge,
}

/// Something that happened. Everyone is told of everything.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    /// Every token is back in the pot. Games are numbered from 1.
    GameBegan { game: u8, pot: u8 },
    /// Rounds are numbered from 1 in each phase.
    RoundBegan { phase: Phase, round: u16 },
    /// `throws` is how often the seat must roll; the starter of a discharge round chooses, and has none.
    TurnBegan { seat: Seat, throws: Option<u8> },
    /// The seat's time is up, and the rest of its turn is played for it.
    TimedOut { seat: Seat },
    /// Dice were thrown.
    Rolled(Throw),
    /// The seat keeps its dice, with throws to spare.
    Stood { seat: Seat },
    /// Some players rolled one die each.
    TieBroken(TieBreak),
    /// The round has its best and its worst.
    Judged(Verdict),
    /// Tokens changed hands.
    Paid(Payment),
    /// These seats have no tokens at the end of a discharge round.
    GameWon { seats: Vec<Seat> },
    /// The seat resigned. Its tokens are out of play, and its dice no longer count.
    Left { seat: Seat },
    /// The match is over.
    Ended { ending: Ending },
}

/// One throw of up to three dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Throw {
    /// Who threw.
    pub seat: Seat,
    /// Which throw of the turn this is, from 1.
    pub number: u8,
    /// All three dice afterwards.
    pub dice: Faces,
    /// Those that were not thrown.
    pub kept: Keep,
    /// What the dice make.
    pub combination: Combination,
}

/// One die each for some players. Those still level roll again, in another tie-break.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct TieBreak {
    /// What it settles.
    pub purpose: Purpose,
    /// The dice, in seat order.
    pub tosses: Vec<Toss>,
}

/// What single dice are rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    /// The highest starts the discharge.
    Start,
    /// The highest is the round's best.
    Best,
    /// The lowest is the round's worst.
    Worst,
}

/// One player's die in a tie-break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Toss {
    /// Who rolled.
    pub seat: Seat,
    /// The face.
    pub die: u8,
}

/// The result of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Verdict {
    /// Who has the best combination. In the charge a tie for best changes nothing, and this is the first of them.
    pub best: Seat,
    /// Who lost.
    pub worst: Seat,
    /// The best combination.
    pub combination: Combination,
}

/// Tokens on the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Payment {
    /// Who gives them; absent for the pot.
    pub from: Option<Seat>,
    /// Who gets them.
    pub to: Seat,
    /// How many; never 0.
    pub tokens: u8,
    /// Why.
    pub cause: Cause,
}

/// Why a player gets tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// They rolled 221 in the charge.
    Nenette,
    /// They were the worst of the round.
    Lost,
}
