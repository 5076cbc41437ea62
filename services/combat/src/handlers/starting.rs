//! Beginning a log.

use std::sync::Arc;

use warren_engine::{Command, Info, Match, Notice, Origin, Refusal, Seat, Seed};
use warren_protocol::combat::Start;
use warren_protocol::matches::MatchInfo;
use warren_protocol::reasons::NEWER_RULES;
use warren_protocol::{Channel, Done};
use warren_runtime::{Call, Outcome, blocking};

use crate::agenda::Agenda;
use crate::cache::Held;
use crate::clock::Time;
use crate::db::log::Row;
use crate::loaded_match::LoadedMatch;
use crate::{Combat, db};

pub async fn start(combat: Arc<Combat>, _: Call, request: Start) -> Outcome<Done> {
    let Start { id, setup, rules_version, players, visibility, rated, strict, pace, absence } = request;
    let rules = combat.catalog.get(id.game())?;
    let (info, seed, started_at) = (rules.info(), Seed(rand::random()), combat.runtime.now());
    NEWER_RULES.unless(rules_version <= info.rules_version)?;
    pace.check(&info)?;
    let seats = info.check_seats(players.len())?;
    let origin = Origin { game: info.name.to_owned(), rules_version, seats, setup, seed };
    let (game, imported, source) = (origin.game.clone(), false, None);
    let about =
        MatchInfo { id: id.clone(), game, players, visibility, rated, strict, imported, source, pace, started_at };

    let setup_bytes = origin.setup.get().len();
    let _permit = combat.wait_if_large(setup_bytes, absence.host.as_ref()).await?;
    let time = combat.clock(id.game())?.time().await?;
    let (loaded, origin, rows) = blocking(move || {
        let mut loaded = LoadedMatch::new(about, rand::random(), Match::open(rules, &origin)?, setup_bytes);
        let rows = loaded.begin(Command::Start, &info, time)?;
        Ok::<_, Refusal>((loaded, origin, rows))
    })
    .await?;

    // Held from before the insert, so that no other command loads a second copy meanwhile.
    let held = combat.cache.lock(&id).await;
    let about = loaded.about.clone();
    let created = combat.db.transaction(move |conn| {
        // The first look finds who is away, and the match's first deadline.
        Ok(db::matches::create(conn, &about, origin, &rows)?
            && db::attendance::begin(conn, &about, &absence, time.now)?)
    });
    if combat.clock(id.game())?.watch(created).await? {
        combat.set_going(held, loaded).await;
        combat.runtime.changed(Channel::tables());
    }
    Ok(Done {})
}

impl LoadedMatch {
    /// Decides a new match's first input. One in real time then waits for its players.
    pub(super) fn begin(&mut self, first: Command, info: &Info, time: Time) -> Result<Vec<Row>, Refusal> {
        let expected = (0..).map(Seat).zip(&self.about.players).filter(|(_, it)| info.real_time && it.user.is_some());
        let waits = expected.map(|(seat, _)| Command::Notice(Notice::Waiting { seat }));
        let mut rows = Vec::new();
        for input in Vec::from_iter([first].into_iter().chain(waits)) {
            rows.push(self.decide(input.into(), time, self.about.started_at)?.1);
        }
        self.measure();
        Ok(rows)
    }
}

impl Combat {
    /// Calls the bots of a match that has just been stored, and keeps it in the cache.
    pub(super) async fn set_going(self: &Arc<Self>, mut held: Held, mut loaded: LoadedMatch) {
        self.cache.make_room(&held, &loaded);
        self.follow_up(&mut loaded, &Agenda::default()).await;
        *held = Some(Box::new(loaded.unwatched()));
    }
}
