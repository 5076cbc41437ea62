//! The only source of chance in any game.

use std::collections::VecDeque;
use std::fmt;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Seat;

/// The 256 bits that all of a match's dice derive from. Secret until the match ends.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// A seed for experiments that must be repeatable.
    pub fn from_number(number: u64) -> Seed {
        Seed([0; 32]).derive("number", number)
    }

    /// SHA-256 of the seed's 64 hexadecimal digits. Publishing it binds the server to the seed, and tells nothing of it.
    pub fn hash(self) -> String {
        hex::encode(Sha256::digest(String::from(self)))
    }

    /// The seed with a player's number mixed in.
    pub fn stir(self, seat: Seat, number: &str) -> Seed {
        self.derive(&format!("stir {number}"), seat.0.into())
    }

    /// An unrelated seed, which tells nothing of this one.
    pub fn derive(self, purpose: &str, number: u64) -> Seed {
        Seed(
            Sha256::new()
                .chain_update(self.0)
                .chain_update(purpose)
                .chain_update(number.to_le_bytes())
                .finalize()
                .into(),
        )
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(secret)")
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> String {
        hex::encode(seed.0)
    }
}

impl TryFrom<String> for Seed {
    type Error = hex::FromHexError;

    fn try_from(text: String) -> Result<Seed, Self::Error> {
        hex::FromHex::from_hex(text).map(Seed)
    }
}

/// Fair dice of any size. Every method is built on [`Dice::roll`], so a script can steer them all.
pub struct Dice(Source);

enum Source {
    /// Most inputs roll nothing, so the generator is made on first use.
    Seeded {
        seed: Seed,
        stream: u64,
        generator: Option<Box<ChaCha8Rng>>,
        thrown: u64,
    },
    Scripted {
        faces: VecDeque<u32>,
        script_error: Option<String>,
    },
}

impl Dice {
    /// The dice of one input: ChaCha8 keyed by the seed, on the stream of the input's number.
    pub fn new(seed: Seed, input: u64) -> Dice {
        Dice(Source::Seeded { seed, stream: input, generator: None, thrown: 0 })
    }

    /// Dice that show these faces in order, for tests.
    pub fn scripted(faces: impl IntoIterator<Item = u32>) -> Dice {
        Dice(Source::Scripted { faces: faces.into_iter().collect(), script_error: None })
    }

    /// A face from 1 to `sides`. A die of one side or none is not thrown, and shows 1.
    pub fn roll(&mut self, sides: u32) -> u32 {
        if sides <= 1 {
            return 1;
        }
        match &mut self.0 {
            Source::Seeded { seed, stream, generator, thrown } => {
                *thrown += 1;
                let generator = generator.get_or_insert_with(|| {
                    let mut generator = Box::new(ChaCha8Rng::from_seed(seed.0));
                    generator.set_stream(*stream);
                    generator
                });
                // Spelled out, not left to a library, because old logs must verify for ever.
                let fair = u32::MAX - u32::MAX % sides;
                loop {
                    let word = generator.next_u32();
                    if word < fair {
                        return word % sides + 1;
                    }
                }
            }
            Source::Scripted { faces, script_error } => match faces.pop_front() {
                Some(face) if (1..=sides).contains(&face) => face,
                face => {
                    script_error
                        .get_or_insert(format!("a die of {sides} sides was rolled, and the script had {face:?}"));
                    1
                }
            },
        }
    }

    /// An index into `len` things: the face of a die of that size, less one.
    pub fn index(&mut self, len: usize) -> usize {
        self.roll(u32::try_from(len).unwrap_or(u32::MAX)) as usize - 1
    }

    /// True when a die of 100 shows at most `percent`. Certainties roll nothing.
    pub fn chance(&mut self, percent: u32) -> bool {
        percent >= 100 || (percent > 0 && self.roll(100) <= percent)
    }

    pub fn pick<'a, T>(&mut self, things: &'a [T]) -> Option<&'a T> {
        things.get(self.index(things.len()))
    }

    /// Fisher–Yates from the front, so that a script of ones keeps the order.
    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        for first in 0..things.len() {
            things.swap(first, first + self.index(things.len() - first));
        }
    }

    /// How many dice the seed has given.
    pub(crate) fn thrown(&self) -> u64 {
        match self.0 {
            Source::Seeded { thrown, .. } => thrown,
            Source::Scripted { .. } => 0,
        }
    }

    /// How the rolls departed from the script, counting faces left over.
    pub(crate) fn script_error(&self) -> Option<String> {
        match &self.0 {
            Source::Scripted { script_error: Some(script_error), .. } => Some(script_error.clone()),
            Source::Scripted { faces, .. } if !faces.is_empty() => Some(format!("{faces:?} were never rolled")),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rolls(seed: Seed, input: u64) -> Vec<u32> {
        let mut dice = Dice::new(seed, input);
        (0..12).map(|_| dice.roll(6)).collect()
    }

    #[test]
    fn the_generator_is_pinned() {
        // The first words of ChaCha8's published test vector for the all-zero key are 2fef003e d6405f89 e8b85b7f.
        let expected = [0x2fef_003e_u32, 0xd640_5f89, 0xe8b8_5b7f].map(|word| word % 6 + 1);
        assert_eq!(rolls(Seed([0; 32]), 0)[..3], expected);
    }

    #[test]
    fn the_hash_and_the_stirring_are_pinned() {
        // Both as sha256sum gives them.
        assert_eq!(Seed([0; 32]).hash(), "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55");
        let stirred = String::from(Seed([0; 32]).stir(Seat(1), "42"));
        assert_eq!(stirred, "e67415a5fbbe4c4f9e1665dd6d8ca0efc4913eecafb0b597f932d811f322b109");
    }

    #[test]
    fn each_input_has_its_own_dice() {
        let seed = Seed::from_number(1);
        assert_eq!(rolls(seed, 7), rolls(seed, 7));
        assert_ne!(rolls(seed, 7), rolls(seed, 8));
    }

    #[test]
    fn a_script_must_be_used_up_exactly() {
        let mut dice = Dice::scripted([3, 4]);
        assert_eq!(dice.roll(6), 3);
        assert!(dice.script_error().is_some());
        assert_eq!(dice.roll(6), 4);
        assert_eq!(dice.script_error(), None);
        dice.roll(6);
        assert!(dice.script_error().is_some());
    }
}
