//! The broker, and the services on it.

use futures_util::future::join_all;
use warren_bus::{Bus, DEAD_LETTERS};
use warren_engine::Catalog;
use warren_protocol::Route;
use warren_protocol::session::Ping;
use warren_runtime::Runtime;

use super::{Check, in_time};
use crate::readiness::{broker_obstacle, combat_obstacle};
use crate::settings::reach;

pub async fn checks(bus: Bus, catalog: Catalog) -> Vec<Check> {
    let runtime = Runtime::new(bus);
    let mut checks = vec![in_time("broker", broker(&runtime)).await];
    if checks.iter().all(Check::is_ok) {
        let games = catalog.iter().map(|rules| Route::Game(rules.info().name.to_owned()));
        let others = [Route::MapStore, Route::Army, Route::Scoring, Route::Reports, Route::Bots];
        let routes = [Route::Gateway, Route::Accounts, Route::Lobby].into_iter().chain(games).chain(others);
        let services = routes.map(async |route| in_time(&route.queue(), service(&runtime, route.clone())).await);
        let (services, moves, dead) =
            tokio::join!(join_all(services), moves(&runtime), in_time("dead letters", dead_letters(runtime.bus())));
        checks.extend(services.into_iter().chain([moves, dead]));
    }
    runtime.bus().close().await;
    checks
}

async fn broker(runtime: &Runtime) -> Check {
    if let Err(error) = reach(runtime.bus()).await {
        let advice = "See that RabbitMQ runs, and check the user, password and virtual host in WARREN_BROKER_URL.";
        return Check::failed("broker", error, advice);
    }
    match broker_obstacle(runtime).await {
        None => Check::ok("broker", "connected"),
        Some(obstacle) => {
            let advice = "Give RabbitMQ more memory or disk space; `rabbitmq-diagnostics alarms` says which it lacks.";
            Check::failed("broker", obstacle, advice)
        }
    }
}

async fn moves(runtime: &Runtime) -> Check {
    match combat_obstacle(runtime).await {
        None => Check::ok("moves", "combat can commit one"),
        Some(obstacle) => Check::failed("moves", obstacle, "See the log of combat."),
    }
}

async fn dead_letters(bus: &Bus) -> Check {
    match bus.backlog(DEAD_LETTERS).await.map(|backlog| backlog.waiting) {
        Ok(0) => Check::ok("dead letters", "none"),
        Ok(parked) => Check::warning("dead letters", format!("{parked} parked"), "See `warren dead-letters list`."),
        Err(error) => Check::failed("dead letters", error, "Run this again."),
    }
}

async fn service(runtime: &Runtime, route: Route) -> Check {
    let queue = route.queue();
    let backlog = match runtime.bus().backlog(&queue).await {
        Ok(backlog) if backlog.consumers > 0 => backlog,
        Ok(_) => {
            let service = queue.split('.').next().unwrap_or_default();
            let advice = format!("Start one: `warren serve {service}`, or `docker compose up -d {service}`.");
            return Check::failed(&queue, "no replica is running", &advice);
        }
        Err(error) => return Check::failed(&queue, error, "Run this again."),
    };
    let found = format!("replicas: {}, messages waiting: {}", backlog.consumers, backlog.waiting);
    // A gateway's queue holds newcomers, not requests.
    if route == Route::Gateway || runtime.call_at(route, &Ping {}).await.is_ok() {
        return Check::ok(&queue, found);
    }
    Check::failed(&queue, format!("no answer; {found}"), "Restart it if it is frozen; add replicas if it is busy.")
}
