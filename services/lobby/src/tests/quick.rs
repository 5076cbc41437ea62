//! Quick match.

use futures_util::future::join_all;
use warren_protocol::quick::{EndSearch, GetSearch, Search, StartSearch};

use super::*;

on_both_databases!(
    like_ratings_meet_at_once_and_others_after_a_wait,
    whoever_has_left_or_gone_is_not_paired,
    a_crowd_is_seated_once_each,
    a_block_keeps_two_apart_and_a_ban_ends_a_search,
    bot_accounts_wait_apart_and_gain_nothing_from_their_own_kin,
);

fn search(game: &str) -> StartSearch {
    StartSearch { game: game.to_owned(), pick: None }
}

impl World {
    async fn seek(&self, user: &User, game: &str) -> Search {
        self.renew(&[user]).await;
        self.ask(user, search(game)).await.unwrap()
    }

    /// The names at the user's match, in order, or else how their search stands.
    async fn found(&self, user: &User) -> String {
        match self.ask(user, GetSearch {}).await.unwrap() {
            Search::Found { id } => {
                let mut names = self.cast(&id);
                names.sort();
                names.join(" ") + if self.mocks.lock().heads[&id].summary.about.rated { ", rated" } else { "" }
            }
            Search::Waiting { missing, .. } => format!("waiting for {missing}"),
            other => format!("{other:?}"),
        }
    }
}

async fn like_ratings_meet_at_once_and_others_after_a_wait(db: Db) {
    let mut world = World::new(db).await;
    let [ana, ben, cai, guest] = world.users(["Ana", "Ben", "Cai", "Guest"]);
    [(&ana, 1400), (&ben, 1250), (&cai, 1350)].into_iter().for_each(|(user, rating)| world.rate(user, rating));
    world.seek(&ana, "hunch").await;
    assert_eq!(world.found(&ana).await, "waiting for 1");
    for user in [&ben, &guest, &cai] {
        world.seek(user, "hunch").await;
    }
    assert_eq!(world.found(&ana).await, "Ana Cai, rated");

    world.pass(10, &[&ben, &guest]).await;
    assert_eq!(world.found(&ben).await, "waiting for 0");
    world.restart().await;
    world.pass(10, &[&ben, &guest]).await;
    assert_eq!(world.found(&ben).await, "Ben Guest");
    assert_eq!(code(world.ask(&ben, search("chess")).await), "no-such-game");
}

async fn whoever_has_left_or_gone_is_not_paired(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai, dev, eli] = world.users(["Ana", "Ben", "Cai", "Dev", "Eli"]);
    world.renew(&[&ana]).await;
    let first = world.call(&ana);
    world.runtime.call_for(&first, &search("hunch")).await.unwrap();
    assert_eq!(world.ask(&ana, EndSearch {}).await, Ok(Search::Idle));
    assert_eq!(world.runtime.call_for(&first, &search("hunch")).await, Ok(Search::Idle), "a late copy");

    world.seek(&ben, "hunch").await;
    world.hang_up(&ben).await;
    world.seek(&cai, "hunch").await;
    world.rename(&cai, None).await;
    world.seek(&dev, "hunch").await;
    world.seek(&dev, "dash").await;
    world.seek(&eli, "hunch").await;
    // Dev's gateway dies without a word.
    world.pass(35, &[&ana, &eli]).await;
    let searches = join_all([&ben, &dev, &eli].map(|user| world.found(user))).await;
    assert_eq!(searches, ["Idle", "Idle", "waiting for 1"]);
    assert_eq!(world.match_count(), 0);

    let found = world.seek(&ana, "hunch").await;
    assert_eq!(world.ask(&eli, EndSearch {}).await, Ok(found), "it is too late to leave");
    assert_eq!(world.found(&eli).await, "Ana Eli, rated");
}

async fn a_crowd_is_seated_once_each(db: Db) {
    let world = World::new(db).await;
    let crowd = world.users(["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"]);
    join_all(crowd.iter().map(|user| world.seek(user, "trio"))).await;
    world.pass(5, &crowd.each_ref()).await;
    let searches = join_all(crowd.iter().map(|user| world.found(user))).await;
    assert_eq!(searches.iter().filter(|it| *it == "waiting for 2").count(), 1, "{searches:?}");
    assert_eq!(world.match_count(), 3);
    assert!(crowd.iter().zip(&searches).all(|(user, it)| it.contains(&user.name) || it.starts_with("waiting")));
}

async fn bot_accounts_wait_apart_and_gain_nothing_from_their_own_kin(db: Db) {
    let world = World::new(db).await;
    let [ana] = world.users(["Ana"]);
    let bots = world.users(["One", "Two"]).map(|bot| User { owner: Some(ana.id.clone()), ..bot });
    for user in [&ana, &bots[0], &bots[1]] {
        world.seek(user, "hunch").await;
    }
    assert_eq!([world.found(&ana).await, world.found(&bots[0]).await], ["waiting for 1", "One Two"]);
}

async fn a_block_keeps_two_apart_and_a_ban_ends_a_search(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai] = world.users(["Ana", "Ben", "Cai"]);
    world.mocks.lock().blocks.push((ben.id.clone(), ana.id.clone()));
    world.seek(&ana, "hunch").await;
    world.pass(5, &[&ana]).await;
    world.seek(&ben, "hunch").await;
    world.pass(65, &[&ana, &ben]).await;
    assert_eq!(world.match_count(), 0);
    world.seek(&cai, "hunch").await;
    assert_eq!(world.found(&cai).await, "Ana Cai, rated");
    assert_eq!(world.found(&ben).await, "waiting for 1");
    world
        .tell(&UserChanged {
            user: ben.id.clone(),
            name: Some(ben.name.clone()),
            guest: false,
            banned: true,
            password_changes: 0,
        })
        .await;
    assert_eq!(world.found(&ben).await, "Idle");
}
