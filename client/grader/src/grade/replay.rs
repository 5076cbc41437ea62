//! Playing a student's own files through the services, as `warren run` does.

use tokio::sync::Mutex;
use warren_engine::Refusal;
use warren_engine::text::{Fault, Faults, printable};
use warren_sdk::{Client, Error};

use super::input::Student;
use super::result::Status;
use crate::output::Folder;
use crate::run::{Comparison, Destination, Inputs, Options, Outcome, Played, play, publish};

/// A server bounds the unfinished matches of one user, and most scripts leave theirs unfinished.
const STUDENTS_PER_GUEST: usize = 100;
const OWN_FILE: &str = "the student's own expected.json is no pass: it must be complete, and orders must be played";
/// What the match's own page is called, beside the student's.
pub const MATCH_PAGE: &str = "match.html";

/// How a student's own match went.
pub struct Run {
    pub status: Status,
    /// The faults, the illegal order or the differences.
    pub details: Vec<String>,
    /// Why it was not played, as a terminal would show it.
    pub failure: Option<String>,
    pub warnings: Vec<String>,
    /// What there is to say of reports that fell short.
    pub remarks: Vec<String>,
    pub result: Option<Outcome>,
    pub comparison: Option<Comparison>,
}

pub struct Replayer<'a> {
    client: &'a Client,
    options: &'a Options,
    /// Whether the grader gave the expected result.
    has_expect: bool,
    /// How many have played. They take turns, since they share one guest.
    played: Mutex<usize>,
}

impl<'a> Replayer<'a> {
    pub fn new(client: &'a Client, options: &'a Options, has_expect: bool) -> Replayer<'a> {
        Replayer { client, options, has_expect, played: Mutex::new(0) }
    }

    /// Fails only if no other student could be played either.
    pub async fn play(
        &self,
        inputs: Result<Inputs, Faults>,
        student: &Student,
        folder: &Folder,
    ) -> anyhow::Result<Run> {
        let inputs = match inputs {
            Ok(inputs) => inputs,
            Err(faults) => return Ok(Run::failed(&faults.into())),
        };
        let mut played = self.played.lock().await;
        if played.is_multiple_of(STUDENTS_PER_GUEST) {
            self.options.change_guest(self.client).await?;
        }
        *played += 1;
        match self.play_and_publish(inputs, student, folder).await {
            Ok(run) => Ok(run),
            // The SDK has waited minutes already, and would wait as long for every other student.
            Err(error) if matches!(error.downcast_ref(), Some(Error::Unreachable(_))) => {
                Err(error.context(format!("grading stopped at {}", student.name)))
            }
            Err(error) => Ok(Run::failed(&error)),
        }
    }

    async fn play_and_publish(&self, inputs: Inputs, student: &Student, folder: &Folder) -> anyhow::Result<Run> {
        let mut played = play(self.client, inputs, self.options).await?;
        if let Some(comparison) = &mut played.comparison {
            comparison.own = !self.has_expect;
        }
        let destination =
            Destination { folder, prefix: &format!("{}/", student.key), page: MATCH_PAGE, with_steps: false };
        let remarks = publish(self.client, &played, self.options, &student.name, destination).await?;
        Ok(Run::of(played, remarks))
    }
}

impl Run {
    fn of(Played { outcome, warnings, illegal, comparison, .. }: Played, remarks: Vec<String>) -> Run {
        let (status, details) = match (&illegal, &comparison) {
            (Some(fault), _) => (Status::IllegalOrder, vec![fault.summary()]),
            (None, None) => (Status::Played, Vec::new()),
            (None, Some(it)) if !it.differences.is_empty() => (Status::Differs, it.differences.clone()),
            (None, Some(it)) if !it.can_pass() => (Status::Played, vec![OWN_FILE.to_owned()]),
            (None, Some(_)) => (Status::AsExpected, Vec::new()),
        };
        let warnings = warnings.iter().map(Fault::summary).collect();
        Run { status, details, failure: None, warnings, remarks, result: Some(outcome), comparison }
    }

    pub fn failed(error: &anyhow::Error) -> Run {
        let faults = match error.downcast_ref() {
            Some(Error::Refused(Refusal { faults: Some(faults), .. })) => Some(&**faults),
            _ => error.downcast_ref::<Faults>(),
        };
        let failure = format!("{error:#}");
        let (status, details) = match faults {
            Some(faults) => (Status::Faults, faults.iter().map(Fault::summary).collect()),
            None => (Status::NotGraded, vec![printable(&failure)]),
        };
        let (warnings, remarks) = Default::default();
        Run { status, details, failure: Some(failure), warnings, remarks, result: None, comparison: None }
    }
}
