//! `warren calc creatures`: the damage of one move, by the same code that battles use.

use clap::Parser;
use serde_json::json;
use warren_engine::text::{fold, quote};
use warren_engine::{Calculation, Calculator, Load, Seat};

use crate::battle::{ActiveEffect, Battle, Creature, SEATS, Side};
use crate::generation::{Category, Edition, EffectId, EffectKind, Generation, MoveId, Stat};
use crate::rules::{Context, Forecast};
use crate::team::find;

pub const CALCULATOR: Calculator = Calculator {
    usage: "ATTACKER MOVE DEFENDER [--ability NAME] [--status NAME] [--stage STAT=N] [--hp N] [--foe-ability NAME] \
            [--foe-status NAME] [--foe-stage STAT=N] [--foe-hp N] [--field NAME] [--generation N] [--brisk]\n\
            The least and the most damage of a move.",
    run,
};

#[derive(Parser)]
#[command(name = "warren calc creatures", no_binary_name = true, disable_help_flag = true)]
struct Arguments {
    #[arg(value_name = "ATTACKER MOVE DEFENDER")]
    words: Vec<String>,
    #[arg(long)]
    ability: Option<String>,
    #[arg(long, value_delimiter = ',')]
    status: Vec<String>,
    #[arg(long, alias = "stages", value_delimiter = ',')]
    stage: Vec<String>,
    #[arg(long)]
    hp: Option<u16>,
    #[arg(long)]
    foe_ability: Option<String>,
    #[arg(long, value_delimiter = ',')]
    foe_status: Vec<String>,
    #[arg(long, alias = "foe-stages", value_delimiter = ',')]
    foe_stage: Vec<String>,
    #[arg(long)]
    foe_hp: Option<u16>,
    #[arg(long, aliases = ["weather", "terrain"], value_delimiter = ',')]
    field: Vec<String>,
    #[arg(long, default_value_t = 1)]
    generation: usize,
    #[arg(long)]
    brisk: bool,
}

fn run(words: &[String], _: Load<'_>) -> Result<Calculation, String> {
    let given = Arguments::try_parse_from(words).map_err(|error| error.to_string().replacen("error: ", "", 1))?;
    let shipped = Edition::shipped().map_err(|faults| faults.to_string())?;
    let generation = given.generation.checked_sub(1).and_then(|index| shipped.get(index));
    let generation = generation.ok_or_else(|| format!("the generations are 1 to {}", shipped.len()))?;
    let (attacker, played, defender) = match given.words.as_slice() {
        [attacker, played @ .., defender] if !played.is_empty() => (attacker, played.join(" "), defender),
        _ => return Err("name an attacker, a move and a defender, such as: Metagross Earthquake Pikachu".to_owned()),
    };
    let mut battle = Battle::new([
        side(generation, attacker, given.ability.as_deref(), &given.stage, given.hp)?,
        side(generation, defender, given.foe_ability.as_deref(), &given.foe_stage, given.foe_hp)?,
    ]);
    battle.variants.brisk = given.brisk;
    let is_status = |kind| matches!(kind, EffectKind::Status | EffectKind::Volatile | EffectKind::Side);
    for (seat, names) in SEATS.into_iter().zip([&given.status, &given.foe_status]) {
        for name in names {
            hold(generation, &mut battle, seat, effect(generation, name, is_status, "a status")?)?;
        }
    }
    for name in &given.field {
        let id = effect(generation, name, EffectKind::is_field, "a weather, a terrain or a room")?;
        hold(generation, &mut battle, SEATS[0], id)?;
    }
    Ok(describe(generation, &battle, find(generation, &played)?))
}

fn effect(generation: &Generation, name: &str, fits: fn(EffectKind) -> bool, noun: &str) -> Result<EffectId, String> {
    let id: EffectId = find(generation, name)?;
    if fits(generation[id].kind) { Ok(id) } else { Err(format!("{} is not {noun}", generation[id].name)) }
}

fn side(
    generation: &Generation,
    species: &str,
    ability: Option<&str>,
    stages: &[String],
    hp: Option<u16>,
) -> Result<Side, String> {
    let usual = Creature::usual(generation, find(generation, species)?);
    let ability = ability.map(|name| effect(generation, name, |kind| kind == EffectKind::Ability, "an ability"));
    let hp = Some(hp.unwrap_or(usual.hp)).filter(|hp| (1..=usual.max_hp).contains(hp));
    let hp = hp.ok_or_else(|| format!("{} has 1 to {} HP", generation[usual.species].name, usual.max_hp))?;
    let mut side = Side::new(None, vec![Creature { ability: ability.transpose()?, hp, ..usual }]);
    for text in stages {
        let (stat, stage) = stage(text).ok_or_else(|| {
            let stats: Vec<&str> = Stat::WORDS.iter().map(|(word, _)| *word).collect();
            format!("{} is not a stage: write attack=+2, from -6 to +6, for {}", quote(text), stats.join(", "))
        })?;
        side.stages[stat as usize] = stage;
    }
    Ok(side)
}

fn stage(text: &str) -> Option<(Stat, i8)> {
    let (stat, stage) = text.split_once('=')?;
    let (_, stat) = Stat::WORDS.iter().find(|(word, _)| fold(word) == fold(stat).replace("defense", "defence"))?;
    Some((*stat, stage.trim().parse().ok().filter(|stage| (-Stat::MAX_STAGE..=Stat::MAX_STAGE).contains(stage))?))
}

fn hold(generation: &Generation, battle: &mut Battle, seat: Seat, effect: EffectId) -> Result<(), String> {
    let (kind, place) = (generation[effect].kind, battle.place(seat, generation[effect].kind));
    let clashes =
        |held: &&ActiveEffect| held.effect == effect || (kind.is_exclusive() && generation[held.effect].kind == kind);
    if let Some(held) = battle.at(place).find(clashes) {
        return Err(format!(
            "{} and {} cannot be in force together",
            generation[held.effect].name, generation[effect].name
        ));
    }
    battle.hold(ActiveEffect {
        effect,
        place,
        turns: None,
        layers: 1,
        count: 0,
        remembered: None,
        hp: battle.starting_hp(generation, place, effect),
    });
    Ok(())
}

fn describe(generation: &Generation, battle: &Battle, id: MoveId) -> Calculation {
    let Forecast { min, max, effectiveness } = Context::new(generation, battle, SEATS[0]).potential(id);
    let [attacker, defender] = SEATS.map(|seat| &generation[battle.active(seat).species].name);
    let hp = battle.active(SEATS[1]).hp;
    let outcome = if generation[id].category == Category::Status {
        "a status move deals no damage".to_owned()
    } else if max == 0 {
        "no effect".to_owned()
    } else {
        let (fewest, most) = (hp.div_ceil(max), hp.div_ceil(min));
        let hits = if fewest == most { fewest.to_string() } else { format!("{fewest} to {most}") };
        let multiplier = f64::from(effectiveness) / 100.0;
        format!("{min} to {max} of {hp} HP; effectiveness ×{multiplier}; hits to knock out: {hits}")
    };
    Calculation {
        json: json!({"min": min, "max": max, "effectiveness": effectiveness, "hp": hp}),
        text: format!("{attacker}'s {} against {defender}: {outcome}", generation[id].name),
    }
}
