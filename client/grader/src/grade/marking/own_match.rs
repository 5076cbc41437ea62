//! A student's own map, armies and script, wherever in their submission they are and whatever they are called.

use warren_engine::text::{Fault, Faults, Source};
use warren_engine::{Catalog, Format};
use warren_protocol::Blob;
use warren_protocol::content::File;

use super::files::Files;
use crate::run::{Inputs, Texts};
use warren_tactics::files::paths::{self, extension, file_name, folder, is_first_player, sort_key, stem};

/// A `.txt` or `.csv` must look this much like a map or an army to be taken for one.
const SURE_LIKENESS: u8 = 70;
const EXPECTED: &str = "expected.json";

/// What the grader gives for every student.
#[derive(Default)]
pub struct Common {
    pub script: Option<Source>,
    pub expect: Option<Source>,
    pub layers_from_names: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Map,
    Army,
    Script,
    Expected,
}

/// Takes the files of the student's match. Where it is not clear which they are, nothing is guessed.
pub fn own_match(files: &mut Files, student: &str, common: &Common, catalog: Catalog) -> Result<Inputs, Faults> {
    let language = files.language;
    let (found, mut faults) = take_candidates(files, catalog);
    if found.is_empty() && !files.unread.is_empty() {
        return Err(files.unread.iter().map(|(file, cause)| Fault::in_file(file, cause)).collect());
    }
    let layer = |map: &Source| paths::layer(&map.name).filter(|_| common.layers_from_names);
    let mut choose = |role, wanted| {
        let candidates = found.iter().filter(|(found, _)| *found == role).map(|(_, source)| source.clone()).collect();
        let distinct = files.without_copies(candidates, |source| layer(source).filter(|_| role == Role::Map));
        without_strays(files, distinct, wanted)
    };
    let (mut maps, armies) = (choose(Role::Map, 1), choose(Role::Army, 2));
    let (mut scripts, mut results) = (choose(Role::Script, 1), choose(Role::Expected, 1));
    for (own, given) in [(&mut scripts, &common.script), (&mut results, &common.expect)] {
        if let Some(given) = given {
            let reason = say!(language, "the grader gave {}", "quien califica dio {}", given.name);
            own.drain(..).for_each(|file| files.ignored(&file.name, reason.clone()));
        }
    }

    let mut fault = |message: String| faults.push(Fault::in_file(student, message));
    maps.sort_by_cached_key(|map| sort_key(&map.name));
    if maps.is_empty() {
        fault("no map file was found".to_owned());
    }
    if let Some((first, second)) = namesakes(&maps) {
        fault(format!("{first} and {second} differ, and it is not clear which is the map"));
    }
    for (noun, found) in [("script", &scripts), (EXPECTED, &results)].into_iter().filter(|(_, found)| found.len() > 1) {
        fault(format!("there is more than one {noun}: {}", list(found)));
    }
    for map in &maps {
        files.used(
            &map.name,
            match layer(map) {
                Some(layer) => say!(language, "the map's layer {layer}", "la capa {layer} del mapa"),
                None => say!(
                    language,
                    "the map, each cell in its terrain's layer",
                    "el mapa, cada celda en la capa de su terreno"
                ),
            },
        );
    }
    scripts.iter().for_each(|script| files.used(&script.name, say!(language, "the orders", "las órdenes")));
    results.iter().for_each(|it| files.used(&it.name, say!(language, "the expected result", "el resultado esperado")));
    let armies = match <[Source; 2]>::try_from(armies) {
        Ok([a, b]) if is_first_player(&a.name, &b.name) => [a, b],
        Ok([a, b]) => [b, a],
        Err(found) => {
            fault(format!("a match needs two army files; found {}", list(&found)));
            let reason = say!(language, "an army, but there are not two", "un ejército, pero no hay exactamente dos");
            found.iter().for_each(|army| files.ignored(&army.name, reason.clone()));
            return Err(faults);
        }
    };
    for (player, army) in (1..).zip(&armies) {
        files.used(&army.name, say!(language, "player {player}'s army", "el ejército del jugador {player}"));
    }
    let file = |layer, Source { name, text }| File { name, data: Blob(text.into_bytes()), layer };
    let texts = Texts {
        maps: maps.into_iter().map(|map| file(layer(&map), map)).collect(),
        armies: armies.map(|army| file(None, army)),
        script: common.script.clone().or(scripts.pop()),
        expect: common.expect.clone().or(results.pop()),
    };
    faults.or_ok(texts)?.read(catalog)
}

fn take_candidates(files: &mut Files, catalog: Catalog) -> (Vec<(Role, Source)>, Faults) {
    let (mut found, mut faults) = (Vec::new(), Faults::new());
    // Reading it as what it is called will say that it is a drawing.
    for source in files.drawings.extract_if(.., |source| is_declared(&source.name)) {
        found.extend(role(&source, catalog).map(|role| (role, source)));
    }
    for file in std::mem::take(&mut files.texts) {
        match Source::decode(&file.name, &file.bytes).map(|source| (role(&source, catalog), source)) {
            Ok((Some(role), source)) => found.push((role, source)),
            Err(unreadable) if is_declared(&file.name) && !paths::is_set_aside(&file.name) => {
                unreadable.iter().for_each(|fault| files.ignored(&file.name, fault.message.clone()));
                faults.append(unreadable);
            }
            Ok((None, _)) | Err(_) => files.texts.push(file),
        }
    }
    (found, faults)
}

/// A file whose extension declares it part of the match is one whatever its faults. Others may be mere notes.
fn is_declared(name: &str) -> bool {
    matches!(extension(name).as_str(), "map" | "army" | "script" | "orders") || file_name(name) == EXPECTED
}

fn role(source: &Source, catalog: Catalog) -> Option<Role> {
    let (extension, declared) = (extension(&source.name), is_declared(&source.name));
    match extension.as_str() {
        "script" | "orders" => return Some(Role::Script),
        "json" => return declared.then_some(Role::Expected),
        _ => {}
    }
    let is_sure = |format: &&Format| declared || format.kind == "script" || (format.likeness)(source) >= SURE_LIKENESS;
    match catalog.identify(&[source.clone().into()]).ok().filter(is_sure).map(|format| format.kind) {
        Some("script") => Some(Role::Script),
        Some("army") => Some(Role::Army),
        Some("map") => Some(Role::Map),
        _ => declared.then_some(if extension == "army" { Role::Army } else { Role::Map }),
    }
}

/// Leaves out old versions and trials, and then a `.txt` that lies apart from the rest, as long as `wanted` remain.
fn without_strays(files: &mut Files, mut found: Vec<Source>, wanted: usize) -> Vec<Source> {
    let names = |found: &[Source], keep: fn(&str) -> bool| -> Vec<String> {
        found.iter().map(|file| file.name.clone()).filter(|name| keep(name)).collect()
    };
    let current = names(&found, |name| !paths::is_set_aside(name));
    if current.len() >= wanted {
        found.retain(|file| !files.yields(&file.name, current.iter().map(String::as_str)));
    }
    let declared = names(&found, is_declared);
    if let Some(other) = declared.first().filter(|_| declared.len() >= wanted) {
        let is_apart = |file: &mut Source| declared.iter().all(|name| folder(name) != folder(&file.name));
        for stray in found.extract_if(.., is_apart) {
            let reason = say!(files.language, "it is not in the folder of {other}", "no está en la carpeta de {other}");
            files.ignored(&stray.name, reason);
        }
    }
    found
}

/// Two versions of one file, which must not be laid over each other.
fn namesakes(maps: &[Source]) -> Option<(&str, &str)> {
    let mut seen = std::collections::HashMap::new();
    maps.iter().find_map(|map| Some((seen.insert(stem(&map.name), map.name.as_str())?, map.name.as_str())))
}

fn list(files: &[Source]) -> String {
    let names: Vec<&str> = files.iter().map(|file| file.name.as_str()).collect();
    if names.is_empty() { "none".to_owned() } else { names.join(", ") }
}

#[cfg(test)]
mod tests {
    use warren_catalog::RULES;
    use warren_tactics::reports::Language;

    use super::*;
    use crate::grade::input::{self, Submission};

    /// The match, and a line on each file.
    fn find(given: &[(&str, &str)]) -> (Result<Inputs, Faults>, Vec<String>) {
        let file = |&(name, text): &(&str, &str)| input::File { name: name.to_owned(), bytes: text.into() };
        let submission = Submission { files: given.iter().map(file).collect(), ..Submission::default() };
        let mut files = Files::sort(submission, Language::En);
        let inputs = own_match(&mut files, "a", &Common { layers_from_names: true, ..Common::default() }, *RULES);
        (inputs, files.into_notes("spare").iter().map(|it| format!("{}: {}", it.file, it.note)).collect())
    }

    #[test]
    fn files_are_told_by_content_among_the_clutter() {
        let (inputs, notes) = find(&[
            ("src/JugadorDos.map", "2,1,1;tanque"),
            ("src/jugadorUno.txt", "1,1,1;tanque"),
            ("otra/carpeta/JugadorDos.map", "2,1,1;tanque\r\n"),
            ("src/capa3 (1).MAP", "1,1;grama\n2,1;grama"),
            ("viejo/prueba.txt", "9,9;agua"),
            ("notas/mapa.txt", "8,8;agua"),
            ("LEEME.txt", "Proyecto 1\nCarnet, 2014"),
            ("partida.txt", "# mine\nwait 1\nend"),
        ]);
        assert_eq!(inputs.unwrap().script.orders.len(), 2);
        assert_eq!(
            notes,
            [
                "partida.txt: the orders",
                "src/capa3 (1).MAP: the map's layer 3",
                "src/JugadorDos.map: player 2's army",
                "src/jugadorUno.txt: player 1's army",
                "LEEME.txt: spare",
                "notas/mapa.txt: it is not in the folder of src/capa3 (1).MAP",
                "otra/carpeta/JugadorDos.map: a copy of src/JugadorDos.map",
                "viejo/prueba.txt: by its name or folder, an old version or a trial",
            ]
        );
    }

    #[test]
    fn what_is_missing_or_ambiguous_is_said() {
        let messages = |given: &[(&str, &str)]| -> Vec<String> {
            find(given).0.err().unwrap().iter().map(|fault| fault.message.clone()).collect()
        };
        assert_eq!(
            messages(&[("a.army", "1,1,1;tanque"), ("a.script", ""), ("b.orders", "end")]),
            [
                "no map file was found",
                "there is more than one script: a.script, b.orders",
                "a match needs two army files; found a.army",
            ]
        );
        assert_eq!(
            messages(&[("capa1.map", "1,1;grama"), ("capa1 (1).map", "2,1;grama")])[0],
            "capa1 (1).map and capa1.map differ, and it is not clear which is the map"
        );
    }
}
