//! Where players start.

use crate::{Grid, ZoneId};

/// How many layouts are weighed against each other.
const MAX_LAYOUTS: usize = 5000;

/// By the side of a standard board. Layouts that are equally far apart are far from equally fair: these are the ones
/// in which self-play found the wins most evenly shared. `examples/starts.rs` measures them.
const STANDARD: [(u8, &[u8]); 7] = [
    (3, &[0, 4, 8]),
    (4, &[0, 6, 9, 11, 14]),
    (4, &[1, 4, 6, 9, 11, 14]),
    (5, &[1, 7, 10, 13, 16, 19, 22]),
    (5, &[1, 3, 5, 9, 15, 19, 21, 23]),
    (5, &[1, 3, 5, 9, 12, 15, 19, 21, 23]),
    (5, &[1, 3, 5, 7, 9, 15, 17, 19, 21, 23]),
];

impl Grid {
    /// The layouts to draw from. In each, the nearest two players are as far apart as they can be.
    pub(crate) fn layouts(self, players: usize) -> Vec<Vec<ZoneId>> {
        let fits = |&&(side, zones): &&(u8, &[u8])| [self.columns, self.rows] == [side; 2] && zones.len() == players;
        let Some(&(side, zones)) = STANDARD.iter().find(fits) else { return self.widest_layouts(players) };
        let turned = |layout: &Vec<ZoneId>| {
            let places = layout.iter().map(|&zone| self.place(zone));
            Some(places.map(|(column, row)| ZoneId(column * side + side - 1 - row)).collect())
        };
        std::iter::successors(Some(zones.iter().copied().map(ZoneId).collect()), turned).take(4).collect()
    }

    /// The layouts whose nearest two players are furthest apart, and of those the least crowded.
    fn widest_layouts(self, players: usize) -> Vec<Vec<ZoneId>> {
        let with_gap = |gap| {
            let near = |zone| self.zones().filter(move |&other| self.distance(zone, other) < gap);
            let shadows: Vec<u128> = self.zones().map(|zone| near(zone).map(|other| 1 << other.0).sum()).collect();
            let mut layouts = Vec::new();
            spread(&shadows, (1 << self.size()) - 1, players, &mut Vec::new(), &mut layouts);
            (!layouts.is_empty()).then_some((gap, layouts))
        };
        let (gap, mut layouts) = (1..u32::from(self.columns + self.rows)).rev().find_map(with_gap).unwrap_or_default();
        let least = layouts.iter().map(|layout| self.crowding(layout)).min();
        layouts.retain(|layout| Some(self.crowding(layout)) == least);
        layouts.into_iter().map(|layout| self.loosened(layout, gap)).collect()
    }

    /// Moves one player at a time while that helps: on a large board, the layouts found first lean to the north.
    fn loosened(self, mut layout: Vec<ZoneId>, gap: u32) -> Vec<ZoneId> {
        loop {
            let moved = |(mover, zone): (ZoneId, ZoneId)| {
                let others = layout.iter().copied().filter(move |&other| other != mover);
                others.clone().all(|other| self.distance(zone, other) >= gap).then(|| others.chain([zone]).collect())
            };
            let moves = layout.iter().flat_map(|&mover| self.zones().map(move |zone| (mover, zone)));
            match moves.filter_map(moved).min_by_key(|next: &Vec<ZoneId>| self.crowding(next)) {
                Some(next) if self.crowding(&next) < self.crowding(&layout) => layout = next,
                _ => return layout,
            }
        }
    }

    /// The pressure of neighbours, which falls with the square of their distance: on whoever has most, and in all.
    fn crowding(self, layout: &[ZoneId]) -> (u32, u32) {
        let pressure = |zone, other| 1_000_000_u32.checked_div(self.distance(zone, other).pow(2));
        let on = |&zone: &ZoneId| layout.iter().filter_map(|&other| pressure(zone, other)).sum::<u32>();
        layout.iter().map(on).fold((0, 0), |(most, all), one| (one.max(most), all + one))
    }
}

/// Collects the ways to place so many more players on the `free` zones, none in another's shadow.
fn spread(shadows: &[u128], mut free: u128, more: usize, placed: &mut Vec<ZoneId>, layouts: &mut Vec<Vec<ZoneId>>) {
    if more == 0 {
        return layouts.push(placed.clone());
    }
    while free.count_ones() as usize >= more && layouts.len() < MAX_LAYOUTS {
        let zone = ZoneId(free.trailing_zeros() as u8);
        free &= free - 1;
        placed.push(zone);
        spread(shadows, free & !shadows[zone.index()], more - 1, placed, layouts);
        placed.pop();
    }
}
