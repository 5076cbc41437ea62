//! What the generic form learns from a game's JSON Schemas.

use std::collections::BTreeMap;

use schemars::SchemaGenerator;
use serde_json::{Map, Value, from_value, json};
use warren_engine::Rules;
use warren_engine::text::one_line;
use warren_kit::terminal::Names;

use super::actions::{ActionForm, Field, FieldType};
use crate::fields::MAX_DEPTH;

const DEFINITIONS: &str = "#/$defs/";
const SEAT: &str = "#/$defs/Seat";

#[derive(Default)]
pub struct Schemas {
    /// Empty if the game's rules are not at hand.
    pub(super) actions: Vec<ActionForm>,
    view: Value,
    event: Value,
    definitions: Map<String, Value>,
}

impl Schemas {
    pub fn of(rules: &dyn Rules) -> Schemas {
        let mut generator = SchemaGenerator::default();
        Schemas::new(rules.schemas(&mut generator), generator)
    }

    pub(super) fn new(payloads: warren_engine::Schemas, mut generator: SchemaGenerator) -> Schemas {
        let payloads = BTreeMap::from_iter(payloads);
        let payload = |name| payloads.get(name).map_or(Value::Null, |schema| schema.as_value().clone());
        let definitions = generator.take_definitions(false);
        let schemas = Schemas { actions: Vec::new(), view: payload("View"), event: payload("Event"), definitions };
        let actions = schemas.variants(&payload("Action")).into_iter().filter_map(|it| schemas.action(it)).collect();
        Schemas { actions, ..schemas }
    }

    /// For a game that only the server has. Its events are assumed to call a seat `seat`.
    pub fn unknown() -> Schemas {
        Schemas { event: json!({"properties": {"seat": {"$ref": SEAT}}}), ..Schemas::default() }
    }

    pub(super) fn name_seats_in_view(&self, mut view: Value, names: &Names) -> Value {
        self.name_seats(&mut view, &self.view, names);
        view
    }

    pub(super) fn name_seats_in_event(&self, mut event: Value, names: &Names) -> Value {
        self.name_seats(&mut event, &self.event, names);
        event
    }

    /// Puts a player's name in place of each seat in a value.
    fn name_seats(&self, value: &mut Value, schema: &Value, names: &Names) {
        for variant in self.variants(schema) {
            match value {
                _ if has_other_tag(value, variant) => {}
                Value::Number(_) if variant["$ref"] == SEAT => {
                    if let Ok(seat) = from_value(value.clone()) {
                        *value = names[seat].into();
                    }
                }
                Value::Array(items) => {
                    for (index, item) in items.iter_mut().enumerate() {
                        self.name_seats(item, variant["prefixItems"].get(index).unwrap_or(&variant["items"]), names);
                    }
                }
                Value::Object(fields) => {
                    let by_number = variant["patternProperties"].as_object().and_then(|it| it.values().next());
                    let any_field = by_number.unwrap_or(&variant["additionalProperties"]);
                    for (name, field) in fields {
                        self.name_seats(field, variant["properties"].get(name).unwrap_or(any_field), names);
                    }
                }
                _ => {}
            }
        }
    }

    /// The schemas that a value may follow, with references and unions opened up. A seat stays a reference.
    fn variants<'a>(&'a self, schema: &'a Value) -> Vec<&'a Value> {
        self.variants_except(schema, &mut Vec::new())
    }

    /// Each definition is opened once, since a type may contain itself.
    fn variants_except<'a>(&'a self, schema: &'a Value, opened: &mut Vec<&'a str>) -> Vec<&'a Value> {
        let reference = schema["$ref"].as_str().filter(|target| *target != SEAT && !opened.contains(target));
        opened.extend(reference);
        let definition = reference.and_then(|target| self.definitions.get(target.strip_prefix(DEFINITIONS)?));
        let inner: Vec<&Value> = items(&schema["oneOf"]).chain(items(&schema["anyOf"])).chain(definition).collect();
        let own = (inner.is_empty() || schema["properties"].is_object()).then_some(schema);
        let inner = inner.into_iter().flat_map(|inner| self.variants_except(inner, opened));
        own.into_iter().filter(|own| own.is_object() && own["type"] != "null").chain(inner).collect()
    }

    fn action(&self, variant: &Value) -> Option<ActionForm> {
        let name = variant["properties"]["type"]["const"].as_str()?;
        let about = one_line(variant["description"].as_str().unwrap_or_default());
        let fields = self.variants(variant).into_iter().flat_map(|part| self.fields(part, "", true));
        Some(ActionForm::new(name, about, fields.filter(|field| field.path != "type").collect()))
    }

    /// An object's fields, the required ones first and in the game's order. Those of an inner object get dotted paths.
    fn fields(&self, object: &Value, prefix: &str, required: bool) -> Vec<Field> {
        let order = |name: &str| items(&object["required"]).position(|it| it == name);
        let mut properties: Vec<_> = object["properties"].as_object().into_iter().flatten().collect();
        properties.sort_by_key(|(name, _)| order(name).unwrap_or(usize::MAX));
        let fields = properties.into_iter().flat_map(|(name, schema)| {
            let (path, required) = (format!("{prefix}{name}"), required && order(name).is_some());
            match self.variants(schema)[..] {
                [inner] if inner["properties"].is_object() && path.split('.').count() < MAX_DEPTH => {
                    self.fields(inner, &format!("{path}."), required)
                }
                _ => vec![Field { path, required, field_type: self.field_type(schema, 1) }],
            }
        });
        fields.collect()
    }

    fn field_type(&self, schema: &Value, depth: usize) -> FieldType {
        let variants = self.variants(schema);
        let constants = variants.iter().flat_map(|it| items(&it["enum"]).chain(it.get("const")));
        let choices: Vec<String> = constants.filter_map(Value::as_str).map(str::to_owned).collect();
        if !choices.is_empty() {
            return FieldType::Choice(choices);
        }
        let [only] = variants[..] else { return FieldType::Any };
        // An optional value has two types, of which the second is "null".
        match only["type"].get(0).unwrap_or(&only["type"]).as_str() {
            _ if only["$ref"] == SEAT => FieldType::Seat,
            Some("integer" | "number") => FieldType::Number,
            Some("boolean") => FieldType::Flag,
            Some("string") => FieldType::Text,
            Some("array") if depth < MAX_DEPTH => FieldType::List(Box::new(self.field_type(&only["items"], depth + 1))),
            _ => FieldType::Any,
        }
    }
}

/// Whether a variant has a constant field, such as `type`, in which the value differs.
fn has_other_tag(value: &Value, variant: &Value) -> bool {
    let mut properties = variant["properties"].as_object().into_iter().flatten();
    properties.any(|(name, property)| property.get("const").is_some_and(|tag| *tag != value[name]))
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}
