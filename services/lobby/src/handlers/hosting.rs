//! Opening a table, and what only its host may do.

use std::sync::Arc;

use serde_json::Value;
use warren_protocol::accounts::GetProfile;
use warren_protocol::content::FetchContent;
use warren_protocol::lobby::{self, CreateTable, JoinTable, Rematch, SeatPlan, SetSeat, StartTable, TableSeat};
use warren_protocol::reasons::{
    NO_PICKS, NO_REMATCH, NO_SUCH_SLOT, NOT_A_PLAYER, STILL_PLAYING, TOO_LARGE, UNAVAILABLE,
};
use warren_protocol::{Refusal, User, to_json};
use warren_runtime::{Call, Outcome, Permit, Share};

use super::seating;
use crate::Lobby;
use crate::db::{invitations, quotas, tables};
use crate::launch::Content;
use crate::table::{SeatState, Stage, Table, Terms};

/// For options and for each pick, which are stored with the table and read with it every time.
const MAX_CHOICE_KIB: usize = 32;

pub async fn create(lobby: Arc<Lobby>, call: Call, request: CreateTable) -> Outcome<lobby::Table> {
    let CreateTable { game, seats, options, content: uploads, visibility, pace, rated, stand_ins } = request;
    let _permit = lobby.wait_if_uploads(&call, !uploads.is_empty()).await?;
    let table = match lobby.opened_by(&call).await? {
        Some(table) => table,
        None => {
            let (host, rules) = (call.user()?, lobby.catalog.get(&game)?);
            rules.info().check_seats(seats.len())?;
            check_size(Some(&options))?;
            if let Some(slot) = uploads.keys().find(|slot| !rules.slots().contains(&slot.as_str())) {
                return Err(NO_SUCH_SLOT.with("slot", slot).into());
            }
            pace.check(&rules.info())?;
            let options = rules.options(&options)?;
            let terms = Terms { game, options, content: uploads, visibility, pace, rated, stand_ins };
            let mut filled = Vec::new();
            for plan in seats {
                filled.push(lobby.fill_seat(host, &terms.game, plan).await?);
            }
            let table = Table::new(host.clone(), terms, filled, lobby.runtime.now())?;
            table.check_invitations()?;
            let mut content = Content::new();
            for (slot, id) in table.terms.content.clone() {
                content.insert(slot, lobby.runtime.call_for(&call, &FetchContent { content: id }).await?.content);
            }
            lobby.open(&call, table, content).await?
        }
    };
    lobby.launch_or_close(&call, table).await
}

pub async fn rematch(lobby: Arc<Lobby>, call: Call, Rematch { id }: Rematch) -> Outcome<lobby::Table> {
    if let Some(table) = lobby.opened_by(&call).await? {
        return lobby.launch_or_close(&call, table).await;
    }
    let (user, summary) = (call.user()?, lobby.head(&call.actor, &id).await?.summary);
    let found = lobby.db.read(move |conn| Ok((tables::by_match(conn, &id)?, tables::rematch_of(conn, &id)?)));
    let (played, offer) = found.await?;
    let played = played.ok_or(NO_REMATCH)?;
    NOT_A_PLAYER.unless(played.is_member(&user.id))?;
    STILL_PLAYING.unless(summary.progress.result.is_some())?;
    let _permit = lobby.wait_if_uploads(&call, !played.terms.content.is_empty()).await?;
    let table = match offer {
        Some(offer) => offer,
        None => {
            let again = played.again(user, lobby.is_practice(&played), lobby.runtime.now())?;
            lobby.open(&call, again, lobby.content(&played).await?).await?
        }
    };
    if table.host.id == user.id {
        return lobby.launch_or_close(&call, table).await;
    }
    seating::join(lobby, call, JoinTable { table: table.id, seat: None, pick: None }).await
}

pub async fn set_seat(lobby: Arc<Lobby>, call: Call, request: SetSeat) -> Outcome<lobby::Table> {
    let host = call.user()?;
    let table = lobby.table(&request.table).await?;
    table.require_host(host)?;
    let state = lobby.fill_seat(host, &table.terms.game, request.plan).await?;
    if let TableSeat::Invited { user } = &state.seat {
        lobby.blocked_with(host).await?.check([user])?;
    }
    let table = lobby.edit_once(&call, &request.table, |table| {
        table.require_gathering()?;
        table.reseat(request.seat, state.clone())
    });
    Ok(lobby.launch(&call, table.await?).await?.shown_to(&call.actor)?)
}

pub async fn start(lobby: Arc<Lobby>, call: Call, StartTable { table: id }: StartTable) -> Outcome<lobby::Table> {
    let mut table = lobby.table(&id).await?;
    table.require_host(call.user()?)?;
    if table.stage == Stage::Gathering {
        let mut ready = table.clone();
        let setup = lobby.make_starting(&mut ready, lobby.content(&table).await?).await?;
        // If someone has just come or gone, the sender's resend starts with those who are there then.
        table = lobby.replace(&table, ready, Some(setup)).await?.ok_or_else(overtaken)?;
    }
    Ok(lobby.launch(&call, table).await?.shown_to(&call.actor)?)
}

pub(super) fn check_size(choice: Option<&Value>) -> Result<(), Refusal> {
    match to_json(&choice).get().len() > MAX_CHOICE_KIB << 10 {
        true => Err(TOO_LARGE.with("limit", format!("{MAX_CHOICE_KIB} KiB"))),
        false => Ok(()),
    }
}

fn overtaken() -> Refusal {
    UNAVAILABLE.with("service", "lobby")
}

impl Lobby {
    /// Tables with uploads are opened a few at a time, since there are copies of those in memory all the way to combat.
    async fn wait_if_uploads(&self, call: &Call, has_uploads: bool) -> Outcome<Option<Permit>> {
        Ok(if has_uploads { Some(self.opening.enter(Share::of(call)).await?) } else { None })
    }

    /// The table that an earlier copy of this request opened.
    pub(super) async fn opened_by(&self, call: &Call) -> Outcome<Option<Table>> {
        let origin = call.key();
        Ok(self.db.read(move |conn| tables::by_origin(conn, &origin)).await?)
    }

    /// For a pick that is being brought. One that is already stored must not keep its table from starting.
    pub(super) fn check_pick(&self, game: &str, pick: Option<&Value>) -> Result<(), Refusal> {
        check_size(pick)?;
        NO_PICKS.unless(pick.is_none() || self.catalog.get(game)?.has_picks())
    }

    async fn fill_seat(&self, host: &User, game: &str, plan: SeatPlan) -> Outcome<SeatState> {
        Ok(match plan {
            SeatPlan::Open => SeatState::new(TableSeat::Open, None),
            SeatPlan::Bot { level, pick } => {
                self.check_pick(game, pick.as_ref())?;
                SeatState::new(TableSeat::Bot { level }, pick)
            }
            SeatPlan::Me { pick } => {
                self.check_pick(game, pick.as_ref())?;
                SeatState::new(TableSeat::Taken { user: host.clone() }, pick)
            }
            SeatPlan::Invite { user: id } => {
                let user = self.runtime.call(&GetProfile { user: Some(id), name: None }).await?.user;
                SeatState::new(TableSeat::Invited { user }, None)
            }
        })
    }

    /// Checks and stores a new table. If a copy of the request or a rival rematch came first, returns that one's.
    pub(super) async fn open(&self, call: &Call, mut table: Table, content: Content) -> Outcome<Table> {
        if table.invited().next().is_some() {
            self.blocked_with(&table.host).await?.check(table.invited())?;
        }
        let setup = if table.is_complete() {
            Some(self.make_starting(&mut table, content.clone()).await?)
        } else {
            table.warnings = self.prepare(&table, content.clone()).await?.warnings;
            None
        };
        let (origin, now, max_matches) = (call.key(), self.runtime.now(), self.settings.matches_per_user);
        let stored = self.db.transaction(move |conn| {
            let room =
                quotas::check_table(conn, None, &table, max_matches)?.and(invitations::check(conn, None, &table, now)?);
            if room.is_ok() && tables::insert(conn, &origin, &table, (&content, setup.as_deref()), now)? {
                return Ok(Ok(table));
            }
            // The one that came first may be what reached the quota.
            let first = match &table.rematch_of {
                Some(played) => tables::rematch_of(conn, played)?,
                None => tables::by_origin(conn, &origin)?,
            };
            Ok(first.ok_or_else(|| room.err().unwrap_or_else(overtaken)))
        });
        let table = stored.await??;
        self.announce(&[&table]);
        Ok(table)
    }

    /// Starts a new table's match. If combat refuses it, the request is refused too, and no table is left behind.
    pub(super) async fn launch_or_close(&self, call: &Call, table: Table) -> Outcome<lobby::Table> {
        let id = table.id.clone();
        let launched = self.launch(call, table).await;
        if launched.is_err() {
            self.edit(&id, |table| {
                if table.stage == Stage::Gathering {
                    *table = table.clone().closed();
                }
                Ok(())
            })
            .await?;
        }
        let table = launched?;
        self.resign_earlier_practice(call, &table).await?;
        Ok(table.shown_to(&call.actor)?)
    }
}
