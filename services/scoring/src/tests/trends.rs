//! Ratings beside names, their graph, and head-to-head.

use diesel::connection::SimpleConnection;
use warren_store::both;

use super::*;
use crate::DAY;

on_both_databases!(
    ratings_come_in_a_batch_and_are_provisional_at_first,
    a_graph_shows_others_only_public_matches,
    a_graph_and_a_tally_keep_to_the_latest_matches,
    head_to_head_is_of_the_callers_own_decided_matches,
    results_from_before_the_migration_have_a_graph_and_a_tally,
);

impl World {
    async fn graph(&self, actor: &Actor, player: &Player) -> Vec<(Millis, i64)> {
        let graph = self.ask(actor, GetRatingGraph { user: id(player), game: GAME.to_owned() }).await.unwrap();
        graph.steps.iter().map(|step| (step.at, step.rating)).collect()
    }

    async fn versus(&self, caller: &Player, other: &Player) -> Vec<[i64; 3]> {
        let record = self.ask(&acting(caller, Role::Player), GetHeadToHead { user: id(other) }).await.unwrap();
        record.games.iter().map(|tally| [tally.wins, tally.draws, tally.losses]).collect()
    }

    /// Has the first beat the second in a public, an unlisted, a private and a public match. Gives each time and rating.
    async fn win_in_every_visibility(&self, players: [&Player; 2]) -> Vec<(Millis, i64)> {
        let mut steps = Vec::new();
        for (at, visibility) in
            (1..).zip([Visibility::Public, Visibility::Unlisted, Visibility::Private, Visibility::Public])
        {
            let mut ended = Ended { ended_at: at * DAY, ..self.ending(&players) };
            ended.about.visibility = visibility;
            self.end(&ended).await;
            steps.push((ended.ended_at, self.stats(players[0]).await.unwrap().rating.unwrap()));
        }
        steps
    }
}

async fn ratings_come_in_a_batch_and_are_provisional_at_first(db: Db) {
    let (world, [ana, ben, cai, dan]) = (World::new(db).await, people(["Ana", "Ben", "Cai", "Dan"]));
    for rival in [&ben, &ben, &ben, &ben, &cai] {
        world.end(&world.ending(&[&ana, rival])).await;
    }
    let ask = async |game: &str, users| world.0.call(&GetRatings { game: game.to_owned(), users }).await;
    let mut ratings = ask(GAME, [&ana, &ben, &dan].map(id).into()).await.unwrap().ratings;
    ratings.sort_by_key(|it| -it.rating);
    assert!(ratings.iter().map(|it| (it.user.clone(), it.provisional)).eq([(id(&ana), false), (id(&ben), true)]));
    assert_eq!(Some(ratings[0].rating), world.stats(&ana).await.unwrap().rating);
    for (game, users) in [("chess", vec![id(&ana)]), ("\0", vec![id(&ana)]), (GAME, Vec::new())] {
        assert!(ask(game, users).await.unwrap().ratings.is_empty());
    }
    assert_eq!(ask(GAME, vec![id(&ana); MAX_RATINGS + 1]).await.unwrap_err().code, "malformed");
}

async fn a_graph_shows_others_only_public_matches(db: Db) {
    let (world, [ana, ben]) = (World::new(db).await, people(["Ana", "Ben"]));
    let steps = world.win_in_every_visibility([&ana, &ben]).await;
    world.end(&world.friendly(&[&ana, &ben], Visibility::Public)).await;
    for actor in [acting(&ana, Role::Player), acting(&ben, Role::Grader)] {
        assert_eq!(world.graph(&actor, &ana).await, steps);
    }
    for actor in [Actor::Anonymous, acting(&ben, Role::Player)] {
        assert_eq!(world.graph(&actor, &ana).await, [steps[0], steps[3]]);
    }
}

async fn a_graph_and_a_tally_keep_to_the_latest_matches(db: Db) {
    let (world, [ana, ben]) = (World::new(db).await, people(["Ana", "Ben"]));
    for day in 0..103 {
        let players = if day < 5 { [&ben, &ana] } else { [&ana, &ben] };
        world.end(&Ended { ended_at: day * DAY, ..world.ending(&players) }).await;
    }
    let graph = world.graph(&Actor::Anonymous, &ana).await;
    assert!(graph.iter().map(|(at, _)| at / DAY).eq(3..103));
    assert_eq!(world.versus(&ana, &ben).await, [[98, 0, 2]]);
}

async fn head_to_head_is_of_the_callers_own_decided_matches(db: Db) {
    let (world, [ana, ben, cai, dan]) = (World::new(db).await, people(["Ana", "Ben", "Cai", "Dan"]));
    let won = || world.ending(&[&ana, &ben]);
    let mut by_a_stand_in = won();
    by_a_stand_in.result.seats[0].stand_in = true;
    for ended in [
        world.friendly(&[&ana, &ben], Visibility::Private),
        world.ending(&[&cai, &ana, &ben]),
        world.ending(&[&ben, &ana]),
        Ended { result: Standings::ranked(Ending::Agreement, [1, 1]), ..won() },
        Ended { result: Standings::ranked(Ending::Closed, [1, 0]), ..won() },
        Ended { void: true, ..won() },
        by_a_stand_in,
    ] {
        world.end(&ended).await;
    }
    assert_eq!((world.versus(&ana, &ben).await, world.versus(&ben, &ana).await), (vec![[2, 1, 1]], vec![[1, 1, 2]]));
    assert!(world.versus(&dan, &ana).await.is_empty() && world.versus(&ana, &ana).await.is_empty());
    assert_eq!(world.ask(&Actor::Anonymous, GetHeadToHead { user: id(&ana) }).await.unwrap_err().code, "login-needed");
}

async fn results_from_before_the_migration_have_a_graph_and_a_tally(db: Db) {
    let (world, [ana, ben]) = (World::new(db.clone()).await, people(["Ana", "Ben"]));
    let steps = world.win_in_every_visibility([&ana, &ben]).await;
    world.end(&world.friendly(&[&ben, &ana], Visibility::Public)).await;
    let undo = "DROP TABLE scoring_pairs; DROP TABLE scoring_rated_history; DROP TABLE scoring_shared_history;
        DROP INDEX scoring_banned_players; ALTER TABLE scoring_players DROP COLUMN banned;
        ALTER TABLE scoring_results DROP COLUMN payouts; ALTER TABLE scoring_ratings DROP COLUMN opponents_met;
        ALTER TABLE scoring_ratings DROP COLUMN newcomers_full_at;
        DELETE FROM __diesel_schema_migrations WHERE version = 'scoring0003'";
    db.transaction(move |conn| both!(conn, |c| c.batch_execute(undo))).await.unwrap();
    crate::db::migrate(&db).await.unwrap();

    assert_eq!(world.graph(&acting(&ana, Role::Player), &ana).await, steps);
    assert_eq!(world.versus(&ana, &ben).await, [[4, 0, 1]]);
}
