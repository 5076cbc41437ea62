use warren_engine::{Dice, Draft, Ending};

use super::*;
use crate::refusal::{ALREADY_ROLLED, MUST_REROLL, NOTHING_THROWN, WINS_RANGE};

fn holding(tokens: &[u8]) -> Match {
    discharging(Options::default(), tokens)
}

fn keep(first: u8, second: u8, third: u8) -> Action {
    Action::Reroll { keep: [first, second, third].map(|kept| kept == 1) }
}

#[test]
fn the_starter_has_three_throws_at_most_and_kept_dice_stay() {
    let mut table = holding(&[10, 11]);
    roll(&mut table, "134");
    assert!(table.refuse(0, Action::Roll).is(ALREADY_ROLLED));
    assert!(table.refuse(0, keep(1, 1, 1)).is(NOTHING_THROWN));
    table.rolling([6]).act(0, keep(1, 0, 1));
    let events = table.rolling([2, 5]).act(0, keep(0, 1, 0));
    assert_eq!(table.round.hand(Seat(0)).unwrap().dice, [2, 6, 5]);
    assert_eq!(events[1], Event::TurnBegan { seat: Seat(1), throws: Some(3) });
}

/// The starter stands on 511 after two throws, and the follower rolls 421 at once.
fn follower_with_421(options: Options) -> Match {
    let mut table = discharging(options, &[10, 11]);
    roll(&mut table, "134");
    table.rolling([1, 5]).act(0, keep(1, 0, 0));
    table.act(0, Action::Stand);
    roll(&mut table, "421");
    table
}

#[test]
fn followers_roll_exactly_as_often_as_the_starter() {
    let mut table = follower_with_421(Options::default());
    assert_eq!(table.refuse(1, Action::Stand), MUST_REROLL.with("throws", 2));
    table.rolling([6]).act(1, keep(1, 1, 0));
    assert_eq!(holdings(&table), [5, 16]);
    assert_eq!(active(&table), 1, "the loser starts the next round");
}

#[test]
fn a_table_may_let_followers_keep_all_three_dice() {
    let mut table = follower_with_421(Options { followers_may_stand: true, ..Options::default() });
    table.act(1, Action::Stand);
    assert_eq!(holdings(&table), [20, 1]);
}

#[test]
fn a_follower_who_stands_early_does_not_lower_the_count() {
    let mut table = discharging(Options { followers_may_stand: true, ..Options::default() }, &[7, 7, 7]);
    roll(&mut table, "134");
    table.rolling([2]).act(0, keep(1, 0, 1));
    table.act(0, Action::Stand);
    assert!(round(&mut table, &["666"]).contains(&Event::TurnBegan { seat: Seat(2), throws: Some(2) }));
}

#[test]
fn play_goes_round_the_table_from_the_starter() {
    let mut table = holding(&[7, 7, 7]);
    round(&mut table, &["665", "322", "664"]);
    for (seat, digits) in [(1, "665"), (2, "664"), (0, "663")] {
        assert_eq!(active(&table), seat);
        round(&mut table, &[digits]);
    }
    assert_eq!(holdings(&table), [7, 7, 7]);
}

#[test]
fn ties_are_settled_for_best_and_then_for_worst() {
    let mut table = holding(&[7, 7, 7]);
    let events = round(&mut table, &["333", "333", "333  2 6 3  5 4"]);
    assert_eq!(tie_breaks(&events), [(Purpose::Best, vec![0, 1, 2]), (Purpose::Worst, vec![0, 2])]);
    assert_eq!(holdings(&table), [7, 4, 10]);
}

#[test]
fn a_nenette_is_merely_the_worst_roll() {
    let mut table = holding(&[10, 11]);
    round(&mut table, &["221", "322"]);
    assert_eq!(holdings(&table), [11, 10]);
}

#[test]
fn nobody_gives_more_than_they_hold_and_the_rest_are_placed_by_fewest_tokens() {
    let mut table = holding(&[3, 12, 6]);
    round(&mut table, &["421", "665", "664"]);
    assert_eq!((holdings(&table), places(&table)), (vec![0, 12, 9], vec![1, 3, 2]));
    assert_eq!(table.standings().ending, Ending::Goal);
}

#[test]
fn players_with_no_tokens_share_first_place_unless_the_round_gave_them_some() {
    let mut table = holding(&[0, 0, 0, 21]);
    round(&mut table, &["665", "664", "663", "666"]);
    assert_eq!(places(&table), [1, 1, 3, 4]);
}

#[test]
fn a_turn_has_thirty_seconds_in_all_and_is_then_finished_for_the_player() {
    let mut table = holding(&[10, 11]);
    let prompt = table.status().prompts()[0];
    roll(&mut table, "163");
    assert_eq!((table.status().prompts()[0], prompt.clock_ms), (prompt, Some(30_000)));
    let events = table.rolling([1, 4]).put(Input::TimeUp(Seat(0)));
    assert_eq!(events.last(), Some(&Event::TurnBegan { seat: Seat(1), throws: Some(2) }));
    table.rolling([6, 5, 3, 6, 5, 3]).put(Input::TimeUp(Seat(1)));
    assert_eq!((holdings(&table), active(&table)), (vec![6, 15], 1));
}

#[test]
fn a_series_goes_to_the_first_with_enough_wins() {
    let mut table = discharging(Options { wins: 2, ..Options::default() }, &[1, 10, 10]);
    assert!(round(&mut table, &["666", "665", "664"]).contains(&Event::GameBegan { game: 2, pot: 21 }));
    assert_eq!(holdings(&table), [0, 0, 0]);
    table.game.pot = 4;
    round(&mut table, &["664", "421", "665  6 1 1"]);
    round(&mut table, &["421", "665", "664"]);
    assert_eq!(table.players.iter().map(|player| player.wins).collect::<Vec<_>>(), [2, 1, 0]);
    assert_eq!(places(&table), [1, 2, 3]);
    assert_eq!(table.standings().seats[0].stats["tokens-after-charge"], 3, "the mean of 1 and 4");
}

#[test]
fn a_series_is_for_three_or_four() {
    let prepare = |wins, seats| {
        Dice421::prepare(Draft::new(Options { wins, ..Options::default() }, seats), &mut Dice::scripted([]))
    };
    assert_eq!(prepare(3, 3).unwrap().setup.options.wins, 3);
    let duel = prepare(3, 2).unwrap();
    assert_eq!((duel.setup.options.wins, duel.warnings.len()), (1, 1));
    assert!([0, 10].into_iter().all(|wins| prepare(wins, 3).unwrap_err().is(WINS_RANGE)));
}

#[test]
fn an_endless_discharge_goes_to_the_fewest_tokens() {
    let mut table = holding(&[10, 11]);
    table.game.round.number = 200;
    round(&mut table, &["665", "664"]);
    assert_eq!((table.standings().ending, places(&table)), (Ending::Limit, vec![1, 2]));
}

#[test]
fn the_others_play_on_when_one_leaves_and_leavers_come_last() {
    let mut table = holding(&[1, 2, 9, 9]);
    roll(&mut table, "421");
    let events = table.put(Input::Leave(Seat(0)));
    assert_eq!(events[1], Event::TurnBegan { seat: Seat(1), throws: None });
    round(&mut table, &["111", "665"]);
    table.put(Input::Leave(Seat(1)));
    roll(&mut table, "664");
    assert_eq!(holdings(&table), [1, 2, 8, 10], "the leavers' dice do not count");
    table.put(Input::Leave(Seat(2)));
    assert_eq!((table.standings().ending, places(&table)), (Ending::Resignation, vec![4, 3, 2, 1]));
    assert!(!table.standings().seats[0].stats.contains_key("tokens-after-discharge"));
}
