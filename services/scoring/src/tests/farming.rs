//! What stops paying, and what must go on paying.

use warren_runtime::Call;

use super::*;
use crate::DAY;

on_both_databases!(
    a_void_match_counts_for_nothing,
    wins_over_one_opponent_stop_paying_until_days_have_passed,
    trading_wins_stops_paying,
    wins_and_draws_against_fresh_accounts_stop_paying,
    fresh_accounts_cannot_vouch_for_each_other_by_resigning,
    a_table_pays_for_the_opponents_who_count,
    two_friends_are_rated_for_months,
    a_new_club_is_paid_in_full,
    a_banned_player_is_off_the_leaderboard_until_the_ban_ends,
);

impl World {
    /// A match that everyone but the first gave up after a move.
    fn given_up(&self, players: &[&Player]) -> Ended {
        let mut ended = self.ending(players);
        ended.result.ending = Ending::Resignation;
        ended
    }

    async fn counted(&self, ended: Ended) -> MatchResult {
        self.end(&ended).await;
        self.result(&ended).await
    }

    async fn standing(&self, player: &Player) -> (i64, Option<i64>) {
        self.stats(player).await.map(|stats| (stats.points, stats.rating)).unwrap()
    }
}

fn paid(result: &MatchResult) -> Vec<(u32, Option<Reduction>)> {
    result.payouts.iter().map(|payout| (payout.points, payout.reduced)).collect()
}

async fn a_void_match_counts_for_nothing(db: Db) {
    let (world, [ana, ben]) = (World::new(db).await, people(["Ana", "Ben"]));
    for _ in 0..6 {
        let result = world.counted(Ended { void: true, ..world.given_up(&[&ana, &ben]) }).await;
        assert!(result.ended.void && result.rating_changes.is_empty());
    }
    assert!(world.stats(&ana).await.is_none() && world.board(Ranking::Points).await.is_empty());
    assert_eq!(world.history(&Actor::Anonymous, &ana, None).await.len(), 6);
    assert_eq!(world.counted(world.ending(&[&ana, &ben])).await.rating_changes, [105, -105]);
}

async fn wins_over_one_opponent_stop_paying_until_days_have_passed(db: Db) {
    let (world, [ana, ben]) = (World::new(db).await, people(["Ana", "Ben"]));
    for number in 0..20 {
        let result = world.counted(world.given_up(&[&ana, &ben])).await;
        let expected = if number < 5 { Vec::new() } else { vec![(0, Some(Reduction::Repeat)); 2] };
        assert_eq!((paid(&result), result.rating_changes == [0, 0]), (expected, number >= 5));
    }
    assert_eq!(world.board(Ranking::Points).await, ["Ana 40 points, 5 of 5", "Ben 0 points, 0 of 5"]);
    assert_eq!(world.stats(&ana).await.unwrap().wins, 20);

    // A long rest saves up no more than at first.
    for (days, points) in [(2, 56), (100, 96)] {
        for _ in 0..7 {
            world.end(&Ended { ended_at: world.0.now() + days * DAY, ..world.given_up(&[&ana, &ben]) }).await;
        }
        assert_eq!(world.standing(&ana).await.0, points);
    }
}

async fn trading_wins_stops_paying(db: Db) {
    let (world, [ana, ben]) = (World::new(db).await, people(["Ana", "Ben"]));
    for players in [[&ana, &ben], [&ben, &ana]].iter().cycle().take(20) {
        world.end(&world.given_up(players)).await;
    }
    assert_eq!(world.board(Ranking::Points).await, ["Ana 24 points, 3 of 5", "Ben 16 points, 2 of 5"]);
}

async fn wins_and_draws_against_fresh_accounts_stop_paying(db: Db) {
    let (world, [ana, ben]) = (World::new(db).await, people(["Ana", "Ben"]));
    let fresh = people(["Fresh"; 20]);
    for account in &fresh[..5] {
        world.end(&world.ending(&[&ana, account])).await;
    }
    let before = world.standing(&ana).await;
    for (number, account) in fresh.iter().enumerate().skip(5) {
        let result = Standings::ranked(Ending::Goal, [1, number % 2]);
        let result = world.counted(Ended { result, ..world.ending(&[&ana, account]) }).await;
        assert_eq!(paid(&result), [(0, Some(Reduction::Newcomer)); 2]);
    }
    assert_eq!((world.standing(&ana).await, before.0), (before, 40));
    assert_eq!((world.leaders(Ranking::Rating).await.len(), world.standing(&fresh[19]).await), (6, (0, None)));

    let upset = world.counted(world.ending(&[&fresh[19], &ana])).await;
    assert!(upset.payouts.is_empty() && upset.rating_changes[1] < 0, "losing to a newcomer still costs");
    world.introduce(std::slice::from_ref(&ben)).await;
    world.end(&world.ending(&[&ana, &ben])).await;
    assert_eq!(world.standing(&ana).await.0, 48, "and beating anyone else still pays");
}

async fn fresh_accounts_cannot_vouch_for_each_other_by_resigning(db: Db) {
    let (world, [ana]) = (World::new(db).await, people(["Ana"]));
    let fresh = people(["Fresh"; 6]);
    world.end(&world.ending(&fresh.each_ref())).await;
    for (at, one) in fresh.iter().enumerate() {
        for other in &fresh[..at] {
            world.end(&world.given_up(&[one, other])).await;
        }
    }
    for account in fresh.iter().cycle().take(20) {
        world.end(&world.given_up(&[&ana, account])).await;
    }
    assert_eq!(world.standing(&ana).await.0, 40);
}

async fn a_table_pays_for_the_opponents_who_count(db: Db) {
    let (world, [ana, ben, cai, dan]) = (World::new(db).await, people(["Ana", "Ben", "Cai", "Dan"]));
    for _ in 0..8 {
        world.end(&world.given_up(&[&ana, &ben, &cai])).await;
    }
    assert_eq!((world.standing(&ana).await.0, world.standing(&ben).await.0), (5 * 16, 5 * 4));

    world.introduce(std::slice::from_ref(&dan)).await;
    let result = world.counted(world.ending(&[&ana, &ben, &dan])).await;
    assert_eq!(paid(&result), [(8, Some(Reduction::Repeat)), (4, Some(Reduction::Repeat)), (0, None)]);
}

async fn two_friends_are_rated_for_months(db: Db) {
    let (world, [ana, ben]) = (World::new(db).await, people(["Ana", "Ben"]));
    // Five matches in one evening each week, of which Ana wins three or four.
    for number in 0..60 {
        let players = if number % 3 == 1 { [&ben, &ana] } else { [&ana, &ben] };
        world.end(&Ended { ended_at: world.0.now() + number / 5 * 7 * DAY, ..world.ending(&players) }).await;
    }
    assert_eq!(world.board(Ranking::Rating).await, ["Ana 320 points, 40 of 60", "Ben 160 points, 20 of 60"]);
}

async fn a_new_club_is_paid_in_full(db: Db) {
    let (world, club) = (World::new(db).await, people(["A", "B", "C", "D", "E", "F", "G", "H"]));
    // Everyone meets everyone in one evening, round by round, and the earlier letter wins.
    for round in 1..8 {
        for (one, other) in (0..8).map(|one| (one, one ^ round)).filter(|(one, other)| one < other) {
            assert_eq!(paid(&world.counted(world.ending(&[&club[one], &club[other]])).await), []);
        }
    }
    let leaders = world.leaders(Ranking::Points).await;
    assert!(leaders.iter().map(|leader| leader.points).eq((0..8).rev().map(|wins| wins * 8)));
    assert!(leaders[0].rating > 1300 && leaders[7].rating < 700 && !leaders[0].provisional);
}

async fn a_banned_player_is_off_the_leaderboard_until_the_ban_ends(db: Db) {
    let (world, [ana, ben]) = (World::new(db).await, people(["Ana", "Ben"]));
    let ban = async |version, banned| {
        let change = UserChanged { user: id(&ana), name: ana.name.clone(), guest: false, banned, password_changes: 0 };
        let call = Call { id: version, ..world.0.own_call(Actor::Service) };
        world.0.call_as(&call, Route::Scoring, &change).await.unwrap();
    };
    world.end(&world.ending(&[&ana, &ben])).await;
    ban(2, true).await;
    // A late copy of an earlier change, and a late result.
    ban(1, false).await;
    world.end(&world.ending(&[&ana, &ben])).await;
    for by in [Ranking::Points, Ranking::Rating] {
        assert_eq!(world.board(by).await, ["Ben 0 points, 0 of 2"]);
    }
    ban(3, false).await;
    assert_eq!(world.board(Ranking::Points).await[0], "Ana 16 points, 2 of 2");
}
