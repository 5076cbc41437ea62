//! What the player who stays may do about one who has gone.

use std::sync::Arc;

use warren_engine::Notice;
use warren_engine::refusal::MATCH_OVER;
use warren_protocol::combat::{Head, Order};
use warren_protocol::lobby::{Absence, Absences, Claim, GetAbsences, Remedy};
use warren_protocol::reasons::{CLAIM_TOO_SOON, NO_CLAIM, NOT_A_PLAYER, NOT_ABSENT, RATED_MATCH};
use warren_protocol::{Done, MatchId};
use warren_runtime::{Call, Outcome};

use crate::db::tables;
use crate::table::Table;
use crate::{Lobby, SECOND};

pub async fn absences(lobby: Arc<Lobby>, call: Call, GetAbsences { id }: GetAbsences) -> Outcome<Absences> {
    let head = lobby.head_for_player(&call, &id).await?;
    let absences = match lobby.table_of(&id).await? {
        Some(table) if head.summary.progress.result.is_none() => lobby.absences(&table, &head).await?,
        _ => Vec::new(),
    };
    Ok(Absences { absences })
}

pub async fn claim(lobby: Arc<Lobby>, call: Call, Claim { id, seat, remedy }: Claim) -> Outcome<Done> {
    let head = lobby.head_for_player(&call, &id).await?;
    let (about, progress) = (&head.summary.about, &head.summary.progress);
    let table = lobby.table_of(&id).await?.ok_or(MATCH_OVER)?;
    let (order, done) = match remedy {
        Remedy::Bot => (Order::Notice(Notice::StandIn { seat }), progress.stand_ins.contains(&seat)),
        Remedy::Win => (Order::Forfeit(seat), table.forfeited.contains(&seat)),
    };
    if done {
        return Ok(Done {});
    }
    MATCH_OVER.unless(progress.result.is_none())?;
    RATED_MATCH.unless(!about.rated || remedy == Remedy::Win)?;
    // A stand-in must not win a tournament's match for someone, even an unrated one.
    NO_CLAIM.unless(!about.strict || remedy == Remedy::Win)?;
    NOT_ABSENT.unless(!about.seats_of(&call.actor).contains(&seat))?;
    let absence = lobby.absences(&table, &head).await?.into_iter().find(|absence| absence.seat == seat);
    match absence.ok_or(NOT_ABSENT)?.claim_in_ms.ok_or(NO_CLAIM)? {
        0 => lobby.give_order(&table, &id, order).await.map(|()| Done {}),
        wait => Err(CLAIM_TOO_SOON.with("seconds", (wait + SECOND - 1) / SECOND).into()),
    }
}

impl Lobby {
    pub(super) async fn table_of(&self, id: &MatchId) -> Outcome<Option<Table>> {
        let id = id.clone();
        Ok(self.db.read(move |conn| tables::by_match(conn, &id)).await?)
    }

    async fn head_for_player(&self, call: &Call, id: &MatchId) -> Outcome<Head> {
        let head = self.head(&call.actor, id).await?;
        NOT_A_PLAYER.unless(!head.summary.about.seats_of(&call.actor).is_empty())?;
        Ok(head)
    }

    async fn absences(&self, table: &Table, head: &Head) -> Outcome<Vec<Absence>> {
        let absentees = self.load_absentees(vec![table.id.clone()]).await?;
        Ok(self.attendance(table, head, &absentees)?.absences())
    }
}
