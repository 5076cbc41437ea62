//! Whether a service's tables need no migration, as at nearly every start.

use std::collections::BTreeSet;

use diesel::migration::MigrationSource;
use diesel::pg::Pg;
use diesel::prelude::*;
use diesel_migrations::EmbeddedMigrations;

use crate::{Db, Error};

diesel::table! {
    __diesel_schema_migrations (version) {
        version -> Text,
    }
}

impl Db {
    /// Unlike a migration, this has a deadline, so a connection that hangs cannot keep a replica from starting.
    pub(crate) async fn is_up_to_date(&self, service: &str, migrations: &EmbeddedMigrations) -> Result<bool, Error> {
        let known = MigrationSource::<Pg>::migrations(migrations).unwrap_or_default();
        let known: BTreeSet<String> = known.into_iter().map(|it| it.name().version().to_string()).collect();
        let versions = __diesel_schema_migrations::table.select(__diesel_schema_migrations::version);
        let applied: Vec<String> = match self.write(move |conn| versions.load(conn)).await {
            Err(error) if error.is_unavailable() => return Err(error),
            // A new database has no such table.
            applied => applied.unwrap_or_default(),
        };
        let prefix = service.replace(['-', '_'], "");
        Ok(!known.is_empty() && known == applied.into_iter().filter(|it| it.starts_with(&prefix)).collect())
    }
}
