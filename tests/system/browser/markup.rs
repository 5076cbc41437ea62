//! Whatever users write is only ever text.

use super::steps::{load_duel, open_table, say, set_up, submit_login, try_to_register};
use super::{Browser, Tab};
use crate::harness::{PASSWORD, Server};

const MARKUP: &str = "<b id=planted>\"&amp;";

async fn assert_nothing_planted(tab: &Tab) {
    assert_eq!(tab.eval("document.querySelectorAll('#planted').length").await, 0);
}

#[tokio::test]
async fn markup_in_a_nickname_chat_line_map_name_or_troop_id_stays_text() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let (writer, reader) = (browser.visit(&server.url()).await, browser.visit(&server.url()).await);

    // A nickname cannot hold a tag at all. The quote that it can hold reaches others as it is.
    try_to_register(&writer, MARKUP).await;
    assert!(writer.text(".problem").await.contains("A nickname is made of letters"));
    submit_login(&writer, "O' onclick'x", PASSWORD).await;
    writer.see("Welcome, O' onclick'x.").await;
    reader.press("Enter as a guest").await;
    assert_eq!(reader.text(".online a:nth-child(2) bdi").await, "O' onclick'x");

    say(&writer, MARKUP).await;
    reader.see(&format!("O' onclick'x {MARKUP}")).await;
    assert_nothing_planted(&reader).await;

    writer.click(".me").await;
    writer.fill("[name=city]", MARKUP).await;
    writer.press("Show these to others").await;
    writer.press("Save").await;
    writer.see("Saved.").await;
    reader.click(".online a:nth-child(2)").await;
    reader.until("probe.all('.heading').length").await;
    reader.see(MARKUP).await;
    assert_nothing_planted(&reader).await;

    // Nor can a troop's id hold a tag, and the fault quotes the line.
    set_up(&writer, "Tactics").await;
    writer.click("[data-map=own]").await;
    let army = format!("1,1,{MARKUP};tank").replace("&amp;", "");
    writer.upload("[name=army1]", &[("first.army", &army)]).await;
    assert_eq!(writer.text(".faults code").await, army);
    assert_nothing_planted(&writer).await;

    load_duel(&writer, &format!("{MARKUP}.map"), ["1,1,script;tank", "2,1,1;mech"]).await;
    writer.see(MARKUP).await;
    assert_nothing_planted(&writer).await;
    writer.choose("[name=seat-1]", "Open seat").await;
    reader.open(&open_table(&writer).await).await;
    reader.press("Take a seat").await;
    reader.text("[data-troop='0:script']").await;
    reader.see(MARKUP).await;
    writer.press("Chat").await;
    say(&writer, MARKUP).await;
    reader.press("Chat").await;
    reader.see(&format!("O' onclick'x {MARKUP}")).await;
    reader.press("Diagrams").await;
    reader.press("Ring of layers").await;
    reader.text("svg[aria-label='Ring of layers'] image").await;
    assert_nothing_planted(&reader).await;
    assert_nothing_planted(&writer).await;
}
