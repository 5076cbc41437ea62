use std::collections::{BTreeMap, BTreeSet};

use warren_engine::Level::{Casual, Strong};
use warren_engine::selfplay::{playout, series};
use warren_engine::testing::conform;
use warren_engine::{Draft, patch};

use super::boards::assert_legible;
use super::*;
use crate::ShippedBoard::{Halcyra, Kesmere, Ombrava};

fn on(board: ShippedBoard) -> Options {
    Options { board: Some(board), ..Options::default() }
}

#[test]
fn they_keep_the_rules_for_boards() {
    for (shipped, territories, regions) in [(Halcyra, 42, 6), (Ombrava, 30, 6), (Kesmere, 18, 4)] {
        let board = shipped.board();
        assert_eq!((board.check(), board.territories.len(), board.regions.len()), (Ok(()), territories, regions));
        assert!(board.ids().all(|id| board.reached_from([id]).len() == territories) && !board.has_dead_end());
        assert!(board.territories.iter().all(|territory| territory.neighbours.len() >= 2));
        for (index, region) in board.regions.iter().enumerate() {
            let members = board.territories.iter().filter(|territory| territory.region == index);
            let beside =
                members.flat_map(|territory| &territory.neighbours).map(|id| board.territories[id.index()].region);
            assert!(beside.filter(|&other| other != index).collect::<BTreeSet<_>>().len() >= 2, "{}", region.name);
            assert!((2..=7).contains(&region.bonus));
        }
        assert_legible(&board);
    }
}

#[test]
fn their_shapes_are_whole_and_touch_plainly_where_they_border() {
    for (shipped, lanes) in [(Halcyra, 15), (Ombrava, 7), (Kesmere, 5)] {
        let board = shipped.board();
        let chart = board.chart.as_ref().unwrap();
        let mut lengths = BTreeMap::new();
        chart.contacts().for_each(|(a, b)| *lengths.entry((a.min(b), a.max(b))).or_insert(0) += 1);
        assert!(lengths.iter().all(|(pair, &sides)| sides >= 3 && board.borders().contains(pair)));
        assert_eq!(board.borders().len() - lengths.len(), lanes, "every other border is a sea lane");

        for (id, territory) in board.ids().zip(&board.territories) {
            let inside = |cell| chart.at(cell) == Some(id);
            let sides: Vec<_> = chart.sides().filter(|&[a, b]| inside(a) && inside(b)).collect();
            let row = (f64::from(territory.at.y) / (f64::from(chart.cell) * 0.866)) as usize;
            let mut piece = BTreeSet::from([(territory.at.x as usize / usize::from(chart.cell), row)]);
            while let Some(side) = sides.iter().find(|[a, b]| piece.contains(a) != piece.contains(b)) {
                piece.extend(*side);
            }
            let cells = chart.rows.concat().matches(&chart.marks[id.index()..=id.index()]).count();
            assert_eq!(piece.len(), cells, "{} is one piece, around its armies", territory.name);
        }
    }
}

#[test]
fn the_option_chooses_the_board_unless_one_is_uploaded_or_the_match_is_rated() {
    let chosen = |draft: &Draft<Options>| {
        let prepared = Setup::from_draft(draft).unwrap();
        assert_eq!(prepared.setup.options, Options::default());
        (prepared.setup.board.name, prepared.warnings.len())
    };
    assert_eq!(chosen(&Draft::new(Options::default(), 3)), ("Halcyra".into(), 0));
    assert_eq!(chosen(&Draft { rated: true, ..Draft::new(on(Kesmere), 3) }), ("Halcyra".into(), 1));
    let mut draft = Draft::new(on(Kesmere), 6);
    assert_eq!(chosen(&draft), ("Kesmere".into(), 0));
    draft.content.insert("board".into(), patch::plain(&ring(6)));
    assert_eq!(chosen(&draft), ("Ring".into(), 0));
}

#[test]
fn bots_conquer_the_smaller_boards_at_every_player_count() {
    for board in [Ombrava, Kesmere] {
        for seats in 3..=6 {
            let bots = &[Strong, Casual, Casual, Strong, Casual, Strong][..seats];
            let score = series(bots, 3, 1, |seated, seed| playout::<Invasion>(on(board), seated, seed, false));
            assert_eq!(score.unwrap().finished, 3, "{seats} on {board:?}");
        }
    }
}

#[test]
fn the_smaller_boards_conform_at_every_player_count() {
    for board in [Ombrava, Kesmere] {
        for seats in 3..=6 {
            conform::<Invasion>(&Draft::new(Options { round_limit: 4, ..on(board) }, seats), 0..1);
        }
    }
}
