//! What each entry of a match means to one viewer.

use serde_json::{Map, Value};

use crate::{Entry, Json, Match, Viewer, patch};

/// Turns each entry of a match into one viewer's events and patch.
pub struct ViewTracker {
    viewer: Viewer,
    /// The view as last sent, kept only for games that make no patches of their own.
    view: Option<Value>,
}

/// What one entry means to one viewer.
pub struct Change<'a> {
    pub viewer: Viewer,
    /// The number of the last of `events`.
    pub seq: u64,
    pub events: Vec<&'a Json>,
    pub patch: Value,
}

impl ViewTracker {
    pub fn new(played: &Match, viewer: Viewer) -> ViewTracker {
        ViewTracker { viewer, view: (!played.state.makes_patches()).then(|| played.view(viewer)) }
    }

    /// Call after each entry that the match applies. Gives nothing if the viewer is told nothing.
    pub fn advance<'a>(&mut self, played: &Match, entry: &'a Entry) -> Option<Change<'a>> {
        let viewer = self.viewer;
        let events = Vec::from_iter(entry.seen_by(viewer));
        if events.is_empty() {
            return None;
        }
        let patch = match &mut self.view {
            _ if entry.is_notice() => Value::Object(Map::new()),
            Some(view) => {
                let old = std::mem::replace(view, played.view(viewer));
                patch::between(&old, view)
            }
            None => played.state.patch(viewer)?,
        };
        Some(Change { viewer, seq: played.seq(viewer), events, patch })
    }
}
