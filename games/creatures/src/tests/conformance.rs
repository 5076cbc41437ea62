use warren_engine::testing::{Testable, conform};

use super::*;
use crate::generation::SpeciesId;

impl Testable for Creatures {
    fn arbitrary_action(&self, _: Seat, dice: &mut Dice) -> Choice {
        let index = dice.index(7) as u8;
        if dice.chance(50) { Choice::Move { slot: index } } else { Choice::Switch { member: index } }
    }

    fn is_offered(&self, seat: Seat, choice: &Choice) -> bool {
        self.view(seat.into()).sides[&seat].choices.contains(choice)
    }

    fn queries(&self, _: Viewer, dice: &mut Dice) -> Vec<Query> {
        dice.chance(10).then_some(Query::Dex).into_iter().chain([Query::Choices]).collect()
    }

    fn reports(&self) -> Vec<ReportRequest> {
        let coverage = |player| ReportRequest::named("coverage").with("player", player);
        vec![ReportRequest::named("types"), coverage(1), coverage(2)]
    }

    fn scramble(&mut self, viewer: Viewer, dice: &mut Dice) {
        let generation = self.generation.clone();
        for held in self.battle.held.iter_mut().filter(|held| matches!(held.place, Place::Creature { .. })) {
            held.turns = held.turns.map(|_| dice.roll(4) as u8);
        }
        for seat in SEATS.into_iter().filter(|seat| !viewer.knows(*seat)) {
            let (other_choice, previewed) = (self.sample(seat, dice), self.battle.variants.team_preview);
            let side = self.battle.side_mut(seat);
            side.choice = side.choice.and(other_choice);
            side.pending = side.pending.map(|_| Choice::Move { slot: dice.index(4) as u8 });
            for creature in &mut side.team {
                if !creature.seen {
                    let any_species = SpeciesId(dice.index(generation.species.len()) as u16);
                    *creature = Creature::usual(&generation, if previewed { creature.species } else { any_species });
                    creature.ability = dice.pick(&generation[any_species].abilities).copied();
                    creature.gender = [Gender::Male, Gender::Female, Gender::Genderless][dice.index(3)];
                }
                if creature.item.is_none_or(|item| !item.seen) {
                    let items: Vec<_> = generation.items().map(Item::fresh).map(Some).chain([None]).collect();
                    creature.item = items[dice.index(items.len())];
                }
                for slot in creature.slots.iter_mut().filter(|slot| slot.is_none_or(|slot| !slot.seen)) {
                    *slot = Some(Slot::fresh(&generation, MoveId(dice.index(generation.moves.len()) as u16)));
                }
            }
        }
    }
}

#[test]
fn it_conforms() {
    conform::<Creatures>(&Draft::new(Options::default(), 2), 0..2);
    conform::<Creatures>(&Draft::new(Options { generation: 2, team_size: 2, ..Options::default() }, 2), 2..7);
}

#[test]
fn each_optional_rule_conforms() {
    let small = || Options { team_size: 3, ..Options::default() };
    conform::<Creatures>(&Draft::new(Options { choose_replacement: true, ..small() }, 2), 0..3);
    conform::<Creatures>(&Draft::new(Options { team_preview: true, ..small() }, 2), 3..9);
    conform::<Creatures>(&Draft::new(Options { brisk: true, ..small() }, 2), 9..12);
}

#[test]
fn all_optional_rules_conform_together() {
    conform::<Creatures>(&Draft::new(all_variants(), 2), 0..4);
    conform::<Creatures>(&Draft { by_the_day: true, ..Draft::new(all_variants(), 2) }, 4..6);
    conform::<Creatures>(&Draft::new(Options { team_size: 1, ..all_variants() }, 2), 6..8);
}

#[test]
fn it_conforms_by_the_day() {
    conform::<Creatures>(
        &Draft { by_the_day: true, ..Draft::new(Options { team_size: 2, ..Options::default() }, 2) },
        0..2,
    );
}

#[test]
fn generation_3_conforms_with_each_option() {
    let third = || Options { generation: 3, team_size: 3, ..Options::default() };
    conform::<Creatures>(&Draft::new(third(), 2), 0..4);
    conform::<Creatures>(&Draft::new(Options { choose_replacement: true, ..third() }, 2), 4..8);
    conform::<Creatures>(&Draft::new(Options { team_preview: true, ..third() }, 2), 8..11);
    conform::<Creatures>(&Draft::new(Options { brisk: true, ..third() }, 2), 11..15);
    conform::<Creatures>(
        &Draft { by_the_day: true, ..Draft::new(Options { generation: 3, ..all_variants() }, 2) },
        15..19,
    );
}
