//! Comparing a result with a saved one.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use serde::{Deserialize, Deserializer};
use warren_engine::text::{Fault, Source};
use warren_tactics::{Kind, Position, TroopId, Visit};

use super::outcome::{Outcome, Survivor};

/// A saved result. What it leaves out is not compared.
#[derive(Clone, Debug, Deserialize)]
pub struct Expected {
    #[serde(default, deserialize_with = "present")]
    winner: Option<Option<u16>>,
    armies: Option<[Vec<ExpectedTroop>; 2]>,
    visits: Option<Vec<Visit>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ExpectedTroop {
    id: TroopId,
    kind: Option<Kind>,
    x: Option<i32>,
    y: Option<i32>,
    life: Option<u32>,
}

/// Tells `"winner": null`, which expects none, from no such field.
fn present<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<u16>>, D::Error> {
    Option::deserialize(field).map(Some)
}

impl Expected {
    pub fn parse(source: &Source) -> Result<Expected, Fault> {
        let advice = "this is not a result as warren run --json prints it";
        match serde_json::from_str(&source.text) {
            Err(error) => Err(source.fault(error.line().max(1), format!("{advice}: {error}"))),
            Ok(Expected { winner: None, armies: None, visits: None }) => {
                Err(source.fault_in_file(format!("{advice}: it has no winner, armies or visits")))
            }
            Ok(expected) => Ok(expected),
        }
    }

    /// A sentence for each way in which `outcome` departs from this.
    pub fn differences(&self, outcome: &Outcome) -> Vec<String> {
        let name = |winner: Option<u16>| winner.map_or("nobody".to_owned(), |player| format!("player {player}"));
        let mut found = Vec::from_iter(differs("the winner", name(outcome.winner), self.winner.map(name)));
        for (player, (expected, army)) in (1..).zip(self.armies.iter().flatten().zip(&outcome.armies)) {
            found.extend(army_differences(army, expected).into_iter().map(|text| format!("player {player}: {text}")));
        }
        if let Some(expected) = &self.visits {
            let counts = |visits: &[Visit]| -> BTreeMap<Position, u32> {
                visits.iter().map(|visit| (Position::new(visit.x, visit.y), visit.count)).collect()
            };
            let (actual, expected) = (counts(&outcome.visits), counts(expected));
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
    for ExpectedTroop { id, kind, x, y, life } in expected {
        let Some(troop) = unmatched.remove(id) else {
            found.push(format!("troop {id} is not in the tree, expected alive"));
            same_troops = false;
            continue;
        };
        let expected_at = Position::new(x.unwrap_or(troop.x), y.unwrap_or(troop.y));
        found.extend(differs(&format!("the kind of troop {id}"), troop.kind, *kind));
        found.extend(differs(
            &format!("the position of troop {id}"),
            Position::new(troop.x, troop.y),
            Some(expected_at),
        ));
        found.extend(differs(&format!("the life of troop {id}"), troop.life, *life));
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

#[cfg(test)]
mod tests {
    use warren_protocol::MatchId;

    use super::*;

    fn outcome() -> Outcome {
        let tank = |id: u32| Survivor { id: id.into(), kind: Kind::Tank, x: 1, y: 2, life: 150 };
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
        Expected::parse(&Source::new("saved.json", saved)).unwrap().differences(&outcome())
    }

    #[test]
    fn another_run_of_the_same_match_has_no_differences() {
        assert_eq!(differences(&serde_json::to_string(&outcome()).unwrap()), [""; 0]);
        assert_eq!(differences(r#"{"winner": null}"#), [""; 0]);
    }

    #[test]
    fn every_difference_is_listed() {
        let saved = r#"{"winner": 2, "visits": [{"x": 5, "y": 1, "count": 1}],
                        "armies": [[{"id": 1, "life": 70, "x": 4}, {"id": 2, "kind": "mech"}], [{"id": 8}]]}"#;
        assert_eq!(
            differences(saved),
            [
                "the winner is nobody, expected player 2",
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

    #[test]
    fn a_file_that_expects_nothing_is_a_fault() {
        for saved in ["", "{}", "\n{\"winner\": \"me\"}"] {
            assert!(Expected::parse(&Source::new("saved.json", saved)).is_err(), "{saved}");
        }
    }
}
