//! Comparing a result with a saved one.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

use serde::Serialize;
use warren_engine::text::printable;
use warren_tactics::reports::Language;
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
    #[serde(skip)]
    language: Language,
}

impl Comparison {
    /// A grader may choose what counts. A student may not, or expecting nearly nothing would pass.
    pub fn can_pass(&self) -> bool {
        self.complete || !self.own
    }
}

impl Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let say = |english, spanish| self.language.pick(english, spanish);
        let whose = if self.own { say("the student's own ", "el archivo del estudiante, ") } else { "" };
        let (file, compared) = (printable(&self.file), self.compared.join(", "));
        write!(f, "{} {whose}{file}: {compared}.", say("Compared with", "Comparado con"))?;
        if !self.not_compared.is_empty() {
            write!(f, " {}: {}.", say("Not compared", "Sin comparar"), self.not_compared.join(", "))?;
        }
        Ok(())
    }
}

impl Expected {
    pub fn compare(&self, outcome: &Outcome, has_orders: bool, language: Language) -> Comparison {
        let (compared, not_compared) = self.scope(language);
        Comparison {
            file: self.file.clone(),
            own: false,
            complete: has_orders && self.is_complete(),
            compared,
            not_compared,
            differences: self.differences(outcome, language),
            language,
        }
    }

    /// A sentence for each way in which `outcome` departs from this.
    fn differences(&self, outcome: &Outcome, language: Language) -> Vec<String> {
        let say = |english, spanish| language.pick(english, spanish);
        let player = |number: u16| format!("{} {number}", say("player", "jugador"));
        let name = |winner: Option<u16>| winner.map_or(say("nobody", "nadie").to_owned(), player);
        let winner = self.winner.map(|winner| name(winner.map(|it| it.0)));
        let mut found =
            Vec::from_iter(differs(say("the winner is", "ganador:"), name(outcome.winner), winner, language));
        let state = |over: bool| if over { say("over", "terminada") } else { say("going on", "en curso") };
        found.extend(differs(
            say("the match is", "la partida está"),
            state(outcome.over),
            self.over.map(state),
            language,
        ));
        for (number, (expected, army)) in (1..).zip(self.armies.iter().flatten().zip(&outcome.armies)) {
            let differences = army_differences(army, expected, language);
            found.extend(differences.into_iter().map(|text| format!("{}: {text}", player(number))));
        }
        if let Some(expected) = &self.visits {
            let actual = BTreeMap::from_iter(outcome.visits.iter().map(|it| (Position::new(it.x, it.y), it.count)));
            let expected = BTreeMap::from_iter(expected.iter().map(|it| (it.at(), it.count.0)));
            for at in actual.keys().chain(expected.keys()).collect::<BTreeSet<_>>() {
                let count = |counts: &BTreeMap<Position, u32>| counts.get(at).copied().unwrap_or(0);
                let subject = language.pick(format!("the counter at {at} is"), format!("el contador de {at} es"));
                found.extend(differs(&subject, count(&actual), Some(count(&expected)), language));
            }
        }
        found
    }
}

/// `subject` is the sentence up to the actual value.
fn differs<T: PartialEq + Display>(
    subject: &str,
    actual: T,
    expected: Option<T>,
    language: Language,
) -> Option<String> {
    expected.filter(|expected| *expected != actual).map(|expected| sentence(subject, actual, expected, language))
}

fn sentence(subject: &str, actual: impl Display, expected: impl Display, language: Language) -> String {
    format!("{subject} {actual}, {} {expected}", language.pick("expected", "se esperaba"))
}

fn army_differences(army: &[Survivor], expected: &[ExpectedTroop], language: Language) -> Vec<String> {
    let mut unmatched: BTreeMap<TroopId, &Survivor> = army.iter().map(|troop| (troop.id, troop)).collect();
    let mut found = Vec::new();
    let mut same_troops = true;
    for wanted @ ExpectedTroop { id, .. } in expected {
        let Some(troop) = unmatched.remove(id) else {
            found.push(language.pick(
                format!("troop {id} is not in the tree, expected alive"),
                format!("la tropa {id} no está en el árbol, se esperaba viva"),
            ));
            same_troops = false;
            continue;
        };
        found.extend(troop_differences(troop, wanted, language));
    }
    // With other troops the shape differs as a matter of course.
    if same_troops && unmatched.is_empty() {
        let actual = army.iter().map(|troop| troop.id.to_string()).collect::<Vec<_>>().join(" ");
        let expected = expected.iter().map(|troop| troop.id.to_string()).collect::<Vec<_>>().join(" ");
        let subject = language.pick("the tree's pre-order is", "el preorden del árbol es");
        found.extend(differs(subject, actual, Some(expected), language));
    }
    found.extend(unmatched.keys().map(|id| {
        language.pick(
            format!("troop {id} is alive, expected not in the tree"),
            format!("la tropa {id} está viva, se esperaba fuera del árbol"),
        )
    }));
    found
}

fn troop_differences(troop: &Survivor, expected: &ExpectedTroop, language: Language) -> Vec<String> {
    let Survivor { id, kind, x, y, life } = *troop;
    let subject = |english: &str, spanish: &str| {
        language.pick(format!("the {english} of troop {id} is"), format!("{spanish} de la tropa {id} es"))
    };
    let at = Position::new(expected.x.map_or(x, |it| it.0), expected.y.map_or(y, |it| it.0));
    let other_life = expected.life.filter(|written| !written.agrees_with(life));
    let Stats { movement, attack, range, .. } = kind.stats();
    let [given_movement, given_attack, given_range] = expected.figures();
    let found = [
        differs(&subject("kind", "el tipo"), kind.say(language), expected.kind.map(|it| it.0.say(language)), language),
        differs(&subject("position", "la posición"), Position::new(x, y), Some(at), language),
        other_life.map(|written| sentence(&subject("life", "la vida"), life, written, language)),
        differs(&subject("movement", "el movimiento"), movement, given_movement, language),
        differs(&subject("attack", "el ataque"), attack, given_attack, language),
        differs(&subject("range", "el alcance"), range, given_range, language),
    ];
    found.into_iter().flatten().collect()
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

    fn compare(saved: &str, language: Language) -> Comparison {
        let expected = Expected::parse(&Source::new("saved.json", saved), *warren_catalog::RULES).unwrap();
        expected.compare(&outcome(), true, language)
    }

    fn differences(saved: &str) -> Vec<String> {
        compare(saved, Language::En).differences
    }

    #[test]
    fn it_comes_in_spanish() {
        let comparison = compare(r#"{"winner": 2, "armies": [[{"id": 2, "life": 7}, {"id": 1}], []]}"#, Language::Es);
        assert_eq!(
            comparison.differences,
            [
                "ganador: nadie, se esperaba jugador 2",
                "jugador 1: la vida de la tropa 2 es 150, se esperaba 7",
                "jugador 2: la tropa 7 está viva, se esperaba fuera del árbol",
            ]
        );
        let scope = "Comparado con saved.json: winner, armies (ids en preorden), life de 1 de 2 tropas.";
        assert!(comparison.to_string().starts_with(scope), "{comparison}");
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
