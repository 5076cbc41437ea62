//! Refusals: a stable code, its parameters, and an English sentence for clients that have none of their own.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_text::Faults;

/// One way of being refused. Declare them with [`reasons!`](crate::reasons).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub code: &'static str,
    /// An English sentence, with each parameter's name in braces.
    pub template: &'static str,
}

/// Declares a constant [`Reason`] for each line, and `ALL`, the list that clients' catalogues are made from.
#[macro_export]
macro_rules! reasons {
    ($($name:ident = $code:literal: $template:literal;)*) => {
        $(#[doc = $template] pub const $name: $crate::Reason = $crate::Reason { code: $code, template: $template };)*
        /// Every reason in this module.
        pub const ALL: &[$crate::Reason] = &[$($name),*];
    };
}

reasons! {
    MALFORMED = "malformed": "That could not be understood: {cause}";
    NOT_YOUR_TURN = "not-your-turn": "It is not your turn.";
    STALE_PROMPT = "stale-prompt": "That came too late: the game has moved on.";
    MATCH_OVER = "match-over": "The match is over.";
    PAUSED = "paused": "The match is paused.";
    NO_SUCH_SEAT = "no-such-seat": "This match has no such seat.";
    SEAT_IS_OUT = "seat-is-out": "Player {player} is out of the match by then. Choose another seat, or an earlier moment.";
    NO_SUCH_GAME = "no-such-game": "There is no game called {game}. The games are {games}.";
    NO_REVIEW = "no-review": "Matches of {game} have no review.";
    NO_SUCH_REPORT = "no-such-report": "There is no report called {report}. This game has: {reports}.";
    SEAT_COUNT = "seat-count": "This game is for {min} to {max} players.";
    NO_CHANGE = "no-change": "That is already so.";
    FAULTY_FILES = "faulty-files": "The files have faults.";
    BROKEN_RULES = "broken-rules": "The rules failed on this match, and nothing was changed: {cause}";
    BAD_STIR = "bad-stir": "A number for the dice has 1 to 64 hexadecimal digits.";
    ALREADY_STIRRED = "already-stirred": "This seat has already given its number for the dice.";
    NOT_A_RECORD = "not-a-record": "That is not an exported match: {cause}";
    NEWER_FILE = "newer-file": "That match is from a newer version of Warren.";
    UNFINISHED = "unfinished": "The log stops before the end of its match.";
    WRONG_SEED = "wrong-seed": "The seed is not the one whose hash was published.";
    ALTERED = "altered": "The match has been changed since it was exported.";
    BROKEN_LOG = "broken-log": "The match's log is not true to the rules at input {input}: {cause}";
}

impl Reason {
    /// A refusal for this reason, with its first parameter.
    pub fn with(self, name: &str, value: impl fmt::Display) -> Refusal {
        Refusal::from(self).with(name, value)
    }

    /// Refuses for this reason unless `condition` holds.
    pub fn unless(self, condition: bool) -> Result<(), Refusal> {
        if condition { Ok(()) } else { Err(self.into()) }
    }
}

/// Why something was not done. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Refusal {
    /// Stable; programs match on it and clients translate by it.
    pub code: Cow<'static, str>,
    /// The refusal in English, with the parameters filled in.
    pub message: Cow<'static, str>,
    /// The values that the message mentions, by name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub params: BTreeMap<String, String>,
    /// For files: what is wrong, line by line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub faults: Option<Box<Faults>>,
}

impl Refusal {
    /// A parameter may echo what a client sent, so it is cut to this many characters.
    const MAX_PARAM: usize = 300;

    pub fn with(mut self, name: &str, value: impl fmt::Display) -> Refusal {
        let value: String = value.to_string().chars().take(Refusal::MAX_PARAM).collect();
        self.message = self.message.replace(&format!("{{{name}}}"), &value).into();
        self.params.insert(name.to_owned(), value);
        self
    }

    pub fn is(&self, reason: Reason) -> bool {
        self.code == reason.code
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Refusal { code: reason.code.into(), message: reason.template.into(), params: BTreeMap::new(), faults: None }
    }
}

impl From<Faults> for Refusal {
    fn from(faults: Faults) -> Self {
        Refusal { faults: Some(Box::new(faults)), ..FAULTY_FILES.into() }
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        MALFORMED.with("cause", error)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.faults {
            Some(faults) => faults.fmt(f),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Refusal {}
