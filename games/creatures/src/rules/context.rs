//! Reading a battle from one creature's point of view: conditions, values and scaled stats.

use warren_engine::Seat;

use super::Observer;
use crate::battle::{ActiveEffect, Battle, foe};
use crate::generation::*;
use crate::ratio::Ratio;

/// A move being used.
#[derive(Clone, Copy, Debug)]
pub struct MoveUse {
    pub user: Seat,
    pub id: MoveId,
    /// Before any scaling.
    pub power: u16,
    /// The HP that it has taken.
    pub damage: u16,
    /// Whether its latest hit is a critical one.
    pub critical: bool,
    /// Whether an effect took its latest hit in the target's place.
    pub absorbed: bool,
}

/// What a trigger is about.
#[derive(Clone, Copy, Debug, Default)]
pub struct TriggerArgs {
    pub play: Option<MoveUse>,
    pub status: Option<EffectId>,
    pub stat: Option<Staged>,
}

impl From<MoveUse> for TriggerArgs {
    fn from(play: MoveUse) -> TriggerArgs {
        TriggerArgs { play: Some(play), ..TriggerArgs::default() }
    }
}

/// Whose rule is being read.
#[derive(Clone, Copy, Debug)]
pub enum Origin {
    Move(MoveId),
    Effect(EffectId),
}

impl Origin {
    pub fn behaviour(self, generation: &Generation) -> &Behaviour {
        match self {
            Origin::Move(id) => &generation[id].behaviour,
            Origin::Effect(id) => &generation[id].behaviour,
        }
    }

    pub fn name(self, generation: &Generation) -> Text {
        match self {
            Origin::Move(id) => generation[id].name.clone(),
            Origin::Effect(id) => generation[id].name.clone(),
        }
    }
}

/// A battle as it looks to a rule, for which `seat` is `self`.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub generation: &'a Generation,
    pub battle: &'a Battle,
    pub seat: Seat,
    pub(super) args: TriggerArgs,
    /// Whose rule is being read.
    pub origin: Option<Origin>,
    pub(super) observer: Option<&'a dyn Observer>,
}

impl<'a> Context<'a> {
    pub fn new(generation: &'a Generation, battle: &'a Battle, seat: Seat) -> Context<'a> {
        Context { generation, battle, seat, args: TriggerArgs::default(), origin: None, observer: None }
    }

    pub(super) fn during(self, args: impl Into<TriggerArgs>) -> Context<'a> {
        Context { args: args.into(), ..self }
    }

    pub(super) fn of(self, origin: Origin) -> Context<'a> {
        Context { origin: Some(origin), ..self }
    }

    pub(super) fn opposite(self) -> Context<'a> {
        Context { seat: foe(self.seat), ..self }
    }

    pub(super) fn seat_of(&self, who: Who) -> Seat {
        if who == Who::Own { self.seat } else { foe(self.seat) }
    }

    pub(super) fn species(&self, seat: Seat) -> &'a Species {
        &self.generation[self.battle.active(seat).species]
    }

    /// All whose rules apply to this creature, in the order in which they fire: its move, its ability, its item,
    /// its effects.
    pub(super) fn origins(&self) -> impl Iterator<Item = Origin> + use<'a> {
        let own_move = self.args.play.filter(|play| play.user == self.seat).map(|play| Origin::Move(play.id));
        let effects = self.battle.touching(self.seat).map(|held| held.effect);
        let creature = self.battle.active(self.seat);
        let brought = creature.ability.into_iter().chain(creature.held_item());
        own_move.into_iter().chain(brought.chain(effects).map(Origin::Effect))
    }

    /// The effect whose rule is being read, if it is in force.
    pub(super) fn own(&self) -> Option<&'a ActiveEffect> {
        match self.origin {
            Some(Origin::Effect(effect)) => self.held(self.seat, effect),
            _ => None,
        }
    }

    fn held(&self, seat: Seat, effect: EffectId) -> Option<&'a ActiveEffect> {
        self.battle.touching(seat).find(|held| held.effect == effect)
    }

    pub(super) fn has(&self, seat: Seat, effect: EffectId) -> bool {
        let creature = self.battle.active(seat);
        creature.ability == Some(effect) || creature.held_item() == Some(effect) || self.held(seat, effect).is_some()
    }

    /// Whether the condition of an `on` or a `scale` holds. The observer is told.
    pub(super) fn check_rule(&self, at: &Span, when: &Condition) -> bool {
        let holds = self.holds(when);
        if let Some(observer) = self.observer {
            observer.rule(Context { observer: None, ..*self }, at, when, holds);
        }
        holds
    }

    /// Whether any other condition holds. The observer is told.
    pub(super) fn check(&self, condition: &Condition) -> bool {
        let holds = self.holds(condition);
        if let Some(observer) = self.observer {
            observer.condition(Context { observer: None, ..*self }, condition, holds);
        }
        holds
    }

    pub fn holds(&self, condition: &Condition) -> bool {
        let TriggerArgs { play, status, stat } = self.args;
        let played =
            |test: &dyn Fn(MoveUse, &Move) -> bool| play.is_some_and(|play| test(play, &self.generation[play.id]));
        match *condition {
            Condition::All(ref all) => all.iter().all(|condition| self.holds(condition)),
            Condition::Any(ref any) => any.iter().any(|condition| self.holds(condition)),
            Condition::Not(ref condition) => !self.holds(condition),
            Condition::Test(_, ref test) => self.holds(test),
            Condition::IsType(who, kind) => self.species(self.seat_of(who)).types.contains(&kind),
            Condition::IsGender(who, gender) => self.battle.active(self.seat_of(who)).gender == gender,
            Condition::Has(who, effect) => self.has(self.seat_of(who), effect),
            Condition::HasStatus(who) => self
                .battle
                .touching(self.seat_of(who))
                .any(|held| self.generation[held.effect].kind == EffectKind::Status),
            Condition::HasItem(who) => self.battle.active(self.seat_of(who)).held_item().is_some(),
            Condition::HasActed(who) => self.battle.side(self.seat_of(who)).acted,
            Condition::MoveIs(id) => played(&|play, _| play.id == id),
            Condition::MoveIsRemembered => {
                played(&|play, _| self.own().is_some_and(|own| own.remembered == Some(play.id)))
            }
            Condition::MoveIsCritical => played(&|play, _| play.critical),
            Condition::MoveCategory(category) => played(&|_, it| it.category == category),
            Condition::MoveTag(tag) => played(&|_, it| it.tags.contains(&tag)),
            Condition::MoveType(kind) => played(&|_, it| it.kind == kind),
            Condition::MoveTypeIsOwn => played(&|_, it| self.species(self.seat).types.contains(&it.kind)),
            Condition::StatusIs(effect) => status == Some(effect),
            Condition::StatIs(wanted) => stat == Some(wanted),
            Condition::Compare(value, test, bound) => test(self.value(value).cmp(&bound)),
        }
    }

    pub fn value(&self, value: Value) -> Ratio {
        let chart = |kind, target| self.generation.effectiveness(kind, &self.species(target).types);
        match value {
            Value::Hp(who) => {
                let creature = self.battle.active(self.seat_of(who));
                Ratio::new(creature.hp.into(), creature.max_hp.into())
            }
            Value::Weight(who) => self.species(self.seat_of(who)).weight,
            Value::Count => self.own().map_or(0, |own| own.count).into(),
            Value::Layers(None) => self.own().map_or(0, |own| own.layers).into(),
            Value::Layers(Some(effect)) => self.held(self.seat, effect).map_or(0, |held| held.layers).into(),
            Value::Power => self.args.play.map_or(0, |play| play.power).into(),
            Value::Effectiveness(Some(kind)) => chart(kind, self.seat),
            Value::Effectiveness(None) => {
                self.args.play.map_or(Ratio::ONE, |play| chart(self.generation[play.id].kind, foe(play.user)))
            }
            Value::Turn => self.battle.turn.into(),
        }
    }

    /// An amount of the HP of a seat's creature, before it is rounded.
    pub(super) fn amount(&self, seat: Seat, amount: Amount) -> Ratio {
        let whole = match amount.of {
            Whole::FullHp => self.battle.active(seat).max_hp,
            Whole::CurrentHp => self.battle.active(seat).hp,
            Whole::Damage => self.args.play.map_or(0, |play| play.damage),
            Whole::Points(points) => points,
        };
        Ratio::from(whole) * amount.share * amount.times.map_or(Ratio::ONE, |value| self.value(value))
    }

    /// The product of every `scale` of a quantity that applies to this creature now.
    pub(super) fn scale(&self, quantity: Quantity) -> Ratio {
        let mut product = Ratio::ONE;
        for origin in self.origins() {
            for scale in &origin.behaviour(self.generation).scales {
                if scale.quantity == quantity && self.of(origin).check_rule(&scale.at, &scale.when) {
                    product = product * scale.by;
                }
            }
        }
        product
    }

    /// With its stage and every other modifier. A critical hit passes over stages that would weaken it.
    pub fn stat(&self, stat: Stat) -> Ratio {
        let stage = self.battle.side(self.seat).stages[stat as usize];
        let stage = Stat::multiplier(match self.args.play.filter(|play| play.critical) {
            Some(play) if play.user == self.seat => stage.max(0),
            Some(_) => stage.min(0),
            None => stage,
        });
        Ratio::from(self.species(self.seat).stats[stat as usize]) * stage * self.scale(Quantity::Stat(stat))
    }
}
