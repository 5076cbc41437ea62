//! The values of a saved result, as students' programs write them.

use std::fmt;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use warren_tactics::files::kind_named;
use warren_tactics::{Kind, Points, TroopId};

/// A program's `float` drifts by less than this, however many decimals it prints.
const DRIFT: u64 = 1000;

/// A whole number, which may be written `5.0`.
#[derive(Clone, Copy, Debug)]
pub struct Whole<T>(pub T);

impl<'de, T: TryFrom<i64>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = f64::deserialize(deserializer)?;
        let whole = T::try_from(number as i64).ok().filter(|_| number.fract() == 0.0);
        whole.map(Whole).ok_or_else(|| Error::invalid_value(Unexpected::Float(number), &"a whole number in its range"))
    }
}

/// A troop's id, which may be written `5.0`.
pub fn id<'de, D: Deserializer<'de>>(deserializer: D) -> Result<TroopId, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "an id is a whole number or a short word")]
    enum Id {
        Plain(TroopId),
        Decimal(Whole<u32>),
    }
    Ok(match Id::deserialize(deserializer)? {
        Id::Plain(id) => id,
        Id::Decimal(Whole(number)) => number.into(),
    })
}

/// A kind of troop, by any name that an army file may give it.
#[derive(Clone, Copy, Debug)]
pub struct NamedKind(pub Kind);

impl<'de> Deserialize<'de> for NamedKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let expected = "a kind of troop, such as tank or tanque";
        kind_named(&name).map(NamedKind).ok_or_else(|| Error::invalid_value(Unexpected::Str(&name), &expected))
    }
}

/// An amount of life, and how precisely it was written.
#[derive(Clone, Copy, Debug)]
pub struct Life {
    amount: Points,
    /// Nothing for an integer.
    decimals: Option<u32>,
}

impl Life {
    /// An integer is exact. Decimals may be `life` rounded, or cut short.
    pub fn agrees_with(self, life: Points) -> bool {
        let Some(decimals) = self.decimals else { return self.amount == life };
        let unit = Points::ONE.millionths() / 10_u64.pow(decimals.min(6));
        let (written, life) = (self.amount.millionths(), life.millionths());
        let is_cut = life.checked_sub(written).is_some_and(|cut| cut < unit);
        is_cut || written.abs_diff(life) <= DRIFT.max(unit / 2)
    }
}

impl<'de> Deserialize<'de> for Life {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = Box::<RawValue>::deserialize(deserializer)?;
        let text = raw.get();
        let number = text.parse().map_err(|_| {
            let found = if text == "null" { "null" } else { "not a number" };
            Error::invalid_type(Unexpected::Other(found), &"a number")
        })?;
        let amount = Points::from_f64(number)
            .ok_or_else(|| Error::invalid_value(Unexpected::Float(number), &"an amount of life"))?;
        let decimals = match text.split_once('.') {
            _ if text.contains(['e', 'E']) => Some(u32::MAX),
            split => split.map(|(_, decimals)| decimals.len() as u32),
        };
        Ok(Life { amount, decimals })
    }
}

impl fmt::Display for Life {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.amount.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn life_agrees_within_the_precision_written() {
        let agrees = |written: &str, life: f64| {
            serde_json::from_str::<Life>(written).unwrap().agrees_with(Points::from_f64(life).unwrap())
        };
        for written in ["26.666667", "26.666668", "26.666666666666664", "26.67", "26.66", "26.7", "2.6666667e1"] {
            assert!(agrees(written, 26.666667), "{written}");
        }
        for written in ["26", "27", "27.0", "26.5", "26.60", "26.68", "26.6766"] {
            assert!(!agrees(written, 26.666667), "{written}");
        }
        assert!(agrees("50", 50.0) && agrees("50.0", 50.0) && agrees("49.99999999", 50.0));
        assert!(!agrees("49.9", 50.0) && !agrees("50.1", 50.0) && !agrees("49", 50.0));
    }
}
