//! What becomes of each message on the bus.
//!
//! A client's connection stands for a socket: it keeps its order and loses nothing, for as long as its gateway runs.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use sha2::{Digest, Sha256};
use warren_bus::simulation::{self, Packet};

use crate::faults::Fault;
use crate::world::{FAULTS, Ms, NOW, RUNNING, chance, has_fault};

/// The processes that send and receive a message. A shared queue has no one receiver.
type Ends = [Option<usize>; 2];

#[derive(Default)]
struct State {
    /// Who opened each inbox.
    owners: HashMap<String, Option<usize>>,
    /// By when they arrive, and then in the order that they were sent.
    late: BTreeMap<Ms, Vec<(Packet, Ends)>>,
    digest: Sha256,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

pub struct Network;

impl simulation::Network for Network {
    fn declared(&self, queue: &str) {
        if queue.contains("inbox") || queue.starts_with("amq.") {
            STATE.with_borrow_mut(|state| state.owners.insert(queue.to_owned(), RUNNING.get()));
        }
    }

    fn carry(&self, queue: &str, packet: Packet) -> Result<(), warren_bus::Error> {
        STATE.with_borrow_mut(|state| {
            state.digest.update(NOW.get().to_le_bytes());
            state.digest.update(queue);
            state.digest.update(&packet.message.body);
            let (sender, owner) = (RUNNING.get(), state.owners.get(queue).copied());
            let ends = [sender, owner.flatten()];
            let delays = if sender.is_none() || owner == Some(None) { vec![0] } else { delays(ends) };
            let body = || String::from_utf8_lossy(&packet.message.body);
            tracing::trace!(target: "bus", queue, ?owner, ?delays, "{}", body());
            for delay in delays {
                match delay {
                    0 => packet.clone().deliver()?,
                    _ => state.late.entry(NOW.get() + delay).or_default().push((packet.clone(), ends)),
                }
            }
            Ok(())
        })
    }
}

/// How long each copy of a message takes.
fn delays(ends: Ends) -> Vec<Ms> {
    if is_severed(ends) {
        return Vec::new();
    }
    FAULTS.with_borrow(|faults| {
        let (mut delay, mut copies) = (0, vec![0]);
        for (fault, _) in faults {
            match fault {
                Fault::Drop(percent) if chance(*percent) => return Vec::new(),
                Fault::Delay => delay = delay.max(1),
                Fault::Reorder(percent) if chance(*percent) => delay = delay.max(lateness()),
                Fault::Double(percent) if chance(*percent) => copies.push(lateness()),
                _ => {}
            }
        }
        copies.iter().map(|later| delay + later).collect()
    })
}

fn is_severed(ends: Ends) -> bool {
    has_fault(|fault| match fault {
        Fault::CutOff(some) => ends.iter().flatten().any(|end| some.contains(end)),
        other => *other == Fault::Drop(100),
    })
}

fn lateness() -> Ms {
    fastrand::u64(..if chance(80) { 200 } else { 2_000 })
}

/// Nothing is during a [`Fault::Delay`].
pub fn deliver_what_is_due() {
    if has_fault(|it| *it == Fault::Delay) {
        return;
    }
    STATE.with_borrow_mut(|state| {
        while let Some(due) = state.late.first_entry().filter(|first| *first.key() <= NOW.get()) {
            due.remove()
                .into_iter()
                .filter(|(_, ends)| !is_severed(*ends))
                .for_each(|(packet, _)| _ = packet.deliver());
        }
    });
}

/// Of every message so far, with its time and its queue.
pub fn digest() -> String {
    STATE.with_borrow(|state| hex::encode(&state.digest.clone().finalize()[..8]))
}
