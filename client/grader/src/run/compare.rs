//! Comparing a result with a saved one.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

use serde::Serialize;
use warren_engine::text::printable;
use warren_tactics::{Position, Stats, TroopId};

use super::expect::{Expected, ExpectedTroop};
use super::outcome::{Outcome, Survivor};

/// How a result stands against a saved one.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    pub file: String,
    /// Whether the file is a student's own.
    pub own: bool,
    /// Whether it gives the winner, the counters, and every field of every troop, of a match with orders played.
    pub complete: bool,
    pub compared: Vec<String>,
    pub not_compared: Vec<String>,
    pub differences: Vec<String>,
}

impl Comparison {
    /// A grader may choose what counts. A student may not, or expecting nearly nothing would pass.
    pub fn can_pass(&self) -> bool {
        self.complete || !self.own
    }
}

impl Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whose = if self.own { "the student's own " } else { "" };
        write!(f, "Compared with {whose}{}: {}.", printable(&self.file), self.compared.join(", "))?;
        if !self.not_compared.is_empty() {
            write!(f, " Not compared: {}.", self.not_compared.join(", "))?;
        }
        Ok(())
    }
}

impl Expected {
    pub fn compare(&self, outcome: &Outcome, has_orders: bool) -> Comparison {
        let (compared, not_compared) = self.scope();
        Comparison {
            file: self.file.clone(),
            own: false,
            complete: has_orders && self.is_complete(),
            compared,
            not_compared,
            differences: self.differences(outcome),
        }
    }

    /// A sentence for each way in which `outcome` departs from this.
    fn differences(&self, outcome: &Outcome) -> Vec<String> {
        let name = |winner: Option<u16>| winner.map_or("nobody".to_owned(), |player| format!("player {player}"));
        let winner = self.winner.map(|winner| name(winner.map(|it| it.0)));
        let mut found = Vec::from_iter(differs("the winner", name(outcome.winner), winner));
        let state = |over: bool| if over { "over" } else { "going on" };
        found.extend(differs("the match", state(outcome.over), self.over.map(state)));
        for (player, (expected, army)) in (1..).zip(self.armies.iter().flatten().zip(&outcome.armies)) {
            found.extend(army_differences(army, expected).into_iter().map(|text| format!("player {player}: {text}")));
        }
        if let Some(expected) = &self.visits {
            let actual = BTreeMap::from_iter(outcome.visits.iter().map(|it| (Position::new(it.x, it.y), it.count)));
            let expected = BTreeMap::from_iter(expected.iter().map(|it| (it.at(), it.count.0)));
            for at in actual.keys().chain(expected.keys()).collect::<BTreeSet<_>>() {
                let count = |counts: &BTreeMap<Position, u32>| counts.get(at).copied().unwrap_or(0);
                found.extend(differs(&format!("the counter at {at}"), count(&actual), Some(count(&expected))));
            }
        }
        found
    }
}

fn differs<T: PartialEq + Display>(what: &str, actual: T, expected: Option<T>) -> Option<String> {
    expected.filter(|expected| *expected != actual).map(|expected| format!("{what} is {actual}, expected {expected}"))
}

fn army_differences(army: &[Survivor], expected: &[ExpectedTroop]) -> Vec<String> {
    let mut unmatched: BTreeMap<TroopId, &Survivor> = army.iter().map(|troop| (troop.id, troop)).collect();
    let mut found = Vec::new();
    let mut same_troops = true;
    for wanted in expected {
        let id = &wanted.id;
        let Some(troop) = unmatched.remove(id) else {
            found.push(format!("troop {id} is not in the tree, expected alive"));
            same_troops = false;
            continue;
        };
        found.extend(troop_differences(troop, wanted));
    }
    // With other troops the shape differs as a matter of course.
    if same_troops && unmatched.is_empty() {
        let actual = army.iter().map(|troop| troop.id.to_string()).collect::<Vec<_>>().join(" ");
        let expected = expected.iter().map(|troop| troop.id.to_string()).collect::<Vec<_>>().join(" ");
        found.extend(differs("the tree's pre-order", actual, Some(expected)));
    }
    found.extend(unmatched.keys().map(|id| format!("troop {id} is alive, expected not in the tree")));
    found
}

fn troop_differences(troop: &Survivor, expected: &ExpectedTroop) -> Vec<String> {
    let what = |field: &str| format!("the {field} of troop {}", troop.id);
    let at = Position::new(expected.x.map_or(troop.x, |x| x.0), expected.y.map_or(troop.y, |y| y.0));
    let life = expected.life.filter(|life| !life.agrees_with(troop.life));
    let fields = [
        differs(&what("kind"), troop.kind, expected.kind.map(|kind| kind.0)),
        differs(&what("position"), Position::new(troop.x, troop.y), Some(at)),
        life.map(|life| format!("{} is {}, expected {life}", what("life"), troop.life)),
    ];
    let Stats { movement, attack, range, .. } = troop.kind.stats();
    let figures = expected.figures().into_iter().zip([movement, attack, range]);
    let figures = figures.map(|((name, expected), actual)| differs(&what(name), actual, expected));
    fields.into_iter().chain(figures).flatten().collect()
}

#[cfg(test)]
mod tests {
    use warren_engine::text::Source;
    use warren_protocol::MatchId;
    use warren_tactics::{Kind, Visit};

    use super::*;

    fn outcome() -> Outcome {
        let tank = |id: u32| Survivor { id: id.into(), kind: Kind::Tank, x: 1, y: 2, life: 150.into() };
        Outcome {
            id: MatchId::random("tactics"),
            winner: None,
            over: false,
            armies: [vec![tank(2), tank(1)], vec![tank(7)]],
            visits: vec![Visit { x: 1, y: 2, count: 3 }],
            events: 1,
            readings: Default::default(),
        }
    }

    fn differences(saved: &str) -> Vec<String> {
        Expected::parse(&Source::new("saved.json", saved), *warren_catalog::RULES).unwrap().differences(&outcome())
    }

    #[test]
    fn another_run_of_the_same_match_has_no_differences() {
        assert_eq!(differences(&serde_json::to_string(&outcome()).unwrap()), [""; 0]);
        assert_eq!(differences(r#"{"winner": null}"#), [""; 0]);
    }

    #[test]
    fn a_result_may_be_written_as_a_student_s_program_writes_it() {
        let saved = r#"{"visits": [{"x": 1.0, "y": 2.0, "count": 3.0}], "armies": [[
            {"id": 2.0, "kind": "Tanque", "x": 1.0, "life": 150.0, "movement": 4, "attack": 80.0, "range": 2},
            {"id": "1", "kind": "infantería", "life": 149.5, "movement": 3, "attack": 30, "range": 1}], [{"id": 7}]]}"#;
        assert_eq!(
            differences(saved),
            [
                "player 1: the kind of troop 1 is tank, expected infantry",
                "player 1: the life of troop 1 is 150, expected 149.5",
                "player 1: the movement of troop 1 is 4, expected 3",
                "player 1: the attack of troop 1 is 80, expected 30",
                "player 1: the range of troop 1 is 2, expected 1",
            ]
        );
    }

    #[test]
    fn every_difference_is_listed() {
        let saved = r#"{"winner": 2, "over": true, "visits": [{"x": 5, "y": 1, "count": 1}],
                        "armies": [[{"id": 1, "life": 70, "x": 4}, {"id": 2, "kind": "mech"}], [{"id": 8}]]}"#;
        assert_eq!(
            differences(saved),
            [
                "the winner is nobody, expected player 2",
                "the match is going on, expected over",
                "player 1: the position of troop 1 is 1,2, expected 4,2",
                "player 1: the life of troop 1 is 150, expected 70",
                "player 1: the kind of troop 2 is tank, expected mech",
                "player 1: the tree's pre-order is 2 1, expected 1 2",
                "player 2: troop 8 is not in the tree, expected alive",
                "player 2: troop 7 is alive, expected not in the tree",
                "the counter at 5,1 is 0, expected 1",
                "the counter at 1,2 is 3, expected 0",
            ]
        );
    }
}
