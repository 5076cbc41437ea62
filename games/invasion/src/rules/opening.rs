//! The order of play, the colours and the deal.

use warren_engine::{Refusal, Seat};

use super::{Step, placing};
use crate::reasons::COLOUR_TAKEN;
use crate::{Colour, Event};

/// The size of board that the starting armies are given for.
const USUAL_TERRITORIES: u32 = 42;

pub(super) fn draw_order(step: &mut Step<'_>) {
    let mut order = step.order.clone();
    step.dice.shuffle(&mut order);
    step.emit(Event::OrderDrawn { order });
    go_on(step);
}

pub(super) fn choose_colour(step: &mut Step<'_>, seat: Seat, colour: Colour) -> Result<(), Refusal> {
    COLOUR_TAKEN.unless(step.free_colours().any(|free| free == colour))?;
    take_colour(step, seat, colour);
    Ok(())
}

/// Gives the first free colour to a player who does not choose.
pub(super) fn give_colour(step: &mut Step<'_>, seat: Seat) {
    let colour = step.free_colours().next().unwrap_or(Colour::Red);
    take_colour(step, seat, colour);
}

fn take_colour(step: &mut Step<'_>, seat: Seat, colour: Colour) {
    step.emit(Event::ColourChosen { seat, colour });
    go_on(step);
}

/// Gives colours to those who are not asked, and deals once everyone has one. By the day a colour is not worth a turn.
fn go_on(step: &mut Step<'_>) {
    match step.colourless() {
        Some(next) if step.by_the_day || !step.is_playing(next) || step.free_colours().count() == 1 => {
            give_colour(step, next)
        }
        Some(_) => {}
        None => deal(step),
    }
}

fn deal(step: &mut Step<'_>) {
    let territories = step.board.territories.len();
    // Dealing backwards through the order of play leaves the remainder with those who play last.
    let mut owners: Vec<Seat> = step.order.iter().rev().copied().cycle().take(territories).collect();
    step.dice.shuffle(&mut owners);
    let usual = 55 - 5 * step.players.len() as u32;
    step.emit(Event::Dealt { owners, armies: (usual * territories as u32).div_ceil(USUAL_TERRITORIES) });
    for seat in step.order.clone() {
        if !step.is_playing(seat) {
            placing::spread(step, seat);
        }
    }
}
