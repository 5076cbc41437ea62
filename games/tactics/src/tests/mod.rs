//! The rules, on maps small enough to read.

mod bots;
mod combat;
mod conformance;
mod endings;
mod followers;
mod lessons;
mod movement;
mod readings;
mod tables;

use warren_engine::testing::Table;
use warren_engine::text::Source;
use warren_engine::{Game, Seat, Viewer};

use crate::{Action, Answer, Cell, Map, Position, Query, Setup, Tactics, Terrain, files};

/// A map from 1,1 drawn in `~` water, `.` grass, `f` forest, `=` road, `^` mountain and spaces for holes, with `/`
/// between its rows; and two armies, whose lines are parted by spaces.
pub(crate) fn setup(picture: &str, first: &str, second: &str) -> Setup {
    let cells = (1..).zip(picture.split('/')).flat_map(|(y, row)| {
        (1..).zip(row.chars()).filter_map(move |(x, symbol)| {
            let terrain = Terrain::ALL["~.f=^".find(symbol)?];
            Some(Cell { at: Position { x, y }, terrain, layer: terrain.level() })
        })
    });
    let army = |name, lines: &str| files::read_army(&Source::new(name, lines.replace(' ', "\n"))).unwrap().0;
    Setup::new(Map::new("test", cells).unwrap(), [army("a.army", first), army("b.army", second)])
}

/// The largest map, all road, with `troops` of a kind for each player facing each other across its middle.
pub(crate) fn crowd(kind: &str, troops: i32) -> Setup {
    let army = |side: i32| {
        let lines = (0..troops).map(|n| format!("{},{},{n};{kind}", 1 + n % 250, 128 + side * (1 + n / 250)));
        lines.collect::<Vec<_>>().join(" ")
    };
    setup(&vec!["=".repeat(256); 256].join("/"), &army(-1), &army(1))
}

pub(crate) fn start(setup: Setup) -> Table<Tactics> {
    Table::start(setup, 2, [])
}

pub(crate) fn go(troop: u32, x: i32, y: i32) -> Action {
    Action::Move { troop: troop.into(), to: Position { x, y } }
}

pub(crate) fn hit(troop: u32, target: u32) -> Action {
    Action::Attack { troop: troop.into(), target: target.into() }
}

fn wait(troop: u32) -> Action {
    Action::Wait { troop: troop.into() }
}

/// Each seat's lives, in pre-order, rounded up.
fn lives(game: &Tactics) -> [Vec<u32>; 2] {
    [0, 1].map(|seat| game.armies.troops(Seat(seat)).map(|troop| troop.life.ceil()).collect())
}

fn visits(game: &Tactics) -> Vec<(i32, i32, u32)> {
    game.board.visits().iter().map(|visit| (visit.x, visit.y, visit.count)).collect()
}

fn ask(game: &Tactics, query: Query) -> Answer {
    game.query(Viewer::Spectator, query).unwrap()
}
