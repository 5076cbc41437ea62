//! Life and damage.

use std::borrow::Cow;
use std::fmt;
use std::iter::Sum;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const DECIMALS: u32 = 6;
const ONE: u64 = 10_u64.pow(DECIMALS);

/// An amount of life or damage. It is whole except under [`Rounding::Exact`](super::Rounding), and is kept in
/// millionths so that every machine computes the same. JSON has an integer whenever it is whole.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(u64);

impl Points {
    pub const ZERO: Points = Points(0);
    pub const ONE: Points = Points(ONE);

    pub const fn from_millionths(millionths: u64) -> Points {
        Points(millionths)
    }

    /// To the nearest millionth. Nothing unless it is from 0 to `u32::MAX`.
    pub fn from_f64(value: f64) -> Option<Points> {
        (0.0..=f64::from(u32::MAX)).contains(&value).then(|| Points((value * ONE as f64).round() as u64))
    }

    pub const fn millionths(self) -> u64 {
        self.0
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / ONE as f64
    }

    pub(crate) fn as_f32(self) -> f32 {
        self.as_f64() as f32
    }

    pub const fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub const fn is_whole(self) -> bool {
        self.0.is_multiple_of(ONE)
    }

    /// Rounded up, so that a living troop never shows as having none.
    pub fn ceil(self) -> u32 {
        u32::try_from(self.0.div_ceil(ONE)).unwrap_or(u32::MAX)
    }

    /// To the nearest with this many decimals, but never from something to nothing.
    pub fn rounded(self, decimals: u32) -> Points {
        let unit = 10_u64.pow(DECIMALS.saturating_sub(decimals));
        let units = self.0.saturating_add(unit / 2) / unit;
        Points(units.max(u64::from(self.0 > 0)) * unit)
    }

    pub const fn saturating_add(self, other: Points) -> Points {
        Points(self.0.saturating_add(other.0))
    }

    pub const fn saturating_sub(self, other: Points) -> Points {
        Points(self.0.saturating_sub(other.0))
    }
}

impl From<u32> for Points {
    fn from(whole: u32) -> Points {
        Points(u64::from(whole) * ONE)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(amounts: I) -> Points {
        amounts.fold(Points::ZERO, Points::saturating_add)
    }
}

/// With as many decimals as it has: `50`, `12.5`, `26.666667`.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = format!("{}.{:06}", self.0 / ONE, self.0 % ONE);
        f.pad_integral(true, "", digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl fmt::Debug for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_whole() { serializer.serialize_u64(self.0 / ONE) } else { serializer.serialize_f64(self.as_f64()) }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Points, D::Error> {
        let value = f64::deserialize(deserializer)?;
        Points::from_f64(value)
            .ok_or_else(|| de::Error::invalid_value(de::Unexpected::Float(value), &"an amount of life or damage"))
    }
}

impl JsonSchema for Points {
    fn schema_name() -> Cow<'static, str> {
        "Points".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "Life or damage: a whole number, or with the rounding `exact`, one of up to six decimals.",
            "type": "number",
            "minimum": 0,
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_whole_amount_is_written_as_an_integer() {
        let amounts = [Points::ZERO, Points::from(150), Points(12_500_000), Points(26_666_667)];
        assert_eq!(serde_json::to_string(&amounts).unwrap(), "[0,150,12.5,26.666667]");
        assert_eq!(amounts.map(|amount| format!("{amount:4}")), ["   0", " 150", "12.5", "26.666667"]);
    }

    #[test]
    fn what_is_no_amount_is_refused() {
        for json in ["-1", "1e30", "null", "\"5\""] {
            assert!(serde_json::from_str::<Points>(json).is_err(), "{json}");
        }
    }

    #[test]
    fn the_living_never_show_as_dead() {
        assert_eq!((Points(1).rounded(1), Points(1).ceil()), (Points(100_000), 1));
        assert_eq!((Points::ZERO.rounded(1), Points(26_666_667).rounded(2)), (Points::ZERO, Points(26_670_000)));
    }

    proptest! {
        #[test]
        fn json_keeps_every_amount(millionths in 0..=u64::from(u32::MAX) * 100_000) {
            let json = serde_json::to_string(&Points(millionths)).unwrap();
            prop_assert_eq!(serde_json::from_str::<Points>(&json).unwrap(), Points(millionths));
        }
    }
}
