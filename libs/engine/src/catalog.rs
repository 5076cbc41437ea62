//! A list of games.

use std::collections::BTreeSet;

use crate::refusal::NO_SUCH_GAME;
use crate::{Refusal, Rules};

/// The games that a program knows.
#[derive(Clone, Copy)]
pub struct Catalog(pub &'static [&'static dyn Rules]);

impl Catalog {
    pub fn iter(self) -> impl Iterator<Item = &'static dyn Rules> + Clone {
        self.0.iter().copied()
    }

    pub fn get(self, game: &str) -> Result<&'static dyn Rules, Refusal> {
        self.iter().find(|rules| rules.info().name == game).ok_or_else(|| {
            let names: Vec<&str> = self.iter().map(|rules| rules.info().name).collect();
            NO_SUCH_GAME.with("game", game).with("games", names.join(", "))
        })
    }

    /// Whether the names of the games and their formats can be used in ids and queues, and tell them apart.
    pub fn check_names(self) -> Result<(), String> {
        check_names("game", self.iter().map(|rules| rules.info().name).collect())?;
        check_names("format", self.formats().map(|format| format.kind).collect())
    }
}

fn check_names(what: &str, names: Vec<&str>) -> Result<(), String> {
    let mut seen = BTreeSet::new();
    for name in names {
        if !(1..=32).contains(&name.len()) || !name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9')) {
            return Err(format!("a {what}'s name is 1 to 32 small letters and digits, unlike {name:?}"));
        }
        if !seen.insert(name) {
            return Err(format!("the catalog has more than one {what} called {name}"));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_must_be_plain_and_distinct() {
        assert_eq!(check_names("game", vec!["nim", "go9"]), Ok(()));
        assert!(check_names("game", vec!["nim", "nim"]).unwrap_err().contains("more than one game called nim"));
        for name in ["", "tic-tac-toe", "Nim", "a.b", &"n".repeat(33)] {
            assert!(check_names("game", vec![name]).unwrap_err().contains("small letters and digits"), "{name}");
        }
    }
}
