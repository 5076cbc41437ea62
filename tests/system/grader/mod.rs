//! The grader's path: `warren check`, `run`, `report`, `compare`, `exam` and `grade`, and the report queue.

mod check;
mod class;
mod compare;
mod downloads;
mod exam;
mod explaining;
mod grade;
mod interrupted;
mod marking;
mod overwriting;
mod queue_drawings;
mod reports;
mod run;

use std::path::PathBuf;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;

use crate::harness::{Finished, warren};

/// A road along the top, with a mountain at its end, over a row of grass.
const MAP: &str = "1,1;carretera\n2,1;carretera\n3,1;carretera\n4,1;carretera\n5,1;montaña\n\
                   1,2;grama\n2,2;grama\n3,2;grama\n4,2;grama\n5,2;grama\n";
const FIRST: &str = "1,2,5;tanque\n1,1,2;artilleria\n";
/// Troop 4 is the root, and has two children.
const SECOND: &str = "5,1,4;infanteria\n4,2,1;reconocimiento\n5,2,9;infanteria\n";
/// The tank hits the recon for 88 and takes 6 back; the artillery destroys troop 4.
const SCRIPT: &str = "# opening\nmove 5 2,2\nattack 5 1\nattack 2 4\nend\nmove 9 5,1\n";
const FILES: &str = "--map field.map --army one.army --army two.army";

/// What [`SCRIPT`] leads to.
fn result() -> Value {
    json!({
        "winner": null,
        "armies": [
            [
                {"id": 5, "kind": "tank", "x": 2, "y": 2, "life": 144},
                {"id": 2, "kind": "artillery", "x": 1, "y": 1, "life": 50},
            ],
            [
                {"id": 9, "kind": "infantry", "x": 5, "y": 1, "life": 50},
                {"id": 1, "kind": "recon", "x": 4, "y": 2, "life": 12},
            ],
        ],
        "visits": [
            {"x": 1, "y": 1, "count": 1}, {"x": 5, "y": 1, "count": 2}, {"x": 1, "y": 2, "count": 1},
            {"x": 2, "y": 2, "count": 1}, {"x": 4, "y": 2, "count": 1}, {"x": 5, "y": 2, "count": 1},
        ],
    })
}

/// The part of a run's output that is the same in every run of a script.
fn stable_part(output: &Value) -> Value {
    json!({"winner": output["winner"], "armies": output["armies"], "visits": output["visits"]})
}

/// A folder with one match's files, in which commands run.
pub struct Workspace(TempDir);

impl Workspace {
    pub fn new() -> Workspace {
        let workspace = Workspace(tempfile::tempdir().unwrap());
        workspace.put_match("").put("orders.txt", SCRIPT);
        workspace
    }

    pub fn put_match(&self, folder: &str) -> &Workspace {
        for (name, text) in [("field.map", MAP), ("one.army", FIRST), ("two.army", SECOND)] {
            self.put(&format!("{folder}{name}"), text);
        }
        self
    }

    pub fn put(&self, name: &str, content: impl AsRef<[u8]>) -> &Workspace {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        let bytes = std::fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = warren(line.split_whitespace());
        command.current_dir(self.0.path());
        command
    }

    async fn warren(&self, line: &str) -> Finished {
        Finished::from(&mut self.command(line)).await
    }

    /// Plays the workspace's match and script, with more flags.
    pub async fn run(&self, flags: &str) -> Finished {
        self.warren(&format!("run tactics {FILES} --script orders.txt {flags}")).await
    }
}

#[track_caller]
fn assert_mentions(text: &str, mentions: &[&str]) {
    for mention in mentions {
        assert!(text.contains(mention), "{mention:?} is missing from:\n{text}");
    }
}

#[track_caller]
fn assert_fails(ran: &Finished, status: i32, mentions: &[&str]) {
    assert_eq!(ran.status, status, "{}", ran.stderr);
    assert_mentions(&ran.stderr, mentions);
}
