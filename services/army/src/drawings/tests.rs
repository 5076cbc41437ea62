use serde_json::{Value, json};
use warren_catalog::RULES;
use warren_engine::Refusal;
use warren_protocol::Blob;
use warren_protocol::drawings::{Comparison, FileUse, Language, SubmittedFile};

use super::limits::check_files;
use super::submission::judge;

const MAP: &str = "1,1;carretera\n2,1;carretera\n3,1;carretera\n";
const FIRST: &str = "1,1,5;tanque\n";
const SECOND: &str = "3,1,4;infanteria\n";
const ORDERS: &str = "move 5 2,1\nend\nwait 4\n";
const DRAWING: &str = "digraph { a [label=\"id: 5, x: 2, y: 1, vida: 150\"] }";

fn file(name: &str, content: impl Into<Vec<u8>>) -> SubmittedFile {
    SubmittedFile { name: name.to_owned(), data: Blob(content.into()), used: None }
}

fn used_as(used: Value, file: SubmittedFile) -> SubmittedFile {
    SubmittedFile { used: Some(serde_json::from_value(used).unwrap()), ..file }
}

/// A whole match, and then these.
fn with_match(more: impl IntoIterator<Item = SubmittedFile>) -> Vec<SubmittedFile> {
    let files = [("capa3.map", MAP), ("jugador1.army", FIRST), ("jugador2.army", SECOND), ("orders.txt", ORDERS)];
    files.into_iter().map(|(name, text)| file(name, text)).chain(more).collect()
}

fn try_compare(files: Vec<SubmittedFile>) -> Result<Comparison, Refusal> {
    check_files(&files)?;
    Ok(judge(*RULES, None, files, Language::En)?.comparison)
}

fn compare(files: Vec<SubmittedFile>) -> Comparison {
    try_compare(files).unwrap()
}

/// Such as `army 2` or `unused copy`.
fn in_words(uses: &[FileUse]) -> Vec<String> {
    let word = |used| match json!(used) {
        used if used["player"].is_number() => format!("army {}", used["player"]),
        used if used["after"].is_number() => format!("drawing {}", used["after"]),
        used => [&used["as"], &used["why"]].iter().filter_map(|it| it.as_str()).collect::<Vec<_>>().join(" "),
    };
    uses.iter().map(word).collect()
}

fn faults(comparison: &Comparison) -> Vec<String> {
    comparison.faults.iter().map(|fault| fault.summary()).collect()
}

#[test]
fn files_are_told_by_content_among_the_clutter() {
    let (files, expected): (Vec<_>, Vec<_>) = [
        (file("JugadorDos.map", SECOND), "army 2"),
        (file("JugadorUno.map", FIRST), "army 1"),
        (file("jugador1 viejo.army", "2,1,9;tanque"), "unused spare"),
        (file("capa3 (1).map", MAP), "unused copy"),
        (file("capa3.map", MAP), "map"),
        (file("prueba.txt", "9,9;agua\n9,8;agua"), "unused spare"),
        (file("partida.txt", ORDERS), "orders"),
        (file("ABB.txt", DRAWING), "drawing 3"),
        (file("ABB.png", *b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "unused not-text"),
        (file("LEEME.txt", "Proyecto 1\nCarnet, 2014"), "unused unknown"),
    ]
    .into_iter()
    .unzip();
    let comparison = compare(files);
    assert_eq!(in_words(&comparison.files), expected);
    assert_eq!((comparison.orders, comparison.drawings.len(), faults(&comparison)), (3, 1, vec![]));
}

#[test]
fn a_chosen_player_leaves_the_other_to_the_other_army() {
    let second = used_as(json!({"as": "army", "player": 1}), file("jugador2.army", SECOND));
    let comparison = compare(vec![file("jugador1.army", FIRST), second]);
    assert_eq!(in_words(&comparison.files), ["army 2", "army 1"]);
}

#[test]
fn what_is_missing_is_named() {
    assert_eq!(in_words(&compare(vec![file("jugador2.army", SECOND)]).missing), ["map", "army 1", "drawing"]);
    assert_eq!(in_words(&compare(with_match([])).missing), ["drawing"]);
}

#[test]
fn faults_come_with_what_each_file_was_used_as() {
    let comparison = compare(with_match([file("capa1.map", "1,2;gramma"), file("a.dot", DRAWING)]));
    assert_eq!(faults(&comparison), [r#"capa1.map:1: unknown terrain "gramma": did you mean grama?"#]);
    assert_eq!((comparison.files.len(), comparison.drawings.len()), (6, 0));

    let illegal = used_as(json!({"as": "orders"}), file("mine.txt", "# mine\nwait 5\nwait 5"));
    assert!(faults(&compare(with_match([illegal])))[0].starts_with("mine.txt:3: "));
    let late = used_as(json!({"as": "drawing", "after": 4}), file("a.dot", DRAWING));
    assert_eq!(faults(&compare(with_match([late]))), ["a.dot: this was saved after order 4, and there are only 3"]);
    let third = used_as(json!({"as": "army", "player": 3}), file("c.army", "2,1,1;tanque"));
    assert_eq!(faults(&compare(with_match([third]))), ["c.army: an army is that of player 1 or 2"]);
    let damaged = compare(with_match([file("exam (1).json", "// mine")]));
    assert!(faults(&damaged)[0].contains("not what warren exam writes"));
    let twice = ["a", "b"].map(|name| used_as(json!({"as": "orders"}), file(name, "end")));
    assert_eq!(faults(&compare(with_match(twice))), ["b: a is already used as this"]);
}

#[test]
fn an_exam_says_when_each_drawing_is_saved_and_which_are_missing() {
    let save = |name, after| json!({"name": name, "after": after, "shows": "army", "player": 1});
    let exam = json!({"seed": "1", "saves": [save("paso1-arbol1", 1), save("paso2-arbol1", 2)]});
    let files = [file("exam.json", exam.to_string()), file("Paso01_Árbol1.txt", DRAWING), file("otro.dot", DRAWING)];
    let comparison = compare(with_match(files));
    assert_eq!(in_words(&comparison.files[4..]), ["exam", "drawing 1", "drawing 3"]);
    assert_eq!(comparison.warnings[0].summary(), "exam.json: no drawing is called paso2-arbol1");
}

#[test]
fn past_a_limit_comes_a_refusal_that_names_it() {
    let cells = (0..101 * 100).map(|n| format!("{},{};grama\n", 1 + n % 101, 1 + n / 101));
    let padded = |bytes| format!("{DRAWING}{}", " ".repeat(bytes));
    let orders = |count| used_as(json!({"as": "orders"}), file("long.txt", "end\n".repeat(count)));
    let searched = |text| used_as(json!({"as": "drawing", "after": 0, "or_later": true}), file("a.dot", text));
    for (more, limit) in [
        (vec![file("a.txt", ""); 97], "100 files"),
        (vec![file("a.png", vec![0; 8 << 20])], "8 MiB"),
        (vec![file("a.dot", padded(2 << 20))], "2 MiB"),
        (vec![file("capa1.map", cells.collect::<String>())], "10000 cells"),
        (vec![orders(2001)], "2000 orders"),
        (vec![orders(100), searched(padded(1 << 20))], "16 MiB"),
        ([vec![orders(2000)], vec![searched(padded(0)); 3]].concat(), "5000 moments"),
    ] {
        let refusal = try_compare(with_match(more)).unwrap_err();
        assert!(refusal.message.contains(limit), "{refusal}");
    }
}
