//! What happens in a battle, who is told, and how it changes the state.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Audience, Ending, Seat};

use crate::battle::{ActiveEffect, Battle, Choice, Outcome, Place, Slot, foe};
use crate::generation::{Category, EffectId, EffectKind, Generation, MoveId, Stat, Text};
use crate::phase::Phase;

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
    Hit { seat: Seat, creature: Text, amount: u16, hp: u16, effectiveness: u16 },
    /// HP is lost other than to a blow.
    Hurt { seat: Seat, creature: Text, amount: u16, hp: u16, cause: Text },
    /// HP is regained.
    Healed { seat: Seat, creature: Text, amount: u16, hp: u16, cause: Text },
    /// A stat moves `by` stages, to `stage`.
    Shifted { seat: Seat, creature: Text, stat: Stat, by: i8, stage: i8 },
    /// A move loses PP, and has `pp` left.
    Sapped { seat: Seat, creature: Text, slot: u8, name: Text, pp: u8 },
    /// The events that follow come from this ability.
    Triggered { seat: Seat, creature: Text, ability: Text },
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
            Event::Chose { seat, choice } => self.side_mut(seat).choice = Some(choice),
            Event::Ready { seat } => self.side_mut(seat).ready = true,
            Event::Entered { seat, member, switched, .. } => {
                if self.phase != Phase::Turn {
                    self.begin_phase(Phase::Turn);
                }
                let side = self.side_mut(seat);
                if let Some(creature) = side.team.get_mut(usize::from(member)) {
                    creature.seen = true;
                    (side.active, side.stages) = (member, [0; 5]);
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
            Event::Hurt { seat, hp, .. } | Event::Healed { seat, hp, .. } => self.set_hp(seat, hp),
            Event::Shifted { seat, stat, stage, .. } => {
                self.side_mut(seat).stages[stat as usize] = stage.clamp(-Stat::MAX_STAGE, Stat::MAX_STAGE);
            }
            Event::Began { place, effect, layers, remembered, .. } if generation.has_effect(effect) => {
                match self.held_mut(place, effect) {
                    Some(held) => held.layers = layers,
                    None => self.hold(ActiveEffect { effect, place, turns: None, layers, count: 0, remembered }),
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
            Event::Blocked { .. } | Event::Said { .. } => {}
        }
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
