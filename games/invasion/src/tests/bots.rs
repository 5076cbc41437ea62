use warren_engine::Level::{Casual, Random, Strong};
use warren_engine::selfplay::{Score, playout, series};
use warren_engine::{Level, Refusal};

use super::*;

fn play(bots: &[Level], matches: u64) -> Score {
    let score: Result<_, Refusal> =
        series(bots, matches, 1, |seated, seed| playout::<Invasion>(Options::default(), seated, seed, false));
    score.unwrap()
}

#[test]
fn strong_beats_casual_and_casual_beats_random() {
    assert_eq!(play(&[Strong, Random, Random], 9).wins[0], 9);
    assert!(play(&[Strong, Casual, Casual], 30).wins[0] > 15);
    assert!(play(&[Casual, Random, Random], 6).wins[0] >= 5);
}

#[test]
fn strong_bots_finish_before_the_default_limit_and_random_ones_end_by_it() {
    assert_eq!(play(&[Strong; 6], 4).finished, 4);
    let random = play(&[Random; 3], 2);
    assert!(random.actions > 0 && random.wins.iter().sum::<u64>() == 2);
}
