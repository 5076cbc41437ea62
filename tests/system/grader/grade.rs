//! `warren grade` with each student's own files.

use serde_json::json;

use super::class::{FIRST_TREE, ROOT_STAYS, notes, statuses};
use super::{SCRIPT, Workspace, assert_fails, assert_mentions, result};

#[tokio::test]
async fn a_class_is_graded_past_its_failures() {
    let workspace = Workspace::new();
    workspace.put("saved.json", result().to_string());
    workspace.put_match("class/=1+1 <b>/");
    workspace.put_match("class/student 2/src/").put("class/student 2/src/field.map", "1,1;gramma");
    workspace.put_match("class/student 3/").put("class/student 3/one.army", "1,2,6;tanque");
    workspace.put_match("class/student 10/").put("class/student 10/one.army", "1,1,2;artilleria\n1,2,5;tanque");
    workspace.put("class/student 11.zip", "PK");

    let ran = workspace.warren("grade class --script orders.txt --expect saved.json --format dot --json").await;
    let output = ran.json();
    assert_eq!(statuses(&output), ["as-expected", "faults", "illegal-order", "differs", "faults"]);
    assert_mentions(&ran.stderr, &["[2/5] student 2: faults", "[5/5]"]);

    let csv = workspace.read("grades/grades.csv");
    assert_mentions(&csv, &["\n'=1+1 <b>,as expected,,2,2,", "did you mean grama?", "pre-order is 2 5, expected 5 2"]);
    let compared = "winner, armies (ids in pre-order), kind, x, y, life, visits";
    assert_mentions(&csv, &[",match,compared\n", compared, ",nothing\n"]);
    assert_eq!(output["students"][0]["comparison"]["not_compared"], json!(["over"]));
    let page = workspace.read("grades/index.html");
    assert_mentions(&page, &[&format!("Compared with saved.json: {compared}. Not compared: over.")]);
    assert_mentions(&page, &["=1+1 &lt;b&gt;", "href=\"student-10/index.html\"", "unpack it"]);
    assert_mentions(&workspace.read("grades/student-2/index.html"), &["1,1;gramma"]);
    assert_mentions(&workspace.read("grades/student-10/army1.dot"), &["life 144 / 150"]);
}

#[tokio::test]
async fn a_student_s_own_result_passes_them_only_if_it_is_complete() {
    let workspace = Workspace::new();
    workspace
        .put_match("class/a/")
        .put("class/a/partida.txt", SCRIPT)
        .put("class/a/expected.json", result().to_string());
    workspace.put_match("class/b/").put("class/b/expected.json", r#"{"winner": null}"#);
    workspace.put_match("class/c/").put("class/c/expected.json", r#"{"winner": 1}"#);
    workspace.put_match("class/d/").put("class/d/expected.json", r#"{"winner": null, "vists": []}"#);
    for _and_again_with_the_reports_in_the_folder in 0..2 {
        let ran = workspace.warren("grade class --reports class/out --format dot").await;
        assert_mentions(
            &ran.stdout,
            &["4 students (as expected: 1, played: 1, differs: 1, faults: 1)", "No --expect file"],
        );
    }
    assert_mentions(&workspace.read("class/out/b/match.html"), &["is no pass", "Not compared: over, armies, visits"]);
    assert_fails(&workspace.warren("grade class --expect class/d/expected.json").await, 2, &["did you mean visits?"]);
    assert_fails(&workspace.warren("grade class/a").await, 2, &["has no folders"]);
    assert_fails(
        &workspace.warren("grade class --script field.map").await,
        2,
        &["this is a map, and a script", "field.map:1"],
    );
}

#[tokio::test]
async fn a_student_who_plays_no_order_does_not_pass_on_their_own_file() {
    let workspace = Workspace::new();
    workspace.put_match("class/a/");
    let untouched = workspace.warren("run tactics --map field.map --army one.army --army two.army --json").await.json();
    workspace.put("class/a/expected.json", untouched.to_string());
    assert_mentions(&workspace.warren("grade class --format dot").await.stdout, &["1 student (played: 1)"]);
}

#[tokio::test]
async fn a_file_that_is_not_what_it_is_called_is_named() {
    let workspace = Workspace::new();
    workspace
        .put_match("class/a/")
        .put("class/a/capa.map", "digraph { a -> b }")
        .put("class/a/two.army", "team A { Gengar }");
    let output = workspace.warren("grade class --format dot --json").await.json();
    assert_mentions(
        &output["students"][0]["details"].to_string(),
        &["a Graphviz drawing", "this is a team, and an army"],
    );
}

#[tokio::test]
async fn each_file_is_said_to_be_used_as_something_or_ignored_for_a_reason() {
    let workspace = Workspace::new();
    workspace.put_match("class/a/").put_match("class/a/copia/").put("class/a/viejo/prueba.txt", "9,9;agua");
    for (old, new) in [("field.map", "capa3 (1).map"), ("one.army", "JugadorUno.map"), ("two.army", "JugadorDos.map")] {
        for folder in ["class/a", "class/a/copia"] {
            std::fs::rename(workspace.path(&format!("{folder}/{old}")), workspace.path(&format!("{folder}/{new}")))
                .unwrap();
        }
    }
    std::os::unix::fs::symlink(workspace.path("field.map"), workspace.path("class/a/link.map")).unwrap();

    let output =
        workspace.warren("grade class --script orders.txt --layers-from-names --format dot --json").await.json();
    assert_eq!(super::stable_part(&output["students"][0]["result"]), result());
    assert_mentions(
        &notes(&output["students"][0]),
        &[
            "used capa3 (1).map: the map's layer 3",
            "used JugadorDos.map: player 2's army",
            "ignored copia/JugadorUno.map: a copy of JugadorUno.map",
            "ignored viejo/prueba.txt: by its name or folder, an old version",
            "ignored link.map",
        ],
    );
    assert_mentions(&workspace.read("grades/a/index.html"), &["viejo/prueba.txt", "href=\"match.html\""]);
    assert!(workspace.path("grades/a/layer3-logical.dot").exists());
}

#[tokio::test]
async fn a_match_that_plays_well_does_not_hide_a_wrong_drawing() {
    let workspace = Workspace::new();
    workspace.put_match("class/a/").put("class/a/Jugador2.txt", ROOT_STAYS);
    workspace.put_match("class/b/").put("class/b/Jugador1.txt", FIRST_TREE);
    workspace.put_match("class/c/").put("class/d/Jugador1.txt", FIRST_TREE);
    let output = workspace.warren("grade class --script orders.txt --format dot --json").await.json();
    assert_eq!(statuses(&output), ["wrong", "incomplete", "played", "faults"]);
    assert_mentions(&workspace.read("grades/index.html"), &["no drawing in DOT was found", "cannot be judged"]);
    assert_eq!(workspace.read("grades/canvas.csv").lines().count(), 3);

    workspace.put("grades/by-hand.toml", "[d.reports.army1]\npercent = 100");
    let output = workspace.warren("grade class --script orders.txt --format dot --json").await.json();
    assert_mentions(&output["students"][3]["queue"].to_string(), &["set the whole mark"]);
}

#[tokio::test]
async fn regrading_keeps_each_folder_s_name_and_removes_only_what_is_stale() {
    let workspace = Workspace::new();
    workspace.put_match("class/b/").put_match("class/c/");
    workspace.warren("grade class --json").await.json();
    assert_mentions(&workspace.read("grades/b/army1.svg"), &["<svg"]);
    assert_mentions(&workspace.read("grades/b/match.html"), &["src=\"army1.svg\""]);

    workspace.put_match("class/a/").put("class/b/one.army", "1,1,1;tanqe").put("grades/b/my notes.txt", "Mine");
    std::fs::remove_dir_all(workspace.path("class/c")).unwrap();
    let output = workspace.warren("grade class --format dot --json").await.json();
    assert_eq!(output["students"][1]["reports"], "b");
    assert_eq!(workspace.list("grades/b"), ["index.html", "my notes.txt", "results.json"]);
    assert_eq!(workspace.list("grades"), ["a", "b", "by-hand.toml", "grades.csv", "index.html", "rubric.toml"]);
}
