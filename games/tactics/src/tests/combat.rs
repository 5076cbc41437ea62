use super::*;
use crate::refusal::*;
use crate::{Blow, BonusOf, Event, Forecast, Heir, Rounding, TroopId};

#[test]
fn the_strikers_cell_gives_the_bonus() {
    for (symbol, damage) in [('~', 76), ('.', 88), ('f', 72), ('=', 80), ('^', 100), (' ', 80)] {
        let mut table = start(setup(&format!("={symbol}^"), "2,1,1;tank", "3,1,1;megatank"));
        table.act(0, hit(1, 1));
        assert_eq!(lives(&table)[1], [200 - damage], "from {symbol}");
    }
}

#[test]
fn a_survivor_strikes_back_with_the_life_it_has_left_and_is_not_spent() {
    let mut table = start(setup(".^", "1,1,1;tank", "2,1,1;tank"));
    let events = table.act(0, hit(1, 1));
    let (life, damage) = (62.into(), 41.into());
    let expected = Blow { attack: 80, life, full_life: 150, terrain: Some(Terrain::Mountain), bonus: 25, damage };
    let Event::Struck { counter: true, blow, life_left, .. } = events[1] else { panic!("{events:?}") };
    assert_eq!((blow, life_left), (expected, 109.into()));
    table.act(0, Action::End);
    table.act(1, hit(1, 1));
}

#[test]
fn nobody_strikes_beyond_their_range() {
    let mut table = start(setup("====/====", "1,1,1;mech 1,2,2;tank", "3,2,1;tank 4,2,2;tank"));
    assert_eq!(table.refuse(0, hit(1, 2)).message, "Troop 1 (mech) has a range of 3, and its target is 4 away.");
    assert!(table.refuse(0, hit(1, 3)).is(NO_SUCH_TROOP));
    table.act(0, hit(1, 1));
    assert_eq!(lives(&table), [vec![50, 150], vec![100, 150]]);
}

#[test]
fn damage_is_at_least_one() {
    let mut table = start(setup("f^", "1,1,1;infantry", "2,1,1;infantry"));
    for seat in [0, 1, 0, 1, 0] {
        table.act(seat, hit(1, 1));
        table.act(seat, Action::End);
    }
    assert_eq!(lives(&table), [[5], [1]]);
}

#[test]
fn a_grader_can_take_the_targets_bonus_and_round_to_nearest() {
    let life_after = |bonus, rounding| {
        let mut setup = setup("~^", "1,1,1;infantry", "2,1,1;infantry");
        (setup.readings.bonus, setup.readings.rounding) = (bonus, rounding);
        let mut table = start(setup);
        table.act(0, hit(1, 1));
        lives(&table).concat()
    };
    assert_eq!(life_after(BonusOf::Striker, Rounding::Down), [34, 22]);
    assert_eq!(life_after(BonusOf::Striker, Rounding::Nearest), [34, 21]);
    assert_eq!(life_after(BonusOf::Target, Rounding::Down), [43, 13]);
}

#[test]
fn a_dead_troops_node_goes_to_its_heir_and_its_cell_is_free() {
    for (heir, expected) in [(Heir::Successor, [6, 2, 3, 8]), (Heir::Predecessor, [3, 2, 8, 6])] {
        let enemies = "3,1,5;mech 4,1,2;mech 5,1,8;mech 6,1,3;mech 7,1,6;mech";
        let mut setup = setup("=======", "1,1,1;tank 2,1,2;tank", enemies);
        setup.readings.deletion = heir;
        let mut table = start(setup);
        table.act(0, hit(1, 5));
        let ids: Vec<TroopId> = table.armies.troops(Seat(1)).map(|troop| troop.id).collect();
        assert_eq!(ids, expected.map(TroopId::from));
        table.act(0, go(2, 3, 1));
    }
}

#[test]
fn a_forecast_is_what_then_happens() {
    let mut table = start(setup("=.=^", "1,1,1;tank", "4,1,7;tank"));
    let Answer::Reach { stands } = ask(&table, Query::Reach { seat: Seat(0), id: 1.into() }) else { panic!() };
    assert_eq!(stands.iter().map(|stand| stand.path.len()).collect::<Vec<_>>(), [0, 1, 2]);
    assert_eq!(stands[0].targets, []);
    let [damage, target_life, counter, own_life] = [88, 62, 41, 109].map(Into::into);
    let forecast = Forecast { target: 7.into(), damage, bonus: 10, target_life, counter, own_life };
    assert_eq!(stands[1].targets, [forecast]);
    table.act(0, go(1, 2, 1));
    table.act(0, hit(1, 7));
    assert_eq!(lives(&table), [[109], [62]]);
}
