//! Boards on which armies can go where they cannot come back from.

use std::sync::Arc;

use warren_engine::testing::conform;
use warren_engine::{Command, Dice, Draft, Ending, Level, Origin, Prompt, Seed, patch, rules, to_json};

use super::*;

fn linked(neighbours: &[&[u16]]) -> Board {
    let mut board = ring(neighbours.len() as u16);
    for (territory, neighbours) in board.territories.iter_mut().zip(neighbours) {
        territory.neighbours = neighbours.iter().copied().map(id).collect();
    }
    board
}

/// One dead end; two; a dead end of two territories; and a territory that nobody can enter.
fn boards() -> [Board; 4] {
    [
        linked(&[&[1, 2, 3], &[0, 2, 3], &[0, 1, 3], &[]]),
        linked(&[&[1, 3], &[0, 2], &[1, 4], &[], &[]]),
        linked(&[&[1], &[0, 2], &[1, 3], &[4], &[3]]),
        linked(&[&[1], &[2], &[1, 3], &[2]]),
    ]
}

fn draft(board: &Board, round_limit: u32) -> Draft<Options> {
    let mut draft = Draft::new(Options { round_limit, ..Options::default() }, 3);
    draft.content.insert("board".into(), patch::plain(board));
    draft
}

fn play_out(board: &Board, level: Level, seed: u64) -> Ending {
    let seed = Seed::from_number(seed);
    let mut dice = Dice::new(seed.derive("bots", 0), 0);
    let setup = Invasion::prepare(draft(board, 150), &mut dice).unwrap().setup;
    let origin = Origin { game: "invasion".into(), rules_version: 1, seats: 3, setup: to_json(&setup), seed };
    let mut played = warren_engine::Match::open(rules::<Invasion>(), &origin).unwrap();
    played.decide(Command::Start).unwrap();
    for _ in 0..100_000 {
        let status = played.status();
        let Some(&Prompt { seat, .. }) = status.prompts().first() else { return status.standings().unwrap().ending };
        let plan = rules::<Invasion>().plan(level, &to_json(&played.view(seat.into())), seat, &mut dice).unwrap();
        played.decide(Command::Act { seat, prompt: None, action: plan[0].clone() }).unwrap();
    }
    panic!("{level} bots are stuck");
}

#[test]
fn every_bot_plays_to_an_end_and_the_better_ones_conquer() {
    // Only the holder of a territory that nobody can enter can conquer the last board, and they may be too weak.
    for (board, least) in boards().into_iter().zip([[7, 10], [7, 10], [7, 10], [1, 1]]) {
        let conquests = |level| (0..10).filter(|&seed| play_out(&board, level, seed) == Ending::Goal).count();
        let [_, casual, strong] = Level::ALL.map(conquests);
        // On any tiny board, two casual bots with equal incomes may wait for each other until the limit.
        assert!(casual >= least[0] && strong >= least[1], "{casual} and {strong} on {board:?}");
    }
}

#[test]
fn the_rules_conform() {
    for board in boards() {
        conform::<Invasion>(&draft(&board, 20), 0..4);
    }
}

#[test]
fn a_match_ends_when_those_left_cannot_reach_each_other() {
    let mut table = arranged(&[(0, 1), (0, 1), (0, 1), (1, 2), (2, 5)]);
    table.game.board = Arc::new(boards()[1].clone());
    resign(&mut table, 0);
    let standings = table.standings();
    assert_eq!((standings.ending, standings.winners()), (Ending::Limit, vec![Seat(2)]));
}

#[test]
fn a_dead_end_always_brings_a_limit() {
    let prepare = |board: &Board| Invasion::prepare(draft(board, 0), &mut Dice::scripted([])).unwrap();
    let (open, shut) = (prepare(&ring(4)), prepare(&boards()[0]));
    assert_eq!((open.setup.options.round_limit, open.warnings.len()), (0, 0));
    assert_eq!((shut.setup.options.round_limit, shut.warnings.len()), (1_000, 1));
}
