//! The match screen for someone who comes and goes: what they missed, where to go next, and what waits for them.

use serde_json::{Value, json};
use warren_engine::Level;
use warren_protocol::MatchId;
use warren_protocol::accounts::Login;
use warren_protocol::lobby::{CreateTable, JoinTable, SeatPlan};
use warren_protocol::matches::{Act, ListMatches, Pace, Pause, Progress, Scope};
use warren_sdk::Client;
use warren_testkit::eventually;

use super::steps::{link, pass_turn, set_up};
use super::{Browser, Tab};
use crate::harness::{Server, bot, me, play_a_while, registered, start_match, table};

/// Ana, who also has a browser, and Bo, who has none.
struct Club {
    _server: Server,
    _browser: Browser,
    tab: Tab,
    ana: Client,
    bo: Client,
}

impl Club {
    async fn with(flags: &str) -> Club {
        let (browser, server) = tokio::join!(Browser::start(), Server::embedded_with(flags));
        let ((ana, Login { token, .. }), (bo, _)) =
            (registered(&server.url(), "Ana").await, registered(&server.url(), "Bo").await);
        let tab = browser.visit(&server.url()).await;
        tab.eval(&format!("localStorage.setItem('warren.token', JSON.stringify({}))", json!(token))).await;
        tab.reload().await;
        Club { _server: server, _browser: browser, tab, ana, bo }
    }

    /// A match with Ana in the first seat and Bo in the second.
    async fn duel(&self, game: &str, pace: Pace, options: Value) -> MatchId {
        let opened =
            self.ana.call(&CreateTable { pace, ..table(game, [me(), SeatPlan::Open], options) }).await.unwrap();
        self.bo.call(&JoinTable { table: opened.id, seat: None, pick: None }).await.unwrap().started.unwrap()
    }

    async fn tactics(&self, pace: Pace) -> MatchId {
        self.duel("tactics", pace, json!({"map": "millbrook"})).await
    }

    async fn open(&self, id: &MatchId) {
        self.tab.open(&format!("#/match/{id}")).await;
    }

    /// How a match stands, without watching it.
    async fn progress(&self, id: &MatchId) -> Progress {
        let listed = self.ana.call(&ListMatches { scope: Scope::Mine, over: None, before: None }).await.unwrap();
        listed.matches.into_iter().find(|it| it.about.id == *id).unwrap().progress
    }

    async fn until_paused(&self, id: &MatchId, paused: bool) {
        eventually("a pause to begin or end", || async { self.progress(id).await.paused == paused }).await;
    }

    async fn hide_tab(&self, hidden: bool) {
        let property = format!("Object.defineProperty(document, 'hidden', {{ value: {hidden}, configurable: true }})");
        self.tab.eval(&format!("{property}.dispatchEvent(new Event('visibilitychange'))")).await;
    }
}

async fn act(client: &Client, id: &MatchId, action: Value) {
    client.call(&Act { id: id.clone(), seat: None, prompt: None, action }).await.unwrap();
}

#[tokio::test]
async fn the_last_turn_is_marked_and_replayed_and_the_most_urgent_match_comes_next() {
    let club = Club::with("").await;
    let Club { tab, ana, bo, .. } = &club;
    let id = club.tactics(Pace::Daily { days: 3 }).await;
    let urgent = club.tactics(Pace::Daily { days: 1 }).await;
    club.tactics(Pace::Daily { days: 14 }).await;
    act(ana, &id, json!({"type": "end"})).await;
    for (troop, x, y) in [(3, 10, 5), (2, 10, 6)] {
        act(bo, &id, json!({"type": "move", "troop": troop, "to": {"x": x, "y": y}})).await;
    }
    club.open(&id).await;
    tab.until("probe.all('.log [data-missed]').length === 2 && probe.all('.tx-trail').length === 2").await;
    assert_eq!(tab.text(".match-pace").await, "3 days a turn");
    assert_eq!(tab.text(".roster .awaited .clock").await.split_whitespace().collect::<Vec<_>>(), ["3d", "+2d", "bank"]);

    let tank = "document.querySelector('[data-troop=\"1:3\"]').dataset.at";
    let now = tab.eval(tank).await;
    tab.press("Replay last turn").await;
    tab.until(&format!("{tank} !== {now} && probe.all('.recap-banner').length")).await;
    act(bo, &id, json!({"type": "end"})).await;
    tab.until("probe.all('.tx-match[data-can-act]').length && probe.all('.log [data-missed]').length === 3").await;
    assert_eq!((tab.eval(tank).await, tab.count(".log li").await, tab.count(".tx-trail").await), (now, 5, 2));
    assert_eq!(tab.count(".next-match .primary").await, 0);
    tab.screenshot("coming-back").await;

    tab.press("Match settings").await;
    tab.see("Being offline means nothing").await;
    assert_eq!(tab.count("dialog .segments").await, 0);
    tab.screenshot("settings-by-the-day").await;
    tab.key("Escape").await;
    pass_turn(tab).await;
    assert_eq!(tab.text(".next-match .primary").await, "Next match (2)");
    tab.gone(".log [data-missed], .tx-trail").await;
    tab.screenshot("next-match").await;
    tab.press("Next match").await;
    tab.until(&format!("location.hash === '#/match/{urgent}'")).await;
}

#[tokio::test]
async fn wounds_are_marked_and_the_turn_can_be_replayed_after_a_first_order() {
    let club = Club::with("").await;
    let Club { tab, ana, bo, .. } = &club;
    let id = club.tactics(Pace::Daily { days: 3 }).await;
    let life = async || {
        let view = ana.watch(&id, None).await.unwrap().view.clone();
        view["troops"].as_object().unwrap().values().map(|troop| troop["life"].as_f64().unwrap()).sum::<f64>()
    };
    let unhurt = life().await;
    while life().await == unhurt {
        act(ana, &id, json!({"type": "end"})).await;
        while club.progress(&id).await.prompts[0].seat.index() == 1 {
            play_a_while(&[ana, bo], &id, 1).await;
        }
    }
    club.open(&id).await;
    tab.text(".tx-wound").await;
    tab.screenshot("coming-back-wounded").await;

    tab.click("[data-troop='0:5']").await;
    tab.click("[data-stand]").await;
    tab.gone(".tx-wound").await;
    tab.press("Replay last turn").await;
    tab.press("Back to now").await;
    tab.text(".tx-match[data-can-act] [data-troop='0:5']:not([data-stage=ready])").await;
    assert_eq!(tab.count(".tx-wound, .log [data-missed]").await, 0);
}

#[tokio::test]
async fn invasion_by_the_day_marks_what_changed_and_asks_no_defender() {
    let club = Club::with("").await;
    let Club { tab, ana, .. } = &club;
    let seats = [me(), bot(Level::Casual), bot(Level::Casual)];
    let id =
        start_match(ana, &CreateTable { pace: Pace::Daily { days: 7 }, ..table("invasion", seats, json!({})) }).await;
    let mut watcher = ana.watch(&id, None).await.unwrap();
    for (round, actions) in [(0, &["spread"][..]), (1, &["spread", "end-turn"]), (2, &[])] {
        watcher.until(|it| it.prompt().is_some() && it.view["play"]["round"] == round).await.unwrap();
        for action in actions {
            act(ana, &id, json!({"type": action})).await;
        }
    }
    club.open(&id).await;
    tab.text("[data-changed]").await;
    assert!(!tab.text(".standing-order").await.contains("Ask me"));
    tab.screenshot("coming-back-invasion").await;

    let armies = "probe.all('.token text').map((it) => it.textContent).join()";
    let now = tab.eval(armies).await;
    tab.prefer("light", "no-preference").await;
    tab.press("Replay last turn").await;
    tab.until(&format!("{armies} !== {now}")).await;
    tab.screenshot("replaying-invasion").await;
    tab.press("Back to now").await;
    tab.text("[data-changed]").await;
    assert_eq!(tab.eval(armies).await, now);
    tab.press("Spread the rest").await;
    tab.gone("[data-changed]").await;
}

#[tokio::test]
async fn in_421_by_the_day_the_log_says_which_rolls_were_made_for_a_player() {
    let club = Club::with("").await;
    let id = club.duel("dice421", Pace::Daily { days: 1 }, json!({})).await;
    play_a_while(&[&club.ana, &club.bo], &id, 1).await;
    club.open(&id).await;
    club.tab.see("Rolled for Ana").await;
    club.tab.see("Discharge, round 1").await;
    club.tab.screenshot("dice421-by-the-day").await;
}

#[tokio::test]
async fn the_form_offers_a_games_clock_only_for_live_play() {
    let club = Club::with("").await;
    let tab = &club.tab;
    for (game, clock) in [
        ("Tactics", "Time for a turn"),
        ("Invasion", "Limit of minutes"),
        ("Creatures", "Time to choose"),
        ("421", "Turn clocks"),
    ] {
        set_up(tab, game).await;
        tab.see(clock).await;
        tab.screenshot(&format!("form-{game}")).await;
        tab.press("3 days").await;
        tab.until(&format!("!document.body.innerText.includes('{clock}')")).await;
    }
}

#[tokio::test]
async fn a_real_time_match_waits_for_its_players_and_a_hidden_tab_is_not_there() {
    let club = Club::with("").await;
    let Club { tab, bo, .. } = &club;
    let id = club.duel("castles", Pace::Live, json!({})).await;
    club.hide_tab(true).await;
    tab.eval(&format!("location.hash = '#/match/{id}'")).await;
    tab.until("document.title.includes('Castles')").await;
    assert_eq!(club.progress(&id).await.waiting_for.len(), 2);

    club.hide_tab(false).await;
    tab.see("Waiting for Bo").await;
    assert!(link(tab).await.ends_with(&format!("#/match/{id}")));
    tab.screenshot("waiting").await;
    let _present = bo.watch(&id, None).await.unwrap();
    tab.text(".countdown").await;
    tab.screenshot("countdown").await;
    tab.gone(".waiting-card").await;
    tab.see("Bo is here.").await;
}

#[tokio::test]
async fn alone_with_a_clock_the_match_is_paused_while_the_player_looks_elsewhere() {
    let club = Club::with("").await;
    let Club { tab, ana, .. } = &club;
    let id = start_match(ana, &table("tactics", [me(), bot(Level::Casual)], json!({"turn_seconds": 600}))).await;
    club.open(&id).await;
    tab.press("Rules").await;
    club.until_paused(&id, true).await;
    tab.key("Escape").await;
    club.until_paused(&id, false).await;
    for hidden in [true, false] {
        club.hide_tab(hidden).await;
        club.until_paused(&id, hidden).await;
    }
    tab.press("Warren").await;
    club.until_paused(&id, true).await;
    club.open(&id).await;
    club.until_paused(&id, false).await;

    // A pause of the player's own outlasts all that.
    tab.text(".tx-match[data-can-act]").await;
    ana.call(&Pause { id: id.clone(), paused: true }).await.unwrap();
    tab.text(".stage.paused").await;
    tab.press("Rules").await;
    tab.key("Escape").await;
    tab.reload().await;
    tab.text(".stage.paused").await;
    assert!(club.progress(&id).await.paused);
}

#[tokio::test]
async fn a_claim_asks_first_and_the_log_does_not_call_it_a_resignation() {
    let club = Club::with("--set lobby.claim_seconds=1 --set lobby.drop_seconds=1").await;
    let id = club.tactics(Pace::Live).await;
    act(&club.ana, &id, json!({"type": "end"})).await;
    club.open(&id).await;
    drop(club.bo);
    let tab = &club.tab;
    tab.press("Claim the win").await;
    tab.see("Bo loses for being away").await;
    tab.screenshot("claim").await;
    tab.press("Cancel").await;
    tab.press("Claim the win").await;
    tab.click("dialog .danger").await;
    assert_eq!(tab.text(".verdict").await, "You win!");
    tab.key("Escape").await;
    assert_eq!(tab.text(".log li:last-child").await, "Bo was away, and loses on a claim.");
}

#[tokio::test]
async fn a_claim_on_a_friend_is_days_off() {
    let club = Club::with("").await;
    let id = club.tactics(Pace::Live).await;
    act(&club.ana, &id, json!({"type": "end"})).await;
    club.open(&id).await;
    drop(club.bo);
    assert_eq!(club.tab.text(".notice .clock").await, "3d");
    club.tab.screenshot("claim-in-days").await;
}
