use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use warren_engine::text::Source;

use super::*;
use crate::files::{read_army, read_map};
use crate::{Action, Heir, Setup};

const MAP: &str = "1,1;agua\n3,1;grama\n1,2;grama\n3,2;grama\n3,4;arbol\n3,1;montania";

fn setup(map: &str, first: &str) -> Setup {
    let army = |text: &str| read_army(&Source::new("army", text)).unwrap().0;
    let map = read_map(&[Source::new("map", map).into()]).unwrap().0;
    Setup::new(map, [army(first), army("3,4,1;infanteria")])
}

fn small() -> Setup {
    setup(MAP, "1,1,5;infanteria\n3,1,2;tanque\n1,2,3;artilleria")
}

fn report(setup: &Setup, request: Value) -> Result<Dot, Refusal> {
    let request: ReportRequest = serde_json::from_value(request).unwrap();
    if request.report == "army" {
        armies(&Armies::new(setup), &request, None)
    } else {
        board(&Board::new(setup), &request, None)
    }
}

/// A drawing as Graphviz itself understands it.
struct Drawn(Value);

impl Drawn {
    fn of(setup: &Setup, request: Value) -> Drawn {
        Drawn::new(&report(setup, request).unwrap())
    }

    /// A report as of the last event that `orders` lead to.
    fn after(setup: &Setup, orders: &[Action], request: Value) -> Drawn {
        let (mut game, mut events) = Tactics::start(setup);
        orders.iter().for_each(|&order| events.extend(game.order(order).unwrap()));
        let changes = Change::all(setup, &events);
        Drawn::new(&draw(&game, &serde_json::from_value(request).unwrap(), changes.last()).unwrap())
    }

    fn new(drawing: &Dot) -> Drawn {
        let mut command = Command::new("dot");
        command.arg("-Tjson0").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut dot = command.spawn().expect("Graphviz is installed");
        dot.stdin.take().unwrap().write_all(drawing.source.as_bytes()).unwrap();
        let output = dot.wait_with_output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "every label fits its box");
        Drawn(serde_json::from_slice(&output.stdout).unwrap())
    }

    fn node(&self, name: &str) -> Option<&Value> {
        self.0["objects"].as_array().unwrap().iter().find(|node| node["name"] == name)
    }

    fn label(&self, name: &str) -> String {
        self.node(name).unwrap()["label"].as_str().unwrap().replace("\\n", "|")
    }

    fn centre(&self, name: &str) -> (f64, f64) {
        let (x, y) = self.node(name).unwrap()["pos"].as_str().unwrap().split_once(',').unwrap();
        (x.parse().unwrap(), y.parse().unwrap())
    }

    /// The nodes that are marked, then the heads of the links that are.
    fn marked(&self) -> String {
        let nodes = self.0["objects"].as_array().unwrap();
        let is_marked =
            |it: &&Value| it["color"] == MARK && !it["name"].as_str().is_some_and(|it| it.starts_with("legend_"));
        let name = |node: &Value| node["name"].as_str().unwrap().to_owned();
        let links = self.0["edges"].as_array().into_iter().flatten().filter(is_marked);
        let heads = links.map(|link| format!("> {}", name(&nodes[link["head"].as_u64().unwrap() as usize])));
        let mut marked: Vec<String> = nodes.iter().filter(is_marked).map(name).collect();
        marked.extend(heads.collect::<std::collections::BTreeSet<_>>());
        marked.join("; ")
    }

    /// Sorted, as `a > b`, `a <> b` or, dashed, `a ~ b`.
    fn links(&self) -> Vec<String> {
        let name = |end: &Value| self.0["objects"][end.as_u64().unwrap() as usize]["name"].as_str().unwrap();
        let link = |edge: &Value| {
            let arrow = match (edge["style"] == "dashed", edge["dir"] == "both") {
                (true, _) => "~",
                (false, true) => "<>",
                (false, false) => ">",
            };
            format!("{} {arrow} {}", name(&edge["tail"]), name(&edge["head"]))
        };
        let mut links: Vec<String> = self.0["edges"].as_array().unwrap().iter().map(link).collect();
        links.sort();
        links
    }
}

#[test]
fn the_logical_view_has_the_matrix_s_links_on_a_straight_grid() {
    let drawn = Drawn::of(&small(), json!({"report": "matrix", "view": "logical", "layer": 1}));
    assert_eq!(
        drawn.links().join("; "),
        "1,2 <> 3,2; 3,1 <> 3,2; root > x 1; root > y 1; x 1 <> x 3; x 1 > 1,2; x 3 > 3,1; y 1 <> y 2; y 1 > 3,1; y 2 > 1,2"
    );
    assert_eq!((drawn.label("3,1"), drawn.label("3,2")), ("grass|1".to_owned(), "grass|0".to_owned()));
    assert_eq!(drawn.centre("3,2"), (drawn.centre("x 3").0, drawn.centre("y 2").1));
}

#[test]
fn the_merged_views_show_the_highest_layer() {
    assert_eq!(Drawn::of(&small(), json!({"report": "matrix", "view": "logical"})).label("3,1"), "mountain|1");
    let picture = Drawn::of(&small(), json!({"report": "matrix"}));
    assert_eq!(picture.node("3,1").unwrap()["fillcolor"], style::colour(crate::Terrain::Mountain));
    assert_eq!(picture.centre("3,4"), (picture.centre("x3").0, picture.centre("y4").1));
    assert!(picture.node("2,1").is_none());
}

#[test]
fn a_window_marks_the_links_that_it_cuts() {
    let drawn = Drawn::of(&small(), json!({"report": "matrix", "view": "logical", "window": "2,2,9x2"}));
    assert_eq!(drawn.links().join("; "), "3,2 ~ beyond x 3; root ~ x 3; root ~ y 2; x 3 ~ 3,2; y 2 ~ 3,2");
}

#[test]
fn the_ring_closes_both_ways() {
    let links = Drawn::of(&small(), json!({"report": "layers"})).links().join("; ").replace("layer ", "");
    assert_eq!(links, "0 > 1; 0 > 4; 1 > 0; 1 > 2; 2 > 1; 2 > 4; 4 > 0; 4 > 2");
    let lone = Drawn::of(&setup("3,4;agua", "1,1,1;tanque"), json!({"report": "layers"}));
    assert_eq!(lone.links(), ["layer 0 > layer 0"; 2]);
}

#[test]
fn an_only_child_hangs_on_its_side() {
    let drawn = Drawn::of(&small(), json!({"report": "army", "player": 1}));
    assert_eq!(drawn.links(), ["id 2 > id 3", "id 5 > id 2"]);
    assert!(drawn.centre("id 2").0 < drawn.centre("id 5").0 && drawn.centre("id 3").0 > drawn.centre("id 2").0);
    assert_eq!(drawn.label("id 2"), "id 2 · tank|x 3   y 1|life 150 / 150|movement 4|attack 80   range 2");
}

#[test]
fn the_readings_in_force_are_printed() {
    let mut setup = small();
    setup.readings.deletion = Heir::Predecessor;
    for request in [json!({"report": "army", "player": 2}), json!({"report": "layers"}), json!({"report": "matrix"})] {
        assert!(report(&setup, request).unwrap().source.contains("deletion by predecessor"));
    }
}

/// Player 2's root has a successor two levels down, with a child. Only troop 3 survives a shot.
fn duel() -> Setup {
    let map: String = (1..=7).map(|x| format!("{x},1;carretera\n{x},2;grama\n")).collect();
    let enemies = "2,1,20;mech\n3,1,10;mech\n4,1,40;mech\n5,1,30;mech\n6,1,35;mech\n7,1,3;megatank";
    let second = read_army(&Source::new("army", enemies)).unwrap().0;
    let Setup { map, armies: [first, _], .. } = setup(&map, "1,1,1;artilleria\n1,2,2;reconocimiento");
    Setup::new(map, [first, second])
}

#[test]
fn a_move_marks_its_troop_and_the_counters_that_it_raised() {
    let orders = [Action::Move { troop: 2.into(), to: Position::new(3, 2) }];
    let mut setup = duel();
    let marked = |setup: &Setup, request| Drawn::after(setup, &orders, request).marked();
    assert_eq!(marked(&setup, json!({"report": "army", "player": 1})), "id 2");
    assert_eq!(marked(&setup, json!({"report": "army", "player": 2})), "");
    assert_eq!(marked(&setup, json!({"report": "matrix"})), "3,2");
    assert_eq!(marked(&setup, json!({"report": "matrix", "layer": 3})), "");
    setup.readings.visits = crate::Visits::Passing;
    assert_eq!(marked(&setup, json!({"report": "matrix", "view": "logical"})), "2,2; 3,2");
    let notes = Drawn::after(&setup, &orders, json!({"report": "layers"})).label("legend_notes");
    assert!(notes.starts_with("Event 2: player 1's recon 2 moves from 1,2 to 3,2.|"), "{notes}");
}

#[test]
fn a_strike_marks_its_target_and_a_deletion_its_heir_and_new_links() {
    let after = |target: u32| {
        let order = Action::Attack { troop: 1.into(), target: target.into() };
        Drawn::after(&duel(), &[order], json!({"report": "army", "player": 2}))
    };
    assert_eq!(after(3).marked(), "id 3");
    assert_eq!(after(20).marked(), "id 30; > id 10; > id 35; > id 40");
    assert_eq!(after(35).marked(), "id 30", "a leaf has no heir, and its parent has lost a link");
    assert!(after(20).label("legend_notes").contains("the root with two children: its successor 30"));
}

#[test]
fn every_report_comes_in_spanish() {
    let drawn = |mut request: Value| {
        request["language"] = json!("es");
        Drawn::of(&duel(), request)
    };
    let tree = drawn(json!({"report": "army", "player": 1}));
    assert_eq!(tree.label("id 1"), "id 1 · artillería|x 1   y 1|vida 50 / 50|movimiento 3|ataque 150   alcance 6");
    assert!(tree.0["label"].as_str().unwrap().contains("jugador 1"));
    let logical = drawn(json!({"report": "matrix", "view": "logical", "layer": 3}));
    assert_eq!((logical.label("root"), logical.label("1,1")), ("raíz".to_owned(), "carretera|1".to_owned()));
    assert!(drawn(json!({"report": "layers"})).label("layer 1").starts_with("Capa 1 (cabeza)|grama|"));
    assert_eq!(drawn(json!({"report": "matrix"})).label("legend_0"), "agua −5%");
}

#[test]
fn what_is_too_large_is_refused_with_advice_that_works() {
    let map: String = (0..101 * 101).map(|n| format!("{},{};1\n", n % 101, n / 101)).collect();
    let chain: String = (0..2000).map(|n| format!("{},{},{n};tank\n", n % 100, 10 + n / 100)).collect();
    let setup = setup(&map, &chain);

    let refusal = report(&setup, json!({"report": "matrix", "view": "logical"})).unwrap_err();
    assert!(refusal.message.ends_with("Ask for a window of it, such as 0,0,40x40."), "{refusal}");
    report(&setup, json!({"report": "matrix", "view": "logical", "window": refusal.params["window"]})).unwrap();

    let refusal = report(&setup, json!({"report": "army", "player": 1})).unwrap_err();
    let depth: usize = refusal.params["depth"].parse().unwrap();
    let drawn = Drawn::of(&setup, json!({"report": "army", "player": 1, "root": 1000, "depth": depth}));
    assert_eq!((drawn.links().len(), drawn.label("id 1060")), (60, "id 1060|940 hidden".to_owned()));
}

#[test]
fn bad_requests_say_what_is_wrong() {
    let cases = [
        (json!({"report": "matrix", "layer": 3}), "Its layers are 0, 1, 2, 4."),
        (json!({"report": "matrix", "layr": 3}), "unknown field `layr`"),
        (json!({"report": "matrix", "window": "9,9,2x2"}), "off the map, which goes from 1,1 to 3,4"),
        (json!({"report": "matrix", "window": "1,1,0x2"}), "X,Y,WIDTHxHEIGHT"),
        (json!({"report": "army"}), "player 1 or player 2"),
        (json!({"report": "army", "player": 1, "root": 9}), "no living troop 9"),
        (json!({"report": "weather"}), "matrix, layers, army"),
    ];
    for (request, mention) in cases {
        let refusal = report(&small(), request).unwrap_err();
        assert!(refusal.message.contains(mention), "{refusal}");
    }
}
