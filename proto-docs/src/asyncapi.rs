//! The AsyncAPI 3 document, written from the server's side. Its payloads are in `schemas/protocol.json`.

use serde_json::{Map, Value, json};
use warren_protocol::frame::amqp::CONNECT;
use warren_protocol::reports::QUEUE_KEY;
use warren_protocol::{Access, Spec, VERSION, commands};

use crate::NOTICE;
use crate::definitions::Definitions;
use crate::protocol::{command_name, reply_name};

pub fn document(schemas: &Definitions) -> Value {
    let mut messages = Map::new();
    let mut operations = Map::new();
    for spec in commands() {
        let (command, reply) = (command_name(spec), reply_name(spec));
        operations.insert(spec.name.to_owned(), operation(spec, &schemas.0[&command]));
        messages.extend([command, reply].map(|name| (name.clone(), json!({"payload": payload(&name)}))));
    }

    let mut pushed = Vec::new();
    for (index, frame) in schemas.0["Frame"]["oneOf"].as_array().into_iter().flatten().enumerate() {
        let Some(tag) = frame["properties"]["type"]["const"].as_str().filter(|tag| *tag != "reply") else { continue };
        messages.insert(tag.to_owned(), json!({"payload": payload(&format!("Frame/oneOf/{index}"))}));
        if tag != "refused" {
            pushed.push(message("client", tag));
        }
    }
    let push = json!({
        "action": "send",
        "summary": "Frames that answer no command.",
        "channel": channel("client"),
        "messages": pushed,
    });
    operations.extend([("frames".to_owned(), push), ("report-queue".to_owned(), report_operation())]);

    json!({
        "asyncapi": "3.0.0",
        "info": {
            "title": "Warren",
            "version": VERSION.to_string(),
            "description": format!(
                "The client protocol and the report queue. Each game's payloads are in schemas/GAME.json. {NOTICE}"
            ),
            "license": {"name": "MIT"},
        },
        "defaultContentType": "application/json",
        "servers": servers(),
        "channels": {
            "client": {
                "address": null,
                "description": format!(
                    "One connection. Over AMQP, commands go to the exchange `warren.clients`: the first with the \
                     routing key `{CONNECT}`, later ones with the `reply_to` of the frames that come back."
                ),
                "messages": messages,
            },
            "reports": report_channel(),
            "report-replies": report_reply_channel(),
        },
        "operations": operations,
    })
}

fn servers() -> Value {
    let server = |protocol: &str, host: &str, description: &str| {
        let variables = json!({"host": {"default": host}});
        json!({"protocol": protocol, "host": "{host}", "description": description, "variables": variables})
    };
    let mut websocket = server("ws", "127.0.0.1:8080", "One JSON object in each text message.");
    websocket["pathname"] = "/ws".into();
    json!({
        "websocket": websocket,
        "tcp": server("tcp", "127.0.0.1:8081", "One JSON object on each line, at the address given to `--tcp`."),
        "broker": server("amqp", "127.0.0.1:5672", "RabbitMQ, with one JSON object in each message."),
    })
}

fn operation(spec: &Spec, command: &Value) -> Value {
    let who = match spec.access {
        Access::Anyone => "anyone",
        Access::User => "guests and registered users",
        Access::Admin => "admins",
        Access::Internal => "services",
    };
    let what = command["description"].as_str().unwrap_or(spec.name);
    json!({
        "action": "receive",
        "description": format!("{what}\n\nOpen to {who}. Answered within {} s.", spec.latency.timeout().as_secs()),
        "channel": channel("client"),
        "messages": [message("client", &command_name(spec))],
        "reply": {
            "channel": channel("client"),
            "messages": [message("client", &reply_name(spec)), message("client", "refused")],
        },
    })
}

fn report_channel() -> Value {
    json!({
        "address": QUEUE_KEY,
        "servers": [{"$ref": "#/servers/broker"}],
        "bindings": {
            "amqp": {"is": "routingKey", "exchange": {"name": "warren.reports", "type": "direct", "durable": true}},
        },
        "messages": {
            "request": {"payload": payload("QueueRequest"), "correlationId": correlation()},
            "comparison": {"payload": payload("QueueComparison"), "correlationId": correlation()},
            "bracket": {"payload": payload("GetBracket"), "correlationId": correlation()},
        },
    })
}

fn report_reply_channel() -> Value {
    json!({
        "address": null,
        "description": "The server-named queue that the request gave as `reply_to`.",
        "servers": [{"$ref": "#/servers/broker"}],
        "messages": {
            "file": {
                "description": "The report itself. The message's `content_type` says which format it is.",
                "contentType": "application/octet-stream",
                "payload": {"type": "string", "format": "binary"},
                "correlationId": correlation(),
            },
            "verdicts": {"payload": payload("QueueVerdicts"), "correlationId": correlation()},
            "failure": {"payload": payload("QueueFailure"), "correlationId": correlation()},
        },
    })
}

fn report_operation() -> Value {
    json!({
        "action": "receive",
        "summary": "Draws a report of a match or a tournament's bracket, or judges a student's drawings of a match.",
        "channel": channel("reports"),
        "messages": (["request", "comparison", "bracket"].map(|name| message("reports", name))),
        "reply": {
            "address": {"location": "$message.header#/reply_to"},
            "channel": channel("report-replies"),
            "messages": (["file", "verdicts", "failure"].map(|name| message("report-replies", name))),
        },
    })
}

fn correlation() -> Value {
    json!({"location": "$message.header#/correlation_id"})
}

fn payload(name: &str) -> Value {
    json!({"$ref": format!("schemas/protocol.json#/definitions/{name}")})
}

fn channel(name: &str) -> Value {
    json!({"$ref": format!("#/channels/{name}")})
}

fn message(channel: &str, name: &str) -> Value {
    json!({"$ref": format!("#/channels/{channel}/messages/{name}")})
}
