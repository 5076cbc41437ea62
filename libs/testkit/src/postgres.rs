//! A private PostgreSQL.

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use crate::process::{Daemon, Scratch, free_port, succeed};
use crate::{blocking, programs};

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
    server: Option<Daemon>,
    cluster: Arc<Cluster>,
}

/// What stays the same across restarts.
struct Cluster {
    folder: Scratch,
    programs: PathBuf,
    port: u16,
    /// The user and group to run as. PostgreSQL refuses to run as root.
    owner: Option<(u32, u32)>,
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

    /// Ends the server at once, so that its next start is a recovery from a crash. Its files stay.
    pub fn kill(&mut self) {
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
        blocking(move || succeed(cluster.as_owner(cluster.client("pg_basebackup").args(copy)))).await;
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
        let owner = rustix::process::geteuid().is_root().then(|| (id_of_nobody("-u"), id_of_nobody("-g")));
        let (folder, programs) = (Scratch::new("warren-postgres-"), programs::postgres_folder());
        std::os::unix::fs::chown(folder.path(), owner.map(|(user, _)| user), None)
            .expect("cannot hand over the folder");
        let cluster = Arc::new(Cluster { folder, programs, port: free_port(), owner });
        let mut initdb = Command::new(cluster.programs.join("initdb"));
        initdb.args(["-D", "data", "-U", "warren", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]);
        succeed(cluster.as_owner(&mut initdb));
        Postgres { server: Some(cluster.run()), cluster }
    }
}

impl Cluster {
    fn url(&self, database: &str) -> String {
        format!("postgres://warren@127.0.0.1:{}/{database}", self.port)
    }

    fn run(&self) -> Daemon {
        // SIGQUIT skips the checkpoint as SIGKILL would, but lets the server take its children and shared memory along.
        let mut server = Daemon::command(&self.programs.join("postgres"), "QUIT");
        server.args(["-D", "data", "-h", "127.0.0.1", "-p", &self.port.to_string(), "-k", ""]);
        // Tests kill processes and never the machine, so what is written need not reach the disk.
        server.args(["-c", "fsync=off", "-c", "shared_buffers=32MB", "-c", "max_connections=200"]);
        Daemon::spawn(self.as_owner(&mut server), self.folder.path().join("server.log"))
            .when(|| self.client("pg_isready").output().is_ok_and(|output| output.status.success()))
    }

    fn as_owner<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        if let Some((user, group)) = self.owner {
            command.uid(user).gid(group);
        }
        command.current_dir(self.folder.path()).env("LC_ALL", "C")
    }

    fn client(&self, program: &str) -> Command {
        let mut command = Command::new(self.programs.join(program));
        command.args(["-h", "127.0.0.1", "-p", &self.port.to_string(), "-U", "warren"]);
        command
    }
}

fn id_of_nobody(which: &str) -> u32 {
    succeed(Command::new("id").args([which, "nobody"])).trim().parse().expect("id prints a number")
}
