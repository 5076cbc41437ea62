//! Hosting, entering and following tournaments.

use std::sync::Arc;

use warren_engine::Dot;
use warren_engine::text::one_line;
use warren_protocol::reasons::{NO_SUCH_TOURNAMENT, TOURNAMENT_NAME, TOURNAMENT_WAIT};
use warren_protocol::tournaments::{
    CancelTournament, CheckIn, CreateTournament, DrawBracket, GetTournament, JoinTournament, LeaveTournament,
    ListTournaments, RemoveEntrant, SetBots, StartTournament, Tournament as Shown, TournamentTerms, Tournaments,
};
use warren_protocol::{Done, Refusal, TournamentId};
use warren_runtime::{Call, Outcome, Router};

use super::hosting::check_size;
use crate::Lobby;
use crate::db::{quotas, tournaments};
use crate::tournament::Tournament;

const MAX_NAME_CHARS: usize = 60;
const USUAL_WAIT_MINUTES: u32 = 5;
const MAX_WAIT_MINUTES: u32 = 24 * 60;

pub fn routes(router: Router<Lobby>) -> Router<Lobby> {
    router
        .on(create)
        .on(get)
        .on(list)
        .on(join)
        .on(leave)
        .on(check_in)
        .on(set_bots)
        .on(remove)
        .on(start)
        .on(cancel)
        .on(draw)
}

pub async fn create(lobby: Arc<Lobby>, call: Call, request: CreateTournament) -> Outcome<Shown> {
    let origin = call.key();
    if let Some(opened) = lobby.db.read(move |conn| tournaments::by_origin(conn, &origin)).await? {
        return lobby.show(&call, opened).await;
    }
    let (origin, now, max_matches) = (call.key(), lobby.runtime.now(), lobby.settings.matches_per_user);
    let tournament = Tournament::new(call.user()?.clone(), lobby.terms(request)?, now);
    for seats in lobby.min_seats(&tournament.terms.game)?..=tournament.terms.seats {
        lobby.check_arrangeable(&tournament.host, tournament.table_terms(), seats, None).await?;
    }
    let stored = lobby.db.transaction(move |conn| {
        let room = quotas::check_tournament(conn, None, &tournament, max_matches)?;
        if room.is_ok() {
            tournaments::insert(conn, &origin, &tournament, now)?;
        }
        // A copy of this request may be what reached the quota.
        Ok(tournaments::by_origin(conn, &origin)?.ok_or_else(|| room.err().unwrap_or(NO_SUCH_TOURNAMENT.into())))
    });
    let tournament = stored.await??;
    lobby.announce_tournament(None, &tournament);
    lobby.show(&call, tournament).await
}

pub async fn get(lobby: Arc<Lobby>, call: Call, GetTournament { tournament }: GetTournament) -> Outcome<Shown> {
    lobby.show(&call, lobby.tournament(&tournament).await?).await
}

pub async fn list(lobby: Arc<Lobby>, call: Call, ListTournaments { mine }: ListTournaments) -> Outcome<Tournaments> {
    let user = if mine { Some(call.user()?.id.clone()) } else { None };
    let found = lobby.db.read(move |conn| match user {
        Some(user) => tournaments::of(conn, &user),
        None => tournaments::listed(conn),
    });
    let (found, now) = (found.await?, lobby.uptime().await?);
    Ok(Tournaments { tournaments: found.iter().map(|it| it.summary_for(&call.actor, now)).collect() })
}

pub async fn join(lobby: Arc<Lobby>, call: Call, request: JoinTournament) -> Outcome<Shown> {
    let (user, JoinTournament { tournament: id, pick }) = (call.user()?, request);
    let tournament = lobby.tournament(&id).await?;
    lobby.check_pick(&tournament.terms.game, pick.as_ref())?;
    lobby.check_arrangeable(user, tournament.table_terms(), tournament.terms.seats, pick.clone()).await?;
    let rating = lobby.rating(user, &tournament.terms.game).await?;
    lobby.edit_tournament_once(&call, &id, |tournament| tournament.join(user, rating, pick.clone())).await
}

pub async fn leave(lobby: Arc<Lobby>, call: Call, request: LeaveTournament) -> Outcome<Shown> {
    let left = lobby.edit_tournament_once(&call, &request.tournament, |tournament| {
        tournament.leave(&call.user()?.id);
        Ok(())
    });
    left.await
}

pub async fn check_in(lobby: Arc<Lobby>, call: Call, request: CheckIn) -> Outcome<Shown> {
    lobby.edit_tournament_once(&call, &request.tournament, |tournament| tournament.check_in(&call.user()?.id)).await
}

pub async fn set_bots(lobby: Arc<Lobby>, call: Call, request: SetBots) -> Outcome<Shown> {
    let set = lobby.edit_tournament_once(&call, &request.tournament, |tournament| {
        tournament.require_host(call.user()?)?;
        tournament.set_bots(request.level, request.count)
    });
    set.await
}

pub async fn remove(lobby: Arc<Lobby>, call: Call, request: RemoveEntrant) -> Outcome<Shown> {
    let removed = lobby.edit_tournament_once(&call, &request.tournament, |tournament| {
        tournament.require_host(call.user()?)?;
        tournament.remove(&request.user)
    });
    removed.await
}

pub async fn start(lobby: Arc<Lobby>, call: Call, request: StartTournament) -> Outcome<Shown> {
    let started = lobby.edit_tournament_once(&call, &request.tournament, |tournament| {
        tournament.require_host(call.user()?)?;
        tournament.start(lobby.min_seats(&tournament.terms.game)?)
    });
    started.await
}

pub async fn cancel(lobby: Arc<Lobby>, call: Call, request: CancelTournament) -> Outcome<Done> {
    lobby.edit_tournament(&request.tournament, |tournament| tournament.cancel(call.user()?)).await.map(|_| Done {})
}

pub async fn draw(lobby: Arc<Lobby>, _: Call, DrawBracket { tournament }: DrawBracket) -> Outcome<Dot> {
    let tournament = lobby.tournament(&tournament).await?;
    tournament.require_standing()?;
    Ok(tournament.drawing(lobby.catalog.get(&tournament.terms.game)?.info().title))
}

impl Lobby {
    fn terms(&self, request: CreateTournament) -> Result<TournamentTerms, Refusal> {
        let CreateTournament { name, game, system, seats, options, unlisted, rated, wait_minutes } = request;
        let (name, wait_minutes) = (one_line(&name), wait_minutes.unwrap_or(USUAL_WAIT_MINUTES));
        if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
            return Err(TOURNAMENT_NAME.with("max", MAX_NAME_CHARS));
        }
        if !(1..=MAX_WAIT_MINUTES).contains(&wait_minutes) {
            return Err(TOURNAMENT_WAIT.with("max", MAX_WAIT_MINUTES));
        }
        check_size(Some(&options))?;
        let rules = self.catalog.get(&game)?;
        let seats = rules.info().check_seats(seats.unwrap_or(rules.info().min_seats).into())?;
        let options = rules.options(&options)?;
        Ok(TournamentTerms { name, game, system, seats, options, unlisted, rated, wait_minutes })
    }

    async fn edit_tournament_once(
        &self,
        call: &Call,
        id: &TournamentId,
        edit: impl Fn(&mut Tournament) -> Result<(), Refusal>,
    ) -> Outcome<Shown> {
        let request = call.key();
        self.show(call, self.edit_tournament(id, |tournament| tournament.once(&request, &edit)).await?).await
    }

    async fn show(&self, call: &Call, tournament: Tournament) -> Outcome<Shown> {
        Ok(tournament.shown_to(&call.actor, self.uptime().await?)?)
    }
}
