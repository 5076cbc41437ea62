//! Matrices in the styles that students write.

use warren_tactics::reports::MatrixView;

use super::{judge, said, truth};
use crate::{Field, Subject, Truth};

/// What shows, as x, y, terrain, colour and counter. The road at 2,1 and 2,2 lies over grass.
const CELLS: [(i32, i32, &str, &str, u32); 8] = [
    (1, 1, "agua", "blue", 1),
    (2, 1, "carretera", "gray", 0),
    (4, 1, "carretera", "gray", 0),
    (1, 2, "agua", "blue", 0),
    (2, 2, "carretera", "gray", 0),
    (3, 2, "grama", "green", 0),
    (3, 3, "grama", "green", 1),
    (4, 3, "grama", "green", 0),
];
const COLUMNS: [&str; 4] = ["1 11 12", "2 21 22", "3 32 33", "4 41 43"];
const ROWS: [&str; 3] = ["1 11 21 41", "2 12 22 32", "3 33 43"];

fn map() -> Truth {
    let cells = CELLS.map(|(x, y, terrain, ..)| format!("{x},{y};{terrain}")).join(" ");
    truth(&format!("{cells} 2,1;grama 2,2;grama"), "1,1,5;infanteria", "3,3,6;infanteria", "")
}

fn cells(form: &str) -> String {
    let cell = |(x, y, terrain, colour, counter): (i32, i32, &str, &str, u32)| {
        let fields = [
            ("$x", x.to_string()),
            ("$y", y.to_string()),
            ("$t", terrain.into()),
            ("$c", colour.into()),
            ("$v", counter.to_string()),
        ];
        fields.iter().fold(form.to_owned(), |text, (field, value)| text.replace(field, value))
    };
    CELLS.map(cell).join("\n") + "\n"
}

/// A linked matrix whose cells are called `n` and their two digits, which says nothing of where they are.
fn linked(cell: &str, column: &str, row: &str, dir: &str) -> String {
    let mut body = format!("edge [dir={dir}]; m [label=Matriz]; m -> h1 -> h2 -> h3 -> h4; m -> v1 -> v2 -> v3\n");
    for (lists, header, label) in [(&COLUMNS[..], 'h', column), (&ROWS, 'v', row)] {
        for list in lists {
            let (index, rest) = list.split_once(' ').unwrap();
            body += &format!("{header}{index} [label=\"{}\"]\n", label.replace('$', index));
            body += &format!("{header}{index} -> n{}\n", rest.replace(' ', " -> n"));
        }
    }
    body + &cells(&format!("n$x$y [{cell}]"))
}

fn usual() -> String {
    linked(r#"label="$t ($x,$y)\nvisitas: $v""#, "x $", "y $", "both")
}

fn pinned(position: &str) -> String {
    cells(&format!("n$x$y [label=\"\", style=filled, fillcolor=$c, pos=\"{position}!\"]"))
}

fn table(rows: &[&str]) -> String {
    let cell = |cell: &str| match cell {
        "." => "<td></td>".to_owned(),
        number if number.len() == 1 => format!("<td bgcolor=\"wheat\">{number}</td>"),
        colour => format!("<td bgcolor=\"{colour}\"></td>"),
    };
    let rows = rows.iter().map(|row| format!("<tr>{}</tr>", row.split(' ').map(cell).collect::<String>()));
    format!("a [label=<<table>{}</table>>]", rows.collect::<String>())
}

/// The colours of water, road and grass.
fn legend(colours: [&str; 3]) -> String {
    let swatch = |(colour, name)| format!("\n{name} [style=filled, fillcolor={colour}]");
    colours.into_iter().zip(["Agua", "Carretera", "Grama"]).map(swatch).collect()
}

#[test]
fn each_style_of_links_is_right_and_says_what_it_leaves_out() {
    let styles: [(String, &[Field]); 7] = [
        (usual(), &[]),
        (linked(r#"label="$t\n$v""#, "$", "$", "forward"), &[]),
        (linked(r#"label="$v", style=filled, color=$c"#, "$", "$", "both"), &[]),
        (linked(r#"label="$y,$x""#, "-1,$", "$,-1", "both"), &[Field::Counter, Field::Terrain]),
        (linked(r#"label="F$y C$x\n$v""#, "C$", "F$", "none"), &[Field::Terrain]),
        (linked(r#"label="", image="img/$t.png""#, "Columna $", "Fila $", "both"), &[Field::Counter]),
        (usual() + "m, h1, h2, h3, h4, v1, v2, v3 [style=invis]", &[Field::Headers]),
    ];
    for (body, not_shown) in styles {
        let (judged, merged) = (judge(&map(), &body), Subject::Matrix { view: MatrixView::Logical, layer: None });
        assert_eq!(said(&map(), &body), "right", "{body}");
        assert_eq!((judged.subject, judged.not_shown.as_slice()), (Some(merged), not_shown), "{body}");
    }
}

#[test]
fn each_mistake_in_links_is_named() {
    for (from, to, difference) in [
        ("h3 -> n32 -> n33", "h3 -> n32; n32 -> n33 [dir=forward]", "no link back from 3,3 to 3,2"),
        ("h3 -> n32 -> n33", "h3 -> n32", "no link from 3,2 to 3,3"),
        ("v3 -> n33 -> n43", "v3 -> n33 -> n43; n33 -> n41 [dir=forward]", "there should be no link from 3,3 to 4,1"),
        ("h2 -> h3 -> h4", "h2 -> h3; h3 -> h4 [dir=forward]", "no link back from column 4 to column 3"),
        ("(3,3)\\nvisitas: 1", "(3,3)\\nvisitas: 2", "the counter at 3,3 is 2, and should be 1"),
        ("carretera (2,2)", "grama (2,2)", "cell 2,2 shows grass, and should show road"),
    ] {
        assert_eq!(said(&map(), &usual().replace(from, to)), format!("wrong; {difference}"));
    }
    assert_eq!(said(&map(), &linked(r#"label="$t""#, "y $", "x $", "both")), "wrong; x and y are exchanged");
    let bare = linked(r#"label="$t""#, "$", "$", "both");
    assert_eq!(said(&map(), &format!("{bare} {{rank=same; m h1 h2 h3 h4}}")), "right");
    assert!(said(&map(), &format!("{bare} {{rank=same; m v1 v2 v3}}")).ends_with("rows and columns are exchanged"));
    let letters = linked(r#"label="$t-$v""#, "$", "$", "both")
        .replace("agua", "A")
        .replace("carretera", "C")
        .replace("grama", "G");
    assert_eq!(
        said(&map(), &letters.replace("n41 [label=\"C", "n41 [label=\"A")),
        "wrong; cell 4,1 shows water, and should show road"
    );
}

#[test]
fn each_style_of_picture_is_right() {
    let rows = "{rank=same; n11 -> n21 -> n31 -> n41} {rank=same; n12 -> n22 -> n32 -> n42} {rank=same; n13 -> n23 -> n33 -> n43}";
    let squares = cells("n$x$y [label=\"\", style=filled, fillcolor=$c]");
    for body in [
        pinned("$x,-$y"),
        pinned("$x0.5,-$y00"),
        cells("n$x$y [label=$c, style=filled, pos=\"$x,-$y\"]")
            .replace("blue", "0")
            .replace("gray", "3")
            .replace("green", "1"),
        cells("n$x$y [label=\"$t\\n$v\", pos=\"$x,-$y\"]"),
        table(&["red tan . tan", "red tan pink .", ". . pink pink"]),
        table(&["red tan . tan", "red tan pink .", ". . pink pink"]) + &legend(["red", "tan", "pink"]),
        "a [shape=record, label=\"{{A|C||C}|{A|C|G|}|{||G|G}}\"]".to_owned(),
        "a [shape=record, label=\"{0|0|}|{3|3|}|{|1|1}|{3||1}\"]".to_owned(),
        table(&["red tan black tan", "red tan pink black", "black black pink pink"]),
        table(&[". 1 2 3 4", "1 red tan . tan", "2 red tan pink .", "3 . . pink pink"]),
        format!("{squares} node [style=invis]; edge [style=invis]; {rows} n11 -> n12 -> n13"),
        cells("c$x_$y [style=filled, color=$c, label=\"\"]")
            + "edge [style=invis]; {rank=same; c1_1 c2_1 c4_1} \
            {rank=same; c1_2 c2_2 c3_2} {rank=same; c3_3 c4_3} c1_1 -> c1_2; c3_2 -> c3_3",
    ] {
        assert_eq!(said(&map(), &body), "right", "{body}");
        assert_eq!(judge(&map(), &body).subject, Some(Subject::Matrix { view: MatrixView::Functional, layer: None }));
    }
    let grass = judge(&map(), &table(&[". tan . .", ". tan tan .", ". . tan tan"]));
    assert_eq!(
        (grass.subject, grass.credit),
        (Some(Subject::Matrix { view: MatrixView::Functional, layer: Some(1) }), 1.0)
    );
}

#[test]
fn each_mistake_in_a_picture_is_named() {
    const EXCHANGED: &str = "cell 2,1 shows grass, and should show road; cell 4,1 shows grass, and should show road; \
                             cell 2,2 shows grass, and should show road; cell 3,2 shows road, and should show grass; \
                             cell 3,3 shows road, and should show grass; cell 4,3 shows road, and should show grass";
    for (body, difference) in [
        (pinned("$y,$x"), "the map is turned by 90° anticlockwise"),
        (pinned("-$y,-$x"), "the map is turned by 90° clockwise"),
        (pinned("-$x,$y"), "the map is turned by 180°"),
        (pinned("$x,$y"), "the map is mirrored top to bottom: y should grow downwards"),
        (pinned("$y,-$x"), "the map is turned by 90° and mirrored: rows and columns are exchanged"),
        (table(&["red tan . tan", "red tan pink .", ". . pink pink"]) + &legend(["red", "pink", "tan"]), EXCHANGED),
        (table(&["red tan . .", "red tan pink .", ". . pink pink"]), "cell 4,1 is missing"),
        (table(&["red tan . tan", "red tan pink black", ". . pink pink"]), "there should be no cell at 4,2"),
        (
            table(&["red tan . tan", "red tan pink .", ". . pink black"]),
            "cell 4,3 shows an odd colour, and should show grass",
        ),
        (
            table(&["red pink . tan", "red pink pink .", ". . pink pink"]),
            "where layers overlap the lowest shows, and the highest should; \
             cell 2,1 shows grass, and should show road; cell 2,2 shows grass, and should show road",
        ),
    ] {
        assert_eq!(said(&map(), &body), format!("wrong; {difference}"), "{body}");
    }
}

#[test]
fn what_could_hide_a_mistake_is_unclear() {
    for (body, doubt) in [
        (table(&[". 2 3 4 5", "1 red tan . tan", "2 red tan pink .", "3 . . pink pink"]), "the cells seem shifted"),
        (
            linked(r#"label="$t""#, "$", "$", "both").replace("h3 -> n32 -> n33", "h3 -> n32"),
            "what the node “grama” is",
        ),
        (linked(r#"label="$t\n$v\n7$x$y""#, "$", "$", "both"), "what a number in the labels means"),
        (table(&["gray blue . blue", "gray blue green .", ". . green green"]), "what the colours or letters mean"),
        (table(&["tan tan", "tan ."]), "empty rows and columns are left out"),
        (usual().replace("m -> ", ""), "what the node “Matriz” is"),
        (pinned("$x,-$y") + "loose [label=\"\", style=filled, fillcolor=blue]", "what the node “loose” is"),
        ("a [shape=record, label=\"{{C|A||A}|{C|A|G|}|{||G|G}}\"]".to_owned(), "what the colours or letters mean"),
        (usual() + "h5 [label=\"x 5\"]; h4 -> h5", "column 5 has a header, and no cell"),
        (cells("n$x_$y [style=filled, color=$c]"), "could not be read"),
    ] {
        let said = said(&map(), &body);
        assert!(said.starts_with("unclear") && said.contains(doubt), "{body}: {said}");
    }
}
