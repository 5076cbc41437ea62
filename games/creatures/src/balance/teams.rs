//! Random teams in which everything gets its share. Both sides are drawn alike and apart, so neither is favoured.

use warren_engine::Dice;

use super::Study;
use super::roster::Subject;
use crate::battle::{Creature, Item, SEATS, Slot};
use crate::generation::{Category, MoveId, SpeciesId};
use crate::team::MAX_MOVES;

/// One team in this many has a member that is chosen for something that the author declares.
const FEATURE_EVERY: u32 = 3;

impl Study {
    /// The teams of a battle follow from its number, so they need not be kept.
    pub(super) fn teams(&self, battle: u32) -> [Vec<Creature>; 2] {
        let mut dice = self.dice("teams", battle);
        SEATS.map(|_| self.team(&mut dice))
    }

    fn team(&self, dice: &mut Dice) -> Vec<Creature> {
        let mut team = Vec::from_iter(self.featured_member(dice));
        while team.len() < self.team_size {
            let species = SpeciesId(dice.index(self.generation.species.len()) as u16);
            if !self.unique_species || team.iter().all(|member| member.species != species) {
                team.push(self.member(species, None, dice));
            }
        }
        dice.shuffle(&mut team);
        team
    }

    fn featured_member(&self, dice: &mut Dice) -> Option<Creature> {
        let subject = dice.pick(&self.roster.featured).filter(|_| dice.roll(FEATURE_EVERY) == 1)?;
        let species = dice.pick(self.roster.holders.get(subject)?)?;
        Some(self.member(*species, Some(*subject), dice))
    }

    fn member(&self, id: SpeciesId, wanted: Option<Subject>, dice: &mut Dice) -> Creature {
        let (species, mut member) = (&self.generation[id], Creature::usual(&self.generation, id));
        member.gender = dice.pick(&species.genders).copied().unwrap_or_default();
        member.ability = dice.pick(&species.abilities).copied();
        // Holding nothing is one of the choices, or an only item would have nothing to be compared with.
        member.item = self.roster.items.get(dice.index(self.roster.items.len() + 1)).copied().map(Item::fresh);
        let mut moves = Vec::new();
        match wanted {
            Some(Subject::Move(id)) => moves.push(id),
            Some(Subject::Ability(id)) => member.ability = Some(id),
            Some(Subject::Item(id)) => member.item = Some(Item::fresh(id)),
            Some(Subject::Creature(_)) | None => {}
        }
        self.fill_moves(id, &mut moves, dice);
        member.slots = std::array::from_fn(|slot| moves.get(slot).map(|id| Slot::fresh(&self.generation, *id)));
        member
    }

    /// A move is as likely to come from a full suggested set as from all that the species may know. One is an attack.
    fn fill_moves(&self, id: SpeciesId, moves: &mut Vec<MoveId>, dice: &mut Dice) {
        let (suggested, learnable) = (&self.generation[id].moves, &self.roster.learnable[usize::from(id.0)]);
        while moves.len() < MAX_MOVES.min(learnable.len()) {
            let drawn = suggested.get(dice.index(2 * MAX_MOVES)).or_else(|| dice.pick(learnable));
            moves.extend(drawn.filter(|drawn| !moves.contains(drawn)));
        }
        let is_attack = |id: &MoveId| {
            let it = &self.generation[*id];
            it.category != Category::Status && it.fails.is_empty()
        };
        if !moves.iter().any(is_attack) {
            let attacks: Vec<MoveId> = learnable.iter().copied().filter(is_attack).collect();
            if let Some((last, attack)) = moves.last_mut().zip(dice.pick(&attacks)) {
                *last = *attack;
            }
        }
        // A bot breaks ties by the order of its moves.
        dice.shuffle(moves);
    }
}
