//! Each rule on a small board, then the game as a whole.

mod battle;
mod board;
mod economy;
mod fog;
mod orders;
mod whole;

use warren_engine::testing::Table;
use warren_engine::{Game, Input, Seat, Viewer};

use crate::zone::Camp;
use crate::*;

type Match = Table<Castles>;

/// A 3×3 board, with players in these zones:
///
/// ```text
/// 0 1 2
/// 3 4 5
/// 6 7 8
/// ```
fn board(starts: &[u8], numbers: Numbers) -> Match {
    let (grid, deposits) = (Grid { columns: 3, rows: 3 }, vec![Goods::each(100); 9]);
    let setup = Setup { tick_ms: 500, grid, numbers, deposits, starts: starts.iter().copied().map(ZoneId).collect() };
    Table::start(setup, starts.len() as u8, [])
}

/// Players with no resources, so that nothing is built, and no truce.
fn war(starts: &[u8]) -> Match {
    board(starts, Numbers { truce_ticks: 0, start_goods: Goods::NONE, ..Numbers::default() })
}

fn people(commoner: u32, worker: u32, attacker: u32, defender: u32) -> People {
    People { commoner, worker, attacker, defender }
}

fn goods(wood: u32, gold: u32, iron: u32) -> Goods {
    Goods { wood, gold, iron }
}

/// Sets what a seat has in a zone.
fn station(table: &mut Match, zone: u8, seat: u8, people: People, stores: Goods) {
    let camps = &mut table.game.zones[usize::from(zone)].camps;
    camps.retain(|camp| camp.seat != Seat(seat));
    camps.push(Camp { seat: Seat(seat), people, stores, ..Camp::default() });
}

fn has(table: &Match, zone: u8, seat: u8) -> Option<(People, Goods)> {
    table.zone(ZoneId(zone)).camp(Seat(seat)).map(|camp| (camp.people, camp.stores))
}

fn haul(from: u8, to: u8, people: People, carry: Goods) -> Action {
    Action::Move { from: ZoneId(from), to: ZoneId(to), people, carry }
}

fn go(from: u8, to: u8, people: People) -> Action {
    haul(from, to, people, Goods::NONE)
}

fn train(zone: u8, kind: Kind, count: u32) -> Action {
    Action::Train { zone: ZoneId(zone), kind, count }
}

/// Plays some ticks, and returns what seat 0 was told, without the ticks themselves.
fn ticks(table: &mut Match, count: u32) -> Vec<Event> {
    let mut told = Vec::new();
    for _ in 0..count {
        table.put(Input::Alarm);
        told.extend(table.told(Seat(0)).into_iter().skip(1));
    }
    told
}

fn places(table: &Match) -> Vec<u8> {
    table.standings().seats.iter().map(|seat| seat.place).collect()
}
