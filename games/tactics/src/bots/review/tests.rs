use warren_engine::testing::{Table, blunders_found};
use warren_engine::{Game, Level, Seat, Seed};

use super::turn::actor;
use super::*;
use crate::bots::simulation::{Order, THEIRS};
use crate::tests::{crowd, go, hit, setup, start};
use crate::{Kind, Options};

fn advice(table: &Table<Tactics>, actions: &[Action]) -> Option<Advice<Action>> {
    let choice = Choice { seat: Seat(0), view: table.whole_view(), actions: actions.to_vec() };
    judge(&choice, Effort::Careful, &mut Dice::new(Seed::from_number(1), 0))
}

/// Whether a unit would fall if every enemy that can reach it attacked it.
fn is_doomed(position: &Simulation, unit: usize) -> bool {
    let mut position = position.clone();
    position.start_turn();
    for enemy in position.unspent(THEIRS) {
        let shots = position.stops(enemy).filter_map(|to| {
            let attack = position.attacks(enemy, to, &[unit]).next()?;
            Some((Order { unit: enemy, to, attack: Some(attack) }, attack.damage.as_f32()))
        });
        if let Some((order, _)) = best(shots) {
            position.play(order);
        }
    }
    position.units[unit].life.is_zero()
}

/// The strong bot's turn, but a vehicle with most of its life, which that would keep, drives to its death for nothing.
fn give_away(view: &View, seat: Seat, dice: &mut Dice) -> Option<Vec<Action>> {
    let cache = ReachCache::new(view);
    let start = Simulation::new(&cache, view, seat);
    let plan = Tactics::plan(Level::Strong, view, seat, dice);
    let unit = *dice.pick(&start.unspent(OWN))?;
    let troop = start.units[unit];
    let is_fit = 2.0 * troop.life.as_f32() > troop.kind.stats().full_life as f32;
    if matches!(troop.kind, Kind::Infantry | Kind::Mech)
        || !is_fit
        || is_doomed(&Turn::new(&start, plan.clone()).after, unit)
    {
        return None;
    }
    let rest = Turn::new(&start, plan.into_iter().filter(|&action| actor(action) != Some(troop.id)));
    let is_quiet = |turn: &Turn| turn.after.strengths() == rest.after.strengths();
    let mut variations = rest.variations(&start, unit);
    variations.retain(|turn| is_quiet(turn) && is_doomed(&turn.after, unit));
    Some(dice.pick(&variations)?.advice(0.0).better)
}

/// The turn is ended with no orders, although a vehicle could have been destroyed.
fn sleep(view: &View, seat: Seat, _: &mut Dice) -> Option<Vec<Action>> {
    let cache = ReachCache::new(view);
    let start = Simulation::new(&cache, view, seat);
    let is_vehicle = |unit: &usize| !matches!(start.units[*unit].kind, Kind::Infantry | Kind::Mech);
    let targets: Vec<usize> = start.living(THEIRS).filter(is_vehicle).collect();
    let kills = |unit| {
        let mut attacks = start.stops(unit).flat_map(|to| start.attacks(unit, to, &targets));
        attacks.any(|attack| attack.damage >= start.units[attack.target].life)
    };
    start.unspent(OWN).into_iter().any(kills).then(|| vec![Action::End])
}

#[test]
fn a_blunder_is_among_the_turning_points() {
    let options = Options { map: Some("millbrook".to_owned()), ..Options::default() };
    let found = [give_away, sleep].map(|blunder| blunders_found::<Tactics>(&options, &[Level::Strong; 2], 5, blunder));
    assert!(found.iter().map(|found| found.as_ref().unwrap()).sum::<u64>() >= 8, "{found:?}");
}

#[test]
fn the_advice_keeps_the_orders_that_were_sound() {
    let table = start(setup("=========/=========", "1,1,1;tank 1,2,2;infantry", "7,1,1;artillery 9,2,2;infantry"));
    let played = [go(1, 2, 1), Action::TakeBack, go(2, 2, 2), Action::End];
    let Advice { better, loss } = advice(&table, &played).unwrap();
    assert_eq!(better, [go(2, 2, 2), go(1, 5, 1), hit(1, 1), Action::End]);
    assert!(loss > 0.5, "{loss}");
    assert!(advice(&table, &better).is_none_or(|advice| advice.loss < MIN_GAIN));
}

#[test]
fn the_chances_follow_the_armies_and_see_a_blow_coming() {
    let first = |own, theirs| chances(&start(setup(&"=".repeat(30), own, theirs)))[0];
    assert_eq!(first("1,1,1;tank", "30,1,1;tank"), 0.5);
    assert!(first("1,1,1;recon", "30,1,1;tank") < 0.2);
    assert!(first("1,1,1;artillery", "8,1,1;artillery") > 0.99);
}

#[test]
fn a_large_match_gets_legal_advice_and_the_largest_none() {
    let mut table = start(crowd("tank", 100));
    for action in advice(&table, &[Action::End]).filter(|advice| advice.loss > 0.1).unwrap().better {
        table.act(0, action);
    }
    assert_eq!(advice(&start(crowd("tank", 2000)), &[Action::End]), None);
}
