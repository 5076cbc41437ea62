//! `warren doctor`

use std::time::Duration;

use anyhow::bail;
use futures_util::future::join_all;
use serde::Serialize;
use serde_json::json;
use tokio::time::timeout;
use warren_bus::{Bus, DEAD_LETTERS};
use warren_catalog::GAMES;
use warren_protocol::Route;
use warren_protocol::session::Ping;
use warren_runtime::Runtime;

use super::health;
use crate::settings::{Settings, reach};
use crate::{Globals, services};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Verdict {
    Ok,
    /// Play can go on.
    Warning,
    Failed,
}

#[derive(Serialize)]
struct Check {
    part: String,
    verdict: Verdict,
    found: String,
    advice: Option<String>,
}

impl Check {
    fn ok(part: &str, found: impl ToString) -> Check {
        Check { part: part.to_owned(), verdict: Verdict::Ok, found: found.to_string(), advice: None }
    }

    fn warning(part: &str, found: impl ToString, advice: &str) -> Check {
        Check { verdict: Verdict::Warning, advice: Some(advice.to_owned()), ..Check::ok(part, found) }
    }

    fn failed(part: &str, found: impl ToString, advice: &str) -> Check {
        Check { verdict: Verdict::Failed, ..Check::warning(part, found, advice) }
    }

    fn lines(&self) -> String {
        let verdict = match self.verdict {
            Verdict::Ok => "ok",
            Verdict::Warning => "warning",
            Verdict::Failed => "FAILED",
        };
        let advice = self.advice.as_ref().map(|advice| format!("{:27}{advice}\n", "")).unwrap_or_default();
        format!("{verdict:8} {:17} {}\n{advice}", self.part, self.found)
    }
}

pub async fn run(args: health::Args, globals: &Globals) -> anyhow::Result<()> {
    let settings = Settings::load(globals)?;
    let services = async {
        match settings.broker_url {
            Some(_) => anyhow::Ok(cluster(settings.open_bus()?).await),
            None => Ok(vec![embedded(&args.address(&settings)).await]),
        }
    };
    let (database, graphviz, services) = tokio::join!(database(&settings), graphviz(), services);
    let checks: Vec<Check> = [database, graphviz].into_iter().chain(services?).collect();
    let failed = checks.iter().filter(|check| check.verdict == Verdict::Failed).count();
    globals.print(&json!({"healthy": failed == 0, "checks": checks}), || checks.iter().map(Check::lines).collect())?;
    if failed > 0 {
        bail!("{failed} of {} checks failed", checks.len());
    }
    Ok(())
}

async fn database(settings: &Settings) -> Check {
    let file = settings.embedded_file().ok().flatten();
    if let Some(file) = file.as_ref().filter(|file| !file.exists()) {
        let advice = "`warren serve` makes it. If your data is elsewhere, give --data or set WARREN_DATABASE_URL.";
        return Check::warning("database", format!("there is no {} yet", file.display()), advice);
    }
    let outcome = async { anyhow::Ok(settings.open_db(1)?.examine(services::migrations()).await?) };
    let advice = match file {
        Some(_) => "See that this user may write there, and that the disk has room.",
        None => "See that PostgreSQL runs and has room on its disk, and check WARREN_DATABASE_URL.",
    };
    match outcome.await {
        Ok(()) => {
            let name = file.map_or("PostgreSQL".to_owned(), |file| file.display().to_string());
            Check::ok("database", format!("{name} can be read and written"))
        }
        Err(error) if matches!(error.downcast_ref(), Some(warren_store::Error::Newer { .. })) => {
            Check::failed("database", error, "To go back to this version, restore a backup from before the upgrade.")
        }
        Err(error) => Check::failed("database", format!("{error:#}"), advice),
    }
}

async fn graphviz() -> Check {
    let version = tokio::process::Command::new("dot").arg("-V").kill_on_drop(true).output();
    match timeout(Duration::from_secs(10), version).await {
        Ok(Ok(output)) if output.status.success() => {
            Check::ok("graphviz", String::from_utf8_lossy(&output.stderr).trim())
        }
        _ => Check::warning(
            "graphviz",
            "`dot` cannot be run here, so reports come only as DOT",
            "Install it where the reports service runs: apt install graphviz, or brew install graphviz.",
        ),
    }
}

async fn embedded(address: &str) -> Check {
    match health::obstacle(address).await {
        Ok(None) => Check::ok("server", format!("ready at {address}")),
        Ok(Some(obstacle)) => Check::failed("server", obstacle, "Its log says why."),
        Err(error) => Check::failed("server", error, "Start it with `warren serve`, or say where it is with --http."),
    }
}

async fn cluster(bus: Bus) -> Vec<Check> {
    if let Err(error) = reach(&bus).await {
        let advice = "See that RabbitMQ runs, and check the user, password and virtual host in WARREN_BROKER_URL.";
        return vec![Check::failed("broker", error, advice)];
    }
    let runtime = Runtime::new(bus);
    let games = GAMES.iter().map(|rules| Route::Game(rules.info().name.to_owned()));
    let others = [Route::MapStore, Route::Army, Route::Scoring, Route::Reports, Route::Bots];
    let routes = [Route::Gateway, Route::Accounts, Route::Lobby].into_iter().chain(games).chain(others);

    let mut checks = vec![Check::ok("broker", "connected")];
    checks.extend(join_all(routes.map(|route| service(&runtime, route))).await);
    checks.push(match runtime.bus().backlog(DEAD_LETTERS).await.map(|backlog| backlog.waiting) {
        Ok(0) => Check::ok("dead letters", "none"),
        Ok(parked) => Check::warning("dead letters", format!("{parked} parked"), "See `warren dead-letters list`."),
        Err(error) => Check::failed("dead letters", error, "Run this again."),
    });
    runtime.bus().close().await;
    checks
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
