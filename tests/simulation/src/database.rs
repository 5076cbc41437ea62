//! The database server: one SQLite connection, which runs each call whole, at a moment that the faults decide.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::Text;
use futures_util::future::BoxFuture;
use serde::de::DeserializeOwned;
use tokio::time::sleep;
use warren_store::Conn;
use warren_store::simulation::{self, Broken, Call};

use crate::cluster::STEP;
use crate::faults::Fault;
use crate::world::{FAULTS, RUNNING, chance, has_fault};

/// Only the simulation crashes anything, and never SQLite.
const SETTINGS: &str = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;
    PRAGMA foreign_keys = ON";

struct State {
    folder: PathBuf,
    conn: Conn,
    /// Rises when every connection breaks.
    epoch: u64,
    /// The epoch of each process's connections, if it has any.
    connected: HashMap<usize, u64>,
}

thread_local! {
    static STATE: RefCell<Option<State>> = const { RefCell::new(None) };
}

fn with<T>(work: impl FnOnce(&mut State) -> T) -> T {
    STATE.with_borrow_mut(|state| work(state.as_mut().unwrap()))
}

fn open(folder: &Path) -> Conn {
    let mut conn = SqliteConnection::establish(folder.join("primary").to_str().unwrap()).unwrap();
    conn.batch_execute(SETTINGS).unwrap();
    Conn::Sqlite(conn)
}

pub fn start(folder: &Path) {
    STATE.set(Some(State { folder: folder.to_owned(), conn: open(folder), epoch: 0, connected: HashMap::new() }));
    simulation::connect(Rc::new(Server));
}

pub fn break_connections() {
    with(|state| state.epoch += 1);
}

pub fn forget_connections(process: usize) {
    with(|state| state.connected.remove(&process));
}

pub fn detach_standby() {
    with(|state| std::fs::copy(state.folder.join("primary"), state.folder.join("standby")).unwrap());
}

pub fn promote_standby() {
    break_connections();
    with(|state| {
        std::fs::rename(state.folder.join("standby"), state.folder.join("primary")).unwrap();
        state.conn = open(&state.folder);
    });
}

/// The rows of a query, past all faults. Its one column is `json`.
pub fn select<T: DeserializeOwned>(query: &str) -> Vec<T> {
    #[derive(QueryableByName)]
    struct Row {
        #[diesel(sql_type = Text)]
        json: String,
    }
    let rows: Vec<Row> = with(|state| diesel::sql_query(query).load(&mut state.conn)).unwrap();
    rows.iter().map(|row| serde_json::from_str(&row.json).unwrap()).collect()
}

struct Server;

impl simulation::Server for Server {
    fn serve(&self, call: Call) -> BoxFuture<'static, Result<(), Broken>> {
        let process = RUNNING.get().unwrap();
        Box::pin(async move {
            let epoch = with(|state| *state.connected.entry(process).or_insert(state.epoch));
            let served = async {
                travel(process, epoch).await?;
                with(|state| call(&mut state.conn));
                travel(process, epoch).await
            };
            served.await.inspect_err(|_| forget_connections(process))
        })
    }
}

/// One way between a process and the server.
async fn travel(process: usize, epoch: u64) -> Result<(), Broken> {
    let hangs = takes_hang(process);
    if chance(4) {
        sleep(Duration::from_millis(fastrand::u64(1..2 * STEP))).await;
    }
    loop {
        if with(|state| state.epoch != epoch) || has_fault(|it| *it == Fault::Outage) {
            return Err(Broken);
        }
        if !hangs && !has_fault(|it| *it == Fault::Stall) {
            return Ok(());
        }
        sleep(Duration::from_millis(if hangs { 1_000 } else { fastrand::u64(STEP..5 * STEP) })).await;
    }
}

/// Whether this is the call that a hung connection strikes.
fn takes_hang(process: usize) -> bool {
    FAULTS.with_borrow_mut(|faults| {
        let at = faults.iter().position(|(fault, _)| *fault == Fault::Hang(process)).filter(|_| chance(20));
        at.map(|at| faults.remove(at)).inspect(|_| tracing::info!("a connection hangs")).is_some()
    })
}
