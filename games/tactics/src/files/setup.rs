//! What can be checked only with the map and both armies in hand.

use std::collections::HashMap;

use warren_engine::text::{Fault, Faults};

use crate::{Army, MAX_TROOPS, Position, Recruit, Setup, TroopId};

pub(super) const EMPTY_ARMY: &str = "the army is empty: it needs lines such as 1,2,7;tanque";

pub(super) fn too_many_troops() -> String {
    format!("the army has more than the limit of {MAX_TROOPS} troops")
}

/// The warnings of a set-up that can be played, or else its faults. Nothing about the armies is taken on trust.
pub fn check_setup(setup: &Setup) -> Result<Vec<Fault>, Faults> {
    let (mut faults, mut warnings) = (Faults::new(), Faults::new());
    let extent = setup.map.extent();
    let mut taken = Taken::default();
    for army in &setup.armies {
        if army.troops.is_empty() || army.troops.len() > MAX_TROOPS {
            let message = if army.troops.is_empty() { EMPTY_ARMY.to_owned() } else { too_many_troops() };
            faults.push(Fault::in_file(&army.name, message));
            continue;
        }
        // The two players may use the same ids.
        taken.ids.clear();
        for &troop in &army.troops {
            let blame = |message| fault(army, troop, message);
            faults.extend(taken.claim_id(&army.name, troop).map(blame));
            faults.extend(taken.claim_cell(&army.name, troop).map(blame));
            if extent.contains(troop.at()) {
                warnings.extend(start_warning(setup, troop).map(blame));
            } else {
                let (id, at, min, max) = (troop.id, troop.at(), extent.min, extent.max);
                faults.push(blame(format!("troop {id} at {at} is outside the map, which goes from {min} to {max}")));
            }
        }
    }
    faults.or_ok(warnings.into_warnings())
}

/// What is allowed about a troop's start, but probably not meant.
fn start_warning(setup: &Setup, troop: Recruit) -> Option<String> {
    let Recruit { id, kind, .. } = troop;
    let start = match setup.map.terrain(troop.at()) {
        None => Some("starts on a hole".to_owned()),
        Some(terrain) => (!kind.enters(terrain)).then(|| format!("starts on {terrain}, which it may not enter")),
    };
    let mut neighbours = setup.readings.directions.steps().iter().filter_map(|&(dx, dy)| troop.at().offset(dx, dy));
    let stuck = !neighbours.any(|at| setup.map.terrain(at).is_some_and(|terrain| kind.enters(terrain)));
    let never = "can never move: there is no cell beside it that it may enter";
    match (start, stuck) {
        (Some(start), true) => Some(format!("{kind} {id} {start}, and {never}")),
        (Some(start), false) => Some(format!("{kind} {id} {start}; it may drive off, but not come back")),
        (None, true) => Some(format!("{kind} {id} {never}")),
        (None, false) => None,
    }
}

/// An army keeps its lines' numbers but not their text, so the line is written out again.
fn fault(army: &Army, troop: Recruit, message: String) -> Fault {
    let text = format!("{},{};{}", troop.at(), troop.id, troop.kind);
    match troop.line {
        Some(line) => Fault::on_line(&army.name, line as usize, &text, None, message),
        None => Fault::in_file(&army.name, message),
    }
}

/// The ids and cells that troops have taken so far.
#[derive(Default)]
pub(super) struct Taken<'a> {
    ids: HashMap<TroopId, Recruit>,
    cells: HashMap<Position, (&'a str, Recruit)>,
}

impl<'a> Taken<'a> {
    /// What is wrong, if an earlier troop has this one's id.
    pub fn claim_id(&mut self, file: &str, troop: Recruit) -> Option<String> {
        let earlier = self.ids.insert(troop.id, troop)?;
        Some(format!("id {} is already taken, in {}", troop.id, place(file, earlier)))
    }

    /// What is wrong, if an earlier troop stands on this one's cell.
    pub fn claim_cell(&mut self, file: &'a str, troop: Recruit) -> Option<String> {
        let (file, earlier) = self.cells.insert(troop.at(), (file, troop))?;
        Some(format!("two troops on {}: troop {} of {} is already there", troop.at(), earlier.id, place(file, earlier)))
    }
}

fn place(file: &str, troop: Recruit) -> String {
    troop.line.map_or_else(|| file.to_owned(), |line| format!("{file}:{line}"))
}
