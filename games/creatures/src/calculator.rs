//! `warren calc creatures`: the damage of one move, by the same code that battles use.

use clap::Parser;
use serde_json::json;
use warren_engine::text::{Faults, Source, fold, quote};
use warren_engine::{Calculation, Calculator, Dice, Load, Seat, Seed};

use crate::battle::{Battle, Creature, Item, SEATS, Side};
use crate::examples::{impose, stage_mut};
use crate::files;
use crate::generation::{Aim, Category, Edition, EffectId, EffectKind, Generation, MoveId, Staged, Stat, Whole};
use crate::rules::{Forecast, Resolver};
use crate::team::{find, find_item};
use crate::trace::{Files, Trace};

pub const CALCULATOR: Calculator = Calculator {
    usage: "ATTACKER MOVE DEFENDER [--ability NAME] [--item NAME] [--status NAME] [--stage STAT=N] [--hp N] \
            [--foe-ability NAME] [--foe-item NAME] [--foe-status NAME] [--foe-stage STAT=N] [--foe-hp N] \
            [--field NAME] [--generation N|FILE…] [--brisk] [--trace]\n\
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
    #[arg(long)]
    item: Option<String>,
    #[arg(long, value_delimiter = ',')]
    status: Vec<String>,
    #[arg(long, alias = "stages", value_delimiter = ',')]
    stage: Vec<String>,
    #[arg(long)]
    hp: Option<u16>,
    #[arg(long)]
    foe_ability: Option<String>,
    #[arg(long)]
    foe_item: Option<String>,
    #[arg(long, value_delimiter = ',')]
    foe_status: Vec<String>,
    #[arg(long, alias = "foe-stages", value_delimiter = ',')]
    foe_stage: Vec<String>,
    #[arg(long)]
    foe_hp: Option<u16>,
    #[arg(long, aliases = ["weather", "terrain"], value_delimiter = ',')]
    field: Vec<String>,
    #[arg(long, default_value = "1")]
    generation: Vec<String>,
    #[arg(long)]
    trace: bool,
    #[arg(long)]
    brisk: bool,
}

fn run(words: &[String], load: Load<'_>) -> Result<Calculation, String> {
    let given = Arguments::try_parse_from(words).map_err(|error| error.to_string().replacen("error: ", "", 1))?;
    let (edition, files) = edition(&given.generation, load)?;
    let generation = &*edition;
    let (attacker, played, defender) = match given.words.as_slice() {
        [attacker, played @ .., defender] if !played.is_empty() => (attacker, played.join(" "), defender),
        _ => return Err("name an attacker, a move and a defender, such as: Metagross Earthquake Pikachu".to_owned()),
    };
    let mut battle = Battle::new([
        side(generation, attacker, given.ability.as_deref(), &given.stage, given.hp)?,
        side(generation, defender, given.foe_ability.as_deref(), &given.foe_stage, given.foe_hp)?,
    ]);
    for (side, name) in battle.sides.iter_mut().zip([&given.item, &given.foe_item]) {
        side.active_mut().item = name.as_ref().map(|name| find_item(generation, name)).transpose()?.map(Item::fresh);
    }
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
    let id = find(generation, &played)?;
    let (files, mut never_rolled) =
        (Files::new(generation, &Vec::from_iter(&files)), Dice::new(Seed::from_number(0), 0));
    let trace = Trace::new(&edition, &files);
    let resolver = Resolver::new(generation, battle, &mut never_rolled).observed_by(&trace);
    let mut answer = describe(generation, &resolver.battle, id, resolver.context(SEATS[0]).potential(id));
    if given.trace {
        let lines = trace.lines();
        answer.text = [answer.text].iter().chain(&lines).map(|line| format!("{line}\n")).collect();
        answer.json["trace"] = json!(lines);
    }
    Ok(answer)
}

/// A shipped generation by its number, or else the one that these files make.
fn edition(names: &[String], load: Load<'_>) -> Result<(Edition, Vec<Source>), String> {
    let number = |name: &String| name.parse::<usize>().ok();
    let worded = |faults: Faults| faults.to_string();
    if !names.iter().any(|name| number(name).is_some()) {
        let files = names.iter().map(|name| load(name)).collect::<Result<Vec<_>, _>>().map_err(worded)?;
        return Ok((files::compile(&Vec::from_iter(&files)).map_err(worded)?, files));
    }
    let [name] = names else { return Err("give --generation one number, or else only files".to_owned()) };
    let shipped = Edition::shipped().map_err(worded)?;
    let edition = number(name).and_then(|number| shipped.get(number.checked_sub(1)?));
    let missing = || format!("the generations are 1 to {}; for one of your own, name its file", shipped.len());
    Ok((edition.ok_or_else(missing)?.clone(), Vec::new()))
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
            let stats: Vec<&str> = stage_words().map(|(word, _)| word).collect();
            format!("{} is not a stage: write attack=+2, from -6 to +6, for {}", quote(text), stats.join(", "))
        })?;
        *stage_mut(&mut side, stat) = stage;
    }
    Ok(side)
}

fn stage_words() -> impl Iterator<Item = (&'static str, Staged)> {
    let stats = Stat::WORDS.iter().map(|&(word, stat)| (word, Staged::Stat(stat)));
    stats.chain(Aim::WORDS.iter().map(|&(word, aim)| (word, Staged::Aim(aim))))
}

fn stage(text: &str) -> Option<(Staged, i8)> {
    let (stat, stage) = text.split_once('=')?;
    let (_, stat) = stage_words().find(|(word, _)| fold(word) == fold(stat).replace("defense", "defence"))?;
    Some((stat, stage.trim().parse().ok().filter(|stage| (-Stat::MAX_STAGE..=Stat::MAX_STAGE).contains(stage))?))
}

fn hold(generation: &Generation, battle: &mut Battle, seat: Seat, effect: EffectId) -> Result<(), String> {
    impose(generation, battle, battle.place(seat, generation[effect].kind), effect, None)
}

fn describe(generation: &Generation, battle: &Battle, id: MoveId, forecast: Forecast) -> Calculation {
    let Forecast { min, max, effectiveness } = forecast;
    let [attacker, defender] = SEATS.map(|seat| &generation[battle.active(seat).species].name);
    let hp = battle.active(SEATS[1]).hp;
    let outcome = if generation[id].category == Category::Status {
        "a status move deals no damage".to_owned()
    } else if max == 0 {
        "no effect".to_owned()
    } else {
        let multiplier = f64::from(effectiveness) / 100.0;
        let count = to_knock_out(generation, battle, id, forecast).unwrap_or_default();
        format!("{min} to {max} of {hp} HP; effectiveness ×{multiplier}{count}")
    };
    Calculation {
        json: json!({"min": min, "max": max, "effectiveness": effectiveness, "hp": hp}),
        text: format!("{attacker}'s {} against {defender}: {outcome}", generation[id].name),
    }
}

/// There is no count where it would not be HP over damage: for a share of current HP, or behind a substitute.
fn to_knock_out(generation: &Generation, battle: &Battle, id: MoveId, forecast: Forecast) -> Option<String> {
    let dwindles = generation[id].fixed_damage.is_some_and(|amount| amount.of == Whole::CurrentHp);
    if dwindles || battle.touching(SEATS[1]).any(|held| held.hp.is_some()) {
        return None;
    }
    let [fewest, most] = [forecast.max, forecast.min].map(|damage| battle.active(SEATS[1]).hp.div_ceil(damage.max(1)));
    let count = if fewest == most { fewest.to_string() } else { format!("{fewest} to {most}") };
    Some(format!("; {} to knock out: {count}", if generation[id].hits.is_some() { "uses" } else { "hits" }))
}
