//! TypeScript declarations from JSON Schemas, as far as schemars writes them.
//!
//! The output names no global type, since a game may well have a `Map` or a `Record` of its own.

use serde_json::Value;

use crate::definitions::{Definitions, items, referent};

/// Anything longer is spread over several lines.
const WIDTH: usize = 80;

pub fn declarations(definitions: &Definitions) -> String {
    let declare = |(name, schema): (&String, &Value)| {
        let (name, declared) = (identifier(name), convert(schema));
        let declaration = match declared.shape {
            Shape::Object => format!("export interface {name} {}", declared.text),
            _ => format!("export type {name} ={};", declared.after_sign()),
        };
        format!("\n{}{declaration}\n", comment(schema))
    };
    definitions.0.iter().map(declare).collect()
}

struct Type {
    text: String,
    shape: Shape,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Simple,
    Object,
    /// A union or an intersection, which needs brackets inside another type.
    Compound,
}

impl Type {
    fn simple(text: impl Into<String>) -> Type {
        Type { text: text.into(), shape: Shape::Simple }
    }

    fn operand(&self) -> String {
        if self.shape == Shape::Compound { format!("({})", self.text) } else { self.text.clone() }
    }

    /// The text as it follows `=` or `:`. A long union starts on a line of its own.
    fn after_sign(&self) -> String {
        if self.text.starts_with('\n') { self.text.clone() } else { format!(" {}", self.text) }
    }
}

fn convert(schema: &Value) -> Type {
    if *schema == Value::Bool(false) {
        return Type::simple("never");
    }
    let mut parts: Vec<Type> = own_type(schema).into_iter().collect();
    parts.extend(referent(schema).map(|name| Type::simple(identifier(name))));
    parts.extend(items(&schema["allOf"]).iter().map(convert));
    for choices in ["oneOf", "anyOf"].iter().filter_map(|keyword| schema[keyword].as_array()) {
        parts.push(union(choices.iter().map(|choice| (comment(choice), convert(choice))).collect()));
    }
    if parts.len() > 1 {
        parts.retain(|part| part.text != "object");
    }
    if parts.len() <= 1 {
        return parts.pop().unwrap_or_else(|| Type::simple("unknown"));
    }
    Type { text: parts.iter().map(Type::operand).collect::<Vec<_>>().join(" & "), shape: Shape::Compound }
}

/// What a schema says by itself, apart from the schemas that it combines.
fn own_type(schema: &Value) -> Option<Type> {
    let literal = |value: &Value| Type::simple(value.to_string());
    let choices: Vec<Type> = match (schema.get("const"), &schema["enum"], &schema["type"]) {
        (Some(value), ..) => vec![literal(value)],
        (_, Value::Array(values), _) => values.iter().map(literal).collect(),
        (.., Value::Array(kinds)) => kinds.iter().map(|kind| of_kind(kind, schema)).collect(),
        (.., Value::Null) => return None,
        (.., kind) => vec![of_kind(kind, schema)],
    };
    Some(union(choices.into_iter().map(|choice| (String::new(), choice)).collect()))
}

fn of_kind(kind: &Value, schema: &Value) -> Type {
    match (kind.as_str().unwrap_or("unknown"), &schema["items"]) {
        ("integer", _) => Type::simple("number"),
        ("object", _) => object(schema),
        ("array", Value::Array(members)) => {
            Type::simple(format!("[{}]", members.iter().map(|it| convert(it).text).collect::<Vec<_>>().join(", ")))
        }
        ("array", item) => Type::simple(format!("{}[]", convert(item).operand())),
        (same, _) => Type::simple(same),
    }
}

fn union(mut choices: Vec<(String, Type)>) -> Type {
    if choices.len() <= 1 {
        return choices.pop().map_or_else(|| Type::simple("never"), |(_, only)| only);
    }
    let mut text = choices.iter().map(|(_, choice)| choice.text.as_str()).collect::<Vec<_>>().join(" | ");
    if !fits(&text) || choices.iter().any(|(comment, _)| !comment.is_empty()) {
        let line = |(comment, choice): &(String, Type)| {
            let text = if choice.text.starts_with('\n') { choice.operand() } else { choice.text.clone() };
            indent(&format!("\n{comment}| {text}"))
        };
        text = choices.iter().map(line).collect();
    }
    Type { text, shape: Shape::Compound }
}

fn object(schema: &Value) -> Type {
    let mut properties: Vec<_> = schema["properties"].as_object().into_iter().flatten().collect();
    properties.sort_by_key(|(_, property)| property.get("const").is_none());
    let member = |(name, property): (&String, &Value)| {
        let required = items(&schema["required"]).iter().any(|required| required == name);
        let key = if identifier(name) == *name { name.clone() } else { Value::from(name.as_str()).to_string() };
        format!("{}{key}{}:{}", comment(property), if required { "" } else { "?" }, convert(property).after_sign())
    };
    let mut members: Vec<String> = properties.into_iter().map(member).collect();

    let patterned = schema["patternProperties"].as_object().and_then(|patterns| patterns.values().next());
    if let Some(rest) = patterned.or(schema.get("additionalProperties")).filter(|rest| **rest != Value::Bool(false)) {
        // An index signature must also admit the named members.
        let value = if members.is_empty() { convert(rest) } else { Type::simple("unknown") };
        members.push(format!("[key: string]:{}", value.after_sign()));
    }

    let text = match members.join("; ") {
        none if none.is_empty() => return Type::simple("object"),
        line if fits(&line) => format!("{{ {line} }}"),
        _ => format!("{{{}\n}}", members.iter().map(|member| indent(&format!("\n{member};"))).collect::<String>()),
    };
    Type { text, shape: Shape::Object }
}

/// A schema's description as a doc comment and a line end, or nothing.
fn comment(schema: &Value) -> String {
    match schema["description"].as_str().map(|text| text.replace("*/", "*\\/")) {
        None => String::new(),
        Some(text) if !text.contains('\n') => format!("/** {text} */\n"),
        Some(text) => {
            let lines: String = text.lines().map(|line| format!(" * {line}").trim_end().to_owned() + "\n").collect();
            format!("/**\n{lines} */\n")
        }
    }
}

pub fn identifier(name: &str) -> String {
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    if name.starts_with(|c: char| c.is_ascii_digit()) { format!("_{name}") } else { name }
}

fn fits(text: &str) -> bool {
    text.len() <= WIDTH && !text.contains('\n')
}

fn indent(text: &str) -> String {
    text.replace('\n', "\n  ")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use schemars::JsonSchema;
    use serde_json::json;

    use super::*;

    fn text_of<T: JsonSchema>() -> String {
        convert(&Definitions::collect(|generator| vec![("Root", generator.subschema_for::<T>())]).0["Root"]).text
    }

    #[test]
    fn containers_keep_their_shape() {
        assert_eq!(text_of::<Vec<Option<u8>>>(), "(number | null)[]");
        assert_eq!(text_of::<(bool, [String; 2])>(), "[boolean, string[]]");
        assert_eq!(text_of::<BTreeMap<u8, Vec<f64>>>(), "{ [key: string]: number[] }");
        assert_eq!(text_of::<BTreeMap<String, Value>>(), "{ [key: string]: unknown }");
        assert_eq!(text_of::<()>(), "null");
    }

    #[test]
    fn a_tagged_enum_is_a_union_that_narrows() {
        let tagged =
            |tag: &str| json!({"type": "object", "properties": {"type": {"const": tag}}, "required": ["type"]});
        let (mut wait, mut strike) = (tagged("wait"), tagged("strike"));
        wait["description"] = "Does nothing.".into();
        wait["properties"]["at-most"] = json!({"type": ["integer", "null"]});
        strike["allOf"] = json!([{"$ref": "#/definitions/Blow"}]);
        let definitions = Definitions([("Action".to_owned(), json!({"oneOf": [wait, strike]}))].into_iter().collect());
        let expected = r#"
export type Action =
  /** Does nothing. */
  | { type: "wait"; "at-most"?: number | null }
  | { type: "strike" } & Blow;
"#;
        assert_eq!(declarations(&definitions), expected);
    }
}
