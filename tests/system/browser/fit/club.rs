//! A server with something on every page. Nothing in it runs out of time while the test looks.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use warren_engine::{Level, Seat};
use warren_protocol::chat::{ComplainOfName, Say};
use warren_protocol::lobby::{CreateTable, JoinTable, SeatPlan};
use warren_protocol::matches::{Act, Pace};
use warren_protocol::scoring::GetResult;
use warren_protocol::tournaments::{JoinTournament, StartTournament};
use warren_protocol::{MatchId, TournamentId};
use warren_sdk::{Client, Watcher};
use warren_testkit::eventually;

use super::script;
use crate::gallery::publish_each_kind;
use crate::harness::{Lines, Server, bot, give_up, me, play_a_while, registered, table};
use crate::tournaments::among_bots;

/// As long as names may be. The first is the member, who is an admin, and through whose eyes the test looks.
const NAMES: [&str; 4] =
    ["Maximiliana_Wolkenbruch1", "Bartholomew_Montgomery22", "Wilhelmina_Hammersmith33", "Gwendolyn_Abercrombie444"];
const TOURNAMENT: &str = "The Greater Wolverhampton Midwinter Invitational Tournament";
const ENTRY: &str = "The_Last_Stand_at_Wolverhampton_Bridge, with both flanks cut";
const CHAT: &str = "Good luck, everyone! The rules are at https://example.org/a/long/address/with/nowhere/to/break/it";

/// Not a random team, so that each run shows the same moves. Its lead outlasts the turns that are played.
const TEAM: [&str; 6] = ["Snorlax", "Dragonite", "Porygon-Z", "Rillaboom", "Toxicroak", "Charizard"];

/// An entry of `tables.json`: a live match with options, whose clocks outlast the test.
#[derive(Deserialize)]
struct LiveTable {
    game: String,
    players: usize,
    options: Value,
    plans: usize,
    /// What every seat brings.
    pick: Option<Value>,
    /// Played after the plans, each by its seat.
    #[serde(default)]
    actions: Vec<(usize, Value)>,
}

pub struct Club {
    /// The member's.
    pub token: String,
    /// What `screens.js` makes its routes of.
    pub ids: Value,
    clients: Vec<Client>,
    cup: TournamentId,
    /// A match in real time waits for players who are not watching it.
    _present: Vec<Watcher>,
}

impl Club {
    pub async fn found(server: &Server) -> Club {
        let (mut clients, mut logins) = (Vec::new(), Vec::new());
        for name in NAMES {
            let (client, login) = registered(&server.url(), name).await;
            clients.push(client);
            logins.push(login);
        }
        server.operate(&["user", NAMES[0], "--role", "admin", "--json"]).await.json();
        let all: Vec<&Client> = clients.iter().collect();
        let (member, rival) = (all[0], all[1]);
        let (mut games, mut present) = (json!({}), Vec::new());
        for info in warren_catalog::RULES.iter().map(|rules| rules.info()) {
            let players = &all[..all.len().min(info.max_seats.into())];
            let seats = seats(players.len());
            let (finished, playing) = if info.real_time {
                let plan = table(info.name, seats, json!({"tick_ms": 5000}));
                let (finished, playing) = (start(players, &plan).await, start(players, &plan).await);
                for player in players {
                    present.push(player.watch(&playing, None).await.unwrap());
                }
                (finished, playing)
            } else {
                let options = if info.name == "tactics" { json!({"map": "long-front"}) } else { json!({}) };
                let plan =
                    CreateTable { rated: true, pace: Pace::Daily { days: 14 }, ..table(info.name, seats, options) };
                let plans = 2 * players.len();
                (at_members_turn(players, &plan, plans).await, at_members_turn(players, &plan, plans).await)
            };
            give_up(players, &finished).await;
            let result = GetResult { id: finished.clone() };
            eventually("the match to be counted", async || member.call(&result).await.is_ok()).await;
            games[info.name] = json!({"playing": playing, "finished": finished});
        }
        let mut live = json!({});
        let tables: BTreeMap<String, LiveTable> = serde_json::from_str(&script("tables.json")).unwrap();
        for (name, LiveTable { game, players, options, plans, pick, actions }) in tables {
            let mut plan = table(&game, seats(players), options);
            plan.seats[0] = SeatPlan::Me { pick };
            let id = at_members_turn(&all[..players], &plan, plans).await;
            for (seat, action) in actions {
                let prompt = all[seat].watch(&id, None).await.unwrap().prompt().map(|prompt| prompt.id);
                all[seat].call(&Act { id: id.clone(), seat: None, prompt, action }).await.unwrap();
            }
            for player in &all[..players] {
                present.push(player.watch(&id, None).await.unwrap());
            }
            live[name] = json!(id);
        }

        rival.call(&Say { room: None, tournament: None, text: CHAT.to_owned() }).await.unwrap();
        rival.call(&ComplainOfName { user: logins[2].user.id.clone() }).await.unwrap();
        let invite = |seat: usize| SeatPlan::Invite { user: logins[seat].user.id.clone() };
        let hosted = table("invasion", [me(), invite(1), bot(Level::Strong), SeatPlan::Open], json!({}));
        let hosted = member.call(&hosted).await.unwrap().id;
        let invited = rival.call(&table("creatures", [me(), invite(0)], json!({"generation": 3}))).await.unwrap().id;

        let mut author = Lines::connect(server.gateway()).await;
        author.ok(json!({"type": "hello", "token": logins[0].token})).await;
        let entry = publish_each_kind(&mut author, ENTRY).await[0]["id"].take();
        let content = serde_json::from_value(json!({"battlefield": entry})).unwrap();
        let on_entry = CreateTable { content, ..table("tactics", [me(), invite(0)], json!({})) };
        let on_entry = all[2].call(&on_entry).await.unwrap().id;

        let gathering = tournament(member, &all[1..], json!({"system": "swiss"})).await;
        let league = tournament(member, &all, json!({"system": "round-robin", "round_days": 7})).await;
        member.call(&StartTournament { tournament: league.clone() }).await.unwrap();
        let cup = tournament(member, &all, json!({"system": "knockout", "wait_minutes": 55})).await;
        let ids = json!({
            "names": NAMES, "games": games, "live": live, "hosted": hosted, "invited": invited, "rival": logins[1].user.id,
            "gathering": gathering, "league": league, "cup": cup, "entry": entry, "onEntry": on_entry,
        });
        Club { token: logins[0].token.clone(), ids, clients, cup, _present: present }
    }

    /// Starts a knockout, which calls the member to a match.
    pub async fn call_member(&self) {
        self.clients[0].call(&StartTournament { tournament: self.cup.clone() }).await.unwrap();
    }
}

fn seats(count: usize) -> impl Iterator<Item = SeatPlan> {
    (0..count).map(|seat| if seat == 0 { me() } else { SeatPlan::Open })
}

async fn start(players: &[&Client], plan: &CreateTable) -> MatchId {
    let pick = match &plan.seats[0] {
        SeatPlan::Me { pick: Some(pick) } => Some(pick.clone()),
        _ => (plan.game == "creatures").then(|| json!({"members": TEAM.map(|species| json!({"species": species}))})),
    };
    let mut plan = plan.clone();
    plan.seats[0] = SeatPlan::Me { pick: pick.clone() };
    let mut table = players[0].call(&plan).await.unwrap();
    for player in &players[1..] {
        table = player.call(&JoinTable { table: table.id, seat: None, pick: pick.clone() }).await.unwrap();
    }
    table.started.unwrap()
}

/// A match that waits for the member after `plans` turns, or a few more. If the dice end one sooner, another is started.
async fn at_members_turn(players: &[&Client], plan: &CreateTable, plans: usize) -> MatchId {
    loop {
        let id = start(players, plan).await;
        play_a_while(players, &id, plans).await;
        loop {
            let prompts = players[0].watch(&id, None).await.unwrap().progress.prompts;
            if prompts.iter().any(|prompt| prompt.awaited && prompt.seat == Seat(0)) {
                return id;
            } else if prompts.is_empty() {
                break;
            }
            play_a_while(players, &id, 1).await;
        }
    }
}

async fn tournament(host: &Client, entrants: &[&Client], mut terms: Value) -> TournamentId {
    (terms["name"], terms["game"]) = (json!(TOURNAMENT), json!("dice421"));
    let id = among_bots(host, terms, 0).await;
    for entrant in entrants {
        entrant.call(&JoinTournament { tournament: id.clone(), pick: None }).await.unwrap();
    }
    id
}
