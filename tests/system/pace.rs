//! Matches by the day, and matches that wait for their players.

use serde_json::json;
use warren_engine::{ForfeitCause, Level, Seat};
use warren_protocol::lobby::{CreateTable, JoinTable, SeatPlan};
use warren_protocol::matches::{Claim, Export, GetProof, ListMatches, Pace, Remedy, Scope};
use warren_protocol::session::GetFacts;
use warren_sdk::{Client, Watcher};
use warren_testkit::{eventually, soon};

use crate::harness::{Server, bot, guest, me, registered, start_match, table};

const DAY_MS: u32 = 24 * 3_600_000;

fn tick(watcher: &Watcher) -> u64 {
    watcher.view["tick"].as_u64().unwrap()
}

#[tokio::test]
async fn every_game_but_castles_is_played_by_the_day_rated_or_not() {
    let server = Server::embedded().await;
    let (ana, _) = registered(&server.url(), "Ana").await;
    let others = [registered(&server.url(), "Ben").await.0, registered(&server.url(), "Cai").await.0];
    for (rules, rated) in warren_catalog::RULES.iter().flat_map(|rules| [(rules, false), (rules, true)]) {
        let (info, pace) = (rules.info(), Pace::Daily { days: 7 });
        let seats = [me()].into_iter().chain(vec![SeatPlan::Open; usize::from(info.min_seats) - 1]);
        let opened = ana.call(&CreateTable { pace, rated, ..table(info.name, seats, json!({})) }).await;
        if info.real_time {
            assert!(opened.unwrap_err().is(warren_protocol::reasons::LIVE_ONLY));
            continue;
        }
        let mut opened = opened.unwrap();
        for other in &others[..usize::from(info.min_seats) - 1] {
            opened = other.call(&JoinTable { table: opened.id, seat: None, pick: None }).await.unwrap();
        }
        let Watcher { about, progress, .. } = &ana.watch(&opened.started.unwrap(), None).await.unwrap();
        let asked = progress.prompts.iter().find(|prompt| prompt.awaited).unwrap();
        assert_eq!((about.pace, asked.clock_ms, asked.bank_ms), (pace, Some(9 * DAY_MS), Some(2 * DAY_MS)));
        assert_eq!(progress.alarm_left_ms, None);
    }
}

#[tokio::test]
async fn no_game_has_a_clock_under_its_untimed_options() {
    let server = Server::embedded().await;
    let (ana, _) = guest(&server.url()).await;
    for info in warren_catalog::RULES.iter().map(|rules| rules.info()).filter(|info| !info.real_time) {
        let options = ana.call(&GetFacts { game: info.name.to_owned() }).await.unwrap().untimed_options;
        let seats = [me()].into_iter().chain(vec![bot(Level::Random); usize::from(info.min_seats) - 1]);
        let mut watcher = ana.watch(&start_match(&ana, &table(info.name, seats, options)).await, None).await.unwrap();
        soon("her turn", watcher.until(|it| it.prompt().is_some_and(|prompt| prompt.awaited))).await.unwrap();
        assert_eq!(watcher.prompt().unwrap().clock_ms, None, "{}", info.name);
    }
}

#[tokio::test]
async fn a_real_time_match_starts_when_all_are_there_after_a_countdown() {
    let server = Server::embedded().await;
    let ((ana, _), (ben, _)) = (guest(&server.url()).await, guest(&server.url()).await);
    let table = ana.call(&table("castles", [me(), SeatPlan::Open], json!({"tick_ms": 250}))).await.unwrap().id;
    let id = ben.call(&JoinTable { table, seat: None, pick: None }).await.unwrap().started.unwrap();
    let mut first = ben.watch(&id, None).await.unwrap();
    assert_eq!((&first.progress.waiting_for[..], first.progress.alarm_left_ms), (&[Seat(0)][..], None));

    let _second = ana.watch(&id, None).await.unwrap();
    soon("the countdown", first.until(|it| it.progress.waiting_for.is_empty())).await.unwrap();
    assert_eq!((tick(&first), first.progress.countdown_ms), (0, Some(3_000)));
    soon("a tick", first.until(|it| tick(it) > 0)).await.unwrap();
    assert_eq!(first.progress.countdown_ms, None);
}

#[tokio::test]
async fn a_real_time_match_against_bots_stands_still_while_its_player_is_gone() {
    let server = Server::embedded().await;
    let ((ana, login), (spectator, _)) = (guest(&server.url()).await, guest(&server.url()).await);
    let id = start_match(&ana, &table("castles", [me(), bot(Level::Random)], json!({"tick_ms": 250}))).await;
    let mut seen = spectator.watch(&id, None).await.unwrap();
    let own = ana.watch(&id, None).await.unwrap();
    soon("a tick", seen.until(|it| tick(it) > 0)).await.unwrap();
    drop((own, ana));
    soon("the wait", seen.until(|it| it.progress.waiting_for == [Seat(0)])).await.unwrap();
    let stopped_at = tick(&seen);

    let back = Client::resume(&server.url(), &login.token).await.unwrap();
    let mine = back.call(&ListMatches { scope: Scope::Mine, over: Some(false), before: None }).await.unwrap();
    assert_eq!(mine.matches[0].progress.waiting_for, [Seat(0)]);
    let own = back.watch(&id, None).await.unwrap();
    assert!(tick(&own) == stopped_at && own.progress.countdown_ms.is_some());
    soon("the next tick", seen.until(|it| tick(it) > stopped_at)).await.unwrap();
}

#[tokio::test]
async fn a_claim_is_in_the_log_the_result_and_the_export() {
    let server = Server::embedded_with("--set lobby.claim_seconds=1 --set lobby.drop_seconds=1").await;
    let ((ana, _), (ben, _)) = (guest(&server.url()).await, guest(&server.url()).await);
    let table = ana.call(&table("tactics", [SeatPlan::Open, me()], json!({"map": "millbrook"}))).await.unwrap().id;
    let id = ben.call(&JoinTable { table, seat: None, pick: None }).await.unwrap().started.unwrap();
    let mut watcher = ana.watch(&id, None).await.unwrap();
    drop(ben);
    let claim = Claim { id: id.clone(), seat: Seat(0), remedy: Remedy::Win };
    eventually("she may claim", async || ana.call(&claim).await.is_ok()).await;

    let events = soon("the end", watcher.until(Watcher::is_over)).await.unwrap();
    assert_eq!(events[0].get(), r#"{"type":"notice","what":"forfeited","seat":0,"cause":"claim"}"#);
    let result = watcher.progress.result.as_ref().unwrap();
    assert_eq!((result.winners(), result.seats[0].forfeit), (vec![Seat(1)], Some(ForfeitCause::Claim)));
    ana.call(&GetProof { id: id.clone() }).await.unwrap();
    let file = ana.call(&Export { id }).await.unwrap();
    let record = warren_engine::Record::read(file.get().as_bytes()).unwrap();
    assert_eq!(record.verify(*warren_catalog::RULES).unwrap().played.status().standings(), Some(result));
}
