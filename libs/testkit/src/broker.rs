//! A private RabbitMQ.

use std::fs;
use std::process::Command;
use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::process::{Daemon, Scratch, free_port, is_listening, succeed};
use crate::{blocking, programs};

const SERVICE: &str = "warren:service-secret";
const OUTSIDER: &str = "outsider:outsider-secret";

/// Virtual hosts are declared at boot, which costs far less than one `rabbitmqctl` for each.
const SHARED_VHOSTS: usize = 24;

/// A virtual host that nobody has used, on a broker that this process shares.
pub async fn amqp_url() -> String {
    /// Each broker, and how many of its virtual hosts are taken.
    static SHARED: Mutex<Vec<(Broker, usize)>> = Mutex::new(Vec::new());
    blocking(|| {
        let mut shared = SHARED.lock();
        if shared.last().is_none_or(|(_, taken)| *taken == SHARED_VHOSTS) {
            shared.push((Broker::boot(SHARED_VHOSTS, false), 0));
        }
        let (broker, taken) = shared.last_mut().expect("one was just started");
        *taken += 1;
        broker.node.url(*taken)
    })
    .await
}

/// The same virtual host as a user with only an outsider's rights: the two public exchanges, and server-named queues.
pub fn outsider_url(service_url: &str) -> String {
    service_url.replacen(SERVICE, OUTSIDER, 1)
}

/// A broker for one test alone. It takes some seconds to start, and stops when dropped.
pub struct Broker {
    server: Option<Daemon>,
    _epmd: Daemon,
    node: Arc<Node>,
}

/// What stays the same across restarts.
struct Node {
    folder: Scratch,
    tls: bool,
    port: u16,
    epmd_port: u16,
    distribution_port: u16,
}

impl Broker {
    /// Starts a broker and waits until it takes connections.
    pub async fn start() -> Broker {
        blocking(|| Broker::boot(1, false)).await
    }

    /// A broker that speaks only TLS, under a self-signed certificate for 127.0.0.1. Its URL says to trust that.
    pub async fn start_with_tls() -> Broker {
        blocking(|| Broker::boot(1, true)).await
    }

    /// The URL for a user with every right.
    pub fn url(&self) -> String {
        self.node.url(1)
    }

    /// Ends the broker with SIGKILL. Its files stay.
    pub fn kill(&mut self) {
        self.server = None;
    }

    /// Kills the broker if it runs, and starts it again on the same port and files.
    pub async fn restart(&mut self) {
        self.kill();
        let node = self.node.clone();
        self.server = Some(blocking(move || node.run()).await);
    }

    /// Raises or clears its memory alarm, under which it takes no messages.
    pub async fn set_alarm(&self, raised: bool) {
        let (mut control, port) =
            (Command::new(programs::rabbitmq_server().with_file_name("rabbitmqctl")), free_port());
        self.node.point(&mut control).args(["set_vm_memory_high_watermark", if raised { "0.000001" } else { "0.6" }]);
        control.envs(["MIN", "MAX"].map(|end| (format!("RABBITMQ_CTL_DIST_PORT_{end}"), port.to_string())));
        blocking(move || succeed(&mut control)).await;
    }

    fn boot(vhosts: usize, tls: bool) -> Broker {
        let folder = Scratch::new("warren-rabbitmq-");
        let node =
            Arc::new(Node { folder, tls, port: free_port(), epmd_port: free_port(), distribution_port: free_port() });
        node.configure(vhosts);
        // Left to itself Erlang would start a port mapper that outlives everything.
        let mut epmd = Daemon::command(&programs::epmd(), "KILL");
        epmd.args(["-address", "127.0.0.1", "-port", &node.epmd_port.to_string()]);
        let epmd = Daemon::spawn(&mut epmd, node.folder.path().join("epmd.log")).when(|| is_listening(node.epmd_port));
        Broker { server: Some(node.run()), _epmd: epmd, node }
    }
}

impl Node {
    fn url(&self, vhost: usize) -> String {
        let place = format!("{SERVICE}@127.0.0.1:{}/test{vhost}", self.port);
        match self.tls {
            true => format!("amqps://{place}?cacertfile={}/cert.pem", self.folder.path().display()),
            false => format!("amqp://{place}"),
        }
    }

    fn configure(&self, vhosts: usize) {
        let folder = self.folder.path();
        let listener = match self.tls {
            true => self.tls_listener(),
            false => format!("listeners.tcp.1 = 127.0.0.1:{}\n", self.port),
        };
        let settings = format!("{listener}load_definitions = {}/definitions.json\n", folder.display());
        let files = [("rabbitmq.conf", settings), ("definitions.json", definitions(vhosts).to_string())];
        for (name, text) in files.into_iter().chain([("plugins", "[].".to_owned()), ("env.conf", String::new())]) {
            fs::write(folder.join(name), text).expect("cannot write the broker's settings");
        }
    }

    /// Makes a key and a certificate, and gives the settings that use them.
    fn tls_listener(&self) -> String {
        let request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=broker \
            -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE";
        succeed(Command::new("openssl").current_dir(self.folder.path()).args(request.split(' ')));
        let (port, folder) = (self.port, self.folder.path().display());
        format!(
            "listeners.tcp = none\nlisteners.ssl.1 = 127.0.0.1:{port}\n\
             ssl_options.certfile = {folder}/cert.pem\nssl_options.keyfile = {folder}/key.pem\n"
        )
    }

    fn run(&self) -> Daemon {
        let mut server = Daemon::command(&programs::rabbitmq_server(), "KILL");
        Daemon::spawn(self.point(&mut server), self.folder.path().join("server.log")).when(|| is_listening(self.port))
    }

    /// Makes one of RabbitMQ's programs work on this node.
    fn point<'a>(&self, program: &'a mut Command) -> &'a mut Command {
        let folder = self.folder.path();
        program
            .current_dir(folder)
            .env("HOME", folder)
            .env("ERL_EPMD_ADDRESS", "127.0.0.1")
            .env("ERL_EPMD_PORT", self.epmd_port.to_string())
            .env("ERL_AFLAGS", "-kernel inet_dist_use_interface {127,0,0,1}")
            // Idle schedulers that spin would take the tests' processors.
            .env("RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS", "+S 2:2 +sbwt none +sbwtdcpu none +sbwtdio none")
            .env("RABBITMQ_NODENAME", "warren@localhost")
            .env("RABBITMQ_DIST_PORT", self.distribution_port.to_string())
            .env("RABBITMQ_LOGS", "-")
            .envs(
                [
                    ("RABBITMQ_CONFIG_FILE", "rabbitmq.conf"),
                    ("RABBITMQ_ADVANCED_CONFIG_FILE", "advanced.config"),
                    ("RABBITMQ_CONF_ENV_FILE", "env.conf"),
                    ("RABBITMQ_ENABLED_PLUGINS_FILE", "plugins"),
                    ("RABBITMQ_MNESIA_BASE", "data"),
                    ("RABBITMQ_LOG_BASE", "logs"),
                    ("RABBITMQ_PID_FILE", "pid"),
                ]
                .map(|(variable, name)| (variable, folder.join(name))),
            )
    }
}

fn definitions(vhosts: usize) -> Value {
    let [service, outsider] = [SERVICE, OUTSIDER].map(|login| {
        let (name, password) = login.split_once(':').expect("a login has a password");
        json!({"name": name, "password": password, "tags": ""})
    });
    let names = || (1..=vhosts).map(|number| format!("test{number}"));
    let (inboxes, exchanges) = (r"^amq\.gen-", r"^warren\.(reports|clients)$");
    let permissions = names().flat_map(|vhost| {
        [
            json!({"user": service["name"], "vhost": vhost, "configure": ".*", "write": ".*", "read": ".*"}),
            json!({"user": outsider["name"], "vhost": vhost, "configure": inboxes, "write": exchanges, "read": inboxes}),
        ]
    });
    json!({
        "users": [service, outsider],
        "vhosts": names().map(|name| json!({"name": name})).collect::<Vec<_>>(),
        "permissions": permissions.collect::<Vec<_>>(),
    })
}
