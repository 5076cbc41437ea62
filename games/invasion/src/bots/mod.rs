//! Computer players.

mod casual;
mod random;
pub(crate) mod strong;
pub(crate) mod worth;

use warren_engine::{Dice, Level, Seat};

use crate::combat::MAX_DEFENCE;
use crate::{Action, Defence, Invasion, Phase, View, cards};

pub(crate) fn plan(level: Level, view: &View, seat: Seat, dice: &mut Dice) -> Vec<Action> {
    let position = view.position();
    let reserve = view.reserve(seat);
    // Armies in a dead end grow undisturbed, and only an attacker who gathers theirs in one place overcomes them.
    let level = if level == Level::Casual && position.is_unassailable(seat) { Level::Strong } else { level };
    if let Some(trade) = trade(level, view, seat, dice) {
        return vec![trade];
    }
    let action = match (view.play.phase, level) {
        (Phase::Colours, _) => dice.pick(&view.play.free_colours).map(|&colour| Action::ChooseColour { colour }),
        (phase, Level::Random) => random::action(position, phase, view.play.battle, seat, reserve, dice),
        (Phase::Placement | Phase::Reinforce, _) if !position.has_front(seat) => Some(Action::Spread),
        (Phase::Placement, Level::Casual) => Some(Action::Spread),
        (Phase::Reinforce, Level::Casual) => Some(casual::reinforce(position, seat, reserve, dice)),
        (Phase::Attack, Level::Casual) => Some(casual::attack(position, seat, dice)),
        (Phase::Placement | Phase::Reinforce, Level::Strong) => return strong::place(view, seat, reserve),
        (Phase::Attack, Level::Strong) => Some(strong::attack(view, seat)),
        (Phase::Defend, _) => Some(Action::Defend { dice: MAX_DEFENCE }),
        (Phase::MoveIn, Level::Casual) => view.play.battle.map(|battle| casual::move_in(position, battle)),
        (Phase::MoveIn, Level::Strong) => view.play.battle.map(|battle| strong::move_in(view, battle)),
        (Phase::Over, _) => None,
    };
    action.into_iter().collect()
}

fn trade(level: Level, view: &View, seat: Seat, dice: &mut Dice) -> Option<Action> {
    let hand = view.hand(seat).filter(|_| view.play.phase == Phase::Reinforce)?;
    let cards = match level {
        Level::Random => return random::trade(&hand.sets, hand.full, dice),
        Level::Casual => hand.sets.first(),
        Level::Strong => hand.sets.first().filter(|_| hand.full || strong::is_worth_trading(view)),
    };
    cards.map(|&cards| Action::Trade { cards })
}

/// Any legal action. Unlike the random bot, it changes the standing order now and then.
pub(crate) fn sample(game: &Invasion, seat: Seat, dice: &mut Dice) -> Option<Action> {
    if dice.chance(2) {
        let defence = *dice.pick(&[Defence::Most, Defence::One, Defence::Ask])?;
        if defence != game.defence(seat) && game.allows(defence) {
            return Some(Action::SetDefence { defence });
        }
    }
    if game.phase == Phase::Reinforce
        && let Some(trade) = random::trade(&cards::sets(game.cards(seat)), game.must_trade(seat), dice)
    {
        return Some(trade);
    }
    match game.phase {
        Phase::Colours => random::one_of(game.free_colours(), dice).map(|colour| Action::ChooseColour { colour }),
        phase => random::action(game.position(), phase, game.battle, seat, game.reserve(seat), dice),
    }
}
