//! What combat tells other services and viewers, and tells again.

use tokio::time::sleep;
use warren_protocol::Channel;
use warren_protocol::combat::{Commit, Ended, PlayBot};
use warren_protocol::matches::Replay;
use warren_protocol::reasons::{NOT_YOUR_SEAT, STILL_PLAYING};

use super::*;

fn commits_in(play: Vec<Play>) -> impl Iterator<Item = Commit> {
    play.into_iter().filter_map(|item| if let Play::Commit(commit) = item { Some(commit) } else { None })
}

#[tokio::test(start_paused = true)]
async fn an_ending_repeats_until_each_listener_has_heard_it() {
    let world = World::on_sqlite();
    let first = world.replica().await;
    let scoring = listen::<Ended>(&first, Route::Scoring);
    world.start(&first, 1, None).await;
    world.guess(&first, 0, 1, 1, 7).await.unwrap();
    world.guess(&first, 1, 1, 1, 7).await.unwrap();
    sleep(Duration::from_secs(60)).await;
    assert_eq!(scoring.lock().len(), 1, "the lobby being down holds scoring up, or makes it hear twice");
    first.stop().await;

    let second = world.replica().await;
    let (scoring, lobby) = (listen::<Ended>(&second, Route::Scoring), listen::<Ended>(&second, Route::Lobby));
    sleep(Duration::from_secs(60)).await;
    assert_eq!((scoring.lock().len(), lobby.lock().len()), (0, 1));
    assert_eq!(lobby.lock()[0].about.id, world.id);
}

#[tokio::test(start_paused = true)]
async fn an_awaited_bot_is_called_until_it_acts_and_sees_only_its_own_die() {
    let world = World::on_sqlite();
    let first = world.replica().await;
    let unhurried = to_json(&Options { rounds: 3, clock_ms: 600_000 });
    first.call(&Start { setup: unhurried, ..world.starting(3, Some(Level::Strong)) }).await.unwrap();
    first.stop().await;

    let second = world.replica().await;
    let calls = listen::<PlayBot>(&second, Route::Bots);
    pulse_for(12, &second).await;
    let made = calls.lock().clone();
    assert!(made.len() >= 2 && made[0].seed == made[1].seed);
    let view: serde_json::Value = serde_json::from_str(made[0].view.get()).unwrap();
    assert!(view["players"][0]["die"].is_null() && view["players"][1]["die"].is_u64());

    let act = |seat| Act {
        id: world.id.clone(),
        seat: Some(Seat(seat)),
        prompt: None,
        action: json!({"type": "guess", "sum": 7}),
    };
    assert!(second.call(&act(0)).await.unwrap_err().is(NOT_YOUR_SEAT));
    second.call(&act(1)).await.unwrap();
    pulse_for(6, &second).await;
    assert_eq!(calls.lock().len(), made.len());
}

#[tokio::test(start_paused = true)]
async fn gateways_hear_which_matches_have_moved_and_players_that_the_turn_has_passed() {
    let world = World::on_sqlite();
    let replica = world.replica().await;
    world.start(&replica, 3, None).await;
    sleep(Duration::from_secs(2)).await;
    let mut inbox = replica.bus().inbox();
    inbox.handle().bind(Changes::TOPIC).await;
    world.guess(&replica, 0, 1, 1, 7).await.unwrap();
    let (mut matches, mut channels) = (Vec::new(), Vec::new());
    for _ in 0..60 {
        let changes: Changes = serde_json::from_slice(&inbox.recv().await.unwrap().body).unwrap();
        matches.extend(commits_in(changes.play).map(|commit| (commit.id, commit.position.number)));
        channels.extend(changes.channels);
    }
    assert_eq!((matches, channels), (vec![(world.id.clone(), 2)], vec![Channel::user(&user(0).id)]));
}

#[tokio::test]
async fn gateways_check_everything_after_a_broken_connection_that_no_pulse_has_met() {
    let world = World::on(Db::postgres(&warren_testkit::postgres_url().await).unwrap(), None);
    let replica = world.replica().await;
    let mut inbox = replica.bus().inbox();
    inbox.handle().bind(Changes::TOPIC).await;
    let cut = world.db.write(|conn| conn.batch_execute("SELECT pg_terminate_backend(pg_backend_pid())"));
    assert!(cut.await.is_err());
    replica.call(&Pulse { game: "hunch".to_owned() }).await.unwrap();
    let told =
        async { while !serde_json::from_slice::<Changes>(&inbox.recv().await.unwrap().body).unwrap().everything {} };
    warren_testkit::soon("word that anything may have changed", told).await;
}

#[tokio::test]
async fn what_is_published_is_committed_and_addressed_to_those_entitled() {
    let world = World::on_sqlite();
    let replica = world.replica().await;
    world.start(&replica, 3, None).await;
    let mut inbox = replica.bus().inbox();
    inbox.handle().bind(Changes::TOPIC).await;
    for (id, told) in [(1, vec![Seat(0).into(), Seat(1).into(), Viewer::Spectator]), (2, vec![Seat(0).into()])] {
        let (_, (commit, logged)) = tokio::join!(world.guess(&replica, 0, id, 1, 11), async {
            let commit = loop {
                let changes: Changes = serde_json::from_slice(&inbox.recv().await.unwrap().body).unwrap();
                if let Some(commit) = commits_in(changes.play).next() {
                    break commit;
                }
            };
            (commit, world.inputs().await.len() as u64)
        });
        assert_eq!((commit.position.number, logged), (id + 1, id));
        assert_eq!(commit.changes.iter().map(|change| change.viewer.unwrap()).collect::<Vec<_>>(), told);
        assert!(commit.changes[1..].iter().all(|other| !json!(other).to_string().contains("guess")));
    }
}

#[tokio::test]
async fn a_replay_lifts_the_secrets_only_after_the_end() {
    let world = World::on_sqlite();
    let replica = world.replica().await;
    world.start(&replica, 1, None).await;
    let replay = |from| Replay { id: world.id.clone(), viewer: Some(Viewer::Hindsight), from };
    assert!(replica.call_for(&call(0, 0), &replay(0)).await.unwrap_err().is(STILL_PLAYING));
    world.guess(&replica, 0, 1, 1, 7).await.unwrap();
    world.guess(&replica, 1, 1, 1, 8).await.unwrap();

    let whole = replica.call_for(&call(0, 0), &replay(0)).await.unwrap();
    let mut view = whole.view.clone();
    whole.steps.iter().for_each(|step| warren_engine::patch::apply(&mut view, &step.patch));
    assert_eq!((&view["players"][1]["guess"], whole.steps[2].seq), (&json!(8), whole.last));
    assert_eq!(replica.call_for(&call(0, 0), &replay(whole.last)).await.unwrap().view, view);
}
