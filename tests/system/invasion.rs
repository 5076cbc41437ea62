//! Whole matches of Invasion: over the socket of plain lines, and by remote calls over RabbitMQ.

use serde::Deserialize;
use serde_json::{Value, json};
use warren_engine::{Dice, Ending, Game, Level, Seat, Seed, Standings, patch};
use warren_invasion::reasons::NO_SUCH_TERRITORY;
use warren_invasion::{Action, Answer, Defence, Invasion, Query, TerritoryId, View};
use warren_protocol::content::{File, Upload};
use warren_protocol::scoring::{GetLeaderboard, Ranking};
use warren_protocol::{Blob, Shelf};
use warren_testkit::eventually;

use crate::harness::{Lines, Server, bot, guest, me, play_out, start_match, table};

/// Six territories in a ring, in Conquest's format. Its large bonuses make for short matches.
pub const RING: &str = "\
[Continents]
North=7
South=7
[Territories]
Ash,0,50,North,Fir,Birch
Birch,40,0,North,Ash,Cedar
Cedar,110,0,North,Birch,Dogwood
Dogwood,150,50,South,Cedar,Elm
Elm,110,100,South,Dogwood,Fir
Fir,40,100,South,Elm,Ash
";

/// A player with nothing but a socket: they know the match only from its snapshot and patches.
struct Caller {
    lines: Lines,
    last_id: u64,
    /// The latest snapshot, with the updates since laid over it.
    known: Value,
}

impl Caller {
    async fn call(&mut self, mut command: Value) -> Value {
        self.last_id += 1;
        command["id"] = self.last_id.into();
        self.lines.ok(command).await
    }

    async fn follow_to(&mut self, seq: u64) {
        while self.known["seq"].as_u64().is_none_or(|known| known < seq) {
            let frame =
                if self.lines.passed.is_empty() { self.lines.next().await } else { self.lines.passed.remove(0) };
            match frame["type"].as_str().expect("the connection is closed") {
                "snapshot" => self.known = frame,
                "update" => {
                    patch::apply(&mut self.known["view"], &frame["patch"]);
                    (self.known["seq"], self.known["progress"]) = (frame["seq"].clone(), frame["progress"].clone());
                }
                _ => {}
            }
        }
    }
}

#[tokio::test]
async fn three_users_play_a_rated_match_over_tcp_and_reach_the_leaderboard() {
    const NAMES: [&str; 3] = ["north", "south", "west"];
    let server = Server::embedded().await;
    let mut callers = Vec::new();
    for name in NAMES {
        let mut caller = Caller { lines: Lines::connect(server.gateway()).await, last_id: 0, known: Value::Null };
        caller.call(json!({"type": "account.register", "name": name, "password": "red dice, blue dice"})).await;
        callers.push(caller);
    }
    let seats = json!([{"type": "me"}, {"type": "open"}, {"type": "open"}]);
    let mut opened =
        callers[0].call(json!({"type": "table.create", "game": "invasion", "seats": seats, "rated": true})).await;
    for caller in &mut callers[1..] {
        opened = caller.call(json!({"type": "table.join", "table": opened["table"]})).await;
    }
    let id = &opened["match"];
    let mut users = [""; 3];
    for (caller, name) in callers.iter_mut().zip(NAMES) {
        let seat = caller.call(json!({"type": "match.watch", "match": id})).await["viewer"].as_u64().unwrap();
        users[seat as usize] = name;
        caller.follow_to(1).await;
    }
    callers.sort_by_key(|caller| caller.known["viewer"].as_u64());

    let mut dice = Dice::new(Seed::from_number(0), 0);
    while let Some(prompt) = callers[0].known["progress"]["prompts"].get(0).cloned() {
        let seat = Seat::deserialize(&prompt["seat"]).unwrap();
        let caller = &mut callers[seat.index()];
        let level = if seat == Seat(0) { Level::Strong } else { Level::Casual };
        let action = Invasion::plan(level, &View::deserialize(&caller.known["view"]).unwrap(), seat, &mut dice)[0];
        let accepted =
            caller.call(json!({"type": "match.act", "match": id, "prompt": prompt["id"], "action": action})).await;
        for caller in &mut callers {
            caller.follow_to(accepted["seq"].as_u64().unwrap()).await;
        }
    }

    let result = Standings::deserialize(&callers[0].known["progress"]["result"]).unwrap();
    let placed = |place| result.seats.iter().position(|seat| seat.place == place).unwrap();
    assert_eq!(result.ending, Ending::Goal);
    for caller in &callers {
        let holdings = View::deserialize(&caller.known["view"]).unwrap().holdings.0;
        assert_eq!(holdings.iter().filter(|holding| holding.owner.index() == placed(1)).count(), 42);
    }
    let (visitor, _) = guest(&server.url()).await;
    let leaders = async || {
        let board =
            visitor.call(&GetLeaderboard { game: "invasion".into(), by: Ranking::Points, bots: false }).await.unwrap();
        board.leaders.into_iter().map(|leader| (leader.name, leader.points)).collect::<Vec<_>>()
    };
    eventually("the points", async || !leaders().await.is_empty()).await;
    assert_eq!(leaders().await[..2], [(users[placed(1)].to_owned(), 16), (users[placed(2)].to_owned(), 4)]);
}

#[tokio::test]
async fn the_sdk_plays_a_whole_match_on_an_uploaded_board_over_rabbitmq() {
    let server = Server::cluster(&["combat bots", "gateway accounts lobby map-store scoring"]).await;
    let (client, _) = guest(&server.amqp_url()).await;
    let file = File { name: "ring.map".into(), data: Blob(RING.into()), layer: None };
    let upload = Upload { shelf: Shelf::Maps, kind: None, name: None, files: vec![file], save: false, basis: None };
    let mut wanted = table("invasion", [me(), bot(Level::Strong), bot(Level::Casual)], json!({}));
    wanted.content.insert("board".into(), client.call(&upload).await.unwrap().item.id);

    let mut watcher = client.watch(&start_match(&client, &wanted).await, None).await.unwrap();
    let seat = watcher.viewer.seat().unwrap();
    watcher.act(&Action::SetDefence { defence: Defence::Ask }).await.unwrap();
    assert_eq!(watcher.typed_view::<View>().unwrap().play.players[seat.index()].defence, Defence::Ask);
    let answer: Answer = watcher.ask(&Query::Moves { from: TerritoryId(5) }).await.unwrap();
    assert!(matches!(answer, Answer::Moves { .. }));
    let refused = watcher.ask::<Answer>(&Query::Moves { from: TerritoryId(6) }).await;
    assert!(refused.unwrap_err().is(NO_SUCH_TERRITORY));

    let result = play_out(&mut watcher, Level::Strong).await;
    let view: View = watcher.typed_view().unwrap();
    assert_eq!((result.ending, view.board.territories[5].name.as_str()), (Ending::Goal, "Fir"));
    assert_eq!(view.holdings.0.iter().map(|holding| holding.owner).collect::<Vec<_>>(), [result.winners()[0]; 6]);
}
