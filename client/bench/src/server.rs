//! The processes that a benchmark starts. The load generator never shares one with what it measures.

use std::process::Stdio;

use anyhow::Context;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use warren_store::Db;

use crate::Setup;

/// The server under test.
pub struct Server {
    pub url: String,
    /// How to start each of its processes, the gateway's first.
    commands: Vec<Command>,
    children: Vec<Child>,
    data: TempDir,
}

impl Server {
    /// With a broker each service gets a process; without one they share one.
    pub async fn start(server: Option<String>, setup: &Setup) -> anyhow::Result<Server> {
        match server {
            Some(url) => Ok(Server { url, ..Server::empty()? }),
            None => Server::on(setup.broker_url.as_deref(), setup.database_url.as_deref(), &setup.services).await,
        }
    }

    pub async fn embedded() -> anyhow::Result<Server> {
        Server::on(None, None, &[]).await
    }

    fn empty() -> anyhow::Result<Server> {
        Ok(Server { url: String::new(), commands: Vec::new(), children: Vec::new(), data: scratch()? })
    }

    async fn on(broker: Option<&str>, database: Option<&str>, services: &[String]) -> anyhow::Result<Server> {
        let mut server = Server::empty()?;
        for service in if broker.is_some() { services.iter().map(Some).collect() } else { vec![None] } {
            let mut command = ourselves()?;
            command.arg("serve").args(service).args(["--json", "--http", "127.0.0.1:0"]);
            // In the scratch folder, where there is no file of settings.
            command.current_dir(server.data.path()).args(["--data", "."]);
            // One match alone goes faster than any person, or the usual limit.
            command.args(["--set", "log=warn", "--set", "gateway.commands_per_second=1000000"]);
            for (name, url) in [("WARREN_BROKER_URL", broker), ("WARREN_DATABASE_URL", database)] {
                command.env_remove(name).envs(url.map(|url| (name, url)));
            }
            server.commands.push(command);
        }
        server.restart().await?;
        Ok(server)
    }

    /// Kills whatever runs, and starts it again on the same data.
    pub async fn restart(&mut self) -> anyhow::Result<()> {
        self.kill().await;
        for command in self.commands.iter_mut().rev() {
            let (child, url) = launch(command).await?;
            self.children.push(child);
            self.url = url;
        }
        Ok(())
    }

    /// The resident memory of all the server's processes.
    pub fn resident_kib(&self) -> anyhow::Result<u64> {
        let of = |child: &Child| {
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()?)).ok()?;
            status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse::<u64>().ok()
        };
        self.children.iter().map(of).sum::<Option<u64>>().context("memory is read from /proc, which only Linux has")
    }

    pub async fn stop(mut self) {
        self.kill().await;
    }

    async fn kill(&mut self) {
        for mut child in self.children.drain(..) {
            let _gone_already = child.kill().await;
        }
    }
}

/// In the working folder if possible, since the usual temporary one may be in memory, where commits cost nothing.
pub fn scratch() -> std::io::Result<TempDir> {
    tempfile::Builder::new().prefix("warren-bench-").tempdir_in(".").or_else(|_| tempfile::tempdir())
}

/// A new embedded database in a folder.
pub fn sqlite(folder: &TempDir) -> Result<Db, warren_store::Error> {
    Db::sqlite(&folder.path().join("bench.db"))
}

pub fn ourselves() -> anyhow::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.stdout(Stdio::piped()).kill_on_drop(true);
    Ok(command)
}

/// Starts a process that prints its address as `warren serve --json` does.
pub async fn launch(command: &mut Command) -> anyhow::Result<(Child, String)> {
    let mut child = command.spawn()?;
    let line = BufReader::new(child.stdout.take().context("no output")?).lines().next_line().await?;
    let printed: serde_json::Value = serde_json::from_str(&line.context("a process to be measured did not start")?)?;
    Ok((child, printed["http"].as_str().context("no address")?.to_owned()))
}
