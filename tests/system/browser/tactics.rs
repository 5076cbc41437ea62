//! Tactics by mouse and keyboard.

use super::{Browser, Tab};
use crate::harness::Server;

const READY: &str = "[data-troop][data-stage=ready]";

async fn keys(tab: &Tab, keys: &[&str]) {
    for key in keys {
        tab.key(key).await;
    }
}

/// Waits for a troop's attribute, such as `life=50`.
async fn troop_has(tab: &Tab, troop: &str, name: &str, value: &str) {
    tab.text(&format!("[data-troop='{troop}'][data-{name}='{value}']")).await;
}

/// Each ready troop attacks if it can, and otherwise waits. False if that ended the match.
async fn hold_the_line(tab: &Tab) -> bool {
    for left in (0..tab.count(READY).await).rev() {
        tab.key("n").await;
        tab.text("[data-act=wait]").await;
        keys(tab, if tab.count("[data-target]").await > 0 { &["a", "Enter"] } else { &["w"] }).await;
        tab.until(&format!("probe.all('{READY}').length <= {left} && !probe.all('[data-stage=moved]').length")).await;
        if tab.count(".tx-match[data-can-act]").await == 0 {
            return false;
        }
    }
    true
}

#[tokio::test]
async fn a_match_against_the_computer_is_played_to_its_end() {
    let browser = Browser::start().await;
    let server = Server::embedded_with("--set bots.pace_ms=0").await;
    let tab = browser.visit(&format!("{}/#/game/tactics", server.url())).await;
    tab.click("[data-map=millbrook]").await;
    tab.screenshot("tactics-form").await;
    tab.press("Start the match").await;

    tab.click("[data-troop='0:3'][data-stage=ready]").await;
    tab.click("[data-stand='5,5']").await;
    troop_has(&tab, "0:3", "at", "5,5").await;
    tab.see("Tank 3 moves to 5,5.").await;
    tab.press("Take back").await;
    troop_has(&tab, "0:3", "at", "2,5").await;

    // The tank is selected again, and the cursor left the map with the mouse.
    tab.text("[data-stand='4,5']").await;
    tab.eval("document.querySelector('.tx-board').focus()").await;
    keys(&tab, &["ArrowRight", "ArrowRight", "Enter"]).await;
    troop_has(&tab, "0:3", "at", "4,5").await;
    tab.key("t").await;
    tab.until("document.querySelector('.tx-threat').getAttribute('d')").await;
    tab.screenshot("tactics-threats").await;

    for round in 2.. {
        tab.key("e").await;
        let next = format!("probe.all('.tx-match[data-can-act][data-round=\"{round}\"]').length");
        let over = "document.querySelector('.tx-status').innerText.includes('over')";
        if tab.until(&format!("{over} ? 'over' : {next}")).await == "over" || !hold_the_line(&tab).await {
            break;
        }
    }
    tab.see("the enemy has no troops left").await;
}

#[tokio::test]
async fn an_untouched_turn_ends_only_when_its_player_is_sure() {
    let browser = Browser::start().await;
    let server = Server::embedded_with("--set bots.pace_ms=0").await;
    let tab = browser.visit(&server.url()).await;
    tab.press("Tactics: Play the computer").await;
    tab.click("[data-act=end]").await;
    tab.see("None of your troops has moved").await;
    tab.press("Cancel").await;
    tab.text(".tx-match[data-can-act][data-round='1']").await;
    tab.key("e").await;
    tab.see("None of your troops has moved").await;
    tab.click("dialog .danger").await;
    tab.text(".tx-match[data-can-act][data-round='2']").await;
}

#[tokio::test]
async fn the_axes_name_a_troops_cell_however_the_map_is_zoomed() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&format!("{}/#/game/tactics", server.url())).await;
    tab.click("[data-map=long-front]").await;
    tab.press("Start the match").await;
    tab.text(READY).await;
    tab.screenshot("tactics-axes").await;
    let labelled = "(() => {
        const [troop, field] = [document.querySelector('.tx-selected'), document.querySelector('.tx-field')];
        if (!troop) return false;
        const [cell, frame] = [troop.getBoundingClientRect(), field.getBoundingClientRect()];
        const beside = (axis, from, to) => probe.all(`[data-axis=${axis}] span`).find((label) => {
            const box = label.getBoundingClientRect();
            return box.left >= frame.left && box.top >= frame.top && box[from] > cell[from] && box[to] < cell[to];
        })?.textContent;
        const at = `${beside('x', 'left', 'right')},${beside('y', 'top', 'bottom')}`;
        return document.querySelector('.tx-card + .tx-card h3 .muted')?.textContent === at;
    })()";
    for (width, height) in [(1366, 768), (390, 844)] {
        tab.resize(width, height).await;
        for _ in 0..2 {
            tab.press("Zoom in").await;
            tab.key("n").await;
            tab.until(labelled).await;
        }
    }
    tab.screenshot("tactics-axes-zoomed").await;
}

#[tokio::test]
async fn layers_and_forecasts_are_what_the_match_then_plays() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&format!("{}/#/game/tactics", server.url())).await;
    tab.choose(".seat-row:nth-child(2) select", "Me").await;
    tab.click("[data-map=own]").await;
    let roads = "1,1;road\n2,1;road\n3,1;road\n4,1;road\n5,1;mountain";
    tab.drop_files("input[name=map]", &[("roads.map", roads), ("field.map", "3,1;gramma")]).await;
    assert!(tab.text(".problem").await.contains("field.map, line 1"));
    tab.upload("input[name=map]", &[("field.map", "3,1;grama")]).await;
    tab.see("3 layers").await;
    // On its own layer the grass would lie under the road.
    tab.choose("select[data-key='field.map']", "Layer 7").await;
    tab.until("document.querySelector('.tx-preview .tx-lane').getAttribute('d').includes('M150 50h0')").await;
    tab.upload("input[name=army1]", &[("red.army", "1,1,alfa;tank")]).await;
    tab.text(".tx-preview [data-troop='0:alfa']").await;
    tab.upload("input[name=army2]", &[("blue.army", "5,1,1;tank")]).await;
    tab.text(".tx-preview [data-troop='1:1']").await;
    tab.screenshot("tactics-files").await;
    tab.press("Start the match").await;

    tab.prefer("dark", "no-preference").await;
    tab.click("[data-troop='0:alfa'][data-stage=ready]").await;
    assert_eq!(tab.text("[data-target='1:1']").await, "−88");
    tab.key("a").await;
    tab.see("Takes 88 (terrain +10 %)").await;
    tab.see("Takes 41 in return").await;
    tab.screenshot("tactics-forecast").await;
    tab.click("[data-target='1:1']").await;
    for (troop, name, value) in
        [("0:alfa", "stage", "spent"), ("0:alfa", "at", "3,1"), ("0:alfa", "life", "109"), ("1:1", "life", "62")]
    {
        troop_has(&tab, troop, name, value).await;
    }

    tab.press("Diagrams").await;
    tab.press("Layer 7: sparse matrix (logical view)").await;
    tab.text(".report-picture [aria-label='Layer 7: sparse matrix (logical view)']").await;
    tab.key("Escape").await;
    tab.click("[data-act=offer-draw]").await;
    tab.click("dialog .danger").await;
    tab.press("Accept").await;
    tab.see("A draw: both players agree.").await;

    tab.prefer_languages("es").await;
    let folder = tab.downloads().await;
    tab.press("Diagramas").await;
    tab.press("DOT").await;
    let tree = || std::fs::read_to_string(folder.path().join("tactics-army-1-es.dot")).unwrap_or_default();
    warren_testkit::eventually("a report in Spanish", || async { tree().contains("vida") }).await;
}

#[tokio::test]
async fn a_table_may_have_fractional_life_and_straight_range() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&format!("{}/#/game/tactics", server.url())).await;
    tab.choose(".seat-row:nth-child(2) select", "Me").await;
    tab.click("[data-map=own]").await;
    tab.upload("input[name=map]", &[("lake.map", "1,1;water\n2,1;mountain\n2,2;water")]).await;
    tab.see("2 layers").await;
    tab.upload("input[name=army1]", &[("red.army", "1,1,1;tank")]).await;
    tab.text(".tx-preview [data-troop='0:1']").await;
    tab.upload("input[name=army2]", &[("blue.army", "2,1,1;tank\n2,2,2;tank")]).await;
    tab.text(".tx-preview [data-troop='1:1']").await;
    tab.click(".tx-readings summary").await;
    tab.press("Not at all").await;
    tab.press("Along a row or column").await;
    tab.screenshot("tactics-readings").await;
    tab.press("Start the match").await;

    tab.click("[data-troop='0:1'][data-stage=ready]").await;
    assert_eq!((tab.text("[data-target='1:1']").await, tab.count("[data-target]").await), ("−76".to_owned(), 1));
    tab.key("a").await;
    tab.see("150 → 100.7").await;
    tab.screenshot("tactics-fractions").await;
    tab.click("[data-target='1:1']").await;
    troop_has(&tab, "0:1", "life", "100.666667").await;
    tab.see("strikes back for 49.3: 100.7 left").await;
}
