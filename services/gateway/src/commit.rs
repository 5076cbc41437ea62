//! A [commit](warren_protocol::combat::Commit) as the gateway reads it: no deeper than it must to pass it on.

use serde::{Deserialize, Serialize};
use warren_protocol::combat::Position;
use warren_protocol::{Json, MatchId, Viewer};

#[derive(Deserialize)]
pub struct Commit {
    #[serde(rename = "match")]
    pub id: MatchId,
    pub position: Position,
    pub parent: Position,
    progress: Json,
    changes: Vec<Change>,
}

#[derive(Deserialize)]
struct Change {
    viewer: Option<Viewer>,
    seq: u64,
    events: Json,
    patch: Json,
}

/// Encodes as [`Frame::Update`](warren_protocol::frame::Frame::Update) does.
#[derive(Serialize)]
#[serde(tag = "type", rename = "update")]
pub struct Update<'a> {
    #[serde(rename = "match")]
    id: &'a MatchId,
    viewer: Viewer,
    pub seq: u64,
    mark: String,
    events: &'a Json,
    patch: &'a Json,
    progress: &'a Json,
}

impl Commit {
    /// What a viewer is to be sent, if anything.
    pub fn update_for(&self, viewer: Viewer) -> Option<Update<'_>> {
        let is_theirs = |change: &&Change| change.viewer.is_none_or(|only| only == viewer);
        let Change { seq, events, patch, .. } = self.changes.iter().find(is_theirs)?;
        Some(Update {
            id: &self.id,
            viewer,
            seq: *seq,
            mark: self.position.mark(),
            events,
            patch,
            progress: &self.progress,
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use warren_protocol::frame::{self, Frame};
    use warren_protocol::matches::Progress;
    use warren_protocol::{Seat, combat, to_json};

    use super::*;

    #[test]
    fn each_viewer_gets_their_own_change_as_the_protocol_writes_it() {
        let (id, viewer) = (MatchId::random("tactics"), Viewer::Seat(Seat(1)));
        let (events, patch) = (vec![to_json(&json!({"type": "moved"}))], to_json(&json!({"turn": 1})));
        let (prompts, stand_ins) = (Vec::new(), vec![Seat(0)]);
        let progress =
            Progress { prompts, alarm_left_ms: Some(5), paused: false, clock_percent: 100, stand_ins, result: None };
        let read = |viewer| {
            let changes = vec![combat::Change { viewer, seq: 7, events: events.clone(), patch: patch.clone() }];
            let (position, parent) = Default::default();
            let commit = combat::Commit { id: id.clone(), position, parent, progress: progress.clone(), changes };
            serde_json::from_str::<Commit>(to_json(&commit).get()).unwrap()
        };
        let (secret, open) = (read(Some(viewer)), read(None));
        let frame = to_json(&Frame::Update(frame::Update {
            id,
            viewer,
            seq: 7,
            mark: Some("0".to_owned()),
            events,
            patch,
            progress,
        }));
        assert_eq!(to_json(&secret.update_for(viewer)).get(), frame.get());
        assert_eq!(to_json(&open.update_for(viewer)).get(), frame.get());
        assert!(secret.update_for(Viewer::Spectator).is_none() && secret.update_for(Seat(0).into()).is_none());
    }
}
