//! `warren bench` runs and reports. How fast it finds the server to be is not for a test to judge.

use warren_testkit::{amqp_url, postgres_url};

use crate::harness::*;

#[tokio::test]
async fn it_measures_moves_beside_every_floor() {
    let mut bench = warren(["bench", "--matches", "2", "--seconds", "1", "--json"]);
    let urls = [("WARREN_BROKER_URL", amqp_url().await), ("WARREN_DATABASE_URL", postgres_url().await)];
    let figures = Finished::from(bench.envs(urls)).await.json();
    for name in ["moves_per_s", "p50_ms", "p99_ms", "bytes_per_move", "relay_per_s", "broker_per_s", "commit_p50_ms"] {
        assert!(figures[name].is_number(), "{name} is missing from {figures}");
    }
}

#[tokio::test]
async fn it_plays_on_a_running_server() {
    let server = Server::embedded().await;
    let bench =
        |workload| warren(["bench", workload, "--matches", "1", "--seconds", "2", "--json", "--server", &server.url()]);
    assert!(Finished::from(&mut bench("tactics")).await.json()["broker_per_s"].is_null());
    assert!(server.gateway().metric("warren_inputs_total").await >= 2.0);
    assert_eq!(Finished::from(&mut bench("castles")).await.json()["matches"], 1);
}

#[tokio::test]
async fn it_runs_every_other_workload() {
    for (workload, figure) in [
        (&["memory", "--matches", "3"][..], "/after_kib"),
        (&["growth", "--size", "10"], "/reopen_ms"),
        (&["leaderboard", "--size", "10"], "/profile_ms"),
        (&["idle", "--size", "10", "--seconds", "1"], "/full/restart_ms"),
        (&["thinking", "--matches", "20", "--seconds", "1"], "/many/cpu_us_per_move"),
        (&["home", "--size", "10", "--seconds", "2"], "/notices_per_s"),
        (&["rules"], "/inputs_per_s/castles"),
        (&["start"], "/first_page_ms"),
    ] {
        let figures = Finished::from(warren(["bench", "--json"]).args(workload)).await.json();
        assert!(figures.pointer(figure).unwrap().as_f64().unwrap() > 0.0, "{figure} in {figures}");
    }
}
