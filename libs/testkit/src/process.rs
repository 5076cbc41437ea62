//! Processes and folders that go away with the test process, even when it is killed and no destructor runs.
//!
//! Each has a shell beside it that reads from a pipe whose other end only this process holds. The end of that input is
//! the one notice that arrives however we die.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::TIMEOUT;

/// A server in a process group of its own. Dropping it signals the group and waits for the server to end.
pub struct Daemon {
    child: Child,
    log: PathBuf,
}

impl Daemon {
    /// A command to add arguments and variables to, and then to [`spawn`](Self::spawn).
    pub fn command(program: &Path, stop_signal: &str) -> Command {
        let script = format!(r#"exec 3<&0; (read -r _ <&3; kill -s {stop_signal} 0) & exec "$@" </dev/null 3<&-"#);
        let mut command = shell(&script);
        command.arg(program);
        command
    }

    pub fn spawn(command: &mut Command, log: PathBuf) -> Daemon {
        let output = || File::options().create(true).append(true).open(&log).expect("cannot open the server's log");
        let child = command.stdout(output()).stderr(output()).spawn().expect("cannot start a server");
        Daemon { child, log }
    }

    /// Waits until the server is `ready`, and shows its log if it never is.
    pub fn when(mut self, ready: impl Fn() -> bool) -> Daemon {
        let began = Instant::now();
        while !ready() {
            if !matches!(self.child.try_wait(), Ok(None)) || began.elapsed() > 2 * TIMEOUT {
                panic!("a server did not start:\n{}", fs::read_to_string(&self.log).unwrap_or_default());
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        self
    }

    /// Stops the server and its children, until what is returned is dropped. They still accept connections.
    pub fn freeze(&self) -> Frozen {
        let server = self.child.id().to_string();
        let stop = |id: &str| Pid::from_raw(id.parse().ok()?).filter(|&id| kill_process(id, Signal::STOP).is_ok());
        stop(&server).expect("the server has ended");
        // Stopped, it starts no more of them. The shell beside it must stay awake.
        let all = succeed(Command::new("ps").args(["-A", "-o", "ppid=", "-o", "pid=", "-o", "comm="]));
        let rows = all.lines().map(|row| row.split_whitespace().collect::<Vec<_>>());
        let mut ids: Vec<&str> = rows.filter(|row| row[0] == server && row[2] != "sh").map(|row| row[1]).collect();
        ids.retain(|id| stop(id).is_some());
        let thaw = shell(r#"read -r _; kill -s CONT "$@""#).args(ids).arg(&server).spawn();
        Frozen(thaw.expect("cannot run sh"))
    }
}

/// A shell that thaws some processes when its pipe closes.
pub struct Frozen(Child);

impl Drop for Frozen {
    fn drop(&mut self) {
        let _ended = self.0.wait();
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        // Waiting closes the pipe first.
        let _ended = self.child.wait();
    }
}

/// A temporary folder.
pub struct Scratch {
    folder: TempDir,
    janitor: Child,
}

impl Scratch {
    pub fn new(prefix: &str) -> Scratch {
        let folder = TempDir::with_prefix(prefix).expect("cannot make a temporary folder");
        // The pause lets the server that lives there end first.
        let janitor = shell(r#"read -r _; sleep 2; rm -rf "$1""#).arg(folder.path()).spawn().expect("cannot run sh");
        Scratch { folder, janitor }
    }

    /// A folder that a server may write to when it is started [`as_owner`](Self::as_owner).
    pub fn for_server(prefix: &str) -> Scratch {
        let scratch = Scratch::new(prefix);
        std::os::unix::fs::chown(scratch.path(), unprivileged().map(|(user, _)| user), None)
            .expect("cannot hand over the folder");
        scratch
    }

    /// Has a command run in this folder, and not as root, which PostgreSQL and PgBouncer refuse.
    pub fn as_owner<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        if let Some((user, group)) = unprivileged() {
            command.uid(user).gid(group);
        }
        command.current_dir(self.path()).env("LC_ALL", "C")
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ended = self.janitor.kill().and_then(|()| self.janitor.wait());
    }
}

/// The user and group to run servers as, if this process is root's.
fn unprivileged() -> Option<(u32, u32)> {
    static NOBODY: OnceLock<(u32, u32)> = OnceLock::new();
    let id = |which| succeed(Command::new("id").args([which, "nobody"])).trim().parse().expect("id prints a number");
    rustix::process::geteuid().is_root().then(|| *NOBODY.get_or_init(|| (id("-u"), id("-g"))))
}

/// Runs a program that must succeed, and returns what it prints.
pub fn succeed(command: &mut Command) -> String {
    let output = command.stdin(Stdio::null()).output().unwrap_or_else(|error| {
        panic!("cannot run {command:?}: {error}. Under root, PostgreSQL must be where the user nobody can run it.")
    });
    assert!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn shell(script: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script, "sh"]).process_group(0);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// A loopback port that is free now. It lies below those that the system hands out, so it is likely to stay free while
/// a server starts or restarts.
pub fn free_port() -> u16 {
    (0..1000)
        .map(|attempt| 10_000 + (RandomState::new().hash_one(attempt) % 22_000) as u16)
        .find(|port| TcpListener::bind((Ipv4Addr::LOCALHOST, *port)).is_ok())
        .expect("no free port")
}

pub fn is_listening(port: u16) -> bool {
    TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eventually;

    #[tokio::test]
    async fn a_closed_pipe_alone_ends_the_server_and_clears_its_folder() {
        let mut scratch = Scratch::new("warren-testkit-");
        let mut sleep = Daemon::command(Path::new("sleep"), "KILL");
        let mut daemon = Daemon::spawn(sleep.arg("1000"), scratch.path().join("log"));
        assert!(daemon.child.try_wait().unwrap().is_none());

        // All that the system does for us when this process is killed.
        drop((daemon.child.stdin.take(), scratch.janitor.stdin.take()));
        eventually("the server ends", || std::future::ready(daemon.child.try_wait().unwrap().is_some())).await;
        eventually("the folder goes", || async { !scratch.path().exists() }).await;
    }

    #[test]
    #[should_panic(expected = "no room at the inn")]
    fn a_server_that_cannot_start_shows_its_log() {
        let scratch = Scratch::new("warren-testkit-");
        let mut failing = Daemon::command(Path::new("echo"), "KILL");
        Daemon::spawn(failing.arg("no room at the inn"), scratch.path().join("log")).when(|| false);
    }
}
