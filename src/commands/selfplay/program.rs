//! The arena's side of the lines that it exchanges with a program.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use warren_cli::bad_input;
use warren_engine::selfplay::{Program, Turn};
use warren_engine::{Refusal, Rules, Seat, Standings, patch};

use super::entrant::CommandLine;
use super::process::{Failure, Launcher, MAX_LINE_BYTES, Process};

/// A line for a program.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Message<'a> {
    Start(Start),
    Turn { seat: Seat, awaited: bool, view: &'a Value },
    Answer { answer: Value },
    Refused { error: Refusal },
    End { result: &'a Standings },
}

#[derive(Clone, Copy, Serialize)]
pub struct Start {
    pub game: &'static str,
    #[serde(rename = "match")]
    pub number: u64,
    pub seat: u8,
    pub seats: usize,
    /// For the program's own randomness. The match's dice cannot be told from it.
    pub seed: u32,
}

/// A line from a program: one of these fields, and any others that it likes.
#[derive(Deserialize)]
struct Reply {
    action: Option<Value>,
    actions: Option<Vec<Value>>,
    query: Option<Value>,
    facts: Option<Value>,
}

/// A program that plays match after match in one process, and gets a new one after a failure.
pub struct ExecBot<'a> {
    /// Its place in `--bots`, from 1.
    number: usize,
    command: &'a CommandLine,
    rules: &'a dyn Rules,
    launcher: &'a Launcher,
    timeout: Duration,
    process: Option<Process>,
    /// Sent with the match's first turn, so that a program can fail only in a turn.
    start: Option<Start>,
}

impl<'a> ExecBot<'a> {
    pub fn new(
        number: usize,
        command: &'a CommandLine,
        rules: &'a dyn Rules,
        launcher: &'a Launcher,
        timeout: Duration,
    ) -> ExecBot<'a> {
        ExecBot { number, command, rules, launcher, timeout, process: None, start: None }
    }

    /// A command that cannot even be started is a mistake on the command line, and no forfeit.
    pub fn begin(&mut self, start: Start) -> anyhow::Result<()> {
        self.start = Some(start);
        if self.process.is_none() {
            let cannot = |error| bad_input(format!("cannot run {}: {error}", self.command.program));
            self.process = Some(self.launcher.launch(self.command).map_err(cannot)?);
        }
        Ok(())
    }

    pub fn end(&mut self, result: &Standings) {
        if self.start.is_none() {
            let deadline = Instant::now() + self.timeout;
            self.process.take_if(|process| process.send(&Message::End { result }, deadline).is_err());
        }
    }

    pub fn into_process(self) -> Option<Process> {
        self.process
    }

    fn converse(&self, process: &mut Process, start: Option<Start>, turn: &Turn<'_>) -> Result<Vec<Value>, Failure> {
        // It may still be busy with the last match's end, which is not this turn's time.
        let grace = if start.is_some() && process.has_answered() { self.timeout } else { Duration::ZERO };
        let deadline = Instant::now() + self.timeout + grace;
        start.map_or(Ok(()), |start| process.send(&Message::Start(start), deadline))?;
        process.send(&Message::Turn { seat: turn.seat, awaited: turn.awaited, view: &turn.view }, deadline)?;
        loop {
            let line = process.receive(deadline)?;
            let answer = match serde_json::from_str(&line) {
                Ok(Reply { action: Some(action), actions: None, query: None, facts: None }) => return Ok(vec![action]),
                Ok(Reply { actions: Some(actions), action: None, query: None, facts: None }) => return Ok(actions),
                Ok(Reply { query: Some(query), action: None, actions: None, facts: None }) => {
                    (turn.query)(&query).map(|answer| patch::plain(&answer))
                }
                Ok(Reply { facts: Some(_), action: None, actions: None, query: None }) => Ok(self.rules.facts()),
                _ => return Err(Failure::Nonsense(line)),
            };
            let message = answer.map_or_else(|error| Message::Refused { error }, |answer| Message::Answer { answer });
            process.send(&message, deadline)?;
        }
    }

    fn explain(&self, failure: Failure) -> String {
        match failure {
            Failure::Slow => format!("it gave no answer within {} s (--timeout)", self.timeout.as_secs_f64()),
            Failure::Exited(status) => format!("it ended without an answer ({status})"),
            Failure::Pipe(error) => format!("it closed its input or output ({error})"),
            Failure::LongLine => format!("it wrote a line of more than {} MiB", MAX_LINE_BYTES >> 20),
            Failure::Nonsense(line) => {
                let wanted = json!({"action": {"type": "…"}});
                format!("it wrote `{:.80}` where a line like {wanted} was due; print notes to stderr", line.trim())
            }
        }
    }
}

impl Program for ExecBot<'_> {
    fn name(&self) -> String {
        format!("{} ({})", self.command.title(), self.number)
    }

    fn act(&mut self, turn: &Turn<'_>) -> Result<Vec<Value>, String> {
        let start = self.start.take();
        loop {
            let process = self.process.take().map_or_else(|| self.launcher.launch(self.command), Ok);
            let mut process = process.map_err(|error| format!("it could not be started again: {error}"))?;
            let played_before = start.is_some() && process.has_answered();
            match self.converse(&mut process, start, turn) {
                Ok(actions) => {
                    self.process = Some(process);
                    return Ok(actions);
                }
                // It plays one match for each time that it is started.
                Err(Failure::Exited(status)) if status.success() && played_before => {}
                Err(failure) => return Err(self.explain(failure)),
            }
        }
    }
}
