//! A whole battle that fits a view, with guesses for what is hidden.

use warren_engine::{Dice, Seat};

use crate::battle::{ActiveEffect, Battle, Creature, Item, Place, SEATS, Side, Slot};
use crate::generation::{Aim, EffectId, Generation, SpeciesId, Stat};
use crate::phase::Phase;
use crate::rules::IDLE_TURNS;
use crate::view::{CreatureView, EffectView, SideView, View};

/// None if the view does not agree with its own generation.
pub fn guess_battle(view: &View, viewer: Seat, dice: &mut Dice) -> Option<Battle> {
    let generation = &*view.generation;
    let [first, second] = SEATS.map(|seat| side(generation, view.sides.get(&seat)?, seat != viewer, dice));
    let mut battle = Battle::new([first?, second?]);
    (battle.variants, battle.turn, battle.phase) = (view.variants, view.turn, view.phase);
    battle.sides.iter_mut().for_each(|side| side.active_mut().seen = view.phase != Phase::Leads);
    battle.last_change = view.turn.saturating_add(view.turns_left).saturating_sub(IDLE_TURNS + 1);

    let mut hold = |place, effects: &[EffectView]| {
        effects.iter().try_for_each(|&EffectView { id: effect, turns, layers, count, remembered, hp, .. }| {
            let lasts = generation.effects.get(usize::from(effect.0))?.lasts;
            let remembered = remembered.filter(|id| usize::from(id.0) < generation.moves.len());
            let turns = turns.or_else(|| lasts.map(|lasts| lasts.most.div_ceil(2)));
            battle.hold(ActiveEffect { effect, place, turns, layers, count, remembered, hp });
            Some(())
        })
    };
    hold(Place::Field, &view.field)?;
    for (&seat, side) in &view.sides {
        hold(Place::Side { seat }, &side.conditions)?;
        for (&member, creature) in &side.team {
            hold(Place::Creature { seat, member }, &creature.effects)?;
        }
    }
    Some(battle)
}

fn side(generation: &Generation, view: &SideView, is_foe: bool, dice: &mut Dice) -> Option<Side> {
    view.team.get(&view.active).filter(|_| view.active < view.size)?;
    let member = |index| match view.team.get(&index) {
        Some(known) => creature(generation, known, is_foe, dice),
        None => Some(Creature::usual(generation, SpeciesId(dice.index(generation.species.len()) as u16))),
    };
    let team = (0..view.size).map(member).collect::<Option<_>>()?;
    let stages = Stat::ALL.map(|stat| view.stages.get(&stat).copied().unwrap_or(0));
    let aim = Aim::ALL.map(|aim| view.aim.get(&aim).copied().unwrap_or(0));
    Some(Side { active: view.active, stages, aim, leaving: view.leaving, ..Side::new(None, team) })
}

/// A foe's unseen moves are taken to be the suggested ones, and an unseen ability or item is any that it may have.
fn creature(generation: &Generation, view: &CreatureView, guess: bool, dice: &mut Dice) -> Option<Creature> {
    let species = generation.species.get(usize::from(view.species.0))?;
    let ability = view.ability.as_ref().map(|ability| ability.id).filter(|id| generation.has_effect(*id));
    let ability = ability.or_else(|| dice.pick(&species.abilities).copied().filter(|_| guess));
    let is_known = |id: &&_| view.moves.values().any(|it| it.card.id == **id);
    let mut guesses = species.moves.iter().filter(|id| guess && !is_known(id)).map(|id| Slot::fresh(generation, *id));
    let slots = std::array::from_fn(|index| match view.moves.get(&(index as u8)) {
        Some(it) => {
            generation.moves.get(usize::from(it.card.id.0)).map(|_| Slot { id: it.card.id, pp: it.pp, seen: true })
        }
        None => guesses.next(),
    });
    let item = match (&view.item, &view.lost_item) {
        (Some(card), _) => Some(card.id).filter(|id| generation.has_effect(*id)),
        (None, None) if guess => dice.pick(&generation.items().collect::<Vec<EffectId>>()).copied(),
        (None, _) => None,
    }
    .map(Item::fresh);
    let (hp, usual) = (view.hp.min(species.hp), Creature::usual(generation, view.species));
    Some(Creature { gender: view.gender.unwrap_or(usual.gender), ability, item, hp, slots, down: hp == 0, ..usual })
}
