//! Whatever the seed, an exam is small, covers all that it should, and is fair.

use std::collections::BTreeSet;

use warren_judge::Subject;
use warren_tactics::files::check_setup;
use warren_tactics::{
    Action, BonusOf, Children, Deletion, Directions, Event, Heir, Kind, NodePlace, Position, Readings, Terrain,
};

use super::{all_readings, exams, wounded};
use crate::exam::Exam;
use crate::exam::replay::Step;

const SEEDS: usize = 300;

fn events(exam: &Exam, readings: Readings) -> Vec<Event> {
    exam.replay(readings).unwrap().iter().flat_map(Step::changes).map(|change| change.event.clone()).collect()
}

#[test]
fn it_is_small_sparse_and_loads_without_a_warning() {
    for Exam { seed, setup, orders, saves } in exams(SEEDS) {
        assert!(orders.len() <= 50 && saves.len() <= 18, "seed {seed}");
        assert_eq!(saves.last().unwrap().after, orders.len());
        assert_eq!(check_setup(&setup).unwrap(), [], "seed {seed}");

        let extent = setup.map.extent();
        assert_eq!((extent.min, extent.max), (Position::new(1, 1), Position::new(8, 7)));
        let showing = setup.map.merged().cells().count();
        let in_layers: usize = setup.map.layers().iter().map(|(_, sheet)| sheet.cells().count()).sum();
        assert!(showing == 36 && in_layers >= showing + 2, "seed {seed}: {showing} of {in_layers}");
        assert_eq!(setup.map.layers().len(), Terrain::ALL.len());

        let kinds: BTreeSet<Kind> = setup.armies.iter().flat_map(|army| &army.troops).map(|troop| troop.kind).collect();
        assert_eq!(kinds, Kind::ALL.into());
    }
}

#[test]
fn each_of_the_twelve_deletions_has_a_save_of_its_own_under_both_rules() {
    for exam in exams(SEEDS) {
        for deletion in [Heir::Successor, Heir::Predecessor] {
            let mut deletions: Vec<Deletion> = Vec::new();
            for step in exam.replay(Readings { deletion, ..Readings::default() }).unwrap() {
                let Some(death) = step.death() else { continue };
                let Event::Destroyed { troop } = death.event else { panic!("{death:?}") };
                assert_eq!(step.save.subject, Subject::Army { player: troop.seat.0 + 1 });
                deletions.extend(death.deletion);
            }
            let cases: BTreeSet<_> = deletions.iter().map(|it| (it.place, it.children)).collect();
            assert_eq!((deletions.len(), cases.len()), (12, 12), "seed {}", exam.seed);
            assert!(deletions.iter().any(|it| it.heir_child.is_some()), "seed {}: no deep heir has a child", exam.seed);
            assert!(deletions.iter().any(|it| it.children == Children::Both && it.heir_parent.is_none()));
            assert_eq!(deletions.last().map(|it| (it.place, it.children)), Some((NodePlace::Root, Children::None)));
        }
    }
}

#[test]
fn each_terrain_s_bonus_and_a_counter_attack_show_in_a_saved_life() {
    for exam in exams(SEEDS) {
        for bonus in [BonusOf::Striker, BonusOf::Target] {
            let readings = Readings { bonus, ..Readings::default() };
            let shown: Vec<_> =
                exam.replay(readings).unwrap().iter().flat_map(wounded).map(|it| (it.id, it.life)).collect();
            let (mut terrains, mut counters) = (BTreeSet::new(), 0);
            for event in events(&exam, readings) {
                match event {
                    Event::Struck { target, life_left, .. } if !shown.contains(&(target.id, life_left)) => {}
                    Event::Struck { counter: true, .. } => counters += 1,
                    Event::Struck { blow, .. } => terrains.extend(blow.terrain),
                    _ => {}
                }
            }
            assert_eq!((terrains, counters), (Terrain::ALL.into(), 4), "seed {}", exam.seed);
        }
    }
}

#[test]
fn the_logical_view_is_saved_with_a_revisited_cell_before_any_deletion() {
    for exam in exams(SEEDS) {
        let steps = exam.replay(Readings::default()).unwrap();
        let step =
            steps.iter().take_while(|step| step.death().is_none()).find(|step| step.save.name.ends_with("logica"));
        let step = step.unwrap();
        assert_eq!(step.game.board().visits().iter().filter(|visit| visit.count == 2).count(), 2);
        // So it does not matter whether a program counts an attack from where a troop stands as a visit.
        for pair in exam.orders[..step.save.after].windows(2) {
            if let Action::Attack { troop: striker, .. } = pair[1] {
                assert!(matches!(pair[0], Action::Move { troop, .. } if troop == striker), "seed {}", exam.seed);
            }
        }
    }
}

#[test]
fn under_all_readings_the_orders_are_legal_and_the_same_troops_die_at_the_same_orders() {
    let deaths = |exam: &Exam, readings| -> Vec<_> {
        let orders = exam.replay(readings).unwrap().into_iter().flat_map(|step| step.orders);
        orders.map(|order| order.changes.iter().find_map(|it| Some(it.deletion?.troop))).collect()
    };
    for exam in exams(40) {
        let usual = deaths(&exam, Readings::default());
        for readings in all_readings() {
            assert_eq!(deaths(&exam, readings), usual, "seed {} under {readings:?}", exam.seed);
        }
    }
}

#[test]
fn attacks_are_in_line_and_a_move_has_one_shortest_way() {
    for exam in exams(SEEDS) {
        for event in events(&exam, Readings::default()) {
            match event {
                Event::Struck { striker, target, .. } => {
                    assert!(striker.at.x == target.at.x || striker.at.y == target.at.y)
                }
                Event::Moved(march) => {
                    let (from, to) = (march.troop.at, march.end());
                    assert!((from.x == to.x || from.y == to.y) && (1..=2).contains(&march.path.len()));
                    let is_between =
                        |at: &Position| [from, to].iter().all(|&end| Directions::Eight.distance(*at, end) == 1);
                    let ways = exam.setup.map.merged().cells().map(|(at, _)| at).filter(is_between).count();
                    assert!(march.path.len() == 1 || ways == 1, "seed {}: {march:?}", exam.seed);
                }
                _ => {}
            }
        }
    }
}

#[test]
fn seeds_differ_in_ids_shapes_terrain_and_winner() {
    let exams: Vec<Exam> = exams(100).collect();
    let kinds = |of: &dyn Fn(&Exam) -> String| exams.iter().map(of).collect::<BTreeSet<_>>().len();
    let pre_orders = |exam: &Exam| {
        let armies = warren_tactics::Armies::new(&exam.setup);
        [0, 1].map(|seat| Vec::from_iter(armies.troops(warren_engine::Seat(seat)).map(|troop| troop.id)))
    };
    // The ranks of a pre-order are a tree's shape.
    let ranks = |ids: Vec<_>| Vec::from_iter(ids.iter().map(|id| ids.iter().filter(|other| *other < id).count()));
    assert_eq!(kinds(&|exam| format!("{:?}", pre_orders(exam))), 100);
    assert_eq!(kinds(&|exam| format!("{:?}", exam.setup.map.merged())), 100);
    assert!(kinds(&|exam| format!("{:?}", pre_orders(exam).map(ranks))) >= 95);
    assert_eq!(kinds(&|exam| format!("{:?}", exam.saves.last().unwrap().subject)), 2);
}
