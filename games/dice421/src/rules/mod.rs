//! The rules: a turn, and how each phase settles a round.

mod charge;
mod discharge;
mod ties;
mod turn;

use warren_engine::refusal::STALE_PROMPT;
use warren_engine::{Ending, Input, Refusal, Seat};

use crate::options::POT;
use crate::refusal::ALREADY_LEFT;
use crate::{Action, Dice421, Event};

type Step<'a> = warren_engine::Step<'a, Dice421>;

pub fn decide(step: &mut Step, input: Input<Action>) -> Result<(), Refusal> {
    match input {
        Input::Start => begin_game(step),
        Input::Act(_, action) => turn::act(step, action)?,
        Input::TimeUp(seat) => turn::play_for(step, seat)?,
        Input::Leave(seat) => leave(step, seat)?,
        Input::Alarm => return Err(STALE_PROMPT.into()),
    }
    if step.by_the_day {
        turn::roll_until_a_choice(step);
    }
    Ok(())
}

fn begin_game(step: &mut Step) {
    step.emit(Event::GameBegan { game: step.game + 1, pot: POT });
    charge::begin_round(step, 1);
}

fn leave(step: &mut Step, seat: Seat) -> Result<(), Refusal> {
    ALREADY_LEFT.unless(step.present().any(|present| present == seat))?;
    step.emit(Event::Left { seat });
    if step.present().count() < 2 {
        step.emit(Event::Ended { ending: Ending::Resignation });
    } else if let Some(turn) = step.turn.filter(|turn| turn.seat == seat) {
        turn::pass(step, seat, turn.throws);
    }
    Ok(())
}
