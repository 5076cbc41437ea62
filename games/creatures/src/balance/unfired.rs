//! The rules that never fired, and why not.

use serde::Serialize;
use warren_engine::text::Source;

use super::Study;
use super::coverage::{Checks, Coverage, first_test};
use super::roster::Subject;
use crate::generation::{Action, Behaviour, Condition, EffectId, Gate, MoveId, Span, Text};

/// A longer line is cut short.
const MAX_QUOTED_CHARS: usize = 160;

/// An `on` or a `scale` that never applied, or another condition that was checked and never held.
#[derive(Debug, PartialEq, Serialize)]
pub struct UnfiredRule {
    /// The move or the effect that it is part of.
    pub owner: Text,
    /// Whether it is the author's, in a generation that extends another.
    pub own: bool,
    pub file: String,
    pub line: usize,
    /// From the start of the rule to the end of its line.
    pub text: String,
    pub reason: Reason,
    /// How often its condition was checked.
    pub checks: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// No creature may have its move or its ability.
    Unavailable,
    /// Its move was never used.
    NeverUsed,
    /// Its effect was never in force.
    NeverInPlay,
    /// Its owner was in play, but its trigger never came, or its quantity was never needed.
    NeverTriggered,
    /// Its condition was false whenever it was checked.
    NeverHeld,
}

/// A move or an effect.
struct Owner<'a> {
    name: &'a Text,
    /// Why none of its rules could fire, if that is so.
    absence: Option<Reason>,
    behaviour: &'a Behaviour,
    /// Those of its `power`, `fails`, `never` and `absorbs` lines.
    conditions: Vec<&'a Condition>,
}

impl Study {
    /// How many rules there are, and those that never fired.
    pub(super) fn unfired_rules(&self, coverage: &Coverage) -> (usize, Vec<UnfiredRule>) {
        let checks = |at: &Span| coverage.checks.get(at).copied().unwrap_or_default();
        let (mut count, mut unfired) = (0, Vec::new());
        for Owner { name, absence, behaviour, mut conditions } in self.owners(coverage) {
            behaviour.hooks.iter().for_each(|hook| add_gates(&hook.body, &mut conditions));
            let rules = behaviour.hooks.iter().map(|hook| &hook.at).chain(behaviour.scales.iter().map(|it| &it.at));
            let conditions: Vec<&Span> = conditions.into_iter().filter_map(first_test).collect();
            count += rules.clone().count() + conditions.len();
            // What lies within a rule that never fired would only repeat it.
            let reached = conditions.into_iter().filter(|at| checks(at).times > 0);
            for at in rules.chain(reached) {
                let reason = match checks(at) {
                    Checks { has_held: true, .. } => continue,
                    Checks { times: 0, .. } => absence.unwrap_or(Reason::NeverTriggered),
                    _ => Reason::NeverHeld,
                };
                unfired.push((at, name, reason));
            }
        }
        unfired.sort_by_key(|(at, ..)| (at.file < self.first_own_file, at.file, at.bytes.start));

        let line_starts = |text: &Text| Source::new("", &**text).lines().map(|line| line.start).collect();
        let line_starts: Vec<Vec<usize>> = self.generation.sources.iter().map(line_starts).collect();
        let describe = |(at, owner, reason): (&Span, &Text, Reason)| UnfiredRule {
            owner: owner.clone(),
            own: at.file >= self.first_own_file,
            file: self.file_names[at.file].clone(),
            line: line_starts[at.file].partition_point(|start| *start <= at.bytes.start),
            text: statement(&self.generation.sources[at.file], at.bytes.start),
            reason,
            checks: checks(at).times,
        };
        (count, unfired.into_iter().map(describe).collect())
    }

    fn owners<'a>(&'a self, coverage: &'a Coverage) -> impl Iterator<Item = Owner<'a>> {
        let absence = |subject, was_in_play: bool, reason| match self.roster.holders.get(&subject) {
            Some(holders) if holders.is_empty() => Some(Reason::Unavailable),
            _ => (!was_in_play).then_some(reason),
        };
        let moves = (0..).map(MoveId).zip(&self.generation.moves).map(move |(id, it)| Owner {
            name: &it.name,
            absence: absence(Subject::Move(id), coverage.uses.contains_key(&it.name), Reason::NeverUsed),
            behaviour: &it.behaviour,
            conditions: it.powers.iter().map(|(_, when)| when).chain(&it.fails).collect(),
        });
        let effects = (0..).map(EffectId).zip(&self.generation.effects).map(move |(id, it)| Owner {
            name: &it.name,
            absence: absence(Subject::Ability(id), coverage.effects.contains(&id), Reason::NeverInPlay),
            behaviour: &it.behaviour,
            conditions: it.never.iter().chain(it.absorbs.iter().map(|(_, when)| when)).collect(),
        });
        moves.chain(effects)
    }
}

/// Adds the condition of every `if` among some actions.
fn add_gates<'a>(actions: &'a [Action], conditions: &mut Vec<&'a Condition>) {
    for action in actions {
        match action {
            Action::Branch(arms) => {
                for (gate, body) in arms {
                    if let Gate::If(condition) = gate {
                        conditions.push(condition);
                    }
                    add_gates(body, conditions);
                }
            }
            Action::OneOf(options) => add_gates(options, conditions),
            _ => {}
        }
    }
}

/// The line on which a byte lies, without any statements before the one that it is in.
fn statement(source: &str, byte: usize) -> String {
    let start = source.get(..byte).and_then(|before| before.rfind(['\n', ';', '{', '}'])).map_or(0, |end| end + 1);
    let mut line = source.split_at(start).1.trim_start().chars().take_while(|c| *c != '\n');
    let quoted: String = line.by_ref().take(MAX_QUOTED_CHARS).collect();
    quoted.trim_end().to_owned() + if line.next().is_some() { "…" } else { "" }
}
