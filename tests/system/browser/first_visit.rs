//! What someone meets who has just opened the printed link.

use serde_json::json;

use super::Browser;
use super::steps::say;
use crate::harness::{Lines, PASSWORD, Proxy, Server};

#[tokio::test]
async fn a_test_clicks_what_it_means_to_even_if_the_page_moves() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&server.url()).await;
    tab.eval("addEventListener('mousemove', () => document.body.style.paddingTop = '200px', { once: true })").await;
    tab.press("Log in").await;
    tab.text("dialog").await;
}

#[tokio::test]
async fn a_stranger_plays_the_computer_at_once_and_a_reload_loses_nothing() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&server.url()).await;
    tab.screenshot("home").await;
    tab.press("Strong").await;
    tab.press("Tactics: Play the computer").await;
    assert!(tab.text(".roster").await.contains("Guest #"));
    tab.see("Strong bot").await;
    tab.until("document.title.includes('Your turn')").await;
    tab.screenshot("match").await;

    let address = tab.eval("location.href").await;
    tab.reload().await;
    tab.until("document.title.includes('Your turn')").await;
    tab.press("Warren").await;
    assert!(tab.text(".resume").await.contains("Your turn"));
    tab.eval("history.back()").await;
    tab.text(".roster").await;
    assert_eq!(tab.eval("location.href").await, address);
}

#[tokio::test]
async fn a_stranger_sees_no_people_and_no_chat_until_they_come_in() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let mut ana = Lines::connect(server.gateway()).await;
    for name in ["Benedict", "Ana"] {
        ana.ok(json!({"type": "account.register", "name": name, "password": PASSWORD})).await;
        ana.ok(json!({"type": "chat.say", "text": "Among friends"})).await;
        ana.ok(json!({"type": "account.logout"})).await;
    }
    ana.ok(json!({"type": "account.login", "name": "Ana", "password": PASSWORD})).await;

    let tab = browser.visit(&server.url()).await;
    tab.press("Players").await;
    tab.see("Come in to find other players.").await;
    tab.press("Warren").await;
    tab.see("Come in to see who is online").await;
    tab.screenshot("home-stranger").await;
    assert_eq!(tab.count(".me, .chat, .online").await, 0);

    tab.press("Enter as a guest").await;
    tab.see("Among friends").await;
    say(&tab, "Hello").await;
    ana.ok(json!({"type": "chat.say", "text": "Welcome in"})).await;
    tab.see("Welcome in").await;
    tab.press("Players").await;
    assert_eq!(tab.text(".listing b").await, "Ana");
    tab.see("Benedict").await;
}

#[tokio::test]
async fn a_game_is_played_under_a_path_behind_a_proxy() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let proxy = Proxy::nginx(&format!(
        "location /warren/ {{ proxy_pass http://{}/; proxy_http_version 1.1; proxy_set_header Host $http_host;
        proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection; }}",
        server.gateway().http
    ))
    .await;
    let tab = browser.visit(&format!("http://{}/warren/", proxy.address)).await;
    tab.press("Tactics: Play the computer").await;
    tab.until("document.title.includes('Your turn')").await;
}
