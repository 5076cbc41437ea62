//! Migrations of all services share diesel's one table of versions, told apart by the service's name in each version.

use diesel::backend::Backend;
use diesel::connection::SimpleConnection;
use diesel::migration::{Migration, MigrationSource};
use diesel::pg::Pg;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness};

use crate::{Conn, Error, both};

/// One lock for all services, since any of them may be the first to create the table of versions.
/// The number is "warren" in ASCII.
const LOCK: &str = "SELECT pg_advisory_xact_lock(131260415632750)";

/// Must be called in a transaction, which on SQLite is lock enough.
pub(crate) fn run(conn: &mut Conn, service: &str, migrations: &EmbeddedMigrations) -> Result<(), Error> {
    run_only(conn, service, migrations, |_| true)
}

/// Like [`run`], but leaves out the versions that are not `wanted`.
pub(crate) fn run_only(
    conn: &mut Conn,
    service: &str,
    migrations: &EmbeddedMigrations,
    wanted: impl Fn(&str) -> bool,
) -> Result<(), Error> {
    lock(conn)?;
    both!(conn, |c| upgrade(c, service, migrations, &wanted))
}

pub(crate) fn lock(conn: &mut Conn) -> Result<(), Error> {
    if let Conn::Postgres(c) = conn {
        c.batch_execute(LOCK)?;
    }
    Ok(())
}

pub(crate) fn has(migrations: &EmbeddedMigrations, version: &str) -> bool {
    let known = MigrationSource::<Pg>::migrations(migrations).unwrap_or_default();
    known.iter().any(|migration| migration.name().version().to_string() == version)
}

fn upgrade<B: Backend>(
    conn: &mut impl MigrationHarness<B>,
    service: &str,
    migrations: &EmbeddedMigrations,
    wanted: &dyn Fn(&str) -> bool,
) -> Result<(), Error> {
    let prefix = service.replace(['-', '_'], "");
    let is_ours = |version: &str| version.strip_prefix(&prefix).is_some_and(|number| number.parse::<u32>().is_ok());
    let version = |migration: &dyn Migration<B>| migration.name().version().to_string();

    let mut known = MigrationSource::<B>::migrations(migrations).map_err(failure)?;
    known.sort_by_key(|migration| version(migration));
    if let Some(stray) = known.iter().find(|migration| !is_ours(&version(*migration))) {
        return Err(Error::Failed(format!("migration {} must be named like {prefix}0001_what", stray.name())));
    }
    let applied: Vec<String> = conn.applied_migrations().map_err(failure)?.iter().map(ToString::to_string).collect();
    if let Some(newer) = applied.iter().find(|v| is_ours(v) && !known.iter().any(|ours| version(ours) == **v)) {
        return Err(Error::Newer { service: service.to_owned(), version: newer.clone() });
    }
    known.retain(|migration| wanted(&version(migration)));
    for pending in known.iter().filter(|migration| !applied.contains(&version(*migration))) {
        conn.run_migration(pending).map_err(failure)?;
    }
    Ok(())
}

fn failure(error: Box<dyn std::error::Error + Send + Sync>) -> Error {
    match error.downcast::<diesel::result::Error>() {
        Ok(query) => Error::from(*query),
        Err(other) => Error::Failed(other.to_string()),
    }
}
