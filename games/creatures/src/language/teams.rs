//! Teams, as a generation suggests them and as players save them.

use std::collections::BTreeSet;
use std::ops::Range;

use warren_engine::text::{Faults, Source};

use super::lexer::Token;
use super::outline::{Line, outline};
use super::problem::Problem;
use super::properties::MEMBER;
use super::words::*;
use super::{MAX_TEAMS, check_size};
use crate::generation::{Generation, Names, Space};
use crate::team::{MAX_MEMBERS, Member, Team};

/// A file that holds one team. Its names are checked only when it meets a generation.
pub fn read_team(source: &Source) -> Result<Team, Faults> {
    check_size(source)?;
    let (names, mut problems) = (Names::default(), Vec::new());
    let lines = outline(&source.text, &mut problems).unwrap_or_else(|problem| {
        problems.push(problem);
        Vec::new()
    });
    let found = lines.first().map(|line| team(Scope::new(&names), line, &mut problems).0);
    problems.extend(lines.get(1).map(|line| Problem::wrong(line.span(), "a file holds only one team")));
    let found = Problem::report(problems, source, &names).or_ok(found)?;
    check_repeats(source)?;
    found.ok_or_else(|| source.fault_in_file("the file holds no team").into())
}

/// Refuses a team or a trainer that would silently take the place of one above it. This is no part of compiling, since
/// stored matches have generations that do so.
pub fn check_repeats(source: &Source) -> Result<(), Faults> {
    let (mut seen, mut problems) = (BTreeSet::new(), Vec::new());
    let lines = outline(&source.text, &mut Vec::new()).unwrap_or_default();
    for line in lines.iter().filter(|line| line.starts_with("team")) {
        if let Some(name) = line.tokens.get(1).map(Token::content).filter(|name| !seen.insert(name.clone())) {
            problems.push(Problem::wrong(line.span(), format!("{name} is declared twice")));
        }
        let trainers = line.children().iter().filter(|line| line.starts_with("trainer"));
        problems.extend(trainers.skip(1).map(|line| Problem::wrong(line.span(), "`trainer` is given twice")));
    }
    Problem::report(problems, source, &Names::default()).or_ok(())
}

/// Adds these teams to the inherited ones that are still legal.
pub fn suggest<'a>(
    generation: &mut Generation,
    lines: impl Iterator<Item = &'a Line<'a>>,
    problems: &mut Vec<Problem>,
) {
    // A faulty creature would only be blamed a second time.
    let sound = problems.is_empty();
    let mut teams = std::mem::take(&mut generation.teams);
    teams.retain(|team| sound && team.members.iter().all(|member| member.recruit(generation).is_ok()));
    for line in lines {
        let (team, spans) = team(Scope::new(&generation.names), line, problems);
        for (member, at) in team.members.iter().zip(spans) {
            if generation.names.index(Space::Creature, &member.species).is_none() {
                problems.push(Problem::unknown(at, Space::Creature));
            } else if let Some(Err(fault)) = sound.then(|| member.recruit(generation)) {
                problems.push(Problem::wrong(at, fault.to_string()));
            }
        }
        teams.retain(|earlier| earlier.name != team.name);
        if teams.len() >= MAX_TEAMS {
            problems.push(Problem::wrong(line.span(), format!("a generation suggests at most {MAX_TEAMS} teams")));
            break;
        }
        teams.push(team);
    }
    generation.teams = teams;
}

/// A team, and where each of its members is named.
fn team<'a>(scope: Scope<'a>, owner: &'a Line<'a>, problems: &mut Vec<Problem>) -> (Team, Vec<Range<usize>>) {
    let (mut team, mut spans) = (Team::default(), Vec::new());
    let named = scope.line(owner, |input| expect(input, "team").and_then(|()| new_name(input)));
    team.name = named.map_err(|problem| problems.push(problem)).ok();
    let before = problems.len();
    for line in owner.children() {
        let added = if line.starts_with("trainer") {
            let trainer = scope.leaf(line, |input| expect(input, "trainer").and_then(|()| new_name(input)));
            trainer.map(|trainer| team.trainer = Some(trainer))
        } else {
            scope.line(line, new_name).map(|species| {
                let mut member = Member { species, ..Member::default() };
                MEMBER.fill(scope, line, &mut member, problems);
                team.members.push(member);
                spans.push(line.span());
            })
        };
        problems.extend(added.err());
    }
    if problems.len() == before && !(1..=MAX_MEMBERS).contains(&team.members.len()) {
        problems.push(Problem::wrong(owner.span(), format!("a team has 1 to {MAX_MEMBERS} creatures")));
    }
    team.members.truncate(MAX_MEMBERS);
    (team, spans)
}
