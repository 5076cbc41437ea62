use super::*;
use crate::refusal::*;

const ONE: People = People { commoner: 1, ..People::NONE };

#[test]
fn people_move_to_a_neighbour_at_the_end_of_the_tick() {
    let mut table = war(&[2, 6]);
    for far in [0, 2, 3, 4, 200] {
        assert!(table.refuse(0, go(2, far, ONE)).is(NOT_NEIGHBOURS));
    }
    assert!(table.refuse(0, go(6, 7, ONE)).is(NOBODY_THERE));
    assert!(table.refuse(0, go(2, 1, People::NONE)).is(NOBODY_CHOSEN));
    assert!(table.refuse(0, go(2, 1, People::each(u32::MAX))).is(TOO_FEW_PEOPLE));
    table.act(0, go(2, 1, ONE));
    assert!(table.refuse(0, go(2, 5, ONE)).is(TOO_FEW_PEOPLE), "nobody is sent twice");
    assert_eq!(has(&table, 1, 0), None);
    ticks(&mut table, 1);
    assert_eq!(has(&table, 1, 0), Some((ONE, Goods::NONE)));
}

#[test]
fn resources_stay_unless_carried_and_follow_the_last_person_out() {
    let mut table = war(&[4, 8]);
    station(&mut table, 4, 0, people(3, 0, 0, 0), goods(9, 8, 7));
    assert_eq!(table.refuse(0, haul(4, 1, ONE, goods(0, 9, 0))), TOO_FEW_GOODS.with("resource", "gold"));
    table.act(0, haul(4, 1, ONE, goods(2, 0, 1)));
    ticks(&mut table, 1);
    assert_eq!(has(&table, 4, 0).unwrap().1, goods(7, 8, 6));
    table.act(0, haul(4, 5, ONE, goods(1, 0, 0)));
    table.act(0, go(4, 3, ONE));
    ticks(&mut table, 1);
    let stores = [1, 5, 3, 4].map(|zone| has(&table, zone, 0).map(|(_, stores)| stores));
    assert_eq!(stores, [Some(goods(2, 0, 1)), Some(goods(1, 0, 0)), Some(goods(6, 8, 6)), None]);
}

#[test]
fn those_who_arrive_rest_for_four_ticks_and_the_others_do_not() {
    let mut table = war(&[0, 8]);
    station(&mut table, 1, 0, ONE, Goods::NONE);
    table.act(0, go(0, 1, ONE));
    ticks(&mut table, 4);
    assert!(table.refuse(0, go(1, 2, ONE * 2)).is(STILL_RESTING));
    table.act(0, go(1, 2, ONE));
    assert!(table.refuse(0, go(1, 2, ONE)).is(STILL_RESTING));
    ticks(&mut table, 1);
    table.act(0, go(1, 2, ONE));
}

#[test]
fn moves_happen_together_so_two_armies_can_pass() {
    let mut table = war(&[0, 1]);
    table.act(0, go(0, 1, People::each(1)));
    table.act(1, go(1, 0, People::each(1)));
    assert!(matches!(
        ticks(&mut table, 1)[..],
        [Event::Departed { seat: Seat(0), .. }, Event::Arrived { seat: Seat(0), .. }]
    ));
    assert!(has(&table, 1, 0).is_some() && has(&table, 0, 1).is_some());
}

#[test]
fn for_120_ticks_nobody_enters_a_zone_that_another_holds() {
    let mut table = board(&[0, 1], Numbers::default());
    ticks(&mut table, 119);
    table.act(0, go(0, 1, ONE));
    let back = Event::TurnedBack { zone: ZoneId(0), seat: Seat(0), to: ZoneId(1), rest_until: 124 };
    assert!(ticks(&mut table, 1).contains(&back));
    assert!(!table.told(Seat(1)).contains(&back) && has(&table, 1, 0).is_none());
    table.act(0, go(0, 1, people(0, 0, 1, 0)));
    assert!(ticks(&mut table, 1).contains(&Event::BattleStarted { zone: ZoneId(1), seats: vec![Seat(1), Seat(0)] }));
}

#[test]
fn the_truce_turns_back_both_who_make_for_one_empty_zone() {
    let mut table = board(&[0, 2], Numbers::default());
    table.act(0, go(0, 1, People::each(1)));
    table.act(1, go(2, 1, ONE));
    ticks(&mut table, 1);
    assert!(table.zone(ZoneId(1)).camps.is_empty());
    assert_eq!(has(&table, 0, 0), Some((People::each(1), Goods::each(19))));
}

#[test]
fn training_needs_a_castle_commoners_and_resources_there() {
    let mut table = war(&[0, 8]);
    station(&mut table, 0, 0, ONE * 9, Goods::each(7));
    assert!(table.refuse(0, train(0, Kind::Worker, 1)).is(NO_CASTLE));
    table.game.zones[0].castle = true;
    let steps =
        [(Kind::Worker, 1, goods(6, 7, 7)), (Kind::Attacker, 2, goods(6, 5, 5)), (Kind::Defender, 3, goods(3, 5, 2))];
    for (kind, count, left) in steps {
        table.act(0, train(0, kind, count));
        assert_eq!(has(&table, 0, 0).unwrap().1, left);
    }
    assert_eq!(has(&table, 0, 0).unwrap().0, people(3, 1, 2, 3));
    assert_eq!(table.refuse(0, train(0, Kind::Attacker, 3)), TOO_FEW_GOODS.with("resource", "iron"));
    assert!(table.refuse(0, train(0, Kind::Worker, 4)).is(TOO_FEW_COMMONERS));
    assert!(table.refuse(0, train(0, Kind::Commoner, 1)).is(NOT_A_TRADE));
    assert!(table.refuse(0, train(0, Kind::Worker, 0)).is(NOBODY_CHOSEN));
}

#[test]
fn an_empty_castle_is_anyones_and_training_does_not_cut_a_rest_short() {
    let mut table = war(&[0, 1]);
    table.game.zones[1].castle = true;
    table.act(1, go(1, 2, People::each(1)));
    ticks(&mut table, 1);
    station(&mut table, 0, 0, ONE * 2, Goods::each(1));
    table.act(0, haul(0, 1, ONE, Goods::each(1)));
    ticks(&mut table, 1);
    table.act(0, train(1, Kind::Attacker, 1));
    assert!(table.refuse(0, go(1, 2, people(0, 0, 1, 0))).is(STILL_RESTING));
}
