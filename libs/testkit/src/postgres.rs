//! A private PostgreSQL.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use crate::process::{Daemon, Frozen, Scratch, free_port, succeed};
use crate::{blocking, eventually, programs};

/// An empty database on a server that this process shares.
pub async fn postgres_url() -> String {
    static SHARED: OnceLock<Postgres> = OnceLock::new();
    static TAKEN: AtomicUsize = AtomicUsize::new(0);
    blocking(|| {
        let cluster = &SHARED.get_or_init(Postgres::boot).cluster;
        let name = format!("test{}", TAKEN.fetch_add(1, Ordering::Relaxed));
        succeed(cluster.client("createdb").arg(&name));
        cluster.url(&name)
    })
    .await
}

/// A database server for one test alone. It stops when dropped.
pub struct Postgres {
    /// Dropped first, since a frozen server cannot stop.
    frozen: Option<Frozen>,
    server: Option<Daemon>,
    cluster: Arc<Cluster>,
}

/// What stays the same across restarts.
struct Cluster {
    folder: Scratch,
    programs: PathBuf,
    port: u16,
}

impl Postgres {
    /// Starts a server and waits until it takes connections.
    pub async fn start() -> Postgres {
        blocking(Postgres::boot).await
    }

    /// The URL of an empty database.
    pub fn url(&self) -> String {
        self.cluster.url("postgres")
    }

    pub fn port(&self) -> u16 {
        self.cluster.port
    }

    /// The folder of its Unix socket.
    pub fn socket_folder(&self) -> &Path {
        self.cluster.folder.path()
    }

    /// Starts a standby of this server, and waits until it follows. It is asynchronous until `name` is
    /// [`set`](Self::set) as `synchronous_standby_names`.
    pub async fn standby(&self, name: &str) -> Postgres {
        let mut standby = Postgres { frozen: None, server: None, cluster: Arc::new(Cluster::new()) };
        standby.follow(self, name).await;
        standby
    }

    /// Starts a standby, and waits until commits wait for it.
    pub async fn synchronous_standby(&self) -> Postgres {
        let standby = self.standby("second").await;
        self.await_standby("second").await;
        standby
    }

    /// Throws this server's data away, and makes it the synchronous standby of another.
    pub async fn follow_synchronously(&mut self, primary: &Postgres) {
        self.kill();
        std::fs::remove_dir_all(self.cluster.folder.path().join("data")).expect("cannot remove the data");
        self.follow(primary, "second").await;
        primary.await_standby("second").await;
    }

    async fn follow(&mut self, primary: &Postgres, name: &str) {
        let (cluster, mut copy) = (self.cluster.clone(), primary.cluster.client("pg_basebackup"));
        copy.args(["-D", "data", "--checkpoint=fast", "--no-sync", "-R", "-d", &format!("application_name={name}")]);
        blocking(move || succeed(cluster.folder.as_owner(&mut copy))).await;
        self.restart().await;
        let state = format!("SELECT state FROM pg_stat_replication WHERE application_name = '{name}'");
        eventually("the standby to follow", || async { primary.sql(&state).await == "streaming" }).await;
    }

    async fn await_standby(&self, name: &str) {
        self.set("synchronous_standby_names", name).await;
        let state = format!("SELECT sync_state FROM pg_stat_replication WHERE application_name = '{name}'");
        eventually("the standby to be synchronous", || async { self.sql(&state).await == "sync" }).await;
    }

    /// Makes a standby the primary.
    pub async fn promote(&self) {
        assert_eq!(self.sql("SELECT pg_promote()").await, "t");
    }

    /// Changes the server's default, for connections that are open too.
    pub async fn set(&self, setting: &str, to: &str) {
        self.sql(&format!("ALTER SYSTEM SET {setting} = '{to}'")).await;
        self.sql("SELECT pg_reload_conf()").await;
        let default = format!("SELECT reset_val FROM pg_settings WHERE name = '{setting}'");
        eventually("the setting to be taken up", || async { self.sql(&default).await == to }).await;
    }

    /// Stops all its processes. It still accepts connections and answers keepalives.
    pub fn freeze(&mut self) {
        self.frozen = Some(self.server.as_ref().expect("the server does not run").freeze());
    }

    pub fn thaw(&mut self) {
        self.frozen = None;
    }

    /// Ends the server at once, so that its next start is a recovery from a crash. Its files stay.
    pub fn kill(&mut self) {
        self.thaw();
        self.server = None;
    }

    /// Kills the server if it runs, and starts it again on the same port and files.
    pub async fn restart(&mut self) {
        self.kill();
        let cluster = self.cluster.clone();
        self.server = Some(blocking(move || cluster.run()).await);
    }

    /// Copies the data as it is now, as a standby would have it.
    pub async fn copy(&self) {
        let cluster = self.cluster.clone();
        let copy = ["-D", "copy", "--checkpoint=fast", "--no-sync"];
        blocking(move || succeed(cluster.folder.as_owner(cluster.client("pg_basebackup").args(copy)))).await;
    }

    /// Kills the server, and starts it on the [`copy`](Self::copy), as if a standby that lagged had been promoted.
    pub async fn go_back(&mut self) {
        self.kill();
        let [data, copy] = ["data", "copy"].map(|name| self.cluster.folder.path().join(name));
        std::fs::remove_dir_all(&data).and_then(|()| std::fs::rename(copy, data)).expect("there is no copy");
        self.restart().await;
    }

    /// Runs one statement as an administrator would, on a connection of its own, and returns what it prints.
    pub async fn sql(&self, statement: &str) -> String {
        let mut psql = self.cluster.client("psql");
        psql.args(["-XAtq", "-d", "postgres", "-c", "SET default_transaction_read_only = off", "-c", statement]);
        blocking(move || succeed(&mut psql).trim().to_owned()).await
    }

    fn boot() -> Postgres {
        let cluster = Cluster::new();
        let mut initdb = Command::new(cluster.programs.join("initdb"));
        initdb.args(["-D", "data", "-U", "warren", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]);
        succeed(cluster.folder.as_owner(&mut initdb));
        Postgres { frozen: None, server: Some(cluster.run()), cluster: Arc::new(cluster) }
    }
}

impl Cluster {
    fn new() -> Cluster {
        let (folder, programs) = (Scratch::for_server("warren-postgres-"), programs::postgres_folder());
        Cluster { folder, programs, port: free_port() }
    }

    fn url(&self, database: &str) -> String {
        format!("postgres://warren@127.0.0.1:{}/{database}", self.port)
    }

    fn run(&self) -> Daemon {
        // SIGQUIT skips the checkpoint as SIGKILL would, but lets the server take its children and shared memory along.
        let mut server = Daemon::command(&self.programs.join("postgres"), "QUIT");
        server.args(["-D", "data", "-h", "127.0.0.1", "-p", &self.port.to_string(), "-k"]).arg(self.folder.path());
        // Tests kill processes and never the machine, so what is written need not reach the disk.
        server.args(["-c", "fsync=off", "-c", "shared_buffers=32MB", "-c", "max_connections=200"]);
        Daemon::spawn(self.folder.as_owner(&mut server), self.folder.path().join("server.log"))
            .when(|| self.client("pg_isready").output().is_ok_and(|output| output.status.success()))
    }

    fn client(&self, program: &str) -> Command {
        let mut command = Command::new(self.programs.join(program));
        command.args(["-h", "127.0.0.1", "-p", &self.port.to_string(), "-U", "warren"]);
        command
    }
}
