//! Python types from JSON Schemas, for what a bot sees and sends.
//!
//! The package leaves null members out, so a member that may be null is one that may be missing.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::definitions::{Definitions, items, referent};
use crate::typescript::identifier;

const ROOTS: [&str; 5] = ["View", "Action", "Query", "Answer", "Facts"];

/// `NotRequired` is only ever in quotation marks, so Python 3.10 runs this with no other package.
const IMPORTS: &str = "
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict

if TYPE_CHECKING:
    from typing_extensions import NotRequired
";

pub fn module(definitions: &Definitions) -> String {
    let mut module = Module { definitions, seen: BTreeSet::new(), classes: String::new(), aliases: String::new() };
    for root in ROOTS {
        module.define(root);
    }
    format!("{IMPORTS}{}{}", module.classes, module.aliases)
}

struct Module<'a> {
    definitions: &'a Definitions,
    seen: BTreeSet<String>,
    /// Their members' types are in quotation marks, so they may come in any order.
    classes: String,
    /// Each comes after the aliases that it uses.
    aliases: String,
}

impl<'a> Module<'a> {
    /// Writes a definition and all that it uses, once, and gives its name in Python.
    fn define(&mut self, definition: &str) -> String {
        let name = identifier(definition);
        if let Some(schema) = self.definitions.0.get(definition).filter(|_| self.seen.insert(name.clone())) {
            let meaning = self.choices(&name, schema).join(" | ");
            if meaning != name {
                self.aliases += &format!("\n{}{name}: TypeAlias = {meaning}\n", comment(schema, ""));
            }
        }
        name
    }

    /// The types that a schema is a union of. An object among them is written as a class, with `name` or one like it.
    fn choices(&mut self, name: &str, schema: &'a Value) -> Vec<String> {
        let variants: Vec<&Value> = ["oneOf", "anyOf"].iter().flat_map(|keyword| items(&schema[keyword])).collect();
        let constants = schema.get("const").map_or(items(&schema["enum"]), std::slice::from_ref);
        if let Some(definition) = referent(schema) {
            vec![self.define(definition)]
        } else if schema.get("properties").is_some() {
            vec![self.class(name, schema)]
        } else if let [only] = items(&schema["allOf"]) {
            self.choices(name, only)
        } else if !constants.is_empty() {
            vec![literal(constants)]
        } else if !variants.is_empty() && variants.iter().all(|variant| variant.get("const").is_some()) {
            vec![literal(variants.iter().map(|variant| &variant["const"]))]
        } else if !variants.is_empty() {
            let named = variants.into_iter().enumerate().map(|(index, variant)| {
                let tag = variant["properties"]["type"]["const"].as_str().map_or(index.to_string(), str::to_owned);
                self.choices(&self.inner_name(name, &tag), variant)
            });
            named.flatten().collect()
        } else {
            let kinds = schema["type"].as_array().map_or(std::slice::from_ref(&schema["type"]), Vec::as_slice);
            kinds.iter().map(|kind| self.of_kind(name, kind, schema)).collect()
        }
    }

    fn of_kind(&mut self, name: &str, kind: &Value, schema: &'a Value) -> String {
        let mut item = |schema| self.choices(&self.inner_name(name, "item"), schema).join(" | ");
        match kind.as_str() {
            Some("array") => format!("list[{}]", item(&schema["items"])),
            Some("object") => {
                let patterned = schema["patternProperties"].as_object().and_then(|patterns| patterns.values().next());
                format!("dict[str, {}]", item(patterned.unwrap_or(&schema["additionalProperties"])))
            }
            Some("boolean") => "bool".to_owned(),
            Some("integer") => "int".to_owned(),
            Some("null") => "None".to_owned(),
            Some("number") => "float".to_owned(),
            Some("string") => "str".to_owned(),
            _ => "Any".to_owned(),
        }
    }

    /// In the form of a call, which takes keys such as `from` that a class statement does not.
    fn class(&mut self, name: &str, schema: &'a Value) -> String {
        let (definitions, mut members) = (self.definitions, String::new());
        for part in items(&schema["allOf"]).iter().map(|part| definitions.resolve(part)).chain([schema]) {
            for (key, property) in part["properties"].as_object().into_iter().flatten() {
                let choices = self.choices(&self.inner_name(name, key), property);
                let present: Vec<&str> = choices.iter().map(String::as_str).filter(|it| *it != "None").collect();
                let is_required = items(&part["required"]).iter().any(|required| required == key);
                let member = match present.join(" | ") {
                    none if none.is_empty() => continue,
                    always if is_required && present.len() == choices.len() => always,
                    sometimes => format!("NotRequired[{sometimes}]"),
                };
                members += &format!("{}    {key:?}: {member:?},\n", comment(property, "    "));
            }
        }
        self.classes += &format!("\n{}{name} = TypedDict({name:?}, {{\n{members}}})\n", comment(schema, ""));
        name.to_owned()
    }

    /// `Action` and `take-back` give `ActionTakeBack`.
    fn inner_name(&self, outer: &str, part: &str) -> String {
        let mut name = outer.to_owned();
        for mut letters in part.split(|c: char| !c.is_ascii_alphanumeric()).map(str::chars) {
            name.extend(letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters));
        }
        if self.definitions.0.contains_key(&name) { name + "_" } else { name }
    }
}

fn literal<'a>(values: impl IntoIterator<Item = &'a Value>) -> String {
    let written = values.into_iter().map(|value| match value {
        Value::Null => "None".to_owned(),
        Value::Bool(true) => "True".to_owned(),
        Value::Bool(false) => "False".to_owned(),
        Value::String(text) => format!("'{}'", text.escape_default()),
        number => number.to_string(),
    });
    format!("Literal[{}]", written.collect::<Vec<_>>().join(", "))
}

fn comment(schema: &Value, indent: &str) -> String {
    let lines = schema["description"].as_str().unwrap_or_default().lines();
    lines.map(|line| format!("{indent}# {line}").trim_end().to_owned() + "\n").collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_variant_is_a_class_and_a_null_member_may_be_missing() {
        let go = json!({
            "description": "Goes.",
            "properties": {
                "from": {"$ref": "#/definitions/Zone"},
                "type": {"const": "go-on"},
                "via": {"type": ["array", "null"], "items": {"type": ["integer", "null"]}},
            },
            "required": ["from", "type", "via"],
        });
        let schemas = json!({"Action": {"oneOf": [go]}, "Unused": {"type": "string"}, "Zone": {"enum": ["a", "b"]}});
        let expected = r#"
# Goes.
ActionGoOn = TypedDict("ActionGoOn", {
    "from": "Zone",
    "type": "Literal['go-on']",
    "via": "NotRequired[list[int | None]]",
})

Zone: TypeAlias = Literal['a', 'b']

Action: TypeAlias = ActionGoOn
"#;
        assert_eq!(module(&Definitions(schemas.as_object().unwrap().clone())), format!("{IMPORTS}{expected}"));
    }
}
