use warren_engine::testing::{Testable, conform};
use warren_engine::{Dice, Draft, Level, Viewer, selfplay};

use super::*;

fn any_keep(dice: &mut Dice) -> Keep {
    std::array::from_fn(|_| dice.chance(50))
}

impl Testable for Dice421 {
    fn arbitrary_action(&self, _: Seat, dice: &mut Dice) -> Action {
        [Action::Roll, Action::Stand, Action::Reroll { keep: any_keep(dice) }][dice.index(3)]
    }

    fn is_offered(&self, seat: Seat, action: &Action) -> bool {
        self.view(seat.into()).turn.filter(|turn| turn.seat == seat).is_some_and(|turn| match action {
            Action::Roll => turn.hand.is_none(),
            Action::Reroll { keep } => turn.hand.is_some() && keep.contains(&false),
            Action::Stand => turn.may_stand,
        })
    }

    fn queries(&self, _: Viewer, dice: &mut Dice) -> Vec<Query> {
        vec![Query::History, Query::Odds { keep: any_keep(dice) }]
    }

    fn scramble(&mut self, _: Viewer, _: &mut Dice) {}
}

#[test]
fn it_conforms_at_every_player_count() {
    for seats in 2..=4 {
        conform::<Dice421>(&Draft::new(Options::default(), seats), 0..4);
        conform::<Dice421>(&Draft::new(Options { wins: 2, followers_may_stand: true, clocks: None }, seats), 4..6);
    }
}

#[test]
fn it_conforms_by_the_day() {
    for (seats, wins) in [(2, 1), (3, 1), (4, 2)] {
        let draft = Draft::new(Options { wins, ..Options::default() }, seats);
        conform::<Dice421>(&Draft { by_the_day: true, ..draft }, 0..6);
    }
}

fn wins(options: Options, bots: &[Level], matches: u64) -> Vec<u64> {
    let score =
        selfplay::series(bots, matches, 1, |bots, seed| selfplay::playout::<Dice421>(options, bots, seed, false));
    score.inspect(|score| assert_eq!(score.finished, matches)).unwrap().wins
}

#[test]
fn strong_beats_casual_and_both_beat_random() {
    let first_wins = |bots: [Level; 2]| wins(Options::default(), &bots, 200)[0];
    assert!(first_wins([Level::Strong, Level::Random]) >= 160);
    assert!(first_wins([Level::Casual, Level::Random]) >= 130);
    assert!(first_wins([Level::Strong, Level::Casual]) > 100);
}

#[test]
fn every_bot_plays_a_series_of_four() {
    let bots = [Level::Strong, Level::Casual, Level::Random, Level::Random];
    let wins = wins(Options { wins: 3, followers_may_stand: true, clocks: None }, &bots, 40);
    assert!(wins[0] > wins[3], "{wins:?}");
}

#[test]
fn strong_plays_to_the_roll_that_it_must_beat() {
    let reply = |to_beat: &str| {
        let mut table = discharging(Options::default(), &[10, 11]);
        roll(&mut table, "653");
        let faces = to_beat.chars().filter_map(|digit| digit.to_digit(10));
        table.rolling(faces).act(0, Action::Reroll { keep: [false; 3] });
        table.act(0, Action::Stand);
        roll(&mut table, "114");
        Dice421::plan(Level::Strong, &table.view(Viewer::Spectator), Seat(1), &mut Dice::scripted([]))
    };
    assert_eq!(reply("665"), [Action::Reroll { keep: [true, true, false] }]);
    assert_eq!(reply("421"), [Action::Reroll { keep: [true, false, true] }]);
}
