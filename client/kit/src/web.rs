//! A game's `web/` folder. client/web/README.md says what goes in it.

use rust_embed::DynRustEmbed;

/// The files of a game's web view, from [`web_files!`](crate::web_files).
pub type WebFiles = &'static (dyn DynRustEmbed + Sync);

/// The `web/` folder of the crate that calls this.
///
/// A release build embeds the files. A debug build reads them from the folder each time, so a change needs only a reload.
#[macro_export]
macro_rules! web_files {
    () => {{
        // `crate_path` is a string, in which `$crate` would mean nothing.
        use $crate::rust_embed as warren_rust_embed;

        #[derive(warren_rust_embed::Embed)]
        #[folder = "web"]
        #[crate_path = "warren_rust_embed"]
        struct WebFolder;

        &WebFolder
    }};
}
