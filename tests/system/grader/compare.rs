//! `warren compare`

use serde_json::{Value, json};

use super::{FILES, Workspace, assert_fails, assert_mentions};
use crate::harness::Finished;

/// Player 2's tree from a program that never removes the root.
const ROOT_STAYS: &str = r#"digraph { node [shape=record]
    n4 [label="<i>|Id: 4\nVida: -100|<d>"]; n1 [label="<i>|Id: 1\nVida: 12|<d>"]; n9 [label="<i>|Id: 9\nVida: 50|<d>"]
    n4:i -> n1; n4:d -> n9 }"#;

async fn compare(workspace: &Workspace, line: &str) -> Finished {
    workspace.warren(&format!("compare {line} {FILES} --script orders.txt")).await
}

fn drawings(ran: &Finished) -> Vec<Value> {
    serde_json::from_value(serde_json::from_str::<Value>(&ran.stdout).unwrap()["drawings"].take()).unwrap()
}

#[tokio::test]
async fn the_reports_of_a_run_are_right_under_the_readings_that_it_had() {
    let workspace = Workspace::new();
    assert_eq!(workspace.run("--reports out --format dot --deletion predecessor --rounding exact").await.status, 0);
    let names = ["army1", "army2", "logical", "functional", "layer3-logical", "layers"];
    let ran = compare(&workspace, &(names.map(|name| format!("out/{name}.dot")).join(" ") + " --json")).await;
    assert_eq!(ran.status, 0, "{}", ran.stdout);
    let drawings = drawings(&ran);
    let said = |drawing: &Value| json!([drawing["shows"], drawing["player"], drawing["view"], drawing["layer"]]);
    assert_eq!(
        json!(drawings.iter().map(said).collect::<Vec<_>>()),
        json!([
            ["army", 1, null, null],
            ["army", 2, null, null],
            ["matrix", null, "logical", null],
            ["matrix", null, "functional", null],
            ["matrix", null, "logical", 3],
            ["layers", null, null, null],
        ])
    );
    let readings = &drawings[0]["readings"];
    assert_eq!([&readings["deletion"], &readings["rounding"]], ["predecessor", "exact"]);
}

#[tokio::test]
async fn a_wrong_tree_is_explained_and_drawn_beside_the_truth() {
    let workspace = Workspace::new();
    workspace.put("ABB.txt", ROOT_STAYS).put("<b>.txt", "digraph { \"<script>\" -> b }");
    let ran = compare(&workspace, "ABB.txt <b>.txt --reports out").await;
    assert_eq!(ran.status, 3);
    let blame = "It is drawn as if the root is never removed.";
    assert_mentions(
        &ran.stdout,
        &[
            "ABB.txt: wrong · player 2's tree",
            "troop 4 was destroyed by order 3, and is still in the tree",
            "it does not show: x, y, movement, attack, range",
            blame,
            "<b>.txt: unclear",
        ],
    );
    assert_mentions(&workspace.read("out/index.html"), &[blame, "marked-1.svg", "&lt;b&gt;.txt"]);
    assert_mentions(&workspace.read("out/marked-1.svg"), &["Vida: &#45;100", "The truth", "wrong or missing"]);
    assert_mentions(&workspace.read("out/marked-2.svg"), &["&lt;script&gt;"]);

    let again = compare(&workspace, "ABB.txt --reports out --language es").await;
    assert_mentions(&again.stdout, &["la tropa 4 fue destruida en la orden 3 y sigue en el árbol"]);
    assert!(!workspace.path("out/marked-2.svg").exists());
}

#[tokio::test]
async fn a_drawing_may_be_of_an_earlier_moment() {
    let workspace = Workspace::new();
    workspace.put("ABB.txt", ROOT_STAYS.replace("-100", "50"));
    assert_eq!(compare(&workspace, "ABB.txt").await.status, 3);
    let ran = compare(&workspace, "ABB.txt --after 0,2,5 --json").await;
    assert_eq!((ran.status, &drawings(&ran)[0]["after"]), (0, &json!(2)));
    assert_fails(&compare(&workspace, "ABB.txt --after 6").await, 2, &["at most 5"]);
}

#[tokio::test]
async fn what_is_no_drawing_is_bad_input() {
    let workspace = Workspace::new();
    workspace.put("ABB.txt", ROOT_STAYS).put("ABB.svg", "<svg></svg>").put("notes.txt", "Proyecto 1");
    assert_fails(
        &compare(&workspace, "ABB.svg one.army notes.txt nothing.dot").await,
        2,
        &["this is an SVG picture", "this is an army", "this is not DOT", "there is no such file"],
    );
    workspace.put("orders.txt", "wait 5\nwait 5");
    assert_fails(&compare(&workspace, "ABB.txt").await, 2, &["orders.txt:2"]);
}
