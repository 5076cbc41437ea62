//! On a phone, with a finger: what a mouse would find in a tooltip, or a large screen would have in sight.

use serde_json::json;
use warren_protocol::MatchId;
use warren_protocol::chat::Say;
use warren_protocol::lobby::SeatPlan;
use warren_protocol::matches::SetClocks;
use warren_protocol::tournaments::{CheckIn, JoinTournament, StartTournament};
use warren_sdk::Client;

use super::steps::tap;
use super::{Browser, Tab};
use crate::harness::{Server, me, registered, start_match, table};
use crate::players::start;
use crate::tournaments::among_bots;

/// Ana, who has a phone, and Bo, who has none.
struct Friends {
    phone: Tab,
    ana: Client,
    bo: Client,
    _server: Server,
    _browser: Browser,
}

impl Friends {
    async fn meet() -> Friends {
        let browser = Browser::start().await;
        let server = Server::embedded().await;
        let ((ana, login), (bo, _)) = (registered(&server.url(), "Ana").await, registered(&server.url(), "Bo").await);
        let phone = browser.visit(&server.url()).await;
        phone.be_a_phone().await;
        phone.eval(&format!("localStorage.setItem('warren.token', JSON.stringify({}))", json!(login.token))).await;
        Friends { phone, ana, bo, _server: server, _browser: browser }
    }

    /// Opens a match of Tactics with no clock, on Ana's turn.
    async fn open_duel(&self) -> MatchId {
        let id = start(&self.ana, &self.bo, table("tactics", [me(), SeatPlan::Open], json!({}))).await;
        self.phone.open(&format!("#/match/{id}")).await;
        self.phone.text(".roster .awaited").await;
        id
    }

    async fn tap(&self, selector: &str) {
        tap(&self.phone, selector).await;
    }
}

#[tokio::test]
async fn a_tournaments_bar_gives_its_room_back_when_closed_and_returns_with_news() {
    const BOARD_ENDS_AT_THE_FOOT: &str =
        "Math.abs(innerHeight - 8 - document.querySelector('.stage').getBoundingClientRect().bottom) < 2";
    let friends = Friends::meet().await;
    let Friends { phone, ana, bo, .. } = &friends;
    friends.open_duel().await;
    let terms = json!({"name": "Cup", "game": "dice421", "system": "knockout", "wait_minutes": 60});
    let tournament = among_bots(bo, terms, 0).await;
    for player in [ana, bo] {
        player.call(&JoinTournament { tournament: tournament.clone(), pick: None }).await.unwrap();
    }
    bo.call(&StartTournament { tournament: tournament.clone() }).await.unwrap();
    phone.see("Your match is ready").await;
    phone.until(BOARD_ENDS_AT_THE_FOOT).await;

    friends.tap(".calls [aria-label=Close]").await;
    phone.gone(".calls-item").await;
    phone.until(BOARD_ENDS_AT_THE_FOOT).await;
    friends.tap(".brand").await;
    assert!(phone.text("[data-key=nav-tournaments] .badge").await.starts_with('1'));
    assert_eq!(phone.count(".calls-item").await, 0);

    ana.call(&CheckIn { tournament, fixture: None }).await.unwrap();
    phone.see("You are ready").await;
}

#[tokio::test]
async fn new_chat_shows_over_the_header_until_it_is_read() {
    let friends = Friends::meet().await;
    let (phone, id) = (&friends.phone, friends.open_duel().await);
    let say = async |text: &str| {
        friends.bo.call(&Say { room: Some(id.clone()), tournament: None, text: text.to_owned() }).await.unwrap();
    };
    phone.until("document.querySelector('.chat li')").await;
    say("Good luck").await;
    phone.see("Good luck").await;
    friends.tap(".chat-preview [aria-label=Close]").await;
    phone.gone(".chat-preview").await;
    say("Your move").await;
    assert_eq!(phone.text(".chat-preview").await.split_whitespace().collect::<Vec<_>>(), ["Bo", "Your", "move", "2"]);
    phone.save_picture("chat-preview").await;

    friends.tap(".chat-preview .newest").await;
    phone.gone(".chat-preview, .match-talk .badge").await;
    assert_eq!(phone.count(".chat-line").await, 2);
    phone.save_picture("chat-read").await;

    // The chat is still the chosen tab, but it is below the board again.
    phone.eval("scrollTo(0, 0), new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))").await;
    say("Still there?").await;
    assert!(phone.text(".chat-preview").await.contains("Still there?"));
}

#[tokio::test]
async fn castles_shows_its_prices_and_says_whom_a_choice_sends() {
    let friends = Friends::meet().await;
    let Friends { phone, ana, bo, .. } = &friends;
    let options = json!({"tick_ms": 5000, "numbers": {"worker": {"cost": {"gold": 7}, "attack": 1, "defence": 2}}});
    let id = start(ana, bo, table("castles", [me(), SeatPlan::Open], options)).await;
    let _present = bo.watch(&id, None).await.unwrap();
    phone.open(&format!("#/match/{id}")).await;
    phone.text(".price").await;
    let prices = phone.eval("probe.all('.price [role=img]').map((it) => it.getAttribute('aria-label'))").await;
    assert_eq!(prices, json!(["7 gold", "1 gold, 1 iron", "1 iron, 1 wood"]));
    assert_eq!(phone.text(".price .chip").await, "7");

    friends.tap(".hint-line button").await;
    phone.see("Choose who goes").await;
    friends.tap(".presets :nth-child(3)").await;
    phone.see("Send the attackers and defenders").await;
    phone.save_picture("castles-phone").await;
}

#[tokio::test]
async fn dice421_states_its_goal_and_gives_hints_until_they_are_dismissed() {
    let friends = Friends::meet().await;
    let Friends { phone, ana, .. } = &friends;
    let id = start_match(ana, &table("dice421", [me(), me()], json!({}))).await;
    ana.call(&SetClocks { id: id.clone(), percent: 0 }).await.unwrap();
    phone.open(&format!("#/match/{id}")).await;
    phone.see("First the pot is shared out").await;
    phone.save_picture("dice421-phone").await;
    friends.tap(".controls .primary").await;
    phone.text(".chair .small-dice").await;
    friends.tap(".controls .primary").await;
    phone.see("4-2-1 beats everything").await;

    friends.tap(".hint-line button").await;
    phone.gone(".hint-line").await;
    phone.reload().await;
    phone.see("Charge, round 2").await;
    assert_eq!(phone.text(".goal").await, "Be the first with no tokens.");
    assert_eq!(phone.count(".hint-line").await, 0);
}
