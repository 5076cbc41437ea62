use serde_json::json;
use warren_engine::text::Fault;
use warren_engine::{Seed, from_value};

use super::files::read;
use super::*;
use crate::showdown::write;

const PASTE: &str = "\
=== [gen9ou] Rain, again ===

Mother Nature (Venusaur) (F) @ Black Sludge  
Ability: Chlorophyll  
Level: 50  
Shiny: Yes  
Tera Type: Water  
EVs: 252 SpA / 4 SpD / 252 Spe  
Modest Nature  
IVs: 0 Atk  
- Giga Drain  
- Hidden Power [Fire]  
- Sludge Bomb  

Great Tusk @ Booster Energy  
Ability: Protosynthesis  
- Earthquake  

Gyarados-Mega @ Gyaradosite  
Ability: Mold Breaker  
Jolly Nature  
- Waterfal  
- Crunch  
";

/// The team that a text is read as, written out again, and its warnings.
fn pasted(text: &str) -> (String, Vec<String>) {
    let reading = read("team", &[text]).unwrap();
    (write(&from_value(&reading.content).unwrap()), reading.warnings.iter().map(Fault::summary).collect())
}

#[test]
fn a_team_keeps_what_creatures_has_and_tells_of_the_rest() {
    let (team, warnings) = pasted(PASTE);
    let kept = "Venusaur (F)\nAbility: Chlorophyll\n- Giga Drain\n- Sludge Bomb\n\nGyarados\n- Crunch\n";
    assert_eq!(team, format!("=== [gen9] Rain, again ===\n\n{kept}"));
    assert_eq!(
        warnings,
        [
            "file:3: nicknames are left out, since Creatures has none",
            "file:3: items are left out, since generation 1 has none",
            "file:5: levels are left out, since Creatures has none",
            "file:6: \"Shiny: Yes\" is left out, since Creatures has no such detail",
            "file:7: Tera types are left out, since Creatures has none",
            "file:8: EVs are left out, since Creatures has none",
            "file:9: natures are left out, since Creatures has none",
            "file:10: IVs are left out, since Creatures has none",
            "file:12: the move \"Hidden Power [Fire]\" is left out, since Venusaur cannot know it here",
            "file:15: \"Great Tusk\" is left out, since generation 1 has no such creature",
            "file:19: the form \"Mega\" is left out, and it is a plain Gyarados",
            "file:20: the ability \"Mold Breaker\" is left out, since Gyarados cannot have it here",
            "file:22: the move \"Waterfal\" is left out, since Gyarados cannot know it here: did you mean Waterfall?",
        ]
    );
}

#[test]
fn the_way_that_it_was_pasted_makes_no_difference() {
    for (from, to) in [
        ("\n", "\r\n"),
        ("  \n", "\n"),
        ("\n", "\n\n"),
        ("\n\n", "\n"),
        ("\n\n", "\n---\n"),
        ("\n", "\n\t"),
        (" ", "\u{a0}"),
        ("- ", "• "),
        ("- ", "-"),
        ("Ability: ", "trait:"),
        ("Giga Drain", "GIGADRAIN"),
        ("=== [", "```\n=== ["),
    ] {
        assert_eq!(pasted(&PASTE.replace(from, to)).0, pasted(PASTE).0, "{from:?} as {to:?}");
    }
}

#[test]
fn a_nickname_may_look_like_anything() {
    for nickname in
        ["Sparky (the 2nd)", "(M)", "me @ home", "Ability: none", "- Zap -", "{x}", "team {A}", "Gengar", "#1"]
    {
        for (rest, mark) in [("", ""), (" (F)", " (F)"), (" (M) @ Light Ball", " (M)")] {
            let (team, _) = pasted(&format!("{nickname} (Pikachu){rest}\nAbility: Static"));
            assert_eq!(team, format!("Pikachu{mark}\nAbility: Static\n"), "{nickname}{rest}");
        }
    }
    assert_eq!(pasted("Porygon-Z\n- Tri Attack\n\nType: Null\n- Protect").0, "Porygon-Z\n- Tri Attack\n");
}

#[test]
fn what_is_too_much_for_a_team_is_left_out() {
    let moves = "- Surf\n- Surf\n- Toxic\n- Thunderbolt\n- Grass Knot\n- Body Slam";
    let others = "Metagross (M)\nGengar\nLapras\nScizor\nSnorlax\nMachamp";
    assert_eq!(
        pasted(&format!("Pikachu\n{moves}\n{others}")).1,
        [
            "file:3: \"Surf\" is left out, since Pikachu knows up to 4 different moves",
            "file:7: \"Body Slam\" is left out, since Pikachu knows up to 4 different moves",
            "file:8: the gender is left out, since Metagross cannot be of it",
            "file:13: Machamp is left out, since a team has at most 6 creatures",
        ]
    );
}

#[test]
fn text_that_cannot_be_followed_is_refused_with_its_line() {
    let two = format!("{PASTE}\n{PASTE}");
    let long = format!("Pikachu\n{}", "- Surf\n".repeat(1_000));
    for (text, fault) in [
        ("Ability: Static\nPikachu", "file:1: a creature must be named before this line"),
        ("Pikachu\nAbility: Static\nSurf", "file:3: expected a move such as \"- Surf\""),
        ("Pikachoo\n- Surf", "file:1: generation 1 has no creature called \"Pikachoo\": did you mean Pikachu?"),
        ("Pikachu||lightball|static|surf|Timid|||||50|", "file:1: this is Showdown's packed format"),
        ("=== [gen9] Empty ===", "file: the file holds no team"),
        (&two, "file:25: a second team begins here"),
        (&long, "file:1001: a team has at most 1000 lines"),
    ] {
        let faults = crate::team_file::read(&[Source::new("file", text).into()], &[]).unwrap_err();
        let first = faults.iter().next().unwrap().summary();
        assert!(first.starts_with(fault), "{first}");
    }
}

#[test]
fn it_is_read_in_the_generation_that_keeps_the_most_of_it() {
    assert_eq!(read("team", &["Drifblim\n- Lead Astray"]).unwrap().description, "Drifblim (generation 2)");
    let own = [read("generation", &[SPARRING]).unwrap().content];
    let reading = crate::team_file::read(&[Source::new("file", "Hare @ Carrot").into()], &own).unwrap();
    assert_eq!((&reading.summary["generation"], &reading.summary["left_out"][0]["part"]), (&json!(3), &json!("item")));
}

#[test]
fn an_item_is_kept_where_the_generation_has_it() {
    let (team, warnings) = pasted("Snorlax (F) @ leftovers\n\nPikachu @ Focus Sahs\n\nGengar @ Black Sludge");
    assert_eq!(team, "Snorlax (F) @ Leftovers\n\nPikachu\n\nGengar\n");
    assert_eq!(
        warnings,
        [
            "file:3: \"Focus Sahs\" is left out, since generation 3 has no such item: did you mean Focus Sash?",
            "file:5: \"Black Sludge\" is left out, since generation 3 has no such item",
        ]
    );
}

#[test]
fn an_uploaded_generation_3_keeps_its_own_move_though_the_shipped_one_keeps_more() {
    let own = "generation 3 \"Mine\" extends 1\nmove Zap { type Electric, special; power 50; pp 5 }\n\
        amend Pikachu { learns Zap }";
    let own = [read("generation", &[own]).unwrap().content];
    let kept = |text: &str| {
        let reading = crate::team_file::read(&[Source::new("file", text).into()], &own).unwrap();
        write(&from_value(&reading.content).unwrap())
    };
    assert_eq!(kept("Pikachu @ Leftovers\n- Volt Switch\n- Zap"), "Pikachu\n- Zap\n");
    assert_eq!(kept("Pikachu @ Leftovers\n- Volt Switch"), "Pikachu @ Leftovers\n- Volt Switch\n");
}

#[test]
fn what_is_written_reads_back_the_same() {
    for edition in Edition::shipped().unwrap() {
        let draw = |seed| Team::draw(edition, 6, &mut Dice::new(Seed::from_number(seed), 0));
        let drawn = (0..20).map(|seed| Team { name: Some("[a] b/c ==".into()), trainer: None, members: draw(seed) });
        for team in drawn.chain(edition.teams.iter().cloned()) {
            let reading = read("team", &[&write(&team)]).unwrap();
            let again: Team = from_value(&reading.content).unwrap();
            let creatures = |team: &Team| json!(team.recruit(edition, 6, true).unwrap());
            assert_eq!((&again.name, creatures(&again), reading.warnings), (&team.name, creatures(&team), vec![]));
        }
    }
}
