//! A bot of the package loses no move, and makes none twice.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use warren_protocol::matches::Export;

use super::{Running, set_up};

/// Moves a troop and takes that back, so that a move made twice would be refused and end it. It prints each action.
const DITHERER: &str = "
import json, warren

def choose(view, match):
    match.memory['calls'] = calls = match.memory.get('calls', 0) + 1
    troop = next(troop for troop in view['troops'].values() if troop['seat'] == match.seat)
    to = match.query({'type': 'reach', 'seat': match.seat, 'id': troop['id']})['stands'][-1]['at']
    move = {'type': 'move', 'troop': troop['id'], 'to': to}
    action = {'type': 'end'} if calls % 5 == 0 else {'type': 'take-back'} if 'take_back' in view else move
    print(json.dumps(action), flush=True)
    return action

warren.run('tactics', choose)
";

/// Passes connections on, but hangs up in place of every third acceptance of a move. Counts the acceptances.
async fn lose_replies(listener: TcpListener, server: String, accepted: Arc<AtomicUsize>) {
    while let Ok((mut client, _)) = listener.accept().await {
        let Ok(mut server) = TcpStream::connect(&server).await else { continue };
        let ((mut commands, mut to_client), (mut frames, mut to_server)) = (client.split(), server.split());
        let passing_back = async {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = frames.read(&mut buffer).await {
                let accepts = String::from_utf8_lossy(&buffer[..length]).contains(r#""ok":{"seq":"#);
                let is_lost = accepts && accepted.fetch_add(1, Ordering::Relaxed).is_multiple_of(3);
                if is_lost || to_client.write_all(&buffer[..length]).await.is_err() {
                    break;
                }
            }
        };
        tokio::select! {
            _ = tokio::io::copy(&mut commands, &mut to_server) => {}
            () = passing_back => {}
        }
    }
}

#[tokio::test]
async fn the_log_has_each_chosen_action_once_after_lost_replies_and_a_killed_server() {
    let (mut server, package, ana, rex) = set_up("").await;
    let (listener, accepted) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), Arc::<AtomicUsize>::default());
    let mut command = package.program(&package.write(DITHERER), &listener.local_addr().unwrap().to_string(), &rex);
    tokio::spawn(lose_replies(listener, server.gateway().http.clone(), accepted.clone()));
    let mut running = Running::start(command.args(["--against", "random", "--option", "max_rounds=3"]));

    running.says("At table ").await;
    let mut chosen = Vec::new();
    while chosen.len() < 15 {
        chosen.push(running.line().await.unwrap().parse::<Value>().unwrap());
        if chosen.len() == 7 {
            server.processes[0].restart().await;
        }
    }
    let id = running.says("Place ").await.parse().unwrap();
    running.succeeds().await;

    let export: Value = ana.call(&Export { id }).await.unwrap().get().parse().unwrap();
    let inputs = export["entries"].as_array().unwrap().iter().map(|entry| &entry["input"]["act"]);
    let logged: Vec<&Value> = inputs.filter(|it| it["seat"] == 0).map(|it| &it["action"]).collect();
    assert_eq!(logged, Vec::from_iter(&chosen));
    assert!(accepted.load(Ordering::Relaxed) > chosen.len(), "no move was sent again");
}
