use warren_engine::Level::{Casual, Random, Strong};
use warren_engine::selfplay::{Score, playout, series};
use warren_engine::{Level, Refusal};

use super::*;

fn play(bots: &[Level], matches: u64) -> Score {
    play_with(Options::default(), bots, matches)
}

fn play_with(options: Options, bots: &[Level], matches: u64) -> Score {
    let score: Result<_, Refusal> =
        series(bots, matches, 1, |seated, seed| playout::<Invasion>(options, seated, seed, false));
    score.unwrap()
}

#[test]
fn strong_beats_casual_and_casual_beats_random() {
    assert_eq!(play(&[Strong, Random, Random], 9).wins[0], 9);
    assert!(play(&[Strong, Casual, Casual], 30).wins[0] > 15);
    assert!(play(&[Casual, Random, Random], 6).wins[0] >= 5);
}

#[test]
fn the_same_holds_with_each_classic_option_and_with_both() {
    for options in [Options { cards: false, ..classic() }, Options { move_in: false, ..classic() }, classic()] {
        assert!(play_with(options, &[Strong, Casual, Casual], 30).wins[0] > 15, "{options:?}");
        assert!(play_with(options, &[Casual, Random, Random], 6).wins[0] >= 5, "{options:?}");
    }
}

#[test]
fn every_bot_plays_the_classic_options_on_the_other_boards() {
    for board in [ShippedBoard::Ombrava, ShippedBoard::Kesmere] {
        let bots = [Strong, Casual, Random, Strong, Casual, Random];
        assert_eq!(play_with(Options { board: Some(board), ..classic() }, &bots, 6).finished, 6);
    }
}

#[test]
fn strong_bots_finish_before_the_default_limit_and_random_ones_end_by_it() {
    assert_eq!(play(&[Strong; 6], 4).finished, 4);
    let random = play(&[Random; 3], 2);
    assert!(random.actions > 0 && random.wins.iter().sum::<u64>() == 2);
}
