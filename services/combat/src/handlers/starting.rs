//! Beginning a log.

use std::sync::Arc;

use warren_engine::{Command, Match, Notice, Origin, Refusal, Seat, Seed};
use warren_protocol::combat::Start;
use warren_protocol::matches::MatchInfo;
use warren_protocol::reasons::NEWER_RULES;
use warren_protocol::{Channel, Done};
use warren_runtime::{Call, Outcome, blocking};

use crate::agenda::Agenda;
use crate::loaded_match::LoadedMatch;
use crate::{Combat, db};

pub async fn start(combat: Arc<Combat>, _: Call, request: Start) -> Outcome<Done> {
    let Start { id, setup, rules_version, players, visibility, rated, strict, pace, absence } = request;
    let rules = combat.catalog.get(id.game())?;
    let (info, seed, now) = (rules.info(), Seed(rand::random()), combat.runtime.now());
    NEWER_RULES.unless(rules_version <= info.rules_version)?;
    pace.check(&info)?;
    let seats = info.check_seats(players.len())?;
    let origin = Origin { game: info.name.to_owned(), rules_version, seats, setup, seed };
    let game = origin.game.clone();
    let expected = Seat::all(seats).zip(&players).filter(|(_, player)| info.real_time && player.user.is_some());
    let waits = expected.map(|(seat, _)| Command::Notice(Notice::Waiting { seat }));
    let opening: Vec<_> = [Command::Start].into_iter().chain(waits).collect();
    let about =
        MatchInfo { id: id.clone(), game, players, visibility, rated, strict, imported: false, pace, started_at: now };

    let setup_bytes = origin.setup.get().len();
    let _permit = combat.wait_if_large(setup_bytes, absence.host.as_ref()).await?;
    let time = combat.clock(id.game())?.time().await?;
    let (mut loaded, origin, rows) = blocking(move || {
        let mut loaded = LoadedMatch::new(about, rand::random(), seed, Match::open(rules, &origin)?, setup_bytes);
        let mut rows = Vec::new();
        for input in opening {
            rows.push(loaded.decide(input.into(), time, now)?.1);
        }
        loaded.measure();
        Ok::<_, Refusal>((loaded, origin, rows))
    })
    .await?;

    // Held from before the insert, so that no other command loads a second copy meanwhile.
    let mut held = combat.cache.lock(&id).await;
    let about = loaded.about.clone();
    let created = combat.db.transaction(move |conn| {
        // The first look finds who is away, and the match's first deadline.
        Ok(db::matches::create(conn, &about, origin, &rows)?
            && db::attendance::begin(conn, &about, &absence, time.now)?)
    });
    if combat.clock(id.game())?.watch(created).await? {
        combat.cache.make_room(&held, &loaded);
        combat.follow_up(&mut loaded, &Agenda::default()).await;
        *held = Some(Box::new(loaded.unwatched()));
        combat.runtime.changed(Channel::tables());
    }
    Ok(Done {})
}
