use proptest::prelude::*;
use warren_engine::Upload;
use warren_engine::text::{Fault, Faults, Source};

use super::*;
use crate::{Army, Kind, Map, Position, Setup, Terrain};

const CLEAN: &str = "1,1;agua\n2,1;grama\n3,1;arbol\n1,2;carretera\n2,2;montania\n";

fn upload(name: &str, layer: Option<u32>, text: &str) -> Upload {
    Upload { source: Source::new(name, text), layer }
}

fn map(text: &str) -> Result<Map, Faults> {
    read_map(&[upload("a.map", None, text)]).map(|(map, _)| map)
}

fn army(name: &str, text: &str) -> Result<Army, Faults> {
    read_army(&Source::new(name, text)).map(|(army, _)| army)
}

fn summaries<'a>(faults: impl IntoIterator<Item = &'a Fault>) -> Vec<String> {
    faults.into_iter().map(Fault::summary).collect()
}

fn refusal<T: std::fmt::Debug>(read: Result<T, Faults>) -> Vec<String> {
    summaries(read.unwrap_err().iter())
}

#[test]
fn maps_as_people_save_them_read_like_the_clean_one() {
    let each_line = |change: fn(&str) -> String| CLEAN.lines().map(|line| change(line) + "\n").collect::<String>();
    let forms = [
        CLEAN.to_uppercase(),
        CLEAN.trim_end().replace("arbol", "Árboles").replace("montania", "Montaña").replace("agua", "water"),
        CLEAN.replace(',', " , ").replace(';', ";\u{a0}").replace('\n', " \n\n;;\n"),
        CLEAN.replace(';', ","),
        CLEAN.replace([',', ';'], "\t"),
        CLEAN.replace(',', ".0,"),
        format!("Mapa de prueba\npos_x,pos_y;tipo\n{CLEAN}"),
        format!("sep=;\nProyecto 1, 2024\n201403541\nCapa 0; agua\n2024-01-15\n{CLEAN}"),
        format!("# a comment\n{CLEAN}x;y;terrain\n"),
        each_line(|line| format!(",{line};; // note")),
        each_line(|line| format!("\"{}\"", line.replace(';', "\";\""))),
        each_line(|line| format!("\"{line}\"")),
        "1,1;0\n2,1;1\n3,1;2\n1,2;3\n2,2;4".to_owned(),
        "tipo,fila,columna,nota\nagua,1,1,lago\ngrama,1,2\narbol,1,3\ncarretera,2,1\nmontania,2,2".to_owned(),
    ];
    for form in forms {
        assert_eq!(map(&form), map(CLEAN), "{form}");
    }
}

#[test]
fn a_mistyped_first_line_is_a_fault_and_not_a_title() {
    let lines = "3,2;gramma l,2;agua 3.2;agua 3,2 3,2agua ;2;agua a,b;agua uno,dos;agua tres,2;agua 3,2;lava 32agua 3,2;9 #N/A,2;agua";
    for line in lines.split(' ').chain(["3 2 agua", "3 2 0", "#DIV/0!,2,agua", "\"#¡VALOR!\";2;1"]) {
        let faults = map(&format!("{line}\n{CLEAN}")).expect_err(line);
        assert!(faults.iter().all(|fault| fault.line == Some(1) && fault.text == line), "{faults}");
    }
}

#[test]
fn a_column_that_is_not_read_gets_a_warning() {
    let (_, warnings) = read_map(&[upload("a.map", None, "x,y,capa,tipo\n1,1,3,agua")]).unwrap();
    assert_eq!(summaries(&warnings), [r#"a.map:1: the column "capa" is ignored"#]);
}

#[test]
fn all_faults_come_at_once() {
    assert_eq!(
        refusal(map("1,1;gramma\n1.5,99999999999;agua\n2,2;lava\nthe end\n3,3;7")),
        [
            r#"a.map:1: unknown terrain "gramma": did you mean grama?"#,
            r#"a.map:2: x "1.5" is not a whole number"#,
            r#"a.map:2: y "99999999999" is too large"#,
            r#"a.map:3: unknown terrain "lava"; write one of agua, grama, arbol, carretera, montania"#,
            "a.map:4: expected x,y;terrain, but this line has 1 value",
            r#"a.map:5: there is no terrain of level "7": the levels are 0 to 4"#,
        ]
    );
    let many = map(&"1,1;lava\n".repeat(80)).unwrap_err();
    assert_eq!((many.iter().count(), many.len()), (50, 80));
}

#[test]
fn files_go_to_their_layer_and_the_last_line_wins() {
    let uploads = [
        upload("top.map", Some(9), "0,-1;arbol\n0,-1;agua\n0,-1;agua"),
        upload("rest.map", None, "0,-1;montania\n1,-1;grama"),
        upload("blank.map", Some(2), "\n"),
    ];
    let (map, warnings) = read_map(&uploads).unwrap();
    assert_eq!(map.layers().iter().map(|(number, _)| *number).collect::<Vec<_>>(), [1, 4, 9]);
    assert_eq!(map.terrain(Position::new(0, -1)), Some(Terrain::Water));
    assert_eq!(
        summaries(&warnings),
        ["top.map:2: 0,-1 of layer 9 was forest in top.map:1; it is now water", "blank.map: this file has no cells"]
    );
}

#[test]
fn limits_are_exact_and_stop_the_reading() {
    assert!(map("1,1;agua\n256,256;agua").is_ok());
    assert_eq!(
        refusal(map("1,1;agua\n257,1;agua\n1,1;lava")),
        ["a.map:2: from 1,1 to 257,1, the map spans 257×1 cells, and the limit is 256×256"]
    );
    let layers: Vec<Upload> = (0..17).map(|layer| upload(&format!("{layer}.map"), Some(layer), "1,1;agua")).collect();
    assert!(read_map(&layers[..16]).is_ok());
    assert_eq!(refusal(read_map(&layers)), ["16.map:1: the map has more than 16 layers"]);
    let troops = |count: u32| (0..count).map(|n| format!("{n},1,{n};tanque\n")).collect::<String>();
    assert!(army("a", &troops(2000)).is_ok());
    assert_eq!(refusal(army("a", &troops(2100))), ["a:2001: the army has more than the limit of 2000 troops"]);
}

#[test]
fn an_army_keeps_its_order_and_lines() {
    let text = "Jugador 1\nid,x,y,tipo\n7,1,2,Infantería Mecanizada\n\nalfa,2,1,MEGA_TANQUE";
    let troops = army("a", text).unwrap().troops;
    let read: Vec<_> = troops.iter().map(|troop| (troop.id.to_string(), troop.kind, troop.x, troop.line)).collect();
    assert_eq!(read, [("7".to_owned(), Kind::Mech, 1, Some(3)), ("alfa".to_owned(), Kind::Megatank, 2, Some(5))]);
}

#[test]
fn an_army_s_faults_name_both_lines() {
    let faults = refusal(army("a", "1,1,7;tanque\n2,1,7;tanque\n1,1,8;tanque\n3,1,9;2\n4,1,-1;tanqe"));
    assert_eq!(faults[0], "a:2: id 7 is already taken, in a:1");
    assert_eq!(faults[1], "a:3: two troops on 1,1: troop 7 of a:1 is already there");
    assert!(faults[2].starts_with("a:4: kinds of troop have no numbers"));
    assert!(faults[3].starts_with(r#"a:5: "-1" is no id"#));
    assert!(faults[4].ends_with("did you mean tanque?"));
}

#[test]
fn content_tells_a_map_from_an_army() {
    let kind = |name: &str, text: &str| {
        FORMATS.iter().max_by_key(|format| (format.likeness)(&Source::new(name, text))).unwrap().kind
    };
    assert_eq!(kind("jugador1.map", "Title\n1,1,1;tanque"), "army");
    assert_eq!(kind("a.map", "1,1;tanque"), "army");
    assert_eq!(kind("a.army", "1,1;0"), "map");
    assert_eq!(kind("a.map", "1,1,agua;tanque\n2,1,camino;tanque"), "army");
    assert_eq!(army("a", "1,1,agua;tanque").unwrap().troops[0].id.to_string(), "agua");
    assert_eq!((kind("a", "1 1 agua"), kind("a", "mvoe 1 2,2")), ("map", "script"));
    assert_eq!(refusal(army("a", CLEAN)), ["a: this is a map, and an army was expected"]);
    assert_eq!(refusal(map("1,1,1;tanque")), ["a.map: this is an army, and a map was expected"]);
    assert!(refusal(map("x,y;tipo"))[0].contains("empty") && refusal(army("a", ""))[0].contains("empty"));
}

#[test]
fn text_without_rows_is_not_taken_for_an_empty_file() {
    let prose = "Things to bring\nBread, and cheese\n";
    let not_a_map = ["a.map: this is not a map, nor any known kind of file: it has no line such as 1,2;grama"];
    assert_eq!(refusal(map("A title")), not_a_map);
    assert_eq!(refusal(map(&prose.repeat(40))), not_a_map);
    assert!(refusal(army("a", prose))[0].contains("this is not an army"));
    let beside_a_map = |text| read_map(&[upload("b.map", None, CLEAN), upload("a.map", None, text)]);
    assert_eq!(refusal(beside_a_map(prose)), not_a_map);
    assert_eq!(summaries(&beside_a_map("Capa 3\nx,y;tipo").unwrap().1), ["a.map: this file has no cells"]);
}

#[test]
fn a_header_never_makes_another_column_pass_for_the_right_one() {
    for text in [
        "x,y,nivel,tipo\n1,2,3,agua",
        "fila,col,x,y,tipo\n8,9,1,2,agua",
        "n,x,y,tipo,capa\n,1,2,0,3",
        "x,y,nota,tipo\n1,2,,agua",
        ",x,y,tipo\n0,1,2,agua",
        "x,y,suelo,nota\n1,2,agua,3",
    ] {
        assert_eq!(map(text), map("1,2;agua"), "{text}");
    }
    assert!(refusal(map("x,y,capa,suelo\n1,2,3,agua"))[0].starts_with("a.map:2: the header does not say"));
    assert!(refusal(map("x,y,tipo,capa\n1,,2,3"))[0].starts_with("a.map:2: expected x,y;terrain"));
}

#[test]
fn only_a_map_has_layers() {
    let read = (army::FORMAT.read)(&[upload("a", Some(1), "1,1,1;tanque")]);
    assert_eq!(refusal(read), ["a: only a map's files can be given a layer"]);
}

fn check(first: &str, second: &str) -> Result<Vec<Fault>, Faults> {
    check_setup(&Setup::new(map(CLEAN).unwrap(), [army("one", first).unwrap(), army("two", second).unwrap()]))
}

#[test]
fn armies_must_fit_the_map_and_each_other() {
    assert_eq!(
        refusal(check("1,1,1;tanque", "4,1,1;tanque\n1,1,2;tanque")),
        [
            "two:1: troop 1 at 4,1 is outside the map, which goes from 1,1 to 3,2",
            "two:2: two troops on 1,1: troop 1 of one:1 is already there",
        ]
    );
}

#[test]
fn odd_starts_are_warnings() {
    assert_eq!(
        summaries(&check("1,1,1;tanque\n2,1,2;infanteria", "3,2,1;infanteria\n1,2,2;artilleria").unwrap()),
        [
            "one:1: tank 1 starts on water, which it may not enter; it may drive off, but not come back",
            "two:1: infantry 1 starts on a hole; it may drive off, but not come back",
            "two:2: artillery 2 can never move: there is no cell beside it that it may enter",
        ]
    );
}

#[test]
fn a_battlefield_keeps_its_layers_and_is_checked_as_a_whole() {
    let read = |one: &str, two: &str| {
        let (low, high) = (upload("low", None, "1,1;road\n2,1;road"), upload("high", Some(7), "2,1;water"));
        (battlefield::FORMAT.read)(&[low, high, upload("one", None, one), upload("two", None, two)])
    };
    let sound = read("1,1,1;infantry", "2,1,1;tank").unwrap();
    assert_eq!(sound.description, "2×1, 1 troop against 1");
    assert_eq!(sound.summary["sheets"][0][1]["rows"][0], "33");
    assert_eq!(sound.summary["sheets"][1][0], 7);
    assert_eq!(sound.summary["armies"][1]["troops"][0]["kind"], "tank");
    assert_eq!(
        summaries(&sound.warnings),
        ["two:1: tank 1 starts on water, which it may not enter; it may drive off, but not come back"]
    );
    assert_eq!(
        refusal(read("1,1,1;tank", "3,1,1;tank")),
        ["two:1: troop 1 at 3,1 is outside the map, which goes from 1,1 to 2,1"]
    );
    assert_eq!(refusal(read("", "")).len(), 2);
    assert_eq!(
        refusal((battlefield::FORMAT.read)(&[upload("one", None, "1,1,1;tank"), upload("two", None, "2,1,1;tank")])),
        ["one: a battlefield is a map's files, then an army for each player"]
    );
}

proptest! {
    #[test]
    fn any_text_is_read_or_has_faults_that_can_be_shown(text in "(([-0-9]{1,11}|agua|tank|x|y|id|ñ|\"|#| )[,;\t\n]?){0,30}") {
        for format in FORMATS {
            let source = Source::new("a", text.as_str());
            prop_assert!((format.likeness)(&source) <= 100);
            match (format.read)(&[source.into()]) {
                Ok(reading) => prop_assert!(reading.summary.is_object()),
                Err(faults) => prop_assert!(faults.to_string().starts_with("error: ")),
            }
        }
    }
}
