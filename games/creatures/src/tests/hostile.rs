//! Generations thrown together at random from the language's most disruptive lines must keep every promise of a game.

use warren_engine::Seed;
use warren_engine::testing::conform;

use super::*;

const ACTIONS: &[&str] = &[
    "hurt self 100%",
    "hurt foe 1/2 of current hp",
    "drain self 1/3",
    "drain foe 999 hp times turn",
    "heal self 999 hp times foe weight",
    "raise self evasion, accuracy by 12",
    "lower foe accuracy, evasion by 12",
    "reset foe stages",
    "discard self item",
    "discard foe item",
    "inflict V0 on self",
    "inflict V1 on foe",
    "inflict V2 on self for 99 turns",
    "end V0 on foe",
    "end V1",
];
const AFTER_A_MOVE: &[&str] = &["switch self out", "switch foe out", "force self out", "force foe out"];
const TRIGGERS: &[&str] = &[
    "entry",
    "exit",
    "foe-exit",
    "turn-start",
    "turn-end",
    "act",
    "success",
    "failure",
    "targeted",
    "lethal",
    "damaged",
    "knock-out",
    "victory",
    "status",
    "lowering",
    "hurt",
];
const MOVES: &[&str] = &[
    "type T, status",
    "type T, status; target self; accuracy 50",
    "type T, physical; power 999; hits 10; scale damage-dealt by 9999",
    "type T, physical; power 1; hits 1 to 10; accuracy 90",
    "type T, special; damage 999 hp times foe weight; hits 10",
    "type T, special; damage 1/2 of current hp; hits 2 to 3",
    "type T, special; damage 1 hp times layers of V0",
];
const MOVE_LINES: &[&str] = &["", "", "priority 6", "charges V0", "charges V1", "on success { use random move }"];
const VOLATILE_LINES: &[&str] = &[
    "forbids other moves",
    "forbids other moves, switching; lasts 1 to 3 own turns",
    "absorbs 100%; layers 3",
    "absorbs 1/9999 if move is critical; forbids switching",
    "lasts 1 turn",
];
const SCALES: &[&str] = &[
    "scale critical-chance by 9999",
    "scale speed by 0 if foe has item",
    "scale damage-taken by 0 if self hp < 1/2",
    "scale attack by 3 unless foe has I0",
];

fn rule(trigger: &str, dice: &mut Dice) -> String {
    let leaves = matches!(trigger, "success" | "failure" | "damaged") && dice.chance(60);
    let [first, second] = [ACTIONS, if leaves { AFTER_A_MOVE } else { ACTIONS }].map(|it| it[dice.index(it.len())]);
    format!("on {trigger} {{ chance 40% {{ {first} }}; {second} }}")
}

fn generation(dice: &mut Dice) -> String {
    let any = |lines: &[&'static str], dice: &mut Dice| lines[dice.index(lines.len())];
    let mut text = "generation 1 Chaos\ntype T\ncritical hits { chance 1/3; damage 9999 }\n".to_owned();
    for n in 0..3 {
        for (heading, lines) in [("ability A", SCALES), ("item I", SCALES), ("volatile V", VOLATILE_LINES)] {
            text += &format!("{heading}{n} {{ {}; {} }}\n", any(lines, dice), rule(any(TRIGGERS, dice), dice));
        }
    }
    for n in 0..6 {
        let (kind, line, pp) = (any(MOVES, dice), any(MOVE_LINES, dice), dice.roll(5));
        text +=
            &format!("move M{n} {{ {kind}; {line}; pp {pp}; {}; {} }}\n", rule("success", dice), rule("failure", dice));
        let (hp, moves) = (dice.roll(999), format!("M{n}, M{}, M{}", (n + 1) % 6, (n + 3) % 6));
        text += &format!(
            "creature C{n} {{ type T; stats {hp} 9 9 9 9 9; weight 9999; abilities A{}; moves {moves} }}\n",
            n % 3
        );
    }
    text
}

#[test]
fn any_mixture_of_rules_conforms_and_can_be_played_by_the_strong_bot() {
    for number in 0..12 {
        let mut dice = Dice::new(Seed::from_number(number), 0);
        let text = generation(&mut dice);
        println!("{text}");
        let (choose_replacement, team_preview, brisk) = (dice.chance(50), dice.chance(50), dice.chance(50));
        let options = Options { choose_replacement, team_preview, brisk, team_size: 4, ..Options::default() };
        let content = [("generation".to_owned(), serde_json::to_value(compile(&text)).unwrap())].into();
        let draft = Draft { content, ..Draft::new(options, 2) };
        conform::<Creatures>(&draft, [2 * number]);

        let mut game = Creatures::new(Creatures::prepare(draft, &mut dice).unwrap().setup, 2).unwrap();
        warren_engine::play(&mut game, Input::Start, &mut dice).unwrap();
        for _ in 0..4 {
            let Some(prompt) = game.status().prompts().iter().copied().find(|prompt| prompt.awaited) else { break };
            let plan = Creatures::plan(Level::Strong, &game.view(prompt.seat.into()), prompt.seat, &mut dice);
            warren_engine::play(&mut game, Input::Act(prompt.seat, plan[0]), &mut dice).unwrap();
        }
    }
}
