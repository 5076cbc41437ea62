//! Creatures: building teams, two players on one keyboard, and a generation of one's own.

use super::{Browser, Tab};
use crate::creatures::GIANTS;
use crate::harness::Server;

pub const LEFT: &str = ".cr-controls[data-seat='0']";
pub const RIGHT: &str = ".cr-controls[data-seat='1']";

/// Opens the builder for a seat, and leaves it open.
async fn build(tab: &Tab, seat: u8, trainer: &str, species: [&str; 2]) {
    tab.click(&format!(".cr-seat-team[data-seat='{seat}'] [data-key='Build a team']")).await;
    tab.fill("input[name=trainer]", trainer).await;
    for name in species {
        tab.click(&format!(".cr-roster [data-key='{name}']")).await;
    }
}

/// Each player presses a key, and the turn is played. True if the battle goes on.
pub async fn play_turn(tab: &Tab, turn: u32, left: &str, right: &str) -> bool {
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

/// Whether all of the elements are in the window without scrolling, on a phone and on a laptop.
async fn assert_on_screen(tab: &Tab, selector: &str) {
    for (width, height) in [(390, 844), (1366, 768)] {
        tab.resize(width, height).await;
        let bottoms =
            format!("[...document.querySelectorAll(\"{selector}\")].map((it) => it.getBoundingClientRect().bottom)");
        tab.until(&format!("Math.max(...{bottoms}) + scrollY <= innerHeight && {bottoms}.length > 0")).await;
    }
}

#[tokio::test]
async fn a_brisk_battle_is_played_with_chosen_leads_and_replacements() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&format!("{}/#/game/creatures", server.url())).await;
    for option in ["Choose who comes in", "See the teams first", "Brisk battle"] {
        tab.press(option).await;
    }
    tab.choose(".cr-seat-team[data-seat='0'] select", "Suggested: First Strike").await;
    tab.screenshot("creatures-options").await;
    tab.press("Start the match").await;

    tab.see("Choose who starts.").await;
    assert_eq!(tab.count(".cr-corner[data-seat='1'] .cr-preview > li").await, 6);
    tab.screenshot("creatures-leads").await;
    tab.click(&format!("{RIGHT} header button")).await;
    assert_eq!((tab.count(".cr-entry").await, tab.count(".cr-entry :is(.cr-move, .cr-explained)").await), (6, 0));
    tab.press("Close").await;
    tab.click(&format!("{LEFT} [data-key='D']")).await;
    tab.see("sends in Pikachu.").await;
    tab.see("Knock out the whole other team").await;
    assert!(tab.text(".cr-corner[data-seat='0'] [data-stat=speed]").await.contains("Speed: 90"));
    tab.screenshot("creatures-first-turn").await;
    assert_on_screen(&tab, &format!("{LEFT} button")).await;

    tab.click(&format!("{LEFT} header button")).await;
    let team = tab.text(".cr-details").await;
    assert!(team.contains("Weavile") && team.contains("Swords Dance") && team.contains("Multiscale"), "{team}");
    tab.screenshot("creatures-details").await;
    tab.press("Close").await;
    tab.text(&format!(".cr-battle[data-turn='1'] {LEFT}[data-open]:not([data-ready])")).await;

    // The first move every turn, and of the replacements always the last, which is not the one next in line.
    let (open, mut replaced) = (format!("{LEFT}[data-open]:not([data-ready])"), 0);
    let over = "document.querySelector('.cr-battle[data-over]') !== null";
    let moment = "((it) => [it.turn, it.phase, document.querySelectorAll('.cr-member.out').length].join())(document.querySelector('.cr-battle').dataset)";
    loop {
        tab.until(&format!("{over} || document.querySelector(\"{open}\") !== null")).await;
        if tab.eval(over).await == true {
            break;
        }
        let before = tab.eval(moment).await;
        if tab.count(".cr-battle[data-phase=replacements]").await == 1 {
            tab.see("Choose who comes in next.").await;
            if replaced == 0 {
                tab.prefer("dark", "reduce").await;
                tab.screenshot("creatures-replacement").await;
                assert_on_screen(&tab, &format!("{LEFT} button")).await;
            }
            let last = format!("[...document.querySelectorAll(\"{LEFT} .cr-member[aria-disabled=false]\")].at(-1)");
            let (key, name) = (format!("{last}.dataset.key"), format!("{last}.querySelector('b').textContent"));
            let (key, name) = (tab.eval(&key).await, tab.eval(&name).await);
            tab.click(&format!("{LEFT} [data-key={key}]")).await;
            tab.see(&format!("sends in {}.", name.as_str().unwrap())).await;
            replaced += 1;
        } else {
            tab.click(&format!("{LEFT} [data-key='1']")).await;
        }
        tab.until(&format!("{moment} !== {before} || {over}")).await;
    }
    assert!(replaced > 0, "Pikachu won alone");
}
