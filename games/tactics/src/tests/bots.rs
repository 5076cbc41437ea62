use warren_engine::selfplay::{Score, playout, series};
use warren_engine::{Dice, Level, Seed};

use super::*;
use crate::{Options, shipped};

fn contest(map: Option<&str>, bots: [Level; 2], matches: u64) -> Score {
    let options = Options { map: map.map(str::to_owned), ..Options::default() };
    series(&bots, matches, 1, |seated, seed| playout::<Tactics>(options.clone(), seated, seed, false)).unwrap()
}

fn play_turn(table: &mut Table<Tactics>, level: Level) -> Vec<Action> {
    let seat = table.turn.seat;
    let plan = Tactics::plan(level, &table.view(seat.into()), seat, &mut Dice::new(Seed::from_number(1), 0));
    for &action in &plan {
        if table.outcome.is_none() {
            table.act(seat.0, action);
        }
    }
    plan
}

#[test]
fn strong_routs_random_on_every_map() {
    for setup in shipped::MAPS.iter() {
        let score = contest(Some(&setup.map.name), [Level::Strong, Level::Random], 1);
        assert_eq!((score.wins[0], score.finished), (1, 1), "{}", setup.map.name);
    }
}

#[test]
fn strong_beats_casual_and_casual_beats_random() {
    assert!(contest(Some("millbrook"), [Level::Strong, Level::Casual], 10).wins[0] >= 8);
    assert!(contest(None, [Level::Casual, Level::Random], 10).wins[0] >= 8);
}

#[test]
fn a_bot_takes_over_in_the_middle_of_a_turn() {
    for level in Level::ALL {
        let mut table = start(setup("=======", "1,1,1;tank 2,1,2;tank", "6,1,1;tank"));
        table.act(0, go(1, 4, 1));
        table.act(0, wait(2));
        assert_eq!(play_turn(&mut table, level), [hit(1, 1), Action::End], "{level}");
    }
}

#[test]
fn a_bot_takes_a_draw_only_when_it_is_losing() {
    for (own, theirs, answer) in [("mech", "megatank", Action::AcceptDraw), ("tank", "tank", Action::DeclineDraw)] {
        let mut table = start(setup("==", &format!("1,1,1;{own}"), &format!("2,1,1;{theirs}")));
        table.act(1, Action::OfferDraw);
        assert_eq!(play_turn(&mut table, Level::Strong)[0], answer);
    }
}

#[test]
fn the_largest_match_gets_a_legal_turn() {
    let mut table = start(crowd("tank", 2000));
    play_turn(&mut table, Level::Strong);
    assert!(table.total_life(Seat(1)) < table.total_life(Seat(0)));
}
