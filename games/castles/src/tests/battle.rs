use warren_engine::Ending;

use super::*;

const FIELD: ZoneId = ZoneId(4);

/// Each seat has its start in a corner, and these people in the middle.
fn meeting(sides: &[(People, Goods)]) -> Match {
    let mut table = war(&[0, 2, 6, 8][..sides.len()]);
    for (seat, &(people, stores)) in (0..).zip(sides) {
        station(&mut table, 4, seat, people, stores);
    }
    table
}

fn blows(table: &mut Match) -> Vec<(People, u32)> {
    let Event::Fought { blows, .. } = &ticks(table, 1)[0] else { panic!("no battle") };
    blows.iter().map(|blow| (blow.dead, blow.wounds)).collect()
}

#[test]
fn each_kind_has_its_attack_and_dies_for_five_times_its_defence() {
    for (&kind, (attack, defence)) in Kind::ALL.iter().zip([(1, 1), (1, 2), (6, 3), (2, 8)]) {
        let one = People::only(kind, 1);
        let against = |commoners| blows(&mut meeting(&[(one, Goods::NONE), (people(commoners, 0, 0, 1), Goods::NONE)]));
        assert_eq!(against(5 * defence - 3), [(People::NONE, 5 * defence - 1), (People::NONE, attack)]);
        assert_eq!(against(5 * defence - 2)[0], (one, 0));
    }
}

#[test]
fn defenders_die_first_then_attackers_commoners_and_workers() {
    let mut table = meeting(&[(People::each(1), Goods::NONE), (people(13, 0, 0, 3), Goods::NONE)]);
    let suffered: Vec<_> = (0..3).map(|_| blows(&mut table)[0]).collect();
    assert_eq!(suffered, [(People::NONE, 19), (People::NONE, 38), (people(0, 0, 1, 1), 2)]);
    let mut last = meeting(&[(people(1, 1, 0, 0), Goods::NONE), (people(0, 0, 2, 0), Goods::NONE)]);
    assert_eq!(blows(&mut last)[0], (people(1, 0, 0, 0), 7));
}

#[test]
fn an_attack_is_shared_evenly_among_the_others_and_rounded_up() {
    let sides = [people(1, 0, 0, 1), people(5, 0, 0, 1), people(0, 0, 0, 2)].map(|people| (people, Goods::NONE));
    let wounds: Vec<u32> = blows(&mut meeting(&sides)).into_iter().map(|(_, wounds)| wounds).collect();
    assert_eq!(wounds, [4 + 2, 2 + 2, 2 + 4]);
}

#[test]
fn the_winner_takes_the_losers_resources_and_wounds_clear() {
    let mut table = meeting(&[(people(0, 0, 1, 0), goods(1, 0, 0)), (people(1, 0, 0, 0), goods(3, 4, 5))]);
    let lost = Event::BattleLost { zone: FIELD, seat: Seat(1), goods: goods(3, 4, 5) };
    let won = Event::BattleWon { zone: FIELD, seat: Seat(0), goods: goods(3, 4, 5) };
    assert_eq!(ticks(&mut table, 1)[1..], [lost.clone(), won]);
    assert_eq!(table.told(Seat(1)).last(), Some(&lost));
    let camp = table.zone(FIELD).lone().unwrap();
    assert_eq!((camp.stores, camp.wounds), (goods(4, 4, 5), 0));
}

#[test]
fn survivors_share_the_spoils_evenly_and_the_odd_ones_wait_for_the_winner() {
    let army = (people(0, 0, 1, 1), Goods::NONE);
    let mut table = meeting(&[army, army, (people(1, 0, 0, 0), goods(4, 5, 1))]);
    ticks(&mut table, 1);
    assert_eq!([0, 1].map(|seat| has(&table, 4, seat).unwrap().1), [goods(2, 2, 0); 2]);
    table.act(1, go(4, 5, army.0));
    assert_eq!(
        ticks(&mut table, 1).last(),
        Some(&Event::BattleWon { zone: FIELD, seat: Seat(0), goods: goods(0, 1, 1) })
    );
}

#[test]
fn all_strike_at_once_and_with_no_survivor_the_resources_wait_for_the_next_comer() {
    let mut table = meeting(&[(people(0, 0, 1, 0), goods(1, 2, 3)); 2]);
    ticks(&mut table, 3);
    assert!(table.zone(FIELD).camps.is_empty());
    station(&mut table, 1, 0, people(1, 0, 0, 0), Goods::NONE);
    table.act(0, go(1, 4, people(1, 0, 0, 0)));
    assert_eq!(ticks(&mut table, 1).last(), Some(&Event::Found { zone: FIELD, seat: Seat(0), goods: goods(2, 4, 6) }));
}

#[test]
fn one_can_retreat_but_not_dodge() {
    let mut table = meeting(&[(people(5, 0, 0, 0), goods(1, 1, 1)), (people(0, 0, 2, 0), Goods::NONE)]);
    table.act(0, go(4, 1, people(4, 0, 0, 0)));
    ticks(&mut table, 1);
    assert_eq!(has(&table, 1, 0), Some((people(3, 0, 0, 0), goods(1, 1, 1))), "the tick's battle came first");
    assert_eq!(table.told(Seat(1)).last(), Some(&Event::BattleWon { zone: FIELD, seat: Seat(1), goods: Goods::NONE }));
}

#[test]
fn a_forecast_is_the_battle_itself() {
    let (ours, theirs) = (people(3, 0, 6, 4), people(20, 2, 1, 2));
    let mut table = meeting(&[(people(1, 0, 0, 0), Goods::NONE), (theirs, Goods::NONE)]);
    ticks(&mut table, 1);
    station(&mut table, 1, 0, ours, Goods::NONE);
    let forecast = table.query(Seat(0).into(), Query::Forecast { from: ZoneId(1), to: FIELD, people: ours });
    table.act(0, go(1, 4, ours));
    ticks(&mut table, 20);
    let outcome = Outcome { survivors: has(&table, 4, 0).unwrap().0.total(), enemies: 0 };
    assert_eq!(forecast, Ok(Answer::Forecast { outcome: Some(outcome) }));
}

#[test]
fn the_last_with_people_wins_and_those_who_fall_together_share_a_place() {
    let lone = (people(1, 0, 0, 0), Goods::NONE);
    let mut table = meeting(&[(people(0, 0, 3, 0), Goods::NONE), lone, lone]);
    [2, 6].into_iter().for_each(|zone| table.game.zones[zone].camps.clear());
    assert!(ticks(&mut table, 1).contains(&Event::Out { seats: vec![Seat(1), Seat(2)], fate: Fate::Fell }));
    assert_eq!((table.standings().ending, places(&table)), (Ending::Goal, vec![1, 2, 2]));
}

#[test]
fn after_1800_ticks_castles_and_then_people_rank_those_left() {
    let mut table = war(&[0, 2, 6, 8]);
    table.put(Input::Leave(Seat(3)));
    table.game.zones[6].castle = true;
    station(&mut table, 2, 1, people(500, 0, 0, 0), Goods::NONE);
    ticks(&mut table, 1799);
    assert!(table.status().standings().is_none());
    ticks(&mut table, 1);
    assert_eq!((table.standings().ending, places(&table)), (Ending::Limit, vec![3, 2, 1, 4]));
}

#[test]
fn who_drops_out_loses_their_people_and_resources() {
    let mut table = meeting(&[(People::each(1), Goods::each(5)); 3]);
    table.put(Input::Leave(Seat(1)));
    assert!(table.camps_of(Seat(1)).next().is_none() && table.status().prompt(Seat(1)).is_none());
    table.put(Input::Leave(Seat(2)));
    assert_eq!(has(&table, 4, 0).unwrap().1, Goods::each(5), "nobody inherits them");
    assert_eq!((table.standings().ending, places(&table)), (Ending::Resignation, vec![1, 3, 2]));
}
