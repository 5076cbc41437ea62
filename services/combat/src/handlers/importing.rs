//! Taking in a match that was played elsewhere, to be watched like any other that is over.

use std::sync::Arc;
use std::time::{Duration, Instant};

use warren_engine::text::printable;
use warren_engine::{Catalog, Command, Origin, Record, RecordedPlayer, Refusal};
use warren_protocol::matches::{Import, MatchInfo, Player, Visibility};
use warren_protocol::reasons::{SLOW_IMPORT, TOO_LARGE};
use warren_protocol::{MatchId, Millis};
use warren_runtime::{Call, Failure, Outcome, Share, blocking};

use crate::agenda::Agenda;
use crate::clock::Time;
use crate::db::log::Row;
use crate::loaded_match::text;
use crate::retention::{WHOLE_MATCH_DEADLINE, trim_imports};
use crate::{Combat, db};

const MAX_MEBIBYTES: usize = 8;
/// A real match is checked in a small part of this.
const TIME_LIMIT: Duration = Duration::from_secs(20);
const MAX_NAME_CHARS: usize = 40;

/// A checked match, as it will be stored.
struct Checked {
    about: MatchInfo,
    origin: Origin,
    rows: Vec<Row>,
}

pub async fn import(combat: Arc<Combat>, call: Call, Import { file }: Import) -> Outcome<MatchInfo> {
    let (owner, key, catalog, now) = (call.user()?.id.clone(), call.key(), combat.catalog, combat.runtime.now());
    if file.0.len() > MAX_MEBIBYTES << 20 {
        return Err(TOO_LARGE.with("limit", format!("{MAX_MEBIBYTES} MiB")).into());
    }
    let _permit = combat.pools.replays.enter(Share::of(&call)).await?;
    let Checked { about, origin, rows } = blocking(move || check(catalog, &file.0, &key, now)).await?;
    let kept = about.clone();
    let patient = combat.db.with_deadline(Some(WHOLE_MATCH_DEADLINE));
    let stored = patient.transaction(move |conn| {
        conn.lock_names(["combat.imports".to_owned()])?;
        db::imports::keep(conn, &owner, &kept, origin, rows)?;
        trim_imports(conn, &owner)
    });
    stored.await?.iter().for_each(|gone| combat.cache.forget(gone));
    Ok(about)
}

/// The id is made of the request's `key`, so that a repeat stores no second copy.
fn check(catalog: Catalog, file: &[u8], key: &str, now: Millis) -> Outcome<Checked> {
    let (record, began) = (Record::read(file)?, Instant::now());
    let in_time = || -> Result<(), Refusal> { SLOW_IMPORT.unless(began.elapsed() < TIME_LIMIT) };
    let played = record.verify_while(catalog, in_time)?.played;
    let Record { mut players, origin, entries, .. } = record;

    let id: MatchId = format!("{}-{key}", origin.game).parse().map_err(Failure::bug)?;
    players.resize(origin.seats.into(), RecordedPlayer::default());
    // A name is the file's word alone, so it is tied to no account here.
    let tidy = |name: String| printable(&name.chars().take(MAX_NAME_CHARS).collect::<String>());
    let players =
        players.into_iter().map(|RecordedPlayer { name, bot }| Player { user: None, name: name.map(tidy), bot });
    let (game, players, visibility) = (origin.game.clone(), players.collect(), Visibility::Unlisted);
    let about = MatchInfo {
        id,
        game,
        players,
        visibility,
        rated: false,
        strict: false,
        imported: true,
        source: None,
        pace: Default::default(),
        started_at: now,
    };

    let mut rows = Row::copies(rand::random(), &entries, now);
    // Only the last row's agenda is ever shown.
    if let Some(last) = rows.last_mut() {
        last.agenda = Some(text(&Agenda::default().next(&about, &played, &Command::Start, Time::at(now))));
    }
    Ok(Checked { about, origin, rows })
}
