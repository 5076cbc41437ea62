//! The state of a battle.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Ending, Seat};

use crate::generation::{EffectId, EffectKind, Gender, Generation, MoveId, SpeciesId, Staged, Text};
use crate::phase::Phase;
use crate::ratio::Ratio;
use crate::setup::Variants;
use crate::team::MAX_MOVES;

pub const SEATS: [Seat; 2] = [Seat(0), Seat(1)];

pub fn foe(seat: Seat) -> Seat {
    Seat(u8::from(seat.0 == 0))
}

/// What a trainer does with a turn. It is secret, and can be changed, until both have chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Choice {
    /// The creature in the field uses a move. One with no PP left may be chosen, and fails.
    Move {
        /// Which of its moves, from 0.
        slot: u8,
    },
    /// An able creature from the bench takes the field. This is also how a lead or a replacement is chosen.
    Switch {
        /// Its place in the team, from 0.
        member: u8,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Battle {
    #[serde(default)]
    pub variants: Variants,
    pub sides: [Side; 2],
    /// Every effect in force, in the order in which the generation declares them, which is the order they fire in.
    pub held: Vec<ActiveEffect>,
    /// From 1.
    pub turn: u16,
    #[serde(default)]
    pub phase: Phase,
    /// While replacements are chosen, whether a new turn follows them.
    #[serde(default)]
    pub turn_over: bool,
    /// The last turn in which any HP changed.
    pub last_change: u16,
    pub outcome: Option<Outcome>,
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Outcome {
    /// Why.
    pub ending: Ending,
    /// Absent in a draw.
    pub winner: Option<Seat>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Side {
    pub trainer: Option<Text>,
    /// Never empty.
    pub team: Vec<Creature>,
    /// Always an index into `team`.
    pub active: u8,
    /// Of the creature in the field, by [`Stat`](crate::generation::Stat).
    pub stages: [i8; 5],
    /// Its other stages, by [`Aim`](crate::generation::Aim).
    #[serde(default)]
    pub aim: [i8; 2],
    /// Whether the turn waits for this trainer to say who takes the place of an able creature.
    #[serde(default)]
    pub leaving: bool,
    /// While the turn waits for the other trainer, this one's choice if it is still to be carried out.
    pub pending: Option<Choice>,
    pub choice: Option<Choice>,
    pub ready: bool,
    pub tally: Tally,
    /// Whether the side has had its action this turn. Set only in the copy that a turn is worked out on.
    #[serde(skip)]
    pub acted: bool,
}

/// Figures for the standings.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub damage: u32,
    pub biggest_hit: u16,
    pub super_effective: u32,
    pub switches: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Creature {
    pub species: SpeciesId,
    pub gender: Gender,
    /// Absent only in the calculator.
    pub ability: Option<EffectId>,
    pub item: Option<Item>,
    pub hp: u16,
    pub max_hp: u16,
    pub slots: [Option<Slot>; MAX_MOVES],
    /// Whether it has been in the field, where everyone saw it.
    pub seen: bool,
    /// Whether its knock-out has been dealt with.
    pub down: bool,
}

/// The item that a creature came with.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Item {
    pub id: EffectId,
    /// Whether it has shown itself to everyone.
    pub seen: bool,
    pub lost: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Slot {
    pub id: MoveId,
    pub pp: u8,
    pub seen: bool,
}

/// An effect in force.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ActiveEffect {
    pub effect: EffectId,
    pub place: Place,
    /// The turns left, counting this one.
    pub turns: Option<u8>,
    pub layers: u8,
    pub count: u8,
    /// The move that was in play when it began.
    pub remembered: Option<MoveId>,
    /// Its own HP, if it absorbs hits.
    pub hp: Option<u16>,
}

/// What an effect is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Place {
    /// One creature.
    Creature {
        /// Its trainer.
        seat: Seat,
        /// Its place in the team.
        member: u8,
    },
    /// One trainer's side.
    Side {
        /// That trainer.
        seat: Seat,
    },
    /// The whole field.
    Field,
}

impl Item {
    pub fn fresh(id: EffectId) -> Item {
        Item { id, seen: false, lost: false }
    }
}

impl Slot {
    pub fn fresh(generation: &Generation, id: MoveId) -> Slot {
        Slot { id, pp: generation[id].pp, seen: false }
    }
}

impl Creature {
    /// As its generation suggests it.
    pub fn usual(generation: &Generation, id: SpeciesId) -> Creature {
        let species = &generation[id];
        Creature {
            species: id,
            gender: species.genders.first().copied().unwrap_or_default(),
            ability: species.abilities.first().copied(),
            item: None,
            hp: species.hp,
            max_hp: species.hp,
            slots: std::array::from_fn(|slot| species.moves.get(slot).map(|id| Slot::fresh(generation, *id))),
            seen: false,
            down: false,
        }
    }

    pub fn held_item(&self) -> Option<EffectId> {
        self.item.filter(|item| !item.lost).map(|item| item.id)
    }

    pub fn moves(&self) -> impl Iterator<Item = (u8, Slot)> {
        (0..).zip(self.slots).filter_map(|(index, slot)| Some((index, slot?)))
    }

    pub fn slot_of(&self, id: MoveId) -> Option<u8> {
        self.moves().find(|(_, slot)| slot.id == id).map(|(index, _)| index)
    }

    pub fn slot(&self, index: u8) -> Option<Slot> {
        *self.slots.get(usize::from(index))?
    }
}

impl Side {
    pub fn new(trainer: Option<Text>, team: Vec<Creature>) -> Side {
        let (stages, aim, tally) = Default::default();
        let (leaving, ready, acted) = (false, false, false);
        Side { trainer, team, active: 0, stages, aim, leaving, pending: None, choice: None, ready, tally, acted }
    }

    pub fn stage(&self, staged: Staged) -> i8 {
        match staged {
            Staged::Stat(stat) => self.stages[stat as usize],
            Staged::Aim(aim) => self.aim[aim as usize],
        }
    }

    pub fn active(&self) -> &Creature {
        &self.team[usize::from(self.active)]
    }

    pub fn active_mut(&mut self) -> &mut Creature {
        &mut self.team[usize::from(self.active)]
    }

    /// The able creatures on the bench, from the one after the active creature round to the one before it.
    pub fn bench(&self) -> impl Iterator<Item = u8> {
        let size = self.team.len() as u8;
        (1..size).map(move |step| (self.active + step) % size).filter(|member| self.team[usize::from(*member)].hp > 0)
    }

    pub fn knocked_out(&self) -> u32 {
        self.team.iter().filter(|creature| creature.hp == 0).count() as u32
    }

    /// The team's HP as a share of its full HP.
    pub fn share_left(&self) -> Ratio {
        let sum = |hp: fn(&Creature) -> u16| self.team.iter().map(|creature| u64::from(hp(creature))).sum();
        Ratio::new(sum(|creature| creature.hp), sum(|creature| creature.max_hp))
    }
}

impl Battle {
    pub fn new(sides: [Side; 2]) -> Battle {
        let (variants, phase) = Default::default();
        Battle { variants, sides, held: Vec::new(), turn: 0, phase, turn_over: true, last_change: 0, outcome: None }
    }

    pub fn side(&self, seat: Seat) -> &Side {
        &self.sides[usize::from(seat.0 != 0)]
    }

    pub fn side_mut(&mut self, seat: Seat) -> &mut Side {
        &mut self.sides[usize::from(seat.0 != 0)]
    }

    pub fn active(&self, seat: Seat) -> &Creature {
        self.side(seat).active()
    }

    /// Where an effect of this kind goes, for the creature that a seat has in the field.
    pub fn place(&self, seat: Seat, kind: EffectKind) -> Place {
        match kind {
            EffectKind::Side => Place::Side { seat },
            _ if kind.is_field() => Place::Field,
            _ => self.creature_place(seat),
        }
    }

    pub fn creature_place(&self, seat: Seat) -> Place {
        Place::Creature { seat, member: self.side(seat).active }
    }

    pub fn at(&self, place: Place) -> impl Iterator<Item = &ActiveEffect> {
        self.held.iter().filter(move |held| held.place == place)
    }

    pub fn find(&self, place: Place, effect: EffectId) -> Option<&ActiveEffect> {
        self.at(place).find(|held| held.effect == effect)
    }

    /// What is on a seat's creature in the field, on its side, or on the field.
    pub fn touching(&self, seat: Seat) -> impl Iterator<Item = &ActiveEffect> {
        let places = [self.creature_place(seat), Place::Side { seat }, Place::Field];
        self.held.iter().filter(move |held| places.contains(&held.place))
    }

    /// Puts an effect in force, in its turn among the others.
    pub fn hold(&mut self, held: ActiveEffect) {
        let index = self.held.partition_point(|earlier| earlier.effect <= held.effect);
        self.held.insert(index, held);
    }
}
