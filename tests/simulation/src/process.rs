//! One process of the server. It has a Tokio runtime to itself, so it freezes by not being run, and dies by being dropped.

use std::cell::RefCell;
use std::collections::HashMap;
use std::num::NonZeroU32;
use std::time::Duration;

use tokio::time::{Instant, advance, sleep, sleep_until};
use warren_bus::Bus;
use warren_catalog::RULES;
use warren_combat::Replica;
use warren_gateway::{Capacity, Endpoints};
use warren_runtime::{Clock, Runtime};
use warren_store::Db;

use crate::checks::readiness;
use crate::cluster::STEP;
use crate::readiness::Readiness;
use crate::world::{Ms, NOW, RUNNING, chance};

pub use crate::service::Service;

/// Every service, the two on a move's path first.
pub fn services() -> Vec<Service> {
    let mut all = Service::all().to_vec();
    all.sort_by_key(|service| !matches!(service, Service::Gateway | Service::Combat));
    all
}

/// The services of each process. Every service has two replicas: one in an even place, and one in the next.
pub fn draw_layout() -> Vec<Vec<Service>> {
    let all = services();
    let mut groups = match fastrand::u8(..20) {
        0 => all.iter().map(|&service| vec![service]).collect(),
        1..4 => vec![all],
        _ => {
            let (some, others) = all[2..].iter().partition(|_| chance(50));
            vec![vec![Service::Gateway], vec![Service::Combat], some, others]
        }
    };
    groups.retain(|services| !services.is_empty());
    groups.into_iter().flat_map(|services| [services.clone(), services]).collect()
}

thread_local! {
    /// How far each process's wall clock is from the truth.
    pub static CLOCK_ERRORS: RefCell<HashMap<Option<usize>, i64>> = RefCell::default();
}

fn wall_clock() -> Duration {
    let error = CLOCK_ERRORS.with_borrow(|errors| errors.get(&RUNNING.get()).copied().unwrap_or(0));
    Duration::from_millis((1_800_000_000_000 + NOW.get()).saturating_add_signed(error))
}

/// Tasks that run only when they are given a step.
pub struct Tasks {
    pub tokio: tokio::runtime::Runtime,
    /// Where their clock stands.
    reached: Ms,
    /// The instant at which the run began, which is the same for every runtime.
    origin: Instant,
}

impl Tasks {
    pub fn new() -> Tasks {
        let tokio = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
        Tasks { origin: tokio.block_on(async { Instant::now() }), tokio, reached: 0 }
    }

    /// Time that passed without a step has passed for them too, all at once.
    pub fn step(&mut self) {
        let missed = Duration::from_millis(NOW.get() - self.reached);
        self.reached = NOW.get() + STEP;
        self.tokio.block_on(async {
            if !missed.is_zero() {
                advance(missed).await;
            }
            sleep_until(self.origin + Duration::from_millis(self.reached)).await;
        });
    }
}

/// What `warren serve` does, without its sockets.
pub async fn serve(services: Vec<Service>, bus: Bus, database_url: String) {
    let runtime = Runtime::with_clock(bus, Clock::Custom(wall_clock));
    let keepers = services.iter().filter(|service| service.keeps_data()).count();
    let db = Db::postgres_with(&database_url, 2 + 2 * keepers).unwrap();
    let probe = Readiness::new(&runtime, (keepers > 0).then(|| db.clone()));
    let asked = probe.clone();
    tokio::spawn(async move {
        loop {
            readiness::note_answer(asked.obstacle().await.map(|obstacle| obstacle.summary));
            sleep(Duration::from_millis(fastrand::u64(1_000..3_000))).await;
        }
    });
    let mut combat = None;
    for &service in &services {
        while let Err(error) = start(service, &runtime, db.clone(), &mut combat).await {
            assert!(error.is_unavailable(), "{service:?} cannot start: {error}");
            sleep(Duration::from_secs(1)).await;
        }
    }
    probe.set_started(services.contains(&Service::Gateway), combat);
}

async fn start(
    service: Service,
    runtime: &Runtime,
    db: Db,
    combat: &mut Option<Replica>,
) -> Result<(), warren_store::Error> {
    match service {
        Service::Gateway => {
            // This limit goes by the real clock, which stands still.
            let commands_per_second = NonZeroU32::new(1_000_000).unwrap();
            let capacity = Capacity::new(warren_gateway::Settings { commands_per_second, ..Default::default() });
            drop(warren_gateway::start(runtime, *RULES, capacity, Endpoints::default()));
        }
        Service::Combat => *combat = Some(warren_combat::start(runtime, db, *RULES, &[], &Default::default()).await?),
        Service::Accounts => warren_accounts::start(runtime, db, Default::default()).await?,
        Service::Lobby => warren_lobby::start(runtime, db, *RULES, Default::default()).await?,
        Service::MapStore => warren_map_store::start(runtime, db, *RULES).await?,
        Service::Army => warren_army::start(runtime, db, *RULES).await?,
        Service::Scoring => warren_scoring::start(runtime, db).await?,
        Service::Reports => {
            warren_reports::start(runtime, *RULES, vec![warren_map_store::REPORTS, warren_army::REPORTS], false)
        }
        Service::Backups => {}
        Service::Bots => warren_bots::start(runtime, *RULES, &Default::default()),
        Service::Notices => warren_notices::start(runtime, db, *RULES, &Default::default(), None).await?,
    }
    Ok(())
}
