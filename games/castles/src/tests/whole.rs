use warren_engine::testing::{Testable, conform};
use warren_engine::{Audience, Dice, Draft, Level, selfplay};

use super::*;

fn any_zone(game: &Castles, dice: &mut Dice) -> ZoneId {
    ZoneId(dice.index(game.zones.len() + 1) as u8)
}

fn up_to(most: u32, dice: &mut Dice) -> u32 {
    dice.roll(most + 1) - 1
}

impl Testable for Castles {
    fn arbitrary_action(&self, seat: Seat, dice: &mut Dice) -> Action {
        let (zone, to) = (any_zone(self, dice), any_zone(self, dice));
        let (people, carry) = (People::NONE.map(|_| up_to(1, dice)), Goods::NONE.map(|_| up_to(9, dice)));
        match (self.sample(seat, dice), dice.roll(5)) {
            (Some(legal), 1) => legal,
            (Some(Action::Move { from, to, .. }), 2) => Action::Move { from, to, people, carry },
            (Some(Action::Move { from, people, carry, .. }), 3) => Action::Move { from, to, people, carry },
            (Some(Action::Move { from: zone, .. } | Action::Train { zone, .. }), 2..=4) => {
                Action::Train { zone, kind: *dice.pick(Kind::ALL).unwrap(), count: up_to(3, dice) }
            }
            _ => Action::Move { from: zone, to, people, carry },
        }
    }

    fn is_offered(&self, seat: Seat, action: &Action) -> bool {
        let view = self.view(seat.into());
        let (Action::Move { from: zone, .. } | Action::Train { zone, .. }) = *action;
        let command = view.zones.get(&zone).and_then(|sight| sight.camp(seat)?.command.as_ref());
        command.is_some_and(|command| match *action {
            Action::Move { to, people, carry, .. } => {
                let next_door = to.0 < view.grid.size() && view.grid.distance(zone, to) == 1;
                next_door && !people.is_empty() && command.ready.covers(people) && command.spare.covers(carry)
            }
            Action::Train { kind, count, .. } => (1..=command.trainable[kind]).contains(&count),
        })
    }

    fn queries(&self, _: Viewer, dice: &mut Dice) -> Vec<Query> {
        let to = any_zone(self, dice);
        let forecasts = self.grid.zones().map(|from| Query::Forecast { from, to, people: people(0, 1, 0, 0) });
        let looks = self.grid.zones().map(|zone| Query::Look { zone });
        forecasts.chain(looks).chain([Query::Ping { since: dice.roll(20).into() }]).collect()
    }

    fn scramble(&mut self, viewer: Viewer, dice: &mut Dice) {
        let others: Vec<Seat> = self.playing().filter(|&seat| !viewer.knows(seat)).collect();
        for zone in &mut self.zones {
            if !zone.seats().any(|seat| viewer.knows(seat)) {
                (zone.castle, zone.site.work) = (dice.chance(50), up_to(5, dice));
                (zone.deposits, zone.loose) = (Goods::each(up_to(99, dice)), Goods::each(up_to(2, dice)));
                let camp = |&seat: &Seat| Camp { seat, people: People::each(9), ..Camp::default() };
                zone.camps = dice.pick(&others).filter(|_| dice.chance(60)).map(camp).into_iter().collect();
            }
            for camp in zone.camps.iter_mut().filter(|camp| !viewer.knows(camp.seat)) {
                camp.resting.clear();
                camp.marches = vec![March { to: ZoneId(0), people: camp.people, carry: camp.stores }];
            }
        }
        for seat in others {
            self.players[seat.index()] = state::Player::default();
            self.recent.record(self.tick, Audience::only(seat), &Event::CastleBuilt { zone: ZoneId(0) });
        }
    }
}

#[test]
fn it_conforms_for_two_to_ten_players() {
    let numbers =
        Numbers { castle_work: 4, birth_work: 6, mining_work: 2, truce_ticks: 8, tick_limit: 45, ..Numbers::default() };
    for seats in 2..=10 {
        let seeds = if seats <= 4 { 0..4 } else { u64::from(seats)..u64::from(seats) + 1 };
        conform::<Castles>(&Draft::new(Options { numbers, ..Options::default() }, seats), seeds);
    }
}

fn series(options: Options, bots: &[Level], matches: u64) -> selfplay::Score {
    selfplay::series(bots, matches, 1, |bots, seed| selfplay::playout::<Castles>(options, bots, seed, false)).unwrap()
}

#[test]
fn strong_beats_casual_and_both_beat_random_by_conquest() {
    for bots in [[Level::Strong, Level::Random], [Level::Strong, Level::Casual], [Level::Casual, Level::Random]] {
        let score = series(Options::default(), &bots, 6);
        assert_eq!((score.finished, score.wins[0]), (6, 6), "{bots:?}");
    }
}

#[test]
fn a_match_of_ten_ends_and_every_bot_builds_and_trains() {
    let bots: Vec<Level> = Level::ALL.into_iter().cycle().take(10).collect();
    let seed = warren_engine::Seed::from_number(1);
    let standings = selfplay::playout::<Castles>(Options::default(), &bots, seed, false).unwrap().standings;
    assert_eq!(standings.ending, warren_engine::Ending::Goal);
    for level in 0..3 {
        let sum = |name: &str| standings.seats.iter().skip(level).step_by(3).map(|seat| seat.stats[name]).sum::<i64>();
        assert!(sum("castles-built") >= 3 && sum("people-trained") > 0, "{:?}", Level::ALL[level]);
    }
}

#[test]
fn the_bots_cope_with_extreme_numbers() {
    let free = Person { cost: Goods::NONE, attack: 100, defence: 1 };
    let lavish =
        Numbers { attacker: free, castle_cost: 0, castle_work: 1, birth_work: 1, crowd: 500, ..Numbers::default() };
    let meagre = Numbers { start_people: people(1, 0, 0, 0), crowd: 1, ..Numbers::default() };
    for numbers in [lavish, meagre] {
        let numbers = Numbers { tick_limit: 60, truce_ticks: 5, rest_ticks: 0, ..numbers };
        assert_eq!(
            series(Options { numbers, rows: Some(1), columns: Some(4), tick_ms: 500 }, &Level::ALL, 3).matches,
            3
        );
    }
}
