//! JSON merge patches (RFC 7396), the form in which views change.

pub use json_patch::merge as apply;
use serde::Serialize;
use serde_json::{Map, Value};

/// A value as JSON without null members, which a merge patch could not express.
pub fn plain(value: &impl Serialize) -> Value {
    let mut value = serde_json::to_value(value).unwrap_or_default();
    strip_nulls(&mut value);
    value
}

fn strip_nulls(value: &mut Value) {
    match value {
        Value::Object(members) => {
            members.retain(|_, member| !member.is_null());
            members.values_mut().for_each(strip_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(strip_nulls),
        _ => {}
    }
}

/// The smallest patch that turns `old` into `new`; both are [`plain`].
pub fn between(old: &Value, new: &Value) -> Value {
    let (Value::Object(old), Value::Object(new)) = (old, new) else { return new.clone() };
    let removed = old.keys().filter(|key| !new.contains_key(*key)).map(|key| (key.clone(), Value::Null));
    let changed = new.iter().filter_map(|(key, value)| match old.get(key) {
        Some(before) if before == value => None,
        Some(before) => Some((key.clone(), between(before, value))),
        None => Some((key.clone(), value.clone())),
    });
    Value::Object(removed.chain(changed).collect::<Map<_, _>>())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_patch_holds_only_what_changed() {
        let mut old = json!({"same": 1, "gone": 2, "deep": {"same": [1], "list": [1]}});
        let new = plain(&json!({"same": 1, "gone": null, "deep": {"same": [1], "list": [1, 2]}, "new": {"a": 1}}));
        let patch = between(&old, &new);
        assert_eq!(patch, json!({"gone": null, "deep": {"list": [1, 2]}, "new": {"a": 1}}));
        apply(&mut old, &patch);
        assert_eq!(old, new);
    }
}
