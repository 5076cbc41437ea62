//! One visitor's page. Every method waits for what it needs, and any error in the console fails the test.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use chromiumoxide::cdp::browser_protocol::log::{EventEntryAdded, LogEntryLevel};
use chromiumoxide::cdp::js_protocol::runtime::{ConsoleApiCalledType, EventConsoleApiCalled, EventExceptionThrown};
use chromiumoxide::keys::get_key_definition;
use chromiumoxide::page::ScreenshotParams;
use chromiumoxide::{Command, Method, Page};
use futures_util::{StreamExt, stream_select};
use serde::Serialize;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::TIMEOUT;

const DESKTOP: (u32, u32) = (1440, 900);
const LAPTOP: (u32, u32) = (1366, 768);
const PHONE: (u32, u32) = (390, 844);
const LOADED: &str = "document.querySelector('main:not([aria-busy])') && !globalThis.leaving";

pub struct Tab {
    page: Page,
    errors: Arc<Mutex<Vec<String>>>,
}

impl Tab {
    pub(super) async fn new(page: Page) -> Tab {
        let thrown = (page.event_listener::<EventExceptionThrown>().await.unwrap()).map(|event| {
            let details = &event.exception_details;
            Some(details.exception.as_ref().and_then(|it| it.description.clone()).unwrap_or(details.text.clone()))
        });
        let logged = (page.event_listener::<EventConsoleApiCalled>().await.unwrap()).map(|event| {
            let words = event.args.iter().map(|it| it.description.clone().unwrap_or(json!(it.value).to_string()));
            (event.r#type == ConsoleApiCalledType::Error).then(|| words.collect::<Vec<_>>().join(" "))
        });
        let reported = (page.event_listener::<EventEntryAdded>().await.unwrap()).map(|event| {
            let entry = &event.entry;
            (entry.level == LogEntryLevel::Error).then(|| format!("{} {:?}", entry.text, entry.url))
        });
        let tab = Tab { page, errors: Arc::default() };
        let errors = tab.errors.clone();
        tokio::spawn(stream_select!(thrown, logged, reported).for_each(move |error| {
            errors.lock().unwrap().extend(error);
            async {}
        }));
        tab.cdp("Page.addScriptToEvaluateOnNewDocument", json!({"source": include_str!("probe.js")})).await;
        // Several visitors' pages are in use at once, and none should be treated as in the background.
        tab.cdp("Emulation.setFocusEmulationEnabled", json!({"enabled": true})).await;
        tab.resize(DESKTOP.0, DESKTOP.1).await;
        tab.prefer("light", "reduce").await;
        tab
    }

    /// Loads an address afresh, and waits for its screen.
    pub async fn open(&self, url: &str) {
        let script = format!("const url = new URL({}, location); ", json!(url))
            + "const here = url.href.split('#')[0] === location.href.split('#')[0]; "
            + "here ? (history.pushState(null, '', url), location.reload()) : location.assign(url)";
        self.leave_by(&script).await;
    }

    pub async fn reload(&self) {
        self.leave_by("location.reload()").await;
    }

    async fn leave_by(&self, script: &str) {
        self.eval(&format!("globalThis.leaving = true, void setTimeout(() => {{ {script} }})")).await;
        self.until(LOADED).await;
    }

    /// Clicks, with the mouse, the first visible and enabled element that matches a CSS selector.
    pub async fn click(&self, selector: &str) {
        self.click_one_of(&format!("probe.all({})", json!(selector))).await;
    }

    /// Clicks the button, link or label that has this text or `aria-label`, or else one that starts with it.
    pub async fn press(&self, name: &str) {
        self.click_one_of(&format!("probe.named({})", json!(name))).await;
    }

    /// The page may move between the aim and the click, as when a bar goes from its top. Then it aims again.
    async fn click_one_of(&self, elements: &str) {
        for _ in 0..5 {
            let point = self.until(&format!("probe.aim({elements}, {{ guarded: true }})")).await;
            for (kind, button) in [("mouseMoved", "none"), ("mousePressed", "left"), ("mouseReleased", "left")] {
                let event = json!({"type": kind, "x": point["x"], "y": point["y"], "button": button, "clickCount": 1});
                self.cdp("Input.dispatchMouseEvent", event).await;
            }
            // A click that lands may take the page away, and the answer with it.
            if self.try_eval("probe.missed()").await != Ok(Value::Bool(true)) {
                return;
            }
        }
        panic!("no click would land on {elements}");
    }

    /// Replaces what is in a text field.
    pub async fn fill(&self, selector: &str, text: &str) {
        self.until(&format!("probe.select({})", json!(selector))).await;
        self.cdp("Input.insertText", json!({"text": text})).await;
    }

    /// Picks the option of a drop-down list whose text starts so.
    pub async fn choose(&self, selector: &str, option: &str) {
        self.until(&format!("probe.choose({}, {})", json!(selector), json!(option))).await;
    }

    /// Presses and releases a key, such as `a`, `Enter` or `ArrowLeft`.
    pub async fn key(&self, name: &str) {
        let key = get_key_definition(name).unwrap_or_else(|| panic!("there is no key called {name}"));
        // A digit's first definition is the number pad's.
        let digit = name.parse::<u8>().ok().map(|digit| (format!("Digit{digit}"), 48 + i64::from(digit)));
        let (code, number) = digit.unwrap_or((key.code.to_owned(), key.key_code));
        let text = key.text.unwrap_or(if key.key.len() == 1 { key.key } else { "" });
        for kind in ["keyDown", "keyUp"] {
            let event =
                json!({"type": kind, "key": key.key, "code": code, "windowsVirtualKeyCode": number, "text": text});
            self.cdp("Input.dispatchKeyEvent", event).await;
        }
    }

    /// Gives a file input these files, each a name and its text.
    pub async fn upload(&self, input: &str, files: &[(&str, &str)]) {
        self.until(&format!("probe.give({}, {}, false)", json!(input), json!(files))).await;
    }

    /// Drops files on the zone that holds a file input.
    pub async fn drop_files(&self, input: &str, files: &[(&str, &str)]) {
        self.until(&format!("probe.give({}, {}, true)", json!(input), json!(files))).await;
    }

    /// A new folder that the page's downloads go to.
    pub async fn downloads(&self) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        self.cdp("Page.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": folder.path()})).await;
        folder
    }

    /// Waits for a text to be on the screen, not counting what only screen readers are told.
    pub async fn see(&self, text: &str) {
        let parts = "document.querySelectorAll('body > :not(.sr-only)')";
        self.until(&format!("[...{parts}].some((part) => part.innerText.includes({}))", json!(text))).await;
    }

    /// Waits for a visible element, and gives its text.
    pub async fn text(&self, selector: &str) -> String {
        let found = format!("probe.all({}).map((it) => [it.innerText ?? it.textContent])[0]", json!(selector));
        self.until(&found).await[0].as_str().unwrap().to_owned()
    }

    /// Waits until no visible element matches.
    pub async fn gone(&self, selector: &str) {
        self.until(&format!("!probe.all({}).length", json!(selector))).await;
    }

    /// How many visible elements match just now. While a dialog is open, only those in it count.
    pub async fn count(&self, selector: &str) -> u64 {
        self.eval(&format!("probe.all({}).length", json!(selector))).await.as_u64().unwrap()
    }

    /// The value of a JavaScript expression, awaited if it is a promise.
    pub async fn eval(&self, expression: &str) -> Value {
        self.try_eval(expression).await.unwrap_or_else(|error| panic!("{expression}: {error}"))
    }

    /// Waits for a JavaScript expression to be truthy, and gives its value.
    pub async fn until(&self, expression: &str) -> Value {
        let began = Instant::now();
        loop {
            // It may fail for now: the page may be loading.
            let outcome = self.try_eval(&format!("(async () => await ({expression}) || null)()")).await;
            self.assert_no_errors();
            match outcome {
                Ok(value) if !value.is_null() => return value,
                _ if began.elapsed() > TIMEOUT => {
                    self.save_picture("failure").await;
                    let page = self.try_eval("location.hash + '\\n' + document.body.innerText").await;
                    panic!("gave up waiting for {expression}, which was {outcome:?}, on {page:?}");
                }
                _ => {
                    tokio::time::sleep(
                        (began.elapsed() / 4).clamp(Duration::from_millis(15), Duration::from_millis(250)),
                    )
                    .await
                }
            }
        }
    }

    async fn try_eval(&self, expression: &str) -> Result<Value, String> {
        let params = json!({"expression": expression, "awaitPromise": true, "returnByValue": true});
        let mut reply =
            self.page.execute(Raw("Runtime.evaluate", params)).await.map_err(|error| error.to_string())?.result;
        match reply.get("exceptionDetails") {
            Some(details) => Err(details["exception"]["description"].to_string()),
            None => Ok(reply["result"]["value"].take()),
        }
    }

    pub async fn resize(&self, width: u32, height: u32) {
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.cdp("Emulation.setDeviceMetricsOverride", metrics).await;
    }

    /// 390×844, with a finger in place of the mouse.
    pub async fn be_a_phone(&self) {
        let metrics = json!({"width": PHONE.0, "height": PHONE.1, "deviceScaleFactor": 1, "mobile": true});
        self.cdp("Emulation.setDeviceMetricsOverride", metrics).await;
        self.cdp("Emulation.setTouchEmulationEnabled", json!({"enabled": true})).await;
    }

    pub async fn be_a_laptop(&self) {
        self.resize(LAPTOP.0, LAPTOP.1).await;
    }

    /// Sets `prefers-color-scheme` (`light` or `dark`) and `prefers-reduced-motion` (`reduce` or `no-preference`).
    pub async fn prefer(&self, scheme: &str, motion: &str) {
        let features = [("prefers-color-scheme", scheme), ("prefers-reduced-motion", motion)];
        let features = features.map(|(name, value)| json!({"name": name, "value": value}));
        self.cdp("Emulation.setEmulatedMedia", json!({"features": features})).await;
    }

    /// Sets the browser's own languages, such as `fr-CA,en`, and loads the page again.
    pub async fn prefer_languages(&self, languages: &str) {
        self.cdp("Emulation.setUserAgentOverride", json!({"userAgent": "Chromium", "acceptLanguage": languages})).await;
        self.reload().await;
    }

    /// Checks that the screen fits a phone, a laptop and a desktop, takes a screenshot of each if wanted, and leaves
    /// the page as it began: at 1440×900.
    pub async fn screenshot(&self, name: &str) {
        for (width, height) in [PHONE, LAPTOP, DESKTOP] {
            self.resize(width, height).await;
            self.until("new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))").await;
            self.save_picture(&format!("{name}-{width}")).await;
            let needed = self.eval("document.documentElement.scrollWidth").await;
            assert!(needed.as_u64() <= Some(width.into()), "{name} needs {needed} pixels where there are {width}");
        }
    }

    /// Does nothing unless `SCREENSHOTS` names a folder.
    pub async fn save_picture(&self, name: &str) {
        let Some(folder) = std::env::var_os("SCREENSHOTS").map(PathBuf::from) else { return };
        std::fs::create_dir_all(&folder).unwrap();
        let picture = self.page.screenshot(ScreenshotParams::builder().build()).await.unwrap();
        std::fs::write(folder.join(format!("{name}.png")), picture).unwrap();
    }

    fn assert_no_errors(&self) {
        let mut errors = std::mem::take(&mut *self.errors.lock().unwrap());
        // The browser itself logs each attempt to reach a server that a test has stopped.
        errors.retain(|error| !error.starts_with("WebSocket connection to") || !error.contains("net::ERR_CONNECTION"));
        assert!(errors.is_empty(), "errors in the console:\n{}", errors.join("\n"));
    }

    /// Sends any command of the DevTools protocol.
    pub async fn cdp(&self, method: &'static str, params: Value) -> Value {
        self.page.execute(Raw(method, params)).await.unwrap_or_else(|error| panic!("{method}: {error}")).result
    }
}

impl Drop for Tab {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.assert_no_errors();
        }
    }
}

/// A DevTools command by its name.
#[derive(Serialize)]
#[serde(transparent)]
struct Raw(#[serde(skip)] &'static str, Value);

impl Method for Raw {
    fn identifier(&self) -> Cow<'static, str> {
        self.0.into()
    }
}

impl Command for Raw {
    type Response = Value;
}
