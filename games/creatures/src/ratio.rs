//! Exact fractions, so that damage is rounded once and the same on every machine.

use std::cmp::Ordering;
use std::iter::Product;
use std::ops::{Div, Mul};

/// A fraction that is never negative. It is exact while its lowest terms fit 64 bits, and close beyond that.
#[derive(Clone, Copy, Debug)]
pub struct Ratio {
    above: u64,
    below: u64,
}

impl Ratio {
    pub const ZERO: Ratio = Ratio::new(0, 1);
    pub const HALF: Ratio = Ratio::new(1, 2);
    pub const ONE: Ratio = Ratio::new(1, 1);
    pub const TWO: Ratio = Ratio::new(2, 1);

    /// A denominator of 0 counts as 1.
    pub const fn new(above: u64, below: u64) -> Ratio {
        Ratio { above, below: if below == 0 { 1 } else { below } }
    }

    pub fn percent(percent: impl Into<u64>) -> Ratio {
        Ratio::new(percent.into(), 100)
    }

    pub fn is_zero(self) -> bool {
        self.above == 0
    }

    /// The value, if it is a whole number.
    pub fn whole(self) -> Option<u64> {
        self.above.is_multiple_of(self.below).then(|| self.floor())
    }

    pub fn floor(self) -> u64 {
        self.above / self.below
    }

    /// As HP: rounded down, but at least 1 unless it is nothing at all.
    pub fn points(self) -> u16 {
        u16::try_from(self.floor()).unwrap_or(u16::MAX).max(u16::from(!self.is_zero()))
    }

    pub fn in_percent(self) -> u16 {
        (self * Ratio::from(100_u8)).points()
    }

    pub fn plus(self, whole: u8) -> Ratio {
        let below = u128::from(self.below);
        Ratio::fit(u128::from(self.above) + u128::from(whole) * below, below)
    }

    /// As a chance: the faces that succeed, and the sides of the die. Whole percentages use a die of 100.
    pub fn odds(self) -> (u64, u32) {
        let sides = if (self * Ratio::from(100_u8)).whole().is_some() { 100 } else { self.below.min(1 << 30) };
        ((self * Ratio::new(sides, 1)).floor(), sides as u32)
    }

    /// For showing, never for rules.
    pub fn approximate(self) -> f64 {
        self.above as f64 / self.below as f64
    }

    fn fit(above: u128, below: u128) -> Ratio {
        if let (Ok(above), Ok(below)) = (u64::try_from(above), u64::try_from(below)) {
            return Ratio::new(above, below);
        }
        let (mut divisor, mut rest) = (above, below);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let (above, below) = (above / divisor, below / divisor);
        let excess = 64_u32.saturating_sub(above.max(below).leading_zeros());
        Ratio::new(((above >> excess) as u64).max(u64::from(above > 0)), (below >> excess) as u64)
    }
}

impl Default for Ratio {
    fn default() -> Ratio {
        Ratio::ZERO
    }
}

impl From<u8> for Ratio {
    fn from(whole: u8) -> Ratio {
        Ratio::new(whole.into(), 1)
    }
}

impl From<u16> for Ratio {
    fn from(whole: u16) -> Ratio {
        Ratio::new(whole.into(), 1)
    }
}

fn wide(a: u64, b: u64) -> u128 {
    u128::from(a) * u128::from(b)
}

impl Mul for Ratio {
    type Output = Ratio;

    fn mul(self, other: Ratio) -> Ratio {
        Ratio::fit(wide(self.above, other.above), wide(self.below, other.below))
    }
}

/// Dividing by nothing gives a very large number, so a generation that scales a defence to 0 breaks nothing.
impl Div for Ratio {
    type Output = Ratio;

    fn div(self, other: Ratio) -> Ratio {
        let inverse = if other.is_zero() { Ratio::from(u16::MAX) } else { Ratio::new(other.below, other.above) };
        Ratio::mul(self, inverse)
    }
}

impl Product for Ratio {
    fn product<I: Iterator<Item = Ratio>>(factors: I) -> Ratio {
        factors.fold(Ratio::ONE, Ratio::mul)
    }
}

impl Ord for Ratio {
    fn cmp(&self, other: &Ratio) -> Ordering {
        wide(self.above, other.below).cmp(&wide(other.above, self.below))
    }
}

impl PartialOrd for Ratio {
    fn partial_cmp(&self, other: &Ratio) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Ratio {
    fn eq(&self, other: &Ratio) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Ratio {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_products_stay_exact_or_saturate() {
        let there_and_back = (0..200).map(|i| if i % 2 == 0 { Ratio::new(9973, 7) } else { Ratio::new(7, 9973) });
        assert_eq!(there_and_back.product::<Ratio>(), Ratio::ONE);
        assert_eq!([Ratio::new(9973, 1); 50].into_iter().product::<Ratio>().plus(3).points(), u16::MAX);
        assert_eq!([Ratio::new(1, 9973); 50].into_iter().product::<Ratio>().points(), 1);
        assert_eq!((Ratio::ONE / Ratio::ZERO).points(), u16::MAX);
    }

    #[test]
    fn a_chance_uses_the_die_that_fits_it() {
        assert_eq!(Ratio::new(1, 4).odds(), (25, 100));
        assert_eq!(Ratio::new(1, 3).odds(), (1, 3));
    }
}
