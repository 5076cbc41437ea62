use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{from_value, json, to_value};
use warren_engine::example::{Hunch, Options};
use warren_engine::testing::Table;
use warren_engine::{Game, Viewer, rules, to_json};

use super::*;

const ANA: Seat = Seat(0);

fn names() -> Names {
    Names(vec!["Ana".to_owned(), "Ben".to_owned()])
}

fn generic(schemas: Schemas, view: Value) -> GenericView {
    GenericView { view, schemas: Rc::new(schemas) }
}

/// The action that a line stands for, or the mistake in it.
fn typed(words: &GenericView, line: &str) -> Value {
    match words.parse(line, ANA, &names()) {
        Ok(Request::Act(_, mut actions)) => actions.remove(0),
        Ok(_) => panic!("{line} is no action"),
        Err(error) => error.to_string().into(),
    }
}

#[test]
fn a_whole_match_reads_as_sentences() {
    let mut table = Table::<Hunch>::start(Options { rounds: 1, ..Options::default() }, 2, [3, 5]);
    let seen =
        |table: &Table<Hunch>| generic(Schemas::of(rules::<Hunch>()), to_value(table.view(Viewer::Seat(ANA))).unwrap());
    let mut transcript = Vec::new();
    for (seat, line) in [(0, "guess sum=8"), (1, "guess 4")] {
        let words = seen(&table);
        table.act(seat, from_value(typed(&words, line)).unwrap());
        transcript.extend(table.told(ANA).iter().filter_map(|event| words.describe_event(&to_json(event), &names())));
    }
    assert_eq!(
        transcript,
        ["Ana guessed: sum 8.", "Ana ready.", "Ben ready.", "Scored: nearest Ana, sum 8.", "Ended: ending goal."]
    );
    let words = seen(&table);
    assert_eq!(
        words.describe(&names()),
        ["Players:", "  Ana: die 3, guess 8, ready yes, score 1", "  Ben: ready yes, score 0", "Round: 1"]
    );
    assert_eq!(words.instructions(ANA, &names()), ["Ana, type guess sum=NUMBER."]);
    assert_eq!(words.orders(), [("guess sum=NUMBER", "May be changed until everyone is ready."), JSON]);
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Action {
    EndTurn,
    Build(Cell),
    March { to: Cell, hurry: Option<bool> },
    Offer { player: Seat, goods: Vec<Good>, note: String },
}

#[derive(Serialize, JsonSchema)]
struct Cell {
    y: i8,
    x: i8,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Good {
    Wood,
    Wool,
}

fn with_actions() -> GenericView {
    let mut generator = schemars::SchemaGenerator::default();
    let payloads = vec![("Action", generator.subschema_for::<Action>())];
    generic(Schemas::new(payloads, generator), Value::Null)
}

#[test]
fn help_gives_each_action_with_its_fields() {
    let words = with_actions();
    assert_eq!(
        words.orders().iter().map(|(usage, _)| *usage).collect::<Vec<_>>(),
        [
            "end-turn",
            "build y=NUMBER x=NUMBER",
            "march to.y=NUMBER to.x=NUMBER [hurry=yes|no]",
            "offer player=PLAYER goods=wood|wool,… note=TEXT",
            "JSON"
        ]
    );
    assert_eq!(
        words.instructions(ANA, &names()),
        ["Ana, type end-turn, build, march or offer; help gives their fields."]
    );
}

#[test]
fn fields_are_read_by_name_or_in_order() {
    let words = with_actions();
    for (line, action) in [
        ("End_Turn", Action::EndTurn),
        (r#"{"type": "end-turn"}"#, Action::EndTurn),
        ("build 1 -2", Action::Build(Cell { y: 1, x: -2 })),
        ("march 4 to.y=3 y", Action::March { to: Cell { y: 3, x: 4 }, hurry: Some(true) }),
        (
            "offer b wool,wood 12",
            Action::Offer { player: Seat(1), goods: vec![Good::Wool, Good::Wood], note: "12".into() },
        ),
        (r#"offer ana goods= note="a gift""#, Action::Offer { player: ANA, goods: Vec::new(), note: "a gift".into() }),
    ] {
        assert_eq!(typed(&words, line), to_value(action).unwrap(), "{line}");
    }
}

#[test]
fn a_mistake_says_what_to_type() {
    let words = with_actions();
    for line in ["build 1", "build 1 2 3", "build 1 2 z=3"] {
        assert_eq!(typed(&words, line), "Type build y=NUMBER x=NUMBER.");
    }
    assert_eq!(typed(&words, "biuld"), r#""biuld" means nothing here. Did you mean build?"#);
    assert_eq!(typed(&words, "build one 2"), r#""one" is not a number."#);
    assert_eq!(typed(&words, "offer ben woo x"), r#""woo" could be wood or wool."#);
    assert!(typed(&words, "{type}").as_str().unwrap().starts_with("That is not JSON"));
}

#[test]
fn a_game_that_only_the_server_has_needs_no_schema() {
    let words = generic(Schemas::unknown(), Value::Null);
    assert_eq!(typed(&words, "take count=2 from.row=top"), json!({"type": "take", "count": 2, "from": {"row": "top"}}));
    assert_eq!(typed(&words, r#"give goods=["wood","a b"]"#), json!({"type": "give", "goods": ["wood", "a b"]}));
    assert_eq!(typed(&words, "take 2"), r#"Write "2" as FIELD=VALUE."#);
    assert_eq!(words.orders(), [ANY_ACTION, JSON]);
    let event = to_json(&json!({"type": "took", "seat": 1, "count": 2}));
    assert_eq!(words.describe_event(&event, &names()).unwrap(), "Ben took: count 2.");
}

#[test]
fn a_type_may_contain_itself() {
    #[derive(Serialize, JsonSchema)]
    struct Tree(Vec<Tree>);

    #[derive(Serialize, JsonSchema)]
    #[serde(tag = "type", rename_all = "kebab-case")]
    enum Action {
        Plant { tree: Tree },
    }

    let mut generator = schemars::SchemaGenerator::default();
    let payloads = vec![("Action", generator.subschema_for::<Action>())];
    let words = generic(Schemas::new(payloads, generator), Value::Null);
    assert_eq!(typed(&words, "plant tree="), to_value(Action::Plant { tree: Tree(Vec::new()) }).unwrap());
}

#[test]
fn a_view_is_an_outline_with_no_control_character() {
    let view = json!({
        "board": [["x", null], [null, "o"]],
        "last_move": {"by": {"name": "\u{1b}[2J"}, "cells": [1, 2]},
        "picture": "+-+\n|\u{7}|",
        "taken": [],
        "winner": null,
    });
    assert_eq!(
        generic(Schemas::unknown(), view).describe(&names()),
        [
            "Board:",
            "  0: x, -",
            "  1: -, o",
            "Last move:",
            "  by: name \u{fffd}[2J",
            "  cells: 1, 2",
            "Picture:",
            "  +-+",
            "  |\u{fffd}|",
            "Taken: none"
        ]
    );
}
