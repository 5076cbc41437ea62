//! Reading what a client sent, and refusing any field that would be dropped.
//!
//! Serde's `deny_unknown_fields` is not enough: a game may leave it out, and it passes whatever comes with a tagged
//! variant that has no fields, such as `{"type": "end"}`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::Refusal;
use crate::refusal::MALFORMED;

/// Reads a client's JSON as a `T`, which must have a place for every field in it.
pub fn read<T: Serialize + DeserializeOwned>(given: &Value) -> Result<T, Refusal> {
    read_and_write(given).map(|(value, _)| value)
}

/// The same, with the value as `T` writes it.
pub(crate) fn read_and_write<T: Serialize + DeserializeOwned>(given: &Value) -> Result<(T, Value), Refusal> {
    let value = T::deserialize(given)?;
    let written = serde_json::to_value(&value)?;
    // A type may leave out a field that has its default. Such a field, unlike an unknown one, refuses nonsense.
    let takes_nonsense = |path: &[String]| {
        let pointer: String =
            path.iter().map(|name| format!("/{}", name.replace('~', "~0").replace('/', "~1"))).collect();
        let mut spoilt = given.clone();
        if let Some(field) = spoilt.pointer_mut(&pointer) {
            *field = json!([[[null]]]);
        }
        T::deserialize(&spoilt).is_ok()
    };
    match find_dropped(given, &written, &mut Vec::new(), &takes_nonsense) {
        Some(field) => Err(MALFORMED.with("cause", format!("unknown field `{field}`"))),
        None => Ok((value, written)),
    }
}

/// The path to the first field of `given` that `written` lacks and that `is_unknown`.
fn find_dropped(
    given: &Value,
    written: &Value,
    path: &mut Vec<String>,
    is_unknown: &impl Fn(&[String]) -> bool,
) -> Option<String> {
    let mut descend = |name: String, given: &Value, written: Option<&Value>| {
        path.push(name);
        let found = match written {
            Some(written) => find_dropped(given, written, path, is_unknown),
            None => is_unknown(path).then(|| path.join(".")),
        };
        path.pop();
        found
    };
    match (given, written) {
        (Value::Object(given), Value::Object(written)) => given
            .iter()
            .filter(|(name, field)| written.get(*name) != Some(field))
            .find_map(|(name, field)| descend(name.clone(), field, written.get(name))),
        (Value::Array(given), Value::Array(written)) => {
            let mut pairs = given.iter().zip(written).enumerate();
            pairs.find_map(|(index, (item, written))| descend(index.to_string(), item, Some(written)))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "type", rename_all = "kebab-case")]
    enum Order {
        End,
        March {
            path: Vec<Cell>,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            haste: Option<u8>,
        },
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Cell {
        x: u8,
    }

    #[test]
    fn an_unknown_field_is_named_at_any_depth_whatever_it_holds() {
        for (given, field) in [
            (json!({"type": "end", "haste": null}), "haste"),
            (json!({"type": "end", "a/b~": 0}), "a/b~"),
            (json!({"type": "march", "path": [{"x": 1}, {"x": 2, "y": 3}]}), "path.1.y"),
        ] {
            assert_eq!(read::<Order>(&given).unwrap_err().params["cause"], format!("unknown field `{field}`"));
        }
    }

    #[test]
    fn a_field_that_is_not_written_back_may_still_be_known() {
        let given = json!({"type": "march", "path": [], "haste": null});
        assert_eq!(read(&given), Ok(Order::March { path: Vec::new(), haste: None }));
    }
}
