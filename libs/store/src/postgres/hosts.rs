//! Finding the primary among several hosts, and noticing when another has taken its place.
//!
//! libpq would try them in order: each new connection would wait for a frozen host, and then go back to it when it thaws
//! and still believes itself the primary. Here all are asked at once, and the newest timeline wins.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool};
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use tokio::sync::{Mutex, Semaphore, watch};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, timeout_at};

use super::url::{Choice, Host, Url};
use crate::{Conn, Error};

/// The longest that a search waits for a host.
const SEARCH_LIMIT: Duration = Duration::from_secs(3);
/// How long it waits for the others once it has found a primary, before it asks a standby again, and for how long its
/// outcome is shared.
const MOMENT: Duration = Duration::from_millis(250);
/// A call that takes this long starts a search.
const SUSPECT_AFTER: Duration = Duration::from_secs(1);
/// A primary that was replaced may go on answering, so there is a search this often even when all seems well.
const SEARCH_EVERY: Duration = Duration::from_secs(30);
/// How many threads may hang on one host.
const ATTEMPTS_PER_HOST: usize = 8;

/// The history that a primary writes. Each promotion begins a later timeline of the same cluster.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timeline {
    cluster: i64,
    pub number: i64,
}

impl Timeline {
    pub(super) fn read(conn: &mut Conn) -> Result<Timeline, Error> {
        conn.require_writable()?;
        let cluster = sql::<BigInt>("(pg_control_system()).system_identifier");
        let number = sql::<BigInt>("('x' || left(pg_walfile_name(pg_current_wal_lsn()), 8))::bit(32)::bigint");
        match diesel::select((cluster, number)).get_result(conn).map_err(Error::from) {
            Ok((cluster, number)) => Ok(Timeline { cluster, number }),
            // Not every hosted PostgreSQL tells.
            Err(Error::Failed(_)) => Ok(Timeline::default()),
            Err(error) => Err(error),
        }
    }

    pub fn is_after(self, other: Timeline) -> bool {
        self.cluster == other.cluster && self.number > other.number
    }
}

/// Where connections go.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Primary {
    /// `None` leaves the choice to libpq.
    host: Option<Host>,
    timeline: Timeline,
    /// How many primaries there have been before it.
    pub generation: u64,
}

pub(crate) struct Hosts {
    pub(super) url: Url,
    pub is_list: bool,
    primary: watch::Sender<Option<Primary>>,
    in_doubt: AtomicBool,
    /// Held during a search.
    memory: Mutex<Memory>,
    routine_search: parking_lot::Mutex<Instant>,
}

#[derive(Default)]
struct Memory {
    hosts: Vec<Known>,
    /// The last search's end and outcome.
    last: Option<(Instant, Result<Primary, Error>)>,
}

struct Known {
    /// Kept while the host is silent, so that the primary before it is not taken up again meanwhile.
    timeline: Option<Timeline>,
    line: Arc<Line>,
}

/// The means of asking one host.
struct Line {
    attempts: Arc<Semaphore>,
    /// Searches come when the primary is slow, and logging in again for each would make it slower.
    spare: parking_lot::Mutex<Option<Conn>>,
}

impl Line {
    fn ask(&self, connect: impl FnOnce() -> Result<PgConnection, Error>) -> Result<Timeline, Error> {
        let spare = self.spare.lock().take();
        let mut conn = match spare.and_then(|mut conn| conn.probe().is_ok().then_some(conn)) {
            Some(conn) => conn,
            None => Conn::Postgres(connect()?),
        };
        let answer = Timeline::read(&mut conn);
        // A standby's sessions learn of its promotion. One that was set to read only may stay so.
        if answer.is_ok() || diesel::select(sql::<Bool>("pg_is_in_recovery()")).get_result(&mut conn) == Ok(true) {
            *self.spare.lock() = Some(conn);
        }
        answer
    }
}

impl Memory {
    fn is_replaced(&self, timeline: Timeline) -> bool {
        self.hosts.iter().filter_map(|host| host.timeline).any(|other| other.is_after(timeline))
    }
}

impl Hosts {
    pub fn new(url: &str) -> Result<Arc<Hosts>, Error> {
        let url = Url::new(url)?;
        let (is_list, routine_search) = (!url.hosts()?.is_empty(), (Instant::now() + SEARCH_EVERY).into());
        let (primary, in_doubt, memory) = Default::default();
        Ok(Arc::new(Hosts { url, is_list, primary, in_doubt, memory, routine_search }))
    }

    pub fn connect(&self, primary: Primary) -> Result<PgConnection, Error> {
        self.url.connect(primary.host.map_or(Choice::FirstWritable, Choice::Only))
    }

    /// To the primary if one is known, and otherwise to any host that answers.
    pub fn connect_for_reading(&self) -> Result<PgConnection, Error> {
        let primary = *self.primary.borrow();
        let host = primary.filter(|_| !self.in_doubt.load(Relaxed)).and_then(|it| it.host);
        self.url.connect(host.map_or(Choice::First, Choice::Only))
    }

    /// Has the next caller search first.
    pub fn doubt(&self) {
        self.in_doubt.store(true, Relaxed);
    }

    pub async fn primary(self: &Arc<Self>) -> Result<Primary, Error> {
        if !self.is_list {
            return Ok(Primary::default());
        }
        let known = *self.primary.borrow();
        let Some(primary) = known.filter(|_| !self.in_doubt.load(Relaxed)) else { return self.search().await };
        let mut due = self.routine_search.lock();
        if *due <= Instant::now() {
            *due = Instant::now() + SEARCH_EVERY;
            let hosts = self.clone();
            tokio::spawn(async move { hosts.search().await });
        }
        Ok(primary)
    }

    /// Ends once another has taken the place of `primary`, and searches for one for as long as it is awaited.
    pub async fn replaced(self: &Arc<Self>, primary: Primary) {
        let mut changes = self.primary.subscribe();
        let searching = async {
            loop {
                sleep(SUSPECT_AFTER).await;
                let _tried_again = self.search().await;
            }
        };
        tokio::select! {
            () = changes.wait_for(|now| *now != Some(primary)).map(drop) => {}
            () = searching => {}
        }
    }

    async fn search(self: &Arc<Self>) -> Result<Primary, Error> {
        let (asked_at, mut memory) = (Instant::now(), self.memory.lock().await);
        if let Some((_, outcome)) = memory.last.as_ref().filter(|(ended, _)| *ended + MOMENT > asked_at) {
            return outcome.clone();
        }
        let current = *self.primary.borrow();
        let outcome = self.ask_all(&mut memory, current).await.and_then(|answers| choose(&memory, current, answers));
        if let Ok(primary) = outcome {
            self.primary.send_if_modified(|known| known.replace(primary) != Some(primary));
            self.in_doubt.store(false, Relaxed);
        }
        memory.last = Some((Instant::now(), outcome.clone()));
        outcome
    }

    /// While a host is silent, those that have said no are asked again, since one of them may be promoted.
    async fn ask_all(self: &Arc<Self>, memory: &mut Memory, current: Option<Primary>) -> Result<Answers, Error> {
        let hosts = self.url.hosts()?;
        memory.hosts.resize_with(hosts.len(), || Known {
            timeline: None,
            line: Arc::new(Line { attempts: Arc::new(Semaphore::new(ATTEMPTS_PER_HOST)), spare: None.into() }),
        });
        let ask = |host: Host, memory: &Memory, delay| {
            self.clone().ask(host, memory.hosts[host.index].line.clone(), delay).map(move |answer| (host, answer))
        };
        let mut asking: FuturesUnordered<_> = hosts.iter().map(|&host| ask(host, memory, Duration::ZERO)).collect();
        let mut answers: Answers = hosts.iter().map(|&host| (host, None)).collect();
        let mut give_up = Instant::now() + SEARCH_LIMIT;
        while answers.iter().any(|(_, answer)| answer.is_none())
            && let Ok(Some((host, answer))) = timeout_at(give_up, asking.next()).await
        {
            match &answer {
                Ok(timeline) => {
                    memory.hosts[host.index].timeline = Some(*timeline);
                    let is_likely = current.is_none_or(|it| it.host == Some(host) || timeline.is_after(it.timeline));
                    if is_likely && !memory.is_replaced(*timeline) {
                        give_up = give_up.min(Instant::now() + MOMENT);
                    }
                }
                Err(error) => {
                    memory.hosts[host.index].timeline.take_if(|_| matches!(error, Error::ReadOnly(_)));
                    asking.push(ask(host, memory, MOMENT));
                }
            }
            answers[host.index].1 = Some(answer);
        }
        Ok(answers)
    }

    async fn ask(self: Arc<Self>, host: Host, line: Arc<Line>, delay: Duration) -> Result<Timeline, Error> {
        sleep(delay).await;
        let attempt = line.attempts.clone().acquire_owned().await;
        let asking = spawn_blocking(move || {
            let _attempt = attempt;
            line.ask(|| self.url.connect(Choice::Only(host)))
        });
        asking.await.map_err(|panic| Error::Failed(panic.to_string()))?
    }
}

/// What each host has said, if anything.
type Answers = Vec<(Host, Option<Result<Timeline, Error>>)>;

/// Of equals, such as two poolers in front of one server, the current one stays, or else the first listed wins.
fn choose(memory: &Memory, current: Option<Primary>, answers: Answers) -> Result<Primary, Error> {
    let writable = answers.iter().filter_map(|(host, answer)| Some((Some(*host), answer.clone()?.ok()?)));
    let candidates: Vec<_> = writable.filter(|(_, timeline)| !memory.is_replaced(*timeline)).collect();
    if let Some(current) = current.filter(|it| candidates.contains(&(it.host, it.timeline))) {
        return Ok(current);
    }
    if let Some(&(host, timeline)) = candidates.first() {
        return Ok(Primary { host, timeline, generation: current.map_or(0, |it| it.generation + 1) });
    }
    let causes = answers.iter().map(|(host, answer)| match answer {
        None => format!("host {} does not answer", host.index + 1),
        Some(Ok(_)) => format!("host {} is a primary that was replaced", host.index + 1),
        Some(Err(Error::ReadOnly(_))) => format!("host {} is a standby, or read-only", host.index + 1),
        Some(Err(Error::Unavailable(cause))) => cause.clone(),
        Some(Err(error)) => error.to_string(),
    });
    let causes = causes.collect::<Vec<_>>().join("; ");
    match answers.iter().all(|(_, answer)| matches!(answer, Some(Err(Error::ReadOnly(_))))) {
        true => Err(Error::ReadOnly(causes)),
        false => Err(Error::Unavailable(causes)),
    }
}
