use super::*;

fn hare_with(ability: &str) -> TestBattle {
    fight(&format!("Hare with {ability}"), "Snail")
}

fn snail_with(ability: &str) -> TestBattle {
    fight("Hare", &format!("Snail with {ability}"))
}

#[test]
fn on_entry() {
    assert_eq!(hare_with("Intimidate").opening, "B Attack -1");
    let setters = [("Drizzle", "Rain"), ("Drought", "Sun"), ("Sand Stream", "Sandstorm"), ("Snow Warning", "Snow")];
    for (ability, effect) in setters.into_iter().chain([("Grassy Surge", "Grassy Terrain")]) {
        assert_eq!(hare_with(ability).opening, format!("field gets {effect}"));
    }
    assert_eq!(fight("Snail with Drizzle", "Hare with Drought").opening, "field gets Sun; field gets Rain");
}

#[test]
fn an_ability_is_named_only_when_it_does_something() {
    let named = |face| {
        let mut fight = snail_with("Static");
        fight.turn("Tap", "Wait", &[FULL, face]);
        fight.table.told(Viewer::Spectator).contains(&Event::Triggered {
            seat: Seat(1),
            creature: "Snail".into(),
            ability: "Static".into(),
        })
    };
    assert_eq!((named(30), named(31)), (true, false));
}

#[test]
fn on_taking_damage_by_contact() {
    for (ability, outcome) in [
        ("Static", "A gets Paralysis"),
        ("Poison Touch", "A gets Poison; A -60 Poison"),
        ("Flame Body", "A gets Burn; A -60 Burn"),
        ("Cute Charm", "A gets Infatuation"),
    ] {
        assert_eq!(snail_with(ability).turn("Tap", "Wait", &[FULL, 30]), format!("A uses Tap; B -43; {outcome}"));
        assert_eq!(snail_with(ability).turn("Beam", "Wait", &[FULL]), "A uses Beam; B -43");
    }
    assert_eq!(hare_with("Poison Touch").turn("Tap", "Wait", &[FULL]), "A uses Tap; B -43");
    assert_eq!(snail_with("Rough Skin").turn("Tap", "Wait", &[FULL]), "A uses Tap; B -43; A -120 Rough Skin");
    assert_eq!(snail_with("Weak Armor").turn("Tap", "Wait", &[FULL]), "A uses Tap; B -43; B Defence -1; B Speed +2");
}

#[test]
fn cute_charm_needs_the_other_gender_and_ends_when_its_holder_leaves() {
    let mut fight = fight("Hare", "Snail with Cute Charm, Snorlax");
    fight.turn("Tap", "Wait", &[FULL, YES]);
    assert_eq!(fight.turn("Tap", "Wait", &[50]), "Infatuation blocks");
    assert_eq!(fight.turn("Wait", ">1", &[]), "A loses Infatuation; B sends Snorlax");
    let mut alike = snail_with("Cute Charm");
    alike.creature(1).gender = Gender::Male;
    assert_eq!(alike.turn("Tap", "Wait", &[FULL]), "A uses Tap; B -43");
}

#[test]
fn cursed_body_seals_one_move_for_four_turns() {
    let mut fight = snail_with("Cursed Body");
    assert_eq!(fight.turn("Beam", "Wait", &[FULL, 30]), "A uses Beam; B -43; A gets Disabled");
    assert_eq!(fight.turn("Tap", "Wait", &[FULL, NO]), "A uses Tap; B -43");
    let told = [(); 3].map(|()| fight.turn("Beam", "Wait", &[]));
    assert_eq!(told, ["Disabled blocks", "Disabled blocks", "Disabled blocks; A loses Disabled"]);
}

#[test]
fn speed_boost_comes_at_the_start_of_each_turn() {
    let mut fight = snail_with("Speed Boost");
    assert_eq!(fight.opening, "B Speed +1");
    assert_eq!(fight.turn("Tap", "Tap", &[FULL, FULL]), "A uses Tap; B -43; B uses Tap; A -43; B Speed +2");
    assert!(fight.turn("Tap", "Tap", &[FULL, FULL]).starts_with("B uses Tap"));
}

#[test]
fn at_the_end_of_a_turn() {
    let after = |ability, setter, faces: &[u32]| {
        let mut fight = snail_with(ability);
        fight.creature(1).hp = 500;
        fight.turn(setter, "Wait", faces);
        fight.wait()
    };
    assert_eq!(after("Poison Heal", "Toxic", &[YES]), "B +120 Poison Heal");
    assert_eq!(after("Poison Heal", "Sludge Bomb", &[FULL, YES]), "B +120 Poison Heal");
    assert_eq!(after("Rain Dish", "Rain Dance", &[]), "B +60 Rain Dish");
    assert_eq!(after("Dry Skin", "Rain Dance", &[]), "B +120 Dry Skin");
    assert_eq!(after("Dry Skin", "Sunny Day", &[]), "B -120 Dry Skin");
    assert_eq!(after("Solar Power", "Sunny Day", &[]), "B -120 Solar Power");
    assert_eq!(after("Magic Guard", "Toxic", &[YES]), "Magic Guard blocks");
}

#[test]
fn on_a_knock_out() {
    let fell = |first: &str, second: &str, name| {
        let mut fight = fight(first, &format!("{second}, Snorlax"));
        fight.creature(1).hp = 1;
        fight.turn(name, "Wait", &[FULL]).replace(&format!("A uses {name}; B -1; B is out; "), "")
    };
    assert_eq!(fell("Hare", "Snail with Aftermath", "Tap"), "A -240 Aftermath; B sends Snorlax");
    assert_eq!(fell("Hare", "Snail with Aftermath", "Beam"), "B sends Snorlax");
    assert_eq!(fell("Hare with Moxie", "Snail", "Beam"), "A Attack +1; B sends Snorlax");
}

#[test]
fn guards_of_stats() {
    for ability in ["Clear Body", "White Smoke"] {
        let mut fight = snail_with(ability);
        assert_eq!(fight.turn("Growl", "Wait", &[]), format!("A uses Growl; {ability} blocks; {ability} blocks"));
        assert!(fight.turn("Wait", "Close Combat", &[FULL]).ends_with("B Defence -1; B SpecialDefence -1"));
    }
    assert_eq!(snail_with("Hyper Cutter").turn("Growl", "Wait", &[]), "A uses Growl; Hyper Cutter blocks; B Speed -1");
    assert_eq!(fight("Hare with Intimidate", "Snail with Inner Focus").opening, "Inner Focus blocks");
}

#[test]
fn guards_against_statuses_and_moves() {
    for (ability, name, faces, outcome) in [
        ("Immunity", "Toxic", &[YES][..], "Immunity blocks"),
        ("Limber", "Thunder Wave", &[YES], "Limber blocks"),
        ("Inner Focus", "Waterfall", &[FULL, YES], "B -35; Inner Focus blocks"),
        ("Levitate", "Earthquake", &[], "Immune"),
        ("Soundproof", "Bug Buzz", &[], "Soundproof blocks; Blocked"),
        ("Lightning Rod", "Thunderbolt", &[], "Lightning Rod blocks; B SpecialAttack +1; Blocked"),
        ("Water Absorb", "Surf", &[], "Water Absorb blocks; B +240 Water Absorb; Blocked"),
        ("Dry Skin", "Surf", &[], "Dry Skin blocks; B +240 Dry Skin; Blocked"),
        ("Pressure", "Tap", &[FULL], "A Tap 97 PP; B -43"),
    ] {
        let mut fight = snail_with(ability);
        fight.creature(1).hp = 500;
        assert_eq!(fight.most(name) > 0, faces.contains(&FULL), "the hint for {name} against {ability}");
        assert_eq!(fight.turn(name, "Wait", faces), format!("A uses {name}; {outcome}"));
    }
}

#[test]
fn sturdy_survives_one_blow_and_regenerator_heals_on_the_way_out() {
    let mut sturdy = fight("Hare", "Pikachu with Sturdy");
    assert_eq!(sturdy.turn("Tap", "Wait", &[FULL]), "A uses Tap; Sturdy blocks; B -34");
    assert_eq!(sturdy.turn("Tap", "Wait", &[FULL]), "A uses Tap; B -1; B is out; Goal for A");
    let mut mending = fight("Hare with Regenerator, Pikachu", "Snail");
    mending.creature(0).hp = 1;
    assert_eq!(mending.turn(">1", "Wait", &[]), "A +320 Regenerator; A sends Pikachu");
}

#[test]
fn always_on_for_the_attacker() {
    let mut guts = hare_with("Guts");
    assert_eq!(guts.most("Tap"), 43);
    guts.turn("Wait", "Will-O-Wisp", &[YES]);
    assert_eq!(guts.turn("Tap", "Wait", &[FULL]), "A uses Tap; B -63; A -60 Burn");
    assert_eq!(hare_with("Nothing").turn("Body Slam", "Wait", &[FULL, NO]), "A uses Body Slam; B -37");
    let plain = |team| fight(team, "Snail").turn("Tri Attack", "Wait", &[FULL, NO]);
    assert_eq!(
        [plain("Porygon-Z"), plain("Porygon-Z with Adaptability")],
        ["A uses Tri Attack; B -17", "A uses Tri Attack; B -23"]
    );
    assert_eq!(["Aerial Ace", "Facade"].map(|name| hare_with("Technician").most(name)), [39, 31]);
    assert_eq!(snail_with("Analytic").turn("Wait", "Tap", &[FULL]), "B uses Tap; A -55");
    assert_eq!(hare_with("Analytic").turn("Tap", "Wait", &[FULL]), "A uses Tap; B -43");
    let mut flare = hare_with("Flare Boost");
    flare.turn("Wait", "Will-O-Wisp", &[YES]);
    assert_eq!(flare.most("Beam"), 63);
    let pinches = [("Blaze", "Flamethrower"), ("Torrent", "Surf"), ("Swarm", "Bug Buzz")].map(|(a, b)| (a, b, 39, 57));
    for (ability, name, usual, pinched) in pinches.into_iter().chain([("Overgrow", "Wood Hammer", 51, 75)]) {
        let mut fight = hare_with(ability);
        let at = [321, 320].map(|hp| {
            fight.creature(0).hp = hp;
            fight.most(name)
        });
        assert_eq!(at, [usual, pinched], "{ability}");
    }
}

#[test]
fn always_on_for_the_defender() {
    for (ability, name, most) in [
        ("Thick Fat", "Ice Beam", 19),
        ("Thick Fat", "Flamethrower", 19),
        ("Heatproof", "Flamethrower", 19),
        ("Dry Skin", "Flamethrower", 48),
    ] {
        assert_eq!(snail_with(ability).turn(name, "Wait", &[FULL, NO]), format!("A uses {name}; B -{most}"));
    }
    let mut scales = snail_with("Multiscale");
    assert_eq!([(); 2].map(|()| scales.turn("Tap", "Wait", &[FULL])), ["A uses Tap; B -21", "A uses Tap; B -43"]);
}

#[test]
fn in_weather_and_for_accuracy() {
    let sunny = |ability, stat| fight("Hare with Drought", &format!("Snail with {ability}")).stat(1, stat);
    assert_eq!((sunny("Chlorophyll", Stat::Speed), sunny("Solar Power", Stat::SpecialAttack)), (120.0, 750.0));
    let mut veiled = fight("Metagross with Sand Stream", "Gliscor with Sand Veil");
    assert_eq!(veiled.turn("Crunch", "Wait", &[81]), "A uses Crunch; Missed");
    let told = hare_with("No Guard").turn("Toxic", "Toxic", &[]);
    assert!(told.starts_with("A uses Toxic; B gets Bad Poison; B uses Toxic; A gets Bad Poison"));
}

#[test]
fn every_shipped_ability_is_tested_here() {
    let generation = &Edition::shipped().unwrap()[0];
    for ability in generation.effects.iter().filter(|effect| effect.kind == EffectKind::Ability) {
        assert!(include_str!("abilities.rs").contains(&*ability.name), "{} has no test", ability.name);
    }
}
