//! A commit on its way to the sessions that watch its match.

use std::sync::OnceLock;

use serde_json::value::RawValue;
use warren_protocol::combat::{self, Change, Position};
use warren_protocol::{MatchId, Viewer};

use crate::frames::Text;

pub struct Commit {
    pub id: MatchId,
    pub position: Position,
    pub parent: Position,
    changes: Vec<Change<Box<str>>>,
    /// There may be thousands of them, so they share one frame.
    for_spectators: OnceLock<Text>,
}

impl Commit {
    pub fn new(combat::Commit { id, position, parent, changes }: combat::Commit<&RawValue>) -> Commit {
        let keep =
            |Change { viewer, seq, fields }: Change<&RawValue>| Change { viewer, seq, fields: fields.get().into() };
        Commit {
            id,
            position,
            parent,
            changes: changes.into_iter().map(keep).collect(),
            for_spectators: OnceLock::new(),
        }
    }

    /// For a viewer who is told anything, the `seq` and the text of their [`Update`](warren_protocol::frame::Update).
    pub fn update_for(&self, viewer: Viewer) -> Option<(u64, Text)> {
        let change = self.changes.iter().find(|change| change.viewer.is_none_or(|only| only == viewer))?;
        let frame = |viewer: &str| {
            let fields = change.fields.trim_start_matches('{');
            [r#"{"type":"update","match":""#, self.id.as_str(), r#"","viewer":"#, viewer, ",", fields].concat().into()
        };
        let frame = match viewer {
            Viewer::Seat(seat) => frame(&seat.0.to_string()),
            Viewer::Spectator => self.for_spectators.get_or_init(|| frame(r#""spectator""#)).clone(),
            Viewer::Hindsight => frame(r#""hindsight""#),
        };
        Some((change.seq, frame))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use warren_protocol::combat::UpdateFields;
    use warren_protocol::frame::{Frame, Update};
    use warren_protocol::matches::Progress;
    use warren_protocol::{Seat, to_json};

    use super::*;

    #[test]
    fn each_viewer_gets_their_own_change_as_the_protocol_writes_it_and_spectators_share_theirs() {
        let (id, event, patch) = (MatchId::random("tactics"), to_json(&json!({"type": "moved"})), json!({"turn": 1}));
        let (prompts, stand_ins) = (Vec::new(), vec![Seat(0)]);
        let progress =
            Progress { prompts, alarm_left_ms: Some(5), clock_percent: 100, stand_ins, ..Progress::default() };
        let fields = to_json(&UpdateFields {
            seq: 7,
            mark: "ff",
            events: vec![&event],
            patch: patch.clone(),
            progress: &progress,
        });
        let commit = |viewer| {
            let (changes, (position, parent)) = (vec![Change { viewer, seq: 7, fields: &*fields }], Default::default());
            Commit::new(combat::Commit { id: id.clone(), position, parent, changes })
        };
        let (secret, open) = (commit(Some(Seat(1).into())), commit(None));
        for viewer in Viewer::live(2).chain([Viewer::Hindsight]) {
            let (id, mark, events) = (id.clone(), Some("ff".to_owned()), vec![event.clone()]);
            let update =
                Update { id, viewer, seq: 7, mark, events, patch: to_json(&patch), progress: progress.clone() };
            let expected = Some((7, to_json(&Frame::Update(update)).get().into()));
            assert_eq!(open.update_for(viewer), expected);
            assert_eq!(secret.update_for(viewer), expected.filter(|_| viewer == Seat(1).into()));
        }
        let [first, second] = [(); 2].map(|()| open.update_for(Viewer::Spectator).unwrap().1);
        assert_eq!(first.as_ptr(), second.as_ptr());
    }
}
