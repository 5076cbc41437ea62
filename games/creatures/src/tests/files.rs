use serde_json::json;
use warren_engine::text::Faults;
use warren_engine::{Reading, Seed, Upload};

use super::*;
use crate::generation::SHIPPED;

pub(super) fn read(kind: &str, texts: &[&str]) -> Result<Reading, Faults> {
    let uploads: Vec<Upload> = texts.iter().map(|text| Source::new("file", *text).into()).collect();
    let format = Creatures::INFO.formats.iter().max_by_key(|format| (format.likeness)(&uploads[0].source)).unwrap();
    assert_eq!(format.kind, kind);
    (format.read)(&uploads)
}

#[test]
fn the_shipped_generations_are_read_like_any_other() {
    for (text, counts) in SHIPPED.into_iter().zip([(30, 60), (31, 61), (31, 87)]) {
        let summary = read("generation", &[text]).unwrap().summary;
        assert_eq!((&summary["creatures"], &summary["moves"]), (&json!(counts.0), &json!(counts.1)));
    }
    for edition in Edition::shipped().unwrap() {
        assert!(edition.species.iter().all(|species| species.moves.len() == 4 && !species.abilities.is_empty()));
        assert!(edition.teams.iter().all(|team| team.recruit(edition, 6, true).is_ok()));
        let mut moves = (0..edition.moves.len() as u16).map(MoveId);
        assert!(moves.all(|id| edition.species.iter().any(|species| species.may_know(edition, id))));
    }
}

#[test]
fn files_may_extend_each_other_in_any_order() {
    let fourth = "generation 4 \"More\" extends 3\namend Hare { learns Tap }";
    assert_eq!(read("generation", &[fourth, SPARRING]).unwrap().content.as_array().unwrap().len(), 4);
    let fifth = "generation 5 \"Most\" extends 4";
    assert!(read("generation", &[fifth]).unwrap_err().to_string().contains("send its file together"));
    let rival = "generation 4 \"Rival\" extends 1";
    assert!(read("generation", &[rival, SPARRING]).unwrap_err().to_string().contains("does not extend this file"));
}

#[test]
fn a_match_keeps_the_exact_generation_that_it_began_with() {
    // As if generation 1 had been another text when the match began.
    let older = SHIPPED[0].replace("stats 35 55", "stats 77 55");
    let content = read("generation", &[&older, SHIPPED[1]]).unwrap().content;
    let picks = [(Seat(0), json!({"members": [{"species": "Pikachu"}]}))].into();
    let draft =
        Draft { content: [("generation".to_owned(), content)].into(), picks, ..Draft::new(Options::default(), 2) };
    let setup = Setup::prepare(&draft, &mut Dice::new(Seed::from_number(1), 0)).unwrap();
    let stored: Setup = serde_json::from_str(&serde_json::to_string(&setup).unwrap()).unwrap();
    assert_eq!(Creatures::new(stored, 2).unwrap().battle.active(Seat(0)).hp, 77);
    assert!(serde_json::from_value::<Edition>(json!([SHIPPED[1]])).is_err());
    assert!(serde_json::from_value::<Edition>(json!([])).is_err());
}

#[test]
fn a_team_is_written_in_the_language_or_as_json() {
    let written = read("team", &["team \"Mine\" {\n trainer Alice\n Pikachu { moves Surf }\n Gyarados\n}"]).unwrap();
    assert_eq!((written.description.as_str(), &written.content["trainer"]), ("Pikachu, Gyarados", &json!("Alice")));
    assert_eq!(read("team", &[&written.content.to_string()]).unwrap().content, written.content);
    for bad in ["team Mine { }", "team Mine { Pikachu { move Surf } }", "{\"members\": [{}]}", "{\"members\": []}"] {
        assert!(read("team", &[bad]).is_err(), "{bad}");
    }
}

#[test]
fn a_team_is_checked_against_the_generation_that_it_comes_nearest_to() {
    let faults = |text| read("team", &[text]).unwrap_err().iter().map(|fault| fault.summary()).collect::<Vec<_>>();
    let text = "team Mine {\n Pikachoo\n Pikachu { ability Statik\n moves Thunderbolts, Crunch }\n Gyarados { gender genderless }\n}";
    let found = faults(text);
    assert_eq!(found[0], "file:2: generation 1 has no creature called \"Pikachoo\": did you mean Pikachu?");
    assert!(found[1].starts_with("file:3: Pikachu has no ability \"Statik\"") && found[1].ends_with("mean Static?"));
    assert_eq!(
        found[2..],
        [
            "file:4: generation 1 has no move called \"Thunderbolts\": did you mean Thunderbolt?",
            "file:4: Pikachu cannot have Crunch",
            "file:5: Gyarados cannot be of that gender",
        ]
    );
    let json = faults("{\"members\": [\n{\"species\": \"Bogwik\"}]}");
    assert_eq!(json, ["file:2: generation 2 has no creature called \"Bogwik\": did you mean Bogwick?"]);
    assert_eq!(read("team", &["team Mine { Bogwick }"]).unwrap().description, "Bogwick (generation 2)");
    assert_eq!(read("team", &["team Mine { Pikachu; Pikachu }"]).unwrap().warnings.len(), 1);

    let own = [read("generation", &[SPARRING]).unwrap().content];
    let hare = [Upload::from(Source::new("file", "team Mine { Hare }"))];
    assert!(crate::team_file::read(&hare, &[]).is_err());
    assert_eq!(crate::team_file::read(&hare, &own).unwrap().summary["generation"], 3);
}

#[test]
fn a_line_that_would_replace_another_is_refused_in_a_file_and_kept_in_a_stored_match() {
    let twice = "generation 3 \"Twice\" extends 1\nteam A { Pikachu }\nteam A { Gengar }";
    assert!(read("generation", &[twice]).unwrap_err().to_string().contains("A is declared twice"));
    assert!(serde_json::from_value::<Edition>(json!([SHIPPED[0], twice])).is_ok());
    assert!(read("team", &["team A { trainer Al; trainer Bo; Pikachu }"]).unwrap_err().to_string().contains("twice"));
}

#[test]
fn reports_draw_the_chart_and_only_what_the_viewer_knows_of_a_team() {
    let fight = fight("Pikachu, Gengar", "Snail");
    let draw = |seat, request: ReportRequest| fight.table.report(Seat(seat).into(), &request).map(|dot| dot.source);
    assert!(draw(0, ReportRequest::named("types")).unwrap().contains("Fairy"));
    let coverage = |player| ReportRequest::named("coverage").with("player", player);
    assert_eq!([0, 1].map(|seat| draw(seat, coverage(1)).unwrap().contains("Gengar")), [true, false]);
    assert!(draw(0, coverage(0)).is_err() && draw(0, coverage(3)).is_err());
}
