use std::io::Write;
use std::process::{Command, Stdio};

use super::*;

fn edges(graph: &Graph) -> Vec<String> {
    let name = |index: usize| &graph.nodes[index].name;
    graph.edges.iter().map(|edge| format!("{} {}", name(edge.tail), name(edge.head))).collect()
}

/// The edges that Graphviz itself finds, or nothing if it refuses the text.
fn edges_by_graphviz(text: &str) -> Option<Vec<String>> {
    let mut command = Command::new("dot");
    command.arg("-Tplain").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut dot = command.spawn().expect("Graphviz is installed");
    dot.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let plain = String::from_utf8(dot.wait_with_output().unwrap().stdout).unwrap().replace('"', "");
    let ends = |line: &str| line.split(' ').take(2).collect::<Vec<_>>().join(" ");
    (!plain.is_empty()).then(|| plain.lines().filter_map(|line| line.strip_prefix("edge ")).map(ends).collect())
}

#[test]
fn it_takes_and_refuses_what_graphviz_does() {
    for text in [
        "DiGraph G { Node [shape=box]; a -> b -> c }",
        "digraph { {rank = same; a; b} a -> {b c} {d e} -> f subgraph s { g } -> h }",
        "digraph árbol { raíz -> montaña; 007 -> -1.5; nodes -> subgraph1; edge1 -> graphs }",
        "digraph { a, b -> c, d; e, f [color=red][shape=box] }",
        "digraph { a [shape=record, label=\"<f0>|<f1>\"]; a:f0:sw -> b:n; a:\"f1\" -> c }",
        "digraph { \"a\" + \"b\" -> c [label=<<b>x</b> y>] /* d -> e */ // f -> g\n# h\n }",
        "strict digraph { a -> b; a -> b; b -> a }",
        "graph { a -- b };",
        "digraph { a -> b }\n}",
        "digraph { a -> }",
        "digraph { a -> b",
        "digraph { a [label=\"x] }",
        "digraph { a@b -> c }",
        "digraph { a [label=<<b>x] }",
    ] {
        let sorted = |mut edges: Vec<String>| {
            edges.sort();
            edges
        };
        assert_eq!(read(text).ok().map(|graph| sorted(edges(&graph))), edges_by_graphviz(text).map(sorted), "{text}");
    }
}

#[test]
fn an_error_names_its_line() {
    assert_eq!(read("digraph {\na [label=\"1\n2\"]\n/*\n*/ b -> ;\n}").unwrap_err(), Error::Syntax { line: 5 });
    assert_eq!(read("digraph {\n\na ? b }").unwrap_err(), Error::Syntax { line: 3 });
    assert_eq!(read("digraph { a }\ndigraph { b }").unwrap_err(), Error::SeveralGraphs);
}

#[test]
fn a_default_holds_from_where_it_is_set_to_the_end_of_its_subgraph() {
    let graph = read("digraph { a; node [style=filled]; { node [color=Red]; b; a } c; d [fillcolor=blue] }").unwrap();
    let fills: Vec<_> = graph.nodes.iter().map(|node| node.fill().unwrap_or_default()).collect();
    assert_eq!(fills, ["", "red", "lightgrey", "blue"]);
}

#[test]
fn labels_of_each_kind_give_their_cells() {
    let graph = read(
        r#"digraph {
            a [label="\N|b\lc &amp; d"]
            b [shape=Mrecord, label="<l>|{Id: 5|x \| y}|< r >"]
            c [label=<<TABLE><TR><TD COLSPAN="2">Capa</TD></TR>
                <TR><td port="p">1<br/>2</td><TD BGCOLOR='Blue'><b>monta&ntilde;a</b></TD></TR></TABLE>>]
        }"#,
    )
    .unwrap();
    let texts: Vec<_> = graph.nodes.iter().map(Node::text).collect();
    assert_eq!(texts, ["a|b\nc & d", "Id: 5\nx | y", "Capa\n1\n2\nmontana"]);
    let ports: Vec<_> = graph.nodes[1].cells.iter().filter_map(|cell| cell.port.as_deref()).collect();
    assert_eq!(ports, ["l", "r"]);
    let places: Vec<_> = graph.nodes[1].cells.iter().filter_map(|cell| cell.place).collect();
    assert_eq!(places, [(0, 0), (1, 0), (1, 1), (2, 0)]);
    let table: Vec<_> = graph.nodes[2].cells.iter().map(|cell| (cell.place, cell.fill.as_deref())).collect();
    assert_eq!(table, [(None, None), (Some((0, 1)), None), (Some((1, 1)), Some("blue"))]);
}

#[test]
fn a_short_text_cannot_stand_for_an_enormous_graph() {
    let names = (0..1000).map(|number| format!("n{number} ")).collect::<String>();
    let long = "x".repeat(100_000);
    for body in [
        format!("{{{names}}} -> {{{names}}}"),
        format!("node [label={long}] {names}"),
        format!("{long} [label=\"{}\"]", "\\N".repeat(1000)),
        format!("node [shape=record, label=\"{}\"] {names}", "|".repeat(2000)),
        "{".repeat(100_000),
    ] {
        assert_eq!(read(&format!("digraph {{ {body} }}")).unwrap_err(), Error::TooLarge);
    }
}

#[test]
fn graphs_that_are_held_together_share_a_budget() {
    let names = (0..70).map(|number| format!("n{number} ")).collect::<String>();
    let text = format!("digraph {{ {{{names}}} -> {{{names}}} }}");
    let budget = &mut Budget::for_text(2 * text.len());
    assert!(read_within(&text, budget).is_ok());
    assert_eq!(read_within(&text, budget).unwrap_err(), Error::TooLarge);
    assert!(read_within("digraph { a -> b }", budget).is_ok());
}
