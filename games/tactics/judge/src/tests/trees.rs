//! Trees in the styles that students write.

use warren_tactics::reports::Language;

use super::{judge, said, truth};
use crate::{Bug, Field, Subject, Truth};

const ROAD: &str = "1,1;carretera 2,1;carretera 3,1;carretera 4,1;carretera 5,1;carretera 6,1;carretera \
                    1,2;carretera 2,2;carretera 3,2;carretera 4,2;carretera 5,2;carretera 6,2;carretera";
/// 20 has 12 on its left and 31 on its right, and 12 has 15 on its right.
const FOUR: &str = "1,1,20;tanque 2,1,12;infanteria 3,1,31;reconocimiento 4,1,15;mtanque";

fn four() -> Truth {
    truth(ROAD, FOUR, "6,2,9;tanque", "")
}

/// The nodes of [`FOUR`], called a, b, c and d, with each field put into `form` in turn.
fn nodes(form: &str) -> String {
    let troops = [
        "a 20 1 1 150 4 80 2 Tanque",
        "b 12 2 1 50 3 30 1 Infantería",
        "c 31 3 1 100 6 50 2 recon",
        "d 15 4 1 200 3 100 2 MegaTanque",
    ];
    let fields = ["$n", "$id", "$x", "$y", "$life", "$move", "$attack", "$range", "$kind"];
    let node = |troop: &str| {
        fields.iter().zip(troop.split(' ')).fold(form.to_owned(), |text, (field, value)| text.replace(field, value))
    };
    troops.map(node).join("\n") + "\n"
}

const KEYED: &str =
    r#"$n [label="Id: $id\nX: $x\nY: $y\nVida: $life\nMovimiento: $move\nAtaque: $attack\nAlcance: $range"]"#;
const RECORD: &str = r#"$n [shape=record, label="<f0>|<f1> $id\n($x, $y)\nhp $life|<f2>"]"#;
const EDGES: &str = "a -> b; a -> c; b -> d";

#[test]
fn each_style_is_right_and_says_what_it_leaves_out() {
    use Field::*;
    let styles: [(&str, &str, &[Field]); 10] = [
        (KEYED, EDGES, &[]),
        (RECORD, "a:f0 -> b:f1; a:f2 -> c:f1; b:f2 -> d:f1", &[Movement, Attack, Range]),
        (r#"$n [label="$id|$kind|$x|$y|$life.0|$move|$attack|$range", shape=Mrecord]"#, EDGES, &[]),
        (r#"$n [label="Fila $y, Col $x\nAlcance de movimiento $move casillas"]"#, EDGES, &[Id, Life, Attack, Range]),
        (
            r#"$n [label=<<table><tr><td>ID</td><td>Vida</td></tr><tr><td>$id</td><td>$life</td></tr></table>>]"#,
            EDGES,
            &[X, Y, Movement, Attack, Range],
        ),
        (
            r#"$n [label="$kind\nvida=$life/$life"]"#,
            "a -> c [label=R]; a -> b [label=L]; b -> d [label=R]",
            &[Id, X, Y, Movement, Attack, Range],
        ),
        (KEYED, "n [shape=point]; a -> b; a -> c; b -> n; b -> d; m [label=null]; c -> m; c -> m", &[]),
        (KEYED, "t [label=\"Jugador 1\"]; t -> a; a -> b -> a; a -> c -> a; b -> d -> b", &[]),
        (KEYED, "edge [dir=back]; b -> a; c -> a; d -> b", &[]),
        ("", "20 -> {12 31}; 12:se -> 15", &[X, Y, Life, Movement, Attack, Range]),
    ];
    for (form, edges, not_shown) in styles {
        let body = nodes(form) + edges;
        let judged = judge(&four(), &body);
        assert_eq!(said(&four(), &body), "right", "{body}");
        assert_eq!(
            (judged.subject, judged.not_shown.as_slice()),
            (Some(Subject::Army { player: 1 }), not_shown),
            "{body}"
        );
    }
}

#[test]
fn each_mistake_is_named() {
    let keyed = nodes(KEYED);
    for (body, difference) in [
        (keyed.clone() + "a -> b; a -> c; c -> d", "troop 15 should be the right child of 12"),
        (keyed.clone() + "a -> b; a -> c; b -> d [label=izq]", "troop 15 should be the right child of 12"),
        (nodes(RECORD) + "a:f0 -> b; a:f2 -> c; b:f0 -> d", "troop 15 should be the right child of 12"),
        (
            keyed.clone() + "n [style=invis]; ordering=out; a -> b; a -> c; b -> d; b -> n",
            "troop 15 should be the right child of 12",
        ),
        (
            keyed.clone() + "a -> b; a -> c; b -> d [label=\"hijo izquierdo de\"]",
            "troop 15 should be the right child of 12",
        ),
        (
            nodes(&RECORD.replace("<f1>", "<f1> $kind|")) + "a:f0 -> b; a:f2 -> c; b:f0 -> d",
            "troop 15 should be the right child of 12",
        ),
        (nodes(RECORD) + "a:f0 -> b; a:f2 -> c; b:f2 -> d; b:f0 -> d", "troop 15 hangs from 12 twice"),
        (keyed.clone() + EDGES + "; c -> d", "troop 15 should not also hang from 31"),
        (keyed.clone() + "a -> b; a -> c; d [style=invis]", "troop 15 is alive, and is missing"),
        (keyed.replace("Vida: 100", "Vida: 99") + EDGES, "troop 31 has life 99, and should have 100"),
        (keyed.replace("\\nAtaque: 30", "") + EDGES, "troop 12 shows no attack"),
        (nodes(&KEYED.replace("X: $x", "X: $y").replace("Y: $y", "Y: $x")) + EDGES, "x and y are exchanged"),
        (
            nodes(r#"$n [label="$id $kind"]"#).replace("recon", "tank") + EDGES,
            "troop 31 is drawn as tank, and should be recon",
        ),
    ] {
        assert_eq!(said(&four(), &body), format!("wrong; {difference}"), "{body}");
    }
}

#[test]
fn a_field_that_few_nodes_show_is_checked_too() {
    let said = said(&four(), &(nodes(r#"$n [label="Id: $id"]"#).replace("Id: 12", "Id: 12 Vida: 999") + EDGES));
    assert!(said.starts_with("wrong") && said.contains("troop 12 has life 999, and should have 50"), "{said}");
}

#[test]
fn what_could_hide_a_mistake_is_unclear() {
    for (body, doubt) in [
        (nodes(r#"$n [label="$id\n7$life"]"#) + EDGES, "what a number in the labels means"),
        (nodes(KEYED) + EDGES + "; c -> hoja", "what the node “hoja” is"),
        (nodes(KEYED) + EDGES + "; raiz -> b", "what the node “raiz” is"),
        (nodes(KEYED) + EDGES + "; nodo44 -> a", "what the node “nodo44” is"),
        (nodes(KEYED) + "a -> b [label=1]; a -> c [label=0]; b -> d [label=0]", "which side"),
        ("20 -> 31; 20 -> 12; 12 -> 15".to_owned(), "no port or word says which side"),
        (nodes(KEYED) + EDGES + r#"; e [label="Id: 9\nX: 6\nY: 2\nVida: 150"]"#, "both players' trees"),
    ] {
        let said = said(&four(), &body);
        assert!(said.starts_with("unclear") && said.contains(doubt), "{body}: {said}");
    }
}

#[test]
fn a_wrong_tree_is_blamed_on_the_first_deletion_that_explains_it() {
    // Artillery destroys 30, which has only 10 on its left; then 70, which has two children; then the root.
    let army =
        "1,1,50;infanteria 2,1,30;infanteria 3,1,70;infanteria 4,1,10;infanteria 5,1,60;infanteria 6,1,80;infanteria";
    let truth = truth(
        ROAD,
        army,
        "1,2,1;artilleria 2,2,2;artilleria 3,2,3;artilleria",
        "end, attack 2 30, attack 3 70, attack 1 50",
    );
    assert_eq!(said(&truth, "60 -> 10; 60 -> 80"), "right");
    for (body, order, bug) in [
        ("50 -> 10; 50 -> 80; 80 -> 60", 4, Some(Bug::RootStays)),
        ("50 -> 10; 50 -> 70; 70 -> 60; 70 -> 80", 3, Some(Bug::TwoChildrenStay)),
        ("60 -> 80", 2, None),
        ("60 -> 10; 60 -> 70; 70 -> 80", 3, None),
    ] {
        let blame = judge(&truth, body).blame.unwrap();
        assert_eq!((blame.order, blame.bug), (order, bug), "{body}");
    }
    assert_eq!(
        judge(&truth, "50 -> 10; 50 -> 80; 80 -> 60").blame.unwrap().say(Language::En),
        "The first deletion that explains it is that of troop 50, at order 4. Troop 50 was the root with two children: \
         its successor 60 takes its place. It is drawn as if the root is never removed."
    );
}

#[test]
fn an_empty_drawing_is_right_only_for_an_army_that_is_gone() {
    let truth = truth(ROAD, "1,1,5;artilleria", "2,1,9;infanteria", "attack 5 9");
    for body in ["", "a [label=\"Árbol vacío\"]", "raiz -> null"] {
        assert_eq!(
            (said(&truth, body), judge(&truth, body).subject),
            ("right".into(), Some(Subject::Army { player: 2 }))
        );
    }
    assert_eq!(said(&truth, "label=\"Jugador 1\""), "wrong; troop 5 is alive, and is missing");
    assert!(said(&truth, "a -> b").starts_with("unclear"));
}
