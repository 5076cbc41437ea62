//! The in-process bus: a table of mailboxes.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, Weak};

use parking_lot::{Mutex, RwLock};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::address::{Binding, queue_name};
use crate::mailbox::{MAX_WAITING_BYTES, Mailbox, Queued};
use crate::message::MAX_DEAD;
use crate::{Address, Backlog, DEAD_LETTERS, DeadLetter, Error, Message, Queue};

/// Senders may open this many work queues that nobody consumes yet.
const MAX_EARLY_QUEUES: usize = 256;

/// A mailbox that notes whether each message was delivered before.
pub(crate) type Slot = Arc<Mailbox<bool>>;

#[derive(Default)]
pub(crate) struct Local {
    routes: RwLock<Routes>,
    dead: Mutex<VecDeque<DeadLetter>>,
    workers: Mutex<Vec<Weak<Worker>>>,
    #[cfg(feature = "simulation")]
    pub network: std::sync::OnceLock<Box<dyn crate::simulation::Network>>,
}

/// Work queues and inboxes by their full names, as on a broker.
#[derive(Default)]
struct Routes {
    queues: HashMap<String, Slot>,
    bindings: HashMap<Binding, HashSet<String>>,
    early_queues: usize,
}

impl Local {
    pub fn deliver(&self, to: &Address, message: Message) -> Result<(), Error> {
        match to {
            Address::Queue(name) => self.push(name, &self.work_queue(name)?, message),
            Address::Reply(name) => {
                self.push(name, self.routes.read().queues.get(name).ok_or(Error::Unroutable)?, message)
            }
            Address::Public(exchange, key) => self.fan_out(&Binding::Public(*exchange, key.clone()), &message),
            Address::Topic(topic) => self.fan_out(&Binding::Topic(topic.clone()), &message),
        }
    }

    fn fan_out(&self, binding: &Binding, message: &Message) -> Result<(), Error> {
        let routes = self.routes.read();
        let bound = routes.bindings.get(binding).into_iter().flatten();
        bound
            .filter_map(|name| Some(self.push(name, routes.queues.get(name)?, message.clone())))
            .reduce(Result::and)
            .unwrap_or(Err(Error::Unroutable))
    }

    fn push(&self, _name: &str, queue: &Slot, message: Message) -> Result<(), Error> {
        #[cfg(feature = "simulation")]
        if let Some(network) = self.network.get() {
            return network.carry(_name, crate::simulation::Packet { queue: queue.clone(), message });
        }
        queue.push(message, false)
    }

    fn work_queue(&self, name: &str) -> Result<Slot, Error> {
        let name = queue_name(name);
        if let Some(queue) = self.routes.read().queues.get(&name) {
            return Ok(queue.clone());
        }
        let mut routes = self.routes.write();
        if routes.early_queues >= MAX_EARLY_QUEUES {
            return Err(Error::Unroutable);
        }
        routes.early_queues += 1;
        Ok(routes.queues.entry(name).or_default().clone())
    }

    pub fn declare(&self, name: &str) -> Slot {
        #[cfg(feature = "simulation")]
        self.network.get().inspect(|network| network.declared(name));
        self.routes.write().queues.entry(name.to_owned()).or_default().clone()
    }

    pub fn delete(&self, name: &str) {
        let mut routes = self.routes.write();
        routes.queues.remove(name);
        routes.bindings.retain(|_, queues| {
            queues.remove(name);
            !queues.is_empty()
        });
    }

    pub fn set_binding(&self, name: &str, binding: Binding, wanted: bool) {
        let mut routes = self.routes.write();
        let wanted = wanted && routes.queues.contains_key(name);
        let queues = routes.bindings.entry(binding.clone()).or_default();
        if wanted {
            queues.insert(name.to_owned());
        } else {
            queues.remove(name);
        }
        if queues.is_empty() {
            routes.bindings.remove(&binding);
        }
    }

    pub fn backlog(&self, name: &str) -> Backlog {
        if name == DEAD_LETTERS {
            return Backlog { waiting: self.dead.lock().len(), consumers: 0 };
        }
        let waiting = self.routes.read().queues.get(&queue_name(name)).map_or(0, |queue| queue.waiting());
        let consumers = self.workers.lock().iter().filter_map(Weak::upgrade).filter(|it| it.name == name).count();
        Backlog { waiting, consumers }
    }

    pub fn dead_letters(&self) -> Vec<DeadLetter> {
        self.dead.lock().iter().cloned().collect()
    }

    pub fn retry_dead(&self, locate: impl Fn(&str) -> Option<Address>) -> usize {
        let mut dead = self.dead.lock();
        let before = dead.len();
        dead.retain(|letter| locate(&letter.queue).is_none_or(|to| self.deliver(&to, letter.message.clone()).is_err()));
        before - dead.len()
    }

    pub fn park(&self, letter: DeadLetter) {
        let mut dead = self.dead.lock();
        dead.push_back(letter);
        while dead.len() > MAX_DEAD || dead.iter().map(|d| d.message.body.len()).sum::<usize>() > MAX_WAITING_BYTES {
            dead.pop_front();
        }
    }
}

/// One consumer's share of a work queue.
pub(crate) struct Worker {
    local: Arc<Local>,
    name: String,
    queue: Slot,
    prefetch: Arc<Semaphore>,
}

impl Worker {
    pub fn new(local: &Arc<Local>, queue: Queue) -> Arc<Worker> {
        let full_name = queue_name(&queue.name);
        let slot = local.declare(&full_name);
        let prefetch = Arc::new(Semaphore::new(queue.window().into()));
        if let Some(binding) = queue.binding() {
            local.set_binding(&full_name, binding, true);
        }
        let worker = Arc::new(Worker { local: local.clone(), name: queue.name, queue: slot, prefetch });
        let mut workers = local.workers.lock();
        workers.retain(|worker| worker.strong_count() > 0);
        workers.push(Arc::downgrade(&worker));
        worker
    }

    /// The next message, and whether it was delivered before.
    pub async fn next(self: &Arc<Self>) -> Option<(Message, bool, Receipt)> {
        let permit = self.prefetch.clone().acquire_owned().await.ok()?;
        let queued = self.queue.pop().await?;
        Some((
            queued.message.clone(),
            queued.note,
            Receipt { worker: self.clone(), unsettled: Some(queued), _permit: permit },
        ))
    }
}

/// Puts its message back in the queue when dropped, unless it was settled.
pub(crate) struct Receipt {
    worker: Arc<Worker>,
    unsettled: Option<Queued<bool>>,
    _permit: OwnedSemaphorePermit,
}

impl Receipt {
    pub fn ack(mut self) {
        self.unsettled = None;
    }

    pub fn park(mut self, reason: &str) {
        if let Some(queued) = self.unsettled.take() {
            self.worker.local.park(DeadLetter::new(&self.worker.name, reason, &queued.message));
        }
    }
}

impl Drop for Receipt {
    fn drop(&mut self) {
        if let Some(mut queued) = self.unsettled.take() {
            queued.note = true;
            self.worker.queue.put_back(queued);
        }
    }
}
