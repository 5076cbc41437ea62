//! A stack of our own, and the faults that can be injected into it.

use std::time::Duration;

use rustix::process::Signal;
use warren_engine::Dice;
use warren_testkit::{Broker, Postgres, Proxy};

use crate::harness::Server;

/// Two replicas of everything.
pub const PROCESSES: [&str; 6] = [
    "gateway",
    "gateway",
    "combat",
    "combat",
    "accounts lobby map-store army scoring reports bots notices",
    "accounts lobby map-store army scoring reports bots notices",
];

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    KillGateway,
    KillCombat,
    KillOthers,
    Freeze,
    KillBroker,
    KillDatabase,
    CutBroker,
    CutDatabase,
}

impl Fault {
    pub const ALL: [Fault; 8] = {
        use Fault::*;
        [KillGateway, KillCombat, KillOthers, Freeze, KillBroker, KillDatabase, CutBroker, CutDatabase]
    };
}

pub struct Stack {
    server: Server,
    broker: Broker,
    database: Postgres,
    to_broker: Proxy,
    to_database: Proxy,
}

impl Stack {
    pub async fn start() -> Stack {
        let (broker, database) = tokio::join!(Broker::start(), Postgres::start());
        let (to_broker, to_database) = (Proxy::start(&broker.url()).await, Proxy::start(&database.url()).await);
        let server = Server::cluster_on(&to_broker.url(), &to_database.url(), &PROCESSES).await;
        Stack { server, broker, database, to_broker, to_database }
    }

    /// Either gateway, over WebSocket for two players in three and over the broker for the rest.
    pub async fn urls(&self) -> Vec<String> {
        let gateways = self.server.processes[..2].iter().map(|gateway| gateway.http.clone());
        let sockets = super::balancer::in_front_of(gateways.collect()).await;
        vec![sockets.clone(), sockets, self.server.amqp_url()]
    }

    /// Injects a fault and repairs it. While a replica is down, `play` must go on without it.
    pub async fn inject<F: Future<Output = ()>>(
        &mut self,
        fault: Fault,
        dice: &mut Dice,
        play: impl Fn() -> F,
    ) -> String {
        // The length of an outage is part of the fault, not a wait for anything.
        let outage = tokio::time::sleep(Duration::from_millis(dice.roll(4_000).into()));
        let mut story = format!("{fault:?}");
        match fault {
            Fault::KillGateway | Fault::KillCombat | Fault::KillOthers => {
                let process = &mut self.server.processes[2 * fault as usize + dice.index(2)];
                process.kill().await;
                play().await;
                process.respawn().await;
            }
            Fault::Freeze => {
                let process = &self.server.processes[dice.index(PROCESSES.len())];
                process.signal(Signal::STOP);
                outage.await;
                process.signal(Signal::CONT);
                story += &format!(" {}", process.arguments[0]);
            }
            Fault::KillBroker => {
                self.broker.kill();
                self.broker.restart().await;
            }
            Fault::KillDatabase => {
                self.database.kill();
                outage.await;
                self.database.restart().await;
            }
            Fault::CutBroker | Fault::CutDatabase => {
                let link = if matches!(fault, Fault::CutBroker) { &self.to_broker } else { &self.to_database };
                link.cut();
                outage.await;
                link.mend();
            }
        }
        for process in &self.server.processes {
            process.ready().await;
        }
        story
    }
}
