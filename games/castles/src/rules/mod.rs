//! The rules: orders, and what a tick does in each zone.

pub mod battle;
mod economy;
mod marches;
mod orders;

use warren_engine::refusal::STALE_PROMPT;
use warren_engine::{Ending, Input, Refusal, Seat};

use crate::refusal::ALREADY_OUT;
use crate::{Action, Castles, Event, Fate, ZoneId};

type Step<'a> = warren_engine::Step<'a, Castles>;

pub fn decide(step: &mut Step, input: Input<Action>) -> Result<(), Refusal> {
    match input {
        Input::Start => step.emit(Event::Began),
        Input::Act(seat, action) => step.emit(orders::confirm(step, seat, action)?),
        Input::Alarm => tick(step),
        Input::Leave(seat) => leave(step, seat)?,
        Input::TimeUp(_) => return Err(STALE_PROMPT.into()),
    }
    Ok(())
}

fn tick(step: &mut Step) {
    step.emit(Event::Tick { tick: step.tick + 1 });
    for id in step.grid.zones() {
        economy::build(step, id);
        economy::produce(step, id);
        battle::fight(step, id);
    }
    marches::march(step);

    let fallen: Vec<Seat> = step.playing().filter(|&seat| step.camps_of(seat).next().is_none()).collect();
    if !fallen.is_empty() {
        step.emit(Event::Out { seats: fallen, fate: Fate::Fell });
    }
    if step.playing().count() < 2 {
        step.emit(Event::Ended { ending: Ending::Goal });
    } else if step.tick >= step.numbers.tick_limit {
        step.emit(Event::Ended { ending: Ending::Limit });
    }
}

fn leave(step: &mut Step, seat: Seat) -> Result<(), Refusal> {
    ALREADY_OUT.unless(step.playing().any(|playing| playing == seat))?;
    let held: Vec<ZoneId> = step.camps_of(seat).map(|(id, ..)| id).collect();
    for zone in held {
        step.emit(Event::Vanished { zone, seat });
        battle::end_if_alone(step, zone);
    }
    step.emit(Event::Out { seats: vec![seat], fate: Fate::Left });
    if step.playing().count() < 2 {
        step.emit(Event::Ended { ending: Ending::Resignation });
    }
    Ok(())
}
