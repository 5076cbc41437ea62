//! `/readyz` tells the truth both ways, within the time that it takes to find out.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::{is_away, is_database_away, is_off_the_bus, is_running, replicas};
use crate::faults::Fault;
use crate::process::Service;
use crate::world::{Ms, NOW, RUNNING, has_fault, seconds, violate};

/// For trouble with a process's own broker or database: one check's time-out.
const OWN_LAG: Ms = 3_500;
/// For a gateway to find that no combat can commit: the pause between two questions, and the time-out of the second.
const COMBAT_LAG: Ms = 9_500;
/// For the calls that were under way to end, and the next check to pass.
const RECOVERY_LAG: Ms = 10_000;

/// Since when each has been true of a process, if it is.
#[derive(Default)]
struct Truth {
    lacks_bus: Option<Ms>,
    lacks_database: Option<Ms>,
    lacks_combat: Option<Ms>,
    sound: Option<Ms>,
    /// Sound, as is a replica of combat if it needs one.
    able: Option<Ms>,
    last_ready: Option<Ms>,
}

thread_local! {
    static TRUTHS: RefCell<BTreeMap<usize, Truth>> = RefCell::default();
    /// How many answers had to be "not ready", and how many "ready".
    pub static JUDGED: RefCell<[u64; 2]> = RefCell::default();
}

pub fn note_faults(layout: &[Vec<Service>]) {
    let keeps_data = |process: usize| layout[process].iter().any(|service| service.keeps_data());
    let is_broken = |process| is_off_the_bus(process) || keeps_data(process) && is_database_away();
    let is_sound = |process| {
        let is_shaky = has_fault(|it| matches!(it, Fault::Drop(_) | Fault::Reorder(_)) || *it == Fault::Hang(process));
        is_running(process) && !is_broken(process) && !is_shaky
    };
    let no_combat = is_away(layout, Service::Combat) || is_database_away();
    TRUTHS.with_borrow_mut(|truths| {
        for (process, services) in layout.iter().enumerate() {
            let (truth, is_gateway) = (truths.entry(process).or_default(), services.contains(&Service::Gateway));
            let note = |since: &mut Option<Ms>, holds: bool| {
                *since = (holds && is_running(process)).then(|| since.unwrap_or(NOW.get()));
            };
            note(&mut truth.lacks_bus, is_off_the_bus(process));
            note(&mut truth.lacks_database, keeps_data(process) && is_database_away());
            note(&mut truth.lacks_combat, is_gateway && no_combat);
            note(&mut truth.sound, is_sound(process));
        }
        let combat = replicas(layout, Service::Combat).filter_map(|process| truths[&process].sound).min();
        for (process, truth) in truths {
            let needs_combat = layout[*process].contains(&Service::Gateway);
            truth.able =
                if needs_combat { truth.sound.zip(combat).map(|(own, its)| own.max(its)) } else { truth.sound };
        }
    });
}

/// A broken connection is found only by the next call, which may be a check's.
pub fn note_broken_connections() {
    TRUTHS.with_borrow_mut(|all| all.values_mut().for_each(|truth| truth.sound = None));
}

/// Judges what the running process has just answered.
pub fn note_answer(obstacle: Option<String>) {
    let (process, now) = (RUNNING.get().unwrap(), NOW.get());
    TRUTHS.with_borrow_mut(|truths| {
        let truth = truths.entry(process).or_default();
        let beyond = |since: Option<Ms>, lag| since.map(|since| now - since).filter(|&length| length > lag);
        let lacks_own = beyond(truth.lacks_bus, OWN_LAG).or(beyond(truth.lacks_database, OWN_LAG));
        let (broken, sound) = (lacks_own.or(beyond(truth.lacks_combat, COMBAT_LAG)), beyond(truth.able, RECOVERY_LAG));
        JUDGED.with_borrow_mut(|[no, yes]| {
            (*no, *yes) = (*no + u64::from(broken.is_some()), *yes + u64::from(sound.is_some()))
        });
        match (obstacle, broken.map(seconds), sound.map(seconds)) {
            (None, Some(length), _) => {
                violate(format!("process {process} says that it is ready, {length} into a fault"))
            }
            (Some(obstacle), _, Some(length)) => {
                violate(format!("process {process} is not ready, {length} after its last fault: {obstacle}"));
            }
            (None, ..) => truth.last_ready = Some(now),
            _ => {}
        }
    });
}

pub fn have_all_been_ready_since(moment: Ms) -> bool {
    TRUTHS.with_borrow(|truths| truths.values().all(|truth| truth.last_ready >= Some(moment)))
}
