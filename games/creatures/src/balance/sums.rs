//! Adding the battles up for each subject.

use std::collections::BTreeMap;

use super::Study;
use super::play::Played;
use super::roster::Subject;
use super::statistics::Share;
use crate::battle::{Creature, SEATS, foe};
use crate::generation::SpeciesId;

/// A battle counts for a subject if one team had more of it. The sums are that team's.
#[derive(Clone)]
pub struct Sums {
    pub battles: u32,
    score: f64,
    /// Of a win, going by the species alone.
    chance: f64,
    by_species: Vec<SpeciesSums>,
}

#[derive(Clone, Copy, Default)]
struct SpeciesSums {
    /// How many more of the species that team had than its foe.
    surplus: i32,
    /// The members of the species that had the subject, in any team of any battle.
    members: u32,
    /// By how much their teams' scores beat their chances.
    residual: f64,
}

pub struct Totals(BTreeMap<Subject, Sums>);

impl Totals {
    pub fn new(study: &Study, battles: &[Played]) -> Totals {
        let by_species = vec![SpeciesSums::default(); study.generation.species.len()];
        let empty = Sums { battles: 0, score: 0.0, chance: 0.0, by_species };
        let mut totals = Totals(study.roster.holders.keys().map(|subject| (*subject, empty.clone())).collect());
        for (battle, chance) in battles.iter().zip(study.chances(battles)) {
            totals.add(&study.teams(battle.number), SEATS.map(|seat| battle.score(seat)), [chance, 1.0 - chance]);
        }
        totals
    }

    fn add(&mut self, teams: &[Vec<Creature>; 2], scores: [f64; 2], chances: [f64; 2]) {
        let mut carriers: BTreeMap<Subject, [Vec<SpeciesId>; 2]> = BTreeMap::new();
        for (side, member) in (0..2).flat_map(|side| teams[side].iter().map(move |member| (side, member))) {
            Subject::all_of(member).for_each(|subject| carriers.entry(subject).or_default()[side].push(member.species));
        }
        for (subject, carriers) in carriers {
            let Some(sums) = self.0.get_mut(&subject) else { continue };
            for seat in SEATS {
                let (own, other) = (seat.index(), foe(seat).index());
                for species in &carriers[own] {
                    sums.of_mut(*species).members += 1;
                    sums.of_mut(*species).residual += scores[own] - chances[own];
                }
                if carriers[own].len() > carriers[other].len() {
                    sums.battles += 1;
                    sums.score += scores[own];
                    sums.chance += chances[own];
                    teams[own].iter().for_each(|member| sums.of_mut(member.species).surplus += 1);
                    teams[other].iter().for_each(|member| sums.of_mut(member.species).surplus -= 1);
                }
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Subject, &Sums)> {
        self.0.iter().map(|(subject, sums)| (*subject, sums))
    }

    /// What the same teams would have scored without the subject. None if its `holders` never came without it.
    ///
    /// A species' strength includes what it usually carries, so each holder is corrected by how it did without.
    pub fn expected(&self, sums: &Sums, holders: &[SpeciesId]) -> Option<Share> {
        let battles = f64::from(sums.battles);
        let corrections = holders.iter().filter_map(|&id| {
            let (all, with) = (self.0.get(&Subject::Creature(id))?.of(id), sums.of(id));
            let (without, weight) = (f64::from(all.members - with.members), f64::from(with.surplus) / battles);
            (without > 0.0).then(|| (weight * (all.residual - with.residual) / without, weight * weight / without))
        });
        let (shift, variance) = corrections.reduce(|sum, more| (sum.0 + more.0, sum.1 + more.1))?;
        Some(Share { value: (sums.chance / battles + shift).clamp(0.0, 1.0), trials: variance.recip() })
    }
}

impl Sums {
    pub fn rate(&self) -> Option<Share> {
        let trials = f64::from(self.battles);
        (self.battles > 0).then(|| Share { value: self.score / trials, trials })
    }

    fn of(&self, species: SpeciesId) -> SpeciesSums {
        self.by_species[usize::from(species.0)]
    }

    fn of_mut(&mut self, species: SpeciesId) -> &mut SpeciesSums {
        &mut self.by_species[usize::from(species.0)]
    }
}
