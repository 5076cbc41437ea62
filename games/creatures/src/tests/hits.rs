//! Several hits, fixed damage, critical hits, accuracy, substitutes and draining.

use super::*;

fn duel() -> TestBattle {
    third_fight("", "Hare", "Snail")
}

#[test]
fn each_hit_has_its_own_luck_and_the_forecast_spans_them_all() {
    let mut fight = duel();
    let forecast = fight.context(0).forecast(id(&fight.table.generation, "Bullet Seed"));
    assert_eq!((forecast.min, forecast.max), (2 * 7, 5 * 8));
    assert_eq!(fight.turn("Bullet Seed", "Wait", &[2, FULL, 1, FULL]), "A uses Bullet Seed; B -8; B -7; B -8; 3 hits");
    assert_eq!(fight.creature(0).slot(0).unwrap().pp, 29);
}

#[test]
fn hits_stop_when_either_creature_falls() {
    let mut fight = third_fight("", "Hare", "Snail, Hare");
    fight.creature(1).hp = 10;
    let told = fight.turn("Bullet Seed", "Tap", &[4, FULL, FULL]);
    assert_eq!(told, "A uses Bullet Seed; B -8; B -2; 2 hits; B is out; B sends Hare");

    let mut fight = third_fight("", "Hare", "Snail with Rough Skin");
    fight.creature(0).hp = 100;
    let told = fight.turn("Double Kick", "Tap", &[FULL]);
    assert_eq!(told, "A uses Double Kick; B -15; A -100 Rough Skin; 1 hits; A is out; Goal for B");
}

#[test]
fn each_hit_meets_the_target_as_the_last_left_it() {
    let mut fight = third_fight("", "Hare", "Snail with Multiscale");
    assert_eq!(fight.most("Double Kick"), 7 + 15);
    assert_eq!(fight.turn("Double Kick", "Wait", &[FULL, FULL]), "A uses Double Kick; B -7; B -15; 2 hits");
}

#[test]
fn a_share_of_current_hp_shrinks_with_each_hit_as_forecast() {
    let mut fight =
        third_fight("move Gnaw { type Plain, physical; damage 1/2 of current hp; hits 3; pp 5 }", "Hare", "Snail");
    assert_eq!(fight.most("Gnaw"), 480 + 240 + 120);
    assert_eq!(fight.turn("Gnaw", "Wait", &[]), "A uses Gnaw; B -480; B -240; B -120; 3 hits");
}

#[test]
fn a_moves_own_rules_run_once_on_the_damage_of_all_its_hits() {
    let sip = "move Sip { type Plain, special; damage 30 hp; hits 3; pp 5; on success { heal self 1/2 of damage } }";
    let mut fight = third_fight(sip, "Hare", "Snail");
    fight.creature(0).hp = 1;
    assert_eq!(fight.turn("Sip", "Wait", &[]), "A uses Sip; B -30; B -30; B -30; 3 hits; A +45 Sip");
}

#[test]
fn fixed_damage_heeds_only_immunity_and_the_pace() {
    let mut fight = third_fight("", "Hare", "Snorlax, Gengar");
    fight.give(0, "Choice Band");
    assert_eq!(
        fight.context(0).forecast(id(&fight.table.generation, "Seismic Toss")),
        Forecast { min: 10, max: 10, effectiveness: 100 }
    );
    fight.creature(0).item = None;
    assert_eq!(fight.turn("Seismic Toss", "Wait", &[]), "A uses Seismic Toss; B -10");
    fight.table.game.battle.variants.brisk = true;
    assert_eq!(fight.turn("Seismic Toss", "Wait", &[]), "A uses Seismic Toss; B -30");
    assert_eq!(fight.turn("Super Fang", "Wait", &[YES]), "A uses Super Fang; B -30");
    fight.creature(1).hp = 2;
    assert_eq!(fight.turn("Super Fang", "Wait", &[YES]), "A uses Super Fang; B -1");
    assert_eq!(fight.turn("Super Fang", ">1", &[]), "B sends Gengar; A uses Super Fang; Immune");
}

#[test]
fn a_critical_hit_passes_over_the_stages_that_would_weaken_it() {
    let more = "critical hits { chance 1/24; damage 1.5 }\nability Fury { on damaged if move is critical { raise self speed by 1 } }";
    let mut fight = third_fight(more, "Hare", "Snail with Fury, Hare with Shell Armor");
    fight.table.game.battle.sides[0].stages[Stat::Attack as usize] = -2;
    fight.table.game.battle.sides[1].stages[Stat::Defence as usize] = 2;
    assert_eq!(fight.turn("Tap", "Wait", &[2, FULL]), "A uses Tap; B -13");
    assert_eq!(fight.turn("Tap", "Wait", &[1, FULL]), "A uses Tap; B -64!; B Speed +1");
    assert_eq!(fight.turn("Night Slash", "Wait", &[3, FULL,]), "A uses Night Slash; B -46!; B Speed +2");
    assert_eq!(fight.turn("Tap", ">1", &[FULL]), "B sends Hare; A uses Tap; B -23");
}

#[test]
fn evasion_counts_against_accuracy_until_a_switch() {
    let mut fight = third_fight("", "Hare", "Snail, Snail with Keen Eye");
    assert_eq!(fight.turn("Wait", "Double Team", &[]), "B uses Double Team; B Evasion +1");
    assert_eq!(fight.turn("Surf", "Sand Attack", &[76]), "A uses Surf; Missed; B uses Sand Attack; A Accuracy -1");
    assert_eq!(fight.turn("Surf", "Wait", &[60, FULL]), "A uses Surf; B -39");
    assert_eq!(fight.turn("Tap", "Wait", &[FULL]), "A uses Tap; B -43");
    let side = &fight.table.view(Viewer::Spectator).sides[&Seat(1)];
    assert!(side.stages.is_empty() && side.aim[&Aim::Evasion] == 1);
    assert_eq!(fight.turn("Sand Attack", ">1", &[75]), "B sends Snail; A uses Sand Attack; Keen Eye blocks");
}

fn behind_substitute(more: &str, second: &str) -> TestBattle {
    let mut fight = third_fight(more, "Hare", second);
    assert_eq!(fight.turn("Wait", "Substitute", &[]), "B uses Substitute; B -240 Substitute; B gets Substitute");
    fight
}

#[test]
fn a_substitute_takes_hits_until_it_breaks_and_the_next_ones_go_through() {
    let more = "move Volley { type Plain, physical; damage 200 hp; hits 3; pp 5; tags Contact; on success { inflict Burn on foe } }";
    let mut fight = behind_substitute(more, "Snail with Rough Skin");
    let expected = "A uses Volley; Substitute -200; Substitute -40; B loses Substitute; B -200; 3 hits; B gets Burn; \
                    A -120 Rough Skin; B -60 Burn";
    assert_eq!(fight.turn("Volley", "Wait", &[]), expected);
}

#[test]
fn a_substitute_keeps_off_what_a_move_does_to_its_holder_but_not_to_its_user() {
    let mut fight = behind_substitute("", "Snail, Hare");
    assert_eq!(fight.turn("Body Slam", "Wait", &[FULL, YES]), "A uses Body Slam; Substitute -37");
    assert_eq!(fight.turn("Brave Bird", "Wait", &[FULL]), "A uses Brave Bird; Substitute -51; A -17 Brave Bird");
    assert_eq!(fight.turn("Giga Drain", "Wait", &[FULL]), "A uses Giga Drain; Substitute -33; A +16 Giga Drain");
    assert_eq!(fight.table.view(Viewer::Spectator).sides[&Seat(1)].team[&0].effects[0].hp, Some(240 - 37 - 51 - 33));

    let mut fight = behind_substitute("", "Snail, Hare");
    assert_eq!(
        fight.turn("Toxic", "Substitute", &[]),
        "A uses Toxic; Substitute blocks; Blocked; B uses Substitute; NoEffect"
    );
    assert_eq!(fight.turn("Dragon Tail", "Wait", &[YES, FULL]), "A uses Dragon Tail; Substitute -27");
    assert_eq!(fight.turn("Bug Buzz", "Wait", &[FULL, YES]), "A uses Bug Buzz; B -39; B SpecialDefence -1");

    let mut fight = behind_substitute("", "Snail with Magic Guard, Hare");
    assert_eq!(fight.turn("Whirlwind", "Wait", &[]), "A uses Whirlwind; B is forced out; B sends Hare");
    assert!(fight.table.battle.held.is_empty());
}

#[test]
fn a_drain_gives_only_what_it_took() {
    let mut fight = third_fight("", "Hare", "Snail, Snail with Magic Guard");
    (fight.creature(0).hp, fight.creature(1).hp) = (100, 70);
    let told = fight.turn("Leech Seed", "Wait", &[YES]);
    assert_eq!(told, "A uses Leech Seed; B gets Leech Seed; B -60 Leech Seed; A +60 Leech Seed");
    assert_eq!(fight.wait(), "B -10 Leech Seed; A +10 Leech Seed; B is out; B sends Snail");
    assert_eq!(fight.turn("Leech Seed", "Wait", &[YES]), "A uses Leech Seed; B gets Leech Seed; Magic Guard blocks");
}
