//! Who is ahead in a battle, at a glance.

use warren_engine::Seat;

use crate::battle::{Battle, Creature, Place, foe};
use crate::generation::{EffectKind, Generation};

// Worths, where a creature's full HP is 1.
const ABLE: f32 = 0.25;
const STATUS: f32 = -0.1;
const STAGE: f32 = 0.15;
const AIM_STAGE: f32 = 0.1;
const VICTORY: f32 = 2.0;

/// How quickly the chance of winning grows with a lead. It is fitted to the results of self-play.
const STEEPNESS: f32 = 3.5;

/// How far a seat is ahead, in creatures' worth of HP.
pub fn lead(generation: &Generation, battle: &Battle, seat: Seat) -> f32 {
    strength(generation, battle, seat) - strength(generation, battle, foe(seat))
}

/// A seat's chance of winning, with a `handicap` off its lead. The same lead counts for more as the teams dwindle.
pub fn chance(generation: &Generation, battle: &Battle, seat: Seat, handicap: f32) -> f32 {
    if let Some(outcome) = battle.outcome {
        return outcome.winner.map_or(0.5, |winner| f32::from(winner == seat));
    }
    let [own, other] = [seat, foe(seat)].map(|seat| strength(generation, battle, seat));
    1.0 / (1.0 + (STEEPNESS * (other + handicap - own) / (own + other).max(ABLE).sqrt()).exp())
}

fn strength(generation: &Generation, battle: &Battle, seat: Seat) -> f32 {
    let side = battle.side(seat);
    let health = |creature: &Creature| f32::from(creature.hp) / f32::from(creature.max_hp);
    let team: f32 = side.team.iter().filter(|creature| creature.hp > 0).map(|creature| ABLE + health(creature)).sum();
    let statuses = battle.held.iter().filter(|held| {
        generation[held.effect].kind == EffectKind::Status
            && matches!(held.place, Place::Creature { seat: holder, .. } if holder == seat)
    });
    // Stages are worth as much as the life that is left to use them in.
    let stages = STAGE * side.stages.iter().copied().map(f32::from).sum::<f32>() * health(side.active());
    let aim = AIM_STAGE * side.aim.iter().copied().map(f32::from).sum::<f32>() * health(side.active());
    let cover = battle.at(battle.creature_place(seat)).filter_map(|held| held.hp).map(f32::from).sum::<f32>();
    let won = battle.outcome.is_some_and(|outcome| outcome.winner == Some(seat));
    team + STATUS * statuses.count() as f32
        + stages
        + aim
        + cover / f32::from(side.active().max_hp)
        + VICTORY * f32::from(won)
}
