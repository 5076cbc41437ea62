//! The service's tables.
//!
//! A user's row in `notices_users` is the lock on their inbox and their targets. Several are locked in the order of
//! their ids.

pub mod inbox;
pub mod keys;
pub mod queue;
pub mod targets;
pub mod users;

use warren_store::{Db, EmbeddedMigrations, embed_migrations};

pub const MIGRATIONS: EmbeddedMigrations = embed_migrations!();

diesel::table! {
    notices_users (user_id) {
        user_id -> Text,
        name -> Nullable<Text>,
        banned -> Bool,
        deleted_at -> Nullable<BigInt>,
        preferences -> Text,
        last_number -> BigInt,
        forgotten_through -> BigInt,
        tests_rested_at -> BigInt,
        last_test -> Nullable<Text>,
        password_changes -> BigInt,
    }
}

diesel::table! {
    notices_inbox (user_id, notice_key) {
        user_id -> Text,
        notice_key -> Text,
        number -> BigInt,
        at -> BigInt,
        received_at -> BigInt,
        news -> Nullable<Text>,
        state -> BigInt,
    }
}

diesel::table! {
    notices_targets (id) {
        id -> Text,
        user_id -> Text,
        address -> Text,
        label -> Text,
        added_at -> BigInt,
        sent_through -> BigInt,
        wants_test -> Bool,
        due_at -> Nullable<BigInt>,
        claim -> Nullable<BigInt>,
        failures -> BigInt,
        failing -> Bool,
        last_attempt -> Nullable<Text>,
    }
}

diesel::table! {
    notices_keys (name) {
        name -> Text,
        pkcs8 -> Text,
    }
}

pub async fn migrate(db: &Db) -> Result<(), warren_store::Error> {
    db.migrate("notices", MIGRATIONS).await
}
