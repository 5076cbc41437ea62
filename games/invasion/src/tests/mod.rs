//! Most tests play on a ring of nine territories, three for each player:
//!
//! ```text
//! 0 - 1 - 2 - 3 - 4 - 5 - 6 - 7 - 8 - (0)
//! ```
//!
//! Region 0 is territories 0 and 1, and is worth 2. Region 1 is the rest, and is worth 7.

mod attack;
mod boards;
mod bots;
mod by_the_day;
mod cards;
mod conformance;
mod dead_ends;
mod ending;
mod files;
mod move_in;
mod opening;
mod review;
mod secrets;
mod shipped_boards;
mod turn;

use warren_engine::testing::Table;
use warren_engine::{Game, Input, Seat};

use crate::*;

type Match = Table<Invasion>;

fn ring(size: u16) -> Board {
    let territory = |id: u16| Territory {
        name: format!("T{id}"),
        region: usize::from(id > 1),
        at: Point { x: 100 * i32::from(id), y: 0 },
        neighbours: vec![TerritoryId((id + size - 1) % size), TerritoryId((id + 1) % size)],
    };
    let regions = [("Small", 2), ("Large", 7)].map(|(name, bonus)| Region { name: name.into(), bonus }).into();
    Board { name: "Ring".into(), regions, territories: (0..size).map(territory).collect(), chart: None }
}

fn setup(board: Board) -> Setup {
    Setup { board, options: Options::default(), by_the_day: false }
}

fn classic() -> Options {
    Options { move_in: true, cards: true, ..Options::default() }
}

/// Seat 0 is about to attack in round 1, with these owners and armies around the ring.
fn arranged(holdings: &[(u8, u32)]) -> Match {
    let seats = holdings.iter().map(|&(owner, _)| owner + 1).max().unwrap();
    let mut game = Invasion::new(setup(ring(holdings.len() as u16)), seats).unwrap();
    game.holdings = holdings.iter().map(|&(owner, armies)| Holding { owner: Seat(owner), armies }).collect();
    (game.round, game.phase) = (1, Phase::Attack);
    Table::at(game)
}

/// Seat 0 has `attackers` in territory 2, and seat 1 has `defenders` in territory 3.
fn facing(attackers: u32, defenders: u32) -> Match {
    arranged(&[(0, 4), (0, 1), (0, attackers), (1, defenders), (1, 1), (1, 1), (2, 1), (2, 1), (2, 1)])
}

fn id(number: u16) -> TerritoryId {
    TerritoryId(number)
}

fn place(territory: u16, armies: u32) -> Action {
    Action::Place { territory: id(territory), armies }
}

fn attack(from: u16, to: u16, armies: u32) -> Action {
    Action::Attack { from: id(from), to: id(to), armies }
}

fn assault(from: u16, to: u16, keep: u32) -> Action {
    Action::Assault { from: id(from), to: id(to), keep }
}

fn fortify(from: u16, to: u16, armies: u32) -> Action {
    Action::Fortify { from: id(from), to: id(to), armies }
}

fn holding(table: &Match, territory: usize) -> (u8, u32) {
    (table.holdings[territory].owner.0, table.holdings[territory].armies)
}

/// Each awaited seat, with its clock in seconds.
fn clocks(table: &Match) -> Vec<(u8, u32)> {
    table.status().prompts().iter().map(|prompt| (prompt.seat.0, prompt.clock_ms.unwrap() / 1000)).collect()
}

fn time_up(table: &mut Match, seat: u8) -> Vec<Event> {
    table.put(Input::TimeUp(Seat(seat)))
}

fn resign(table: &mut Match, seat: u8) -> Vec<Event> {
    table.put(Input::Leave(Seat(seat)))
}
