//! What can go wrong, and how a seed chooses.

use crate::process::Service;
use crate::world::{Ms, chance, has_fault};

/// Processes are named by their place in the cluster.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// Loses this percentage of messages.
    Drop(u8),
    /// Delivers this percentage of messages again, up to seconds later.
    Double(u8),
    /// Holds every message until the fault ends, and keeps their order.
    Delay,
    /// Lets others overtake this percentage of messages.
    Reorder(u8),
    /// Loses every message to or from these processes.
    CutOff(Vec<usize>),
    /// They start again when the fault ends.
    Kill(Vec<usize>),
    Freeze(Vec<usize>),
    /// Every call to the database waits.
    Stall,
    /// One of this process's connections to the database goes silent for good, in the middle of a call.
    Hang(usize),
    /// Every connection to the database breaks, and no other can be made.
    Outage,
    /// A standby stops following. When the fault ends, it takes over.
    Rewind,
    /// Sets a process's wall clock this many milliseconds from the truth, and leaves it there.
    StepClock(usize, i64),
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Kind {
    Drop,
    Double,
    Delay,
    Reorder,
    CutOff,
    Kill,
    Freeze,
    Stall,
    Hang,
    Outage,
    Rewind,
    StepClock,
}

const HOUR: i64 = 3_600_000;

impl Fault {
    /// A fault of one kind and its length, or nothing if it would have no effect just now.
    pub fn draw(kind: Kind, layout: &[Vec<Service>]) -> Option<(Fault, Ms)> {
        let is_alive = |process: &usize| !has_fault(|it| matches!(it, Fault::Kill(dead) if dead.contains(process)));
        let some = Some(Vec::from_iter(victims(layout).into_iter().filter(is_alive))).filter(|it| !it.is_empty());
        let fault = match kind {
            Kind::Drop => Fault::Drop(fastrand::choice([2, 10, 30, 100])?),
            Kind::Double => Fault::Double(fastrand::u8(10..=100)),
            Kind::Delay => Fault::Delay,
            Kind::Reorder => Fault::Reorder(fastrand::u8(10..=60)),
            Kind::CutOff => Fault::CutOff(some?),
            Kind::Kill => Fault::Kill(some?),
            Kind::Freeze => Fault::Freeze(some?),
            Kind::Stall => Fault::Stall,
            Kind::Hang => {
                Fault::Hang(some?.into_iter().find(|&it| layout[it].iter().any(|service| service.keeps_data()))?)
            }
            Kind::Outage => Fault::Outage,
            Kind::Rewind => Some(Fault::Rewind).filter(|rewind| !has_fault(|it| it == rewind))?,
            Kind::StepClock => Fault::StepClock(*some?.first()?, fastrand::i64(-6 * HOUR..6 * HOUR)),
        };
        // Most are short, so that they fall between the time-outs. Some outlast them all.
        let length = match fastrand::u8(..10) {
            0..5 => fastrand::u64(100..1_000),
            5..9 => fastrand::u64(1_000..6_000),
            _ => fastrand::u64(6_000..16_000),
        };
        Some((fault, length))
    }
}

/// Mostly one process, and mostly on a move's way. Otherwise both of its kind, or a machine's worth.
fn victims(layout: &[Vec<Service>]) -> Vec<usize> {
    let service = match fastrand::u8(..4) {
        0 => Service::Gateway,
        1 | 2 => Service::Combat,
        _ => fastrand::choice(crate::process::services()).unwrap(),
    };
    let mut replicas: Vec<usize> = (0..layout.len()).filter(|&it| layout[it].contains(&service)).collect();
    fastrand::shuffle(&mut replicas);
    if chance(10) {
        return (replicas[0] % 2..layout.len()).step_by(2).collect();
    }
    replicas.truncate(if chance(15) { 2 } else { 1 });
    replicas
}
