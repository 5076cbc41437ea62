//! The two kinds of file that Creatures reads: generations and saved teams.

use serde_json::json;
use warren_engine::text::{Faults, Source};
use warren_engine::{Basis, ExampleRun, Format, Reading, Upload, patch};

use crate::dex::Dex;
use crate::generation::Edition;
use crate::{examples, language, showdown, team_file};

pub const FORMATS: &[Format] = &[
    Format {
        kind: "generation",
        uploadable: true,
        likeness: like_generation,
        read: read_generation,
        basis: None,
        preview: Some(crate::preview::GENERATION),
        check: Some(check_generation),
    },
    Format {
        kind: "team",
        uploadable: true,
        likeness: like_team,
        read: |uploads| team_file::read(uploads, &[]),
        basis: Some(Basis { kind: "generation", read: team_file::read }),
        preview: None,
        check: Some(|file, given| Ok((team_file::read_among(file, &generations(given))?, Vec::new()))),
    },
];

/// The rest of the first line, if that starts with `keyword`.
fn opening<'a>(source: &'a Source, keyword: &str) -> Option<&'a str> {
    let first = source.lines().map(|line| line.text.trim()).find(|text| !text.is_empty() && !text.starts_with('#'));
    let (word, rest) = first?.split_once(char::is_whitespace)?;
    word.eq_ignore_ascii_case(keyword).then(|| rest.trim_start())
}

fn like_generation(source: &Source) -> u8 {
    let declares = |text: &str| {
        text.contains('{') && ["creature ", "move ", "ability ", "amend "].iter().any(|word| text.starts_with(word))
    };
    let heading = opening(source, "generation").filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    if heading.is_some_and(|rest| rest.contains(['"', '“']) || rest.contains(" extends ") || source.text.contains('{'))
    {
        100
    } else if source.lines().any(|line| declares(line.text)) {
        80
    } else if source.name.ends_with(".gen") {
        Format::LIKELY
    } else {
        0
    }
}

pub fn is_json(source: &Source) -> bool {
    source.text.trim_start().starts_with('{')
}

/// Whether a team is to be read as Showdown's text. Both of our own forms have braces, which there only a nickname has.
pub fn is_showdown(source: &Source) -> bool {
    let may_be_ours = source.text.contains('{') || opening(source, "team").is_some();
    !may_be_ours || (showdown::is_likely(source) && !source.text.lines().any(|line| line.trim_end().ends_with('}')))
}

fn like_team(source: &Source) -> u8 {
    let written = opening(source, "team").is_some() && source.text.contains('{');
    let names_one = |rest: &str| rest.trim_start_matches([':', ' ']).starts_with('"');
    let has_key = || source.text.contains("\"members\"") || source.text.split("\"species\"").skip(1).any(names_one);
    if written || (is_json(source) && has_key()) {
        95
    } else if showdown::is_likely(source) {
        70
    } else {
        0
    }
}

/// Those of some files that are generations.
fn generations(given: &[Source]) -> Vec<Source> {
    let is_one = |file: &&Source| like_generation(file) >= Format::LIKELY && like_generation(file) > like_team(file);
    given.iter().filter(is_one).cloned().collect()
}

fn check_generation(file: &Source, given: &[Source]) -> Result<(Reading, Vec<ExampleRun>), Faults> {
    let given = generations(given);
    let files = Edition::files_of(file, &given)?;
    let edition = compile(&files)?;
    Ok((reading(&edition), examples::run(&edition, &files)))
}

fn read_generation(uploads: &[Upload]) -> Result<Reading, Faults> {
    let files = uploads.iter().map(Upload::without_layer).collect::<Result<Vec<_>, _>>()?;
    Ok(reading(&compile(&files)?))
}

/// As [`Edition::read`], with the checks that only a stored match is spared.
pub fn compile(files: &[&Source]) -> Result<Edition, Faults> {
    let edition = Edition::read(files.iter().copied())?;
    files.iter().copied().try_for_each(language::check_repeats).map(|()| edition)
}

fn reading(edition: &Edition) -> Reading {
    let (creatures, moves) = (edition.species.len(), edition.moves.len());
    Reading {
        description: format!(
            "generation {}, {}: {creatures} creatures and {moves} moves",
            edition.number, edition.title
        ),
        summary: json!({"creatures": creatures, "moves": moves, "dex": patch::plain(&Dex::new(edition))}),
        content: patch::plain(edition),
        warnings: Vec::new(),
    }
}
