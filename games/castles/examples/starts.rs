//! Measures whether any start is favoured, and whether matches end, by having `strong` play itself.
//!
//! `cargo run --release -p warren-castles --example starts -- MATCHES`

use std::collections::BTreeMap;
use std::error::Error;

use warren_castles::{Castles, Options};
use warren_engine::{Dice, Draft, Ending, Game, Level, Seed, selfplay};

fn main() -> Result<(), Box<dyn Error>> {
    let matches: u64 = std::env::args().nth(1).map_or(Ok(200), |count| count.parse())?;
    for seats in 2..=10_u8 {
        let mut ticks = Vec::new();
        let mut finished = 0;
        let mut by_seat = vec![0; seats.into()];
        // Starts are told apart by their ways out, and by how far their rivals are in all.
        let mut by_start: BTreeMap<(usize, u32), (u32, u32)> = BTreeMap::new();
        for seed in (0..matches).map(Seed::from_number) {
            let setup = Castles::prepare(Draft::new(Options::default(), seats), &mut Dice::new(seed, 0))?.setup;
            let bots = vec![Level::Strong; seats.into()];
            let standings = selfplay::playout::<Castles>(Options::default(), &bots, seed, false)?.standings;
            finished += u64::from(standings.ending == Ending::Goal);
            ticks.extend(standings.stats.get("ticks").copied());
            for ((&start, standing), seat_wins) in setup.starts.iter().zip(&standings.seats).zip(&mut by_seat) {
                let room = setup.starts.iter().map(|&rival| setup.grid.distance(start, rival)).sum();
                let (played, won) = by_start.entry((setup.grid.neighbours(start).count(), room)).or_default();
                *played += 1;
                *won += u32::from(standing.place == 1);
                *seat_wins += u32::from(standing.place == 1);
            }
        }
        ticks.sort_unstable();
        let median = ticks.get(ticks.len() / 2).unwrap_or(&0);
        println!("{seats} players: {finished} of {matches} won outright, median {median} ticks, by seat {by_seat:?}");
        for ((ways, room), (played, won)) in by_start {
            let share = 100.0 * f64::from(won) / f64::from(played);
            println!("  {ways} neighbours, rivals {room} moves away in all: wins {share:.1}% of {played}");
        }
    }
    Ok(())
}
