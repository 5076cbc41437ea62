//! How far each sender has got in one match, which is what tells a repeat from a new command.

use std::collections::VecDeque;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Each tab or program of each player is one.
const MAX_SENDERS: usize = 64;
/// 64 bits, in base64.
const DIGEST_BYTES: usize = 11;

/// The latest senders, each with the id of its latest command.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "VecDeque<(String, u64)>")]
pub struct Senders(VecDeque<(String, u64)>);

/// A sender as it is stored: a long one by its digest, and so a digest as it is.
pub fn shortened(sender: &str) -> String {
    match sender.len() {
        0..=DIGEST_BYTES => sender.to_owned(),
        _ => BASE64_STANDARD_NO_PAD.encode(&Sha256::digest(sender)[..8]),
    }
}

/// Both ways in which a log may name a sender.
pub fn forms(sender: &str) -> [String; 2] {
    [shortened(sender), sender.to_owned()]
}

impl Senders {
    pub fn note(&mut self, sender: &str, id: u64) {
        let sender = shortened(sender);
        self.0.retain(|(known, _)| *known != sender);
        self.0.push_front((sender, id));
        self.0.truncate(MAX_SENDERS);
    }

    /// Whether a sender has got this far already, or nothing if only the log can tell.
    pub fn has_passed(&self, sender: &str, id: u64) -> Option<bool> {
        let sender = shortened(sender);
        match self.0.iter().find(|(known, _)| *known == sender) {
            Some((_, last)) => Some(id <= *last),
            None => (self.0.len() < MAX_SENDERS).then_some(false),
        }
    }
}

impl From<VecDeque<(String, u64)>> for Senders {
    fn from(senders: VecDeque<(String, u64)>) -> Senders {
        Senders(senders.into_iter().map(|(sender, id)| (shortened(&sender), id)).collect())
    }
}
