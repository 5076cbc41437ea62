//! A replica with a gateway, for tests in which players come and go.

use std::collections::BTreeSet;

use warren_engine::Notice;
use warren_protocol::matches::{Claim, Pause, Remedy, SetClocks};
use warren_protocol::presence::{LeaseState, ReportPresence};
use warren_protocol::random_id;

use super::*;

/// A replica, and a gateway that users 0 and 1 are connected to at first.
pub struct Server {
    pub world: World,
    pub replica: Runtime,
    lease: (String, i64),
    online: BTreeSet<u8>,
}

impl Server {
    pub async fn start(db: Db) -> Server {
        let world = World::on(db, None);
        let mut server = Server { replica: world.replica().await, world, lease: (random_id(), 0), online: [].into() };
        server.pass(5, &[0, 1]).await;
        server
    }

    pub async fn report(&mut self, online: &[u8]) {
        let online = BTreeSet::from_iter(online.iter().copied());
        self.lease.1 += 1;
        let arrived = online.difference(&self.online).map(|&it| user(it)).collect();
        let left = self.online.difference(&online).map(|&it| user(it).id).collect();
        let report = ReportPresence { lease: self.lease.0.clone(), number: self.lease.1, arrived, left };
        assert_eq!(self.replica.call_at(Route::Combat, &report).await, Ok(LeaseState::Held));
        self.online = online;
    }

    /// The gateway dies without a word, and another takes its place.
    pub fn replace_gateway(&mut self) {
        (self.lease, self.online) = ((random_id(), 0), [].into());
    }

    pub async fn pass(&mut self, seconds: u32, online: &[u8]) {
        for _ in 0..seconds / 5 {
            self.report(online).await;
            pulse_for(5, &self.replica).await;
        }
    }

    /// As if a gateway had been up for days with nobody on it, without going through every pulse.
    pub async fn skip_days(&mut self, days: i64) {
        self.skip_hours(24 * days).await;
    }

    pub async fn skip_hours(&mut self, hours: i64) {
        self.world.sql(format!("UPDATE combat_clocks SET pulsed = pulsed + {}", hours * i64::from(HOUR_MS))).await;
        self.pass(5, &[]).await;
    }

    pub async fn play(&self, seats: &[Option<u8>], clock_ms: u32, strict: bool) -> MatchId {
        self.begin(Start { strict, ..self.starting(seats, clock_ms) }).await
    }

    pub async fn begin(&self, start: Start) -> MatchId {
        self.replica.call(&start).await.unwrap();
        start.id
    }

    /// A seat of `None` is a bot's.
    pub fn starting(&self, seats: &[Option<u8>], clock_ms: u32) -> Start {
        let player = |seat: &Option<u8>| match seat.map(user) {
            Some(User { id, name, .. }) => Player { user: Some(id), name: Some(name), bot: None },
            None => Player { user: None, name: None, bot: Some(Level::Random) },
        };
        let (id, players) = (MatchId::random("hunch"), seats.iter().map(player).collect());
        let setup = to_json(&Options { rounds: 200, clock_ms });
        Start { id, setup, players, ..self.world.starting(0, None) }
    }

    pub async fn play_without_clocks(&self, seats: &[Option<u8>]) -> MatchId {
        let id = self.play(seats, 10_000, false).await;
        self.replica.call_for(&call(seats[0].unwrap(), 1), &SetClocks { id: id.clone(), percent: 0 }).await.unwrap();
        id
    }

    pub async fn pause(&self, id: &MatchId, paused: bool) {
        self.replica.call_for(&call(0, 3 - u64::from(paused)), &Pause { id: id.clone(), paused }).await.unwrap();
    }

    pub async fn claim(&self, by: u8, id: &MatchId, seat: u8, remedy: Remedy) -> String {
        let claimed = self.replica.call_for(&call(by, 0), &Claim { id: id.clone(), seat: Seat(seat), remedy }).await;
        claimed.map_or_else(|refusal| refusal.code.into_owned(), |_| "done".to_owned())
    }

    /// What absence has led to in each match.
    pub async fn outcomes(&self, ids: &[MatchId]) -> Vec<String> {
        let word = |input| match input {
            Command::Leave { seat } => Some(format!("leave {}", seat.0)),
            Command::Forfeit { seat, cause } => Some(format!("{cause:?} {}", seat.0).to_lowercase()),
            Command::Notice(Notice::Waiting { seat }) => Some(format!("wait {}", seat.0)),
            Command::Notice(Notice::StandIn { seat }) => Some(format!("bot {}", seat.0)),
            Command::Notice(Notice::Closed) => Some("closed".to_owned()),
            _ => None,
        };
        let mut outcomes = Vec::new();
        for id in ids {
            outcomes.push(self.world.inputs_of(id).await.into_iter().filter_map(word).collect::<Vec<_>>().join(", "));
        }
        outcomes
    }
}

pub const TWO: &[Option<u8>] = &[Some(0), Some(1)];
pub const HOUR_MS: u32 = 3_600_000;
