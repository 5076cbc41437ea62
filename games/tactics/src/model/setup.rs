//! All that a match starts from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::Seat;

use super::{Army, Map, Readings};
use crate::Lesson;

/// A match before its first turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub map: Map,
    /// In seat order.
    pub armies: [Army; 2],
    pub readings: Readings,
    pub limits: Limits,
    /// Who has the first turn.
    pub first: Seat,
    /// What player 1 has to do, if the match is a lesson.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Lesson>,
}

/// What keeps a match moving. The default is a script's: no limit at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Limits {
    /// How long a player has for a whole turn.
    pub turn_seconds: Option<u32>,
    /// The match ends after this many rounds. A round is a turn of each player.
    pub max_rounds: Option<u32>,
    /// The match ends after this many rounds in a row without damage.
    pub quiet_rounds: Option<u32>,
    /// Whether a move stands once it is made, with no taking back.
    pub moves_stand: bool,
}

impl Setup {
    /// With the usual readings and no limits. Player 1 starts.
    pub fn new(map: Map, armies: [Army; 2]) -> Setup {
        Setup { map, armies, readings: Readings::default(), limits: Limits::default(), first: Seat(0), lesson: None }
    }
}
