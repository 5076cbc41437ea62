//! What a match sounds like.

use serde_json::{Value, json};

use super::steps::{attack, load_duel, resign, set_up};
use super::{Browser, Tab};
use crate::harness::Server;

/// Notes in `heard` each sound that reaches a running `AudioContext`, which it knows by the pitch of its first tone.
const LISTEN: &str = "probe.import('ui/sounds.js').then(({ SOUNDS }) => {
    globalThis.heard = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        const name = Object.keys(SOUNDS).find((it) => SOUNDS[it][0].pitch === this.frequency.value);
        if (name && this.context instanceof AudioContext && this.context.state === 'running') heard.push(name);
        start.call(this, when);
    };
})";

async fn hear(tab: &Tab, sound: &str) {
    tab.until(&format!("heard.includes('{sound}')")).await;
}

/// What has been heard since this was last asked.
async fn heard(tab: &Tab) -> Value {
    tab.eval("heard.splice(0)").await
}

#[tokio::test]
async fn moves_and_hits_are_heard_with_or_without_animation_but_not_on_a_jump() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&server.url()).await;
    tab.eval(LISTEN).await;
    for motion in ["no-preference", "reduce"] {
        tab.prefer("light", motion).await;
        set_up(&tab, "Tactics").await;
        tab.choose("[name=seat-1]", "Me").await;
        tab.click("[data-map=millbrook]").await;
        tab.press("Start the match").await;
        tab.click("[data-troop='0:3'][data-stage=ready]").await;
        assert_eq!(heard(&tab).await, json!([]), "joining is silent");
        tab.click("[data-stand='5,5']").await;
        tab.see("Tank 3 moves to 5,5.").await;
        assert_eq!(heard(&tab).await, json!(["move"]), "{motion}");
    }

    set_up(&tab, "Tactics").await;
    tab.choose("[name=seat-1]", "Me").await;
    tab.click("[data-map=own]").await;
    load_duel(&tab, "duel.map", ["1,1,1;tank", "2,1,2;tank"]).await;
    tab.press("Start the match").await;
    attack(&tab, "0:1", "1:2").await;
    hear(&tab, "hit").await;
    resign(&tab).await;

    tab.press("Replay").await;
    tab.text(".transport").await;
    heard(&tab).await;
    tab.press("To the end").await;
    tab.see("Winner").await;
    assert_eq!(heard(&tab).await, json!([]));
}

/// Throws for whichever seat has the dice, and waits for the log to tell of it.
async fn roll(tab: &Tab) {
    let lines = tab.count(".log li").await;
    tab.click(".tray .primary").await;
    tab.until(&format!("probe.all('.log li').length > {lines}")).await;
}

#[tokio::test]
async fn dice_turns_and_low_time_are_heard_until_muted_and_the_mute_is_remembered() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&server.url()).await;
    tab.eval(LISTEN).await;
    set_up(&tab, "421").await;
    tab.choose("[name=seat-1]", "Me").await;
    tab.press("Start the match").await;
    tab.text(".slot:enabled").await;
    let id = tab.eval("location.hash.split('/')[2]").await;
    let watcher = browser.visit(&format!("{}/#/match/{}", server.url(), id.as_str().unwrap())).await;
    watcher.eval(LISTEN).await;
    watcher.click(".match-title h1").await;

    roll(&tab).await;
    hear(&tab, "turn").await;
    hear(&tab, "low-time").await;
    tab.until("/^0:0[0-7]/.test(probe.all('.roster .clock')[0].innerText)").await;
    assert_eq!(heard(&tab).await, json!(["dice", "turn", "low-time"]));
    assert_eq!(heard(&watcher).await, json!(["dice"]), "it is neither their turn nor their clock");

    tab.press("Turn sound off").await;
    roll(&tab).await;
    assert_eq!(heard(&tab).await, json!([]));
    tab.reload().await;
    tab.eval(LISTEN).await;
    roll(&tab).await;
    assert_eq!(heard(&tab).await, json!([]));
    tab.press("Turn sound on").await;
    roll(&tab).await;
    hear(&tab, "dice").await;
}

#[tokio::test]
async fn every_sound_is_short_audible_and_far_from_clipping() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&server.url()).await;
    let render = "probe.import('ui/sounds.js').then(({ SOUNDS, synthesise }) =>
        Promise.all(Object.keys(SOUNDS).map(async (name) => {
            const audio = new OfflineAudioContext(1, 96000, 48000);
            synthesise(audio, name);
            const levels = (await audio.startRendering()).getChannelData(0).map(Math.abs);
            const seconds = levels.findLastIndex((it) => it > 0.002) / audio.sampleRate;
            return [name, levels.reduce((a, b) => Math.max(a, b)), seconds];
        })))";
    let sounds: Vec<(String, f64, f64)> = serde_json::from_value(tab.eval(render).await).unwrap();
    println!("{sounds:.2?}");
    assert_eq!(sounds.len(), 5);
    for (name, peak, seconds) in &sounds {
        assert!((0.05..0.35).contains(peak) && (0.05..1.0).contains(seconds), "{name}: {peak} for {seconds} s");
    }
    assert!(sounds.iter().map(|(_, peak, _)| peak).sum::<f64>() < 1.0, "not even all at once may clip");
}
