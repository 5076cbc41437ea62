//! Tables that the lobby itself opens, for a tournament or a quick match.

use futures_util::future::join_all;
use serde_json::Value;
use warren_protocol::lobby::TableSeat;
use warren_protocol::{Actor, Json, User};
use warren_runtime::Outcome;

use crate::Lobby;
use crate::launch::Content;
use crate::table::{Purpose, SeatState, Table, Terms};

impl Lobby {
    /// Makes a starting table for players whom the lobby has brought together, and the set-up to store with it.
    /// It is rated if its terms ask for that and its players allow it.
    pub(crate) async fn arrange(
        &self,
        purpose: Purpose,
        host: &User,
        terms: Terms,
        seats: Vec<SeatState>,
    ) -> Outcome<(Table, Json)> {
        self.arrange_with(purpose, host, (terms, Content::new()), seats).await
    }

    /// The same, with the uploads that the terms name.
    pub(crate) async fn arrange_with(
        &self,
        purpose: Purpose,
        host: &User,
        (terms, content): (Terms, Content),
        seats: Vec<SeatState>,
    ) -> Outcome<(Table, Json)> {
        let host = seats.iter().find_map(SeatState::user).unwrap_or(host);
        let build =
            |rated| Table::new(host.clone(), Terms { rated, ..terms.clone() }, seats.clone(), self.runtime.now());
        let mut table = build(terms.rated).or_else(|_| build(false))?;
        table.purpose = Some(purpose);
        let setup = self.make_starting(&mut table, content).await?;
        Ok((table, setup))
    }

    /// Refuses terms or a pick that [`arrange`](Self::arrange) would refuse later, when there is no request to report
    /// it to.
    pub(crate) async fn check_arrangeable(
        &self,
        user: &User,
        terms: Terms,
        count: u8,
        pick: Option<Value>,
    ) -> Outcome<()> {
        self.check_arrangeable_with(user, (terms, Content::new()), count, pick).await
    }

    /// The same, with the uploads that the terms name.
    pub(crate) async fn check_arrangeable_with(
        &self,
        user: &User,
        terms: (Terms, Content),
        count: u8,
        pick: Option<Value>,
    ) -> Outcome<()> {
        let mut seats = vec![SeatState::new(TableSeat::Taken { user: user.clone() }, pick)];
        seats.resize(count.into(), SeatState::filler());
        self.arrange_with(Purpose::QuickMatch, user, terms, seats).await.map(drop)
    }

    /// Announces arranged tables that have just been stored, and starts them. A start that is not acknowledged is
    /// resent.
    pub(crate) async fn launch_arranged(&self, tables: Vec<Table>) {
        self.announce(&tables.iter().collect::<Vec<_>>());
        let call = self.runtime.own_call(Actor::Service);
        for launched in join_all(tables.into_iter().map(|table| self.launch(&call, table))).await {
            if let Err(failure) = launched {
                tracing::warn!(%failure, "an arranged match has not started");
            }
        }
    }
}
