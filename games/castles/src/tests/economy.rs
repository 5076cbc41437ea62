use super::*;

const HOME: ZoneId = ZoneId(0);

fn at_home(people: People, stores: Goods, castle: bool) -> Match {
    let mut table = war(&[0, 8]);
    station(&mut table, 0, 0, people, stores);
    table.game.zones[0].castle = castle;
    table
}

#[test]
fn building_needs_a_worker_and_ten_of_each() {
    for (people, stores) in [(people(5, 0, 5, 5), Goods::each(10)), (people(0, 1, 0, 0), goods(10, 9, 10))] {
        assert_eq!(ticks(&mut at_home(people, stores, false), 3), []);
    }
}

#[test]
fn a_castle_takes_100_worker_ticks_and_its_materials_go_in_with_the_work() {
    let mut table = at_home(people(0, 1, 0, 0), Goods::each(10), false);
    let first = [Event::BuildingStarted { zone: HOME }, Event::BuildingProgressed { zone: HOME, work: 1, used: 1 }];
    assert_eq!(ticks(&mut table, 1), first);
    for (more, left) in [(9, 9), (1, 8), (88, 0)] {
        ticks(&mut table, more);
        assert_eq!((has(&table, 0, 0).unwrap().1, table.zone(HOME).castle), (Goods::each(left), false));
    }
    assert_eq!(ticks(&mut table, 1).last(), Some(&Event::CastleBuilt { zone: HOME }));

    let mut crew = at_home(people(0, 30, 0, 0), Goods::each(25), false);
    assert_eq!(ticks(&mut crew, 4).last(), Some(&Event::CastleBuilt { zone: HOME }));
    assert_eq!(has(&crew, 0, 0).unwrap().1, Goods::each(15));
}

#[test]
fn another_player_finishes_an_interrupted_castle_with_only_what_is_missing() {
    let mut table = at_home(people(0, 1, 0, 0), Goods::each(10), false);
    ticks(&mut table, 34);
    table.act(0, go(0, 3, people(0, 1, 0, 0)));
    ticks(&mut table, 3);
    assert_eq!((table.zone(HOME).site.work, has(&table, 3, 0).unwrap().1), (35, Goods::each(6)));

    station(&mut table, 1, 1, people(2, 1, 0, 0), Goods::each(6));
    table.act(1, haul(1, 0, people(0, 1, 0, 0), goods(6, 6, 5)));
    ticks(&mut table, 5);
    assert_eq!(table.zone(HOME).site.work, 35, "one iron is missing");
    table.act(1, go(1, 0, people(2, 0, 0, 0)));
    ticks(&mut table, 2);
    assert!(table.told(Seat(1)).contains(&Event::BuildingStarted { zone: HOME }));
    ticks(&mut table, 64);
    assert!(table.told(Seat(1)).contains(&Event::CastleBuilt { zone: HOME }));
    assert_eq!(has(&table, 0, 1).unwrap().1, Goods::NONE);
}

#[test]
fn building_halts_when_the_materials_are_packed_to_go() {
    let mut table = at_home(people(1, 1, 0, 0), Goods::each(10), false);
    ticks(&mut table, 10);
    table.act(0, haul(0, 1, people(1, 0, 0, 0), Goods::each(9)));
    assert_eq!(ticks(&mut table, 1)[0], Event::BuildingHalted { zone: HOME });
    assert_eq!(has(&table, 1, 0).unwrap().1, Goods::each(9));
}

#[test]
fn ten_worker_ticks_mine_one_of_each_until_a_deposit_is_empty() {
    let mut table = at_home(people(0, 3, 0, 0), Goods::NONE, true);
    table.game.zones[0].deposits = goods(9, 2, 0);
    assert_eq!(ticks(&mut table, 3), []);
    assert_eq!(ticks(&mut table, 1), [Event::Mined { zone: HOME, goods: goods(1, 1, 0), work: 2 }]);
    let exhausted = Event::Exhausted { zone: HOME, resource: Resource::Gold };
    assert_eq!(ticks(&mut table, 3), [Event::Mined { zone: HOME, goods: goods(1, 1, 0), work: 1 }, exhausted]);
    ticks(&mut table, 40);
    assert_eq!((has(&table, 0, 0).unwrap().1, table.zone(HOME).deposits), (goods(9, 2, 0), Goods::NONE));
}

#[test]
fn fifty_person_ticks_in_a_castle_give_a_commoner() {
    let mut table = at_home(people(1, 0, 2, 1), Goods::NONE, true);
    assert_eq!(ticks(&mut table, 12), []);
    assert_eq!(ticks(&mut table, 1), [Event::Born { zone: HOME, count: 1, work: 2 }]);
    assert_eq!(ticks(&mut at_home(People::each(20), Goods::NONE, false), 20), [], "not without a castle");
}

#[test]
fn nobody_is_born_in_a_zone_of_100() {
    let mut table = at_home(people(99, 0, 0, 0), Goods::NONE, true);
    ticks(&mut table, 30);
    assert_eq!(has(&table, 0, 0).unwrap().0.total(), 100);
    table.act(0, go(0, 1, people(90, 0, 0, 0)));
    ticks(&mut table, 3);
    assert_eq!(has(&table, 0, 0).unwrap().0.total(), 11, "and no births were saved up");
}

#[test]
fn nothing_but_the_battle_happens_where_two_players_meet() {
    for castle in [false, true] {
        let mut table = at_home(people(0, 50, 0, 0), Goods::each(10), castle);
        station(&mut table, 0, 1, people(0, 0, 0, 9), Goods::NONE);
        assert!(ticks(&mut table, 4).iter().all(|event| matches!(event, Event::Fought { .. })));
    }
}
