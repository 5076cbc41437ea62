//! What a table chooses, and what a match starts from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Draft, Refusal};

use crate::Board;
use crate::reasons::{OPTION_RANGE, SMALL_BOARD, UNFIT_BOARD};

const DEFAULT_ROUNDS: u32 = 150;
const MAX_ROUNDS: u32 = 1_000;
const MAX_MINUTES: u32 = 24 * 60;

/// What a host may choose. An uploaded board goes in the content slot `board`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The match ends after this many rounds, at most 1,000; 0 is no limit. A rated match always has 150.
    pub round_limit: u32,
    /// The match ends after this many minutes, at most 1,440; 0 is no limit.
    pub minute_limit: u32,
}

impl Default for Options {
    fn default() -> Self {
        Options { round_limit: DEFAULT_ROUNDS, minute_limit: 0 }
    }
}

/// What clients can show before there is a match.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Facts {
    /// The board of a table that uploads none.
    pub board: Board,
}

/// All that a match starts from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub board: Board,
    pub options: Options,
}

impl Setup {
    pub(crate) fn from_draft(draft: &Draft<Options>) -> Result<Setup, Refusal> {
        let round_limit = if draft.rated { DEFAULT_ROUNDS } else { draft.options.round_limit };
        let board = draft.content("board")?.unwrap_or_else(Board::shipped);
        let setup = Setup { board, options: Options { round_limit, ..draft.options } };
        setup.check(draft.seats)?;
        Ok(setup)
    }

    pub(crate) fn check(&self, seats: u8) -> Result<(), Refusal> {
        let Options { round_limit, minute_limit } = self.options;
        for (option, value, max) in
            [("round_limit", round_limit, MAX_ROUNDS), ("minute_limit", minute_limit, MAX_MINUTES)]
        {
            if value > max {
                return Err(OPTION_RANGE.with("option", option).with("max", max));
            }
        }
        let territories = self.board.territories.len();
        if territories < usize::from(seats) {
            return Err(SMALL_BOARD.with("territories", territories).with("players", seats));
        }
        self.board.check().map_err(|cause| UNFIT_BOARD.with("cause", cause))
    }
}
