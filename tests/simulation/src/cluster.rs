//! The processes and the clients, which take turns to run, and the faults that come and go between their turns.

use futures_util::FutureExt;
use tempfile::TempDir;
use warren_bus::Bus;

use crate::checks::{clocks, readiness};
use crate::faults::Fault;
use crate::network::{self, Network};
use crate::process::{self, CLOCK_ERRORS, Service, Tasks};
use crate::world::{FAULTS, Ms, NOW, RUNNING, has_failed, has_fault, seconds, violate};
use crate::{database, history};

/// How much time passes in one turn. A message takes up to this long, when nothing is wrong.
pub const STEP: Ms = 20;

pub struct Cluster {
    pub layout: Vec<Vec<Service>>,
    pub bus: Bus,
    pub inputs_taken_back: usize,
    /// Absent while dead.
    processes: Vec<Option<Tasks>>,
    clients: Tasks,
    folder: TempDir,
}

impl Cluster {
    pub fn start() -> Cluster {
        let (folder, layout) = (tempfile::tempdir().unwrap(), process::draw_layout());
        layout.iter().enumerate().for_each(|(process, services)| tracing::info!("process {process} has {services:?}"));
        warren_runtime::BLOCKS_INLINE.set(true);
        database::start(folder.path());
        let (bus, processes) = (Bus::simulated(Box::new(Network)), layout.iter().map(|_| None).collect());
        let mut cluster = Cluster { layout, bus, inputs_taken_back: 0, processes, clients: Tasks::new(), folder };
        cluster.apply_faults();
        cluster
    }

    pub fn inject(&mut self, fault: Fault, length: Ms) {
        tracing::info!("{fault:?} for {}", seconds(length));
        match fault {
            Fault::Outage => database::break_connections(),
            Fault::Rewind => history::begin_rewind(),
            Fault::StepClock(process, error) => {
                _ = CLOCK_ERRORS.with_borrow_mut(|all| all.insert(Some(process), error))
            }
            _ => {}
        }
        FAULTS.with_borrow_mut(|faults| faults.push((fault, NOW.get() + length)));
        self.apply_faults();
    }

    fn apply_faults(&mut self) {
        for (process, tasks) in self.processes.iter_mut().enumerate() {
            RUNNING.set(Some(process));
            if has_fault(|it| matches!(it, Fault::Kill(dead) if dead.contains(&process))) {
                *tasks = None;
                database::forget_connections(process);
            } else if tasks.is_none() {
                // No connection is ever made to it: the simulated server takes the calls.
                let database_url = format!("postgres:///warren?host={}", self.folder.path().display());
                let serving =
                    process::serve(self.layout[process].clone(), self.bus.for_another_process(), database_url);
                tasks.insert(Tasks::new()).tokio.spawn(serving);
            }
        }
        RUNNING.set(None);
        readiness::note_faults(&self.layout);
        clocks::note_faults(&self.layout);
    }

    fn step(&mut self) {
        let mut order = Vec::from_iter(0..self.processes.len());
        order.retain(|process| !has_fault(|it| matches!(it, Fault::Freeze(frozen) if frozen.contains(process))));
        fastrand::shuffle(&mut order);
        for process in order {
            RUNNING.set(Some(process));
            self.processes[process].iter_mut().for_each(Tasks::step);
        }
        RUNNING.set(None);
        self.clients.step();
        NOW.set(NOW.get() + STEP);

        let has_ended = |(_, ends_at): &mut (Fault, Ms)| *ends_at <= NOW.get();
        let ended: Vec<_> = FAULTS.with_borrow_mut(|faults| faults.extract_if(.., has_ended).collect());
        for (fault, _) in &ended {
            tracing::info!("{fault:?} ends");
            if *fault == Fault::Rewind {
                self.inputs_taken_back += history::end_rewind();
                readiness::note_broken_connections();
            }
        }
        if !ended.is_empty() {
            self.apply_faults();
        }
        let _for_its_clock = self.clients.tokio.enter();
        network::deliver_what_is_due();
    }

    /// Like all that lets time pass, it gives nothing once the run has failed.
    pub fn run_until(&mut self, mut condition: impl FnMut() -> bool) -> Option<()> {
        while !has_failed() && !condition() {
            self.step();
        }
        (!has_failed()).then_some(())
    }

    pub fn run_for(&mut self, length: Ms) -> Option<()> {
        let until = NOW.get() + length;
        self.run_until(|| NOW.get() >= until)
    }

    /// Has the clients do some work, and fails the run if that takes longer than `limit`.
    pub fn wait_for<T: Send + 'static>(
        &mut self,
        what: &str,
        limit: Ms,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Option<T> {
        let (task, give_up_at) = (self.clients.tokio.spawn(work), NOW.get() + limit);
        self.run_until(|| task.is_finished() || NOW.get() >= give_up_at)?;
        let outcome = task.now_or_never().and_then(Result::ok);
        if outcome.is_none() {
            violate(format!("it does not settle: waited {} for {what}", seconds(limit)));
        }
        outcome
    }
}
