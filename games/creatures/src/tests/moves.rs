use serde_json::json;

use super::*;

fn calc(line: &str) -> Result<(u64, u64), String> {
    let words: Vec<String> = line.split(' ').map(str::to_owned).collect();
    let answer = (calculator::CALCULATOR.run)(&words, &|path| unreachable!("{path} is read"))?.json;
    Ok((answer["min"].as_u64().unwrap(), answer["max"].as_u64().unwrap()))
}

#[test]
fn damage_follows_the_formula_with_one_rounding() {
    // (100 × 135 / 40 / 25 + 3) × 2 = 33, and 85 % of that is 28.05.
    for (face, damage) in [(1, 28), (8, 30), (FULL, 33)] {
        let told = fight("Metagross", "Pikachu").turn("Earthquake", "Wait", &[face]);
        assert_eq!(told, format!("A uses Earthquake; B -{damage}"));
    }
    assert_eq!(fight("Pikachu", "Gliscor").turn("Thunderbolt", "Wait", &[]), "A uses Thunderbolt; Immune");
    assert_eq!(calc("Toxapex Quick Attack Tyranitar --stage attack=-6 --status Burn"), Ok((1, 1)));
    assert_eq!(calc("Pikachu Grass Knot Skarmory --stage special-attack=-6 --foe-stage special-defense=6"), Ok((1, 1)));
}

#[test]
fn the_calculator_takes_abilities_statuses_stages_and_the_field() {
    assert_eq!(calc("Metagross Earthquake Pikachu"), Ok((28, 33)));
    assert_eq!(calc("metagross earthquake bronzong"), Ok((13, 15)));
    assert_eq!(calc("Metagross Earthquake Bronzong --foe-ability Levitate"), Ok((0, 0)));
    assert_eq!(calc("Metagross Earthquake Pikachu --status burn"), Ok((16, 19)));
    assert_eq!(calc("Metagross Earthquake Pikachu --status burn --ability guts --stage attack=+2"), Ok((73, 87)));
    assert_eq!(calc("Blastoise Surf Snorlax --field rain"), Ok((11, 13)));
    assert_eq!(calc("Bogwick Lead-Astray Gengar --generation 2 --field Fog"), Ok((20, 23)));
    assert_eq!(calc("Pikachu Toxic Snorlax"), Ok((0, 0)));
    assert!(calc("Metagros Earthquake Pikachu").unwrap_err().contains("did you mean Metagross?"));
    for bad in ["--field Burn", "--field Rain,Sun", "--stage attack=7", "--hp 0", "--generation 0", "--nonsense"] {
        assert!(calc(&format!("Metagross Earthquake Pikachu {bad}")).is_err(), "{bad}");
    }
    assert!(calc("Metagross Pikachu").is_err());
}

#[test]
fn the_calculator_gives_the_plain_formula_for_every_move_even_one_that_needs_sleep() {
    assert_eq!(calc("Sylveon Snore Pikachu"), Ok((6, 7)));
    let generation = &Edition::shipped().unwrap()[0];
    for it in generation.moves.iter().filter(|it| it.fixed_power().is_some()) {
        let (attack, defence) = if it.category == Category::Physical { (55, 40) } else { (50, 50) };
        let chart = generation.effectiveness(it.kind, &[id(generation, "Electric")]).in_percent();
        let same_type = if &*generation[it.kind].name == "Electric" { 3 } else { 2 };
        let above = (u64::from(it.fixed_power().unwrap()) * attack + 75 * defence) * same_type * u64::from(chart);
        let damage = |luck: u64| above * luck / (25 * defence * 2 * 100 * 100);
        assert_eq!(calc(&format!("Pikachu {} Pikachu", it.name)), Ok((damage(85), damage(100))), "{}", it.name);
    }
}

#[test]
fn grass_knot_goes_by_weight() {
    let power = |target: &str| {
        let fight = fight("Hare", target);
        let defence = fight.stat(1, Stat::SpecialDefence);
        let chart = fight.context(0).forecast(id(&fight.table.generation, "Grass Knot")).effectiveness;
        let power = (f64::from(fight.most("Grass Knot")) * 100.0 / f64::from(chart) - 3.0) * 25.0 * defence / 500.0;
        (power / 20.0).round() * 20.0
    };
    let targets = ["Pikachu", "Sylveon", "Alakazam", "Blastoise", "Machamp", "Tyranitar"];
    assert_eq!(targets.map(power), [20.0, 40.0, 60.0, 80.0, 100.0, 120.0]);
}

#[test]
fn pp_drops_on_a_miss_too_and_with_none_left_the_move_fails() {
    let mut fight = fight("Hare", "Snail");
    assert_eq!(fight.turn("Rock Slide", "Wait", &[91]), "A uses Rock Slide; Missed");
    let slot = fight.creature(0).slots[0].as_mut().unwrap();
    assert_eq!(std::mem::replace(&mut slot.pp, 1), 9);
    assert_eq!(fight.turn("Rock Slide", "Wait", &[90, FULL, NO]), "A uses Rock Slide; B -33");
    assert_eq!(fight.turn("Rock Slide", "Wait", &[]), "A uses Rock Slide; NoPp");
}

#[test]
fn moves_have_behaviours_on_success_and_on_failure() {
    for (name, faces, outcome) in [
        ("High Jump Kick", &[91][..], "Missed; A -480 High Jump Kick"),
        ("High Jump Kick", &[90, FULL], "B -55"),
        ("Brave Bird", &[FULL], "B -51; A -17 Brave Bird"),
        ("Giga Drain", &[FULL], "B -33; A +16 Giga Drain"),
        ("Recover", &[], "A +460 Recover"),
        ("Tri Attack", &[FULL, 20, 1], "B -35; B gets Burn; B -60 Burn"),
        ("Crunch", &[FULL, 20], "B -35; B Defence -1"),
        ("Meteor Mash", &[YES, FULL, 20], "B -39; A Attack +1"),
        ("Calm Mind", &[], "A SpecialAttack +1; A SpecialDefence +1"),
    ] {
        let mut fight = fight("Hare", "Snail");
        fight.creature(0).hp = 500;
        assert_eq!(fight.turn(name, "Wait", faces), format!("A uses {name}; {outcome}"));
    }
}

#[test]
fn heal_bell_reaches_the_bench() {
    let mut fight = fight("Hare, Pikachu", "Snail");
    fight.turn("Wait", "Toxic", &[YES]);
    fight.turn(">1", "Will-O-Wisp", &[YES]);
    assert_eq!(fight.turn("Heal Bell", "Wait", &[]), "A uses Heal Bell; A loses Burn; A loses Bad Poison");
}

#[test]
fn stages_run_from_a_quarter_to_four_times_and_reset_on_a_switch() {
    let mut fight = fight("Hare, Pikachu", "Snail");
    (0..3).for_each(|_| _ = fight.turn("Swords Dance", "Wait", &[]));
    assert_eq!(fight.turn("Swords Dance", "Tap", &[FULL]), "A uses Swords Dance; NoEffect; B uses Tap; A -43");
    (0..7).for_each(|_| _ = fight.turn("Growl", "Wait", &[]));
    assert_eq!((fight.stat(0, Stat::Attack), fight.stat(1, Stat::Attack)), (2000.0, 125.0));
    fight.turn(">1", "Tap", &[1]);
    fight.turn(">0", "Wait", &[]);
    assert_eq!(fight.stat(0, Stat::Attack), 500.0);
}

#[test]
fn a_status_move_that_is_sure_to_do_nothing_says_so() {
    let works =
        |fight: &TestBattle, name| fight.context(0).forecast(id(&fight.table.generation, name)).effectiveness > 0;
    let mut fight = fight("Hare", "Metagross");
    let names = ["Toxic", "Thunder Wave", "Rain Dance", "Spikes", "Snore"];
    assert_eq!(names.map(|name| works(&fight, name)), [false, true, true, true, false]);
    fight.turn("Will-O-Wisp", "Rain Dance", &[YES]);
    fight.turn("Spikes", "Wait", &[]);
    assert_eq!(names.map(|name| works(&fight, name)), [false, false, false, true, false]);
}

#[test]
fn the_view_gives_each_move_with_its_hint() {
    let mut fight = fight("Pikachu", "Gyarados");
    fight.choice(0, "Thunderbolt");
    let view = warren_engine::patch::plain(&fight.table.view(Seat(0).into()));
    let creature = &view["sides"]["0"]["team"]["0"];
    assert_eq!((&creature["hp"], &creature["max_hp"]), (&json!(35), &json!(35)));
    assert_eq!(creature["moves"]["0"]["forecast"], json!({"min": 24, "max": 28, "effectiveness": 400}));
}

#[test]
fn hits_to_knock_out_are_counted_only_where_each_takes_the_same() {
    let text = |line: &str| {
        let words: Vec<String> = line.split(' ').chain(["--generation", "3"]).map(str::to_owned).collect();
        (calculator::CALCULATOR.run)(&words, &|path| unreachable!("{path} is read")).unwrap().text
    };
    assert!(text("Bronzong Night Shade Gengar").ends_with("hits to knock out: 6"));
    assert!(text("Rillaboom Bullet Seed Gengar").contains("uses to knock out"));
    for line in ["Pikachu Super Fang Snorlax", "Bronzong Night Shade Gengar --foe-status Substitute"] {
        assert!(text(line).ends_with("effectiveness ×1"), "{line}");
    }
}
