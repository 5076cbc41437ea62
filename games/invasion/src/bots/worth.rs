//! What the strong bot thinks each territory is worth, in armies.

use warren_engine::Seat;

use crate::position::{Position, Strength};
use crate::{Hand, TerritoryId, View};

/// What any territory is worth: its share of the levy for some turns, gained by one side and lost by the other.
const PLAIN: f64 = 1.0;
/// The turns for which a region's bonus is counted on.
const HOLDING_TURNS: f64 = 4.0;
/// The turns for which a rival is counted on to miss a bonus.
const DENIED_TURNS: f64 = 1.5;

pub(crate) struct Worth<'a> {
    view: &'a View,
    seat: Seat,
    /// For each region, the armies that taking the rest of it would use up.
    costs: Vec<f64>,
    rulers: Vec<Option<Seat>>,
    /// For each player, what their cards would pay, for each army that wiping them out would use up.
    bounties: Vec<f64>,
}

impl<'a> Worth<'a> {
    pub fn new(view: &'a View, seat: Seat) -> Worth<'a> {
        let mut costs = vec![0.0; view.board.regions.len()];
        for (territory, holding) in view.board.territories.iter().zip(&view.holdings.0) {
            if let Some(cost) = costs.get_mut(territory.region).filter(|_| holding.owner != seat) {
                *cost += price(holding.armies);
            }
        }
        Worth { view, seat, costs, rulers: view.position().rulers(), bounties: bounties(view, seat) }
    }

    pub fn position(&self) -> Position<'a> {
        self.view.position()
    }

    /// The bonus, the remaining cost and the ruler of a territory's region.
    fn region(&self, id: TerritoryId) -> Option<(f64, f64, Option<Seat>)> {
        let index = self.view.board.territory(id)?.region;
        Some((self.view.board.regions.get(index)?.bonus.into(), self.costs[index], self.rulers[index]))
    }

    /// What taking an enemy's territory gains, for each army that it uses up.
    pub fn of_taking(&self, id: TerritoryId) -> f64 {
        let position = self.position();
        let Some((bonus, cost, ruler)) = self.region(id) else { return 0.0 };
        let owner = position.owner(id).and_then(|seat| self.view.play.players.get(seat.index()));
        let rival = owner.filter(|owner| owner.out.is_none());
        let denied = if ruler.is_some() && rival.is_some() { bonus * DENIED_TURNS } else { 0.0 };
        // The richer a rival, the more their loss matters.
        let menace = rival.map_or(0.0, |rival| f64::from(rival.income) / 10.0);
        let bounty = position.owner(id).and_then(|owner| self.bounties.get(owner.index())).unwrap_or(&0.0);
        (PLAIN + menace + denied) / price(position.armies(id)) + bonus * HOLDING_TURNS / cost.max(1.0) + bounty
    }

    /// The bonus that would go with an own territory.
    pub fn at_stake(&self, id: TerritoryId) -> f64 {
        self.region(id).filter(|(.., ruler)| *ruler == Some(self.seat)).map_or(0.0, |(bonus, ..)| bonus)
    }

    /// How much an own territory has for more armies to do: conquests to make, and a bonus to guard.
    pub fn of_manning(&self, id: TerritoryId) -> f64 {
        let gains = self.position().enemies(id).map(|to| self.of_taking(to));
        let (best, sum) = gains.fold((0.0, 0.0), |(best, sum), gain| (f64::max(best, gain), sum + gain));
        if sum > 0.0 { best + sum / 3.0 + self.at_stake(id) / 4.0 } else { 0.0 }
    }
}

/// Nothing in a match without cards, nor for a player who is too strong to be wiped out.
fn bounties(view: &View, seat: Seat) -> Vec<f64> {
    let position = view.position();
    let bounty = |(prey, hand): (Seat, &Hand)| {
        let cost: f64 = position.held_by(prey).map(|id| price(position.armies(id))).sum();
        let Strength { territories, armies } = position.strength(seat);
        let force = f64::from(armies.saturating_sub(territories).saturating_add(view.reserve(seat)));
        if force >= cost { view.card_worth() * hand.count as f64 / cost.max(1.0) } else { 0.0 }
    };
    (0..).map(Seat).map_while(|prey| Some((prey, view.hand(prey)?))).map(bounty).collect()
}

impl View {
    /// A card's share of what the next set pays.
    pub(crate) fn card_worth(&self) -> f64 {
        f64::from(self.play.next_set.unwrap_or(0)) / 3.0
    }
}

/// The armies that a conquest uses up: those that fall, and one to hold it.
fn price(defenders: u32) -> f64 {
    0.85 * f64::from(defenders) + 1.0
}
