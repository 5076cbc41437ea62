//! Two replicas on the in-process bus, in virtual time, delivering to a receiver with no sockets.

mod delivery;
mod inbox;
mod network;
mod receiver;
mod targets;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, advance, sleep};
use warren_bus::Bus;
use warren_protocol::accounts::UserChanged;
use warren_protocol::matches::Player;
use warren_protocol::notices::*;
use warren_protocol::{Actor, MatchId, Millis, Refusal, Request, Role, Route, User, UserId};
use warren_runtime::{Clock, Runtime, Trigger};
use warren_store::Db;

use self::receiver::Receiver;
use crate::{DAY, Settings};

struct World {
    caller: Runtime,
    clock: Clock,
    db: Db,
    replicas: Vec<Runtime>,
    receiver: Arc<Receiver>,
}

impl World {
    async fn new(db: Db) -> World {
        let clock = Clock::Virtual(Instant::now());
        let caller = Runtime::with_clock(Bus::in_process(), clock);
        let mut world = World { caller, clock, db, replicas: Vec::new(), receiver: Arc::default() };
        world.restart().await;
        world
    }

    async fn restart(&mut self) {
        for replica in self.replicas.drain(..) {
            replica.stop().await;
        }
        for _replica in 0..2 {
            let runtime = Runtime::with_clock(self.caller.bus().clone(), self.clock);
            let notices = crate::Notices {
                runtime: runtime.clone(),
                db: self.db.clone(),
                catalog: *warren_catalog::RULES,
                settings: Settings::default(),
                public_url: Some("https://club.example".to_owned()),
                network: Arc::new(self.receiver.clone()),
                due: Trigger::default(),
            };
            crate::serve(notices).await.unwrap();
            self.replicas.push(runtime);
        }
    }

    async fn ask<R: Request>(&self, user: &User, request: R) -> Result<R::Reply, Refusal> {
        self.caller.call_for(&self.caller.own_call(Actor::User(user.clone())), &request).await
    }

    /// A user whose webhook is at this path.
    async fn user_at(&self, path: &str) -> User {
        let user = user("Ada");
        self.ask(&user, SetWebhook { url: format!("https://hooks.example{path}"), format: None }).await.unwrap();
        user
    }

    fn posting(&self, user: &User, key: &str, news: Option<News>) -> Posting {
        Posting { user: user.id.clone(), key: key.to_owned(), at: self.caller.now(), news }
    }

    async fn post(&self, user: &User, key: &str, news: Option<News>) {
        self.caller.call(&Post { items: vec![self.posting(user, key, news)] }).await.unwrap();
    }

    async fn inbox(&self, user: &User) -> Vec<Notice> {
        self.ask(user, ListNotices {}).await.unwrap().notices
    }

    async fn targets(&self, user: &User) -> Vec<Target> {
        self.ask(user, GetDelivery {}).await.unwrap().targets
    }

    async fn change(&self, user: &User, name: Option<&str>, banned: bool) {
        let change = UserChanged {
            user: user.id.clone(),
            name: name.map(str::to_owned),
            guest: false,
            banned,
            password_changes: 0,
        };
        self.caller.call_at(Route::Notices, &change).await.unwrap();
    }
}

/// Lets virtual time pass. All but its last seconds pass at once.
async fn pass(time: Millis) {
    // A call to the database that is under way would miss its deadline in the leap.
    sleep(Duration::from_millis(1)).await;
    let slowly = time.min(20_000);
    advance(Duration::from_millis((time - slowly) as u64)).await;
    sleep(Duration::from_millis(slowly as u64)).await;
}

fn user(name: &str) -> User {
    User { id: UserId::random(), name: name.to_owned(), guest: false, role: Role::Player, owner: None }
}

fn player(user: &User) -> Player {
    Player { user: Some(user.id.clone()), name: Some(user.name.clone()), bot: None }
}

fn turn_against(opponent: &User) -> Option<News> {
    Some(News::YourTurn { id: MatchId::random("tactics"), opponents: vec![player(opponent)], deadline: None })
}

fn turn(opponent: &str) -> Option<News> {
    turn_against(&user(opponent))
}
