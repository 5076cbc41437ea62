//! A game's metadata.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::refusal::{MALFORMED, NO_SUCH_REPORT, SEAT_COUNT};
use crate::text::{Faults, Source};
use crate::{Format, Reason, Refusal};

/// A game's entry in the catalog.
#[derive(Clone, Copy)]
pub struct Info {
    /// Lower-case letters and digits; used in commands, queues and match ids.
    pub name: &'static str,
    pub title: &'static str,
    /// Raised whenever the same inputs would give other events.
    pub rules_version: u32,
    pub min_seats: u8,
    pub max_seats: u8,
    /// Whether alarms drive the game. Bots are then called after each one, and a player who stays away drops out.
    pub real_time: bool,
    pub reasons: &'static [Reason],
    /// The names of the drawings that it offers.
    pub reports: &'static [&'static str],
    pub formats: &'static [Format],
    pub calculator: Option<Calculator>,
}

impl Info {
    pub fn check_seats(&self, seats: usize) -> Result<u8, Refusal> {
        u8::try_from(seats)
            .ok()
            .filter(|seats| (self.min_seats..=self.max_seats).contains(seats))
            .ok_or_else(|| SEAT_COUNT.with("min", self.min_seats).with("max", self.max_seats))
    }

    pub fn check_report(&self, name: &str) -> Result<(), Refusal> {
        if self.reports.contains(&name) { Ok(()) } else { Err(self.no_such_report(name)) }
    }

    pub fn no_such_report(&self, name: &str) -> Refusal {
        NO_SUCH_REPORT.with("report", name).with("reports", self.reports.join(", "))
    }
}

/// Which drawing is wanted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ReportRequest {
    /// The report's name, such as `army`.
    pub report: String,
    /// The report's own fields, such as `player`.
    #[serde(flatten)]
    pub params: Map<String, Value>,
}

impl ReportRequest {
    pub fn named(report: &str) -> ReportRequest {
        ReportRequest { report: report.to_owned(), params: Map::new() }
    }

    pub fn with(mut self, name: &str, value: impl Into<Value>) -> ReportRequest {
        self.params.insert(name.to_owned(), value.into());
        self
    }

    /// The report's own fields, as the game's type for them.
    pub fn params<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        Ok(T::deserialize(&self.params)?)
    }

    /// For a report that has no fields of its own.
    pub fn no_params(&self) -> Result<(), Refusal> {
        self.params.keys().next().map_or(Ok(()), |name| Err(MALFORMED.with("cause", format!("unknown field `{name}`"))))
    }
}

/// What `warren calc GAME …` runs.
#[derive(Clone, Copy)]
pub struct Calculator {
    /// The arguments, and a line on what is worked out.
    pub usage: &'static str,
    /// Takes the words after the game's name. The error is a sentence for the person who typed them.
    pub run: fn(&[String], Load<'_>) -> Result<Calculation, String>,
}

/// Reads the file at a path that was typed, since a game does no I/O.
pub type Load<'a> = &'a dyn Fn(&str) -> Result<Source, Faults>;

/// A calculator's answer, for programs and for people.
#[derive(Clone, Debug, PartialEq)]
pub struct Calculation {
    pub json: Value,
    pub text: String,
}
