//! Running the binary.

use std::io::Read;
use std::process::{ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::process::{Child, Command};
use warren_testkit::{eventually, soon};

/// The binary with these arguments, and none of the developer's own settings. `TEST_BINARY` may name another
/// build, such as a release one.
pub fn warren<S: AsRef<std::ffi::OsStr>>(arguments: impl IntoIterator<Item = S>) -> Command {
    let mut command = Command::new(std::env::var("TEST_BINARY").as_deref().unwrap_or(env!("CARGO_BIN_EXE_warren")));
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("WARREN_")) {
        command.env_remove(name);
    }
    command.args(arguments).current_dir(env!("CARGO_TARGET_TMPDIR")).stdin(Stdio::null()).kill_on_drop(true);
    command
}

/// A command that has run to its end.
#[derive(Debug)]
pub struct Finished {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub async fn from(command: &mut Command) -> Finished {
        let output = soon("a command to end", command.output()).await.unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Finished {
            status: output.status.code().unwrap_or(-1),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    /// The output of a command that must have succeeded.
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 0, "{}", self.stderr);
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {}", self.stdout))
    }
}

/// One `warren serve`. It is killed when dropped, and its log is shown if the test failed.
pub struct Process {
    /// What follows `serve`: its services, and flags.
    pub arguments: Vec<String>,
    variables: Vec<(String, String)>,
    child: Child,
    log: tempfile::NamedTempFile,
    /// Such as `127.0.0.1:4321`. Both stay the same across restarts.
    pub http: String,
    pub tcp: Option<String>,
}

impl Process {
    /// Starts it, without waiting for it to be ready.
    pub async fn spawn(arguments: Vec<String>, variables: Vec<(String, String)>) -> Process {
        let log = tempfile::NamedTempFile::new().unwrap();
        let launched = launch(&arguments, &variables, &log, "127.0.0.1:0", "127.0.0.1:0").await;
        let (child, addresses) = launched.unwrap_or_else(|| panic!("{}", std::fs::read_to_string(&log).unwrap()));
        let http = addresses["http"].as_str().unwrap().trim_start_matches("http://").to_owned();
        Process { arguments, variables, child, log, http, tcp: addresses["tcp"].as_str().map(str::to_owned) }
    }

    pub async fn ready(&self) {
        eventually("a server to be ready", || async { self.get("/readyz").await.0 == 200 }).await;
    }

    /// The status and the whole text of a response; status 0 if there was none.
    pub async fn get(&self, path: &str) -> (u16, String) {
        let Ok(mut socket) = TcpStream::connect(&self.http).await else { return (0, String::new()) };
        let mut response = Vec::new();
        let _shows_as_status_0 = socket.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await;
        let _shows_as_status_0 = socket.read_to_end(&mut response).await;
        let response = String::from_utf8_lossy(&response).into_owned();
        (response.split(' ').nth(1).and_then(|status| status.parse().ok()).unwrap_or(0), response)
    }

    /// The sum of a metric over its labels.
    pub async fn metric(&self, name: &str) -> f64 {
        let (_, text) = self.get("/metrics").await;
        let samples = text.lines().filter(|line| line.split([' ', '{']).next() == Some(name));
        samples.map(|line| line.rsplit(' ').next().unwrap().parse::<f64>().unwrap()).sum()
    }

    pub fn log(&self) -> String {
        let mut text = String::new();
        self.log.reopen().unwrap().read_to_string(&mut text).unwrap();
        text
    }

    /// `Signal::STOP` freezes it, and `Signal::CONT` thaws it.
    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// Makes its writes fail beyond this many bytes into any file.
    #[cfg(target_os = "linux")]
    pub fn limit_file_size(&self, bytes: Option<u64>) {
        use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
        let maximum = getrlimit(Resource::Fsize).maximum;
        prlimit(Some(self.pid()), Resource::Fsize, Rlimit { current: bytes.or(maximum), maximum }).unwrap();
    }

    /// All that it has read from files, whether or not they were in memory.
    #[cfg(target_os = "linux")]
    pub fn bytes_read(&self) -> u64 {
        let counts = std::fs::read_to_string(format!("/proc/{}/io", self.pid())).unwrap();
        counts.lines().find_map(|line| line.strip_prefix("rchar: ")).unwrap().parse().unwrap()
    }

    /// Makes it die if its memory grows by more than this, whether or not it touches what it has taken.
    #[cfg(target_os = "linux")]
    pub fn limit_growth(&self, mib: u64) {
        use rustix::process::{Resource, Rlimit, prlimit};
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap();
        let kib = status.lines().find_map(|line| line.strip_prefix("VmData:")?.strip_suffix("kB")).unwrap();
        let cap = Some((kib.trim().parse::<u64>().unwrap() << 10) + (mib << 20));
        prlimit(Some(self.pid()), Resource::Data, Rlimit { current: cap, maximum: cap }).unwrap();
    }

    fn pid(&self) -> Pid {
        Pid::from_raw(self.child.id().expect("it has ended") as i32).unwrap()
    }

    /// SIGKILL.
    pub async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    /// SIGTERM.
    pub async fn terminate(&mut self) -> ExitStatus {
        self.signal(Signal::TERM);
        soon("a server to stop", self.child.wait()).await.unwrap()
    }

    /// Starts it again on its old ports, after killing it if it runs. Does not wait for it to be ready.
    pub async fn respawn(&mut self) {
        self.kill().await;
        let tcp = self.tcp.as_deref().unwrap_or("127.0.0.1:0");
        // Another test's outgoing connection may hold the port for a moment.
        let relaunch = async {
            loop {
                if let Some((child, _)) = launch(&self.arguments, &self.variables, &self.log, &self.http, tcp).await {
                    return child;
                }
            }
        };
        self.child = soon("a server's port to be free again", relaunch).await;
    }

    pub async fn restart(&mut self) {
        self.respawn().await;
        self.ready().await;
    }
}

async fn launch(
    arguments: &[String],
    variables: &[(String, String)],
    log: &tempfile::NamedTempFile,
    http: &str,
    tcp: &str,
) -> Option<(Child, Value)> {
    let log = std::fs::File::options().append(true).open(log).unwrap();
    let mut command = warren(["serve", "--json", "--http", http, "--tcp", tcp]);
    let mut child =
        command.args(arguments).envs(variables.to_vec()).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let line = soon("a server to print its address", lines.next_line()).await.unwrap()?;
    Some((child, serde_json::from_str(&line).unwrap()))
}

impl Drop for Process {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let log = self.log();
            let last: Vec<&str> = log.lines().rev().take(30).collect();
            let state = self.child.try_wait().ok().flatten().map_or("running".to_owned(), |ended| ended.to_string());
            eprintln!("--- warren serve {} ({state})", self.arguments.join(" "));
            last.iter().rev().for_each(|line| eprintln!("{line}"));
        }
    }
}
