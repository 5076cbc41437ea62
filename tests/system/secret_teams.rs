//! A tournament's team stays secret between its matches.

use serde_json::{Value, json};
use warren_protocol::matches::Resign;
use warren_protocol::tournaments::{CheckIn, Duty, JoinTournament, LeaveTournament, StartTournament};
use warren_protocol::{MatchId, TournamentId};
use warren_sdk::Client;
use warren_testkit::eventually;

use crate::harness::{Lines, Server, registered};
use crate::tournaments::among_bots;

/// It is second in the winner's team, so it never takes the field.
pub const BENCHED: &str = "Weavile";

/// A knockout in which Ben, in seat 0, has beaten Cai, and has yet to meet Ana.
pub struct FirstRound {
    pub id: MatchId,
    /// Ana's, Ben's and Cai's.
    pub tokens: Vec<String>,
    tournament: TournamentId,
    pub ben: Client,
}

impl FirstRound {
    pub async fn play(server: &Server) -> FirstRound {
        let (mut clients, mut tokens) = (Vec::new(), Vec::new());
        for name in ["Ana", "Ben", "Cai"] {
            let (client, login) = registered(&server.url(), name).await;
            clients.push(client);
            tokens.push(login.token);
        }
        let Ok([ana, ben, cai]) = <[Client; 3]>::try_from(clients) else { panic!("three have registered") };
        let tournament = among_bots(&ana, json!({"name": "Cup", "game": "creatures", "system": "knockout"}), 0).await;
        for (player, benched) in [(&ana, "Toxapex"), (&ben, BENCHED), (&cai, "Lapras")] {
            let pick = Some(json!({"members": [{"species": "Pikachu"}, {"species": benched}]}));
            player.call(&JoinTournament { tournament: tournament.clone(), pick }).await.unwrap();
        }
        ana.call(&StartTournament { tournament: tournament.clone() }).await.unwrap();
        let ready = CheckIn { tournament: tournament.clone(), fixture: None };
        ben.call(&ready).await.unwrap();
        let Some(Duty::Play { id }) = cai.call(&ready).await.unwrap().about.duty else { panic!("no match") };
        cai.call(&Resign { id: id.clone(), seat: None }).await.unwrap();
        eventually("the final to be called", async || ana.call(&ready).await.is_ok()).await;
        FirstRound { id, tokens, tournament, ben }
    }

    pub async fn withdraw_the_winner(&self) {
        self.ben.call(&LeaveTournament { tournament: self.tournament.clone() }).await.unwrap();
    }
}

/// Each way of looking at a match as one viewer.
fn looks(id: &MatchId, viewer: Value) -> Vec<Value> {
    let report = json!({"type": "report.get", "report": "coverage", "player": 1, "format": "dot"});
    let mut earlier = report.clone();
    earlier["at"] = 1.into();
    let query = json!({"type": "match.query", "query": {"type": "dex"}});
    let mut commands = vec![json!({"type": "match.replay"}), json!({"type": "match.watch"}), query, report, earlier];
    for command in &mut commands {
        (command["match"], command["viewer"]) = (json!(id), viewer.clone());
    }
    commands
}

#[tokio::test]
async fn only_its_owner_sees_a_team_until_they_are_out_of_the_tournament() {
    let server = Server::embedded().await;
    let round = FirstRound::play(&server).await;
    let id = &round.id;
    let whole = ["match.export", "match.verify"].map(|name| json!({"type": name, "match": id}));
    let telling = [looks(id, json!("hindsight")), looks(id, json!(0)), whole.to_vec()].concat();
    let connect = async |token: Option<&String>| {
        let mut lines = Lines::connect(server.gateway()).await;
        lines.ok(json!({"type": "hello", "token": token})).await;
        lines
    };

    for token in [Some(&round.tokens[0]), Some(&round.tokens[2]), None] {
        let mut other = connect(token).await;
        for command in &telling {
            assert_eq!(other.call(command.clone()).await["error"]["code"], "still-secret", "{command}");
        }
        assert!(other.passed.is_empty(), "{:?}", other.passed);
        for command in [looks(id, json!("spectator")), looks(id, json!(1))].concat() {
            other.ok(command).await;
        }
        let seen = json!(other.passed.iter().map(|frame| &frame["view"]["sides"]).collect::<Vec<_>>()).to_string();
        assert!(seen.contains("Lapras") && !seen.contains(BENCHED), "the loser's team is open, and the winner's not");
    }

    let mut owner = connect(Some(&round.tokens[1])).await;
    for command in &telling {
        owner.ok(command.clone()).await;
    }
    round.withdraw_the_winner().await;
    let mut stranger = connect(None).await;
    for command in &telling {
        stranger.ok(command.clone()).await;
    }
    assert!(stranger.passed[0]["view"]["sides"]["0"].to_string().contains(BENCHED));
}
