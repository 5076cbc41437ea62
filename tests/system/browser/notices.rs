//! Being told of a match by the day, in the page and away from it.

use serde_json::{Value, json};
use warren_protocol::notices::{GetDelivery, QuietHours};
use warren_sdk::Client;
use warren_testkit::eventually;

use super::steps::{invite, open_table, pass_turn, register, resign, set_up};
use super::{Browser, OTHER_HOST, Tab};
use crate::harness::{Received, Receiver, SERVICES, Server, push_keys};

const TOKEN: &str = "JSON.parse(localStorage.getItem('warren.token'))";

async fn close(tab: &Tab) {
    tab.cdp("Page.navigate", json!({"url": "about:blank"})).await;
    tab.until("location.href === 'about:blank'").await;
}

async fn open_settings(tab: &Tab) {
    tab.click(".bell").await;
    tab.press("Notice settings").await;
    tab.see("On your devices").await;
}

async fn set_webhook(tab: &Tab, url: &str, service: &str) {
    tab.fill("[name=url]", url).await;
    tab.choose("form select", service).await;
    tab.press("Save the webhook").await;
}

/// Everything is the browser's own but the subscription, which leads to the receiver.
async fn allow_pushes(tab: &Tab, endpoint: &str) {
    let subscription = json!({"endpoint": endpoint, "keys": push_keys()});
    let source = format!("{{ const SUBSCRIPTION = {subscription};\n{} }}", include_str!("push_service.js"));
    tab.cdp("Page.addScriptToEvaluateOnNewDocument", json!({"source": source})).await;
    // Or the service worker would wait for a debugger.
    tab.cdp("Target.setAutoAttach", json!({"autoAttach": false, "waitForDebuggerOnStart": false, "flatten": true}))
        .await;
    let context = &tab.cdp("Target.getTargetInfo", json!({})).await["targetInfo"]["browserContextId"];
    tab.cdp("Browser.grantPermissions", json!({"permissions": ["notifications"], "browserContextId": context})).await;
    tab.reload().await;
}

/// The same user, apart from the page.
async fn client_of(tab: &Tab, server: &Server) -> Client {
    let token = tab.eval(TOKEN).await.as_str().map(str::to_owned);
    Client::connect_with(&server.url(), warren_sdk::Credentials { token, device: None }).await.unwrap()
}

/// Comes back to the home page, and follows the one notice that is waiting.
async fn come_back(tab: &Tab, server: &Server, notice: &str, picture: &str) {
    tab.open(&server.url()).await;
    tab.see("While you were away").await;
    tab.until("document.title.startsWith('(1) ') && probe.all('.while-away .inbox-item').length === 1").await;
    assert_eq!(tab.text(".while-away b").await, notice);
    tab.screenshot(picture).await;
    tab.click(".while-away .inbox-item").await;
    tab.until("!document.title.startsWith('(')").await;
}

async fn end_turn(tab: &Tab) {
    tab.text(".tx-match[data-can-act]").await;
    pass_turn(tab).await;
    tab.until("!document.title.includes('Your turn')").await;
}

fn first_sentence(text: &str) -> String {
    text.split('.').next().unwrap().to_owned()
}

#[tokio::test]
async fn a_match_by_the_day_is_played_across_closed_tabs_and_restarts_with_each_notice_sent_once() {
    let (browser, receiver) = (Browser::start().await, Receiver::start().await);
    let mut server = Server::embedded_with(Receiver::ALLOW).await;
    let (ana, bo) = (browser.visit(&server.url()).await, browser.visit(&server.url()).await);
    allow_pushes(&bo, &receiver.url("/push")).await;
    for (tab, name, service) in [(&ana, "Ana", "ntfy"), (&bo, "Bożena", "Slack")] {
        register(tab, name).await;
        open_settings(tab).await;
        set_webhook(tab, &receiver.url(&format!("/{service}")), service).await;
        tab.see(&format!("127.0.0.1 · {service}")).await;
    }
    bo.press("Turn on for this device").await;
    bo.see("· this device").await;
    let push_key = bo.eval("localStorage.getItem('subscribed')").await;
    close(&bo).await;

    set_up(&ana, "Tactics").await;
    invite(&ana, "Bożena").await;
    ana.press("3 days").await;
    open_table(&ana).await;
    let told_bo = async |count| tokio::join!(receiver.wait_for("/push", count), receiver.wait_for("/Slack", count));
    told_bo(1).await;
    come_back(&bo, &server, "Ana invites you to Tactics", "away-invited").await;
    bo.press("Accept").await;
    bo.text(".roster").await;
    close(&bo).await;

    // Ana is looking when her first turn comes, so she is sent nothing.
    end_turn(&ana).await;
    close(&ana).await;
    told_bo(2).await;
    server.processes[0].restart().await;
    come_back(&bo, &server, "Your turn: Tactics with Ana", "away-turn").await;
    end_turn(&bo).await;
    close(&bo).await;
    // This time the server is killed with a notice on its way.
    server.processes[0].restart().await;
    receiver.wait_for("/ntfy", 1).await;
    come_back(&ana, &server, "Your turn: Tactics with Bożena", "away-again").await;
    end_turn(&ana).await;
    told_bo(3).await;
    resign(&ana).await;
    told_bo(4).await;
    ana.key("Escape").await;

    bo.open(&server.url()).await;
    bo.click(".bell").await;
    assert_eq!(bo.text("dialog .unread b").await, "You won: Tactics with Ana");
    bo.screenshot("inbox").await;
    bo.key("Escape").await;
    bo.gone(".while-away").await;
    // A target's messages go one at a time, so any repeat would come before a test.
    for tab in [&ana, &bo] {
        open_settings(tab).await;
        tab.press("Send a test").await;
    }
    let (pushes, hooks) = told_bo(5).await;
    let turn = "Your turn: Tactics with Ana";
    let expected = ["Ana invites you to Tactics", turn, turn, "You won: Tactics with Ana", "This is a test"];
    let said = |hook: &Received| first_sentence(hook.json()["text"].as_str().unwrap());
    assert_eq!(hooks.iter().map(said).collect::<Vec<_>>(), expected);
    let mut messages = Vec::new();
    for push in &pushes {
        let mut read = push.decrypted().await;
        assert_eq!(read["key"], push_key);
        messages.push(read["message"].take());
    }
    assert_eq!(messages.iter().map(|it| first_sentence(it["body"].as_str().unwrap())).collect::<Vec<_>>(), expected);
    let to_ana: Vec<_> = receiver.wait_for("/ntfy", 2).await.iter().map(|it| first_sentence(&it.text())).collect();
    assert_eq!(to_ana, ["Your turn: Tactics with Bożena", "This is a test"]);
    bo.see("Delivered.").await;
    bo.screenshot("notice-settings").await;

    the_worker_shows(&bo, &server, &messages[1]).await;
    logging_out_ends_pushes(&bo, &server).await;
}

async fn the_worker_shows(tab: &Tab, server: &Server, message: &Value) {
    tab.cdp("ServiceWorker.enable", json!({})).await;
    // Registrations are numbered from 0, and this visitor has one.
    let push = json!({"origin": server.url(), "registrationId": "0", "data": message.to_string()});
    tab.cdp("ServiceWorker.deliverPushMessage", push).await;
    let shown =
        "navigator.serviceWorker.ready.then((it) => it.getNotifications()).then(([it]) => it && [it.body, it.data])";
    assert_eq!(tab.until(shown).await, json!([message["body"], message["route"]]));
}

async fn logging_out_ends_pushes(tab: &Tab, server: &Server) {
    let elsewhere = Client::connect(&server.url()).await.unwrap();
    let log_in = json!({"name": "Bożena", "password": crate::harness::PASSWORD});
    elsewhere.call(&serde_json::from_value::<warren_protocol::accounts::LogIn>(log_in).unwrap()).await.unwrap();
    tab.click(".me").await;
    tab.press("Log out").await;
    tab.until("!localStorage.getItem('subscribed')").await;
    let targets = async || elsewhere.call(&GetDelivery {}).await.unwrap().targets;
    eventually("only the webhook to be left", || async {
        matches!(&targets().await[..], [it] if it.webhook.is_some())
    })
    .await;
}

#[tokio::test]
async fn a_hidden_tab_counts_and_chimes_and_tells_what_was_missed() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let (ana, bo) = (browser.visit(&server.url()).await, browser.visit(&server.url()).await);
    register(&ana, "Ana").await;
    register(&bo, "Bo").await;
    bo.text(".bell").await;
    let count_notes = "globalThis.notes = 0, OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, \
        { apply: (start, tone, when) => (notes++, start.apply(tone, when)) }), 0";
    bo.eval(count_notes).await;
    let set_hidden = async |hidden: bool| {
        bo.eval(&format!("void Object.defineProperty(document, 'hidden', {{ value: {hidden}, configurable: true }})"))
            .await;
        bo.eval("document.dispatchEvent(new Event('visibilitychange'))").await;
    };
    for count in [1, 2] {
        set_hidden(true).await;
        set_up(&ana, "Tactics").await;
        ana.choose("[name=seat-1]", "Open seat").await;
        invite(&ana, "Bo").await;
        open_table(&ana).await;
        bo.until("document.title.startsWith('(1) ')").await;
        assert_eq!(bo.eval("notes").await, 2, "the second time, the sound is off");
        set_hidden(false).await;
        bo.see("While you were away").await;
        bo.press("Dismiss").await;
        bo.until("!document.title.startsWith('(')").await;
        if count == 1 {
            open_settings(&bo).await;
            bo.press("Play sounds").await;
            bo.eval("localStorage.removeItem('warren.chimed')").await;
        }
    }
}

#[tokio::test]
async fn settings_are_kept_and_plain_http_is_explained() {
    let (browser, receiver) = (Browser::start().await, Receiver::start().await);
    let server = Server::embedded().await;
    let tab = browser.visit(&server.url().replace("127.0.0.1", OTHER_HOST)).await;
    tab.cdp("Emulation.setTimezoneOverride", json!({"timezoneId": "Europe/Warsaw"})).await;
    register(&tab, "Ana").await;
    open_settings(&tab).await;
    tab.see("this one is on plain HTTP").await;
    set_webhook(&tab, &receiver.url("/hook"), "Discord").await;
    tab.see("That address is private or local").await;

    tab.press("Results").await;
    tab.press("Send nothing for part of the day").await;
    tab.choose("[data-key=Until]", "6:30").await;
    tab.choose("[data-key='Language of the messages']", "Polski").await;
    let ana = client_of(&tab, &server).await;
    let quiet = QuietHours { from: 22 * 60, to: 6 * 60 + 30, zone: "Europe/Warsaw".to_owned() };
    let expected = json!({"muted": ["result"], "language": "pl", "quiet": quiet});
    let stored = async || json!(ana.call(&GetDelivery {}).await.unwrap().preferences);
    eventually("the preferences to be stored", || async { stored().await == expected }).await;
    tab.reload().await;
    tab.until("document.querySelector('[data-key=Until]')?.value.startsWith('6:30')").await;
    tab.screenshot("notice-settings-plain").await;
}

#[tokio::test]
async fn without_the_service_there_is_no_bell_and_no_banner() {
    let browser = Browser::start().await;
    let others: Vec<_> = SERVICES.into_iter().filter(|&service| service != "notices").collect();
    let server = Server::embedded_with(&others.join(" ")).await;
    let tab = browser.visit(&server.url()).await;
    register(&tab, "Ana").await;
    let watch = "new MutationObserver(() => globalThis.warned = true).observe(document.querySelector('.reconnecting'), \
        { childList: true }), location.hash = '#/notices'";
    tab.eval(watch).await;
    tab.see("This server is not sending notices at present.").await;
    assert_eq!((tab.count(".bell").await, tab.eval("globalThis.warned ?? false").await), (0, json!(false)));
}
