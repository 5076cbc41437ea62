//! The Python package, installed by pip from its folder.

mod arena;
mod resuming;
mod server;

use std::process::Stdio;

use serde_json::json;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};
use warren_protocol::bot_accounts::{BotToken, CreateBot};
use warren_sdk::Client;
use warren_testkit::soon;

use crate::grader::Workspace;
use crate::harness::{Finished, Server, Tutorial, registered};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const PROBE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/system/python/probe.py");

/// Each game with no starter, and the option that keeps its matches short.
const SHORT_MATCHES: [(&str, &str); 3] =
    [("invasion", "round_limit=2"), ("creatures", "team_size=1"), ("castles", "numbers.tick-limit=20")];

/// A folder that the package is installed in. What it depends on comes from the Python that `./dev test` prepares.
pub struct Package(TempDir);

impl Package {
    pub async fn install() -> Package {
        let (folder, mut pip) = (tempfile::tempdir().unwrap(), Command::new("python3"));
        pip.args("-m pip install --no-index --no-deps --no-build-isolation --no-cache-dir --target".split(' '));
        let installed = Finished::from(pip.arg(folder.path()).arg(format!("{ROOT}/client/python"))).await;
        assert_eq!(installed.status, 0, "{}\nRun ./dev test, which installs what pip needs.", installed.stderr);
        Package(folder)
    }

    /// Lets a command, and any Python that it starts, import the package.
    fn offer_to(&self, mut command: Command) -> Command {
        command.env("PYTHONPATH", self.0.path()).current_dir(&self.0).kill_on_drop(true);
        command
    }

    /// Saves a program of a few lines, and gives its path.
    fn write(&self, code: &str) -> String {
        let path = self.0.path().join("bot.py");
        std::fs::write(&path, code).unwrap();
        path.to_str().unwrap().to_owned()
    }

    fn program(&self, path: &str, url: &str, bot: &BotToken) -> Command {
        let mut command = self.offer_to(Command::new("python3"));
        command.args([path, "--server", url]).env("WARREN_TOKEN", &bot.token);
        command
    }

    pub fn starter(&self, game: &str, server: &Server, bot: &BotToken) -> Command {
        self.program(&starter_path(game), &server.url(), bot)
    }
}

fn starter_path(game: &str) -> String {
    format!("{ROOT}/client/python/examples/{game}.py")
}

pub async fn make_bot(owner: &Client, name: &str) -> BotToken {
    owner.call(&CreateBot { name: name.to_owned() }).await.unwrap()
}

/// A server with these flags, the package, a user, and their bot.
async fn set_up(flags: &str) -> (Server, Package, Client, BotToken) {
    let (server, package) = tokio::join!(Server::embedded_with(flags), Package::install());
    let (owner, _) = registered(&server.url(), "Ana").await;
    let bot = make_bot(&owner, "Rex").await;
    (server, package, owner, bot)
}

/// The matches that a bot, which must have succeeded, says that it has finished.
#[track_caller]
fn finished_matches(ran: &Finished) -> Vec<&str> {
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.stdout.lines().filter(|line| line.starts_with("Place ")).filter_map(|line| line.rsplit(' ').next()).collect()
}

/// A bot that is still running.
struct Running {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Running {
    fn start(command: &mut Command) -> Running {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        Running { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    async fn line(&mut self) -> Option<String> {
        soon("a line from the bot", self.lines.next_line()).await.unwrap()
    }

    /// The last word of its next line, which must begin so.
    async fn says(&mut self, beginning: &str) -> String {
        let line = self.line().await.expect("the bot has ended");
        assert!(line.starts_with(beginning), "{line}");
        line.rsplit(' ').next().unwrap().to_owned()
    }

    async fn succeeds(mut self) {
        assert!(soon("the bot's end", self.child.wait()).await.unwrap().success());
    }
}

#[tokio::test]
async fn the_tutorial_leads_from_an_empty_folder_to_a_match_on_a_server() {
    let server = Server::embedded().await;
    let bot = make_bot(&registered(&server.url(), "Ana").await.0, "Rex").await;
    // In place of an index, the new environment sees the packages of the tests' Python. pip reads this 0 as "no".
    let offline = "```console\n$ export PIP_NO_INDEX=1 PIP_NO_BUILD_ISOLATION=0 PIP_NO_CACHE_DIR=1 \
        PYTHONPATH=$(python3 -c 'import sys; print(*filter(None, sys.path), sep=\":\")')\n```\n";
    let page = Tutorial::section("client/python/README.md", "## Tutorial")
        .replace("/path/to/warren", &format!("'{ROOT}'"))
        .replace("http://127.0.0.1:8080", &server.url())
        .replace("YOUR_TOKEN", &bot.token);
    let printed = Tutorial::new().follow(&format!("{offline}{page}")).await;
    assert!(printed.last().unwrap().contains("Place "), "{printed:?}");
}

#[tokio::test]
async fn a_report_is_fetched_from_the_queue() {
    let (server, package) = tokio::join!(Server::cluster(&[""]), Package::install());
    let played = Workspace::new().run(&format!("--server {} --json", server.url())).await.json();
    let fetch = async |url: &str, player: u8| {
        let code =
            "import json, sys; from warren.report import fetch; print(fetch(sys.argv[1], json.loads(sys.argv[2])))";
        let request = json!({"match": played["match"], "report": "army", "player": player}).to_string();
        Finished::from(package.offer_to(Command::new("python3")).args(["-c", code, url, &request])).await
    };
    let drawn = fetch(&server.amqp_url(), 1).await;
    assert!(drawn.status == 0 && drawn.stdout.contains("life 144 / 150"), "{drawn:?}");
    let closed = format!("amqp://127.0.0.1:{}", warren_testkit::free_port());
    for (url, player, cause) in [(server.amqp_url(), 3, "no-such-player"), (closed, 1, "could not be fetched")] {
        let failed = fetch(&url, player).await;
        let last = failed.stderr.lines().last().unwrap();
        assert!(last.starts_with("warren.report.ReportError") && last.contains(cause), "{failed:?}");
    }
}
