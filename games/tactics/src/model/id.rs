//! What a troop is called.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The largest whole number that every JSON reader keeps exactly.
const MAX_NUMBER: u64 = (1 << 53) - 1;
const MAX_WORD_BYTES: usize = 23;

/// A troop's key in its army's tree. Numbers are ordered as numbers, and words after them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TroopId {
    Number(u64),
    Word(Word),
}

/// A short word, held in place and padded with zeros so that ids can be copied.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word([u8; MAX_WORD_BYTES]);

/// The text is not a valid id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an id is a whole number of up to 15 digits, or a short word of letters, digits, - and _")]
pub struct BadId;

impl Word {
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl From<u32> for TroopId {
    fn from(number: u32) -> TroopId {
        TroopId::Number(number.into())
    }
}

impl TroopId {
    fn number(number: u64) -> Result<TroopId, BadId> {
        if number <= MAX_NUMBER { Ok(TroopId::Number(number)) } else { Err(BadId) }
    }
}

impl FromStr for TroopId {
    type Err = BadId;

    fn from_str(text: &str) -> Result<TroopId, BadId> {
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            return TroopId::number(text.parse().map_err(|_| BadId)?);
        }
        if !text.starts_with(char::is_alphanumeric) || !text.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
            return Err(BadId);
        }
        let mut bytes = [0; MAX_WORD_BYTES];
        bytes.get_mut(..text.len()).ok_or(BadId)?.copy_from_slice(text.as_bytes());
        Ok(TroopId::Word(Word(bytes)))
    }
}

impl fmt::Display for TroopId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TroopId::Number(number) => number.fmt(f),
            TroopId::Word(word) => f.pad(word.as_str()),
        }
    }
}

impl Serialize for TroopId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            TroopId::Number(number) => serializer.serialize_u64(*number),
            TroopId::Word(word) => serializer.serialize_str(word.as_str()),
        }
    }
}

impl<'de> Deserialize<'de> for TroopId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<TroopId, D::Error> {
        struct Visitor;

        impl de::Visitor<'_> for Visitor {
            type Value = TroopId;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a whole number or a short word")
            }

            fn visit_u64<E: de::Error>(self, number: u64) -> Result<TroopId, E> {
                TroopId::number(number).map_err(E::custom)
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<TroopId, E> {
                text.parse().map_err(E::custom)
            }
        }

        deserializer.deserialize_any(Visitor)
    }
}

impl JsonSchema for TroopId {
    fn schema_name() -> Cow<'static, str> {
        "TroopId".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A troop's id within its army: a whole number, or a short word.",
            "anyOf": [{"type": "integer", "minimum": 0, "maximum": MAX_NUMBER}, {"type": "string"}],
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_come_in_order_and_before_words() {
        let mut ids = ["b", "10", "año", "9", "007", "a", "1a"].map(|text| text.parse::<TroopId>().unwrap());
        ids.sort();
        assert_eq!(serde_json::to_string(&ids).unwrap(), r#"[7,9,10,"1a","a","año","b"]"#);
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "-1", "1.5", "<b>", "two words", "9007199254740992", "abcdefghijklmnopqrstuvwx"] {
            assert_eq!(text.parse::<TroopId>(), Err(BadId), "{text}");
        }
    }
}
