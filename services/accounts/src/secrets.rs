//! Passwords and tokens. Only their hashes are stored.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;
use warren_protocol::Refusal;
use warren_protocol::reasons::PASSWORD_LENGTH;
use warren_runtime::{Failure, Outcome, blocking};

const MIN_PASSWORD: usize = 8;
const MAX_PASSWORD: usize = 200;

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

    /// With Argon2id, off the async threads.
    pub async fn hash(self) -> Outcome<String> {
        let hash = move || Argon2::default().hash_password(self.0.as_bytes()).map(|hash| hash.to_string());
        blocking(move || hash().map_err(Failure::bug)).await
    }

    pub async fn matches(self, hash: &str) -> Outcome<bool> {
        let hash = PasswordHash::new(hash).map_err(Failure::bug)?;
        blocking(move || Ok::<_, Failure>(Argon2::default().verify_password(self.0.as_bytes(), &hash).is_ok())).await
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
