//! The page's account of a match, when frames go missing on the way.

use serde_json::json;
use warren_protocol::matches::Act;

use super::Browser;
use crate::harness::{Server, guest, me, start_match, table};

#[tokio::test]
async fn a_snapshot_that_the_page_did_not_ask_for_hides_no_lost_events() {
    let (browser, server) = tokio::join!(Browser::start(), Server::embedded());
    let tab = browser.visit(&server.url()).await;
    let (player, _) = guest(&server.url()).await;
    let id = start_match(&player, &table("tactics", [me(), me()], json!({}))).await;
    let follow_without_updates = "async (match) => {
        const [{ frames }, { follow }] = [await import('/core/session.js'), await import('/match/feed.js')];
        const emit = frames.emit.bind(frames);
        frames.emit = (frame) => frame.type === 'update' || emit(frame);
        (await follow(match, new AbortController().signal)).listen((news) => globalThis.told = news.events);
    }";
    tab.eval(&format!("({follow_without_updates})('{id}')")).await;

    for _ in 0..2 {
        player.call(&Act { id: id.clone(), seat: None, prompt: None, action: json!({"type": "end"}) }).await.unwrap();
    }
    tab.eval(&format!("import('/core/session.js').then((it) => it.call('match.watch', {{ match: '{id}' }}))")).await;
    assert_eq!(tab.until("told.length === 2 && told.map((event) => event.seat)").await, json!([1, 0]));
}
