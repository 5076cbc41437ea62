//! What someone meets who has just opened the printed link.

use serde_json::{Value, json};
use tempfile::NamedTempFile;
use warren_testkit::eventually;

use super::steps::say;
use super::{Browser, Tab};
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

/// A proxy that serves the site under `/warren/`. `more` goes into its `server` block.
async fn under_a_path(server: &Server, more: &str) -> Proxy {
    Proxy::nginx(&format!(
        "{more} location /warren/ {{ proxy_pass http://{}/; proxy_http_version 1.1; proxy_set_header Host $http_host;
        proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection; }}",
        server.gateway().http
    ))
    .await
}

#[tokio::test]
async fn a_game_is_played_under_a_path_behind_a_proxy() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let proxy = under_a_path(&server, "").await;
    let tab = browser.visit(&format!("http://{}/warren/", proxy.address)).await;
    tab.press("Tactics: Play the computer").await;
    tab.until("document.title.includes('Your turn')").await;
}

/// Waits for the home page and its pictures, leaves, and takes from nginx's log each path asked for, with the bytes of
/// the body. The socket, which is logged last as it closes, is left out.
async fn leave_and_count(tab: &Tab, log: &NamedTempFile) -> Vec<(String, u64)> {
    tab.until("probe.all('img.cover').length && [...document.images].every((it) => it.naturalWidth)").await;
    tab.cdp("Page.navigate", json!({"url": "about:blank"})).await;
    let read = || std::fs::read_to_string(log).unwrap();
    eventually("the socket to close", async || read().contains("/ws ")).await;
    let lines = read();
    log.as_file().set_len(0).unwrap();
    let words = lines.lines().filter(|line| !line.contains("/ws ")).map(|line| Vec::from_iter(line.split(' ')));
    words.map(|words| (words[6].to_owned(), words[9].parse().unwrap())).collect()
}

#[tokio::test]
async fn a_second_visit_asks_for_at_most_three_files() {
    let browser = Browser::start().await;
    let (server, log) = (Server::embedded().await, NamedTempFile::new().unwrap());
    let proxy = under_a_path(&server, &format!("access_log {};", log.path().display())).await;
    let url = format!("http://{}/warren/", proxy.address);
    let tab = browser.visit(&url).await;
    let first = leave_and_count(&tab, &log).await;
    tab.open(&url).await;
    let second = leave_and_count(&tab, &log).await;

    let bytes = |visit: &[(String, u64)]| visit.iter().map(|(_, bytes)| bytes).sum::<u64>();
    println!("first visit: {} requests, {} bytes; second: {second:?}", first.len(), bytes(&first));
    assert!(first.len() > 3 && bytes(&first) < 200_000, "{first:?}");
    assert!((1..=3).contains(&second.len()) && bytes(&second) == 0, "{second:?}");
}

#[tokio::test]
async fn a_page_whose_version_is_gone_starts_again() {
    let browser = Browser::start().await;
    let (server, upgrade) = (Server::embedded().await, tempfile::tempdir().unwrap());
    // While the file is there, the proxy asks for another version. For the server, that is a page from before an upgrade.
    let marker = upgrade.path().join("upgraded");
    let rewrite = format!("if (-f {}) {{ rewrite ^/warren/static/\\w+/(.*) /warren/static/0/$1; }}", marker.display());
    let proxy = under_a_path(&server, &rewrite).await;
    let tab = browser.visit(&format!("http://{}/warren/", proxy.address)).await;
    // The console will rightly be full of what could not be loaded.
    tab.cdp("Log.disable", json!({})).await;
    tab.cdp("Page.addScriptToEvaluateOnNewDocument", json!({"source": "console.error = () => {}"})).await;
    tab.eval("void (console.error = () => {})").await;
    let reloads = "JSON.parse(sessionStorage.getItem('warren.reloads'))?.length";

    std::fs::write(&marker, "").unwrap();
    tab.press("Leaderboard").await;
    tab.until(&format!("{reloads} >= 1")).await;
    // Now not even the page's first files are to be had, as from a replica that is not upgraded yet.
    tab.cdp("Network.setCacheDisabled", json!({"cacheDisabled": true})).await;
    tab.until(&format!("{reloads} >= 2 && !document.querySelector('main')")).await;
    std::fs::remove_file(&marker).unwrap();
    tab.see("The top place is free.").await;
}

#[tokio::test]
async fn chromium_would_install_the_site() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let proxy = under_a_path(&server, "").await;
    let url = format!("http://{}/warren/", proxy.address);
    let tab = browser.visit(&url).await;
    let obstacles = async || {
        let errors = tab.cdp("Page.getInstallabilityErrors", json!({})).await["installabilityErrors"].take();
        // Each visitor of these tests has a private window.
        let ids = errors.as_array().unwrap().iter().map(|error| error["errorId"].clone());
        ids.filter(|id| id != "in-incognito").collect::<Value>()
    };
    assert_eq!(obstacles().await, json!([]));
    let found = tab.cdp("Page.getAppManifest", json!({})).await;
    assert_eq!(found["errors"], json!([]));
    assert_eq!([&found["manifest"]["startUrl"], &found["manifest"]["scope"]], [&json!(url); 2]);

    let widths = "(async () => {
        const [manifest, apple] = ['manifest', 'apple-touch-icon'].map((it) => document.querySelector(`[rel=${it}]`).href);
        const { icons } = await (await fetch(manifest)).json();
        const width = async (src) => (await createImageBitmap(await (await fetch(new URL(src, manifest))).blob())).width;
        return Promise.all([apple, ...icons.map((icon) => icon.src)].map(width));
    })()";
    assert_eq!(tab.eval(widths).await, json!([180, 192, 512, 512]));

    tab.eval("document.querySelector('[rel=manifest]').remove()").await;
    eventually("Chromium to miss it, which shows that it does look", async || obstacles().await != json!([])).await;
}
