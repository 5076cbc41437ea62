//! Starting Chromium.

use chromiumoxide::BrowserConfig;
use chromiumoxide::cdp::browser_protocol::target::{CreateBrowserContextParams, CreateTargetParams};
use futures_util::StreamExt;
use tempfile::TempDir;
use tokio::sync::MutexGuard;

use super::{TURN, Tab};
use crate::TIMEOUT;

/// A name that leads to loopback in the browser, but that it does not trust as it does `localhost`.
pub const OTHER_HOST: &str = "warren.test";

/// One Chromium, which is killed when dropped.
pub struct Browser {
    chromium: chromiumoxide::Browser,
    _profile: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Browser {
    /// Waits for other tests to finish with theirs, so start it before the server and any clocks.
    pub async fn start() -> Browser {
        let turn = TURN.lock().await;
        let profile = tempfile::tempdir().unwrap();
        let config = BrowserConfig::builder()
            .new_headless_mode()
            // Its sandbox cannot start as root or in most containers, and it only ever loads our own pages.
            .no_sandbox()
            .disable_https_first()
            .user_data_dir(profile.path())
            .launch_timeout(TIMEOUT)
            .request_timeout(TIMEOUT)
            .viewport(None)
            .args(["disable-gpu", "no-proxy-server"])
            .arg(("host-resolver-rules", &*format!("MAP {OTHER_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")))
            .build()
            .expect("Chromium is not installed; `./dev test` installs it");
        let (chromium, mut handler) = chromiumoxide::Browser::launch(config).await.unwrap();
        tokio::spawn(async move { while handler.next().await.is_some() {} });
        Browser { chromium, _profile: profile, _turn: turn }
    }

    /// Opens a page as a new visitor, who shares no storage with any other: 1440×900, light, with reduced motion.
    pub async fn visit(&self, url: &str) -> Tab {
        let tab = self.blank_tab().await;
        tab.open(url).await;
        tab
    }

    /// Opens a page from the disk, likewise.
    pub async fn visit_file(&self, path: &std::path::Path) -> Tab {
        let tab = self.blank_tab().await;
        tab.cdp("Page.navigate", serde_json::json!({"url": format!("file://{}", path.display())})).await;
        tab.until("location.protocol === 'file:' && document.readyState === 'complete'").await;
        tab
    }

    async fn blank_tab(&self) -> Tab {
        let context = self.chromium.create_browser_context(CreateBrowserContextParams::default()).await.unwrap();
        let mut target = CreateTargetParams::new("about:blank");
        target.browser_context_id = Some(context);
        Tab::new(self.chromium.new_page(target).await.unwrap()).await
    }
}
