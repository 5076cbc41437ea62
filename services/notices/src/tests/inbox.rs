use futures_util::future::join_all;
use warren_protocol::reasons::LOGIN_NEEDED;
use warren_testkit::on_both_databases;

use super::*;
use crate::db::inbox::{MAX_KEYS, MAX_NOTICES};

on_both_databases!(
    a_key_gives_one_notice_and_a_withdrawal_wins_in_either_order,
    marks_are_ones_own_and_never_go_back,
    an_inbox_is_bounded_and_what_left_it_stays_out,
    old_notices_are_forgotten_for_good,
    names_follow_their_users,
);

async fn a_key_gives_one_notice_and_a_withdrawal_wins_in_either_order(db: Db) {
    let (world, ada) = (World::new(db).await, user("Ada"));
    join_all((0..6).map(|_| world.post(&ada, "first", turn("Bob")))).await;
    assert_eq!(world.inbox(&ada).await.len(), 1);

    world.post(&ada, "first", None).await;
    world.post(&ada, "second", None).await;
    pass(10 * DAY).await;
    for key in ["first", "second"] {
        world.post(&ada, key, turn("Bob")).await;
    }
    assert!(world.inbox(&ada).await.is_empty());
}

async fn marks_are_ones_own_and_never_go_back(db: Db) {
    let (world, ada, bob) = (World::new(db).await, user("Ada"), user("Bob"));
    for key in ["a", "b", "c"] {
        world.post(&ada, key, turn("Bob")).await;
    }
    world.ask(&ada, Mark { numbers: vec![1], state: NoticeState::Read }).await.unwrap();
    world.ask(&ada, Mark { numbers: vec![1, 2, 99], state: NoticeState::Seen }).await.unwrap();
    world.ask(&bob, Mark { numbers: vec![3], state: NoticeState::Read }).await.unwrap();
    let states: Vec<_> = world.inbox(&ada).await.iter().map(|it| (it.number, it.state)).collect();
    assert_eq!(states, [(3, NoticeState::New), (2, NoticeState::Seen), (1, NoticeState::Read)]);
    assert!(world.inbox(&bob).await.is_empty());
}

async fn an_inbox_is_bounded_and_what_left_it_stays_out(db: Db) {
    let (world, ada, news) = (World::new(db).await, user("Ada"), turn("Bob"));
    let (mut pages, total) = (Vec::new(), MAX_KEYS + 100);
    for page in 0..total / 100 {
        let items = (0..100).map(|item| world.posting(&ada, &format!("{page}.{item}"), news.clone())).collect();
        pages.push(Post { items });
        world.caller.call(pages.last().unwrap()).await.unwrap();
        pass(1).await;
    }
    // The first page's keys are forgotten by now, and the second's are not.
    for page in &pages[..2] {
        world.caller.call(page).await.unwrap();
    }
    let inbox = world.inbox(&ada).await;
    assert_eq!((inbox.len(), inbox[0].number), (MAX_NOTICES, total));
    assert_eq!(rows(&world).await, MAX_KEYS);
}

async fn old_notices_are_forgotten_for_good(db: Db) {
    let (world, ada) = (World::new(db).await, user("Ada"));
    let old = Post { items: vec![world.posting(&ada, "old", turn("Bob"))] };
    world.caller.call(&old).await.unwrap();
    pass(29 * DAY).await;
    assert_eq!(rows(&world).await, 1);
    pass(2 * DAY).await;
    world.caller.call(&old).await.unwrap();
    assert_eq!(rows(&world).await, 0);
}

async fn names_follow_their_users(db: Db) {
    let world = World::new(db).await;
    let (ada, bob) = (world.user_at("/ada").await, user("Bob"));
    let names = async || {
        let name = |notice: Notice| match notice.news {
            News::YourTurn { mut opponents, .. } => opponents.remove(0).name,
            other => panic!("{other:?}"),
        };
        world.inbox(&ada).await.into_iter().map(name).collect::<Vec<_>>()
    };
    world.post(&ada, "a", turn_against(&bob)).await;
    world.change(&bob, Some("Robert"), false).await;
    world.post(&ada, "b", turn_against(&bob)).await;
    assert_eq!(names().await, [Some("Robert".to_owned()), Some("Robert".to_owned())]);

    world.change(&bob, None, false).await;
    world.change(&bob, Some("Robert"), false).await;
    world.post(&ada, "c", turn_against(&bob)).await;
    assert_eq!(names().await, [None, None, None]);

    world.change(&ada, None, false).await;
    world.post(&ada, "d", turn("Cy")).await;
    assert_eq!((rows(&world).await, world.targets(&ada).await.len()), (0, 0));
    assert!(world.ask(&ada, Prefer { preferences: Preferences::default() }).await.unwrap_err().is(LOGIN_NEEDED));
}

async fn rows(world: &World) -> i64 {
    use diesel::prelude::*;
    world.db.read(|conn| crate::db::notices_inbox::table.count().get_result(conn)).await.unwrap()
}
