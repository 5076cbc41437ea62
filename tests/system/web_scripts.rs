//! The scripts of the web client, read as text: their keys, their imports, and how they make elements.

use std::collections::BTreeSet;

use warren_catalog::GAMES;
use warren_web::Site;

/// The path and the text of each script, of the shell and of every game.
fn scripts() -> Vec<(String, String)> {
    let scripts = Site::new(GAMES).files().into_iter().filter(|(path, _)| path.ends_with(".js"));
    scripts.map(|(path, asset)| (path, String::from_utf8(asset.bytes.to_vec()).unwrap())).collect()
}

/// The game whose folder a path is in, and the rest of the path.
fn in_game(path: &str) -> Option<(&str, &str)> {
    path.strip_prefix("games/")?.split_once('/')
}

/// The keys that a file of texts defines. The formatter puts each at the start of its line.
fn keys_defined(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| Some(line.strip_prefix("  \"")?.split_once("\":")?.0))
}

/// Every key in English, with repeats.
fn keys() -> Vec<String> {
    let mut files = scripts();
    files.retain(|(path, _)| path.starts_with("text/en/") || path.ends_with("/text/en.js"));
    files.iter().flat_map(|(_, text)| keys_defined(text)).map(str::to_owned).collect()
}

/// The keys in the first argument of each call of `t`. Where a key is computed, `*` stands for what is not known.
fn keys_used(script: &str) -> Vec<String> {
    let mut used = Vec::new();
    for (at, _) in script.match_indices("t(") {
        if script[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_') {
            continue;
        }
        let (mut rest, mut depth) = (script[at + 2..].chars(), 0);
        while let Some(c) = rest.next() {
            match c {
                '(' | '[' | '{' => depth += 1,
                ',' | ')' if depth == 0 => break,
                ')' | ']' | '}' => depth -= 1,
                '"' | '`' => {
                    let literal: String = rest.by_ref().take_while(|next| *next != c).collect();
                    let known = literal.split("${").map(|part| part.rsplit('}').next().unwrap());
                    used.extend(
                        Some(known.collect::<Vec<_>>().join("*")).filter(|key| depth == 0 && key.contains('.')),
                    );
                }
                _ => {}
            }
        }
    }
    used
}

fn fits(pattern: &str, key: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == key };
    key.strip_prefix(start).is_some_and(|key| key.char_indices().any(|(at, c)| fits(rest, &key[at + c.len_utf8()..])))
}

#[test]
fn keys_are_found_however_they_are_passed() {
    let script = r#"t("a.b", { c: "d.e" }); set("f.g"); context.t(kind === "x" ? "h.i" : `j.${k}.l`)"#;
    assert_eq!(keys_used(script), ["a.b", "h.i", "j.*.l"]);
    assert!(fits("j.*.l", "j.k.l") && !fits("j.*.l", "j.k.m") && !fits("a.b", "a.bc"));
}

#[test]
fn every_key_that_is_used_exists() {
    let keys = keys();
    let used: Vec<(String, String)> = (scripts().into_iter())
        .flat_map(|(path, text)| keys_used(&text).into_iter().map(move |key| (path.clone(), key)))
        .collect();
    assert!(!used.is_empty());
    // A key that starts with a game's name, filled in by the shell, need not exist for any game.
    let is_missing = |used: &str| !used.starts_with('*') && !keys.iter().any(|key| fits(used, key));
    assert_eq!(used.iter().filter(|(_, key)| is_missing(key)).collect::<Vec<_>>(), [] as [&(String, String); 0]);
}

#[test]
fn no_key_is_defined_twice() {
    let mut seen = BTreeSet::new();
    assert_eq!(keys().into_iter().filter(|key| !seen.insert(key.clone())).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_games_keys_start_with_its_name() {
    for (path, text) in scripts() {
        let Some((game, "text/en.js")) = in_game(&path) else { continue };
        for key in keys_defined(&text) {
            assert!(key.starts_with(&format!("{game}.")), "{path} defines {key}");
        }
    }
}

/// What a script imports, whether by a statement, by a call or for its types.
fn imports(script: &str) -> impl Iterator<Item = &str> {
    let after = |opening| script.split(opening).skip(1).filter_map(|rest: &str| Some(rest.split_once('"')?.0));
    [" from \"", "import \"", "import(\""]
        .into_iter()
        .flat_map(after)
        .filter(|it| it.ends_with("js") || it.ends_with("ts"))
}

#[test]
fn a_game_imports_only_the_kit_and_its_own_files() {
    let of_the_shell = |(path, text): &(String, String)| -> Vec<String> {
        let Some((_, file)) = in_game(path) else { return vec![] };
        let is_own = |it: &str| it.starts_with('.') && it.matches("../").count() <= file.matches('/').count();
        // It is served with the path that leads from this script to the kit.
        let kit = format!("{}kit.js", "../".repeat(path.matches('/').count()));
        imports(text).filter(|it| !is_own(it)).map(|it| if it == kit { "the kit" } else { it }.to_owned()).collect()
    };
    let used: BTreeSet<String> = scripts().iter().flat_map(of_the_shell).collect();
    assert_eq!(Vec::from_iter(used), ["the kit", "warren/contract.d.ts", "warren/protocol.d.ts"]);
}

#[test]
fn no_script_makes_markup_of_a_string() {
    for (path, text) in scripts() {
        for sink in
            [".innerHTML", ".outerHTML", "insertAdjacentHTML", "document.write", "DOMParser", "ContextualFragment"]
        {
            assert!(!text.contains(sink), "{path} uses {sink}");
        }
    }
}
