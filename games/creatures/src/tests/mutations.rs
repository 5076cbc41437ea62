//! Damaged examples and rules are refused or played, and never break anything. `./dev fuzz` searches much further.

use warren_engine::Seed;

use super::*;
use crate::generation::SHIPPED;
use crate::rules::Resolver;

const EXAMPLE: &str = r#"example "All" {
  self Scizor { item Life Orb; hp 50%; has Spikes, Spikes, Burn; stages attack +1; moves U-Turn, Bullet Seed, Outrage }
  self Pikachu, Gengar
  foe Dragonite { has Substitute for 2 turns; ability Static; moves Fly, Roar }; foe Snorlax { hp 1 }; foe Lapras
  field Rain; option brisk, choose_replacement
  turn { self uses Bullet Seed; self rolls 3 hits, critical, lowest damage; foe uses Fly }
  expect foe took 3 hits; expect foe has 1 to 99 hp of Substitute; expect not self has status or foe hp < 1/2
  turn { self uses U-Turn; self sends in Gengar; foe rolls miss, chance }
  turn { foe uses Roar; self rolls pick 2, first }
  turn { foe switches to Snorlax }
  expect self is Pikachu; expect foe has 5 pp of Fly; expect log has "out"; expect draw
}
"#;

#[test]
fn no_damage_to_an_example_or_a_new_rule_breaks_a_trace_or_a_battle() {
    let mut dice = Dice::new(Seed::from_number(22), 0);
    let paragraphs: Vec<&str> = SHIPPED[2].split("\n\n").skip(1).collect();
    let (mut refused, mut traced) = (0, 0);
    for _ in 0..400 {
        let text = format!("{}\n{EXAMPLE}", dice.pick(&paragraphs).unwrap());
        let mut words: Vec<&str> = text.split_inclusive([' ', '\n']).collect();
        let (to, from) = (dice.index(words.len()), dice.index(words.len()));
        // A word of the same sort is the likelier to get past the syntax.
        let sort = |word: &str| (word.starts_with(char::is_uppercase), word.starts_with(char::is_numeric));
        words[to] = words[from..].iter().copied().find(|word| sort(word) == sort(words[to])).unwrap_or("");
        let source = Source::new("a.gen", format!("generation 4 \"A\" extends 3\n{}", words.concat()));
        let edition = match Edition::read([&source]) {
            Ok(edition) => edition,
            Err(faults) => {
                refused += usize::from(faults.to_string().contains("a.gen"));
                continue;
            }
        };
        traced += crate::examples::run(&edition, &[&source]).iter().filter(|run| run.trace.len() > 10).count();

        let teams = [(); 2].map(|()| Team { members: Team::draw(&edition, 3, &mut dice), ..Team::default() });
        let variants = Variants { brisk: true, ..Variants::default() };
        let battle = Setup { generation: edition.clone(), teams, turn_seconds: 0, variants }.battle().unwrap();
        let mut battle_dice = Dice::new(Seed::from_number(dice.roll(1000).into()), 0);
        let mut resolver = Resolver::new(&edition, battle, &mut battle_dice);
        resolver.open();
        while resolver.battle.outcome.is_none() {
            for seat in resolver.battle.asked().collect::<Vec<_>>() {
                let choice = *dice.pick(&resolver.battle.choices(&edition, seat)).unwrap();
                resolver.battle.side_mut(seat).choice = Some(choice);
            }
            resolver.resolve();
        }
    }
    assert!(refused > 100 && traced > 30, "{refused} were refused, and {traced} traced");
}
