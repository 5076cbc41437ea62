use warren_engine::selfplay::{playout, series};
use warren_engine::{Command, Match, Origin, Seed, review, rules, to_json};

use super::*;

fn wins(bots: [Level; 2], matches: u64) -> u64 {
    let options = Options { team_size: 3, ..Options::default() };
    series(&bots, matches, 1, |seated, seed| playout::<Creatures>(options.clone(), seated, seed, false)).unwrap().wins
        [0]
}

#[test]
fn each_bot_beats_the_one_below() {
    assert!(wins([Level::Strong, Level::Random], 10) >= 9);
    assert!(wins([Level::Strong, Level::Casual], 20) >= 13);
    assert!(wins([Level::Casual, Level::Random], 40) >= 32);
}

#[test]
fn battles_between_casual_bots_are_short_and_reach_their_goal() {
    let play = |seed| playout::<Creatures>(Options::default(), &[Level::Casual; 2], Seed::from_number(seed), false);
    let results: Vec<Standings> = (0..100).map(|seed| play(seed).unwrap().standings).collect();
    let mut turns: Vec<i64> = results.iter().map(|standings| standings.stats["turns"]).collect();
    turns.sort_unstable();
    assert!(turns[50] < 60, "{turns:?}");
    assert!(results.iter().filter(|standings| standings.ending == Ending::Limit).count() < 2);
}

#[test]
fn the_strong_bot_takes_a_knock_out_that_only_priority_can_give() {
    let mut fight = fight("Snail", "Hare");
    let [_, quick, _] = [(0, "Tap"), (0, "Quick Attack"), (1, "Tap")].map(|(seat, name)| fight.choice(seat, name));
    fight.turn("Tap", "Tap", &[FULL, FULL]);
    (fight.creature(0).hp, fight.creature(1).hp) = (10, 10);
    let mut dice = Dice::new(Seed::from_number(1), 0);
    assert_eq!(Creatures::plan(Level::Strong, &fight.table.view(Seat(0).into()), Seat(0), &mut dice), [quick]);
}

#[test]
fn they_keep_their_order_in_generation_3() {
    let options = Options { generation: 3, team_size: 3, ..all_variants() };
    let wins = |bots: [Level; 2], matches| {
        series(&bots, matches, 1, |seated, seed| playout::<Creatures>(options.clone(), seated, seed, false))
            .unwrap()
            .wins[0]
    };
    assert!(wins([Level::Strong, Level::Casual], 12) >= 7);
    assert!(wins([Level::Casual, Level::Random], 40) >= 32);
}

#[test]
fn a_battle_with_switches_in_the_middle_of_turns_can_be_reviewed() {
    let options = Options { generation: 3, ..all_variants() };
    let pivots =
        serde_json::json!({"members": [{"species": "Scizor"}, {"species": "Pikachu"}, {"species": "Gliscor"}]});
    let draft = Draft { picks: SEATS.map(|seat| (seat, pivots.clone())).into(), ..Draft::new(options, 2) };
    let seed = Seed::from_number(1);
    let setup = Creatures::prepare(draft, &mut Dice::new(seed, 0)).unwrap().setup;
    let origin = Origin {
        game: Creatures::INFO.name.to_owned(),
        rules_version: Creatures::INFO.rules_version,
        seats: 2,
        setup: to_json(&setup),
        seed,
    };
    let mut played = Match::open(rules::<Creatures>(), &origin).unwrap();
    let mut entries = vec![played.decide(Command::Start).unwrap()];
    while let Some(prompt) = played.status().prompts().iter().copied().find(|prompt| prompt.awaited) {
        // Each one's second move switches out. Whatever else is asked is left to the clock.
        let action = serde_json::json!({"type": "move", "slot": 1});
        let act = Command::Act { seat: prompt.seat, prompt: None, action };
        let time_up = Command::TimeUp { seat: prompt.seat, prompt: prompt.id };
        entries.push(played.decide(act).or_else(|_| played.decide(time_up)).unwrap());
    }
    assert!(serde_json::to_string(&entries).unwrap().contains("switch-asked"));
    assert!(!review::review::<Creatures>(&origin, &entries, &|_| true).unwrap().mistakes.is_empty());
}
