//! The host extends deadlines, and undoes walkovers.

use warren_protocol::tournaments::PairingSystem::Swiss;

use super::leagues::league;
use super::*;
use crate::DAY;

on_both_databases!(
    an_extension_moves_the_later_rounds_too_and_counts_once,
    undoing_a_walkover_undoes_the_withdrawal_that_it_caused,
    a_reopened_match_hides_no_earlier_deadline,
    in_a_knockout_a_walkover_is_final_once_the_next_match_has_begun,
    in_a_swiss_the_reopened_match_is_played_beside_the_next_round,
);

impl Cup<'_> {
    async fn undo(&self, fixture: usize) -> Result<Tournament, Refusal> {
        self.world.ask(self.host, UndoWalkover { tournament: self.id.clone(), fixture }).await
    }
}

async fn an_extension_moves_the_later_rounds_too_and_counts_once(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai, dev] = world.users(["Ana", "Ben", "Cai", "Dev"]);
    let cup = Cup::start(&world, &[&ana, &ben, &cai, &dev], 0, league(RoundRobin)).await;
    let extension = |round, minutes| ExtendRound { tournament: cup.id.clone(), round, minutes };
    assert_eq!(code(world.ask(&ben, extension(0, 60)).await), "tournament-host");
    for (round, minutes, refusal) in [(0, 0, "extension"), (0, u32::MAX, "extension"), (usize::MAX, 1, "no-deadline")] {
        assert_eq!(code(world.ask(&ana, extension(round, minutes)).await), refusal);
    }
    let call = world.call(&ana);
    for _copy in 0..2 {
        world.runtime.call_for(&call, &extension(1, 2 * 24 * 60)).await.unwrap();
    }
    assert_eq!(cup.deadlines().await, [Some(7), Some(16), Some(23)]);
    assert!(matches!(cup.look(&ben).await.rulings[..], [Ruling::Extended { round: 1, minutes: 2880, .. }]));

    world.ask(&ana, extension(0, 24 * 60)).await.unwrap();
    assert_eq!(world.rounds_told(&ben).await, [(1, Some(8))]);
    world.be_up(7 * DAY).await;
    assert!(cup.board().await.starts_with("Ana? Dev?"));
    world.be_up(DAY).await;
    assert_eq!(code(world.ask(&ana, extension(0, 60)).await), "no-deadline");
}

async fn undoing_a_walkover_undoes_the_withdrawal_that_it_caused(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai, dev] = world.users(["Ana", "Ben", "Cai", "Dev"]);
    let cup = Cup::start(&world, &[&ana, &ben, &cai, &dev], 0, league(RoundRobin)).await;
    for (alone, fixture, pair, theirs) in [(&ana, 0, [&cai, &ben], 1), (&ben, 2, [&ana, &cai], 3)] {
        for user in pair {
            cup.come(user, theirs).await.unwrap();
        }
        cup.end(theirs, [1, 0]).await;
        cup.come(alone, fixture).await.unwrap();
        world.be_up(7 * DAY).await;
    }
    let walkovers = "Ana* Dev! (Walkover), Cai* Ben, Dev! Ben* (Walkover), Ana* Cai, Cai* Dev! (Walkover), Ben? Ana?";
    assert_eq!((cup.board().await.as_str(), cup.look(&dev).await.about.duty), (walkovers, None));
    assert_eq!(code(world.ask(&dev, UndoWalkover { tournament: cup.id.clone(), fixture: 2 }).await), "tournament-host");
    assert_eq!([code(cup.undo(1).await), code(cup.undo(99).await)], ["no-walkover"; 2]);

    let shown = cup.undo(2).await.unwrap();
    assert_eq!(cup.board().await, "Ana* Dev! (Walkover), Cai* Ben, Dev? Ben?, Ana* Cai, Cai? Dev?, Ben? Ana?");
    assert!(!shown.entrants[3].withdrawn && matches!(shown.rulings[..], [Ruling::Reopened { fixture: 2, .. }]));
    assert_eq!(
        (cup.deadlines().await, world.rounds_told(&dev).await),
        (vec![None, Some(7), Some(7)], vec![(2, Some(7))])
    );

    world.ask(&dev, LeaveTournament { tournament: cup.id.clone() }).await.unwrap();
    assert_eq!(code(cup.undo(0).await), "player-withdrawn", "nobody is brought back against their will");
}

async fn a_reopened_match_hides_no_earlier_deadline(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai, dev] = world.users(["Ana", "Ben", "Cai", "Dev"]);
    let cup = Cup::start(&world, &[&ana, &ben, &cai, &dev], 0, league(RoundRobin)).await;
    world.be_up(7 * DAY).await;
    world.be_up(3 * DAY).await;
    cup.undo(0).await.unwrap();
    let duty = cup.look(&dev).await.about.duty;
    assert!(matches!(duty, Some(Duty::Called { left_ms, .. }) if left_ms <= 4 * DAY), "{duty:?}");
    assert_eq!(world.rounds_told(&dev).await.iter().map(|(round, _)| *round).collect::<Vec<_>>(), [2]);
}

async fn in_a_knockout_a_walkover_is_final_once_the_next_match_has_begun(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai, dev] = world.users(["Ana", "Ben", "Cai", "Dev"]);
    world.pass(65, &[]).await;
    let cup = Cup::start(&world, &[&ana, &ben, &cai, &dev], 0, cup("hunch", Knockout)).await;
    cup.ready(&dev).await.unwrap();
    world.pass(70, &[]).await;
    assert_eq!(cup.champion().await.unwrap(), "Dev");
    cup.undo(1).await.unwrap();
    assert_eq!(cup.board().await, "Ana! Dev* (Walkover), Ben? Cai?, Dev -");

    world.ask(&ana, ExtendRound { tournament: cup.id.clone(), round: 0, minutes: 1 }).await.unwrap();
    world.pass(70, &[]).await;
    cup.play(&[(&ben, 1), (&cai, 0)]).await;
    cup.meet(&[&dev, &ben]).await;
    assert_eq!(code(cup.undo(0).await), "walkover-final");
    assert_eq!(cup.board().await, "Ana! Dev* (Walkover), Ben* Cai, Dev Ben");
}

async fn in_a_swiss_the_reopened_match_is_played_beside_the_next_round(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai, dev] = world.users(["Ana", "Ben", "Cai", "Dev"]);
    let cup = Cup::start(&world, &[&ana, &ben, &cai, &dev], 0, league(Swiss)).await;
    cup.come(&ana, 0).await.unwrap();
    cup.come(&ben, 1).await.unwrap();
    world.be_up(7 * DAY).await;
    cup.undo(0).await.unwrap();
    assert_eq!(cup.board().await, "Ana? Cai?, Dev! Ben* (Walkover), Ana? Ben?, Dev? Cai?");
    for user in [&ana, &cai] {
        cup.come(user, 0).await.unwrap();
    }
    cup.end(0, [0, 1]).await;
    assert_eq!(cup.scores().await, "Ben 2, Cai 2, Ana 0, Dev 0");
}
