//! The controls on the admin's page.

use warren_protocol::accounts::GetPolicy;
use warren_protocol::chat::Say;
use warren_protocol::reasons::MUTED;

use super::Browser;
use crate::harness::{PASSWORD, Server, registered};

#[tokio::test]
async fn an_admin_mutes_bans_and_closes_registration() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let (ben, _) = registered(&server.url(), "Ben").await;
    registered(&server.url(), "Ana").await;
    server.operate(&["user", "Ana", "--role", "admin", "--json"]).await.json();
    let tab = browser.visit(&server.url()).await;
    tab.press("Log in").await;
    tab.fill("[name=name]", "Ana").await;
    tab.fill("[name=password]", PASSWORD).await;
    tab.key("Enter").await;
    tab.press("Admin").await;

    tab.press("Close registration").await;
    tab.see("No new accounts can be made.").await;
    assert!(!ben.call(&GetPolicy {}).await.unwrap().registration);

    for (verb, list) in [("Mute", "mute"), ("Ban", "ban")] {
        tab.press(&format!("{verb} a player")).await;
        tab.click("dialog .people button").await;
        tab.see(&format!("{verb} Ben?")).await;
        tab.press(verb).await;
        assert_eq!(tab.text(&format!("[data-list={list}] b")).await, "Ben");
        if list == "mute" {
            assert!(
                ben.call(&Say { room: None, tournament: None, text: "hello".to_owned() }).await.unwrap_err().is(MUTED)
            );
        }
    }
    tab.screenshot("moderation").await;
    tab.press("Let back in: Ben").await;
    tab.gone("[data-list=ban] b").await;
}
