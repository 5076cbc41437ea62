//! Noting which moves, effects and rules the battles reach.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use crate::battle::Battle;
use crate::event::Event;
use crate::generation::{Condition, EffectId, Span, Text};
use crate::rules::{Context, Observer};

#[derive(Default)]
pub struct Coverage {
    /// By the move's name.
    pub uses: HashMap<Text, u64>,
    /// The effects that have been in force.
    pub effects: BTreeSet<EffectId>,
    /// By where a rule is written, or the first test of a condition.
    pub checks: HashMap<Span, Checks>,
}

#[derive(Clone, Copy, Default)]
pub struct Checks {
    pub times: u64,
    pub has_held: bool,
}

impl Coverage {
    pub fn add(&mut self, other: Coverage) {
        other.uses.into_iter().for_each(|(name, uses)| *self.uses.entry(name).or_default() += uses);
        self.effects.extend(other.effects);
        other.checks.into_iter().for_each(|(at, checks)| self.note(at, checks));
    }

    /// No event says that an ability or an item comes into force: it does so when its creature takes the field.
    pub fn note_entrants(&mut self, battle: &Battle) {
        let entrants = battle.sides.iter().flat_map(|side| &side.team).filter(|creature| creature.seen);
        self.effects
            .extend(entrants.flat_map(|creature| [creature.ability, creature.item.map(|item| item.id)]).flatten());
    }

    fn note(&mut self, at: Span, more: Checks) {
        let checks = self.checks.entry(at).or_default();
        *checks = Checks { times: checks.times + more.times, has_held: checks.has_held || more.has_held };
    }
}

/// Where a condition starts. One that is not written, such as that of a bare `else`, is nowhere.
pub fn first_test(condition: &Condition) -> Option<&Span> {
    match condition {
        Condition::Test(at, _) => Some(at),
        Condition::Not(inner) => first_test(inner),
        Condition::All(parts) | Condition::Any(parts) => parts.iter().find_map(first_test),
        _ => None,
    }
}

impl Observer for RefCell<&mut Coverage> {
    fn rule(&self, _: Context<'_>, at: &Span, _: &Condition, holds: bool) {
        self.borrow_mut().note(at.clone(), Checks { times: 1, has_held: holds });
    }

    fn condition(&self, context: Context<'_>, condition: &Condition, holds: bool) {
        if let Some(at) = first_test(condition) {
            self.rule(context, at, condition, holds);
        }
    }

    fn event(&self, event: &Event) {
        match event {
            Event::Used { name, .. } => *self.borrow_mut().uses.entry(name.clone()).or_default() += 1,
            Event::Began { effect, .. } => _ = self.borrow_mut().effects.insert(*effect),
            _ => {}
        }
    }
}
