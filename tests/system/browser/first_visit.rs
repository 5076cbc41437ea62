//! What someone meets who has just opened the printed link.

use super::Browser;
use crate::harness::Server;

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
