//! Beginning a log.

use std::sync::Arc;

use warren_engine::{Command, Match, Origin, Refusal, Seed};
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
    let seats = info.check_seats(players.len())?;
    let origin = Origin { game: info.name.to_owned(), rules_version, seats, setup, seed };
    let game = origin.game.clone();
    let about =
        MatchInfo { id: id.clone(), game, players, visibility, rated, strict, imported: false, pace, started_at: now };

    let setup_bytes = origin.setup.get().len();
    let _permit = combat.wait_if_large(setup_bytes, absence.host.as_ref()).await?;
    let time = combat.clock(id.game())?.time().await?;
    let (mut loaded, origin, row) = blocking(move || {
        let mut loaded = LoadedMatch::new(about, rand::random(), seed, Match::open(rules, &origin)?, setup_bytes);
        let (_, row) = loaded.decide(Command::Start.into(), time, now)?;
        loaded.measure();
        Ok::<_, Refusal>((loaded, origin, row))
    })
    .await?;

    // Held from before the insert, so that no other command loads a second copy meanwhile.
    let mut held = combat.cache.lock(&id).await;
    let about = loaded.about.clone();
    let created = combat.db.transaction(move |conn| {
        // The first look finds who is away, and the match's first deadline.
        Ok(db::matches::create(conn, &about, origin, row)? && db::attendance::begin(conn, &about, &absence, time.now)?)
    });
    if combat.clock(id.game())?.watch(created).await? {
        combat.cache.make_room(&held, &loaded);
        combat.follow_up(&mut loaded, &Agenda::default()).await;
        *held = Some(Box::new(loaded.unwatched()));
        combat.runtime.changed(Channel::tables());
    }
    Ok(Done {})
}
