//! Deciding inputs, with a file for each part of the game.

mod attack;
mod conquest;
mod opening;
mod placing;
mod status;
mod trading;
mod turn;

use warren_engine::refusal::NO_CHANGE;
use warren_engine::{Ending, Input, Refusal, Seat};

use crate::reasons::{
    ALREADY_OUT, ATTACK_OR_MOVE, CHOOSE_COLOUR, DEFEND_FIRST, MOVE_IN_FIRST, NO_ASKING, NO_SUCH_TERRITORY, NOT_YOURS,
    PLACE_FIRST, TRADE_FIRST,
};
use crate::{Action, Defence, Event, Invasion, Phase, TerritoryId};

type Step<'a> = warren_engine::Step<'a, Invasion>;

pub(crate) fn decide(step: &mut Step<'_>, input: Input<Action>) -> Result<(), Refusal> {
    match input {
        Input::Start => opening::draw_order(step),
        Input::Act(seat, action) => return act(step, seat, action),
        Input::TimeUp(seat) => time_up(step, seat),
        Input::Alarm => step.emit(Event::Ended { ending: Ending::Limit }),
        Input::Leave(seat) => return resign(step, seat),
    }
    Ok(())
}

fn act(step: &mut Step<'_>, seat: Seat, action: Action) -> Result<(), Refusal> {
    match (step.phase, action) {
        (_, Action::SetDefence { defence }) => {
            ALREADY_OUT.unless(step.is_playing(seat))?;
            NO_ASKING.unless(step.allows(defence))?;
            NO_CHANGE.unless(step.defence(seat) != defence)?;
            step.emit(Event::DefenceSet { seat, defence });
        }
        (Phase::Colours, Action::ChooseColour { colour }) => opening::choose_colour(step, seat, colour)?,
        (Phase::Reinforce, Action::Trade { cards }) => trading::trade(step, seat, cards)?,
        (Phase::Reinforce, _) if step.must_trade(seat) => return Err(TRADE_FIRST.into()),
        (Phase::Placement | Phase::Reinforce, Action::Place { territory, armies }) => {
            placing::place(step, seat, territory, armies)?;
        }
        (Phase::Placement | Phase::Reinforce, Action::Spread) => placing::spread(step, seat),
        (Phase::Attack, Action::Attack { from, to, armies }) => attack::once(step, seat, from, to, armies)?,
        (Phase::Attack, Action::Assault { from, to, keep }) => attack::assault(step, seat, from, to, keep)?,
        (Phase::Attack, Action::Fortify { from, to, armies }) => turn::fortify(step, seat, from, to, armies)?,
        (Phase::Attack, Action::EndTurn) => turn::pass(step, false),
        (Phase::Defend, Action::Defend { dice }) => attack::defend(step, dice)?,
        (Phase::MoveIn, Action::MoveIn { armies }) => conquest::move_in(step, armies)?,
        (Phase::Colours, _) => return Err(CHOOSE_COLOUR.into()),
        (Phase::Placement | Phase::Reinforce, _) => return Err(PLACE_FIRST.into()),
        (Phase::Defend, _) => return Err(DEFEND_FIRST.into()),
        (Phase::MoveIn, _) => return Err(MOVE_IN_FIRST.into()),
        (Phase::Attack | Phase::Over, _) => return Err(ATTACK_OR_MOVE.into()),
    }
    Ok(())
}

fn time_up(step: &mut Step<'_>, seat: Seat) {
    match step.phase {
        Phase::Colours => opening::give_colour(step, seat),
        Phase::Placement => placing::spread(step, seat),
        Phase::Reinforce => placing::run_out_of_time(step, seat),
        Phase::Attack | Phase::Over => turn::pass(step, true),
        Phase::Defend => attack::defend_with_most(step),
        Phase::MoveIn => conquest::move_none_in(step),
    }
}

fn resign(step: &mut Step<'_>, seat: Seat) -> Result<(), Refusal> {
    ALREADY_OUT.unless(step.is_playing(seat))?;
    step.emit(Event::Resigned { seat });
    if turn::end_if_won(step, Ending::Resignation) {
        return Ok(());
    }
    match step.phase {
        Phase::Colours if step.turn == seat => opening::give_colour(step, seat),
        Phase::Placement if step.reserve(seat) > 0 => placing::spread(step, seat),
        Phase::Reinforce | Phase::Attack | Phase::Defend | Phase::MoveIn if step.turn == seat => {
            turn::pass(step, false)
        }
        Phase::Defend if step.battle.is_some_and(|battle| battle.defender == seat) => attack::defend_with_most(step),
        _ => {}
    }
    Ok(())
}

impl Invasion {
    /// Whether a standing order may be given. By the day, asking a defender would hold the attacker up for days.
    pub(crate) fn allows(&self, defence: Defence) -> bool {
        !self.by_the_day || defence != Defence::Ask
    }

    /// The name of a territory, which must exist.
    pub(crate) fn known(&self, id: TerritoryId) -> Result<&str, Refusal> {
        let territory = self.board.territory(id).ok_or_else(|| NO_SUCH_TERRITORY.with("territory", id.0))?;
        Ok(&territory.name)
    }

    /// The name of a territory, which must be this player's.
    fn owned(&self, seat: Seat, id: TerritoryId) -> Result<&str, Refusal> {
        let name = self.known(id)?;
        if self.position().owner(id) == Some(seat) { Ok(name) } else { Err(NOT_YOURS.with("territory", name)) }
    }
}
