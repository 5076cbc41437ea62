//! Where troops can move and strike. They pass through each other, so this depends only on terrain, and is cached.

use std::cell::OnceCell;
use std::collections::{BTreeMap, VecDeque};

use crate::model::Grid;
use crate::rules::combat::Fighter;
use crate::rules::movement::Walk;
use crate::{Extent, Kind, Points, Position, Readings, Terrain, View};

/// Added to the distance as the crow flies where no path leads to a shot.
const NO_PATH: u32 = 40;

pub(super) struct ReachCache {
    pub readings: Readings,
    ground: Grid<Option<Terrain>>,
    /// For each kind and cell, worked out when first needed.
    reaches: [Grid<OnceCell<Box<Mobility>>>; Kind::ALL.len()],
}

/// What a kind of troop can do in one turn from one cell.
#[derive(Clone)]
struct Mobility {
    stops: Vec<Position>,
    shots: OnceCell<Vec<(Position, f32)>>,
}

impl ReachCache {
    pub fn new(view: &View) -> ReachCache {
        let extent = view.ground.extent;
        let mut ground = Grid::new(extent, None);
        view.ground.cells().for_each(|(at, terrain)| ground.set(at, Some(terrain)));
        ReachCache { readings: view.readings, ground, reaches: Kind::ALL.map(|_| Grid::new(extent, OnceCell::new())) }
    }

    pub fn extent(&self) -> Extent {
        self.ground.extent()
    }

    fn terrain(&self, at: Position) -> Option<Terrain> {
        *self.ground.get(at)?
    }

    pub fn fighter(&self, kind: Kind, life: Points, at: Position) -> Fighter {
        Fighter { kind, life, at, ground: self.terrain(at) }
    }

    pub fn distance(&self, a: Position, b: Position) -> u32 {
        self.readings.directions.distance(a, b)
    }

    fn reach(&self, kind: Kind, from: Position) -> Option<&Mobility> {
        Some(self.reaches[kind as usize].get(from)?.get_or_init(|| {
            let walk = Walk::new(kind, from, None, self.readings.directions, |at| self.terrain(at));
            Box::new(Mobility { stops: walk.cells().collect(), shots: OnceCell::new() })
        }))
    }

    /// The cells that a troop can walk to, its own first.
    pub fn stops(&self, kind: Kind, from: Position) -> &[Position] {
        self.reach(kind, from).map_or(&[], |reach| &reach.stops)
    }

    /// The cells that a troop can strike after moving, in order, each with the most damage for a point of its life.
    pub fn shots(&self, kind: Kind, from: Position) -> &[(Position, f32)] {
        let Some(reach) = self.reach(kind, from) else { return &[] };
        reach.shots.get_or_init(|| {
            let stats = kind.stats();
            let mut best = BTreeMap::new();
            for &stop in &reach.stops {
                for at in self.readings.within(stop, stats.range) {
                    let bonus = self.readings.bonus.pick(stop, at);
                    let bonus = self.terrain(bonus).map_or(0, Terrain::bonus);
                    best.entry(at).and_modify(|best: &mut i32| *best = bonus.max(*best)).or_insert(bonus);
                }
            }
            let per_life = |bonus| stats.attack as f32 * (100 + bonus) as f32 / (100 * stats.full_life) as f32;
            best.into_iter().map(|(at, bonus)| (at, per_life(bonus))).collect()
        })
    }

    /// For each cell, the steps from it to a shot at one of `targets`.
    pub fn approach(&self, kind: Kind, targets: &[Position]) -> Grid<u32> {
        let enters = |at| self.terrain(at).is_some_and(|terrain| kind.enters(terrain));
        let mut steps = self.spread(targets.iter().copied(), |_| true);
        let mut in_range = Grid::new(self.extent(), false);
        for &target in targets {
            self.readings.within(target, kind.stats().range).for_each(|at| in_range.set(at, true));
        }
        let shots = self.extent().positions().filter(|&at| in_range.get(at) == Some(&true) && enters(at));
        let paths = self.spread(shots, enters);
        for at in self.extent().positions() {
            if let Some((steps, &path)) = steps.get_mut(at).zip(paths.get(at)) {
                *steps = if path == u32::MAX { steps.saturating_add(NO_PATH) } else { path };
            }
        }
        steps
    }

    fn spread(&self, sources: impl Iterator<Item = Position>, open: impl Fn(Position) -> bool) -> Grid<u32> {
        let mut steps = Grid::new(self.extent(), u32::MAX);
        let mut queue: VecDeque<(Position, u32)> = sources.map(|at| (at, 0)).collect();
        queue.iter().for_each(|&(at, _)| steps.set(at, 0));
        while let Some((at, count)) = queue.pop_front() {
            for next in self.readings.directions.steps().iter().filter_map(|&(dx, dy)| at.offset(dx, dy)) {
                if steps.get(next) == Some(&u32::MAX) && open(next) {
                    steps.set(next, count + 1);
                    queue.push_back((next, count + 1));
                }
            }
        }
        steps
    }
}
