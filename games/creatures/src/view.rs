//! What one viewer knows of a battle. Of the other side, that is only what has been in the field or has been used, and
//! with `team_preview` the species of the rest.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Seat, Viewer};

use crate::Creatures;
use crate::battle::{ActiveEffect, Battle, Choice, Creature, Item, Outcome, Place, SEATS};
use crate::dex::{AbilityCard, ItemCard, MoveCard, TypeTag};
use crate::generation::{Aim, Edition, EffectId, EffectKind, Gender, Generation, MoveId, SpeciesId, Stat, Text};
use crate::phase::Phase;
use crate::rules::{Context, Forecast, IDLE_TURNS, MAX_TURNS};
use crate::setup::Variants;

/// A battle as one viewer knows it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The sources of the generation being played, oldest first. Bots think with it; a screen does not need it.
    pub generation: Edition,
    /// The optional rules in force.
    pub variants: Variants,
    /// From 1; 0 while the leads are chosen.
    pub turn: u16,
    /// What is being chosen.
    pub phase: Phase,
    /// The turns left, counting this one, before a limit ends the battle if no HP changes.
    pub turns_left: u16,
    /// Weather, terrain and room.
    pub field: Vec<EffectView>,
    /// By seat.
    pub sides: BTreeMap<Seat, SideView>,
    /// Present once the battle is over.
    pub outcome: Option<Outcome>,
}

/// One trainer's half of the battle.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct SideView {
    /// The name that came with the team, if any.
    pub trainer: Option<Text>,
    /// How many creatures the team has, known or not.
    pub size: u8,
    /// The creatures that the viewer knows of, by their place in the team.
    pub team: BTreeMap<u8, CreatureView>,
    /// The place of the one in the field. It means nothing while the leads are chosen.
    pub active: u8,
    /// Its stat stages that are not 0.
    pub stages: BTreeMap<Stat, i8>,
    /// Its stages of accuracy and evasion that are not 0. Absent if there are none.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub aim: BTreeMap<Aim, i8>,
    /// Its stats with its stages, its ability, its status, the field and an item that the viewer knows of, rounded
    /// down. Empty if it is not in play.
    pub stats: BTreeMap<Stat, u16>,
    /// What lies on this side of the field.
    pub conditions: Vec<EffectView>,
    /// Whether the trainer has a choice to make now.
    pub asked: bool,
    /// Whether the creature is switching out in the middle of a turn, which waits for its trainer to say who comes in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub leaving: bool,
    /// While the other trainer's creature is `leaving`, whether this one's choice is still to be carried out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub to_act: bool,
    /// Whether the trainer has chosen.
    pub ready: bool,
    /// What they chose, if the viewer may know.
    pub choice: Option<Choice>,
    /// What they may choose, if the viewer may know. A charging, locked or trapped creature has fewer choices.
    pub choices: Vec<Choice>,
}

/// One creature of a team.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct CreatureView {
    /// Its species' number in the generation.
    pub species: SpeciesId,
    /// Its species' name.
    pub name: Text,
    /// Its gender, unless only its species is known.
    pub gender: Option<Gender>,
    /// One or two.
    pub types: Vec<TypeTag>,
    /// Its ability, unless only its species is known.
    pub ability: Option<AbilityCard>,
    /// The item that it holds. A foe's is absent until it has shown itself.
    pub item: Option<ItemCard>,
    /// The item that it held, and has used up or lost.
    pub lost_item: Option<ItemCard>,
    /// 0 when it is knocked out.
    pub hp: u16,
    /// Its full HP.
    pub max_hp: u16,
    /// Its species' other stats.
    pub stats: BTreeMap<Stat, u16>,
    /// Its status and its volatile statuses.
    pub effects: Vec<EffectView>,
    /// The moves that the viewer knows of, by slot.
    pub moves: BTreeMap<u8, MoveView>,
}

/// A move that a creature knows.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct MoveView {
    /// What the move is.
    pub card: MoveCard,
    /// The uses left.
    pub pp: u8,
    /// What it would do to the foe now; only for a creature in the field.
    pub forecast: Option<Forecast>,
}

/// An effect in force.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct EffectView {
    /// Its number in the generation.
    pub id: EffectId,
    /// Its name.
    pub name: Text,
    /// What it does.
    pub about: Text,
    /// Where it lives.
    pub kind: EffectKind,
    /// As `#rrggbb`, if the generation gives one.
    pub colour: Option<Text>,
    /// The turns left, counting this one. Secret for an effect on a creature.
    pub turns: Option<u8>,
    /// From 1.
    pub layers: u8,
    /// Its own counter.
    pub count: u8,
    /// The move that was in play when it began.
    pub remembered: Option<MoveId>,
    /// Its own HP, if it takes hits in its holder's place.
    pub hp: Option<u16>,
}

impl EffectView {
    fn new(generation: &Generation, held: &ActiveEffect, viewer: Viewer) -> EffectView {
        let ActiveEffect { effect: id, place, turns, layers, count, remembered, hp } = *held;
        let effect = &generation[id];
        let turns = turns.filter(|_| viewer == Viewer::Hindsight || !matches!(place, Place::Creature { .. }));
        let (name, about, colour) = (effect.name.clone(), effect.about.clone(), effect.colour.clone());
        EffectView { id, name, about, kind: effect.kind, colour, turns, layers, count, remembered, hp }
    }
}

impl Battle {
    /// Without the items that a viewer does not know of, so that no stat or forecast gives one away.
    fn as_known_to(&self, viewer: Viewer) -> Cow<'_, Battle> {
        let mut battle = Cow::Borrowed(self);
        for seat in SEATS.into_iter().filter(|seat| !viewer.knows(*seat)) {
            let team = self.side(seat).team.iter().enumerate();
            for (member, _) in team.filter(|(_, creature)| creature.item.is_some_and(|item| !item.seen)) {
                battle.to_mut().side_mut(seat).team[member].item = None;
            }
        }
        battle
    }
}

impl Creatures {
    pub(crate) fn view_for(&self, viewer: Viewer) -> View {
        ViewBuilder { generation: &self.generation, battle: &self.battle.as_known_to(viewer), viewer }.view()
    }
}

/// A battle being described to one viewer.
struct ViewBuilder<'a> {
    generation: &'a Edition,
    battle: &'a Battle,
    viewer: Viewer,
}

impl ViewBuilder<'_> {
    fn view(&self) -> View {
        let battle = self.battle;
        let last_turn = MAX_TURNS.min(battle.last_change.saturating_add(IDLE_TURNS));
        View {
            generation: self.generation.clone(),
            variants: battle.variants,
            turn: battle.turn,
            phase: battle.phase,
            turns_left: (last_turn + 1).saturating_sub(battle.turn),
            field: self.effects_at(Place::Field),
            sides: SEATS.into_iter().map(|seat| (seat, self.side_view(seat))).collect(),
            outcome: battle.outcome,
        }
    }

    fn effects_at(&self, place: Place) -> Vec<EffectView> {
        self.battle.at(place).map(|held| EffectView::new(self.generation, held, self.viewer)).collect()
    }

    fn side_view(&self, seat: Seat) -> SideView {
        let (side, own) = (self.battle.side(seat), self.viewer.knows(seat));
        let previewed = self.battle.variants.team_preview;
        let known = (0..).zip(&side.team).filter(|(_, creature)| own || previewed || creature.seen);
        let context = Context::new(self.generation, self.battle, seat);
        let stats = Stat::ALL.into_iter().filter(|_| side.active().seen && side.active().hp > 0);
        let playing = self.battle.outcome.is_none();
        SideView {
            trainer: side.trainer.clone(),
            size: side.team.len() as u8,
            team: known.map(|(member, creature)| (member, self.creature_view(seat, member, creature))).collect(),
            active: side.active,
            stages: Stat::ALL.into_iter().zip(side.stages).filter(|(_, stage)| *stage != 0).collect(),
            aim: Aim::ALL.into_iter().zip(side.aim).filter(|(_, stage)| *stage != 0).collect(),
            stats: stats.map(|stat| (stat, context.stat(stat).points())).collect(),
            conditions: self.effects_at(Place::Side { seat }),
            asked: self.battle.is_asked(seat),
            leaving: side.leaving && playing,
            to_act: side.pending.is_some() && playing,
            ready: side.ready && playing,
            choice: side.choice.filter(|_| own && playing),
            choices: if own { self.battle.choices(self.generation, seat) } else { Vec::new() },
        }
    }

    fn creature_view(&self, seat: Seat, member: u8, creature: &Creature) -> CreatureView {
        let (generation, species) = (&**self.generation, &self.generation[creature.species]);
        let in_turn = self.battle.turn > 0 && self.battle.phase == Phase::Turn && self.battle.outcome.is_none();
        let facing = in_turn && member == self.battle.side(seat).active;
        let revealed = creature.seen || self.viewer.knows(seat);
        let context = Context::new(generation, self.battle, seat);
        let known = creature.moves().filter(|(_, slot)| slot.seen || self.viewer.knows(seat)).map(|(index, slot)| {
            let forecast = facing.then(|| context.forecast(slot.id));
            (index, MoveView { card: MoveCard::new(generation, slot.id), pp: slot.pp, forecast })
        });
        let item_card = |item: Item| ItemCard::new(generation, item.id);
        CreatureView {
            species: creature.species,
            name: species.name.clone(),
            gender: revealed.then_some(creature.gender),
            types: species.types.iter().map(|kind| TypeTag::new(generation, *kind)).collect(),
            ability: creature.ability.filter(|_| revealed).map(|ability| AbilityCard::new(generation, ability)),
            item: creature.item.filter(|item| !item.lost).map(item_card),
            lost_item: creature.item.filter(|item| item.lost).map(item_card),
            hp: creature.hp,
            max_hp: creature.max_hp,
            stats: Stat::ALL.into_iter().zip(species.stats).collect(),
            effects: self.effects_at(Place::Creature { seat, member }),
            moves: known.collect(),
        }
    }
}
