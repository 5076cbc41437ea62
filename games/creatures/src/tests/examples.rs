//! Examples inside a generation, and their traces.

use warren_engine::ExampleRun;

use super::*;
use crate::generation::SHIPPED;

/// Runs an example that starts on line 1 of a file that extends the sparring generation.
fn run(lines: &str) -> Result<ExampleRun, String> {
    let base = Source::new("base.gen", SPARRING);
    let own = Source::new("own.gen", format!("generation 9 \"Own\" extends 3; example \"It\" {{ {lines} }}"));
    let summaries =
        |faults: warren_engine::text::Faults| faults.iter().map(|it| it.summary()).collect::<Vec<_>>().join("\n");
    Ok(crate::examples::run(&Edition::read([&own, &base]).map_err(summaries)?, &[&base, &own]).remove(0))
}

#[track_caller]
fn passes(lines: &str) -> String {
    let ExampleRun { faults, trace, .. } = run(lines).unwrap();
    assert!(faults.is_empty(), "{faults:#?}\n{}", trace.join("\n"));
    trace.join("\n")
}

/// The faults of an example that compiles.
#[track_caller]
fn faults(lines: &str) -> String {
    run(lines)
        .unwrap()
        .faults
        .iter()
        .map(|fault| fault.summary().replace("example \"It\": ", ""))
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn every_shipped_example_passes() {
    for (edition, text) in Edition::shipped().unwrap().iter().zip(SHIPPED) {
        let runs = crate::examples::run(edition, &[]);
        assert_eq!(runs.len(), text.lines().filter(|line| line.starts_with("example ")).count());
        for ExampleRun { faults, trace, .. } in runs {
            let faults: Vec<String> = faults.iter().map(ToString::to_string).collect();
            assert!(faults.is_empty(), "{}\n{}", faults.join("\n"), trace.join("\n"));
        }
    }
}

#[test]
fn dice_that_are_not_set_hit_hardest_and_bring_no_luck() {
    passes(
        "self Hare { moves Tap, Sleep Powder }; foe Snail { ability Static; moves Wait }
        turn { self uses Tap }; expect foe lost 43 hp; expect not self has status
        turn { self uses Tap; self rolls lowest damage; foe rolls chance }
        expect foe lost 36 hp; expect foe has 881 hp; expect self has Paralysis
        turn { self uses Sleep Powder; self rolls miss }; expect self missed
        turn { self uses Sleep Powder; self rolls no chance, hit, 3 turns; foe uses Wait }
        expect foe moved first; expect foe has Sleep
        turn {}; turn { foe uses Wait }; expect log has \"sleeps on\"; expect not foe used Wait",
    );
    passes("self Hare; foe Hare; turn { self uses Wait; foe uses Wait }; expect self moved first");
    passes("self Hare; foe Hare; turn { self uses Wait; foe uses Wait; foe rolls first }; expect foe moved first");
}

#[test]
fn a_battle_starts_as_it_is_set_up() {
    passes(
        "self Hare { hp 50%; has Burn; stages attack +2, speed -1; moves Tap }; self Snail { hp 7 }
        foe Snail { has Spikes, Spikes; ability Intimidate; gender male }; field Rain for 1 turn; option brisk
        expect self has 480 hp; expect foe has 720 hp; expect self has attack +2; expect foe is male and field has Rain
        turn { self uses Tap }; expect foe lost 129 hp; expect self has 98 pp of Tap; expect not field has Rain
        turn { self switches to Snail }; expect self is Snail; expect self has 5 to 9 hp",
    );
}

#[test]
fn replacements_come_in_order_or_as_chosen() {
    let teams = "self Hare { moves Tap }; foe Snail { hp 1 }; foe Hare, Gengar";
    passes(&format!("{teams}; turn {{ self uses Tap }}; expect foe was knocked out; expect foe is Hare"));
    let chosen = "turn { self uses Tap; foe sends in Gengar }; expect foe is Gengar";
    passes(&format!("{teams}; option choose_replacement; {chosen}"));
    assert!(faults(&format!("{teams}; {chosen}")).contains("not asked who comes in"));
    passes("self Hare { moves Tap }; foe Snail { hp 1 }; turn { self uses Tap }; expect self won; expect not draw");
}

#[test]
fn a_wrong_expectation_says_what_is_true() {
    for (claim, actual) in [
        ("foe lost 40 to 42 hp", "foe lost 43 HP"),
        ("foe has 960 hp", "foe's Snail has 917 of 960 HP"),
        ("foe regained 1 hp", "foe regained 0 HP"),
        ("foe took 2 hits", "foe took 1"),
        ("self has speed +1", "the stage of self's Hare is +0"),
        ("self has 99 pp of Tap", "self's Hare has 98 PP of it"),
        ("self has 0 pp of Beam", "self's Hare does not know Beam"),
        ("self is Snail", "self is Hare"),
        ("self is not Hare", "self is Hare"),
        ("self missed", "self used Tap, which worked"),
        ("not self used Tap", "self used Tap"),
        ("foe moved first", "self moved first"),
        ("foe was knocked out", "foe's Snail has 917 HP"),
        ("foe fainted", "foe's Snail has 917 HP"),
        ("draw", "the battle goes on"),
        ("log has \"waits\"", "the log has no text"),
        ("foe hp < 1/2", "self's Hare has 960 HP, and foe's Snail has 917 HP (foe hp < 1/2: no, it is 95.5%)"),
    ] {
        let found = faults(&format!("self Hare {{ moves Tap }}; foe Snail; turn {{ self uses Tap }}\nexpect {claim}"));
        assert_eq!(found, format!("own.gen:2: expected `{claim}`, but {actual}"));
    }
}

#[test]
fn what_cannot_be_played_as_written_is_a_fault() {
    for (lines, fault) in [
        ("turn { self uses Wait; self rolls miss }", "this die is never rolled"),
        ("turn { self uses Tap; foe rolls lowest damage }", "this die is never rolled"),
        ("turn { self uses Beam }", "does not know this move: give it `{ moves Beam }`"),
        ("turn { self switches to Snail }", "self cannot choose this now; it can use Wait, use Tap"),
        ("turn { self uses Tap }; turn {}", "the battle is over before this turn"),
        ("field Rain, Sun", "Rain and Sun cannot be in force together"),
        ("self Snail { hp 961 }", "Snail has 1 to 960 HP"),
        ("self Snail { has Confusion }", "on the bench has no volatile status"),
    ] {
        let found = faults(&format!("self Hare {{ moves Wait, Tap }}; foe Snail {{ hp 1 }}\n{lines}\nexpect not draw"));
        assert!(found.starts_with("own.gen:2: ") && found.contains(fault), "{found}");
    }
}

#[test]
fn slips_in_an_example_are_named() {
    for (lines, fault) in [
        ("self Snale; foe Snail; expect draw", "did you mean Snail?"),
        ("self Hare; expect draw", "needs a creature on each side"),
        ("self Hare; foe Snail; turn {}", "needs an `expect`"),
        ("self Hare; foe Snail; self uses Tap", "belongs inside a turn"),
        ("self Hare; foe Snail; turn { expect draw }", "after the turn's closing brace"),
        ("self Hare; foe Snail; turn {}; field Rain", "before the first turn"),
        ("self Hare; foe Snail; turn { self uses Tap; self uses Wait }", "has chosen already"),
        ("self Hare; foe Snail; turn { self rolls mis }", "did you mean miss?"),
        ("self Hare; foe Snail; expect foe is Snale", "did you mean Snail?"),
        ("self Hare; foe Snail; expect foe is Gost", "did you mean Ghost?"),
        ("self Hare; foe Snail; expect foe has Burnt", "did you mean Burn?"),
        ("self Hare; foe Snail; expect foe hp = 1", "`expect foe has 30 hp`"),
        ("self Hare; foe Snail; expect move is Tap", "no move is in play"),
        ("self Hare, Snail { hp 1 }; foe Snail; expect draw", "a line of its own"),
    ] {
        let found = run(lines).unwrap_err();
        assert!(found.contains(fault) && found.lines().count() == 1, "{lines}: {found}");
    }
}

#[test]
fn examples_and_traces_are_bounded() {
    let file = |examples: usize, turns: usize| {
        let example =
            |n| format!("example \"{n}\" {{ self Gengar; foe Gengar; {} expect draw }}\n", "turn {};".repeat(turns));
        let text = format!("generation 9 \"Own\" extends 1\n{}", (0..examples).map(example).collect::<String>());
        Edition::read([&Source::new("own.gen", text)])
            .map(|edition| edition.examples.len())
            .map_err(|faults| faults.to_string())
    };
    assert_eq!(file(200, 5), Ok(200));
    assert!(file(201, 0).unwrap_err().contains("at most 200 examples"));
    assert!(file(143, 7).unwrap_err().contains("1000 turns in all"));
    assert!(file(1, 98).unwrap_err().contains("at most 100 lines"));

    let turns = "turn { self uses Tap; foe uses Tap };".repeat(90);
    let busy = "{ moves Tap; ability Static; stages attack -6, defence +6 }";
    let trace = passes(&format!("self Hare {busy}; foe Snail {busy}; {turns} expect not draw"));
    assert_eq!(trace.lines().count(), 1001);
    assert!(trace.ends_with("a trace stops after 1000 lines"));
}

#[test]
fn a_trace_shows_rules_tests_dice_and_events() {
    let trace = passes(
        "self Hare { moves Tap; has Burn }; foe Snail { ability Static; moves Beam; has Paralysis }
        turn { self uses Tap; foe uses Beam; foe rolls chance }; expect foe lost 23 hp",
    );
    let line = |text: &str| SHIPPED[0].lines().position(|line| line.trim().starts_with(text)).unwrap() + 1;
    let [speed, attack] = ["scale speed by 1/2", "scale attack by 1/2 unless"].map(line);
    let start = format!(
        "Turn 1
    + 1.gen:{speed} Paralysis (foe's Snail): scale speed by 1/2
  self's Hare uses Tap.
    + 1.gen:{attack} Burn (self's Hare): scale attack by 1/2 unless self has Guts or move is Facade
        self has Guts: no; move is Facade: no
    self rolls 100% damage
  Snail loses 23 HP, leaving 937."
    );
    assert!(trace.contains(&start), "{trace}");
    assert!(trace.contains("Static (foe's Snail): on damaged if move has Contact\n        move has Contact: yes\n    foe rolls chance (odds 30%)"), "{trace}");
    assert!(trace.ends_with("own.gen:2 expect foe lost 23 hp: yes"), "{trace}");
    // Speed is read three times in a turn.
    assert_eq!(trace.split_once("Turn 1").unwrap().1.matches("scale speed").count(), 1);

    let trace = passes(
        "self Hare { moves Beam, Will-O-Wisp }; foe Charizard { ability Static }
        turn { self uses Beam }; turn { self uses Will-O-Wisp }; expect self failed",
    );
    let unfired = trace.lines().filter(|line| line.starts_with("    - ") && line.contains("Static (foe's Charizard)"));
    assert_eq!(unfired.count(), 1, "{trace}");
    assert!(trace.contains("Burn (foe's Charizard): never if self is Fire\n        self is Fire: yes"), "{trace}");
}

#[test]
fn examples_can_say_what_generation_3_adds() {
    let text = r#"generation 4 "Own" extends 3
example "hits" {
  self Rillaboom { item Life Orb; stages accuracy -1 }; foe Snorlax { has Substitute; stages evasion +2 }
  expect foe has 40 hp of Substitute; expect self has item; expect foe has evasion +2
  turn { self uses Bullet Seed }; expect foe took 2 hits; expect foe took 0 critical hits; expect foe lost 0 hp
  turn { self uses Bullet Seed; self rolls 4 hits, no critical, critical }
  expect foe took 4 hits; expect foe took 1 critical hit
}
example "switches" {
  self Scizor, Pikachu, Gengar; foe Skarmory, Snorlax, Lapras
  turn { self uses U-Turn; self sends in Gengar }; expect self is Gengar
  turn { foe uses Whirlwind; self rolls pick 2 }; expect self was forced out; expect self is Pikachu
}
example "locks" {
  self Dragonite; foe Skarmory
  turn { self uses Outrage; self rolls 3 turns }; turn {}; expect self used Outrage; expect self has Rampage
  turn { self uses Fly }
}
example "too many" { self Rillaboom; foe Snorlax; turn { self uses Bullet Seed; self rolls 6 hits }; expect not draw }"#;
    let source = Source::new("own.gen", text);
    let runs = crate::examples::run(&compile(text), &[&source]);
    let faults: Vec<String> = runs.iter().flat_map(|run| &run.faults).map(|fault| fault.summary()).collect();
    let expected = [
        "own.gen:17: example \"locks\": self cannot choose this now; it can use Outrage",
        "own.gen:19: example \"too many\": this cannot be rolled: the die runs from 2 to 5",
    ];
    assert_eq!(faults, expected);
}

#[test]
fn what_never_misses_reaches_the_evasive_and_the_airborne() {
    for (user, played) in [("Machamp { ability No Guard }", "Stone Edge"), ("Toxapex", "Toxic")] {
        let trace = all_pass(&format!(
            r#"example "E" {{
                self {user}; foe Dragonite {{ stages evasion +6 }}
                turn {{ foe uses Fly; self uses {played} }}
                expect foe has Airborne; expect not self failed
            }}"#
        ));
        assert!(!trace.contains("rolls hit"), "{trace}");
    }
}

#[test]
fn a_choice_item_holds_a_sleeper_to_sleep_talk() {
    all_pass(
        r#"example "E" {
            self Snorlax { item Choice Band; has Sleep for 3 turns; moves Sleep Talk, Body Slam }; foe Skarmory
            turn { self uses Sleep Talk }; expect self has Single-Minded
            turn { self uses Sleep Talk }; expect foe took 1 hit
        }"#,
    );
}

/// Runs the examples of a generation that extends the third, and gives their traces.
#[track_caller]
fn all_pass(text: &str) -> String {
    let own = Source::new("own.gen", format!("generation 9 \"Own\" extends 3\n{text}"));
    let runs = crate::examples::run(&Edition::read([&own]).unwrap(), &[&own]);
    assert!(!runs.is_empty() && runs.iter().all(|run| run.faults.is_empty()), "{runs:#?}");
    runs.iter().flat_map(|run| &run.trace).cloned().collect()
}

#[test]
fn power_is_worked_out_for_each_hit() {
    let lost = |lines: &str, dice: &str| {
        let example = format!(
            "example \"E\" {{ self Snorlax {{ moves M }}; foe Snorlax
            turn {{ self uses M; {dice} }}; expect foe took 2 hits }}"
        );
        let trace = all_pass(&format!("move M {{ type Water, physical; pp 5; hits 2; {lines} }}\n{example}"));
        let amounts = trace.split("loses ").skip(1).map(|rest| rest.split(' ').next().unwrap().parse::<u32>().unwrap());
        amounts.collect::<Vec<_>>()
    };
    let critical = "self rolls no critical, critical";
    let (weak, strong) = (lost("power 20", ""), lost("power 200", critical));
    assert_eq!(lost("power 20; power 200 if foe hp < 100%", ""), [weak[0], strong[0]]);
    assert_eq!(lost("power 20; power 200 if move is critical", critical), [weak[0], strong[1]]);
}

#[test]
fn later_hits_count_against_a_turns_allowance() {
    all_pass(&format!(
        "move Many {{ type Water, physical; pp 5; damage 1 hp; hits 10 }}
        move Call {{ type Water, status; pp 5; target self; on success {{ {} }} }}
        amend Snorlax {{ stats 999 50 50 50 50 50 }}
        example \"E\" {{ self Snorlax {{ moves Call, Many }}; foe Snorlax
        turn {{ self uses Call }}; expect foe took 400 to 500 hits }}",
        "use random move; ".repeat(99)
    ));
}
