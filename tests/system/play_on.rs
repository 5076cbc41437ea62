//! Playing on from a moment of a finished match.

use serde_json::json;
use warren_catalog::RULES;
use warren_engine::refusal::{NO_SUCH_SEAT, SEAT_IS_OUT};
use warren_engine::{Level, Seat, Viewer};
use warren_protocol::MatchId;
use warren_protocol::accounts::DeleteAccount;
use warren_protocol::lobby::{PlayOn, Rematch};
use warren_protocol::matches::{Export, GetProof, Pause, Replay, Resign, Visibility};
use warren_protocol::reasons::{
    NO_RESULT, NO_SEAT_CHOSEN, NO_SUCH_EVENT, NO_SUCH_MATCH, NOTHING_TO_PLAY, STILL_SECRET, TOO_MANY_MATCHES,
};
use warren_protocol::review::GetReview;
use warren_protocol::scoring::GetResult;
use warren_sdk::{Client, Watcher};
use warren_testkit::{eventually, postgres_url};

use crate::harness::*;
use crate::replays::{between_bots, export, import, verify};
use crate::secret_teams::FirstRound;

fn from(id: &MatchId, at: u64, seats: &[u8]) -> PlayOn {
    let seats = seats.iter().copied().map(Seat).collect();
    PlayOn { id: id.clone(), viewer: Some(Viewer::Spectator), at, seats, level: Level::Random }
}

async fn play_on(client: &Client, request: &PlayOn) -> Watcher {
    client.watch(&client.call(request).await.unwrap().started.unwrap(), None).await.unwrap()
}

async fn last_event(client: &Client, id: &MatchId) -> u64 {
    client.watch(id, Some(Viewer::Spectator)).await.unwrap().seq
}

#[tokio::test]
async fn each_game_is_played_on_from_the_middle_and_the_new_match_is_like_any_other() {
    let mut server = Server::cluster_on("", &postgres_url().await, &[""]).await;
    let (ada, _) = registered(&server.url(), "Ada").await;
    let mut begun = Vec::new();
    for info in RULES.iter().map(|rules| rules.info()) {
        let record = between_bots(info.name, 1);
        let source = ada.call(&import(&record)).await.unwrap().id;
        let at = (last_event(&ada, &source).await / 3).min(300);
        let then = ada.call(&Replay { id: source.clone(), viewer: None, from: at }).await.unwrap();
        let seats = Vec::from_iter(0..info.min_seats);
        let id = ada.call(&from(&source, then.seq, &seats)).await.unwrap().started.unwrap();

        let onlooker = Client::connect(&server.url()).await.unwrap().watch(&id, None).await.unwrap();
        assert_eq!(onlooker.view, then.view, "{id}");
        assert_eq!((onlooker.about.visibility, onlooker.progress.clock_percent), (Visibility::Unlisted, 0));
        assert_eq!(onlooker.about.source.as_ref().map(|source| &source.id), Some(&source));
        assert_eq!(onlooker.progress.waiting_for.is_empty(), !info.real_time);
        assert_ne!(onlooker.seed_hash, record.seed_hash);
        let number = ada.watch(&id, None).await.unwrap().stirred.clone().unwrap();
        begun.push((id, vec![&ada; seats.len()], onlooker.seed_hash.clone(), number));
    }
    server.processes[0].restart().await;

    for (id, seats, hash, number) in begun {
        play_a_while(&seats, &id, 3).await;
        give_up(&seats, &id).await;
        let record = export(&ada, &id).await;
        let verdict = verify(&record, &["--hash", &hash, "--number", &number]).await.json();
        let proof = ada.call(&GetProof { id: id.clone() }).await.unwrap();
        assert!(record.format == 2 && proof.inherited > Some(1) && verdict["inherited"] == json!(proof.inherited));
        assert_eq!(export(&ada, &ada.call(&import(&record)).await.unwrap().id).await.digest, record.digest);

        let again = play_on(&ada, &from(&id, last_event(&ada, &id).await - 1, &[0])).await;
        assert!(again.seed_hash != hash && !again.is_over(), "{id}");
    }
}

#[tokio::test]
async fn bots_play_on_from_a_pause_to_an_end_that_is_never_counted_and_a_rematch_tries_again() {
    let server = Server::embedded().await;
    let (ada, _) = registered(&server.url(), "Ada").await;
    let source = start_match(&ada, &table("dice421", [me(), me(), me()], json!({}))).await;
    play_a_while(&[&ada; 3], &source, 4).await;
    ada.call(&Resign { id: source.clone(), seat: Some(Seat(2)) }).await.unwrap();
    ada.call(&Pause { id: source.clone(), paused: true }).await.unwrap();
    let paused = last_event(&ada, &source).await;
    give_up(&[&ada; 2], &source).await;

    let last = last_event(&ada, &source).await;
    for (request, reason) in [
        (from(&source, last, &[0]), NOTHING_TO_PLAY),
        (from(&source, last + 1, &[0]), NO_SUCH_EVENT),
        (from(&source, paused, &[]), NO_SEAT_CHOSEN),
        (from(&source, paused, &[3]), NO_SUCH_SEAT),
        (from(&source, paused, &[0, 2]), SEAT_IS_OUT),
    ] {
        let refused = ada.call(&request).await.unwrap_err();
        assert!(refused.is(reason), "{refused}");
    }

    let mut watcher = play_on(&ada, &from(&source, paused, &[1])).await;
    play_out(&mut watcher, Level::Strong).await;
    let id = watcher.about.id.clone();
    let rematch = ada.call(&Rematch { id: id.clone() }).await.unwrap().started.unwrap();
    let rematch = ada.watch(&rematch, None).await.unwrap();
    assert_eq!((&rematch.about.source, &rematch.about.players), (&watcher.about.source, &watcher.about.players));
    assert_ne!(rematch.seed_hash, watcher.seed_hash);

    // Endings are told in order, so once a later one has been counted, this one would have been.
    let later = start_match(&ada, &table("dice421", [me(), me()], json!({}))).await;
    give_up(&[&ada; 2], &later).await;
    eventually("a match to be counted", || async { ada.call(&GetResult { id: later.clone() }).await.is_ok() }).await;
    assert!(ada.call(&GetResult { id }).await.unwrap_err().is(NO_RESULT));
}

#[tokio::test]
async fn it_is_one_of_the_users_matches_even_if_sent_twice_and_it_outlives_its_source() {
    let server = Server::embedded_with("--set lobby.matches_per_user=1").await;
    let ((ada, login), (ben, _)) = (guest(&server.url()).await, guest(&server.url()).await);
    let source = ben.call(&import(&between_bots("tactics", 1))).await.unwrap().id;
    let mut lines = Lines::connect(server.gateway()).await;
    lines.ok(json!({"type": "hello", "token": login.token})).await;
    let command = json!({"id": 9, "type": "table.play-on", "match": source, "at": 40, "seats": [0], "level": "casual"});
    let mut ids = Vec::<MatchId>::new();
    for _ in 0..2 {
        lines.send(&command).await;
        ids.push(serde_json::from_value(lines.next().await["ok"]["match"].clone()).unwrap());
    }
    assert_eq!(ids[0], ids[1]);
    assert!(ada.call(&from(&source, 40, &[0])).await.unwrap_err().is(TOO_MANY_MATCHES));

    let draw = |id| json!({"type": "report.get", "match": id, "report": "army", "player": 1, "format": "dot", "at": 1});
    let drawn = lines.ok(draw(&source)).await;
    ben.call(&DeleteAccount { password: None }).await.unwrap();
    let is_gone = async || ada.call(&Export { id: source.clone() }).await.is_err_and(|error| error.is(NO_SUCH_MATCH));
    eventually("the source to go with its owner", is_gone).await;
    assert_eq!(lines.ok(draw(&ids[0])).await, drawn);
    ada.call(&Resign { id: ids[0].clone(), seat: None }).await.unwrap();
    export(&ada, &ids[0]).await.verify(*RULES).unwrap();
    let review = ada.call(&GetReview { id: ids[0].clone() }).await.unwrap();
    assert!(review.graph.len() > 2 && review.choices <= 1, "only the bot has played here: {review:?}");
    eventually("the table to be free, and the rematch to miss its source", async || {
        ada.call(&Rematch { id: ids[0].clone() }).await.is_err_and(|error| error.is(NO_SUCH_MATCH))
    })
    .await;
}

#[tokio::test]
async fn a_tournaments_team_stays_secret_in_a_match_that_its_owner_plays_on() {
    let server = Server::embedded().await;
    let round = FirstRound::play(&server).await;
    let (stranger, _) = guest(&server.url()).await;
    assert!(stranger.call(&from(&round.id, 0, &[1])).await.unwrap_err().is(STILL_SECRET));

    let id = round.ben.call(&from(&round.id, 0, &[1])).await.unwrap().started.unwrap();
    round.ben.call(&Resign { id: id.clone(), seat: None }).await.unwrap();
    export(&round.ben, &id).await;
    assert!(stranger.call(&Export { id: id.clone() }).await.unwrap_err().is(STILL_SECRET));
    round.withdraw_the_winner().await;
    export(&stranger, &id).await;
}
