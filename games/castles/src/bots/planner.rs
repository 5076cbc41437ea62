//! What a bot knows of the board, and the orders that it has decided on so far.

use warren_engine::{Dice, Seat};

use super::Style;
use crate::{Action, Goods, Kind, People, Sight, View, ZoneId};

pub struct Planner<'a> {
    pub view: &'a View,
    pub seat: Seat,
    pub style: &'a Style,
    pub garrisons: Vec<Garrison<'a>>,
    pub orders: Vec<Action>,
    dice: &'a mut Dice,
}

/// A zone where the bot has people. Each order is taken off what is left here, so that a whole plan is legal.
#[derive(Clone, Copy)]
pub struct Garrison<'a> {
    pub id: ZoneId,
    pub sight: &'a Sight,
    /// Those who are staying.
    pub people: People,
    pub ready: People,
    pub spare: Goods,
}

impl Garrison<'_> {
    pub fn at_peace(&self) -> bool {
        self.sight.rivals.is_empty()
    }
}

impl<'a> Planner<'a> {
    pub fn new(view: &'a View, seat: Seat, style: &'a Style, dice: &'a mut Dice) -> Planner<'a> {
        let garrison = |(&id, sight): (&ZoneId, &'a Sight)| {
            let camp = sight.camp(seat)?;
            let command = camp.command.as_ref()?;
            let people = camp.people - command.marches.iter().map(|march| march.people).sum();
            Some(Garrison { id, sight, people, ready: command.ready, spare: command.spare })
        };
        let mut garrisons: Vec<Garrison> = view.zones.iter().filter_map(garrison).collect();
        dice.shuffle(&mut garrisons);
        Planner { view, seat, style, garrisons, orders: Vec::new(), dice }
    }

    /// In a random order, so that no direction is favoured.
    pub fn neighbours(&mut self, zone: ZoneId) -> Vec<ZoneId> {
        let mut neighbours: Vec<ZoneId> = self.view.grid.neighbours(zone).collect();
        self.dice.shuffle(&mut neighbours);
        neighbours
    }

    pub fn garrison(&self, zone: ZoneId) -> Option<&Garrison<'a>> {
        self.garrisons.iter().find(|garrison| garrison.id == zone)
    }

    /// Whether the bot has a zone to itself.
    pub fn holds(&self, zone: ZoneId) -> bool {
        self.garrison(zone).is_some_and(Garrison::at_peace)
    }

    /// The people of those still playing that were last seen in a zone.
    pub fn foes(&self, zone: ZoneId) -> People {
        let others = self.view.zones.get(&zone).into_iter().flat_map(|sight| sight.others(self.seat));
        others.filter(|camp| !self.view.out.contains_key(&camp.seat)).map(|camp| camp.people).sum()
    }

    /// How many ticks ago a zone was seen.
    pub fn age(&self, zone: ZoneId) -> u32 {
        self.view
            .zones
            .get(&zone)
            .map_or(u32::MAX, |sight| sight.seen.map_or(0, |seen| self.view.tick.saturating_sub(seen)))
    }

    /// So many percent of a full castle's people.
    pub fn share(&self, percent: u32) -> u32 {
        self.view.numbers.crowd.saturating_mul(percent) / 100
    }

    /// Trains up to `wanted`, leaving `reserve` unspent.
    pub fn train(&mut self, index: usize, kind: Kind, wanted: u32, reserve: Goods) {
        let (garrison, cost) = (&mut self.garrisons[index], self.view.numbers.person(kind).cost);
        let count = wanted.min(garrison.ready.commoner).min((garrison.spare - reserve).buys(cost));
        if count > 0 {
            let (pupils, trained) = (People::only(Kind::Commoner, count), People::only(kind, count));
            (garrison.people, garrison.ready) = (garrison.people - pupils + trained, garrison.ready - pupils + trained);
            garrison.spare -= cost * count;
            self.orders.push(Action::Train { zone: garrison.id, kind, count });
        }
    }

    /// Sends as many of `people` as are ready, with as much of `carry` as there is.
    pub fn send(&mut self, index: usize, to: ZoneId, people: People, carry: Goods) {
        let garrison = &mut self.garrisons[index];
        let (people, carry) = (people.min(garrison.ready), carry.min(garrison.spare));
        if !people.is_empty() {
            (garrison.people, garrison.ready, garrison.spare) =
                (garrison.people - people, garrison.ready - people, garrison.spare - carry);
            self.orders.push(Action::Move { from: garrison.id, to, people, carry });
        }
    }
}

/// Up to `count` out of some people, taking the kinds in this order.
pub fn pick(from: People, mut count: u32, kinds: &[Kind]) -> People {
    let mut picked = People::NONE;
    for &kind in kinds {
        picked[kind] = from[kind].min(count);
        count -= picked[kind];
    }
    picked
}
