//! Creatures: building teams, two players on one keyboard, and a generation of one's own.

use super::{Browser, Tab};
use crate::creatures::GIANTS;
use crate::harness::Server;

const LEFT: &str = ".cr-controls[data-seat='0']";
const RIGHT: &str = ".cr-controls[data-seat='1']";

/// Opens the builder for a seat, and leaves it open.
async fn build(tab: &Tab, seat: u8, trainer: &str, species: [&str; 2]) {
    tab.click(&format!(".cr-seat-team[data-seat='{seat}'] [data-key='Build a team']")).await;
    tab.fill("input[name=trainer]", trainer).await;
    for name in species {
        tab.click(&format!(".cr-roster [data-key='{name}']")).await;
    }
}

/// Each player presses a key, and the turn is played. True if the battle goes on.
async fn play_turn(tab: &Tab, turn: u32, left: &str, right: &str) -> bool {
    tab.key(left).await;
    tab.text(&format!("{LEFT}[data-ready]")).await;
    tab.key(right).await;
    tab.until(&format!("document.querySelector('.cr-battle:is([data-turn=\"{}\"], [data-over])') !== null", turn + 1))
        .await;
    tab.eval("document.querySelector('.cr-battle[data-over]') === null").await == true
}

#[tokio::test]
async fn two_players_build_teams_and_finish_a_battle_on_one_keyboard() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&format!("{}/#/game/creatures", server.url())).await;
    tab.choose("[name=seat-1]", "Me").await;
    build(&tab, 0, "Alice", ["Blastoise", "Gyarados"]).await;
    tab.press("Move earlier").await;
    tab.click("[data-key='move-Crunch']").await;
    tab.click("[data-key='move-Surf']").await;
    tab.fill("input[name=name]", "Tide").await;
    tab.press("Save").await;
    tab.see("Tide is saved.").await;
    tab.screenshot("creatures-builder").await;
    tab.press("Done").await;
    build(&tab, 1, "Bob", ["Volcarona", "Charizard"]).await;
    tab.press("Done").await;
    tab.click(".cr-seat-team[data-seat='0'] [data-key='Random']").await;
    tab.choose(".cr-seat-team[data-seat='0'] select", "Saved: Tide").await;
    tab.text(".cr-seat-team[data-seat='0'] figure").await;
    tab.press("Start the match").await;

    tab.see("Alice sends in Gyarados.").await;
    let moves = tab.text(&format!("{LEFT}[data-open] .cr-moves")).await;
    assert!(moves.contains("Surf") && !moves.contains("Crunch") && moves.contains("strong ×2"), "{moves}");
    assert!(tab.text(".cr-corner[data-seat='1']").await.contains("Attack −1"));

    // Bob thinks of switching, and changes his mind. The screen shows only that he is ready.
    tab.key("i").await;
    tab.text(&format!("{RIGHT}[data-ready]")).await;
    assert_eq!(tab.count(".cr-controls [aria-pressed=true]").await, 0);
    tab.screenshot("creatures-battle").await;
    tab.key("0").await;
    tab.key("w").await;
    tab.see("Alice switches to Blastoise.").await;
    tab.see("Bob’s Volcarona uses Calm Mind.").await;
    tab.reload().await;
    tab.text(&format!(".cr-battle[data-turn='2'] {LEFT}[data-open]")).await;

    play_turn(&tab, 2, "q", "0").await;
    let mut turn = 3;
    while play_turn(&tab, turn, "1", "0").await {
        turn += 1;
    }
    tab.see("Bob’s Volcarona is knocked out!").await;
    tab.see("Alice wins the battle").await;
    tab.screenshot("creatures-result").await;
    tab.press("Replay").await;
    tab.text("div.cr-move").await;
}

#[tokio::test]
async fn a_generation_is_mended_uploaded_and_played_against_the_computer() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&format!("{}/#/game/creatures/generations", server.url())).await;
    let faulty = GIANTS.replace("Sturdy", "Sturdie").replace("power", "powr");
    tab.upload("input[name=generation]", &[("giants.gen", &faulty)]).await;
    tab.see("did you mean power?").await;
    tab.see("did you mean Sturdy?").await;
    tab.screenshot("creatures-faults").await;
    tab.upload("input[name=generation]", &[("giants.gen", GIANTS)]).await;
    assert!(tab.text(".cr-checked").await.contains("Gravelord"));
    assert!(tab.text(".cr-saved").await.contains("31 creatures"));

    tab.press("Creatures").await;
    tab.press("A generation of your own").await;
    tab.choose(".content-slot select", "giants").await;
    tab.text(".cr-seat-team[data-generation='3']").await;
    tab.press("Build a team").await;
    tab.click(".cr-roster [data-key='Gravelord']").await;
    tab.press("Done").await;
    tab.press("Start the match").await;

    tab.text(&format!("{RIGHT}[data-ready]")).await;
    assert_eq!(tab.count(&format!("{RIGHT} .unknown")).await, 4 + 5, "the foe's moves and bench are hidden");
    tab.screenshot("creatures-online").await;
    tab.prefer("dark", "no-preference").await;
    tab.click(&format!("{LEFT} [data-key='1']")).await;
    tab.see("Gravelord uses Stamp.").await;
    tab.text(&format!(".cr-battle[data-turn='2'] {LEFT}[data-open]")).await;
}
