//! Trying choices out in battles that fit a view, played on by the real rules.

use std::ops::Range;

use warren_engine::{Dice, Seat, Seed};

use super::evaluation::lead;
use super::guess::guess_battle;
use super::policy;
use crate::battle::{Battle, Choice, SEATS, foe};
use crate::phase::Phase;
use crate::rules::Resolver;
use crate::view::View;

/// The turns that a simulation plays. With more, their luck drowns out the choice that is being tried.
const HORIZON: u16 = 6;
/// The handicap of a switch at the usual pace, where a creature's full HP is 1.
const SWITCH: f32 = 0.25;

/// Numbered trials of one seat's choices. Within a trial, every choice meets the same guesses and the same dice.
pub struct Simulations<'a> {
    view: &'a View,
    seat: Seat,
    seed: Seed,
    trials_used: u64,
}

impl<'a> Simulations<'a> {
    pub fn new(view: &'a View, seat: Seat, dice: &mut Dice) -> Simulations<'a> {
        Simulations { view, seat, seed: Seed::from_number(dice.roll(u32::MAX).into()), trials_used: 0 }
    }

    /// What to take off the lead after a choice. Simulations flatter a switch, as their foe never switches in return.
    pub fn handicap(view: &View, choice: Choice) -> f32 {
        let is_switch = view.phase == Phase::Turn && matches!(choice, Choice::Switch { .. });
        if is_switch { SWITCH * f32::from(view.variants.damage_factor()) } else { 0.0 }
    }

    /// Trials that have not been run before.
    pub fn fresh_trials(&mut self, count: u64) -> Range<u64> {
        self.trials_used += count;
        self.trials_used - count..self.trials_used
    }

    /// The choice that leaves the seat furthest ahead, less its `cost`. Each round gives the choices that are left so
    /// many more trials, and drops the worse half. Of equals, the earlier is kept.
    pub fn best(&mut self, choices: &[Choice], rounds: &[u64], cost: impl Fn(Choice) -> f32) -> Option<Choice> {
        let mut totals: Vec<(Choice, f32)> = choices.iter().map(|choice| (*choice, 0.0)).collect();
        for &count in rounds {
            if totals.len() < 2 {
                break;
            }
            let trials = self.fresh_trials(count);
            for (choice, total) in &mut totals {
                let mean = self.mean(*choice, trials.clone(), |end| lead(&self.view.generation, end, self.seat))?;
                *total += (mean - cost(*choice)) * count as f32;
            }
            totals.sort_by(|(_, one), (_, other)| other.total_cmp(one));
            totals.truncate(totals.len().div_ceil(2).max(2));
        }
        totals.first().map(|(choice, _)| *choice)
    }

    /// The mean of a figure over the battles that a choice leads to. None if the view makes no sense.
    pub fn mean(&self, choice: Choice, trials: Range<u64>, figure: impl Fn(&Battle) -> f32) -> Option<f32> {
        let count = (trials.end - trials.start) as f32;
        trials.map(|trial| Some(figure(&self.play(choice, trial)?) / count)).sum()
    }

    fn play(&self, first: Choice, trial: u64) -> Option<Battle> {
        let (generation, mut dice) = (&*self.view.generation, Dice::new(self.seed, trial));
        let mut battle = guess_battle(self.view, self.seat, &mut dice)?;
        // The foe may be one who boosts, or one who only hits.
        let boosts = SEATS.map(|seat| seat == self.seat || trial.is_multiple_of(2));
        let foe_choice = match battle.phase {
            Phase::Turn => Some(policy::moves(generation, &battle, boosts)[foe(self.seat).index()]),
            Phase::Leads | Phase::Replacements => dice.pick(&battle.choices(generation, foe(self.seat))).copied(),
        };
        if self.view.sides.get(&foe(self.seat))?.to_act {
            let pending = policy::moves(generation, &battle, boosts)[foe(self.seat).index()];
            battle.side_mut(foe(self.seat)).pending = Some(pending);
        }
        battle.side_mut(self.seat).choice = Some(first);
        battle.side_mut(foe(self.seat)).choice = foe_choice;

        let last_turn = battle.turn.saturating_add(HORIZON);
        let mut resolver = Resolver::new(generation, battle, &mut dice);
        loop {
            resolver.resolve();
            resolver.events.clear();
            let battle = &mut resolver.battle;
            if battle.outcome.is_some() || battle.turn >= last_turn {
                return Some(resolver.battle);
            }
            // With no choice made, a replacement is the next in its team.
            if battle.phase == Phase::Turn {
                let moves = policy::moves(generation, battle, boosts);
                battle.sides.iter_mut().zip(moves).for_each(|(side, choice)| side.choice = Some(choice));
            }
        }
    }
}
