//! What a table chooses, and what a match starts from.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::text::{Fault, MAX_FAULTS, quote};
use warren_engine::{Draft, Prepared, Refusal};

use crate::reasons::{OPTION_RANGE, SMALL_BOARD, UNFIT_BOARD};
use crate::{Board, Region, ShippedBoard};

const DEFAULT_ROUNDS: u32 = 150;
const MAX_ROUNDS: u32 = 1_000;
const MAX_MINUTES: u32 = 24 * 60;

/// What a host may choose. An uploaded board goes in the content slot `board`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The board, unless one is uploaded. It is Halcyra by default, and always in a rated match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<ShippedBoard>,
    /// The match ends after this many rounds, at most 1,000; 0 is no limit. A rated match always has 150.
    pub round_limit: u32,
    /// The match ends after this many minutes, at most 1,440; 0 is no limit. By the day it is not used.
    pub minute_limit: u32,
    /// Whether each step of a turn has its clock, as it does unless this is false. A rated match always has them, and
    /// one by the day never does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clocks: Option<bool>,
    /// Whether a conqueror chooses how many more armies move in. Not in a rated match.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub move_in: bool,
    /// Whether conquests earn secret cards, which are traded in sets for armies. Not in a rated match.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub cards: bool,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            board: None,
            round_limit: DEFAULT_ROUNDS,
            minute_limit: 0,
            clocks: None,
            move_in: false,
            cards: false,
        }
    }
}

/// What clients can show before there is a match.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Facts {
    /// The board of a table that chooses no other.
    pub board: Board,
    /// The other boards that the option `board` can name.
    pub other_boards: BTreeMap<ShippedBoard, Board>,
}

/// All that a match starts from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub board: Board,
    pub options: Options,
    /// Colours are given, no defender is asked, and a whole turn is one prompt.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_the_day: bool,
}

impl Setup {
    pub(crate) fn from_draft(draft: &Draft<Options>) -> Result<Prepared<Setup>, Refusal> {
        let round_limit = if draft.rated { DEFAULT_ROUNDS } else { draft.options.round_limit };
        let shipped = draft.options.board.filter(|_| !draft.rated).unwrap_or_default();
        let board = draft.content("board")?.unwrap_or_else(|| shipped.board());
        let clocks = draft.options.clocks.filter(|_| !draft.rated);
        let [move_in, cards] = [draft.options.move_in, draft.options.cards].map(|chosen| chosen && !draft.rated);
        // The set-up holds the board itself, and needs no name for it.
        let options = Options { board: None, round_limit, clocks, move_in, cards, ..draft.options };
        let mut setup = Setup { board, options, by_the_day: draft.by_the_day };
        setup.check(draft.seats)?;
        if draft.by_the_day {
            (setup.options.minute_limit, setup.options.clocks) = (0, Some(false));
        }
        let mut warnings: Vec<Fault> = setup.board.regions.iter().filter_map(|it| misread(&setup.board, it)).collect();
        warnings.truncate(MAX_FAULTS);
        // Whoever is shut in a dead end can never win, and may grow too fast to be beaten.
        if round_limit == 0 && setup.board.has_dead_end() {
            setup.options.round_limit = MAX_ROUNDS;
            let message = format!("the board has a dead end, so the match ends after {MAX_ROUNDS} rounds");
            warnings.push(Fault::in_file("options", message));
        }
        let changed = [
            ("board", draft.options.board.is_some_and(|chosen| chosen != shipped)),
            ("round_limit", round_limit != draft.options.round_limit),
            ("clocks", draft.options.clocks == Some(false) && setup.options.clocks.is_none()),
            ("move_in", move_in != draft.options.move_in),
            ("cards", cards != draft.options.cards),
        ];
        Ok(Prepared { setup, warnings }.overriding(changed))
    }

    pub(crate) fn check(&self, seats: u8) -> Result<(), Refusal> {
        let Options { round_limit, minute_limit, .. } = self.options;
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

/// Version 0.1.0 stored the continent `Asia 9 000` as "Asia 9" worth 0. An upload keeps no file to read again, and a
/// board may mean just that, so only its owner can tell.
fn misread(board: &Board, Region { name, bonus }: &Region) -> Option<Fault> {
    let (_, number) = name.rsplit_once(' ')?;
    let meant: u8 = number.parse().ok().filter(|_| !(1..100).contains(bonus))?;
    let message = format!("{} is worth {bonus}; if it should be worth {meant}, upload the board again", quote(name));
    Some(Fault::in_file(&board.name, message))
}
