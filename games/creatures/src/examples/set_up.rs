//! The battle that an example starts from.

use super::{Complaint, Entrant, Example, StartingEffect, StartingHp, Written};
use crate::battle::{ActiveEffect, Battle, Creature, Item, Place, SEATS, Side, Slot};
use crate::generation::{EffectId, EffectKind, Generation, Staged};
use crate::ratio::Ratio;

pub fn set_up(generation: &Generation, example: &Example) -> Result<Battle, Complaint> {
    let [own, foe] = example.teams.each_ref().map(|team| {
        team.iter()
            .map(|entrant| creature(generation, entrant))
            .collect::<Result<_, _>>()
            .map(|team| Side::new(None, team))
    });
    let mut battle = Battle { variants: example.variants, ..Battle::new([own?, foe?]) };
    for (seat, team) in SEATS.into_iter().zip(&example.teams) {
        for (member, entrant) in (0..).zip(team) {
            if let Some((at, _)) = entrant.stages.first().filter(|_| member > 0) {
                return Err((at.clone(), "a creature on the bench has no stages".to_owned()));
            }
            for written @ (at, StartingEffect { effect, .. }) in &entrant.effects {
                let place = match generation[*effect].kind {
                    EffectKind::Side => Place::Side { seat },
                    EffectKind::Volatile if member > 0 => {
                        return Err((at.clone(), "a creature on the bench has no volatile status".to_owned()));
                    }
                    _ => Place::Creature { seat, member },
                };
                hold(generation, &mut battle, place, written)?;
            }
        }
    }
    example.field.iter().try_for_each(|effect| hold(generation, &mut battle, Place::Field, effect))?;
    Ok(battle)
}

fn creature(generation: &Generation, entrant: &Entrant) -> Result<Creature, Complaint> {
    let mut creature = Creature::usual(generation, entrant.species);
    creature.ability = entrant.ability.unwrap_or(creature.ability);
    creature.item = entrant.item.map(Item::fresh);
    creature.gender = entrant.gender.unwrap_or(creature.gender);
    if !entrant.moves.is_empty() {
        creature.slots = std::array::from_fn(|slot| entrant.moves.get(slot).map(|id| Slot::fresh(generation, *id)));
    }
    if let Some((at, hp)) = &entrant.hp {
        creature.hp = match *hp {
            StartingHp::Points(points) => points,
            StartingHp::Share(share) => (Ratio::from(creature.max_hp) * share).points(),
        };
        if !(1..=creature.max_hp).contains(&creature.hp) {
            return Err((at.clone(), format!("{} has 1 to {} HP", generation[entrant.species].name, creature.max_hp)));
        }
    }
    Ok(creature)
}

/// Each repeat adds a layer.
fn hold(
    generation: &Generation,
    battle: &mut Battle,
    place: Place,
    (at, StartingEffect { effect, turns }): &Written<StartingEffect>,
) -> Result<(), Complaint> {
    let it = &generation[*effect];
    let turns = turns.or(it.lasts.map(|lasts| lasts.least));
    match battle.held.iter_mut().find(|held| (held.place, held.effect) == (place, *effect)) {
        Some(held) if held.layers < it.layers => (held.layers, held.turns) = (held.layers + 1, turns),
        _ => impose(generation, battle, place, *effect, turns).map_err(|why| (at.clone(), why))?,
    }
    Ok(())
}

/// After the first creatures have entered, which would reset them.
pub fn set_stages(battle: &mut Battle, example: &Example) {
    for (side, team) in battle.sides.iter_mut().zip(&example.teams) {
        for (_, (stat, stage)) in team.iter().take(1).flat_map(|lead| &lead.stages) {
            *stage_mut(side, *stat) = *stage;
        }
    }
}

/// Puts an effect in force without running any rule, unless another has its place.
pub fn impose(
    generation: &Generation,
    battle: &mut Battle,
    place: Place,
    effect: EffectId,
    turns: Option<u8>,
) -> Result<(), String> {
    let it = &generation[effect];
    let clashes = |held: &&ActiveEffect| {
        held.effect == effect || (it.kind.is_exclusive() && generation[held.effect].kind == it.kind)
    };
    if let Some(held) = battle.at(place).find(clashes) {
        return Err(format!("{} and {} cannot be in force together", generation[held.effect].name, it.name));
    }
    let hp = battle.starting_hp(generation, place, effect);
    battle.hold(ActiveEffect { effect, place, turns, layers: 1, count: 0, remembered: None, hp });
    Ok(())
}

pub fn stage_mut(side: &mut Side, staged: Staged) -> &mut i8 {
    match staged {
        Staged::Stat(stat) => &mut side.stages[stat as usize],
        Staged::Aim(aim) => &mut side.aim[aim as usize],
    }
}
