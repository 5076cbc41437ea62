//! One player's turn, in either phase.

use warren_engine::refusal::NOT_YOUR_TURN;
use warren_engine::{Refusal, Seat};

use super::{Step, charge, discharge};
use crate::refusal::{ALREADY_ROLLED, MUST_REROLL, NOTHING_THROWN, ROLL_FIRST};
use crate::{Action, Combination, Event, Keep, Phase, Throw, TurnView, bots};

pub fn act(step: &mut Step, action: Action) -> Result<(), Refusal> {
    let turn = TurnView::of(step).ok_or(NOT_YOUR_TURN)?;
    match (action, turn.hand) {
        (Action::Roll, None) => throw(step, &turn, [false; 3]),
        (Action::Roll, Some(_)) => return Err(ALREADY_ROLLED.into()),
        (Action::Reroll { .. } | Action::Stand, None) => return Err(ROLL_FIRST.into()),
        (Action::Reroll { keep: [true, true, true] }, Some(_)) => return Err(NOTHING_THROWN.into()),
        (Action::Reroll { keep }, Some(_)) => throw(step, &turn, keep),
        (Action::Stand, Some(hand)) if turn.may_stand => {
            step.emit(Event::Stood { seat: turn.seat });
            pass(step, turn.seat, turn.throws.or(Some(hand.number)));
        }
        (Action::Stand, Some(hand)) => return Err(MUST_REROLL.with("throws", hand.number + turn.throws_left)),
    }
    Ok(())
}

/// Finishes a turn whose time is up, as the casual bot would.
pub fn play_for(step: &mut Step, seat: Seat) -> Result<(), Refusal> {
    let late = step.turns;
    step.emit(Event::TimedOut { seat });
    while let Some(turn) = TurnView::of(step).filter(|_| step.turns == late) {
        act(step, bots::casual(&turn))?;
    }
    Ok(())
}

/// Makes each first throw, which nobody has a say in. It stops at the latest with the next starter of a discharge round.
pub fn roll_until_a_choice(step: &mut Step) {
    while let Some(turn) = TurnView::of(step).filter(|turn| turn.hand.is_none()) {
        throw(step, &turn, [false; 3]);
    }
}

fn throw(step: &mut Step, turn: &TurnView, kept: Keep) {
    let (lying, number) = turn.hand.map_or(([0; 3], 1), |hand| (hand.dice, hand.number + 1));
    let dice = std::array::from_fn(|die| if kept[die] { lying[die] } else { step.dice.roll(6) as u8 });
    step.emit(Event::Rolled(Throw { seat: turn.seat, number, dice, kept, combination: Combination::of(dice) }));
    if turn.throws_left == 1 {
        pass(step, turn.seat, turn.throws.or(Some(number)));
    }
}

/// Hands the dice on round the table, or settles the round once everyone has had them.
pub fn pass(step: &mut Step, from: Seat, throws: Option<u8>) {
    let waiting = step.present().filter(|&seat| step.round.hand(seat).is_none());
    match (waiting.min_by_key(|&seat| (seat < from, seat)), step.round.phase) {
        (Some(seat), _) => step.emit(Event::TurnBegan { seat, throws }),
        (None, Phase::Charge) => charge::settle(step),
        (None, Phase::Discharge) => discharge::settle(step),
    }
}
