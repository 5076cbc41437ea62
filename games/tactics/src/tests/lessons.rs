//! Each lesson is played from the scripts beside it, against the opponent that a player meets.

use std::path::Path;

use serde_json::{Value, json};
use warren_engine::testing::conform;
use warren_engine::{Dice, Draft, Level, Seed};

use super::*;
use crate::refusal::{LESSON_AS_IT_IS, NO_SUCH_LESSON};
use crate::{Lesson, Options, Outcome, Situation, Verdict, lessons, script};

fn draft(options: Value) -> Draft<Options> {
    Draft::new(serde_json::from_value(options).unwrap(), 2)
}

fn begin(name: &str) -> Table<Tactics> {
    start(Tactics::prepare(draft(json!({"lesson": name})), &mut Dice::scripted([])).unwrap().setup)
}

fn par(game: &Tactics) -> u32 {
    game.lesson.as_ref().unwrap().par
}

/// Plays the opponent's turn, taking up to `at_once` actions of each plan: a bot may be called again in mid-turn.
fn reply(table: &mut Table<Tactics>, level: Level, at_once: usize) {
    while table.status().prompt(Seat(1)).is_some() {
        let view = table.view(Viewer::Spectator);
        let [plan, other] =
            [1, 2].map(|seed| Tactics::plan(level, &view, Seat(1), &mut Dice::new(Seed::from_number(seed), 0)));
        assert_eq!(plan, other, "the opponent depends on its dice");
        for action in plan.into_iter().take(at_once) {
            if table.outcome.is_none() {
                table.act(1, action);
            }
        }
    }
}

/// The lesson after one of its scripts, once for each way in which its opponent can be called.
fn played(name: &str, script: &str) -> Vec<Table<Tactics>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("lessons/{name}.{script}"));
    let orders = script::parse(&Source::new(name, std::fs::read_to_string(path).unwrap())).unwrap();
    let play = |level, at_once| {
        let mut table = begin(name);
        for order in &orders {
            table.act(0, order.action);
            reply(&mut table, level, at_once);
        }
        table
    };
    Level::ALL.into_iter().flat_map(|level| [1, usize::MAX].map(|at_once| play(level, at_once))).collect()
}

#[test]
fn every_lesson_is_won_in_par() {
    for name in lessons::names() {
        for table in played(name, "solution") {
            assert_eq!(table.standings().winners(), [Lesson::LEARNER], "{name}");
            assert!(table.turn.round <= par(&table), "{name} took {} turns", table.turn.round);
            assert!(table.standings().practice);
        }
    }
}

#[test]
fn ignoring_a_lessons_idea_loses_or_misses_par() {
    for name in lessons::names() {
        for table in played(name, "mistake") {
            let lost = table.outcome.is_some_and(|outcome| outcome.winner == Some(Seat(1)));
            assert!(lost || table.turn.round > par(&table), "{name}");
        }
    }
}

#[test]
fn every_lesson_reads_without_a_warning_and_has_its_texts() {
    let english = include_str!("../../web/text/en.js");
    assert_eq!(lessons::all().len(), lessons::names().count());
    for shipped in lessons::all() {
        let name = &shipped.lesson.name;
        assert_eq!(files::check_setup(&lessons::set_up(name).unwrap()).unwrap(), [], "{name}");
        assert_eq!(shipped.hints.last().unwrap().when, Situation::default(), "{name} has moments with no hint");
        for text in shipped.hints.iter().map(|hint| hint.say.as_str()).chain(["title", "idea"]) {
            assert!(english.contains(&format!("\"tactics.lesson.{name}.{text}\"")), "{name} has no text {text}");
        }
    }
}

#[test]
fn a_lesson_is_lost_with_a_troop_that_had_to_be_kept_or_with_its_last_round() {
    let missed = Some(Outcome { winner: Some(Seat(1)), verdict: Verdict::GoalMissed });
    let careless = &played("striking-back", "mistake")[0];
    assert_eq!((careless.outcome, lives(careless)[0].len()), (missed, 2));

    // In any other match, the tank's greater life would win.
    let mut idle = begin("moving");
    while idle.outcome.is_none() {
        idle.act(0, Action::End);
        reply(&mut idle, Level::Casual, usize::MAX);
    }
    assert_eq!((idle.outcome, idle.turn.round), (missed, 20));
}

#[test]
fn a_lesson_is_taken_as_it_is() {
    let refusal = |draft| Tactics::prepare(draft, &mut Dice::scripted([])).unwrap_err();
    let moving = || draft(json!({"lesson": "moving"}));
    for altered in [
        Draft { rated: true, ..moving() },
        Draft { by_the_day: true, ..moving() },
        Draft {
            content: [("army1".to_owned(), json!(setup("=", "1,1,1;tank", "1,1,1;tank").armies[0]))].into(),
            ..moving()
        },
        draft(json!({"lesson": "moving", "turn_seconds": 30})),
        draft(json!({"lesson": "moving", "readings": {"directions": "eight"}})),
    ] {
        assert!(refusal(altered).is(LESSON_AS_IT_IS));
    }
    let unknown = refusal(draft(json!({"lesson": "flying"})));
    assert!(unknown.is(NO_SUCH_LESSON) && unknown.message.contains("moving, terrain"));
}

#[test]
fn every_lesson_conforms() {
    for name in lessons::names() {
        conform::<Tactics>(&draft(json!({"lesson": name})), 0..2);
    }
}
