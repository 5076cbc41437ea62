//! A saved result. Every key of it is either compared, or known and said not to be.

use std::collections::BTreeSet;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use warren_engine::Catalog;
use warren_engine::text::{Fault, Faults, Source, suggest};
use warren_tactics::reports::Language;
use warren_tactics::{Position, Readings, TroopId};

use super::written::{self, Life, NamedKind, Whole};

const ADVICE: &str = "this is not a result as warren run --json prints it";
const KEYS: [&str; 4] = ["winner", "over", "armies", "visits"];
/// What a result says of a troop, beside its id.
const FIELDS: [&str; 4] = ["kind", "x", "y", "life"];
/// What follows from a troop's kind. A result may give it, and is complete without it.
const FIGURES: [&str; 3] = ["movement", "attack", "range"];

/// What it leaves out is not compared. A null is refused wherever it could be meant as "none" or as "any".
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expected {
    #[serde(skip)]
    pub(super) file: String,
    #[serde(default, deserialize_with = "present")]
    pub(super) winner: Option<Option<Whole<u16>>>,
    #[serde(default, deserialize_with = "present")]
    pub(super) over: Option<bool>,
    #[serde(default, deserialize_with = "present")]
    pub(super) armies: Option<[Vec<ExpectedTroop>; 2]>,
    #[serde(default, deserialize_with = "present")]
    pub(super) visits: Option<Vec<ExpectedVisit>>,
    // These describe the run that was saved, and not its result.
    #[serde(rename = "match")]
    id: Option<IgnoredAny>,
    events: Option<u64>,
    readings: Option<Readings>,
    #[serde(rename = "comparison")]
    _comparison: Option<IgnoredAny>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ExpectedTroop {
    #[serde(deserialize_with = "written::id")]
    pub id: TroopId,
    #[serde(default, deserialize_with = "present")]
    pub kind: Option<NamedKind>,
    #[serde(default, deserialize_with = "present")]
    pub x: Option<Whole<i32>>,
    #[serde(default, deserialize_with = "present")]
    pub y: Option<Whole<i32>>,
    #[serde(default, deserialize_with = "present")]
    pub life: Option<Life>,
    #[serde(default, deserialize_with = "present")]
    pub movement: Option<Whole<u32>>,
    #[serde(default, deserialize_with = "present")]
    pub attack: Option<Whole<u32>>,
    #[serde(default, deserialize_with = "present")]
    pub range: Option<Whole<u32>>,
}

impl ExpectedTroop {
    /// Whether it has each of [`FIELDS`].
    fn given(&self) -> [bool; 4] {
        [self.kind.is_some(), self.x.is_some(), self.y.is_some(), self.life.is_some()]
    }

    /// Each of [`FIGURES`], if it has it.
    pub fn figures(&self) -> [Option<u32>; 3] {
        [self.movement, self.attack, self.range].map(|figure| figure.map(|it| it.0))
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ExpectedVisit {
    x: Whole<i32>,
    y: Whole<i32>,
    pub count: Whole<u32>,
}

impl ExpectedVisit {
    pub fn at(&self) -> Position {
        Position::new(self.x.0, self.y.0)
    }
}

/// Tells a null, as in `"winner": null`, from no such field.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

impl Expected {
    /// Whether a file is meant as one, however mistyped.
    pub fn resembles(source: &Source, catalog: Catalog) -> bool {
        let names = ["winner", "armies", "visits"];
        match serde_json::from_str::<Map<String, Value>>(&source.text) {
            Ok(object) => object.keys().any(|key| suggest(key, names).is_some()),
            Err(_) => {
                let has_key = |name: &&str| source.text.contains(&format!("\"{name}\""));
                source.text.trim_start().starts_with('{')
                    && names.iter().any(has_key)
                    && catalog.mistaken(source, "a result").is_none()
            }
        }
    }

    pub fn parse(source: &Source, catalog: Catalog) -> Result<Expected, Faults> {
        // Serde would take a list for the fields in their order.
        if !source.text.trim_start().starts_with('{') {
            let fault = catalog.mistaken(source, "a result");
            return Err(fault.unwrap_or_else(|| source.fault(1, format!("{ADVICE}: it must start with {{"))).into());
        }
        let expected: Expected =
            serde_json::from_str(&source.text).map_err(|error| unreadable(source, &error, catalog))?;
        let faults = expected.flaws().into_iter().map(|flaw| source.fault_in_file(format!("{ADVICE}: {flaw}")));
        faults.collect::<Faults>().or_ok(Expected { file: source.name.clone(), ..expected })
    }

    fn flaws(&self) -> Vec<String> {
        let mut flaws = Vec::new();
        if self.winner.is_none() && self.armies.is_none() && self.visits.is_none() {
            flaws.push("it has no winner, armies or visits".to_owned());
        }
        if self.winner.flatten().is_some_and(|Whole(player)| !matches!(player, 1 | 2)) {
            flaws.push("the winner is 1, 2 or null".to_owned());
        }
        for (player, army) in (1..).zip(self.armies.iter().flatten()) {
            let twice = repeats(army.iter().map(|troop| troop.id));
            flaws.extend(twice.map(|id| format!("player {player} has troop {id} twice")));
        }
        let twice = repeats(self.visits.iter().flatten().map(ExpectedVisit::at));
        flaws.extend(twice.map(|at| format!("it has the counter at {at} twice")));
        flaws
    }

    pub fn is_complete(&self) -> bool {
        let is_whole = |troop: &ExpectedTroop| troop.given() == [true; 4];
        let has_troops = self.armies.as_ref().is_some_and(|armies| armies.iter().flatten().all(is_whole));
        self.winner.is_some() && has_troops && self.visits.is_some()
    }

    /// What is compared, and what is not, by the result's own keys.
    pub fn scope(&self, language: Language) -> (Vec<String>, Vec<String>) {
        let (mut compared, mut left_out) = (Vec::new(), Vec::new());
        let mut sort = |name: &str, given: usize, of: usize| match given {
            0 => left_out.push(name.to_owned()),
            _ if given == of => compared.push(name.to_owned()),
            _ => {
                let part = |some: usize| {
                    language
                        .pick(format!("{name} of {some} of {of} troops"), format!("{name} de {some} de {of} tropas"))
                };
                compared.push(part(given));
                left_out.push(part(of - given));
            }
        };
        sort("winner", self.winner.iter().len(), 1);
        sort("over", self.over.iter().len(), 1);
        let ids = language.pick("armies (ids in pre-order)", "armies (ids en preorden)");
        sort(if self.armies.is_some() { ids } else { "armies" }, self.armies.iter().len(), 1);
        let troops: Vec<&ExpectedTroop> = self.armies.iter().flatten().flatten().collect();
        for (place, name) in FIELDS.into_iter().enumerate().filter(|_| !troops.is_empty()) {
            sort(name, troops.iter().filter(|troop| troop.given()[place]).count(), troops.len());
        }
        for (place, name) in FIGURES.into_iter().enumerate() {
            let given = troops.iter().filter(|troop| troop.figures()[place].is_some()).count();
            if given > 0 {
                sort(name, given, troops.len());
            }
        }
        sort("visits", self.visits.iter().len(), 1);
        let never =
            [("match", self.id.is_some()), ("events", self.events.is_some()), ("readings", self.readings.is_some())];
        left_out.extend(never.into_iter().filter(|(_, given)| *given).map(|(name, _)| name.to_owned()));
        (compared, left_out)
    }
}

fn repeats<T: Ord + Copy>(things: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    let mut seen = BTreeSet::new();
    things.filter(move |thing| !seen.insert(*thing))
}

fn unreadable(source: &Source, error: &serde_json::Error, catalog: Catalog) -> Fault {
    let other = catalog.mistaken(source, "a result").filter(|_| serde_json::from_str::<Value>(&source.text).is_err());
    let cause = error.to_string();
    let key = cause.strip_prefix("unknown field `").and_then(|rest| rest.split('`').next());
    let meant = key.and_then(|key| {
        suggest(key, KEYS.into_iter().chain(["id", "count"]).chain(FIELDS).chain(FIGURES)).filter(|meant| *meant != key)
    });
    other.unwrap_or_else(|| source.fault(error.line().max(1), format!("{ADVICE}: {cause}")).suggesting(meant))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(saved: &str) -> Result<Expected, Faults> {
        Expected::parse(&Source::new("saved.json", saved), *warren_catalog::RULES)
    }

    #[test]
    fn nothing_in_the_file_is_passed_over_at_any_depth() {
        for (saved, cause) in [
            ("", "it must start with {"),
            ("[null]", "this is a JSON document"),
            ("digraph { a }", "this is a Graphviz drawing"),
            ("{}", "it has no winner"),
            (r#"{"match": "x", "events": 3, "over": false}"#, "it has no winner"),
            (r#"{"winner": "me"}"#, "invalid type"),
            (r#"{"winner": 0}"#, "1, 2 or null"),
            (r#"{"winner": 1, "winner": null}"#, "duplicate field"),
            (r#"{"winner": null, "armys": []}"#, "did you mean armies?"),
            (r#"{"winner": null, "armies": null}"#, "invalid type: null"),
            (r#"{"winner": null, "visits": null}"#, "invalid type: null"),
            (r#"{"winner": null, "readings": {"bonnus": "target"}}"#, "`bonnus`"),
            (r#"{"armies": [[{"id": 1, "lfie": 5}], []]}"#, "did you mean life?"),
            (r#"{"armies": [[{"id": 1, "life": null}], []]}"#, "invalid type: null"),
            (r#"{"armies": [[{"id": 1, "life": -5}], []]}"#, "an amount of life"),
            (r#"{"armies": [[{"id": 1, "x": 1.5}], []]}"#, "expected a whole number"),
            (r#"{"armies": [[{"id": 1.5}], []]}"#, "an id is a whole number or a short word"),
            (r#"{"armies": [[{"id": 1, "kind": "barco"}], []]}"#, "such as tank or tanque"),
            (r#"{"armies": [[{"id": 1, "atack": 5}], []]}"#, "did you mean attack?"),
            (r#"{"armies": [[], [{"id": 1}, {"id": 1}]]}"#, "player 2 has troop 1 twice"),
            (r#"{"visits": [{"x": 1, "y": 1, "count": 1, "terrain": "road"}]}"#, "`terrain`"),
            (r#"{"visits": [{"x": 1, "y": 1, "count": 9}, {"x": 1, "y": 1, "count": 1}]}"#, "1,1 twice"),
        ] {
            let faults = parse(saved).unwrap_err().to_string();
            assert!(faults.contains(cause), "{saved}: {faults}");
        }
    }

    #[test]
    fn it_says_what_it_compares() {
        let scope = |saved| <[_; 2]>::from(parse(saved).unwrap().scope(Language::En)).map(|names| names.join(", "));
        assert_eq!(
            scope(r#"{"armies": [[{"id": 1, "range": 2}], []]}"#),
            ["armies (ids in pre-order), range", "winner, over, kind, x, y, life, visits"]
        );
        assert_eq!(scope(r#"{"winner": null, "events": 3}"#), ["winner", "over, armies, visits, events"]);
        assert_eq!(
            scope(r#"{"armies": [[{"id": 1, "x": 1, "life": 5}, {"id": 2, "x": 2}], [{"id": 1, "x": 3}]]}"#),
            [
                "armies (ids in pre-order), x, life of 1 of 3 troops",
                "winner, over, kind, y, life of 2 of 3 troops, visits"
            ]
        );
    }
}
