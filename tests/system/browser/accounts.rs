//! An account's life, and the pages that only some may see.

use serde_json::{Value, json};

use super::Browser;
use super::steps::{register, resign, submit_login};
use crate::harness::{Lines, PASSWORD, Server, bot, guest, me, start_match, table, use_up_guesses};

#[tokio::test]
async fn a_guest_registers_keeps_their_matches_changes_password_and_leaves_for_good() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&server.url()).await;
    tab.press("Tactics: Play the computer").await;
    resign(&tab).await;
    tab.key("Escape").await;
    tab.click(".me").await;
    tab.press("Register").await;
    submit_login(&tab, "Ana", PASSWORD).await;
    tab.see("About you").await;
    tab.screenshot("account").await;

    tab.fill("[name=old]", PASSWORD).await;
    tab.fill("[name=new]", "another long one").await;
    tab.key("Enter").await;
    tab.see("Your password is changed").await;
    tab.press("Log out").await;
    tab.press("Log in").await;
    submit_login(&tab, "Ana", PASSWORD).await;
    assert_eq!(tab.text(".problem").await, "The nickname or the password is wrong.");
    tab.screenshot("login").await;
    submit_login(&tab, "ana", "another long one").await;
    tab.gone("dialog").await;
    tab.press("Matches").await;
    tab.see("Ana vs Bramble").await;
    tab.screenshot("matches").await;

    tab.click(".me").await;
    tab.press("Delete…").await;
    tab.fill("[name=password]", "another long one").await;
    tab.press("Delete for good").await;
    tab.see("Your account is deleted.").await;
    tab.press("Players").await;
    tab.press("Enter as a guest").await;
    tab.fill("[name=search]", "Ana").await;
    tab.see("Nobody found.").await;
}

#[tokio::test]
async fn a_browser_that_has_logged_out_is_not_kept_out_by_guessers() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let (tab, other) = (browser.visit(&server.url()).await, browser.visit(&server.url()).await);
    register(&tab, "Ana").await;
    tab.click(".me").await;
    tab.press("Log out").await;
    tab.gone(".me").await;
    tab.reload().await;

    use_up_guesses(&server, "Ana").await;
    for (tab, answer) in [(&other, "too many attempts"), (&tab, "Welcome, Ana.")] {
        tab.press("Log in").await;
        submit_login(tab, "Ana", PASSWORD).await;
        tab.see(answer).await;
    }
}

#[tokio::test]
async fn a_player_makes_a_bot_and_renews_revokes_and_deletes_it() {
    let browser = Browser::start().await;
    let server = Server::embedded_with("--set accounts.bots_per_user=1").await;
    let tab = browser.visit(&server.url()).await;
    let shown = async || tab.until("document.querySelector('[name=token]')?.value").await;
    let holder = async |token: &Value| {
        let welcome = Lines::connect(server.gateway()).await.ok(json!({"type": "hello", "token": token})).await;
        welcome["user"]["name"].clone()
    };
    register(&tab, "Ana").await;
    tab.click(".me").await;
    tab.fill("[name=bot]", "Rex").await;
    tab.key("Enter").await;
    let first = shown().await;
    assert_eq!(holder(&first).await, "Rex [bot]");
    tab.screenshot("bot-token").await;
    tab.key("Escape").await;
    tab.see("limit of bots for one player is 1").await;

    tab.press("New token: Rex [bot]").await;
    tab.screenshot("bot-renewal").await;
    tab.click("dialog .danger").await;
    let second = shown().await;
    assert_eq!([holder(&first).await, holder(&second).await], [Value::Null, json!("Rex [bot]")]);
    tab.key("Escape").await;
    tab.press("Revoke: Rex [bot]").await;
    tab.click("dialog .danger").await;
    tab.see("No token").await;
    assert_eq!(holder(&second).await, Value::Null);

    tab.click(".own-bots .person").await;
    tab.see("A bot run by").await;
    tab.press("Leaderboard").await;
    tab.press("Bots").await;
    tab.see("Make a bot").await;
    tab.screenshot("bot-leaderboard").await;
    tab.press("Make a bot").await;
    tab.press("Delete: Rex [bot]").await;
    tab.click("dialog .danger").await;
    tab.text("[name=bot]").await;
}

#[tokio::test]
async fn where_guests_are_off_playing_asks_for_a_login() {
    let browser = Browser::start().await;
    let server = Server::embedded_with("--set accounts.guests=false").await;
    let tab = browser.visit(&server.url()).await;
    tab.press("Tactics: Play the computer").await;
    assert_eq!(tab.text("dialog h2").await, "Log in");
}

#[tokio::test]
async fn an_admin_sees_the_server_and_finds_and_closes_a_private_match() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let (player, _) = guest(&server.url()).await;
    let mut private = table("tactics", [me(), bot(warren_engine::Level::Random)], json!({}));
    private.visibility = warren_protocol::matches::Visibility::Private;
    let id = start_match(&player, &private).await;

    let tab = browser.visit(&server.url()).await;
    register(&tab, "Ana").await;
    tab.open(&format!("#/match/{id}")).await;
    tab.see("There is no such match, or it is private.").await;
    tab.screenshot("dead-end").await;
    tab.open("#/admin").await;
    tab.see("This page is for the server's admins.").await;

    let promotion = server.operate(&["user", "Ana", "--role", "admin"]).await;
    assert_eq!(promotion.status, 0, "{}", promotion.stderr);
    tab.reload().await;
    tab.press("All matches").await;
    tab.click(&format!("[href='#/match/{id}']")).await;
    tab.press("Match settings").await;
    tab.press("Close the match").await;
    tab.see("The match ends now").await;
    tab.press("Close the match").await;
    assert_eq!(tab.text(".verdict").await, "No winner");
    tab.open("#/admin").await;
    assert_eq!(tab.text(".bars li:last-child span").await, "1");
    tab.screenshot("admin").await;
}
