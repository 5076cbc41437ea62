//! Users' files, taken the whole way: read, worded, their examples run, and played with if they are accepted.

use std::hint::black_box;

use serde_json::Value;
use warren_catalog::RULES;
use warren_engine::text::{Fault, Source};
use warren_engine::{Draft, Seat, Upload};
use warren_tactics::{ARMY_SLOTS, MAP_SLOT};

use crate::matches;

/// Parts one input into several files. It is ASCII's "file separator".
pub const NEXT_FILE: u8 = 0x1c;

/// Reads an upload in the format called `kind`.
pub fn upload(kind: &str, bytes: &[u8]) {
    let mut formats = RULES.iter().flat_map(|rules| rules.info().formats.iter().map(move |format| (rules, format)));
    let (rules, format) = formats.find(|(_, format)| format.kind == kind).expect("a game reads this kind");
    let files = bytes.split(|&byte| byte == NEXT_FILE).take(8).enumerate();
    let sources = files.filter_map(|(number, file)| Source::decode(&format!("file{number}"), file).ok());
    let uploads: Vec<Upload> = sources.map(Upload::from).collect();
    assert!(uploads.iter().all(|upload| (format.likeness)(&upload.source) <= 100));
    match (format.read)(&uploads) {
        Ok(reading) => {
            black_box(reading.warnings.iter().map(Fault::as_warning).collect::<String>());
            let given: Vec<Source> = uploads.iter().map(|upload| upload.source.clone()).collect();
            let checked = given.iter().filter_map(|file| format.check?(file, &given).ok());
            for example in checked.flat_map(|(_, examples)| examples) {
                assert!(example.trace.iter().all(|line| !line.contains(char::is_control)), "a trace is only text");
                black_box(example.faults.iter().map(Fault::to_string).collect::<String>());
            }
            matches::play(rules, table(kind, reading.content, rules.info().min_seats));
        }
        Err(faults) => assert!(!faults.to_string().is_empty(), "a refusal says why"),
    }
}

/// A table that uses an upload.
fn table(kind: &str, mut content: Value, seats: u8) -> Draft<Value> {
    let mut draft = Draft::new(Value::Null, seats);
    match kind {
        "army" => _ = draft.content.insert(ARMY_SLOTS[0].to_owned(), content),
        "team" => _ = draft.picks.insert(Seat(0), content),
        "battlefield" => {
            let parts = [content["map"].take(), content["armies"][0].take(), content["armies"][1].take()];
            draft.content.extend([MAP_SLOT, ARMY_SLOTS[0], ARMY_SLOTS[1]].map(str::to_owned).into_iter().zip(parts));
        }
        slot => _ = draft.content.insert(slot.to_owned(), content),
    }
    draft
}

/// Reads a Tactics script.
pub fn script(bytes: &[u8]) {
    if let Err(faults) = Source::decode("orders", bytes).and_then(|source| warren_tactics::script::parse(&source)) {
        assert!(!faults.to_string().is_empty(), "a refusal says why");
    }
}
