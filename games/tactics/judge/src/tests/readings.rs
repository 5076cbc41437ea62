//! Any fair reading is accepted, if it is the same in all of a student's drawings.

use warren_tactics::{BonusOf, Heir, Reach, Readings, Rounding};

use super::{drawing, judge, truth};
use crate::{Drawing, Truth, Verdict};

/// From a mountain the infantry strikes for 37.5 at the recon, which stands on grass.
fn skirmish() -> Truth {
    truth("1,1;montania 2,1;grama 3,1;grama", "1,1,1;infanteria 3,1,2;mtanque", "2,1,7;reconocimiento", "attack 1 7")
}

fn life(life: &str) -> String {
    format!("a [label=\"id: 7\\nvida: {life}\"]")
}

#[test]
fn the_reading_that_explains_a_life_is_named() {
    let usual = Readings::default();
    for (shown, readings) in [
        ("63", usual),
        ("63.0", usual),
        ("62", Readings { rounding: Rounding::Nearest, ..usual }),
        ("62.5", Readings { rounding: Rounding::Exact, ..usual }),
        ("62,50", Readings { rounding: Rounding::Exact, ..usual }),
        ("67", Readings { bonus: BonusOf::Target, ..usual }),
    ] {
        let judged = judge(&skirmish(), &life(shown));
        assert_eq!((judged.verdict, judged.readings), (Verdict::Right, readings), "{shown}");
    }
    for shown in ["61", "62.7", "100"] {
        let judged = judge(&skirmish(), &life(shown));
        assert_eq!((judged.verdict, judged.readings), (Verdict::Wrong, usual), "{shown}");
    }
}

#[test]
fn damage_may_be_rounded_up() {
    // The recon strikes for 62.5, and is answered with 100 × 137/200 × 0.95 = 65.075.
    let truth = truth("1,1;montania 2,1;agua", "1,1,7;reconocimiento", "2,1,1;mtanque", "attack 7 1");
    let up = judge(&truth, &life("34"));
    assert_eq!((up.verdict, up.readings.rounding), (Verdict::Right, Rounding::Up));
}

#[test]
fn a_program_that_strikes_only_along_a_row_or_column_passes_over_other_attacks() {
    let truth = truth("1,1;grama 2,2;grama", "1,1,1;tanque", "2,2,7;mtanque", "attack 1 7");
    let judged = judge(&truth, &life("200"));
    assert_eq!((judged.verdict, judged.readings.range), (Verdict::Right, Reach::Straight));
}

#[test]
fn one_student_cannot_have_two_readings() {
    let road = "1,1;carretera 2,1;carretera 3,1;carretera 4,1;carretera 5,1;carretera 6,1;carretera";
    let [first, second] = [
        "1,1,20;artilleria 2,1,10;artilleria 3,1,30;artilleria",
        "4,1,50;artilleria 5,1,40;artilleria 6,1,60;artilleria",
    ];
    let truth = truth(road, first, second, "attack 10 50, end, attack 40 20");
    let verdicts = |bodies: [&str; 2]| {
        let assessment = truth.judge(&bodies.map(drawing));
        (assessment.readings.deletion, assessment.drawings.iter().map(|it| it.verdict).collect::<Vec<_>>())
    };
    assert_eq!(verdicts(["30 -> 10", "60 -> 40"]), (Heir::Successor, vec![Verdict::Right; 2]));
    assert_eq!(verdicts(["10 -> 30", "40 -> 60"]), (Heir::Predecessor, vec![Verdict::Right; 2]));
    assert_eq!(verdicts(["30 -> 10", "40 -> 60"]), (Heir::Successor, vec![Verdict::Right, Verdict::Wrong]));
}

#[test]
fn of_several_moments_a_drawing_takes_the_one_that_fits() {
    let at_any = |shown| Drawing { after: vec![0, 1], ..drawing(&life(shown)) };
    let judged = skirmish().judge(&[at_any("100"), at_any("63")]).drawings;
    assert_eq!(judged.iter().map(|it| (it.after, it.fits.clone())).collect::<Vec<_>>(), [(0, vec![0]), (1, vec![1])]);
}
