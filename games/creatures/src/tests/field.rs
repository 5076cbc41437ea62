use super::*;

/// The most that each move does before and after the first seat has used `setter`.
fn changes<const N: usize>(setter: &str, moves: [&str; N]) -> [(u16, u16); N] {
    let mut fight = fight("Hare", "Snail");
    let before = moves.map(|name| fight.most(name));
    fight.turn(setter, "Wait", &[]);
    std::array::from_fn(|index| (before[index], fight.most(moves[index])))
}

#[test]
fn weather_and_terrain_scale_their_types() {
    assert_eq!(changes("Sunny Day", ["Flamethrower", "Surf", "Beam"]), [(39, 58), (39, 19), (43, 43)]);
    assert_eq!(changes("Rain Dance", ["Flamethrower", "Surf"]), [(39, 19), (39, 58)]);
    assert_eq!(changes("Grassy Terrain", ["Giga Drain"]), [(33, 49)]);
    assert_eq!(changes("Electric Terrain", ["Thunderbolt"]), [(39, 58)]);
    assert_eq!(changes("Psychic Terrain", ["Psychic"]), [(39, 58)]);
    assert_eq!(changes("Misty Terrain", ["Dragon Claw"]), [(35, 17)]);
}

#[test]
fn sand_hurts_all_but_three_types_and_hardens_rock() {
    let told = fight("Hare", "Snail").turn("Sandstorm", "Wait", &[]);
    assert_eq!(told, "A uses Sandstorm; field gets Sandstorm; A -60 Sandstorm; B -60 Sandstorm");
    for (spared, special_defence) in [("Tyranitar", 150.0), ("Metagross", 90.0), ("Gliscor", 75.0)] {
        let mut fight = fight("Hare", spared);
        assert!(fight.turn("Sandstorm", "Wait", &[]).ends_with("field gets Sandstorm; A -60 Sandstorm"));
        assert_eq!(fight.stat(1, Stat::SpecialDefence), special_defence);
    }
}

#[test]
fn snow_hurts_all_but_ice_for_five_turns() {
    let mut fight = fight("Hare", "Lapras");
    assert_eq!(fight.turn("Snowscape", "Wait", &[]), "A uses Snowscape; field gets Snow; A -60 Snow");
    assert_eq!([fight.wait(), fight.wait(), fight.wait()], ["A -60 Snow"; 3]);
    assert_eq!([fight.wait(), fight.wait()], ["A -60 Snow; field loses Snow", ""]);
}

#[test]
fn one_of_each_kind_is_in_force_and_a_new_one_overwrites_it() {
    let mut fight = fight("Hare", "Snail");
    fight.turn("Rain Dance", "Misty Terrain", &[]);
    fight.turn("Sunny Day", "Psychic Terrain", &[]);
    assert_eq!(
        fight.turn("Sunny Day", "Trick Room", &[]),
        "A uses Sunny Day; NoEffect; B uses Trick Room; field gets Trick Room"
    );
    let field = fight.table.view(Viewer::Spectator).field;
    let field: Vec<_> = field.iter().map(|effect| (&*effect.name, effect.turns)).collect();
    assert_eq!(field, [("Sun", Some(3)), ("Psychic Terrain", Some(3)), ("Trick Room", Some(4))]);
}

#[test]
fn grass_heals_both_even_in_the_air() {
    let mut fight = fight("Hare", "Gyarados");
    (fight.creature(0).hp, fight.creature(1).hp) = (1, 1);
    assert!(fight.turn("Grassy Terrain", "Wait", &[]).ends_with("A +60 Grassy Terrain; B +5 Grassy Terrain"));
}

#[test]
fn nobody_falls_asleep_on_electric_terrain_nor_freezes_in_the_sun() {
    let mut fight = fight("Hare", "Snail");
    fight.turn("Electric Terrain", "Sunny Day", &[]);
    assert_eq!(
        fight.turn("Sleep Powder", "Ice Beam", &[YES, FULL, YES]),
        "A uses Sleep Powder; Electric Terrain blocks; B uses Ice Beam; A -39"
    );
    assert_eq!(
        fight.turn("Rest", "Yawn", &[]),
        "A uses Rest; Electric Terrain blocks; B uses Yawn; Electric Terrain blocks"
    );
}

#[test]
fn trick_room_puts_the_slower_first_within_each_priority() {
    let mut fight = fight("Hare", "Snail");
    assert_eq!(fight.turn("Trick Room", "Tap", &[FULL]), "B uses Tap; A -43; A uses Trick Room; field gets Trick Room");
    assert_eq!(fight.turn("Tap", "Tap", &[FULL, FULL]), "B uses Tap; A -43; A uses Tap; B -43");
    assert_eq!(fight.turn("Quick Attack", "Tap", &[FULL, FULL]), "A uses Quick Attack; B -19; B uses Tap; A -43");
    assert_eq!(fight.turn("Trick Room", "Wait", &[]), "A uses Trick Room; field loses Trick Room");
}

#[test]
fn spikes_take_an_eighth_for_each_of_three_layers_from_those_on_foot() {
    for (layers, taken) in [(1, 120), (2, 240), (3, 360), (4, 360)] {
        let mut fight = fight("Hare", "Snorlax, Snail, Gyarados, Snail with Levitate");
        (0..layers).for_each(|_| _ = fight.turn("Spikes", "Wait", &[]));
        assert_eq!(fight.turn("Wait", ">1", &[]), format!("B sends Snail; B -{taken} Spikes"));
        assert_eq!(
            [fight.turn("Wait", ">2", &[]), fight.turn("Wait", ">3", &[])],
            ["B sends Gyarados", "B sends Snail"]
        );
    }
}

#[test]
fn side_conditions_last_eight_turns_from_their_last_layer() {
    let mut fight = fight("Hare", "Snail");
    fight.turn("Spikes", "Wait", &[]);
    fight.turn("Stealth Rock", "Tap", &[FULL]);
    fight.turn("Spikes", "Wait", &[]);
    assert_eq!([(); 7].map(|()| fight.wait()), ["", "", "", "", "", "B loses Stealth Rock", "B loses Spikes"]);
}

#[test]
fn stealth_rock_goes_by_the_chart_and_rounds_down_to_at_least_one() {
    let mut fight = fight("Hare", "Snorlax, Snail, Charizard, Machamp");
    fight.turn("Stealth Rock", "Wait", &[]);
    assert_eq!(fight.turn("Wait", ">1", &[]), "B sends Snail; B -120 Stealth Rock");
    assert_eq!(fight.turn("Wait", ">3", &[]), "B sends Machamp; B -5 Stealth Rock");
    assert_eq!(
        fight.turn("Growl", ">2", &[]),
        "B sends Charizard; B -39 Stealth Rock; A uses Growl; B Attack -1; B Speed -1"
    );
    fight.table.game.battle.sides[1].team[1].max_hp = 7;
    fight.table.game.battle.sides[1].team[1].hp = 7;
    assert_eq!(fight.turn("Wait", ">1", &[]), "B sends Snail; B -1 Stealth Rock");
}

#[test]
fn toxic_spikes_poison_by_their_layers_until_a_poison_type_clears_them() {
    let mut fight = fight("Hare", "Snorlax, Snail, Snail, Venusaur");
    fight.turn("Toxic Spikes", "Wait", &[]);
    assert!(fight.turn("Toxic Spikes", ">1", &[]).starts_with("B sends Snail; B gets Poison"));
    assert_eq!(fight.turn("Wait", ">2", &[]), "B sends Snail; B gets Bad Poison; B -60 Bad Poison");
    assert_eq!(fight.turn("Wait", ">3", &[]), "B sends Venusaur; B loses Toxic Spikes");
}
