//! The system's limit on open files, of which each connection is one.

use warren_gateway::{SPARE_SOCKETS, Settings};

/// For what is no player's connection: pages, the database, the broker and Graphviz.
const OTHER_FILES: u64 = SPARE_SOCKETS as u64 + 128;

/// Raises the limit to what the settings need. If it cannot go so far, lowers them: clients must never take the files
/// that a commit needs.
pub fn fit(mut settings: Settings) -> Settings {
    let wanted = u64::from(settings.max_connections) + OTHER_FILES;
    if let Some(files) = raise_limit(wanted).filter(|&files| files < wanted) {
        settings.max_connections = files.saturating_sub(OTHER_FILES).max(files / 8) as u32;
        tracing::debug!("the system allows {files} open files, and so {} connections", settings.max_connections);
    }
    settings
}

/// The limit afterwards, if there is one.
#[cfg(unix)]
fn raise_limit(wanted: u64) -> Option<u64> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let (current, allowed) = (current?, maximum.map_or(wanted, |maximum| maximum.min(wanted)));
    let raised = allowed > current && setrlimit(Resource::Nofile, Rlimit { current: Some(allowed), maximum }).is_ok();
    Some(if raised { allowed } else { current })
}

#[cfg(not(unix))]
fn raise_limit(_: u64) -> Option<u64> {
    None
}
