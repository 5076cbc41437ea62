//! Clearing a folder of the reports that an earlier run wrote there.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::Context;

use super::gallery::{INDEX, STEPS};

/// Removes the reports that the folder's page links to. A file of someone's own stays, even under a report's name.
pub fn remove(folder: &Path) -> anyhow::Result<()> {
    let Ok(page) = std::fs::read_to_string(folder.join(INDEX)) else { return Ok(()) };
    let links = page.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next());
    for path in links.filter(|name| is_report(name)).map(|name| folder.join(name)) {
        match std::fs::remove_file(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            removed => removed.with_context(|| format!("the old report {} could not be removed", path.display()))?,
        }
    }
    Ok(())
}

fn is_report(name: &str) -> bool {
    let Some((stem, "dot" | "svg" | "png" | "pdf")) = name.split_once('.') else { return name == STEPS };
    match stem.strip_prefix("layer").and_then(|rest| rest.split_once('-')) {
        Some((layer, view)) => layer.parse::<u32>().is_ok() && matches!(view, "functional" | "logical"),
        None => matches!(stem, "army1" | "army2" | "functional" | "logical" | "layers"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_reports_that_the_page_links_to_are_removed() {
        let folder = tempfile::tempdir().unwrap();
        let (stale, own) = (["layer7-logical.png", "army1.dot", STEPS], ["notes.pdf", "layerx-logical.png"]);
        let links = stale.iter().chain(&own).chain(&["army2.svg"]).map(|name| format!("<a href=\"{name}\">"));
        std::fs::write(folder.path().join(INDEX), links.collect::<String>()).unwrap();
        for name in stale.iter().chain(&own).chain(&["army1.png"]) {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        remove(folder.path()).unwrap();
        let mut left: Vec<_> = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
        left.sort();
        assert_eq!(left, ["army1.png", INDEX, "layerx-logical.png", "notes.pdf"]);
    }
}
