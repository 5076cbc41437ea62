//! Passwords and tokens. Only their hashes are stored.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;
use warren_protocol::Refusal;
use warren_protocol::reasons::PASSWORD_LENGTH;
use warren_runtime::{Failure, Outcome, blocking};

const MIN_PASSWORD: usize = 8;
const MAX_PASSWORD: usize = 200;
/// Each hash takes a core and 19 MiB.
const HASHES_AT_ONCE: usize = 2;

/// A password in one Unicode form, so that it is the same from any keyboard.
#[derive(Clone)]
pub struct Password(String);

impl Password {
    /// A password to be set.
    pub fn chosen(typed: &str) -> Result<Password, Refusal> {
        if !(MIN_PASSWORD..=MAX_PASSWORD).contains(&typed.chars().count()) {
            return Err(PASSWORD_LENGTH.with("min", MIN_PASSWORD).with("max", MAX_PASSWORD));
        }
        Ok(Password::offered(typed))
    }

    /// A password to be checked. One that is too long to be right is cut short, but not so short as to be right.
    pub fn offered(typed: &str) -> Password {
        Password(typed.chars().take(8 * MAX_PASSWORD).nfkc().collect())
    }
}

/// Argon2id, off the async threads and a few at a time.
pub struct Hasher(Arc<Semaphore>);

impl Default for Hasher {
    fn default() -> Hasher {
        Hasher(Arc::new(Semaphore::new(HASHES_AT_ONCE)))
    }
}

impl Hasher {
    pub async fn hash(&self, password: Password) -> Outcome<String> {
        self.run(move || Ok(Argon2::default().hash_password(password.0.as_bytes()).map_err(Failure::bug)?.to_string()))
            .await
    }

    pub async fn verify(&self, password: Password, hash: &str) -> Outcome<bool> {
        let hash = PasswordHash::new(hash).map_err(Failure::bug)?;
        self.run(move || Ok(Argon2::default().verify_password(password.0.as_bytes(), &hash).is_ok())).await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> Outcome<T> + Send + 'static) -> Outcome<T> {
        let turn = self.0.clone().acquire_owned().await.map_err(Failure::bug)?;
        blocking(move || {
            let _turn = turn;
            work()
        })
        .await
    }
}

/// 256 random bits.
pub fn new_token() -> String {
    hex::encode(rand::random::<[u8; 32]>())
}

/// A fast hash, for what is too random to be guessed from it.
pub fn digest(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}
