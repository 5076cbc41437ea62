use futures_util::future::join_all;
use warren_protocol::reasons::*;
use warren_testkit::on_both_databases;

use super::receiver::Behaviour::Answer;
use super::*;
use crate::db::targets::MAX_DEVICES;

on_both_databases!(
    the_push_key_is_made_once,
    devices_are_bounded_and_each_has_one_user,
    a_subscription_that_has_ended_is_dropped,
    a_webhook_replaces_the_last_and_is_never_shown,
    bad_addresses_and_keys_are_refused,
    tests_are_rationed_and_a_repeat_is_free,
);

/// With the keys of the example in RFC 8291.
fn device(path: &str) -> SubscribePush {
    let p256dh = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4".to_owned();
    let keys = PushKeys { p256dh, auth: "BTBZMqHH6r4Tts7J_aSIgg".to_owned() };
    SubscribePush { endpoint: format!("https://push.example{path}"), keys, label: path.to_owned() }
}

async fn labels(world: &World, user: &User) -> Vec<String> {
    world.targets(user).await.into_iter().map(|target| target.label).collect()
}

async fn the_push_key_is_made_once(db: Db) {
    let (mut world, ada) = (World::new(db).await, user("Ada"));
    let first = join_all((0..4).map(|_| world.ask(&ada, GetDelivery {}))).await;
    world.restart().await;
    let key = world.ask(&ada, GetDelivery {}).await.unwrap().push_key;
    assert!(key.len() == 87 && first.into_iter().all(|it| it.unwrap().push_key == key));
}

async fn devices_are_bounded_and_each_has_one_user(db: Db) {
    let (world, ada, bob) = (World::new(db).await, user("Ada"), user("Bob"));
    let paths: Vec<_> = (0..=MAX_DEVICES).map(|number| format!("/{number}")).collect();
    for path in paths.iter().chain(&paths[5..6]) {
        world.ask(&ada, device(path)).await.unwrap();
        pass(1).await;
    }
    assert_eq!(labels(&world, &ada).await, paths[1..]);

    let taken = world.ask(&bob, device("/1")).await.unwrap();
    for target in [taken.id, "\0".to_owned()] {
        world.ask(&ada, RemoveTarget { target }).await.unwrap();
    }
    let anonymous = world.caller.own_call(Actor::Anonymous);
    world.caller.call_for(&anonymous, &UnsubscribePush { endpoint: device("/2").endpoint }).await.unwrap();
    assert_eq!(labels(&world, &ada).await, paths[3..]);
    assert_eq!(labels(&world, &bob).await, ["/1"]);

    world.post(&ada, "turn", turn("Bob")).await;
    pass(8_000).await;
    let received: Vec<_> = paths.iter().map(|path| world.receiver.take(path).len()).collect();
    assert_eq!(received, [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1]);
}

async fn a_subscription_that_has_ended_is_dropped(db: Db) {
    let world = World::new(db).await;
    let ada = world.user_at("/hook").await;
    world.receiver.script("/hook", &[Answer(404)]);
    for (path, status) in [("/lost", 404), ("/gone", 410), ("/kept", 403)] {
        pass(1).await;
        world.ask(&ada, device(path)).await.unwrap();
        world.receiver.script(path, &[Answer(status)]);
    }
    world.post(&ada, "turn", turn("Bob")).await;
    pass(8_000).await;
    assert_eq!(labels(&world, &ada).await, ["hooks.example", "/kept"]);
}

async fn a_webhook_replaces_the_last_and_is_never_shown(db: Db) {
    let world = World::new(db).await;
    let (ada, bob) = (world.user_at("/club").await, world.user_at("/club").await);
    world.post(&ada, "earlier", turn("Bob")).await;
    world.ask(&ada, SetWebhook { url: "https://ntfy.example/hunter2".to_owned(), format: None }).await.unwrap();
    world.post(&ada, "later", turn("Cy")).await;
    world.post(&bob, "turn", turn("Ada")).await;
    pass(8_000).await;
    assert_eq!(world.receiver.texts("/hunter2"), ["Your turn: Tactics with Cy."]);
    assert_eq!(world.receiver.texts("/club"), ["Your turn: Tactics with Ada."]);
    assert_eq!(labels(&world, &ada).await, ["ntfy.example"]);
    assert!(!format!("{:?}", world.targets(&ada).await).contains("hunter2"));
}

async fn bad_addresses_and_keys_are_refused(db: Db) {
    let (world, ada) = (World::new(db).await, user("Ada"));
    let long = format!("https://hooks.example/{}", "a".repeat(2048));
    for (url, reason) in [
        ("", WEBHOOK_URL),
        ("ntfy.example/topic", WEBHOOK_URL),
        ("ftp://hooks.example/", WEBHOOK_URL),
        ("http://127.0.0.1/", PRIVATE_ADDRESS),
        (&long, TOO_LARGE),
    ] {
        assert!(
            world.ask(&ada, SetWebhook { url: url.to_owned(), format: None }).await.unwrap_err().is(reason),
            "{url}"
        );
    }
    let local = SubscribePush { endpoint: "https://localhost/".to_owned(), ..device("/") };
    assert!(world.ask(&ada, local).await.unwrap_err().is(PRIVATE_ADDRESS));
    let PushKeys { p256dh, auth } = device("/").keys;
    let off_the_curve = p256dh.replace("xsr7", "xsr8");
    for keys in [PushKeys { p256dh: off_the_curve, auth }, PushKeys { p256dh, auth: "c2hvcnQ".to_owned() }] {
        assert!(world.ask(&ada, SubscribePush { keys, ..device("/") }).await.unwrap_err().is(PUSH_SUBSCRIPTION));
    }
    assert!(world.targets(&ada).await.is_empty());
}

async fn tests_are_rationed_and_a_repeat_is_free(db: Db) {
    let world = World::new(db).await;
    assert!(world.ask(&user("Bob"), SendTest {}).await.unwrap_err().is(NO_TARGETS));
    let ada = world.user_at("/ada").await;
    for _ in 0..3 {
        let call = world.caller.own_call(Actor::User(ada.clone()));
        for _repeat in 0..2 {
            world.caller.call_for(&call, &SendTest {}).await.unwrap();
            pass(2_000).await;
        }
    }
    assert_eq!(world.ask(&ada, SendTest {}).await.unwrap_err(), TEST_TOO_SOON.with("seconds", 48));
    assert_eq!(world.receiver.take("/ada").len(), 3);
    pass(48_000).await;
    world.ask(&ada, SendTest {}).await.unwrap();
}
