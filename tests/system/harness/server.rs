//! A whole Warren: one embedded process, or many over RabbitMQ and PostgreSQL.

use tempfile::TempDir;
use warren_testkit::{amqp_url, outsider_url, postgres_url};

use super::{Finished, Process, warren};

pub const SERVICES: [&str; 10] =
    ["gateway", "accounts", "lobby", "combat", "map-store", "army", "scoring", "reports", "bots", "notices"];

/// Bots play without pausing, unless a test's own flags say otherwise.
pub struct Server {
    /// In the order that they were asked for.
    pub processes: Vec<Process>,
    /// What a command needs in its environment to work on this server's data.
    pub variables: Vec<(String, String)>,
    data: TempDir,
}

impl Server {
    pub async fn embedded() -> Server {
        Server::embedded_with("").await
    }

    /// Takes flags for `warren serve`, such as `--set accounts.guests=false`.
    pub async fn embedded_with(flags: &str) -> Server {
        Server::start(&[flags], None).await
    }

    /// An empty folder, for [`Server::add`] to start a server on.
    pub async fn unstarted() -> Server {
        Server::start(&[], None).await
    }

    /// A process for each item, on a broker and a database of its own. An item is what follows `warren serve`, such as
    /// `combat`, `map-store army`, or nothing for all the services.
    pub async fn cluster(processes: &[&str]) -> Server {
        let (broker, database) = tokio::join!(amqp_url(), postgres_url());
        Server::cluster_on(&broker, &database, processes).await
    }

    pub async fn cluster_on(broker: &str, database: &str, processes: &[&str]) -> Server {
        Server::start(processes, Some([("WARREN_BROKER_URL", broker), ("WARREN_DATABASE_URL", database)])).await
    }

    async fn start(processes: &[&str], urls: Option<[(&str, &str); 2]>) -> Server {
        let data = tempfile::tempdir().unwrap();
        let variables = [("WARREN_DATA", data.path().to_str().unwrap()), ("WARREN_BOTS_PACE_MS", "0")];
        let variables = variables.into_iter().chain(urls.into_iter().flatten());
        let variables = variables.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        let mut server = Server { processes: Vec::new(), variables, data };
        for arguments in processes {
            server.add(arguments).await;
        }
        for process in &server.processes {
            process.ready().await;
        }
        server
    }

    /// Starts one more process, without waiting for it to be ready.
    pub async fn add(&mut self, arguments: &str) -> &mut Process {
        let arguments = arguments.split_whitespace().map(str::to_owned).collect();
        self.processes.push(Process::spawn(arguments, self.variables.clone()).await);
        self.processes.last_mut().unwrap()
    }

    /// Runs an operator's command on this server's data.
    pub async fn operate(&self, arguments: &[&str]) -> Finished {
        Finished::from(warren(arguments).envs(self.variables.clone())).await
    }

    /// The folder that its data is in, unless that is in PostgreSQL.
    pub fn data(&self) -> &std::path::Path {
        self.data.path()
    }

    /// The first process that runs the gateway.
    pub fn gateway(&self) -> &Process {
        self.processes.iter().find(|process| process.tcp.is_some()).expect("no process runs the gateway")
    }

    /// `http://…`
    pub fn url(&self) -> String {
        format!("http://{}", self.gateway().http)
    }

    /// `amqp://…`, as a user with only an outsider's rights.
    pub fn amqp_url(&self) -> String {
        outsider_url(self.broker_url())
    }

    /// `amqp://…`, as the services use it.
    pub fn broker_url(&self) -> &str {
        let broker = self.variables.iter().find(|(name, _)| name == "WARREN_BROKER_URL");
        &broker.expect("an embedded server has no broker").1
    }
}
