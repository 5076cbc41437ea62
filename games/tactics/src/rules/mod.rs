//! Deciding what an input leads to.

pub(crate) mod combat;
mod draws;
mod goals;
pub(crate) mod movement;
mod turns;

use warren_engine::refusal::STALE_PROMPT;
use warren_engine::{Input, Refusal, Seat};

use crate::refusal::SPENT;
use crate::state::enemy;
use crate::{Action, Event, Outcome, Stage, Tactics, Troop, TroopId, Verdict};

type Step<'a> = warren_engine::Step<'a, Tactics>;

pub(crate) fn decide(step: &mut Step, input: Input<Action>) -> Result<(), Refusal> {
    match input {
        Input::Start => step.emit(Event::TurnStarted { seat: step.first, round: 1 }),
        Input::Act(seat, action) => act(step, seat, action)?,
        Input::TimeUp(seat) => {
            step.emit(Event::TimedOut { seat });
            turns::end(step);
        }
        Input::Alarm => return Err(STALE_PROMPT.into()),
        Input::Leave(seat) => finish(step, Some(enemy(seat)), Verdict::Resignation),
    }
    Ok(())
}

fn act(step: &mut Step, seat: Seat, action: Action) -> Result<(), Refusal> {
    match action {
        Action::Move { troop, to } => movement::march(step, unspent(step, seat, troop)?, to)?,
        Action::Attack { troop, target } => combat::attack(step, unspent(step, seat, troop)?, target)?,
        Action::Wait { troop } => step.emit(Event::Waited { troop: unspent(step, seat, troop)?.piece() }),
        Action::TakeBack => movement::take_back(step)?,
        Action::End => turns::end(step),
        Action::OfferDraw => draws::offer(step, seat)?,
        Action::AcceptDraw => draws::accept(step, seat)?,
        Action::DeclineDraw => draws::decline(step, seat)?,
    }
    Ok(())
}

fn unspent(game: &Tactics, seat: Seat, id: TroopId) -> Result<Troop, Refusal> {
    let troop = game.armies.require(seat, id)?;
    if game.stage(seat, id) == Some(Stage::Spent) { Err(SPENT.with("troop", id)) } else { Ok(troop) }
}

fn finish(step: &mut Step, winner: Option<Seat>, verdict: Verdict) {
    step.emit(Event::Ended(Outcome { winner, verdict }));
}
