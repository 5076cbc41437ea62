//! What happens in a battle, who is told, and how it changes the state.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Audience, Ending, Seat};

use crate::battle::{ActiveEffect, Battle, Choice, Item, Outcome, Place, Slot, foe};
use crate::generation::{Aim, Category, EffectId, EffectKind, Generation, MoveId, Stat, Text};
use crate::phase::Phase;
use crate::ratio::Ratio;

/// Something that happened. `seat` means that trainer's creature in the field, whose name is `creature`. In a `text`,
/// `{name}` stands for that creature, or for the trainer if the event is about a side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    /// Both trainers are asked to choose.
    TurnBegan { turn: u16 },
    /// The trainers have seen each other's species, and are asked for their leads.
    TeamsShown,
    /// Trainers whose creature is out are asked who comes in. A new turn follows if `turn_over`.
    ReplacementsAsked { turn_over: bool },
    /// The turn stops for this trainer to say who takes the creature's place. The phase is `replacements` until then.
    /// With `foe_to_act`, the other trainer's choice is carried out afterwards.
    SwitchAsked { seat: Seat, creature: Text, foe_to_act: bool },
    /// The turn goes on after `switch-asked`.
    TurnResumed,
    /// A creature is driven from the field. The one that enters is drawn at random.
    ForcedOut { seat: Seat, creature: Text },
    /// Told only to the one who chose.
    Chose { seat: Seat, choice: Choice },
    /// This trainer has chosen, and may still change their mind.
    Ready { seat: Seat },
    /// A creature takes the field, by choice if `switched`.
    Entered { seat: Seat, member: u8, creature: Text, switched: bool },
    /// A move is used, and has `pp` left.
    Used { seat: Seat, creature: Text, slot: u8, name: Text, move_type: Text, category: Category, pp: u8 },
    /// The move that this seat used came to nothing.
    Failed { seat: Seat, why: Failure },
    /// A blow takes `amount` HP and leaves `hp`; `effectiveness` is the chart's multiplier in percent.
    Hit {
        seat: Seat,
        creature: Text,
        amount: u16,
        hp: u16,
        effectiveness: u16,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        critical: bool,
    },
    /// The effect `by` takes a blow in this creature's place: `amount` and `hp` are of the effect's own HP.
    Absorbed {
        seat: Seat,
        creature: Text,
        effect: EffectId,
        by: Text,
        amount: u16,
        hp: u16,
        effectiveness: u16,
        critical: bool,
    },
    /// This seat's move, which is one of several hits, has landed so many.
    HitsCounted { seat: Seat, hits: u8 },
    /// HP is lost other than to a blow.
    Hurt { seat: Seat, creature: Text, amount: u16, hp: u16, cause: Text },
    /// HP is regained.
    Healed { seat: Seat, creature: Text, amount: u16, hp: u16, cause: Text },
    /// A stat moves `by` stages, to `stage`.
    Shifted { seat: Seat, creature: Text, stat: Stat, by: i8, stage: i8 },
    /// Accuracy or evasion moves `by` stages, to `stage`.
    AimShifted { seat: Seat, creature: Text, stat: Aim, by: i8, stage: i8 },
    /// A move loses PP, and has `pp` left.
    Sapped { seat: Seat, creature: Text, slot: u8, name: Text, pp: u8 },
    /// The events that follow come from this ability.
    Triggered { seat: Seat, creature: Text, ability: Text },
    /// The events that follow come from this held item, which everyone knows of from now on.
    ItemTriggered { seat: Seat, creature: Text, item: Text },
    /// A creature's item is gone: `used` up by its own rule, or else taken from it.
    ItemLost { seat: Seat, creature: Text, item: Text, used: bool },
    /// An effect begins, or gains a layer. With no `text` it needs no mention.
    Began {
        place: Place,
        creature: Option<Text>,
        effect: EffectId,
        name: Text,
        kind: EffectKind,
        layers: u8,
        remembered: Option<MoveId>,
        text: Option<Text>,
    },
    /// An effect has this many turns left. Nobody is told if it is on a creature.
    Timed { place: Place, effect: EffectId, turns: u8 },
    /// An effect's own counter changes.
    Counted { place: Place, effect: EffectId, count: u8 },
    /// An effect ends. With no `text` it needs no mention.
    Lifted { place: Place, creature: Option<Text>, effect: EffectId, name: Text, text: Option<Text> },
    /// The effect or move `by` stopped what this creature was about to do or suffer.
    Blocked { seat: Seat, creature: Text, by: Text, text: Text },
    /// A line of the generation's own.
    Said { seat: Seat, creature: Text, text: Text },
    /// A creature is out of the battle.
    KnockedOut { seat: Seat, creature: Text },
    /// The battle is over; with no `winner` it is a draw.
    Ended { ending: Ending, winner: Option<Seat> },
}

/// Why a move came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Failure {
    /// It had no PP left.
    NoPp,
    /// Its accuracy let it down.
    Missed,
    /// Something stopped it, and has said so.
    Blocked,
    /// The target takes no damage from it.
    Immune,
    /// It had nothing to do.
    NoEffect,
}

impl Event {
    pub fn audience(&self) -> Audience {
        match self {
            Event::Chose { seat, .. } => Audience::only(*seat),
            Event::Timed { place: Place::Creature { .. }, .. } => Audience::NOBODY,
            _ => Audience::EVERYONE,
        }
    }
}

impl Battle {
    /// An event that names something the battle does not have can only come from a damaged log, and is passed over.
    pub fn apply(&mut self, generation: &Generation, event: &Event) {
        match *event {
            Event::TurnBegan { turn } => {
                self.turn = turn;
                self.begin_phase(Phase::Turn);
                self.sides.iter_mut().for_each(|side| side.acted = false);
            }
            Event::TeamsShown => self.begin_phase(Phase::Leads),
            Event::ReplacementsAsked { turn_over } => {
                self.turn_over = turn_over;
                self.begin_phase(Phase::Replacements);
            }
            Event::SwitchAsked { seat, foe_to_act, .. } => {
                let pending = self.side(foe(seat)).choice.filter(|_| foe_to_act);
                self.begin_phase(Phase::Replacements);
                self.side_mut(seat).leaving = true;
                self.side_mut(foe(seat)).pending = pending;
            }
            Event::TurnResumed => self.begin_phase(Phase::Turn),
            Event::Chose { seat, choice } => self.side_mut(seat).choice = Some(choice),
            Event::Ready { seat } => self.side_mut(seat).ready = true,
            Event::Entered { seat, member, switched, .. } => {
                if self.phase != Phase::Turn {
                    self.begin_phase(Phase::Turn);
                }
                let side = self.side_mut(seat);
                if let Some(creature) = side.team.get_mut(usize::from(member)) {
                    creature.seen = true;
                    (side.active, side.stages, side.aim) = (member, [0; 5], [0; 2]);
                    side.tally.switches += u32::from(switched);
                }
            }
            Event::Used { seat, slot, pp, .. } | Event::Sapped { seat, slot, pp, .. } => {
                if let Some(Some(slot)) = self.side_mut(seat).active_mut().slots.get_mut(usize::from(slot)) {
                    *slot = Slot { pp, seen: true, ..*slot };
                }
            }
            Event::Hit { seat, amount, hp, effectiveness, .. } => {
                self.set_hp(seat, hp);
                let tally = &mut self.side_mut(foe(seat)).tally;
                tally.damage = tally.damage.saturating_add(amount.into());
                tally.biggest_hit = tally.biggest_hit.max(amount);
                tally.super_effective += u32::from(effectiveness > 100);
            }
            Event::Absorbed { seat, effect, hp, .. } => {
                self.held_mut(self.creature_place(seat), effect).into_iter().for_each(|held| held.hp = Some(hp));
                self.last_change = self.turn;
            }
            Event::Hurt { seat, hp, .. } | Event::Healed { seat, hp, .. } => self.set_hp(seat, hp),
            Event::Shifted { seat, stat, stage, .. } => {
                self.side_mut(seat).stages[stat as usize] = stage.clamp(-Stat::MAX_STAGE, Stat::MAX_STAGE);
            }
            Event::AimShifted { seat, stat, stage, .. } => {
                self.side_mut(seat).aim[stat as usize] = stage.clamp(-Stat::MAX_STAGE, Stat::MAX_STAGE);
            }
            Event::ItemTriggered { seat, .. } | Event::ItemLost { seat, .. } => {
                if let Some(item) = &mut self.side_mut(seat).active_mut().item {
                    *item = Item { seen: true, lost: item.lost || matches!(event, Event::ItemLost { .. }), ..*item };
                }
            }
            Event::Began { place, effect, layers, remembered, .. } if generation.has_effect(effect) => {
                let hp = self.starting_hp(generation, place, effect);
                match self.held_mut(place, effect) {
                    Some(held) => (held.layers, held.hp) = (layers, hp),
                    None => self.hold(ActiveEffect { effect, place, turns: None, layers, count: 0, remembered, hp }),
                }
            }
            Event::Timed { place, effect, turns } => {
                self.held_mut(place, effect).into_iter().for_each(|held| held.turns = Some(turns));
            }
            Event::Counted { place, effect, count } => {
                self.held_mut(place, effect).into_iter().for_each(|held| held.count = count);
            }
            Event::Lifted { place, effect, .. } => {
                self.held.retain(|held| (held.place, held.effect) != (place, effect))
            }
            Event::KnockedOut { seat, .. } => self.side_mut(seat).active_mut().down = true,
            Event::Ended { ending, winner } => self.outcome = Some(Outcome { ending, winner }),
            Event::Began { .. } | Event::Failed { .. } | Event::Triggered { .. } => {}
            Event::Blocked { .. } | Event::Said { .. } | Event::ForcedOut { .. } | Event::HitsCounted { .. } => {}
        }
    }

    /// The HP of an effect that absorbs hits, as it begins.
    pub fn starting_hp(&self, generation: &Generation, place: Place, effect: EffectId) -> Option<u16> {
        let (Place::Creature { seat, .. }, Some((share, _))) = (place, &generation[effect].absorbs) else {
            return None;
        };
        Some((Ratio::from(self.active(seat).max_hp) * *share).points())
    }

    fn set_hp(&mut self, seat: Seat, hp: u16) {
        let creature = self.side_mut(seat).active_mut();
        let before = std::mem::replace(&mut creature.hp, hp.min(creature.max_hp));
        if before != hp {
            self.last_change = self.turn;
        }
    }

    fn held_mut(&mut self, place: Place, effect: EffectId) -> Option<&mut ActiveEffect> {
        self.held.iter_mut().find(|held| (held.place, held.effect) == (place, effect))
    }
}
