use serde_json::json;

use super::{FILES, SCRIPT, Workspace, assert_fails, assert_mentions, result, stable_part};
use crate::harness::{Finished, Server};

#[tokio::test]
async fn a_script_is_played_and_traced_with_nothing_installed() {
    let workspace = Workspace::new();
    assert_eq!(stable_part(&workspace.run("--json").await.json()), result());
    let ran = workspace.run("--trace").await;
    assert_mentions(
        &ran.stdout,
        &[
            "event 3     line 3     player 1's tank 5 attacks player 2's recon 1: 80 × 150/150 × 1.10 (grass) = 88 → 88",
            "strikes back at player 1's tank 5: 50 × 12/100 × 1.10 (grass) = 6.6 → 6 damage; 144 life left",
            "No winner yet",
            "144 / 150",
        ],
    );
}

#[tokio::test]
async fn each_reading_can_be_switched() {
    let workspace = Workspace::new();
    // A diagonal step, then two steps along the road, then a strike from the road at grass.
    workspace.put("orders.txt", "attack 2 4\nmove 5 4,1\nattack 5 1\n");
    let flags = "--bonus target --rounding nearest --directions 8 --visits passing --deletion predecessor";
    let output = workspace.run(&format!("{flags} --reports out --format dot --json")).await.json();
    assert_eq!(output["armies"][1][0], json!({"id": 1, "kind": "recon", "x": 4, "y": 2, "life": 12}));
    assert_eq!(output["armies"][0][0]["life"], 144);
    assert_eq!(output["visits"].as_array().unwrap().len(), 5 + 3);
    assert_mentions(
        &workspace.read("out/army1.dot"),
        &["target's cell", "to nearest", "eight", "passing", "predecessor"],
    );
}

#[tokio::test]
async fn life_may_have_fractions_and_range_may_be_straight() {
    let workspace = Workspace::new();
    let output = workspace.run("--rounding exact --reports out --format dot --json").await.json();
    assert_eq!((&output["armies"][0][0]["life"], &output["armies"][1][1]["life"]), (&json!(143.4), &json!(12)));
    assert_mentions(&workspace.read("out/army1.dot"), &["life 143.4 / 150", "fractional life"]);
    workspace.put("saved.json", output.to_string());
    assert_fails(&workspace.run("--rounding exact --expect saved.json").await, 0, &["as expected"]);
    assert_fails(&workspace.run("--rounding up --expect saved.json").await, 3, &["is 143, expected 143.4"]);

    workspace.put("orders.txt", "attack 2 4\nmove 5 3,1\nattack 5 1\n");
    assert_fails(&workspace.run("").await, 0, &[]);
    assert_fails(&workspace.run("--range straight").await, 2, &["orders.txt:3", "only along its own row or column"]);
}

#[tokio::test]
async fn an_illegal_order_stops_the_run_and_the_reports_so_far_are_written() {
    let workspace = Workspace::new();
    workspace.put("orders.txt", format!("{SCRIPT}move 9 4,1\nend\n"));
    let ran = workspace.run("--reports out --format dot --json").await;
    assert_fails(&ran, 2, &["orders.txt:7", "move 9 4,1"]);
    assert_eq!(ran.stdout, "");
    assert_eq!(stable_part(&serde_json::from_str(&workspace.read("out/result.json")).unwrap()), result());
    assert_mentions(&workspace.read("out/index.html"), &["An illegal order stopped the script"]);
}

#[tokio::test]
async fn a_victory_ends_the_script() {
    let workspace = Workspace::new();
    workspace.put("two.army", "5,1,4;infanteria").put("orders.txt", "attack 2 4\n");
    assert_eq!(workspace.run("--json").await.json()["winner"], 1);
    workspace.put("orders.txt", "attack 2 4\nend\n");
    assert_fails(&workspace.run("").await, 2, &["orders.txt:2", "The match is over."]);
}

#[tokio::test]
async fn files_are_checked_alone_and_then_together() {
    let workspace = Workspace::new();
    workspace.put("one.army", "1,1,1;tanqe").put("orders.txt", "mvoe 1 2,2").put("saved.json", "[");
    let ran = workspace.run("--map 7=lost.map --expect saved.json").await;
    assert_fails(&ran, 2, &["lost.map", "did you mean tanque?", "did you mean move?", "saved.json:1"]);

    workspace.put("one.army", "\n5,1,1;tanque\n9,9,2;tanque").put("orders.txt", "");
    assert_fails(
        &workspace.run("").await,
        2,
        &["one.army:2 is already there", "two.army:1", "9,9,2;tanque", "outside"],
    );
    workspace.put("one.army", "1,2,1;artilleria");
    assert_fails(&workspace.run("").await, 0, &["warning: artillery 1 starts on grass", "one.army:1", "1;artilleria"]);
}

#[tokio::test]
async fn a_saved_result_is_compared() {
    let workspace = Workspace::new();
    workspace.put("saved.json", workspace.run("--json").await.stdout);
    assert_fails(
        &workspace.run("--expect saved.json").await,
        0,
        &["as expected. Compared with saved.json: winner, over,"],
    );
    workspace.put("part.json", r#"{"winner": null}"#);
    let output = workspace.run("--expect part.json --json").await.json();
    assert_eq!(output["comparison"]["compared"], json!(["winner"]));
    workspace.put("again.json", output.to_string());
    assert_fails(&workspace.run("--expect again.json").await, 0, &["as expected"]);
    let ran = workspace.run("--expect saved.json --rounding nearest").await;
    assert_fails(&ran, 3, &["player 1: the life of troop 5 is 143, expected 144"]);
}

#[tokio::test]
async fn every_report_is_written_as_of_any_event() {
    let workspace = Workspace::new();
    workspace.run("--reports now --json").await.json();
    let page = workspace.read("now/index.html");
    let layers = [1, 3, 4].into_iter().flat_map(|n| [format!("layer{n}-functional"), format!("layer{n}-logical")]);
    for stem in ["army1", "army2", "functional", "logical", "layers"].map(String::from).into_iter().chain(layers) {
        assert_mentions(&page, &[&format!("<img src=\"{stem}.svg\""), &format!("href=\"{stem}.dot\"")]);
        assert_mentions(&workspace.read(&format!("now/{stem}.svg")), &["</svg>"]);
    }
    assert_mentions(&workspace.read("now/army2.dot"), &["2 troops", "life 12 / 100"]);

    workspace.run("--reports then --at 2 --format dot --json").await.json();
    assert_mentions(&workspace.read("then/army2.dot"), &["3 troops", "life 100 / 100"]);
    assert_mentions(&workspace.read("then/army1.dot"), &["x 2   y 2"]);
    assert_fails(&workspace.run("--reports never --at 99").await, 2, &["at most 8"]);
}

#[tokio::test]
async fn without_graphviz_it_plays_gives_dot_and_says_how_to_get_pictures() {
    let workspace = Workspace::new();
    let ran = Finished::from(workspace.command(&format!("run tactics {FILES} --reports out")).env("PATH", "")).await;
    assert_fails(&ran, 0, &["apt install graphviz"]);
    assert!(workspace.read("out/logical.dot").starts_with("digraph") && !workspace.path("out/logical.svg").exists());
}

#[tokio::test]
async fn a_server_that_admits_no_guests_takes_a_token() {
    let (workspace, server) = (Workspace::new(), Server::embedded_with("--set accounts.guests=false").await);
    let url = server.url();
    assert_fails(&workspace.run(&format!("--server {url}")).await, 2, &["guest"]);
    let (_, login) = crate::harness::registered(&url, "grader").await;
    let output = workspace.run(&format!("--server {url} --token={} --json", login.token)).await.json();
    assert_eq!(stable_part(&output), result());
}
