//! How both sides play inside a simulation: by rules of thumb, which take a microsecond or so.

use warren_engine::Seat;

use crate::battle::{Battle, Choice, SEATS, foe};
use crate::generation::{Action, Category, Generation, Move, Staged, Stat, Trigger, Who};
use crate::rules::Context;

/// A creature's hardest-hitting move.
#[derive(Clone, Copy)]
struct Attack {
    slot: u8,
    /// To be expected for each turn that it takes.
    damage: f32,
    /// The stat that it hits with.
    stat: Stat,
}

/// Both sides' moves. Each hits as hard as it can, unless it `boosts` and a boost would pay.
pub fn moves(generation: &Generation, battle: &Battle, boosts: [bool; 2]) -> [Choice; 2] {
    let attacks = SEATS.map(|seat| hardest(Context::new(generation, battle, seat)));
    SEATS.map(|seat| {
        let (attack, threat) = (attacks[seat.index()], attacks[foe(seat).index()]);
        let boost = boosts[seat.index()].then(|| boost(generation, battle, seat, attack, threat)).flatten();
        Choice::Move { slot: battle.locked_move(generation, seat).or(boost).unwrap_or(attack.slot) }
    })
}

/// Of moves that would all knock the foe out, it is the surest, and then the quickest.
fn hardest(context: Context<'_>) -> Attack {
    let foe_hp = context.battle.active(foe(context.seat)).hp;
    let usable = context.battle.active(context.seat).moves().filter(|(_, slot)| slot.pp > 0);
    let rated = usable.map(|(index, slot)| {
        let it = &context.generation[slot.id];
        let forecast = (it.category != Category::Status).then(|| context.forecast(slot.id));
        let turns = 1 + u16::from(it.charges.is_some());
        let (damage, accuracy) =
            (forecast.map_or(0, |hit| hit.min.midpoint(hit.max) / turns), it.accuracy.unwrap_or(100));
        let stat = if it.category == Category::Special { Stat::SpecialAttack } else { Stat::Attack };
        let attack = Attack { slot: index, damage: f32::from(damage) * f32::from(accuracy) / 100.0, stat };
        ((u32::from(damage.min(foe_hp)) * u32::from(accuracy), it.priority, damage), attack)
    });
    let best = rated.max_by_key(|(rating, _)| *rating);
    best.map_or(Attack { slot: 0, damage: 0.0, stat: Stat::Attack }, |(_, attack)| attack)
}

/// A move that raises the attack's stat by enough to make up for the turn that it takes, before either the creature or
/// the other team is out.
fn boost(generation: &Generation, battle: &Battle, seat: Seat, attack: Attack, threat: Attack) -> Option<u8> {
    let foe_hp: f32 = battle.side(foe(seat)).team.iter().map(|creature| f32::from(creature.hp)).sum();
    let turns = (f32::from(battle.active(seat).hp) / threat.damage.max(1.0)).min(foe_hp / attack.damage.max(1.0));
    let stage = battle.side(seat).stages[attack.stat as usize];
    let pays = |it: &Move| {
        let raised = stage.saturating_add(stages_raised(it, attack.stat)).min(Stat::MAX_STAGE);
        raised > stage
            && (turns - 1.0) * (Stat::multiplier(raised) / Stat::multiplier(stage)).approximate() as f32 > turns
    };
    battle.active(seat).moves().find(|(_, slot)| slot.pp > 0 && pays(&generation[slot.id])).map(|(index, _)| index)
}

/// By how many stages a move is sure to raise one of its user's stats.
pub fn stages_raised(it: &Move, stat: Stat) -> i8 {
    let actions = it.behaviour.on(Trigger::Success).flat_map(|hook| &hook.body);
    actions.fold(0, |stages, action| match action {
        Action::Shift(Who::Own, stats, by) if stats.contains(&Staged::Stat(stat)) => stages.saturating_add(*by),
        _ => stages,
    })
}
