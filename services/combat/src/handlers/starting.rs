//! Beginning a log.

use std::sync::Arc;

use warren_engine::{Command, Match, Origin, Refusal, Seed};
use warren_protocol::combat::Start;
use warren_protocol::matches::MatchInfo;
use warren_protocol::reasons::NEWER_RULES;
use warren_protocol::{Channel, Done};
use warren_runtime::{Call, Outcome, blocking};

use crate::agenda::Agenda;
use crate::live::{Live, text};
use crate::{Combat, db};

pub async fn start(combat: Arc<Combat>, _: Call, request: Start) -> Outcome<Done> {
    let Start { id, setup, rules_version, players, visibility, rated, strict } = request;
    let rules = combat.catalog.get(id.game())?;
    let (info, seed, now) = (rules.info(), Seed(rand::random()), combat.runtime.now());
    NEWER_RULES.unless(rules_version <= info.rules_version)?;
    let seats = info.check_seats(players.len())?;
    let origin = Origin { game: info.name.to_owned(), rules_version, seats, setup, seed };
    let game = origin.game.clone();
    let about =
        MatchInfo { id: id.clone(), game, players, visibility, rated, strict, imported: false, started_at: now };

    let (mut live, origin, row) = blocking(move || {
        let mut live = Live::new(about, seed, Match::open(rules, &origin)?);
        let (_, row) = live.decide(&Command::Start.into(), now)?;
        Ok::<_, Refusal>((live, text(&origin), row))
    })
    .await?;

    // Held from before the insert, so that no other command loads a second copy meanwhile.
    let mut held = combat.cache.lock(&id, now).await;
    let about = live.about.clone();
    if combat.db.transaction(move |conn| db::matches::create(conn, &about, seed, &origin, row)).await? {
        combat.follow_up(&mut live, &Agenda::default()).await;
        *held = Some(Box::new(live.unwatched()));
        combat.runtime.changed(Channel::tables()).await;
    }
    Ok(Done {})
}
