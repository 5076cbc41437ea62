//! Warnings for a playable board that breaks the guidelines which the shipped board follows.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use warren_engine::text::quote;

use crate::board::layout;
use crate::{Board, TerritoryId};

const USUAL_SIZE: (usize, usize) = (42, 6);
const USUAL_BONUS: RangeInclusive<u32> = 2..=7;

/// What a warning is about.
pub(super) enum Subject {
    Board,
    Region(usize),
    Territory(TerritoryId),
}

pub(super) fn warnings_for(board: &Board) -> Vec<(Subject, String)> {
    let mut warnings = Vec::new();
    let size = (board.territories.len(), board.regions.len());
    if size != USUAL_SIZE {
        let scaled = if size.0 == USUAL_SIZE.0 { "" } else { "; the starting armies are scaled to this one" };
        warnings.push((Subject::Board, format!("the usual board has 42 territories in 6 regions{scaled}")));
    }
    if !layout::has_coordinates(board) {
        warnings
            .push((Subject::Board, "the territories have no positions, so each region is drawn as a ring".to_owned()));
    }
    warnings.extend(one_way_parts(board).into_iter().map(|(id, message)| (Subject::Territory(id), message)));
    let mut adjoining = vec![BTreeSet::new(); board.regions.len()];
    for (id, territory) in board.ids().zip(&board.territories) {
        let name = quote(&territory.name);
        if territory.neighbours.len() == 1 {
            warnings.push((Subject::Territory(id), format!("{name} borders only one territory")));
        }
        for &to in &territory.neighbours {
            adjoining[territory.region].insert(board.territories[to.index()].region);
            if !board.neighbours(to).contains(&id) {
                let message = format!("the border from {name} to {} is one-way", quote(board.name_of(to)));
                warnings.push((Subject::Territory(id), message));
            }
        }
    }
    for (index, region) in board.regions.iter().enumerate() {
        let name = quote(&region.name);
        if !USUAL_BONUS.contains(&region.bonus) {
            warnings.push((Subject::Region(index), format!("{name} is worth {}, not the usual 2 to 7", region.bonus)));
        }
        if adjoining[index].iter().filter(|&&other| other != index).count() < 2 {
            warnings.push((Subject::Region(index), format!("{name} borders fewer than two other regions")));
        }
    }
    warnings
}

/// Where armies can go and never come back, or come from and never go. The smaller side is the one that is named.
fn one_way_parts(board: &Board) -> Vec<(TerritoryId, String)> {
    let (upstream, downstream) = board.divide();
    let (Some(&above), Some(&below)) = (upstream.first(), downstream.first()) else { return Vec::new() };
    let name = |id| quote(board.name_of(id));
    let mut warnings = Vec::new();
    let few_can_win = upstream.len() < downstream.len();
    if few_can_win {
        let outcome = "so only a player who starts on its side can conquer the board";
        warnings.push((above, format!("no borders lead from {} to {}, {outcome}", name(below), name(above))));
    }
    for id in downstream {
        if board.neighbours(id).is_empty() {
            warnings.push((id, format!("{} is a dead end: no border leads out of it", name(id))));
        } else if !few_can_win {
            warnings.push((id, format!("{} is in a dead end: no borders lead back to {}", name(id), name(above))));
        }
    }
    warnings
}
