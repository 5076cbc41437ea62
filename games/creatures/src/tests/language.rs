use warren_engine::Seed;

use super::*;
use crate::generation::SHIPPED;

const HEADER: &str = "generation 3 \"Test\" extends 1\n";

fn faults(text: &str) -> Vec<String> {
    let faults = Edition::read([&Source::new("a.gen", text)]).err().unwrap_or_default();
    faults.iter().map(|fault| fault.summary()).collect()
}

/// The code of the manual's blocks that are marked with this word.
fn manual(marker: &str) -> String {
    let blocks = include_str!("../../../../docs/generations.md").split("```").skip(1).step_by(2);
    blocks.filter_map(|block| block.strip_prefix(marker)?.strip_prefix('\n')).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_tutorial_is_generation_2_and_plays_as_it_says() {
    let code = |text: &str| -> Vec<String> {
        text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect()
    };
    let tutorial = manual("generation");
    assert_eq!(code(&tutorial), code(SHIPPED[1]));
    let mut fight = TestBattle::new(&compile(&tutorial), "Bogwick with Marsh Light", "Tyranitar", &[]);
    assert_eq!(fight.opening, "field gets Fog");
    let told = fight.turn("Lead Astray", "Crunch", &[FULL, 4, NO, 76]);
    assert_eq!(told, "A uses Lead Astray; B -5; B gets Confusion; B uses Crunch; Missed");
    let told = fight.turn("Lead Astray", "Crunch", &[FULL, NO, 75, FULL, NO]);
    assert_eq!(told, "A uses Lead Astray; B -5; B uses Crunch; A -25; A +4 Marsh Light");
}

#[test]
fn the_manuals_other_examples_compile_and_its_fault_is_as_shown() {
    compile(&format!("{HEADER}{}", manual("gen")));
    let misspelt = SHIPPED[1].replace("start Fog", "start Fogg");
    let shown = Edition::read([&Source::new("marsh.gen", misspelt)]).unwrap_err().to_string();
    assert_eq!(shown, manual("fault").trim_end());
}

#[test]
fn all_faults_are_shown_at_once_in_order_with_suggestions() {
    let text = "move Zap {
      type Electrik, special; powr 90
      on sucess { inflict Paralisis on foe }
    ability Grit {
      on turn-end if self is fire { hael self 1/8 }
    }
    creture Blob { }";
    let expected = [
        "a.gen:2: this brace is never closed",
        "a.gen:3: there is no type called \"Electrik\": did you mean Electric?",
        "a.gen:3: unknown word \"powr\": did you mean power?",
        "a.gen:4: unknown word \"sucess\": did you mean success?",
        "a.gen:4: there is no ability, status or field effect called \"Paralisis\": did you mean Paralysis?",
        "a.gen:6: expected `male`, `female`, `genderless` or the name of a type, not \"fire\": did you mean Fire?",
        "a.gen:6: unknown word \"hael\": did you mean heal?",
        "a.gen:8: unknown word \"creture\": did you mean creature?",
    ];
    assert_eq!(faults(&format!("{HEADER}{text}")), expected);
}

#[test]
fn what_could_never_work_is_refused_when_loaded() {
    for (text, complaint) in [
        ("ability A { on entry { block } }", "nothing to block"),
        ("ability A { on entry if move is special { cure self } }", "no move is in play"),
        ("ability A { on entry { count up } }", "only a status"),
        ("ability A { on damaged { use random move } }", "only a move's `on success`"),
        ("ability A { on entry { inflict Rain on foe } }", "started with `start`"),
        ("ability A { on entry { start Burn } }", "try `inflict`"),
        ("ability A { on entry { heal self 20 } }", "more than the whole"),
        ("ability A { on entry { heal self 1/0 } }", "no division by 0"),
        ("ability A { on entry if self hp < 30 { cure self } }", "share of full HP"),
        ("ability A { on entry { else { cure self } } }", "follows no `if`"),
        ("ability A { on entry }", "needs its actions in braces"),
        ("ability A { about \"open\n}", "never closed"),
        ("ability A\nability a", "capital letter"),
        ("ability A\nstatus A", "another kind of effect"),
        ("ability A\nability A", "declared twice"),
        ("move A { type Fire, special; pp 5 }", "needs a `power`"),
        ("move A { type Fire, status; pp 5 }", "needs an `on success`"),
        ("move A { type Fire, special; power 5; pp 5; pp 6 }", "given twice"),
        ("move A { type Fire, special; power 5; pp 5; priority 7 }", "from -7 to 6"),
        ("move A { type Fire, special; power 5; pp 5; on entry { cure self } }", "a move has only"),
        ("creature A { type Fire }", "lacks `stats`, `weight`, `abilities`, `moves`"),
        ("amend Pikachu { type Fire, Ice, Bug }", "at most 2"),
        ("amend Pikachu { abilities Burn }", "not an ability"),
        ("type A { colour \"red;\" }", "a colour is written"),
        ("team A { Pikachu { moves Earthquake } }", "Pikachu cannot have Earthquake"),
        ("}", "closes nothing"),
        ("move A { type Fire, special; power 5; damage 5 hp; pp 5 }", "not both"),
        ("move A { type Fire, special; damage 1/2 of damage; pp 5 }", "no damage has been dealt"),
        ("move A { type Fire, special; damage 40; pp 5 }", "more than the whole"),
        ("move A { type Fire, special; power 5; pp 5; hits 2 to 11 }", "from 2 to 10"),
        ("move A { type Fire, special; power 5; pp 5; charges Burn }", "in a volatile status"),
        ("move A { type Fire, status; pp 5; hits 2; on success { cure self } }", "no `hits`"),
        ("ability A { on turn-end { force foe out } }", "only after a move"),
        ("status A { forbids switching }", "only a volatile status"),
        ("volatile A { absorbs 0 }", "more than nothing"),
        ("item A { on entry { end A } }", "goes with `discard`"),
        ("item A { on entry { count up } }", "only a status"),
        ("critical hits { chance 5%; damage 50% }", "at least 1"),
        ("critical hits { chance 5% }", "lacks `damage`"),
        ("critical hits { chance 0; damage 1 }\ncritical hits { chance 0; damage 1 }", "declared twice"),
        ("team A { Pikachu { item Static } }", "no item called"),
    ] {
        let faults = faults(&format!("{HEADER}{text}"));
        assert!(matches!(faults.as_slice(), [only] if only.contains(complaint)), "{text}: {faults:?}");
    }
    for (text, complaint) in [("", "first line"), ("tag A", "first line"), ("generation 1 A", "needs a creature")] {
        assert!(faults(text)[0].contains(complaint), "{text}");
    }
    assert!(faults("generation 1 A extends 1")[0].contains("lower number"));
}

#[test]
fn size_and_nesting_are_limited() {
    let in_rule = |text: String| format!("ability A {{ on entry {text} }}");
    for (text, complaint) in [
        ("#".repeat(300 << 10), "256 KiB"),
        (in_rule("{ chance 5% ".repeat(10_000)), "nest at most 8"),
        (in_rule(format!("if {} {{ }}", "(not ".repeat(10_000))), "at most 16 parts"),
        (in_rule("{ }; on entry ".repeat(16) + "{ }"), "at most 16 rules"),
        ((0..30).map(|n| format!("type T{n}\n")).collect(), "at most 40"),
        (format!("tag {}", "A".repeat(31)), "1 to 30 characters"),
    ] {
        assert!(faults(&format!("{HEADER}{text}"))[0].contains(complaint), "{complaint}");
    }
}

#[test]
fn layout_and_typography_do_not_matter() {
    let text = "\u{feff}generation 3 “Étoile”\textends 1\r\nmove \"Mr. O'Neil\"\r\n{\r\n\ttype Fire,\r\n special ; power\u{a0}5; pp 5 # why\r\n priority −1}\r\nability Éclat # last";
    let generation = compile(text);
    assert_eq!(generation[id::<MoveId>(&generation, "mr. o'neil")].priority, -1);
    id::<generation::EffectId>(&generation, "eclat");
}

#[test]
fn a_later_generation_adds_to_the_chart_and_replaces_what_it_names_again() {
    let text = "type Light { double against Dark; half from Fire }\ntype Normal { half against Ghost }
                move Surf { type Light, special; power 90; pp 5 }";
    let generation = compile(&format!("{HEADER}{text}"));
    let chart = |attacker, defender| generation.effectiveness(id(&generation, attacker), &[id(&generation, defender)]);
    let cells = [("Light", "Dark"), ("Fire", "Light"), ("Normal", "Ghost"), ("Normal", "Rock"), ("Light", "Bug")];
    assert_eq!(cells.map(|(attacker, defender)| chart(attacker, defender).in_percent()), [200, 50, 50, 50, 100]);
    assert_eq!((generation.moves.len(), generation[id::<MoveId>(&generation, "Surf")].pp), (60, 5));
}

#[test]
fn rules_that_set_each_other_off_come_to_an_end() {
    let echo = format!("on hurt {{ {} }}\n", "hurt foe 1/999; ".repeat(50)).repeat(16);
    let text = format!(
        "{SPARRING}ability Echo {{ {echo} }}\nmove Loop {{ type Plain, status; pp 9; on success {{ use random move }} }}"
    );
    let mut fight = TestBattle::new(&compile(&text), "Hare with Echo", "Snail with Echo", &[]);
    assert!(fight.turn("Loop", "Sandstorm", &[]).starts_with("A uses Loop; NoEffect"));
    assert!(fight.table.told(Viewer::Spectator).len() < 2 * rules::MAX_STEPS as usize);
    assert_eq!(fight.table.battle.turn, 2);
}

#[test]
fn no_damage_to_a_file_breaks_the_compiler_or_a_battle() {
    let mut dice = Dice::new(Seed::from_number(7), 0);
    let words: Vec<&str> = SHIPPED[1].split_inclusive([' ', '\n']).collect();
    let mut played = 0;
    for round in 0..300 {
        let mut words = words.clone();
        for _ in 0..dice.roll(3) {
            let (to, from) = (dice.index(words.len()), dice.index(words.len()));
            words[to] = if dice.chance(30) { "" } else { words[from] };
        }
        let Ok(generation) = Edition::read([&Source::new("a.gen", words.concat())]) else { continue };
        let team = Team { members: generation.teams.last().unwrap().members.clone(), ..Team::default() };
        let mut battle = Setup {
            generation: generation.clone(),
            teams: [team.clone(), team],
            turn_seconds: 0,
            variants: Variants::default(),
        }
        .battle()
        .unwrap();
        (battle.turn, battle.last_change) = (280, 280);
        let mut dice = Dice::new(Seed::from_number(round), 0);
        let mut resolver = Resolver::new(&generation, battle, &mut dice);
        resolver.open();
        while resolver.battle.outcome.is_none() {
            for (side, offset) in resolver.battle.sides.iter_mut().zip(resolver.battle.turn..) {
                side.choice = Some(Choice::Move { slot: offset as u8 % 4 });
            }
            resolver.resolve();
        }
        played += 1;
    }
    assert!(played > 10);
}
