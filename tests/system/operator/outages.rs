//! With nowhere to keep a move, the server says so, and it needs nobody's help once there is somewhere again.

use warren_testkit::{Postgres, amqp_url};

use super::*;
use crate::harness::{Lines, guest};

/// A player on the TCP transport, which shows the refusals that the SDK would wait out.
struct Player {
    lines: Lines,
    roll: Value,
}

impl Player {
    async fn about_to_roll(server: &Server) -> Player {
        let (host, login) = guest(&server.url()).await;
        let id = one_user_match(&host).await;
        let prompts = host.watch(&id, None).await.unwrap().progress.prompts;
        let seat = prompts.iter().find(|prompt| prompt.awaited).unwrap().seat;
        let mut lines = Lines::connect(server.gateway()).await;
        lines.ok(json!({"type": "hello", "token": login.token})).await;
        lines.ok(json!({"type": "match.watch", "match": id})).await;
        lines.passed.clear();
        let roll = json!({"id": 100, "type": "match.act", "match": id, "seat": seat, "action": {"type": "roll"}});
        Player { lines, roll }
    }

    async fn is_refused(&mut self) {
        let error = self.lines.call(self.roll.clone()).await["error"].take();
        assert_eq!(error["code"], "unavailable");
        assert!(error["message"].as_str().unwrap().contains("database"), "{error}");
        assert!(self.lines.passed.iter().all(|frame| frame["type"] != "update"), "an unsaved move was shown");
    }

    async fn is_accepted_once(&mut self) {
        assert_eq!(self.lines.ok(self.roll.clone()).await, self.lines.ok(self.roll.clone()).await);
    }
}

#[tokio::test]
async fn a_lost_database_refuses_moves_until_it_is_back() {
    let (broker, mut postgres) = tokio::join!(amqp_url(), Postgres::start());
    let server = Server::cluster_on(&broker, &postgres.url(), &[""]).await;
    let mut player = Player::about_to_roll(&server).await;

    postgres.kill();
    player.is_refused().await;
    let probe = operate(&server, &["health", "--http", &server.gateway().http]).await;
    assert!(probe.status == 1 && probe.stderr.contains("database"), "{probe:?}");

    postgres.restart().await;
    server.gateway().ready().await;
    player.is_accepted_once().await;
}

/// A limit on the size of files fails every write, the log's too, as a full disk does; and it needs no root.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_moves_until_there_is_room() {
    let server = Server::embedded().await;
    let mut player = Player::about_to_roll(&server).await;

    server.gateway().limit_file_size(Some(0));
    player.is_refused().await;
    eventually("the server to say that it is not ready", || async { server.gateway().get("/readyz").await.0 == 503 })
        .await;

    server.gateway().limit_file_size(None);
    player.is_accepted_once().await;
    server.gateway().ready().await;
}
