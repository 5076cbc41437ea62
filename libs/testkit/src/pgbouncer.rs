//! A private PgBouncer.

use crate::process::{Daemon, Scratch, free_port, is_listening};
use crate::{blocking, programs};

/// A pooler in front of one server. It stops when dropped.
pub struct PgBouncer {
    _server: Daemon,
    _folder: Scratch,
    port: u16,
    url: String,
}

impl PgBouncer {
    /// Stands in front of the database at `url`, with a `pool_mode` such as `transaction`.
    ///
    /// It hands out the server's connections in turn, so whatever relies on keeping one fails soon.
    pub async fn start(url: &str, pool_mode: &str) -> PgBouncer {
        let mut url = url::Url::parse(url).expect("not a URL");
        let (folder, port) = (Scratch::for_server("warren-pgbouncer-"), free_port());
        let settings = format!(
            "[databases]\n* = host=127.0.0.1 port={} application_name=warren\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n\
             unix_socket_dir =\nauth_type = trust\nauth_file = users\npool_mode = {pool_mode}\n\
             min_pool_size = 3\nserver_round_robin = 1\n",
            url.port().expect("the URL has no port")
        );
        for (name, text) in [("pgbouncer.ini", settings), ("users", format!("\"{}\" \"\"\n", url.username()))] {
            std::fs::write(folder.path().join(name), text).expect("cannot write PgBouncer's settings");
        }
        url.set_port(Some(port)).expect("the URL had a port");
        blocking(move || {
            let mut command = Daemon::command(&programs::pgbouncer(), "KILL");
            let server = Daemon::spawn(folder.as_owner(command.arg("pgbouncer.ini")), folder.path().join("log"));
            PgBouncer { _server: server.when(|| is_listening(port)), _folder: folder, port, url: url.into() }
        })
        .await
    }

    /// The database's URL, through the pooler.
    pub fn url(&self) -> String {
        self.url.clone()
    }

    pub fn port(&self) -> u16 {
        self.port
    }
}
