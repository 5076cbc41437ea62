//! `warren serve`: starting, stopping, and what it says when it cannot.

use serde_json::json;
use warren_engine::Level;
use warren_protocol::matches::SetClocks;
use warren_testkit::{Proxy, amqp_url, eventually, postgres_url, soon};

use crate::harness::*;

#[tokio::test]
async fn each_service_runs_alone_and_stops_cleanly() {
    let mut server = Server::cluster(&SERVICES).await;
    let (client, _) = guest(&server.url()).await;
    let id = start_match(&client, &table("dice421", [me(), bot(Level::Casual)], json!({}))).await;
    play_out(&mut client.watch(&id, None).await.unwrap(), Level::Casual).await;

    for process in &mut server.processes {
        assert_eq!(process.get("/healthz").await.0, 200);
        assert_eq!(process.get("/metrics").await.0, 200);
        assert!(process.terminate().await.success(), "{:?}", process.arguments);
        let log = process.log();
        assert!(log.contains("stopped") && !log.contains("ERROR") && !log.contains("unfinished"), "{log}");
    }
}

#[tokio::test]
async fn a_match_settles_at_one_replica_and_goes_on_when_that_is_killed() {
    let mut server = Server::cluster(&["combat", "combat", "gateway accounts lobby"]).await;
    let (client, _) = guest(&server.url()).await;
    let id = start_match(&client, &table("dice421", [me(), me()], json!({}))).await;
    let six_inputs = async || {
        for percent in [0, 1000, 0, 1000, 0, 1000] {
            client.call(&SetClocks { id: id.clone(), percent }).await.unwrap();
        }
    };
    let inputs = async |replica: usize| server.processes[replica].metric("warren_inputs_total").await;

    // The shared queue would deal them out in turn.
    let settled = async {
        loop {
            let before = [inputs(0).await, inputs(1).await];
            six_inputs().await;
            for replica in [0, 1] {
                if inputs(replica).await >= before[replica] + 6.0 {
                    return replica;
                }
            }
        }
    };
    let preferred = soon("one replica to take every input", settled).await;
    let before = inputs(1 - preferred).await;
    server.processes[preferred].kill().await;
    six_inputs().await;
    assert!(server.processes[1 - preferred].metric("warren_inputs_total").await >= before + 6.0);
}

#[tokio::test]
async fn readiness_follows_the_broker_and_the_database() {
    let (broker, database) = (Proxy::start(&amqp_url().await).await, Proxy::start(&postgres_url().await).await);
    let server = Server::cluster_on(&broker.url(), &database.url(), &["combat"]).await;
    let combat = &server.processes[0];
    for (proxy, words) in [(&broker, "broker"), (&database, "database")] {
        proxy.cut();
        eventually("readiness to fail", || async {
            matches!(combat.get("/readyz").await, (503, why) if why.contains(words))
        })
        .await;
        assert_eq!(combat.get("/healthz").await.0, 200);
        proxy.mend();
        combat.ready().await;
    }
}

#[tokio::test]
async fn what_stands_in_the_way_gets_a_sentence_that_says_what_to_do() {
    let server = Server::embedded().await;
    let elsewhere = tempfile::tempdir().unwrap();
    let (other, file) = (elsewhere.path().to_str().unwrap(), elsewhere.path().join("file"));
    std::fs::write(&file, "").unwrap();
    for (arguments, status, words) in [
        (vec!["--http", "127.0.0.1:0"], 1, "give this one its own folder with --data"),
        (vec!["--data", other, "--http", &server.gateway().http], 1, "choose another with --http"),
        (vec!["--data", file.to_str().unwrap()], 1, "name a folder that you can write to"),
        (vec!["--data", other, "--http", "8080"], 2, "as in 127.0.0.1:8080"),
        (vec!["--data", other, "--share", "--http", "127.0.0.1:0"], 2, "friends cannot reach"),
        (vec!["--set", "guests=false"], 2, "unknown setting `guests`"),
        (vec!["serve", "combat", "--games", "chess"], 2, "no game called chess"),
    ] {
        let ran = Finished::from(warren(&arguments).envs(server.variables.clone())).await;
        assert!(ran.status == status && ran.stderr.contains(words), "{arguments:?}: {ran:?}");
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn data_goes_to_the_platform_s_usual_folder() {
    let home = tempfile::tempdir().unwrap();
    let under = |folder: &str| format!("{}/{folder}", home.path().display());
    for (chosen, usual) in [(String::new(), ".local/share/warren"), (under("chosen"), "chosen/warren")] {
        let variables = vec![("HOME".to_owned(), under("")), ("XDG_DATA_HOME".to_owned(), chosen)];
        Process::spawn(Vec::new(), variables).await.ready().await;
        assert!(home.path().join(usual).join("warren.db").is_file(), "{usual}");
    }
}

#[tokio::test]
async fn a_replica_can_referee_one_game_alone() {
    let others = "gateway accounts lobby map-store army scoring reports bots";
    let server = Server::cluster(&[others, "combat --games dice421", "combat --games tactics"]).await;
    let (client, _) = guest(&server.url()).await;
    let id = start_match(&client, &table("tactics", [me(), me()], json!({}))).await;
    client.watch(&id, None).await.unwrap().act(&json!({"type": "end"})).await.unwrap();
    assert_eq!(server.processes[1].metric("warren_inputs_total").await, 0.0);
    assert_eq!(server.processes[2].metric("warren_inputs_total").await, 2.0, "a number for the dice, and a move");
}
