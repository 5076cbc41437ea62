//! A match of Castles at high speed, against a neighbour who gives no orders.

use serde_json::json;
use warren_protocol::lobby::{JoinTable, SeatPlan};

use super::{Browser, Tab};
use crate::harness::{Server, guest, me, table};

/// Waits for the chosen zone to hold so many commoners, workers, attackers and defenders.
async fn see_people(tab: &Tab, counts: &str) {
    let shown = "probe.all('.details td.count').slice(0, 4).map((cell) => cell.innerText).join(' ')";
    tab.until(&format!("{shown} === '{counts}'")).await;
}

async fn mouse(tab: &Tab, kind: &str, selector: &str) {
    let at = tab.until(&format!("probe.aim(probe.all('{selector}'))")).await;
    let event = json!({"type": kind, "x": at["x"], "y": at["y"], "button": "left", "clickCount": 1});
    tab.cdp("Input.dispatchMouseEvent", event).await;
}

#[tokio::test]
async fn a_player_builds_trains_scouts_and_conquers_and_the_replay_lifts_the_fog() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let ((host, login), (neighbour, _)) = (guest(&server.url()).await, guest(&server.url()).await);
    let tab = browser.visit(&server.url()).await;
    tab.eval(&format!("localStorage.setItem('warren.token', JSON.stringify({}))", json!(login.token))).await;
    let numbers = json!({
        "castle_work": 40, "birth_work": 10, "crowd": 20, "truce_ticks": 0, "tick_limit": 10_000,
        "start_goods": {"wood": 50, "gold": 50, "iron": 50},
    });
    let options = json!({"tick_ms": 100, "columns": 3, "rows": 1, "numbers": numbers});
    let opened = host.call(&table("castles", [me(), SeatPlan::Open], options)).await.unwrap();
    let id = neighbour.call(&JoinTable { table: opened.id, seat: None, pick: None }).await.unwrap().started.unwrap();
    let _present = neighbour.watch(&id, None).await.unwrap();
    tab.open(&format!("#/match/{id}")).await;
    tab.prefer("light", "no-preference").await;

    tab.see("A castle stands in").await;
    assert_eq!((tab.count(".zone.own").await, tab.count(".zone.fog").await), (1, 2));
    see_people(&tab, "17 1 1 1").await;
    tab.press("Train workers: 1").await;
    tab.press("Train defenders: 5").await;
    tab.key("x").await;
    see_people(&tab, "10 2 2 6").await;
    tab.press("Train attackers: all").await;
    see_people(&tab, "0 2 12 6").await;
    tab.see(" trained ").await;

    // A scout crosses the middle zone, and dies in the neighbour's.
    let theirs =
        if tab.count(r#".own[data-zone="0"]"#).await == 1 { r#"[data-zone="2"]"# } else { r#"[data-zone="0"]"# };
    for (kind, zone) in [("mousePressed", ".own"), ("mouseMoved", theirs), ("mouseReleased", theirs)] {
        mouse(&tab, kind, zone).await;
    }
    tab.see("loses in").await;
    assert_eq!((tab.count(".zone.stale").await, tab.count(".zone.fog").await), (2, 0));
    tab.screenshot("castles-scouted").await;

    tab.key("3").await;
    mouse(&tab, "mousePressed", ".own").await;
    mouse(&tab, "mouseMoved", theirs).await;
    tab.see("you win with").await;
    mouse(&tab, "mouseReleased", theirs).await;
    tab.see("You win!").await;

    tab.open(&format!("#/replay/{id}")).await;
    tab.see("The fog is lifted").await;
    tab.press("To the start").await;
    tab.until("probe.all('.zone.held').length === 2 && !probe.all('.zone.fog, .zone.stale').length").await;
}
