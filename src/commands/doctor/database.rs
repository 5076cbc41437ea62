//! The database: whether it takes writes, keeps them, and holds every log whole.

use tokio::time::timeout;
use warren_store::survey::Server;
use warren_store::{Db, Error};

use super::{Check, TIMEOUT, in_time, standby};
use crate::services;
use crate::settings::Settings;

pub async fn checks(settings: &Settings) -> Vec<Check> {
    let file = settings.embedded_file().ok().flatten();
    if let Some(file) = file.as_ref().filter(|file| !file.exists()) {
        let advice = "`warren serve` makes it. If your data is elsewhere, give --data or set WARREN_DATABASE_URL.";
        return vec![Check::warning("database", format!("there is no {} yet", file.display()), advice)];
    }
    let (name, advice) = match file {
        Some(file) => (file.display().to_string(), "See that this user may write there, and that the disk has room."),
        None => (
            "PostgreSQL".to_owned(),
            "See that PostgreSQL runs and has room on its disk, and check WARREN_DATABASE_URL.",
        ),
    };
    let db = match settings.open_db(1) {
        Ok(db) => db,
        Err(error) => return vec![Check::failed("database", format!("{error:#}"), advice)],
    };
    let (examined, hosts) = tokio::join!(timeout(TIMEOUT, db.examine(services::migrations())), db.survey());
    let examined = examined.unwrap_or(Err(Error::TimedOut));
    let stalls = matches!(examined, Err(Error::TimedOut | Error::NoStandby));
    let mut first = writable(examined, &name, advice);
    let commits = first.is_ok();
    if commits && hosts.is_empty() {
        first = first.if_lost(standby::SINCE_THE_BACKUP);
    }
    let mut checks = vec![first];
    checks.extend(pooler(&hosts).filter(|_| commits));
    checks.extend(standby::checks(&hosts, stalls));
    if commits {
        let (durability, logs) = tokio::join!(in_time("durability", durability(&db)), logs(&db));
        checks.extend([durability, logs]);
    }
    checks
}

fn pooler(hosts: &[Result<Server, Error>]) -> Option<Check> {
    hosts.iter().flatten().any(|server| server.is_pooled).then(|| {
        Check::ok("pooler", "Warren prepares no statement behind it, and repeats its settings in each transaction")
            .if_lost(
                "If it dies, nothing is lost, and play stops unless another host of the list leads to the primary.",
            )
    })
}

fn writable(examined: Result<(), Error>, name: &str, advice: &str) -> Check {
    let Err(error) = examined else {
        return Check::ok("database", format!("{name} can be read and written"));
    };
    let advice = match error {
        Error::Newer { .. } => "To go back to this version, restore a backup from before the upgrade.",
        Error::ReadOnly(_) => "Let it take writes, or point Warren at the server that does.",
        Error::TimedOut => "It is frozen, locked, or waiting for a standby; see its log.",
        Error::NoStandby => "Bring the standby back.",
        Error::NoTransactions => "Warren needs transactions. Set pool_mode = transaction in pgbouncer.ini.",
        _ if error.to_string().contains("unsupported startup parameter") => {
            "PgBouncer does not pass that on. Take it out of WARREN_DATABASE_URL, or unset PGOPTIONS."
        }
        _ => advice,
    };
    Check::failed("database", error, advice)
}

async fn durability(db: &Db) -> Check {
    match db.unsafe_settings().await {
        Ok(settings) if settings.is_empty() => Check::ok("durability", "a commit waits for the disk"),
        Ok(settings) => Check::warning(
            "durability",
            format!("PostgreSQL runs with {}", settings.join(" and ")),
            "A power cut can lose acknowledged moves. Change that in postgresql.conf; Warren cannot override it.",
        ),
        Err(error) => Check::failed("durability", error, "Run this again."),
    }
}

async fn logs(db: &Db) -> Check {
    match timeout(TIMEOUT, warren_combat::damaged_matches(db)).await {
        Ok(Ok(damaged)) if damaged.is_empty() => Check::ok("match logs", "none has a hole"),
        Ok(Ok(damaged)) => Check::failed(
            "match logs",
            format!("these have holes: {}", Vec::from_iter(damaged.iter().map(|id| id.as_str())).join(" ")),
            "A player of each resigns, or an admin closes it. That ends it with no winner, and keeps what is whole.",
        ),
        Ok(Err(error)) => Check::failed("match logs", error, "Run this again."),
        Err(_) => Check::warning(
            "match logs",
            format!("not all were checked in {} s", TIMEOUT.as_secs()),
            "The table combat_log is locked, or very large. Combat logs an error for each hole that it meets.",
        ),
    }
}
