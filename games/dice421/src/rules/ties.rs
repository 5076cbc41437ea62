//! Finding the best and the worst, with single dice between equals.

use warren_engine::Seat;

use super::Step;
use crate::{Event, Purpose, Throw, TieBreak, Toss};

/// The last throw of everyone still playing, in seat order.
pub fn hands(step: &Step) -> Vec<Throw> {
    step.present().filter_map(|seat| step.round.hand(seat)).collect()
}

pub fn best(step: &mut Step, hands: &[Throw]) -> Seat {
    let rank = hands.iter().map(|hand| hand.combination.rank).min();
    toss(step, Purpose::Best, holding(hands, rank))
}

pub fn worst(step: &mut Step, hands: &[Throw]) -> Seat {
    let rank = hands.iter().map(|hand| hand.combination.rank).max();
    toss(step, Purpose::Worst, holding(hands, rank))
}

fn holding(hands: &[Throw], rank: Option<u8>) -> Vec<Seat> {
    hands.iter().filter(|hand| Some(hand.combination.rank) == rank).map(|hand| hand.seat).collect()
}

/// Has the seats roll one die each until one stands alone.
pub fn toss(step: &mut Step, purpose: Purpose, mut seats: Vec<Seat>) -> Seat {
    while seats.len() > 1 {
        let tosses: Vec<Toss> = seats.iter().map(|&seat| Toss { seat, die: step.dice.roll(6) as u8 }).collect();
        let dice = tosses.iter().map(|toss| toss.die);
        let deciding = if purpose == Purpose::Worst { dice.min() } else { dice.max() };
        seats = tosses.iter().filter(|toss| Some(toss.die) == deciding).map(|toss| toss.seat).collect();
        step.emit(Event::TieBroken(TieBreak { purpose, tosses }));
    }
    seats.first().copied().unwrap_or_default()
}
