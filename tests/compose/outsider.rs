//! A grader's credentials, made as the manual says, and what they open.

use std::path::{Path, PathBuf};
use std::process::Command;

use lapin::options::{BasicPublishOptions, ConfirmSelectOptions, QueueDeclareOptions};
use lapin::types::{AMQPValue, FieldTable};
use lapin::{Channel, Connection};
use url::Url;
use warren_bus::Endpoint;
use warren_protocol::MatchId;

use crate::stack::{Stack, program, succeed};

const MAX_QUEUES: usize = 128;

/// What the operator hands over.
pub struct Grader {
    url: String,
    authority: PathBuf,
    broker: &'static str,
}

impl Grader {
    /// `broker` is the service in which the operator makes them.
    pub async fn new(stack: &Stack, broker: &'static str) -> Grader {
        let add = format!("docker compose exec -T {broker} add-grader ada");
        let [first, url] = [(); 2].map(|()| stack.documented(&add).trim().to_owned());
        stack.documented(&format!("docker compose exec -T {broker} cat /run/warren/ca.pem > warren-ca.pem"));
        let authority = stack.folder().join("warren-ca.pem");
        // The second run has replaced the password.
        refused(connect(&first, Some(&authority)).await);
        Grader { url, authority, broker }
    }

    /// With the URL as it was printed, by the example and by `warren report`.
    pub fn gets_reports(&self, stack: &Stack, played: &MatchId) {
        let (folder, id) = (stack.folder(), played.as_str());
        let mut example = Command::new("python3");
        example.args(["../proto-docs/examples/report.py", &self.url, id, "example.svg", r#"{"report": "tokens"}"#]);
        let mut warren = Command::new(program());
        warren.args(["report", id, "tokens", "--server", &self.url, "--out", "warren.svg"]);
        for (mut command, file) in [(example, "example.svg"), (warren, "warren.svg")] {
            succeed(command.current_dir(&folder));
            assert!(std::fs::read_to_string(folder.join(file)).unwrap().contains("<svg"));
            std::fs::remove_file(folder.join(file)).unwrap();

            let elsewhere = command.current_dir(folder.join("../docs")).output().unwrap();
            let complaint = String::from_utf8_lossy(&elsewhere.stderr);
            assert!(!elsewhere.status.success() && complaint.contains("warren-ca.pem"), "{complaint}");
            assert!(complaint.contains("cannot be read") && !complaint.contains("Traceback"), "{complaint}");
        }
    }

    /// Another grader takes all that they may. Meanwhile a service starts, and this one is served.
    pub async fn is_not_starved_by_another(&self, stack: &Stack, played: &MatchId) {
        let _held = self.another_reaches_the_limits(stack).await;
        stack.compose(&["restart", "gateway", "reports"]);
        stack.healthy().await;
        self.gets_reports(stack, played);
    }

    /// Returns that grader's connections, which are spread over all nodes of the broker.
    pub async fn another_reaches_the_limits(&self, stack: &Stack) -> Vec<Connection> {
        let urls = for_each_host(stack.compose(&["exec", "-T", self.broker, "add-grader", "greedy"]).trim());
        let mut urls = urls.iter().cycle();
        let mut open = async || connect(urls.next().unwrap(), Some(&self.authority)).await;
        let declare = async |connection: &Connection, exclusive, arguments| {
            let channel = connection.create_channel().await.unwrap();
            let options = QueueDeclareOptions { exclusive, ..Default::default() };
            let queue = channel.queue_declare("".into(), options, arguments).await?;
            channel.close(200, "declared".into()).await.map(|()| queue)
        };
        let mut connections = vec![open().await.unwrap(), open().await.unwrap()];
        refused(connections[0].create_channel().await.unwrap().tx_select().await);
        let mut priorities = FieldTable::default();
        priorities.insert("x-max-priority".into(), AMQPValue::LongInt(255));
        refused(declare(&connections[0], true, priorities).await);

        // They count together: over all connections, and whether or not they go with theirs.
        let mut queues = Vec::new();
        for number in 0..MAX_QUEUES {
            queues.push(declare(&connections[number % 2], number % 3 > 0, FieldTable::default()).await.unwrap());
        }
        refused(declare(&connections[0], true, FieldTable::default()).await);
        let channel = connections[0].create_channel().await.unwrap();
        channel.queue_delete(queues[0].name().clone(), Default::default()).await.unwrap();
        declare(&connections[0], true, FieldTable::default()).await.unwrap();

        while let Ok(connection) = open().await {
            connections.push(connection);
            assert!(connections.len() <= 64, "connections have no limit");
        }
        assert_eq!(connections.len(), 64);
        connections
    }

    pub async fn is_refused_elsewhere(&self, stack: &Stack) {
        let Grader { url, authority, .. } = self;
        let untrusted = connect(url, None).await.expect_err("an unknown authority was trusted").to_string();
        assert!(untrusted.contains("UnknownIssuer"), "{untrusted}");
        let default_user = format!("amqps://guest:guest@127.0.0.1:{}/warren", stack.amqps_port);
        refused(connect(&default_user, Some(authority)).await);

        // A refusal closes its channel, so each try has a new one.
        let connection = connect(url, Some(authority)).await.unwrap();
        let channel = async || connection.create_channel().await.unwrap();
        for exchange in ["", "warren.topics", "amq.direct", "amq.topic"] {
            refused(publish(channel().await, exchange).await);
        }
        for queue in ["warren.shared.gateway", "warren.shared.reports.requests", "warren.shared.dead"] {
            refused(channel().await.basic_get(queue.into(), Default::default()).await);
            refused(channel().await.queue_purge(queue.into(), Default::default()).await);
            refused(channel().await.queue_delete(queue.into(), Default::default()).await);
        }
        let private = QueueDeclareOptions { exclusive: true, ..Default::default() };
        refused(channel().await.queue_declare("mine".into(), private, Default::default()).await);
        let own = channel().await.queue_declare("".into(), private, Default::default()).await.unwrap();
        for exchange in ["warren.topics", "warren.clients", "warren.reports"] {
            let (queue, key) = (own.name().clone(), "#".into());
            refused(
                channel().await.queue_bind(queue, exchange.into(), key, Default::default(), Default::default()).await,
            );
        }
    }
}

fn for_each_host(url: &str) -> Vec<String> {
    let (user, rest) = url.split_once('@').unwrap();
    let (hosts, path) = rest.split_once('/').unwrap();
    hosts.split(',').map(|host| format!("{user}@{host}/{path}")).collect()
}

/// Connects to the URL's first host. Trusts `authority` in place of the file that the URL names.
async fn connect(url: &str, authority: Option<&Path>) -> lapin::Result<Connection> {
    let mut url = Url::parse(&for_each_host(url)[0]).unwrap();
    url.query_pairs_mut().clear().extend_pairs(authority.map(|path| ("cacertfile", path.to_str().unwrap())));
    Endpoint::parse(url.as_str()).unwrap().connect().await
}

async fn publish(channel: Channel, exchange: &str) -> lapin::Result<lapin::Confirmation> {
    channel.confirm_select(ConfirmSelectOptions::default()).await?;
    let (key, options) = ("warren.accounts".into(), BasicPublishOptions::default());
    channel.basic_publish(exchange.into(), key, options, b"{}", Default::default()).await?.await
}

#[track_caller]
fn refused<T>(outcome: lapin::Result<T>) {
    let error = outcome.err().expect("it was allowed").to_string();
    assert!(error.contains("ACCESS"), "{error}");
}
