//! Any JSON as lines that a person can read. Fields that are null are left out.

use serde_json::Value;
use warren_engine::text::printable;
use warren_kit::terminal::Names;
use warren_kit::terminal::phrases::capital;

/// A view: a line for each field, and indented lines for what does not fit on one.
pub fn view(view: &Value, names: &Names) -> Vec<String> {
    let mut lines = Vec::new();
    match view {
        Value::Object(_) => {
            fields(view).for_each(|(name, field)| outline(&capital(&name), field, 0, names, &mut lines))
        }
        _ => outline("View", view, 0, names, &mut lines),
    }
    lines.iter().map(|line| printable(line)).collect()
}

/// An event as one sentence, with its `seat` for a subject: "Ana took: count 2."
pub fn event(mut event: Value) -> String {
    let mut take = |name: &str| event.as_object_mut()?.remove(name).filter(|field| !field.is_null());
    let what = label(&take("type").map_or("event".to_owned(), |tag| inline(&tag)));
    let heading = take("seat").map_or(capital(&what), |seat| format!("{} {what}", inline(&seat)));
    printable(&match fields(&event).next() {
        Some(_) => format!("{heading}: {}.", inline(&event)),
        None => format!("{heading}."),
    })
}

fn outline(name: &str, value: &Value, depth: usize, names: &Names, lines: &mut Vec<String>) {
    let indent = "  ".repeat(depth);
    let is_flat = |value: &Value| parts(value).all(|part| !is_nested(part));
    let children: Vec<(String, &Value)> = match value {
        Value::String(text) if text.contains('\n') => {
            lines.push(format!("{indent}{name}:"));
            return lines.extend(text.lines().map(|line| format!("{indent}  {line}")));
        }
        Value::Array(items) if !is_flat(value) => (0..).map(|index: usize| index.to_string()).zip(items).collect(),
        Value::Object(_) if !parts(value).all(is_flat) || parts(value).any(Value::is_object) => fields(value).collect(),
        _ => return lines.push(format!("{indent}{name}: {}", inline(value))),
    };
    lines.push(format!("{indent}{name}:"));
    let by_seat = ["players", "seats"].contains(&&*name.to_lowercase()) && children.len() == names.0.len();
    for (key, child) in &children {
        let player = key.parse().ok().filter(|_| by_seat).and_then(|index: usize| names.0.get(index));
        outline(player.unwrap_or(key), child, depth + 1, names, lines);
    }
}

/// A value on one line, with brackets around the lists and objects inside it.
fn inline(value: &Value) -> String {
    let part = |part: &Value| match parts(part).count() {
        0 => inline(part),
        1 if part.is_array() && value.is_object() => inline(part),
        _ => format!("({})", inline(part)),
    };
    let parts: Vec<String> = match value {
        Value::Null => return "-".to_owned(),
        Value::Bool(flag) => return if *flag { "yes" } else { "no" }.to_owned(),
        Value::Number(number) => return number.to_string(),
        Value::String(text) => return text.clone(),
        Value::Array(items) => items.iter().map(part).collect(),
        Value::Object(_) => fields(value).map(|(name, field)| format!("{name} {}", part(field))).collect(),
    };
    if parts.is_empty() { "none".to_owned() } else { parts.join(", ") }
}

fn is_nested(value: &Value) -> bool {
    parts(value).next().is_some()
}

/// The items of a list, or the values of an object's fields.
fn parts(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten().chain(fields(value).map(|(_, field)| field))
}

fn fields(object: &Value) -> impl Iterator<Item = (String, &Value)> {
    let present = object.as_object().into_iter().flatten().filter(|(_, field)| !field.is_null());
    present.map(|(name, field)| (label(name), field))
}

fn label(name: &str) -> String {
    name.replace(['_', '-'], " ")
}
