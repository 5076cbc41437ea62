//! Small generations with known faults, and what the report makes of them.

use std::collections::BTreeSet;

use serde_json::json;

use super::roster::Subject;
use super::statistics::{Share, Z_95, corrected_z};
use super::*;

const COMMON: &str = r#"generation 7 "Even"
type Plain
ability Calm
ability Cool
move Jab { type Plain, physical; power 60; pp 40; common }
move Kick { type Plain, physical; power 60; pp 40; common }
move Poke { type Plain, physical; power 60; pp 40; common }
move Slap { type Plain, physical; power 60; pp 40; common }
move Swat { type Plain, physical; power 60; pp 40; common }
"#;

fn creature(name: &str, stats: &str, lines: &str) -> String {
    format!("creature {name} {{ type Plain; stats {stats}; weight 1; moves Jab; {lines} }}\n")
}

/// Six creatures that differ in nothing but their names, and last three blows.
fn even() -> String {
    let twins = ["Ant", "Bee", "Cat", "Dog", "Eel", "Fox"];
    COMMON.to_owned() + &twins.map(|name| creature(name, "18 50 50 50 50 50", "abilities Calm, Cool")).concat()
}

fn study(texts: &[&str], options: &Value, seed: u64) -> Study {
    let files = texts.iter().zip(["base.gen", "mine.gen"]).map(|(text, name)| Source::new(name, *text));
    Study::new(&Vec::from_iter(files), options, Level::Casual, seed).unwrap()
}

fn play(study: &Study, battles: u32) -> Report {
    let mut tally = Tally::default();
    (0..battles).for_each(|number| study.play(number, &mut tally));
    study.report([tally])
}

/// The report on the even generation with something added, in teams of two.
fn report_with(more: &str, battles: u32) -> Report {
    play(&study(&[&(even() + more)], &json!({"team_size": 2}), 1), battles)
}

fn row<'a>(report: &'a Report, name: &str) -> &'a WinRate {
    report.win_rates.iter().find(|row| &*row.name == name).unwrap()
}

fn share(value: f64, trials: u32) -> Share {
    Share { value, trials: trials.into() }
}

fn marked(report: &Report, verdict: Verdict) -> Vec<&str> {
    report.win_rates.iter().filter(|row| row.verdict == Some(verdict)).map(|row| &*row.name).collect()
}

#[test]
fn intervals_agree_with_published_figures() {
    let near = |found: f64, wanted: f64| (found - wanted).abs() < 0.0005;
    // Newcombe's examples of Wilson's method.
    for (wins, trials, low, high) in [(81, 263, 0.2553, 0.3662), (0, 20, 0.0, 0.1611), (1, 29, 0.0061, 0.1718)] {
        let found = share(f64::from(wins) / f64::from(trials), trials).interval(Z_95);
        assert!(near(found.0, low) && near(found.1, high), "{wins} of {trials}: {found:?}");
    }
    for (intervals, z) in [(1, 1.9600), (5, 2.5758), (50, 3.2905), (500, 3.8906)] {
        assert!(near(corrected_z(intervals), z), "{intervals}: {}", corrected_z(intervals));
    }
}

#[test]
fn a_verdict_needs_an_edge_that_is_sure_and_notable_and_not_the_holders() {
    let judge = |rate, battles, expected| {
        rates::verdict(share(rate, battles), Share { value: expected, ..Share::EVEN }, corrected_z(200))
    };
    assert_eq!([judge(0.62, 1000, 0.5), judge(0.38, 1000, 0.5)], [Some(Verdict::TooStrong), Some(Verdict::TooWeak)]);
    assert_eq!([judge(1.0, 100, 0.5), judge(0.0, 100, 0.5)], [Some(Verdict::TooStrong), Some(Verdict::TooWeak)]);
    assert!(share(0.65, 200).interval(Z_95).0 > 0.55);
    assert_eq!(judge(0.65, 200, 0.5), None, "one row in 200 may stray that far");
    assert_eq!(judge(0.53, 100_000, 0.5), None);
    assert_eq!([judge(0.62, 100_000, 0.6), judge(0.6, 100_000, 0.8), judge(0.5, 100_000, 0.3)], [None; 3]);
    let against = |trials| rates::verdict(share(0.9, 1000), share(0.5, trials), corrected_z(200));
    assert_eq!([against(4), against(400)], [None, Some(Verdict::TooStrong)]);
}

#[test]
fn an_even_generation_raises_no_alarm_and_its_intervals_cover_a_half() {
    let reports = (0..8).map(|seed| play(&study(&[&even()], &json!({"team_size": 2}), seed), 250));
    let rows: Vec<WinRate> = reports.flat_map(|report| report.win_rates).collect();
    assert!(rows.len() == 8 * 13 && rows.iter().all(|row| row.battles > 50 && row.verdict.is_none()), "{rows:#?}");
    let missed = rows.iter().filter(|row| row.low > Some(0.5) || row.high < Some(0.5)).count();
    assert!(missed <= rows.len() / 10, "{missed}");
}

#[test]
fn an_overpowered_creature_is_found_and_its_ordinary_moves_are_not_blamed() {
    let titan = creature("Titan", "60 150 50 50 50 50", "abilities Calm, Bold; learns Shove");
    let report = report_with(&(titan + "ability Bold\nmove Shove { type Plain, physical; power 60; pp 40 }"), 600);
    assert_eq!(marked(&report, Verdict::TooStrong), ["Titan"]);
    for name in ["Shove", "Bold"] {
        assert!(row(&report, name).low > Some(0.75) && row(&report, name).without > Some(0.75), "{report:#?}");
    }
}

#[test]
fn an_overpowered_move_is_found() {
    let report = report_with("move Nuke { type Plain, physical; power 999; pp 40 }\namend Ant { learns Nuke }", 600);
    assert!(marked(&report, Verdict::TooStrong).contains(&"Nuke"), "{report:#?}");
    assert!(marked(&report, Verdict::TooStrong).iter().all(|name| ["Ant", "Nuke"].contains(name)));
    assert!(row(&report, "Nuke").uses >= Some(100));
}

#[test]
fn an_overpowered_ability_and_a_hopeless_one_are_found() {
    let more = "ability Might { scale damage-dealt by 9 }\nability Frail { scale damage-taken by 9 }
        amend Ant { abilities Might, Frail }\namend Bee { abilities Might, Frail }";
    let report = report_with(more, 600);
    assert_eq!([Verdict::TooStrong, Verdict::TooWeak].map(|verdict| marked(&report, verdict)), [["Might"], ["Frail"]]);
}

#[test]
fn an_ability_is_found_although_it_is_most_of_what_is_known_of_its_creature() {
    let ogre = creature("Ogre", "18 50 50 50 50 50", "abilities Might, Calm");
    let mine = format!("generation 8 \"Mine\" extends 7\n{ogre}ability Might {{ scale damage-dealt by 9 }}");
    let report = play(&study(&[&even(), &mine], &json!({"team_size": 2}), 1), 800);
    assert_eq!(marked(&report, Verdict::TooStrong), ["Ogre", "Might"]);
    assert!(row(&report, "Might").without.is_some_and(|share| (0.4..0.6).contains(&share)), "{report:#?}");
}

#[test]
fn an_overpowered_item_is_found_even_if_it_is_the_only_one() {
    let report = report_with("item Club { scale damage-dealt by 9; on lowering { block } }", 200);
    assert_eq!((marked(&report, Verdict::TooStrong), row(&report, "Club").kind), (vec!["Club"], Kind::Item));
    assert_eq!(Vec::from_iter(report.never_fired.iter().map(|rule| rule.reason)), [Reason::NeverTriggered]);
}

#[test]
fn an_ability_that_always_comes_with_its_creature_shares_its_verdict_and_says_so() {
    let more = creature("Ogre", "18 50 50 50 50 50", "abilities Might") + "ability Might { scale damage-dealt by 9 }";
    let report = report_with(&more, 300);
    assert_eq!(marked(&report, Verdict::TooStrong), ["Ogre", "Might"]);
    assert_eq!((&row(&report, "Might").tied_to, row(&report, "Might").without), (&vec!["Ogre".into()], None));
}

#[test]
fn each_rule_that_never_fired_is_listed_with_its_line_and_its_reason() {
    let more = r#"ability Moody {
  on entry { say "alive" }
  scale attack by 2 if self hp > 50%
  scale speed by 2 if self weight > 900
  on lowering { if turn > 1 { block } }
  on turn-end { say "alive"; if turn > 999 { say "dead" } else if turn > 0 { say "alive" } }
}
ability Orphan { on entry { say "dead" } }
weather Gloom { on turn-end { hurt self 1/8 } }
move Dud { type Plain, status; pp 1; fails if turn > 0; on success { start Gloom } }
amend Ant { abilities Moody; learns Dud }"#;
    let report = report_with(more, 60);
    let first = even().lines().count();
    let listed = report.never_fired.iter().map(|it| (&*it.owner, it.line - first, it.reason, &*it.text));
    let wanted = [
        ("Moody", 4, Reason::NeverHeld, "scale speed by 2 if self weight > 900"),
        ("Moody", 5, Reason::NeverTriggered, "on lowering { if turn > 1 { block } }"),
        ("Moody", 6, Reason::NeverHeld, r#"if turn > 999 { say "dead" } else if turn > 0 { say "alive" } }"#),
        ("Orphan", 8, Reason::Unavailable, r#"on entry { say "dead" } }"#),
        ("Gloom", 9, Reason::NeverInPlay, "on turn-end { hurt self 1/8 } }"),
        ("Dud", 10, Reason::NeverUsed, "on success { start Gloom } }"),
    ];
    assert_eq!(Vec::from_iter(listed), wanted);
    assert!(report.never_fired.iter().all(|it| it.file == "base.gen"));
    assert!(report.never_fired.iter().all(|it| (it.checks > 0) == (it.reason == Reason::NeverHeld)));
    assert_eq!((row(&report, "Orphan").holders, row(&report, "Orphan").rate), (0, None));
}

#[test]
fn teams_are_legal_and_give_everything_its_share() {
    for generation in 1..=Edition::shipped().unwrap().len() {
        let study = study(&[], &json!({"generation": generation}), 0);
        let mut seen = BTreeSet::new();
        for team in (0..400).flat_map(|number| study.teams(number)) {
            assert_eq!(BTreeSet::from_iter(team.iter().map(|member| member.species)).len(), 6);
            for member in team {
                let subjects = BTreeSet::from_iter(Subject::all_of(&member));
                assert_eq!(subjects.iter().filter(|subject| subject.kind() == Kind::Move).count(), 4);
                assert!(subjects.iter().all(|subject| study.roster.holders[subject].contains(&member.species)));
                seen.extend(subjects);
            }
        }
        let mut available = study.roster.holders.iter().filter(|(_, holders)| !holders.is_empty());
        assert_eq!(available.find(|(subject, _)| !seen.contains(subject)), None);
    }
}

#[test]
fn what_the_author_adds_is_marked_and_gets_more_battles() {
    let mine = "generation 9 \"Mine\" extends 1\namend Pikachu { learns Spark }
        move Spark { type Electric, special; power 60; pp 9; on failure if turn > 999 { say \"dead\" } }";
    let report = play(&study(&[mine], &json!({"team_size": 1, "brisk": true}), 0), 200);
    let own: Vec<&WinRate> = report.win_rates.iter().filter(|row| row.own).collect();
    assert_eq!(Vec::from_iter(own.iter().map(|row| &*row.name)), ["Pikachu", "Spark"]);
    assert!(own.iter().all(|row| row.battles > 40), "{own:#?}");
    let [first, second, ..] = &report.never_fired[..] else { panic!("{report:#?}") };
    assert_eq!([first, second].map(|it| (it.own, &*it.file)), [(true, "base.gen"), (false, "1.gen")]);
}

#[test]
fn the_report_is_the_same_however_the_battles_are_shared_out() {
    let options =
        json!({"generation": 3, "team_size": 3, "brisk": true, "team_preview": true, "choose_replacement": true});
    let (same, other) = (study(&[], &options, 5), study(&[], &options, 6));
    let mut tallies: [Tally; 3] = Default::default();
    (0..20).rev().for_each(|number| same.play(number, &mut tallies[number as usize % 3]));
    assert_eq!(same.report(tallies), play(&same, 20));
    assert_ne!(play(&other, 20).lengths, play(&same, 20).lengths);
}

#[test]
fn a_draw_is_half_a_win_and_a_stalemate_counts_as_a_limit() {
    let idle =
        |name| format!("creature {name} {{ type Plain; stats 9 9 9 9 9 9; weight 1; abilities Calm; moves Nap }}");
    let text = format!(
        "generation 7 \"Idle\"\ntype Plain\nability Calm\n{}\n{}
        move Nap {{ type Plain, status; pp 9; target self; on success {{ say \"zzz\" }} }}",
        idle("Ant"),
        idle("Bee")
    );
    let report = play(&study(&[&text], &json!({}), 0), 40);
    assert_eq!((report.team_size, report.draws, report.lengths.at_limit, report.lengths.median), (1, 40, 40, 10));
    assert_eq!(row(&report, "Ant").rate, Some(0.5));
    assert!((1..40).contains(&row(&report, "Ant").battles), "mirror matches are left out");
    assert_eq!(row(&report, "Nap").battles, 0);
}

#[test]
fn quantiles_are_those_of_the_histogram() {
    let Lengths { shortest, p10, p25, median, p75, p90, longest, histogram, .. } = report_with("", 101).lengths;
    let lengths = (0..).zip(histogram).flat_map(|(turns, battles)| vec![turns; battles as usize]);
    let sorted: Vec<u16> = lengths.collect();
    assert!(sorted.len() == 101 && shortest < longest);
    assert_eq!([shortest, p10, p25, median, p75, p90, longest], [0, 10, 25, 50, 75, 90, 100].map(|rank| sorted[rank]));
}

#[test]
fn teams_fit_a_small_generation() {
    let alone = COMMON.to_owned() + &creature("Ant", "18 50 50 50 50 50", "abilities Calm");
    let cases = [
        (&alone, json!({}), 1, false),
        (&alone, json!({"team_size": 6}), 1, false),
        (&alone, json!({"team_size": 6, "unique_species": false}), 6, false),
        (&even(), json!({}), 3, true),
        (&even(), json!({"team_size": 6}), 6, false),
        (&even(), json!({"team_size": 6, "unique_species": false}), 6, true),
    ];
    for (text, options, size, is_rated) in cases {
        let report = play(&study(&[text], &options, 0), 10);
        assert_eq!((report.team_size, row(&report, "Ant").rate.is_some()), (size, is_rated), "{options}");
    }
}

#[test]
fn one_battle_or_none_gives_no_verdict() {
    for battles in [0, 1] {
        let report = report_with("", battles);
        assert!(report.matches == battles && report.win_rates.iter().all(|row| row.verdict.is_none()));
        assert_eq!(report.lengths.histogram.iter().sum::<u32>(), battles);
    }
}
