use serde_json::json;

use super::{Workspace, assert_fails, assert_mentions};

#[tokio::test]
async fn a_file_is_told_by_its_content_however_it_was_saved() {
    let workspace = Workspace::new();
    let utf16: Vec<u8> = "\u{feff}Capa\r\n2;1;MONTAÑA\r\n1;1;0".encode_utf16().flat_map(u16::to_le_bytes).collect();
    workspace.put("a.txt", utf16).put("player.map", b"3,1,7;Infanter\xeda Mecanizada");

    let map = workspace.warren("check a.txt --json").await.json();
    assert_eq!(map["kind"], "map");
    assert_eq!(map["cells"], json!([{"x": 1, "y": 1, "terrain": "water"}, {"x": 2, "y": 1, "terrain": "mountain"}]));
    let army = workspace.warren("check player.map --json").await.json();
    assert_eq!(army, json!({"kind": "army", "troops": [{"id": 7, "kind": "mech", "x": 3, "y": 1}]}));
    let all = workspace.warren("check field.map two.army orders.txt").await;
    assert_mentions(&all.stdout, &["5×2, 10 cells in 3 layers", "good army: 3 troops", "good script: 5 orders"]);
}

#[tokio::test]
async fn the_faults_of_all_files_come_together() {
    let workspace = Workspace::new();
    workspace.put("bad.map", "3,2;gramma\n1,1;agua\n").put("huge.map", vec![b'\n'; (8 << 20) + 1]);
    let ran = workspace.warren("check bad.map missing.map huge.map").await;
    assert_fails(&ran, 2, &["did you mean grama?", "bad.map:1", "3,2;gramma", "no such file", "limit of 8 MiB"]);
    assert_eq!(ran.stdout, "");
}

#[tokio::test]
async fn a_file_is_named_or_said_to_be_of_no_known_kind() {
    let workspace = Workspace::new();
    let long = format!("{}1,1;agua\nand so on\n", "Some notes on the match\n".repeat(30));
    for (text, alone, as_a_map) in [
        ("Things to bring\nBread and cheese\n", "no known kind", "this is not a map"),
        ("Dear teacher,\nend\n", "no known kind", "a.map"),
        (&long, "no known kind", "expected x,y;terrain"),
        ("\n", "this file is empty", "the map is empty"),
        ("// mine\ndigraph G {\n1,1;agua\n}", "this is a Graphviz drawing", "(DOT), and a map was expected"),
        ("{\"a\": 1}", "this is a JSON document", "this is a JSON document, and a map"),
        ("{\"winner\": 1,}", "trailing comma", "a.map"),
        ("{\\rtf1 1,1;agua}", "(RTF)", "(RTF), and a map"),
        (include_str!("../../frozen/0.1.0/creatures.json"), "this is an exported match", "exported match, and a map"),
        ("team Mine { Pikachoo }", "did you mean Pikachu?", "this is a team, and a map was expected"),
        ("end\nend\nwiat 1", "did you mean wait?", "this is a script, and a map was expected"),
        ("{\"winner\": 1, \"armys\": []}", "did you mean armies?", "this is a JSON document, and a map"),
    ] {
        workspace.put("a.map", text);
        assert_fails(&workspace.warren("check a.map").await, 2, &[alone]);
        assert_fails(
            &workspace.warren("run tactics --map a.map --army one.army --army two.army").await,
            2,
            &[as_a_map],
        );
    }
}

#[tokio::test]
async fn a_team_is_checked_against_a_generation_that_is_given_with_it() {
    let workspace = Workspace::new();
    workspace.put("team.txt", "team Mine { Pikachu { moves Crunch } }");
    workspace.put("own.gen", "generation 3 \"Own\" extends 1\namend Pikachu { learns Crunch }");
    assert_fails(&workspace.warren("check team.txt").await, 2, &["Pikachu cannot have Crunch", "team.txt:1"]);
    assert_mentions(&workspace.warren("check team.txt own.gen").await.stdout, &["good team: Pikachu (generation 3)"]);
}

#[tokio::test]
async fn a_table_of_other_numbers_is_no_map() {
    let workspace = Workspace::new();
    workspace.put("marks.csv", "name,age,score\n12,20,3\n13,21,4\n").put("levels.csv", "x,y,nivel\n12,20,3\n13,21,4\n");
    assert_fails(&workspace.warren("check marks.csv").await, 2, &["no known kind"]);
    assert_mentions(&workspace.warren("check levels.csv").await.stdout, &["good map"]);
}
