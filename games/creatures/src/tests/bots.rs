use warren_engine::selfplay::{playout, series};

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
    let play = |seed| {
        playout::<Creatures>(Options::default(), &[Level::Casual; 2], warren_engine::Seed::from_number(seed), false)
    };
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
    let mut dice = Dice::new(warren_engine::Seed::from_number(1), 0);
    assert_eq!(Creatures::plan(Level::Strong, &fight.table.view(Seat(0).into()), Seat(0), &mut dice), [quick]);
}
