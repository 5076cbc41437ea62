use serde_json::{Value, json};
use warren_engine::{Command, Dice, Origin, ReportRequest, Seed, ViewTracker, patch, to_json};

use super::*;
use crate::refusal::NOBODY_THERE;

fn known(table: &Match, viewer: impl Into<Viewer>) -> Vec<(u8, Option<u32>)> {
    table.view(viewer.into()).zones.iter().map(|(id, sight)| (id.0, sight.seen)).collect()
}

#[test]
fn a_player_looks_only_where_they_have_people() {
    let table = war(&[0, 8]);
    let look = |viewer: Viewer, zone| table.query(viewer, Query::Look { zone: ZoneId(zone) });
    assert!(matches!(look(Seat(0).into(), 0), Ok(Answer::Look { sight }) if sight.deposits == Goods::each(100)));
    for (viewer, zone) in [(Seat(0).into(), 1), (Seat(0).into(), 8), (Seat(0).into(), 99), (Viewer::Spectator, 0)] {
        assert!(look(viewer, zone).unwrap_err().is(NOBODY_THERE));
    }
}

#[test]
fn a_zone_that_was_left_is_remembered_as_it_was() {
    let mut table = war(&[0, 2]);
    table.act(0, go(0, 3, People::each(1)));
    table.act(1, go(2, 1, People::each(1)));
    ticks(&mut table, 5);
    table.act(1, go(1, 0, People::each(1)));
    assert_eq!(ticks(&mut table, 1), []);
    assert_eq!(known(&table, Seat(0)), [(0, Some(1)), (3, None)]);
    assert_eq!(table.view(Seat(0).into()).zones[&ZoneId(0)].holder, None);
    assert!(table.query(Seat(0).into(), Query::Look { zone: ZoneId(0) }).is_err());
}

#[test]
fn spectators_see_only_who_is_in_and_the_replay_sees_everything() {
    let mut table = board(&[0, 2, 8], Numbers::default());
    table.put(Input::Leave(Seat(2)));
    assert_eq!(table.told(Viewer::Spectator), [Event::Out { seats: vec![Seat(2)], fate: Fate::Left }]);
    ticks(&mut table, 1);
    assert_eq!(table.told(Viewer::Spectator), [Event::Tick { tick: 1 }]);
    assert_eq!((known(&table, Viewer::Spectator).len(), known(&table, Viewer::Hindsight).len()), (0, 9));
    let sites =
        |viewer| table.report(viewer, &ReportRequest::named("zones")).unwrap().source.matches("1% built").count();
    assert_eq!([Viewer::Spectator, Seat(0).into(), Viewer::Hindsight].map(sites), [0, 1, 2]);
}

#[test]
fn a_ping_is_answered_with_what_has_happened_since() {
    let mut table = board(&[0, 8], Numbers::default());
    let ping = |table: &Match, since| match table.query(Seat(0).into(), Query::Ping { since }) {
        Ok(Answer::Ping { news, missed, cursor, .. }) => {
            (news.into_iter().map(|new| new.event).collect(), missed, cursor)
        }
        other => panic!("{other:?}"),
    };
    assert_eq!(ping(&table, 0), (vec![Event::Began], 0, 1));
    let told = ticks(&mut table, 2);
    assert_eq!(ping(&table, 1), (told, 0, 4));
    assert_eq!(ping(&table, 4), (vec![], 0, 4));
    let told = ticks(&mut table, 30);
    assert_eq!(ping(&table, 4), (told[9..].to_vec(), 9, 34));
}

/// All that seat 0 is sent while it stays in the western column, and the others do as they like in the east.
fn bytes_of_seat_0(seed: u64) -> (Vec<Value>, u64) {
    let numbers = Numbers { castle_work: 10, birth_work: 10, truce_ticks: 0, ..Numbers::default() };
    let mut dice = Dice::new(Seed::from_number(seed), 0);
    let deposits = (0..9).map(|zone| Goods::each(if zone % 3 == 0 { 50 } else { dice.roll(90) })).collect();
    let starts = [0, 2, 8].map(ZoneId).to_vec();
    let setup = Setup { tick_ms: 500, grid: Grid { columns: 3, rows: 3 }, numbers, deposits, starts };
    let origin =
        Origin { game: "castles".into(), rules_version: 1, seats: 3, setup: to_json(&setup), seed: Seed([0; 32]) };
    let mut played = warren_engine::Match::open(warren_engine::rules::<Castles>(), &origin).unwrap();
    let viewer = Viewer::Seat(Seat(0));
    let (mut tracker, mut sent) = (ViewTracker::new(&played, viewer), vec![played.view(viewer)]);
    let mut put = |played: &mut warren_engine::Match, command| {
        let entry = played.decide(command).unwrap();
        sent.extend(tracker.advance(played, &entry).map(|change| json!([change.seq, change.events, change.patch])));
    };
    let act = |seat, action: Action| Command::Act { seat: Seat(seat), prompt: None, action: patch::plain(&action) };
    put(&mut played, Command::Start);
    for id in 1..=60 {
        for seat in [1, 2] {
            let view: View = serde_json::from_value(played.view(Seat(seat).into())).unwrap();
            let posts: Vec<_> =
                view.zones.iter().filter_map(|(&id, z)| Some((id, z.camp(Seat(seat))?.command.clone()?))).collect();
            let (zone, command) = dice.pick(&posts).unwrap();
            let order = bots::any_order(view.grid, *zone, command, &mut dice).filter(|order| match *order {
                // A rival keeps someone at home and out of the other's, because a fall is public.
                Action::Move { from, to, people, .. } => {
                    [1, 4, 5, 7].contains(&to.0) && (from.0 % 6 != 2 || people.worker == 0)
                }
                Action::Train { .. } => true,
            });
            order.into_iter().for_each(|order| put(&mut played, act(seat, order)));
        }
        if id == 30 {
            put(&mut played, act(0, go(0, 3, People::each(1))));
        }
        put(&mut played, Command::Alarm { id });
    }
    sent.push(json!(played.query(viewer, &json!({"type": "ping"})).unwrap()));
    sent.push(json!(played.report(viewer, &ReportRequest::named("zones")).unwrap()));
    (sent, played.seq(Viewer::Hindsight))
}

#[test]
fn a_players_bytes_are_the_same_whatever_happens_where_they_have_nobody() {
    let (sent, events) = bytes_of_seat_0(0);
    for seed in 1..4 {
        let (other_sent, other_events) = bytes_of_seat_0(seed);
        assert_ne!(events, other_events, "the matches must differ");
        assert_eq!(sent, other_sent);
    }
}

#[test]
fn a_defender_cannot_tell_which_ways_an_enemy_came_by() {
    let told = |ways: [u8; 2]| {
        let mut table = war(&[4, 8]);
        ways.into_iter().for_each(|from| station(&mut table, from, 1, People::each(2), Goods::NONE));
        ways.into_iter().for_each(|from| _ = table.act(1, go(from, 4, People::each(1))));
        (ticks(&mut table, 1), table.view(Seat(0).into()))
    };
    assert_eq!(told([1, 1]), told([3, 7]));
}
