//! Confirming or refusing an order, going only by what its giver can see.

use warren_engine::{Refusal, Seat};

use crate::refusal::{
    NO_CASTLE, NOBODY_CHOSEN, NOBODY_THERE, NOT_A_TRADE, NOT_NEIGHBOURS, STILL_RESTING, TOO_FEW_COMMONERS,
    TOO_FEW_GOODS, TOO_FEW_PEOPLE,
};
use crate::zone::Camp;
use crate::{Action, Castles, Event, Goods, Kind, March};

pub fn confirm(game: &Castles, seat: Seat, action: Action) -> Result<Event, Refusal> {
    match action {
        Action::Move { from, to, people, carry } => {
            let camp = game.zone(from).camp(seat).ok_or(NOBODY_THERE)?;
            NOT_NEIGHBOURS.unless(game.grid.neighbours(from).any(|next| next == to))?;
            NOBODY_CHOSEN.unless(!people.is_empty())?;
            TOO_FEW_PEOPLE.unless(camp.staying().covers(people))?;
            STILL_RESTING.unless(camp.ready().covers(people))?;
            afford(camp, carry)?;
            Ok(Event::Ordered { zone: from, seat, march: March { to, people, carry } })
        }
        Action::Train { zone, kind, count } => {
            let camp = game.zone(zone).camp(seat).ok_or(NOBODY_THERE)?;
            NO_CASTLE.unless(game.zone(zone).castle)?;
            NOT_A_TRADE.unless(kind != Kind::Commoner)?;
            NOBODY_CHOSEN.unless(count > 0)?;
            TOO_FEW_COMMONERS.unless(camp.staying().commoner >= count)?;
            let cost = game.numbers.person(kind).cost * count;
            afford(camp, cost)?;
            Ok(Event::Trained { zone, seat, kind, count, cost })
        }
    }
}

fn afford(camp: &Camp, goods: Goods) -> Result<(), Refusal> {
    camp.spare().lacks(goods).map_or(Ok(()), |resource| Err(TOO_FEW_GOODS.with("resource", resource)))
}
