//! A table whose match goes on from a moment of a finished one.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::Value;
use warren_protocol::Seat;
use warren_protocol::combat::FindSource;
use warren_protocol::lobby::{self, PlayOn, TableSeat};
use warren_protocol::matches::{Pace, Visibility};
use warren_protocol::reasons::NO_SEAT_CHOSEN;
use warren_runtime::{Call, Outcome};

use crate::Lobby;
use crate::launch::Content;
use crate::table::{SeatState, Table, Terms};

pub async fn play_on(lobby: Arc<Lobby>, call: Call, request: PlayOn) -> Outcome<lobby::Table> {
    if let Some(table) = lobby.opened_by(&call).await? {
        return lobby.launch_or_close(&call, table).await;
    }
    let PlayOn { id, viewer, at, seats, level } = request;
    let (host, own) = (call.user()?, BTreeSet::from_iter(seats));
    NO_SEAT_CHOSEN.unless(!own.is_empty())?;
    let about = lobby.head(&call.actor, &id).await?.summary.about;
    let wanted = FindSource { id, viewer, at, seats: own.iter().copied().collect() };
    let source = lobby.runtime.call_for(&call, &wanted).await?;

    let holder =
        |seat| if own.contains(&seat) { TableSeat::Taken { user: host.clone() } } else { TableSeat::Bot { level } };
    let seats = Seat::all(about.players.len() as u8).map(|seat| SeatState::new(holder(seat), None)).collect();
    let terms = Terms {
        game: about.game,
        options: Value::Null,
        content: Default::default(),
        visibility: Visibility::Unlisted,
        pace: Pace::Live,
        rated: false,
        stand_ins: false,
    };
    let mut table = Table::new(host.clone(), terms, seats, lobby.runtime.now())?;
    table.source = Some(source);
    let table = lobby.open(&call, table, Content::new()).await?;
    lobby.launch_or_close(&call, table).await
}
