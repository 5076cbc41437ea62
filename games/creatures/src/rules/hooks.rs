//! Firing triggers, within the bounds that make every generation end.

use warren_engine::Seat;

use super::context::{Context, Origin, TriggerArgs};
use super::{MAX_DEPTH, MAX_STEPS, Resolver};
use crate::event::Event;
use crate::generation::{EffectKind, Trigger};

/// A rule being run: whose it is, for which creature, and at what moment.
#[derive(Clone, Copy)]
pub struct Run {
    pub seat: Seat,
    pub origin: Origin,
    pub args: TriggerArgs,
}

impl Resolver<'_> {
    pub(super) fn context_of(&self, run: Run) -> Context<'_> {
        self.context(run.seat).during(run.args).of(run.origin)
    }

    /// Runs the rules that a creature's ability, item and effects have for a trigger, until one blocks. True if one did.
    pub(super) fn fire(&mut self, trigger: Trigger, seat: Seat, args: impl Into<TriggerArgs>) -> bool {
        let (generation, args) = (self.generation, args.into());
        let listens = |origin: &Origin| origin.behaviour(generation).on(trigger).next().is_some();
        let origins: Vec<Origin> = self.context(seat).origins().filter(listens).collect();
        origins.into_iter().any(|origin| self.run_rules(trigger, Run { seat, origin, args }))
    }

    /// Runs the rules of one move or effect. True if one blocked.
    pub(super) fn run_rules(&mut self, trigger: Trigger, run: Run) -> bool {
        if self.depth >= MAX_DEPTH {
            return false;
        }
        let announcement = self.announcement_of(run);
        let outer = std::mem::replace(&mut self.announcement, announcement);
        self.depth += 1;
        let blocked = run.origin.behaviour(self.generation).on(trigger).any(|hook| {
            self.applies(trigger, run)
                && self.step()
                && self.context_of(run).check_rule(&hook.at, &hook.when)
                && self.run(&hook.body, run)
        });
        self.depth -= 1;
        self.announcement = outer;
        blocked
    }

    fn announcement_of(&self, Run { seat, origin, .. }: Run) -> Option<Event> {
        let Origin::Effect(id) = origin else { return None };
        let name = || self.generation[id].name.clone();
        match self.generation[id].kind {
            EffectKind::Ability => Some(Event::Triggered { seat, creature: self.name(seat), ability: name() }),
            EffectKind::Item => Some(Event::ItemTriggered { seat, creature: self.name(seat), item: name() }),
            _ => None,
        }
    }

    /// An earlier rule may have ended the effect, or knocked its holder out.
    fn applies(&self, trigger: Trigger, run: Run) -> bool {
        let last_words = matches!(trigger, Trigger::Damaged | Trigger::KnockOut);
        let in_force = match run.origin {
            Origin::Move(_) => true,
            Origin::Effect(effect) => self.context(run.seat).has(run.seat, effect),
        };
        in_force && (last_words || self.is_able(run.seat))
    }

    /// Counts a step against the turn's allowance, and says whether it may be taken.
    pub(super) fn step(&mut self) -> bool {
        self.steps += 1;
        self.steps <= MAX_STEPS
    }
}
