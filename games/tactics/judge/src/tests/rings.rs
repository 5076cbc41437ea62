//! The ring of layers.

use super::{said, truth};

fn ring(body: &str) -> String {
    said(&truth("1,1;agua 2,1;grama 3,1;arbol 4,1;carretera", "1,1,50;infanteria", "2,1,60;infanteria", ""), body)
}

#[test]
fn each_style_is_right() {
    for body in [
        "0 -> 1 -> 2 -> 3 -> 0; 0 -> 3 -> 2 -> 1 -> 0",
        "edge [dir=both]; agua -> grama -> arbol -> carretera -> agua",
        "inicio -> capa1; capa1 -> capa2 -> capa3 -> capa4 -> capa1 [dir=both]",
        r#"node [shape=record]; a [label="<p>|Capa 0\nagua|<n>"]; b [label="Capa 1"]; c [label="Capa 2"]; d [label="Capa 3"]
           a:n -> b -> c -> d -> a:p; a -> b -> c -> d -> a [dir=back]"#,
    ] {
        assert_eq!(ring(body), "right", "{body}");
    }
}

#[test]
fn each_mistake_is_named() {
    for (body, difference) in [
        ("0 -> 1 -> 2 -> 3 -> 0", "the layers are linked one way only, and each should also link back"),
        ("0 -> 1 -> 2 -> 3 [dir=both]", "the ring is not closed: nothing links layer 3 and layer 0"),
        ("0 -> 1 -> 2 -> 3 [dir=both]; 3 -> 0", "no link back from layer 0 to layer 3"),
        ("0 -> 1 -> 3 -> 0 [dir=both]", "layer 2 is missing"),
        ("0 -> 1 -> 2 -> 3 -> 0 [dir=both]; 1 -> 3", "there should be no link from layer 1 to layer 3"),
        ("0 -> 1 -> 2 -> 3 -> 7 -> 0 [dir=both]", "the map has no layer 7"),
    ] {
        assert_eq!(ring(body), format!("wrong; {difference}"), "{body}");
    }
    assert!(ring("graph G { 0 -- 1 -- 2 -- 3 -- 0 }").starts_with("unclear; its links have no arrows"));
}
