//! Finding a student's files, wherever in their folder they are and whatever they are called.

use std::io;
use std::path::{Path, PathBuf};

use warren_engine::text::{Fault, Faults, Source};
use warren_engine::{Catalog, Format};

use crate::run::{MapFile, Paths};
use warren_cli::files::load_text;

const MAX_DEPTH: usize = 8;
const MAX_ENTRIES: usize = 20_000;
const MAX_CANDIDATES: usize = 200;
/// Folders of tools, and of their copies of the student's files.
const SKIPPED: [&str; 5] = ["__MACOSX", "build", "dist", "node_modules", "target"];
/// A `.txt` or `.csv` must look this much like a map or an army to be taken for one.
const SURE_LIKENESS: u8 = 70;
const EXPECTED: &str = "expected.json";

/// A folder's entries that are not hidden or a tool's, by name, with numbers in their order: 2 before 10.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        folder.read_dir()?.take(MAX_ENTRIES).map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !name(path).starts_with('.') && !SKIPPED.contains(&name(path).as_str()));
    paths.sort_by_cached_key(|path| (sort_key(path), path.clone()));
    Ok(paths)
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn sort_key(path: &Path) -> String {
    let name: Vec<char> = name(path).to_lowercase().chars().collect();
    let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| if run.starts_with(|c: char| c.is_ascii_digit()) { format!("{run:0>20}") } else { run }).collect()
}

/// What the grader gives for every student.
#[derive(Clone, Copy, Default)]
pub struct Common<'a> {
    pub script: Option<&'a Path>,
    pub expect: Option<&'a Path>,
    pub layers_from_names: bool,
}

enum Role {
    Map,
    Army,
    Script,
}

/// The files of the match in `folder`. Where it is not clear which they are, nothing is guessed.
pub fn find(folder: &Path, common: Common, catalog: Catalog) -> Result<Paths, Faults> {
    let fault = |message: String| Fault::in_file(&folder.display().to_string(), message);
    if !folder.is_dir() {
        return Err(fault("this is an archive; unpack it into a folder".to_owned()).into());
    }
    let (mut maps, mut armies, mut scripts) = (Vec::new(), Vec::new(), Vec::new());
    let mut faults = Faults::new();
    for path in candidates(folder).map_err(|error| fault(format!("this folder cannot be read: {error}")))? {
        let declared = !matches!(extension(&path).as_str(), "txt" | "csv");
        match load_text(&path).map(|source| role(&source, &extension(&path), declared, catalog)) {
            Ok(Some(Role::Map)) => maps.push(path),
            Ok(Some(Role::Army)) => armies.push(path),
            Ok(Some(Role::Script)) => scripts.push(path),
            Err(found) if declared => faults.append(found),
            Ok(None) | Err(_) => {}
        }
    }
    let list = |paths: &[PathBuf]| {
        let names = paths.iter().map(|path| path.strip_prefix(folder).unwrap_or(path).display().to_string());
        if paths.is_empty() { "none".to_owned() } else { names.collect::<Vec<_>>().join(", ") }
    };
    if maps.is_empty() {
        faults.push(fault("no map file was found".to_owned()));
    }
    if common.script.is_none() && scripts.len() > 1 {
        faults.push(fault(format!("there is more than one script: {}", list(&scripts))));
    }
    armies.sort_by_cached_key(|path| sort_key(path));
    let armies = <[PathBuf; 2]>::try_from(armies).map_err(|found| {
        faults.push(fault(format!("a match needs two army files; found {}", list(&found))));
        faults.clone()
    })?;
    let map = |path: PathBuf| MapFile { layer: last_number(&path).filter(|_| common.layers_from_names), path };
    faults.or_ok(Paths {
        maps: maps.into_iter().map(map).collect(),
        armies,
        script: common.script.map(Path::to_owned).or(scripts.pop()),
        expect: common.expect.map(Path::to_owned).or(Some(folder.join(EXPECTED)).filter(|path| is_plain_file(path))),
    })
}

/// Links are never followed: a student's could point at any file of the grader's, whose lines faults would then show.
fn is_plain_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|about| about.is_file())
}

fn candidates(top: &Path) -> io::Result<Vec<PathBuf>> {
    let (mut found, mut folders, mut seen) = (Vec::new(), vec![(top.to_owned(), 0)], 0);
    while let Some((folder, depth)) = folders.pop() {
        for path in entries(&folder)? {
            seen += 1;
            let wanted = matches!(extension(&path).as_str(), "map" | "army" | "script" | "orders" | "txt" | "csv");
            let generated = [".js.map", ".css.map"].iter().any(|ending| name(&path).ends_with(ending));
            if wanted && !generated && is_plain_file(&path) {
                found.push(path);
            } else if depth < MAX_DEPTH && path.symlink_metadata()?.is_dir() {
                folders.push((path, depth + 1));
            }
        }
        if seen >= MAX_ENTRIES || found.len() > MAX_CANDIDATES {
            return Err(io::Error::other("it has too many files"));
        }
    }
    Ok(found)
}

/// A file whose extension has `declared` it part of the match is one whatever its faults. Others may be mere notes.
fn role(source: &Source, extension: &str, declared: bool, catalog: Catalog) -> Option<Role> {
    if matches!(extension, "script" | "orders") {
        return Some(Role::Script);
    }
    let is_sure = |format: &&Format| declared || format.kind == "script" || (format.likeness)(source) >= SURE_LIKENESS;
    let format = catalog.identify(&[source.clone().into()]).ok().filter(is_sure);
    match format.map(|format| format.kind) {
        Some("script") => Some(Role::Script),
        Some("army") => Some(Role::Army),
        Some("map") => Some(Role::Map),
        // Reading it as what it is called will say what it is instead.
        _ => declared.then_some(if extension == "army" { Role::Army } else { Role::Map }),
    }
}

pub fn is_archive(path: &Path) -> bool {
    matches!(extension(path).as_str(), "zip" | "rar" | "7z" | "tar" | "gz" | "tgz")
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn last_number(path: &Path) -> Option<u32> {
    name(path).rsplit(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

#[cfg(test)]
mod tests {
    use warren_catalog::RULES;

    use super::*;

    fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        folder
    }

    #[test]
    fn files_are_told_by_content_among_the_clutter() {
        let folder = folder(&[
            ("src/Jugador10.map", "2,1,1;tanque"),
            ("src/jugador9.txt", "1,1,1;tanque"),
            ("src/capa3.MAP", "1,1;grama\n2,1;gramma"),
            ("build/capa3.map", "1,1;grama"),
            ("._capa3.map", "\0"),
            ("LEEME.txt", "Proyecto 1\nCarnet, 2014"),
            ("partida.txt", "# mine\nwait 1\nend"),
        ]);
        let at = |name| folder.path().join(name);
        std::os::unix::fs::symlink(at("src/capa3.MAP"), at("link.map")).unwrap();
        let expected = Paths {
            maps: vec![MapFile { layer: Some(3), path: at("src/capa3.MAP") }],
            armies: [at("src/jugador9.txt"), at("src/Jugador10.map")],
            script: Some(at("partida.txt")),
            expect: None,
        };
        assert_eq!(find(folder.path(), Common { layers_from_names: true, ..Common::default() }, *RULES), Ok(expected));
    }

    #[test]
    fn what_is_missing_or_ambiguous_is_said() {
        let folder = folder(&[("a.army", "1,1,1;tanque"), ("a.script", ""), ("b.orders", "end")]);
        let faults = find(folder.path(), Common::default(), *RULES).unwrap_err();
        assert_eq!(
            faults.iter().map(|fault| fault.message.as_str()).collect::<Vec<_>>(),
            [
                "no map file was found",
                "there is more than one script: a.script, b.orders",
                "a match needs two army files; found a.army",
            ]
        );
    }
}
