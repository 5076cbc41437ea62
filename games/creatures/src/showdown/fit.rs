//! As much of a pasted team as one generation has.

use std::cmp::Reverse;

use warren_engine::text::{Faults, Source, fold, printable, quote, suggest};

use super::left_out::{LeftOut, Part};
use super::parse::{Detail, Paste, Set, bracketed};
use crate::generation::{Edition, SHIPPED, Text};
use crate::team::{MAX_MEMBERS, MAX_MOVES};
use crate::{Dex, Member, SpeciesCard, Team};

/// The most of a line that [`LeftOut`] repeats.
const MAX_TEXT: usize = 60;

/// A team that can play in a generation, unless it has no members.
pub struct Fitted {
    pub team: Team,
    pub left_out: Vec<LeftOut>,
}

impl Paste<'_> {
    /// Keeps the creatures that `dex` has, with the abilities, genders, items and moves that it allows them.
    pub fn fit(&self, dex: &Dex) -> Fitted {
        let team = Team { name: self.name.as_deref().map(Text::from), ..Team::default() };
        let mut fitted = Fitted { team, left_out: Vec::new() };
        self.sets.iter().for_each(|set| fitted.add(set, dex));
        fitted
    }

    /// The first generation that keeps the most creatures, and then the most of their details. A detail that only
    /// someone's own generation has shows that theirs is meant, however many others a shipped one would keep.
    pub fn best_fit(&self, generations: impl Iterator<Item = Edition>) -> Option<(Fitted, Edition)> {
        let fits: Vec<_> = generations.map(|generation| (self.fit(&Dex::new(&generation)), generation)).collect();
        let is_shipped = |generation: &Edition| generation.sources.iter().all(|text| SHIPPED.contains(&&**text));
        let shipped = fits.iter().filter(|(_, generation)| is_shipped(generation));
        let usual: Vec<_> = shipped.flat_map(|(fitted, _)| fitted.kept()).collect();
        fits.into_iter().min_by_key(|(fitted, _)| {
            (Reverse(fitted.team.members.len()), fitted.kept().all(|it| usual.contains(&it)), fitted.left_out.len())
        })
    }
}

impl Fitted {
    /// Each name in the team, with the species that it belongs to.
    fn kept(&self) -> impl Iterator<Item = (Text, Text)> {
        self.team.members.iter().flat_map(|member| {
            let names = member.moves.iter().chain(&member.ability).chain(&member.item).chain([&member.species]);
            names.map(|name| (member.species.clone(), name.clone()))
        })
    }

    /// Refuses a team of which nobody is left.
    pub fn check(&self, source: &Source, generation: u32) -> Result<(), Faults> {
        let fault = |it: &LeftOut| {
            let message = format!("generation {generation} has no creature called {}", quote(&it.text));
            source.fault(it.line, message).suggesting(it.suggestion.as_deref())
        };
        if self.team.members.is_empty() { Err(self.left_out.iter().map(fault).collect()) } else { Ok(()) }
    }

    fn add(&mut self, set: &Set<'_>, dex: &Dex) {
        let names = || dex.species.iter().map(|card| &card.name);
        let find = |name: &str| {
            let wanted = fold(name);
            dex.species.iter().find(|card| fold(&card.name) == wanted)
        };
        // The name of an uploaded species may itself end in brackets.
        let (nickname, name) = bracketed(set.title).filter(|_| find(set.title).is_none()).unwrap_or(("", set.title));
        let with_form =
            || name.match_indices('-').take(3).find_map(|(at, _)| Some((find(&name[..at])?, &name[at + 1..])));
        let at_title = |part, text| Detail { line: set.line, part, text };
        let Some((species, form)) = find(name).map(|card| (card, "")).or_else(with_form) else {
            return self.leave_out(&at_title(Part::Species, name), &Text::default(), nearest(name, names()));
        };
        if self.team.members.len() == MAX_MEMBERS {
            return self.leave_out(&at_title(Part::ExtraMember, name), &species.name, None);
        }
        let gender = set.gender.filter(|gender| species.genders.contains(gender));
        let wrong_gender = if gender == set.gender { "" } else { set.title };
        for (part, text) in [(Part::Nickname, nickname), (Part::Form, form), (Part::Gender, wrong_gender)] {
            if !text.is_empty() {
                self.leave_out(&at_title(part, text), &species.name, None);
            }
        }
        let mut member = Member { species: species.name.clone(), gender, ..Member::default() };
        for detail in set.details.iter().filter(|detail| !detail.text.is_empty()) {
            self.add_detail(&mut member, detail, species, dex);
        }
        self.team.members.push(member);
    }

    fn add_detail(&mut self, member: &mut Member, detail: &Detail<'_>, species: &SpeciesCard, dex: &Dex) {
        let allowed: Vec<&Text> = match detail.part {
            Part::Ability => species.abilities.iter().map(|card| &card.name).collect(),
            Part::Item => dex.items.iter().map(|card| &card.name).collect(),
            Part::Move => {
                species.learns.iter().filter_map(|id| Some(&dex.moves.get(usize::from(id.0))?.name)).collect()
            }
            _ => Vec::new(),
        };
        let wanted = fold(detail.text);
        match allowed.iter().copied().find(|name| fold(name) == wanted) {
            None => {
                let part =
                    if detail.part == Part::Item && !allowed.is_empty() { Part::UnknownItem } else { detail.part };
                self.leave_out(&Detail { part, ..*detail }, &species.name, nearest(detail.text, allowed.into_iter()));
            }
            Some(name) if detail.part == Part::Item => member.item = Some(name.clone()),
            Some(name) if detail.part == Part::Ability => member.ability = Some(name.clone()),
            Some(name) if member.moves.len() < MAX_MOVES && !member.moves.contains(name) => {
                member.moves.push(name.clone());
            }
            Some(_) => self.leave_out(&Detail { part: Part::ExtraMove, ..*detail }, &species.name, None),
        }
    }

    fn leave_out(&mut self, &Detail { line, part, text }: &Detail<'_>, species: &Text, suggestion: Option<Text>) {
        let text = printable(&text.chars().take(MAX_TEXT).collect::<String>());
        self.left_out.push(LeftOut { line, part, species: species.clone(), text, suggestion });
    }
}

fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a Text>) -> Option<Text> {
    suggest(typed, names.map(|name| &**name)).map(Text::from)
}
