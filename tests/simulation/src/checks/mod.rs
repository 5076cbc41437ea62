//! The promises that only a simulation can check, since it knows what was wrong, and when.

pub mod clocks;
pub mod readiness;

use crate::faults::Fault;
use crate::process::Service;
use crate::world::has_fault;

fn is_running(process: usize) -> bool {
    !has_fault(|it| matches!(it, Fault::Kill(some) | Fault::Freeze(some) if some.contains(&process)))
}

fn is_off_the_bus(process: usize) -> bool {
    has_fault(|it| match it {
        Fault::Drop(100) | Fault::Delay => true,
        Fault::CutOff(some) => some.contains(&process),
        _ => false,
    })
}

fn is_database_away() -> bool {
    has_fault(|it| matches!(it, Fault::Stall | Fault::Outage))
}

fn replicas(layout: &[Vec<Service>], service: Service) -> impl Iterator<Item = usize> {
    (0..layout.len()).filter(move |&process| layout[process].contains(&service))
}

/// Whether no replica of a service can be reached.
fn is_away(layout: &[Vec<Service>], service: Service) -> bool {
    replicas(layout, service).all(|process| !is_running(process) || is_off_the_bus(process))
}
