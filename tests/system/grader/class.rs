//! What the tests of `warren grade` share: students' drawings, and the archives that they come in.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{FILES, Workspace};
use crate::harness::Finished;

/// The trees at the end of the workspace's script, as a student's program might draw them.
pub const FIRST_TREE: &str = r#"digraph { node [shape=record]
    t5 [label="<i>|Id: 5\nX: 2\nY: 2\nVida: 144\nMovimiento: 4\nAtaque: 80\nAlcance: 2|<d>"]
    t2 [label="<i>|Id: 2\nX: 1\nY: 1\nVida: 50\nMovimiento: 3\nAtaque: 150\nAlcance: 6|<d>"]
    t5:i -> t2 }"#;
pub const SECOND_TREE: &str = r#"digraph { node [shape=record]
    t9 [label="<i>|Id: 9\nX: 5\nY: 1\nVida: 50\nMovimiento: 3\nAtaque: 30\nAlcance: 1|<d>"]
    t1 [label="<i>|Id: 1\nX: 4\nY: 2\nVida: 12\nMovimiento: 6\nAtaque: 50\nAlcance: 2|<d>"]
    t9:i -> t1 }"#;
/// Player 2's tree, by a program that never removes the root.
pub const ROOT_STAYS: &str = r#"digraph { node [shape=record]
    t4 [label="<i>|Id: 4\nX: 5\nY: 1\nVida: 0\nMovimiento: 3\nAtaque: 30\nAlcance: 1|<d>"]
    t9 [label="<i>|Id: 9\nX: 5\nY: 1\nVida: 50\nMovimiento: 3\nAtaque: 30\nAlcance: 1|<d>"]
    t1 [label="<i>|Id: 1\nX: 4\nY: 2\nVida: 12\nMovimiento: 6\nAtaque: 50\nAlcance: 2|<d>"]
    t4:i -> t1; t4:d -> t9 }"#;

pub fn zip<N: AsRef<str>, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (N, B)>) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// A project with both trees right, among its clutter.
pub fn project() -> Vec<u8> {
    zip([
        ("P1/reportes/Jugador1.txt", FIRST_TREE),
        ("P1/reportes/segundo", SECOND_TREE),
        ("P1/src/Arbol.java", "class Arbol { String dot = \"digraph {\"; }"),
        ("__MACOSX/P1/reportes/._Jugador1.txt", "\0\0"),
    ])
}

impl Workspace {
    /// Grades by the workspace's own match, with 50 points for each tree.
    pub(super) async fn grade_trees(&self, arguments: &str) -> Finished {
        self.put("trees.toml", "required = [\"trees\"]");
        self.warren(&format!("grade {arguments} {FILES} --script orders.txt --rubric trees.toml --json")).await
    }

    /// The names in a folder that are not hidden.
    pub(super) fn list(&self, folder: &str) -> Vec<String> {
        let names =
            self.path(folder).read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<String> = names.filter(|name| !name.starts_with('.')).collect();
        names.sort();
        names
    }

    pub(super) fn rows(&self, file: &str) -> Vec<Vec<String>> {
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_path(self.path(file)).unwrap();
        reader.records().map(|record| record.unwrap().iter().map(str::to_owned).collect()).collect()
    }
}

pub fn students(output: &Value) -> impl Iterator<Item = &Value> {
    output["students"].as_array().unwrap().iter()
}

pub fn statuses(output: &Value) -> Vec<&str> {
    students(output).map(|grade| grade["status"].as_str().unwrap()).collect()
}

/// A line on each of a student's files.
pub fn notes(grade: &Value) -> String {
    let line = |file: &Value| {
        let [name, note] = ["file", "note"].map(|key| file[key].as_str().unwrap());
        format!("{} {name}: {note}\n", if file["used"] == true { "used" } else { "ignored" })
    };
    grade["files"].as_array().unwrap().iter().map(line).collect()
}
