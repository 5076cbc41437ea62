//! Students' drawings, judged through the report queue.

use serde_json::{Value, json};
use warren_protocol::lobby::CreateTable;
use warren_protocol::matches::Visibility;

use super::reports::{Outsider, python_example};
use super::{FILES, Workspace, assert_fails, assert_mentions};
use crate::harness::{Finished, Server, guest, me, start_match, table};

const TANK: &str = "id: 5\\nx: 2\\ny: 2\\nvida: 144";
const ARTILLERY: &str = "id: 2\\nx: 1\\ny: 1\\nvida: 50";

/// Player 1's tree at the end of the workspace's script, as a student's program draws it.
fn tree() -> String {
    format!("digraph G {{\n a [label=\"{TANK}\"];\n b [label=\"{ARTILLERY}\"];\n a -> b [label=\"izq\"];\n}}")
}

/// The same from a program that knows no counter-attack.
fn unhurt_tree() -> String {
    tree().replace("144", "150")
}

/// A request about a match, with more fields.
fn comparison(id: &str, mut fields: Value) -> Value {
    (fields["match"], fields["report"]) = (id.into(), "compare".into());
    fields
}

async fn verdicts(outsider: &mut Outsider, request: Value) -> Value {
    let (content_type, body) = outsider.ask(request).await;
    assert_eq!(content_type, "application/json");
    serde_json::from_str(&body).unwrap()
}

#[tokio::test]
async fn the_report_queue_judges_drawings() {
    let (workspace, server) = (Workspace::new(), Server::cluster(&["", "army reports"]).await);
    let output = workspace.run(&format!("--server {} --json", server.amqp_url())).await.json();
    let (id, mut outsider) = (output["match"].as_str().unwrap(), Outsider::new(&server));
    workspace.put("right.txt", tree()).put("wrong.txt", unhurt_tree());

    the_verdicts_are_those_of_the_command(&mut outsider, &workspace, id).await;
    a_picture_comes_in_each_format(&mut outsider, id).await;
    a_drawing_is_only_ever_text(&mut outsider, &workspace, id).await;
    bad_requests_get_errors(&mut outsider, id).await;
    a_private_match_needs_a_player_s_token(&mut outsider, &server).await;

    let mut example = python_example(&server, id).await;
    example.arg(workspace.path("verdict.json")).arg("--drawing").arg(workspace.path("right.txt"));
    assert_fails(&Finished::from(&mut example).await, 0, &[]);
    assert_mentions(&workspace.read("verdict.json"), &[r#""verdict":"right""#]);
}

async fn the_verdicts_are_those_of_the_command(outsider: &mut Outsider, workspace: &Workspace, id: &str) {
    let drawings = ["right.txt", "wrong.txt"].map(|file| json!({"file": file, "drawing": workspace.read(file)}));
    let answer = verdicts(outsider, comparison(id, json!({"drawings": drawings}))).await;
    assert_eq!([0, 1].map(|index| &answer["drawings"][index]["verdict"]), ["right", "wrong"], "{answer}");
    let command = workspace.warren(&format!("compare right.txt wrong.txt {FILES} --script orders.txt --json")).await;
    assert_eq!(answer["drawings"], serde_json::from_str::<Value>(&command.stdout).unwrap()["drawings"]);

    let spanish = verdicts(outsider, comparison(id, json!({"drawing": unhurt_tree(), "language": "es"}))).await;
    assert_mentions(&spanish["drawings"][0]["differences"].to_string(), &["vida", "144"]);
    // Event 2 is the tank's move, before its attack.
    let earlier = verdicts(outsider, comparison(id, json!({"drawing": unhurt_tree(), "at": 2}))).await;
    assert_eq!(earlier["drawings"][0]["verdict"], "right", "{earlier}");
    let padded = format!("// {}\n{}", "-".repeat(100_000), tree());
    for (drawing, verdict) in [(&padded[..], "right"), ("no DOT at all", "unclear")] {
        let answer = verdicts(outsider, comparison(id, json!({"drawing": drawing}))).await;
        assert_eq!(answer["drawings"][0]["verdict"], verdict, "{answer}");
    }
}

async fn a_picture_comes_in_each_format(outsider: &mut Outsider, id: &str) {
    let drawings = json!([{"file": "a", "drawing": tree()}, {"file": "b", "drawing": tree().replace("144", "137")}]);
    for (format, content_type, mention) in [
        ("svg", "image/svg+xml", "137"),
        ("dot", "text/vnd.graphviz", "137"),
        ("png", "image/png", "PNG"),
        ("pdf", "application/pdf", "%PDF"),
    ] {
        let reply = outsider.ask(comparison(id, json!({"drawings": drawings, "picture": 1, "format": format}))).await;
        assert_eq!(reply.0, content_type);
        assert_mentions(&reply.1, &[mention]);
    }
}

async fn a_drawing_is_only_ever_text(outsider: &mut Outsider, workspace: &Workspace, id: &str) {
    workspace.put("secret.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" width="9pt" height="9pt"/>"#);
    let secret = workspace.path("secret.svg").display().to_string();
    let attributes = format!(r#"image="{secret}", shapefile="{secret}", URL="file://{secret}", href="{secret}""#);
    let hostile = format!(
        r#"digraph {{ fontpath="{secret}"; imagepath="{secret}"; stylesheet="{secret}";
           a [label="{TANK}", {attributes}]; b [label="{ARTILLERY}"]; a -> b [label="izq", URL="{secret}"];
           c [label=<<TABLE><TR><TD><IMG SRC="{secret}"/></TD><TD>id: 7</TD></TR></TABLE>>];
           d [label="<script>alert(1)</script>\", image=\"planted.svg"]; a -> c; b -> d }}"#
    );
    let file = r#"<script>alert(2)</script>", image="planted.svg"#;
    // What cannot be told is drawn in another way.
    for drawing in [&hostile, &hostile.replace("id:", "").replace("vida", "\\N")] {
        let request =
            |format| comparison(id, json!({"drawings": [{"file": file, "drawing": drawing}], "format": format}));
        let (dot, (content_type, svg)) = (outsider.ask(request("dot")).await.1, outsider.ask(request("svg")).await);
        assert_eq!(content_type, "image/svg+xml", "{svg}");
        for attribute in [&secret[..], "image=\"", "shapefile", "fontpath", "URL", "<IMG"] {
            assert!(!dot.contains(attribute), "{attribute} is in {dot}");
        }
        for markup in [&secret[..], "<script", "<image", "<a ", "stylesheet"] {
            assert!(!svg.contains(markup), "{markup} is in {svg}");
        }
        assert_mentions(&svg, &["&lt;script&gt;"]);
        assert_eq!(verdicts(outsider, request("json")).await["drawings"][0]["file"], file);
    }
}

async fn bad_requests_get_errors(outsider: &mut Outsider, id: &str) {
    let named = json!({"file": "a", "drawing": "digraph {}"});
    for (fields, code) in [
        (json!({}), "malformed"),
        (json!({"drawing": tree(), "drawings": [named]}), "malformed"),
        (json!({"drawing": tree(), "typo": 1}), "malformed"),
        (json!({"drawing": tree(), "language": "fr"}), "malformed"),
        (json!({"drawing": tree(), "format": "svg", "picture": 1}), "malformed"),
        (json!({"drawing": tree(), "at": 99}), "no-such-event"),
        (json!({"drawing": "\0"}), "faulty-files"),
        (json!({"drawings": vec![named; 101]}), "file-count"),
        (json!({"drawing": " ".repeat(3 << 20)}), "too-large"),
        (json!({"drawing": " ".repeat(5 << 20)}), "too-large"),
    ] {
        assert_eq!(outsider.error(comparison(id, fields)).await, code);
    }
    let of_another_game = comparison(&format!("dice421-{:032}", 0), json!({"drawing": tree()}));
    assert_eq!(outsider.error(of_another_game).await, "no-such-match");
}

async fn a_private_match_needs_a_player_s_token(outsider: &mut Outsider, server: &Server) {
    let (host, login) = guest(&server.url()).await;
    let private = CreateTable { visibility: Visibility::Private, ..table("tactics", [me(), me()], json!({})) };
    let id = start_match(&host, &private).await.to_string();
    let request =
        |format, token: Option<&str>| comparison(&id, json!({"drawing": tree(), "format": format, "token": token}));
    assert_eq!(verdicts(outsider, request("json", Some(&login.token))).await["drawings"][0]["file"], "drawing");
    assert_eq!(outsider.ask(request("dot", Some(&login.token))).await.0, "text/vnd.graphviz");
    for format in ["json", "dot"] {
        assert_eq!(outsider.error(request(format, None)).await, "no-such-match");
    }
}
