//! The matches' logs as the database has them, and exactly what each rewind took from them.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use serde_json::{Value, json};
use warren_engine::Entry;
use warren_protocol::MatchId;

use crate::checker::{LostHistory, events};
use crate::database::{self, select};
use crate::faults::Fault;
use crate::players::{self, Transcript};
use crate::world::has_fault;

thread_local! {
    static LOST: RefCell<HashMap<MatchId, Vec<LostHistory>>> = RefCell::default();
    /// The length of each log on the standby.
    static KEPT: RefCell<HashMap<MatchId, usize>> = RefCell::default();
    pub static REWINDS: Cell<usize> = const { Cell::new(0) };
}

const LOGS: &str = "combat_matches JOIN combat_log USING (log_id)";

fn lengths() -> Vec<(MatchId, usize)> {
    select(&format!("SELECT json_array(id, COUNT(*)) AS json FROM {LOGS} GROUP BY id"))
}

fn log(id: &MatchId) -> Vec<Value> {
    let entries: Vec<Entry> = select(&format!("SELECT entry AS json FROM {LOGS} WHERE id = '{id}' ORDER BY number"));
    entries.iter().map(|entry| json!(entry)).collect()
}

/// The matches whose inputs are not numbered from 1 without a gap.
pub fn with_holes() -> Vec<MatchId> {
    select(&format!("SELECT json_quote(id) AS json FROM {LOGS} GROUP BY id HAVING COUNT(*) <> MAX(number)"))
}

pub fn begin_rewind() {
    database::detach_standby();
    KEPT.set(lengths().into_iter().collect());
}

/// Returns how many inputs it took back.
pub fn end_rewind() -> usize {
    let mut taken = 0;
    for (id, length) in lengths() {
        let kept = KEPT.with_borrow(|kept| kept.get(&id).copied().unwrap_or(0));
        if kept < length {
            tracing::info!("{id} goes back from {length} inputs to {kept}");
            let history = LostHistory { log: log(&id), kept };
            LOST.with_borrow_mut(|lost| lost.entry(id).or_default().push(history));
            taken += length - kept;
        }
    }
    database::promote_standby();
    REWINDS.set(REWINDS.get() + 1);
    taken
}

pub fn lost(id: &MatchId) -> Vec<LostHistory> {
    LOST.with_borrow(|lost| lost.get(id).cloned().unwrap_or_default())
}

pub struct Rewinds;

impl players::Rewinds for Rewinds {
    fn count(&self) -> usize {
        REWINDS.get()
    }

    fn is_one_pending(&self) -> bool {
        has_fault(|it| *it == Fault::Rewind)
    }

    fn has_undone(&self, id: &MatchId, seat: usize, transcript: &Transcript) -> bool {
        let is_true = || events(&log(id), seat).get(transcript.joined_at as usize..) == Some(&transcript.events);
        LOST.with_borrow(|lost| lost.contains_key(id)) && !is_true()
    }
}
