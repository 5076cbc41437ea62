//! How often one kind of result may count: a few times at once, and once more each day.

use warren_protocol::Millis;

use crate::DAY;

const AT_ONCE: i64 = 5;
const REFILL: Millis = DAY;

/// A token bucket, kept as the moment at which it is full again, so that nothing has to refill it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    pub full_at: Millis,
}

impl Allowance {
    pub fn is_spent(self, now: Millis) -> bool {
        self.full_at > now + (AT_ONCE - 1) * REFILL
    }

    pub fn spend(&mut self, now: Millis) {
        self.full_at = self.full_at.max(now) + REFILL;
    }
}
