//! A set of named JSON Schemas that refer to each other.

use schemars::generate::SchemaSettings;
use schemars::{Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use crate::NOTICE;

const PREFIX: &str = "#/definitions/";

/// Schemas by name, in draft 7, which AsyncAPI builds on.
pub struct Definitions(pub Map<String, Value>);

impl Definitions {
    /// The `roots` under the names given, and every type that they use. A type that has a root's name without being
    /// that root gives way, and gets `Inner` before its own.
    pub fn collect(roots: impl FnOnce(&mut SchemaGenerator) -> Vec<(&'static str, Schema)>) -> Definitions {
        let mut generator = SchemaSettings::draft07().into_generator();
        let roots = roots(&mut generator);
        // The roots go in under stand-in names, so that the generator's transforms reach them too.
        let stand_in = |name: &str| format!("root {name}");
        generator.definitions_mut().extend(roots.iter().map(|(name, root)| (stand_in(name), root.clone().into())));
        let mut definitions = Definitions(generator.take_definitions(true));
        for (name, _) in roots {
            if definitions.0.get(&stand_in(name)) == Some(&reference(name)) {
                definitions.0.remove(&stand_in(name));
            } else {
                definitions.rename(name, &format!("Inner{name}"));
                definitions.rename(&stand_in(name), name);
            }
        }
        definitions
    }

    /// The schema that a reference points to; any other schema is returned as it is.
    pub fn resolve<'a>(&'a self, schema: &'a Value) -> &'a Value {
        referent(schema).and_then(|name| self.0.get(name)).unwrap_or(schema)
    }

    pub fn document(&self, title: &str) -> Value {
        json!({
            "$schema": "http://json-schema.org/draft-07/schema#",
            "$comment": NOTICE,
            "title": format!("Warren: {title}"),
            "definitions": self.0,
        })
    }

    fn rename(&mut self, old: &str, new: &str) {
        let Some(schema) = self.0.remove(old) else { return };
        self.0.insert(new.to_owned(), schema);
        for schema in self.0.values_mut() {
            visit_references(schema, &mut |target| {
                if target.strip_prefix(PREFIX) == Some(old) {
                    *target = format!("{PREFIX}{new}");
                }
            });
        }
    }
}

pub fn reference(name: &str) -> Value {
    json!({"$ref": format!("{PREFIX}{name}")})
}

/// The name that a schema refers to, if it is a reference.
pub fn referent(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix(PREFIX)
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn visit_references(value: &mut Value, visit: &mut impl FnMut(&mut String)) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| visit_references(item, visit)),
        Value::Object(members) => {
            for (key, member) in members {
                match member {
                    Value::String(target) if key == "$ref" => visit(target),
                    other => visit_references(other, visit),
                }
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use schemars::JsonSchema;

    use super::*;

    #[test]
    fn a_root_takes_its_name_from_a_type_that_is_not_it() {
        #[derive(JsonSchema)]
        struct View {}
        let definitions = Definitions::collect(|generator| vec![("View", generator.subschema_for::<Vec<View>>())]);
        assert_eq!(definitions.0["View"], json!({"type": "array", "items": reference("InnerView")}));
        assert_eq!(definitions.0["InnerView"], json!({"type": "object"}));
    }
}
