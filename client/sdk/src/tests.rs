//! Against a gateway that is scripted by the test.

use std::time::Duration;

use serde_json::{Value, json};
use warren_bus::{Address, Bus, Inbox, Message, PublicExchange};
use warren_protocol::frame::amqp::CONNECT;
use warren_protocol::{MatchId, VERSION};

use crate::Client;

/// Its match stays at event 5, though it accepts a move with number 6: the database has lost that before anyone saw it.
async fn forgetful_gateway(bus: Bus, mut inbox: Inbox) {
    while let Some(message) = inbox.recv().await {
        let command: Value = serde_json::from_slice(&message.body).unwrap();
        let mut frames = Vec::new();
        let ok = match command["type"].as_str().unwrap() {
            "hello" => json!({"version": VERSION, "games": []}),
            "match.act" => json!({"seq": 6}),
            "match.watch" => {
                frames.push(json!({
                    "type": "snapshot", "match": command["match"], "viewer": "spectator", "seed_hash": "", "seq": 5,
                    "events": [], "truncated": false, "rewound": command["since"].as_u64() > Some(5), "view": {},
                    "about": {
                        "match": command["match"], "game": "any", "players": [], "visibility": "public",
                        "rated": false, "started_at": 0,
                    },
                    "progress": {"prompts": [], "paused": false, "clock_percent": 100, "stand_ins": []},
                }));
                json!({"viewer": "spectator", "seats": []})
            }
            _ => json!({}),
        };
        frames.push(json!({"type": "reply", "id": command["id"], "ok": ok}));
        for frame in frames {
            let client = Address::Reply(message.reply_to.clone().unwrap());
            bus.send(&client, Message::json(frame.to_string())).await.unwrap();
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_player_learns_that_a_move_was_taken_back_even_if_they_never_saw_it() {
    let bus = Bus::in_process();
    let inbox = bus.public_inbox();
    inbox.handle().bind_public(PublicExchange::Clients, CONNECT).await;
    tokio::spawn(forgetful_gateway(bus.clone(), inbox));
    let client = Client::over_bus(&bus).await.unwrap();
    let mut watcher = client.watch(&MatchId::random("any"), None).await.unwrap();
    tokio::time::timeout(Duration::from_secs(60), watcher.act(&json!({}))).await.unwrap().unwrap();
    assert_eq!((watcher.seq, watcher.rewinds), (5, 1));
}
