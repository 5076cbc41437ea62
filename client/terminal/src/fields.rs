//! JSON that is typed as `NAME=VALUE`: a table's options, and the fields of an action in the generic form.

use serde_json::{Value, json};

/// How many names a path may have. It bounds the depth of the JSON that a line can make.
pub const MAX_DEPTH: usize = 4;

/// A dot in the path reaches inside an object, as in `numbers.tick_limit`.
pub fn set_field(object: &mut Value, path: &str, value: Value) {
    let field = path.splitn(MAX_DEPTH, '.').fold(object, |inside, name| {
        if !inside.is_object() {
            *inside = json!({});
        }
        &mut inside[name]
    });
    *field = value;
}

pub fn json_or_text(typed: &str) -> Value {
    serde_json::from_str(typed).unwrap_or_else(|_| typed.into())
}
