//! What moves and effects do, as compiled: triggers, conditions, chances and primitive actions. There is no loop.

use std::cmp::Ordering;
use std::ops::Range;

use super::{Aim, Category, EffectId, Gender, MoveId, Stat, TagId, Text, TypeId};
use crate::ratio::Ratio;

#[derive(Clone, Debug, Default)]
pub struct Behaviour {
    pub hooks: Vec<Hook>,
    pub scales: Vec<Scale>,
}

impl Behaviour {
    pub fn on(&self, trigger: Trigger) -> impl Iterator<Item = &Hook> {
        self.hooks.iter().filter(move |hook| hook.trigger == trigger)
    }
}

/// Where something is written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// Which of the generation's [`sources`](super::Generation::sources).
    pub file: usize,
    pub bytes: Range<usize>,
}

/// `on TRIGGER if CONDITION { … }`
#[derive(Clone, Debug)]
pub struct Hook {
    pub at: Span,
    pub trigger: Trigger,
    pub when: Condition,
    pub body: Vec<Action>,
}

/// A moment in the life of the creature that holds an effect or uses a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Entry,
    Exit,
    FoeExit,
    TurnStart,
    TurnEnd,
    /// The effect's time has run out.
    Expiry,
    /// It is about to use a move.
    Act,
    Success,
    Failure,
    /// The foe's move is about to reach it.
    Targeted,
    /// The foe's move is about to take its last HP.
    Lethal,
    Damaged,
    KnockOut,
    /// Its move has knocked the foe out.
    Victory,
    /// It is about to get a status.
    Status,
    /// The foe is about to lower one of its stats.
    Lowering,
    /// It is about to lose HP to something other than a hit.
    Hurt,
}

impl Trigger {
    /// Whether it comes before something that `block` can stop.
    pub fn guards(self) -> bool {
        use Trigger::*;
        matches!(self, Act | Targeted | Lethal | Status | Lowering | Hurt)
    }

    /// Whether a move can be in play at that moment.
    pub fn sees_move(self) -> bool {
        use Trigger::*;
        !matches!(self, Entry | Exit | FoeExit | TurnStart | TurnEnd | Expiry)
    }
}

/// `scale QUANTITY by FACTOR if CONDITION`
#[derive(Clone, Debug)]
pub struct Scale {
    pub at: Span,
    pub quantity: Quantity,
    pub by: Ratio,
    pub when: Condition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Stat(Stat),
    Power,
    DamageDealt,
    DamageTaken,
    Accuracy,
    FoeAccuracy,
    CriticalChance,
    FoeCriticalChance,
}

/// Anything that has stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Staged {
    Stat(Stat),
    Aim(Aim),
}

impl Staged {
    pub fn all() -> impl Iterator<Item = Staged> {
        Stat::ALL.map(Staged::Stat).into_iter().chain(Aim::ALL.map(Staged::Aim))
    }
}

/// A creature in the field, as seen by the holder of an effect or the user of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Who {
    Own,
    #[default]
    Foe,
}

#[derive(Clone, Debug)]
pub enum Condition {
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
    /// One test as it is written, such as `self is Rock or Steel`, so that a trace can quote it.
    Test(Span, Box<Condition>),
    IsType(Who, TypeId),
    IsGender(Who, Gender),
    /// The effect touches that creature: it is its ability or its item, or is on it, its side or the field.
    Has(Who, EffectId),
    HasStatus(Who),
    HasItem(Who),
    HasActed(Who),
    MoveIs(MoveId),
    MoveIsRemembered,
    MoveIsCritical,
    MoveCategory(Category),
    MoveTag(TagId),
    MoveType(TypeId),
    MoveTypeIsOwn,
    StatusIs(EffectId),
    StatIs(Staged),
    Compare(Value, fn(Ordering) -> bool, Ratio),
}

impl Condition {
    pub const ALWAYS: Condition = Condition::All(Vec::new());
}

/// A number read from the battle.
#[derive(Clone, Copy, Debug)]
pub enum Value {
    /// As a share of full HP.
    Hp(Who),
    Weight(Who),
    Count,
    /// Of the named effect, or else of the one whose rule this is.
    Layers(Option<EffectId>),
    Power,
    /// Of the named type against the holder, or else of the move in play against its target.
    Effectiveness(Option<TypeId>),
    Turn,
}

/// A number of HP.
#[derive(Clone, Copy, Debug)]
pub struct Amount {
    pub share: Ratio,
    pub of: Whole,
    pub times: Option<Value>,
}

/// What an [`Amount`] is a share of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whole {
    FullHp,
    CurrentHp,
    /// What the move in play has just dealt.
    Damage,
    Points(u16),
}

/// What decides whether an arm of a branch runs.
#[derive(Clone, Debug)]
pub enum Gate {
    If(Condition),
    /// Rolled once, or once for each unit of the value; every roll must succeed.
    Chance(Ratio, Option<Value>),
}

#[derive(Clone, Debug)]
pub enum Action {
    /// `if`, `chance` and their `else`s: the first arm whose gate opens.
    Branch(Vec<(Gate, Vec<Action>)>),
    OneOf(Vec<Action>),
    Hurt(Who, Amount),
    Heal(Who, Amount),
    /// Hurts one creature, and heals the other by what that took.
    Drain(Who, Amount),
    /// A typeless physical blow of this power.
    Strike(Who, u16),
    Shift(Who, Vec<Staged>, i8),
    ResetStages(Who),
    Begin {
        effect: EffectId,
        on: Who,
        turns: Option<u8>,
        replacing: bool,
    },
    End(EffectId, Who),
    Cure(Who),
    CureTeam,
    CountUp,
    /// Takes PP from the move in play.
    Sap(u8),
    UseRandomMove,
    /// The creature leaves the field once the move in play is over. Its trainer chooses who comes in, unless `forced`.
    SwitchOut {
        who: Who,
        forced: bool,
    },
    DiscardItem(Who),
    Say(Text),
    Block(Text),
}
