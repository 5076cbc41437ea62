//! Creatures' generation 3: items in the builder, what is new in a battle, and uploads that have the same number.

use serde_json::{Value, json};

use super::creatures::{LEFT, RIGHT, play_turn};
use super::team_builder::{builder, exported, paste};
use super::{Browser, Tab};
use crate::harness::Server;

const ITEM: &str = ".cr-item-field select";

/// Every hit is critical here, and the only item is its own.
const OWN: &str = r#"generation 3 "Orchard" extends 1
critical hits { chance 100%; damage 2 }
item Pear { about "Heals a little."; on turn-end { heal self 1/16 } }
"#;

/// Pastes a seat's team, and leaves its builder open.
async fn import(tab: &Tab, seat: u8, trainer: &str, team: &str) {
    tab.click(&format!(".cr-seat-team[data-seat='{seat}'] [data-key='Build a team']")).await;
    tab.fill("input[name=trainer]", trainer).await;
    tab.press("Import").await;
    paste(tab, team).await;
    tab.gone("[name=paste]").await;
}

/// The keys of the left player's choices.
async fn offered(tab: &Tab) -> Value {
    tab.text(&format!("{LEFT}[data-open]")).await;
    tab.eval(&format!("[...document.querySelectorAll(\"{LEFT} [aria-disabled=false]\")].map((it) => it.dataset.key)"))
        .await
}

#[tokio::test]
async fn a_team_with_items_plays_a_battle_that_shows_the_new_rules() {
    let (browser, server) = (Browser::start().await, Server::embedded().await);
    let tab = browser.visit(&format!("{}/#/game/creatures", server.url())).await;
    tab.choose("[name=seat-1]", "Me").await;
    tab.choose("[data-key='Time to choose']", "No clock").await;
    tab.press("3 · Tricks of the Trade").await;
    tab.text(".cr-seat-team[data-seat='1'][data-generation='3']").await;
    let team = "Blaziken\n- Double Kick\n- Hone Claws\n- U-Turn\n\nScizor\n\nDragonite\n- Outrage\n- Fly";
    import(&tab, 0, "Alice", team).await;
    tab.choose(ITEM, "Air Balloon").await;
    tab.see("Ground moves do not reach it").await;
    tab.screenshot("creatures-item").await;
    tab.press("Done").await;
    import(&tab, 1, "Bob", "Snorlax @ Leftovers\n- Substitute\n- Whirlwind").await;
    tab.press("Done").await;
    tab.press("Start the match").await;

    tab.see("Blaziken floats above the ground.").await;
    assert!(tab.text(".cr-corner[data-seat='0'] .cr-item").await.contains("Air Balloon"));
    assert!(tab.text(&format!("{LEFT}[data-open] [data-key='1'] .cr-hint")).await.ends_with("2 hits"));
    play_turn(&tab, 1, "2", "7").await;
    tab.see("Blaziken’s Accuracy rises.").await;
    tab.see("Snorlax’s item takes effect: Leftovers.").await;
    assert_eq!(tab.text(".cr-corner[data-seat='0'] .cr-aim").await, "Accuracy ▲+1");
    assert_eq!(tab.text(".cr-corner[data-seat='1'] .cr-shield").await, "40");
    tab.screenshot("creatures-substitute").await;

    play_turn(&tab, 2, "1", "7").await;
    tab.see("Substitute takes the hit for Snorlax").await;
    tab.see("It hit 2 times.").await;

    tab.key("3").await;
    tab.key("7").await;
    tab.see("Choose who takes the place of Blaziken. The foe has yet to act.").await;
    assert_eq!(offered(&tab).await, json!(["W", "E"]));
    assert_eq!(tab.count(&format!("{RIGHT}[data-open]")).await, 0);
    tab.screenshot("creatures-leaving").await;
    tab.key("e").await;
    tab.text(&format!(".cr-battle[data-turn='4'] {LEFT}[data-open]")).await;

    play_turn(&tab, 4, "2", "7").await;
    let why = "Airborne: Dragonite can only use Fly, and cannot switch out.";
    assert_eq!((tab.text(&format!("{LEFT} .cr-limit")).await, offered(&tab).await), (why.to_owned(), json!(["2"])));
    tab.screenshot("creatures-charging").await;
    play_turn(&tab, 5, "2", "8").await;
    tab.see("Alice’s Dragonite is driven from the field.").await;
    assert_eq!(tab.count(".cr-limit").await, 0);
}

#[tokio::test]
async fn an_item_is_saved_and_exported_and_left_out_where_there_are_none() {
    let (browser, server) = (Browser::start().await, Server::embedded().await);
    let tab = builder(&browser, &server).await;
    tab.choose(".cr-intro select", "3 ·").await;
    tab.text(".cr-builder[data-items]").await;
    tab.press("Import").await;
    paste(&tab, "=== Nap ===\n\nSnorlax @ Leftovers\n- Rest\n\nGengar @ Black Sludge").await;
    tab.see("Gengar cannot hold Black Sludge").await;
    tab.press("Save").await;
    tab.see("Nap is saved.").await;
    tab.press("Random team").await;
    tab.reload().await;
    tab.choose(".cr-builder[data-items] .cr-team-list select", "Saved: Nap").await;
    tab.until("document.querySelectorAll('.cr-held').length === 1").await;
    assert!(exported(&tab).await.as_str().unwrap().contains("Snorlax (M) @ Leftovers\n"));
    tab.key("Escape").await;

    tab.choose(".cr-intro select", "1 ·").await;
    tab.choose(".cr-builder:not([data-items]) .cr-team-list select", "Saved: Nap").await;
    tab.see("Items that this generation lacks were left out.").await;
    tab.press("Import").await;
    paste(&tab, "Snorlax @ Leftovers").await;
    tab.see("This generation does without items.").await;
    assert_eq!(tab.count(&format!("{ITEM}, .cr-held")).await, 0);
}

#[tokio::test]
async fn an_uploaded_generation_3_is_not_taken_for_the_shipped_one() {
    let (browser, server) = (Browser::start().await, Server::embedded().await);
    let tab = browser.visit(&format!("{}/#/game/creatures/generations", server.url())).await;
    // The starting text is sound, also under the heading that the guide suggests.
    let start = tab.until("document.querySelector('[name=source]')?.value").await;
    tab.press("Check").await;
    tab.see("2 · Marsh Lights").await;
    let heading =
        tab.eval("[...document.querySelectorAll('code')].find((it) => /extends/.test(it.innerText)).innerText");
    let rest = start.as_str().unwrap().split_once('\n').unwrap().1;
    tab.fill("[name=source]", &format!("{}\n{rest}", heading.await.as_str().unwrap())).await;
    tab.press("Check").await;
    tab.see("Choice Scarf").await;
    tab.screenshot("creatures-item-list").await;
    tab.upload("input[name=generation]", &[("3.gen", OWN)]).await;
    tab.text(".cr-saved").await;

    tab.open("#/game/creatures/teams").await;
    tab.choose(".cr-intro select", "Yours: 3").await;
    tab.click(".cr-builder[data-items] [data-key=Snorlax]").await;
    tab.reload().await;
    tab.choose(ITEM, "Pear").await;
    assert_eq!(tab.eval(&format!("document.querySelector('{ITEM}').length")).await, 2);
    tab.press("Save").await;
    tab.see("Team Snorlax is saved.").await;

    tab.open("#/game/creatures").await;
    tab.press("A generation of your own").await;
    tab.choose(".content-slot select", "3").await;
    tab.choose(".cr-seat-team[data-generation='3'] select", "Saved: Team Snorlax").await;
    tab.text(".cr-seat-team figure").await;
    tab.choose("[name=seat-1]", "Me").await;
    import(&tab, 1, "Bob", "Lapras\n- Surf").await;
    tab.press("Done").await;
    tab.press("Start the match").await;
    tab.text(&format!("{LEFT}[data-open]")).await;
    play_turn(&tab, 1, "1", "7").await;
    tab.see("A critical hit!").await;
    tab.see("Snorlax’s item takes effect: Pear.").await;
}
