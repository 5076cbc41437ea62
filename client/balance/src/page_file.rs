//! Writing the page, over nothing but an earlier one.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::Context;
use warren_cli::bad_input;

/// What the page names as its generator, within its first [`HEAD_BYTES`].
pub const GENERATOR: &str = "warren balance";
const HEAD_BYTES: u64 = 256;

/// Finds out before the battles whether their page can be written. An earlier page stays until then.
pub fn prepare(path: &Path) -> anyhow::Result<()> {
    let refuse = |cause: &str| bad_input(format!("{} {cause}", path.display()));
    let is_new = path.symlink_metadata().is_err();
    if !is_new && !is_replaceable(path) {
        return Err(refuse("is already there, and warren balance did not write it: move it, or choose another --out"));
    }
    let try_writing = || {
        path.parent().map(fs::create_dir_all).transpose()?;
        File::options().append(true).create_new(is_new).open(path)?;
        if is_new { fs::remove_file(path) } else { Ok(()) }
    };
    try_writing().map_err(|error| refuse(&format!("cannot be written: {error}")))
}

pub fn write(path: &Path, page: &str) -> anyhow::Result<()> {
    fs::write(path, page).with_context(|| format!("{} could not be written", path.display()))
}

/// Whether it is an empty file or an earlier page.
fn is_replaceable(path: &Path) -> bool {
    let mut head = Vec::new();
    let is_read = path.is_file() && File::open(path).and_then(|it| it.take(HEAD_BYTES).read_to_end(&mut head)).is_ok();
    let mark = format!(r#"<meta name="generator" content="{GENERATOR}">"#);
    is_read && (head.is_empty() || String::from_utf8_lossy(&head).contains(&mark))
}
