//! Earning cards, taking them, and trading them for armies.

use warren_engine::{Refusal, Seat};

use super::Step;
use crate::cards::{self, FULL_HAND};
use crate::reasons::{CARDS_NOT_HELD, NOT_A_SET};
use crate::{Card, Event, Invasion, Set};

impl Invasion {
    pub(crate) fn must_trade(&self, seat: Seat) -> bool {
        self.cards(seat).len() >= FULL_HAND
    }
}

/// Ends a turn in which anything was conquered with one card.
pub(super) fn draw_if_earned(step: &mut Step<'_>, seat: Seat) {
    if step.player(seat).is_some_and(|player| player.card_due) {
        let card = Card::draw(step.dice);
        step.emit(Event::CardEarned { seat });
        step.emit(Event::CardDrawn { seat, card });
    }
}

pub(super) fn take_cards(step: &mut Step<'_>, seat: Seat, from: Seat) {
    let count = step.cards(from).len();
    if count > 0 {
        step.emit(Event::CardsTaken { seat, from, count });
    }
}

/// Sends an attacker whose hand has filled up back to reinforcing.
pub(super) fn demand_if_full(step: &mut Step<'_>, seat: Seat) {
    if step.must_trade(seat) {
        step.emit(Event::TradeDemanded { seat });
    }
}

pub(super) fn trade(step: &mut Step<'_>, seat: Seat, cards: Set) -> Result<(), Refusal> {
    CARDS_NOT_HELD.unless(cards::holds(step.cards(seat), cards))?;
    NOT_A_SET.unless(cards::is_set(cards))?;
    pay(step, seat, cards);
    Ok(())
}

/// Makes the trades that a player must, and has not made in time.
pub(super) fn trade_while_full(step: &mut Step<'_>, seat: Seat) {
    while step.must_trade(seat)
        && let Some(&cards) = cards::sets(step.cards(seat)).first()
    {
        pay(step, seat, cards);
    }
}

fn pay(step: &mut Step<'_>, seat: Seat, cards: Set) {
    step.emit(Event::Traded { seat, cards, armies: cards::payment(step.sets_traded) });
}
