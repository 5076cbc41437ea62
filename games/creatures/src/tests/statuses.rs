use super::*;

#[test]
fn a_burn_takes_a_sixteenth_and_halves_attack_except_for_facade() {
    let mut fight = fight("Hare", "Snail");
    assert_eq!((fight.most("Tap"), fight.most("Facade")), (43, 31));
    assert_eq!(fight.turn("Wait", "Will-O-Wisp", &[85]), "B uses Will-O-Wisp; A gets Burn; A -60 Burn");
    assert_eq!((fight.most("Tap"), fight.most("Beam"), fight.most("Facade")), (23, 43, 59));
}

#[test]
fn poison_takes_only_a_sixteenth() {
    let mut fight = fight("Hare", "Snail");
    assert_eq!(
        fight.turn("Sludge Bomb", "Wait", &[FULL, 30]),
        "A uses Sludge Bomb; B -39; B gets Poison; B -60 Poison"
    );
    assert_eq!(fight.wait(), "B -60 Poison");
}

#[test]
fn bad_poison_grows_survives_a_switch_and_counts_afresh() {
    let mut fight = fight("Hare", "Snail, Snorlax");
    assert_eq!(fight.turn("Toxic", "Wait", &[90]), "A uses Toxic; B gets Bad Poison; B -60 Bad Poison");
    assert_eq!([fight.wait(), fight.wait()], ["B -120 Bad Poison", "B -180 Bad Poison"]);
    assert_eq!(fight.turn("Wait", ">1", &[]), "B sends Snorlax");
    assert_eq!(fight.turn("Wait", ">0", &[]), "B sends Snail; B -60 Bad Poison");
}

#[test]
fn there_is_one_status_at_a_time_and_some_types_are_spared() {
    let mut held = fight("Hare", "Snail");
    held.turn("Will-O-Wisp", "Wait", &[YES]);
    assert_eq!(held.turn("Toxic", "Wait", &[YES]), "A uses Toxic; NoEffect; B -60 Burn");
    for (name, target) in [("Will-O-Wisp", "Torkoal"), ("Toxic", "Metagross"), ("Thunder Wave", "Pikachu")] {
        assert_eq!(fight("Hare", target).turn(name, "Wait", &[YES]), format!("A uses {name}; NoEffect"));
    }
    for (name, target) in [("Thunder Wave", "Gliscor"), ("Sleep Powder", "Venusaur")] {
        assert_eq!(fight("Hare", target).turn(name, "Wait", &[]), format!("A uses {name}; NoEffect"));
    }
}

fn frozen() -> TestBattle {
    let mut fight = fight("Hare", "Snail");
    let told = fight.turn("Ice Beam", "Tap", &[FULL, 10, 21]);
    assert_eq!(told, "A uses Ice Beam; B -39; B gets Freeze; Freeze blocks");
    fight
}

#[test]
fn ice_thaws_by_chance_by_fire_and_by_its_own_moves() {
    assert_eq!(frozen().turn("Wait", "Tap", &[20, FULL]), "B loses Freeze; B uses Tap; A -43");
    assert_eq!(frozen().turn("Flamethrower", "Wait", &[FULL, NO]), "A uses Flamethrower; B -39; B loses Freeze");
    assert_eq!(frozen().turn("Wait", "Scald", &[FULL, NO]), "B loses Freeze; B uses Scald; A -35");
    assert_eq!(frozen().turn("Wait", "Flame Wheel", &[FULL, NO]), "B loses Freeze; B uses Flame Wheel; A -27");
}

#[test]
fn paralysis_halves_speed_and_costs_a_quarter_of_actions_but_no_pp() {
    let mut fight = fight("Hare", "Snail");
    fight.turn("Wait", "Thunder Wave", &[90]);
    assert_eq!(fight.turn("Tap", "Tap", &[FULL, 25]), "B uses Tap; A -43; Paralysis blocks");
    assert_eq!(fight.creature(0).slot(1).unwrap().pp, 99);
    assert_eq!(fight.turn("Tap", "Wait", &[26, FULL]), "A uses Tap; B -43");
}

#[test]
fn sleep_costs_one_to_three_actions_whoever_moved_first() {
    let mut quick = fight("Hare", "Snail");
    let told = quick.turn("Sleep Powder", "Tap", &[75, 1]);
    assert_eq!(told, "A uses Sleep Powder; B gets Sleep; Sleep blocks; B loses Sleep");
    let mut slow = fight("Hare", "Snail");
    assert_eq!(slow.turn("Wait", "Sleep Powder", &[75, 3]), "B uses Sleep Powder; A gets Sleep");
    assert_eq!(
        [slow.wait(), slow.wait(), slow.wait()],
        ["Sleep blocks", "Sleep blocks", "Sleep blocks; A loses Sleep"]
    );
}

#[test]
fn sleep_runs_down_on_the_bench_and_its_length_is_secret() {
    let mut fight = fight("Hare, Pikachu", "Snail");
    fight.turn("Wait", "Sleep Powder", &[YES, 2]);
    assert!(!fight.table.told(Seat(0)).iter().any(|event| matches!(event, Event::Timed { .. })));
    assert_eq!(fight.table.view(Seat(0).into()).sides[&Seat(0)].team[&0].effects[0].turns, None);
    assert_eq!(fight.turn(">1", "Wait", &[]), "A sends Pikachu");
    assert_eq!(fight.wait(), "A loses Sleep");
}

#[test]
fn rest_replaces_a_status_and_sleep_talk_and_snore_work_only_asleep() {
    let mut fight = fight("Hare", "Snail");
    assert_eq!(fight.turn("Rest", "Wait", &[]), "A uses Rest; NoEffect");
    assert_eq!(fight.turn("Snore", "Wait", &[]), "A uses Snore; NoEffect");
    assert_eq!(
        fight.turn("Sleep Talk", "Toxic", &[YES]),
        "A uses Sleep Talk; NoEffect; B uses Toxic; A gets Bad Poison; A -60 Bad Poison"
    );
    assert_eq!(fight.turn("Rest", "Wait", &[]), "A uses Rest; A gets Sleep; A +60 Rest");
    assert_eq!(fight.turn("Snore", "Wait", &[FULL, NO]), "A uses Snore; B -23");
    let told = fight.turn("Sleep Talk", "Wait", &[2, FULL, NO]);
    assert_eq!(told, "A uses Sleep Talk; A uses Snore; B -23; A loses Sleep");
    assert_eq!(fight.creature(0).slot(1).unwrap().pp, 13);
}

#[test]
fn confusion_is_a_typeless_blow_of_power_40_for_up_to_four_turns() {
    let mut fight = fight("Hare", "Snail");
    let told = fight.turn("Confuse Ray", "Tap", &[4, 33, FULL]);
    assert_eq!(told, "A uses Confuse Ray; B gets Confusion; Confusion blocks; B -19 Confusion");
    assert_eq!(fight.turn("Wait", "Tap", &[34, FULL]), "B uses Tap; A -43");
    assert_eq!(fight.turn("Wait", "Wait", &[NO]), "");
    assert_eq!(fight.turn("Wait", "Wait", &[NO]), "B loses Confusion");
}

#[test]
fn yawn_brings_sleep_after_one_more_turn() {
    let mut fight = fight("Hare", "Snail");
    assert_eq!(fight.turn("Yawn", "Wait", &[]), "A uses Yawn; B gets Drowsiness");
    assert_eq!(fight.turn("Wait", "Tap", &[FULL, 1]), "B uses Tap; A -43; B gets Sleep");
    assert_eq!(fight.wait(), "Sleep blocks; B loses Sleep");
}

#[test]
fn volatile_statuses_add_up_and_a_switch_clears_them() {
    let mut fight = fight("Hare", "Snail, Snorlax");
    fight.turn("Confuse Ray", "Wait", &[4, NO]);
    fight.turn("Yawn", "Wait", &[NO]);
    assert_eq!(fight.table.battle.held.len(), 2);
    assert_eq!(fight.turn("Wait", ">1", &[]), "B sends Snorlax");
    assert!(fight.table.battle.held.is_empty());
}

#[test]
fn protect_halves_with_each_repeat_and_recovers_after_a_break() {
    const HOLDS: &str = "B uses Protect; B gets Protection; A uses Tap; Protection blocks; Blocked";
    let mut fight = fight("Hare", "Snail");
    assert_eq!(fight.turn("Tap", "Protect", &[]), HOLDS);
    assert_eq!(fight.turn("Tap", "Protect", &[50]), HOLDS);
    assert_eq!(fight.turn("Tap", "Protect", &[50, 51, FULL]), "B uses Protect; NoEffect; A uses Tap; B -43");
    assert_eq!(fight.turn("Tap", "Protect", &[]), HOLDS);
    fight.wait();
    assert_eq!(fight.turn("Spikes", "Protect", &[]), "B uses Protect; B gets Protection; A uses Spikes; B gets Spikes");
}

#[test]
fn only_the_one_yet_to_act_can_flinch() {
    let told = fight("Hare", "Snail").turn("Waterfall", "Tap", &[FULL, 20]);
    assert_eq!(told, "A uses Waterfall; B -35; Flinch blocks");
    let mut late = fight("Hare", "Snail");
    late.turn("Wait", "Waterfall", &[FULL, YES]);
    assert_eq!(late.wait(), "");
}
