//! What the name of a file or of a student says, however it was typed.

use std::collections::HashMap;

use warren_engine::text::fold;

const MAX_PHRASE_WORDS: usize = 10;
/// Folders and files that hold earlier versions, or a build's copies.
const SET_ASIDE: [&str; 14] = [
    "old",
    "backup",
    "bak",
    "viejo",
    "vieja",
    "viejos",
    "viejas",
    "antiguo",
    "antigua",
    "antiguos",
    "anterior",
    "anteriores",
    "respaldo",
    "respaldos",
];
const BUILD_OUTPUT: [&str; 3] = ["build", "dist", "target"];
/// Only in a file's own name: the real files may well be in a folder called `pruebas`.
const TRIALS: [&str; 4] = ["prueba", "test", "ejemplo", "example"];
const LAYER_WORDS: [&str; 4] = ["capa", "layer", "nivel", "level"];
const PLAYER_WORDS: [&str; 7] = ["jugador", "player", "ejercito", "army", "tropas", "equipo", "team"];
const NUMBER_WORDS: [[&str; 5]; 2] =
    [["uno", "one", "primero", "primer", "first"], ["dos", "two", "segundo", "segunda", "second"]];

/// The words and numbers of a name, without case, accents or leading zeros: `Capa03_Árbol` is capa, 3, arbol.
pub fn words(name: &str) -> Vec<String> {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let chars: Vec<char> = name.chars().filter(|c| !is_accent(c)).collect();
    let same_word = |a: &char, b: &char| {
        (a.is_ascii_digit() && b.is_ascii_digit())
            || (a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase()))
    };
    let runs = chars.chunk_by(same_word).filter(|run| run.iter().all(|c| c.is_alphabetic() || c.is_ascii_digit()));
    let word = |run: String| run.parse::<u128>().map_or_else(|_| fold(&run), |number| number.to_string());
    runs.map(String::from_iter).map(word).collect()
}

/// Sorts names as people do: 2 before 10.
pub fn sort_key(name: &str) -> String {
    let chars: Vec<char> = name.to_lowercase().chars().collect();
    let runs = chars.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| if run.starts_with(|c: char| c.is_ascii_digit()) { format!("{run:0>20}") } else { run }).collect()
}

/// The form in which a name is looked for among [`phrases`], wherever the gaps between its words are.
pub fn spelling(name: &str) -> String {
    words(name).iter().map(|word| ended(word)).collect()
}

/// The spelling of each run of words in `text`, the longest first.
pub fn phrases(text: &str) -> Vec<String> {
    phrases_of(&words(text))
}

/// What a file is named after, of things listed by their [`spelling`]. Its own name is tried first, and then with one
/// more of its folders at a time, so that a folder's name never overrules a file's.
pub fn named_after<'a, T>(path: &str, by_spelling: &'a HashMap<String, T>) -> Option<&'a T> {
    let mut tail = Vec::new();
    path.rsplit('/').find_map(|part| {
        // No phrase that starts in this part reaches further.
        tail.truncate(MAX_PHRASE_WORDS);
        tail.splice(..0, words(part));
        phrases_of(&tail).iter().find_map(|phrase| by_spelling.get(phrase))
    })
}

fn phrases_of(words: &[String]) -> Vec<String> {
    let words: Vec<String> = words.iter().map(|word| ended(word)).collect();
    (1..=MAX_PHRASE_WORDS).rev().flat_map(|length| words.windows(length).map(<[String]>::concat)).collect()
}

/// A dot keeps `arbol1-1` from reading as `arbol11`.
fn ended(word: &str) -> String {
    if word.ends_with(|c: char| c.is_ascii_digit()) { format!("{word}.") } else { word.to_owned() }
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn folder(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// In lower case.
pub fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
}

/// The words of a file's name, less its extension and what a browser or a file manager adds to a copy.
pub fn stem(path: &str) -> Vec<String> {
    let name = file_name(path);
    let mut stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem).trim_end();
    while let Some((before, count)) = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('))
        && count.parse::<u32>().is_ok()
        // In `capa (3).map`, it is the only number there is.
        && before.contains(|c: char| c.is_ascii_digit())
    {
        stem = before.trim_end();
    }
    let mut words = words(stem);
    if let Some(end) = words.iter().skip(1).position(|word| word == "copia" || word == "copy") {
        words.truncate(end + 1);
    }
    words
}

/// Whether its name or folder says that a file is not the one that counts. Such a file is used only for want of another.
pub fn is_set_aside(path: &str) -> bool {
    let has = |name: &str, known: &[&str]| words(name).iter().any(|word| known.contains(&word.as_str()));
    has(path, &SET_ASIDE)
        || has(file_name(path), &TRIALS)
        || folder(path).split('/').any(|folder| BUILD_OUTPUT.contains(&folder))
}

/// Of identical files, the least by this is taken for the original.
pub fn precedence(path: &str) -> impl Ord + use<> {
    (is_set_aside(path), path.matches('/').count(), stem(path).len() + 1 < words(file_name(path)).len(), sort_key(path))
}

/// The number after a word such as `capa`, or else the last one.
pub fn layer(path: &str) -> Option<u32> {
    let words = stem(path);
    let mut after_word = words.windows(2).filter(|pair| LAYER_WORDS.contains(&pair[0].as_str()));
    after_word.find_map(|pair| pair[1].parse().ok()).or_else(|| words.iter().rev().find_map(|word| word.parse().ok()))
}

/// Whether the army in `a` is player 1's, and so the one in `b` player 2's.
pub fn is_first_player(a: &str, b: &str) -> bool {
    let numbers = |words: Vec<String>| words.iter().filter_map(|word| number(word)).collect::<Vec<_>>();
    for [a, b] in [[a, b].map(stem), [a, b].map(|path| words(folder(path)))] {
        match (&numbers(a)[..], &numbers(b)[..]) {
            ([1], []) | ([], [2]) => return true,
            ([2], []) | ([], [1]) => return false,
            (a @ [_, ..], b @ [_, ..]) if a != b => return a < b,
            _ => {}
        }
    }
    (sort_key(file_name(a)), sort_key(a)) <= (sort_key(file_name(b)), sort_key(b))
}

fn number(word: &str) -> Option<u128> {
    let word = PLAYER_WORDS.iter().find_map(|player| word.strip_prefix(player)).unwrap_or(word);
    word.parse().ok().or_else(|| (1..).zip(NUMBER_WORDS).find(|(_, names)| names.contains(&word)).map(|(n, _)| n))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_however_it_is_typed() {
        let mentions = |text, name| phrases(text).contains(&spelling(name));
        for file in
            ["paso1-arbol1", "Paso01_Árbol 1.dot", "x/paso1/arbol1.gv", "2014_paso1arbol1-1.txt", "PASO1A\u{301}RBOL1"]
        {
            assert!(mentions(file, "paso1-arbol1"), "{file}");
        }
        for file in ["paso11-arbol1", "paso1-arbol12", "repaso1-arbol1", "paso1", ""] {
            assert!(!mentions(file, "paso1-arbol1"), "{file}");
        }
        assert!(!mentions("anything", "--"));
    }

    #[test]
    fn a_file_s_own_name_comes_before_its_folders() {
        let names = ["paso1-arbol1", "paso2-capa", "paso2-capa-3"].map(|name| (spelling(name), name)).into();
        for (path, name) in [
            ("paso1-arbol1.zip/paso2-capa.dot", Some("paso2-capa")),
            ("paso2-capa-3/paso1/arbol1.dot", Some("paso1-arbol1")),
            ("paso2-capa/paso1-arbol1/x/grafo.dot", Some("paso1-arbol1")),
            ("paso2-capa-3.dot", Some("paso2-capa-3")),
            ("paso1/x/arbol1.dot", None),
        ] {
            assert_eq!(named_after(path, &names).copied(), name, "{path}");
        }
    }

    #[test]
    fn the_number_of_a_copy_is_no_layer() {
        for file in
            ["capa3.map", "capa3 (1).map", "v2/Capa_3 - copia (2).map", "capa3-1.map", "capa (3).map", "p1_03.txt"]
        {
            assert_eq!(layer(file), Some(3), "{file}");
        }
        assert_eq!(layer("1/mapa.map"), None);
    }

    #[test]
    fn players_are_told_by_numbers_in_digits_or_in_words() {
        for (first, second) in [
            ("JugadorUno.army", "JugadorDos.army"),
            ("jugadoruno.map", "jugadordos.map"),
            ("tropas.army", "JugadorDos.army"),
            ("z/jugador1 (2).army", "a/jugador2 (1).army"),
            ("jugador9.txt", "Jugador10.map"),
            ("jugador0.army", "jugador1.army"),
            ("uno/tropas.army", "dos/tropas.army"),
            ("azul.army", "soldados.army"),
        ] {
            assert!(is_first_player(first, second) && !is_first_player(second, first), "{first}");
        }
    }

    #[test]
    fn old_files_and_trials_are_set_aside() {
        for file in ["viejo/capa1.map", "MapasViejos.zip/a.map", "p/build/classes/a.map", "prueba2.txt", "a.dot.bak"] {
            assert!(is_set_aside(file), "{file}");
        }
        for file in ["pruebas/capa1.map", "golden/a.map", "builder/a.map"] {
            assert!(!is_set_aside(file), "{file}");
        }
    }
}
