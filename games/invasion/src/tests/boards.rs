use std::io::Write;
use std::process::{Command, Stdio};

use warren_engine::{ReportRequest, Viewer};

use super::*;
use crate::board::layout::{self, BOX};
use crate::reasons::*;

pub(super) fn assert_legible(board: &Board) {
    for (index, a) in board.territories.iter().enumerate() {
        for b in &board.territories[index + 1..] {
            let apart = f64::from(a.at.x.abs_diff(b.at.x)) >= BOX.0 || f64::from(a.at.y.abs_diff(b.at.y)) >= BOX.1;
            assert!(apart, "{} and {} overlap", a.name, b.name);
        }
    }
}

#[test]
fn any_coordinates_are_spread_until_every_name_has_room() {
    type Places = fn(i32) -> (i32, i32);
    let shapes: [(u16, Places); 5] = [
        (61, |n| (n * n % 97 * 5, n * 7 % 61 * 6)),
        (40, |n| (n, 0)),
        (40, |_| (0, 0)),
        (60, |n| if n == 0 { (1_000_000, -1_000_000) } else { (n % 8, n / 8) }),
        (1_000, |n| (n % 40 * 9 + n % 7, n / 40 * 9)),
    ];
    for (size, at) in shapes {
        let mut board = ring(size);
        (0..).zip(&mut board.territories).for_each(|(n, territory)| (territory.at.x, territory.at.y) = at(n));
        layout::spread(&mut board);
        assert_eq!(board.check(), Ok(()));
        assert_legible(&board);
    }
}

#[test]
fn a_set_up_with_an_unfit_board_is_refused() {
    assert!(Invasion::new(setup(ring(4)), 5).unwrap_err().is(SMALL_BOARD));
    let spoilers: [fn(&mut Board); 5] = [
        |board| board.territories[0].neighbours.push(id(9)),
        |board| board.territories.iter_mut().for_each(|territory| territory.neighbours.retain(|&to| to.0 % 4 > 0)),
        |board| board.territories[0].region = 2,
        |board| board.regions[0].bonus = u32::MAX,
        |board| board.chart = Board::shipped().chart,
    ];
    for spoil in spoilers {
        let mut board = ring(9);
        spoil(&mut board);
        assert!(Invasion::new(setup(board), 3).unwrap_err().is(UNFIT_BOARD));
    }
}

#[test]
fn the_report_shows_owners_armies_and_regions() {
    let report = facing(17, 5).report(Viewer::Spectator, &ReportRequest::named("board")).unwrap();
    let mut dot = Command::new("dot").arg("-Tsvg").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    dot.stdin.take().unwrap().write_all(report.source.as_bytes()).unwrap();
    let svg = String::from_utf8(dot.wait_with_output().unwrap().stdout).unwrap();
    for text in [">T8<", ">P1: 17<", ">P2: 5<", ">Small +2, held by P1<", ">Large +7<"] {
        assert!(svg.contains(text), "{text} is missing from {svg}");
    }
    assert_eq!(svg.matches("class=\"edge\"").count(), 9);
}
