use warren_engine::Seed;
use warren_engine::review::{self, Effort};
use warren_engine::testing::blunders_found;

use super::*;

/// Takes a healthy creature out of a good match-up, and puts one into a bad one. A good one is where it is boosted or
/// can hit a weak spot, and the foe has shown no move for its own. A bad one is the other way round.
fn blunder(view: &View, seat: Seat, dice: &mut Dice) -> Option<Vec<Choice>> {
    let (generation, side, other) = (&view.generation, &view.sides[&seat], &view.sides[&foe(seat)]);
    let (own, rival) = (&side.team[&side.active], other.team.get(&other.active)?);
    let hits_weak_spot = |attacker: &CreatureView, target: &CreatureView| {
        let mut attacks = attacker.moves.values().map(|it| &generation[it.card.id]).filter(|it| !it.powers.is_empty());
        attacks.any(|it| generation.effectiveness(it.kind, &generation[target.species].types).in_percent() > 100)
    };
    let boosted = side.stages.values().sum::<i8>() >= 2;
    let is_good = (boosted || hits_weak_spot(own, rival)) && !hits_weak_spot(rival, own);
    if view.phase != Phase::Turn || own.hp * 2 < own.max_hp || !is_good {
        return None;
    }
    let is_bad = |creature: &CreatureView| hits_weak_spot(rival, creature) && !hits_weak_spot(creature, rival);
    let bad = side.team.iter().filter(|(_, creature)| creature.hp > 0 && is_bad(creature));
    dice.pick(&bad.collect::<Vec<_>>()).map(|&(&member, _)| vec![Choice::Switch { member }])
}

#[test]
fn a_blunder_is_among_the_turning_points() {
    let options = Options { team_size: 3, ..all_variants() };
    let found = blunders_found::<Creatures>(&options, &[Level::Strong; 2], 10, blunder).unwrap();
    assert!(found >= 8, "{found} of 10");
}

#[test]
fn a_changed_choice_counts_as_its_last() {
    let mut fight = fight("Snail", "Hare");
    let [tap, quick, _] = [(0, "Tap"), (0, "Quick Attack"), (1, "Tap")].map(|(seat, name)| fight.choice(seat, name));
    fight.turn("Tap", "Tap", &[FULL, FULL]);
    (fight.creature(0).hp, fight.creature(1).hp) = (10, 10);
    let judge = |actions: &[Choice]| {
        let choice =
            review::Choice { seat: Seat(0), view: fight.table.view(Seat(0).into()), actions: actions.to_vec() };
        (crate::review::REVIEWER.judge)(&choice, Effort::Quick, &mut Dice::new(Seed::from_number(1), 0))
    };
    assert_eq!(judge(&[tap, quick]), None);
    let advice = judge(&[quick, tap]).unwrap();
    assert!(advice.better == [quick] && advice.loss > 0.4, "{advice:?}");
}

#[test]
fn the_chances_follow_the_hp_that_is_left() {
    let mut fight = fight("Hare, Snail", "Snail, Hare");
    let chances = crate::review::REVIEWER.chances;
    assert_eq!(chances(&fight.table), [0.5, 0.5]);
    fight.creature(1).hp = 100;
    let [first, second] = chances(&fight.table)[..] else { panic!() };
    assert!(first > 0.65 && (first + second - 1.0).abs() < 1e-6, "{first} and {second}");
}
