//! Two replicas on the in-process bus, in virtual time.

mod invitations;
mod mocks;
mod presence_and_chat;
mod quick;
mod quotas;
mod secrets;
mod starting;
mod tables;
mod tournaments;

use std::collections::HashMap;
use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde_json::Value;
use tokio::time::Instant;
use warren_bus::{Bus, Inbox};
use warren_engine::{Ending, Standings};
use warren_protocol::accounts::UserChanged;
use warren_protocol::changes::Changes;
use warren_protocol::chat::{ListChat, Say};
use warren_protocol::combat::{Ended, Head};
use warren_protocol::lobby::*;
use warren_protocol::matches::Visibility;
use warren_protocol::presence::{LeaseState, ReportPresence};
use warren_protocol::{Actor, Channel, Level, MatchId, Refusal, Request, Role, Route, Seat, User, UserId};
use warren_runtime::{Call, Clock, Runtime};
use warren_store::Db;
use warren_testkit::{on_both_databases, soon};

use self::mocks::{GAMES, Mocks};
use crate::Settings;

const ME: SeatPlan = SeatPlan::Me { pick: None };
const OPEN: SeatPlan = SeatPlan::Open;
const BOT: SeatPlan = SeatPlan::Bot { level: Level::Casual, pick: None };

struct World {
    /// The clients' and the mocks'.
    runtime: Runtime,
    mocks: Arc<Mutex<Mocks>>,
    db: Db,
    clock: Clock,
    settings: Settings,
    lobby: Runtime,
    /// The lease and the last report of each gateway, by its name.
    gateways: tokio::sync::Mutex<HashMap<String, (String, i64)>>,
}

impl World {
    async fn new(db: Db) -> World {
        World::with(db, Settings::default()).await
    }

    async fn with(db: Db, settings: Settings) -> World {
        let (bus, clock) = (Bus::in_process(), Clock::Virtual(Instant::now()));
        let [runtime, lobby] = [(); 2].map(|()| Runtime::with_clock(bus.clone(), clock));
        let mut world =
            World { mocks: mocks::serve(&runtime), runtime, db, clock, settings, lobby, gateways: Default::default() };
        world.restart().await;
        world
    }

    async fn restart(&mut self) {
        self.lobby.stop().await;
        self.lobby = Runtime::with_clock(self.runtime.bus().clone(), self.clock);
        for _replica in 0..2 {
            crate::start(&self.lobby, self.db.clone(), GAMES, self.settings.clone()).await.unwrap();
        }
    }

    /// Registered users, except those whose names say otherwise.
    fn users<const N: usize>(&self, names: [&str; N]) -> [User; N] {
        let user = |name: &str| User {
            id: UserId::random(),
            name: name.to_owned(),
            guest: name.starts_with("Guest"),
            role: Role::Player,
            owner: None,
        };
        let users = names.map(user);
        self.mocks.lock().users.extend(users.clone());
        users
    }

    fn call(&self, user: &User) -> Call {
        self.runtime.own_call(Actor::User(user.clone()))
    }

    async fn ask<R: Request>(&self, user: &User, request: R) -> Result<R::Reply, Refusal> {
        self.runtime.call_for(&self.call(user), &request).await
    }

    async fn open(&self, host: &User, request: CreateTable) -> Table {
        self.ask(host, request).await.unwrap()
    }

    async fn join(&self, user: &User, table: &Table) -> Result<Table, Refusal> {
        self.ask(user, joining(table)).await
    }

    async fn leave(&self, user: &User, table: &Table) {
        self.ask(user, LeaveTable { table: table.id.clone() }).await.unwrap();
    }

    async fn look(&self, user: &User, table: &Table) -> Result<Table, Refusal> {
        self.ask(user, GetTable { table: table.id.clone() }).await
    }

    /// Starts a match of these users, hosted by the first.
    async fn play(&self, players: &[&User], request: CreateTable) -> MatchId {
        let seats = [ME].into_iter().chain(vec![OPEN; players.len() - 1]).chain(request.seats).collect();
        let mut table = self.open(players[0], CreateTable { seats, ..request }).await;
        for (seat, player) in (1..).zip(&players[1..]) {
            table = self.ask(player, JoinTable { seat: Some(Seat(seat)), ..joining(&table) }).await.unwrap();
        }
        table.started.unwrap()
    }

    fn rate(&self, user: &User, rating: i64) {
        self.mocks.lock().ratings.insert(user.id.clone(), rating);
    }

    /// Who plays a match, in seat order.
    fn cast(&self, id: &MatchId) -> Vec<String> {
        let players = self.mocks.lock().heads[id].summary.about.players.clone();
        players.into_iter().filter_map(|player| player.name.or(player.bot.map(|level| level.to_string()))).collect()
    }

    /// How many matches combat has ever started.
    fn match_count(&self) -> usize {
        self.mocks.lock().heads.len()
    }

    fn alter(&self, id: &MatchId, change: impl FnOnce(&mut Head)) {
        change(self.mocks.lock().heads.get_mut(id).unwrap());
    }

    /// Ends a match in combat, and returns the notification for the test to deliver or to lose.
    fn end(&self, id: &MatchId) -> Ended {
        self.end_with(id, [1, 0])
    }

    fn end_with(&self, id: &MatchId, scores: impl IntoIterator<Item = u8>) -> Ended {
        let result = Standings::ranked(Ending::Goal, scores);
        self.alter(id, |head| head.summary.progress.result = Some(result.clone()));
        Ended { about: self.mocks.lock().heads[id].summary.about.clone(), ended_at: 0, result, void: false }
    }

    async fn tell(&self, notification: &impl Request) {
        self.runtime.call_at(Route::Lobby, notification).await.unwrap();
    }

    async fn rename(&self, user: &User, name: Option<&str>) {
        self.tell(&UserChanged {
            user: user.id.clone(),
            name: name.map(String::from),
            guest: false,
            banned: false,
            password_changes: 0,
        })
        .await;
    }

    async fn report(&self, gateway: &str, arrived: &[&User], left: &[&User]) {
        let mut gateways = self.gateways.lock().await;
        loop {
            let (lease, number) =
                gateways.entry(gateway.to_owned()).or_insert_with(|| (warren_protocol::random_id(), 0));
            *number += 1;
            let (arrived, left) =
                (arrived.iter().copied().cloned().collect(), left.iter().map(|it| it.id.clone()).collect());
            match self
                .runtime
                .call(&ReportPresence { lease: lease.clone(), number: *number, arrived, left })
                .await
                .unwrap()
            {
                LeaseState::Held => return,
                LeaseState::Lost => gateways.remove(gateway),
            };
        }
    }

    /// Each of these users has a gateway of their own, named after them, and there is one with nobody on it.
    async fn renew(&self, online: &[&User]) {
        self.report("", &[], &[]).await;
        for user in online {
            self.report(&user.name, &[user], &[]).await;
        }
    }

    async fn hang_up(&self, user: &User) {
        self.report(&user.name, &[], &[user]).await;
    }

    async fn changes(&self) -> Inbox {
        let inbox = self.runtime.bus().inbox();
        inbox.handle().bind(Changes::TOPIC).await;
        inbox
    }

    /// Lets time pass with a gateway up, and these users connected to it.
    async fn pass(&self, seconds: u64, online: &[&User]) {
        for _ in 0..seconds / 5 {
            self.renew(online).await;
            tokio::time::sleep(Duration::from_secs(5)).await;
        }
    }

    async fn live_matches(&self) -> i64 {
        crate::operator::activity(&self.db, self.runtime.now()).await.unwrap().live_matches
    }
}

fn table(game: &str, seats: impl Into<Vec<SeatPlan>>) -> CreateTable {
    let (options, content, visibility) = (Value::Null, [].into(), Visibility::Public);
    CreateTable {
        game: game.to_owned(),
        seats: seats.into(),
        options,
        content,
        visibility,
        pace: Default::default(),
        rated: false,
        stand_ins: false,
    }
}

fn hunch(seats: impl Into<Vec<SeatPlan>>) -> CreateTable {
    table("hunch", seats)
}

fn invite(user: &User) -> SeatPlan {
    SeatPlan::Invite { user: user.id.clone() }
}

fn joining(table: &Table) -> JoinTable {
    JoinTable { table: table.id.clone(), seat: None, pick: None }
}

/// The seats in a line: `?` marks an invitation and `!` a decline.
fn seating(table: &Table) -> String {
    let word = |seat: &TableSeat| match seat {
        TableSeat::Open => "-".to_owned(),
        TableSeat::Invited { user } => format!("{}?", user.name),
        TableSeat::Declined { user } => format!("{}!", user.name),
        TableSeat::Taken { user } => user.name.clone(),
        TableSeat::Bot { level } => level.to_string(),
    };
    table.seats.iter().map(word).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn code<T: Debug>(outcome: Result<T, Refusal>) -> String {
    outcome.unwrap_err().code.into_owned()
}

async fn told(changes: &mut Inbox, channel: Channel) {
    let mut next = async || serde_json::from_slice::<Changes>(&changes.recv().await.unwrap().body).unwrap();
    soon("a channel to change", async { while !next().await.channels.contains(&channel) {} }).await;
}
