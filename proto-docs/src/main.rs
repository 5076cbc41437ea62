//! Writes the files that are derived from the Rust types. A test fails when the committed ones are stale.
//!
//! With no arguments it writes them all; otherwise only those of the parts named: `protocol`, or a game.

mod asyncapi;
mod definitions;
mod protocol;
mod python;
mod refusals;
mod typescript;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use warren_catalog::RULES;
use warren_engine::Rules;

use crate::definitions::Definitions;

const NOTICE: &str = "Generated from the Rust types by `./dev docs`. Do not edit.";
const PROTOCOL: &str = "protocol";

/// A generated file.
struct File {
    /// From the root of the repository.
    path: String,
    text: String,
}

impl File {
    fn json(path: String, value: &Value) -> File {
        File { path, text: format!("{value:#}\n") }
    }

    fn script(path: String, code: &str) -> File {
        File { path, text: format!("// deno-fmt-ignore-file\n// {NOTICE}\n{code}") }
    }

    fn schema(part: &str, definitions: &Definitions) -> File {
        File::json(format!("proto-docs/schemas/{part}.json"), &definitions.document(part))
    }

    fn declarations(folder: &str, part: &str, definitions: &Definitions) -> File {
        File::script(format!("{folder}/{part}.d.ts"), &typescript::declarations(definitions))
    }

    fn python_types(game: &str, definitions: &Definitions) -> File {
        let text = format!("# fmt: off\n# ruff: noqa\n# {NOTICE}\n{}", python::module(definitions));
        File { path: format!("client/python/src/warren/games/{game}.py"), text }
    }

    fn location(&self) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(&self.path)
    }

    fn is_fresh(&self) -> bool {
        fs::read_to_string(self.location()).is_ok_and(|found| found.replace("\r\n", "\n") == self.text)
    }
}

fn main() -> Result<()> {
    let parts: Vec<String> = std::env::args().skip(1).collect();
    for part in &parts {
        ensure!(
            part == PROTOCOL || RULES.get(part).is_ok(),
            "{part} is neither `{PROTOCOL}` nor a game in the catalog"
        );
    }
    let files = generate(|part| parts.is_empty() || parts.iter().any(|named| named == part))?;
    for file in files.iter().filter(|file| !file.is_fresh()) {
        let location = file.location();
        let folder = location.parent().map_or(Ok(()), fs::create_dir_all);
        folder
            .and_then(|()| fs::write(&location, &file.text))
            .with_context(|| format!("cannot write {}", file.path))?;
        println!("wrote {}", file.path);
    }
    Ok(())
}

fn generate(wanted: impl Fn(&str) -> bool) -> Result<Vec<File>> {
    let mut files = vec![File::script("client/web/assets/text/en/refusals.js".to_owned(), &refusals::module()?)];
    if wanted(PROTOCOL) {
        let types = protocol::types();
        files.push(File::declarations("client/web/types", PROTOCOL, &types));
        let messages = protocol::with_messages(types)?;
        files.push(File::schema(PROTOCOL, &messages));
        files.push(File::json("proto-docs/asyncapi.json".to_owned(), &asyncapi::document(&messages)));
    }
    for rules in RULES.iter().filter(|rules| wanted(rules.info().name)) {
        let (name, types) = (rules.info().name, game_types(rules));
        files.extend([File::schema(name, &types), File::declarations(&format!("games/{name}/web"), name, &types)]);
        files.push(File::python_types(name, &types));
    }
    Ok(files)
}

fn game_types(rules: &dyn Rules) -> Definitions {
    Definitions::collect(|generator| rules.schemas(generator))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_files_are_fresh() {
        let files = generate(|_| true).unwrap();
        let stale: Vec<_> = files.iter().filter(|file| !file.is_fresh()).map(|file| &file.path).collect();
        assert!(stale.is_empty(), "run ./dev docs, since these are stale: {stale:#?}");
    }

    #[test]
    fn every_reference_resolves() {
        let files = generate(|_| true).unwrap();
        let parse = |file: &File| serde_json::from_str::<Value>(&file.text).unwrap();
        for file in files.iter().filter(|file| file.path.ends_with(".json")) {
            let mut references = Vec::new();
            definitions::visit_references(&mut parse(file), &mut |reference| references.push(reference.clone()));
            references.sort();
            references.dedup();
            assert!(!references.is_empty(), "{} refers to nothing", file.path);
            for group in references.chunk_by(|a, b| a.split('#').next() == b.split('#').next()) {
                let path = format!("proto-docs/{}", group[0].split('#').next().unwrap());
                let target = parse(files.iter().find(|other| other.path == path).unwrap_or(file));
                for reference in group {
                    let (_, pointer) = reference.split_once('#').unwrap();
                    assert!(target.pointer(pointer).is_some(), "{reference} dangles in {}", file.path);
                }
            }
        }
    }
}
