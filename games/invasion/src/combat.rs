//! One roll of the dice. The rules and the odds both use this.

/// The most red dice.
pub(crate) const MAX_ATTACK: u32 = 3;
/// The most blue dice.
pub(crate) const MAX_DEFENCE: u32 = 2;
pub(crate) const SIDES: u32 = 6;

/// The armies that each side loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Losses {
    pub attacker: u32,
    pub defender: u32,
}

/// Faces in the order in which they are compared.
pub(crate) fn highest_first(faces: impl Iterator<Item = u32>) -> Vec<u8> {
    let mut faces: Vec<u8> = faces.map(|face| face as u8).collect();
    faces.sort_unstable_by(|a, b| b.cmp(a));
    faces
}

/// Compares dice in pairs, each side's [`highest_first`]. A tie goes to the defender.
pub(crate) fn losses(red: &[u8], blue: &[u8]) -> Losses {
    let pairs = red.len().min(blue.len()) as u32;
    let defender = red.iter().zip(blue).filter(|(red, blue)| red > blue).count() as u32;
    Losses { attacker: pairs - defender, defender }
}
