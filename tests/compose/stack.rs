//! A stack under a name and on loopback ports of its own, removed with its volumes when dropped.

use std::process::{Command, Stdio};
use std::time::Duration;

use warren_testkit::free_port;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Stack {
    project: String,
    variables: Vec<(String, String)>,
    /// The Compose plug-in, or else the older program.
    tool: &'static [&'static str],
    http_port: u16,
    pub amqps_port: u16,
}

impl Stack {
    pub fn new() -> Stack {
        let program = std::env::var("TEST_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_warren").to_owned());
        let images = succeed(Command::new(format!("{ROOT}/tests/compose/images.sh")).arg(program));
        let (http_port, amqps_port) = (free_port(), free_port());
        let ports = format!("HTTP_ADDRESS=127.0.0.1:{http_port}\nAMQPS_ADDRESS=127.0.0.1:{amqps_port}");
        let pairs = images.lines().chain(ports.lines()).chain(["BROKER_HOST=localhost", "COMPOSE_HTTP_TIMEOUT=300"]);
        let pairs = pairs.filter_map(|line| line.split_once('='));
        let has_plugin = Command::new("docker").args(["compose", "version"]).output().unwrap().status.success();
        Stack {
            project: format!("warren-test-{}", std::process::id()),
            variables: pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
            tool: if has_plugin { &["docker", "compose"] } else { &["docker-compose"] },
            http_port,
            amqps_port,
        }
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.http_port)
    }

    pub fn network(&self) -> String {
        format!("{}_default", self.project)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.tool[0]);
        command.args(&self.tool[1..]).args(["--project-name", &self.project]).args(arguments);
        command.current_dir(format!("{ROOT}/deploy")).envs(self.variables.clone());
        command
    }

    pub fn compose(&self, arguments: &[&str]) -> String {
        succeed(&mut self.command(arguments))
    }

    /// Brings the stack to this many replicas, and waits until every container is healthy.
    pub async fn up(&self, combat: usize, gateways: usize) {
        let (combat, gateways) = (format!("combat={combat}"), format!("gateway={gateways}"));
        self.compose(&["up", "-d", "--no-build", "--no-recreate", "--scale", &combat, "--scale", &gateways]);
        let ours = format!("label=com.docker.compose.project={}", self.project);
        let states = || docker(&["ps", "--filter", &ours, "--format", "{{.Status}}"]);
        until("every container to be healthy", || async { states().lines().all(|it| it.contains("(healthy)")) }).await;
    }

    pub fn containers(&self, service: &str) -> Vec<String> {
        let project = format!("label=com.docker.compose.project={}", self.project);
        let service = format!("label=com.docker.compose.service={service}");
        docker(&["ps", "--quiet", "--filter", &project, "--filter", &service]).lines().map(str::to_owned).collect()
    }

    /// The body of a page, fetched from inside a container; empty if nothing answers.
    pub fn get(&self, container: &str, address: &str, path: &str) -> String {
        let script = r#"exec 3<>"/dev/tcp/${1/://}" && printf 'GET %s HTTP/1.0\r\n\r\n' "$2" >&3 && cat <&3"#;
        let fetch = Command::new("docker").args(["exec", container, "bash", "-c", script, "-", address, path]).output();
        let response = String::from_utf8_lossy(&fetch.unwrap().stdout).into_owned();
        response.split_once("\r\n\r\n").unwrap_or_default().1.to_owned()
    }

    pub fn metric(&self, container: &str, name: &str) -> f64 {
        let page = self.get(container, "127.0.0.1:8080", "/metrics");
        page.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok()).unwrap_or(0.0)
    }
}

impl Drop for Stack {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let _best_effort = self.command(&["logs", "--no-color", "--tail", "15"]).status();
        }
        let down = ["--profile", "monitoring", "down", "--volumes", "--remove-orphans", "--timeout", "1"];
        let _best_effort = self.command(&down).output();
    }
}

pub fn docker(arguments: &[&str]) -> String {
    succeed(Command::new("docker").args(arguments))
}

fn succeed(command: &mut Command) -> String {
    let output = command.stdin(Stdio::null()).output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
    assert!(output.status.success(), "{command:?} failed:\n{stdout}\n{stderr}");
    stdout
}

/// Waits up to five minutes for a condition, asking seldom, since each question starts a process.
pub async fn until<F: Future<Output = bool>>(description: &str, mut condition: impl FnMut() -> F) {
    let give_up = std::time::Instant::now() + Duration::from_secs(300);
    while !condition().await {
        assert!(std::time::Instant::now() < give_up, "gave up waiting for {description}");
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}
