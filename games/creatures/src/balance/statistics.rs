//! Confidence intervals.

/// The half-width of a 95% interval, in standard deviations.
pub const Z_95: f64 = 1.959_964;

/// A share from 0 to 1, and how many trials it rests on.
#[derive(Clone, Copy)]
pub struct Share {
    pub value: f64,
    /// More than 0.
    pub trials: f64,
}

impl Share {
    /// An even chance, known exactly.
    pub const EVEN: Share = Share { value: 0.5, trials: f64::INFINITY };

    /// Wilson's score interval.
    pub fn interval(self, z: f64) -> (f64, f64) {
        let (share, weight) = (self.value, z * z / self.trials);
        let centre = (share + weight / 2.0) / (1.0 + weight);
        let margin = (weight * (share * (1.0 - share) + weight / 4.0)).sqrt() / (1.0 + weight);
        ((centre - margin).max(0.0), (centre + margin).min(1.0))
    }

    pub fn complement(self) -> Share {
        Share { value: 1.0 - self.value, ..self }
    }
}

/// The half-width at which so many intervals are all right at once, 95% of the time (Bonferroni's correction).
pub fn corrected_z(intervals: usize) -> f64 {
    let tail = 0.025 / intervals.max(1) as f64;
    // Abramowitz and Stegun's formula 26.2.23 for the normal quantile, which is off by less than 0.0005.
    let t = (-2.0 * tail.ln()).sqrt();
    t - (2.515_517 + t * (0.802_853 + t * 0.010_328)) / (1.0 + t * (1.432_788 + t * (0.189_269 + t * 0.001_308)))
}

pub fn odds(share: f64) -> f64 {
    share / (1.0 - share)
}
