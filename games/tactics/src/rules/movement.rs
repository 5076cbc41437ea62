//! Moving, and taking a move back.

use std::iter::successors;

use warren_engine::Refusal;

use super::{Step, goals};
use crate::refusal::{
    ALREADY_MOVED, BAD_TERRAIN, MOVES_STAND, NO_GROUND, NO_WAY, NOTHING_TO_TAKE_BACK, OCCUPIED, TOO_FAR,
};
use crate::{Directions, Event, Kind, March, Position, Tactics, Terrain, Troop};

/// The longest move of any kind.
const RADIUS: i32 = 6;
const SIDE: usize = 2 * RADIUS as usize + 1;

/// The cells that a troop can walk to, whoever stands on them. Its cost does not depend on the size of the map.
pub(crate) struct Walk {
    /// Nearest first, beginning with the troop's own cell.
    stops: Vec<Stop>,
}

struct Stop {
    at: Position,
    steps: u32,
    /// The index of the stop before.
    from: usize,
}

impl Walk {
    /// A breadth-first search, which ends early if it finds `goal`.
    pub fn new(
        kind: Kind,
        start: Position,
        goal: Option<Position>,
        directions: Directions,
        terrain: impl Fn(Position) -> Option<Terrain>,
    ) -> Walk {
        let movement = kind.stats().movement;
        let mut seen = [[false; SIDE]; SIDE];
        seen[RADIUS as usize][RADIUS as usize] = true;
        let mut stops = Vec::with_capacity(48);
        stops.push(Stop { at: start, steps: 0, from: 0 });
        let mut from = 0;
        while let Some(&Stop { at, steps, .. }) = stops.get(from).filter(|stop| stop.steps < movement) {
            for at in directions.steps().iter().filter_map(|&(dx, dy)| at.offset(dx, dy)) {
                let seen = &mut seen[(at.y - start.y + RADIUS) as usize][(at.x - start.x + RADIUS) as usize];
                if !std::mem::replace(seen, true) && terrain(at).is_some_and(|terrain| kind.enters(terrain)) {
                    stops.push(Stop { at, steps: steps + 1, from });
                    if goal == Some(at) {
                        return Walk { stops };
                    }
                }
            }
            from += 1;
        }
        Walk { stops }
    }

    /// Nearest first, beginning with the troop's own cell.
    pub fn cells(&self) -> impl Iterator<Item = Position> {
        self.stops.iter().map(|stop| stop.at)
    }

    /// A shortest way to a cell, without the cell that it starts from.
    pub fn path(&self, to: Position) -> Option<Vec<Position>> {
        let end = self.stops.iter().rfind(|stop| stop.at == to)?;
        let back = successors(Some(end), |stop| self.stops.get(stop.from)).take(end.steps as usize);
        let mut path: Vec<Position> = back.map(|stop| stop.at).collect();
        path.reverse();
        Some(path)
    }
}

impl Tactics {
    pub(crate) fn walk(&self, troop: &Troop, goal: Option<Position>) -> Walk {
        Walk::new(troop.kind, troop.at, goal, self.board.readings().directions, |at| self.board.terrain(at))
    }

    pub(crate) fn may_stop(&self, troop: &Troop, at: Position) -> bool {
        at == troop.at || self.armies.occupant(at).is_none()
    }
}

pub(super) fn march(step: &mut Step, troop: Troop, to: Position) -> Result<(), Refusal> {
    if step.stage(troop.seat, troop.id).is_some() {
        return Err(ALREADY_MOVED.with("troop", troop.id));
    }
    let path = if to == troop.at { Vec::new() } else { find_path(step, &troop, to)? };
    step.emit(Event::Moved(March { troop: troop.piece(), path }));
    goals::after_move(step, troop.seat, to);
    Ok(())
}

fn find_path(game: &Tactics, troop: &Troop, to: Position) -> Result<Vec<Position>, Refusal> {
    let about_troop = |refusal: Refusal| refusal.with("at", to).with("kind", troop.kind).with("troop", troop.id);
    let terrain = game.board.terrain(to).ok_or_else(|| NO_GROUND.with("at", to))?;
    if !troop.kind.enters(terrain) {
        return Err(about_troop(BAD_TERRAIN.with("terrain", terrain)));
    }
    if !game.may_stop(troop, to) {
        return Err(OCCUPIED.with("at", to));
    }
    let (movement, distance) = (troop.kind.stats().movement, game.board.readings().directions.distance(troop.at, to));
    if distance > movement {
        return Err(about_troop(TOO_FAR.with("movement", movement).with("distance", distance)));
    }
    game.walk(troop, Some(to)).path(to).ok_or_else(|| about_troop(NO_WAY.with("movement", movement)))
}

pub(super) fn take_back(step: &mut Step) -> Result<(), Refusal> {
    MOVES_STAND.unless(!step.limits.moves_stand)?;
    let march = step.turn.last_move.clone().ok_or(NOTHING_TO_TAKE_BACK)?;
    step.emit(Event::TakenBack(march));
    Ok(())
}

const _: () = {
    let mut index = 0;
    while index < Kind::ALL.len() {
        assert!(Kind::ALL[index].stats().movement <= RADIUS as u32);
        index += 1;
    }
};
