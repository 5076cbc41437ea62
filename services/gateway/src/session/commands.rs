//! Reading a command, and seeing that it gets exactly one answer.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use warren_engine::refusal::MALFORMED;
use warren_protocol::accounts::Register;
use warren_protocol::content::Upload;
use warren_protocol::frame::{Frame, Refused, Reply};
use warren_protocol::matches::Import;
use warren_protocol::reasons::{TOO_FAST, TOO_LARGE, UNKNOWN_COMMAND};
use warren_protocol::session::{GameFacts, GetFacts, Hello, Ping, Subscribe, Unsubscribe, Unwatch, Watch};
use warren_protocol::{Done, Json, Refusal, Request, Route, Spec, to_json};
use warren_runtime::Call;

use super::Session;
use crate::permit::too_large_for_a_stranger;

/// Only uploads are large, and strangers make none.
const MAX_STRANGER_BYTES: usize = 64 << 10;
/// The limit on every command but an upload.
const MAX_PLAIN_BYTES: usize = 256 << 10;
/// An upload is a few long strings.
const MAX_UPLOAD_VALUES: usize = 10_000;
/// Far below what can be parsed, so that whatever a service wraps a value in and stores, it can read back.
const MAX_DEPTH: usize = 32;
/// What an unanswered command takes in memory, besides its fields.
const PENDING_BYTES: usize = 1 << 10;
/// Ids must survive JavaScript's numbers and the databases' signed ones.
const MAX_ID: u64 = 1 << 53;

impl Session {
    pub(super) fn receive(&mut self, text: &str) {
        if text.trim().is_empty() {
            return;
        }
        let (id, outcome) = match self.read(text) {
            Ok((id, fields)) => (Some(id), self.dispatch(id, fields, text.len())),
            Err(refusal) => (None, Err(refusal)),
        };
        if let Err(error) = outcome {
            metrics::counter!("warren_refusals_total", "code" => error.code.clone()).increment(1);
            self.outgoing.send(&Frame::Refused(Refused { id, error }));
        }
    }

    /// A command without an id is given the next, for the sake of people typing.
    fn read(&mut self, text: &str) -> Result<(u64, Map<String, Value>), Refusal> {
        if self.identity.is_none() && text.len() > MAX_STRANGER_BYTES {
            return Err(too_large_for_a_stranger());
        }
        // Parsed, a long list of tiny values would take twenty times the room.
        if text.len() > MAX_PLAIN_BYTES && text.matches([',', '[']).count() > MAX_UPLOAD_VALUES {
            return Err(TOO_LARGE.with("limit", "256 KiB"));
        }
        let mut fields: Map<String, Value> = serde_json::from_str(text)?;
        let id = fields.remove("id").map_or(Some(self.last_id + 1), |id| id.as_u64()).filter(|&id| id <= MAX_ID);
        let id = id.ok_or_else(|| MALFORMED.with("cause", "`id` must be a whole number from 0 to 2^53"))?;
        self.last_id = self.last_id.max(id);
        Ok((id, fields))
    }

    fn dispatch(&mut self, id: u64, mut fields: Map<String, Value>, bytes: usize) -> Result<(), Refusal> {
        TOO_FAST.unless(self.limiter.check().is_ok())?;
        let Some(Value::String(name)) = fields.remove("type") else {
            return Err(MALFORMED.with("cause", "a command needs a `type`, such as \"account.guest\""));
        };
        let spec = *self.gateway.commands.get(name.as_str()).ok_or_else(|| UNKNOWN_COMMAND.with("command", &name))?;
        if fields.values().any(|field| is_deeper(field, MAX_DEPTH)) {
            return Err(TOO_LARGE.with("limit", format!("{MAX_DEPTH} levels of nesting")));
        }
        if bytes > MAX_PLAIN_BYTES && ![Upload::NAME, Import::NAME].contains(&spec.name) {
            return Err(TOO_LARGE.with("limit", "256 KiB"));
        }
        let call = if spec.name == Register::NAME { self.registering(id) } else { self.call(id) };
        spec.access.check(&call.actor)?;
        match spec.name {
            Hello::NAME => self.hello(call, typed(fields)?)?,
            Watch::NAME => self.watch(call, typed(fields)?)?,
            Subscribe::NAME => self.subscribe(call, typed(fields)?)?,
            Ping::NAME => self.answer(id, typed(fields).map(|Ping {}| done())),
            Unwatch::NAME => {
                self.matches.remove(&typed::<Unwatch>(fields)?.id);
                self.answer(id, Ok(done()));
            }
            Unsubscribe::NAME => {
                self.channels.remove(&typed::<Unsubscribe>(fields)?.channel);
                self.answer(id, Ok(done()));
            }
            GetFacts::NAME => {
                let rules = self.gateway.catalog.get(&typed::<GetFacts>(fields)?.game)?;
                self.answer(
                    id,
                    Ok(to_json(&GameFacts { facts: rules.facts(), options: rules.options(&Value::Null)? })),
                );
            }
            _ if self.changes_identity(spec, &mut fields) => {
                let reply = self.forward(&call, spec, &fields)?;
                self.defer_blocking(reply, move |session, reply| session.identity_changed(id, reply));
            }
            _ => {
                let reply = self.forward(&call, spec, &fields)?;
                self.in_lanes += 1;
                self.defer(reply, move |session, reply| {
                    session.in_lanes -= 1;
                    session.answer(id, reply);
                });
            }
        }
        Ok(())
    }

    /// Sends a command to its service, once those ahead of it in its lane are answered.
    fn forward(
        &mut self,
        call: &Call,
        spec: &'static Spec,
        fields: &Map<String, Value>,
    ) -> Result<impl Future<Output = Result<Json, Refusal>> + use<>, Refusal> {
        let mut envelope = call.envelope(spec.name, to_json(fields));
        let room = self.connection.permit.reserve(envelope.body.get().len() + PENDING_BYTES)?;
        let route = (spec.route)(envelope.body.get())?;
        if route == Route::Accounts {
            envelope.device = Some(Box::new(self.device()));
        }
        if let Route::Match(id) = &route {
            self.gateway.catalog.get(id.game()).map_err(|_| warren_protocol::reasons::NO_SUCH_MATCH)?;
        }
        let mut ticket = self.lanes.join(spec, &route);
        let runtime = self.gateway.runtime.clone();
        Ok(async move {
            ticket.reached().await;
            let reply = runtime.exchange(&route, spec.pace, &envelope).await;
            let refused = reply.as_ref().err().map(|refusal| &*refusal.code);
            tracing::debug!(request = spec.name, trace = envelope.trace, refused, "answered");
            drop((ticket, room));
            reply
        })
    }

    pub(super) fn answer(&mut self, id: u64, outcome: Result<Json, Refusal>) {
        self.outgoing.send(&match outcome {
            Ok(ok) => Frame::Reply(Reply { id, ok }),
            Err(error) => Frame::Refused(Refused { id: Some(id), error }),
        });
    }
}

fn is_deeper(value: &Value, levels: usize) -> bool {
    match value {
        Value::Array(items) => levels == 0 || items.iter().any(|item| is_deeper(item, levels - 1)),
        Value::Object(members) => levels == 0 || members.values().any(|member| is_deeper(member, levels - 1)),
        _ => false,
    }
}

fn typed<T: DeserializeOwned>(fields: Map<String, Value>) -> Result<T, Refusal> {
    Ok(serde_json::from_value(Value::Object(fields))?)
}

fn done() -> Json {
    to_json(&Done {})
}
