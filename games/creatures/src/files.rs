//! The two kinds of file that Creatures reads: generations and saved teams.

use serde_json::json;
use warren_engine::text::{Fault, Faults, Source};
use warren_engine::{Format, Reading, Shelf, Upload, patch};

use crate::dex::Dex;
use crate::generation::Edition;
use crate::language;
use crate::team::{MAX_MEMBERS, Team};

pub const FORMATS: &[Format] = &[
    Format { kind: "generation", shelf: Shelf::Armies, likeness: like_generation, read: read_generation },
    Format { kind: "team", shelf: Shelf::Armies, likeness: like_team, read: read_team },
];

fn opens_with(source: &Source, keyword: &str) -> bool {
    let first = source.lines().map(|line| line.text.trim()).find(|text| !text.is_empty() && !text.starts_with('#'));
    first.and_then(|text| text.split_whitespace().next()).is_some_and(|word| word.eq_ignore_ascii_case(keyword))
}

fn like_generation(source: &Source) -> u8 {
    let declares = |text: &str| {
        text.contains('{') && ["creature ", "move ", "ability ", "type "].iter().any(|word| text.starts_with(word))
    };
    if opens_with(source, "generation") && source.text.contains(['{', '"', '“']) {
        100
    } else if source.name.ends_with(".gen") || source.lines().any(|line| declares(line.text)) {
        80
    } else {
        0
    }
}

fn is_json(source: &Source) -> bool {
    source.text.trim_start().starts_with('{')
}

fn like_team(source: &Source) -> u8 {
    let written = opens_with(source, "team") && source.text.contains('{');
    if written || (is_json(source) && source.text.contains("\"members\"")) { 95 } else { 0 }
}

fn read_generation(uploads: &[Upload]) -> Result<Reading, Faults> {
    let edition = Edition::read(uploads.iter().map(|upload| &upload.source))?;
    let (creatures, moves) = (edition.species.len(), edition.moves.len());
    Ok(Reading {
        description: format!(
            "generation {}, {}: {creatures} creatures and {moves} moves",
            edition.number, edition.title
        ),
        summary: json!({"creatures": creatures, "moves": moves, "dex": patch::plain(&Dex::new(&edition))}),
        content: patch::plain(&edition),
        warnings: Vec::new(),
    })
}

/// A team may be meant for an uploaded generation, so what the shipped ones do not allow is only a warning.
fn read_team(uploads: &[Upload]) -> Result<Reading, Faults> {
    let [Upload { source, .. }] = uploads else { return Err(Fault::in_file("team", "a team is one file").into()) };
    let team: Team = if is_json(source) {
        serde_json::from_str(&source.text).map_err(|error| source.fault(error.line(), error.to_string()))?
    } else {
        language::read_team(source)?
    };
    team.check_shape(MAX_MEMBERS).map_err(|fault| source.fault_in_file(fault.to_string()))?;
    let latest = Edition::shipped()?.last();
    let doubts = team.members.iter().filter_map(|member| member.recruit(latest?).err());
    let species: Vec<&str> = team.members.iter().map(|member| &*member.species).collect();
    Ok(Reading {
        description: species.join(", "),
        warnings: doubts.map(|fault| source.fault_in_file(fault.to_string())).collect(),
        summary: json!({"team": patch::plain(&team)}),
        content: patch::plain(&team),
    })
}
