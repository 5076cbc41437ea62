//! The three bots.

use warren_engine::{Dice, Level, Seat};

use crate::combination::KEEPS;
use crate::options::MAX_THROWS;
use crate::{Action, Faces, Keep, Throw, TurnView, View, evaluation, odds};

pub fn choose(level: Level, view: &View, seat: Seat, dice: &mut Dice) -> Option<Action> {
    let turn = view.turn.filter(|turn| turn.seat == seat)?;
    Some(match level {
        Level::Random => random(&turn, dice),
        Level::Casual => casual(&turn),
        Level::Strong => turn.hand.map_or(Action::Roll, |hand| strong(view, &turn, hand)),
    })
}

/// Any legal action, each as likely as the next.
pub fn random(turn: &TurnView, dice: &mut Dice) -> Action {
    if turn.hand.is_none() {
        return Action::Roll;
    }
    let choice = dice.index(KEEPS.len() + usize::from(turn.may_stand));
    KEEPS.get(choice).map_or(Action::Stand, |&keep| Action::Reroll { keep })
}

/// A café player: stands on anything worth more than a token, and otherwise goes for 421.
pub fn casual(turn: &TurnView) -> Action {
    match turn.hand {
        None => Action::Roll,
        Some(hand) if turn.may_stand && hand.combination.tokens > 1 => Action::Stand,
        Some(hand) => Action::Reroll { keep: towards_421(hand.dice) },
    }
}

/// Keeps two aces, or else up to two of an ace, a four and a two.
fn towards_421(dice: Faces) -> Keep {
    let mut keep = [false; 3];
    for wanted in [1, 1, 4, 2] {
        let found = (0..3).find(|&die| dice[die] == wanted && !keep[die]);
        if let Some(die) = found.filter(|_| keep.iter().filter(|&&kept| kept).count() < 2) {
            keep[die] = true;
        }
    }
    keep
}

/// Weighs every keep by every way in which the throws that are left can fall.
fn strong(view: &View, turn: &TurnView, hand: Throw) -> Action {
    // A starter who stands also sets how often the others throw.
    let worth_after = |throw: u8| evaluation::endings(view, turn.seat, turn.throws.unwrap_or(throw));
    let last = hand.number.saturating_add(turn.throws_left).min(MAX_THROWS);
    let mut ahead = worth_after(last);
    for throw in (hand.number.saturating_add(1)..last).rev() {
        ahead = odds::before_throw(&ahead, turn.may_stand.then(|| worth_after(throw)).as_ref());
    }
    match odds::best_keep(hand.dice, &ahead) {
        (_, hope) if turn.may_stand && worth_after(hand.number)[hand.combination.index()] >= hope => Action::Stand,
        (keep, _) => Action::Reroll { keep },
    }
}
