//! Creatures through the services: secret choices that race to different replicas, and an uploaded generation.

use serde_json::{Value, json};
use warren_creatures::{Choice, Event, View};
use warren_engine::{Ending, Level, Seat};
use warren_protocol::content::{DeleteContent, File, Upload};
use warren_protocol::lobby::{JoinTable, SeatPlan};
use warren_protocol::matches::Act;
use warren_protocol::{Blob, Route, Shelf, User};
use warren_sdk::Watcher;
use warren_testkit::soon;

use crate::harness::{Replica, Server, bot, guest, play_out, start_match, table};

/// A generation with one new creature, which knocks any other out in a few blows.
pub const GIANTS: &str = r#"generation 3 "Giants" extends 1
move Stamp { type Rock, physical; power 400; pp 30 }
creature Gravelord { type Rock; stats 500 300 200 50 200 200; weight 900; abilities Sturdy; moves Stamp }
"#;

/// Chooses at one replica, and gives the moves that were used in that turn, by seat.
async fn play_turn(replica: &Replica, user: &User, watcher: &mut Watcher, turn: u16, slot: u8) -> Vec<(Seat, u8)> {
    let (id, prompt) = (watcher.about.id.clone(), watcher.prompt().map(|prompt| prompt.id));
    replica.ask(user, &Act { id, seat: None, prompt, action: json!(Choice::Move { slot }) }).await;
    let events = soon("the next turn", watcher.until(|watcher| watcher.view["turn"] == turn + 1)).await.unwrap();
    let used = events.iter().filter_map(|event| match serde_json::from_str(event.get()).unwrap() {
        Event::Used { seat, slot, .. } => Some((seat, slot)),
        _ => None,
    });
    let mut used: Vec<_> = used.collect();
    used.sort();
    used
}

#[tokio::test]
async fn two_choices_sent_in_the_same_instant_to_different_replicas_both_count() {
    let server = Server::cluster(&["combat", "combat", "gateway accounts lobby"]).await;
    let ((host, host_login), (visitor, visitor_login)) = (guest(&server.url()).await, guest(&server.url()).await);
    let team = || Some(json!({"members": [{"species": "Snorlax", "moves": ["Surf", "Earthquake"]}]}));
    let wanted = table("creatures", [SeatPlan::Me { pick: team() }, SeatPlan::Open], json!({"turn_seconds": 0}));
    let opened = host.call(&wanted).await.unwrap();
    let id = visitor.call(&JoinTable { table: opened.id, seat: None, pick: team() }).await.unwrap().started.unwrap();
    let (mut first, mut second) = (host.watch(&id, None).await.unwrap(), visitor.watch(&id, None).await.unwrap());

    let committed = async |replica: usize| server.processes[replica].metric("warren_inputs_total").await;
    let [here, there] = Replica::find(&server, &Route::Match(id.clone())).await;
    for turn in 1..=20 {
        let (slot, other) = ((turn % 2) as u8, ((turn + 1) % 2) as u8);
        let before = [committed(0).await, committed(1).await];
        let told = tokio::join!(
            play_turn(&here, &host_login.user, &mut first, turn, slot),
            play_turn(&there, &visitor_login.user, &mut second, turn, other)
        );
        let expected = vec![(Seat(0), slot), (Seat(1), other)];
        assert_eq!(told, (expected.clone(), expected), "turn {turn}");
        assert_eq!([committed(0).await, committed(1).await], before.map(|count| count + 1.0), "turn {turn}");
    }
    for (seat, watcher) in [(Seat(0), &first), (Seat(1), &second)] {
        let view: View = watcher.typed_view().unwrap();
        assert_eq!(view.sides[&seat].team[&0].moves.values().map(|it| it.pp).collect::<Vec<_>>(), [5, 0]);
    }
}

#[tokio::test]
async fn a_match_keeps_its_uploaded_generation_and_the_strong_bot_can_play_it() {
    let mut server = Server::embedded().await;
    let (client, _) = guest(&server.url()).await;
    let file = File { name: "giants.gen".into(), data: Blob(GIANTS.into()), layer: None };
    let upload = Upload { shelf: Shelf::Armies, kind: None, name: None, files: vec![file], save: true, basis: None };
    let content = client.call(&upload).await.unwrap();
    assert_eq!((&content.summary["creatures"], &content.summary["moves"]), (&Value::from(31), &Value::from(61)));
    let giant = SeatPlan::Me { pick: Some(json!({"members": [{"species": "Gravelord"}]})) };
    let mut wanted = table("creatures", [giant, bot(Level::Strong)], json!({"team_size": 2}));
    wanted.content.insert("generation".into(), content.item.id.clone());
    let id = start_match(&client, &wanted).await;

    client.call(&DeleteContent { content: content.item.id }).await.unwrap();
    server.processes[0].restart().await;
    let mut watcher = client.watch(&id, None).await.unwrap();
    let view: View = watcher.typed_view().unwrap();
    assert_eq!((&*view.generation.title, &*view.sides[&Seat(0)].team[&0].name), ("Giants", "Gravelord"));
    // Either may win: the bot's random team can hold a giant too.
    assert_eq!(play_out(&mut watcher, Level::Casual).await.ending, Ending::Goal);
}
