//! What each choice of a turn is worth, given the table.

use std::sync::OnceLock;

use warren_engine::Seat;

use crate::combination::COUNT;
use crate::odds::{self, PerCombination};
use crate::options::MAX_THROWS;
use crate::{Action, Combination, Faces, PlayerView, Throw, TurnView, View};

/// Added to each holding when chances are estimated, as even a last token takes a won round to be rid of.
const HEAD_START: f64 = 3.0;

/// A player's chance of the game after each thing that they may do with the dice that lie.
pub struct Prospects {
    dice: Faces,
    stand: Option<f64>,
    /// By the combination that the next throw makes.
    ahead: PerCombination,
}

impl Prospects {
    /// Weighs every way in which the throws that are left can fall.
    pub fn of(view: &View, turn: &TurnView, hand: Throw) -> Prospects {
        // A starter who stands also sets how often the others throw.
        let worth_after = |throw: u8| endings(view, turn.seat, turn.throws.unwrap_or(throw));
        let last = hand.number.saturating_add(turn.throws_left).min(MAX_THROWS);
        let mut ahead = worth_after(last);
        for throw in (hand.number.saturating_add(1)..last).rev() {
            ahead = odds::before_throw(&ahead, turn.may_stand.then(|| worth_after(throw)).as_ref());
        }
        let stand = turn.may_stand.then(|| worth_after(hand.number)[hand.combination.index()]);
        Prospects { dice: hand.dice, stand, ahead }
    }

    pub fn best(&self) -> Action {
        let (keep, hope) = odds::best_keep(self.dice, &self.ahead);
        if self.stand.is_some_and(|stand| stand >= hope) { Action::Stand } else { Action::Reroll { keep } }
    }

    pub fn after(&self, action: Action) -> Option<f64> {
        match action {
            Action::Roll => None,
            Action::Reroll { keep } => Some(odds::worth_of_keep(self.dice, keep, &self.ahead)),
            Action::Stand => self.stand,
        }
    }
}

/// For each combination, the seat's chance of the game if it ends on that, in a round of so many throws.
fn endings(view: &View, seat: Seat, throws: u8) -> PerCombination {
    let mut players: Vec<(Seat, &PlayerView)> = (0..).map(Seat).zip(&view.players).filter(|(_, it)| !it.left).collect();
    players.sort_by_key(|&(other, _)| other != seat);
    let stakes = Stakes::new(&players.iter().map(|(_, player)| player.tokens).collect::<Vec<_>>());
    let replies = replies(throws, view.options.followers_may_stand);
    std::array::from_fn(|own| {
        let ending = |rival: &PlayerView| rival.hand.map_or(replies[own], |hand| certain(hand.combination.index()));
        stakes.expected(own, &players.iter().skip(1).map(|(_, rival)| ending(rival)).collect::<Vec<_>>())
    })
}

fn certain(index: usize) -> PerCombination {
    let mut spread = [0.0; COUNT];
    spread[index] = 1.0;
    spread
}

/// For each combination, how a follower with so many throws ends up if they play their best against it.
fn replies(throws: u8, may_stand: bool) -> &'static [PerCombination] {
    static KNOWN: [[OnceLock<Vec<PerCombination>>; 2]; MAX_THROWS as usize] =
        [const { [const { OnceLock::new() }; 2] }; _];
    KNOWN[usize::from(throws.clamp(1, MAX_THROWS) - 1)][usize::from(may_stand)].get_or_init(|| {
        let level = Stakes::new(&[10, 10]);
        let against = |target| std::array::from_fn(|own| level.expected(own, &[certain(target)]));
        (0..COUNT).map(|target| odds::ending(&against(target), throws, may_stand)).collect()
    })
}

/// Players' chances of a game are taken to be in proportion to this.
pub fn pace(tokens: f64) -> f64 {
    1.0 / (tokens + HEAD_START)
}

/// An estimate of the first player's chance of the game, from the holdings at the end of a round.
fn chance(holdings: &[u8]) -> f64 {
    let pace = |&tokens: &u8| pace(tokens.into());
    match holdings.first() {
        Some(0) => 1.0,
        Some(own) if !holdings.contains(&0) => pace(own) / holdings.iter().map(pace).sum::<f64>(),
        _ => 0.0,
    }
}

/// The first player's chance after each result of a round, by the best combination.
struct Stakes {
    won: PerCombination,
    /// For each rival who may be best: if we are the worst, and if another is.
    beaten: Vec<(PerCombination, PerCombination)>,
}

impl Stakes {
    fn new(holdings: &[u8]) -> Stakes {
        let after = |best: usize, worst: &[usize]| -> PerCombination {
            let paid = |worst: usize, due: u8| {
                let (mut after, tokens) = (holdings.to_vec(), due.min(holdings[best]));
                (after[best], after[worst]) = (after[best] - tokens, after[worst].saturating_add(tokens));
                chance(&after)
            };
            let mean = |due| worst.iter().map(|&worst| paid(worst, due)).sum::<f64>() / worst.len().max(1) as f64;
            let by_tokens: Vec<f64> = (0..=Combination::all()[0].tokens).map(mean).collect();
            std::array::from_fn(|index| by_tokens[usize::from(Combination::all()[index].tokens)])
        };
        let rivals_but = |best| (1..holdings.len()).filter(|&rival| rival != best).collect::<Vec<_>>();
        let beaten = (1..holdings.len()).map(|best| (after(best, &[0]), after(best, &rivals_but(best))));
        Stakes { won: after(0, &rivals_but(0)), beaten: beaten.collect() }
    }

    /// The mean over all that the rivals may end on, when we end on `own`.
    fn expected(&self, own: usize, rivals: &[PerCombination]) -> f64 {
        // Tie-breaks order equals at random, as if we drew a `luck` from 0 to 1 and beat each with that chance. With
        // at most three rivals the result is a cubic in `luck`, whose mean Simpson's rule gives exactly.
        (self.with_luck(own, rivals, 0.0) + 4.0 * self.with_luck(own, rivals, 0.5) + self.with_luck(own, rivals, 1.0))
            / 6.0
    }

    /// Lets in better and better rolls, one rival at a time: each adds the cases in which that roll is the best.
    /// Of two rivals with the same roll, the later is taken to win their tie-break.
    fn with_luck(&self, own: usize, rivals: &[PerCombination], luck: f64) -> f64 {
        let below = |rival: &PerCombination| rival[own + 1..].iter().sum::<f64>() + luck * rival[own];
        // For each rival, the chance of a roll let in so far, and of one that also beats ours.
        let mut so_far: Vec<(f64, f64)> = rivals.iter().map(|rival| (below(rival), 0.0)).collect();
        let (mut all, mut all_above) = (so_far.iter().map(|(any, _)| any).product::<f64>(), 0.0);
        let mut mean = all * self.won[own];
        for best in (0..=own).rev() {
            for (index, (rival, (if_worst, if_spared))) in rivals.iter().zip(&self.beaten).enumerate() {
                let more = if best == own { (1.0 - luck) * rival[best] } else { rival[best] };
                so_far[index] = (so_far[index].0 + more, so_far[index].1 + more);
                let now = so_far.iter().fold((1.0, 1.0), |(all, above), one| (all * one.0, above * one.1));
                let (beaten, worst) = (now.0 - all, now.1 - all_above);
                mean += worst * if_worst[best] + (beaten - worst) * if_spared[best];
                (all, all_above) = now;
            }
        }
        mean
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_result_of_a_round_is_weighed_by_its_exact_chance() {
        let near = |got: f64, exact: f64| assert!((got - exact).abs() < 1e-12, "{got} is not {exact}");
        let [top, sixes, plain] = [[4, 2, 1], [6, 6, 6], [6, 5, 2]].map(|faces| Combination::of(faces).index());
        near(Stakes::new(&[4, 17]).expected(top, &[certain(plain)]), 1.0);
        let stakes = Stakes::new(&[2, 12, 7]);
        near(stakes.expected(plain, &[certain(top), certain(sixes)]), chance(&[12, 2, 7]));
        near(stakes.expected(sixes, &[certain(top), certain(plain)]), chance(&[2, 2, 17]));
        // Three equals: each of the six ways to order them is as likely as the next.
        let orders = [[0, 11, 8], [0, 8, 11], [9, 2, 8], [3, 2, 14], [9, 8, 2], [3, 14, 2]];
        let mean = orders.iter().map(|after| chance(after)).sum::<f64>() / 6.0;
        near(Stakes::new(&[3, 8, 8]).expected(sixes, &[certain(sixes); 2]), mean);
    }
}
