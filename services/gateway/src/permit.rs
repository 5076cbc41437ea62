//! What one connection may hold in memory: the message that is arriving, commands not yet answered, and frames not yet
//! sent.
//!
//! A little is its own, so ordinary play touches nothing shared and is never refused. The rest is drawn from a pool for
//! its address and one for the whole gateway.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicIsize, AtomicUsize, Ordering::Relaxed};

use warren_protocol::Refusal;
use warren_protocol::frame::MAX_COMMAND_BYTES;
use warren_protocol::reasons::{TOO_LARGE, TOO_MANY};

use crate::capacity::CountGuard;

const OWN_BYTES: usize = 64 << 10;
/// A stranger's command that is somewhat too large is read and refused. Past this it is not even read.
const MAX_STRANGER_BYTES: usize = 256 << 10;

/// Memory that connections share.
pub struct Pool {
    /// Signed, since one thread may give back what another has yet to add.
    used: AtomicIsize,
    mib: u32,
    whose: &'static str,
}

impl Pool {
    pub fn new(mib: u32, whose: &'static str) -> Pool {
        Pool { used: 0.into(), mib, whose }
    }

    fn add(&self, bytes: isize) -> Result<(), Refusal> {
        if (self.used.fetch_add(bytes, Relaxed) + bytes) as i64 > i64::from(self.mib) << 20 {
            return Err(TOO_MANY.with("limit", format!("{} MiB of large messages at once {}", self.mib, self.whose)));
        }
        Ok(())
    }
}

/// One admitted connection.
pub struct Permit {
    counts: CountGuard,
    held: AtomicUsize,
    logged_in: AtomicBool,
}

impl Permit {
    pub fn new(counts: CountGuard) -> Arc<Permit> {
        Arc::new(Permit { counts, held: 0.into(), logged_in: false.into() })
    }

    pub fn set_logged_in(&self, logged_in: bool) {
        self.logged_in.store(logged_in, Relaxed);
    }

    /// Counts bytes as held until they are released, even if they are too many.
    pub fn hold(&self, bytes: usize) -> Result<(), Refusal> {
        let (shared, mut outcome) = (shared_part(self.held.fetch_add(bytes, Relaxed), bytes), Ok(()));
        if shared > 0 {
            for pool in self.counts.pools() {
                outcome = outcome.and(pool.add(shared));
            }
        }
        outcome
    }

    pub fn release(&self, bytes: usize) {
        let shared = shared_part(self.held.fetch_sub(bytes, Relaxed) - bytes, bytes);
        if shared > 0 {
            self.counts.pools().for_each(|pool| _ = pool.used.fetch_sub(shared, Relaxed));
        }
    }

    /// Holds bytes for as long as the reservation lives.
    pub fn reserve(self: &Arc<Self>, bytes: usize) -> Result<Reservation, Refusal> {
        let reservation = Reservation { permit: self.clone(), bytes };
        self.hold(bytes).map(|()| reservation)
    }
}

/// How much of `bytes`, on top of `others`, is beyond a connection's own.
fn shared_part(others: usize, bytes: usize) -> isize {
    (others + bytes).saturating_sub(OWN_BYTES).min(bytes) as isize
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.release(self.held.load(Relaxed));
    }
}

/// Room for one message.
pub struct Reservation {
    permit: Arc<Permit>,
    bytes: usize,
}

impl Reservation {
    pub fn empty(permit: &Arc<Permit>) -> Reservation {
        Reservation { permit: permit.clone(), bytes: 0 }
    }

    /// Makes room for a message that is still arriving, and is known to have at least this many bytes.
    pub fn make_room(&mut self, bytes: usize) -> Result<(), Refusal> {
        if bytes <= self.bytes {
            return Ok(());
        }
        if bytes > MAX_STRANGER_BYTES && !self.permit.logged_in.load(Relaxed) {
            return Err(too_large_for_a_stranger());
        }
        if bytes > MAX_COMMAND_BYTES {
            return Err(too_large());
        }
        let more = bytes - std::mem::replace(&mut self.bytes, bytes);
        self.permit.hold(more).inspect_err(|_| self.clear())
    }

    pub fn clear(&mut self) {
        self.permit.release(std::mem::take(&mut self.bytes));
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.clear();
    }
}

pub fn too_large() -> Refusal {
    TOO_LARGE.with("limit", format!("{} MiB", MAX_COMMAND_BYTES >> 20))
}

pub fn too_large_for_a_stranger() -> Refusal {
    TOO_LARGE.with("limit", "64 KiB before logging in")
}

#[cfg(test)]
mod tests {
    use crate::{Capacity, Settings};

    #[test]
    fn an_address_gets_half_of_the_memory_and_small_messages_always_pass() {
        let capacity = Capacity::new(Settings { buffer_mib: 8, ..Settings::default() });
        let from = |address| capacity.admit(Some(address)).unwrap();
        let (first, second) = (from("192.0.2.1"), from("192.0.2.2"));
        let reservation = first.reserve(4 << 20).unwrap();
        assert!(from("192.0.2.1").reserve(1 << 20).err().unwrap().message.contains("for one address"));

        second.hold(4 << 20).unwrap();
        assert!(from("192.0.2.3").reserve(1 << 20).err().unwrap().message.contains("on this server"));
        from("192.0.2.1").reserve(64 << 10).unwrap();

        drop((reservation, second));
        from("127.0.0.1").reserve(8 << 20).unwrap();
    }
}
