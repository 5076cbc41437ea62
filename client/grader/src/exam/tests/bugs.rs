//! The exam and the judge together pass right programs, and catch wrong ones.

use warren_judge::{Judgement, Truth, Verdict};
use warren_tactics::{Action, Directions, Heir, Reach, Readings, Rounding};

use super::student::{Bug, sit};
use super::{all_readings, exams};
use crate::exam::Exam;

const IN_DELETING: [Bug; 8] = [
    Bug::RootStays,
    Bug::TwoChildrenStay,
    Bug::OverwritesSibling,
    Bug::HeirsChildLost,
    Bug::OnlyIdCopied,
    Bug::LeafStays,
    Bug::RightChildLost,
    Bug::LastNodeStays,
];

const ELSEWHERE: [Bug; 15] = [
    Bug::IdsAsText,
    Bug::MoveNotStored,
    Bug::NoCounterAttack,
    Bug::CounterAttackFromAfar,
    Bug::CounterAttackAtFullLife,
    Bug::WrongBonus(0),
    Bug::WrongBonus(1),
    Bug::WrongBonus(2),
    Bug::WrongBonus(3),
    Bug::WrongBonus(4),
    Bug::LowerLayerOnTop,
    Bug::RowsForColumns,
    Bug::CounterStopsAtOne,
    Bug::BackLinkMissing,
    Bug::RingOpen,
];

/// All that the student's program tells apart. With every move and attack in a line, directions and range do not.
fn readings() -> Vec<Readings> {
    all_readings().into_iter().filter(|it| it.directions == Directions::Four && it.range == Reach::Around).collect()
}

fn truth(exam: &Exam) -> Truth {
    Truth::new(exam.setup.clone(), exam.orders.clone()).unwrap()
}

fn said(judgement: &Judgement) -> String {
    serde_json::to_string(&judgement.summary(Default::default())).unwrap()
}

#[test]
fn a_right_program_is_right_on_every_save_whatever_its_readings() {
    for exam in exams(3) {
        let truth = truth(&exam);
        for readings in readings() {
            let assessment = truth.judge(&sit(&exam, readings, None));
            for (judgement, save) in assessment.drawings.iter().zip(&exam.saves) {
                let found = (judgement.verdict, judgement.subject);
                assert_eq!(
                    found,
                    (Verdict::Right, Some(save.subject)),
                    "{} {readings:?} {}",
                    exam.seed,
                    said(judgement)
                );
            }
            // Rounding to the nearest and up may happen to give the same lives.
            let named = Readings { rounding: readings.rounding, ..assessment.readings };
            assert_eq!(named, readings, "seed {}", exam.seed);
        }
    }
}

#[test]
fn each_planted_bug_is_judged_wrong() {
    for (exam, readings) in exams(4).zip(readings().into_iter().step_by(9)) {
        let truth = truth(&exam);
        for bug in IN_DELETING.into_iter().chain(ELSEWHERE) {
            let drawings = truth.judge(&sit(&exam, readings, Some(bug))).drawings;
            let caught = drawings.iter().any(|judgement| judgement.verdict == Verdict::Wrong);
            assert!(caught, "seed {}: {bug:?} passes under {readings:?}", exam.seed);
        }
    }
}

#[test]
fn a_wrong_tree_is_blamed_on_the_first_deletion_that_went_wrong() {
    for (exam, deletion) in exams(4).zip([Heir::Successor, Heir::Predecessor].into_iter().cycle()) {
        let (truth, readings) = (truth(&exam), Readings { deletion, ..Readings::default() });
        let right = sit(&exam, readings, None);
        for bug in IN_DELETING {
            let drawings = sit(&exam, readings, Some(bug));
            let first = drawings.iter().zip(&right).position(|(wrong, right)| wrong.text != right.text).unwrap();
            let order = exam.saves[first].after;
            let Action::Attack { target, .. } = exam.orders[order - 1] else { panic!("order {order} is no attack") };

            let judgements = truth.judge(&drawings).drawings;
            assert!(judgements[..first].iter().all(|it| it.verdict == Verdict::Right), "seed {}: {bug:?}", exam.seed);
            let blamed = judgements[first].blame.as_ref().map(|blame| (blame.order, blame.troop));
            assert_eq!(blamed, Some((order, target)), "seed {}: {bug:?}: {}", exam.seed, said(&judgements[first]));
        }
    }
}

/// This needs no judge, so it can try many more seeds: what a bug draws is not what any right program draws.
#[test]
fn no_bug_can_pass_for_a_reading() {
    let texts = |exam: &Exam, readings, bug| Vec::from_iter(sit(exam, readings, bug).into_iter().map(|it| it.text));
    for (exam, own) in exams(32).zip(readings()) {
        let right: Vec<_> = readings().into_iter().map(|readings| texts(&exam, readings, None)).collect();
        for bug in IN_DELETING.into_iter().chain(ELSEWHERE) {
            assert!(!right.contains(&texts(&exam, own, Some(bug))), "seed {}: {bug:?} under {own:?}", exam.seed);
        }
    }
}

/// A troop that a bug drops from its tree can be given no order, so the other tree's test must not need it.
#[test]
fn a_bug_that_loses_troops_spoils_only_one_tree() {
    for (exam, readings) in exams(64).zip(readings().into_iter().cycle()) {
        let right = sit(&exam, readings, None);
        for bug in [Bug::OverwritesSibling, Bug::HeirsChildLost, Bug::RightChildLost] {
            let drawings = sit(&exam, readings, Some(bug)).into_iter().zip(&right).zip(&exam.saves);
            let mut spoiled: Vec<_> =
                drawings.filter(|((it, right), _)| it.text != right.text).map(|it| it.1.subject).collect();
            spoiled.dedup();
            assert_eq!(spoiled.len(), 1, "seed {}: {bug:?} spoils {spoiled:?}", exam.seed);
        }
    }
}

/// A product that is whole on paper may be a hair off in floating point, and be rounded to another number.
#[test]
fn floating_point_gives_the_lives_that_exact_arithmetic_does() {
    for exam in exams(100) {
        for readings in
            readings().into_iter().filter(|it| it.rounding != Rounding::Exact && it.deletion == Heir::Successor)
        {
            let drawn: String = sit(&exam, readings, None).into_iter().map(|drawing| drawing.text).collect();
            let wounded = exam.replay(readings).unwrap().into_iter().flat_map(|step| super::wounded(&step));
            for troop in wounded {
                let facts =
                    format!("Id: {}\\nPos: ({}, {})\\nVida: {}.0", troop.id, troop.at.x, troop.at.y, troop.life);
                assert!(drawn.contains(&facts), "seed {}: {facts} under {readings:?}", exam.seed);
            }
        }
    }
}
