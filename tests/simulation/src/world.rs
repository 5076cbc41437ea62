//! What every part of a run shares. A run has one thread, and a process to itself.

use std::cell::{Cell, RefCell};

use crate::faults::Fault;

/// Milliseconds of virtual time.
pub type Ms = u64;

thread_local! {
    /// Since the run began. A process's own clock is up to one step ahead while it runs.
    pub static NOW: Cell<Ms> = const { Cell::new(0) };
    /// The process that is taking its step, or none for the clients.
    pub static RUNNING: Cell<Option<usize>> = const { Cell::new(None) };
    /// The faults in force, and when each ends.
    pub static FAULTS: RefCell<Vec<(Fault, Ms)>> = RefCell::default();
    pub static VIOLATIONS: RefCell<Vec<String>> = RefCell::default();
}

pub fn has_fault(is_wanted: impl Fn(&Fault) -> bool) -> bool {
    FAULTS.with_borrow(|faults| faults.iter().any(|(fault, _)| is_wanted(fault)))
}

/// Fails the run, which ends after this step.
pub fn violate(what: impl std::fmt::Display) {
    VIOLATIONS.with_borrow_mut(|all| all.push(format!("at {}: {what}", seconds(NOW.get()))));
}

pub fn has_failed() -> bool {
    VIOLATIONS.with_borrow(|all| !all.is_empty())
}

pub fn chance(percent: u8) -> bool {
    fastrand::u8(..100) < percent
}

pub fn seconds(time: Ms) -> String {
    format!("{:.2} s", time as f64 / 1000.0)
}
