//! Cards, the sets that they make, and what a set pays.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::Dice;

/// A player with this many cards must trade. Any five hold a set, so being made to trade gives nothing away.
pub(crate) const FULL_HAND: usize = 5;
/// What the first sets of a match pay. Each later one pays [`LATER_RISE`] more than the one before.
const FIRST_SETS: [u32; 6] = [4, 6, 8, 10, 12, 15];
const LATER_RISE: u32 = 5;

/// What a card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Card {
    Infantry,
    Cavalry,
    Artillery,
    /// Stands for any other.
    Wild,
}

/// Three cards that are offered for armies.
pub type Set = [Card; 3];

impl Card {
    pub const ALL: [Card; 4] = [Card::Infantry, Card::Cavalry, Card::Artillery, Card::Wild];

    /// There is no deck: each card is rolled when it is earned.
    pub(crate) fn draw(dice: &mut Dice) -> Card {
        match dice.roll(22) {
            1..=7 => Card::Infantry,
            8..=14 => Card::Cavalry,
            15..=21 => Card::Artillery,
            _ => Card::Wild,
        }
    }
}

/// Three alike, or one of each. A wild card completes any two.
pub(crate) fn is_set(cards: Set) -> bool {
    let [a, b, c] = cards;
    cards.contains(&Card::Wild) || (a == b && b == c) || (a != b && b != c && a != c)
}

pub(crate) fn holds(hand: &[Card], cards: Set) -> bool {
    let count = |among: &[Card], card: &Card| among.iter().filter(|it| *it == card).count();
    cards.iter().all(|card| count(&cards, card) <= count(hand, card))
}

/// Each different set in a hand, those that use the fewest wild cards first.
pub(crate) fn sets(hand: &[Card]) -> Vec<Set> {
    let from = |first: Card| Card::ALL.into_iter().filter(move |&card| card >= first);
    let triples = Card::ALL.into_iter().flat_map(|a| from(a).flat_map(move |b| from(b).map(move |c| [a, b, c])));
    let mut sets: Vec<Set> = triples.filter(|&cards| is_set(cards) && holds(hand, cards)).collect();
    sets.sort_by_key(|cards| cards.iter().filter(|&&card| card == Card::Wild).count());
    sets
}

/// The armies for a set, when `traded` have been traded before it by anyone.
pub(crate) fn payment(traded: u32) -> u32 {
    let last = FIRST_SETS.len() as u32 - 1;
    FIRST_SETS[traded.min(last) as usize].saturating_add(traded.saturating_sub(last).saturating_mul(LATER_RISE))
}
