//! Tournaments of real games, and their drawings.

use serde_json::{Value, json};
use warren_protocol::reports::Format;
use warren_protocol::tournaments::*;
use warren_protocol::{Level, TournamentId};
use warren_sdk::Client;
use warren_testkit::eventually;

use crate::harness::{Finished, Server, guest, warren};

/// The terms of a tournament whose matches bots finish in a few moves.
pub fn duels(name: &str, system: &str) -> Value {
    json!({"name": name, "system": system, "game": "creatures", "options": {"team_size": 1}})
}

/// Opens a tournament among bots, without starting it.
pub async fn among_bots(host: &Client, terms: Value, count: u8) -> TournamentId {
    let request: CreateTournament = serde_json::from_value(terms).unwrap();
    let tournament = host.call(&request).await.unwrap().about.id;
    host.call(&SetBots { tournament: tournament.clone(), level: Level::Casual, count }).await.unwrap();
    tournament
}

async fn look(client: &Client, id: &TournamentId) -> Tournament {
    client.call(&GetTournament { tournament: id.clone() }).await.unwrap()
}

#[tokio::test]
async fn every_game_seats_a_tournament_and_a_withdrawal_settles_it() {
    let server = Server::embedded().await;
    for game in warren_catalog::RULES.iter().map(|rules| rules.info()) {
        let (host, _) = guest(&server.url()).await;
        let id = among_bots(&host, json!({"name": "Cup", "game": game.name, "system": "knockout"}), 0).await;
        let mut players = Vec::new();
        for _ in 0..game.min_seats {
            let (player, login) = guest(&server.url()).await;
            player.call(&JoinTournament { tournament: id.clone(), pick: None }).await.unwrap();
            players.push((player, login.user.id));
        }
        host.call(&StartTournament { tournament: id.clone() }).await.unwrap();
        for (player, _) in &players {
            player.call(&CheckIn { tournament: id.clone(), fixture: None }).await.unwrap();
        }
        assert_eq!(look(&host, &id).await.fixtures[0].state, FixtureState::Playing, "{}", game.name);
        let (_, last) = players.pop().unwrap();
        for (player, _) in &players {
            player.call(&LeaveTournament { tournament: id.clone() }).await.unwrap();
        }
        eventually("a champion", || async { look(&host, &id).await.about.champion.is_some() }).await;
        assert_eq!(look(&host, &id).await.about.champion.unwrap().user, Some(last), "{}", game.name);
    }
}

#[tokio::test]
async fn bots_play_both_systems_out_while_a_lobby_replica_is_killed() {
    let mut server = Server::cluster(&["", "lobby"]).await;
    let (host, _) = guest(&server.url()).await;
    let mut ids = Vec::new();
    for (system, bots) in [("knockout", 5), ("round-robin", 3)] {
        let id = among_bots(&host, duels("Bots <&> Cup", system), bots).await;
        host.call(&StartTournament { tournament: id.clone() }).await.unwrap();
        ids.push(id);
    }
    server.processes[1].kill().await;

    for (id, played) in ids.iter().zip([4, 3]) {
        eventually("a champion", || async { look(&host, id).await.about.champion.is_some() }).await;
        let fixtures = look(&host, id).await.fixtures;
        assert_eq!(fixtures.iter().filter(|fixture| !fixture.matches.is_empty()).count(), played);
        let svg = host.call(&GetBracket { tournament: id.clone(), format: Format::Svg }).await.unwrap().data.0;
        assert!(String::from_utf8(svg).unwrap().contains("Bots &lt;&amp;&gt; Cup"));
    }
    let url = server.amqp_url();
    let report = |name| warren(["report", ids[0].as_str(), name, "--format", "dot", "--server", &url]);
    assert!(Finished::from(&mut report("bracket")).await.stdout.contains("#1 casual bot (bye)"));
    assert_eq!(Finished::from(&mut report("army")).await.status, 2);
}
