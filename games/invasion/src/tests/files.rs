use serde_json::json;
use warren_engine::text::{Fault, Source};
use warren_engine::{Dice, Draft};

use super::*;
use crate::files::{FORMAT, read_board};

const DOMINATION: &str = "\
; A test board
name Two Shores
[files]
pic shores.png

[continents]
North_Shore 2 red
Süd 3 blue

[countries]
1 Cape_Wrath 1 10 10
2 Fjord 1 110 10
3 Dune 2 110 90
4 Oasis 2 10 90

[borders]
1 2 4
2 1 3
3 2 4
4 3 1
";

const CONQUEST: &str = "\
[Map]
author=Nobody
image=Two Shores.bmp

[Continents]
North Shore=2
Süd=3

[Territories]
Cape Wrath,10,10,North Shore,Fjord,Oasis
Fjord,110,10,North Shore,Cape Wrath,Dune
Dune,110,90,Süd,Fjord,Oasis
Oasis,10,90,Süd,Dune,Cape Wrath
";

fn board(text: &str) -> Board {
    read_board(&Source::new("a.map", text)).unwrap().0
}

fn warnings(text: &str) -> String {
    read_board(&Source::new("a.map", text)).unwrap().1.iter().map(Fault::summary).collect::<Vec<_>>().join("\n")
}

fn faults(text: &str) -> Vec<String> {
    read_board(&Source::new("a.map", text)).unwrap_err().iter().map(Fault::summary).collect()
}

#[test]
fn both_formats_give_the_same_playable_board() {
    assert_eq!(board(DOMINATION), board(CONQUEST));
    let source = Source::new("a.txt", DOMINATION);
    assert_eq!([(FORMAT.likeness)(&source), (FORMAT.likeness)(&Source::new("a.map", "1,1;agua"))], [100, 0]);
    let reading = (FORMAT.read)(&[source.into()]).unwrap();
    assert_eq!(
        ["territories", "regions", "borders"].map(|key| reading.summary[key].clone()),
        [4, 2, 4].map(|n| json!(n))
    );

    let mut draft = Draft::new(Options::default(), 4);
    draft.content.insert("board".into(), reading.content);
    let board = Invasion::prepare(draft, &mut Dice::scripted([])).unwrap().setup.board;
    assert_eq!(
        [&board.name, &board.regions[0].name, &board.territories[0].name],
        ["Two Shores", "North Shore", "Cape Wrath"]
    );
}

#[test]
fn files_are_read_as_people_save_them() {
    let saved = [
        CONQUEST.replace('\n', " \r\n\r\n"),
        CONQUEST.replace(',', " , ").replace('=', " = "),
        CONQUEST.replace(',', ";"),
        CONQUEST.replace('\n', ",,\n"),
        CONQUEST.replace(",Fjord,Oasis", ",FJORD,oasis,Fjord").replace(",Süd", ",sud"),
        CONQUEST.replace("[Territories]", "[ territories ]\nName,X,Y,Continent"),
        DOMINATION.replace('_', " ").replace(" red", "").replace("3 2 4", "3\t02 4 4 ; twice"),
    ];
    for text in saved {
        assert_eq!(board(&text), board(CONQUEST), "{text}");
    }
    let latin: Vec<u8> = DOMINATION.chars().map(|c| c as u8).collect();
    assert_eq!(read_board(&Source::decode("a.map", &latin).unwrap()).unwrap().0.regions[1].name, "Süd");
}

#[test]
fn names_that_differ_only_in_punctuation_stay_apart() {
    let board = board(&CONQUEST.replace("Fjord", "1-11").replace("Dune", "11-1"));
    assert_eq!(board.territories[0].neighbours, [id(1), id(3)]);
}

#[test]
fn a_continent_is_name_bonus_colour_before_it_is_anything_else() {
    for (row, name, bonus) in [
        ("Asia 9 000", "Asia", 9),
        ("Asia 9 255", "Asia", 9),
        ("Asia\t9\t-16776961", "Asia", 9),
        ("Asia 9 255,0,0", "Asia", 9),
        ("Asia 9 #00ff00 ; was 7", "Asia", 9),
        ("7 9 5", "7", 9),
        ("Zone_1 9 000", "Zone 1", 9),
        ("A,2 9 red", "A,2", 9),
        ("\"Big\"_Apple 9 red", "\"Big\" Apple", 9),
        ("Asia 9", "Asia", 9),
        ("Far East 9", "Far East", 9),
        ("Far East 9 000", "Far East", 9),
        ("Zone 1 9 red", "Zone 1", 9),
        ("\"Zone 1\" 9", "Zone 1", 9),
        ("Zone 1,9", "Zone 1", 9),
        ("Asia;9;000", "Asia", 9),
    ] {
        let board = board(&DOMINATION.replace("Süd 3 blue", row));
        assert_eq!(board.regions[1], Region { name: name.into(), bonus }, "{row}");
    }
}

#[test]
fn a_row_that_could_mean_two_things_is_a_fault() {
    for row in
        ["Asia 9 255 0 0", "Asia 9 12 34", "Asia 9 rgb(1, 2, 3)", "Asia nine 000", "Asia 4,5 red", "Asia 1,000 red"]
    {
        assert!(faults(&DOMINATION.replace("Süd 3 blue", row))[0].starts_with("a.map:8: "), "{row}");
    }
    let with_country = |row| DOMINATION.replace("2 Fjord 1 110 10", row);
    assert!(faults(&with_country("2 Fjord 1 2 110 10"))[0].starts_with("a.map:12: the continent could be 1 or 2"));
    assert_eq!(board(&with_country("2 Area 51 1 110 10")).territories[1].name, "Area 51");
    assert_eq!(board(&with_country("2 Fjord,2 1 110 10")).territories[1].name, "Fjord,2");
    assert_eq!(board(&with_country("2 Fjord 1 110,10")), board(DOMINATION));
    assert_eq!(
        faults(&DOMINATION.replace("3 2 4", "3 0-2 4")),
        ["a.map:19: unknown territory \"0-2\": did you mean 2?"]
    );
    assert!(faults(&CONQUEST.replace("Dune", "11-1").replace("Wrath,11-1", "Wrath,1-11"))[0].contains("\"1-11\""));
    assert_eq!(board(&DOMINATION.replace("3 2 4", "3 2 4\t; 1")), board(DOMINATION));
    assert!(warnings(&format!("{CONQUEST}[borders]\n1 3")).contains("a.map:14: this section means nothing"));
}

#[test]
fn a_board_is_refused_only_if_no_territory_reaches_all_the_others() {
    let with_borders = |rows: &str| format!("{}[borders]\n{rows}", DOMINATION.split("[borders]").next().unwrap());
    for (rows, warning) in [
        ("2 1 3\n3 2 4\n4 3 1", "a.map:11: \"Cape Wrath\" is a dead end"),
        ("1 2\n2 1 3\n3 4\n4 3", "a.map:14: \"Oasis\" is in a dead end: no borders lead back to \"Cape Wrath\""),
        ("1 2\n2 1 3\n3 2\n4 1", "a.map:14: no borders lead from \"Cape Wrath\" to \"Oasis\", so only a player"),
    ] {
        assert!(warnings(&with_borders(rows)).contains(warning), "{}", warnings(&with_borders(rows)));
    }
    let cause = "the board could not be won: no borders lead from";
    let island = faults(&with_borders("2 3\n3 2 4\n4 3"));
    assert_eq!(island, [format!("a.map:11: {cause} \"Fjord\" to \"Cape Wrath\", or back")]);
    let two_ways_in = faults(&with_borders("1 2\n2 3\n3 2\n4 3"));
    assert_eq!(two_ways_in, [format!("a.map:14: {cause} \"Cape Wrath\" to \"Oasis\", or back")]);
}

#[test]
fn a_board_that_departs_from_the_usual_gets_warnings() {
    let text = DOMINATION.replace("1 2 4", "1 2 1").replace("Süd 3 blue", "Süd 9 blue\nVoid 2 grey") + "[cards]\n1\n";
    assert_eq!(board(&text).territories[3].neighbours, [id(0), id(2)], "the one-way border is kept");
    let warnings = warnings(&text);
    for expected in [
        "a.map: the usual board has 42 territories in 6 regions",
        "a.map:8: \"Süd\" is worth 9",
        "a.map:8: \"Süd\" borders fewer than two other regions",
        "a.map:9: this continent has no territory",
        "a.map:12: \"Cape Wrath\" borders only one territory",
        "a.map:15: the border from \"Oasis\" to \"Cape Wrath\" is one-way",
        "a.map:18: a border with itself",
        "a.map:22: this section means nothing",
    ] {
        assert!(warnings.contains(expected), "{expected} is missing from:\n{warnings}");
    }
}

#[test]
fn every_fault_is_reported_at_once_and_only_once() {
    let text =
        CONQUEST.replace("Süd=3", "Süd=lots").replace("Wrath,Dune", "Wrath,Dunne").replace("110,90,Süd", "110,?,Sued");
    assert_eq!(
        faults(&(text.replace("Oasis,10,90,Süd,Dune,Cape Wrath", "Oasis,10") + "Fjord,1,1,Süd\n")),
        [
            "a.map:7: a bonus is a whole number from 0 to 1000, not \"lots\"",
            "a.map:12: a coordinate is a number up to 1000000, not \"?\"",
            "a.map:12: unknown continent \"Sued\": did you mean Süd?",
            "a.map:13: a territory is written: Name,x,y,Continent,neighbour,neighbour…",
            "a.map:14: \"Fjord\" is on line 11 already",
            "a.map:11: unknown territory \"Dunne\": did you mean Dune?",
        ]
    );
    assert_eq!(faults(&DOMINATION.replace("3 2 4", "3 2 5")), ["a.map:19: unknown territory \"5\""]);
}

#[test]
fn a_board_must_be_neither_tiny_nor_huge() {
    assert!(faults("[continents]\nA 2\n[countries]\n1 B 1 0 0")[0].contains("this has 1"));
    assert!(faults("[continents]\nA 2\n")[0].contains("[countries]"));

    let chain = |size: usize| {
        let rows = (0..size).map(|n| format!("t{n},{},{},A,t{}\n", n % 40, n / 40, (n + 1) % size));
        format!("[Continents]\nA=2\n[Territories]\n{}", rows.collect::<String>())
    };
    assert_eq!(board(&chain(1_000)).territories.len(), 1_000);
    assert_eq!(faults(&chain(1_001)), ["a.map:1004: a board can have at most 1000 territories"]);
}

#[test]
fn a_file_cut_short_or_missing_a_character_is_read_or_refused() {
    for text in [DOMINATION, CONQUEST] {
        for (at, c) in text.char_indices() {
            for damaged in [text[..at].to_owned(), format!("{}{}", &text[..at], &text[at + c.len_utf8()..])] {
                match read_board(&Source::new("a.map", damaged)) {
                    Ok((board, _)) => assert_eq!(board.check(), Ok(())),
                    Err(faults) => assert!(!faults.is_empty()),
                }
            }
        }
    }
}

#[test]
fn a_stored_board_whose_colour_became_its_bonus_is_kept_and_pointed_out() {
    let mut stored = ring(4);
    stored.regions[0] = Region { name: "Asia 9".into(), bonus: 0 };
    let mut draft = Draft::new(Options::default(), 3);
    draft.content.insert("board".into(), json!(stored));
    let prepared = Invasion::prepare(draft, &mut Dice::scripted([])).unwrap();
    assert_eq!(prepared.setup.board, stored);
    assert_eq!(prepared.warnings[0].message, "\"Asia 9\" is worth 0; if it should be worth 9, upload the board again");
}
