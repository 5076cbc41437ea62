//! The schemas of what clients send and receive.

use anyhow::{Result, ensure};
use schemars::{Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value, json};
use warren_protocol::drawings::{QueueComparison, QueueVerdicts};
use warren_protocol::frame::Frame;
use warren_protocol::matches::NoticeEvent;
use warren_protocol::reports::{QueueFailure, QueueRequest};
use warren_protocol::tournaments::GetBracket;
use warren_protocol::{Spec, commands};

use crate::definitions::{Definitions, reference};

/// The protocol's own types, and `Commands`, which pairs each command's fields with its reply.
pub fn types() -> Definitions {
    Definitions::collect(|generator| {
        vec![
            ("Commands", command_table(generator)),
            ("Frame", generator.subschema_for::<Frame>()),
            ("NoticeEvent", generator.subschema_for::<NoticeEvent>()),
            ("QueueRequest", generator.subschema_for::<QueueRequest>()),
            ("QueueComparison", generator.subschema_for::<QueueComparison>()),
            ("QueueVerdicts", generator.subschema_for::<QueueVerdicts>()),
            ("GetBracket", generator.subschema_for::<GetBracket>()),
            ("QueueFailure", generator.subschema_for::<QueueFailure>()),
        ]
    })
}

fn command_table(generator: &mut SchemaGenerator) -> Schema {
    let entry = |spec: &Spec| {
        let (request, reply) = ((spec.request_schema)(generator), (spec.reply_schema)(generator));
        let properties = json!({"request": request, "reply": reply});
        (spec.name.to_owned(), json!({"type": "object", "properties": properties, "required": ["request", "reply"]}))
    };
    json_schema!({
        "description": "Each command by name: its fields, and the `ok` of its reply.",
        "type": "object",
        "properties": commands().map(entry).collect::<Map<_, _>>(),
        "required": commands().map(|spec| spec.name).collect::<Vec<_>>(),
    })
}

pub fn command_name(spec: &Spec) -> String {
    format!("command.{}", spec.name)
}

pub fn reply_name(spec: &Spec) -> String {
    format!("reply.{}", spec.name)
}

/// Adds each command and each reply as it is on the wire, and `Command`, which is any of the former.
pub fn with_messages(mut types: Definitions) -> Result<Definitions> {
    let id = json!({
        "description": "Rises with each command, and the answer repeats it. By default one more than the highest yet.",
        "type": "integer",
        "minimum": 0,
        "maximum": 1_u64 << 53,
    });
    for spec in commands() {
        let entry = types.0["Commands"]["properties"][spec.name]["properties"].clone();

        // A copy and not a reference, since most requests forbid the fields that they do not know.
        let mut command = types.resolve(&entry["request"]).clone();
        let mut required = command["required"].as_array().cloned().unwrap_or_default();
        for (field, schema) in [("type", json!({"const": spec.name})), ("id", id.clone())] {
            ensure!(command["properties"][field].is_null(), "{} has a field `{field}` of its own", spec.name);
            command["properties"][field] = schema;
        }
        required.push("type".into());
        command["required"] = required.into();
        types.0.insert(command_name(spec), command);

        let properties = json!({"type": {"const": "reply"}, "id": id, "ok": entry["reply"]});
        let reply = json!({"type": "object", "properties": properties, "required": ["type", "id", "ok"]});
        types.0.insert(reply_name(spec), reply);
    }
    let any: Vec<Value> = commands().map(|spec| reference(&command_name(spec))).collect();
    types.0.insert("Command".to_owned(), json!({"description": "One message from a client.", "oneOf": any}));
    Ok(types)
}
