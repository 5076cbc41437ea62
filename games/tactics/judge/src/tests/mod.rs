//! Drawings as we write them and as students do, held against small matches.

mod matrices;
mod own_reports;
mod readings;
mod rings;
mod trees;

use warren_engine::Upload;
use warren_engine::text::Source;
use warren_tactics::reports::Language;
use warren_tactics::{Setup, files, script};

use crate::{Drawing, Judgement, Truth};

/// Spaces part the lines of the map and the armies, and commas with a space those of the script.
fn truth(map: &str, first: &str, second: &str, orders: &str) -> Truth {
    let source = |text: &str| Source::new("file", text.replace(' ', "\n"));
    let map = files::read_map(&[Upload::from(source(map))]).unwrap().0;
    let armies = [first, second].map(|army| files::read_army(&source(army)).unwrap().0);
    let orders = script::parse(&Source::new("orders", orders.replace(", ", "\n"))).unwrap();
    Truth::new(Setup::new(map, armies), orders.iter().map(|order| order.action).collect()).unwrap()
}

fn drawing(body: &str) -> Drawing {
    let text = if body.contains("graph G") || body.starts_with("digraph") {
        body.to_owned()
    } else {
        format!("digraph {{ {body} }}")
    };
    Drawing { file: "report.txt".to_owned(), text, after: Vec::new() }
}

/// Its picture is drawn too, in both languages, to see that it can be.
fn judge(truth: &Truth, body: &str) -> Judgement {
    let drawing = drawing(body);
    let judgement = truth.judge(std::slice::from_ref(&drawing)).drawings.remove(0);
    for language in [Language::En, Language::Es] {
        let picture = truth.picture(&drawing, &judgement, language).source;
        assert!(warren_engine::dot::read::read(&picture).is_ok(), "{picture}");
    }
    judgement
}

/// The verdict, and each difference.
fn said(truth: &Truth, body: &str) -> String {
    let summary = judge(truth, body).summary(Language::En);
    [summary.verdict.say(Language::En).to_owned()].into_iter().chain(summary.differences).collect::<Vec<_>>().join("; ")
}

#[test]
fn what_is_no_structure_of_the_match_is_unclear() {
    let truth = truth("1,1;agua 2,1;grama", "1,1,7;infanteria", "2,1,8;infanteria", "");
    for (body, why) in [
        ("", "the drawing is empty"),
        ("a -> b -> c", "it could not be read as"),
        ("100 -> 200 -> 300", "it could not be read as"),
        ("a ->\n -> b", "a syntax error on line 2"),
        ("a } digraph { b", "more than one graph"),
    ] {
        let said = said(&truth, body);
        assert!(said.starts_with("unclear") && said.contains(why), "{body}: {said}");
    }
}

#[test]
fn a_picture_holds_nothing_of_a_drawing_but_its_text() {
    let truth = truth("1,1;agua 2,1;grama", "1,1,7;infanteria", "2,1,8;infanteria", "");
    let hostile = r#"[image="/a.png", shapefile="/b", URL="c", label=<<table><tr><td><img src="/d"/>"#;
    for text in ["id 7 vida 1 &lt;b&gt;", "\"] x [image=\"/e"] {
        let drawing = drawing(&format!("fontpath=\"/f\"; a {hostile}{text}</td></tr></table>>]"));
        let judgement = &truth.judge(std::slice::from_ref(&drawing)).drawings[0];
        let picture = truth.picture(&drawing, judgement, Language::En).source;
        let nodes = warren_engine::dot::read::read(&picture).unwrap().nodes;
        assert!(nodes.iter().flat_map(|node| &node.cells).all(|cell| cell.image.is_none()), "{picture}");
        assert!(["/a", "/b", "URL", "/d", "/f", "=<"].iter().all(|part| !picture.contains(part)), "{picture}");
    }
}
