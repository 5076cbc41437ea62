//! Students' DOT, taken the whole way: read, judged, worded and drawn beside the truth.

use std::hint::black_box;
use std::sync::LazyLock;

use warren_engine::text::Source;
use warren_engine::{ReportRequest, Upload, dot};
use warren_judge::{Drawing, Truth, Verdict};
use warren_tactics::files::{read_army, read_map};
use warren_tactics::reports::{self, Language};
use warren_tactics::{Action, Setup, Tactics, script};

const MAP: &str = "1,1;carretera\n2,1;carretera\n2,1;agua\n4,1;grama\n1,2;agua\n2,2;grama\n3,2;grama\n3,3;arbol";
const ARMIES: [&str; 2] =
    ["1,1,5;artilleria\n2,1,t2;tanque", "2,2,8;infanteria\n3,2,4;reconocimiento\n4,1,9;mtanque\n3,3,6;infanteria"];
const ORDERS: &str = "attack 5 8\nattack t2 4\nend\nmove 6 2,2";

/// In the styles that our own reports do not have.
const STYLES: [&str; 7] = [
    r#"node [shape=record]; a [label="<i>|9\n(4,1)\nVida: 200|<d>"]; a:i -> 4 [label=izq]; n [shape=point]; 4 -> {n 6}"#,
    r#"a [label=<<table><tr><td>ID</td><td>hp</td></tr><tr><td>5</td><td>50</td></tr></table>>]; a -> t2 -> a"#,
    r#"m -> x1 -> x2; m -> y1 -> y2; x1, y1 -> C1L1 -> C2L1 [dir=both]; x2 -> C2L1 -> C2L2; y2 -> C1L2 -> C2L2"#,
    r#"a [label=<<table><tr><td></td><td bgcolor="blue">1</td></tr><tr><td bgcolor="blue"></td></tr></table>>]"#,
    r#"a [shape=record, label="{{C|C||G}|{A|G|G|}|{||B|}}"]; leyenda [label=agua, style=filled, color=blue]"#,
    r#"node [style=filled]; edge [style=invis]; {rank=same; n1_1 -> n2_1} {rank=same; n1_2 -> n2_2} n1_1 -> n1_2"#,
    "inicio -> 0 -> 1 -> 2 -> 3 -> 0; 0 -> 1 -> 2 -> 3 -> 0 [dir=back]",
];

static TRUTH: LazyLock<Truth> = LazyLock::new(|| Truth::new(setup(), orders()).expect("the orders are legal"));

fn setup() -> Setup {
    let (map, _) = read_map(&[Upload::from(Source::new("map", MAP))]).expect("the map is sound");
    Setup::new(map, ARMIES.map(|army| read_army(&Source::new("army", army)).expect("the army is sound").0))
}

fn orders() -> Vec<Action> {
    script::parse(&Source::new("orders", ORDERS)).expect("these are orders").iter().map(|order| order.action).collect()
}

pub fn seeds() -> Vec<String> {
    let (mut game, _) = Tactics::start(&setup());
    orders().into_iter().for_each(|order| _ = game.order(order));
    let matrices = ["logical", "functional"].map(|view| ReportRequest::named("matrix").with("view", view));
    let requests =
        matrices.into_iter().chain([ReportRequest::named("army").with("player", 2), ReportRequest::named("layers")]);
    let own = requests.map(|request| reports::draw(&game, &request, None).expect("the report is drawn").source);
    own.chain(STYLES.map(|body| format!("digraph G {{\n{body}\n}}\n"))).collect()
}

pub fn judge(bytes: &[u8]) {
    let Ok(source) = Source::decode("report.txt", bytes) else { return };
    let drawing = Drawing { file: source.name, text: source.text, after: vec![0, TRUTH.orders()] };
    for judgement in TRUTH.judge(std::slice::from_ref(&drawing)).drawings {
        assert_eq!(judgement.verdict == Verdict::Right, judgement.differences.is_empty(), "a verdict says why");
        black_box(judgement.summary(Language::Es));
        let picture = dot::read::read(&TRUTH.picture(&drawing, &judgement, Language::En).source);
        let nodes = picture.expect("the picture is DOT").nodes;
        assert!(nodes.iter().flat_map(|node| &node.cells).all(|cell| cell.image.is_none()), "a picture names no file");
    }
}
