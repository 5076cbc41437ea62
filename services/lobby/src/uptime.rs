//! The clock by which a tournament waits for its players. It runs only while gateways are heard from, so our own outage
//! is no time.

use diesel::Queryable;
use warren_protocol::Millis;
use warren_protocol::presence::RENEWAL_MS;

use crate::SECOND;

const RENEWAL: Millis = RENEWAL_MS as Millis;
/// One lost renewal is not an outage; two are.
const LONGEST_SILENCE: Millis = 2 * RENEWAL + SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Queryable)]
pub struct Uptime {
    /// When a gateway was last heard from.
    pub heard_at: Millis,
    /// The clock's reading then.
    pub total: Millis,
    /// How much of that has come since the last outage.
    pub unbroken: Millis,
}

impl Uptime {
    /// The clock after hearing from a gateway now.
    pub fn heard(self, now: Millis) -> Uptime {
        match now - self.heard_at {
            silence @ 0..=LONGEST_SILENCE => {
                Uptime { heard_at: now, total: self.total + silence, unbroken: self.unbroken + silence }
            }
            // Another replica's clock is a little ahead of ours.
            silence if silence.abs() <= LONGEST_SILENCE => self,
            _ => Uptime { heard_at: now, total: self.total, unbroken: 0 },
        }
    }

    /// How long the server has been within reach, or 0 if it is not known to be so now.
    pub fn steady_for(self, now: Millis) -> Millis {
        if self.is_running(now) { self.unbroken } else { 0 }
    }

    pub fn is_running(self, now: Millis) -> bool {
        (now - self.heard_at).abs() <= LONGEST_SILENCE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn silence_stops_the_clock_and_skew_does_not_turn_it_back() {
        let clock = Uptime { heard_at: 100_000, total: 7, unbroken: 7 }.heard(105_000);
        assert_eq!((clock.total, clock.steady_for(110_000), clock.steady_for(120_000)), (5_007, 5_007, 0));
        assert_eq!(clock.heard(104_000), clock);
        assert_eq!(clock.heard(200_000), Uptime { heard_at: 200_000, total: 5_007, unbroken: 0 });
        assert_eq!(clock.heard(1_000), Uptime { heard_at: 1_000, total: 5_007, unbroken: 0 });
    }
}
