//! A program's process: lines in and out by a deadline, and nothing left running afterwards.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use parking_lot::Mutex;
use serde::Serialize;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::runtime::Handle;

use super::entrant::CommandLine;
use crate::commands::play::any_signal;
use crate::commands::serve::stop_signal;

pub const MAX_LINE_BYTES: usize = 1 << 20;
/// What shells report for a command that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

pub enum Failure {
    Slow,
    Exited(ExitStatus),
    /// It is still running, but cannot be reached.
    Pipe(io::Error),
    LongLine,
    Nonsense(String),
}

/// Starts each program in a process group of its own, so that it can be ended with all that it has started.
#[derive(Clone)]
pub struct Launcher {
    runtime: Handle,
    groups: Arc<Mutex<BTreeSet<u32>>>,
}

impl Launcher {
    /// Ctrl-C does not reach those groups, so from now on a signal ends them, and then this process.
    pub fn new() -> anyhow::Result<Launcher> {
        let launcher = Launcher { runtime: Handle::current(), groups: Arc::default() };
        // Listening for a hang-up would undo `nohup`, which also takes the terminal away.
        let has_terminal = io::stdin().is_terminal() || io::stderr().is_terminal();
        let signal = if has_terminal { any_signal()?.left_future() } else { stop_signal()?.right_future() };
        let groups = launcher.groups.clone();
        tokio::spawn(async move {
            signal.await;
            let groups = groups.lock();
            groups.iter().copied().for_each(kill_group);
            std::process::exit(INTERRUPTED)
        });
        Ok(launcher)
    }

    pub fn launch(&self, CommandLine { program, arguments }: &CommandLine) -> io::Result<Process> {
        let (_in_runtime, mut groups) = (self.runtime.enter(), self.groups.lock());
        let mut command = Command::new(program);
        command.args(arguments).env("WARREN_ARENA", "1").stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(unix)]
        command.process_group(0);
        let mut child = command.kill_on_drop(true).spawn()?;
        let (Some(group), Some(output)) = (child.id(), child.stdout.take()) else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        groups.insert(group);
        let (input, output) = (child.stdin.take(), BufReader::new(output));
        Ok(Process { launcher: self.clone(), child, group, input, output, answered: false })
    }
}

/// Its methods block, so they are for threads outside the runtime. Dropping it kills it.
pub struct Process {
    launcher: Launcher,
    child: Child,
    group: u32,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    answered: bool,
}

impl Process {
    pub fn send(&mut self, message: &impl Serialize, deadline: Instant) -> Result<(), Failure> {
        let mut line = serde_json::to_vec(message).map_err(|error| Failure::Pipe(error.into()))?;
        line.push(b'\n');
        let Some(input) = &mut self.input else { return Err(Failure::Pipe(io::ErrorKind::BrokenPipe.into())) };
        until(&self.launcher, deadline, input.write_all(&line))?.map_err(|error| self.cause(error, deadline))
    }

    /// The next line that is not blank.
    pub fn receive(&mut self, deadline: Instant) -> Result<String, Failure> {
        loop {
            let (mut line, mut output) = (Vec::new(), (&mut self.output).take(MAX_LINE_BYTES as u64 + 1));
            match until(&self.launcher, deadline, output.read_until(b'\n', &mut line))? {
                Err(error) => return Err(self.cause(error, deadline)),
                Ok(0) => return Err(self.cause(io::ErrorKind::UnexpectedEof.into(), deadline)),
                Ok(length) if length > MAX_LINE_BYTES => return Err(Failure::LongLine),
                Ok(_) if line.trim_ascii().is_empty() => {}
                Ok(_) => {
                    self.answered = true;
                    return Ok(String::from_utf8_lossy(&line).into_owned());
                }
            }
        }
    }

    pub fn has_answered(&self) -> bool {
        self.answered
    }

    /// A pipe nearly always breaks because the program is ending, and then its status says more.
    fn cause(&mut self, error: io::Error, deadline: Instant) -> Failure {
        match until(&self.launcher, deadline, self.child.wait()) {
            Ok(Ok(status)) => Failure::Exited(status),
            _ => Failure::Pipe(error),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut groups = self.launcher.groups.lock();
        groups.remove(&self.group);
        kill_group(self.group);
    }
}

/// Closes the programs' inputs, and gives them this long to end by themselves.
pub fn close_all(mut processes: Vec<Process>, patience: Duration) {
    processes.iter_mut().for_each(|process| process.input = None);
    let deadline = Instant::now() + patience;
    for process in &mut processes {
        _ = until(&process.launcher, deadline, process.child.wait());
    }
}

/// The deadline is checked first too, or a program that floods its pipe would never be late.
fn until<T>(launcher: &Launcher, deadline: Instant, work: impl Future<Output = T>) -> Result<T, Failure> {
    if Instant::now() > deadline {
        return Err(Failure::Slow);
    }
    launcher.runtime.block_on(async { tokio::time::timeout_at(deadline.into(), work).await.map_err(|_| Failure::Slow) })
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(leader) = i32::try_from(leader).ok().and_then(Pid::from_raw) {
        // It fails only if they have all ended already.
        _ = kill_process_group(leader, Signal::KILL);
    }
}

/// There are no groups here. Ctrl-C reaches every program, and dropping its `Child` kills it.
#[cfg(not(unix))]
fn kill_group(_leader: u32) {}
