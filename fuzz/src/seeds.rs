//! Valid inputs for the fuzzer to start from, made from the shipped content, the bots and the protocol's schemas.

use std::fs;
use std::path::{Path, PathBuf};

use schemars::{Schema, SchemaGenerator};
use serde_json::{Value, json};
use warren_catalog::RULES;
use warren_engine::{Level, Seed};
use warren_protocol::frame::Frame;
use warren_protocol::{Answer, Envelope, requests, to_json};
use warren_tactics::script::VERBS;

use crate::files::NEXT_FILE;

/// A short record is tried many more times than a long one.
const ENTRIES: usize = 24;

fn here(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn shipped(path: &str) -> String {
    fs::read_to_string(here("../games").join(path)).expect("the game ships this file")
}

/// Adds seeds to a target's corpus, which the fuzzer reads afterwards.
pub fn write_seeds(target: &str, seeds: Vec<String>) {
    let corpus = here("corpus").join(target);
    fs::create_dir_all(&corpus).expect("the corpus can be made");
    for (number, seed) in seeds.iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).expect("the corpus can be written to");
    }
}

/// For each shipped Tactics map, its files with these endings as one input.
fn tactics(endings: &[&str]) -> Vec<String> {
    let files = |name| endings.iter().map(|ending| shipped(&format!("tactics/maps/{name}{ending}"))).collect();
    let names = ["millbrook", "twin-isles", "mirror-lake"];
    names.map(files).map(|files: Vec<String>| files.join(&char::from(NEXT_FILE).to_string())).into()
}

pub fn maps() -> Vec<String> {
    [tactics(&[".map"]), vec!["Capa 1\r\nx,y,tipo\r\n1,1;agua\r\n\"2\",\"1\",\"Montaña\"\r\n".to_owned()]].concat()
}

pub fn armies() -> Vec<String> {
    [tactics(&["-1.army"]), tactics(&["-2.army"])].concat()
}

pub fn battlefields() -> Vec<String> {
    tactics(&[".map", "-1.army", "-2.army"])
}

pub fn scripts() -> Vec<String> {
    let orders = VERBS.iter().map(|verb| verb.usage.replace("TROOP", "7").replace("ENEMY", "b2").replace("X,Y", "3,4"));
    orders.map(|order| format!("# A turn\n{order}\nend\n")).collect()
}

/// The shipped board is a chart, which nobody uploads, so there is a small one in each format.
pub fn boards() -> Vec<String> {
    let domination = "; Shores\nname Two Shores\n[files]\npic shores.png\n[continents]\nNorth 2 red\nSouth 3 blue\n\
        [countries]\n1 Cape_Wrath 1 10 10\n2 Fjord 1 110 10\n3 Dune 2 110 90\n4 Oasis 2 10 90\n\
        [borders]\n1 2 4\n2 1 3\n3 2 4\n4 3 1\n";
    let conquest = "[Map]\nimage=Shores.bmp\nwrap=yes\n[Continents]\nNorth=2\nSouth=3\n[Territories]\n\
        Cape,10,10,North,Fjord,Oasis\nFjord,110,10,North,Cape,Dune\n\
        Dune,110,90,South,Fjord,Oasis\nOasis,10,90,South,Dune,Cape\n";
    vec![domination.to_owned(), conquest.to_owned()]
}

/// The shipped generations; each of their paragraphs, and each block of the manual, as a small generation that extends
/// them all; and a chain of two files.
pub fn generations() -> Vec<String> {
    let whole = [1, 2, 3].map(|number| shipped(&format!("creatures/generations/{number}.gen")));
    let pages = ["generations", "testing-generations"].map(|page| shipped(&format!("../docs/{page}.md")));
    let blocks = pages.iter().flat_map(|page| page.split("```gen").skip(1));
    let blocks = blocks.filter_map(|block| block.split_once('\n')?.1.split("```").next());
    // One example to a seed, since a short input is tried many more times than a long one.
    let paragraphs = whole.iter().flat_map(|text| text.split("\n\n")).flat_map(|text| {
        let starts = text.match_indices("\nexample ").map(|(start, _)| start);
        let bounds: Vec<usize> = [0].into_iter().chain(starts).chain([text.len()]).collect();
        bounds.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect::<Vec<_>>()
    });
    let parts = paragraphs.chain(blocks).map(|part| match part.starts_with("generation ") {
        true => part.to_owned(),
        false => format!("generation 4 \"Part\" extends 3\n{part}"),
    });
    let chain = [whole[2].as_str(), &whole[1]].join(&char::from(NEXT_FILE).to_string());
    parts.chain(whole.clone()).chain([chain]).collect()
}

pub fn teams() -> Vec<String> {
    let generation = shipped("creatures/generations/1.gen");
    let written = generation.lines().filter(|line| line.starts_with("team ")).map(str::to_owned);
    let written = written.chain(["team Held { Scizor { item Choice Band; moves U-Turn } }".to_owned()]);
    let json = json!({"members": [{"species": "Pikachu", "moves": ["Thunderbolt"]}]}).to_string();
    let showdown = "=== [gen9] Rain ===\r\n\r\nSparky (Pikachu) (F) @ Light Ball  \r\nAbility: Static\r\nLevel: 50\r\n\
        EVs: 252 SpA / 4 SpD\r\nTimid Nature\r\n- Surf\r\n- Hidden Power [Ice]\r\n\r\nGyarados-Mega\r\n- Crunch\r\n";
    written.chain([json, showdown.to_owned()]).collect()
}

/// The opening of a match of each game.
pub fn records() -> Vec<String> {
    let openings = RULES.iter().map(|rules| {
        let bots = vec![Level::Random; rules.info().min_seats.into()];
        let playout = rules.playout(&bots, Seed::from_number(1), true).expect("bots can play");
        let mut record = playout.record.expect("a record was asked for");
        record.entries.truncate(ENTRIES);
        record
    });
    openings.map(|record| to_json(&record).to_string()).collect()
}

/// One of each request, of each frame, and of what wraps them.
pub fn messages() -> Vec<String> {
    let mut generator = SchemaGenerator::default();
    let named: Vec<_> = requests().map(|spec| (spec.name, (spec.request_schema)(&mut generator))).collect();
    let others = [generator.subschema_for::<Envelope>(), generator.subschema_for::<Answer>()];
    generator.subschema_for::<Frame>();
    let definitions = Value::Object(generator.take_definitions(true));
    let commands = named.iter().map(|(name, schema)| {
        let mut command = example(schema.as_value(), &definitions);
        command["type"] = json!(name);
        command
    });
    let frames = definitions["Frame"]["oneOf"].as_array().expect("a frame is one of several");
    let others = others.iter().map(Schema::as_value).chain(frames).map(|schema| example(schema, &definitions));
    commands.chain(others).map(|message| message.to_string()).collect()
}

/// A value that fits a schema, by taking the first of every choice.
fn example(schema: &Value, definitions: &Value) -> Value {
    let named = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next());
    let choice = schema["oneOf"].get(0).or(schema["anyOf"].get(0));
    let kind = schema["type"].get(0).unwrap_or(&schema["type"]);
    let mut value = match (named, choice, kind.as_str()) {
        (Some("MatchId"), ..) => json!(format!("tactics-{:032}", 7)),
        (Some("ContentId"), ..) => json!(format!("maps-{:032}", 7)),
        (Some("UserId" | "TableId"), ..) => json!(format!("{:032}", 7)),
        (Some(name), ..) => example(&definitions[name], definitions),
        (_, Some(choice), _) => example(choice, definitions),
        (.., Some("string")) => schema.get("const").or(schema["enum"].get(0)).cloned().unwrap_or(json!("text")),
        (.., Some("integer" | "number")) => json!(1),
        (.., Some("boolean")) => json!(true),
        (.., Some("array")) => json!([example(&schema["items"], definitions)]),
        _ => json!({}),
    };
    for (name, property) in schema["properties"].as_object().into_iter().flatten() {
        value[name] = example(property, definitions);
    }
    value
}
