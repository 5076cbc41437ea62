//! Questions about a match.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::Refusal;

use crate::combination::outcomes;
use crate::refusal::ROLL_FIRST;
use crate::{Combination, Dice421, Keep, Kind, Round};

/// What anyone may ask.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Query {
    /// Every roll of the match.
    History,
    /// How the active player's next throw may fall if these dice are kept.
    Odds { keep: Keep },
}

/// The answer to the query of the same type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Answer {
    /// Every round so far, in order.
    History { rounds: Vec<Round> },
    /// Counts among the equally likely ways in which the throw can fall.
    Odds {
        /// How many ways there are: 6, 36 or 216, or 1 if all three dice are kept.
        ways: u16,
        /// Those that make 421.
        four_two_one: u16,
        /// Those that beat the dice as they lie.
        better: u16,
        /// Those that beat everyone who has played this round; absent for the starter.
        lead: Option<u16>,
    },
}

impl Query {
    pub(crate) fn answer(self, game: &Dice421) -> Result<Answer, Refusal> {
        match self {
            Query::History => Ok(Answer::History { rounds: game.rounds().cloned().collect() }),
            Query::Odds { keep } => odds(game, keep),
        }
    }
}

fn odds(game: &Dice421, keep: Keep) -> Result<Answer, Refusal> {
    let hand = game.turn.and_then(|turn| game.round.hand(turn.seat)).ok_or(ROLL_FIRST)?;
    let results: Vec<Combination> = outcomes(hand.dice, keep).map(Combination::of).collect();
    let beating = |rank| results.iter().filter(|result| result.rank < rank).count() as u16;
    let rivals = game.present().filter(|&seat| seat != hand.seat).filter_map(|seat| game.round.hand(seat));
    Ok(Answer::Odds {
        ways: results.len() as u16,
        four_two_one: results.iter().filter(|result| result.kind == Kind::FourTwoOne).count() as u16,
        better: beating(hand.combination.rank),
        lead: rivals.map(|rival| rival.combination.rank).min().map(beating),
    })
}
