//! Every report of our own is right, and is wrong after any one change.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use warren_engine::{Dice, Game, ReportRequest, Seat, Seed};
use warren_tactics::reports::{self, Change, Language, MatrixView, colour};
use warren_tactics::{Action, Army, Cell, Event, Kind, Map, Position, Recruit, Setup, Tactics, Terrain, TroopId};

use super::drawing;
use crate::{Subject, Truth, Verdict};

/// How many of a report's possible changes one case tries.
const CHANGES: usize = 6;
/// With one of so few nodes changed, too little may be left to say what a drawing is of. It is then unclear.
const FEW: usize = 4;

fn setup(dice: &mut Dice) -> Setup {
    let (origin, side) = ([1, 0, -4, 998][dice.index(4)], 3 + dice.index(5) as i32);
    let mut all: Vec<Position> =
        (0..side * side).map(|n| Position::new(origin + n % side, origin + n / side)).collect();
    let (mut cells, by_level) = (Vec::new(), dice.chance(70));
    for terrain in Terrain::ALL {
        let (share, layer) =
            ([0, 10, 40, 70][dice.index(4)], if by_level { terrain.level() } else { 3 * dice.roll(3) });
        cells.extend(all.iter().filter(|_| dice.chance(share)).map(|&at| Cell { at, terrain, layer }));
    }
    cells.extend([all[0], all[all.len() - 1]].map(|at| Cell { at, terrain: Terrain::Grass, layer: 1 }));
    dice.shuffle(&mut all);
    let has_words = dice.chance(25);
    let armies = [0, 1].map(|_| {
        let mut ids: Vec<u32> = (0..14).collect();
        dice.shuffle(&mut ids);
        let count = 1 + dice.index(all.len().min(16) / 2);
        let recruit = |(id, at): (u32, Position)| {
            let id = if has_words && id % 2 == 0 { format!("t-{id}").parse().unwrap() } else { TroopId::from(id) };
            Recruit { id, kind: Kind::ALL[dice.index(6)], x: at.x, y: at.y, line: None }
        };
        Army { name: String::new(), troops: ids.into_iter().zip(all.drain(..count)).map(recruit).collect() }
    });
    let setup = Setup::new(Map::new("", cells).unwrap(), armies);
    let readings = Truth::new(setup.clone(), Vec::new()).unwrap().readings();
    Setup { readings: readings[dice.index(readings.len())], ..setup }
}

/// The events of some random orders, as far as any one of them.
fn events(setup: &Setup, dice: &mut Dice) -> Vec<Event> {
    let (mut game, mut events) = Tactics::start(setup);
    for seat in (0..dice.index(120)).map(|turn| Seat(turn as u8 % 2)) {
        let order = game.sample(seat, dice).filter(|order| !matches!(order, Action::AcceptDraw));
        events.extend(order.and_then(|order| game.order(order).ok()).unwrap_or_default());
    }
    events.truncate(events.len() - dice.index(events.len().min(4)));
    events
}

fn request(subject: Subject, language: Language) -> ReportRequest {
    let request = match subject {
        Subject::Army { player } => ReportRequest::named("army").with("player", player),
        Subject::Layers => ReportRequest::named("layers"),
        Subject::Matrix { view: MatrixView::Logical, layer } => {
            ReportRequest::named("matrix").with("view", "logical").with("layer", layer)
        }
        Subject::Matrix { layer, .. } => ReportRequest::named("matrix").with("layer", layer),
    };
    request.with("language", language.pick("en", "es"))
}

/// Each way of changing one thing that a report says of its structure. It has a statement on each line.
fn changes(report: &str, subject: Subject, language: Language) -> Vec<String> {
    let mut changed = Vec::new();
    let amend = |statement: String| format!("{}\n{statement}\n}}", report.trim_end().trim_end_matches('}'));
    let name = |line: &str| line.trim().split(['[']).next().unwrap_or_default().trim().to_owned();
    let is_member = |name: &String| match subject {
        Subject::Army { .. } => name.starts_with("\"id "),
        Subject::Layers => name.starts_with("\"layer "),
        Subject::Matrix { .. } => name.contains(','),
    };
    let (edges, nodes): (Vec<&str>, Vec<&str>) = report.lines().partition(|line| name(line).contains(" -> "));
    let members: Vec<String> = nodes.into_iter().map(name).filter(is_member).collect();
    let graph = warren_engine::dot::read::read(report).unwrap();

    for member in &members {
        changed
            .push(report.lines().filter(|line| !name(line).contains(member.as_str())).collect::<Vec<_>>().join("\n"));
        let node = graph.nodes.iter().find(|node| format!("\"{}\"", node.name) == *member).unwrap();
        let (text, relabel) = (node.text(), |text: String| amend(format!("{member} [label=\"{text}\"]")));
        // Of a layer in the ring, only the number is the specification's.
        let told = if subject == Subject::Layers { text.lines().next().unwrap() } else { &text };
        let ends = told.char_indices().filter(|&(at, c)| {
            c.is_ascii_digit() && !told[at + 1..].starts_with(|c: char| c.is_ascii_digit() || c == '.')
        });
        for (at, digit) in ends.filter(|(at, _)| !told[..*at].rsplit(' ').next().unwrap().contains('.')) {
            changed.push(relabel(format!("{}{}{}", &text[..at], (digit as u8 - b'0' + 1) % 10, &text[at + 1..])));
        }
        for (kind, next) in Kind::ALL.into_iter().zip(Kind::ALL.into_iter().cycle().skip(1)) {
            let [kind, next] = [kind, next].map(|kind| format!("· {}\n", kind.say(language)));
            changed.extend(text.contains(&kind).then(|| relabel(text.replace(&kind, &next))));
        }
        for (terrain, next) in Terrain::ALL.into_iter().zip(Terrain::ALL.into_iter().cycle().skip(1)) {
            if matches!(subject, Subject::Matrix { .. }) && node.fill().unwrap() == colour(terrain) {
                changed.push(amend(format!("{member} [fillcolor=\"{}\"]", colour(next))));
                changed.push(relabel(if text.is_empty() {
                    "1".into()
                } else {
                    text.replace(terrain.say(language), next.say(language)) + "1"
                }));
            }
        }
    }
    // A ring of one links to itself twice, and once says the same.
    for edge in edges.iter().filter(|_| subject != Subject::Layers || members.len() > 1) {
        changed.push(report.replacen(edge, "", 1));
        let ends = name(edge);
        let (tail, head) = ends.split_once(" -> ").unwrap();
        for other in members.iter().filter(|other| ![tail, head].contains(&other.as_str())).take(2) {
            changed.push(report.replacen(edge, &edge.replacen(&ends, &format!("{tail} -> {other}"), 1), 1));
        }
        let among_cells = edges.iter().filter(|edge| name(edge).matches(',').count() == 2).count();
        if among_cells > 1 && ends.matches(',').count() == 2 {
            changed.push(report.replacen(edge, &format!("{ends} [dir=forward]"), 1));
        }
    }
    changed
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10,
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_is_right_and_wrong_after_any_one_change(seed: u64, language in prop::sample::select(&[Language::En, Language::Es][..])) {
        let dice = &mut Dice::new(Seed::from_number(seed), 0);
        let setup = setup(dice);
        let events = events(&setup, dice);
        let (truth, change) = (Truth::of_events(setup.clone(), &events), Change::all(&setup, &events).pop());
        let mut game = Tactics::new(setup.clone(), 2).unwrap();
        events.iter().for_each(|event| game.apply(event));

        let layers = setup.map.layers().iter().map(|(number, _)| Some(*number)).chain([None]);
        let matrices = layers.flat_map(|layer| [MatrixView::Functional, MatrixView::Logical].map(|view| Subject::Matrix { view, layer }));
        for subject in matrices.chain([Subject::Army { player: 1 }, Subject::Army { player: 2 }, Subject::Layers]) {
            let report = reports::draw(&game, &request(subject, language), change.as_ref()).unwrap().source;
            let judged = truth.judge(&[drawing(&report)]).drawings.remove(0);
            prop_assert_eq!((judged.verdict, judged.subject), (Verdict::Right, Some(subject)), "{:?}\n{}", judged, report);
            prop_assert_eq!((judged.readings, judged.not_shown), (setup.readings, Vec::new()), "{}", report);

            let size = match subject {
                Subject::Matrix { layer, .. } => truth.targets.iter().find(|target| target.layer == layer).unwrap().size,
                Subject::Layers => setup.map.layers().len(),
                Subject::Army { player } => game.armies().troops(Seat(player - 1)).count(),
            };
            let mut changes = changes(&report, subject, language);
            dice.shuffle(&mut changes);
            for changed in changes.iter().take(CHANGES) {
                // Beside the true report, so that no other reading can take a life that is one off for right.
                let judged = truth.judge(&[drawing(changed), drawing(&report)]).drawings.remove(0);
                let is_caught = judged.verdict == Verdict::Wrong || (judged.verdict == Verdict::Unclear && size < FEW);
                prop_assert!(is_caught, "{:?}\n{}", judged, changed);
            }
        }
    }
}
