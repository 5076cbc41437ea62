//! A saved team, checked against the generations that it could be meant for.

use serde_json::{Value, json};
use warren_engine::text::{Fault, Faults, Source, fold, quote, suggest};
use warren_engine::{Reading, Upload, from_value, patch};

use crate::files::{is_json, is_showdown};
use crate::generation::{Edition, Generation, Space, SpeciesId, Text};
use crate::team::{MAX_MEMBERS, Member, Team, TeamFault};
use crate::{language, showdown};

const NO_GENERATION: &str = "there is no generation to read it in";

/// Reads a team for a shipped generation, or for one of `uploaded`.
pub fn read(uploads: &[Upload], uploaded: &[Value]) -> Result<Reading, Faults> {
    let [upload] = uploads else { return Err(Fault::in_file("team", "a team is one file").into()) };
    let others = uploaded.iter().filter_map(|content| from_value::<Edition>(content).ok());
    read_in(upload.without_layer()?, Edition::shipped()?.iter().cloned().chain(others))
}

/// Reads a team beside generations' files, each of which takes the place of the shipped one of its number.
pub fn read_among(source: &Source, files: &[Source]) -> Result<Reading, Faults> {
    let taken: Vec<u32> = files.iter().filter_map(language::numbers).map(|(number, _)| number).collect();
    let shipped = Edition::shipped()?.iter().filter(|edition| !taken.contains(&edition.number)).cloned();
    let own = files.iter().filter_map(|file| Edition::read(Edition::files_of(file, files).ok()?).ok());
    let mut all: Vec<Edition> = shipped.chain(own).collect();
    all.sort_by_key(|edition| edition.number);
    read_in(source, all.into_iter())
}

/// If the team can play in none of the generations, its faults are those of the one that it comes nearest to.
fn read_in(source: &Source, generations: impl Iterator<Item = Edition>) -> Result<Reading, Faults> {
    if is_showdown(source) {
        return read_showdown(source, generations);
    }
    let team = parse(source)?;
    let mut misfits = Vec::new();
    for generation in generations {
        let faults = check(&team, &generation, source);
        if faults.is_empty() {
            return Ok(reading(&team, &generation, source));
        }
        let unknown =
            team.members.iter().filter(|member| generation.names.find::<SpeciesId>(&member.species).is_none());
        // Of equals, one that has a name to suggest is the likelier to be meant.
        let hopeless = faults.iter().filter(|fault| fault.suggestion.is_none()).count();
        misfits.push(((unknown.count(), faults.len(), hopeless), faults));
    }
    let nearest = misfits.into_iter().min_by_key(|(distance, _)| *distance);
    Err(nearest.map_or_else(|| source.fault_in_file(NO_GENERATION).into(), |(_, faults)| faults))
}

/// A team in one of our own forms, whose names are not checked yet.
pub fn parse(source: &Source) -> Result<Team, Faults> {
    let team: Team = if is_json(source) {
        serde_json::from_str(&source.text).map_err(|error| source.fault(error.line(), error.to_string()))?
    } else {
        language::read_team(source)?
    };
    team.check_shape(MAX_MEMBERS).map_err(|fault| source.fault_in_file(fault.to_string()))?;
    Ok(team)
}

/// Reads Showdown's text in the first generation that keeps the most of it.
fn read_showdown(source: &Source, generations: impl Iterator<Item = Edition>) -> Result<Reading, Faults> {
    let fitted = showdown::parse(source)?.best_fit(generations);
    let (fitted, generation) = fitted.ok_or_else(|| source.fault_in_file(NO_GENERATION))?;
    fitted.check(source, generation.number)?;
    let mut reading = reading(&fitted.team, &generation, source);
    let mut warnings: Faults = reading.warnings.into_iter().collect();
    warnings.append(showdown::warnings(&fitted.left_out, source, generation.number));
    reading.warnings = warnings.into_warnings();
    reading.summary["left_out"] = patch::plain(&fitted.left_out);
    Ok(reading)
}

fn reading(team: &Team, generation: &Generation, source: &Source) -> Reading {
    let species: Vec<&str> = team.members.iter().map(|member| &*member.species).collect();
    let needs = if generation.number == 1 { String::new() } else { format!(" (generation {})", generation.number) };
    let twice = team.recruit(generation, MAX_MEMBERS, true).err();
    let warning = |fault| source.fault_in_file(format!("{fault}, which only a table without unique_species allows"));
    Reading {
        description: species.join(", ") + &needs,
        warnings: twice.map(warning).into_iter().collect(),
        summary: json!({"team": patch::plain(team), "generation": generation.number}),
        content: patch::plain(team),
    }
}

/// Every name that the generation lacks or does not allow. A team keeps no positions, so each is looked for in the
/// text, from where its member is named.
fn check(team: &Team, generation: &Generation, source: &Source) -> Faults {
    let find = |from: usize, name: &str| Some(from + source.text.get(from..)?.find(name)?);
    let (mut faults, mut next) = (Faults::new(), 0);
    for member in &team.members {
        let start = find(next, &member.species);
        for (name, message, suggestion) in check_member(member, generation) {
            let fault = match find(start.unwrap_or(next), name).or_else(|| find(0, name)) {
                Some(at) => source.fault_at(at..at + name.len(), message),
                None => source.fault_in_file(message),
            };
            faults.push(fault.suggesting(suggestion));
        }
        next = start.map_or(next, |start| start + member.species.len());
    }
    faults
}

/// For each fault: the name to blame, what is wrong, and the name that was probably meant.
fn check_member<'a>(member: &'a Member, generation: &'a Generation) -> Vec<(&'a str, String, Option<&'a str>)> {
    let unknown = |name: &'a Text, space, noun: &str| {
        let message = format!("generation {} has no {noun} called {}", generation.number, quote(name));
        generation.names.index(space, name).is_none().then(|| (&**name, message, generation.names.suggest(space, name)))
    };
    let Some(species) = generation.names.find::<SpeciesId>(&member.species).map(|id| &generation[id]) else {
        return unknown(&member.species, Space::Creature, "creature").into_iter().collect();
    };
    let mut faults = Vec::new();
    let abilities: Vec<&str> = species.abilities.iter().map(|&id| &*generation[id].name).collect();
    if let Some(name) = member.ability.as_ref().filter(|name| abilities.iter().all(|own| fold(own) != fold(name))) {
        let message = format!("{} has no ability {}, only {}", species.name, quote(name), abilities.join(", "));
        faults.push((&**name, message, suggest(name, abilities)));
    }
    let bare = Member { species: member.species.clone(), ..Member::default() };
    let refusal = |name: &'a Text, member: Member| {
        member.recruit(generation).err().map(|fault: TeamFault| (&**name, fault.to_string(), None))
    };
    for name in &member.moves {
        let alone = Member { moves: vec![name.clone()], ..bare.clone() };
        faults.extend(unknown(name, Space::Move, "move").or_else(|| refusal(name, alone)));
    }
    if let Some(name) = &member.item {
        let items = || generation.items().map(|id| &*generation[id].name);
        let message = format!("generation {} has no item called {}", generation.number, quote(name));
        faults.extend(items().all(|item| fold(item) != fold(name)).then(|| (&**name, message, suggest(name, items()))));
    }
    // What is left to be wrong is the gender, or a move given twice.
    if faults.is_empty() {
        faults.extend(refusal(&member.species, member.clone()));
    }
    faults
}
