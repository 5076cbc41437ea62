//! Tests that the scripts and the text catalogue agree.

use std::collections::BTreeSet;

use crate::Embedded;

fn scripts() -> impl Iterator<Item = (String, String)> {
    Embedded::iter().filter(|path| path.ends_with(".js")).map(|path| {
        let text = String::from_utf8(Embedded::get(&path).unwrap().data.into_owned()).unwrap();
        (path.into_owned(), text)
    })
}

/// Every key in English, with repeats. The formatter puts each at the start of its line.
fn keys() -> Vec<String> {
    let files = scripts().filter(|(path, _)| path.starts_with("text/en/"));
    let key_of = |line: &str| Some(line.strip_prefix("  \"")?.split_once("\":")?.0.to_owned());
    files.flat_map(|(_, text)| text.lines().filter_map(key_of).collect::<Vec<_>>()).collect()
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
    let script = r#"t("a.b", { c: "d.e" }); set("f.g"); cast.t(kind === "x" ? "h.i" : `j.${k}.l`)"#;
    assert_eq!(keys_used(script), ["a.b", "h.i", "j.*.l"]);
    assert!(fits("j.*.l", "j.k.l") && !fits("j.*.l", "j.k.m") && !fits("a.b", "a.bc"));
}

#[test]
fn every_key_that_is_used_exists() {
    let keys = keys();
    let used: Vec<(String, String)> =
        scripts().flat_map(|(path, text)| keys_used(&text).into_iter().map(move |key| (path.clone(), key))).collect();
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
fn no_script_makes_markup_of_a_string() {
    for (path, text) in scripts() {
        for sink in
            [".innerHTML", ".outerHTML", "insertAdjacentHTML", "document.write", "DOMParser", "ContextualFragment"]
        {
            assert!(!text.contains(sink), "{path} uses {sink}");
        }
    }
}
