//! The strong bot tries each choice in a few simulated battles, played on by the real rules with both sides hitting as
//! hard as they can, and takes the one that leaves it furthest ahead.

use warren_engine::{Dice, Seat, Seed};

use super::guess::guess_battle;
use crate::battle::{Battle, Choice, Place, SEATS, foe};
use crate::generation::{EffectKind, Generation, MoveId};
use crate::rules::{Context, IDLE_TURNS, Resolver};
use crate::view::View;

/// Simulated battles for each choice. Every choice meets the same guesses and the same dice.
const TRIALS: u64 = 3;
/// Turns played in each.
const HORIZON: usize = 6;

// Worths, where a creature's full HP is 1000.
const FULL_HP: i32 = 1000;
const ABLE: i32 = 250;
const STATUS: i32 = -100;
const STAGE: i32 = 30;
const VICTORY: i32 = 2000;
/// The cost of a switch, for each turn since HP last changed and one more, so that two bots do not dodge for ever.
const SWITCH: i32 = 700;

pub fn choose(view: &View, seat: Seat, dice: &mut Dice) -> Option<Choice> {
    let generation = &*view.generation;
    let seed = Seed::from_number(dice.roll(u32::MAX).into());
    let battles: Vec<Battle> = (0..TRIALS).map(|_| guess_battle(view, dice)).collect::<Option<_>>()?;
    let idle = i32::from(IDLE_TURNS.saturating_sub(view.turns_left));
    let worth = |choice: &Choice| {
        let trials = battles.iter().zip(0..).map(|(battle, trial)| {
            let end = play_on(generation, battle.clone(), seat, *choice, &mut Dice::new(seed, trial));
            standing(generation, &end, seat) - standing(generation, &end, foe(seat))
        });
        let cost = if matches!(choice, Choice::Switch { .. }) { SWITCH * (1 + idle) } else { 0 };
        trials.sum::<i32>() / TRIALS as i32 - cost
    };
    // Where nothing tells the choices apart, the hardest hit comes last and so wins the tie.
    let hardest = hardest(Context::new(generation, battles.first()?, seat));
    let mut choices: Vec<Choice> = battles.first()?.side(seat).choices().collect();
    choices.sort_by_key(|choice| *choice == hardest);
    choices.into_iter().max_by_key(worth)
}

fn play_on(generation: &Generation, battle: Battle, seat: Seat, first: Choice, dice: &mut Dice) -> Battle {
    let mut resolver = Resolver::new(generation, battle, dice);
    for turn in 0..HORIZON {
        if resolver.battle.outcome.is_some() {
            break;
        }
        let choices = SEATS.map(|side| if turn == 0 && side == seat { first } else { hardest(resolver.context(side)) });
        resolver.play_turn(choices);
        resolver.events.clear();
    }
    resolver.battle
}

/// The move with the most damage to be expected.
fn hardest(context: Context<'_>) -> Choice {
    let harm = |id: MoveId| match &context.generation[id] {
        it if it.powers.is_empty() => 0,
        it => u32::from(context.forecast(id).max) * u32::from(it.accuracy.unwrap_or(100)),
    };
    let usable = context.battle.active(context.seat).moves().filter(|(_, slot)| slot.pp > 0);
    Choice::Move { slot: usable.max_by_key(|(_, slot)| harm(slot.id)).map_or(0, |(index, _)| index) }
}

fn standing(generation: &Generation, battle: &Battle, seat: Seat) -> i32 {
    let side = battle.side(seat);
    let health = |hp: u16, full: u16| FULL_HP * i32::from(hp) / i32::from(full);
    let able = side.team.iter().filter(|creature| creature.hp > 0);
    let team: i32 = able.map(|creature| ABLE + health(creature.hp, creature.max_hp)).sum();
    let statuses = battle.held.iter().filter(|held| {
        generation[held.effect].kind == EffectKind::Status
            && matches!(held.place, Place::Creature { seat: holder, .. } if holder == seat)
    });
    // Stages are worth as much as the life that is left to use them in.
    let stages = side.stages.iter().map(|stage| STAGE * i32::from(*stage)).sum::<i32>();
    let stages = stages * health(side.active().hp, side.active().max_hp) / FULL_HP;
    let won = battle.outcome.is_some_and(|outcome| outcome.winner == Some(seat));
    team + STATUS * statuses.count() as i32 + stages + VICTORY * i32::from(won)
}
