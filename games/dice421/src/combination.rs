//! What three dice are worth.

use std::fmt;
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Three dice as they lie, each from 1 to 6.
pub type Faces = [u8; 3];
/// For each of three dice, whether it stays on the table.
pub type Keep = [bool; 3];

/// How many different combinations there are.
pub const COUNT: usize = 56;

/// The seven ways to throw at least one die.
pub const KEEPS: [Keep; 7] = [
    [false, false, false],
    [true, false, false],
    [false, true, false],
    [false, false, true],
    [true, true, false],
    [true, false, true],
    [false, true, true],
];

/// The family that a combination belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// 421, the best of all.
    FourTwoOne,
    /// 111.
    ThreeAces,
    /// Two aces and another die.
    TwoAces,
    /// Three of a kind, other than aces.
    Triple,
    /// Three faces in a row.
    Run,
    /// Anything else.
    Plain,
    /// 221, the worst of all.
    Nenette,
}

/// Three dice, whatever their order, and their worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Combination {
    /// The faces, highest first.
    pub faces: Faces,
    /// Its family.
    pub kind: Kind,
    /// From 1, the best, to 56.
    pub rank: u8,
    /// How many tokens move when it is the best of a round.
    pub tokens: u8,
}

static RANKED: LazyLock<Vec<Combination>> = LazyLock::new(|| {
    let falling = (1..=6).rev().flat_map(|a| (1..=a).rev().flat_map(move |b| (1..=b).rev().map(move |c| [a, b, c])));
    let mut all: Vec<Combination> = falling.map(Combination::unranked).collect();
    // The sort is stable, so equals stay highest die first.
    all.sort_by_key(|combination| (u8::MAX - combination.tokens, combination.kind as u8));
    (1..).zip(all).map(|(rank, combination)| Combination { rank, ..combination }).collect()
});

static BY_FACES: LazyLock<Vec<Combination>> = LazyLock::new(|| {
    let find = |mut faces: Faces| {
        faces.sort_unstable_by(|a, b| b.cmp(a));
        RANKED.iter().copied().find(|combination| combination.faces == faces)
    };
    outcomes([0; 3], [false; 3]).filter_map(find).collect()
});

impl Combination {
    /// Every combination, best first.
    pub fn all() -> &'static [Combination] {
        &RANKED
    }

    /// What these dice make, in any order.
    pub fn of(faces: Faces) -> Combination {
        BY_FACES[faces.iter().fold(0, |index, &face| index * 6 + usize::from(face.clamp(1, 6) - 1))]
    }

    /// Its place in [`Combination::all`].
    pub(crate) fn index(self) -> usize {
        usize::from(self.rank).clamp(1, COUNT) - 1
    }

    fn unranked(faces: Faces) -> Combination {
        let (kind, tokens) = match faces {
            [4, 2, 1] => (Kind::FourTwoOne, 10),
            [1, 1, 1] => (Kind::ThreeAces, 7),
            [2, 2, 1] => (Kind::Nenette, 1),
            [high, 1, 1] => (Kind::TwoAces, high),
            [high, _, low] if high == low => (Kind::Triple, high),
            [high, middle, low] if high == middle + 1 && middle == low + 1 => (Kind::Run, 2),
            _ => (Kind::Plain, 1),
        };
        Combination { faces, kind, rank: 0, tokens }
    }
}

impl fmt::Display for Combination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.faces.iter().try_for_each(|face| write!(f, "{face}"))
    }
}

/// Every way in which a throw can fall, each as likely as the next.
pub fn outcomes(faces: Faces, keep: Keep) -> impl Iterator<Item = Faces> {
    let die = move |index: usize| if keep[index] { faces[index]..=faces[index] } else { 1..=6 };
    die(0).flat_map(move |a| die(1).flat_map(move |b| die(2).map(move |c| [a, b, c])))
}
