//! Reports that explain an event, reports in Spanish, and the page that steps through a match.

use serde_json::{Value, json};

use super::{Workspace, assert_fails, assert_mentions};
use crate::browser::{Browser, Tab};
use crate::harness::Server;

#[tokio::test]
async fn a_report_as_of_an_event_names_it_in_either_language() {
    let (workspace, server) = (Workspace::new(), Server::embedded().await);
    let url = server.url();
    let output = workspace.run(&format!("--server {url} --json")).await.json();
    let id = output["match"].as_str().unwrap();
    let report = async |rest: &str| workspace.warren(&format!("report {id} {rest} --format dot --server {url}")).await;

    let heir = "Troop 4 was the root with two children: its successor 9 takes its place.";
    assert_mentions(&report("army --player 2 --at 6").await.stdout, &["Event 6: ", heir, "changed by event 6"]);
    assert_mentions(
        &report("matrix --view logical --at 8 --language es").await.stdout,
        &["Vista lógica", "Evento 8: la tropa 9 (infantería) del jugador 2 se mueve de 5,2 a 5,1.", "cambió en el"],
    );
    for latest in ["army --player 2", "matrix"] {
        let drawing = report(latest).await.stdout;
        assert!(drawing.starts_with("digraph") && !drawing.contains("Event"), "{drawing}");
    }
    assert_fails(&report("layers --language fr").await, 2, &["en", "es"]);
}

#[tokio::test]
async fn a_run_comes_in_spanish() {
    let workspace = Workspace::new();
    let ran = workspace.run("--language es --trace --reports out --format dot").await;
    assert_mentions(&ran.stdout, &["evento 6     línea 4 ", "su sucesor 9 ocupa su lugar", "Aún no hay ganador"]);
    assert_mentions(&workspace.read("out/index.html"), &["lang=\"es\"", "Anillo de capas", "href=\"steps.html\""]);
    assert_mentions(&workspace.read("out/army1.dot"), &["jugador 1", "vida 144 / 150"]);
    assert_mentions(&workspace.read("out/steps.html"), &["Siguiente", "la raíz con dos hijos"]);
}

#[tokio::test]
async fn a_second_run_leaves_none_of_the_first_one_s_pictures() {
    let workspace = Workspace::new();
    workspace.put("out/army1.png", "mine").run("--reports out --json").await.json();
    assert!(workspace.path("out/layer4-logical.svg").exists());
    workspace.put("field.map", workspace.read("field.map").replace("montaña", "carretera"));
    workspace.run("--reports out --format dot --json").await.json();
    let names = workspace.path("out").read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    let names: Vec<String> = names.map(|name| name.into_string().unwrap()).collect();
    assert!(names.iter().all(|name| !name.ends_with(".svg") && !name.starts_with("layer4")), "{names:?}");
    assert_eq!(workspace.read("out/army1.png"), "mine");
}

/// Player 2's nodes from left to right, each with its level.
async fn tree(tab: &Tab) -> Value {
    let nodes = "[...document.querySelectorAll('#tree1 [data-node] rect')]";
    let places = ".map((it) => ({ id: it.parentNode.dataset.node, x: it.x.baseVal.value, y: it.y.baseVal.value }))";
    let level = "[...new Set(all.map((it) => it.y))].filter((other) => other < y).length";
    let order = format!(".sort((a, b) => a.x - b.x).map(({{ id, y }}, _, all) => `${{id.slice(2)}}@${{{level}}}`)");
    tab.eval(&format!("{nodes}{places}{order}.join(' ')")).await
}

#[tokio::test]
async fn the_page_steps_through_a_match_and_back() {
    let (workspace, browser) = (Workspace::new(), Browser::start().await);
    // Troop 20 is the root. Its successor, 30, is two levels down and has a child.
    let army = "5,1,20;infanteria\n4,1,10;infanteria\n3,1,40;infanteria\n5,2,30;infanteria\n4,2,35;infanteria\n";
    workspace.put("two.army", army).put("orders.txt", "move 5 2,2\nattack 2 20\nend\n");
    workspace.run("--reports out --format dot --json").await.json();
    let tab = browser.visit_file(&workspace.path("out/steps.html")).await;
    let (before, after) = (json!("10@1 20@0 30@2 35@3 40@1"), json!("10@1 30@0 35@2 40@1"));
    assert_eq!(tree(&tab).await, before);

    tab.key("ArrowRight").await;
    tab.see("tank 5 moves from 1,2 to 2,2").await;
    tab.text("[data-troop='0:5'][data-at='2,2']").await;
    tab.key("d").await;
    tab.see("its successor 30 takes its place, and leaves its own child 35 to 40").await;
    assert_eq!(tree(&tab).await, after);
    assert_eq!((tab.count(".marked[data-node='1:30']").await, tab.count("[data-troop='1:20']").await), (1, 0));
    tab.screenshot("grader-steps").await;

    tab.until("location.hash === '#4'").await;
    tab.reload().await;
    assert_eq!(tree(&tab).await, after);
    tab.click("#previous").await;
    assert_eq!(tree(&tab).await, before);
    tab.key("Home").await;
    tab.text("[data-troop='0:5'][data-at='1,2']").await;
}
