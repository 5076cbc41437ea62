//! The three bots.

use warren_engine::{Dice, Level, Seat};

use crate::combination::KEEPS;
use crate::evaluation::Prospects;
use crate::{Action, Faces, Keep, TurnView, View};

pub fn choose(level: Level, view: &View, seat: Seat, dice: &mut Dice) -> Option<Action> {
    let turn = view.turn.filter(|turn| turn.seat == seat)?;
    Some(match level {
        Level::Random => random(&turn, dice),
        Level::Casual => casual(&turn),
        Level::Strong => turn.hand.map_or(Action::Roll, |hand| Prospects::of(view, &turn, hand).best()),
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
