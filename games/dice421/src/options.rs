//! The fixed numbers of the game, and what a table may choose.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::text::Fault;
use warren_engine::{Draft, Prepared, Refusal};

use crate::Combination;
use crate::refusal::WINS_RANGE;

pub const POT: u8 = 21;
pub const NENETTE_TOKENS: u8 = 2;
pub const MAX_THROWS: u8 = 3;
const TURN_MS: u32 = 30_000;
/// Tokens could go to and fro for ever; a discharge this long ends the match.
pub const MAX_DISCHARGE_ROUNDS: u16 = 200;
const MAX_WINS: u8 = 9;

/// What a host may choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The match goes to the first to win this many games. Two players always play a single game.
    #[schemars(range(min = 1, max = MAX_WINS))]
    pub wins: u8,
    /// Whether those who follow the starter may keep all three dice, instead of rolling exactly as often.
    pub followers_may_stand: bool,
    /// Whether a turn has 30 seconds, as it does unless this is false. A rated match always has that clock, and one by
    /// the day never does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clocks: Option<bool>,
}

impl Default for Options {
    fn default() -> Self {
        Options { wins: 1, followers_may_stand: false, clocks: None }
    }
}

impl Options {
    pub(crate) fn check(self) -> Result<(), Refusal> {
        if (1..=MAX_WINS).contains(&self.wins) { Ok(()) } else { Err(WINS_RANGE.with("max", MAX_WINS)) }
    }

    pub(crate) fn clock_ms(self) -> Option<u32> {
        (self.clocks != Some(false)).then_some(TURN_MS)
    }
}

/// All that a match starts from.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Setup {
    #[serde(flatten)]
    pub options: Options,
    /// The first throw of each turn is made for its player.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_the_day: bool,
}

impl Setup {
    pub(crate) fn prepare(draft: &Draft<Options>) -> Result<Prepared<Setup>, Refusal> {
        let Draft { mut options, seats, rated, by_the_day, .. } = *draft;
        options.check()?;
        let mut warnings = Vec::new();
        // A table for four may start with the two who accepted, so a series is then shortened rather than refused.
        if seats == 2 && options.wins > 1 {
            options.wins = 1;
            warnings.push(Fault::in_file("options", "a series needs three or four players, so this is a single game"));
        }
        options.clocks = if by_the_day { Some(false) } else { options.clocks.filter(|_| !rated) };
        let overridden = draft.options.clocks == Some(false) && options.clocks.is_none();
        Ok(Prepared { setup: Setup { options, by_the_day }, warnings }.overriding([("clocks", overridden)]))
    }
}

/// What is the same in every match.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Facts {
    /// All 56 combinations, best first.
    pub combinations: Vec<Combination>,
    /// The tokens in the pot at the start.
    pub pot: u8,
    /// The most wins that a match may be played to.
    pub max_wins: u8,
}

impl Facts {
    pub(crate) fn new() -> Facts {
        Facts { combinations: Combination::all().to_vec(), pot: POT, max_wins: MAX_WINS }
    }
}
